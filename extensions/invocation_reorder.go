package extensions

import (
	"slices"
	"strings"

	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/internal/check"
	sig "github.com/spvreq/spvreq/internal/signature"
	"github.com/spvreq/spvreq/spirv"
	"github.com/spvreq/spvreq/spirv/diag"
)

// SPV_NV_shader_invocation_reorder and SPV_EXT_shader_invocation_reorder.

const (
	// hitObject is narrowed to one of the two extensions' types by checkHitObject.
	hitObject     = sig.PointerTo
	hitAttributes = sig.Variable | sig.PointerTo | sig.InHitObjectAttribute
)

var reorderingStages = sig.Stages{grammar.ExecutionModelRayGenerationKHR}

var reorderHints = []sig.Row{
	{
		Ops:      sig.Ops{grammar.OpReorderThreadWithHintNV, grammar.OpReorderThreadWithHintEXT},
		Operands: sig.Wants{word, word}, Stages: reorderingStages,
	},
}

// hitObjects holds every instruction whose first operand is a hit object.
var hitObjects = []sig.Row{
	{
		Ops:      sig.Ops{grammar.OpReorderThreadWithHitObjectNV, grammar.OpReorderThreadWithHitObjectEXT},
		Operands: sig.Wants{hitObject, word, word}, Stages: reorderingStages, Then: checkHint,
	},
	{
		Ops:      sig.Ops{grammar.OpHitObjectReorderExecuteShaderEXT},
		Operands: sig.Wants{hitObject, rayPayload, word, word}, Stages: reorderingStages, Then: checkHint,
	},
	{
		Ops: sig.Ops{grammar.OpHitObjectTraceReorderExecuteEXT},
		Operands: sig.Wants{
			hitObject, accelerationStructure, word, word, word, word, word, origin, tMin, direction, tMax, rayPayload, word, word,
		},
		Stages: reorderingStages,
		Then:   checkHint,
	},
	{
		Ops: sig.Ops{grammar.OpHitObjectTraceMotionReorderExecuteEXT},
		Operands: sig.Wants{
			hitObject, accelerationStructure, word, word, word, word, word, origin, tMin, direction, tMax, motionTime, rayPayload,
			word, word,
		},
		Stages: reorderingStages,
		Then:   checkHint,
	},
	{
		Ops:      sig.Ops{grammar.OpHitObjectTraceRayNV, grammar.OpHitObjectTraceRayEXT},
		Operands: sig.Wants{hitObject, accelerationStructure, word, word, word, word, word, origin, tMin, direction, tMax, rayPayload},
	},
	{
		Ops: sig.Ops{grammar.OpHitObjectTraceRayMotionNV, grammar.OpHitObjectTraceRayMotionEXT},
		Operands: sig.Wants{
			hitObject, accelerationStructure, word, word, word, word, word, origin, tMin, direction, tMax, motionTime, rayPayload,
		},
	},
	{Ops: sig.Ops{grammar.OpHitObjectExecuteShaderNV, grammar.OpHitObjectExecuteShaderEXT}, Operands: sig.Wants{hitObject, rayPayload}},
	{
		Ops:      sig.Ops{grammar.OpHitObjectRecordHitNV},
		Operands: sig.Wants{hitObject, accelerationStructure, word, word, word, word, word, word, origin, tMin, direction, tMax, hitAttributes},
	},
	{
		Ops: sig.Ops{grammar.OpHitObjectRecordHitMotionNV},
		Operands: sig.Wants{
			hitObject, accelerationStructure, word, word, word, word, word, word, origin, tMin, direction, tMax, motionTime,
			hitAttributes,
		},
	},
	{
		Ops:      sig.Ops{grammar.OpHitObjectRecordHitWithIndexNV},
		Operands: sig.Wants{hitObject, accelerationStructure, word, word, word, word, word, origin, tMin, direction, tMax, hitAttributes},
	},
	{
		Ops: sig.Ops{grammar.OpHitObjectRecordHitWithIndexMotionNV},
		Operands: sig.Wants{
			hitObject, accelerationStructure, word, word, word, word, word, origin, tMin, direction, tMax, motionTime, hitAttributes,
		},
	},
	{
		Ops:      sig.Ops{grammar.OpHitObjectRecordMissNV, grammar.OpHitObjectRecordMissMotionNV},
		Operands: sig.Wants{hitObject, word, origin, tMin, direction, tMax, motionTime},
	},
	{
		Ops:      sig.Ops{grammar.OpHitObjectRecordMissEXT, grammar.OpHitObjectRecordMissMotionEXT},
		Operands: sig.Wants{hitObject, word, word, origin, tMin, direction, tMax, motionTime},
	},
	{Ops: sig.Ops{grammar.OpHitObjectRecordFromQueryEXT}, Operands: sig.Wants{hitObject, rayQuery, word, hitAttributes, word}},
	{
		Ops: sig.Ops{
			grammar.OpHitObjectRecordEmptyNV, grammar.OpHitObjectRecordEmptyEXT,
			grammar.OpHitObjectSetShaderBindingTableRecordIndexEXT,
		},
		Operands: sig.Wants{hitObject, word},
	},
	{Ops: sig.Ops{grammar.OpHitObjectGetAttributesNV, grammar.OpHitObjectGetAttributesEXT}, Operands: sig.Wants{hitObject, hitAttributes}},
	{
		Ops: sig.Ops{
			grammar.OpHitObjectIsEmptyNV, grammar.OpHitObjectIsEmptyEXT, grammar.OpHitObjectIsHitNV, grammar.OpHitObjectIsHitEXT,
			grammar.OpHitObjectIsMissNV, grammar.OpHitObjectIsMissEXT, grammar.OpHitObjectIsSphereHitNV, grammar.OpHitObjectIsLSSHitNV,
		},
		Result: sig.BoolScalar,
	},
	{
		Ops: sig.Ops{
			grammar.OpHitObjectGetHitKindNV, grammar.OpHitObjectGetHitKindEXT, grammar.OpHitObjectGetPrimitiveIndexNV,
			grammar.OpHitObjectGetPrimitiveIndexEXT, grammar.OpHitObjectGetGeometryIndexNV, grammar.OpHitObjectGetGeometryIndexEXT,
			grammar.OpHitObjectGetInstanceIdNV, grammar.OpHitObjectGetInstanceIdEXT, grammar.OpHitObjectGetInstanceCustomIndexNV,
			grammar.OpHitObjectGetInstanceCustomIndexEXT, grammar.OpHitObjectGetShaderBindingTableRecordIndexNV,
			grammar.OpHitObjectGetShaderBindingTableRecordIndexEXT, grammar.OpHitObjectGetClusterIdNV,
			grammar.OpHitObjectGetRayFlagsEXT,
		},
		Result: sig.Int32,
	},
	{
		Ops: sig.Ops{
			grammar.OpHitObjectGetCurrentTimeNV, grammar.OpHitObjectGetCurrentTimeEXT, grammar.OpHitObjectGetRayTMinNV,
			grammar.OpHitObjectGetRayTMinEXT, grammar.OpHitObjectGetRayTMaxNV, grammar.OpHitObjectGetRayTMaxEXT,
			grammar.OpHitObjectGetSphereRadiusNV,
		},
		Result: sig.Float32,
	},
	{
		Ops: sig.Ops{
			grammar.OpHitObjectGetObjectRayOriginNV, grammar.OpHitObjectGetObjectRayOriginEXT,
			grammar.OpHitObjectGetObjectRayDirectionNV, grammar.OpHitObjectGetObjectRayDirectionEXT,
			grammar.OpHitObjectGetWorldRayOriginNV, grammar.OpHitObjectGetWorldRayOriginEXT, grammar.OpHitObjectGetWorldRayDirectionNV,
			grammar.OpHitObjectGetWorldRayDirectionEXT, grammar.OpHitObjectGetSpherePositionNV,
		},
		Result: sig.Vec3,
	},
	{Ops: sig.Ops{grammar.OpHitObjectGetShaderRecordBufferHandleNV, grammar.OpHitObjectGetShaderRecordBufferHandleEXT}, Result: intPair},
	{
		Ops: sig.Ops{
			grammar.OpHitObjectGetObjectToWorldNV, grammar.OpHitObjectGetObjectToWorldEXT, grammar.OpHitObjectGetWorldToObjectNV,
			grammar.OpHitObjectGetWorldToObjectEXT,
		},
		Then: checkTransformResult,
	},
	{Ops: sig.Ops{grammar.OpHitObjectGetIntersectionTriangleVertexPositionsEXT}, Then: checkTriangleResult},
	{Ops: sig.Ops{grammar.OpHitObjectGetLSSPositionsNV}, Then: checkEndsResult},
	{Ops: sig.Ops{grammar.OpHitObjectGetLSSRadiiNV}, Then: checkRadiiResult},
}

func addHitObjectRules(t *check.Table) {
	for i := range hitObjects {
		t.On(checkHitObject, hitObjects[i].Ops...)
	}
}

func checkHitObject(c *check.Context, inst spirv.Inst) {
	s, kind := sig.At(c, inst), grammar.OpTypeHitObjectEXT
	// NV's later queries serve either extension's hit objects.
	if strings.HasSuffix(inst.Op.String(), "NV") && (c.Elem(s.TypeOf(0)).Op != kind || slices.Contains(inst.Op.Info().Capabilities, grammar.CapabilityShaderInvocationReorderNV)) {
		kind = grammar.OpTypeHitObjectNV
	}
	_ = s.Expect(0, hitObject|sig.DeclaredBy*sig.Want(kind)) && s.OnlyIn(tracingStages)
}

func checkHint(s sig.Site) {
	// Hint and Bits are the last two operands.
	if s.NumOperands() == len(s.Op.Info().Operands)-1 {
		s.Fail(diag.OperandCount, "needs both of Hint and Bits, or neither")
	}
}
