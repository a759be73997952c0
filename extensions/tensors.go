package extensions

import (
	"slices"

	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/internal/check"
	"github.com/spvreq/spvreq/internal/facts"
	sig "github.com/spvreq/spvreq/internal/signature"
	"github.com/spvreq/spvreq/spirv"
	"github.com/spvreq/spvreq/spirv/diag"
)

// SPV_ARM_tensors.

const tensor = sig.DeclaredBy * sig.Want(grammar.OpTypeTensorARM)

// The operands of OpTypeTensorARM after the element type.
const (
	tensorRank = iota + 1
	tensorShape
)

var tensors = []sig.Row{
	{Ops: sig.Ops{grammar.OpTypeTensorARM}, Operands: sig.Wants{typeOperand, parameter, sig.Array | sig.Constant}, Then: checkTensorType},
	{Ops: sig.Ops{grammar.OpTensorReadARM}, Operands: sig.Wants{tensor, sig.Array}, Then: checkTensorAccess},
	{Ops: sig.Ops{grammar.OpTensorWriteARM}, Operands: sig.Wants{tensor, sig.Array}, Then: checkTensorAccess},
	{Ops: sig.Ops{grammar.OpTensorQuerySizeARM}, Result: sig.IntScalar, Operands: sig.Wants{tensor, parameter}, Then: checkTensorQuery},
}

func checkTensorType(s sig.Site) {
	rank := sig.ParameterOf(s.C, s.ID(tensorRank))
	switch element := s.C.Type(s.ID(0)); {
	case !element.IsScalar(facts.Bool | facts.Int | facts.Float):
		s.Fail(diag.OperandType, "needs a scalar element type, not %v", element)
	case rank.Known && rank.Value == 0:
		s.Fail(diag.TensorShape, "needs a rank of at least 1")
	case !s.Has(tensorShape) || !expectPerRank(s, tensorShape, rank):
	default:
		if dimension, empty := (*check.Shared(s.C, findZeros))[s.ID(tensorShape)]; empty {
			s.Fail(diag.TensorShape, "needs every extent of its shape to be at least 1, but that of dimension %d is 0", dimension)
		}
	}
}

// zeros holds the place of the first 0 in each composite constant that has one. Many tensor types may share a shape.
type zeros map[spirv.ID]int

func findZeros(c *check.Context) *zeros {
	found := zeros{}
	isZero := func(id uint32) bool { return sig.ParameterOf(c, spirv.ID(id)) == sig.Parameter{Known: true} }
	for inst := range c.Range(0, c.FirstFunction()) {
		if inst.Op != grammar.OpConstantComposite && inst.Op != grammar.OpSpecConstantComposite && inst.Op != grammar.OpConstantCompositeReplicateEXT {
			continue
		}
		if at := slices.IndexFunc(inst.Operands(), isZero); at >= 0 {
			found[inst.Result()] = at
		}
	}
	return &found
}

// expectPerRank checks that an operand is an array of one integer for each dimension.
func expectPerRank(s sig.Site, i int, rank sig.Parameter) bool {
	if !rank.Known {
		return s.C.Elem(s.TypeOf(i)).IsScalar(facts.Int) || s.Mismatch(i, "be an array of integers")
	}
	return s.ExpectArray(i, rank.Value, sig.IntScalar)
}

// rankOfTensor returns the rank of the first operand, which must have one.
func rankOfTensor(s sig.Site) (sig.Parameter, bool) {
	declaration := s.C.Inst(s.TypeOf(0).Index)
	return sig.ParameterOf(s.C, declaration.ID(tensorRank)), declaration.NumOperands() > tensorRank || s.Mismatch(0, "have a rank")
}

func checkTensorAccess(s sig.Site) {
	const coordinates = 1
	object, maskAt := sig.Result, 2
	allowed := ^grammar.TensorOperandsMakeElementAvailableARM
	if s.Op == grammar.OpTensorWriteARM {
		object, maskAt, allowed = 2, 3, ^(grammar.TensorOperandsMakeElementVisibleARM | grammar.TensorOperandsOutOfBoundsValueARM)
	}
	const coherent = grammar.TensorOperandsMakeElementAvailableARM | grammar.TensorOperandsMakeElementVisibleARM
	element, data, mask := s.C.Elem(s.TypeOf(0)), s.TypeOf(object), grammar.TensorOperands(s.Operand(maskAt))
	switch rank, ok := rankOfTensor(s); {
	case !ok || !expectPerRank(s, coordinates, rank):
	case data != element && (data.Op != grammar.OpTypeArray || data.Elem != element.ID):
		s.Mismatch(object, "be an element of the tensor (%v) or an array of them", element)
	case mask&^allowed != 0:
		s.Fail(diag.OperandValue, "cannot have the tensor operand %v", mask&^allowed)
	case mask&coherent != 0 && mask&grammar.TensorOperandsNonPrivateElementARM == 0:
		s.Fail(diag.OperandValue, "needs NonPrivateElementARM along with %v", mask&coherent)
	case mask&grammar.TensorOperandsOutOfBoundsValueARM != 0:
		s.ExpectType(maskAt+1, element, "the tensor's element type")
	}
}

func checkTensorQuery(s sig.Site) {
	dimension := sig.ParameterOf(s.C, s.ID(1))
	if rank, ok := rankOfTensor(s); ok && rank.Known && dimension.Known && dimension.Value >= rank.Value {
		s.Fail(diag.OperandValue, "asks for dimension %d of a tensor of rank %d", dimension.Value, rank.Value)
	}
}
