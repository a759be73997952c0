package verify

import (
	"cmp"

	"github.com/spvreq/spvreq/llvm/internal/ir"
)

// operation checks the types of an instruction or constant expression whose operands exist.
func (c *checker) operation(v *ir.Value) flaw {
	op := v.Op
	if count, least := len(v.Args), op.LeastOperands(); count < least || count > least && !takesMore(op, count) {
		return flawf("%s cannot take %d operands", op, count)
	}
	switch {
	case op.IsBinary() || op == ir.OpFNeg:
		return arithmetic(v)
	case op.IsCast():
		return cast(v)
	case op == ir.OpCall:
		return c.call(v)
	case op >= ir.OpAlloca && op <= ir.OpAtomicRMW:
		return c.memory(v)
	case op.IsTerminator():
		return c.terminator(v)
	case op >= ir.OpExtractElement && op <= ir.OpShuffleVector:
		return vectorOperation(v)
	}
	return c.otherOperation(v)
}

func takesMore(op ir.Op, count int) bool {
	switch op {
	case ir.OpRet, ir.OpAlloca:
		return count == 1
	case ir.OpSwitch:
		return count%2 == 0
	case ir.OpIndirectBr, ir.OpInvoke, ir.OpGEP, ir.OpCall, ir.OpLandingPad, ir.OpDebugRecord:
		return true
	}
	return false
}

func (c *checker) otherOperation(v *ir.Value) flaw {
	switch v.Op {
	case ir.OpICmp, ir.OpFCmp:
		return comparison(v)
	case ir.OpSelect:
		if condition := v.Args[0].Type; !condition.Scalar().IsBool() || condition.IsVector() && !sameShape(condition, v.Type) {
			return flawf("a select of %s cannot have a condition of type %s", v.Type, condition)
		}
		return cmp.Or(same(v.Args[1].Type, v.Type, "the value if true"), same(v.Args[2].Type, v.Type, "the value if false"))
	case ir.OpFreeze:
		return same(v.Args[0].Type, v.Type, "the operand")
	case ir.OpExtractValue, ir.OpInsertValue:
		return aggregateOperation(v)
	case ir.OpDebugRecord:
		for _, operand := range v.Args {
			if operand.Type.Kind != ir.MetadataKind {
				return "a debug record takes only metadata"
			}
		}
		return same(v.Type, c.module.Types.Void, "the result")
	}
	return fits(v.Type.IsFirstClass(), "the result", v.Type)
}

func arithmetic(v *ir.Value) flaw {
	if v.Op >= ir.OpAdd && v.Op <= ir.OpXor {
		if !v.Type.Scalar().IsInt() {
			return flawf("%s takes integers, not %s", v.Op, v.Type)
		}
	} else if !v.Type.Scalar().IsFloat() {
		return flawf("%s takes floating-point numbers, not %s", v.Op, v.Type)
	}
	for _, operand := range v.Args {
		if operand.Type != v.Type {
			return same(operand.Type, v.Type, "an operand")
		}
	}
	return ""
}

func comparison(v *ir.Value) flaw {
	t := v.Args[0].Type
	switch scalar := t.Scalar(); {
	case v.Op == ir.OpICmp && !scalar.IsInt() && !scalar.IsPointer():
		return flawf("icmp takes integers or pointers, not %s", t)
	case v.Op == ir.OpFCmp && !scalar.IsFloat():
		return flawf("fcmp takes floating-point numbers, not %s", t)
	case v.Op == ir.OpICmp && (v.Pred < ir.IntEQ || v.Pred > ir.IntSLE), v.Op == ir.OpFCmp && v.Pred > ir.FloatTrue:
		return flawf("%s has no comparison number %d", v.Op, uint8(v.Pred))
	}
	return cmp.Or(same(v.Args[1].Type, t, "the second operand"), fits(v.Type.Scalar().IsBool() && sameShape(v.Type, t), "the result", v.Type))
}

func cast(v *ir.Value) flaw {
	if from, to := v.Args[0].Type, v.Type; !converts(v.Op, from, to) {
		return flawf("%s cannot convert %s to %s", v.Op, from, to)
	}
	return ""
}

func converts(op ir.Op, whole, wholeResult *ir.Type) bool {
	from, to := whole.Scalar(), wholeResult.Scalar()
	if op == ir.OpBitcast {
		return reinterprets(whole, wholeResult)
	}
	if !sameShape(whole, wholeResult) {
		return false
	}
	switch op {
	case ir.OpTrunc:
		return from.IsInt() && to.IsInt() && from.Bits > to.Bits
	case ir.OpZExt, ir.OpSExt:
		return from.IsInt() && to.IsInt() && from.Bits < to.Bits
	case ir.OpFPTrunc:
		return from.IsFloat() && to.IsFloat() && from.Bits > to.Bits
	case ir.OpFPExt:
		return from.IsFloat() && to.IsFloat() && from.Bits < to.Bits
	case ir.OpFPToUI, ir.OpFPToSI:
		return from.IsFloat() && to.IsInt()
	case ir.OpUIToFP, ir.OpSIToFP:
		return from.IsInt() && to.IsFloat()
	case ir.OpPtrToInt, ir.OpPtrToAddr:
		return from.IsPointer() && to.IsInt()
	case ir.OpIntToPtr:
		return from.IsInt() && to.IsPointer()
	}
	return from.IsPointer() && to.IsPointer() && from.Space != to.Space
}

func reinterprets(from, to *ir.Type) bool {
	a, b := from.Scalar(), to.Scalar()
	switch {
	case from.Scalable != to.Scalable:
		return false
	case a.IsPointer() || b.IsPointer():
		return a.IsPointer() && b.IsPointer() && a.Space == b.Space && from.Lanes() == to.Lanes()
	case a.Bits == 0 || b.Bits == 0:
		return from == to && a.Kind == ir.TargetKind || a.Kind == ir.X86AMXKind || b.Kind == ir.X86AMXKind
	}
	return uint64(a.Bits)*uint64(from.Lanes()) == uint64(b.Bits)*uint64(to.Lanes())
}

func vectorOperation(v *ir.Value) flaw {
	vector, last := v.Args[0].Type, v.Args[len(v.Args)-1]
	switch {
	case !vector.IsVector():
		return flawf("%s takes a vector, not %s", v.Op, vector)
	case v.Op == ir.OpShuffleVector:
		return cmp.Or(same(v.Args[1].Type, vector, "the second vector"), shuffleMask(last, vector),
			fits(v.Type.Scalar() == vector.Elem && sameShape(v.Type, last.Type), "the result", v.Type))
	case !last.Type.IsInt():
		return flawf("the index of a lane is an integer, not %s", last.Type)
	case v.Op == ir.OpExtractElement:
		return same(v.Type, vector.Elem, "the result")
	}
	return cmp.Or(same(v.Args[1].Type, vector.Elem, "the new element"), same(v.Type, vector, "the result"))
}

func shuffleMask(mask *ir.Value, vector *ir.Type) flaw {
	t := mask.Type
	if !t.IsVector() || !t.Elem.IsInt() || t.Elem.Bits != 32 || t.Scalable != vector.Scalable ||
		mask.Op != ir.OpAggregate && mask.Op != ir.OpSplat && mask.Op != ir.OpZero && !mask.IsUndefined() {
		return "the mask of a shuffle is a constant vector of i32"
	}
	for _, lane := range mask.Args {
		if n, ok := lane.Uint(); !lane.IsUndefined() && (!ok || n >= 2*vector.Len) {
			return flawf("each lane of this shuffle's mask is a number below %d, or poison", 2*vector.Len)
		}
	}
	return ""
}

func aggregateOperation(v *ir.Value) flaw {
	whole, indices := v.Args[0].Type, v.Details().Indices
	member := whole.MemberAt(indices)
	switch {
	case member == nil || len(indices) == 0:
		return flawf("the indices name no member of %s", whole)
	case v.Op == ir.OpExtractValue:
		return same(v.Type, member, "the result")
	}
	return cmp.Or(same(v.Args[1].Type, member, "the new member"), same(v.Type, whole, "the result"))
}
