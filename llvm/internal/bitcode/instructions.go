package bitcode

import (
	"github.com/spvreq/spvreq/llvm/internal/ir"
	"github.com/spvreq/spvreq/spirv/diag"
)

// The records of a function block that are instructions.
const (
	binaryRecord         = 2
	castRecord           = 3
	extractElementRecord = 6
	insertElementRecord  = 7
	shuffleRecord        = 8
	returnRecord         = 10
	branchRecord         = 11
	switchRecord         = 12
	invokeRecord         = 13
	unreachableRecord    = 15
	phiRecord            = 16
	allocaRecord         = 19
	loadRecord           = 20
	vaArgRecord          = 23
	extractValueRecord   = 26
	insertValueRecord    = 27
	compareRecord        = 28
	selectRecord         = 29
	indirectBranchRecord = 31
	callRecord           = 34
	fenceRecord          = 36
	resumeRecord         = 39
	atomicLoadRecord     = 41
	gepRecord            = 43
	storeRecord          = 44
	atomicStoreRecord    = 45
	cmpxchgRecord        = 46
	landingPadRecord     = 47
	firstFuncletRecord   = 48
	lastFuncletRecord    = 52
	unaryRecord          = 56
	callBranchRecord     = 57
	freezeRecord         = 58
	atomicRMWRecord      = 59
)

var (
	integerOps = [...]ir.Op{
		ir.OpAdd, ir.OpSub, ir.OpMul, ir.OpUDiv, ir.OpSDiv, ir.OpURem, ir.OpSRem, ir.OpShl, ir.OpLShr, ir.OpAShr, ir.OpAnd, ir.OpOr, ir.OpXor,
	}
	// The two that floats lack keep their integer op, which the verifier rejects.
	floatOps = [...]ir.Op{ir.OpFAdd, ir.OpFSub, ir.OpFMul, ir.OpUDiv, ir.OpFDiv, ir.OpURem, ir.OpFRem}
	castOps  = [...]ir.Op{
		ir.OpTrunc, ir.OpZExt, ir.OpSExt, ir.OpFPToUI, ir.OpFPToSI, ir.OpUIToFP, ir.OpSIToFP, ir.OpFPTrunc, ir.OpFPExt,
		ir.OpPtrToInt, ir.OpIntToPtr, ir.OpBitcast, ir.OpAddrSpaceCast, ir.OpPtrToAddr,
	}
)

func (r *reader) binaryOp(number uint64, t *ir.Type) ir.Op {
	if t.Scalar().IsFloat() {
		return choose(&r.stream, floatOps[:], number, "floating-point operation")
	}
	return choose(&r.stream, integerOps[:], number, "integer operation")
}

func (r *reader) unaryOp(number uint64) ir.Op {
	return choose(&r.stream, []ir.Op{ir.OpFNeg}, number, "unary operation")
}

func (r *reader) comparison(number uint64) (ir.Op, ir.Predicate) {
	if number >= uint64(ir.IntEQ) && number <= uint64(ir.IntSLE) {
		return ir.OpICmp, ir.Predicate(number)
	}
	return ir.OpFCmp, ir.Predicate(r.below(number, uint64(ir.FloatTrue)+1, "a predicate"))
}

// flagsOf reads an instruction's flags, whose bits mean something else for each op.
func flagsOf(op ir.Op, bits uint64) (flags ir.Flags) {
	var meanings []ir.Flags
	switch op {
	case ir.OpAdd, ir.OpSub, ir.OpMul, ir.OpShl, ir.OpTrunc:
		meanings = []ir.Flags{ir.NoUnsignedWrap, ir.NoSignedWrap}
	case ir.OpUDiv, ir.OpSDiv, ir.OpLShr, ir.OpAShr:
		meanings = []ir.Flags{ir.Exact}
	case ir.OpOr:
		meanings = []ir.Flags{ir.Disjoint}
	case ir.OpZExt, ir.OpUIToFP:
		meanings = []ir.Flags{ir.NonNegative}
	case ir.OpICmp:
		meanings = []ir.Flags{ir.SameSign}
	case ir.OpGEP:
		// Text leaves out nusw where inbounds implies it.
		bits &^= bits & 1 << 1
		meanings = []ir.Flags{ir.InBounds, ir.NoUnsignedSignedWrap, ir.NoUnsignedWrap}
	case ir.OpFNeg, ir.OpFAdd, ir.OpFSub, ir.OpFMul, ir.OpFDiv, ir.OpFRem, ir.OpFPTrunc, ir.OpFPExt, ir.OpFCmp, ir.OpPhi, ir.OpSelect, ir.OpCall:
		meanings = fastMathFlags[:]
	}
	for i := 0; i < len(meanings) && bits != 0; i, bits = i+1, bits>>1 {
		flags |= meanings[i] * ir.Flags(bits&1)
	}
	return flags
}

var fastMathFlags = [...]ir.Flags{
	ir.FastMath, ir.NoNaNs, ir.NoInfs, ir.NoSignedZeros, ir.AllowReciprocal, ir.AllowContract, ir.ApproxFunc, ir.Reassoc,
}

// flagged gives inst the flags that may end its record.
func (r *reader) flagged(inst *ir.Value) *ir.Value {
	if r.more() {
		inst.Flags = flagsOf(inst.Op, r.take())
	}
	return inst
}

func (r *reader) instruction() *ir.Value {
	switch r.code {
	case binaryRecord:
		left := r.takeTyped()
		right := r.takeValue(left.Type)
		return r.flagged(r.arena.New(r.binaryOp(r.take(), left.Type), left.Type, left, right))
	case unaryRecord:
		operand := r.takeTyped()
		return r.flagged(r.arena.New(r.unaryOp(r.take()), operand.Type, operand))
	case castRecord:
		operand, t := r.takeTyped(), r.takeType()
		return r.flagged(r.arena.New(choose(&r.stream, castOps[:], r.take(), "cast"), t, operand))
	case compareRecord:
		left := r.takeTyped()
		inst := r.arena.New(ir.OpInvalid, r.types.WithScalar(left.Type, r.types.Bool), left, r.takeValue(left.Type))
		inst.Op, inst.Pred = r.comparison(r.take())
		return r.flagged(inst)
	case selectRecord:
		ifTrue := r.takeTyped()
		ifFalse := r.takeValue(ifTrue.Type)
		return r.flagged(r.arena.New(ir.OpSelect, ifTrue.Type, r.takeTyped(), ifTrue, ifFalse))
	case freezeRecord:
		operand := r.takeTyped()
		return r.arena.New(ir.OpFreeze, operand.Type, operand)
	case phiRecord:
		return r.phi()
	case callRecord:
		return r.call()
	case extractElementRecord, insertElementRecord, shuffleRecord:
		return r.vectorInstruction()
	case extractValueRecord, insertValueRecord:
		return r.aggregateInstruction()
	case allocaRecord, gepRecord, loadRecord, atomicLoadRecord, storeRecord, atomicStoreRecord, fenceRecord, cmpxchgRecord, atomicRMWRecord:
		return r.memoryInstruction()
	case vaArgRecord:
		list := r.takeValue(r.takeType())
		return r.arena.New(ir.OpVAArg, r.takeType(), list)
	}
	return r.controlInstruction()
}

func (r *reader) phi() *ir.Value {
	inst := r.arena.New(ir.OpPhi, r.takeType())
	inst.Args = r.arena.Args(len(r.ops) &^ 1)
	for i := 0; i < len(inst.Args); i += 2 {
		inst.Args[i] = r.valueOfType(r.nextNumber()-uint32(signed(r.take())), inst.Type)
		inst.Args[i+1] = r.takeLabel()
	}
	return r.flagged(inst)
}

func (r *reader) vectorInstruction() *ir.Value {
	vector := r.takeTyped()
	switch element := vector.Type.Scalar(); r.code {
	case extractElementRecord:
		return r.arena.New(ir.OpExtractElement, element, vector, r.takeTyped())
	case insertElementRecord:
		return r.arena.New(ir.OpInsertElement, vector.Type, vector, r.takeValue(element), r.takeTyped())
	default:
		right, mask := r.takeValue(vector.Type), r.takeTyped()
		return r.arena.New(ir.OpShuffleVector, r.types.WithScalar(mask.Type, element), vector, right, mask)
	}
}

func (r *reader) aggregateInstruction() *ir.Value {
	var inst *ir.Value
	aggregate := r.takeTyped()
	if r.code == insertValueRecord {
		inst = r.arena.New(ir.OpInsertValue, aggregate.Type, aggregate, r.takeTyped())
	} else {
		inst = r.arena.New(ir.OpExtractValue, aggregate.Type, aggregate)
	}
	indices := func() *ir.Extra {
		extra := &ir.Extra{Indices: []uint32{r.uint32Of(r.take())}}
		for r.more() {
			extra.Indices = append(extra.Indices, r.uint32Of(r.take()))
		}
		return extra
	}
	if len(r.ops) == 1 {
		inst.Extra = r.sharedExtra(extraKey{op: ir.OpExtractValue, number: r.ops[0]}, indices)
	} else {
		inst.Extra = indices()
	}
	if member := aggregate.Type.MemberAt(inst.Extra.Indices); member == nil {
		r.fail("%s has no member at the indices of an %s", aggregate.Type.Brief(), inst.Op)
	} else if inst.Op == ir.OpExtractValue {
		inst.Type = member
	}
	return inst
}

func (r *reader) controlInstruction() *ir.Value {
	void := r.types.Void
	switch code := r.code; {
	case code == returnRecord && r.more():
		return r.arena.New(ir.OpRet, void, r.takeTyped())
	case code == returnRecord:
		return r.arena.New(ir.OpRet, void)
	case code == branchRecord && len(r.ops) == 1:
		return r.arena.New(ir.OpBr, void, r.takeLabel())
	case code == branchRecord:
		ifTrue, ifFalse := r.takeLabel(), r.takeLabel()
		return r.arena.New(ir.OpCondBr, void, r.takeValue(r.types.Bool), ifTrue, ifFalse)
	case code == switchRecord:
		args := r.startOperands(r.takeValue(r.takeType()), r.takeLabel())
		for r.more() {
			args = append(args, r.known(r.take()), r.takeLabel())
		}
		return r.fromOperands(ir.OpSwitch, void, args)
	case code == indirectBranchRecord:
		args := r.startOperands(r.takeValue(r.takeType()))
		for r.more() {
			args = append(args, r.takeLabel())
		}
		return r.fromOperands(ir.OpIndirectBr, void, args)
	case code == unreachableRecord:
		return r.arena.New(ir.OpUnreachable, void)
	case code == invokeRecord:
		return r.invoke()
	case code == resumeRecord:
		return r.arena.New(ir.OpResume, void, r.takeTyped())
	case code == landingPadRecord:
		return r.landingPad()
	case code == callBranchRecord, code >= firstFuncletRecord && code <= lastFuncletRecord:
		r.failAs(diag.IRUnsupported, "a function uses callbr or Windows exception handling, which SPIR-V does not have")
	}
	r.fail("there is no instruction number %d", r.code)
	return nil
}

// startOperands begins a list in scratch space.
func (r *reader) startOperands(first ...*ir.Value) []*ir.Value {
	return append(r.operands[:0], first...)
}

// fromOperands makes an instruction of such a list, and keeps the space for the next.
func (r *reader) fromOperands(op ir.Op, t *ir.Type, operands []*ir.Value) *ir.Value {
	r.operands = operands
	return r.arena.New(op, t, operands...)
}

func (r *reader) landingPad() *ir.Value {
	t, isCleanup, clauses := r.takeType(), r.take() != 0, r.startOperands()
	for r.take(); r.more(); {
		// The kind of clause follows from its type.
		r.take()
		clauses = append(clauses, r.takeTyped())
	}
	inst := r.fromOperands(ir.OpLandingPad, t, clauses)
	inst.Flags = flagIf(isCleanup, ir.Cleanup)
	return inst
}

func flagIf(set bool, flag ir.Flags) ir.Flags {
	if set {
		return flag
	}
	return 0
}
