package emit

import (
	"math"

	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/llvm/internal/ir"
)

// plainOps are the instructions that keep their operands and their type.
var plainOps = [ir.NumOps]grammar.Op{
	ir.OpFNeg: grammar.OpFNegate,
	ir.OpAdd:  grammar.OpIAdd, ir.OpSub: grammar.OpISub, ir.OpMul: grammar.OpIMul,
	ir.OpUDiv: grammar.OpUDiv, ir.OpSDiv: grammar.OpSDiv, ir.OpURem: grammar.OpUMod, ir.OpSRem: grammar.OpSRem,
	ir.OpShl: grammar.OpShiftLeftLogical, ir.OpLShr: grammar.OpShiftRightLogical, ir.OpAShr: grammar.OpShiftRightArithmetic,
	ir.OpAnd: grammar.OpBitwiseAnd, ir.OpOr: grammar.OpBitwiseOr, ir.OpXor: grammar.OpBitwiseXor,
	ir.OpFAdd: grammar.OpFAdd, ir.OpFSub: grammar.OpFSub, ir.OpFMul: grammar.OpFMul, ir.OpFDiv: grammar.OpFDiv,
	ir.OpTrunc: grammar.OpUConvert, ir.OpZExt: grammar.OpUConvert, ir.OpSExt: grammar.OpSConvert,
	ir.OpFPTrunc: grammar.OpFConvert, ir.OpFPExt: grammar.OpFConvert,
	ir.OpFPToUI: grammar.OpConvertFToU, ir.OpFPToSI: grammar.OpConvertFToS,
	ir.OpUIToFP: grammar.OpConvertUToF, ir.OpSIToFP: grammar.OpConvertSToF,
	ir.OpPtrToInt: grammar.OpConvertPtrToU, ir.OpPtrToAddr: grammar.OpConvertPtrToU, ir.OpIntToPtr: grammar.OpConvertUToPtr,
}

// logicalOps replace plainOps for booleans.
var logicalOps = [ir.NumOps]grammar.Op{
	ir.OpAnd: grammar.OpLogicalAnd, ir.OpOr: grammar.OpLogicalOr, ir.OpXor: grammar.OpLogicalNotEqual,
}

// compute emits an instruction that is not a terminator, or a constant expression.
func (e *emitter) compute(inst *ir.Value) value {
	if op := plainOps[inst.Op]; op != grammar.OpNop {
		return e.plain(op, inst)
	}
	switch inst.Op {
	case ir.OpFRem:
		// Unlike OpFRem, fmod is exact.
		return e.openCL(grammar.OpenCLFmod, inst.Type, e.id(inst.Args[0]), e.id(inst.Args[1]))
	case ir.OpBitcast:
		return e.bitcast(inst)
	case ir.OpAddrSpaceCast:
		return e.addressSpaceCast(inst)
	case ir.OpICmp, ir.OpFCmp:
		return e.compare(inst)
	case ir.OpSelect:
		return e.choose(inst)
	case ir.OpPhi:
		return e.phi(inst)
	case ir.OpCall:
		return e.call(inst)
	case ir.OpExtractElement, ir.OpInsertElement:
		return e.lane(inst)
	case ir.OpShuffleVector:
		return e.shuffle(inst)
	case ir.OpExtractValue, ir.OpInsertValue:
		return e.part(inst)
	}
	return e.memoryInstruction(inst)
}

func (e *emitter) plain(op grammar.Op, inst *ir.Value) value {
	if inst.Type.Scalar().IsBool() && logicalOps[inst.Op] != grammar.OpNop {
		op = logicalOps[inst.Op]
	}
	if len(inst.Args) == 1 {
		return e.op(op, e.chosenType(inst), e.id(inst.Args[0]))
	}
	return e.op(op, inst.Type, e.id(inst.Args[0]), e.id(inst.Args[1]))
}

func (e *emitter) bitcast(inst *ir.Value) value {
	operand, t := e.value(inst.Args[0]), e.lower(inst.Type)
	if t.IsPointer() && operand.t.IsPointer() || e.typeID(t) == e.typeID(operand.t) {
		// A pointer is converted where it is used.
		return operand
	}
	return e.op(grammar.OpBitcast, t, operand.id)
}

var comparisons = [...]grammar.Op{
	ir.FloatOEQ: grammar.OpFOrdEqual, ir.FloatONE: grammar.OpFOrdNotEqual,
	ir.FloatOGT: grammar.OpFOrdGreaterThan, ir.FloatOGE: grammar.OpFOrdGreaterThanEqual,
	ir.FloatOLT: grammar.OpFOrdLessThan, ir.FloatOLE: grammar.OpFOrdLessThanEqual,
	ir.FloatORD: grammar.OpOrdered, ir.FloatUNO: grammar.OpUnordered,
	ir.FloatUEQ: grammar.OpFUnordEqual, ir.FloatUNE: grammar.OpFUnordNotEqual,
	ir.FloatUGT: grammar.OpFUnordGreaterThan, ir.FloatUGE: grammar.OpFUnordGreaterThanEqual,
	ir.FloatULT: grammar.OpFUnordLessThan, ir.FloatULE: grammar.OpFUnordLessThanEqual,
	ir.IntEQ: grammar.OpIEqual, ir.IntNE: grammar.OpINotEqual,
	ir.IntUGT: grammar.OpUGreaterThan, ir.IntUGE: grammar.OpUGreaterThanEqual,
	ir.IntULT: grammar.OpULessThan, ir.IntULE: grammar.OpULessThanEqual,
	ir.IntSGT: grammar.OpSGreaterThan, ir.IntSGE: grammar.OpSGreaterThanEqual,
	ir.IntSLT: grammar.OpSLessThan, ir.IntSLE: grammar.OpSLessThanEqual,
}

func (e *emitter) compare(inst *ir.Value) value {
	op, scalar := comparisons[inst.Pred], inst.Args[0].Type.Scalar()
	switch {
	case inst.Pred == ir.FloatFalse:
		return e.splat(inst.Type, 0)
	case inst.Pred == ir.FloatTrue:
		return e.splat(inst.Type, 1)
	case scalar.IsPointer():
		return e.comparePointers(inst)
	case scalar.IsBool() && inst.Pred == ir.IntEQ:
		op = grammar.OpLogicalEqual
	case scalar.IsBool() && inst.Pred == ir.IntNE:
		op = grammar.OpLogicalNotEqual
	}
	return e.op(op, inst.Type, e.id(inst.Args[0]), e.id(inst.Args[1]))
}

func (e *emitter) choose(inst *ir.Value) value {
	condition, t := e.value(inst.Args[0]), e.chosenType(inst)
	if t.IsVector() && !condition.t.IsVector() && !e.inConstant && !e.target.AtLeast(grammar.Version1_4) {
		mark := e.pushRepeated(condition.id, t.Len)
		condition = e.op(grammar.OpCompositeConstruct, e.types.WithScalar(t, condition.t), e.pop(mark)...)
	}
	return e.op(grammar.OpSelect, t, condition.id, e.valueAs(inst.Args[1], t).id, e.valueAs(inst.Args[2], t).id)
}

// lane emits an extractelement or insertelement.
func (e *emitter) lane(inst *ir.Value) value {
	vector, index, t := inst.Args[0], inst.Args[len(inst.Args)-1], e.lower(inst.Type)
	n, isConstant := index.Uint()
	switch extracts := inst.Op == ir.OpExtractElement; {
	case isConstant && n >= vector.Type.Len:
		return e.undefined(t)
	case isConstant && extracts:
		return e.op(grammar.OpCompositeExtract, t, e.id(vector), word(n))
	case isConstant:
		return e.op(grammar.OpCompositeInsert, t, e.member(inst.Args[1]).id, e.id(vector), word(n))
	case extracts:
		return e.op(grammar.OpVectorExtractDynamic, t, e.id(vector), e.id(index))
	}
	return e.op(grammar.OpVectorInsertDynamic, t, e.id(vector), e.member(inst.Args[1]).id, e.id(index))
}

func (e *emitter) shuffle(inst *ir.Value) value {
	const undefinedLane = math.MaxUint32
	mask := inst.Args[2]
	mark := e.push(e.id(inst.Args[0]), e.id(inst.Args[1]))
	for i := range inst.Type.Len {
		lane := mask
		switch mask.Op {
		case ir.OpAggregate:
			lane = mask.Args[i]
		case ir.OpSplat:
			lane = mask.Args[0]
		}
		if lane.IsUndefined() {
			e.push(undefinedLane)
		} else {
			e.push(word(lane.Bits))
		}
	}
	return e.op(grammar.OpVectorShuffle, inst.Type, e.pop(mark)...)
}

// part emits an extractvalue or insertvalue.
func (e *emitter) part(inst *ir.Value) value {
	op, mark := grammar.OpCompositeExtract, e.push()
	if inst.Op == ir.OpInsertValue {
		op = grammar.OpCompositeInsert
		e.push(e.member(inst.Args[1]).id)
	}
	e.push(e.id(inst.Args[0]))
	for _, index := range inst.Details().Indices {
		e.push(word(index))
	}
	return e.op(op, e.lower(inst.Type), e.pop(mark)...)
}
