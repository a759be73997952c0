package declarations

import (
	"math"
	"slices"

	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/internal/check"
	"github.com/spvreq/spvreq/internal/facts"
	"github.com/spvreq/spvreq/internal/prose"
	"github.com/spvreq/spvreq/spirv"
	"github.com/spvreq/spvreq/spirv/diag"
)

func addConstantRules(t *check.Table) {
	t.On(needsType(grammar.OpTypeBool), grammar.OpConstantTrue, grammar.OpConstantFalse, grammar.OpSpecConstantTrue, grammar.OpSpecConstantFalse,
		grammar.OpSpecConstantTargetINTEL, grammar.OpSpecConstantArchitectureINTEL, grammar.OpSpecConstantCapabilitiesINTEL)
	t.On(needsType(grammar.OpTypeSampler), grammar.OpConstantSampler)
	t.On(checkLiterals, grammar.OpConstant, grammar.OpSpecConstant, grammar.OpSwitch)
	t.On(checkComposite, grammar.OpConstantComposite, grammar.OpSpecConstantComposite,
		grammar.OpConstantCompositeReplicateEXT, grammar.OpSpecConstantCompositeReplicateEXT)
	t.On(checkNull, grammar.OpConstantNull)
	t.On(checkUndefined, grammar.OpUndef, grammar.OpPoisonKHR)
	t.On(checkData, grammar.OpConstantDataKHR, grammar.OpSpecConstantDataKHR)
	t.On(checkDescriptorSize, grammar.OpConstantSizeOfEXT)
	t.On(checkFunctionPointer, grammar.OpConstantFunctionPointerINTEL)
}

func needsType(op grammar.Op) check.InstRule {
	return func(c *check.Context, inst spirv.Inst) {
		if t := c.ResultType(inst); t.Op != op {
			c.Errorf(inst, diag.ConstantType, "the type of %v must be an %v, not %v", inst.Op, op, t)
		}
	}
}

func checkLiterals(c *check.Context, inst spirv.Inst) {
	t := c.ResultType(inst)
	if inst.Op == grammar.OpSwitch {
		t = c.TypeOf(inst.ID(0))
	}
	unused := -t.Width % 32
	if unused == 0 {
		return
	}
	for at, kind := range c.OperandKinds(inst) {
		if kind != grammar.KindLiteralContextDependentNumber {
			continue
		}
		highest := inst.Operand(at + int(t.Width/32))
		want := highest << unused >> unused
		if t.Signed {
			want = uint32(int32(highest<<unused) >> unused)
		}
		if highest != want {
			c.Errorf(inst, diag.LiteralBits, "the literal word %#x has stray bits above those of %v, and should be %#x", highest, t, want)
		}
	}
}

func checkComposite(c *check.Context, inst spirv.Inst) {
	t := c.ResultType(inst)
	count, known, isComposite := constituentCount(c, t)
	replicates := inst.Op == grammar.OpConstantCompositeReplicateEXT || inst.Op == grammar.OpSpecConstantCompositeReplicateEXT
	known = known && !replicates && !isContinued(c, inst.Index) && !isContinued(c, t.Index)
	switch {
	case !isComposite:
		c.Errorf(inst, diag.ConstantType, "the type of %v must be a composite of known shape, not %v", inst.Op, t)
	case known && count != uint64(inst.NumOperands()):
		c.Errorf(inst, diag.Constituents, "%v needs %s, not %d", t, prose.Count(count, "constituent"), inst.NumOperands())
	case replicates && t.Op == grammar.OpTypeStruct:
		for member := 0; member < len(c.Members(t)) && checkConstituent(c, inst, inst.ID(0), member); {
			member++
		}
	default:
		for i := range inst.NumOperands() {
			checkConstituent(c, inst, inst.ID(i), i)
		}
	}
}

func constituentCount(c *check.Context, t *facts.Type) (count uint64, known, isComposite bool) {
	switch t.Op {
	case grammar.OpTypeVector, grammar.OpTypeVectorIdEXT, grammar.OpTypeMatrix, grammar.OpTypeArray, grammar.OpTypeRuntimeArray, grammar.OpTypeStruct:
		count, known = c.Length(t)
		return count, known, true
	case grammar.OpTypeCooperativeMatrixKHR, grammar.OpTypeCooperativeMatrixNV:
		return 1, true, true
	case grammar.OpTypeTensorARM:
		count, known = tensorExtent(c, t, 0)
		return count, known, c.Inst(t.Index).NumOperands() > tensorShape
	}
	return 0, false, false
}

func checkConstituent(c *check.Context, inst spirv.Inst, id spirv.ID, position int) bool {
	op, got, t := c.DefOp(id), c.TypeOf(id), c.ResultType(inst)
	want := c.Elem(t)
	if members := c.Members(t); position < len(members) {
		want = c.Type(spirv.ID(members[position]))
	}
	switch {
	case op != grammar.OpConstant && op != grammar.OpUndef && op != grammar.OpPoisonKHR && !facts.IsConstant(op):
		c.Errorf(inst, diag.Constituents, "a constituent must be a constant or undefined, but %v comes from %v", id, op)
	case op != grammar.OpConstant && facts.IsSpecConstant(op) && !facts.IsSpecConstant(inst.Op):
		c.Errorf(inst, diag.Constituents, "%v cannot hold the specialization constant %v", inst.Op, id)
	case t.Op == grammar.OpTypeTensorARM && tensorRankOf(c, t) != 1:
		return checkTensorSlice(c, inst, id)
	case got != want && want.Op != grammar.OpNop:
		c.Errorf(inst, diag.Constituents, "the constituent %v is %v, where %v is needed", id, got, want)
	default:
		return true
	}
	return false
}

// The operands of OpTypeTensorARM.
const (
	tensorRank = iota + 1
	tensorShape
)

// tensorRankOf returns 0 for a rank that is not known.
func tensorRankOf(c *check.Context, t *facts.Type) uint64 {
	rank, _ := c.Uint(c.Inst(t.Index).ID(tensorRank))
	return rank
}

func tensorExtent(c *check.Context, t *facts.Type, dimension int) (uint64, bool) {
	shape := c.Def(c.Inst(t.Index).ID(tensorShape))
	switch shape.Op {
	case grammar.OpConstantComposite, grammar.OpSpecConstantComposite:
		return c.Uint(shape.ID(dimension))
	case grammar.OpConstantCompositeReplicateEXT, grammar.OpSpecConstantCompositeReplicateEXT:
		return c.Uint(shape.ID(0))
	}
	return 0, false
}

// checkTensorSlice checks that a constituent of a tensor is that tensor without its outermost dimension.
func checkTensorSlice(c *check.Context, inst spirv.Inst, id spirv.ID) bool {
	whole, slice := c.ResultType(inst), c.TypeOf(id)
	rank := tensorRankOf(c, whole)
	matches := slice.Op == grammar.OpTypeTensorARM && slice.Elem == whole.Elem && c.Inst(slice.Index).NumOperands() > tensorShape &&
		(tensorRankOf(c, slice) == rank-1 || tensorRankOf(c, slice) == 0)
	for i, known := 0, true; matches && known && uint64(i+1) < rank && i < spirv.MaxInstWords; i++ {
		var want uint64
		want, known = tensorExtent(c, whole, i+1)
		got, gotKnown := tensorExtent(c, slice, i)
		matches = !known || !gotKnown || got == want
	}
	if !matches && rank != 0 {
		c.Errorf(inst, diag.Constituents, "the constituent %v must be a tensor with the element type and the inner dimensions of %v", id, whole.ID)
	}
	return matches
}

// withoutNull holds the types that have no null value.
type withoutNull map[spirv.ID]bool

func checkNull(c *check.Context, inst spirv.Inst) {
	t := c.ResultType(inst)
	if t.Holds(facts.HasOpaque|facts.HasVoid|facts.HasRuntimeArray|facts.HasPointer) && (*check.Shared(c, findWithoutNull))[t.ID] || t.Op == grammar.OpTypeGraphARM {
		c.Errorf(inst, diag.ConstantType, "%v has no null value", t)
	}
}

func findWithoutNull(c *check.Context) *withoutNull {
	without := withoutNull{}
	for _, t := range c.Types() {
		lacks := false
		switch t.Op {
		case grammar.OpTypeBool, grammar.OpTypeInt, grammar.OpTypeFloat,
			grammar.OpTypeEvent, grammar.OpTypeDeviceEvent, grammar.OpTypeReserveId, grammar.OpTypeQueue:
		case grammar.OpTypePointer, grammar.OpTypeUntypedPointerKHR:
			lacks = t.Storage == grammar.StorageClassPhysicalStorageBuffer
		case grammar.OpTypeStruct:
			lacks = slices.ContainsFunc(c.Members(&t), func(member uint32) bool { return without[spirv.ID(member)] })
		case grammar.OpTypeRuntimeArray:
			lacks = true
		case grammar.OpTypeTensorARM:
			lacks = c.Inst(t.Index).NumOperands() <= tensorShape
		default:
			_, _, isComposite := constituentCount(c, &t)
			lacks = !isComposite || without[t.Elem]
		}
		if lacks {
			without[t.ID] = true
		}
	}
	return &without
}

func checkUndefined(c *check.Context, inst spirv.Inst) {
	if c.ResultType(inst).Op == grammar.OpTypeVoid {
		c.Errorf(inst, diag.ConstantType, "the type of %v cannot be void", inst.Op)
	}
}

func checkData(c *check.Context, inst spirv.Inst) {
	t := c.ResultType(inst)
	length, known := c.Length(t)
	switch element := c.Elem(t); {
	case t.Op != grammar.OpTypeArray || element.Op != grammar.OpTypeInt:
		c.Errorf(inst, diag.ConstantType, "the type of %v must be an array of integers, not %v", inst.Op, t)
	case c.Decorated(t.ID, grammar.DecorationArrayStride):
		c.Errorf(inst, diag.ConstantType, "the data is packed, so its type %v cannot have an ArrayStride", t.ID)
	case inst.NumOperands() == 0:
		c.Errorf(inst, diag.Constituents, "%v needs at least 1 word of data", inst.Op)
	case known:
		if words := (min(length, math.MaxUint32)*uint64(element.Width) + 31) / 32; words != uint64(inst.NumOperands()) {
			c.Errorf(inst, diag.Constituents, "%v needs %s of data, not %d", t, prose.Count(words, "word"), inst.NumOperands())
		}
	}
}

func checkDescriptorSize(c *check.Context, inst spirv.Inst) {
	if t := c.ResultType(inst); !t.IsInt(32) && !t.IsInt(64) {
		c.Errorf(inst, diag.ConstantType, "the type of %v must be a 32-bit or 64-bit integer, not %v", inst.Op, t)
	}
	if t := c.Type(inst.ID(0)); !isDescriptor(t) {
		c.Errorf(inst, diag.ConstantType, "%v measures only descriptor types, not %v", inst.Op, t)
	}
}

func checkFunctionPointer(c *check.Context, inst spirv.Inst) {
	t, want := c.ResultType(inst), c.Def(inst.ID(0)).ID(1)
	if t.Op != grammar.OpTypeUntypedPointerKHR && (t.Op != grammar.OpTypePointer || t.Elem != want) {
		c.Errorf(inst, diag.ConstantType, "the type of %v must be a pointer to %v, not %v", inst.Op, want, t)
	}
}
