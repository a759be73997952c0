; Aggregates are selected member by member below SPIR-V 1.4, or by a branch if they are large.
; RUN: spvreq compile %s -o out.spv
; RUN: [peer:spirv-val] peer spirv-val out.spv
; RUN: spvreq dis out.spv
; CHECK: Version: 1.0
; CHECK: OpSelect %float
; CHECK: OpPhi
target triple = "spirv64-unknown-unknown"

define spir_kernel void @k(ptr addrspace(1) %out, ptr addrspace(1) %in) {
entry:
  %byte = load i8, ptr addrspace(1) %in
  %c = trunc i8 %byte to i1
  %in16 = getelementptr i8, ptr addrspace(1) %in, i32 16
  %a = load { { float, float }, i32 }, ptr addrspace(1) %in16
  %in32 = getelementptr i8, ptr addrspace(1) %in, i32 32
  %b = load { { float, float }, i32 }, ptr addrspace(1) %in32
  %chosen = select i1 %c, { { float, float }, i32 } %a, { { float, float }, i32 } %b
  %z = extractvalue { { float, float }, i32 } %chosen, 0
  %imaginary = extractvalue { float, float } %z, 1
  store float %imaginary, ptr addrspace(1) %out, align 1
  %in64 = getelementptr i8, ptr addrspace(1) %in, i32 64
  %big = load [40 x i32], ptr addrspace(1) %in64
  %either = select i1 %c, [40 x i32] %big, [40 x i32] zeroinitializer
  %out16 = getelementptr i8, ptr addrspace(1) %out, i32 16
  store [40 x i32] %either, ptr addrspace(1) %out16, align 1
  ret void
}
