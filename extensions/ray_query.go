package extensions

import (
	"github.com/spvreq/spvreq/grammar"
	sig "github.com/spvreq/spvreq/internal/signature"
)

// SPV_KHR_ray_query, and the queries that position fetch, clusters and swept spheres add.

const (
	rayQuery     = sig.Declared | sig.PointerTo | sig.DeclaredBy*sig.Want(grammar.OpTypeRayQueryKHR)
	intersection = sig.Int32 | sig.Constant
)

var rayQueries = []sig.Row{
	{
		Ops:      sig.Ops{grammar.OpRayQueryInitializeKHR},
		Operands: sig.Wants{rayQuery, accelerationStructure, word, word, origin, tMin, direction, tMax},
	},
	{
		Ops:      sig.Ops{grammar.OpRayQueryTerminateKHR, grammar.OpRayQueryConfirmIntersectionKHR, grammar.OpRayQueryGenerateIntersectionKHR},
		Operands: sig.Wants{rayQuery, sig.Float32},
	},
	{
		Ops: sig.Ops{
			grammar.OpRayQueryProceedKHR, grammar.OpRayQueryGetIntersectionFrontFaceKHR,
			grammar.OpRayQueryGetIntersectionCandidateAABBOpaqueKHR, grammar.OpRayQueryIsSphereHitNV, grammar.OpRayQueryIsLSSHitNV,
		},
		Result: sig.BoolScalar, Operands: sig.Wants{rayQuery, intersection},
	},
	{
		Ops: sig.Ops{
			grammar.OpRayQueryGetRayFlagsKHR, grammar.OpRayQueryGetIntersectionTypeKHR,
			grammar.OpRayQueryGetIntersectionInstanceCustomIndexKHR, grammar.OpRayQueryGetIntersectionInstanceIdKHR,
			grammar.OpRayQueryGetIntersectionInstanceShaderBindingTableRecordOffsetKHR,
			grammar.OpRayQueryGetIntersectionGeometryIndexKHR, grammar.OpRayQueryGetIntersectionPrimitiveIndexKHR,
			grammar.OpRayQueryGetIntersectionClusterIdNV,
		},
		Result: sig.Int32, Operands: sig.Wants{rayQuery, intersection},
	},
	{
		Ops: sig.Ops{
			grammar.OpRayQueryGetRayTMinKHR, grammar.OpRayQueryGetIntersectionTKHR, grammar.OpRayQueryGetIntersectionSphereRadiusNV,
			grammar.OpRayQueryGetIntersectionLSSHitValueNV,
		},
		Result: sig.Float32, Operands: sig.Wants{rayQuery, intersection},
	},
	{Ops: sig.Ops{grammar.OpRayQueryGetIntersectionBarycentricsKHR}, Result: sig.Vec2, Operands: sig.Wants{rayQuery, intersection}},
	{
		Ops: sig.Ops{
			grammar.OpRayQueryGetWorldRayOriginKHR, grammar.OpRayQueryGetWorldRayDirectionKHR,
			grammar.OpRayQueryGetIntersectionObjectRayOriginKHR, grammar.OpRayQueryGetIntersectionObjectRayDirectionKHR,
			grammar.OpRayQueryGetIntersectionSpherePositionNV,
		},
		Result: sig.Vec3, Operands: sig.Wants{rayQuery, intersection},
	},
	{
		Ops:      sig.Ops{grammar.OpRayQueryGetIntersectionObjectToWorldKHR, grammar.OpRayQueryGetIntersectionWorldToObjectKHR},
		Operands: sig.Wants{rayQuery, intersection}, Then: checkTransformResult,
	},
	{
		Ops:      sig.Ops{grammar.OpRayQueryGetIntersectionTriangleVertexPositionsKHR},
		Operands: sig.Wants{rayQuery, intersection}, Then: checkTriangleResult,
	},
	{Ops: sig.Ops{grammar.OpRayQueryGetIntersectionLSSPositionsNV}, Operands: sig.Wants{rayQuery, intersection}, Then: checkEndsResult},
	{Ops: sig.Ops{grammar.OpRayQueryGetIntersectionLSSRadiiNV}, Operands: sig.Wants{rayQuery, intersection}, Then: checkRadiiResult},
}
