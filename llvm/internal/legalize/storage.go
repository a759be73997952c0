package legalize

import (
	"math/big"

	"github.com/spvreq/spvreq/llvm/internal/ir"
)

// A storage stands for an unstorable type in variables. It has the same size,
// and its members the same offsets, in the module's data layout and in a kernel's.
type storage struct {
	*ir.Type
	// fields gives, for a struct, the field that holds each of the original's. Any others are padding.
	fields []int
}

func (s *session) storage(t *ir.Type) storage {
	if !s.has(t, unstorable) {
		return storage{Type: t}
	}
	found, ok := s.storages.Load(t)
	if !ok {
		found = s.newStorage(t)
		s.storages.Store(t, found)
	}
	return found.(storage)
}

func (s *session) newStorage(t *ir.Type) storage {
	types, size := s.Module.Types, s.Layout.Size(t)
	switch {
	case size == 0:
		return storage{Type: types.Struct(false)}
	case t.Kind == ir.StructKind:
		return s.structStorage(t)
	case t.Kind == ir.ArrayKind:
		return storage{Type: types.Array(s.storage(t.Elem).Type, t.Len)}
	case s.storesLanes(t):
		return storage{Type: types.Array(t.Elem, size/s.Layout.Size(t.Elem))}
	}
	word := types.Int(8 << min(ir.AlignOf(size)-1, ir.AlignOf(uint64(s.word.Bits/8))-1))
	if word.Bits == 16 && !s.hasInt16() {
		word = types.I8
	}
	if count := 8 * size / uint64(word.Bits); count > 1 {
		return storage{Type: types.Array(word, count)}
	}
	return storage{Type: word}
}

// storesLanes reports whether t is a vector that an array of its lanes can stand for.
func (s *session) storesLanes(t *ir.Type) bool {
	return t.IsVector() && !s.has(t.Elem, unstorable) && s.Layout.Bits(t.Elem) == 8*s.Layout.Size(t.Elem)
}

// structStorage keeps the struct's form if the new fields fall into place by themselves, and otherwise packs and pads.
func (s *session) structStorage(t *ir.Type) storage {
	types := s.Module.Types
	fields, places := make([]*ir.Type, len(t.Fields)), make([]int, len(t.Fields))
	for i, field := range t.Fields {
		fields[i], places[i] = s.storage(field).Type, i
	}
	if plain := types.Struct(t.Packed, fields...); samePlaces(s.Layout, t, s.Layout, plain) && samePlaces(s.Layout, t, s.kernelLayout, plain) {
		return storage{plain, places}
	}
	var padded []*ir.Type
	end := uint64(0)
	padTo := func(offset uint64) {
		if gap := offset - end; gap > 0 {
			step := s.stepType(gap)
			padded = append(padded, types.Array(step, gap/s.Layout.Size(step)))
		}
	}
	for i, field := range fields {
		offset := s.Layout.Offset(t, uint64(i))
		padTo(offset)
		places[i], padded, end = len(padded), append(padded, field), offset+s.Layout.Size(field)
	}
	padTo(s.Layout.Size(t))
	return storage{types.Struct(true, padded...), places}
}

// An initializer turns constants into constants of their storage types.
type initializer struct {
	*session
	ir.Arena
	done map[*ir.Value]*ir.Value
	// failed is set by a constant whose bits are not known before linking.
	failed bool
}

func (c *initializer) convert(v *ir.Value) *ir.Value {
	if !c.has(v.Type, unstorable) {
		return v
	}
	if c.done[v] == nil {
		c.done[v] = c.convertAnew(v, c.storage(v.Type))
	}
	return c.done[v]
}

func (c *initializer) convertAnew(v *ir.Value, to storage) *ir.Value {
	switch {
	case v.IsUndefined():
		return c.Undef(to.Type)
	case v.Op == ir.OpZero, c.Layout.Size(v.Type) == 0, c.overgrown():
		return c.Zero(to.Type)
	case v.Has(ir.ConstExpr):
		c.failed = true
		return c.Zero(to.Type)
	case !v.Type.IsAggregate() && !c.storesLanes(v.Type):
		return c.fromBits(c.bitsOf(v), to.Type)
	}
	c.growth.Add(int64(to.Members()) - int64(len(v.Args)))
	members := collect(int(to.Members()), func(i int) *ir.Value { return c.Zero(to.Member(uint64(i))) })
	for i := range v.Type.Members() {
		at := int(i)
		if to.fields != nil {
			at = to.fields[i]
		}
		members[at] = c.convert(c.Element(v, i))
	}
	return c.New(ir.OpAggregate, to.Type, members...)
}

// bitsOf returns the bits of an integer, or of a vector of them.
func (c *initializer) bitsOf(v *ir.Value) *big.Int {
	if !v.Type.IsVector() {
		c.failed = c.failed || v.Has(ir.ConstExpr)
		return bitsOf(v)
	}
	return c.bitsOfLanes(v, 0, v.Type.Len)
}

// bitsOfLanes joins halves, since adding one lane at a time would take quadratic time.
func (c *initializer) bitsOfLanes(v *ir.Value, first, count uint64) *big.Int {
	if count == 1 {
		return c.bitsOf(c.Element(v, first))
	}
	low, high := c.bitsOfLanes(v, first, count/2), c.bitsOfLanes(v, first+count/2, count-count/2)
	return low.Or(low, high.Lsh(high, uint(count/2)*uint(v.Type.Elem.Bits)))
}

// fromBits returns n as an integer, or an array of them.
func (c *initializer) fromBits(n *big.Int, t *ir.Type) *ir.Value {
	if t.IsInt() {
		return c.Int(t, int64(n.Uint64()))
	}
	size := int(t.Elem.Bits / 8)
	bytes := n.FillBytes(make([]byte, int(t.Len)*size))
	c.growth.Add(int64(t.Len))
	return c.New(ir.OpAggregate, t, collect(int(t.Len), func(i int) *ir.Value {
		return c.fromBits(new(big.Int).SetBytes(bytes[len(bytes)-(i+1)*size:][:size]), t.Elem)
	})...)
}
