package emit

import (
	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/llvm/internal/ir"
	"github.com/spvreq/spvreq/spirv"
)

var atomicOps = [ir.NumRMWOps]grammar.Op{
	ir.RMWXchg: grammar.OpAtomicExchange, ir.RMWAdd: grammar.OpAtomicIAdd, ir.RMWSub: grammar.OpAtomicISub,
	ir.RMWAnd: grammar.OpAtomicAnd, ir.RMWOr: grammar.OpAtomicOr, ir.RMWXor: grammar.OpAtomicXor,
	ir.RMWMax: grammar.OpAtomicSMax, ir.RMWMin: grammar.OpAtomicSMin,
	ir.RMWUMax: grammar.OpAtomicUMax, ir.RMWUMin: grammar.OpAtomicUMin,
	ir.RMWFAdd: grammar.OpAtomicFAddEXT, ir.RMWFSub: grammar.OpAtomicFAddEXT,
	ir.RMWFMax: grammar.OpAtomicFMaxEXT, ir.RMWFMin: grammar.OpAtomicFMinEXT,
}

// scope returns the constant for an instruction's syncscope. One that it does not know gets the widest, which is always safe.
func (e *emitter) scope(inst *ir.Value) spirv.ID {
	scope := grammar.ScopeCrossDevice
	switch inst.Details().Scope {
	case "singlethread", "work_item":
		scope = grammar.ScopeInvocation
	case "subgroup", "sub_group", "wavefront":
		scope = grammar.ScopeSubgroup
	case "workgroup":
		scope = grammar.ScopeWorkgroup
	case "device", "agent":
		scope = grammar.ScopeDevice
	}
	return e.uint32(uint32(scope))
}

var orderings = [...]grammar.MemorySemantics{
	ir.Acquire: grammar.MemorySemanticsAcquire, ir.Release: grammar.MemorySemanticsRelease,
	ir.AcqRel: grammar.MemorySemanticsAcquireRelease, ir.SeqCst: grammar.MemorySemanticsSequentiallyConsistent,
}

// semantics returns the constant for a memory order. LLVM's orders apply to all memory.
func (e *emitter) semantics(order ir.Ordering) spirv.ID {
	semantics := orderings[order]
	if semantics != grammar.MemorySemanticsRelaxed {
		semantics |= grammar.MemorySemanticsWorkgroupMemory | grammar.MemorySemanticsCrossWorkgroupMemory
	}
	return e.uint32(uint32(semantics))
}

// atomicType returns the type that atomic instructions use for values of type t. They take no pointers.
func (e *emitter) atomicType(t *ir.Type) *ir.Type {
	if t.IsPointer() {
		return e.sizeType()
	}
	return t
}

func (e *emitter) toAtomic(v *ir.Value) value {
	if v.Type.IsPointer() {
		return e.address(e.member(v))
	}
	return e.value(v)
}

func (e *emitter) fromAtomic(v value, t *ir.Type) value {
	if t.IsPointer() {
		return e.op(grammar.OpConvertUToPtr, e.lower(t), v.id)
	}
	return v
}

// atomic emits an access to a t at address. operand is nil for a load.
func (e *emitter) atomic(op grammar.Op, inst, address *ir.Value, t *ir.Type, operand *ir.Value) value {
	held := e.atomicType(t)
	mark := e.push(e.pointingTo(address, held).id, e.scope(inst), e.semantics(inst.Order))
	if operand != nil && inst.Op == ir.OpAtomicRMW && inst.RMW == ir.RMWFSub {
		e.push(e.op(grammar.OpFNegate, t, e.id(operand)).id)
	} else if operand != nil {
		e.push(e.toAtomic(operand).id)
	}
	if op == grammar.OpAtomicStore {
		e.do(op, e.pop(mark)...)
		return value{}
	}
	return e.fromAtomic(e.op(op, held, e.pop(mark)...), t)
}

func (e *emitter) readModifyWrite(inst *ir.Value) value {
	op := atomicOps[inst.RMW]
	if op == grammar.OpNop {
		e.unsupported("SPIR-V has nothing like atomicrmw %v", inst.RMW)
		return value{}
	}
	return e.atomic(op, inst, inst.Args[0], inst.Type, inst.Args[1])
}

func (e *emitter) compareExchange(inst *ir.Value) value {
	t := inst.Args[1].Type
	held, expected := e.atomicType(t), e.toAtomic(inst.Args[1])
	old := e.op(grammar.OpAtomicCompareExchange, held, e.pointingTo(inst.Args[0], held).id, e.scope(inst),
		e.semantics(atLeast(inst.Order, inst.FailureOrder)), e.semantics(inst.FailureOrder), e.toAtomic(inst.Args[2]).id, expected.id)
	succeeded := e.op(grammar.OpIEqual, e.types.Bool, old.id, expected.id)
	return e.op(grammar.OpCompositeConstruct, inst.Type, e.fromAtomic(old, t).id, succeeded.id)
}

// atLeast strengthens the order of a successful exchange, which in SPIR-V may not be weaker than that of a failed one.
func atLeast(success, failure ir.Ordering) ir.Ordering {
	if success == ir.Release && failure == ir.Acquire {
		return ir.AcqRel
	}
	return max(success, failure)
}
