package operations

import (
	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/internal/facts"
	sig "github.com/spvreq/spvreq/internal/signature"
	"github.com/spvreq/spvreq/spirv"
	"github.com/spvreq/spvreq/spirv/diag"
)

const (
	// narrowFloats are the types of the functions that have no double-precision form.
	narrowFloats = sig.Floats | sig.Bits16 | sig.Bits32
	intPair      = sig.Int | sig.Bits32 | sig.Vector | sig.Lanes2
	double       = sig.FloatScalar | sig.Bits64
)

var glsl = []sig.Row{
	{
		ExtOps: sig.ExtOps{
			grammar.GLSLRound, grammar.GLSLRoundEven, grammar.GLSLTrunc, grammar.GLSLFAbs, grammar.GLSLFSign, grammar.GLSLFloor,
			grammar.GLSLCeil, grammar.GLSLFract, grammar.GLSLSqrt, grammar.GLSLInverseSqrt, grammar.GLSLFMin, grammar.GLSLFMax,
			grammar.GLSLFClamp, grammar.GLSLNMin, grammar.GLSLNMax, grammar.GLSLNClamp, grammar.GLSLFMix, grammar.GLSLStep,
			grammar.GLSLSmoothStep, grammar.GLSLFma, grammar.GLSLNormalize, grammar.GLSLFaceForward, grammar.GLSLReflect,
		},
		Result: sig.Floats, Operands: sig.Wants{same, same, same},
	},
	{
		ExtOps: sig.ExtOps{
			grammar.GLSLRadians, grammar.GLSLDegrees, grammar.GLSLSin, grammar.GLSLCos, grammar.GLSLTan, grammar.GLSLAsin,
			grammar.GLSLAcos, grammar.GLSLAtan, grammar.GLSLAtan2, grammar.GLSLSinh, grammar.GLSLCosh, grammar.GLSLTanh,
			grammar.GLSLAsinh, grammar.GLSLAcosh, grammar.GLSLAtanh, grammar.GLSLPow, grammar.GLSLExp, grammar.GLSLExp2,
			grammar.GLSLLog, grammar.GLSLLog2,
		},
		Result: narrowFloats, Operands: sig.Wants{same, same},
	},
	{
		ExtOps: sig.ExtOps{
			grammar.GLSLSAbs, grammar.GLSLSSign, grammar.GLSLUMin, grammar.GLSLSMin, grammar.GLSLUMax, grammar.GLSLSMax,
			grammar.GLSLUClamp, grammar.GLSLSClamp, grammar.GLSLFindILsb,
		},
		Result: sig.Ints, Operands: sig.Wants{likeResult | sig.Repeats},
	},
	{ExtOps: sig.ExtOps{grammar.GLSLFindSMsb, grammar.GLSLFindUMsb}, Result: sig.Ints | sig.Bits32, Operands: sig.Wants{likeResult}},
	{ExtOps: sig.ExtOps{grammar.GLSLIMix}, Then: reserved},
	{
		ExtOps: sig.ExtOps{grammar.GLSLDeterminant},
		Result: sig.FloatScalar, Operands: sig.Wants{floatMatrix | sig.SameComponent}, Then: checkSquare,
	},
	{ExtOps: sig.ExtOps{grammar.GLSLMatrixInverse}, Result: floatMatrix, Operands: sig.Wants{same}, Then: checkSquare},
	{ExtOps: sig.ExtOps{grammar.GLSLModf}, Result: sig.Floats, Operands: sig.Wants{same, sig.PointerTo | same}, Then: func(s sig.Site) { expectTypedOutput(s) }},
	{
		ExtOps: sig.ExtOps{grammar.GLSLFrexp},
		Result: sig.Floats, Operands: sig.Wants{same, sig.PointerTo | sig.Ints | sig.SameLanes}, Then: checkExponentPointer,
	},
	{ExtOps: sig.ExtOps{grammar.GLSLModfStruct}, Result: sig.Struct, Operands: sig.Wants{sig.Floats}, Then: checkModfStruct},
	{ExtOps: sig.ExtOps{grammar.GLSLFrexpStruct}, Result: sig.Struct, Operands: sig.Wants{sig.Floats}, Then: checkFrexpStruct},
	{ExtOps: sig.ExtOps{grammar.GLSLLdexp}, Result: sig.Floats, Operands: sig.Wants{same, sig.Ints | sig.SameLanes}},
	{ExtOps: sig.ExtOps{grammar.GLSLPackSnorm4x8, grammar.GLSLPackUnorm4x8}, Result: sig.Int32, Operands: sig.Wants{sig.Vec4}},
	{
		ExtOps: sig.ExtOps{grammar.GLSLPackSnorm2x16, grammar.GLSLPackUnorm2x16, grammar.GLSLPackHalf2x16},
		Result: sig.Int32, Operands: sig.Wants{sig.Vec2},
	},
	{ExtOps: sig.ExtOps{grammar.GLSLPackDouble2x32}, Result: double, Operands: sig.Wants{intPair}},
	{ExtOps: sig.ExtOps{grammar.GLSLUnpackSnorm4x8, grammar.GLSLUnpackUnorm4x8}, Result: sig.Vec4, Operands: sig.Wants{sig.Int32}},
	{
		ExtOps: sig.ExtOps{grammar.GLSLUnpackSnorm2x16, grammar.GLSLUnpackUnorm2x16, grammar.GLSLUnpackHalf2x16},
		Result: sig.Vec2, Operands: sig.Wants{sig.Int32},
	},
	{ExtOps: sig.ExtOps{grammar.GLSLUnpackDouble2x32}, Result: intPair, Operands: sig.Wants{double}},
	{
		ExtOps: sig.ExtOps{grammar.GLSLLength, grammar.GLSLDistance},
		Result: sig.FloatScalar, Operands: sig.Wants{sig.Floats | sig.SameComponent, same | sig.OfFirst},
	},
	{ExtOps: sig.ExtOps{grammar.GLSLCross}, Result: floatVector | sig.Lanes3, Operands: sig.Wants{same, same}},
	{ExtOps: sig.ExtOps{grammar.GLSLRefract}, Result: sig.Floats, Operands: sig.Wants{same, same, sig.FloatScalar}},
	{
		ExtOps: sig.ExtOps{grammar.GLSLInterpolateAtCentroid, grammar.GLSLInterpolateAtSample},
		Result: sig.Floats, Operands: sig.Wants{sig.Any, sig.Int32}, Stages: fragmentStage, Then: checkInterpolant,
	},
	{
		ExtOps: sig.ExtOps{grammar.GLSLInterpolateAtOffset},
		Result: sig.Floats, Operands: sig.Wants{sig.Any, floatVector | sig.Lanes2}, Stages: fragmentStage, Then: checkInterpolant,
	},
}

func reserved(s sig.Site) { s.Fail(diag.ReservedInstruction, "is reserved and cannot be used") }

func checkSquare(s sig.Site) {
	if size := dimensionsOf(s, 0); size.rows != size.columns {
		s.Fail(diag.OperandType, "needs a square matrix, but %v has %v", s.ID(0), size)
	}
}

func isExponent(s sig.Site, t *facts.Type) bool {
	return s.Is(t, sig.Ints|sig.Bits32) || s.Is(t, sig.Ints|sig.Bits16) && s.C.Uses(grammar.ExtAMDGpuShaderInt16)
}

// expectTypedOutput checks the pointer of Modf or Frexp, which SPV_KHR_untyped_pointers leaves as they were.
func expectTypedOutput(s sig.Site) bool { return s.Expect(1, typedPointer) }

func checkExponentPointer(s sig.Site) {
	if expectTypedOutput(s) && !isExponent(s, s.C.Elem(s.TypeOf(1))) {
		s.Mismatch(1, "point to 32-bit integers")
	}
}

// secondMember returns the other member of a result that is a pair whose first has the operand's type.
func secondMember(s sig.Site) (*facts.Type, bool) {
	members := s.C.Members(s.TypeOf(sig.Result))
	if len(members) != 2 || spirv.ID(members[0]) != s.TypeOf(0).ID {
		return nil, s.Mismatch(sig.Result, "have two members, the first of its operand's type (%v)", s.TypeOf(0))
	}
	return s.C.Type(spirv.ID(members[1])), true
}

func checkModfStruct(s sig.Site) {
	if whole, ok := secondMember(s); ok && whole != s.TypeOf(0) {
		s.Mismatch(sig.Result, "have two members of its operand's type (%v)", s.TypeOf(0))
	}
}

func checkFrexpStruct(s sig.Site) {
	if exponent, ok := secondMember(s); ok && (!isExponent(s, exponent) || !sig.SameShape(s.C, exponent, s.TypeOf(0))) {
		s.Mismatch(sig.Result, "have a second member with a 32-bit integer for each component of its operand")
	}
}

func checkInterpolant(s sig.Site) {
	if !expectFragmentFloats(s, sig.Result) || s.TypeOf(1).Scalar == facts.Float && !expectFragmentFloats(s, 1) {
		return
	}
	// Until it is legalized, HLSL passes the value that it has loaded from the input.
	if load := s.C.Def(s.ID(0)); s.C.Options.BeforeHLSLLegalization && load.Op == grammar.OpLoad {
		if s.Expect(0, same) && s.C.TypeOf(load.ID(0)).Storage != grammar.StorageClassInput {
			s.Mismatch(0, "be loaded from an Input pointer")
		}
		return
	}
	s.Expect(0, sig.PointerTo|sig.InInput|same)
}
