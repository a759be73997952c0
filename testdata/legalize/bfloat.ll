; SPIR-V only stores and converts bfloat, so its arithmetic is done in float.
; RUN: spvreq compile --spirv-ext=+SPV_KHR_bfloat16 %s -o out.spv
; RUN: [peer:spirv-val] peer spirv-val out.spv
; RUN: spvreq dis out.spv
; CHECK: OpFMul %float
; CHECK: OpFOrdLessThan
; CHECK: OpExtInst %float {{%\w+}} sqrt
; CHECK: OpFAdd %float
; CHECK: OpAtomicCompareExchange %uint
target triple = "spirv64-unknown-unknown"

define spir_func void @accumulate(ptr addrspace(1) %sum, bfloat %x) {
  %square = fmul bfloat %x, %x
  %less = fcmp olt bfloat %square, %x
  %root = call bfloat @llvm.sqrt.bf16(bfloat %x)
  %chosen = select i1 %less, bfloat %root, bfloat %x
  %old = atomicrmw fadd ptr addrspace(1) %sum, bfloat %chosen monotonic
  ret void
}

declare bfloat @llvm.sqrt.bf16(bfloat)
