package legalize

import (
	"slices"

	"github.com/spvreq/spvreq/llvm/internal/ir"
)

// unpackParameters gives a kernel's odd parameters their storage types. A host
// passes each as it lies in memory, which is not how a split would carry it.
func (u *unit) unpackParameters() {
	f := u.function
	types, params := slices.Clone(f.ValueType.Fields), slices.Clone(f.Params)
	for i, t := range types {
		if u.has(t, oddInteger|oddShape) {
			own := *params[i]
			own.Type = u.parameterType(t)
			f.Params[i], types[i] = &own, own.Type
		}
	}
	f.Attrs = u.attrsWithout(oddInteger|oddShape, f.Attrs, f.ValueType)
	f.ValueType = u.Module.Types.Function(f.ValueType.Elem, types, f.ValueType.Vararg)
	first := f.Blocks[0].Insts[0]
	u.rewrite(func(b code, inst *ir.Value) *ir.Value {
		if inst == first {
			for i, old := range params {
				params[i] = b.reinterpret(f.Params[i], old.Type)
			}
		}
		for i, operand := range inst.Args {
			if operand.Op == ir.OpArgument {
				inst.Args[i] = params[operand.Bits]
			}
		}
		return inst
	})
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

// reinterpret returns the bytes of v as a t of the same size.
func (b code) reinterpret(v *ir.Value, t *ir.Type) *ir.Value {
	switch {
	case v.Type == t:
		return v
	case v.Type.IsInt() && t.IsInt():
		return b.zext(v, t)
	}
	variable := b.Inst(ir.OpAlloca, b.Module.PointerTo(v.Type, ir.PrivateSpace))
	variable.Aux, variable.Align = v.Type, b.alignment(0, v.Type)
	b.Store(v, variable, variable.Align)
	return b.Load(t, variable, variable.Align)
}
