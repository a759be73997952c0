package legalize

import (
	"github.com/spvreq/spvreq/llvm/internal/ir"
	"github.com/spvreq/spvreq/spirv/diag"
)

// extreme returns x if it stands in the relation to y, and otherwise y.
func (b code) extreme(pred ir.Predicate, x, y *ir.Value) *ir.Value {
	return b.Select(b.Compare(pred, x, y), x, y)
}

// ordering returns an unsigned predicate, or its signed counterpart.
func ordering(unsigned ir.Predicate, signed bool) ir.Predicate {
	if signed {
		return unsigned - ir.IntUGT + ir.IntSGT
	}
	return unsigned
}

func (c call) absolute() *ir.Value { return c.magnitude(c.args[0]) }

func (c call) intExtreme() *ir.Value { return c.extreme(c.pred, c.args[0], c.args[1]) }

func (c call) threeWay() *ir.Value {
	x, y := c.args[0], c.args[1]
	greater := c.count(c.Compare(ordering(ir.IntUGT, c.signed), x, y), c.result)
	return c.Select(c.Compare(ordering(ir.IntULT, c.signed), x, y), c.Int(c.result, -1), greater)
}

// widen extends x to at least twice its width, in a type that is cheap and that the target allows.
func (b code) widen(x *ir.Value, signed bool) *ir.Value {
	bits := max(2*width(x), 32)
	if bits > 32 && bits <= 64 {
		bits = 64
		if b.word.Bits < 64 {
			// An odd width is kept in 32-bit words.
			bits++
		}
	}
	return b.resize(ir.Extension(signed), x, b.intLike(x.Type, bits))
}

// overflowing returns a sum, difference, product or left shift, and whether it wrapped.
func (b code) overflowing(op ir.Op, signed bool, x, y *ir.Value) (result, wrapped *ir.Value) {
	if op == ir.OpMul {
		exact := b.mul(b.widen(x, signed), b.widen(y, signed))
		result = b.zext(exact, x.Type)
		return result, b.Compare(ir.IntNE, b.widen(result, signed), exact)
	}
	switch result = b.op(op, x, y); {
	case op == ir.OpShl && signed:
		return result, b.Compare(ir.IntNE, b.op(ir.OpAShr, result, y), x)
	case op == ir.OpShl:
		return result, b.Compare(ir.IntNE, b.op(ir.OpLShr, result, y), x)
	case op == ir.OpAdd && signed:
		return result, b.isNegative(b.and(b.xor(result, x), b.xor(result, y)))
	case op == ir.OpAdd:
		return result, b.Compare(ir.IntULT, result, x)
	case signed:
		return result, b.isNegative(b.and(b.xor(result, x), b.xor(x, y)))
	}
	return result, b.Compare(ir.IntULT, x, y)
}

func (c call) withOverflow() *ir.Value {
	result, wrapped := c.overflowing(c.operation, c.signed, c.args[0], c.args[1])
	return c.group(c.result, result, wrapped)
}

func (b code) saturating(op ir.Op, signed bool, x, y *ir.Value) *ir.Value {
	switch result, wrapped := b.overflowing(op, signed, x, y); {
	case signed:
		// Whichever the operation, the true result has the sign of x.
		return b.Select(wrapped, b.Select(b.isNegative(x), b.signedMin(x.Type), b.signedMax(x.Type)), result)
	case op == ir.OpSub:
		return b.Select(wrapped, b.like(x, 0), result)
	default:
		return b.Select(wrapped, b.like(x, -1), result)
	}
}

func (c call) saturate() *ir.Value { return c.saturating(c.operation, c.signed, c.args[0], c.args[1]) }

// clamp narrows x to t, or gives the bound of t that it passes.
func (b code) clamp(x *ir.Value, t *ir.Type, signed bool) *ir.Value {
	if !signed {
		return b.zext(b.extreme(ir.IntULT, x, b.zext(b.Int(t, -1), x.Type)), t)
	}
	x = b.extreme(ir.IntSLT, x, b.resize(ir.OpSExt, b.signedMax(t), x.Type))
	return b.zext(b.extreme(ir.IntSGT, x, b.resize(ir.OpSExt, b.signedMin(t), x.Type)), t)
}

// fixedPoint rounds towards negative infinity.
func (c call) fixedPoint() *ir.Value {
	scale, ok := known(c.args[2])
	if bits := uint64(width(c.args[0])); !ok || scale > bits || c.signed && scale == bits {
		return c.refuse(diag.IRBuiltin, "the scale of a fixed-point intrinsic is too large for %v", c.result)
	}
	x, y := c.widen(c.args[0], c.signed), c.widen(c.args[1], c.signed)
	var exact *ir.Value
	switch op := c.operation; {
	case op == ir.OpMul && c.signed:
		exact = c.ashr(c.mul(x, y), int(scale))
	case op == ir.OpMul:
		exact = c.lshr(c.mul(x, y), int(scale))
	default:
		x = c.shl(x, int(scale))
		if exact = c.Binary(op, x, y); c.signed {
			roundedUp := c.and(c.isNegative(c.xor(x, y)), c.Compare(ir.IntNE, c.mul(exact, y), x))
			exact = c.sub(exact, c.count(roundedUp, exact.Type))
		}
	}
	if c.saturates {
		return c.clamp(exact, c.result, c.signed)
	}
	return c.zext(exact, c.result)
}
