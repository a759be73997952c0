package legalize

import (
	"cmp"
	"slices"

	"github.com/spvreq/spvreq/llvm/internal/ir"
)

// markListedKernels gives their calling convention to the kernels that old IR only lists.
func (s *session) markListedKernels() {
	for _, node := range s.Module.Named("opencl.kernels") {
		if f := node.Function(); f != nil {
			f.Convention = ir.SPIRKernel
		}
	}
}

// isOddParameter reports whether OpenCL has no way to pass a t to a kernel.
func (s *session) isOddParameter(t *ir.Type) bool {
	return s.has(t, boolean|oddInteger|oddShape) || t.Kind == ir.ArrayKind
}

// isOddKernel accepts a nil f, which is none.
func (s *session) isOddKernel(f *ir.Function, signature *ir.Type) bool {
	return f != nil && f.Convention == ir.SPIRKernel && slices.ContainsFunc(signature.Fields, s.isOddParameter)
}

// kernelSignature gives odd parameters their storage types. A host passes each as it lies
// in memory, which is not how a split would carry it. Aggregates go byval, as OpenCL C's structs do.
func (s *session) kernelSignature(signature *ir.Type, attrs *ir.Attrs) (*ir.Type, *ir.Attrs) {
	params := slices.Clone(signature.Fields)
	attrs = &ir.Attrs{Function: attrs.Function, Result: attrs.Result, Params: slices.Clone(attrs.Params)}
	attrs.Params = append(attrs.Params, make([]ir.AttrSet, max(len(params)-len(attrs.Params), 0))...)
	for i, t := range params {
		if !s.isOddParameter(t) {
			continue
		}
		if params[i], attrs.Params[i] = s.parameterType(t), nil; params[i].IsAggregate() {
			params[i], attrs.Params[i] = s.Module.PointerTo(params[i], ir.PrivateSpace), ir.AttrSet{{Key: "byval", Type: params[i]}}
		}
	}
	return s.Module.Types.Function(signature.Elem, params, signature.Vararg), attrs
}

func (s *session) retypeKernels() {
	for _, g := range s.Module.Globals {
		if s.isOddKernel(g.Function, g.ValueType) && !s.has(g.ValueType, refused) {
			signature, attrs := s.kernelSignature(g.ValueType, g.Attrs)
			setSignature(g.Function, signature, attrs)
		}
	}
}

// unpackParameters suits a kernel's body, and the calls of kernels, to kernelSignature.
func (u *unit) unpackParameters() {
	f := u.function
	params, first := slices.Clone(f.Params), f.Blocks[0].Insts[0]
	u.rewrite(func(b code, inst *ir.Value) *ir.Value {
		if inst == first && u.isOddKernel(f, f.ValueType) {
			signature, _ := u.kernelSignature(f.ValueType, f.Attrs)
			for i, t := range signature.Fields {
				own := *params[i]
				own.Type, f.Params[i] = t, &own
				params[i] = b.reinterpret(&own, params[i].Type)
			}
		}
		for i, operand := range inst.Args {
			if operand.Op == ir.OpArgument {
				inst.Args[i] = params[operand.Bits]
			}
		}
		if u.isOddKernel(inst.Called(), inst.Aux) {
			b.packArguments(inst)
		}
		return inst
	})
}

func (b code) packArguments(call *ir.Value) {
	call.Aux, call.Amend().Attrs = b.kernelSignature(call.Aux, cmp.Or(call.Details().Attrs, &ir.Attrs{}))
	for i, t := range call.Aux.Fields {
		call.Args[i] = b.reinterpret(call.Args[i], t)
	}
}

// parameterType avoids a bare array, which OpenCL does not pass to kernels.
func (s *session) parameterType(t *ir.Type) *ir.Type {
	switch stored := s.storage(t).Type; {
	case stored.Kind != ir.ArrayKind:
		return stored
	case stored.Len == 1 && !stored.Elem.IsAggregate():
		return stored.Elem
	default:
		return s.Module.Types.Struct(false, stored)
	}
}

// reinterpret returns the bytes of v as a t. Either may be a byval pointer to them.
func (b code) reinterpret(v *ir.Value, t *ir.Type) *ir.Value {
	switch {
	case v.Type == t:
		return v
	case v.Type.IsInt() && t.IsInt():
		return b.zext(v, t)
	case v.Type.IsPointer() && b.parameterType(t).IsAggregate():
		return b.Load(t, v, b.alignment(0, b.parameterType(t)))
	}
	variable := b.variableHolding(v, b.alignment(0, v.Type))
	if t.IsPointer() && b.parameterType(v.Type).IsAggregate() {
		return variable
	}
	return b.Load(t, variable, variable.Align)
}
