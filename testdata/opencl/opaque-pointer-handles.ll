; Clang 15 and 16 pass images, samplers and events as ptr. Names and metadata say which they are.
; RUN: spvreq opt --passes=opencl-builtins %s
; CHECK: define internal target("spirv.Image", void, 2, 0, 0, 0, 0, 0, 0) @same(target("spirv.Image", void, 2,
; CHECK: @k(target("spirv.Image", void, 2, 0, 0, 0, 0, 0, 0) %in, target("spirv.Image", void, 1, 0, 1, 0, 0, 0, 1) %unused, target("spirv.Pipe", 1) %pipe, ptr addrspace(1) %p,
; CHECK: %slot = alloca target("spirv.Image"
; CHECK: @__spirv_ConstantSampler{{.*}}(i32 3, i32 1, i32 1)
; CHECK: target("spirv.Event") zeroinitializer)
; CHECK: store target("spirv.Event")
; RUN: spvreq compile %s -o out.spv
; RUN: [peer:spirv-val] peer spirv-val out.spv
target triple = "spir64"

declare ptr addrspace(2) @__translate_sampler_initializer(i32)
declare <4 x float> @_Z11read_imagef14ocl_image3d_ro11ocl_samplerDv4_fS1_S1_(ptr addrspace(1), ptr addrspace(2), <4 x float>, <4 x float>, <4 x float>)
declare ptr @_Z21async_work_group_copyPU3AS3Dv2_sPU3AS1KS_m9ocl_event(ptr addrspace(3), ptr addrspace(1), i64, ptr)
declare void @_Z17wait_group_eventsiP9ocl_event(i32, ptr)

define internal ptr addrspace(1) @same(ptr addrspace(1) readnone %image) {
  ret ptr addrspace(1) %image
}

define spir_kernel void @k(ptr addrspace(1) %in, ptr addrspace(1) %unused, ptr addrspace(1) %pipe, ptr addrspace(1) %p, ptr addrspace(3) %l, <4 x float> %at)
    !kernel_arg_type !{!"image3d_t", !"image2d_array_t", !"int", !"short2*", !"short2*", !"float4"}
    !kernel_arg_access_qual !{!"read_only", !"write_only", !"write_only", !"none", !"none", !"none"}
    !kernel_arg_type_qual !{!"", !"", !"pipe", !"", !"", !""} {
  %slot = alloca ptr addrspace(1)
  %events = alloca [2 x ptr]
  store ptr addrspace(1) %in, ptr %slot
  %loaded = load ptr addrspace(1), ptr %slot
  %image = call ptr addrspace(1) @same(ptr addrspace(1) %loaded)
  %sampler = call ptr addrspace(2) @__translate_sampler_initializer(i32 39)
  call <4 x float> @_Z11read_imagef14ocl_image3d_ro11ocl_samplerDv4_fS1_S1_(ptr addrspace(1) %image, ptr addrspace(2) %sampler, <4 x float> %at, <4 x float> %at, <4 x float> %at)
  %event = call ptr @_Z21async_work_group_copyPU3AS3Dv2_sPU3AS1KS_m9ocl_event(ptr addrspace(3) %l, ptr addrspace(1) %p, i64 4, ptr null)
  store ptr %event, ptr %events
  call void @_Z17wait_group_eventsiP9ocl_event(i32 1, ptr %events)
  ret void
}
