package legalize

import "github.com/spvreq/spvreq/llvm/internal/ir"

// computesWithBFloat finds the arithmetic that SPIR-V lacks: it can only store and convert a bfloat.
func computesWithBFloat(inst *ir.Value) bool {
	op := inst.Op
	return (op == ir.OpFNeg || op == ir.OpFCmp || op >= ir.OpFAdd && op <= ir.OpFRem) && inst.Args[0].Type.Scalar().Kind == ir.BFloatKind
}

// widenBFloat rounds twice, which changes nothing, since a float has more than twice the digits.
func (b code) widenBFloat(inst *ir.Value) *ir.Value {
	if !computesWithBFloat(inst) {
		return inst
	}
	float := b.Types.WithScalar(inst.Args[0].Type, b.Types.Float)
	operands := collect(len(inst.Args), func(i int) *ir.Value { return b.Inst(ir.OpFPExt, float, inst.Args[i]) })
	if inst.Op == ir.OpFCmp {
		return b.Clone(inst, inst.Type, operands...)
	}
	return b.Inst(ir.OpFPTrunc, inst.Type, b.Clone(inst, float, operands...))
}
