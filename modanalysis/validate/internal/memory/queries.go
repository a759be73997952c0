package memory

import (
	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/internal/check"
	"github.com/spvreq/spvreq/internal/facts"
	"github.com/spvreq/spvreq/spirv"
	"github.com/spvreq/spvreq/spirv/diag"
)

// arrayLengthOperands returns the pointer, the struct type and the member that an array length is asked of.
func arrayLengthOperands(c *check.Context, inst spirv.Inst) (spirv.ID, *facts.Type, uint32) {
	if inst.Op == grammar.OpUntypedArrayLengthKHR {
		return inst.ID(1), c.Type(inst.ID(0)), inst.Operand(2)
	}
	return inst.ID(0), c.Elem(c.TypeOf(inst.ID(0))), inst.Operand(1)
}

func checkArrayLength(c *check.Context, inst spirv.Inst) {
	id, block, member := arrayLengthOperands(c, inst)
	result, pointer, members, want := c.ResultType(inst), c.TypeOf(id), c.Members(block), grammar.OpTypePointer
	if inst.Op == grammar.OpUntypedArrayLengthKHR {
		want = grammar.OpTypeUntypedPointerKHR
	}
	switch {
	case !result.IsInt(32) && !result.IsInt(64) || result.Signed:
		c.Errorf(inst, diag.ArrayLength, "the result must be a 32- or 64-bit unsigned integer, and it is %v", result)
	case pointer.Op != want:
		c.Errorf(inst, diag.ArrayLength, "the type of %v must be an %v, and it is %v", id, want, pointer)
	case block.Op != grammar.OpTypeStruct:
		c.Errorf(inst, diag.ArrayLength, "the array must be a member of a struct, not of %v", block)
	case uint64(member)+1 != uint64(len(members)):
		c.Errorf(inst, diag.ArrayLength, "the array must be the last of the %d members of %v, not member %d", len(members), block.ID, member)
	case c.DefOp(spirv.ID(members[member])) != grammar.OpTypeRuntimeArray:
		c.Errorf(inst, diag.ArrayLength, "member %d of %v must be a runtime array, and it is %v", member, block.ID, c.Type(spirv.ID(members[member])))
	case c.IsVulkan() && pointer.Storage == grammar.StorageClassUniform && c.Decorated(block.ID, grammar.DecorationBlock):
		c.Errorf(inst, diag.ArrayLength, "the length of a runtime array in a uniform block is not available").Cite("VUID-StandaloneSpirv-OpArrayLength-11805")
	}
}

func checkComparison(c *check.Context, inst spirv.Inst) {
	if result := c.ResultType(inst); inst.Op == grammar.OpPtrDiff && result.Op != grammar.OpTypeInt {
		c.Errorf(inst, diag.PointerComparison, "the result must be a scalar integer, and it is %v", result)
	} else if inst.Op != grammar.OpPtrDiff && result.Op != grammar.OpTypeBool {
		c.Errorf(inst, diag.PointerComparison, "the result must be a Boolean, and it is %v", result)
	}
	left := pointerOperand(c, inst, diag.PointerComparison, "operand", inst.ID(0))
	right := pointerOperand(c, inst, diag.PointerComparison, "operand", inst.ID(1))
	switch {
	case left == nil || right == nil:
	case left.Storage != right.Storage:
		c.Errorf(inst, diag.PointerComparison, "one operand points into %v storage, and the other into %v", left.Storage, right.Storage)
	case left != right && (inst.Op == grammar.OpPtrDiff || left.Op == grammar.OpTypePointer && right.Op == grammar.OpTypePointer):
		c.Errorf(inst, diag.PointerComparison, "the operands must have one type, and they have %v and %v", left.ID, right.ID)
	case c.Addressing == grammar.AddressingModelLogical:
		storageAmong(c, inst, left, grammar.StorageClassStorageBuffer, grammar.StorageClassWorkgroup)
	case left.Storage == grammar.StorageClassPhysicalStorageBuffer:
		c.Errorf(inst, diag.PointerComparison, "%v does not apply to PhysicalStorageBuffer pointers", inst.Op).Suggest("convert them to integers first")
	}
}
