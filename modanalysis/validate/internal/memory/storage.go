package memory

import (
	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/internal/check"
	"github.com/spvreq/spvreq/modanalysis/validate/internal/builtin"
	"github.com/spvreq/spvreq/modanalysis/validate/internal/survey"
	"github.com/spvreq/spvreq/spirv"
	"github.com/spvreq/spvreq/spirv/diag"
)

// Facts about a storage class.
type storageFlags uint8

const (
	notInVulkan storageFlags = 1 << iota
	// internal storage is never seen by the host, so it can hold a Boolean.
	internal
	readOnly
	neverInitialized
	// nonPrivate storage can be shared between invocations.
	nonPrivate
	untypedInVulkan
	longVectors
	// stagesInVulkan limits the stages only under Vulkan.
	stagesInVulkan
)

type storageInfo struct {
	flags storageFlags
	// stages can use the storage class. Zero means all.
	stages survey.Stages
	vuid   string
}

func storageOf(storage grammar.StorageClass) storageInfo {
	const (
		buffer   = nonPrivate | untypedInVulkan | longVectors
		tracers  = survey.RayGeneration | survey.ClosestHit | survey.Miss
		hitGroup = survey.AnyHit | survey.ClosestHit
	)
	switch storage {
	case grammar.StorageClassFunction, grammar.StorageClassPrivate:
		return storageInfo{flags: internal | longVectors}
	case grammar.StorageClassUniform, grammar.StorageClassStorageBuffer, grammar.StorageClassPhysicalStorageBuffer:
		return storageInfo{flags: buffer}
	case grammar.StorageClassUniformConstant:
		return storageInfo{flags: internal | readOnly | untypedInVulkan}
	case grammar.StorageClassInput:
		return storageInfo{flags: readOnly | neverInitialized}
	case grammar.StorageClassPushConstant:
		return storageInfo{flags: readOnly | untypedInVulkan | longVectors}
	case grammar.StorageClassImage:
		return storageInfo{flags: nonPrivate | untypedInVulkan}
	case grammar.StorageClassCrossWorkgroup:
		return storageInfo{flags: notInVulkan | internal | nonPrivate}
	case grammar.StorageClassGeneric:
		return storageInfo{flags: notInVulkan | nonPrivate}
	case grammar.StorageClassNodePayloadAMDX:
		return storageInfo{flags: internal}
	case grammar.StorageClassTileAttachmentQCOM:
		return storageInfo{}
	case grammar.StorageClassOutput:
		return storageInfo{stagesInVulkan, survey.AllStages &^ (survey.Compute | survey.RayTracing), "VUID-StandaloneSpirv-None-04644"}
	case grammar.StorageClassWorkgroup:
		return storageInfo{stagesInVulkan | internal | buffer, survey.Workgroups, "VUID-StandaloneSpirv-None-04645"}
	case grammar.StorageClassTileImageEXT:
		return storageInfo{stagesInVulkan, survey.Fragment, "VUID-StandaloneSpirv-None-08720"}
	case grammar.StorageClassRayPayloadKHR:
		return storageInfo{internal, tracers, "VUID-StandaloneSpirv-RayPayloadKHR-04698"}
	case grammar.StorageClassIncomingRayPayloadKHR:
		return storageInfo{internal, hitGroup | survey.Miss, "VUID-StandaloneSpirv-IncomingRayPayloadKHR-04699"}
	case grammar.StorageClassHitAttributeKHR:
		return storageInfo{internal, hitGroup | survey.Intersection, "VUID-StandaloneSpirv-HitAttributeKHR-04701"}
	case grammar.StorageClassCallableDataKHR:
		return storageInfo{internal, tracers | survey.Callable, "VUID-StandaloneSpirv-CallableDataKHR-04704"}
	case grammar.StorageClassIncomingCallableDataKHR:
		return storageInfo{internal, survey.Callable, "VUID-StandaloneSpirv-IncomingCallableDataKHR-04705"}
	case grammar.StorageClassShaderRecordBufferKHR:
		return storageInfo{readOnly | longVectors, survey.RayTracing, "VUID-StandaloneSpirv-ShaderRecordBufferKHR-07119"}
	case grammar.StorageClassHitObjectAttributeNV, grammar.StorageClassHitObjectAttributeEXT:
		return storageInfo{flags: internal | neverInitialized, stages: tracers}
	case grammar.StorageClassTaskPayloadWorkgroupEXT:
		return storageInfo{flags: internal | neverInitialized, stages: survey.TaskEXT | survey.MeshEXT}
	}
	return storageInfo{flags: notInVulkan}
}

func storageIs(storage grammar.StorageClass, flag storageFlags) bool {
	return storageOf(storage).flags&flag != 0
}

func checkPointerType(c *check.Context, inst spirv.Inst) {
	if !c.IsVulkan() {
		return
	}
	switch t := c.Type(inst.Result()); {
	case storageIs(t.Storage, notInVulkan):
		c.Errorf(inst, diag.StorageClassUse, "Vulkan has no %v storage class", t.Storage).Cite("VUID-StandaloneSpirv-None-04643")
	case inst.Op == grammar.OpTypeUntypedPointerKHR && !storageIs(t.Storage, untypedInVulkan):
		c.Errorf(inst, diag.StorageClassUse, "an untyped pointer cannot point into %v storage, which has no explicit layout", t.Storage).
			Cite("VUID-StandaloneSpirv-OpTypeUntypedPointerKHR-11417")

	}
}

// checkStorageStages reports each global variable that is used by a stage without its storage class.
func checkStorageStages(c *check.Context) {
	if !c.Has(grammar.CapabilityShader) {
		return
	}
	globals := survey.StaticUses(c).Globals
	for i := range globals {
		variable := c.Inst(globals[i].Index)
		storage := c.ResultType(variable).Storage
		info := storageOf(storage)
		if info.stages == 0 || info.flags&stagesInVulkan != 0 && !c.IsVulkan() {
			continue
		}
		if at, model, ok := globals[i].UseIn(^info.stages.Models()); ok && !builtin.Covers(c, survey.VariableOf(c, variable)) {
			c.Errorf(c.Inst(at), diag.StorageClassStage, "%v is in %v storage, which the %v stage does not have", variable.Result(), storage, model).
				Note("it is for %v", info.stages).Cite(survey.VUID(c, info.vuid))
		}
	}
}

// checkTileQuery reports a query of an image of SPV_QCOM_tile_shading, whose size is not the application's to know.
func checkTileQuery(c *check.Context, inst spirv.Inst) {
	if load := c.Def(inst.ID(0)); load.Op == grammar.OpLoad && c.TypeOf(load.ID(0)).Storage == grammar.StorageClassTileAttachmentQCOM {
		c.Errorf(inst, diag.StorageClassUse, "an image in TileAttachmentQCOM storage cannot be queried").Cite(survey.VUID(c, "VUID-StandaloneSpirv-TileAttachmentQCOM-10697"))
	}
}
