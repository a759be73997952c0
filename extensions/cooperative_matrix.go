package extensions

import (
	"slices"

	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/internal/check"
	sig "github.com/spvreq/spvreq/internal/signature"
	"github.com/spvreq/spvreq/spirv"
	"github.com/spvreq/spvreq/spirv/diag"
)

// SPV_KHR_cooperative_matrix, SPV_NV_cooperative_matrix and their later additions, but for loads and stores.

const (
	matrixKHR   = sig.CooperativeKHR
	useA        = grammar.CooperativeMatrixUseMatrixAKHR
	useB        = grammar.CooperativeMatrixUseMatrixBKHR
	accumulator = grammar.CooperativeMatrixUseMatrixAccumulatorKHR
	// typeOperand stands for an operand that names a type.
	typeOperand = sig.Any
	parameter   = sig.IntScalar | sig.Constant
)

var cooperativeMatrices = []sig.Row{
	{
		Ops:      sig.Ops{grammar.OpTypeCooperativeMatrixKHR, grammar.OpTypeCooperativeMatrixNV},
		Operands: sig.Wants{typeOperand, parameter | sig.Repeats}, Then: checkMatrixScope,
	},
	{Ops: sig.Ops{grammar.OpCooperativeMatrixLengthKHR, grammar.OpCooperativeMatrixLengthNV}, Result: sig.Uint32, Then: checkMatrixLength},
	{
		Ops:    sig.Ops{grammar.OpCooperativeMatrixMulAddKHR},
		Result: matrixKHR, Operands: sig.Wants{matrixKHR, matrixKHR, matrixKHR}, Then: checkMulAdd,
	},
	{
		Ops:    sig.Ops{grammar.OpCooperativeMatrixMulAddNV},
		Result: sig.CooperativeNV, Operands: sig.Wants{sig.CooperativeNV, sig.CooperativeNV, sig.CooperativeNV}, Then: checkMulAdd,
	},
	{
		Ops:    sig.Ops{grammar.OpCooperativeMatrixConvertUseEXT, grammar.OpCooperativeMatrixTransposeNV},
		Result: matrixKHR, Operands: sig.Wants{matrixKHR}, Then: checkConvertUse,
	},
	{
		Ops:    sig.Ops{grammar.OpCooperativeMatrixReduceEXT},
		Result: matrixKHR, Operands: sig.Wants{matrixKHR | sig.SameComponent}, Then: checkReduce,
	},
	{Ops: sig.Ops{grammar.OpCooperativeMatrixPerElementOpEXT}, Result: matrixKHR, Operands: sig.Wants{same}, Then: checkPerElement},
	{Ops: sig.Ops{grammar.OpCooperativeMatrixGetCoordinateEXT}, Result: intPair, Operands: sig.Wants{matrixKHR, sig.Int32}},
}

func matrixAt(s sig.Site, i int) sig.CooperativeMatrix { return sig.MatrixOf(s.C, s.TypeOf(i)) }

func checkMatrixScope(s sig.Site) {
	scope := sig.ParameterOf(s.C, s.ID(1))
	switch {
	case scope.MayBe(uint64(grammar.ScopeSubgroup)):
	case scope.Value != uint64(grammar.ScopeWorkgroup):
		s.VulkanCite(s.Fail(diag.ExecutionScope, "must have the scope Workgroup or Subgroup, not %v", grammar.Scope(scope.Value)), "VUID-StandaloneSpirv-Scope-12243")
	default:
		if late := *check.Shared(s.C, findLastSize); late.missing != "" {
			s.Fail(diag.CooperativeShape, "has the scope Workgroup, but the entry point %q has no LocalSize or LocalSizeId", late.missing)
		} else if s.C.DefIndex(late.id) > s.Index {
			s.Fail(diag.CooperativeShape, "has the scope Workgroup, so it must follow %v, which sets the workgroup's size", late.id)
		}
	}
}

// lastSize is the last constant that any LocalSizeId uses, and the name of an entry point that has no size at all.
type lastSize struct {
	id      spirv.ID
	missing string
}

func findLastSize(c *check.Context) *lastSize {
	var last lastSize
	sized := map[spirv.ID]bool{}
	for inst := range c.Range(0, c.FirstFunction()) {
		if inst.Op != grammar.OpExecutionMode && inst.Op != grammar.OpExecutionModeId {
			continue
		}
		switch grammar.ExecutionMode(inst.Operand(1)) {
		case grammar.ExecutionModeLocalSizeId:
			for _, word := range inst.From(2) {
				if c.DefIndex(spirv.ID(word)) > c.DefIndex(last.id) {
					last.id = spirv.ID(word)
				}
			}
			fallthrough
		case grammar.ExecutionModeLocalSize:
			sized[inst.ID(0)] = true
		}
	}
	for _, entry := range c.EntryPoints {
		if !sized[entry.ID] {
			last.missing = entry.Name
		}
	}
	return &last
}

func checkMatrixLength(s sig.Site) {
	want := grammar.OpTypeCooperativeMatrixKHR
	if s.Op == grammar.OpCooperativeMatrixLengthNV {
		want = grammar.OpTypeCooperativeMatrixNV
	}
	if got := s.C.DefOp(s.ID(0)); got != want {
		s.Fail(diag.OperandType, "needs an %v, but %v comes from %v", want, s.ID(0), got)
	}
}

func expectUse(s sig.Site, i int, use grammar.CooperativeMatrixUse) bool {
	m := matrixAt(s, i)
	if !m.MayServeAs(use) {
		s.Fail(diag.CooperativeShape, "needs %s to have the use %v, not %v", s.OperandName(i), use, grammar.CooperativeMatrixUse(m.Use.Value))
	}
	return m.MayServeAs(use)
}

// expectAgree checks that the known ones among some parameters are equal.
func expectAgree(s sig.Site, what string, parameters ...sig.Parameter) bool {
	for i, a := range parameters {
		for _, b := range parameters[:i] {
			if !a.Agrees(b) {
				s.Fail(diag.CooperativeShape, "needs its matrices to agree on %s, but has %d and %d", what, b.Value, a.Value)
				return false
			}
		}
	}
	return true
}

func checkMulAdd(s sig.Site) {
	a, b, c, d := matrixAt(s, 0), matrixAt(s, 1), matrixAt(s, 2), matrixAt(s, sig.Result)
	_ = expectUse(s, 0, useA) && expectUse(s, 1, useB) && expectUse(s, 2, accumulator) && expectUse(s, sig.Result, accumulator) &&
		expectAgree(s, "the scope", a.Scope, b.Scope, c.Scope, d.Scope) &&
		expectAgree(s, "M", a.Rows, c.Rows, d.Rows) &&
		expectAgree(s, "N", b.Columns, c.Columns, d.Columns) &&
		expectAgree(s, "K", a.Columns, b.Rows)
}

func checkConvertUse(s sig.Site) {
	switch {
	case !s.ExpectUseChange():
	case s.Op == grammar.OpCooperativeMatrixTransposeNV:
		expectUse(s, sig.Result, useB)
	case s.Is(s.TypeOf(sig.Result), sig.Int):
		s.Expect(0, sig.Int|matrixKHR|sig.SameWidth) // the signedness may change
	default:
		s.Expect(0, sig.SameComponent)
	}
}

func checkReduce(s sig.Site) {
	from, to := matrixAt(s, 0), matrixAt(s, sig.Result)
	ok := expectUse(s, 0, accumulator) && expectUse(s, sig.Result, accumulator) && expectAgree(s, "the scope", from.Scope, to.Scope)
	switch reduce := grammar.CooperativeMatrixReduce(s.Operand(1)); reduce {
	case grammar.CooperativeMatrixReduceRow:
		ok = ok && expectAgree(s, "rows", from.Rows, to.Rows)
	case grammar.CooperativeMatrixReduceColumn:
		ok = ok && expectAgree(s, "columns", from.Columns, to.Columns)
	case grammar.CooperativeMatrixReduceRow | grammar.CooperativeMatrixReduceColumn:
	case grammar.CooperativeMatrixReduce2x2:
		to.Rows.Value, to.Columns.Value = 2*to.Rows.Value, 2*to.Columns.Value
		ok = ok && expectAgree(s, "rows (the result's doubled)", from.Rows, to.Rows) && expectAgree(s, "columns (the result's doubled)", from.Columns, to.Columns)
	default:
		s.Fail(diag.OperandValue, "needs Reduce to be Row, Column, both, or 2x2 alone, but it is %v", reduce)
		return
	}
	const combine = 2
	if component := s.C.Elem(s.TypeOf(sig.Result)); ok {
		result, parameters, ok := s.Signature(combine)
		if ok && (result != component || !slices.Equal(parameters, []uint32{uint32(component.ID), uint32(component.ID)})) {
			s.Fail(diag.OperandType, "needs %v to take two components and return one (%v)", s.ID(combine), component)
		}
	}
}

func checkPerElement(s sig.Site) {
	// The function takes a row and a column, and then an element or value for the matrix and each operand after the function.
	const function, coordinates = 1, 2
	matrix := s.TypeOf(sig.Result)
	result, parameters, ok := s.Signature(function)
	if !ok {
		return
	}
	if result != s.C.Elem(matrix) || len(parameters) != coordinates+s.NumOperands()-1 {
		s.Fail(diag.OperandType, "needs %v to take %d parameters and return %v", s.ID(function), coordinates+s.NumOperands()-1, s.C.Elem(matrix))
		return
	}
	for i, id := range parameters {
		got, want := s.C.Type(spirv.ID(id)), s.C.Elem(matrix)
		switch operand := i - function; {
		case i < coordinates && !got.IsInt(32):
			s.Fail(diag.OperandType, "needs the first two parameters of %v to be 32-bit integers, not %v", s.ID(function), got)
			return
		case i < coordinates:
			continue
		case operand == function:
		case !s.Is(s.TypeOf(operand), sig.Cooperative):
			want = s.TypeOf(operand)
		case !s.Expect(operand, same):
			return
		}
		if got != want {
			s.Fail(diag.OperandType, "needs parameter %d of %v to be %v, but it is %v", i+1, s.ID(function), want, got)
			return
		}
	}
}
