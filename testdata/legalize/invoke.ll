; Nothing unwinds on a device, so an invoke is a call.
; RUN: spvreq compile %s -o out.spv
; RUN: [peer:spirv-val] peer spirv-val out.spv
; RUN: spvreq dis out.spv
; CHECK: OpFunctionCall %float
; CHECK-NOT: unwinder
target triple = "spirv64-unknown-unknown"

define spir_func float @root(float %x) personality ptr @unwinder {
entry:
  %r = invoke spir_func float @mayThrow(float %x) to label %join unwind label %caught
caught:
  %exception = landingpad { ptr, i32 } catch ptr null
  br label %join
join:
  %result = phi float [ %r, %entry ], [ 0.0, %caught ]
  ret float %result
}

declare spir_func float @mayThrow(float)
declare i32 @unwinder(...)
