package legalize

import (
	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/llvm/internal/ir"
	"github.com/spvreq/spvreq/spirv/diag"
)

// hasAtomic reports whether the target has an instruction for an atomic access.
func (s *session) hasAtomic(inst *ir.Value) bool {
	t := accessedType(inst)
	if inst.Op == ir.OpAtomicRMW && inst.RMW != ir.RMWXchg {
		return s.hasUpdate(inst.RMW, t)
	}
	// Drivers that take SPIR-V for OpenCL 1.2 have no exchange of doubles, so those go as integers.
	return hasAtomicInt(t) || t.Kind == ir.FloatKind
}

func hasAtomicInt(t *ir.Type) bool { return t.IsInt() && (t.Bits == 32 || t.Bits == 64) }

var floatAtomics = [...]struct{ add, extreme grammar.Capability }{
	ir.HalfKind:   {grammar.CapabilityAtomicFloat16AddEXT, grammar.CapabilityAtomicFloat16MinMaxEXT},
	ir.FloatKind:  {grammar.CapabilityAtomicFloat32AddEXT, grammar.CapabilityAtomicFloat32MinMaxEXT},
	ir.DoubleKind: {grammar.CapabilityAtomicFloat64AddEXT, grammar.CapabilityAtomicFloat64MinMaxEXT},
}

func (s *session) hasUpdate(op ir.RMWOp, t *ir.Type) bool {
	switch {
	case op <= ir.RMWUMin:
		return op != ir.RMWNand && hasAtomicInt(t)
	case op != ir.RMWFAdd && op != ir.RMWFMax && op != ir.RMWFMin, t.Kind == ir.BFloatKind, t.Scalar().Kind > ir.DoubleKind:
		return false
	case t.IsVector():
		return t.Elem.Kind == ir.HalfKind && (t.Len == 2 || t.Len == 4) && s.Target.Capability(grammar.CapabilityAtomicFloat16VectorNV)
	case op == ir.RMWFAdd:
		return s.Target.Capability(floatAtomics[t.Kind].add)
	}
	return s.Target.Capability(floatAtomics[t.Kind].extreme)
}

func (b code) expandAtomic(inst *ir.Value) *ir.Value {
	if inst.Order == ir.NotAtomic || inst.Op == ir.OpFence || b.hasAtomic(inst) {
		return inst
	}
	t := accessedType(inst)
	if size := b.Layout.Bits(t); size > 64 || !isMachineWidth(uint32(size)) || t.IsVector() && t.Elem.IsPointer() {
		return b.refuse(diag.IRUnsupported, "SPIR-V has no atomic access to %v; it has them for 8, 16, 32 and 64 bits", t)
	}
	if inst.Op == ir.OpAtomicRMW && inst.RMW == ir.RMWFSub && b.hasUpdate(ir.RMWFAdd, t) {
		inst.RMW, inst.Args[1] = ir.RMWFAdd, b.Inst(ir.OpFNeg, t, inst.Args[1])
		return inst
	}
	c := b.cellOf(inst)
	switch inst.Op {
	case ir.OpLoad:
		return c.valueIn(c.access(ir.OpLoad, c.word, inst.Order, c.pointer))
	case ir.OpStore:
		c.storeValue(inst.Args[0])
		return nil
	case ir.OpCmpXchg:
		return c.compareExchange(inst.Args[1], inst.Args[2])
	}
	return c.valueIn(c.update(inst.RMW, inst.Args[1]))
}

// A cell is the integer word through which an atomic instruction reaches a value of another type, or a narrower one.
type cell struct {
	code
	model         *ir.Value
	pointer       *ir.Value
	word          *ir.Type
	value, asBits *ir.Type
	// shift is where the value starts in the word, and others masks the bits that are not its own.
	shift, others *ir.Value
}

func (b code) cellOf(inst *ir.Value) cell {
	memory, t := b.placeOf(inst), accessedType(inst)
	c := cell{code: b, model: inst, pointer: memory.pointer, value: t, asBits: b.Types.Int(uint32(b.Layout.Bits(t)))}
	if c.word = c.asBits; !hasAtomicInt(c.word) {
		c.word = b.Types.I32
	}
	c.shift = b.Int(c.word, 0)
	if c.word != c.asBits && memory.align.Bytes() < 4 {
		offset := b.lowBits(b.Inst(ir.OpPtrToInt, c.word, c.pointer), 2)
		c.pointer, c.shift = b.Offset(b.Types.I8, c.pointer, b.neg(offset)), b.shl(offset, 3)
	}
	c.pointer, c.others = b.PointerCast(c.pointer, c.word), b.not(c.placed(b.Int(c.asBits, -1)))
	return c
}

// placed returns a word that has v in the value's place, and zeros around it.
func (c cell) placed(v *ir.Value) *ir.Value {
	op := ir.OpBitcast
	if v.Type.IsPointer() {
		op = ir.OpPtrToInt
	}
	return c.op(ir.OpShl, c.zext(c.Cast(op, v, c.asBits), c.word), c.shift)
}

func (c cell) valueIn(word *ir.Value) *ir.Value {
	op := ir.OpBitcast
	if c.value.IsPointer() {
		op = ir.OpIntToPtr
	}
	return c.Cast(op, c.zext(c.op(ir.OpLShr, word, c.shift), c.asBits), c.value)
}

// access appends an atomic instruction on the word, in the model's scope.
func (c cell) access(op ir.Op, result *ir.Type, order ir.Ordering, args ...*ir.Value) *ir.Value {
	inst := c.Inst(op, result, args...)
	inst.Order, inst.Align, inst.Flags = order, ir.AlignOf(uint64(c.word.Bits/8)), c.model.Flags&ir.Volatile
	if scope := c.model.Details().Scope; scope != "" {
		inst.Extra = &ir.Extra{Scope: scope}
	}
	return inst
}

func (c cell) swap(expected, wanted *ir.Value) (seen, swapped *ir.Value) {
	inst := c.access(ir.OpCmpXchg, c.Types.Struct(false, c.word, c.Types.Bool), max(c.model.Order, ir.Monotonic), c.pointer, expected, wanted)
	inst.FailureOrder = max(c.model.FailureOrder, ir.Monotonic)
	return c.Extract(inst, 0), c.Extract(inst, 1)
}

func (c cell) storeValue(v *ir.Value) {
	if c.word == c.asBits {
		c.access(ir.OpStore, c.Types.Void, c.model.Order, c.placed(v), c.pointer)
	} else {
		c.update(ir.RMWXchg, v)
	}
}

// update applies an atomicrmw operation, and returns the word as it was.
func (c cell) update(op ir.RMWOp, operand *ir.Value) *ir.Value {
	if op == ir.RMWAnd || op == ir.RMWOr || op == ir.RMWXor || op == ir.RMWXchg && c.word == c.asBits {
		word := c.placed(operand)
		if op == ir.RMWAnd {
			word = c.or(word, c.others)
		}
		inst := c.access(ir.OpAtomicRMW, c.word, c.model.Order, c.pointer, word)
		inst.RMW = op
		return inst
	}
	word := []*ir.Value{c.access(ir.OpLoad, c.word, ir.Monotonic, c.pointer)}
	c.loop(word, func() (swapped *ir.Value) {
		wanted := c.or(c.and(word[0], c.others), c.placed(c.updated(op, c.valueIn(word[0]), operand)))
		word[0], swapped = c.swap(word[0], wanted)
		return swapped
	})
	return word[0]
}

// compareExchange tries again for as long as only the value's neighbours make it fail.
func (c cell) compareExchange(expected, wanted *ir.Value) *ir.Value {
	expected, wanted = c.placed(expected), c.placed(wanted)
	var seen, swapped *ir.Value
	if c.word == c.asBits {
		seen, swapped = c.swap(expected, wanted)
	} else {
		neighbours := []*ir.Value{c.and(c.access(ir.OpLoad, c.word, ir.Monotonic, c.pointer), c.others)}
		c.loop(neighbours, func() *ir.Value {
			assumed := neighbours[0]
			seen, swapped = c.swap(c.or(assumed, expected), c.or(assumed, wanted))
			neighbours[0] = c.and(seen, c.others)
			return c.Compare(ir.IntEQ, neighbours[0], assumed)
		})
	}
	return c.group(c.model.Type, c.valueIn(seen), swapped)
}

// updated returns what an atomicrmw leaves in memory that held old.
func (b code) updated(op ir.RMWOp, old, x *ir.Value) *ir.Value {
	switch op {
	case ir.RMWAdd:
		return b.add(old, x)
	case ir.RMWSub:
		return b.sub(old, x)
	case ir.RMWNand:
		return b.not(b.and(old, x))
	case ir.RMWMax, ir.RMWMin, ir.RMWUMax, ir.RMWUMin:
		return b.extreme([...]ir.Predicate{ir.IntSGT, ir.IntSLT, ir.IntUGT, ir.IntULT}[op-ir.RMWMax], old, x)
	case ir.RMWFAdd:
		return b.Binary(ir.OpFAdd, old, x)
	case ir.RMWFSub:
		return b.Binary(ir.OpFSub, old, x)
	case ir.RMWFMax, ir.RMWFMaximumNum:
		return b.extremeNumber(ir.FloatOGT, old, x)
	case ir.RMWFMin, ir.RMWFMinimumNum:
		return b.extremeNumber(ir.FloatOLT, old, x)
	case ir.RMWFMaximum:
		return b.extremeOrNaN(ir.FloatOGT, old, x)
	case ir.RMWFMinimum:
		return b.extremeOrNaN(ir.FloatOLT, old, x)
	case ir.RMWUIncWrap:
		return b.Select(b.Compare(ir.IntUGE, old, x), b.like(x, 0), b.add(old, b.like(x, 1)))
	case ir.RMWUDecWrap:
		return b.Select(b.or(b.is(old, ir.IntEQ, 0), b.Compare(ir.IntUGT, old, x)), x, b.sub(old, b.like(x, 1)))
	case ir.RMWUSubCond:
		return b.Select(b.Compare(ir.IntUGE, old, x), b.sub(old, x), old)
	case ir.RMWUSubSat:
		return b.saturating(ir.OpSub, false, old, x)
	}
	return x
}
