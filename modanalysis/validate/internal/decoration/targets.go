package decoration

import (
	"slices"

	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/internal/check"
	"github.com/spvreq/spvreq/internal/facts"
	"github.com/spvreq/spvreq/internal/prose"
	"github.com/spvreq/spvreq/modanalysis/validate/internal/survey"
	"github.com/spvreq/spvreq/spirv"
	"github.com/spvreq/spvreq/spirv/diag"
)

// A targetKind is what a decoration can be applied to, when it is not applied to a member.
type targetKind uint8

const (
	anything targetKind = iota
	structType
	stridedType
	specConstant
	variable
	memoryObject
	matrixConversion
)

func (k targetKind) String() string {
	return [...]string{
		"anything", "a struct type", "an array or pointer type", "a scalar specialization constant", "a variable", "a variable or a pointer parameter",
		"a conversion of a cooperative matrix",
	}[k]
}

func (k targetKind) admits(c *check.Context, inst spirv.Inst) bool {
	switch k {
	case structType:
		return inst.Op == grammar.OpTypeStruct
	case stridedType:
		t := c.Type(inst.Result())
		return t.IsArray() || t.IsPointer()
	case specConstant:
		return inst.Op == grammar.OpSpecConstant || inst.Op == grammar.OpSpecConstantTrue || inst.Op == grammar.OpSpecConstantFalse ||
			inst.Op == grammar.OpSpecConstantDataKHR
	case matrixConversion:
		return c.ResultType(inst).Op == grammar.OpTypeCooperativeMatrixKHR && convertsMatrix(inst.Op)
	case variable:
		return facts.IsVariable(inst.Op)
	case memoryObject:
		return facts.IsVariable(inst.Op) || c.ResultType(inst).IsPointer() &&
			(inst.Op == grammar.OpFunctionParameter || inst.Op == grammar.OpRawAccessChainNV || inst.Op == grammar.OpBufferPointerEXT)
	}
	return true
}

func convertsMatrix(op grammar.Op) bool {
	switch op {
	case grammar.OpConvertFToU, grammar.OpConvertFToS, grammar.OpConvertSToF, grammar.OpConvertUToF,
		grammar.OpUConvert, grammar.OpSConvert, grammar.OpFConvert, grammar.OpCooperativeMatrixConvertUseEXT:
		return true
	}
	return false
}

type memberUse uint8

const (
	alsoMembers memberUse = iota
	onlyMembers
	neverMembers
)

type usage struct {
	target  targetKind
	members memberUse
}

func usageOf(kind grammar.Decoration) usage {
	switch kind {
	case grammar.DecorationRowMajor, grammar.DecorationColMajor, grammar.DecorationMatrixStride, grammar.DecorationOffsetIdEXT:
		return usage{members: onlyMembers}
	case grammar.DecorationCooperativeMatrixTransposeEXT:
		return usage{matrixConversion, neverMembers}
	case grammar.DecorationSpecId:
		return usage{specConstant, neverMembers}
	case grammar.DecorationBlock, grammar.DecorationBufferBlock, grammar.DecorationGLSLShared, grammar.DecorationGLSLPacked, grammar.DecorationCPacked:
		return usage{structType, neverMembers}
	case grammar.DecorationArrayStride:
		return usage{stridedType, neverMembers}
	case grammar.DecorationNoPerspective, grammar.DecorationFlat, grammar.DecorationPatch, grammar.DecorationCentroid, grammar.DecorationSample,
		grammar.DecorationRestrict, grammar.DecorationVolatile, grammar.DecorationCoherent, grammar.DecorationNonWritable, grammar.DecorationNonReadable,
		grammar.DecorationXfbBuffer, grammar.DecorationXfbStride, grammar.DecorationComponent, grammar.DecorationStream, grammar.DecorationPerPrimitiveEXT:
		return usage{memoryObject, alsoMembers}
	case grammar.DecorationAliased, grammar.DecorationRestrictPointer, grammar.DecorationAliasedPointer:
		return usage{memoryObject, neverMembers}
	case grammar.DecorationInvariant, grammar.DecorationLocation:
		return usage{variable, alsoMembers}
	case grammar.DecorationConstant, grammar.DecorationIndex, grammar.DecorationBinding, grammar.DecorationDescriptorSet, grammar.DecorationInputAttachmentIndex:
		return usage{variable, neverMembers}
	case grammar.DecorationUniform, grammar.DecorationUniformId, grammar.DecorationSaturatedConversion, grammar.DecorationFuncParamAttr,
		grammar.DecorationFPRoundingMode, grammar.DecorationFPFastMathMode, grammar.DecorationLinkageAttributes, grammar.DecorationNoContraction,
		grammar.DecorationAlignment, grammar.DecorationMaxByteOffset, grammar.DecorationAlignmentId, grammar.DecorationMaxByteOffsetId,
		grammar.DecorationNoSignedWrap, grammar.DecorationNoUnsignedWrap, grammar.DecorationNonUniform, grammar.DecorationCounterBuffer:
		return usage{members: neverMembers}
	}
	return usage{}
}

// vulkanStorage lists the decorations that Vulkan limits to some storage classes.
var vulkanStorage = [...]struct {
	kinds   []grammar.Decoration
	storage []grammar.StorageClass
	vuid    string
}{
	{
		[]grammar.Decoration{grammar.DecorationLocation, grammar.DecorationComponent},
		[]grammar.StorageClass{
			grammar.StorageClassInput, grammar.StorageClassOutput, grammar.StorageClassRayPayloadKHR, grammar.StorageClassIncomingRayPayloadKHR,
			grammar.StorageClassHitAttributeKHR, grammar.StorageClassCallableDataKHR, grammar.StorageClassIncomingCallableDataKHR,
			grammar.StorageClassShaderRecordBufferKHR, grammar.StorageClassHitObjectAttributeNV, grammar.StorageClassHitObjectAttributeEXT,
			grammar.StorageClassTileImageEXT,
		},
		"VUID-StandaloneSpirv-Location-06672",
	},
	{
		[]grammar.Decoration{grammar.DecorationBinding, grammar.DecorationDescriptorSet},
		[]grammar.StorageClass{grammar.StorageClassStorageBuffer, grammar.StorageClassUniform, grammar.StorageClassUniformConstant, grammar.StorageClassTileAttachmentQCOM},
		"VUID-StandaloneSpirv-DescriptorSet-06491",
	},
	{
		[]grammar.Decoration{grammar.DecorationFlat, grammar.DecorationNoPerspective, grammar.DecorationCentroid, grammar.DecorationSample},
		[]grammar.StorageClass{grammar.StorageClassInput, grammar.StorageClassOutput},
		"VUID-StandaloneSpirv-Flat-04670",
	},
	{[]grammar.Decoration{grammar.DecorationInvariant}, []grammar.StorageClass{grammar.StorageClassInput, grammar.StorageClassOutput}, "VUID-StandaloneSpirv-Invariant-04677"},
	{[]grammar.Decoration{grammar.DecorationIndex}, []grammar.StorageClass{grammar.StorageClassOutput}, ""},
	{[]grammar.Decoration{grammar.DecorationInputAttachmentIndex}, []grammar.StorageClass{grammar.StorageClassUniformConstant}, "VUID-StandaloneSpirv-InputAttachmentIndex-06678"},
	{[]grammar.Decoration{grammar.DecorationPerVertexKHR}, []grammar.StorageClass{grammar.StorageClassInput}, "VUID-StandaloneSpirv-PerVertexKHR-06777"},
}

func checkTarget(c *check.Context, inst spirv.Inst, kind grammar.Decoration, target spirv.Inst) {
	if want := usageOf(kind).target; !want.admits(c, target) {
		c.Errorf(inst, diag.DecorationTarget, "%v applies to %v, and %v comes from %v", kind, want, target.Result(), target.Op)
		return
	}
	if kind == grammar.DecorationBuiltIn {
		checkBuiltInTarget(c, inst, target)
	}
	if pointer := c.ResultType(target); c.IsVulkan() && pointer.IsPointer() {
		for i := range vulkanStorage {
			if row := &vulkanStorage[i]; slices.Contains(row.kinds, kind) && !slices.Contains(row.storage, pointer.Storage) {
				c.Errorf(inst, diag.DecorationTarget, "%v does not apply to %v, which is in %v storage", kind, target.Result(), pointer.Storage).
					Note("it is for %s storage", prose.OneOf(row.storage)).Cite(row.vuid)
			}
		}
	}
}

func checkBuiltInTarget(c *check.Context, inst spirv.Inst, target spirv.Inst) {
	which := grammar.BuiltIn(inst.Operand(2))
	switch isSize := which == grammar.BuiltInWorkgroupSize && c.Has(grammar.CapabilityShader); {
	case isSize && facts.IsConstant(target.Op):
	case isSize && !c.Has(grammar.CapabilityTileShadingQCOM):
		c.Errorf(inst, diag.DecorationTarget, "in a shader the built-in WorkgroupSize is a constant, and %v comes from %v", target.Result(), target.Op).
			Cite(survey.VUID(c, "VUID-WorkgroupSize-WorkgroupSize-04426"))
	case !facts.IsVariable(target.Op):
		c.Errorf(inst, diag.DecorationTarget, "the built-in %v is a variable or a member of a struct, and %v comes from %v", which, target.Result(), target.Op)
	}
}
