; When one instruction needs SPIR-V 1.4, the interfaces and hints follow it there.
; RUN: spvreq compile %s -o out.spv
; RUN: [peer:spirv-val] peer spirv-val out.spv
; RUN: spvreq dis out.spv
target triple = "spirv64-unknown-unknown"

; CHECK: Version: 1.4
; CHECK: OpEntryPoint Kernel %k "k" %total
; CHECK: OpDecorate %more NoSignedWrap
@total = addrspace(1) global i64 0

define spir_kernel void @k(ptr addrspace(1) %a, ptr addrspace(1) %b) {
  %distance = call spir_func i64 @_Z15__spirv_PtrDiffPU3AS1fS0_(ptr addrspace(1) %a, ptr addrspace(1) %b)
  %more = add nsw i64 %distance, 1
  store i64 %more, ptr addrspace(1) @total
  ret void
}

declare spir_func i64 @_Z15__spirv_PtrDiffPU3AS1fS0_(ptr addrspace(1), ptr addrspace(1))
