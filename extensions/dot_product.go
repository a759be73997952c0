package extensions

import (
	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/internal/facts"
	sig "github.com/spvreq/spvreq/internal/signature"
	"github.com/spvreq/spvreq/spirv/diag"
)

// SPV_KHR_integer_dot_product, SPV_VALVE_mixed_float_dot_product and SPV_QCOM_bfloat16_muladd.

const (
	likeFirst = sig.Ints | sig.SameLanes | sig.SameWidth | sig.OfFirst
	halfPair  = sig.Float | sig.Bits16 | sig.Vector | sig.Lanes2
	floatQuad = sig.Float | sig.Bits8 | sig.Vector | sig.Lanes4
	half      = sig.FloatScalar | sig.Bits16
)

var dotProducts = []sig.Row{
	{Ops: sig.Ops{grammar.OpSDot, grammar.OpSUDot}, Result: sig.IntScalar, Operands: sig.Wants{sig.Ints, likeFirst}, Then: checkIntegerDot},
	{Ops: sig.Ops{grammar.OpUDot}, Result: sig.IntScalar | sig.Unsigned, Operands: sig.Wants{sig.Ints, likeFirst}, Then: checkIntegerDot},
	{
		Ops:    sig.Ops{grammar.OpSDotAccSat, grammar.OpSUDotAccSat},
		Result: sig.IntScalar, Operands: sig.Wants{sig.Ints, likeFirst, same}, Then: checkIntegerDot,
	},
	{
		Ops:    sig.Ops{grammar.OpUDotAccSat},
		Result: sig.IntScalar | sig.Unsigned, Operands: sig.Wants{sig.Ints, likeFirst, same}, Then: checkIntegerDot,
	},
	{Ops: sig.Ops{grammar.OpFDot2MixAcc32VALVE}, Result: sig.Float32, Operands: sig.Wants{halfPair, same | sig.OfFirst, same}},
	{Ops: sig.Ops{grammar.OpFDot2MixAcc16VALVE}, Result: half, Operands: sig.Wants{halfPair | sig.SameComponent, same | sig.OfFirst, same}},
	{Ops: sig.Ops{grammar.OpFDot4MixAcc32VALVE}, Result: sig.Float32, Operands: sig.Wants{floatQuad, floatQuad, same}},
	{
		Ops:      sig.Ops{grammar.OpBFloat16MulAddQCOM},
		Result:   sig.Floats | sig.Bits32,
		Operands: sig.Wants{sig.Floats | sig.Bits16 | sig.SameLanes, same | sig.OfFirst, same},
		Then:     checkBFloat16Factors,
	},
}

func checkIntegerDot(s sig.Site) {
	factor, result := s.TypeOf(0), s.TypeOf(sig.Result)
	if factor.IsScalar(facts.Int) {
		if s.Expect(0, sig.Int32) && !s.Has(len(s.Op.Info().Operands)-1) {
			s.Fail(diag.OperandCount, "needs a packed vector format to take scalars")
		}
		return
	}
	const unsigned = sig.Int | sig.Vector | sig.Unsigned
	switch {
	case (s.Op == grammar.OpUDot || s.Op == grammar.OpUDotAccSat) && !s.Expect(0, unsigned):
	case s.Op != grammar.OpSDot && s.Op != grammar.OpSDotAccSat && !s.Expect(1, unsigned):
	case result.Width < factor.Width:
		s.Mismatch(sig.Result, "be at least as wide as the components that it multiplies (%d bits)", factor.Width)
	}
}

func checkBFloat16Factors(s sig.Site) {
	if !s.TypeOf(0).Holds(facts.HasBFloat16) {
		s.Mismatch(0, "be made of bfloat16")
	}
}
