package builtin

import (
	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/internal/check"
	"github.com/spvreq/spvreq/internal/facts"
	"github.com/spvreq/spvreq/modanalysis/validate/internal/survey"
	"github.com/spvreq/spvreq/spirv"
	"github.com/spvreq/spvreq/spirv/diag"
)

func (s *spec) matchesArrayed(c *check.Context, t *facts.Type) bool {
	return s.arrayed && t.Op == grammar.OpTypeArray && s.shape.matches(c, c.Elem(t))
}

func (b *declared) checkVulkan(def spirv.Inst, member int) {
	s := specOf(b.which)
	if !b.checkDeclaration(def, member) || s == nil {
		return
	}
	if !s.shape.matches(b.Context, b.t) && !s.matchesArrayed(b.Context, b.t) {
		b.reportType(s.shape).Cite(survey.BuiltInVUID(b.which, s.vuids.shape))
	}
	if member == facts.Whole {
		s.checkPlace(b.Context, def, b.t, s.arrayedIn())
	}
}

// arrayedIn returns the stages in which a variable wraps the built-in in an array of vertices or primitives.
func (s *spec) arrayedIn() survey.Stages {
	if s.shape.scalar == facts.Float {
		return middle | survey.Mesh
	}
	return survey.Mesh
}

// checkDeclaration applies the rules that single built-ins have.
func (b *declared) checkDeclaration(def spirv.Inst, member int) bool {
	switch b.which {
	case grammar.BuiltInVertexId:
		b.Errorf(b.at, diag.BuiltInDeclaration, "Vulkan does not have the built-in VertexId").Suggest("use VertexIndex").Cite("VUID-StandaloneSpirv-BuiltIn-04668")
		return false
	case grammar.BuiltInTessLevelInner, grammar.BuiltInTessLevelOuter:
		if b.Decoration(def.Result(), member, grammar.DecorationPatch) == nil {
			b.Errorf(b.at, diag.BuiltInDeclaration, "the built-in %v must also be decorated Patch", b.which).Cite("VUID-StandaloneSpirv-TessLevelInner-10880")
		}
	case grammar.BuiltInSamplerHeapEXT:
		b.checkHeap(def, "VUID-SamplerHeapEXT-SamplerHeapEXT-11239")
	case grammar.BuiltInResourceHeapEXT:
		b.checkHeap(def, "VUID-ResourceHeapEXT-ResourceHeapEXT-11241")
	case grammar.BuiltInSubgroupId, grammar.BuiltInNumSubgroups, grammar.BuiltInSubgroupSize, grammar.BuiltInSubgroupLocalInvocationId, grammar.BuiltInSubgroupEqMask,
		grammar.BuiltInSubgroupGeMask, grammar.BuiltInSubgroupGtMask, grammar.BuiltInSubgroupLeMask, grammar.BuiltInSubgroupLtMask, grammar.BuiltInWorkgroupSize:
		if member != facts.Whole {
			b.Errorf(b.at, diag.BuiltInDeclaration, "the built-in %v cannot be a member of a struct", b.which)
			return false
		}
	}
	return true
}

func (b *declared) checkHeap(def spirv.Inst, vuid string) {
	if !survey.IsVariable(def.Op) || b.ResultType(def).Storage != grammar.StorageClassUniformConstant {
		b.Errorf(b.at, diag.BuiltInStorage, "the built-in %v must be a variable in UniformConstant storage", b.which).Cite(vuid)
	}
}

// checkBlocks checks each variable that holds a struct of built-ins.
func checkBlocks(c *check.Context) {
	for inst := range c.All() {
		if !survey.IsVariable(inst.Op) {
			continue
		}
		v := survey.VariableOf(c, inst)
		for which, member := range survey.BuiltInsOf(c, v) {
			if s := specOf(which); s != nil && member != facts.Whole {
				s.checkPlace(c, inst, c.Type(spirv.ID(c.Members(survey.Core(c, v.Data))[member])), 0)
			}
		}
	}
}

// checkPlace checks the storage class of the variable or constant that holds a built-in, and the stages
// that use it. t is the built-in's type, which may be an array of its shape in the arrayed stages.
func (s *spec) checkPlace(c *check.Context, def spirv.Inst, t *facts.Type, arrayed survey.Stages) {
	storage, stages, vuid := grammar.StorageClassInput, s.in, s.vuids.notInput
	if survey.IsVariable(def.Op) {
		storage = grammar.StorageClass(def.Operand(0))
	}
	if storage == grammar.StorageClassOutput {
		stages, vuid = s.out, s.vuids.notOutput
	}
	if stages == 0 || !survey.IsInputOrOutput(storage) {
		c.Errorf(def, diag.BuiltInStorage, "the built-in %v must be in %s storage, and it is in %v", s.which, s.storageNames(), storage).
			Cite(survey.BuiltInVUID(s.which, s.vuids.storage))
		return
	}
	g := survey.StaticUses(c).Of(def.Index)
	if g == nil || g.Models == 0 {
		return
	}
	if at, model, ok := g.UseIn(^(s.in | s.out).Models()); ok {
		c.Errorf(c.Inst(at), diag.BuiltInStage, "the %v stage does not have the built-in %v", model, s.which).
			Note("it is for %v", s.in|s.out).Cite(survey.BuiltInVUID(s.which, s.vuids.stage))
	} else if at, model, ok := g.UseIn(^stages.Models()); ok {
		c.Errorf(c.Inst(at), diag.BuiltInStorage, "in the %v stage the built-in %v cannot be in %v storage", model, s.which, storage).
			Cite(survey.BuiltInVUID(s.which, vuid))
	} else if at, model, ok := g.UseIn(^arrayed.Models()); ok && s.matchesArrayed(c, t) {
		c.Errorf(c.Inst(at), diag.BuiltInType, "in the %v stage the built-in %v must be %v, and not an array of them", model, s.which, s.shape).
			Cite(survey.BuiltInVUID(s.which, s.vuids.shape))
	}
}

func (s *spec) storageNames() string {
	switch {
	case s.out == 0:
		return "Input"
	case s.in == 0:
		return "Output"
	}
	return "Input or Output"
}
