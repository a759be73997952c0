; A narrow integer keeps its sign in a wider word, and can be switched on.
; RUN: spvreq compile %s -o out.spv
; RUN: [peer:spirv-val] peer spirv-val out.spv
; RUN: spvreq dis out.spv
; CHECK: OpSwitch
; CHECK-NOT: OpTypeInt 4
; CHECK-NOT: OpExtension
target triple = "spirv64-unknown-unknown"

define spir_kernel void @k(ptr addrspace(1) %out, ptr addrspace(1) %in) {
entry:
  %byte = load i8, ptr addrspace(1) %in
  %x = trunc i8 %byte to i4
  %negative = icmp slt i4 %x, 0
  %flag = zext i1 %negative to i32
  store i32 %flag, ptr addrspace(1) %out, align 1
  %third = sdiv i4 %x, 3
  %real = sitofp i4 %third to float
  %out4 = getelementptr i8, ptr addrspace(1) %out, i32 4
  store float %real, ptr addrspace(1) %out4, align 1
  switch i4 %x, label %done [ i4 -3, label %seen i4 7, label %seen i4 0, label %seen ]
seen:
  %out8 = getelementptr i8, ptr addrspace(1) %out, i32 8
  store i32 1, ptr addrspace(1) %out8, align 1
  br label %done
done:
  ret void
}
