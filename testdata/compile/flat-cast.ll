; No private pointer reaches global memory, so a cast to address space 0 makes that space generic.
; RUN: spvreq compile %s -o out.spv
; RUN: [peer:spirv-val] peer spirv-val out.spv
; RUN: spvreq dis out.spv
target triple = "spirv64-unknown-unknown"

; CHECK: %flat = OpPtrCastToGeneric %_ptr_Generic_uint %out
; CHECK: OpStore %flat
define spir_kernel void @k(ptr addrspace(1) %out) {
  %flat = addrspacecast ptr addrspace(1) %out to ptr
  store i32 1, ptr %flat
  ret void
}
