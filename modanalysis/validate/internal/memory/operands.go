package memory

import (
	"math/bits"

	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/internal/check"
	"github.com/spvreq/spvreq/internal/facts"
	"github.com/spvreq/spvreq/internal/signature"
	"github.com/spvreq/spvreq/modanalysis/validate/internal/survey"
	"github.com/spvreq/spvreq/spirv"
	"github.com/spvreq/spvreq/spirv/diag"
)

// An access is one use of a set of memory operands.
type access struct {
	inst spirv.Inst
	// at is the operand that holds the mask. It is past the end if there is none.
	at int
	// read and written are the pointers that the mask applies to. Either may be 0.
	read, written spirv.ID
}

// maskOperands gives, for each instruction that only reads or only writes through operand 0, where its mask is.
var maskOperands = [...]struct {
	op     grammar.Op
	at     int
	writes bool
}{
	{grammar.OpLoad, 1, false},
	{grammar.OpStore, 2, true},
	{grammar.OpPredicatedLoadINTEL, 3, false},
	{grammar.OpPredicatedStoreINTEL, 3, true},
	{grammar.OpCooperativeMatrixLoadKHR, 3, false},
	{grammar.OpCooperativeMatrixStoreKHR, 4, true},
	{grammar.OpCooperativeMatrixLoadNV, 3, false},
	{grammar.OpCooperativeMatrixStoreNV, 4, true},
	{grammar.OpCooperativeMatrixLoadTensorNV, 3, false},
	{grammar.OpCooperativeMatrixStoreTensorNV, 3, true},
	{grammar.OpCooperativeVectorLoadNV, 2, false},
	{grammar.OpCooperativeVectorStoreNV, 3, true},
}

func addOperandRules(t *check.Table) {
	for _, form := range maskOperands {
		t.On(func(c *check.Context, inst spirv.Inst) {
			a := access{inst: inst, at: form.at, read: inst.ID(0)}
			if form.writes {
				a.read, a.written = 0, a.read
			}
			a.check(c)
		}, form.op)
	}
	t.On(checkCopyOperands, grammar.OpCopyMemory, grammar.OpCopyMemorySized)
}

func checkCopyOperands(c *check.Context, inst spirv.Inst) {
	first := access{inst: inst, at: 2, written: inst.ID(0), read: inst.ID(1)}
	if inst.Op == grammar.OpCopyMemorySized {
		first.at++
	}
	if second := afterMask(inst, first.at); second < inst.NumOperands() {
		source := access{inst: inst, at: second, read: first.read}
		source.check(c)
		first.read = 0
	}
	first.check(c)
}

// afterMask returns the operand that follows the memory operands that start at operand at.
func afterMask(inst spirv.Inst, at int) int {
	const withParameter = grammar.MemoryAccessAligned | grammar.MemoryAccessMakePointerAvailable | grammar.MemoryAccessMakePointerVisible |
		grammar.MemoryAccessAliasScopeINTELMask | grammar.MemoryAccessNoAliasINTELMask
	return at + 1 + bits.OnesCount32(inst.Operand(at)&uint32(withParameter))
}

func (a *access) check(c *check.Context) {
	const scoped = grammar.MemoryAccessMakePointerAvailable | grammar.MemoryAccessMakePointerVisible
	mask, next := grammar.MemoryAccess(a.inst.Operand(a.at)), a.at+1
	var alignment uint32
	if mask&grammar.MemoryAccessAligned != 0 {
		alignment, next = a.inst.Operand(next), next+1
		if bits.OnesCount32(alignment) != 1 {
			c.Errorf(a.inst, diag.MemoryOperands, "the alignment %d is not a power of two", alignment)
			return
		}
	}
	if mask&scoped != 0 {
		a.checkDirection(c, mask)
		for i := range bits.OnesCount32(uint32(mask & scoped)) {
			signature.At(c, a.inst).MemoryScope(a.inst.ID(next + i))
		}
	}
	if mask&grammar.MemoryAccessNonPrivatePointer != 0 || c.Has(grammar.CapabilityPhysicalStorageBufferAddresses) {
		a.checkPointer(c, a.read, mask, alignment)
		a.checkPointer(c, a.written, mask, alignment)
	}
}

func (a *access) checkDirection(c *check.Context, mask grammar.MemoryAccess) {
	switch {
	case mask&grammar.MemoryAccessMakePointerAvailable != 0 && a.written == 0:
		c.Errorf(a.inst, diag.MemoryOperands, "MakePointerAvailable applies to a write, and %v is only read", a.read)
	case mask&grammar.MemoryAccessMakePointerVisible != 0 && a.read == 0:
		c.Errorf(a.inst, diag.MemoryOperands, "MakePointerVisible applies to a read, and %v is only written", a.written)
	case mask&grammar.MemoryAccessNonPrivatePointer == 0:
		c.Errorf(a.inst, diag.MemoryOperands, "MakePointerAvailable and MakePointerVisible need NonPrivatePointer as well")
	}
}

func (a *access) checkPointer(c *check.Context, id spirv.ID, mask grammar.MemoryAccess, alignment uint32) {
	pointer := c.TypeOf(id)
	switch {
	case !pointer.IsPointer():
	case mask&grammar.MemoryAccessNonPrivatePointer != 0 && !storageIs(pointer.Storage, nonPrivate):
		c.Errorf(a.inst, diag.MemoryOperands, "NonPrivatePointer does not apply to %v storage, which invocations do not share", pointer.Storage)
	case pointer.Storage != grammar.StorageClassPhysicalStorageBuffer:
	case alignment == 0:
		if a.inst.Op == grammar.OpLoad || a.inst.Op == grammar.OpStore || a.inst.Op == grammar.OpCopyMemory || a.inst.Op == grammar.OpCopyMemorySized || a.at < a.inst.NumOperands() {
			c.Errorf(a.inst, diag.MemoryOperands, "an access to PhysicalStorageBuffer storage needs the Aligned operand").
				Cite(survey.VUID(c, "VUID-StandaloneSpirv-PhysicalStorageBuffer64-04708"))
		}
	default:
		if widest := survey.WidestScalar(c, a.movedType(c, pointer)); alignment < widest {
			c.Errorf(a.inst, diag.MemoryOperands, "the alignment %d is less than the %d bytes of the largest scalar accessed", alignment, widest).
				Cite(survey.VUID(c, "VUID-StandaloneSpirv-PhysicalStorageBuffer64-06314"))
		}
	}
}

// movedType returns the type of what is accessed, which is empty if only an untyped pointer could say.
func (a *access) movedType(c *check.Context, pointer *facts.Type) *facts.Type {
	switch a.inst.Op {
	case grammar.OpLoad:
		return c.ResultType(a.inst)
	case grammar.OpStore:
		return c.TypeOf(a.inst.ID(1))
	}
	return c.Elem(pointer)
}
