package legalize

import (
	"slices"

	"github.com/spvreq/spvreq/llvm/internal/ir"
	"github.com/spvreq/spvreq/spirv/diag"
)

// infinityBits returns the bits of positive infinity.
func infinityBits(f ir.FloatFormat) int { return f.TopExponent() << f.Fraction }

// twoTo returns a power of two that is not subnormal, or infinity if t cannot hold it.
func (b code) twoTo(t *ir.Type, exponent int) *ir.Value {
	f := t.FloatFormat()
	return b.FloatBits(t, uint64(min(exponent, f.Bias()+1)+f.Bias())<<f.Fraction)
}

func (b code) floatBits(x *ir.Value) *ir.Value {
	return b.Inst(ir.OpBitcast, b.intLike(x.Type, width(x)), x)
}

func (b code) exponentField(bits *ir.Value, f ir.FloatFormat) *ir.Value {
	return b.lowBits(b.lshr(bits, f.Fraction), f.Exponent)
}

func (b code) fneg(x *ir.Value) *ir.Value { return b.Inst(ir.OpFNeg, x.Type, x) }

func (b code) isNaN(x *ir.Value) *ir.Value { return b.Compare(ir.FloatUNO, x, x) }

// signIsSet needs no integer of the float's width, which the target may lack.
func (b code) signIsSet(x *ir.Value) *ir.Value {
	return b.Compare(ir.FloatOLT, b.math("copysign", b.twoTo(x.Type, 0), x), b.Zero(x.Type))
}

// math calls a direct intrinsic on floats. The OpenCL library lacks bfloat, so that is computed in a wider type.
func (b code) math(name string, args ...*ir.Value) *ir.Value {
	t := args[0].Type
	if t.Scalar().Kind != ir.BFloatKind {
		return b.direct(name, args...)
	}
	wider := b.Types.Float
	if name == "fma" {
		wider = b.Types.Double
	}
	args = slices.Clone(args)
	for i, arg := range args {
		if arg.Type == t {
			args[i] = b.Inst(ir.OpFPExt, b.Types.WithScalar(t, wider), arg)
		}
	}
	return b.Inst(ir.OpFPTrunc, t, b.direct(name, args...))
}

// scale multiplies x by two to the power of an i32.
func (b code) scale(x, exponent *ir.Value) *ir.Value { return b.math("ldexp", x, exponent) }

// winsTie reports whether x is the zero that goes first by pred, when x and y are equal.
func (b code) winsTie(pred ir.Predicate, x, y *ir.Value) *ir.Value {
	if pred == ir.FloatOGT {
		return b.signIsSet(y)
	}
	return b.signIsSet(x)
}

// firstOf returns x if it goes before y by pred, where -0 is less than +0, or if also holds.
func (b code) firstOf(pred ir.Predicate, x, y, also *ir.Value) *ir.Value {
	tie := b.and(b.Compare(ir.FloatOEQ, x, y), b.winsTie(pred, x, y))
	return b.Select(b.or(b.or(b.Compare(pred, x, y), tie), also), x, y)
}

// extremeNumber is the maximum or minimum that prefers a number to a NaN.
func (b code) extremeNumber(pred ir.Predicate, x, y *ir.Value) *ir.Value {
	return b.firstOf(pred, x, y, b.isNaN(y))
}

// extremeOrNaN is the maximum or minimum that prefers a NaN.
func (b code) extremeOrNaN(pred ir.Predicate, x, y *ir.Value) *ir.Value {
	return b.firstOf(pred, x, y, b.isNaN(x))
}

func (v variant) extremeOfFloats(b code, x, y *ir.Value) *ir.Value {
	if v.keepsNaN {
		return b.extremeOrNaN(v.pred, x, y)
	}
	return b.extremeNumber(v.pred, x, y)
}

func (c call) floatExtreme() *ir.Value { return c.extremeOfFloats(c.code, c.args[0], c.args[1]) }

// libraryExtreme is fmax or fmin, which may return either of two zeros, and a correction for that.
func (c call) libraryExtreme() *ir.Value {
	x, y, name := c.args[0], c.args[1], "minnum"
	if x.Type.Scalar().Kind == ir.BFloatKind {
		return c.floatExtreme()
	}
	if c.pred == ir.FloatOGT {
		name = "maxnum"
	}
	library := c.direct(name, x, y)
	library.Flags = c.Origin.Flags&ir.FastMath | ir.NoSignedZeros
	if slices.ContainsFunc(c.args, func(v *ir.Value) bool { return v.Op == ir.OpConstFloat && v.Bits<<(65-width(v)) != 0 }) {
		return library
	}
	return c.Select(c.Compare(ir.FloatOEQ, x, y), c.Select(c.winsTie(c.pred, x, y), x, y), library)
}

func (c call) canonicalize() *ir.Value { return c.Binary(ir.OpFMul, c.args[0], c.twoTo(c.result, 0)) }

// classify looks at bits, since a device may take subnormal numbers for zero in a comparison.
// In the mask of llvm.is.fpclass, two bits for NaNs are followed by the other classes from -inf to +inf.
func (c call) classify() *ir.Value {
	f, bits, mask := c.args[0].Type.FloatFormat(), c.floatBits(c.args[0]), c.args[1].Bits
	magnitude := c.lowBits(bits, f.Exponent+f.Fraction)
	quiet, normal := infinityBits(f)|1<<(f.Fraction-1), 1<<f.Fraction
	classes := [...]struct{ negativeBit, positiveBit, least, most int }{
		{0, 0, infinityBits(f) + 1, quiet - 1},
		{1, 1, quiet, infinityBits(f) | (normal - 1)},
		{2, 9, infinityBits(f), infinityBits(f)},
		{3, 8, normal, infinityBits(f) - 1},
		{4, 7, 1, normal - 1},
		{5, 6, 0, 0},
	}
	result := c.Int(c.result, 0)
	for _, class := range classes {
		negative, positive := mask>>class.negativeBit&1 != 0, mask>>class.positiveBit&1 != 0
		if !negative && !positive {
			continue
		}
		within := c.is(c.sub(magnitude, c.like(bits, class.least)), ir.IntULE, class.most-class.least)
		if !positive {
			within = c.and(within, c.isNegative(bits))
		} else if !negative {
			within = c.and(within, c.is(bits, ir.IntSGE, 0))
		}
		result = c.or(result, within)
	}
	return result
}

// decompose returns x as a fraction in [0.5, 1) and an i32 exponent. Zero, infinity and NaN stay as they are, with exponent 0.
func (b code) decompose(x *ir.Value) (fraction, exponent *ir.Value) {
	f, bits, i32 := x.Type.FloatFormat(), b.floatBits(x), b.intLike(x.Type, 32)
	magnitude := b.lowBits(bits, f.Exponent+f.Fraction)
	// A subnormal number is shifted until its leading one is where the exponent starts.
	shift := b.extreme(ir.IntSGT, b.sub(b.leadingZeros(magnitude), b.like(bits, f.Exponent)), b.like(bits, 0))
	normal := b.op(ir.OpShl, magnitude, shift)
	exponent = b.resize(ir.OpSExt, b.sub(b.sub(b.exponentField(normal, f), shift), b.like(bits, f.Bias()-1)), i32)
	halved := b.or(b.or(b.xor(bits, magnitude), b.lowBits(normal, f.Fraction)), b.like(bits, (f.Bias()-1)<<f.Fraction))
	ordinary := b.is(b.sub(magnitude, b.like(bits, 1)), ir.IntULT, infinityBits(f)-1)
	return b.Select(ordinary, b.Inst(ir.OpBitcast, x.Type, halved), x), b.Select(ordinary, exponent, b.Int(i32, 0))
}

func (c call) frexp() *ir.Value {
	fraction, exponent := c.decompose(c.args[0])
	return c.group(c.result, fraction, c.resize(ir.OpSExt, exponent, c.result.Fields[1]))
}

func (c call) modf() *ir.Value {
	x := c.args[0]
	whole := c.math("trunc", x)
	fraction := c.Select(c.Compare(ir.FloatOEQ, x, whole), c.Zero(x.Type), c.Binary(ir.OpFSub, x, whole))
	return c.group(c.result, c.math("copysign", fraction, x), whole)
}

func (c call) sincos() *ir.Value {
	return c.group(c.result, c.math("sin", c.args[0]), c.math("cos", c.args[0]))
}

func (c call) sincospi() *ir.Value {
	return c.group(c.result, c.math("fpbuiltin.sinpi", c.args[0]), c.math("fpbuiltin.cospi", c.args[0]))
}

// exponent32 returns an exponent as an i32, or the nearest one.
func (b code) exponent32(n *ir.Value) *ir.Value {
	i32 := b.intLike(n.Type, 32)
	if width(n) > 32 {
		return b.clamp(n, i32, true)
	}
	return b.resize(ir.OpSExt, n, i32)
}

func (c call) ldexp() *ir.Value { return c.scale(c.args[0], c.exponent32(c.args[1])) }

// powi goes lane by lane, since LLVM's exponent is a scalar and OpenCL's is not.
func (c call) powi() *ir.Value {
	x, exponent := c.args[0], c.exponent32(c.args[1])
	if !x.Type.IsVector() {
		return c.math("powi", x, exponent)
	}
	return c.lanes(func(i int) *ir.Value { return c.math("powi", c.Extract(x, i), exponent) })
}

func (c call) roundToInt() *ir.Value {
	return c.Inst(ir.OpFPToSI, c.result, c.math("round", c.args[0]))
}

func (c call) rintToInt() *ir.Value { return c.Inst(ir.OpFPToSI, c.result, c.math("rint", c.args[0])) }

// saturateFloat converts only where the result is in range. Its bounds are powers of two, and so exact.
func (c call) saturateFloat() *ir.Value {
	x, t := c.args[0], c.result
	if !c.signed {
		result := c.Select(c.Compare(ir.FloatOGT, x, c.Zero(x.Type)), c.Inst(ir.OpFPToUI, t, x), c.Int(t, 0))
		return c.Select(c.Compare(ir.FloatOGE, x, c.twoTo(x.Type, int(t.Scalar().Bits))), c.Int(t, -1), result)
	}
	bound := c.twoTo(x.Type, int(t.Scalar().Bits)-1)
	result := c.Select(c.isNaN(x), c.Int(t, 0), c.Inst(ir.OpFPToSI, t, x))
	result = c.Select(c.Compare(ir.FloatOLE, x, c.fneg(bound)), c.signedMin(t), result)
	return c.Select(c.Compare(ir.FloatOGE, x, bound), c.signedMax(t), result)
}

func (c call) toHalfBits() *ir.Value {
	if c.result != c.Types.I16 || width(c.args[0]) <= 16 {
		return c.refuse(diag.IRBuiltin, "llvm.convert.to.fp16 turns a float or a double into an i16")
	}
	return c.floatBits(c.Inst(ir.OpFPTrunc, c.Types.Half, c.args[0]))
}

func (c call) fromHalfBits() *ir.Value {
	if c.args[0].Type != c.Types.I16 || c.result.Bits <= 16 {
		return c.refuse(diag.IRBuiltin, "llvm.convert.from.fp16 turns an i16 into a float or a double")
	}
	return c.Inst(ir.OpFPExt, c.result, c.Inst(ir.OpBitcast, c.Types.Half, c.args[0]))
}
