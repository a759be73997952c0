; A directed square root needs its extension, with which a division takes one instruction too.
; RUN: exits 1 spvreq compile %s -o out.spv
; ERROR: :16:{{.*}}SPV_INTEL_rounded_divide_sqrt{{.*}}[refused-extension]
; RUN: spvreq compile --spirv-ext=+SPV_INTEL_rounded_divide_sqrt %s -filetype=asm -o -
; CHECK: FPRoundingMode RTN
; CHECK: FPRoundingMode RTP
; CHECK: OpFDiv %v2float
; CHECK: sqrt
; CHECK-NOT: fma
target triple = "spirv64-unknown-unknown"

define spir_func <2 x float> @f(<2 x float> %x, <2 x float> %y) strictfp {
  %quotient = call <2 x float> @llvm.experimental.constrained.fdiv.v2f32(<2 x float> %x, <2 x float> %y,
    metadata !"round.downward", metadata !"fpexcept.ignore")

  %root = call <2 x float> @llvm.experimental.constrained.sqrt.v2f32(<2 x float> %quotient,
    metadata !"round.upward", metadata !"fpexcept.ignore")
  ret <2 x float> %root
}
