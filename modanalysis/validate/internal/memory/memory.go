// Package memory holds the rules of variables, pointers and the instructions that access memory.
package memory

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

// AddRules adds the package's rules.
func AddRules(t *check.Table) {
	t.On(checkPointerType, grammar.OpTypePointer, grammar.OpTypeUntypedPointerKHR)
	t.On(checkVariable, grammar.OpVariable, grammar.OpUntypedVariableKHR)
	t.On(checkLoad, grammar.OpLoad)
	t.On(checkStore, grammar.OpStore)
	t.On(func(c *check.Context, inst spirv.Inst) { checkWritable(c, inst, inst.ID(0), c.TypeOf(inst.ID(0))) }, grammar.OpPredicatedStoreINTEL)
	t.On(checkCopy, grammar.OpCopyMemory, grammar.OpCopyMemorySized)
	t.On(checkChain, survey.ChainOps...)
	t.On(checkRawChain, grammar.OpRawAccessChainNV)
	t.On(checkArrayLength, grammar.OpArrayLength, grammar.OpUntypedArrayLengthKHR)
	t.On(checkComparison, grammar.OpPtrEqual, grammar.OpPtrNotEqual, grammar.OpPtrDiff)
	t.On(checkBufferPointer, grammar.OpBufferPointerEXT)
	t.On(checkTileQuery, grammar.OpImageQueryFormat, grammar.OpImageQueryOrder, grammar.OpImageQuerySizeLod, grammar.OpImageQuerySize,
		grammar.OpImageQueryLod, grammar.OpImageQueryLevels, grammar.OpImageQuerySamples)
	addCooperativeRules(t)
	addOperandRules(t)
	addLogicalPointerRules(t)
	t.OnModule(checkStorageStages, checkVariablePointers)
}

// pointerOperand returns the type of an operand that must be a pointer, or reports it and returns nil.
func pointerOperand(c *check.Context, inst spirv.Inst, rule *diag.Rule, role string, id spirv.ID) *facts.Type {
	t := c.TypeOf(id)
	if !t.IsPointer() {
		c.Errorf(inst, rule, "the %s %v must be a pointer, and it is %v", role, id, t)
		return nil
	}
	return t
}

// integerOperand reports an operand that is not a scalar integer of one of the widths, or of any if none is given.
func integerOperand(c *check.Context, inst spirv.Inst, rule *diag.Rule, role string, id spirv.ID, widths ...uint32) bool {
	t := c.TypeOf(id)
	switch {
	case t.Op != grammar.OpTypeInt:
		c.Errorf(inst, rule, "the %s %v must be a scalar integer, and it is %v", role, id, t)
	case len(widths) > 0 && !slices.Contains(widths, t.Width):
		c.Errorf(inst, rule, "the %s %v must be %s bits wide, and it is %v", role, id, prose.OneOf(widths), t)
	default:
		return true
	}
	return false
}

// integerConstant is integerOperand for an operand that must also be a constant, specializable or not.
func integerConstant(c *check.Context, inst spirv.Inst, rule *diag.Rule, role string, id spirv.ID, widths ...uint32) bool {
	if op := c.DefOp(id); !facts.IsConstant(op) {
		c.Errorf(inst, rule, "the %s %v must be a constant, and it comes from %v", role, id, op)
		return false
	}
	return integerOperand(c, inst, rule, role, id, widths...)
}

// storageAmong reports a pointer into none of the storage classes. It returns nil if there is nothing to report.
func storageAmong(c *check.Context, inst spirv.Inst, pointer *facts.Type, allowed ...grammar.StorageClass) *diag.Diagnostic {
	if slices.Contains(allowed, pointer.Storage) {
		return nil
	}
	return c.Errorf(inst, diag.StorageClassUse, "%v needs a pointer into %s storage, and this one points into %v",
		inst.Op, prose.OneOf(allowed), pointer.Storage)
}
