package legalize

import "github.com/spvreq/spvreq/llvm/internal/ir"

// expandBoolean replaces the uses of i1 as a number that reduceInteger leaves.
func (b code) expandBoolean(inst *ir.Value) *ir.Value {
	switch {
	case inst.Op == ir.OpLoad && inst.Type.IsBool():
		return b.lowestBit(b.load(b.placeOf(inst), 0, b.Types.I8))
	case inst.Op == ir.OpStore && inst.Args[0].Type.IsBool():
		b.store(b.placeOf(inst), 0, b.count(inst.Args[0], b.Types.I8))
		return nil
	case !usesBoolAsNumber(inst):
		return inst
	}
	x := inst.Args[0]
	switch inst.Op {
	case ir.OpAdd, ir.OpSub:
		return b.xor(x, inst.Args[1])
	case ir.OpMul:
		return b.and(x, inst.Args[1])
	case ir.OpZExt:
		return b.count(x, inst.Type)
	case ir.OpSExt:
		return b.pick(x, b.like(inst, -1), b.like(inst, 0))
	case ir.OpTrunc:
		return b.lowestBit(x)
	case ir.OpICmp:
		return b.orderBooleans(inst.Pred, x, inst.Args[1])
	}
	// What is left are bitcasts to the same type, and shifts, which are defined only by zero.
	return x
}

func (b code) lowestBit(x *ir.Value) *ir.Value { return b.is(b.and(x, b.like(x, 1)), ir.IntNE, 0) }

// orderBooleans minds that true is 1 unsigned, and -1 signed.
func (b code) orderBooleans(pred ir.Predicate, x, y *ir.Value) *ir.Value {
	switch pred {
	case ir.IntUGT, ir.IntSLT:
		return b.and(x, b.not(y))
	case ir.IntULT, ir.IntSGT:
		return b.and(b.not(x), y)
	case ir.IntUGE, ir.IntSLE:
		return b.or(x, b.not(y))
	}
	return b.or(b.not(x), y)
}
