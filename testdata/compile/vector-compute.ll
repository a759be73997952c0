; VectorComputeINTEL implies VectorAnyINTEL, but not every consumer takes that to cover 16 lanes.
; RUN: spvreq compile --spirv-ext=+SPV_INTEL_vector_compute %s -o out.spv
; RUN: spvreq fix out.spv -o fixed.spv
; RUN: [peer:spirv-val] peer spirv-val fixed.spv
; RUN: spvreq dis fixed.spv
; CHECK: OpCapability Vector16
; CHECK: OpCapability VectorComputeINTEL
target triple = "spirv64-unknown-unknown"

define spir_kernel void @k(ptr addrspace(1) %p, <16 x i32> %v) "VCFunction" {
  store <16 x i32> %v, ptr addrspace(1) %p
  ret void
}
