package operations

import (
	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/internal/prose"
	sig "github.com/spvreq/spvreq/internal/signature"
	"github.com/spvreq/spvreq/spirv/diag"
)

const (
	writable = sig.PointerTo | sig.InGeneric | sig.InCrossWorkgroup | sig.InWorkgroup | sig.InFunction
	readable = writable | sig.InUniformConstant
	half     = sig.FloatScalar | sig.Bits16
	// exponents has a 32-bit integer for each component of the result.
	exponents = sig.Ints | sig.Bits32 | sig.SameLanes
	// geometric vectors have at most 4 components.
	geometric     = sig.Floats | sig.Lanes2 | sig.Lanes3 | sig.Lanes4
	numericVector = sig.Int | sig.Float | sig.Vector
	shuffled      = numericVector | sig.Lanes2 | sig.Lanes4 | sig.Lanes8 | sig.Lanes16
	shuffleMask   = sig.Int | sig.Vector | sig.SameLanes | sig.SameWidth
	wideFloat     = sig.Float | sig.Bits32 | sig.Bits64
)

var openCL = []sig.Row{
	{
		ExtOps: sig.ExtOps{
			grammar.OpenCLAcos, grammar.OpenCLAcosh, grammar.OpenCLAcospi, grammar.OpenCLAsin, grammar.OpenCLAsinh,
			grammar.OpenCLAsinpi, grammar.OpenCLAtan, grammar.OpenCLAtan2, grammar.OpenCLAtanh, grammar.OpenCLAtanpi,
			grammar.OpenCLAtan2pi, grammar.OpenCLCbrt, grammar.OpenCLCeil, grammar.OpenCLCopysign, grammar.OpenCLCos,
			grammar.OpenCLCosh, grammar.OpenCLCospi, grammar.OpenCLErfc, grammar.OpenCLErf, grammar.OpenCLExp, grammar.OpenCLExp2,
			grammar.OpenCLExp10, grammar.OpenCLExpm1, grammar.OpenCLFabs, grammar.OpenCLFdim, grammar.OpenCLFloor, grammar.OpenCLFma,
			grammar.OpenCLFmax, grammar.OpenCLFmin, grammar.OpenCLFmod, grammar.OpenCLHypot, grammar.OpenCLLgamma, grammar.OpenCLLog,
			grammar.OpenCLLog2, grammar.OpenCLLog10, grammar.OpenCLLog1p, grammar.OpenCLLogb, grammar.OpenCLMad, grammar.OpenCLMaxmag,
			grammar.OpenCLMinmag, grammar.OpenCLNextafter, grammar.OpenCLPow, grammar.OpenCLPowr, grammar.OpenCLRemainder,
			grammar.OpenCLRint, grammar.OpenCLRound, grammar.OpenCLRsqrt, grammar.OpenCLSin, grammar.OpenCLSinh, grammar.OpenCLSinpi,
			grammar.OpenCLSqrt, grammar.OpenCLTan, grammar.OpenCLTanh, grammar.OpenCLTanpi, grammar.OpenCLTgamma, grammar.OpenCLTrunc,
			grammar.OpenCLHalfCos, grammar.OpenCLHalfDivide, grammar.OpenCLHalfExp, grammar.OpenCLHalfExp2, grammar.OpenCLHalfExp10,
			grammar.OpenCLHalfLog, grammar.OpenCLHalfLog2, grammar.OpenCLHalfLog10, grammar.OpenCLHalfPowr, grammar.OpenCLHalfRecip,
			grammar.OpenCLHalfRsqrt, grammar.OpenCLHalfSin, grammar.OpenCLHalfSqrt, grammar.OpenCLHalfTan, grammar.OpenCLNativeCos,
			grammar.OpenCLNativeDivide, grammar.OpenCLNativeExp, grammar.OpenCLNativeExp2, grammar.OpenCLNativeExp10,
			grammar.OpenCLNativeLog, grammar.OpenCLNativeLog2, grammar.OpenCLNativeLog10, grammar.OpenCLNativePowr,
			grammar.OpenCLNativeRecip, grammar.OpenCLNativeRsqrt, grammar.OpenCLNativeSin, grammar.OpenCLNativeSqrt,
			grammar.OpenCLNativeTan, grammar.OpenCLFclamp, grammar.OpenCLDegrees, grammar.OpenCLFmaxCommon, grammar.OpenCLFminCommon,
			grammar.OpenCLMix, grammar.OpenCLRadians, grammar.OpenCLStep, grammar.OpenCLSmoothstep, grammar.OpenCLSign,
		},
		Result: sig.Floats, Operands: sig.Wants{same, same, same},
	},
	{
		ExtOps: sig.ExtOps{grammar.OpenCLFract, grammar.OpenCLModf, grammar.OpenCLSincos},
		Result: sig.Floats, Operands: sig.Wants{same, writable | same},
	},
	{ExtOps: sig.ExtOps{grammar.OpenCLFrexp, grammar.OpenCLLgammaR}, Result: sig.Floats, Operands: sig.Wants{same, writable | exponents}},
	{ExtOps: sig.ExtOps{grammar.OpenCLRemquo}, Result: sig.Floats, Operands: sig.Wants{same, same, writable | exponents}},
	{
		ExtOps: sig.ExtOps{grammar.OpenCLLdexp, grammar.OpenCLPown, grammar.OpenCLRootn},
		Result: sig.Floats, Operands: sig.Wants{same, exponents},
	},
	{ExtOps: sig.ExtOps{grammar.OpenCLIlogb}, Result: sig.Ints | sig.Bits32, Operands: sig.Wants{sig.Floats | sig.SameLanes}},
	{ExtOps: sig.ExtOps{grammar.OpenCLNan}, Result: sig.Floats, Operands: sig.Wants{likeResult}},
	{
		ExtOps: sig.ExtOps{
			grammar.OpenCLSAbs, grammar.OpenCLUAbs, grammar.OpenCLSAbsDiff, grammar.OpenCLUAbsDiff, grammar.OpenCLSAddSat,
			grammar.OpenCLUAddSat, grammar.OpenCLSSubSat, grammar.OpenCLUSubSat, grammar.OpenCLSHadd, grammar.OpenCLUHadd,
			grammar.OpenCLSRhadd, grammar.OpenCLURhadd, grammar.OpenCLSClamp, grammar.OpenCLUClamp, grammar.OpenCLSMax,
			grammar.OpenCLUMax, grammar.OpenCLSMin, grammar.OpenCLUMin, grammar.OpenCLSMadHi, grammar.OpenCLUMadHi,
			grammar.OpenCLSMadSat, grammar.OpenCLUMadSat, grammar.OpenCLSMulHi, grammar.OpenCLUMulHi, grammar.OpenCLClz,
			grammar.OpenCLCtz, grammar.OpenCLPopcount, grammar.OpenCLRotate,
		},
		Result: sig.Ints, Operands: sig.Wants{same, same, same},
	},
	{
		ExtOps: sig.ExtOps{grammar.OpenCLSMad24, grammar.OpenCLUMad24, grammar.OpenCLSMul24, grammar.OpenCLUMul24},
		Result: sig.Ints | sig.Bits32, Operands: sig.Wants{same, same, same},
	},
	{
		ExtOps:   sig.ExtOps{grammar.OpenCLSUpsample, grammar.OpenCLUUpsample},
		Result:   sig.Ints | sig.Bits16 | sig.Bits32 | sig.Bits64,
		Operands: sig.Wants{sig.Ints | sig.SameLanes, same | sig.OfFirst},
		Then:     checkUpsample,
	},
	{ExtOps: sig.ExtOps{grammar.OpenCLCross}, Result: floatVector | sig.Lanes3 | sig.Lanes4, Operands: sig.Wants{same, same}},
	{
		ExtOps: sig.ExtOps{grammar.OpenCLDistance, grammar.OpenCLLength, grammar.OpenCLFastDistance, grammar.OpenCLFastLength},
		Result: sig.FloatScalar, Operands: sig.Wants{geometric | sig.SameComponent, same | sig.OfFirst},
	},
	{ExtOps: sig.ExtOps{grammar.OpenCLNormalize, grammar.OpenCLFastNormalize}, Result: geometric, Operands: sig.Wants{same}},
	{ExtOps: sig.ExtOps{grammar.OpenCLBitselect}, Result: sig.Numbers, Operands: sig.Wants{same, same, same}},
	{ExtOps: sig.ExtOps{grammar.OpenCLSelect}, Result: sig.Numbers, Operands: sig.Wants{same, same, likeResult}},
	{ExtOps: sig.ExtOps{grammar.OpenCLShuffle}, Result: shuffled, Operands: sig.Wants{shuffled | sig.SameComponent, shuffleMask}},
	{
		ExtOps: sig.ExtOps{grammar.OpenCLShuffle2},
		Result: shuffled, Operands: sig.Wants{shuffled | sig.SameComponent, same | sig.OfFirst, shuffleMask},
	},
	{
		ExtOps: sig.ExtOps{grammar.OpenCLVloadn},
		Result: numericVector, Operands: sig.Wants{sig.Size, readable | sig.Scalar | sig.SameComponent}, Then: checkVectorLoad,
	},
	{ExtOps: sig.ExtOps{grammar.OpenCLVloadHalf}, Result: sig.FloatScalar, Operands: sig.Wants{sig.Size, readable | half}, Then: checkPhysical},
	{
		ExtOps: sig.ExtOps{grammar.OpenCLVloadHalfn, grammar.OpenCLVloadaHalfn},
		Result: floatVector, Operands: sig.Wants{sig.Size, readable | half}, Then: checkVectorLoad,
	},
	{
		ExtOps:   sig.ExtOps{grammar.OpenCLVstoren},
		Result:   sig.Void,
		Operands: sig.Wants{numericVector, sig.Size, writable | sig.Scalar | sig.SameComponent | sig.OfFirst},
		Then:     checkPhysical,
	},
	{
		ExtOps: sig.ExtOps{grammar.OpenCLVstoreHalf, grammar.OpenCLVstoreHalfR},
		Result: sig.Void, Operands: sig.Wants{wideFloat | sig.Scalar, sig.Size, writable | half}, Then: checkPhysical,
	},
	{
		ExtOps: sig.ExtOps{grammar.OpenCLVstoreHalfn, grammar.OpenCLVstoreHalfnR, grammar.OpenCLVstoreaHalfn, grammar.OpenCLVstoreaHalfnR},
		Result: sig.Void, Operands: sig.Wants{wideFloat | sig.Vector, sig.Size, writable | half}, Then: checkPhysical,
	},
	{
		ExtOps: sig.ExtOps{grammar.OpenCLPrefetch},
		Result: sig.Void, Operands: sig.Wants{sig.PointerTo | sig.InCrossWorkgroup | sig.Numbers, sig.Size}, Then: checkPhysical,
	},
	{ExtOps: sig.ExtOps{grammar.OpenCLPrintf}, Result: sig.Int32, Operands: sig.Wants{readable}, Then: checkFormat},
}

func checkUpsample(s sig.Site) {
	if width := s.TypeOf(sig.Result).Width / 2; s.TypeOf(0).Width != width {
		s.Mismatch(0, "have %d-bit components, half as wide as its result's", width)
	}
}

// checkPhysical is for the instructions that take a size_t, which only physical addressing defines.
func checkPhysical(s sig.Site) {
	if s.C.PointerBits() == 0 {
		s.Fail(diag.OperandType, "needs Physical32 or Physical64 addressing, but the module is %v", s.C.Addressing)
	}
}

func checkVectorLoad(s sig.Site) {
	if n, lanes := s.Operand(2), s.TypeOf(sig.Result).Lanes; n != lanes && lanes != 0 {
		s.Fail(diag.OperandValue, "loads %s, but its result has %d", prose.Count(n, "component"), lanes)
		return
	}
	checkPhysical(s)
}

func checkFormat(s sig.Site) {
	character := s.C.Elem(s.TypeOf(0))
	if character.Op == grammar.OpTypeArray {
		character = s.C.Elem(character)
	}
	if character.Op != grammar.OpNop && !character.IsInt(8) {
		s.Mismatch(0, "point to 8-bit integers")
	}
}
