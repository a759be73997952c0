package extensions

import (
	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/internal/facts"
	sig "github.com/spvreq/spvreq/internal/signature"
	"github.com/spvreq/spvreq/spirv/diag"
)

// SPV_QCOM_cooperative_matrix_conversion.

var cooperativeConversions = []sig.Row{
	{Ops: sig.Ops{grammar.OpBitCastArrayQCOM}, Result: sig.Array, Operands: sig.Wants{sig.Array}, Then: checkArrayCast},
	{Ops: sig.Ops{grammar.OpExtractSubArrayQCOM}, Result: sig.Array, Operands: sig.Wants{sig.Array, sig.Int32}, Then: checkSubArray},
	{
		Ops:    sig.Ops{grammar.OpCompositeConstructCoopMatQCOM},
		Result: matrixKHR, Operands: sig.Wants{sig.Array}, Then: func(s sig.Site) { checkMatrixSlice(s, sig.Result, 0) },
	},
	{
		Ops:    sig.Ops{grammar.OpCompositeExtractCoopMatQCOM},
		Result: sig.Array, Operands: sig.Wants{matrixKHR}, Then: func(s sig.Site) { checkMatrixSlice(s, 0, sig.Result) },
	},
}

// factorBits is the size of what one invocation holds of a matrix that is to be multiplied.
const factorBits = 256

// isConvertible reports whether t is an integer of the given width, or an IEEE 754 float of 16 or 32 bits.
func isConvertible(t *facts.Type, intWidth uint32) bool {
	return t.IsInt(intWidth) || t.IsFloat(32) || t.IsFloat(16) && t.Holds(facts.HasFloat16)
}

// arrayBits checks the element of an array operand or result, and returns its size.
func arrayBits(s sig.Site, i int) (bits sig.Parameter, ok bool) {
	element := s.C.Elem(s.TypeOf(i))
	length, known := s.C.Length(s.TypeOf(i))
	return sig.Parameter{Value: length * uint64(element.Width), Known: known},
		isConvertible(element, 32) || s.Mismatch(i, "be an array of 32-bit integers, or of 16-bit or 32-bit floats")
}

func checkArrayCast(s sig.Site) {
	if to, ok := arrayBits(s, sig.Result); ok {
		if from, ok := arrayBits(s, 0); ok && !to.Agrees(from) {
			s.Fail(diag.OperandType, "cannot cast an array of %d bits to one of %d", from.Value, to.Value)
		}
	}
}

func checkSubArray(s sig.Site) {
	if _, ok := arrayBits(s, sig.Result); ok && s.TypeOf(0).Elem != s.TypeOf(sig.Result).Elem {
		s.Mismatch(0, "have the element type of its result (%v)", s.C.Elem(s.TypeOf(sig.Result)))
	}
}

// checkMatrixSlice checks that an array is one row of a matrix, or one column of a B matrix, as it is or packed in 32-bit words.
func checkMatrixSlice(s sig.Site, matrix, array int) {
	m, component, element := matrixAt(s, matrix), s.C.Elem(s.TypeOf(matrix)), s.C.Elem(s.TypeOf(array))
	isFactor, intWidth, slice := !m.MayServeAs(accumulator), uint32(32), m.Columns
	if isFactor {
		intWidth = 8
	}
	if isFactor && m.MayServeAs(useB) {
		slice = m.Rows
	}
	slice.Value *= uint64(component.Width)
	length, known := s.C.Length(s.TypeOf(array))
	switch {
	case !m.Scope.MayBe(uint64(grammar.ScopeSubgroup)):
		s.Fail(diag.CooperativeShape, "needs a matrix of scope Subgroup, not %v", grammar.Scope(m.Scope.Value))
	case element != component && !s.Is(element, sig.Uint32):
		s.Mismatch(array, "be an array of the matrix's components (%v) or of unsigned 32-bit integers", component)
	case !m.Use.Known:
	case m.Use.Value > uint64(accumulator):
		s.Fail(diag.CooperativeShape, "has a matrix of the use %d, which does not exist", m.Use.Value)
	case !isConvertible(component, intWidth):
		s.Mismatch(matrix, "be made of %d-bit integers, or of 16-bit or 32-bit floats", intWidth)
	case isFactor && !slice.MayBe(factorBits):
		s.Fail(diag.CooperativeShape, "needs a matrix whose K dimension spans %d bits, not %d", factorBits, slice.Value)
	case known && !slice.MayBe(length*uint64(element.Width)):
		s.Fail(diag.CooperativeShape, "needs an array of %d bits for this matrix, not one of %d", slice.Value, length*uint64(element.Width))
	}
}
