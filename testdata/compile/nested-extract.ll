; A member of a member is taken in two steps.
; RUN: spvreq compile %s -o out.spv
; RUN: [peer:spirv-val] peer spirv-val out.spv
; RUN: spvreq dis out.spv
; CHECK: %outer 1
; CHECK: %leaf = OpCompositeExtract %float %inner 0
target triple = "spirv64-unknown-unknown"

define spir_func float @f({ i32, [2 x float] } %outer) {
  %inner = extractvalue { i32, [2 x float] } %outer, 1
  %leaf = extractvalue [2 x float] %inner, 0
  ret float %leaf
}
