package memory

import (
	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/internal/check"
	"github.com/spvreq/spvreq/internal/facts"
	"github.com/spvreq/spvreq/modanalysis/validate/internal/survey"
	"github.com/spvreq/spvreq/spirv"
	"github.com/spvreq/spvreq/spirv/diag"
)

func checkLoad(c *check.Context, inst spirv.Inst) {
	pointer, loaded := accessedPointer(c, inst, inst.ID(0)), c.ResultType(inst)
	switch {
	case pointer == nil:
	case pointer.Op == grammar.OpTypePointer && pointer.Elem != loaded.ID:
		c.Errorf(inst, diag.MemoryType, "the result is %v, and %v points to %v", loaded, inst.ID(0), c.Elem(pointer))
	case loaded.Holds(facts.HasRuntimeArray) && !c.Options.BeforeHLSLLegalization:
		c.Errorf(inst, diag.MemoryType, "%v cannot be loaded, because a runtime array has no fixed size", loaded)
	case loaded.Holds(facts.HasOpaque) && c.IsVulkan() && c.Has(grammar.CapabilityDescriptorHeapEXT):
		checkHeapLoad(c, inst, loaded)
	}
}

func checkStore(c *check.Context, inst spirv.Inst) {
	pointer, stored := accessedPointer(c, inst, inst.ID(0)), c.TypeOf(inst.ID(1))
	switch {
	case pointer == nil || !checkWritable(c, inst, inst.ID(0), pointer):
	case stored.Op == grammar.OpNop || stored.Op == grammar.OpTypeVoid:
		c.Errorf(inst, diag.MemoryType, "%v cannot be stored, because it is %v", inst.ID(1), stored)
	case pointer.Op == grammar.OpTypePointer && pointer.Elem != stored.ID &&
		(!c.Options.RelaxStructStore || !check.Scratch[structPairs](c).alike(c, c.Elem(pointer), stored)):
		c.Errorf(inst, diag.MemoryType, "the object is %v, and %v points to %v", stored, inst.ID(0), c.Elem(pointer))
	case stored.Holds(facts.HasOpaque) && c.IsVulkan() && !c.Options.BeforeHLSLLegalization && survey.Holds(c, stored, survey.Handle) &&
		survey.Core(c, stored).Op != grammar.OpTypeTensorARM:
		c.Errorf(inst, diag.ReadOnlyMemory, "an image, sampler or acceleration structure cannot be stored").Cite("VUID-StandaloneSpirv-OpTypeImage-06924")
	}
}

// accessedPointer returns the type of the pointer that an instruction goes through, or reports it and returns nil.
func accessedPointer(c *check.Context, inst spirv.Inst, id spirv.ID) *facts.Type {
	pointer := pointerOperand(c, inst, diag.MemoryType, "address", id)
	// Elsewhere a pointer's origin is checked where it is made.
	if pointer == nil || c.Addressing != grammar.AddressingModelLogical || isLogical(pointer) && pointersAreLogical(c) && c.DefOp(id) != grammar.OpUndef {
		return pointer
	}
	use := pointerUseOf(c.DefOp(id))
	if use.result == never || c.DefOp(id) == grammar.OpUndef || use.result == ifVariable && !c.Has(grammar.CapabilityVariablePointersStorageBuffer) {
		c.Errorf(inst, diag.LogicalPointer, "under logical addressing, memory cannot be accessed through the result of %v", c.DefOp(id))
		return nil
	}
	return pointer
}

func checkWritable(c *check.Context, inst spirv.Inst, id spirv.ID, pointer *facts.Type) bool {
	const readers = survey.AnyHit | survey.ClosestHit
	switch {
	case storageIs(pointer.Storage, readOnly):
		c.Errorf(inst, diag.ReadOnlyMemory, "%v points into %v storage, which is read-only", id, pointer.Storage)
	case pointer.Storage == grammar.StorageClassHitAttributeKHR && c.CurrentModels()&readers.Models() != 0:
		c.Errorf(inst, diag.ReadOnlyMemory, "HitAttributeKHR storage is read-only in the %v stage", readers).
			Cite(survey.VUID(c, "VUID-StandaloneSpirv-HitAttributeKHR-04703"))
	case pointer.Storage == grammar.StorageClassUniform && c.IsVulkan() && isInUniformBlock(c, id):
		c.Errorf(inst, diag.ReadOnlyMemory, "%v points into a uniform block, which is read-only", id).Cite("VUID-StandaloneSpirv-Uniform-06925")
	default:
		return true
	}
	return false
}

func isInUniformBlock(c *check.Context, pointer spirv.ID) bool {
	root := survey.Root(c, pointer)
	return facts.IsVariable(root.Op) && c.Decorated(survey.Element(c, survey.VariableOf(c, root).Data).ID, grammar.DecorationBlock)
}

// structPairs remembers which struct types have the same layout, for Options.RelaxStructStore.
type structPairs struct{ known map[[2]spirv.ID]bool }

func (p *structPairs) alike(c *check.Context, a, b *facts.Type) bool {
	if a == b || a.Op != grammar.OpTypeStruct || b.Op != grammar.OpTypeStruct {
		return a == b
	}
	key := [2]spirv.ID{a.ID, b.ID}
	same, ok := p.known[key]
	if ok {
		return same
	}
	these, those := c.Members(a), c.Members(b)
	same = len(these) == len(those)
	for i := 0; same && i < len(these); i++ {
		here, hasHere := c.DecorationValue(a.ID, i, grammar.DecorationOffset)
		there, hasThere := c.DecorationValue(b.ID, i, grammar.DecorationOffset)
		same = (here == there || !hasHere || !hasThere) && p.alike(c, c.Type(spirv.ID(these[i])), c.Type(spirv.ID(those[i])))
	}
	if p.known == nil {
		p.known = map[[2]spirv.ID]bool{}
	}
	p.known[key] = same
	return same
}
