; An alloca in a loop moves to the entry block if its address stays within the turn.
; RUN: spvreq compile %s -o out.spv
; RUN: [peer:spirv-val] peer spirv-val out.spv
; RUN: spvreq dis out.spv
; CHECK: OpVariable
; CHECK: %loop = OpLabel
target triple = "spirv64-unknown-unknown"

define spir_kernel void @k(ptr addrspace(1) %out, ptr addrspace(1) %in) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %slot = alloca [2 x i32]
  %second = getelementptr i32, ptr %slot, i32 1
  store volatile i32 %i, ptr %second
  %again = load volatile i32, ptr %second
  %to = getelementptr i32, ptr addrspace(1) %out, i32 %i
  store i32 %again, ptr addrspace(1) %to
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, 4
  br i1 %more, label %loop, label %done
done:
  ret void
}
