package opencl

import (
	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/llvm/internal/ir"
)

// mathBuiltin holds the math, common and geometric functions, and the others that OpenCL.std has under the same name.
func mathBuiltin(d *declaration) builtin {
	signatures := mathSignatures(d.name)
	if signatures == "" {
		return builtin{}
	}
	return builtin{signatures, extended(d.name)}
}

func mathSignatures(name string) string {
	switch name {
	case "acos", "acosh", "acospi", "asin", "asinh", "asinpi", "atan", "atanh", "atanpi", "cbrt", "ceil", "cos", "cosh",
		"cospi", "erfc", "erf", "exp", "exp2", "exp10", "expm1", "fabs", "floor", "lgamma", "log", "log2", "log10", "log1p",
		"logb", "rint", "round", "rsqrt", "sin", "sinh", "sinpi", "sqrt", "tan", "tanh", "tanpi", "tgamma", "trunc",
		"half_cos", "half_exp", "half_exp2", "half_exp10", "half_log", "half_log2", "half_log10", "half_recip",
		"half_rsqrt", "half_sin", "half_sqrt", "half_tan",
		"native_cos", "native_exp", "native_exp2", "native_exp10", "native_log", "native_log2", "native_log10",
		"native_recip", "native_rsqrt", "native_sin", "native_sqrt", "native_tan",
		"degrees", "radians", "sign", "normalize", "fast_normalize":
		return "T <- Float"
	case "atan2", "atan2pi", "copysign", "fdim", "fmod", "hypot", "maxmag", "minmag", "nextafter", "pow", "powr",
		"remainder", "half_divide", "half_powr", "native_divide", "native_powr", "cross":
		return "T <- Float T"
	case "fma", "mad":
		return "T <- Float T T"
	case "fmax", "fmin":
		return "T <- Float T1"
	case "mix":
		return "T <- Float T T1"
	case "step":
		return "T <- Float T | T <- any Float"
	case "smoothstep":
		return "T <- Float T T | T <- any any Float"
	case "fract", "modf", "sincos", "frexp", "lgamma_r":
		return "T <- Float pointer"
	case "remquo":
		return "T <- Float T pointer"
	case "ilogb":
		return "ints <- Float"
	case "ldexp":
		return "T <- Float ints1"
	case "pown", "rootn":
		return "T <- Float ints"
	case "nan":
		return "Float <- Int"
	case "length", "fast_length":
		return "element <- Float"
	case "distance", "fast_distance":
		return "element <- Float T"
	case "clz", "ctz", "popcount":
		return "T <- Int"
	case "rotate":
		return "T <- Int T"
	case "bitselect":
		return "T <- Number T T"
	case "select":
		return "T <- Number T bits"
	case "shuffle":
		return "Number <- Number Int"
	case "shuffle2":
		return "Number <- Number T Int"
	}
	return ""
}

// integerBuiltin holds the functions whose instruction depends on signedness.
func integerBuiltin(d *declaration) builtin {
	var signatures, ofFloats string
	switch d.name {
	case "abs":
		signatures = "T <- Int"
	case "abs_diff", "add_sat", "sub_sat", "hadd", "rhadd", "mul_hi", "mul24":
		signatures = "T <- Int T"
	case "mad_hi", "mad_sat", "mad24":
		signatures = "T <- Int T T"
	case "upsample":
		signatures = "wide <- Int T"
	case "max", "min":
		signatures, ofFloats = "T <- Number T1", "f"+d.name+"_common"
	case "clamp":
		signatures, ofFloats = "T <- Number T1 T1", "fclamp"
	default:
		return builtin{}
	}
	if ofFloats == "" {
		ofFloats = "s_" + d.name
	}
	return builtin{signatures, extended(byType(d, 0, "s_"+d.name, "u_"+d.name, ofFloats))}
}

// extended lowers to an OpenCL.std instruction. Those have no overloads that mix scalars and vectors.
func extended(name string) lowering {
	return func(c *call) *ir.Value {
		for i, arg := range c.args {
			switch {
			case arg.Type.IsPointer():
				c.args[i] = c.PointerCast(arg, c.secondResult())
			case !isInts(arg.Type) && !isFloats(arg.Type):
				return c.failOverload()
			case c.result.IsVector() && !arg.Type.IsVector():
				c.args[i] = c.Splat(arg, c.Types.WithScalar(c.result, arg.Type))
			}
		}
		return c.extended(name, c.result, c.args...)
	}
}

// secondResult returns the type of what a math function writes through its pointer.
func (c *call) secondResult() *ir.Type {
	if c.name == "frexp" || c.name == "lgamma_r" || c.name == "remquo" {
		return c.Types.WithScalar(c.result, c.Types.I32)
	}
	return c.result
}

func relationalBuiltin(d *declaration) builtin {
	switch d.name {
	case "isequal":
		return comparison(ir.FloatOEQ)
	case "isnotequal":
		return comparison(ir.FloatUNE)
	case "isgreater":
		return comparison(ir.FloatOGT)
	case "isgreaterequal":
		return comparison(ir.FloatOGE)
	case "isless":
		return comparison(ir.FloatOLT)
	case "islessequal":
		return comparison(ir.FloatOLE)
	case "islessgreater":
		return comparison(ir.FloatONE)
	case "isordered":
		return comparison(ir.FloatORD)
	case "isunordered":
		return comparison(ir.FloatUNO)
	case "isfinite":
		return classification(grammar.OpIsFinite)
	case "isinf":
		return classification(grammar.OpIsInf)
	case "isnan":
		return classification(grammar.OpIsNan)
	case "isnormal":
		return classification(grammar.OpIsNormal)
	case "signbit":
		return classification(grammar.OpSignBitSet)
	case "any":
		return signBits(grammar.OpAny)
	case "all":
		return signBits(grammar.OpAll)
	}
	return builtin{}
}

// testResult widens booleans as OpenCL C does: true is 1 in a scalar and -1 in a vector.
func (c *call) testResult(booleans *ir.Value) *ir.Value {
	if c.result.IsVector() {
		return c.Cast(ir.OpSExt, booleans, c.result)
	}
	return c.Cast(ir.OpZExt, booleans, c.result)
}

func comparison(pred ir.Predicate) builtin {
	return builtin{"test <- Float T", func(c *call) *ir.Value { return c.testResult(c.Compare(pred, c.args[0], c.args[1])) }}
}

func classification(op grammar.Op) builtin {
	return builtin{"test <- Float", func(c *call) *ir.Value {
		return c.testResult(c.op(op, c.Types.WithScalar(c.result, c.Types.Bool), c.args[0]))
	}}
}

func signBits(reduce grammar.Op) builtin {
	return builtin{"int <- Int", func(c *call) *ir.Value {
		negative := c.Compare(ir.IntSLT, c.args[0], c.Zero(c.args[0].Type))
		if negative.Type.IsVector() {
			negative = c.op(reduce, c.Types.Bool, negative)
		}
		return c.testResult(negative)
	}}
}
