package builtin

import (
	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/modanalysis/validate/internal/survey"
)

// A spec is what Vulkan says about one built-in.
type spec struct {
	which grammar.BuiltIn
	shape shape
	// in and out are the stages that have it as an input and as an output.
	in, out survey.Stages
	// arrayed marks one that is wrapped in an array where a stage sees several vertices or primitives.
	arrayed bool
	vuids   vuids
}

// vuids holds the numbers of a built-in's rules. Zero stands for a rule that has none.
type vuids struct {
	stage, storage, shape uint16
	// notInput and notOutput replace storage for a built-in that some stages read and others write.
	notInput, notOutput uint16
}

const (
	writers    = vertex | middle | survey.Mesh
	all        = survey.AllStages
	vertex     = survey.Vertex
	fragment   = survey.Fragment
	tessellate = survey.TessControl | survey.TessEval
	middle     = tessellate | survey.Geometry
	lastVertex = vertex | survey.TessEval | survey.Geometry | survey.Mesh
	hit        = survey.AnyHit | survey.ClosestHit
	hitGroup   = hit | survey.Intersection
	traced     = hitGroup | survey.Miss
)

// specOf returns what Vulkan says about a built-in, or nil if it gives it no type.
func specOf(which grammar.BuiltIn) *spec {
	for i := range specs {
		if specs[i].which == which {
			return &specs[i]
		}
	}
	return nil
}

var specs = [...]spec{
	{grammar.BuiltInPosition, float4, middle, writers, true, vuids{4318, 4320, 4321, 4319, 0}},
	{grammar.BuiltInPointSize, float1, middle, writers, true, vuids{4314, 4316, 4317, 4315, 0}},
	{grammar.BuiltInClipDistance, floats, middle | fragment, writers, true, vuids{4187, 4190, 4191, 4188, 4189}},
	{grammar.BuiltInCullDistance, floats, middle | fragment, writers, true, vuids{4196, 4199, 4200, 4197, 4198}},
	{grammar.BuiltInPrimitiveId, int1, middle | fragment | hitGroup, survey.Geometry | survey.Mesh, true, vuids{4330, 4335, 4337, 4336, 4334}},
	{grammar.BuiltInLayer, int1, fragment, lastVertex, true, vuids{4272, 4274, 4276, 4274, 4275}},
	{grammar.BuiltInViewportIndex, int1, fragment, lastVertex, true, vuids{4404, 4406, 4408, 4406, 4407}},
	{grammar.BuiltInPrimitiveShadingRateKHR, int1, 0, vertex | survey.Geometry | survey.Mesh, true, vuids{4484, 4485, 4486, 0, 0}},
	{grammar.BuiltInTessLevelOuter, fourFloats, survey.TessEval, survey.TessControl, false, vuids{4390, 4391, 4393, 4391, 4392}},
	{grammar.BuiltInTessLevelInner, twoFloats, survey.TessEval, survey.TessControl, false, vuids{4394, 4395, 4397, 4395, 4396}},
	{grammar.BuiltInTessCoord, float3, survey.TessEval, 0, false, vuids{4387, 4388, 4389, 0, 0}},
	{grammar.BuiltInPatchVertices, int1, tessellate, 0, false, vuids{4308, 4309, 4310, 0, 0}},
	{grammar.BuiltInInvocationId, int1, survey.TessControl | survey.Geometry, 0, false, vuids{4257, 4258, 4259, 0, 0}},
	{grammar.BuiltInVertexIndex, int1, vertex, 0, false, vuids{4398, 4399, 4400, 0, 0}},
	{grammar.BuiltInInstanceIndex, int1, vertex, 0, false, vuids{4263, 4264, 4265, 0, 0}},
	{grammar.BuiltInBaseInstance, int1, vertex, 0, false, vuids{4181, 4182, 4183, 0, 0}},
	{grammar.BuiltInBaseVertex, int1, vertex, 0, false, vuids{4184, 4185, 4186, 0, 0}},
	{grammar.BuiltInDrawIndex, int1, vertex | survey.Task | survey.Mesh, 0, false, vuids{4207, 4208, 4209, 0, 0}},
	{grammar.BuiltInViewIndex, int1, all &^ survey.Compute, 0, false, vuids{4401, 4402, 4403, 0, 0}},

	{grammar.BuiltInFragCoord, float4, fragment, 0, false, vuids{4210, 4211, 4212, 0, 0}},
	{grammar.BuiltInFragDepth, float1, 0, fragment, false, vuids{4213, 4214, 4215, 0, 0}},
	{grammar.BuiltInFragStencilRefEXT, integer, 0, fragment, false, vuids{4223, 4224, 4225, 0, 0}},
	{grammar.BuiltInFrontFacing, boolean, fragment, 0, false, vuids{4229, 4230, 4231, 0, 0}},
	{grammar.BuiltInHelperInvocation, boolean, fragment, 0, false, vuids{4239, 4240, 4241, 0, 0}},
	{grammar.BuiltInFullyCoveredEXT, boolean, fragment, 0, false, vuids{4232, 4233, 4234, 0, 0}},
	{grammar.BuiltInPointCoord, float2, fragment, 0, false, vuids{4311, 4312, 4313, 0, 0}},
	{grammar.BuiltInSampleId, int1, fragment, 0, false, vuids{4354, 4355, 4356, 0, 0}},
	{grammar.BuiltInSampleMask, ints, fragment, fragment, false, vuids{4357, 4358, 4359, 0, 0}},
	{grammar.BuiltInSamplePosition, float2, fragment, 0, false, vuids{4360, 4361, 4362, 0, 0}},
	{grammar.BuiltInShadingRateKHR, int1, fragment, 0, false, vuids{4490, 4491, 4492, 0, 0}},
	{grammar.BuiltInFragSizeEXT, int2, fragment, 0, false, vuids{4220, 4221, 4222, 0, 0}},
	{grammar.BuiltInFragInvocationCountEXT, int1, fragment, 0, false, vuids{4217, 4218, 4219, 0, 0}},
	{grammar.BuiltInBaryCoordKHR, float3, fragment, 0, false, vuids{4154, 4155, 4156, 0, 0}},
	{grammar.BuiltInBaryCoordNoPerspKHR, float3, fragment, 0, false, vuids{4160, 4161, 4162, 0, 0}},
	{grammar.BuiltInBaryCoordNoPerspAMD, float2, fragment, 0, false, vuids{4157, 4158, 4159, 0, 0}},
	{grammar.BuiltInBaryCoordNoPerspSampleAMD, float2, fragment, 0, false, vuids{4166, 4167, 4168, 0, 0}},
	{grammar.BuiltInBaryCoordPullModelAMD, float3, fragment, 0, false, vuids{4169, 4170, 4171, 0, 0}},
	{grammar.BuiltInBaryCoordSmoothAMD, float2, fragment, 0, false, vuids{4172, 4173, 4174, 0, 0}},
	{grammar.BuiltInBaryCoordSmoothCentroidAMD, float2, fragment, 0, false, vuids{4175, 4176, 4177, 0, 0}},
	{grammar.BuiltInBaryCoordSmoothSampleAMD, float2, fragment, 0, false, vuids{4178, 4179, 4180, 0, 0}},
	{grammar.BuiltInTileOffsetQCOM, int2, fragment | survey.Compute, 0, false, vuids{10626, 10627, 10628, 0, 0}},
	{grammar.BuiltInTileDimensionQCOM, int3, fragment | survey.Compute, 0, false, vuids{10629, 10630, 10631, 0, 0}},
	{grammar.BuiltInTileApronSizeQCOM, int2, fragment | survey.Compute, 0, false, vuids{10632, 10633, 10634, 0, 0}},

	{grammar.BuiltInGlobalInvocationId, int3, survey.Workgroups, 0, false, vuids{4236, 4237, 4238, 0, 0}},
	{grammar.BuiltInLocalInvocationId, int3, survey.Workgroups, 0, false, vuids{4281, 4282, 4283, 0, 0}},
	{grammar.BuiltInLocalInvocationIndex, int1, survey.Workgroups, 0, false, vuids{4284, 4285, 4286, 0, 0}},
	{grammar.BuiltInNumWorkgroups, int3, survey.Workgroups, 0, false, vuids{4296, 4297, 4298, 0, 0}},
	{grammar.BuiltInWorkgroupId, int3, survey.Workgroups, 0, false, vuids{4422, 4423, 4424, 0, 0}},
	{grammar.BuiltInWorkgroupSize, int3, survey.Workgroups, 0, false, vuids{4425, 4426, 4427, 0, 0}},
	{grammar.BuiltInNumSubgroups, int1, survey.Workgroups, 0, false, vuids{4293, 4294, 4295, 0, 0}},
	{grammar.BuiltInSubgroupId, int1, survey.Workgroups, 0, false, vuids{4367, 4368, 4369, 0, 0}},

	{grammar.BuiltInDeviceIndex, int1, all, 0, false, vuids{0, 4205, 4206, 0, 0}},
	{grammar.BuiltInSubgroupSize, int1, all, 0, false, vuids{0, 4382, 4383, 0, 0}},
	{grammar.BuiltInSubgroupLocalInvocationId, int1, all, 0, false, vuids{0, 4380, 4381, 0, 0}},
	{grammar.BuiltInSubgroupEqMask, int4, all, 0, false, vuids{0, 4370, 4371, 0, 0}},
	{grammar.BuiltInSubgroupGeMask, int4, all, 0, false, vuids{0, 4372, 4373, 0, 0}},
	{grammar.BuiltInSubgroupGtMask, int4, all, 0, false, vuids{0, 4374, 4375, 0, 0}},
	{grammar.BuiltInSubgroupLeMask, int4, all, 0, false, vuids{0, 4376, 4377, 0, 0}},
	{grammar.BuiltInSubgroupLtMask, int4, all, 0, false, vuids{0, 4378, 4379, 0, 0}},
	{grammar.BuiltInSMCountNV, int1, all, 0, false, vuids{0, 4363, 4364, 0, 0}},
	{grammar.BuiltInSMIDNV, int1, all, 0, false, vuids{0, 4365, 4366, 0, 0}},
	{grammar.BuiltInWarpsPerSMNV, int1, all, 0, false, vuids{0, 4418, 4419, 0, 0}},
	{grammar.BuiltInWarpIDNV, int1, all, 0, false, vuids{0, 4420, 4421, 0, 0}},
	{grammar.BuiltInCoreCountARM, int1, all, 0, false, vuids{0, 7595, 7596, 0, 0}},
	{grammar.BuiltInCoreMaxIDARM, int1, all, 0, false, vuids{0, 7597, 7598, 0, 0}},
	{grammar.BuiltInCoreIDARM, int1, all, 0, false, vuids{0, 7599, 7600, 0, 0}},
	{grammar.BuiltInWarpMaxIDARM, int1, all, 0, false, vuids{0, 7601, 7602, 0, 0}},
	{grammar.BuiltInWarpIDARM, int1, all, 0, false, vuids{0, 7603, 7604, 0, 0}},

	{grammar.BuiltInCullPrimitiveEXT, boolean, 0, survey.MeshEXT, true, vuids{7034, 7035, 7036, 0, 0}},
	{grammar.BuiltInPrimitivePointIndicesEXT, ints, 0, survey.MeshEXT, false, vuids{7041, 7043, 7044, 0, 0}},
	{grammar.BuiltInPrimitiveLineIndicesEXT, int2s, 0, survey.MeshEXT, false, vuids{7047, 7049, 7050, 0, 0}},
	{grammar.BuiltInPrimitiveTriangleIndicesEXT, int3s, 0, survey.MeshEXT, false, vuids{7053, 7055, 7056, 0, 0}},
	{grammar.BuiltInTaskCountNV, int1, 0, survey.TaskNV, false, vuids{4384, 4385, 4386, 0, 0}},
	{grammar.BuiltInPrimitiveCountNV, int1, 0, survey.MeshNV, false, vuids{4327, 4328, 4329, 0, 0}},
	{grammar.BuiltInPrimitiveIndicesNV, ints, 0, survey.MeshNV, false, vuids{4338, 4339, 4340, 0, 0}},
	{grammar.BuiltInMeshViewCountNV, int1, survey.MeshNV | survey.TaskNV, 0, false, vuids{4287, 4288, 4289, 0, 0}},
	{grammar.BuiltInMeshViewIndicesNV, ints, survey.MeshNV | survey.TaskNV, 0, false, vuids{4290, 4291, 4292, 0, 0}},

	{grammar.BuiltInLaunchIdKHR, int3, survey.RayTracing, 0, false, vuids{4266, 4267, 4268, 0, 0}},
	{grammar.BuiltInLaunchSizeKHR, int3, survey.RayTracing, 0, false, vuids{4269, 4270, 4271, 0, 0}},
	{grammar.BuiltInWorldRayOriginKHR, float3, traced, 0, false, vuids{4431, 4432, 4433, 0, 0}},
	{grammar.BuiltInWorldRayDirectionKHR, float3, traced, 0, false, vuids{4428, 4429, 4430, 0, 0}},
	{grammar.BuiltInRayTminKHR, float1, traced, 0, false, vuids{4351, 4352, 4353, 0, 0}},
	{grammar.BuiltInRayTmaxKHR, float1, traced, 0, false, vuids{4348, 4349, 4350, 0, 0}},
	{grammar.BuiltInIncomingRayFlagsKHR, int1, traced, 0, false, vuids{4248, 4249, 4250, 0, 0}},
	{grammar.BuiltInCullMaskKHR, int1, traced, 0, false, vuids{6735, 6736, 6737, 0, 0}},
	{grammar.BuiltInCurrentRayTimeNV, float1, traced, 0, false, vuids{4942, 4943, 4944, 0, 0}},
	{grammar.BuiltInObjectRayOriginKHR, float3, hitGroup, 0, false, vuids{4302, 4303, 4304, 0, 0}},
	{grammar.BuiltInObjectRayDirectionKHR, float3, hitGroup, 0, false, vuids{4299, 4300, 4301, 0, 0}},
	{grammar.BuiltInObjectToWorldKHR, matrix, hitGroup, 0, false, vuids{4305, 4306, 4307, 0, 0}},
	{grammar.BuiltInWorldToObjectKHR, matrix, hitGroup, 0, false, vuids{4434, 4435, 4436, 0, 0}},
	{grammar.BuiltInInstanceId, int1, hitGroup, 0, false, vuids{4254, 4255, 4256, 0, 0}},
	{grammar.BuiltInInstanceCustomIndexKHR, int1, hitGroup, 0, false, vuids{4251, 4252, 4253, 0, 0}},
	{grammar.BuiltInRayGeometryIndexKHR, int1, hitGroup, 0, false, vuids{4345, 4346, 4347, 0, 0}},
	{grammar.BuiltInHitKindKHR, int1, hit, 0, false, vuids{4242, 4243, 4244, 0, 0}},
	{grammar.BuiltInHitTNV, float1, hit, 0, false, vuids{4245, 4246, 4247, 0, 0}},
	{grammar.BuiltInHitTriangleVertexPositionsKHR, threePoints, hit, 0, false, vuids{8747, 8748, 8749, 0, 0}},
	{grammar.BuiltInHitIsSphereNV, boolean, hit, 0, false, vuids{10513, 10514, 10515, 0, 0}},
	{grammar.BuiltInHitIsLSSNV, boolean, hit, 0, false, vuids{10516, 10517, 10518, 0, 0}},
	{grammar.BuiltInHitSpherePositionNV, float3, hit, 0, false, vuids{10519, 10520, 10521, 0, 0}},
	{grammar.BuiltInHitSphereRadiusNV, float1, hit, 0, false, vuids{10522, 10523, 10524, 0, 0}},
	{grammar.BuiltInHitLSSPositionsNV, twoPoints, hit, 0, false, vuids{10525, 10526, 10527, 0, 0}},
	{grammar.BuiltInHitLSSRadiiNV, twoFloats, hit, 0, false, vuids{10528, 10529, 10530, 0, 0}},
	{grammar.BuiltInClusterIDNV, int1, hit, 0, false, vuids{10531, 10532, 10533, 0, 0}},
}
