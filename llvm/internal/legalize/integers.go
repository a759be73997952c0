package legalize

import (
	"math/bits"
	"slices"

	"github.com/spvreq/spvreq/llvm/internal/ir"
	"github.com/spvreq/spvreq/spirv/diag"
)

// integerSplit keeps an integer in one or more words, the least significant first.
// The bits of the last word that the integer does not fill are always zero.
type integerSplit struct{}

// wordsFor returns the type and number of the words in a t. An integer that the target has is its own word.
func (s *session) wordsFor(t *ir.Type) (word *ir.Type, count int) {
	if !s.has(t, oddInteger) {
		return t, 1
	}
	word = s.wordFor(int(t.Bits))
	return word, int((t.Bits + word.Bits - 1) / word.Bits)
}

func (integerSplit) trait() traits { return oddInteger }

func (integerSplit) carrier(s *session, t *ir.Type) *ir.Type {
	word, count := s.wordsFor(t)
	if count == 1 {
		return word
	}
	return s.Module.Types.Array(word, uint64(count))
}

func (integerSplit) constant(r *retyper, v *ir.Value) *ir.Value {
	word, count := r.wordsFor(v.Type)
	longs := append([]uint64{v.Bits}, v.Details().High...)
	return r.join(v.Type, collect(count, func(i int) *ir.Value {
		if at := i * int(word.Bits); at/64 < len(longs) {
			return r.Int(word, int64(longs[at/64]>>(at%64)))
		}
		return r.Int(word, 0)
	}))
}

func (integerSplit) lower(r *retyper, inst *ir.Value) (*ir.Value, bool) {
	switch op := inst.Op; {
	case !r.touches(inst, oddInteger):
	case op == ir.OpAnd, op == ir.OpOr, op == ir.OpXor:
		return r.wordwise(inst.Args[0], inst.Args[1], func(x, y *ir.Value) *ir.Value { return r.op(op, x, y) }), true
	case op == ir.OpSelect && inst.Type.IsInt():
		return r.wordwise(inst.Args[1], inst.Args[2], func(x, y *ir.Value) *ir.Value { return r.pick(inst.Args[0], x, y) }), true
	case op == ir.OpAdd, op == ir.OpSub:
		return r.fromWords(inst.Type, r.addWords(op, r.words(inst.Args[0]), r.words(inst.Args[1]))), true
	case op == ir.OpMul:
		return r.multiply(inst), true
	case op == ir.OpShl, op == ir.OpLShr, op == ir.OpAShr:
		return r.shift(inst), true
	case op == ir.OpICmp:
		return r.compareWords(inst.Pred, inst.Args[0], inst.Args[1]), true
	case op == ir.OpTrunc, op == ir.OpZExt, op == ir.OpSExt, op == ir.OpBitcast:
		return r.convertWidth(inst), true
	case op == ir.OpLoad:
		return r.loadWords(inst), true
	case op == ir.OpStore:
		r.storeWords(inst)
		return nil, true
	}
	return nil, false
}

func (r *retyper) words(v *ir.Value) []*ir.Value {
	_, count := r.wordsFor(v.Type)
	return collect(count, func(i int) *ir.Value { return r.part(v, i) })
}

// signedWords returns the words of v with the sign copied into the spare bits.
func (r *retyper) signedWords(v *ir.Value) []*ir.Value {
	words := r.words(v)
	last := &words[len(words)-1]
	spare := len(words)*width(*last) - width(v)
	*last = r.ashr(r.shl(*last, spare), spare)
	return words
}

// signOf returns a word of ones if the last of some signed words is negative, and otherwise zero.
func (b code) signOf(words []*ir.Value) *ir.Value {
	return b.ashr(words[len(words)-1], width(words[0])-1)
}

// fromWords clears the spare bits, and returns a t or its carrier.
func (r *retyper) fromWords(t *ir.Type, words []*ir.Value) *ir.Value {
	last := len(words) - 1
	words[last] = r.lowBits(words[last], int(t.Bits)-last*width(words[0]))
	return r.join(t, words)
}

func (r *retyper) wordwise(left, right *ir.Value, combine func(x, y *ir.Value) *ir.Value) *ir.Value {
	x, y := r.words(left), r.words(right)
	return r.join(left.Type, collect(len(x), func(i int) *ir.Value { return combine(x[i], y[i]) }))
}

// withCarry adds or subtracts, and also returns the carry or borrow as a word.
func (b code) withCarry(op ir.Op, x, y *ir.Value) (result, carry *ir.Value) {
	switch result = b.op(op, x, y); {
	case result == x, result == y:
		return result, b.like(x, 0)
	case op == ir.OpAdd:
		return result, b.count(b.Compare(ir.IntULT, result, x), x.Type)
	}
	return result, b.count(b.Compare(ir.IntULT, x, y), x.Type)
}

func (b code) addWords(op ir.Op, x, y []*ir.Value) []*ir.Value {
	carry := b.like(x[0], 0)
	return collect(len(x), func(i int) *ir.Value {
		if i == len(x)-1 {
			return b.op(op, b.op(op, x[i], y[i]), carry)
		}
		partial, first := b.withCarry(op, x[i], y[i])
		result, second := b.withCarry(op, partial, carry)
		carry = b.or(first, second)
		return result
	})
}

func (r *retyper) multiply(inst *ir.Value) *ir.Value {
	if word, count := r.wordsFor(inst.Type); count > maxProductWords {
		r.refuse(diag.InputLimit, "this needs a product of %d bits, and the limit for that is %d", width(inst), maxProductWords*word.Bits)
		return r.Zero(r.carrier(r.split, inst.Type))
	}
	return r.fromWords(inst.Type, r.multiplyWords(r.words(inst.Args[0]), r.words(inst.Args[1])))
}

// multiplyWords is long multiplication, without the words that fall off the end.
func (b code) multiplyWords(x, y []*ir.Value) []*ir.Value {
	zero := b.like(x[0], 0)
	sum := slices.Repeat([]*ir.Value{zero}, len(x))
	for i := range x {
		carry, last := zero, len(x)-1
		for j := range last - i {
			partial, first := b.withCarry(ir.OpAdd, sum[i+j], b.mul(x[i], y[j]))
			total, second := b.withCarry(ir.OpAdd, partial, carry)
			sum[i+j], carry = total, b.add(b.add(b.highProduct(x[i], y[j]), first), second)
		}
		sum[last] = b.add(b.add(sum[last], b.mul(x[i], y[last-i])), carry)
	}
	return sum
}

// highProduct returns the upper word of the unsigned product of two words.
func (b code) highProduct(x, y *ir.Value) *ir.Value {
	if isKnown(x, 0) || isKnown(y, 0) {
		return b.like(x, 0)
	}
	half := width(x) / 2
	xLow, xHigh, yLow, yHigh := b.lowBits(x, half), b.lshr(x, half), b.lowBits(y, half), b.lshr(y, half)
	first := b.add(b.mul(xHigh, yLow), b.lshr(b.mul(xLow, yLow), half))
	second := b.add(b.mul(xLow, yHigh), b.lowBits(first, half))
	return b.add(b.add(b.mul(xHigh, yHigh), b.lshr(first, half)), b.lshr(second, half))
}

func (r *retyper) shift(inst *ir.Value) *ir.Value {
	var words []*ir.Value
	if inst.Op == ir.OpAShr {
		words = r.signedWords(inst.Args[0])
	} else {
		words = r.words(inst.Args[0])
	}
	amount := r.part(inst.Args[1], 0)
	n, isConstant := known(amount)
	switch {
	case isConstant && n >= uint64(width(inst)):
		return r.Zero(r.carrier(r.split, inst.Type))
	case len(words) == 1:
		words[0] = r.op(inst.Op, words[0], amount)
	case isConstant:
		words = r.shiftByConstant(inst.Op, words, int(n))
	default:
		words = r.shiftByVariable(inst.Op, words, amount)
	}
	if inst.Op == ir.OpLShr {
		return r.join(inst.Type, words)
	}
	return r.fromWords(inst.Type, words)
}

func (b code) shiftByConstant(op ir.Op, words []*ir.Value, amount int) []*ir.Value {
	var fill *ir.Value
	switch op {
	case ir.OpShl:
		amount = -amount
	case ir.OpAShr:
		fill = b.signOf(words)
	}
	return collect(len(words), func(i int) *ir.Value { return b.gather(words, fill, i*width(words[0])+amount, words[0].Type) })
}

// shiftByVariable moves whole words, one bit of the amount at a time, and then moves bits.
func (b code) shiftByVariable(op ir.Op, words []*ir.Value, amount *ir.Value) []*ir.Value {
	size := width(amount)
	for step := 1; step < len(words); step *= 2 {
		moves, moved := b.is(b.and(amount, b.like(amount, step*size)), ir.IntNE, 0), b.shiftByConstant(op, words, step*size)
		for i := range words {
			words[i] = b.pick(moves, moved[i], words[i])
		}
	}
	amount = b.and(amount, b.like(amount, size-1))
	neighbours := b.shiftByConstant(op, words, size)
	return collect(len(words), func(i int) *ir.Value {
		if op == ir.OpShl {
			return b.funnelLeft(words[i], neighbours[i], amount)
		}
		return b.funnelRight(neighbours[i], words[i], amount)
	})
}

// compareWords lets the most significant words that differ decide.
func (r *retyper) compareWords(pred ir.Predicate, left, right *ir.Value) *ir.Value {
	words, unsigned := r.words, pred
	if pred.IsSigned() {
		words, unsigned = r.signedWords, pred-ir.IntSGT+ir.IntUGT
	}
	x, y := words(left), words(right)
	var result *ir.Value
	for i := range x {
		own := unsigned
		if i == len(x)-1 {
			own = pred
		}
		switch here := r.Compare(own, x[i], y[i]); {
		case i == 0:
			result = here
		case pred == ir.IntEQ:
			result = r.and(result, here)
		case pred == ir.IntNE:
			result = r.or(result, here)
		default:
			result = r.Select(r.Compare(ir.IntEQ, x[i], y[i]), result, here)
		}
	}
	return result
}

func (r *retyper) convertWidth(inst *ir.Value) *ir.Value {
	word, count := r.wordsFor(inst.Type)
	signed := inst.Op == ir.OpSExt
	var words []*ir.Value
	if signed {
		words = r.signedWords(inst.Args[0])
	} else {
		words = r.words(inst.Args[0])
	}
	if len(words) == 1 && width(words[0]) < int(word.Bits) {
		words[0] = r.resize(ir.Extension(signed), words[0], word)
	}
	var fill *ir.Value
	if signed && count*int(word.Bits) > len(words)*width(words[0]) {
		fill = r.signOf(words)
	}
	result := collect(count, func(i int) *ir.Value { return r.gather(words, fill, i*int(word.Bits), word) })
	if inst.Op == ir.OpZExt {
		return r.join(inst.Type, result)
	}
	return r.fromWords(inst.Type, result)
}

// eachChunk cuts the bytes of an integer t into accesses that each lie within one word.
func (r *retyper) eachChunk(t *ir.Type, access func(offset uint64, chunk *ir.Type, word, shift int)) {
	word, _ := r.wordsFor(t)
	for offset, size := uint64(0), r.Layout.StoreSize(t); offset < size; {
		chunk := min(word.Bits, 8<<(bits.Len64(size-offset)-1))
		if chunk == 16 && !r.hasInt16() {
			chunk = 8
		}
		access(offset, r.Types.Int(chunk), int(8*offset)/int(word.Bits), int(8*offset)%int(word.Bits))
		offset += uint64(chunk / 8)
	}
}

func (r *retyper) loadWords(inst *ir.Value) *ir.Value {
	word, count := r.wordsFor(inst.Type)
	memory, words := r.placeOf(inst), slices.Repeat([]*ir.Value{r.Int(word, 0)}, count)
	r.eachChunk(inst.Type, func(offset uint64, chunk *ir.Type, i, shift int) {
		words[i] = r.or(words[i], r.shl(r.zext(r.load(memory, offset, chunk), word), shift))
	})
	if inst.Type.Bits%8 == 0 {
		return r.join(inst.Type, words)
	}
	return r.fromWords(inst.Type, words)
}

func (r *retyper) storeWords(inst *ir.Value) {
	memory, words := r.placeOf(inst), r.words(inst.Args[0])
	r.eachChunk(inst.Args[0].Type, func(offset uint64, chunk *ir.Type, i, shift int) {
		r.store(memory, offset, r.zext(r.lshr(words[i], shift), chunk))
	})
}
