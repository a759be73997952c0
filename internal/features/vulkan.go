package features

import (
	"fmt"

	"github.com/spvreq/spvreq/extensions/target"
	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/internal/facts"
	"github.com/spvreq/spvreq/spirv"
)

// These follow the run-time rules of the Vulkan specification's SPIR-V appendix.

const (
	vulkan10, vulkan11, vulkan12 = "VK_VERSION_1_0", "VK_VERSION_1_1", "VK_VERSION_1_2"
	vulkan13, vulkan14           = "VK_VERSION_1_3", "VK_VERSION_1_4"
)

func (s *Survey) vulkanInstruction(inst spirv.Inst) {
	f := s.module
	switch inst.Op {
	case grammar.OpReadClockKHR:
		if scope, ok := f.Uint(inst.ID(0)); ok {
			name := grammar.Scope(scope).String()
			s.require("the "+name+" clock", member("shader"+name+"Clock", "VK_KHR_shader_clock"))
		}
	case grammar.OpExtInstWithForwardRefsKHR:
		s.require(inst.Op.String(), member("shaderRelaxedExtendedInstruction", "VK_KHR_shader_relaxed_extended_instruction"))
	case grammar.OpFmaKHR:
		width := f.ResultType(inst).Width
		s.require(fmt.Sprintf("a %d-bit OpFmaKHR", width), member(fmt.Sprint("shaderFmaFloat", width), "VK_KHR_shader_fma"))
	case grammar.OpVariable:
		if inst.NumOperands() > 1 && f.ResultType(inst).Storage == grammar.StorageClassWorkgroup {
			s.require("an initialized Workgroup variable",
				member("shaderZeroInitializeWorkgroupMemory", vulkan13, "VK_KHR_zero_initialize_workgroup_memory"))
		}
	}
	switch {
	case isAtomic(inst.Op):
		s.vulkanAtomic(inst)
	case inst.Op.Info().Class == grammar.ClassNonUniform || inst.Op == grammar.OpGroupNonUniformRotateKHR:
		s.subgroupOperation(inst)
	}
	if f.Models(s.function)&(fragmentModel|vertexModels) != 0 {
		s.writableResources(inst)
	}
}

func isAtomic(op grammar.Op) bool { return op.Info().Class == grammar.ClassAtomic }

// atomicValue returns the type that an atomic instruction works on.
func (s *Survey) atomicValue(inst spirv.Inst) *facts.Type {
	if inst.Op == grammar.OpAtomicStore {
		return s.module.TypeOf(inst.ID(3))
	}
	return s.module.ResultType(inst)
}

func (s *Survey) vulkanAtomic(inst spirv.Inst) {
	place, where := "Buffer", "a buffer"
	switch s.module.TypeOf(inst.ID(0)).Storage {
	case grammar.StorageClassWorkgroup, grammar.StorageClassTaskPayloadWorkgroupEXT:
		place, where = "Shared", "shared memory"
	case grammar.StorageClassImage:
		place, where = "Image", "an image"
	}
	switch t := s.atomicValue(inst); {
	case t.IsInt(64) && place == "Image":
		s.require("a 64-bit atomic in an image", member("shaderImageInt64Atomics", "VK_EXT_shader_image_atomic_int64"))
	case t.IsInt(64):
		s.require("a 64-bit atomic in "+where, member("shader"+place+"Int64Atomics", vulkan12, "VK_KHR_shader_atomic_int64"))
	case t.IsScalar(facts.Float):
		operation, extension := "Atomics", "VK_EXT_shader_atomic_float"
		switch inst.Op {
		case grammar.OpAtomicFAddEXT:
			operation = "AtomicAdd"
		case grammar.OpAtomicFMinEXT, grammar.OpAtomicFMaxEXT:
			operation = "AtomicMinMax"
		}
		if t.Width == 16 || operation == "AtomicMinMax" {
			extension += "2"
		}
		s.require(fmt.Sprintf("%v on a %d-bit float in %s", inst.Op, t.Width, where),
			member(fmt.Sprintf("shader%sFloat%d%s", place, t.Width, operation), extension))
	}
}

var stageNames = [...]struct {
	model grammar.ExecutionModel
	name  string
}{
	{grammar.ExecutionModelVertex, "VERTEX"}, {grammar.ExecutionModelTessellationControl, "TESSELLATION_CONTROL"},
	{grammar.ExecutionModelTessellationEvaluation, "TESSELLATION_EVALUATION"}, {grammar.ExecutionModelGeometry, "GEOMETRY"},
	{grammar.ExecutionModelFragment, "FRAGMENT"}, {grammar.ExecutionModelGLCompute, "COMPUTE"},
	{grammar.ExecutionModelTaskEXT, "TASK"}, {grammar.ExecutionModelTaskNV, "TASK"},
	{grammar.ExecutionModelMeshEXT, "MESH"}, {grammar.ExecutionModelMeshNV, "MESH"},
	{grammar.ExecutionModelRayGenerationKHR, "RAYGEN"}, {grammar.ExecutionModelAnyHitKHR, "ANY_HIT"},
	{grammar.ExecutionModelClosestHitKHR, "CLOSEST_HIT"}, {grammar.ExecutionModelMissKHR, "MISS"},
	{grammar.ExecutionModelIntersectionKHR, "INTERSECTION"}, {grammar.ExecutionModelCallableKHR, "CALLABLE"},
}

var (
	fragmentModel = facts.ModelsOf(grammar.ExecutionModelFragment)
	vertexModels  = facts.ModelsOf(grammar.ExecutionModelVertex, grammar.ExecutionModelTessellationControl,
		grammar.ExecutionModelTessellationEvaluation, grammar.ExecutionModelGeometry)
)

func (s *Survey) subgroupOperation(inst spirv.Inst) {
	f, models := s.module, s.module.Models(s.function)
	for _, stage := range stageNames {
		// Every device has subgroup operations in compute shaders.
		if models.Has(stage.model) && stage.model != grammar.ExecutionModelGLCompute {
			s.require(fmt.Sprintf("a subgroup operation in the %v stage", stage.model),
				member("subgroupSupportedStages:VK_SHADER_STAGE_"+stage.name+"_BIT", vulkan11))
		}
	}
	isQuad := inst.Op == grammar.OpGroupNonUniformQuadBroadcast || inst.Op == grammar.OpGroupNonUniformQuadSwap
	if isQuad && models&^(fragmentModel|facts.ModelsOf(grammar.ExecutionModelGLCompute)) != 0 {
		s.require("a quad operation outside fragment and compute shaders", member("subgroupQuadOperationsInAllStages", vulkan11))
	}
	if inst.Op == grammar.OpGroupNonUniformRotateKHR && inst.NumOperands() > 3 {
		s.require("a clustered rotation", member("shaderSubgroupRotateClustered", vulkan14, "VK_KHR_shader_subgroup_rotate"))
	}
	value := f.ResultType(inst)
	if inst.Op == grammar.OpGroupNonUniformAllEqual {
		value = f.TypeOf(inst.ID(1))
	}
	if value.Holds(facts.HasInt8 | facts.HasInt16 | facts.HasInt64 | facts.HasFloat16) {
		s.require("a subgroup operation on an 8-, 16- or 64-bit integer or a half",
			member("shaderSubgroupExtendedTypes", vulkan12, "VK_KHR_shader_subgroup_extended_types"))
	}
}

// writableResources finds the storage buffers and images that a graphics stage uses without NonWritable.
func (s *Survey) writableResources(inst spirv.Inst) {
	if set, _ := s.module.Extended(inst); set.NonSemantic() || set.IsDebugInfo() {
		return
	}
	for i, kind := range s.module.OperandKinds(inst) {
		if kind != grammar.KindIdRef || s.module.DefOp(inst.ID(i)) != grammar.OpVariable || !s.isWritable(inst.ID(i)) {
			continue
		}
		if s.module.Models(s.function)&fragmentModel != 0 {
			s.require("a writable buffer or image in the fragment stage", member("fragmentStoresAndAtomics", vulkan10))
		}
		if s.module.Models(s.function)&vertexModels != 0 {
			s.require("a writable buffer or image before the fragment stage", member("vertexPipelineStoresAndAtomics", vulkan10))
		}
	}
}

func (s *Survey) isWritable(variable spirv.ID) bool {
	if writable, known := s.writable[variable]; known {
		return writable
	}
	f := s.module
	pointer := f.TypeOf(variable)
	resource := f.WithoutArrays(f.Elem(pointer))
	image, isImage := f.Image(resource)
	writable := isImage && image.Sampled == facts.SampledStorage && image.Dim != grammar.DimSubpassData
	if pointer.Storage == grammar.StorageClassStorageBuffer || f.Decorated(resource.ID, grammar.DecorationBufferBlock) {
		for i := range f.Members(resource) {
			writable = writable || f.Decoration(resource.ID, i, grammar.DecorationNonWritable) == nil
		}
	}
	s.writable[variable] = writable && !f.Decorated(variable, grammar.DecorationNonWritable)
	return s.writable[variable]
}

func (s *Survey) vulkanEntryPoint(e *facts.EntryPoint) {
	switch e.Model {
	case grammar.ExecutionModelMeshEXT:
		s.requireOf(e, e.Index, "a mesh shader", member("meshShader", "VK_EXT_mesh_shader"))
	case grammar.ExecutionModelTaskEXT:
		s.requireOf(e, e.Index, "a task shader", member("taskShader", "VK_EXT_mesh_shader"))
	}
	for _, at := range s.module.Modes(e) {
		inst := s.module.Inst(at)
		switch mode := grammar.ExecutionMode(inst.Operand(1)); mode {
		case grammar.ExecutionModeDenormPreserve, grammar.ExecutionModeDenormFlushToZero, grammar.ExecutionModeSignedZeroInfNanPreserve,
			grammar.ExecutionModeRoundingModeRTE, grammar.ExecutionModeRoundingModeRTZ:
			s.requireOf(e, at, fmt.Sprintf("%v for %d-bit floats", mode, inst.Operand(2)),
				member(fmt.Sprintf("shader%vFloat%d", mode, inst.Operand(2)), vulkan12, "VK_KHR_shader_float_controls"))
		case grammar.ExecutionModeLocalSizeId:
			s.requireOf(e, at, mode.String(), maintenance4)
		case grammar.ExecutionModeEarlyAndLateFragmentTestsAMD:
			s.requireOf(e, at, mode.String(), member("shaderEarlyAndLateFragmentTests", "VK_AMD_shader_early_and_late_fragment_tests"))
		case grammar.ExecutionModeDerivativeGroupLinearKHR, grammar.ExecutionModeDerivativeGroupQuadsKHR:
			if e.Model != grammar.ExecutionModelGLCompute {
				s.requireOf(e, at, "derivatives in a mesh or task shader", member("meshAndTaskShaderDerivatives", "VK_KHR_compute_shader_derivatives"))
			}
		}
	}
}

var maintenance4 = target.Need{{Name: "maintenance4", From: []string{vulkan13, "VK_KHR_maintenance4"}}}
