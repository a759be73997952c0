package ir

// An Arena hands out values and operand lists from chunks, which costs far less
// than allocating each. It serves one goroutine, and its zero value is ready.
type Arena struct {
	values []Value
	args   []*Value
	chunk  int
}

// Chunks start small and double, so that a tiny module or function stays tiny.
const minChunk, maxChunk = 8, 512

func (a *Arena) nextChunk() int {
	a.chunk = min(max(2*a.chunk, minChunk), maxChunk)
	return a.chunk
}

// New returns a value that holds a copy of args.
func (a *Arena) New(op Op, t *Type, args ...*Value) *Value {
	if len(a.values) == 0 {
		a.values = make([]Value, a.nextChunk())
	}
	v := &a.values[0]
	a.values = a.values[1:]
	v.Op, v.Type = op, t
	if len(args) > 0 {
		v.Args = a.Args(len(args))
		copy(v.Args, args)
	}
	return v
}

// Args returns an empty operand list of length n.
func (a *Arena) Args(n int) []*Value {
	if n > len(a.args) {
		if n > maxChunk {
			return make([]*Value, n)
		}
		a.args = make([]*Value, max(n, 2*a.chunk))
	}
	args := a.args[:n:n]
	a.args = a.args[n:]
	return args
}

// Int returns the constant n, cut or sign-extended to the width of t, an integer type or a vector of one.
func (a *Arena) Int(t *Type, n int64) *Value {
	if t.IsVector() {
		return a.New(OpSplat, t, a.Int(t.Elem, n))
	}
	v := a.New(OpConstInt, t)
	v.Bits = uint64(n) & lowMask(t.Bits)
	if t.Bits > 64 {
		high := make([]uint64, (t.Bits-1)/64)
		for i := range high {
			high[i] = uint64(n>>63) & lowMask(t.Bits-64*uint32(i+1))
		}
		v.Extra = &Extra{High: high}
	}
	return v
}

func lowMask(bits uint32) uint64 { return 1<<min(bits, 64) - 1 }

// FloatBits returns the constant with the given bits, in t: a floating-point type of up to 64 bits or a vector of one.
func (a *Arena) FloatBits(t *Type, bits uint64) *Value {
	if t.IsVector() {
		return a.New(OpSplat, t, a.FloatBits(t.Elem, bits))
	}
	v := a.New(OpConstFloat, t)
	v.Bits = bits
	return v
}

// Zero returns the all-zero constant of t. A number's zero is never OpZero.
func (a *Arena) Zero(t *Type) *Value {
	switch {
	case t.IsInt():
		return a.Int(t, 0)
	case t.IsFloat():
		return a.FloatBits(t, 0)
	}
	return a.New(OpZero, t)
}

// Undef returns undef of type t.
func (a *Arena) Undef(t *Type) *Value { return a.New(OpUndef, t) }

// Element returns member i of a constant vector, array or struct, whichever way
// that is written. It returns nil for any other value, constant expressions included.
func (a *Arena) Element(v *Value, i uint64) *Value {
	if i >= v.Type.Members() {
		return nil
	}
	switch v.Op {
	case OpAggregate:
		return v.Args[i]
	case OpSplat:
		return v.Args[0]
	case OpString:
		return a.Int(v.Type.Elem, int64(v.Name[i]))
	case OpZero:
		return a.Zero(v.Type.Member(i))
	case OpUndef, OpPoison:
		return a.New(v.Op, v.Type.Member(i))
	}
	return nil
}
