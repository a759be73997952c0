; A kernel that is called gets a wrapper, and from 1.4 on each entry point lists all the variables that it reaches.
; RUN: spvreq compile -mtriple=spirv64v1.4 %s -o out.spv
; RUN: [peer:spirv-val] peer spirv-val out.spv
; RUN: spvreq dis out.spv
target triple = "spirv64-unknown-unknown"

; CHECK: OpEntryPoint Kernel %inner "inner" %counter %__spirv_BuiltInLocalInvocationId{{\n}}
; CHECK: OpEntryPoint Kernel %outer "outer" %counter %__spirv_BuiltInLocalInvocationId{{\n}}
; CHECK: OpEntryPoint Kernel %idle "idle"{{\n}}
; CHECK: OpExecutionMode %inner LocalSize 8 4 1
; CHECK: OpExecutionMode %inner SubgroupSize 16
; CHECK: OpExecutionMode %idle DenormPreserve 32
; CHECK: OpExecutionMode %idle VecTypeHint 262149
; CHECK: OpFunctionCall %void %inner_body
@counter = addrspace(1) global i64 0

define spir_kernel void @inner() !reqd_work_group_size !{i32 8, i32 4} !intel_reqd_sub_group_size !{i32 16} {
  %id = call spir_func i64 @_Z32__spirv_BuiltInLocalInvocationIdi(i32 0)
  store i64 %id, ptr addrspace(1) @counter
  ret void
}

define spir_kernel void @outer() {
  call spir_kernel void @inner()
  ret void
}

define spir_kernel void @idle() !vec_type_hint !{<4 x float> poison, i32 0} {
  ret void
}

declare spir_func i64 @_Z32__spirv_BuiltInLocalInvocationIdi(i32)

!spirv.ExecutionMode = !{!0}
!0 = !{ptr @idle, i32 4459, i32 32}
