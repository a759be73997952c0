package operations

import (
	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/internal/facts"
	"github.com/spvreq/spvreq/internal/prose"
	sig "github.com/spvreq/spvreq/internal/signature"
	"github.com/spvreq/spvreq/spirv"
	"github.com/spvreq/spvreq/spirv/diag"
)

const (
	floatVector = sig.Float | sig.Vector
	floatMatrix = sig.Float | sig.Matrix
)

var arithmetic = []sig.Row{
	{
		Ops:    sig.Ops{grammar.OpFAdd, grammar.OpFSub, grammar.OpFDiv, grammar.OpFNegate},
		Result: sig.Floats | sig.Cooperative, Operands: sig.Wants{sig.Alike, sig.Alike},
	},
	{Ops: sig.Ops{grammar.OpFMul}, Result: sig.Floats | sig.CooperativeKHR, Operands: sig.Wants{sig.Alike, sig.Alike}},
	{Ops: sig.Ops{grammar.OpFRem, grammar.OpFMod, grammar.OpFmaKHR}, Result: sig.Floats, Operands: sig.Wants{same, same, same}},
	{
		Ops:    sig.Ops{grammar.OpIAdd, grammar.OpISub, grammar.OpSDiv, grammar.OpSNegate},
		Result: sig.Ints | sig.Cooperative, Operands: sig.Wants{likeResult | sig.Cooperative, likeResult | sig.Cooperative},
	},
	{
		Ops:    sig.Ops{grammar.OpIMul},
		Result: sig.Ints | sig.CooperativeKHR, Operands: sig.Wants{likeResult | sig.CooperativeKHR, likeResult | sig.CooperativeKHR},
	},
	{Ops: sig.Ops{grammar.OpSRem, grammar.OpSMod}, Result: sig.Ints, Operands: sig.Wants{likeResult, likeResult}},
	{Ops: sig.Ops{grammar.OpUDiv}, Result: sig.Ints | sig.Cooperative | sig.Unsigned, Operands: sig.Wants{sig.Alike, sig.Alike}},
	{Ops: sig.Ops{grammar.OpUMod}, Result: sig.Ints | sig.Unsigned, Operands: sig.Wants{same, same}},
	{
		Ops:    sig.Ops{grammar.OpIAddCarry, grammar.OpISubBorrow, grammar.OpUMulExtended, grammar.OpSMulExtended},
		Result: sig.Struct, Then: checkWideResult,
	},
	{
		Ops:    sig.Ops{grammar.OpDot},
		Result: sig.FloatScalar, Operands: sig.Wants{floatVector | sig.SameComponent, floatVector | sig.SameComponent | sig.SameLanes | sig.OfFirst},
	},
	{Ops: sig.Ops{grammar.OpVectorTimesScalar}, Result: floatVector, Operands: sig.Wants{same, sig.Scalar | sig.SameComponent}},
	{
		Ops:    sig.Ops{grammar.OpMatrixTimesScalar},
		Result: sig.Matrix | sig.Cooperative, Operands: sig.Wants{same, sig.Scalar | sig.SameComponent},
	},
	{
		Ops:    sig.Ops{grammar.OpVectorTimesMatrix},
		Result: floatVector, Operands: sig.Wants{floatVector | sig.SameComponent, floatMatrix | sig.SameComponent}, Then: checkProduct,
	},
	{
		Ops:    sig.Ops{grammar.OpMatrixTimesVector},
		Result: floatVector, Operands: sig.Wants{floatMatrix | sig.SameComponent, floatVector | sig.SameComponent}, Then: checkProduct,
	},
	{
		Ops:    sig.Ops{grammar.OpMatrixTimesMatrix},
		Result: floatMatrix, Operands: sig.Wants{floatMatrix | sig.SameComponent, floatMatrix | sig.SameComponent}, Then: checkProduct,
	},
	{
		Ops:    sig.Ops{grammar.OpOuterProduct},
		Result: floatMatrix, Operands: sig.Wants{floatVector | sig.SameComponent, floatVector | sig.SameComponent}, Then: checkProduct,
	},
}

var bitwise = []sig.Row{
	{
		Ops:    sig.Ops{grammar.OpShiftRightLogical, grammar.OpShiftRightArithmetic, grammar.OpShiftLeftLogical},
		Result: sig.Ints, Operands: sig.Wants{likeResult, sig.Ints | sig.SameLanes},
	},
	{
		Ops:    sig.Ops{grammar.OpBitwiseOr, grammar.OpBitwiseXor, grammar.OpBitwiseAnd, grammar.OpNot},
		Result: sig.Ints, Operands: sig.Wants{likeResult, likeResult},
	},
	{
		Ops:    sig.Ops{grammar.OpBitFieldInsert},
		Result: sig.Ints, Operands: sig.Wants{same, same, sig.IntScalar, sig.IntScalar}, Then: checkBaseWidth,
	},
	{
		Ops:    sig.Ops{grammar.OpBitFieldSExtract, grammar.OpBitFieldUExtract, grammar.OpBitReverse},
		Result: sig.Ints, Operands: sig.Wants{same, sig.IntScalar, sig.IntScalar}, Then: checkBaseWidth,
	},
	{Ops: sig.Ops{grammar.OpBitCount}, Result: sig.Ints, Operands: sig.Wants{sig.Ints | sig.SameLanes}, Then: checkBaseWidth},
}

var logical = []sig.Row{
	{Ops: sig.Ops{grammar.OpAny, grammar.OpAll}, Result: sig.BoolScalar, Operands: sig.Wants{sig.Bool | sig.Vector}},
	{
		Ops:    sig.Ops{grammar.OpLogicalEqual, grammar.OpLogicalNotEqual, grammar.OpLogicalOr, grammar.OpLogicalAnd, grammar.OpLogicalNot},
		Result: sig.Bools, Operands: sig.Wants{same, same},
	},
	{
		Ops: sig.Ops{
			grammar.OpIsNan, grammar.OpIsInf, grammar.OpIsFinite, grammar.OpIsNormal, grammar.OpSignBitSet, grammar.OpLessOrGreater,
			grammar.OpOrdered, grammar.OpUnordered, grammar.OpFOrdEqual, grammar.OpFUnordEqual, grammar.OpFOrdNotEqual,
			grammar.OpFUnordNotEqual, grammar.OpFOrdLessThan, grammar.OpFUnordLessThan, grammar.OpFOrdGreaterThan,
			grammar.OpFUnordGreaterThan, grammar.OpFOrdLessThanEqual, grammar.OpFUnordLessThanEqual, grammar.OpFOrdGreaterThanEqual,
			grammar.OpFUnordGreaterThanEqual,
		},
		Result: sig.Bools, Operands: sig.Wants{sig.Floats | sig.SameLanes, same | sig.OfFirst},
	},
	{
		Ops: sig.Ops{
			grammar.OpIEqual, grammar.OpINotEqual, grammar.OpUGreaterThan, grammar.OpSGreaterThan, grammar.OpUGreaterThanEqual,
			grammar.OpSGreaterThanEqual, grammar.OpULessThan, grammar.OpSLessThan, grammar.OpULessThanEqual, grammar.OpSLessThanEqual,
		},
		Result: sig.Bools, Operands: sig.Wants{sig.Ints | sig.SameLanes, likeResult | sig.OfFirst},
	},
	{Ops: sig.Ops{grammar.OpSelect}, Operands: sig.Wants{sig.Bools, same, same}, Then: checkSelect},
}

// checkWideResult checks an instruction that returns the low and high halves of its result.
func checkWideResult(s sig.Site) {
	half := sig.Ints | sig.Unsigned
	if s.Op == grammar.OpSMulExtended {
		half = sig.Ints
	}
	members := s.C.Members(s.TypeOf(sig.Result))
	if len(members) != 2 || members[0] != members[1] || !s.Is(s.C.Type(spirv.ID(members[0])), half) {
		s.Mismatch(sig.Result, "have two members of one type, %v", half)
		return
	}
	member := s.C.Type(spirv.ID(members[0]))
	_ = s.ExpectType(0, member, "the type of the result's members") && s.ExpectType(1, member, "the type of the result's members")
}

// dimensions are those of a matrix. A vector is one column.
type dimensions struct{ rows, columns uint32 }

func (d dimensions) String() string {
	return prose.Count(d.rows, "row") + " and " + prose.Count(d.columns, "column")
}

func (d dimensions) transposed() dimensions { return dimensions{d.columns, d.rows} }

func (d dimensions) agrees(other dimensions) bool {
	return sig.LanesAgree(d.rows, other.rows) && sig.LanesAgree(d.columns, other.columns)
}

func dimensionsOf(s sig.Site, i int) dimensions {
	t := s.TypeOf(i)
	if t.Op != grammar.OpTypeMatrix {
		return dimensions{t.Lanes, 1}
	}
	columns, _ := s.C.Length(t)
	return dimensions{s.C.Elem(t).Lanes, uint32(columns)}
}

func checkProduct(s sig.Site) {
	left, right, result := dimensionsOf(s, 0), dimensionsOf(s, 1), dimensionsOf(s, sig.Result)
	switch s.Op {
	case grammar.OpVectorTimesMatrix:
		left, result = left.transposed(), result.transposed()
	case grammar.OpOuterProduct:
		right = right.transposed()
	}
	if product := (dimensions{left.rows, right.columns}); !sig.LanesAgree(left.columns, right.rows) {
		s.Fail(diag.OperandType, "cannot multiply %v, with %v, by %v, with %v", s.ID(0), left, s.ID(1), right)
	} else if !product.agrees(result) {
		s.Fail(diag.ResultType, "gives %v, but its result has %v", product, result)
	}
}

func checkBaseWidth(s sig.Site) {
	if s.C.IsVulkan() && s.TypeOf(0).Width != 32 && !s.C.Options.AllowVulkan32BitBitwise {
		s.Unlike(0, "have 32-bit components in Vulkan").Cite("VUID-RuntimeSpirv-None-10824").
			Suggest("pass --allow-vulkan-32-bit-bitwise if the maintenance9 feature is enabled")
	}
}

func checkSelect(s sig.Site) {
	switch result := s.TypeOf(sig.Result); result.Op {
	case grammar.OpTypeBool, grammar.OpTypeInt, grammar.OpTypeFloat, grammar.OpTypeVector, grammar.OpTypeVectorIdEXT, grammar.OpTypeMatrix, grammar.OpTypeArray, grammar.OpTypeStruct,
		grammar.OpTypePointer, grammar.OpTypeUntypedPointerKHR:
	default:
		if !result.Holds(facts.HasImage) {
			s.Mismatch(sig.Result, "be a scalar, pointer or composite")
			return
		}
	}
	if s.TypeOf(0).IsVector(facts.Bool) {
		s.Expect(0, sig.SameLanes)
	}
}
