package opencl

import (
	"strings"

	"github.com/spvreq/spvreq/llvm/internal/ir"
)

// lookUpC returns nil unless f has the plain name and the prototype of a function of C's <math.h> that a device can compute.
// Clang calls these where LLVM has no intrinsic, as for __builtin_erff, and no driver has a C library to link them with.
func lookUpC(f *ir.Function) *declaration {
	d, number := &declaration{name: f.Name, function: f, fromC: true}, f.Module.Types.Double
	if d.builtin = cMathBuiltin(d); d.lower == nil && strings.HasSuffix(f.Name, "f") {
		d.name, number = strings.TrimSuffix(f.Name, "f"), f.Module.Types.Float
		d.builtin = cMathBuiltin(d)
	}
	if d.lower == nil || !matches(d.signatures, f.ValueType) || f.ValueType.Fields[0] != number {
		return nil
	}
	// This is how -fno-builtin and -ffreestanding say that the name is the program's own.
	if attrs := f.Attrs.Function; attrs.Has("nobuiltin") || attrs.Has("no-builtins") || attrs.Has("no-builtin-"+f.Name) {
		return nil
	}
	return d
}

// cMathBuiltin holds the functions by the names that they have for double.
func cMathBuiltin(d *declaration) builtin {
	switch d.name {
	case "acos", "acosh", "acospi", "asin", "asinh", "asinpi", "atan", "atan2", "atan2pi", "atanh", "atanpi", "cbrt", "ceil",
		"copysign", "cos", "cosh", "cospi", "erf", "erfc", "exp", "exp10", "exp2", "expm1", "fabs", "fdim", "floor", "fma",
		"fmax", "fmin", "fmod", "frexp", "hypot", "ilogb", "ldexp", "lgamma", "log", "log10", "log1p", "log2", "logb", "modf",
		"nextafter", "pow", "powr", "remainder", "remquo", "rint", "round", "rsqrt", "sin", "sinh", "sinpi", "sqrt", "tan",
		"tanh", "tanpi", "tgamma", "trunc":
		return mathBuiltin(d)
	case "nearbyint", "roundeven":
		return builtin{mathSignatures("rint"), extended("rint")}
	case "scalbn":
		return builtin{mathSignatures("ldexp"), extended("ldexp")}
	case "lrint", "llrint":
		return roundToInteger("rint")
	case "lround", "llround":
		return roundToInteger("round")
	case "sincos":
		return builtin{"void <- Float pointer pointer", sineAndCosine}
	}
	return builtin{}
}

func roundToInteger(rounding string) builtin {
	return builtin{"int <- Float | long <- Float", func(c *call) *ir.Value {
		return c.Cast(ir.OpFPToSI, c.extended(rounding, c.args[0].Type, c.args[0]), c.result)
	}}
}

// sineAndCosine stores both results, where OpenCL's sincos returns the first.
func sineAndCosine(c *call) *ir.Value {
	t := c.args[0].Type
	sine := c.extended("sincos", t, c.args[0], c.PointerCast(c.args[2], t))
	return c.Store(sine, c.args[1], ir.AlignOf(c.context.Layout.Align(t)))
}
