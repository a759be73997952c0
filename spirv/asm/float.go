package asm

import (
	"fmt"
	"math"
	"math/big"
	"math/bits"
	"strconv"
	"strings"

	"github.com/spvreq/spvreq/grammar"
)

// A floatFormat is a sign bit, an exponent and a fraction. Infinities and NaNs
// are written as hex floats with the exponent one past the largest normal one.
type floatFormat struct {
	// name is the friendly name of the type.
	name                       string
	exponentBits, fractionBits int
	// finiteTop is how many fractions at the top exponent are ordinary numbers.
	finiteTop uint64
	// decode is set for a format of 8 bits that is laid out in some other way.
	decode func(bits uint8) float64
}

var (
	halfFormat    = floatFormat{"half", 5, 10, 0, nil}
	singleFormat  = floatFormat{"float", 8, 23, 0, nil}
	doubleFormat  = floatFormat{"double", 11, 52, 0, nil}
	unknownFormat floatFormat

	encodedFormats = [...]struct {
		encoding grammar.FPEncoding
		floatFormat
	}{
		{grammar.FPEncodingBFloat16KHR, floatFormat{"bfloat16", 8, 7, 0, nil}},
		{grammar.FPEncodingFloat8E4M3EXT, floatFormat{"fp8e4m3", 4, 3, 7, nil}},
		{grammar.FPEncodingFloat8E5M2EXT, floatFormat{"fp8e5m2", 5, 2, 0, nil}},
		{grammar.FPEncodingFloat6E2M3EXT, floatFormat{"fp6e2m3", 2, 3, 8, nil}},
		{grammar.FPEncodingFloat6E3M2EXT, floatFormat{"fp6e3m2", 3, 2, 4, nil}},
		{grammar.FPEncodingFloat4E2M1EXT, floatFormat{"fp4e2m1", 2, 1, 2, nil}},
		{grammar.FPEncodingFloat8UnsignedE8M0EXT, floatFormat{"fp8e8m0", 7, 0, 0, func(b uint8) float64 { return math.Ldexp(1, int(b)-127) }}},
		{grammar.FPEncodingMXInt8EXT, floatFormat{"mxint8", 7, 0, 0, func(b uint8) float64 { return float64(int8(b)) / 64 }}},
	}
)

// formatOf returns the format that the operands of an OpTypeFloat name.
func formatOf(operands []uint32) *floatFormat {
	if len(operands) > 1 {
		for i := range encodedFormats {
			if f := &encodedFormats[i]; uint32(f.encoding) == operands[1] && f.width() == operands[0] {
				return &f.floatFormat
			}
		}
		return &unknownFormat
	}
	for _, f := range []*floatFormat{&singleFormat, &doubleFormat, &halfFormat} {
		if f.width() == operands[0] {
			return f
		}
	}
	return &unknownFormat
}

func (f *floatFormat) width() uint32       { return uint32(1 + f.exponentBits + f.fractionBits) }
func (f *floatFormat) bias() int           { return 1<<(f.exponentBits-1) - 1 }
func (f *floatFormat) topExponent() uint64 { return 1<<f.exponentBits - 1 }
func (f *floatFormat) signBit() uint64     { return 1 << (f.width() - 1) }

// overflow returns the least magnitude that is not an ordinary number.
func (f *floatFormat) overflow() uint64 { return f.topExponent()<<f.fractionBits + f.finiteTop }

// format writes normal floats and doubles in decimal, with enough digits to read back exactly, and all else in hex.
func (f *floatFormat) format(text []byte, value uint64) []byte {
	if f.decode != nil {
		return doubleFormat.formatHex(text, math.Float64bits(f.decode(uint8(value))))
	}
	magnitude := value &^ f.signBit()
	exponent := magnitude >> f.fractionBits
	plain := magnitude == 0 || exponent != 0 && exponent != f.topExponent()
	switch {
	case plain && f == &singleFormat:
		return strconv.AppendFloat(text, float64(math.Float32frombits(uint32(value))), 'g', 9, 64)
	case plain && f == &doubleFormat:
		return strconv.AppendFloat(text, math.Float64frombits(value), 'g', 17, 64)
	}
	return f.formatHex(text, value)
}

func (f *floatFormat) formatHex(text []byte, value uint64) []byte {
	magnitude := value &^ f.signBit()
	if magnitude != value {
		text = append(text, '-')
	}
	if magnitude == 0 {
		return append(text, "0x0p+0"...)
	}
	// The fraction is moved to the top of the word, where a subnormal can be normalised.
	exponent, fraction := int(magnitude>>f.fractionBits)-f.bias(), magnitude<<(64-f.fractionBits)
	if magnitude>>f.fractionBits == 0 {
		zeros := bits.LeadingZeros64(fraction)
		exponent, fraction = exponent-zeros, fraction<<(zeros+1)
	}
	if text = append(text, "0x1"...); fraction != 0 {
		text = append(append(text, '.'), strings.TrimRight(fmt.Sprintf("%016x", fraction), "0")...)
	}
	return fmt.Appendf(text, "p%+d", exponent)
}

// parse reads a literal as spirv-as does. A decimal is rounded to the nearest
// float or double. A narrower format, and a hex float, round toward zero.
func (f *floatFormat) parse(text string) (uint64, error) {
	if f.decode != nil {
		return f.parseExact(text)
	}
	digits, negative := cutSign(text)
	magnitude, ok := f.parseDecimal(digits)
	if isHex(digits) {
		magnitude, ok = f.parseHex(digits)
	}
	if !ok {
		return 0, fmt.Errorf("%q is not a number that a %d-bit float can hold", text, f.width())
	}
	if negative {
		magnitude |= f.signBit()
	}
	return magnitude, nil
}

func (f *floatFormat) parseExact(text string) (uint64, error) {
	wanted, err := doubleFormat.parse(text)
	for bits := range uint64(1 << 8) {
		if err == nil && f.decode(uint8(bits)) == math.Float64frombits(wanted) {
			return bits, nil
		}
	}
	return 0, fmt.Errorf("%q is not exactly a value of %s", text, f.name)
}

func (f *floatFormat) parseDecimal(digits string) (uint64, bool) {
	if digits == "" || digits[0] == '-' || digits[0] == '+' || strings.Trim(digits, "0123456789.eE+-") != "" {
		return 0, false
	}
	value, err := strconv.ParseFloat(digits, int(max(f.width(), 32)))
	switch f {
	case &doubleFormat:
		return math.Float64bits(value), err == nil
	case &singleFormat:
		return uint64(math.Float32bits(float32(value))), err == nil
	}
	if err != nil {
		return 0, false
	}
	magnitude := f.truncate(big.NewFloat(value))
	return magnitude, magnitude < f.overflow() || f.finiteTop > 0 && magnitude < f.signBit()
}

// maxHexFloat bounds the work of reading a hex float, and is far beyond the digits that any format holds.
const maxHexFloat = 2000

func (f *floatFormat) parseHex(digits string) (uint64, bool) {
	if len(digits) > maxHexFloat || !strings.ContainsAny(digits, "pP") || strings.Contains(digits, "_") {
		return 0, false
	}
	value, _, err := big.ParseFloat(digits, 0, 64, big.ToZero)
	if err != nil {
		return 0, false
	}
	if magnitude := f.truncate(value); magnitude < f.signBit() {
		return magnitude, true
	}
	return min(f.overflow(), f.signBit()-1), true
}

// truncate returns the bits of a non-negative value, or signBit if its exponent is too large.
func (f *floatFormat) truncate(value *big.Float) uint64 {
	biased := value.MantExp(nil) - 1 + f.bias()
	switch {
	case value.Sign() == 0:
		return 0
	case value.IsInf() || biased > int(f.topExponent()):
		return f.signBit()
	}
	// A normal number's leading 1 carries into the exponent, and a subnormal has none.
	biased = max(biased, 1)
	significand, _ := new(big.Float).SetMantExp(value, f.fractionBits+f.bias()-biased).Uint64()
	return uint64(biased-1)<<f.fractionBits + significand
}
