package opencl

import (
	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/llvm/internal/ir"
	"github.com/spvreq/spvreq/llvm/internal/mangle"
)

// vectorDataBuiltin holds vload[a][_half]<n> and vstore[a][_half]<n>[_<rounding>].
func vectorDataBuiltin(d *declaration) builtin {
	rest, mode, rounded := cutRounding(d.name)
	base, lanes := cutLanes(rest)
	instruction := base + "n"
	switch {
	case base == "vload" && lanes > 1 && !rounded:
		return builtin{"Number <- size pointer", vectorLoad(instruction, lanes, false)}
	case base == "vstore" && lanes > 1 && !rounded:
		return builtin{"void <- Number size pointer", vectorStore(instruction, lanes, false)}
	case (base == "vload_half" || base == "vloada_half") && !rounded:
		return builtin{"Float <- size pointer", vectorLoad(pick(lanes > 1, instruction, "vload_half"), lanes, true)}
	case base != "vstore_half" && base != "vstorea_half":
		return builtin{}
	}
	instruction = pick(lanes > 1, instruction, "vstore_half")
	if rounded {
		return builtin{"void <- Float size pointer", vectorStore(instruction+"_r", lanes, true, mode)}
	}
	return builtin{"void <- Float size pointer", vectorStore(instruction, lanes, true)}
}

func vectorLoad(instruction string, lanes int, half bool) lowering {
	return func(c *call) *ir.Value {
		if c.result.Lanes() != lanes {
			return c.failOverload()
		}
		c.args[0], c.args[1] = c.size(c.args[0]), c.PointerCast(c.args[1], pick(half, c.Types.Half, c.result.Scalar()))
		if lanes > 1 {
			c.args = append(c.args, literal(c, lanes))
		}
		return c.extended(instruction, c.result, c.args...)
	}
}

func vectorStore(instruction string, lanes int, half bool, rounding ...grammar.FPRoundingMode) lowering {
	return func(c *call) *ir.Value {
		data := c.args[0].Type
		if data.Lanes() != lanes {
			return c.failOverload()
		}
		c.args[1], c.args[2] = c.size(c.args[1]), c.PointerCast(c.args[2], pick(half, c.Types.Half, data.Scalar()))
		for _, mode := range rounding {
			c.args = append(c.args, literal(c, mode))
		}
		return c.extended(instruction, c.result, c.args...)
	}
}

func asyncCopyBuiltin(d *declaration) builtin {
	switch d.name {
	case "async_work_group_copy":
		return builtin{"event <- pointer pointer size event", asyncCopy}
	case "async_work_group_strided_copy":
		return builtin{"event <- pointer pointer size size event", asyncCopy}
	case "wait_group_events":
		return builtin{"void <- int pointer", func(c *call) *ir.Value {
			events := c.pointingTo(c.args[1], handleType(c.Types, "event"))
			return c.op(grammar.OpGroupWaitEvents, c.result, literal(c, grammar.ScopeWorkgroup), c.args[0], events)
		}}
	case "prefetch":
		return builtin{"void <- pointer size", func(c *call) *ir.Value {
			return c.extended("prefetch", c.result, c.pointingTo(c.args[0], c.mangledPointee()), c.size(c.args[1]))
		}}
	}
	return builtin{}
}

func asyncCopy(c *call) *ir.Value {
	element, stride := c.mangledPointee(), c.Int(c.sizeType(), 1)
	if len(c.args) == 5 {
		stride = c.size(c.args[3])
	}
	return c.op(grammar.OpGroupAsyncCopy, c.result, literal(c, grammar.ScopeWorkgroup),
		c.pointingTo(c.args[0], element), c.pointingTo(c.args[1], element), c.size(c.args[2]), stride, c.args[len(c.args)-1])
}

// mangledPointee returns the scalar or vector that the first parameter points to.
func (c *call) mangledPointee() *ir.Type {
	if len(c.params) > 0 && c.params[0].Kind == mangle.Pointer {
		pointee := c.params[0].Elem
		t := scalarType(c.Types, pointee.Scalar().Kind, pointee.Scalar().Bits)
		if pointee.Kind == mangle.Vector {
			t = c.Types.Vector(t, uint64(pointee.Lanes))
		}
		if pointee.Kind != mangle.Pointer && (isInts(t) || isFloats(t)) {
			return t
		}
	}
	c.fail("takes a pointer to a scalar or a vector")
	return c.Types.I8
}
