package opencl

import (
	"github.com/spvreq/spvreq/extensions/target"
	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/llvm/internal/ir"
)

// These tables are indexed by the values of OpenCL C's memory_scope and memory_order.
var (
	memoryScopes = [...]grammar.Scope{
		grammar.ScopeInvocation, grammar.ScopeWorkgroup, grammar.ScopeDevice, grammar.ScopeCrossDevice, grammar.ScopeSubgroup,
	}
	// The second is C11's consume, which is implemented as acquire.
	memoryOrders = [...]grammar.MemorySemantics{
		relaxed, acquire, acquire, release, acquireRelease, sequential,
	}
)

const (
	relaxed        = grammar.MemorySemantics(0)
	acquire        = grammar.MemorySemanticsAcquire
	release        = grammar.MemorySemanticsRelease
	acquireRelease = grammar.MemorySemanticsAcquireRelease
	sequential     = grammar.MemorySemanticsSequentiallyConsistent
)

// OpenCL C's cl_mem_fence_flags, and how far each is from its bit of the memory semantics.
const (
	localFence, globalFence, imageFence = 1, 2, 4
	bufferFenceShift, imageFenceShift   = 8, 9
)

func barrierBuiltin(d *declaration) builtin {
	switch d.name {
	case "barrier":
		return builtin{"void <- int", barrier(grammar.OpControlBarrier, grammar.ScopeWorkgroup, sequential)}
	case "work_group_barrier":
		return builtin{"void <- int int?", barrier(grammar.OpControlBarrier, grammar.ScopeWorkgroup, sequential)}
	case "sub_group_barrier":
		return builtin{"void <- int int?", barrier(grammar.OpControlBarrier, grammar.ScopeSubgroup, sequential)}
	case "intel_work_group_barrier_arrive":
		return builtin{"void <- int int?", barrier(grammar.OpControlBarrierArriveINTEL, grammar.ScopeWorkgroup, release)}
	case "intel_work_group_barrier_wait":
		return builtin{"void <- int int?", barrier(grammar.OpControlBarrierWaitINTEL, grammar.ScopeWorkgroup, acquire)}
	case "mem_fence":
		return fence(acquireRelease)
	case "read_mem_fence":
		return fence(acquire)
	case "write_mem_fence":
		return fence(release)
	case "atomic_work_item_fence":
		return builtin{"void <- int int int", func(c *call) *ir.Value {
			semantics := c.union(c.fencedMemory(c.args[0]), c.memoryOrder(c.args[1], 0))
			return c.op(grammar.OpMemoryBarrier, c.result, c.memoryScope(c.args[2]), semantics)
		}}
	case "get_fence":
		return builtin{"int <- pointer", getFence}
	}
	return builtin{}
}

// openCLRelease returns the version of OpenCL that is the target, or 0.
func (c *call) openCLRelease() target.Release {
	if env := c.context.Target.Policy.Target(); env.API == target.OpenCL {
		return env.Release
	}
	return 0
}

// openCL12 accepts only sequentially consistent barriers. From OpenCL 3.0 on, a device may lack those.
const openCL12, openCL30 target.Release = 12, 30

func barrier(op grammar.Op, execution grammar.Scope, order grammar.MemorySemantics) lowering {
	return func(c *call) *ir.Value {
		memory := literal(c, execution)
		if len(c.args) > 1 {
			memory = c.memoryScope(c.args[1])
		}
		order := pick(order == sequential && c.openCLRelease() >= openCL30, acquireRelease, order)
		return c.op(op, c.result, literal(c, execution), memory, c.union(c.fencedMemory(c.args[0]), literal(c, order)))
	}
}

func fence(order grammar.MemorySemantics) builtin {
	return builtin{"void <- int", func(c *call) *ir.Value {
		semantics := c.union(c.fencedMemory(c.args[0]), literal(c, pick(c.openCLRelease() == openCL12, sequential, order)))
		return c.op(grammar.OpMemoryBarrier, c.result, literal(c, grammar.ScopeWorkgroup), semantics)
	}}
}

func getFence(c *call) *ir.Value {
	switch c.args[0].Type.Space {
	case ir.GenericSpace:
		semantics := c.op(grammar.OpGenericPtrMemSemantics, c.result, c.pointingTo(c.args[0], c.Types.I8))
		return c.with(ir.OpAnd, c.with(ir.OpLShr, semantics, bufferFenceShift), localFence|globalFence)
	case ir.LocalSpace:
		return c.I32(localFence)
	}
	return c.I32(globalFence)
}

// fencedMemory turns cl_mem_fence_flags into the storage bits of memory semantics.
func (c *call) fencedMemory(flags *ir.Value) *ir.Value {
	if n, constant := flags.Uint(); constant {
		return literal(c, n&(localFence|globalFence)<<bufferFenceShift|n&imageFence<<imageFenceShift)
	}
	buffers := c.with(ir.OpShl, c.with(ir.OpAnd, flags, localFence|globalFence), bufferFenceShift)
	return c.union(buffers, c.with(ir.OpShl, c.with(ir.OpAnd, flags, imageFence), imageFenceShift))
}

// union is a bitwise or that keeps constants constant, as drivers want scopes and semantics.
func (c *call) union(left, right *ir.Value) *ir.Value {
	if left.Op == ir.OpConstInt && right.Op == ir.OpConstInt {
		return literal(c, left.Bits|right.Bits)
	}
	return c.Binary(ir.OpOr, left, right)
}

func (c *call) memoryScope(scope *ir.Value) *ir.Value {
	return translate(c, "memory_scope", scope, memoryScopes[:])
}

// memoryOrder returns the semantics for an order, which covers storage unless it is relaxed.
func (c *call) memoryOrder(order *ir.Value, storage grammar.MemorySemantics) *ir.Value {
	table := memoryOrders
	for i := 1; i < len(table); i++ {
		table[i] |= storage
	}
	return translate(c, "memory_order", order, table[:])
}

// translate looks up the value of an OpenCL C enum, at run time if it must.
func translate[T ~uint32](c *call, enum string, v *ir.Value, table []T) *ir.Value {
	if n, constant := v.Uint(); constant && n < uint64(len(table)) {
		return literal(c, table[n])
	} else if constant {
		c.fail("is given %d, which is not a %s", n, enum)
		return v
	}
	result := literal(c, table[0])
	for i := 1; i < len(table); i++ {
		result = c.Select(c.Compare(ir.IntEQ, v, literal(c, i)), literal(c, table[i]), result)
	}
	return result
}
