; Intel's image builtins become bindless conversions of the whole handle.
; RUN: spvreq compile --spirv-ext=+SPV_INTEL_bindless_images %s -o k.spv
; RUN: [peer:spirv-val] peer spirv-val k.spv
; RUN: spvreq dis k.spv
; CHECK: OpCapability BindlessImagesINTEL
; CHECK: OpConvertHandleToImageINTEL
; CHECK: OpImageRead %v4uint
; CHECK: OpImageRead %v4float
; CHECK: OpImageWrite
; CHECK: OpImageWrite
; RUN: exits 1 spvreq compile %s -o k.spv
; ERROR: image-builtins.ll:17:{{.*}}SPV_INTEL_bindless_images
target triple = "spirv64-unknown-unknown"

define spir_kernel void @k(i64 %handle, <3 x i32> %at, <2 x i32> %flat) {
  %image = trunc i64 %handle to i32
  %whole = call <4 x i32> @__builtin_IB_OCL_3d_ldui(i32 %image, <3 x i32> %at, i32 0)
  %real = call <4 x float> @__builtin_IB_OCL_2darr_ld_rw(i32 %image, <3 x i32> %at, i32 0)
  %red = extractelement <4 x i32> %whole, i32 0
  call void @__builtin_IB_write_1d_u1i(i32 %image, i32 7, i32 %red, i32 0)
  call void @__builtin_IB_write_2d_f(i32 %image, <2 x i32> %flat, <4 x float> %real, i32 0)
  ret void
}

declare <4 x i32> @__builtin_IB_OCL_3d_ldui(i32, <3 x i32>, i32)
declare <4 x float> @__builtin_IB_OCL_2darr_ld_rw(i32, <3 x i32>, i32)
declare void @__builtin_IB_write_1d_u1i(i32, i32, i32, i32)
declare void @__builtin_IB_write_2d_f(i32, <2 x i32>, <4 x float>, i32)
