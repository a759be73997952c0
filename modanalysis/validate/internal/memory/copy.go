package memory

import (
	"cmp"

	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/internal/check"
	"github.com/spvreq/spvreq/modanalysis/validate/internal/survey"
	"github.com/spvreq/spvreq/spirv"
	"github.com/spvreq/spvreq/spirv/diag"
)

func checkCopy(c *check.Context, inst spirv.Inst) {
	to := pointerOperand(c, inst, diag.MemoryType, "target", inst.ID(0))
	from := pointerOperand(c, inst, diag.MemoryType, "source", inst.ID(1))
	if to == nil || from == nil {
		return
	}
	if inst.Op == grammar.OpCopyMemorySized {
		checkCopySize(c, inst, to.Storage, from.Storage)
		return
	}
	switch copied := c.Type(cmp.Or(to.Elem, from.Elem)); {
	case copied.ID == 0:
		c.Errorf(inst, diag.MemoryType, "the source or the target must be a typed pointer, to give the size of the copy")
	case to.Elem != from.Elem && to.Op == from.Op:
		c.Errorf(inst, diag.MemoryType, "the target points to %v, and the source to %v", c.Elem(to), c.Elem(from))
	case copied.Op == grammar.OpTypeVoid:
		c.Errorf(inst, diag.MemoryType, "a pointer to void gives no size to copy")
	}
}

func checkCopySize(c *check.Context, inst spirv.Inst, to, from grammar.StorageClass) {
	if !integerOperand(c, inst, diag.CopySize, "size", inst.ID(2)) {
		return
	}
	size, known := c.Int(inst.ID(2))
	switch {
	case !known:
	case size == 0 || size < 0 && c.TypeOf(inst.ID(2)).Signed:
		c.Errorf(inst, diag.CopySize, "the size must be positive, and it is %d", size)
	case c.Has(grammar.CapabilityShader):
		if unit := max(storageUnit(c, to), storageUnit(c, from)); size%unit != 0 {
			c.Errorf(inst, diag.CopySize, "the size %d must be a multiple of %d, the smallest unit that the module can move from %v to %v storage", size, unit, from, to).
				Cite(survey.VUID(c, "VUID-RuntimeSpirv-Size-11165"))
		}
	}
}

// storageUnit returns the size in bytes of the smallest number that a shader can keep in a storage class.
func storageUnit(c *check.Context, storage grammar.StorageClass) int64 {
	bytes, halves := grammar.CapabilityInt8, grammar.CapabilityInt16
	switch storage {
	case grammar.StorageClassStorageBuffer:
		bytes, halves = grammar.CapabilityStorageBuffer8BitAccess, grammar.CapabilityStorageBuffer16BitAccess
	case grammar.StorageClassUniform:
		bytes, halves = grammar.CapabilityUniformAndStorageBuffer8BitAccess, grammar.CapabilityUniformAndStorageBuffer16BitAccess
	case grammar.StorageClassPushConstant:
		bytes, halves = grammar.CapabilityStoragePushConstant8, grammar.CapabilityStoragePushConstant16
	case grammar.StorageClassWorkgroup:
		bytes, halves = grammar.CapabilityWorkgroupMemoryExplicitLayout8BitAccessKHR, grammar.CapabilityWorkgroupMemoryExplicitLayout16BitAccessKHR
	case grammar.StorageClassInput, grammar.StorageClassOutput:
		halves = grammar.CapabilityStorageInputOutput16
	}
	switch {
	case c.Capabilities.HasAny(bytes, grammar.CapabilityInt8):
		return 1
	case c.Capabilities.HasAny(halves, grammar.CapabilityInt16):
		return 2
	}
	return 4
}
