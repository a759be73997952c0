package target

import (
	"slices"
	"strings"

	"github.com/spvreq/spvreq/grammar"
)

// These tables follow the OpenCL SPIR-V Environment specification and the specifications of the extensions that they name.

const int64Feature = "__opencl_c_int64"

// PipeStorageFeature is what OpenCL 2.2 devices alone have, and OpenCL has no name for.
const PipeStorageFeature = "program pipes (OpenCL 2.2)"

// openCLImageCapabilities come with image support, and a module declares them beside ImageBasic.
var openCLImageCapabilities = [...]grammar.Capability{
	grammar.CapabilityLiteralSampler, grammar.CapabilitySampled1D, grammar.CapabilityImage1D,
	grammar.CapabilitySampledBuffer, grammar.CapabilityImageBuffer,
}

var openCLCapabilities = [...]struct {
	capability grammar.Capability
	// since is the first release that can have the capability.
	since Release
	anyOf string
}{
	{grammar.CapabilityAddresses, 12, "CL_VERSION_1_2"},
	{grammar.CapabilityKernel, 12, "CL_VERSION_1_2"},
	{grammar.CapabilityLinkage, 12, "CL_VERSION_1_2"},
	{grammar.CapabilityFloat16Buffer, 12, "CL_VERSION_1_2"},
	{grammar.CapabilityInt8, 12, "CL_VERSION_1_2"},
	{grammar.CapabilityInt16, 12, "CL_VERSION_1_2"},
	{grammar.CapabilityVector16, 12, "CL_VERSION_1_2"},
	{grammar.CapabilityInt64, 12, int64Feature + " cles_khr_int64"},
	{grammar.CapabilityFloat16, 12, "cl_khr_fp16"},
	{grammar.CapabilityFloat64, 12, "cl_khr_fp64 __opencl_c_fp64"},
	{grammar.CapabilityInt64Atomics, 12, "cl_khr_int64_base_atomics cl_khr_int64_extended_atomics"},
	{grammar.CapabilityImageBasic, 12, "__opencl_c_images"},
	{grammar.CapabilityImageReadWrite, 20, "__opencl_c_read_write_images"},
	{grammar.CapabilityImageMipmap, 30, "cl_khr_mipmap_image"},
	{grammar.CapabilityDeviceEnqueue, 20, "__opencl_c_device_enqueue"},
	{grammar.CapabilityGenericPointer, 20, "__opencl_c_generic_address_space"},
	{grammar.CapabilityGroups, 20, "__opencl_c_work_group_collective_functions __opencl_c_subgroups cl_intel_spirv_subgroups"},
	{grammar.CapabilityPipes, 20, "__opencl_c_pipes"},
	{grammar.CapabilitySubgroupDispatch, 22, "__opencl_c_subgroups"},
	{grammar.CapabilityPipeStorage, 22, PipeStorageFeature},
	{grammar.CapabilityNamedBarrier, 22, "cl_khr_subgroup_named_barrier"},
	{grammar.CapabilityGroupNonUniform, 30, "cl_khr_subgroup_non_uniform_vote cl_khr_subgroup_ballot cl_khr_subgroup_non_uniform_arithmetic " +
		"cl_khr_subgroup_shuffle cl_khr_subgroup_shuffle_relative cl_khr_subgroup_clustered_reduce CL_VERSION_3_1"},
	{grammar.CapabilityGroupNonUniformVote, 30, "cl_khr_subgroup_non_uniform_vote"},
	{grammar.CapabilityGroupNonUniformBallot, 30, "cl_khr_subgroup_ballot"},
	{grammar.CapabilityGroupNonUniformArithmetic, 30, "cl_khr_subgroup_non_uniform_arithmetic"},
	{grammar.CapabilityGroupNonUniformShuffle, 30, "cl_khr_subgroup_shuffle CL_VERSION_3_1"},
	{grammar.CapabilityGroupNonUniformShuffleRelative, 30, "cl_khr_subgroup_shuffle_relative CL_VERSION_3_1"},
	{grammar.CapabilityGroupNonUniformClustered, 30, "cl_khr_subgroup_clustered_reduce"},
	{grammar.CapabilityDotProductInput4x8Bit, 12, "__opencl_c_integer_dot_product_input_4x8bit"},
	{grammar.CapabilityAtomicFloat16AddEXT, 12, "__opencl_c_ext_fp16_global_atomic_add __opencl_c_ext_fp16_local_atomic_add"},
	{grammar.CapabilityAtomicFloat32AddEXT, 12, "__opencl_c_ext_fp32_global_atomic_add __opencl_c_ext_fp32_local_atomic_add"},
	{grammar.CapabilityAtomicFloat64AddEXT, 12, "__opencl_c_ext_fp64_global_atomic_add __opencl_c_ext_fp64_local_atomic_add"},
	{grammar.CapabilityAtomicFloat16MinMaxEXT, 12, "__opencl_c_ext_fp16_global_atomic_min_max __opencl_c_ext_fp16_local_atomic_min_max"},
	{grammar.CapabilityAtomicFloat32MinMaxEXT, 12, "__opencl_c_ext_fp32_global_atomic_min_max __opencl_c_ext_fp32_local_atomic_min_max"},
	{grammar.CapabilityAtomicFloat64MinMaxEXT, 12, "__opencl_c_ext_fp64_global_atomic_min_max __opencl_c_ext_fp64_local_atomic_min_max"},
}

var openCLExtensions = [grammar.NumExtensions]string{
	grammar.ExtKHRNoIntegerWrapDecoration:            "cl_khr_spirv_no_integer_wrap_decoration",
	grammar.ExtKHRLinkonceOdr:                        "cl_khr_spirv_linkonce_odr",
	grammar.ExtKHRBitInstructions:                    "cl_khr_extended_bit_ops CL_VERSION_3_1",
	grammar.ExtKHRIntegerDotProduct:                  "cl_khr_integer_dot_product CL_VERSION_3_1",
	grammar.ExtKHRSubgroupRotate:                     "cl_khr_subgroup_rotate CL_VERSION_3_1",
	grammar.ExtKHRExpectAssume:                       "cl_khr_expect_assume",
	grammar.ExtKHRUniformGroupInstructions:           "cl_khr_work_group_uniform_arithmetic",
	grammar.ExtKHRShaderClock:                        "cl_khr_kernel_clock",
	grammar.ExtEXTShaderAtomicFloatAdd:               "cl_ext_float_atomics",
	grammar.ExtEXTShaderAtomicFloat16Add:             "cl_ext_float_atomics",
	grammar.ExtEXTShaderAtomicFloatMinMax:            "cl_ext_float_atomics",
	grammar.ExtEXTImageRaw10Raw12:                    "cl_ext_image_raw10_raw12",
	grammar.ExtINTELSubgroups:                        "cl_intel_spirv_subgroups",
	grammar.ExtINTELMediaBlockIo:                     "cl_intel_spirv_media_block_io",
	grammar.ExtINTELDeviceSideAvcMotionEstimation:    "cl_intel_spirv_device_side_avc_motion_estimation",
	grammar.ExtINTELBfloat16Conversion:               "cl_intel_bfloat16_conversions",
	grammar.ExtINTELSplitBarrier:                     "cl_intel_split_work_group_barrier",
	grammar.ExtINTEL2dBlockIo:                        "cl_intel_subgroup_2d_block_io",
	grammar.ExtINTELSubgroupBufferPrefetch:           "cl_intel_subgroup_buffer_prefetch",
	grammar.ExtINTELSubgroupMatrixMultiplyAccumulate: "cl_intel_subgroup_matrix_multiply_accumulate",
}

func openCLExtension(e grammar.Extension) Need {
	if openCLExtensions[e] == "" {
		return nil
	}
	return NeedOf(strings.Fields(openCLExtensions[e])...)
}

// openCLCapability falls back on what brings the capability's extension.
func openCLCapability(c grammar.Capability) (since Release, need Need) {
	if slices.Contains(openCLImageCapabilities[:], c) {
		c = grammar.CapabilityImageBasic
	}
	for _, row := range openCLCapabilities[:] {
		if row.capability == c {
			return row.since, NeedOf(strings.Fields(row.anyOf)...)
		}
	}
	for _, e := range c.Info().Extensions {
		need = append(need, openCLExtension(e)...)
	}
	return 12, need
}
