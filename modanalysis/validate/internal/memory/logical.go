package memory

import (
	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/internal/check"
	"github.com/spvreq/spvreq/internal/facts"
	"github.com/spvreq/spvreq/modanalysis/validate/internal/survey"
	"github.com/spvreq/spvreq/spirv"
	"github.com/spvreq/spvreq/spirv/diag"
)

// A permission says whether an instruction can take or give a logical pointer.
type permission uint8

const (
	never permission = iota
	// ifVariable permits only what can be a variable pointer.
	ifVariable
	always
)

type pointerUse struct{ operand, result permission }

// firstExtensionOp is where the opcodes of extensions start.
const firstExtensionOp grammar.Op = 4096

func pointerUseOf(op grammar.Op) pointerUse {
	switch op {
	case grammar.OpVariable, grammar.OpUntypedVariableKHR, grammar.OpAccessChain, grammar.OpInBoundsAccessChain,
		grammar.OpUntypedAccessChainKHR, grammar.OpUntypedInBoundsAccessChainKHR, grammar.OpRawAccessChainNV,
		grammar.OpFunctionParameter, grammar.OpCopyObject, grammar.OpImageTexelPointer, grammar.OpUntypedImageTexelPointerEXT,
		grammar.OpBufferPointerEXT, grammar.OpAllocateNodePayloadsAMDX, grammar.OpUndef:
		return pointerUse{always, always}
	case grammar.OpLoad, grammar.OpFunctionCall, grammar.OpFunction, grammar.OpConstantNull:
		return pointerUse{always, ifVariable}
	case grammar.OpSelect, grammar.OpPhi, grammar.OpPtrAccessChain, grammar.OpUntypedPtrAccessChainKHR,
		grammar.OpReturnValue, grammar.OpPtrEqual, grammar.OpPtrNotEqual, grammar.OpPtrDiff:
		return pointerUse{ifVariable, ifVariable}
	case grammar.OpStore, grammar.OpCopyMemory, grammar.OpCopyMemorySized, grammar.OpArrayLength, grammar.OpExtInst, grammar.OpSpecConstantOp:
		return pointerUse{always, never}
	case grammar.OpUntypedInBoundsPtrAccessChainKHR, grammar.OpCompositeConstructReplicateEXT:
		return pointerUse{never, never}
	}
	switch op.Info().Class {
	case grammar.ClassAtomic, grammar.ClassAnnotation, grammar.ClassDebug, grammar.ClassModeSetting:
		return pointerUse{always, never}
	}
	// An extension's own rules say which of its operands are pointers.
	if op >= firstExtensionOp {
		return pointerUse{always, never}
	}
	return pointerUse{never, never}
}

func addLogicalPointerRules(t *check.Table) {
	instructions, ops := grammar.Instructions(), make([]grammar.Op, 0, 256)
	for i := range instructions {
		op := grammar.Op(instructions[i].Opcode)
		if op >= firstExtensionOp {
			break
		}
		if use := pointerUseOf(op); mayHandlePointers(&instructions[i]) && (use.operand != always || instructions[i].HasType && use.result != always) {
			ops = append(ops, op)
		}
	}
	t.On(checkLogicalPointers, ops...)
	t.On(checkLogicalPointers, grammar.OpUntypedPtrAccessChainKHR, grammar.OpUntypedInBoundsPtrAccessChainKHR, grammar.OpCompositeConstructReplicateEXT)
}

// mayHandlePointers is false for the instructions whose operand types already rule pointers out.
func mayHandlePointers(info *grammar.Instruction) bool {
	switch info.Class {
	case grammar.ClassArithmetic, grammar.ClassBit, grammar.ClassImage, grammar.ClassDerivative,
		grammar.ClassAtomic, grammar.ClassTypeDeclaration, grammar.ClassBarrier, grammar.ClassNonUniform:
		return false
	case grammar.ClassRelationalAndLogical:
		return grammar.Op(info.Opcode) == grammar.OpSelect
	}
	return true
}

func pointersAreLogical(c *check.Context) bool {
	return c.PointerBits() == 0 && !c.Options.RelaxLogicalPointer
}

func isLogical(t *facts.Type) bool {
	return t.IsPointer() && t.Storage != grammar.StorageClassPhysicalStorageBuffer
}

func checkLogicalPointers(c *check.Context, inst spirv.Inst) {
	if !pointersAreLogical(c) {
		return
	}
	use := pointerUseOf(inst.Op)
	if !checkPermission(c, inst, use.result, c.ResultType(inst), "produce") || use.operand == always {
		return
	}
	for i, kind := range c.OperandKinds(inst) {
		if kind.IsUse() && c.DefOp(inst.ID(i)) != grammar.OpFunction && !checkPermission(c, inst, use.operand, c.TypeOf(inst.ID(i)), "take") {
			return
		}
	}
}

func checkPermission(c *check.Context, inst spirv.Inst, permitted permission, t *facts.Type, verb string) bool {
	switch {
	case !isLogical(t) || permitted == always || permitted == ifVariable && survey.CanVary(t.Storage):
		return true
	case permitted == never:
		c.Errorf(inst, diag.LogicalPointer, "%v cannot %s a logical pointer", inst.Op, verb)
	default:
		c.Errorf(inst, diag.LogicalPointer, "%v can %s a logical pointer only into StorageBuffer or Workgroup storage, not into %v", inst.Op, verb, t.Storage)
	}
	return false
}
