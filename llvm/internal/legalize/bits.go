package legalize

import (
	"slices"

	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/llvm/internal/ir"
	"github.com/spvreq/spvreq/spirv/diag"
)

// chop returns x in words that the target has, the least significant first, and how many bits the last has to spare.
func (b code) chop(x *ir.Value) (words []*ir.Value, spare int) {
	if isMachineWidth(uint32(width(x))) {
		return []*ir.Value{x}, 0
	}
	word := b.wordFor(width(x))
	size := int(word.Bits)
	words = collect((width(x)+size-1)/size, func(i int) *ir.Value { return b.zext(b.lshr(x, i*size), b.Types.WithScalar(x.Type, word)) })
	return words, len(words)*size - width(x)
}

func (c call) countOnes() *ir.Value {
	words, _ := c.chop(c.args[0])
	total := c.like(words[0], 0)
	for _, word := range words {
		total = c.add(total, c.direct("ctpop", word))
	}
	return c.zext(total, c.result)
}

// zerosBefore counts the zeros that an intrinsic finds in a row of words, going from the last to the first.
func (b code) zerosBefore(name string, words []*ir.Value) *ir.Value {
	var total *ir.Value
	for _, word := range words {
		own := b.direct(name, word, b.Int(b.Types.Bool, 0))
		if total != nil {
			own = b.Select(b.is(word, ir.IntEQ, 0), b.add(total, own), own)
		}
		total = own
	}
	return total
}

// leadingZeros returns its count in a word.
func (b code) leadingZeros(x *ir.Value) *ir.Value {
	words, spare := b.chop(x)
	return b.sub(b.zerosBefore("ctlz", words), b.like(words[0], spare))
}

func (c call) countLeading() *ir.Value { return c.zext(c.leadingZeros(c.args[0]), c.result) }

func (c call) countTrailing() *ir.Value {
	words, spare := c.chop(c.args[0])
	slices.Reverse(words)
	if spare > 0 {
		// A bit just past the integer stops the count at its width.
		words[0] = c.or(words[0], c.shl(c.like(words[0], 1), width(words[0])-spare))
	}
	return c.zext(c.zerosBefore("cttz", words), c.result)
}

func (c call) swapBytes() *ir.Value {
	if width(c.args[0])%16 != 0 {
		return c.refuse(diag.IRBuiltin, "llvm.bswap takes an even number of bytes, not %v", c.result)
	}
	return c.reverse(c.args[0], 8)
}

func (c call) reverseBits() *ir.Value { return c.reverse(c.args[0], 1) }

// reverse turns around the order of the groups of bits in x.
func (b code) reverse(x *ir.Value, group int) *ir.Value {
	words, spare := b.chop(x)
	slices.Reverse(words)
	for i, word := range words {
		words[i] = b.reverseWord(word, group)
	}
	return b.gather(words, nil, spare, x.Type)
}

func (b code) reverseWord(x *ir.Value, group int) *ir.Value {
	if group == 1 && b.Target.Op(grammar.OpBitReverse) {
		return b.direct("bitreverse", x)
	}
	for ; group < width(x)/2; group *= 2 {
		alternate := b.Int(x.Type, int64(^uint64(0)/(1<<group+1)))
		x = b.or(b.shl(b.and(x, alternate), group), b.and(b.lshr(x, group), alternate))
	}
	return b.or(b.shl(x, group), b.lshr(x, group))
}

// funnelLeft shifts in two steps, since the one step would be undefined for an amount of zero.
func (b code) funnelLeft(high, low, amount *ir.Value) *ir.Value {
	return b.or(b.op(ir.OpShl, high, amount), b.op(ir.OpLShr, b.lshr(low, 1), b.sub(b.like(amount, width(low)-1), amount)))
}

func (b code) funnelRight(high, low, amount *ir.Value) *ir.Value {
	return b.or(b.op(ir.OpLShr, low, amount), b.op(ir.OpShl, b.shl(high, 1), b.sub(b.like(amount, width(low)-1), amount)))
}

func (c call) funnel() *ir.Value {
	high, low, amount := c.args[0], c.args[1], c.args[2]
	size, left := width(high), c.operation == ir.OpShl
	if n, ok := known(amount); ok || size == 1 {
		at := int(n % uint64(size))
		if left {
			at = size - at
		}
		return c.gather([]*ir.Value{low, high}, nil, at, c.result)
	}
	if size&(size-1) == 0 {
		amount = c.and(amount, c.like(amount, size-1))
	} else {
		amount = c.op(ir.OpURem, amount, c.like(amount, size))
	}
	if left {
		return c.funnelLeft(high, low, amount)
	}
	return c.funnelRight(high, low, amount)
}

func (c call) carrylessProduct() *ir.Value {
	x, y := c.args[0], c.args[1]
	if width(x) == 1 {
		return c.and(x, y)
	}
	state := []*ir.Value{c.like(x, 0), x, y, c.I32(0)}
	c.loop(state, func() *ir.Value {
		state[0] = c.xor(state[0], c.Select(c.lowestBit(state[2]), state[1], c.like(x, 0)))
		state[1], state[2], state[3] = c.shl(state[1], 1), c.lshr(state[2], 1), c.add(state[3], c.I32(1))
		return c.is(state[3], ir.IntEQ, width(x))
	})
	return state[0]
}
