package opencl

import "github.com/spvreq/spvreq/llvm/internal/ir"

// lookUpC returns nil unless f has the plain name and a signature of a function that OpenCL C shares with C's <math.h>.
// Clang calls these where LLVM has no intrinsic, as for __builtin_erf, and no driver has a C library to link them with.
func lookUpC(f *ir.Function) *declaration {
	// The attributes are how -fno-builtin and -ffreestanding say that the name is the program's own.
	if attrs := f.Attrs.Function; !isCMath(f.Name) || attrs.Has("nobuiltin") || attrs.Has("no-builtins") || attrs.Has("no-builtin-"+f.Name) {
		return nil
	}
	d := &declaration{name: f.Name, function: f, fromC: true}
	if d.builtin = mathBuiltin(d); !matches(d.signatures, f.ValueType) {
		return nil
	}
	return d
}

func isCMath(name string) bool {
	switch name {
	case "acos", "acosh", "acospi", "asin", "asinh", "asinpi", "atan", "atan2", "atan2pi", "atanh", "atanpi", "cbrt", "ceil",
		"copysign", "cos", "cosh", "cospi", "erf", "erfc", "exp", "exp10", "exp2", "expm1", "fabs", "fdim", "floor", "fma",
		"fmax", "fmin", "fmod", "frexp", "hypot", "ilogb", "ldexp", "lgamma", "log", "log10", "log1p", "log2", "logb", "modf",
		"nextafter", "pow", "powr", "remainder", "remquo", "rint", "round", "rsqrt", "sin", "sinh", "sinpi", "sqrt", "tan",
		"tanh", "tanpi", "tgamma", "trunc":
		return true
	}
	return false
}
