package signature

import (
	"slices"

	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/internal/facts"
	"github.com/spvreq/spvreq/spirv"
	"github.com/spvreq/spvreq/spirv/diag"
)

// Execution models that rules name together.
var (
	// WorkgroupStages have workgroups, in Vulkan.
	WorkgroupStages = Stages{
		grammar.ExecutionModelGLCompute, grammar.ExecutionModelTessellationControl,
		grammar.ExecutionModelTaskEXT, grammar.ExecutionModelMeshEXT, grammar.ExecutionModelTaskNV, grammar.ExecutionModelMeshNV,
	}
	rayStages = Stages{
		grammar.ExecutionModelRayGenerationKHR, grammar.ExecutionModelIntersectionKHR, grammar.ExecutionModelAnyHitKHR,
		grammar.ExecutionModelClosestHitKHR, grammar.ExecutionModelMissKHR, grammar.ExecutionModelCallableKHR,
	}
)

// control reads a scope or memory semantics. Kernels may compute them at run time, and then they are not known.
func (s Site) control(id spirv.ID, rule *diag.Rule, what string) (value uint32, known, ok bool) {
	if t := s.C.TypeOf(id); !t.IsInt(32) {
		s.Fail(rule, "needs its %s to be a 32-bit integer, but %v is %v", what, id, t)
		return 0, false, false
	}
	bits, known := s.C.Uint(id)
	if known || !s.C.Has(grammar.CapabilityShader) {
		return uint32(bits), known, true
	}
	// The cooperative matrix extensions relax the rule to take in specialization constants.
	op := s.C.DefOp(id)
	if facts.IsConstant(op) && s.C.Capabilities.HasAny(grammar.CapabilityCooperativeMatrixNV, grammar.CapabilityCooperativeMatrixKHR) {
		return 0, false, true
	}
	s.Fail(rule, "needs its %s to be an OpConstant in a shader, but %v comes from %v", what, id, op)
	return 0, false, false
}

// Scope checks what holds for a scope whatever its use, and returns it if it is known.
func (s Site) Scope(id spirv.ID, rule *diag.Rule) (scope grammar.Scope, known, ok bool) {
	value, known, ok := s.control(id, rule, "scope")
	if known && grammar.KindScope.Enumerant(value) == nil {
		s.Fail(rule, "has the scope %d, which does not exist", value)
		return 0, false, false
	}
	return grammar.Scope(value), known, ok
}

// ExecutionScope checks a scope that says which invocations take part.
func (s Site) ExecutionScope(id spirv.ID) bool {
	scope, known, ok := s.Scope(id, diag.ExecutionScope)
	if !known {
		return ok
	}
	isGroup := scope == grammar.ScopeWorkgroup || scope == grammar.ScopeSubgroup
	isRotate := s.Op == grammar.OpGroupNonUniformRotateKHR
	switch {
	case scope != grammar.ScopeSubgroup && (s.Op.Info().Class == grammar.ClassNonUniform || isRotate && s.C.IsVulkan()):
		s.VulkanCite(s.Fail(diag.ExecutionScope, "must have the execution scope Subgroup, not %v", scope), "VUID-StandaloneSpirv-None-04642")
	case scope == grammar.ScopeDevice && s.Op == grammar.OpControlBarrier && s.C.Has(grammar.CapabilityDeviceBarrierINTEL):
		return true
	case !isGroup && (isRotate || s.C.IsVulkan() || s.C.IsOpenCL()):
		s.VulkanCite(s.Fail(diag.ExecutionScope, "must have the execution scope Workgroup or Subgroup, not %v", scope), "VUID-StandaloneSpirv-None-04636")
	case scope == grammar.ScopeWorkgroup && s.C.IsVulkan() && s.Op == grammar.OpControlBarrier:
		return s.scopeOnlyIn(diag.ExecutionScope, scope, WorkgroupStages, "VUID-StandaloneSpirv-OpControlBarrier-04682")
	case scope == grammar.ScopeWorkgroup && s.C.IsVulkan():
		return s.scopeOnlyIn(diag.ExecutionScope, scope, WorkgroupStages, "VUID-StandaloneSpirv-None-04637")
	default:
		return true
	}
	return false
}

// MemoryScope checks a scope that says how far an access is ordered or visible.
func (s Site) MemoryScope(id spirv.ID) bool {
	scope, known, ok := s.Scope(id, diag.MemoryScope)
	if !known || !s.C.IsVulkan() {
		return ok
	}
	switch {
	case scope == grammar.ScopeCrossDevice:
		s.Fail(diag.MemoryScope, "cannot have the memory scope CrossDevice in Vulkan").Cite("VUID-StandaloneSpirv-None-04638")
	case scope == grammar.ScopeSubgroup && s.C.Env.Release == 10 &&
		!s.C.Capabilities.HasAny(grammar.CapabilitySubgroupBallotKHR, grammar.CapabilitySubgroupVoteKHR, grammar.CapabilityGroupNonUniformPartitionedEXT):
		s.Fail(diag.MemoryScope, "can have the memory scope Subgroup in Vulkan 1.0 only with SubgroupBallotKHR or SubgroupVoteKHR").
			Cite("VUID-StandaloneSpirv-SubgroupVoteKHR-07951")
	case scope == grammar.ScopeShaderCallKHR:
		return s.scopeOnlyIn(diag.MemoryScope, scope, rayStages, "VUID-StandaloneSpirv-None-04640")
	case scope != grammar.ScopeWorkgroup:
		return true
	case s.C.MemoryModel == grammar.MemoryModelGLSL450 && s.C.CurrentModels().Has(grammar.ExecutionModelTessellationControl):
		s.Fail(diag.MemoryScope, "cannot have the memory scope Workgroup in a TessellationControl shader under the GLSL450 memory model").
			Cite("VUID-StandaloneSpirv-ExecutionModel-07320")
	default:
		return s.scopeOnlyIn(diag.MemoryScope, scope, WorkgroupStages, "VUID-StandaloneSpirv-None-07321")
	}
	return false
}

func (s Site) scopeOnlyIn(rule *diag.Rule, scope grammar.Scope, stages Stages, vuid string) bool {
	for model := range s.C.CurrentModels().All() {
		if !slices.Contains(stages, model) {
			s.Fail(rule, "has the scope %v, which %v entry points do not have", scope, model).Cite(vuid)
			return false
		}
	}
	return true
}
