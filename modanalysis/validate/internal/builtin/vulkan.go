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
	// Whether an arrayed one has the right type depends on the stage that uses it.
	if !s.arrayed && !s.shape.matches(b.Context, b.t) {
		b.reportType(s.shape).Cite(survey.BuiltInVUID(b.which, s.vuids.shape))
	}
	if member == facts.Whole && s.checkStorage(b.Context, def, storageOf(b.Context, def)) {
		s.checkUses(b.Context, def, b.t, s.arrayedIn())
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
	if !facts.IsVariable(def.Op) || b.ResultType(def).Storage != grammar.StorageClassUniformConstant {
		b.Errorf(b.at, diag.BuiltInStorage, "the built-in %v must be a variable in UniformConstant storage", b.which).Cite(vuid)
	}
}

// storageOf returns the storage class of a variable. A constant counts as an input.
func storageOf(c *check.Context, def spirv.Inst) grammar.StorageClass {
	if !facts.IsVariable(def.Op) {
		return grammar.StorageClassInput
	}
	return survey.VariableOf(c, def).Storage
}

// checkBlocks checks the storage class of each pointer to a struct of built-ins, and the uses of each variable that holds one.
func checkBlocks(c *check.Context) {
	for inst := range c.Range(0, c.FirstFunction()) {
		holder := survey.Variable{Inst: inst}
		switch t := c.Type(inst.Result()); {
		case t.Op == grammar.OpTypePointer:
			holder.Storage, holder.Data = t.Storage, c.Elem(t)
		case facts.IsVariable(inst.Op):
			holder = survey.VariableOf(c, inst)
		default:
			continue
		}
		for which, member := range survey.BuiltInsOf(c, holder) {
			s := specOf(which)
			if s == nil || member == facts.Whole || inst.Op != grammar.OpVariable && !s.checkStorage(c, inst, holder.Storage) {
				continue
			}
			s.checkUses(c, inst, c.Type(spirv.ID(c.Members(survey.Core(c, holder.Data))[member])), 0)
		}
	}
}

// stagesWith returns the stages that have the built-in in a storage class, and the rule that the others break.
func (s *spec) stagesWith(storage grammar.StorageClass) (survey.Stages, uint16) {
	switch storage {
	case grammar.StorageClassInput:
		return s.in, s.vuids.notInput
	case grammar.StorageClassOutput:
		return s.out, s.vuids.notOutput
	}
	return 0, 0
}

func (s *spec) checkStorage(c *check.Context, at spirv.Inst, storage grammar.StorageClass) bool {
	if stages, _ := s.stagesWith(storage); stages != 0 {
		return true
	}
	want := "Input or Output"
	if s.out == 0 {
		want = "Input"
	} else if s.in == 0 {
		want = "Output"
	}
	c.Errorf(at, diag.BuiltInStorage, "the built-in %v must be in %s storage, and it is in %v", s.which, want, storage).
		Cite(survey.BuiltInVUID(s.which, s.vuids.storage))
	return false
}

// checkUses checks the stages that use the global that holds a built-in.
// t is the built-in's type, which may be an array of its shape in the arrayed stages.
func (s *spec) checkUses(c *check.Context, def spirv.Inst, t *facts.Type, arrayed survey.Stages) {
	storage := storageOf(c, def)
	stages, vuid := s.stagesWith(storage)
	if stages == 0 || !survey.IsUsed(c, def.Index) {
		return
	}
	g := survey.StaticUses(c).Of(def.Index)
	if at, model, ok := g.UseIn(^(s.in | s.out).Models()); ok {
		c.Errorf(c.Inst(at), diag.BuiltInStage, "the %v stage does not have the built-in %v", model, s.which).
			Note("it is for %v", s.in|s.out).Cite(survey.BuiltInVUID(s.which, s.vuids.stage))
		return
	}
	if at, model, ok := g.UseIn(^stages.Models()); ok {
		c.Errorf(c.Inst(at), diag.BuiltInStorage, "in the %v stage the built-in %v cannot be in %v storage", model, s.which, storage).
			Cite(survey.BuiltInVUID(s.which, vuid))
		return
	}
	if !s.arrayed || s.shape.matches(c, t) {
		return
	}
	if !s.matchesArrayed(c, t) {
		arrayed = 0
	}
	if _, model, ok := g.UseIn(^arrayed.Models()); ok {
		c.Errorf(def, diag.BuiltInType, "in the %v stage the built-in %v must be %v, and it is %v", model, s.which, s.shape, t).
			Cite(survey.BuiltInVUID(s.which, s.vuids.shape))
	}
}
