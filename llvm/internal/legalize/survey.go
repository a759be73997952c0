package legalize

import (
	"slices"

	"github.com/spvreq/spvreq/llvm/internal/ir"
)

// needs are the passes that a function has work for.
type needs uint32

const (
	needSurvey needs = 1 << iota
	needRefusals
	needCalls
	needBlocks
	needConstants
	needTraps
	needParameters
	needAtomics
	needRelaxing
	needIntrinsics
	needAccesses
	needVectors
	needMemory
	needReduction
	needBFloats
	needBooleans
	needIntegers
	needSelects
	needTidying
)

// when returns n if the condition holds, and otherwise nothing.
func (n needs) when(condition bool) needs {
	if condition {
		return n
	}
	return 0
}

func (t traits) needs() needs {
	return needRefusals.when(t&refused != 0) | needVectors.when(t&oddShape != 0) | (needReduction | needIntegers).when(t&oddInteger != 0)
}

// survey finds what the function needs. It is the only cost of legalization to a function that needs nothing.
func (u *unit) survey() {
	f := u.function
	found := needBlocks.when(!blocksInOrder(f)) | needCalls.when(f.Personality != nil)
	seen := u.traits(f.ValueType)
	found |= needParameters.when(u.isOddKernel(f, f.ValueType))
	var scanner constantScanner
	pastAllocas := false
	for _, block := range f.Blocks {
		for _, inst := range block.Insts {
			own := u.traits(inst.Type)
			for _, operand := range inst.Args {
				// The types of other instructions are seen where they are defined.
				if !operand.IsInstruction() {
					seen |= u.traits(operand.Type)
					found |= needConstants.when(scanner.needsInstructions(operand))
				}
			}
			seen |= own
			found |= u.needsOf(inst, own)
			if inst.Op != ir.OpAlloca || !isStatic(inst) {
				pastAllocas = true
			} else if pastAllocas {
				found |= needTidying
			}
		}
	}
	u.needs = found | seen.needs()
}

// needsOf returns what an instruction needs beyond the splitting of its values. own are the traits of its result.
func (u *unit) needsOf(inst *ir.Value, own traits) needs {
	var found needs
	switch inst.Op {
	case ir.OpCall:
		return u.callNeeds(inst)
	case ir.OpLoad, ir.OpStore:
		t := accessedType(inst)
		if u.has(t, unstorable) {
			found = needAccesses.when(t.IsAggregate()) | needVectors.when(t.IsVector()) | needBooleans.when(t.IsBool())
		}
		return found | needAtomics.when(inst.Order != ir.NotAtomic && !u.hasAtomic(inst))
	case ir.OpAtomicRMW, ir.OpCmpXchg:
		return needAtomics.when(!u.hasAtomic(inst))
	case ir.OpAlloca, ir.OpGEP:
		memory := u.traits(inst.Aux)
		found = needMemory.when(memory&unstorable != 0) | needRefusals.when(memory&refused != 0) | needVectors.when(u.goesByLane(inst))
	case ir.OpBitcast:
		return needVectors.when(u.regroupsBits(inst)) | needBooleans.when(own&boolean != 0)
	case ir.OpFreeze:
		return needIntrinsics
	case ir.OpSelect:
		return needSelects.when(u.lacksSelect(inst)) | needVectors.when(u.goesByLane(inst))
	case ir.OpICmp, ir.OpAddrSpaceCast, ir.OpPtrToInt, ir.OpIntToPtr:
		found = needVectors.when(u.goesByLane(inst))
	}
	return found | needBFloats.when(computesWithBFloat(inst)) | (needReduction | needBooleans).when(usesBoolAsNumber(inst))
}

func (u *unit) callNeeds(call *ir.Value) needs {
	if _, ok := u.emptyAssembly(call); ok {
		return needIntrinsics
	}
	if !call.Called().IsIntrinsic() {
		return needMemory.when(u.namesUnstorable(call.Details().Attrs)) | needParameters.when(u.isOddKernel(call.Called(), call.Aux))
	}
	if u.callee(call).constrained {
		return needRelaxing
	}
	found := needTidying.when(u.isEmptyCopy(call))
	if !u.keepsIntrinsic(call) {
		found |= needIntrinsics | needTraps.when(u.trapsByReturning(call))
	}
	return found
}

// accessedType returns the type of what a load, store or atomic instruction reads or writes.
func accessedType(inst *ir.Value) *ir.Type {
	switch inst.Op {
	case ir.OpLoad:
		return inst.Type
	case ir.OpStore:
		return inst.Args[0].Type
	}
	return inst.Args[1].Type
}

// address returns the pointer of a load, store or atomic instruction.
func address(inst *ir.Value) *ir.Value {
	if inst.Op == ir.OpStore {
		return inst.Args[1]
	}
	return inst.Args[0]
}

func isBool(v *ir.Value) bool { return v.Type.Scalar().IsBool() }

func usesBoolAsNumber(inst *ir.Value) bool {
	switch op := inst.Op; {
	case op == ir.OpAnd, op == ir.OpOr, op == ir.OpXor:
		return false
	case op.IsBinary():
		return isBool(inst)
	case op.IsCast():
		return isBool(inst) || isBool(inst.Args[0])
	case op == ir.OpICmp:
		return inst.Pred > ir.IntNE && isBool(inst.Args[0])
	}
	return slices.ContainsFunc(indexOperands(inst), isBool)
}

// indexOperands returns the operands of inst that pick or count something, and may have any integer type.
func indexOperands(inst *ir.Value) []*ir.Value {
	switch inst.Op {
	case ir.OpAlloca:
		return inst.Args
	case ir.OpSwitch:
		return inst.Args[:1]
	case ir.OpGEP, ir.OpExtractElement:
		return inst.Args[1:]
	case ir.OpInsertElement:
		return inst.Args[2:]
	}
	return nil
}
