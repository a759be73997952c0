package extensions

import (
	"github.com/spvreq/spvreq/grammar"
	sig "github.com/spvreq/spvreq/internal/signature"
)

// SPV_KHR_ray_tracing, SPV_NV_ray_tracing, and NV's motion blur and displacement micromaps.

const (
	accelerationStructure = sig.DeclaredBy * sig.Want(grammar.OpTypeAccelerationStructureKHR)
	rayPayload            = sig.Variable | sig.PointerTo | sig.InRayPayload
	// The parts of a ray, in the order that every instruction gives them.
	origin, tMin, direction, tMax = sig.Vec3, sig.Float32, sig.Vec3, sig.Float32
	motionTime                    = sig.Float32
	// word is a set of flags, a mask or an index.
	word = sig.Int32
)

var (
	tracingStages  = sig.Stages{grammar.ExecutionModelRayGenerationKHR, grammar.ExecutionModelClosestHitKHR, grammar.ExecutionModelMissKHR}
	callingStages  = sig.Stages{grammar.ExecutionModelRayGenerationKHR, grammar.ExecutionModelClosestHitKHR, grammar.ExecutionModelMissKHR, grammar.ExecutionModelCallableKHR}
	micromapStages = sig.Stages{grammar.ExecutionModelRayGenerationKHR, grammar.ExecutionModelMeshNV, grammar.ExecutionModelMeshEXT, grammar.ExecutionModelGLCompute}
)

var rayTracing = []sig.Row{
	{
		Ops:      sig.Ops{grammar.OpTraceRayKHR},
		Operands: sig.Wants{accelerationStructure, word, word, word, word, word, origin, tMin, direction, tMax, rayPayload},
		Stages:   tracingStages,
	},
	{
		Ops:      sig.Ops{grammar.OpTraceNV},
		Operands: sig.Wants{accelerationStructure, word, word, word, word, word, origin, tMin, direction, tMax, word}, Stages: tracingStages,
	},
	{
		Ops:      sig.Ops{grammar.OpTraceRayMotionNV},
		Operands: sig.Wants{accelerationStructure, word, word, word, word, word, origin, tMin, direction, tMax, motionTime, rayPayload},
		Stages:   tracingStages,
	},
	{
		Ops:      sig.Ops{grammar.OpTraceMotionNV},
		Operands: sig.Wants{accelerationStructure, word, word, word, word, word, origin, tMin, direction, tMax, motionTime, word},
		Stages:   tracingStages,
	},
	{
		Ops:      sig.Ops{grammar.OpExecuteCallableKHR},
		Operands: sig.Wants{sig.Uint32, sig.Variable | sig.PointerTo | sig.InCallableData}, Stages: callingStages,
	},
	{Ops: sig.Ops{grammar.OpExecuteCallableNV}, Operands: sig.Wants{word, word}, Stages: callingStages},
	{
		Ops:    sig.Ops{grammar.OpReportIntersectionKHR},
		Result: sig.BoolScalar, Operands: sig.Wants{sig.Float32, sig.Uint32}, Stages: sig.Stages{grammar.ExecutionModelIntersectionKHR},
	},
	{Ops: sig.Ops{grammar.OpIgnoreIntersectionNV, grammar.OpTerminateRayNV, grammar.OpIgnoreIntersectionKHR, grammar.OpTerminateRayKHR}, Stages: sig.Stages{grammar.ExecutionModelAnyHitKHR}},
	{Ops: sig.Ops{grammar.OpConvertUToAccelerationStructureKHR}, Result: accelerationStructure, Then: func(s sig.Site) { expectLong(s, 0) }},
	{
		Ops:    sig.Ops{grammar.OpFetchMicroTriangleVertexPositionNV},
		Result: sig.Vec3, Operands: sig.Wants{accelerationStructure, word, word, word, intPair}, Stages: micromapStages,
	},
	{
		Ops:    sig.Ops{grammar.OpFetchMicroTriangleVertexBarycentricNV},
		Result: sig.Vec2, Operands: sig.Wants{accelerationStructure, word, word, word, intPair}, Stages: micromapStages,
	},
}

// The results that ray queries and hit objects share.

func checkTransformResult(s sig.Site) {
	t := s.TypeOf(sig.Result)
	if columns, _ := s.C.Length(t); t.Op != grammar.OpTypeMatrix || columns != 4 || !s.Is(s.C.Elem(t), sig.Vec3) {
		s.Mismatch(sig.Result, "be a matrix of 4 columns, each %v", sig.Vec3)
	}
}

func checkTriangleResult(s sig.Site) { s.ExpectArray(sig.Result, 3, sig.Vec3) }
func checkEndsResult(s sig.Site)     { s.ExpectArray(sig.Result, 2, sig.Vec3) }
func checkRadiiResult(s sig.Site)    { s.ExpectArray(sig.Result, 2, sig.Float32) }
