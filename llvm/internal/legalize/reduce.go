package legalize

import (
	"slices"

	"github.com/spvreq/spvreq/llvm/internal/ir"
)

// reduceInteger leaves i1 and odd integers only to addition, multiplication, logic,
// shifts, comparisons, changes of width, loads and stores, and instructions that pass values on.
func (b code) reduceInteger(inst *ir.Value) *ir.Value {
	if !b.touches(inst, boolean|oddInteger) {
		return inst
	}
	switch inst.Op {
	case ir.OpUDiv, ir.OpURem, ir.OpSDiv, ir.OpSRem:
		return b.divide(inst.Op, inst.Args[0], inst.Args[1])
	case ir.OpUIToFP, ir.OpSIToFP:
		return b.intToFloat(inst.Op, inst.Args[0], inst.Type)
	case ir.OpFPToUI, ir.OpFPToSI:
		return b.floatToInt(inst.Op, inst.Args[0], inst.Type)
	case ir.OpPtrToInt, ir.OpPtrToAddr:
		return b.zext(b.Inst(inst.Op, b.addressType(inst.Type), inst.Args[0]), inst.Type)
	case ir.OpIntToPtr:
		return b.Inst(inst.Op, inst.Type, b.zext(inst.Args[0], b.addressType(inst.Type)))
	case ir.OpSwitch:
		b.reduceSwitch(inst)
		return inst
	}
	indices := indexOperands(inst)
	for i, index := range indices {
		if b.has(index.Type, boolean|oddInteger) {
			indices[i] = b.resize(ir.Extension(inst.Op == ir.OpGEP), index, b.Types.Int(min(b.wordFor(width(index)).Bits, b.Target.PointerBits)))
		}
	}
	return inst
}

// addressType returns the integer type of a pointer's width, with the lanes of t.
func (b code) addressType(t *ir.Type) *ir.Type { return b.intLike(t, int(b.Target.PointerBits)) }

// oneWord returns the word, with the lanes of t, that holds a whole t. It is nil if t takes several.
func (b code) oneWord(t *ir.Type) *ir.Type {
	if word := b.wordFor(int(t.Scalar().Bits)); word.Bits >= t.Scalar().Bits {
		return b.Types.WithScalar(t, word)
	}
	return nil
}

// reduceSwitch widens the selector or, if no word can hold it, switches on the number of its case.
func (b code) reduceSwitch(inst *ir.Value) {
	selector := inst.Args[0]
	cases := slices.Chunk(inst.Args[2:], 2)
	if word := b.oneWord(selector.Type); word != nil {
		inst.Args[0] = b.zext(selector, word)
		for pair := range cases {
			pair[0] = b.zext(pair[0], word)
		}
		return
	}
	inst.Args[0] = b.I32(0)
	count := int64(0)
	for pair := range cases {
		count++
		inst.Args[0] = b.Select(b.Compare(ir.IntEQ, selector, pair[0]), b.I32(count), inst.Args[0])
		pair[0] = b.I32(count)
	}
}

func (b code) divide(op ir.Op, x, y *ir.Value) *ir.Value {
	signed := op == ir.OpSDiv || op == ir.OpSRem
	if word := b.oneWord(x.Type); word != nil {
		return b.zext(b.Binary(op, b.resize(ir.Extension(signed), x, word), b.resize(ir.Extension(signed), y, word)), x.Type)
	}
	dividend, divisor := x, y
	if signed {
		dividend, divisor = b.magnitude(x), b.magnitude(y)
	}
	quotient, remainder := b.longDivision(dividend, divisor)
	switch op {
	case ir.OpUDiv:
		return quotient
	case ir.OpURem:
		return remainder
	case ir.OpSDiv:
		return b.negateIf(b.isNegative(b.xor(x, y)), quotient)
	}
	return b.negateIf(b.isNegative(x), remainder)
}

func (b code) negateIf(condition, x *ir.Value) *ir.Value { return b.Select(condition, b.neg(x), x) }

func (b code) magnitude(x *ir.Value) *ir.Value { return b.negateIf(b.isNegative(x), x) }

// longDivision takes one bit at a turn: the dividend shifts out into the remainder as the quotient shifts in.
func (b code) longDivision(dividend, divisor *ir.Value) (quotient, remainder *ir.Value) {
	size := width(dividend)
	state := []*ir.Value{dividend, b.like(dividend, 0), b.I32(int64(size))}
	b.loop(state, func() *ir.Value {
		// The remainder has no more bits than turns have passed, so the shift loses none.
		grown := b.or(b.shl(state[1], 1), b.lshr(state[0], size-1))
		fits := b.Compare(ir.IntUGE, grown, divisor)
		state[0] = b.or(b.shl(state[0], 1), b.count(fits, dividend.Type))
		state[1] = b.Select(fits, b.sub(grown, divisor), grown)
		state[2] = b.sub(state[2], b.I32(1))
		return b.is(state[2], ir.IntEQ, 0)
	})
	return state[0], state[1]
}

func (b code) intToFloat(op ir.Op, x *ir.Value, t *ir.Type) *ir.Value {
	if word := b.oneWord(x.Type); word != nil {
		return b.Inst(op, t, b.resize(ir.Extension(op == ir.OpSIToFP), x, word))
	}
	if op == ir.OpSIToFP {
		unsigned := b.intToFloat(ir.OpUIToFP, b.magnitude(x), t)
		return b.Select(b.isNegative(x), b.Inst(ir.OpFNeg, t, unsigned), unsigned)
	}
	// A word of the leading bits rounds as the whole would, if its last bit says whether any more were set.
	word := b.Types.Int(max(t.Bits, 32))
	excess := b.sub(b.I32(int64(width(x))-int64(word.Bits)), b.zext(b.leadingZeros(x), b.Types.I32))
	excess = b.extreme(ir.IntSGT, excess, b.I32(0))
	amount := b.zext(excess, x.Type)
	leading := b.op(ir.OpLShr, x, amount)
	inexact := b.Compare(ir.IntNE, b.op(ir.OpShl, leading, amount), x)
	return b.scale(b.Inst(ir.OpUIToFP, t, b.or(b.zext(leading, word), b.count(inexact, word))), excess)
}

func (b code) floatToInt(op ir.Op, x *ir.Value, t *ir.Type) *ir.Value {
	if word := b.oneWord(t); word != nil {
		return b.zext(b.Inst(op, word, x), t)
	}
	if width(x) < 32 {
		x = b.Inst(ir.OpFPExt, b.Types.Float, x)
	}
	format, pattern := x.Type.FloatFormat(), b.floatBits(x)
	exponent := b.sub(b.exponentField(pattern, format), b.like(pattern, format.Bias()))
	significand := b.or(b.lowBits(pattern, format.Fraction), b.like(pattern, 1<<format.Fraction))
	up := b.sub(exponent, b.like(pattern, format.Fraction))
	small := b.zext(b.op(ir.OpLShr, significand, b.neg(up)), t)
	large := b.op(ir.OpShl, b.zext(significand, t), b.zext(up, t))
	result := b.Select(b.isNegative(exponent), b.Int(t, 0), b.Select(b.isNegative(up), small, large))
	if op == ir.OpFPToUI {
		return result
	}
	return b.negateIf(b.isNegative(pattern), result)
}
