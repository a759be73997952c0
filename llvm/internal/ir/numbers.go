package ir

import "math/big"

// TwoTo returns a power of two of any size.
func TwoTo(exponent int) *big.Int { return new(big.Int).SetBit(new(big.Int), exponent, 1) }

// Extension returns the cast that widens an integer.
func Extension(signed bool) Op {
	if signed {
		return OpSExt
	}
	return OpZExt
}

// A FloatFormat is the widths of a floating-point type's fields.
type FloatFormat struct{ Exponent, Fraction int }

var floatFormats = [...]FloatFormat{
	HalfKind: {5, 10}, BFloatKind: {8, 7}, FloatKind: {8, 23}, DoubleKind: {11, 52}, X86FP80Kind: {15, 63}, FP128Kind: {15, 112},
	// A number that is written out fills only the first of the pair of doubles.
	PPCFP128Kind: {11, 52},
}

// FloatFormat returns the format of a floating-point type, or of a vector's lanes.
func (t *Type) FloatFormat() FloatFormat { return floatFormats[t.Scalar().Kind] }

// Bias returns the stored exponent of 1.0.
func (f FloatFormat) Bias() int { return 1<<(f.Exponent-1) - 1 }

// TopExponent returns the stored exponent of infinities and NaNs.
func (f FloatFormat) TopExponent() int { return 1<<f.Exponent - 1 }
