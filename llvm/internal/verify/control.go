package verify

import (
	"cmp"
	"slices"

	"github.com/spvreq/spvreq/llvm/internal/ir"
)

func (c *checker) terminator(v *ir.Value) flaw {
	types, args := c.module.Types, v.Args
	if v.Op != ir.OpInvoke && !v.Type.IsVoid() {
		return fits(false, "the result", v.Type)
	}
	switch v.Op {
	case ir.OpRet:
		if len(args) == 0 {
			return same(types.Void, c.function.ValueType.Elem, "the value returned")
		}
		return same(args[0].Type, c.function.ValueType.Elem, "the value returned")
	case ir.OpBr:
		return targets(args...)
	case ir.OpCondBr:
		return cmp.Or(same(args[0].Type, types.Bool, "the condition"), targets(args[1:]...))
	case ir.OpSwitch:
		return c.switchCases(v)
	case ir.OpIndirectBr:
		return cmp.Or(fits(args[0].Type.IsPointer(), "the address", args[0].Type), targets(args[1:]...))
	case ir.OpInvoke:
		return cmp.Or(targets(args[len(args)-3:len(args)-1]...), c.call(v))
	case ir.OpResume:
		return fits(args[0].Type.IsFirstClass(), "the operand", args[0].Type)
	}
	return ""
}

func targets(labels ...*ir.Value) flaw {
	for _, label := range labels {
		if label.Op != ir.OpLabel {
			return flawf("the target of a branch is a label, not %s", label.Type)
		}
		if label.Block.Index == 0 {
			return "nothing may branch to a function's first block"
		}
	}
	return ""
}

func (c *checker) switchCases(v *ir.Value) flaw {
	t := v.Args[0].Type
	if !t.IsInt() {
		return flawf("switch takes an integer, not %s", t)
	}
	c.cases = c.cases[:0]
	for i := 0; i < len(v.Args); i += 2 {
		if f := targets(v.Args[i+1]); f != "" {
			return f
		}
		if i == 0 {
			continue
		}
		if v.Args[i].Op != ir.OpConstInt || v.Args[i].Type != t {
			return flawf("each case of this switch is a constant of type %s", t)
		}
		c.cases = append(c.cases, v.Args[i])
	}
	slices.SortFunc(c.cases, compareInts)
	for i := 1; i < len(c.cases); i++ {
		if compareInts(c.cases[i-1], c.cases[i]) == 0 {
			return "two cases of this switch have the same value"
		}
	}
	return ""
}

func (c *checker) call(v *ir.Value) flaw {
	signature, callee := v.Aux, v.Callee()
	switch {
	case signature == nil || signature.Kind != ir.FunctionKind:
		return "a call needs a function type"
	case !bundlesFit(v):
		return "the call's bundles count more operands than it has"
	case isIntrinsic(callee) && callee.Global().ValueType != signature:
		return flawf("%s has type %s, but is called as %s", name(callee), callee.Global().ValueType, signature)
	}
	return cmp.Or(pointsTo(callee.Type, signature, "a call"), same(v.Type, signature.Elem, "the result"), c.arguments(v))
}

func bundlesFit(call *ir.Value) bool {
	left := len(call.Args) - call.Op.LeastOperands()
	for _, bundle := range call.Details().Bundles {
		if left -= bundle.Count; left < 0 || bundle.Count < 0 {
			return false
		}
	}
	return true
}

func (c *checker) arguments(call *ir.Value) flaw {
	args, params, attrs := call.CallArgs(), call.Aux.Fields, call.Details().Attrs
	if len(args) < len(params) || len(args) > len(params) && !call.Aux.Vararg {
		return flawf("the call has %d arguments, but its type takes %d", len(args), len(params))
	}
	for i, arg := range args {
		if i < len(params) && arg.Type != params[i] {
			return flawf("argument %d has type %s, but must have type %s", i+1, arg.Type, params[i])
		}
		if arg.Op == ir.OpLabel {
			return "a call cannot take a label"
		}
		if f := c.parameterAttrs(attrs.Param(i), arg.Type); f != "" {
			return f
		}
	}
	return ""
}
