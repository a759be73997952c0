package opencl

import (
	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/llvm/internal/ir"
)

// eventBuiltin holds the functions around device-side enqueue that take no block.
func eventBuiltin(d *declaration) builtin {
	switch d.name {
	case "get_default_queue":
		return builtin{"queue <-", direct(grammar.OpGetDefaultQueue)}
	case "create_user_event":
		return builtin{"clk_event <-", direct(grammar.OpCreateUserEvent)}
	case "retain_event":
		return builtin{"void <- clk_event", direct(grammar.OpRetainEvent)}
	case "release_event":
		return builtin{"void <- clk_event", direct(grammar.OpReleaseEvent)}
	case "set_user_event_status":
		return builtin{"void <- clk_event int", direct(grammar.OpSetUserEventStatus)}
	case "is_valid_event":
		return builtin{"bool <- clk_event", predicate(grammar.OpIsValidEvent)}
	case "is_valid_reserve_id":
		return builtin{"bool <- reserve_id", predicate(grammar.OpIsValidReserveId)}
	case "capture_event_profiling_info":
		return builtin{"void <- clk_event int pointer", func(c *call) *ir.Value {
			return c.op(grammar.OpCaptureEventProfilingInfo, c.result, c.args[0], c.args[1], c.pointingTo(c.args[2], c.Types.I8))
		}}
	case "enqueue_marker":
		return builtin{"int <- queue int pointer pointer", func(c *call) *ir.Value {
			return c.op(grammar.OpEnqueueMarker, c.result, c.args[0], c.args[1], c.eventList(c.args[2]), c.eventList(c.args[3]))
		}}
	case "ndrange_1D":
		return builtin{"void <- pointer size size? size?", buildRange(1)}
	case "ndrange_2D":
		return builtin{"void <- pointer pointer pointer? pointer?", buildRange(2)}
	case "ndrange_3D":
		return builtin{"void <- pointer pointer pointer? pointer?", buildRange(3)}
	}
	return builtin{}
}

// enqueueBuiltin holds the functions that clang calls with a block, which it passes as a kernel and a literal.
func enqueueBuiltin(d *declaration) builtin {
	const start, events, block, localSizes = "int <- queue int pointer", " int pointer pointer", " pointer pointer", " int pointer"
	switch d.name {
	case "__enqueue_kernel_basic":
		return builtin{start + block, enqueueKernel(false)}
	case "__enqueue_kernel_varargs":
		return builtin{start + block + localSizes, enqueueKernel(false)}
	case "__enqueue_kernel_basic_events":
		return builtin{start + events + block, enqueueKernel(true)}
	case "__enqueue_kernel_events_varargs":
		return builtin{start + events + block + localSizes, enqueueKernel(true)}
	case "__get_kernel_work_group_size_impl":
		return builtin{"int <-" + block, queryKernel(grammar.OpGetKernelWorkGroupSize)}
	case "__get_kernel_preferred_work_group_size_multiple_impl":
		return builtin{"int <-" + block, queryKernel(grammar.OpGetKernelPreferredWorkGroupSizeMultiple)}
	case "__get_kernel_max_sub_group_size_for_ndrange_impl":
		return builtin{"int <- pointer" + block, queryKernel(grammar.OpGetKernelNDrangeMaxSubGroupSize)}
	case "__get_kernel_sub_group_count_for_ndrange_impl":
		return builtin{"int <- pointer" + block, queryKernel(grammar.OpGetKernelNDrangeSubGroupCount)}
	}
	return builtin{}
}

func (c *call) eventList(pointer *ir.Value) *ir.Value {
	return c.pointingTo(c.generic(pointer), handleType(c.Types, "clk_event"))
}

// rangeType returns ndrange_t, as the variable behind a pointer has it if there is one.
func (c *call) rangeType(pointer *ir.Value) *ir.Type {
	if t := variableType(pointer); t != nil && t.Identified && !t.Opaque && len(t.Fields) > 0 && t.Fields[0] == c.Types.I32 {
		return t
	}
	sizes := c.Types.Array(c.sizeType(), dimensions)
	return c.Types.Struct(false, c.Types.I32, sizes, sizes, sizes)
}

// rangeOperand passes an ndrange_t by its address. The specification asks for the struct
// itself, but drivers take only what the Khronos translator writes, and validators take both.
func (c *call) rangeOperand(pointer *ir.Value) *ir.Value {
	return c.pointingTo(pointer, c.rangeType(pointer))
}

func (c *call) load(t *ir.Type, pointer *ir.Value) *ir.Value {
	return c.Load(t, pointer, ir.AlignOf(c.context.Layout.Align(t)))
}

// buildRange lowers a call of (result, [offset,] global size[, local size]).
func buildRange(count uint64) lowering {
	return func(c *call) *ir.Value {
		t := pick(count == 1, c.sizeType(), c.Types.Array(c.sizeType(), count))
		given := c.args[1:]
		for i, arg := range given {
			if count == 1 {
				given[i] = c.size(arg)
			} else {
				given[i] = c.load(t, arg)
			}
		}
		operands := []*ir.Value{c.Zero(t), c.Zero(t), c.Zero(t)}
		if len(given) == len(operands) {
			operands[2], given = given[0], given[1:]
		}
		copy(operands, given)
		built := c.op(grammar.OpBuildNDRange, c.rangeType(c.args[0]), operands...)
		return c.Store(built, c.args[0], ir.AlignOf(c.context.Layout.Align(built.Type)))
	}
}

// block returns the operands Invoke, Param, Param Size and Param Align.
func (c *call) block(kernel, blockLiteral *ir.Value) []*ir.Value {
	if kernel = withoutCasts(kernel); kernel.Op != ir.OpFunction {
		c.fail("takes a block that is known at compile time")
	}
	var size, align *ir.Value
	if t := variableType(blockLiteral); t != nil {
		stated := withoutCasts(blockLiteral).Align.Bytes()
		size, align = literal(c, c.context.Layout.Size(t)), literal(c, max(stated, c.context.Layout.Align(t)))
	} else {
		// A literal starts with its own size and alignment.
		size, align = c.load(c.Types.I32, blockLiteral), c.load(c.Types.I32, c.Offset(c.Types.I32, blockLiteral, c.I32(1)))
	}
	return []*ir.Value{kernel, c.pointingTo(c.generic(blockLiteral), c.Types.I8), size, align}
}

func queryKernel(op grammar.Op) lowering {
	return func(c *call) *ir.Value {
		ranges := c.args[:len(c.args)-2]
		block := c.block(c.args[len(ranges)], c.args[len(ranges)+1])
		for i, pointer := range ranges {
			ranges[i] = c.rangeOperand(pointer)
		}
		return c.op(op, c.result, append(ranges, block...)...)
	}
}

func enqueueKernel(withEvents bool) lowering {
	return func(c *call) *ir.Value {
		operands := []*ir.Value{c.args[0], c.args[1], c.rangeOperand(c.args[2])}
		rest := c.args[3:]
		if withEvents {
			operands, rest = append(operands, rest[0], c.eventList(rest[1]), c.eventList(rest[2])), rest[3:]
		} else {
			none := c.eventList(c.Zero(c.Function.Module.PointerTo(handleType(c.Types, "clk_event"), ir.GenericSpace)))
			operands = append(operands, c.I32(0), none, none)
		}
		operands = append(operands, c.block(rest[0], rest[1])...)
		if len(rest) > 2 {
			operands = append(operands, c.localSizes(rest[2], rest[3], withoutCasts(rest[0]))...)
		}
		return c.op(grammar.OpEnqueueKernel, c.result, operands...)
	}
}

// localSizes gives the size of each local buffer that a kernel takes after its block
// literal. As with rangeOperand, drivers want addresses where the specification has values.
func (c *call) localSizes(count, array, kernel *ir.Value) (sizes []*ir.Value) {
	n, constant := count.Uint()
	if !constant || kernel.Op != ir.OpFunction || n != uint64(max(len(kernel.Global().ValueType.Fields)-1, 0)) {
		c.fail("takes one size for each local pointer that the block takes")
		return nil
	}
	for i := range n {
		sizes = append(sizes, c.pointingTo(c.Offset(c.sizeType(), array, literal(c, i)), c.sizeType()))
	}
	return sizes
}
