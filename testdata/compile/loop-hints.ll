; Loop and branch hints are kept as far as SPIR-V 1.0 has them.
; RUN: spvreq compile %s -o out.spv
; RUN: [peer:spirv-val] peer spirv-val out.spv
; RUN: spvreq dis out.spv
target triple = "spirv64-unknown-unknown"

; CHECK: Version: 1.0
; CHECK-NOT: PartialCount
define spir_kernel void @k(i32 %n) {
entry:
  br label %head
head:
  %i = phi i32 [ 0, %entry ], [ %next, %body ]
  %more = icmp ult i32 %i, %n
; CHECK: OpLoopMerge %exit %body Unroll
; CHECK: OpBranchConditional %more %body %exit 9 1
  br i1 %more, label %body, label %exit, !prof !{!"branch_weights", i32 9, i32 1}
body:
  %next = add i32 %i, 1
  br label %head, !llvm.loop !0
exit:
  ret void
}

!0 = distinct !{!0, !{!"llvm.loop.unroll.enable"}, !{!"llvm.loop.unroll.count", i32 4}}
