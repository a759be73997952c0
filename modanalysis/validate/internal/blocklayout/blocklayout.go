// Package blocklayout checks Vulkan's rules for the offsets and strides of
// types in memory. Each type is measured once for each set of rules, so the
// work is linear however often one struct appears inside another.
package blocklayout

import (
	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/internal/check"
	"github.com/spvreq/spvreq/internal/facts"
	"github.com/spvreq/spvreq/modanalysis/validate/internal/survey"
	"github.com/spvreq/spvreq/spirv"
	"github.com/spvreq/spvreq/spirv/diag"
)

// AddRules adds the package's rules.
func AddRules(t *check.Table) {
	t.On(checkNoLayout, grammar.OpVariable, grammar.OpUntypedVariableKHR)
	t.OnModule(checkLayouts)
}

// rules says how members are aligned.
type rules struct {
	// scalar aligns everything as its scalars. extended rounds arrays, structs and matrices up to 16 bytes.
	// relaxed aligns a vector as its scalars, provided that it does not straddle.
	scalar, extended, relaxed bool
}

func (r rules) String() string {
	name := "standard storage buffer"
	if r.extended {
		name = "standard uniform buffer"
	}
	switch {
	case r.scalar:
		return "scalar"
	case r.relaxed:
		return "relaxed " + name[len("standard "):]
	}
	return name
}

func rulesFor(c *check.Context, storage grammar.StorageClass, t *facts.Type) rules {
	o := c.Options
	if storage == grammar.StorageClassWorkgroup && o.WorkgroupScalarBlockLayout || storage != grammar.StorageClassWorkgroup && o.ScalarBlockLayout {
		return rules{scalar: true}
	}
	return rules{
		extended: storage == grammar.StorageClassUniform && !o.UniformBufferStandardLayout && !c.Decorated(survey.Core(c, t).ID, grammar.DecorationBufferBlock),
		relaxed:  o.RelaxBlockLayout || c.Env.Release > 10,
	}
}

func checkLayouts(c *check.Context) {
	if !c.IsVulkan() || c.Options.SkipBlockLayout {
		return
	}
	m := measurer{Context: c}
	// Without these, memory gets its types from variables alone.
	reinterprets := c.Capabilities.HasAny(grammar.CapabilityPhysicalStorageBufferAddresses, grammar.CapabilityUntypedPointersKHR)
	for i := range c.Len() {
		if !reinterprets && c.Op(i) != grammar.OpVariable {
			continue
		}
		if storage, t := viewOf(c, c.Inst(i)); t.Depth > 0 {
			m.checkRoot(storage, t)
		}
	}
}

// viewOf returns the type that an instruction gives to explicitly laid out memory. It is empty if there is none.
func viewOf(c *check.Context, inst spirv.Inst) (grammar.StorageClass, *facts.Type) {
	if facts.IsVariable(inst.Op) {
		if v := survey.VariableOf(c, inst); isLaidOut(c, v) {
			return v.Storage, v.Data
		}
		return 0, c.Type(0)
	}
	result := c.ResultType(inst)
	if result.Op == grammar.OpTypePointer && (result.Storage == grammar.StorageClassPhysicalStorageBuffer || inst.Op == grammar.OpBufferPointerEXT) {
		return result.Storage, c.Elem(result)
	}
	pointer, t := untypedView(c, inst)
	if pointer.Op == grammar.OpTypeUntypedPointerKHR && (survey.IsBuffer(pointer.Storage) || pointer.Storage == grammar.StorageClassWorkgroup || pointer.Storage == grammar.StorageClassUniformConstant) {
		return pointer.Storage, t
	}
	return 0, c.Type(0)
}

// untypedView returns the type of the pointer that an instruction goes through, and the type that it finds there.
func untypedView(c *check.Context, inst spirv.Inst) (pointer, view *facts.Type) {
	switch inst.Op {
	case grammar.OpLoad:
		return c.TypeOf(inst.ID(0)), c.ResultType(inst)
	case grammar.OpStore:
		return c.TypeOf(inst.ID(0)), c.TypeOf(inst.ID(1))
	case grammar.OpUntypedArrayLengthKHR:
		return c.TypeOf(inst.ID(1)), c.Type(inst.ID(0))

	}
	if chain, ok := survey.ChainOf(c, inst); ok {
		if root := survey.Root(c, chain.Base); c.ResultType(inst).Storage != grammar.StorageClassUniformConstant || !facts.IsVariable(root.Op) || survey.IsHeap(c, root.Result()) {
			return c.ResultType(inst), chain.BaseType
		}
	}
	return c.Type(0), c.Type(0)
}

func isLaidOut(c *check.Context, v survey.Variable) bool {
	switch v.Storage {
	case grammar.StorageClassWorkgroup:
		return c.Decorated(v.Data.ID, grammar.DecorationBlock)
	case grammar.StorageClassUniformConstant:
		return survey.IsHeap(c, v.Result())
	}
	return survey.IsBuffer(v.Storage) && survey.IsBlock(c, survey.Core(c, v.Data))
}

// checkNoLayout reports a variable whose type is laid out in a storage class that the implementation lays out.
func checkNoLayout(c *check.Context, inst spirv.Inst) {
	v := survey.VariableOf(c, inst)
	if !c.IsVulkan() || v.Data.Depth == 0 || !survey.Holds(c, v.Data, survey.LaidOut) {
		return
	}
	switch v.Storage {
	case grammar.StorageClassFunction, grammar.StorageClassPrivate:
		if !c.AtLeast(grammar.Version1_5) {
			return
		}
	case grammar.StorageClassWorkgroup, grammar.StorageClassUniformConstant:
		if isLaidOut(c, v) {
			return
		}
	default:
		return
	}
	c.Errorf(inst, diag.ExplicitLayout, "%v storage has no explicit layout, and %v has layout decorations", v.Storage, v.Data).
		Suggest("declare a copy of the type without Block, Offset or strides").Cite("VUID-StandaloneSpirv-None-10684")
}
