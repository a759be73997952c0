; One kernel's double must not keep the other from a device that has none.
; RUN: spvreq compile %s -o both.spv
; RUN: spvreq analyze --why Float64 both.spv
; CHECK: OpTypeFloat 64
; CHECK: precise{{.*}}third
; CHECK-NOT: plain
; RUN: spvreq fix --entry plain both.spv -o plain.spv
; RUN: [peer:spirv-val] peer spirv-val plain.spv
; RUN: spvreq dis plain.spv
; CHECK: OpEntryPoint Kernel %plain "plain"
; CHECK-NOT: Float64
; CHECK-NOT: precise
; RUN: exits 1 spvreq fix --entry plane both.spv -o plain.spv
; ERROR: no entry point named "plane" [unknown-entry-point]
; ERROR: plain, precise
target triple = "spirv64-unknown-unknown"

define internal spir_func float @third(float %x) noinline {
  %wide = fpext float %x to double
  %q = fdiv double %wide, 3.0
  %narrow = fptrunc double %q to float
  ret float %narrow
}

define spir_kernel void @precise(ptr addrspace(1) %p) {
  %x = load float, ptr addrspace(1) %p
  %y = call spir_func float @third(float %x)
  store float %y, ptr addrspace(1) %p
  ret void
}

define spir_kernel void @plain(ptr addrspace(1) %p) {
  store i32 1, ptr addrspace(1) %p
  ret void
}
