; SPIR 1.2 has handles as pointers to opaque structs, samplers as integers, and image types with no access.
; RUN: spvreq compile %s -filetype=asm -o -
; CHECK: OpTypeImage %void 2D 0 0 0 0 Unknown ReadOnly
; CHECK: OpTypeImage %void 2D 0 0 0 0 Unknown WriteOnly
; CHECK: OpTypeImage %void Buffer 0 0 0 0 Unknown ReadWrite
; CHECK: OpConstantSampler {{%\w+}} Clamp 0 Nearest
; CHECK: OpImageSampleExplicitLod
; CHECK: OpImageWrite %out
; CHECK: OpImageQuerySizeLod %v2uint %in
; CHECK: OpImageQuerySizeLod %v2uint %out
; RUN: spvreq compile %s -o out.spv
; RUN: [peer:spirv-val] peer spirv-val out.spv
target triple = "spir"

%opencl.image2d_t = type opaque
%spirv.Image._void_5_0_0_0_0_0_2 = type opaque

@clamp = internal addrspace(2) constant i32 20

declare <4 x float> @_Z11read_imagef11ocl_image2d11ocl_samplerDv2_i(%opencl.image2d_t addrspace(1)*, i32, <2 x i32>)
declare void @_Z12write_imagef11ocl_image2dDv2_iDv4_f(%opencl.image2d_t addrspace(1)*, <2 x i32>, <4 x float>)
declare i32 @_Z15get_image_width11ocl_image2d(%opencl.image2d_t addrspace(1)*)

define spir_kernel void @k(%opencl.image2d_t addrspace(1)* %in, %opencl.image2d_t addrspace(1)* %out, %spirv.Image._void_5_0_0_0_0_0_2 addrspace(1)* %buffer) {
  %slot = alloca %opencl.image2d_t addrspace(1)*
  store %opencl.image2d_t addrspace(1)* %in, %opencl.image2d_t addrspace(1)** %slot
  %image = load %opencl.image2d_t addrspace(1)*, %opencl.image2d_t addrspace(1)** %slot
  %alias = getelementptr %opencl.image2d_t addrspace(1)*, %opencl.image2d_t addrspace(1)** %slot, i32 0
  %sampler = load i32, i32 addrspace(2)* @clamp
  %texel = call <4 x float> @_Z11read_imagef11ocl_image2d11ocl_samplerDv2_i(%opencl.image2d_t addrspace(1)* %image, i32 %sampler, <2 x i32> zeroinitializer)
  call void @_Z12write_imagef11ocl_image2dDv2_iDv4_f(%opencl.image2d_t addrspace(1)* %out, <2 x i32> zeroinitializer, <4 x float> %texel)
  call i32 @_Z15get_image_width11ocl_image2d(%opencl.image2d_t addrspace(1)* %in)
  call i32 @_Z15get_image_width11ocl_image2d(%opencl.image2d_t addrspace(1)* %out)
  ret void
}
