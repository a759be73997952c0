; Assembly with instructions, or with a result that is no operand, still needs its extension.
; RUN: exits 1 spvreq compile %s -o out.spv
; ERROR: real-assembly.ll:10:{{.*}}SPV_INTEL_inline_assembly{{.*}}[refused-extension]
; RUN: spvreq opt --passes=expand-intrinsics %s
; CHECK: asm sideeffect "nop"
; CHECK: asm "", "=r,r"
target triple = "spirv64-unknown-unknown"

define spir_func i32 @f(i32 %x) {
  call void asm sideeffect "nop", "~{memory}"()
  %other = call i32 asm "", "=r,r"(i32 %x)
  ret i32 %other
}
