; Scopes and orders become constants, and pointers are exchanged as integers.
; RUN: spvreq compile %s -o out.spv
; RUN: [peer:spirv-val] peer spirv-val out.spv
; RUN: spvreq dis out.spv
target triple = "spirv64-unknown-unknown"

define spir_kernel void @k(ptr addrspace(1) %p, ptr addrspace(3) %q, ptr addrspace(1) %new) {
; CHECK: %a = OpAtomicUMax %uint %q %uint_2 %uint_0 %uint_5
  %a = atomicrmw umax ptr addrspace(3) %q, i32 5 syncscope("workgroup") monotonic
; CHECK: OpAtomicStore %q %uint_1 %uint_772 %a
  store atomic i32 %a, ptr addrspace(3) %q syncscope("device") release, align 4
; CHECK: OpAtomicCompareExchange %ulong {{%\w+}} %uint_0 %uint_776 %uint_770
  %b = cmpxchg ptr addrspace(1) %p, ptr addrspace(1) null, ptr addrspace(1) %new release acquire
; CHECK: OpMemoryBarrier %uint_3 %uint_784
  fence syncscope("subgroup") seq_cst
  ret void
}
