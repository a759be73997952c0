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
	ir.RMWFAdd: grammar.OpAtomicFAddEXT, ir.RMWFMax: grammar.OpAtomicFMaxEXT, ir.RMWFMin: grammar.OpAtomicFMinEXT,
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

// pushAtomic pushes the operands that each atomic access to a t starts with.
func (e *emitter) pushAtomic(inst, address *ir.Value, t *ir.Type, order ir.Ordering) (mark int) {
	return e.push(e.asGlobal(e.pointingTo(address, e.lower(t))).id, e.scope(inst), e.semantics(order))
}

func (e *emitter) readModifyWrite(inst *ir.Value) value {
	mark := e.pushAtomic(inst, inst.Args[0], inst.Type, inst.Order)
	e.push(e.id(inst.Args[1]))
	return e.op(atomicOps[inst.RMW], inst.Type, e.pop(mark)...)
}

func (e *emitter) compareExchange(inst *ir.Value) value {
	expected := e.value(inst.Args[1])
	mark := e.pushAtomic(inst, inst.Args[0], inst.Args[1].Type, atLeast(inst.Order, inst.FailureOrder))
	e.push(e.semantics(inst.FailureOrder), e.id(inst.Args[2]), expected.id)
	old := e.op(grammar.OpAtomicCompareExchange, expected.t, e.pop(mark)...)
	succeeded := e.op(grammar.OpIEqual, e.types.Bool, old.id, expected.id)
	return e.op(grammar.OpCompositeConstruct, inst.Type, old.id, succeeded.id)
}

// atLeast strengthens the order of a successful exchange, which in SPIR-V may not be weaker than that of a failed one.
func atLeast(success, failure ir.Ordering) ir.Ordering {
	if success == ir.Release && failure == ir.Acquire {
		return ir.AcqRel
	}
	return max(success, failure)
}
