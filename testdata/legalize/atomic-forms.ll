; Atomics that SPIR-V lacks go through integers and compare-and-swap loops.
; RUN: spvreq compile %s -o out.spv
; RUN: [peer:spirv-val] peer spirv-val out.spv
; RUN: spvreq dis out.spv
; CHECK: OpAtomicCompareExchange
; CHECK-NOT: OpExtension
target triple = "spirv64-unknown-unknown"

define spir_kernel void @k(ptr addrspace(1) %out, ptr addrspace(1) %in) {
entry:
  %x = load i32, ptr addrspace(1) %in
  %nand = atomicrmw nand ptr addrspace(1) %out, i32 %x syncscope("workgroup") acq_rel
  %out32 = getelementptr i8, ptr addrspace(1) %out, i32 32
  store i32 %nand, ptr addrspace(1) %out32, align 1
  %out4 = getelementptr i8, ptr addrspace(1) %out, i32 4
  %sum = atomicrmw fadd ptr addrspace(1) %out4, float 0x4350000000000000 monotonic
  %out36 = getelementptr i8, ptr addrspace(1) %out, i32 36
  store float %sum, ptr addrspace(1) %out36, align 1
  %out8 = getelementptr i8, ptr addrspace(1) %out, i32 8
  %was = atomicrmw xchg ptr addrspace(1) %out8, ptr addrspace(1) null seq_cst
  %out40 = getelementptr i8, ptr addrspace(1) %out, i32 40
  store ptr addrspace(1) %was, ptr addrspace(1) %out40, align 1
  %pair = cmpxchg ptr addrspace(1) %out8, ptr addrspace(1) null, ptr addrspace(1) inttoptr (i64 9 to ptr addrspace(1)) seq_cst seq_cst
  %swapped = extractvalue { ptr addrspace(1), i1 } %pair, 1
  %number = sext i1 %swapped to i8
  %out48 = getelementptr i8, ptr addrspace(1) %out, i32 48
  store i8 %number, ptr addrspace(1) %out48, align 1
  %out16 = getelementptr i8, ptr addrspace(1) %out, i32 16
  %halves = atomicrmw fmax ptr addrspace(1) %out16, <2 x float> <float 1.0, float 0x7FF0000000000000> monotonic
  %out56 = getelementptr i8, ptr addrspace(1) %out, i32 56
  store <2 x float> %halves, ptr addrspace(1) %out56, align 1
  ret void
}
