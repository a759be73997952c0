package legalize

import (
	"slices"

	"github.com/spvreq/spvreq/llvm/internal/ir"
	"github.com/spvreq/spvreq/spirv/diag"
)

// lanes builds the call's result, a vector.
func (c call) lanes(lane func(i int) *ir.Value) *ir.Value {
	return c.Compose(c.result, collect(c.result.Lanes(), lane)...)
}

// shuffle returns the lanes of x and y that from names.
func (b code) shuffle(x, y *ir.Value, count int, from func(i int) int) *ir.Value {
	mask := b.New(ir.OpAggregate, b.Types.Vector(b.Types.I32, uint64(count)), collect(count, func(i int) *ir.Value {
		return b.I32(int64(from(i)))
	})...)
	b.growth.Add(int64(count))
	return b.Inst(ir.OpShuffleVector, b.Types.Vector(x.Type.Elem, uint64(count)), x, y, mask)
}

// reduce goes from the first lane to the last, which is the order that sums and products of floats require.
func (c call) reduce() *ir.Value {
	vector := c.args[len(c.args)-1]
	operands := slices.Concat(c.args[:len(c.args)-1], collect(vector.Type.Lanes(), func(i int) *ir.Value { return c.Extract(vector, i) }))
	result := operands[0]
	for _, x := range operands[1:] {
		switch {
		case c.operation != ir.OpInvalid:
			result = c.Binary(c.operation, result, x)
		case c.result.IsInt():
			result = c.extreme(c.pred, result, x)
		default:
			result = c.extremeOfFloats(c.code, result, x)
		}
	}
	return result
}

func (c call) refuseLanes() *ir.Value {
	return c.refuse(diag.IRBuiltin, "the lanes that this call of %s names do not fit its vectors", c.Origin.Called().Name)
}

// subvector returns count lanes of x and y, from first on.
func (b code) subvector(x, y *ir.Value, first, count int) *ir.Value {
	return b.shuffle(x, y, count, func(i int) int { return first + i })
}

func (c call) reducePartly() *ir.Value {
	sum, vector, count := c.args[0], c.args[1], c.result.Lanes()
	if vector.Type.Lanes()%count != 0 {
		return c.refuseLanes()
	}
	for first := 0; first < vector.Type.Lanes(); first += count {
		sum = c.Binary(c.operation, sum, c.subvector(vector, vector, first, count))
	}
	return sum
}

// firstOfRange returns a constant index at which part fits into whole.
func firstOfRange(index *ir.Value, part, whole *ir.Type) (int, bool) {
	first, ok := known(index)
	return int(first), ok && first <= whole.Len && first+part.Len <= whole.Len
}

func (c call) extractVector() *ir.Value {
	first, ok := firstOfRange(c.args[1], c.result, c.args[0].Type)
	if !ok {
		return c.refuseLanes()
	}
	return c.subvector(c.args[0], c.args[0], first, c.result.Lanes())
}

func (c call) insertVector() *ir.Value {
	whole, part := c.args[0], c.args[1]
	first, ok := firstOfRange(c.args[2], part.Type, c.result)
	if !ok {
		return c.refuseLanes()
	}
	count, inserted := c.result.Lanes(), part.Type.Lanes()
	return c.shuffle(whole, c.shuffle(part, part, count, func(i int) int { return i % inserted }), count, func(i int) int {
		if i >= first && i < first+inserted {
			return count + i - first
		}
		return i
	})
}

func (c call) reverseLanes() *ir.Value {
	count := c.result.Lanes()
	return c.shuffle(c.args[0], c.args[0], count, func(i int) int { return count - 1 - i })
}

// splice counts from the end of the first vector if it goes right, or if the older form has a negative amount.
func (c call) splice() *ir.Value {
	count := int64(c.result.Lanes())
	first, ok := c.args[2].Int()
	if c.operation == ir.OpLShr {
		first = count - first
	} else if first < 0 {
		first += count
	}
	if !ok || first < 0 || first > count {
		return c.refuseLanes()
	}
	return c.subvector(c.args[0], c.args[1], int(first), int(count))
}

func (c call) interleave() *ir.Value {
	ways := len(c.args)
	if c.result.Lanes() != ways*c.args[0].Type.Lanes() {
		return c.refuseLanes()
	}
	return c.lanes(func(i int) *ir.Value { return c.Extract(c.args[i%ways], i/ways) })
}

func (c call) deinterleave() *ir.Value {
	whole, parts := c.args[0], c.result.Fields
	isWrong := func(part *ir.Type) bool {
		return !part.IsVector() || part.Elem != whole.Type.Elem || part.Lanes()*len(parts) != whole.Type.Lanes()
	}
	if c.result.Kind != ir.StructKind || len(parts) == 0 || slices.ContainsFunc(parts, isWrong) {
		return c.refuseLanes()
	}
	return c.group(c.result, collect(len(parts), func(way int) *ir.Value {
		return c.shuffle(whole, whole, parts[way].Lanes(), func(i int) int { return i*len(parts) + way })
	})...)
}

func (c call) laneNumbers() *ir.Value {
	return c.lanes(func(i int) *ir.Value { return c.Int(c.result.Elem, int64(i)) })
}

// activeLanes compares with what is left, since base plus a lane's number may not wrap.
func (c call) activeLanes() *ir.Value {
	base, end := c.args[0], c.args[1]
	if base.Type != end.Type || !c.result.IsVector() {
		return c.refuseSignature(c.Origin.Called().Name)
	}
	left := c.saturating(ir.OpSub, false, end, base)
	left = c.zext(left, c.Types.Int(max(left.Type.Bits, 32)))
	return c.lanes(func(i int) *ir.Value { return c.is(left, ir.IntUGT, i) })
}

func (c call) firstLane() *ir.Value {
	vector := c.args[0]
	result := c.Int(c.result, int64(vector.Type.Lanes()))
	for i := vector.Type.Lanes() - 1; i >= 0; i-- {
		result = c.Select(c.is(c.Extract(vector, i), ir.IntNE, 0), c.Int(c.result, int64(i)), result)
	}
	return result
}
