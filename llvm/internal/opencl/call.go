package opencl

import (
	"fmt"
	"slices"
	"strings"

	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/llvm/internal/ir"
	"github.com/spvreq/spvreq/llvm/internal/legalize"
	"github.com/spvreq/spvreq/spirv/diag"
)

// A call is one call of a builtin, with the builder standing in its place. One value serves a whole function.
type call struct {
	*ir.Builder
	*declaration
	context *legalize.Context
	// args are the call's arguments, which a lowering may change or append to.
	args   []*ir.Value
	result *ir.Type
	// pointees are the pointers that the next instruction must be told the pointee of.
	pointees map[*ir.Value]*ir.Type
	failed   bool
}

// replace lowers inst and returns what stands for it, which is often inst itself, changed.
func (c *call) replace(b *ir.Builder, d *declaration, inst *ir.Value) *ir.Value {
	c.Builder, c.declaration, c.result, c.failed = b, d, inst.Type, false
	c.args, c.pointees = append(c.args[:0], inst.CallArgs()...), nil
	switch {
	case d.fault != "":
		c.context.Report.Errorf(b.Function, inst, diag.IRBuiltin, "%s", d.fault)
		return inst
	case inst.Aux != d.function.ValueType:
		c.fail("is declared as %v but called as %v", d.function.ValueType, inst.Aux)
		return inst
	}
	known := b.Function.NumValues
	v := d.lower(c)
	if c.failed {
		return inst
	}
	if built := b.Block().Insts; len(built) > 0 && v == built[len(built)-1] && v.ID >= known && v.Type == inst.Type {
		b.Block().Insts = built[:len(built)-1]
		become(inst, v)
		return inst
	}
	return v
}

// become turns a call into the last instruction of its lowering, so that its uses need no redirecting.
// It keeps its name and, if it is still a call, its hints.
func become(inst, last *ir.Value) {
	last.ID, last.Name = inst.ID, inst.Name
	if last.Op == ir.OpCall {
		last.Flags |= inst.Flags & ir.FastMath
		if attachments := inst.Details().Attachments; len(attachments) > 0 {
			last.Amend().Attachments = attachments
		}
	}
	*inst = *last
}

// fail reports what is wrong with the call, as the rest of a sentence about the builtin.
// It returns a value that the lowering can return or go on with.
func (c *call) fail(format string, args ...any) *ir.Value {
	if !c.failed {
		c.context.Report.Errorf(c.Function, c.Origin, diag.IRBuiltin, "the OpenCL C builtin %s %s", c.name, fmt.Sprintf(format, args...))
	}
	c.failed = true
	return c.Undef(c.result)
}

func (c *call) failOverload() *ir.Value { return c.fail("has no overload of type %v", c.Origin.Aux) }

// op appends a core instruction.
func (c *call) op(op grammar.Op, result *ir.Type, args ...*ir.Value) *ir.Value {
	return c.invoke(calleeName{"__spirv_", instructionName(op), ""}, result, args)
}

func instructionName(op grammar.Op) string { return strings.TrimPrefix(op.Info().Name, "Op") }

// extended appends an instruction of the OpenCL.std set.
func (c *call) extended(name string, result *ir.Type, args ...*ir.Value) *ir.Value {
	return c.invoke(calleeName{"__spirv_ocl_", name, ""}, result, args)
}

// intrinsic appends a call of an LLVM intrinsic that is overloaded on the type of its result and operands.
func (c *call) intrinsic(name string, args ...*ir.Value) *ir.Value {
	return c.CallNamed(ir.Overload(name, args[0].Type), args[0].Type, args...)
}

// calleeName is a name in parts, which are joined only for a function that is new.
type calleeName struct{ prefix, name, suffix string }

type callee struct {
	calleeName
	function *ir.Function
}

func (c *call) invoke(name calleeName, result *ir.Type, args []*ir.Value) *ir.Value {
	inst := c.Call(c.calleeFor(name, result, args), args...)
	if len(c.pointees) == 0 {
		return inst
	}
	attrs := &ir.Attrs{Params: make([]ir.AttrSet, len(args))}
	for i, arg := range args {
		if to := c.pointees[arg]; to != nil {
			// LLVM allows elementtype only on intrinsics.
			attrs.Params[i] = ir.AttrSet{{Key: "byref", Type: to}}
		}
	}
	inst.Amend().Attrs, c.pointees = attrs, nil
	return inst
}

// maxCallees keeps the search short for printf, whose calls may all differ.
const maxCallees = 16

func (c *call) calleeFor(name calleeName, result *ir.Type, args []*ir.Value) *ir.Function {
	var known []callee
	if list := c.callees.Load(); list != nil {
		known = *list
	}
	for _, k := range known {
		if signature := k.function.ValueType; k.calleeName == name && signature.Elem == result &&
			slices.EqualFunc(signature.Fields, args, func(t *ir.Type, arg *ir.Value) bool { return t == arg.Type }) {
			return k.function
		}
	}
	types := append(make([]*ir.Type, 0, 1+len(args)), result)
	for _, arg := range args {
		types = append(types, arg.Type)
	}
	symbol := ir.Overload(name.prefix+name.name+name.suffix, types...)
	f := c.Function.Module.Declare(symbol, c.Types.Function(result, types[1:], false))
	if len(known) < maxCallees {
		longer := append(slices.Clip(known), callee{name, f})
		c.callees.Store(&longer)
	}
	return f
}

// pointingTo returns pointer as an operand whose pointee no other operand implies.
func (c *call) pointingTo(pointer *ir.Value, to *ir.Type) *ir.Value {
	if pointer = c.PointerCast(pointer, to); c.pointees == nil {
		c.pointees = map[*ir.Value]*ir.Type{}
	}
	c.pointees[pointer] = to
	return pointer
}

// literal returns an enumerant or a count as an operand.
func literal[T ~uint32 | ~int | ~uint64](c *call, value T) *ir.Value { return c.I32(int64(value)) }

func (c *call) sizeType() *ir.Type { return c.Types.Int(c.context.Target.PointerBits) }

// size returns an unsigned integer as a size_t.
func (c *call) size(v *ir.Value) *ir.Value { return c.resized(v, c.sizeType()) }

// resized returns an unsigned integer, or a vector of them, at another width.
func (c *call) resized(v *ir.Value, t *ir.Type) *ir.Value {
	if n, constant := v.Uint(); constant && v.Type != t {
		return c.Int(t, int64(n))
	}
	return c.Resize(ir.OpZExt, v, t)
}

// truth returns whether an integer is not zero.
func (c *call) truth(v *ir.Value) *ir.Value { return c.Compare(ir.IntNE, v, c.Zero(v.Type)) }

// with appends arithmetic on v and a constant.
func (c *call) with(op ir.Op, v *ir.Value, n int64) *ir.Value {
	return c.Binary(op, v, c.Int(v.Type, n))
}

// permits reports whether the policy lets the module use an instruction as it is.
func (c *call) permits(op grammar.Op) bool { return c.context.Target.Op(op) }

// direct lowers to an instruction that takes the call's own arguments.
func direct(op grammar.Op) lowering {
	return func(c *call) *ir.Value { return c.op(op, c.result, c.args...) }
}

// predicate is direct for an instruction whose result is a boolean.
func predicate(op grammar.Op) lowering {
	return func(c *call) *ir.Value { return c.resized(c.op(op, c.Types.Bool, c.args...), c.result) }
}

// scoped puts an execution scope before the arguments of another lowering.
func scoped(scope grammar.Scope, lower lowering) lowering {
	return func(c *call) *ir.Value {
		c.args = slices.Insert(c.args, 0, literal(c, scope))
		return lower(c)
	}
}
