package legalize

import (
	"math/big"
	"slices"

	"github.com/spvreq/spvreq/llvm/internal/ir"
	"github.com/spvreq/spvreq/spirv/diag"
)

// code builds the replacement of one instruction. Its arithmetic works on any
// width and on vectors, and leaves out what constants make pointless.
type code struct {
	*ir.Builder
	*unit
}

// refuse reports a fault at the instruction being replaced, and returns a stand-in for its result.
func (b code) refuse(rule *diag.Rule, format string, args ...any) *ir.Value {
	b.Report.Errorf(b.function, b.Origin, rule, format, args...)
	if b.Origin.Type.IsVoid() {
		return nil
	}
	return b.Undef(b.Origin.Type)
}

// group returns an array or struct of any values, shaped like a constant. Taking it apart
// again costs no instruction, and whatever is still used whole is built when the rewrite ends.
func (b code) group(t *ir.Type, members ...*ir.Value) *ir.Value {
	b.hasGroups = true
	b.growth.Add(int64(len(members)))
	return b.New(ir.OpAggregate, t, members...)
}

func width(v *ir.Value) int { return int(v.Type.Scalar().Bits) }

// intLike returns the integer type of a width that has as many lanes as t.
func (b code) intLike(t *ir.Type, bits int) *ir.Type {
	return b.Types.WithScalar(t, b.Types.Int(uint32(bits)))
}

// wordFor returns the type of the words that hold an integer of a width.
func (s *session) wordFor(bits int) *ir.Type {
	if bits <= 32 {
		return s.Module.Types.I32
	}
	return s.word
}

// like returns n in the type of v.
func (b code) like(v *ir.Value, n int) *ir.Value { return b.Int(v.Type, int64(n)) }

// bigInt returns the low bits of n, which is not negative, as a constant of type t.
func (b code) bigInt(t *ir.Type, n *big.Int) *ir.Value {
	return b.Splat(bigConstant(b.Arena, t.Scalar(), n), t)
}

func bigConstant(a *ir.Arena, t *ir.Type, n *big.Int) *ir.Value {
	n = new(big.Int).And(n, lowOnes(int(t.Bits)))
	v := a.Int(t, int64(n.Uint64()))
	for i := range v.Details().High {
		v.Extra.High[i] = n.Rsh(n, 64).Uint64()
	}
	return v
}

// bitsOf returns a scalar constant's bits. Undefined ones are zero.
func bitsOf(v *ir.Value) *big.Int {
	n, word := new(big.Int), new(big.Int)
	for _, high := range slices.Backward(v.Details().High) {
		n.Or(n, word.SetUint64(high)).Lsh(n, 64)
	}
	return n.Or(n, word.SetUint64(v.Bits))
}

func lowOnes(count int) *big.Int { return new(big.Int).Sub(ir.TwoTo(count), big.NewInt(1)) }

func (b code) signedMin(t *ir.Type) *ir.Value { return b.bigInt(t, ir.TwoTo(int(t.Scalar().Bits)-1)) }

func (b code) signedMax(t *ir.Type) *ir.Value { return b.bigInt(t, lowOnes(int(t.Scalar().Bits)-1)) }

// known returns an integer constant that fits 64 bits unsigned, and is the same in every lane.
func known(v *ir.Value) (uint64, bool) {
	switch v.Op {
	case ir.OpZero:
		return 0, true
	case ir.OpSplat:
		return known(v.Args[0])
	case ir.OpConstInt:
		return v.Bits, !slices.ContainsFunc(v.Details().High, func(word uint64) bool { return word != 0 })
	}
	return 0, false
}

func isKnown(v *ir.Value, n uint64) bool {
	value, ok := known(v)
	return ok && value == n
}

// op appends integer arithmetic.
func (b code) op(op ir.Op, x, y *ir.Value) *ir.Value {
	absorbs := op == ir.OpAnd || op == ir.OpMul
	switch {
	case isKnown(y, 0) && absorbs:
		return y
	case isKnown(y, 0) && (op <= ir.OpSub || op >= ir.OpShl), isKnown(y, 1) && (op == ir.OpMul || op == ir.OpUDiv):
		return x
	case isKnown(x, 0) && (op == ir.OpAdd || op == ir.OpOr || op == ir.OpXor):
		return y
	case isKnown(x, 0) && op != ir.OpSub:
		return x
	}
	if n, ok := fold(op, x, y); ok {
		return b.Int(x.Type, int64(n))
	}
	return b.Binary(op, x, y)
}

func fold(op ir.Op, left, right *ir.Value) (uint64, bool) {
	x, xKnown := known(left)
	y, yKnown := known(right)
	if !xKnown || !yKnown || width(left) > 64 {
		return 0, false
	}
	switch op {
	case ir.OpAdd:
		return x + y, true
	case ir.OpSub:
		return x - y, true
	case ir.OpMul:
		return x * y, true
	case ir.OpAnd:
		return x & y, true
	case ir.OpOr:
		return x | y, true
	case ir.OpXor:
		return x ^ y, true
	case ir.OpShl:
		return x << y, true
	case ir.OpLShr:
		return x >> y, true
	}
	return 0, false
}

func (b code) add(x, y *ir.Value) *ir.Value { return b.op(ir.OpAdd, x, y) }
func (b code) sub(x, y *ir.Value) *ir.Value { return b.op(ir.OpSub, x, y) }
func (b code) mul(x, y *ir.Value) *ir.Value { return b.op(ir.OpMul, x, y) }
func (b code) and(x, y *ir.Value) *ir.Value { return b.op(ir.OpAnd, x, y) }
func (b code) or(x, y *ir.Value) *ir.Value  { return b.op(ir.OpOr, x, y) }
func (b code) xor(x, y *ir.Value) *ir.Value { return b.op(ir.OpXor, x, y) }
func (b code) not(x *ir.Value) *ir.Value    { return b.xor(x, b.like(x, -1)) }
func (b code) neg(x *ir.Value) *ir.Value    { return b.sub(b.like(x, 0), x) }

func (b code) shl(x *ir.Value, bits int) *ir.Value  { return b.op(ir.OpShl, x, b.like(x, bits)) }
func (b code) lshr(x *ir.Value, bits int) *ir.Value { return b.op(ir.OpLShr, x, b.like(x, bits)) }
func (b code) ashr(x *ir.Value, bits int) *ir.Value { return b.op(ir.OpAShr, x, b.like(x, bits)) }

// lowBits clears all but the low count bits of x, which has at most 64.
func (b code) lowBits(x *ir.Value, count int) *ir.Value {
	if count >= width(x) {
		return x
	}
	return b.and(x, b.Int(x.Type, 1<<count-1))
}

// is compares x with a constant.
func (b code) is(x *ir.Value, pred ir.Predicate, n int) *ir.Value {
	return b.Compare(pred, x, b.like(x, n))
}

func (b code) isNegative(x *ir.Value) *ir.Value { return b.is(x, ir.IntSLT, 0) }

// pick appends a select, unless its outcome is known.
func (b code) pick(condition, ifTrue, ifFalse *ir.Value) *ir.Value {
	switch {
	case isKnown(condition, 0):
		return ifFalse
	case isKnown(condition, 1), ifTrue == ifFalse:
		return ifTrue
	}
	return b.Select(condition, ifTrue, ifFalse)
}

// count returns 1 of type t where the condition holds, and 0 elsewhere.
func (b code) count(condition *ir.Value, t *ir.Type) *ir.Value {
	return b.pick(condition, b.Int(t, 1), b.Int(t, 0))
}

// zext truncates or zero-extends x to t.
func (b code) zext(x *ir.Value, t *ir.Type) *ir.Value { return b.resize(ir.OpZExt, x, t) }

// resize truncates x to t, or widens it with extend.
func (b code) resize(extend ir.Op, x *ir.Value, t *ir.Type) *ir.Value {
	n, ok := known(x)
	if bits := width(x); ok && bits <= 64 && extend == ir.OpSExt {
		return b.Int(t, int64(n<<(64-bits))>>(64-bits))
	}
	if ok && (int64(n) >= 0 || t.Scalar().Bits <= 64) {
		return b.Int(t, int64(n))
	}
	return b.Resize(extend, x, t)
}

// gather returns, as a t, the bits that start at offset in a row of equal words, the least significant first.
// Below the row there are zeros, and above it copies of fill, or zeros if that is nil.
func (b code) gather(words []*ir.Value, fill *ir.Value, offset int, t *ir.Type) *ir.Value {
	result, size := b.Int(t, 0), width(words[0])
	for i := max(offset, 0) / size; i*size < offset+int(t.Scalar().Bits); i++ {
		word := fill
		if i < len(words) {
			word = words[i]
		} else if fill == nil {
			break
		}
		at := i*size - offset
		result = b.or(result, b.shl(b.zext(b.lshr(word, max(-at, 0)), t), max(at, 0)))
	}
	return result
}

// variableHolding appends a private variable, and a store of v to it.
func (b code) variableHolding(v *ir.Value, align ir.Align) *ir.Value {
	variable := b.Inst(ir.OpAlloca, b.Module.PointerTo(v.Type, ir.PrivateSpace))
	variable.Aux, variable.Align = v.Type, align
	b.Store(v, variable, align)
	return variable
}
