; Cases that share a target reach its phi by one edge, and so do the two arms of a branch.
; RUN: spvreq compile %s -o out.spv
; RUN: [peer:spirv-val] peer spirv-val out.spv
; RUN: spvreq dis out.spv
; CHECK: OpPhi %uint {{%\w+ %\w+ %\w+ %\w+\n}}
; CHECK-NOT: OpBranchConditional
target triple = "spirv64-unknown-unknown"

define spir_kernel void @k(ptr addrspace(1) %out, ptr addrspace(1) %in) {
entry:
  %byte = load i8, ptr addrspace(1) %in
  %x = and i8 %byte, 3
  %odd = trunc i8 %byte to i1
  switch i8 %x, label %other [ i8 1, label %join i8 2, label %join ]
other:
  br i1 %odd, label %join, label %join
join:
  %r = phi i32 [ 10, %entry ], [ 10, %entry ], [ 20, %other ], [ 20, %other ]
  store i32 %r, ptr addrspace(1) %out, align 1
  ret void
}
