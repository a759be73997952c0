; A store of an odd width writes its own bytes, and spares its neighbours.
; RUN: spvreq compile %s -o out.spv
; RUN: [peer:spirv-val] peer spirv-val out.spv
; RUN: spvreq dis out.spv
; CHECK-NOT: OpExtension
target triple = "spirv64-unknown-unknown"

define spir_kernel void @k(ptr addrspace(1) %out, ptr addrspace(1) %in) {
entry:
  %in1 = getelementptr i8, ptr addrspace(1) %in, i32 1
  %a = load i24, ptr addrspace(1) %in1, align 1
  %in8 = getelementptr i8, ptr addrspace(1) %in, i32 8
  %b = load i56, ptr addrspace(1) %in8, align 8
  %in16 = getelementptr i8, ptr addrspace(1) %in, i32 16
  %c = load i136, ptr addrspace(1) %in16, align 2
  %out3 = getelementptr i8, ptr addrspace(1) %out, i32 3
  store i24 %a, ptr addrspace(1) %out3, align 1
  %out9 = getelementptr i8, ptr addrspace(1) %out, i32 9
  store i56 %b, ptr addrspace(1) %out9, align 1
  %d = mul i136 %c, %c
  %out20 = getelementptr i8, ptr addrspace(1) %out, i32 20
  store i136 %d, ptr addrspace(1) %out20, align 1
  ret void
}
