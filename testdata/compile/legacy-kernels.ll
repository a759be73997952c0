; Old SPIR lists its kernels in metadata.
; RUN: spvreq compile %s -o out.spv
; RUN: [peer:spirv-val] peer spirv-val out.spv
; RUN: spvreq dis out.spv
target triple = "spirv64-unknown-unknown"

; CHECK: OpEntryPoint Kernel %k "k"
; CHECK: OpExecutionMode %k LocalSizeHint 2 3 4
; CHECK: %count = OpFunctionParameter %uint
define void @k(i32) {
  ret void
}

!opencl.kernels = !{!0}
!0 = !{void (i32)* @k, !{!"work_group_size_hint", i32 2, i32 3, i32 4}, !{!"kernel_arg_name", !"count"}}
