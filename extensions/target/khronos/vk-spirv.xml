<?xml version="1.0" encoding="UTF-8"?>
<registry>
    <comment>
Copyright 2015-2026 The Khronos Group Inc.

SPDX-License-Identifier: Apache-2.0 OR MIT
    </comment>
    <spirvextensions comment="SPIR-V Extensions allowed in Vulkan and what is required to use it">
        <spirvextension name="SPV_KHR_variable_pointers">
            <enable version="VK_VERSION_1_1"/>
            <enable extension="VK_KHR_variable_pointers"/>
        </spirvextension>
        <spirvextension name="SPV_AMD_shader_explicit_vertex_parameter">
            <enable extension="VK_AMD_shader_explicit_vertex_parameter"/>
        </spirvextension>
        <spirvextension name="SPV_AMD_gcn_shader">
            <enable extension="VK_AMD_gcn_shader"/>
        </spirvextension>
        <spirvextension name="SPV_AMD_gpu_shader_half_float">
            <enable extension="VK_AMD_gpu_shader_half_float"/>
        </spirvextension>
        <spirvextension name="SPV_AMD_gpu_shader_int16">
            <enable extension="VK_AMD_gpu_shader_int16"/>
        </spirvextension>
        <spirvextension name="SPV_AMD_shader_ballot">
            <enable extension="VK_AMD_shader_ballot"/>
        </spirvextension>
        <spirvextension name="SPV_AMD_shader_fragment_mask">
            <enable extension="VK_AMD_shader_fragment_mask"/>
        </spirvextension>
        <spirvextension name="SPV_AMD_shader_image_load_store_lod">
            <enable extension="VK_AMD_shader_image_load_store_lod"/>
        </spirvextension>
        <spirvextension name="SPV_AMD_shader_trinary_minmax">
            <enable extension="VK_AMD_shader_trinary_minmax"/>
        </spirvextension>
        <spirvextension name="SPV_AMD_texture_gather_bias_lod">
            <enable extension="VK_AMD_texture_gather_bias_lod"/>
        </spirvextension>
        <spirvextension name="SPV_AMD_shader_early_and_late_fragment_tests">
            <enable extension="VK_AMD_shader_early_and_late_fragment_tests"/>
        </spirvextension>
        <spirvextension name="SPV_KHR_shader_draw_parameters">
            <enable version="VK_VERSION_1_1"/>
            <enable extension="VK_KHR_shader_draw_parameters"/>
        </spirvextension>
        <spirvextension name="SPV_KHR_8bit_storage">
            <enable version="VK_VERSION_1_2"/>
            <enable extension="VK_KHR_8bit_storage"/>
        </spirvextension>
        <spirvextension name="SPV_KHR_16bit_storage">
            <enable version="VK_VERSION_1_1"/>
            <enable extension="VK_KHR_16bit_storage"/>
        </spirvextension>
        <spirvextension name="SPV_KHR_shader_clock">
            <enable extension="VK_KHR_shader_clock"/>
        </spirvextension>
        <spirvextension name="SPV_KHR_float_controls">
            <enable version="VK_VERSION_1_2"/>
            <enable extension="VK_KHR_shader_float_controls"/>
        </spirvextension>
        <spirvextension name="SPV_KHR_storage_buffer_storage_class">
            <enable version="VK_VERSION_1_1"/>
            <enable extension="VK_KHR_storage_buffer_storage_class"/>
        </spirvextension>
        <spirvextension name="SPV_KHR_post_depth_coverage">
            <enable extension="VK_EXT_post_depth_coverage"/>
        </spirvextension>
        <spirvextension name="SPV_EXT_shader_stencil_export">
            <enable extension="VK_EXT_shader_stencil_export"/>
        </spirvextension>
        <spirvextension name="SPV_KHR_shader_ballot">
            <enable extension="VK_EXT_shader_subgroup_ballot"/>
        </spirvextension>
        <spirvextension name="SPV_KHR_subgroup_vote">
            <enable extension="VK_EXT_shader_subgroup_vote"/>
        </spirvextension>
        <spirvextension name="SPV_NV_sample_mask_override_coverage">
            <enable extension="VK_NV_sample_mask_override_coverage"/>
        </spirvextension>
        <spirvextension name="SPV_NV_geometry_shader_passthrough">
            <enable extension="VK_NV_geometry_shader_passthrough"/>
        </spirvextension>
        <spirvextension name="SPV_NV_mesh_shader">
            <enable extension="VK_NV_mesh_shader"/>
        </spirvextension>
        <spirvextension name="SPV_NV_viewport_array2">
            <enable extension="VK_NV_viewport_array2"/>
        </spirvextension>
        <spirvextension name="SPV_NV_shader_subgroup_partitioned">
            <enable extension="VK_NV_shader_subgroup_partitioned"/>
            <enable extension="VK_EXT_shader_subgroup_partitioned"/>
        </spirvextension>
        <spirvextension name="SPV_EXT_shader_subgroup_partitioned">
            <enable extension="VK_EXT_shader_subgroup_partitioned"/>
        </spirvextension>
        <spirvextension name="SPV_NV_shader_invocation_reorder">
            <enable extension="VK_NV_ray_tracing_invocation_reorder"/>
        </spirvextension>
        <spirvextension name="SPV_EXT_shader_viewport_index_layer">
            <enable version="VK_VERSION_1_2"/>
            <enable extension="VK_EXT_shader_viewport_index_layer"/>
        </spirvextension>
        <spirvextension name="SPV_NVX_multiview_per_view_attributes">
            <enable extension="VK_NVX_multiview_per_view_attributes"/>
        </spirvextension>
        <spirvextension name="SPV_EXT_descriptor_indexing">
            <enable version="VK_VERSION_1_2"/>
            <enable extension="VK_EXT_descriptor_indexing"/>
        </spirvextension>
        <spirvextension name="SPV_KHR_vulkan_memory_model">
            <enable version="VK_VERSION_1_2"/>
            <enable extension="VK_KHR_vulkan_memory_model"/>
        </spirvextension>
        <spirvextension name="SPV_NV_compute_shader_derivatives">
            <enable extension="VK_NV_compute_shader_derivatives"/>
        </spirvextension>
        <spirvextension name="SPV_NV_fragment_shader_barycentric">
            <enable extension="VK_NV_fragment_shader_barycentric"/>
        </spirvextension>
        <spirvextension name="SPV_NV_shader_image_footprint">
            <enable extension="VK_NV_shader_image_footprint"/>
        </spirvextension>
        <spirvextension name="SPV_NV_shading_rate">
            <enable extension="VK_NV_shading_rate_image"/>
        </spirvextension>
        <spirvextension name="SPV_NV_ray_tracing">
            <enable extension="VK_NV_ray_tracing"/>
        </spirvextension>
        <spirvextension name="SPV_KHR_ray_tracing">
            <enable extension="VK_KHR_ray_tracing_pipeline"/>
        </spirvextension>
        <spirvextension name="SPV_KHR_ray_query">
            <enable extension="VK_KHR_ray_query"/>
        </spirvextension>
        <spirvextension name="SPV_KHR_ray_cull_mask">
            <enable extension="VK_KHR_ray_tracing_maintenance1"/>
        </spirvextension>
        <spirvextension name="SPV_GOOGLE_hlsl_functionality1">
            <enable extension="VK_GOOGLE_hlsl_functionality1"/>
        </spirvextension>
        <spirvextension name="SPV_GOOGLE_user_type">
            <enable extension="VK_GOOGLE_user_type"/>
        </spirvextension>
        <spirvextension name="SPV_GOOGLE_decorate_string">
            <enable extension="VK_GOOGLE_decorate_string"/>
        </spirvextension>
        <spirvextension name="SPV_EXT_fragment_invocation_density">
            <enable extension="VK_EXT_fragment_density_map"/>
        </spirvextension>
        <spirvextension name="SPV_KHR_physical_storage_buffer">
            <enable version="VK_VERSION_1_2"/>
            <enable extension="VK_KHR_buffer_device_address"/>
        </spirvextension>
        <spirvextension name="SPV_EXT_physical_storage_buffer">
            <enable extension="VK_EXT_buffer_device_address"/>
        </spirvextension>
        <spirvextension name="SPV_NV_cooperative_matrix">
            <enable extension="VK_NV_cooperative_matrix"/>
        </spirvextension>
        <spirvextension name="SPV_NV_shader_sm_builtins">
            <enable extension="VK_NV_shader_sm_builtins"/>
        </spirvextension>
        <spirvextension name="SPV_EXT_fragment_shader_interlock">
            <enable extension="VK_EXT_fragment_shader_interlock"/>
        </spirvextension>
        <spirvextension name="SPV_EXT_demote_to_helper_invocation">
            <enable version="VK_VERSION_1_3"/>
            <enable extension="VK_EXT_shader_demote_to_helper_invocation"/>
        </spirvextension>
        <spirvextension name="SPV_KHR_fragment_shading_rate">
            <enable extension="VK_KHR_fragment_shading_rate"/>
        </spirvextension>
        <spirvextension name="SPV_KHR_non_semantic_info">
            <enable version="VK_VERSION_1_3"/>
            <enable extension="VK_KHR_shader_non_semantic_info"/>
        </spirvextension>
        <spirvextension name="SPV_EXT_shader_image_int64">
            <enable extension="VK_EXT_shader_image_atomic_int64"/>
        </spirvextension>
        <spirvextension name="SPV_KHR_terminate_invocation">
            <enable version="VK_VERSION_1_3"/>
            <enable extension="VK_KHR_shader_terminate_invocation"/>
        </spirvextension>
        <spirvextension name="SPV_KHR_multiview">
            <enable version="VK_VERSION_1_1"/>
            <enable extension="VK_KHR_multiview"/>
        </spirvextension>
        <spirvextension name="SPV_KHR_workgroup_memory_explicit_layout">
            <enable extension="VK_KHR_workgroup_memory_explicit_layout"/>
        </spirvextension>
        <spirvextension name="SPV_EXT_shader_atomic_float_add">
            <enable extension="VK_EXT_shader_atomic_float"/>
        </spirvextension>
        <spirvextension name="SPV_KHR_fragment_shader_barycentric">
            <enable extension="VK_KHR_fragment_shader_barycentric"/>
        </spirvextension>
        <spirvextension name="SPV_KHR_subgroup_uniform_control_flow">
            <enable extension="VK_KHR_shader_subgroup_uniform_control_flow"/>
        </spirvextension>
        <spirvextension name="SPV_EXT_shader_atomic_float_min_max">
            <enable extension="VK_EXT_shader_atomic_float2"/>
        </spirvextension>
        <spirvextension name="SPV_EXT_shader_atomic_float16_add">
            <enable extension="VK_EXT_shader_atomic_float2"/>
        </spirvextension>
        <spirvextension name="SPV_NV_shader_atomic_fp16_vector">
            <enable extension="VK_NV_shader_atomic_float16_vector"/>
        </spirvextension>
        <spirvextension name="SPV_EXT_fragment_fully_covered">
            <enable extension="VK_EXT_conservative_rasterization"/>
        </spirvextension>
        <spirvextension name="SPV_KHR_integer_dot_product">
            <enable version="VK_VERSION_1_3"/>
            <enable extension="VK_KHR_shader_integer_dot_product"/>
        </spirvextension>
        <spirvextension name="SPV_INTEL_shader_integer_functions2">
            <enable extension="VK_INTEL_shader_integer_functions2"/>
        </spirvextension>
        <spirvextension name="SPV_KHR_device_group">
            <enable version="VK_VERSION_1_1"/>
            <enable extension="VK_KHR_device_group"/>
        </spirvextension>
        <spirvextension name="SPV_QCOM_image_processing">
            <enable extension="VK_QCOM_image_processing"/>
        </spirvextension>
        <spirvextension name="SPV_QCOM_image_processing2">
            <enable extension="VK_QCOM_image_processing2"/>
        </spirvextension>
        <spirvextension name="SPV_EXT_mesh_shader">
            <enable extension="VK_EXT_mesh_shader"/>
        </spirvextension>
        <spirvextension name="SPV_KHR_ray_tracing_position_fetch">
            <enable extension="VK_KHR_ray_tracing_position_fetch"/>
        </spirvextension>
        <spirvextension name="SPV_EXT_shader_tile_image">
            <enable extension="VK_EXT_shader_tile_image"/>
        </spirvextension>
        <spirvextension name="SPV_EXT_opacity_micromap">
            <enable extension="VK_EXT_opacity_micromap"/>
        </spirvextension>
        <spirvextension name="SPV_KHR_cooperative_matrix">
            <enable extension="VK_KHR_cooperative_matrix"/>
        </spirvextension>
        <spirvextension name="SPV_ARM_core_builtins">
            <enable extension="VK_ARM_shader_core_builtins"/>
        </spirvextension>
        <spirvextension name="SPV_HUAWEI_cluster_culling_shader">
            <enable extension="VK_HUAWEI_cluster_culling_shader"/>
        </spirvextension>
        <spirvextension name="SPV_HUAWEI_subpass_shading">
            <enable extension="VK_HUAWEI_subpass_shading"/>
        </spirvextension>
        <spirvextension name="SPV_NV_ray_tracing_motion_blur">
            <enable extension="VK_NV_ray_tracing_motion_blur"/>
        </spirvextension>
        <spirvextension name="SPV_KHR_maximal_reconvergence">
            <enable extension="VK_KHR_shader_maximal_reconvergence"/>
        </spirvextension>
        <spirvextension name="SPV_KHR_subgroup_rotate">
            <enable version="VK_VERSION_1_4"/>
            <enable extension="VK_KHR_shader_subgroup_rotate"/>
        </spirvextension>
        <spirvextension name="SPV_KHR_expect_assume">
            <enable version="VK_VERSION_1_4"/>
            <enable extension="VK_KHR_shader_expect_assume"/>
        </spirvextension>
        <spirvextension name="SPV_KHR_float_controls2">
            <enable version="VK_VERSION_1_4"/>
            <enable extension="VK_KHR_shader_float_controls2"/>
        </spirvextension>
        <spirvextension name="SPV_KHR_fma">
            <enable extension="VK_KHR_shader_fma"/>
        </spirvextension>
        <spirvextension name="SPV_KHR_quad_control">
            <enable extension="VK_KHR_shader_quad_control"/>
        </spirvextension>
        <spirvextension name="SPV_KHR_bfloat16">
            <enable extension="VK_KHR_shader_bfloat16"/>
        </spirvextension>
        <spirvextension name="SPV_NV_raw_access_chains">
            <enable extension="VK_NV_raw_access_chains"/>
        </spirvextension>
        <spirvextension name="SPV_KHR_compute_shader_derivatives">
            <enable extension="VK_KHR_compute_shader_derivatives"/>
        </spirvextension>
        <spirvextension name="SPV_EXT_replicated_composites">
            <enable extension="VK_EXT_shader_replicated_composites"/>
        </spirvextension>
        <spirvextension name="SPV_KHR_relaxed_extended_instruction">
            <enable extension="VK_KHR_shader_relaxed_extended_instruction"/>
        </spirvextension>
        <spirvextension name="SPV_NV_cooperative_matrix2">
            <enable extension="VK_NV_cooperative_matrix2"/>
        </spirvextension>
        <spirvextension name="SPV_NV_tensor_addressing">
            <enable extension="VK_NV_cooperative_matrix2"/>
        </spirvextension>
        <spirvextension name="SPV_NV_linear_swept_spheres">
            <enable extension="VK_NV_ray_tracing_linear_swept_spheres"/>
        </spirvextension>
        <spirvextension name="SPV_NV_cluster_acceleration_structure">
            <enable extension="VK_NV_cluster_acceleration_structure"/>
        </spirvextension>
        <spirvextension name="SPV_NV_cooperative_vector">
            <enable extension="VK_NV_cooperative_vector"/>
        </spirvextension>
        <spirvextension name="SPV_NV_push_constant_bank">
            <enable extension="VK_NV_push_constant_bank"/>
        </spirvextension>
        <spirvextension name="SPV_EXT_shader_invocation_reorder">
            <enable extension="VK_EXT_ray_tracing_invocation_reorder"/>
        </spirvextension>
        <spirvextension name="SPV_QCOM_tile_shading">
            <enable extension="VK_QCOM_tile_shading"/>
        </spirvextension>
        <spirvextension name="SPV_ARM_tensors">
            <enable extension="VK_ARM_tensors"/>
        </spirvextension>
        <spirvextension name="SPV_EXT_float8">
            <enable extension="VK_EXT_shader_float8"/>
        </spirvextension>
        <spirvextension name="SPV_ARM_graph">
            <enable extension="VK_ARM_data_graph"/>
        </spirvextension>
        <spirvextension name="SPV_KHR_untyped_pointers">
            <enable extension="VK_KHR_shader_untyped_pointers"/>
        </spirvextension>
        <spirvextension name="SPV_EXT_shader_64bit_indexing">
            <enable extension="VK_EXT_shader_64bit_indexing"/>
        </spirvextension>
        <spirvextension name="SPV_EXT_long_vector">
            <enable extension="VK_EXT_shader_long_vector"/>
        </spirvextension>
        <spirvextension name="SPV_EXT_descriptor_heap">
            <enable extension="VK_EXT_descriptor_heap"/>
        </spirvextension>
    </spirvextensions>
    <spirvcapabilities comment="SPIR-V Capabilities allowed in Vulkan and what is required to use it">
        <spirvcapability name="Matrix">
            <enable version="VK_VERSION_1_0"/>
        </spirvcapability>
        <spirvcapability name="Shader">
            <enable version="VK_VERSION_1_0"/>
        </spirvcapability>
        <spirvcapability name="InputAttachment">
            <enable version="VK_VERSION_1_0"/>
        </spirvcapability>
        <spirvcapability name="Sampled1D">
            <enable version="VK_VERSION_1_0"/>
        </spirvcapability>
        <spirvcapability name="Image1D">
            <enable version="VK_VERSION_1_0"/>
        </spirvcapability>
        <spirvcapability name="SampledBuffer">
            <enable version="VK_VERSION_1_0"/>
        </spirvcapability>
        <spirvcapability name="ImageBuffer">
            <enable version="VK_VERSION_1_0"/>
        </spirvcapability>
        <spirvcapability name="ImageQuery">
            <enable version="VK_VERSION_1_0"/>
        </spirvcapability>
        <spirvcapability name="DerivativeControl">
            <enable version="VK_VERSION_1_0"/>
        </spirvcapability>
        <spirvcapability name="Geometry">
            <enable struct="VkPhysicalDeviceFeatures" feature="geometryShader" requires="VK_VERSION_1_0"/>
        </spirvcapability>
        <spirvcapability name="Tessellation">
            <enable struct="VkPhysicalDeviceFeatures" feature="tessellationShader" requires="VK_VERSION_1_0"/>
        </spirvcapability>
        <spirvcapability name="Float64">
            <enable struct="VkPhysicalDeviceFeatures" feature="shaderFloat64" requires="VK_VERSION_1_0"/>
        </spirvcapability>
        <spirvcapability name="Int64">
            <enable struct="VkPhysicalDeviceFeatures" feature="shaderInt64" requires="VK_VERSION_1_0"/>
        </spirvcapability>
        <spirvcapability name="Int64Atomics">
            <enable struct="VkPhysicalDeviceVulkan12Features" feature="shaderBufferInt64Atomics" requires="VK_VERSION_1_2,VK_KHR_shader_atomic_int64"/>
            <enable struct="VkPhysicalDeviceVulkan12Features" feature="shaderSharedInt64Atomics" requires="VK_VERSION_1_2,VK_KHR_shader_atomic_int64"/>
            <enable struct="VkPhysicalDeviceShaderImageAtomicInt64FeaturesEXT" feature="shaderImageInt64Atomics" requires="VK_EXT_shader_image_atomic_int64"/>
        </spirvcapability>
        <spirvcapability name="AtomicFloat16AddEXT">
            <enable struct="VkPhysicalDeviceShaderAtomicFloat2FeaturesEXT" feature="shaderBufferFloat16AtomicAdd" requires="VK_EXT_shader_atomic_float2"/>
            <enable struct="VkPhysicalDeviceShaderAtomicFloat2FeaturesEXT" feature="shaderSharedFloat16AtomicAdd" requires="VK_EXT_shader_atomic_float2"/>
        </spirvcapability>
        <spirvcapability name="AtomicFloat32AddEXT">
            <enable struct="VkPhysicalDeviceShaderAtomicFloatFeaturesEXT" feature="shaderBufferFloat32AtomicAdd" requires="VK_EXT_shader_atomic_float"/>
            <enable struct="VkPhysicalDeviceShaderAtomicFloatFeaturesEXT" feature="shaderSharedFloat32AtomicAdd" requires="VK_EXT_shader_atomic_float"/>
            <enable struct="VkPhysicalDeviceShaderAtomicFloatFeaturesEXT" feature="shaderImageFloat32AtomicAdd" requires="VK_EXT_shader_atomic_float"/>
        </spirvcapability>
        <spirvcapability name="AtomicFloat64AddEXT">
            <enable struct="VkPhysicalDeviceShaderAtomicFloatFeaturesEXT" feature="shaderBufferFloat64AtomicAdd" requires="VK_EXT_shader_atomic_float"/>
            <enable struct="VkPhysicalDeviceShaderAtomicFloatFeaturesEXT" feature="shaderSharedFloat64AtomicAdd" requires="VK_EXT_shader_atomic_float"/>
        </spirvcapability>
        <spirvcapability name="AtomicFloat16MinMaxEXT">
            <enable struct="VkPhysicalDeviceShaderAtomicFloat2FeaturesEXT" feature="shaderBufferFloat16AtomicMinMax" requires="VK_EXT_shader_atomic_float2"/>
            <enable struct="VkPhysicalDeviceShaderAtomicFloat2FeaturesEXT" feature="shaderSharedFloat16AtomicMinMax" requires="VK_EXT_shader_atomic_float2"/>
        </spirvcapability>
        <spirvcapability name="AtomicFloat32MinMaxEXT">
            <enable struct="VkPhysicalDeviceShaderAtomicFloat2FeaturesEXT" feature="shaderBufferFloat32AtomicMinMax" requires="VK_EXT_shader_atomic_float2"/>
            <enable struct="VkPhysicalDeviceShaderAtomicFloat2FeaturesEXT" feature="shaderSharedFloat32AtomicMinMax" requires="VK_EXT_shader_atomic_float2"/>
            <enable struct="VkPhysicalDeviceShaderAtomicFloat2FeaturesEXT" feature="shaderImageFloat32AtomicMinMax" requires="VK_EXT_shader_atomic_float2"/>
        </spirvcapability>
        <spirvcapability name="AtomicFloat64MinMaxEXT">
            <enable struct="VkPhysicalDeviceShaderAtomicFloat2FeaturesEXT" feature="shaderBufferFloat64AtomicMinMax" requires="VK_EXT_shader_atomic_float2"/>
            <enable struct="VkPhysicalDeviceShaderAtomicFloat2FeaturesEXT" feature="shaderSharedFloat64AtomicMinMax" requires="VK_EXT_shader_atomic_float2"/>
        </spirvcapability>
        <spirvcapability name="AtomicFloat16VectorNV">
            <enable struct="VkPhysicalDeviceShaderAtomicFloat16VectorFeaturesNV" feature="shaderFloat16VectorAtomics" requires="VK_NV_shader_atomic_float16_vector"/>
        </spirvcapability>
        <spirvcapability name="Int64ImageEXT">
            <enable struct="VkPhysicalDeviceShaderImageAtomicInt64FeaturesEXT" feature="shaderImageInt64Atomics" requires="VK_EXT_shader_image_atomic_int64"/>
        </spirvcapability>
        <spirvcapability name="Int16">
            <enable struct="VkPhysicalDeviceFeatures" feature="shaderInt16" requires="VK_VERSION_1_0"/>
        </spirvcapability>
        <spirvcapability name="TessellationPointSize">
            <enable struct="VkPhysicalDeviceFeatures" feature="shaderTessellationAndGeometryPointSize" requires="VK_VERSION_1_0"/>
        </spirvcapability>
        <spirvcapability name="GeometryPointSize">
            <enable struct="VkPhysicalDeviceFeatures" feature="shaderTessellationAndGeometryPointSize" requires="VK_VERSION_1_0"/>
        </spirvcapability>
        <spirvcapability name="ImageGatherExtended">
            <enable struct="VkPhysicalDeviceFeatures" feature="shaderImageGatherExtended" requires="VK_VERSION_1_0"/>
        </spirvcapability>
        <spirvcapability name="StorageImageMultisample">
            <enable struct="VkPhysicalDeviceFeatures" feature="shaderStorageImageMultisample" requires="VK_VERSION_1_0"/>
        </spirvcapability>
        <spirvcapability name="UniformBufferArrayDynamicIndexing">
            <enable struct="VkPhysicalDeviceFeatures" feature="shaderUniformBufferArrayDynamicIndexing" requires="VK_VERSION_1_0"/>
        </spirvcapability>
        <spirvcapability name="SampledImageArrayDynamicIndexing">
            <enable struct="VkPhysicalDeviceFeatures" feature="shaderSampledImageArrayDynamicIndexing" requires="VK_VERSION_1_0"/>
        </spirvcapability>
        <spirvcapability name="StorageBufferArrayDynamicIndexing">
            <enable struct="VkPhysicalDeviceFeatures" feature="shaderStorageBufferArrayDynamicIndexing" requires="VK_VERSION_1_0"/>
        </spirvcapability>
        <spirvcapability name="StorageImageArrayDynamicIndexing">
            <enable struct="VkPhysicalDeviceFeatures" feature="shaderStorageImageArrayDynamicIndexing" requires="VK_VERSION_1_0"/>
        </spirvcapability>
        <spirvcapability name="ClipDistance">
            <enable struct="VkPhysicalDeviceFeatures" feature="shaderClipDistance" requires="VK_VERSION_1_0"/>
        </spirvcapability>
        <spirvcapability name="CullDistance">
            <enable struct="VkPhysicalDeviceFeatures" feature="shaderCullDistance" requires="VK_VERSION_1_0"/>
        </spirvcapability>
        <spirvcapability name="ImageCubeArray">
            <enable struct="VkPhysicalDeviceFeatures" feature="imageCubeArray" requires="VK_VERSION_1_0"/>
        </spirvcapability>
        <spirvcapability name="SampleRateShading">
            <enable struct="VkPhysicalDeviceFeatures" feature="sampleRateShading" requires="VK_VERSION_1_0"/>
        </spirvcapability>
        <spirvcapability name="SparseResidency">
            <enable struct="VkPhysicalDeviceFeatures" feature="shaderResourceResidency" requires="VK_VERSION_1_0"/>
        </spirvcapability>
        <spirvcapability name="MinLod">
            <enable struct="VkPhysicalDeviceFeatures" feature="shaderResourceMinLod" requires="VK_VERSION_1_0"/>
        </spirvcapability>
        <spirvcapability name="SampledCubeArray">
            <enable struct="VkPhysicalDeviceFeatures" feature="imageCubeArray" requires="VK_VERSION_1_0"/>
        </spirvcapability>
        <spirvcapability name="ImageMSArray">
            <enable struct="VkPhysicalDeviceFeatures" feature="shaderStorageImageMultisample" requires="VK_VERSION_1_0"/>
        </spirvcapability>
        <spirvcapability name="StorageImageExtendedFormats">
            <enable version="VK_VERSION_1_0"/>
        </spirvcapability>
        <spirvcapability name="InterpolationFunction">
            <enable struct="VkPhysicalDeviceFeatures" feature="sampleRateShading" requires="VK_VERSION_1_0"/>
        </spirvcapability>
        <spirvcapability name="StorageImageReadWithoutFormat">
            <enable struct="VkPhysicalDeviceFeatures" feature="shaderStorageImageReadWithoutFormat" requires="VK_VERSION_1_0"/>
            <enable version="VK_VERSION_1_3"/>
            <enable extension="VK_KHR_format_feature_flags2"/>
        </spirvcapability>
        <spirvcapability name="StorageImageWriteWithoutFormat">
            <enable struct="VkPhysicalDeviceFeatures" feature="shaderStorageImageWriteWithoutFormat" requires="VK_VERSION_1_0"/>
            <enable version="VK_VERSION_1_3"/>
            <enable extension="VK_KHR_format_feature_flags2"/>
        </spirvcapability>
        <spirvcapability name="MultiViewport">
            <enable struct="VkPhysicalDeviceFeatures" feature="multiViewport" requires="VK_VERSION_1_0"/>
        </spirvcapability>
        <spirvcapability name="DrawParameters">
            <enable struct="VkPhysicalDeviceVulkan11Features" feature="shaderDrawParameters" requires="VK_VERSION_1_2"/>
            <enable struct="VkPhysicalDeviceShaderDrawParametersFeatures" feature="shaderDrawParameters" requires="VK_VERSION_1_1"/>
            <enable extension="VK_KHR_shader_draw_parameters"/>
        </spirvcapability>
        <spirvcapability name="MultiView">
            <enable struct="VkPhysicalDeviceVulkan11Features" feature="multiview" requires="VK_VERSION_1_2"/>
            <enable struct="VkPhysicalDeviceMultiviewFeatures" feature="multiview" requires="VK_KHR_multiview"/>
        </spirvcapability>
        <spirvcapability name="DeviceGroup">
            <enable version="VK_VERSION_1_1"/>
            <enable extension="VK_KHR_device_group"/>
        </spirvcapability>
        <spirvcapability name="VariablePointersStorageBuffer">
            <enable struct="VkPhysicalDeviceVulkan11Features" feature="variablePointersStorageBuffer" requires="VK_VERSION_1_2"/>
            <enable struct="VkPhysicalDeviceVariablePointersFeatures" feature="variablePointersStorageBuffer" requires="VK_KHR_variable_pointers"/>
        </spirvcapability>
        <spirvcapability name="VariablePointers">
            <enable struct="VkPhysicalDeviceVulkan11Features" feature="variablePointers" requires="VK_VERSION_1_2"/>
            <enable struct="VkPhysicalDeviceVariablePointersFeatures" feature="variablePointers" requires="VK_KHR_variable_pointers"/>
        </spirvcapability>
        <spirvcapability name="ShaderClockKHR">
            <enable extension="VK_KHR_shader_clock"/>
        </spirvcapability>
        <spirvcapability name="StencilExportEXT">
            <enable extension="VK_EXT_shader_stencil_export"/>
        </spirvcapability>
        <spirvcapability name="SubgroupBallotKHR">
            <enable extension="VK_EXT_shader_subgroup_ballot"/>
        </spirvcapability>
        <spirvcapability name="SubgroupVoteKHR">
            <enable extension="VK_EXT_shader_subgroup_vote"/>
        </spirvcapability>
        <spirvcapability name="ImageReadWriteLodAMD">
            <enable extension="VK_AMD_shader_image_load_store_lod"/>
        </spirvcapability>
        <spirvcapability name="ImageGatherBiasLodAMD">
            <enable extension="VK_AMD_texture_gather_bias_lod"/>
        </spirvcapability>
        <spirvcapability name="FragmentMaskAMD">
            <enable extension="VK_AMD_shader_fragment_mask"/>
        </spirvcapability>
        <spirvcapability name="SampleMaskOverrideCoverageNV">
            <enable extension="VK_NV_sample_mask_override_coverage"/>
        </spirvcapability>
        <spirvcapability name="GeometryShaderPassthroughNV">
            <enable extension="VK_NV_geometry_shader_passthrough"/>
        </spirvcapability>
        <spirvcapability name="ShaderViewportIndex">
            <enable struct="VkPhysicalDeviceVulkan12Features" feature="shaderOutputViewportIndex" requires="VK_VERSION_1_2"/>
        </spirvcapability>
        <spirvcapability name="ShaderLayer">
            <enable struct="VkPhysicalDeviceVulkan12Features" feature="shaderOutputLayer" requires="VK_VERSION_1_2"/>
        </spirvcapability>
        <spirvcapability name="ShaderViewportIndexLayerEXT">
            <enable extension="VK_EXT_shader_viewport_index_layer"/>
            <enable extension="VK_NV_viewport_array2"/>
        </spirvcapability>
        <spirvcapability name="ShaderViewportMaskNV">
            <enable extension="VK_NV_viewport_array2"/>
        </spirvcapability>
        <spirvcapability name="PerViewAttributesNV">
            <enable extension="VK_NVX_multiview_per_view_attributes"/>
        </spirvcapability>
        <spirvcapability name="StorageBuffer16BitAccess">
            <enable struct="VkPhysicalDeviceVulkan11Features" feature="storageBuffer16BitAccess" requires="VK_VERSION_1_2"/>
            <enable struct="VkPhysicalDevice16BitStorageFeatures" feature="storageBuffer16BitAccess" requires="VK_KHR_16bit_storage"/>
        </spirvcapability>
        <spirvcapability name="UniformAndStorageBuffer16BitAccess">
            <enable struct="VkPhysicalDeviceVulkan11Features" feature="uniformAndStorageBuffer16BitAccess" requires="VK_VERSION_1_2"/>
            <enable struct="VkPhysicalDevice16BitStorageFeatures" feature="uniformAndStorageBuffer16BitAccess" requires="VK_KHR_16bit_storage"/>
        </spirvcapability>
        <spirvcapability name="StoragePushConstant16">
            <enable struct="VkPhysicalDeviceVulkan11Features" feature="storagePushConstant16" requires="VK_VERSION_1_2"/>
            <enable struct="VkPhysicalDevice16BitStorageFeatures" feature="storagePushConstant16" requires="VK_KHR_16bit_storage"/>
        </spirvcapability>
        <spirvcapability name="StorageInputOutput16">
            <enable struct="VkPhysicalDeviceVulkan11Features" feature="storageInputOutput16" requires="VK_VERSION_1_2"/>
            <enable struct="VkPhysicalDevice16BitStorageFeatures" feature="storageInputOutput16" requires="VK_KHR_16bit_storage"/>
        </spirvcapability>
        <spirvcapability name="GroupNonUniform">
            <enable property="VkPhysicalDeviceVulkan11Properties" member="subgroupSupportedOperations" value="VK_SUBGROUP_FEATURE_BASIC_BIT" requires="VK_VERSION_1_1"/>
        </spirvcapability>
        <spirvcapability name="GroupNonUniformVote">
            <enable property="VkPhysicalDeviceVulkan11Properties" member="subgroupSupportedOperations" value="VK_SUBGROUP_FEATURE_VOTE_BIT" requires="VK_VERSION_1_1"/>
        </spirvcapability>
        <spirvcapability name="GroupNonUniformArithmetic">
            <enable property="VkPhysicalDeviceVulkan11Properties" member="subgroupSupportedOperations" value="VK_SUBGROUP_FEATURE_ARITHMETIC_BIT" requires="VK_VERSION_1_1"/>
        </spirvcapability>
        <spirvcapability name="GroupNonUniformBallot">
            <enable property="VkPhysicalDeviceVulkan11Properties" member="subgroupSupportedOperations" value="VK_SUBGROUP_FEATURE_BALLOT_BIT" requires="VK_VERSION_1_1"/>
        </spirvcapability>
        <spirvcapability name="GroupNonUniformShuffle">
            <enable property="VkPhysicalDeviceVulkan11Properties" member="subgroupSupportedOperations" value="VK_SUBGROUP_FEATURE_SHUFFLE_BIT" requires="VK_VERSION_1_1"/>
        </spirvcapability>
        <spirvcapability name="GroupNonUniformShuffleRelative">
            <enable property="VkPhysicalDeviceVulkan11Properties" member="subgroupSupportedOperations" value="VK_SUBGROUP_FEATURE_SHUFFLE_RELATIVE_BIT" requires="VK_VERSION_1_1"/>
        </spirvcapability>
        <spirvcapability name="GroupNonUniformClustered">
            <enable property="VkPhysicalDeviceVulkan11Properties" member="subgroupSupportedOperations" value="VK_SUBGROUP_FEATURE_CLUSTERED_BIT" requires="VK_VERSION_1_1"/>
        </spirvcapability>
        <spirvcapability name="GroupNonUniformQuad">
            <enable property="VkPhysicalDeviceVulkan11Properties" member="subgroupSupportedOperations" value="VK_SUBGROUP_FEATURE_QUAD_BIT" requires="VK_VERSION_1_1"/>
        </spirvcapability>
        <spirvcapability name="GroupNonUniformPartitionedEXT">
            <enable struct="VkPhysicalDeviceShaderSubgroupPartitionedFeaturesEXT" feature="shaderSubgroupPartitioned" requires="VK_EXT_shader_subgroup_partitioned"/>
            <enable property="VkPhysicalDeviceVulkan11Properties" member="subgroupSupportedOperations" value="VK_SUBGROUP_FEATURE_PARTITIONED_BIT_NV" requires="VK_NV_shader_subgroup_partitioned"/>
        </spirvcapability>
        <spirvcapability name="SampleMaskPostDepthCoverage">
            <enable extension="VK_EXT_post_depth_coverage"/>
        </spirvcapability>
        <spirvcapability name="ShaderNonUniform">
            <enable version="VK_VERSION_1_2"/>
            <enable extension="VK_EXT_descriptor_indexing"/>
        </spirvcapability>
        <spirvcapability name="RuntimeDescriptorArray">
            <enable struct="VkPhysicalDeviceVulkan12Features" feature="runtimeDescriptorArray" requires="VK_VERSION_1_2,VK_EXT_descriptor_indexing"/>
        </spirvcapability>
        <spirvcapability name="InputAttachmentArrayDynamicIndexing">
            <enable struct="VkPhysicalDeviceVulkan12Features" feature="shaderInputAttachmentArrayDynamicIndexing" requires="VK_VERSION_1_2,VK_EXT_descriptor_indexing"/>
        </spirvcapability>
        <spirvcapability name="UniformTexelBufferArrayDynamicIndexing">
            <enable struct="VkPhysicalDeviceVulkan12Features" feature="shaderUniformTexelBufferArrayDynamicIndexing" requires="VK_VERSION_1_2,VK_EXT_descriptor_indexing"/>
        </spirvcapability>
        <spirvcapability name="StorageTexelBufferArrayDynamicIndexing">
            <enable struct="VkPhysicalDeviceVulkan12Features" feature="shaderStorageTexelBufferArrayDynamicIndexing" requires="VK_VERSION_1_2,VK_EXT_descriptor_indexing"/>
        </spirvcapability>
        <spirvcapability name="UniformBufferArrayNonUniformIndexing">
            <enable struct="VkPhysicalDeviceVulkan12Features" feature="shaderUniformBufferArrayNonUniformIndexing" requires="VK_VERSION_1_2,VK_EXT_descriptor_indexing"/>
        </spirvcapability>
        <spirvcapability name="SampledImageArrayNonUniformIndexing">
            <enable struct="VkPhysicalDeviceVulkan12Features" feature="shaderSampledImageArrayNonUniformIndexing" requires="VK_VERSION_1_2,VK_EXT_descriptor_indexing"/>
        </spirvcapability>
        <spirvcapability name="StorageBufferArrayNonUniformIndexing">
            <enable struct="VkPhysicalDeviceVulkan12Features" feature="shaderStorageBufferArrayNonUniformIndexing" requires="VK_VERSION_1_2,VK_EXT_descriptor_indexing"/>
        </spirvcapability>
        <spirvcapability name="StorageImageArrayNonUniformIndexing">
            <enable struct="VkPhysicalDeviceVulkan12Features" feature="shaderStorageImageArrayNonUniformIndexing" requires="VK_VERSION_1_2,VK_EXT_descriptor_indexing"/>
        </spirvcapability>
        <spirvcapability name="InputAttachmentArrayNonUniformIndexing">
            <enable struct="VkPhysicalDeviceVulkan12Features" feature="shaderInputAttachmentArrayNonUniformIndexing" requires="VK_VERSION_1_2,VK_EXT_descriptor_indexing"/>
        </spirvcapability>
        <spirvcapability name="UniformTexelBufferArrayNonUniformIndexing">
            <enable struct="VkPhysicalDeviceVulkan12Features" feature="shaderUniformTexelBufferArrayNonUniformIndexing" requires="VK_VERSION_1_2,VK_EXT_descriptor_indexing"/>
        </spirvcapability>
        <spirvcapability name="StorageTexelBufferArrayNonUniformIndexing">
            <enable struct="VkPhysicalDeviceVulkan12Features" feature="shaderStorageTexelBufferArrayNonUniformIndexing" requires="VK_VERSION_1_2,VK_EXT_descriptor_indexing"/>
        </spirvcapability>
        <spirvcapability name="FragmentFullyCoveredEXT">
            <enable extension="VK_EXT_conservative_rasterization"/>
        </spirvcapability>
        <spirvcapability name="Float16">
            <enable struct="VkPhysicalDeviceVulkan12Features" feature="shaderFloat16" requires="VK_VERSION_1_2,VK_KHR_shader_float16_int8"/>
            <enable extension="VK_AMD_gpu_shader_half_float"/>
        </spirvcapability>
        <spirvcapability name="Int8">
            <enable struct="VkPhysicalDeviceVulkan12Features" feature="shaderInt8" requires="VK_VERSION_1_2,VK_KHR_shader_float16_int8"/>
        </spirvcapability>
        <spirvcapability name="StorageBuffer8BitAccess">
            <enable struct="VkPhysicalDeviceVulkan12Features" feature="storageBuffer8BitAccess" requires="VK_VERSION_1_2,VK_KHR_8bit_storage"/>
        </spirvcapability>
        <spirvcapability name="UniformAndStorageBuffer8BitAccess">
            <enable struct="VkPhysicalDeviceVulkan12Features" feature="uniformAndStorageBuffer8BitAccess" requires="VK_VERSION_1_2,VK_KHR_8bit_storage"/>
        </spirvcapability>
        <spirvcapability name="StoragePushConstant8">
            <enable struct="VkPhysicalDeviceVulkan12Features" feature="storagePushConstant8" requires="VK_VERSION_1_2,VK_KHR_8bit_storage"/>
        </spirvcapability>
        <spirvcapability name="VulkanMemoryModel">
            <enable struct="VkPhysicalDeviceVulkan12Features" feature="vulkanMemoryModel" requires="VK_VERSION_1_2,VK_KHR_vulkan_memory_model"/>
        </spirvcapability>
        <spirvcapability name="VulkanMemoryModelDeviceScope">
            <enable struct="VkPhysicalDeviceVulkan12Features" feature="vulkanMemoryModelDeviceScope" requires="VK_VERSION_1_2,VK_KHR_vulkan_memory_model"/>
        </spirvcapability>
        <spirvcapability name="DenormPreserve">
            <enable property="VkPhysicalDeviceVulkan12Properties" member="shaderDenormPreserveFloat16" value="VK_TRUE" requires="VK_VERSION_1_2,VK_KHR_shader_float_controls"/>
            <enable property="VkPhysicalDeviceVulkan12Properties" member="shaderDenormPreserveFloat32" value="VK_TRUE" requires="VK_VERSION_1_2,VK_KHR_shader_float_controls"/>
            <enable property="VkPhysicalDeviceVulkan12Properties" member="shaderDenormPreserveFloat64" value="VK_TRUE" requires="VK_VERSION_1_2,VK_KHR_shader_float_controls"/>
        </spirvcapability>
        <spirvcapability name="DenormFlushToZero">
            <enable property="VkPhysicalDeviceVulkan12Properties" member="shaderDenormFlushToZeroFloat16" value="VK_TRUE" requires="VK_VERSION_1_2,VK_KHR_shader_float_controls"/>
            <enable property="VkPhysicalDeviceVulkan12Properties" member="shaderDenormFlushToZeroFloat32" value="VK_TRUE" requires="VK_VERSION_1_2,VK_KHR_shader_float_controls"/>
            <enable property="VkPhysicalDeviceVulkan12Properties" member="shaderDenormFlushToZeroFloat64" value="VK_TRUE" requires="VK_VERSION_1_2,VK_KHR_shader_float_controls"/>
        </spirvcapability>
        <spirvcapability name="SignedZeroInfNanPreserve">
            <enable property="VkPhysicalDeviceVulkan12Properties" member="shaderSignedZeroInfNanPreserveFloat16" value="VK_TRUE" requires="VK_VERSION_1_2,VK_KHR_shader_float_controls"/>
            <enable property="VkPhysicalDeviceVulkan12Properties" member="shaderSignedZeroInfNanPreserveFloat32" value="VK_TRUE" requires="VK_VERSION_1_2,VK_KHR_shader_float_controls"/>
            <enable property="VkPhysicalDeviceVulkan12Properties" member="shaderSignedZeroInfNanPreserveFloat64" value="VK_TRUE" requires="VK_VERSION_1_2,VK_KHR_shader_float_controls"/>
        </spirvcapability>
        <spirvcapability name="RoundingModeRTE">
            <enable property="VkPhysicalDeviceVulkan12Properties" member="shaderRoundingModeRTEFloat16" value="VK_TRUE" requires="VK_VERSION_1_2,VK_KHR_shader_float_controls"/>
            <enable property="VkPhysicalDeviceVulkan12Properties" member="shaderRoundingModeRTEFloat32" value="VK_TRUE" requires="VK_VERSION_1_2,VK_KHR_shader_float_controls"/>
            <enable property="VkPhysicalDeviceVulkan12Properties" member="shaderRoundingModeRTEFloat64" value="VK_TRUE" requires="VK_VERSION_1_2,VK_KHR_shader_float_controls"/>
        </spirvcapability>
        <spirvcapability name="RoundingModeRTZ">
            <enable property="VkPhysicalDeviceVulkan12Properties" member="shaderRoundingModeRTZFloat16" value="VK_TRUE" requires="VK_VERSION_1_2,VK_KHR_shader_float_controls"/>
            <enable property="VkPhysicalDeviceVulkan12Properties" member="shaderRoundingModeRTZFloat32" value="VK_TRUE" requires="VK_VERSION_1_2,VK_KHR_shader_float_controls"/>
            <enable property="VkPhysicalDeviceVulkan12Properties" member="shaderRoundingModeRTZFloat64" value="VK_TRUE" requires="VK_VERSION_1_2,VK_KHR_shader_float_controls"/>
        </spirvcapability>
        <spirvcapability name="ComputeDerivativeGroupQuadsKHR">
            <enable struct="VkPhysicalDeviceComputeShaderDerivativesFeaturesKHR" feature="computeDerivativeGroupQuads" requires="VK_KHR_compute_shader_derivatives"/>
            <enable struct="VkPhysicalDeviceComputeShaderDerivativesFeaturesNV" feature="computeDerivativeGroupQuads" requires="VK_NV_compute_shader_derivatives"/>
        </spirvcapability>
        <spirvcapability name="ComputeDerivativeGroupLinearKHR">
            <enable struct="VkPhysicalDeviceComputeShaderDerivativesFeaturesKHR" feature="computeDerivativeGroupLinear" requires="VK_KHR_compute_shader_derivatives"/>
            <enable struct="VkPhysicalDeviceComputeShaderDerivativesFeaturesNV" feature="computeDerivativeGroupLinear" requires="VK_NV_compute_shader_derivatives"/>
        </spirvcapability>
        <spirvcapability name="ImageFootprintNV">
            <enable struct="VkPhysicalDeviceShaderImageFootprintFeaturesNV" feature="imageFootprint" requires="VK_NV_shader_image_footprint"/>
        </spirvcapability>
        <spirvcapability name="MeshShadingNV">
            <enable extension="VK_NV_mesh_shader"/>
        </spirvcapability>
        <spirvcapability name="RayTracingKHR">
            <enable struct="VkPhysicalDeviceRayTracingPipelineFeaturesKHR" feature="rayTracingPipeline" requires="VK_KHR_ray_tracing_pipeline"/>
        </spirvcapability>
        <spirvcapability name="RayQueryKHR">
            <enable struct="VkPhysicalDeviceRayQueryFeaturesKHR" feature="rayQuery" requires="VK_KHR_ray_query"/>
        </spirvcapability>
        <spirvcapability name="RayTraversalPrimitiveCullingKHR">
            <enable struct="VkPhysicalDeviceRayTracingPipelineFeaturesKHR" feature="rayTraversalPrimitiveCulling" requires="VK_KHR_ray_tracing_pipeline"/>
            <enable struct="VkPhysicalDeviceRayQueryFeaturesKHR" feature="rayQuery" requires="VK_KHR_ray_query"/>
        </spirvcapability>
        <spirvcapability name="RayCullMaskKHR">
            <enable struct="VkPhysicalDeviceRayTracingMaintenance1FeaturesKHR" feature="rayTracingMaintenance1" requires="VK_KHR_ray_tracing_maintenance1"/>
        </spirvcapability>
        <spirvcapability name="RayTracingNV">
            <enable extension="VK_NV_ray_tracing"/>
        </spirvcapability>
        <spirvcapability name="RayTracingMotionBlurNV">
            <enable struct="VkPhysicalDeviceRayTracingMotionBlurFeaturesNV" feature="rayTracingMotionBlur" requires="VK_NV_ray_tracing_motion_blur"/>
        </spirvcapability>
        <spirvcapability name="TransformFeedback">
            <enable struct="VkPhysicalDeviceTransformFeedbackFeaturesEXT" feature="transformFeedback" requires="VK_EXT_transform_feedback"/>
        </spirvcapability>
        <spirvcapability name="GeometryStreams">
            <enable struct="VkPhysicalDeviceTransformFeedbackFeaturesEXT" feature="geometryStreams" requires="VK_EXT_transform_feedback"/>
        </spirvcapability>
        <spirvcapability name="FragmentDensityEXT">
            <enable struct="VkPhysicalDeviceFragmentDensityMapFeaturesEXT" feature="fragmentDensityMap" requires="VK_EXT_fragment_density_map"/>
            <enable struct="VkPhysicalDeviceShadingRateImageFeaturesNV" feature="shadingRateImage" requires="VK_NV_shading_rate_image"/>
        </spirvcapability>
        <spirvcapability name="PhysicalStorageBufferAddresses">
            <enable struct="VkPhysicalDeviceVulkan12Features" feature="bufferDeviceAddress" requires="VK_VERSION_1_2,VK_KHR_buffer_device_address"/>
            <enable struct="VkPhysicalDeviceBufferDeviceAddressFeaturesEXT" feature="bufferDeviceAddress" requires="VK_EXT_buffer_device_address" alias="bufferDeviceAddressEXT"/>
        </spirvcapability>
        <spirvcapability name="CooperativeMatrixNV">
            <enable struct="VkPhysicalDeviceCooperativeMatrixFeaturesNV" feature="cooperativeMatrix" requires="VK_NV_cooperative_matrix" alias="cooperativeMatrixNV"/>
        </spirvcapability>
        <spirvcapability name="IntegerFunctions2INTEL">
            <enable struct="VkPhysicalDeviceShaderIntegerFunctions2FeaturesINTEL" feature="shaderIntegerFunctions2" requires="VK_INTEL_shader_integer_functions2"/>
        </spirvcapability>
        <spirvcapability name="ShaderSMBuiltinsNV">
            <enable struct="VkPhysicalDeviceShaderSMBuiltinsFeaturesNV" feature="shaderSMBuiltins" requires="VK_NV_shader_sm_builtins"/>
        </spirvcapability>
        <spirvcapability name="FragmentShaderSampleInterlockEXT">
            <enable struct="VkPhysicalDeviceFragmentShaderInterlockFeaturesEXT" feature="fragmentShaderSampleInterlock" requires="VK_EXT_fragment_shader_interlock"/>
        </spirvcapability>
        <spirvcapability name="FragmentShaderPixelInterlockEXT">
            <enable struct="VkPhysicalDeviceFragmentShaderInterlockFeaturesEXT" feature="fragmentShaderPixelInterlock" requires="VK_EXT_fragment_shader_interlock"/>
        </spirvcapability>
        <spirvcapability name="FragmentShaderShadingRateInterlockEXT">
            <enable struct="VkPhysicalDeviceFragmentShaderInterlockFeaturesEXT" feature="fragmentShaderShadingRateInterlock" requires="VK_EXT_fragment_shader_interlock"/>
            <enable struct="VkPhysicalDeviceShadingRateImageFeaturesNV" feature="shadingRateImage" requires="VK_NV_shading_rate_image"/>
        </spirvcapability>
        <spirvcapability name="DemoteToHelperInvocation">
            <enable struct="VkPhysicalDeviceVulkan13Features" feature="shaderDemoteToHelperInvocation" requires="VK_VERSION_1_3,VK_EXT_shader_demote_to_helper_invocation"/>
            <enable struct="VkPhysicalDeviceShaderDemoteToHelperInvocationFeaturesEXT" feature="shaderDemoteToHelperInvocation" requires="VK_EXT_shader_demote_to_helper_invocation"/>
        </spirvcapability>
        <spirvcapability name="FragmentShadingRateKHR">
            <enable struct="VkPhysicalDeviceFragmentShadingRateFeaturesKHR" feature="pipelineFragmentShadingRate" requires="VK_KHR_fragment_shading_rate"/>
            <enable struct="VkPhysicalDeviceFragmentShadingRateFeaturesKHR" feature="primitiveFragmentShadingRate" requires="VK_KHR_fragment_shading_rate"/>
            <enable struct="VkPhysicalDeviceFragmentShadingRateFeaturesKHR" feature="attachmentFragmentShadingRate" requires="VK_KHR_fragment_shading_rate"/>
        </spirvcapability>
        <spirvcapability name="WorkgroupMemoryExplicitLayoutKHR">
            <enable struct="VkPhysicalDeviceWorkgroupMemoryExplicitLayoutFeaturesKHR" feature="workgroupMemoryExplicitLayout" requires="VK_KHR_workgroup_memory_explicit_layout"/>
        </spirvcapability>
        <spirvcapability name="WorkgroupMemoryExplicitLayout8BitAccessKHR">
            <enable struct="VkPhysicalDeviceWorkgroupMemoryExplicitLayoutFeaturesKHR" feature="workgroupMemoryExplicitLayout8BitAccess" requires="VK_KHR_workgroup_memory_explicit_layout"/>
        </spirvcapability>
        <spirvcapability name="WorkgroupMemoryExplicitLayout16BitAccessKHR">
            <enable struct="VkPhysicalDeviceWorkgroupMemoryExplicitLayoutFeaturesKHR" feature="workgroupMemoryExplicitLayout16BitAccess" requires="VK_KHR_workgroup_memory_explicit_layout"/>
        </spirvcapability>
        <spirvcapability name="DotProductInputAll">
            <enable struct="VkPhysicalDeviceVulkan13Features" feature="shaderIntegerDotProduct" requires="VK_VERSION_1_3,VK_KHR_shader_integer_dot_product"/>
            <enable struct="VkPhysicalDeviceShaderIntegerDotProductFeaturesKHR" feature="shaderIntegerDotProduct" requires="VK_KHR_shader_integer_dot_product"/>
        </spirvcapability>
        <spirvcapability name="DotProductInput4x8Bit">
            <enable struct="VkPhysicalDeviceVulkan13Features" feature="shaderIntegerDotProduct" requires="VK_VERSION_1_3,VK_KHR_shader_integer_dot_product"/>
            <enable struct="VkPhysicalDeviceShaderIntegerDotProductFeaturesKHR" feature="shaderIntegerDotProduct" requires="VK_KHR_shader_integer_dot_product"/>
        </spirvcapability>
        <spirvcapability name="DotProductInput4x8BitPacked">
            <enable struct="VkPhysicalDeviceVulkan13Features" feature="shaderIntegerDotProduct" requires="VK_VERSION_1_3,VK_KHR_shader_integer_dot_product"/>
            <enable struct="VkPhysicalDeviceShaderIntegerDotProductFeaturesKHR" feature="shaderIntegerDotProduct" requires="VK_KHR_shader_integer_dot_product"/>
        </spirvcapability>
        <spirvcapability name="DotProduct">
            <enable struct="VkPhysicalDeviceVulkan13Features" feature="shaderIntegerDotProduct" requires="VK_VERSION_1_3,VK_KHR_shader_integer_dot_product"/>
            <enable struct="VkPhysicalDeviceShaderIntegerDotProductFeaturesKHR" feature="shaderIntegerDotProduct" requires="VK_KHR_shader_integer_dot_product"/>
        </spirvcapability>
        <spirvcapability name="FragmentBarycentricKHR">
            <enable struct="VkPhysicalDeviceFragmentShaderBarycentricFeaturesKHR" feature="fragmentShaderBarycentric" requires="VK_KHR_fragment_shader_barycentric"/>
            <enable struct="VkPhysicalDeviceFragmentShaderBarycentricFeaturesNV" feature="fragmentShaderBarycentric" requires="VK_NV_fragment_shader_barycentric"/>
        </spirvcapability>
        <spirvcapability name="TextureSampleWeightedQCOM">
            <enable struct="VkPhysicalDeviceImageProcessingFeaturesQCOM" feature="textureSampleWeighted" requires="VK_QCOM_image_processing"/>
        </spirvcapability>
        <spirvcapability name="TextureBoxFilterQCOM">
            <enable struct="VkPhysicalDeviceImageProcessingFeaturesQCOM" feature="textureBoxFilter" requires="VK_QCOM_image_processing"/>
        </spirvcapability>
        <spirvcapability name="TextureBlockMatchQCOM">
            <enable struct="VkPhysicalDeviceImageProcessingFeaturesQCOM" feature="textureBlockMatch" requires="VK_QCOM_image_processing"/>
        </spirvcapability>
        <spirvcapability name="TextureBlockMatch2QCOM">
            <enable struct="VkPhysicalDeviceImageProcessing2FeaturesQCOM" feature="textureBlockMatch2" requires="VK_QCOM_image_processing2"/>
        </spirvcapability>
        <spirvcapability name="MeshShadingEXT">
            <enable extension="VK_EXT_mesh_shader"/>
        </spirvcapability>
        <spirvcapability name="RayTracingOpacityMicromapEXT">
            <enable extension="VK_EXT_opacity_micromap"/>
        </spirvcapability>
        <spirvcapability name="CoreBuiltinsARM">
            <enable struct="VkPhysicalDeviceShaderCoreBuiltinsFeaturesARM" feature="shaderCoreBuiltins" requires="VK_ARM_shader_core_builtins"/>
        </spirvcapability>
        <spirvcapability name="ShaderInvocationReorderNV">
            <enable extension="VK_NV_ray_tracing_invocation_reorder"/>
        </spirvcapability>
        <spirvcapability name="ClusterCullingShadingHUAWEI">
            <enable struct="VkPhysicalDeviceClusterCullingShaderFeaturesHUAWEI" feature="clustercullingShader" requires="VK_HUAWEI_cluster_culling_shader"/>
        </spirvcapability>
        <spirvcapability name="RayTracingPositionFetchKHR">
            <enable struct="VkPhysicalDeviceRayTracingPositionFetchFeaturesKHR" feature="rayTracingPositionFetch" requires="VK_KHR_ray_tracing_position_fetch"/>
        </spirvcapability>
        <spirvcapability name="RayQueryPositionFetchKHR">
            <enable struct="VkPhysicalDeviceRayTracingPositionFetchFeaturesKHR" feature="rayTracingPositionFetch" requires="VK_KHR_ray_tracing_position_fetch"/>
        </spirvcapability>
        <spirvcapability name="TileImageColorReadAccessEXT">
            <enable struct="VkPhysicalDeviceShaderTileImageFeaturesEXT" feature="shaderTileImageColorReadAccess" requires="VK_EXT_shader_tile_image"/>
        </spirvcapability>
        <spirvcapability name="TileImageDepthReadAccessEXT">
            <enable struct="VkPhysicalDeviceShaderTileImageFeaturesEXT" feature="shaderTileImageDepthReadAccess" requires="VK_EXT_shader_tile_image"/>
        </spirvcapability>
        <spirvcapability name="TileImageStencilReadAccessEXT">
            <enable struct="VkPhysicalDeviceShaderTileImageFeaturesEXT" feature="shaderTileImageStencilReadAccess" requires="VK_EXT_shader_tile_image"/>
        </spirvcapability>
        <spirvcapability name="CooperativeMatrixKHR">
            <enable struct="VkPhysicalDeviceCooperativeMatrixFeaturesKHR" feature="cooperativeMatrix" requires="VK_KHR_cooperative_matrix"/>
        </spirvcapability>
        <spirvcapability name="ShaderEnqueueAMDX">
            <enable struct="VkPhysicalDeviceShaderEnqueueFeaturesAMDX" feature="shaderEnqueue" requires="VK_AMDX_shader_enqueue"/>
        </spirvcapability>
        <spirvcapability name="GroupNonUniformRotateKHR">
            <enable struct="VkPhysicalDeviceVulkan14Features" feature="shaderSubgroupRotate" requires="VK_VERSION_1_4,VK_KHR_shader_subgroup_rotate"/>
            <enable struct="VkPhysicalDeviceShaderSubgroupRotateFeatures" feature="shaderSubgroupRotate" requires="VK_KHR_shader_subgroup_rotate"/>
        </spirvcapability>
        <spirvcapability name="ExpectAssumeKHR">
            <enable struct="VkPhysicalDeviceVulkan14Features" feature="shaderExpectAssume" requires="VK_VERSION_1_4,VK_KHR_shader_expect_assume"/>
            <enable struct="VkPhysicalDeviceShaderExpectAssumeFeatures" feature="shaderExpectAssume" requires="VK_KHR_shader_expect_assume"/>
        </spirvcapability>
        <spirvcapability name="FloatControls2">
            <enable struct="VkPhysicalDeviceVulkan14Features" feature="shaderFloatControls2" requires="VK_VERSION_1_4,VK_KHR_shader_float_controls2"/>
            <enable struct="VkPhysicalDeviceShaderFloatControls2Features" feature="shaderFloatControls2" requires="VK_KHR_shader_float_controls2"/>
        </spirvcapability>
        <spirvcapability name="QuadControlKHR">
            <enable struct="VkPhysicalDeviceShaderQuadControlFeaturesKHR" feature="shaderQuadControl" requires="VK_KHR_shader_quad_control"/>
        </spirvcapability>
        <spirvcapability name="BFloat16TypeKHR">
            <enable struct="VkPhysicalDeviceShaderBfloat16FeaturesKHR" feature="shaderBFloat16Type" requires="VK_KHR_shader_bfloat16"/>
        </spirvcapability>
        <spirvcapability name="BFloat16DotProductKHR">
            <enable struct="VkPhysicalDeviceShaderBfloat16FeaturesKHR" feature="shaderBFloat16DotProduct" requires="VK_KHR_shader_bfloat16"/>
        </spirvcapability>
        <spirvcapability name="BFloat16CooperativeMatrixKHR">
            <enable struct="VkPhysicalDeviceShaderBfloat16FeaturesKHR" feature="shaderBFloat16CooperativeMatrix" requires="VK_KHR_shader_bfloat16"/>
        </spirvcapability>
        <spirvcapability name="RawAccessChainsNV">
            <enable struct="VkPhysicalDeviceRawAccessChainsFeaturesNV" feature="shaderRawAccessChains" requires="VK_NV_raw_access_chains"/>
        </spirvcapability>
        <spirvcapability name="ReplicatedCompositesEXT">
            <enable struct="VkPhysicalDeviceShaderReplicatedCompositesFeaturesEXT" feature="shaderReplicatedComposites" requires="VK_EXT_shader_replicated_composites"/>
        </spirvcapability>
        <spirvcapability name="TensorAddressingNV">
            <enable struct="VkPhysicalDeviceCooperativeMatrix2FeaturesNV" feature="cooperativeMatrixTensorAddressing" requires="VK_NV_cooperative_matrix2"/>
        </spirvcapability>
        <spirvcapability name="CooperativeMatrixReductionsNV">
            <enable struct="VkPhysicalDeviceCooperativeMatrix2FeaturesNV" feature="cooperativeMatrixReductions" requires="VK_NV_cooperative_matrix2"/>
        </spirvcapability>
        <spirvcapability name="CooperativeMatrixConversionsNV">
            <enable struct="VkPhysicalDeviceCooperativeMatrix2FeaturesNV" feature="cooperativeMatrixConversions" requires="VK_NV_cooperative_matrix2"/>
        </spirvcapability>
        <spirvcapability name="CooperativeMatrixPerElementOperationsNV">
            <enable struct="VkPhysicalDeviceCooperativeMatrix2FeaturesNV" feature="cooperativeMatrixPerElementOperations" requires="VK_NV_cooperative_matrix2"/>
        </spirvcapability>
        <spirvcapability name="CooperativeMatrixTensorAddressingNV">
            <enable struct="VkPhysicalDeviceCooperativeMatrix2FeaturesNV" feature="cooperativeMatrixTensorAddressing" requires="VK_NV_cooperative_matrix2"/>
        </spirvcapability>
        <spirvcapability name="CooperativeMatrixBlockLoadsNV">
            <enable struct="VkPhysicalDeviceCooperativeMatrix2FeaturesNV" feature="cooperativeMatrixBlockLoads" requires="VK_NV_cooperative_matrix2"/>
        </spirvcapability>
        <spirvcapability name="RayTracingSpheresGeometryNV">
            <enable struct="VkPhysicalDeviceRayTracingLinearSweptSpheresFeaturesNV" feature="spheres" requires="VK_NV_ray_tracing_linear_swept_spheres"/>
        </spirvcapability>
        <spirvcapability name="RayTracingLinearSweptSpheresGeometryNV">
            <enable struct="VkPhysicalDeviceRayTracingLinearSweptSpheresFeaturesNV" feature="linearSweptSpheres" requires="VK_NV_ray_tracing_linear_swept_spheres"/>
        </spirvcapability>
        <spirvcapability name="RayTracingClusterAccelerationStructureNV">
            <enable struct="VkPhysicalDeviceClusterAccelerationStructureFeaturesNV" feature="clusterAccelerationStructure" requires="VK_NV_cluster_acceleration_structure"/>
        </spirvcapability>
        <spirvcapability name="CooperativeVectorNV">
            <enable struct="VkPhysicalDeviceCooperativeVectorFeaturesNV" feature="cooperativeVector" requires="VK_NV_cooperative_vector"/>
        </spirvcapability>
        <spirvcapability name="CooperativeVectorTrainingNV">
            <enable struct="VkPhysicalDeviceCooperativeVectorFeaturesNV" feature="cooperativeVectorTraining" requires="VK_NV_cooperative_vector"/>
        </spirvcapability>
        <spirvcapability name="PushConstantBanksNV">
            <enable struct="VkPhysicalDevicePushConstantBankFeaturesNV" feature="pushConstantBank" requires="VK_NV_push_constant_bank"/>
        </spirvcapability>
        <spirvcapability name="ShaderInvocationReorderEXT">
            <enable extension="VK_EXT_ray_tracing_invocation_reorder"/>
        </spirvcapability>
        <spirvcapability name="TileShadingQCOM">
            <enable struct="VkPhysicalDeviceTileShadingFeaturesQCOM" feature="tileShading" requires="VK_QCOM_tile_shading"/>
        </spirvcapability>
        <spirvcapability name="TensorsARM">
            <enable struct="VkPhysicalDeviceTensorFeaturesARM" feature="shaderTensorAccess" requires="VK_ARM_tensors"/>
        </spirvcapability>
        <spirvcapability name="StorageTensorArrayDynamicIndexingARM">
            <enable struct="VkPhysicalDeviceTensorFeaturesARM" feature="shaderStorageTensorArrayDynamicIndexing" requires="VK_ARM_tensors"/>
        </spirvcapability>
        <spirvcapability name="StorageTensorArrayNonUniformIndexingARM">
            <enable struct="VkPhysicalDeviceTensorFeaturesARM" feature="shaderStorageTensorArrayNonUniformIndexing" requires="VK_ARM_tensors"/>
        </spirvcapability>
        <spirvcapability name="Float8EXT">
            <enable struct="VkPhysicalDeviceShaderFloat8FeaturesEXT" feature="shaderFloat8" requires="VK_EXT_shader_float8"/>
        </spirvcapability>
        <spirvcapability name="Float8CooperativeMatrixEXT">
            <enable struct="VkPhysicalDeviceShaderFloat8FeaturesEXT" feature="shaderFloat8CooperativeMatrix" requires="VK_EXT_shader_float8"/>
        </spirvcapability>
        <spirvcapability name="GraphARM">
            <enable struct="VkPhysicalDeviceDataGraphFeaturesARM" feature="dataGraph" requires="VK_ARM_data_graph"/>
        </spirvcapability>
        <spirvcapability name="UntypedPointersKHR">
            <enable struct="VkPhysicalDeviceShaderUntypedPointersFeaturesKHR" feature="shaderUntypedPointers" requires="VK_KHR_shader_untyped_pointers"/>
        </spirvcapability>
        <spirvcapability name="FMAKHR">
            <enable struct="VkPhysicalDeviceShaderFmaFeaturesKHR" feature="shaderFmaFloat16" requires="VK_KHR_shader_fma"/>
            <enable struct="VkPhysicalDeviceShaderFmaFeaturesKHR" feature="shaderFmaFloat32" requires="VK_KHR_shader_fma"/>
            <enable struct="VkPhysicalDeviceShaderFmaFeaturesKHR" feature="shaderFmaFloat64" requires="VK_KHR_shader_fma"/>
        </spirvcapability>
        <spirvcapability name="Shader64BitIndexingEXT">
            <enable struct="VkPhysicalDeviceShader64BitIndexingFeaturesEXT" feature="shader64BitIndexing" requires="VK_EXT_shader_64bit_indexing"/>
        </spirvcapability>
        <spirvcapability name="LongVectorEXT">
            <enable struct="VkPhysicalDeviceShaderLongVectorFeaturesEXT" feature="longVector" requires="VK_EXT_shader_long_vector"/>
        </spirvcapability>
        <spirvcapability name="DescriptorHeapEXT">
            <enable struct="VkPhysicalDeviceDescriptorHeapFeaturesEXT" feature="descriptorHeap" requires="VK_EXT_descriptor_heap"/>
        </spirvcapability>
    </spirvcapabilities>
</registry>
