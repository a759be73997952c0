package extensions

import (
	"slices"

	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/internal/prose"
	sig "github.com/spvreq/spvreq/internal/signature"
	"github.com/spvreq/spvreq/spirv/diag"
)

// SPV_NV_cooperative_vector, but for the instructions that only access memory, and SPV_EXT_long_vector.

const (
	cooperativeVector = sig.DeclaredBy * sig.Want(grammar.OpTypeVectorIdEXT)
	// The rules of memory check each pointer and its offset.
	weights, byteOffset = sig.Any, sig.Any
	setting             = sig.Int32 | sig.Constant
	transpose           = sig.BoolScalar | sig.Constant
)

var cooperativeVectors = []sig.Row{
	{Ops: sig.Ops{grammar.OpTypeVectorIdEXT}, Operands: sig.Wants{typeOperand, setting}, Then: checkComponentCount},
	{
		Ops:      sig.Ops{grammar.OpCooperativeVectorMatrixMulNV},
		Result:   cooperativeVector,
		Operands: sig.Wants{sig.Vector, setting, weights, byteOffset, setting, setting, setting, setting, transpose, sig.IntScalar},
		Then:     checkVectorProduct,
	},
	{
		Ops:    sig.Ops{grammar.OpCooperativeVectorMatrixMulAddNV},
		Result: cooperativeVector,
		Operands: sig.Wants{
			sig.Vector, setting, weights, byteOffset, setting, weights, byteOffset, setting, setting, setting, setting,
			transpose, sig.IntScalar,
		},
		Then: checkVectorProduct,
	},
}

func checkComponentCount(s sig.Site) {
	if component := s.C.Type(s.ID(0)); component.IsPointer() {
		s.Fail(diag.OperandType, "needs a Boolean or numeric component type, not %v", component)
	} else if count, known := s.C.Uint(s.ID(1)); known && count == 0 {
		s.Fail(diag.OperandValue, "needs at least 1 component, not 0")
	}
}

func checkVectorProduct(s sig.Site) {
	rows := slices.IndexFunc(s.Op.Info().Operands, func(operand grammar.Operand) bool { return operand.Name == "M" })
	m, k := sig.ParameterOf(s.C, s.ID(rows)), sig.ParameterOf(s.C, s.ID(rows+1))
	interpretation := sig.ParameterOf(s.C, s.ID(1))
	mayBePacked := interpretation.MayBe(uint64(grammar.ComponentTypeSignedInt8PackedNV)) || interpretation.MayBe(uint64(grammar.ComponentTypeUnsignedInt8PackedNV))
	switch result, input := s.TypeOf(sig.Result), s.TypeOf(0); {
	case !s.Is(result, sig.Int|sig.Bits32) && !s.Is(result, sig.Float|sig.Bits16|sig.Bits32):
		s.Mismatch(sig.Result, "be made of 32-bit integers, or of 16-bit or 32-bit floats")
	case result.Lanes != 0 && !m.MayBe(uint64(result.Lanes)):
		s.Fail(diag.CooperativeShape, "has an M of %d, but its result has %s", m.Value, prose.Count(result.Lanes, "component"))
	case input.Lanes != 0 && !mayBePacked && !k.MayBe(uint64(input.Lanes)):
		s.Fail(diag.CooperativeShape, "has a K of %d, but its input has %s", k.Value, prose.Count(input.Lanes, "component"))
	}
}
