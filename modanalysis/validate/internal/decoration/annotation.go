// Package decoration holds the rules of annotation instructions, of what each
// decoration may be applied to, and of linkage.
package decoration

import (
	"slices"

	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/internal/check"
	"github.com/spvreq/spvreq/modanalysis/validate/internal/survey"
	"github.com/spvreq/spvreq/spirv"
	"github.com/spvreq/spvreq/spirv/diag"
)

// AddRules adds the package's rules.
func AddRules(t *check.Table) {
	t.On(checkDecorate, grammar.OpDecorate, grammar.OpDecorateId)
	t.On(checkNotOnGroup, grammar.OpDecorateId, grammar.OpDecorateString)
	t.On(checkMemberDecorate, grammar.OpMemberDecorate, grammar.OpMemberDecorateString, grammar.OpMemberDecorateIdEXT)
	t.On(checkGroupDecorate, grammar.OpGroupDecorate, grammar.OpGroupMemberDecorate)
	t.On(checkStruct, grammar.OpTypeStruct)
	t.On(checkArray, grammar.OpTypeArray, grammar.OpTypeRuntimeArray)
	t.On(checkResource, grammar.OpVariable, grammar.OpUntypedVariableKHR)
	t.OnFunction(checkFunctionLinkage)
	t.OnModule(checkApplied, checkRoundingModes)
}

func checkDecorate(c *check.Context, inst spirv.Inst) {
	kind, target := grammar.Decoration(inst.Operand(1)), c.Def(inst.ID(0))
	if !checkForm(c, inst, kind, inst.Op == grammar.OpDecorateId) {
		return
	}
	switch {
	case target.Op == grammar.OpDecorationGroup:
	case usageOf(kind).members == onlyMembers:
		c.Errorf(inst, diag.DecorationTarget, "%v applies only to a member of a struct", kind)
	case inst.Op == grammar.OpDecorateId:
		checkIDParameters(c, inst, kind, 2)
	default:
		checkTarget(c, inst, kind, target)
	}
}

func checkNotOnGroup(c *check.Context, inst spirv.Inst) {
	if c.DefOp(inst.ID(0)) == grammar.OpDecorationGroup {
		c.Errorf(inst, diag.DecorationTarget, "%v cannot decorate the group %v", inst.Op, inst.ID(0))
	}
}

// checkForm checks that the instruction suits the decoration's parameters.
func checkForm(c *check.Context, inst spirv.Inst, kind grammar.Decoration, withIDs bool) bool {
	params := grammar.KindDecoration.Enumerant(uint32(kind)).Params
	switch takesIDs := len(params) > 0 && params[0].Kind.IsID(); {
	case takesIDs == withIDs:
		return true
	case kind == grammar.DecorationAliasScopeINTEL || kind == grammar.DecorationNoAliasINTEL || kind == grammar.DecorationConditionalINTEL:
		// Their extensions state them with OpDecorate.
		return true
	case takesIDs:
		c.Errorf(inst, diag.DecorationForm, "%v takes an id, so %v cannot state it", kind, inst.Op)
	default:
		c.Errorf(inst, diag.DecorationForm, "%v takes no id, so %v cannot state it", kind, inst.Op)
	}
	return false
}

// checkIDParameters checks the operands from first on.
func checkIDParameters(c *check.Context, inst spirv.Inst, kind grammar.Decoration, first int) {
	for _, id := range inst.From(first) {
		if c.DefIndex(spirv.ID(id)) >= c.DefIndex(inst.ID(0)) {
			c.Errorf(inst, diag.DecorationForm, "the parameter %v must be defined before the target %v", spirv.ID(id), inst.ID(0))
			return
		}
	}
	if kind == grammar.DecorationArrayStrideIdEXT || kind == grammar.DecorationOffsetIdEXT {
		checkDescriptorLayout(c, inst, kind, inst.ID(first))
	}
}

// checkDescriptorLayout checks the decorations of SPV_EXT_descriptor_heap.
func checkDescriptorLayout(c *check.Context, inst spirv.Inst, kind grammar.Decoration, amount spirv.ID) {
	target := c.Type(inst.ID(0))
	switch value, known := c.Uint(amount); {
	case kind == grammar.DecorationArrayStrideIdEXT && !target.IsArray():
		c.Errorf(inst, diag.DecorationTarget, "ArrayStrideIdEXT applies only to an array type")
	case !survey.Holds(c, target, survey.Handle|survey.BufferDescriptor):
		c.Errorf(inst, diag.DecorationTarget, "%v applies only to a type that holds descriptors, and %v holds none", kind, inst.ID(0))
	case !c.TypeOf(amount).IsInt(32):
		c.Errorf(inst, diag.DecorationForm, "the parameter of %v must be a 32-bit integer, and it is %v", kind, c.TypeOf(amount))
	case kind == grammar.DecorationArrayStrideIdEXT && known && value == 0:
		c.Errorf(inst, diag.DecorationForm, "the stride of an array cannot be 0")
	}
}

func checkMemberDecorate(c *check.Context, inst spirv.Inst) {
	kind, withIDs := grammar.Decoration(inst.Operand(2)), inst.Op == grammar.OpMemberDecorateIdEXT
	switch {
	case !checkMember(c, inst, inst.ID(0), inst.Operand(1)) || !checkForm(c, inst, kind, withIDs):
	case usageOf(kind).members == neverMembers || withIDs && kind != grammar.DecorationOffsetIdEXT:
		c.Errorf(inst, diag.DecorationTarget, "%v does not apply to a member of a struct", kind)
	case withIDs:
		checkIDParameters(c, inst, kind, 3)
	}
}

func checkMember(c *check.Context, inst spirv.Inst, id spirv.ID, member uint32) bool {
	switch t := c.Type(id); {
	case t.Op != grammar.OpTypeStruct:
		c.Errorf(inst, diag.DecorationTarget, "%v must be a struct type, and it comes from %v", id, c.DefOp(id))
	case uint64(member) >= uint64(len(c.Members(t))):
		c.Errorf(inst, diag.DecorationTarget, "the struct %v has no member %d: it has %d", id, member, len(c.Members(t)))
	default:
		return true
	}
	return false
}

func checkGroupDecorate(c *check.Context, inst spirv.Inst) {
	if op := c.DefOp(inst.ID(0)); op != grammar.OpDecorationGroup {
		c.Errorf(inst, diag.DecorationForm, "%v must be a decoration group, and it comes from %v", inst.ID(0), op)
		return
	}
	if inst.Op == grammar.OpGroupMemberDecorate {
		for i := 1; i < inst.NumOperands(); i += 2 {
			checkMember(c, inst, inst.ID(i), inst.Operand(i+1))
		}
		return
	}
	targets := slices.Sorted(slices.Values(inst.From(1)))
	for i, word := range targets {
		if id := spirv.ID(word); c.DefOp(id) == grammar.OpDecorationGroup {
			c.Errorf(inst, diag.DecorationTarget, "a group cannot be applied to the group %v", id)
		} else if i > 0 && word == targets[i-1] {
			c.Errorf(inst, diag.DecorationConflict, "the group is applied to %v more than once", id)
		}
	}
}
