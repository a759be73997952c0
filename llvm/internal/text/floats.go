package text

import (
	"errors"
	"math"
	"math/big"
	"strconv"
	"strings"

	"github.com/spvreq/spvreq/llvm/internal/ir"
	"github.com/spvreq/spvreq/spirv/diag"
)

// floatBits is a floating-point number in its own format.
type floatBits struct{ low, high uint64 }

// formatLetters holds what follows 0x in a literal of a format's own bits.
var formatLetters = [...]byte{ir.HalfKind: 'H', ir.BFloatKind: 'R', ir.X86FP80Kind: 'K', ir.FP128Kind: 'L', ir.PPCFP128Kind: 'M'}

const doubleFraction, doubleExponents = 52, 0x7FF

func (p *parser) floatConstant(t *ir.Type, bits floatBits) *ir.Value {
	if t.Bits <= 64 {
		return p.scalar(ir.OpConstFloat, t, bits.low)
	}
	v := p.arena.New(ir.OpConstFloat, t)
	v.Bits, v.Extra = bits.low, &ir.Extra{High: []uint64{bits.high}}
	return v
}

func (p *parser) parseFloat(t *ir.Type) *ir.Value {
	p.require(t.IsFloat(), p.token, t)
	if p.end-p.start > maxDigits {
		p.fail(p.start, diag.InputLimit, "a number is past the limit of %d digits", maxDigits)
	}
	bits, ok := floatLiteral(p.spelling(), t)
	if !ok {
		p.fail(p.start, diag.IRInvalid, "%s is not a value of type %s", p.quote(p.token), t)
	}
	p.next()
	return p.floatConstant(t, bits)
}

func floatLiteral(literal string, t *ir.Type) (floatBits, bool) {
	if digits, ok := strings.CutPrefix(literal, "f0x"); ok {
		bits, ok := hexBits(digits)
		return bits, ok && 4*len(digits) == int(t.Bits)
	}
	if digits, ok := strings.CutPrefix(literal, "0x"); ok && digits != "" && !strings.ContainsAny(digits, ".pP") {
		if digits[0] == formatLetters[t.Kind] {
			return letteredLiteral(digits[1:], t)
		}
		double, err := strconv.ParseUint(digits, 16, 64)
		bits, exact := fromDouble(double, t)
		return bits, err == nil && exact
	}
	if len(literal) > 1 && literal[1] > '9' && literal[0] < '0' {
		return specialLiteral(literal[0] == '-', literal[1:], t)
	}
	return numericLiteral(literal, t)
}

func hexBits(digits string) (bits floatBits, ok bool) {
	for i := range len(digits) {
		bits = floatBits{low: bits.low<<4 | uint64(hexValue(digits[i])), high: bits.high<<4 | bits.low>>60}
	}
	return bits, digits != "" && span(digits, 0, hexChar) == len(digits)
}

// letteredLiteral reads the digits of 0xH3C00 and its like. The 128-bit formats put their low word first.
func letteredLiteral(digits string, t *ir.Type) (floatBits, bool) {
	bits, ok := hexBits(digits)
	if t.Bits == 128 {
		bits.low, bits.high = bits.high, bits.low
	}
	return bits, ok && 4*len(digits) <= int(t.Bits)
}

// specialLiteral reads what follows the sign of +inf, -qnan, +nan(0x1) or +snan(0x1).
func specialLiteral(negative bool, name string, t *ir.Type) (floatBits, bool) {
	format, payload := t.FloatFormat(), new(big.Int)
	name, digits, hasPayload := strings.Cut(name, "(0x")
	if hasPayload {
		digits, closed := strings.CutSuffix(digits, ")")
		if _, ok := payload.SetString(digits, 16); !ok || !closed || payload.BitLen() >= format.Fraction {
			return floatBits{}, false
		}
	}
	switch {
	case name == "qnan" && !hasPayload, name == "nan" && hasPayload:
		payload.SetBit(payload, format.Fraction-1, 1)
	case name == "inf" && !hasPayload, name == "snan" && payload.Sign() != 0:
	default:
		return floatBits{}, false
	}
	return assemble(negative, format.TopExponent(), payload, t), true
}

// numericLiteral rounds a decimal or hexadecimal number to the nearest value of type t.
func numericLiteral(literal string, t *ir.Type) (floatBits, bool) {
	if t.Kind == ir.FloatKind {
		x, err := strconv.ParseFloat(literal, 32)
		return floatBits{low: uint64(math.Float32bits(float32(x)))}, err == nil
	}
	if t.Kind == ir.DoubleKind {
		x, err := strconv.ParseFloat(literal, 64)
		return floatBits{low: math.Float64bits(x)}, err == nil || errors.Is(err, strconv.ErrRange)
	}
	const precision = 512
	x, _, err := big.ParseFloat(literal, 0, precision, big.ToNearestEven)
	if err != nil || x.IsInf() {
		return floatBits{}, false
	}
	bits, _, finite := round(x, t)
	return bits, finite
}

// fromDouble converts the bits of a double, which is how LLVM long wrote every format, and reports whether nothing is lost.
func fromDouble(double uint64, t *ir.Type) (floatBits, bool) {
	format, x := t.FloatFormat(), math.Float64frombits(double)
	switch {
	case t.Kind == ir.DoubleKind:
		return floatBits{low: double}, true
	case double>>doubleFraction&doubleExponents == doubleExponents:
		fraction := new(big.Int).SetUint64(double & (1<<doubleFraction - 1))
		fraction.Lsh(fraction, uint(format.Fraction))
		exact := fraction.Sign() == 0 || fraction.TrailingZeroBits() >= doubleFraction
		return assemble(math.Signbit(x), format.TopExponent(), fraction.Rsh(fraction, doubleFraction), t), exact
	case t.Kind == ir.FloatKind:
		return floatBits{low: uint64(math.Float32bits(float32(x)))}, float64(float32(x)) == x
	}
	bits, exact, finite := round(big.NewFloat(x), t)
	return bits, exact && finite
}

// round returns the value of type t that is nearest to x, with ties to even.
func round(x *big.Float, t *ir.Type) (bits floatBits, exact, finite bool) {
	format := t.FloatFormat()
	bias := format.Bias()
	exponent := max(x.MantExp(nil)-1, 1-bias)
	scaled := new(big.Float).SetMantExp(x, format.Fraction-exponent)
	significand, accuracy := scaled.Abs(scaled).Int(nil)
	if accuracy != big.Exact {
		rest := scaled.Sub(scaled, new(big.Float).SetInt(significand)).Cmp(big.NewFloat(0.5))
		if rest > 0 || rest == 0 && significand.Bit(0) == 1 {
			significand.Add(significand, big.NewInt(1))
		}
	}
	// The leading bits are 0 for a subnormal number, 1 for a normal one, and 2 if rounding carried.
	leading := new(big.Int).Rsh(significand, uint(format.Fraction))
	biased := exponent + bias - 1 + int(leading.Int64())
	if significand.Sign() == 0 {
		biased = 0
	}
	fraction := significand.Sub(significand, leading.Lsh(leading, uint(format.Fraction)))
	return assemble(x.Signbit(), biased, fraction, t), accuracy == big.Exact, biased < format.TopExponent()
}

func assemble(negative bool, biasedExponent int, fraction *big.Int, t *ir.Type) floatBits {
	format, top := t.FloatFormat(), int64(biasedExponent)
	if negative {
		top |= 1 << format.Exponent
	}
	if t.Kind == ir.X86FP80Kind {
		// This format stores its leading bit.
		top = top<<1 | int64(min(biasedExponent, 1))
	}
	all := big.NewInt(top)
	all.Lsh(all, uint(format.Fraction)).Or(all, fraction)
	bits, _ := hexBits(all.Text(16))
	return bits
}

// appendFloat writes a constant in the forms that every version of LLVM reads.
func appendFloat(text []byte, v *ir.Value) []byte {
	letter, high := formatLetters[v.Type.Kind], uint64(0)
	if words := v.Details().High; len(words) > 0 {
		high = words[0]
	}
	switch v.Type.Bits {
	case 16:
		return appendHex(append(text, '0', 'x', letter), v.Bits, 4)
	case 80:
		return appendHex(appendHex(append(text, '0', 'x', letter), high, 4), v.Bits, 16)
	case 128:
		return appendHex(appendHex(append(text, '0', 'x', letter), v.Bits, 16), high, 16)
	}
	double := v.Bits
	if v.Type.Kind == ir.FloatKind {
		double = widenFloat(uint32(v.Bits))
	}
	if x := math.Float64frombits(double); !math.IsNaN(x) && !math.IsInf(x, 0) {
		decimal := strconv.AppendFloat(text, x, 'e', 6, 64)
		if back, _ := strconv.ParseFloat(string(decimal[len(text):]), 64); back == x {
			return decimal
		}
	}
	return appendHex(append(text, "0x"...), double, 16)
}

// widenFloat keeps a signalling NaN as it is, which the processor's conversion would not.
func widenFloat(bits uint32) uint64 {
	const fraction = 23
	if x := float64(math.Float32frombits(bits)); !math.IsNaN(x) {
		return math.Float64bits(x)
	}
	return uint64(bits>>31)<<63 | doubleExponents<<doubleFraction | uint64(bits&(1<<fraction-1))<<(doubleFraction-fraction)
}

func appendHex(text []byte, n uint64, digits int) []byte {
	for shift := 4 * (digits - 1); shift >= 0; shift -= 4 {
		text = append(text, "0123456789ABCDEF"[n>>shift&15])
	}
	return text
}
