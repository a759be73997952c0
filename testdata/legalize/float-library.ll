; Intrinsics with two results, or with an exponent that is not an i32 in each lane.
; RUN: spvreq compile %s -o out.spv
; RUN: [peer:spirv-val] peer spirv-val out.spv
; RUN: spvreq dis out.spv
; CHECK: sin
; CHECK: cos
; CHECK: ldexp
; CHECK: pown
; CHECK: fmin
target triple = "spirv64-unknown-unknown"

define spir_kernel void @k(ptr addrspace(1) %out, ptr addrspace(1) %in) {
entry:
  %byte = load i8, ptr addrspace(1) %in
  %x = uitofp i8 %byte to float
  %zero = fsub float %x, %x
  %both = call { float, float } @llvm.sincos.f32(float %zero)
  store { float, float } %both, ptr addrspace(1) %out, align 1
  %scaled = call float @llvm.ldexp.f32.i16(float %x, i16 -3)
  %out8 = getelementptr i8, ptr addrspace(1) %out, i32 8
  store float %scaled, ptr addrspace(1) %out8, align 1
  %pair = insertelement <2 x float> splat (float 0.5), float %x, i32 0
  %squares = call <2 x float> @llvm.powi.v2f32.i32(<2 x float> %pair, i32 2)
  %out16 = getelementptr i8, ptr addrspace(1) %out, i32 16
  store <2 x float> %squares, ptr addrspace(1) %out16, align 1
  %nan = fdiv float %zero, %zero
  %number = call float @llvm.minnum.f32(float %nan, float %x)
  %out24 = getelementptr i8, ptr addrspace(1) %out, i32 24
  store float %number, ptr addrspace(1) %out24, align 1
  %lanes = insertelement <3 x float> <float 3.0, float poison, float 100.0>, float %nan, i32 1
  %most = call float @llvm.vector.reduce.fmax.v3f32(<3 x float> %lanes)
  %out28 = getelementptr i8, ptr addrspace(1) %out, i32 28
  store float %most, ptr addrspace(1) %out28, align 1
  ret void
}

declare { float, float } @llvm.sincos.f32(float)
declare float @llvm.ldexp.f32.i16(float, i16)
declare <2 x float> @llvm.powi.v2f32.i32(<2 x float>, i32)
declare float @llvm.minnum.f32(float, float)
declare float @llvm.vector.reduce.fmax.v3f32(<3 x float>)
