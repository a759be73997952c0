; Assembly without instructions only speaks to the compiler, so it needs no extension.
; RUN: spvreq compile %s -o out.spv
; RUN: [peer:spirv-val] peer spirv-val out.spv
; RUN: spvreq dis out.spv
; CHECK: OpMemoryBarrier %uint_4
; CHECK: OpStore %out %x
; CHECK-NOT: OpExtension
; RUN: spvreq compile %s --spirv-ext=+SPV_INTEL_inline_assembly -filetype=asm -o -
; CHECK: OpAsmCallINTEL
; CHECK-NOT: OpMemoryBarrier
target triple = "spirv64-unknown-unknown"

define spir_kernel void @k(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %x = load i32, ptr addrspace(1) %in
  call void asm sideeffect "", "~{memory}"()
  call void asm sideeffect "", "r"(i32 %x)
  %same = call i32 asm "", "=r,0"(i32 %x)
  store i32 %same, ptr addrspace(1) %out
  ret void
}
