package legalize

import (
	"slices"

	"github.com/spvreq/spvreq/llvm/internal/ir"
	"github.com/spvreq/spvreq/spirv/diag"
)

// A split replaces each value of some types with one of a carrier type, which holds its parts.
// Instructions that only pass values on, such as phis and calls, are the same for every split.
type split interface {
	// trait marks the types that are replaced.
	trait() traits
	// carrier takes a type that is neither an aggregate nor a function.
	carrier(s *session, t *ir.Type) *ir.Type
	// constant returns the carrier of such a constant.
	constant(r *retyper, v *ir.Value) *ir.Value
	// lower returns the result or its carrier, and true, unless inst only passes values on.
	lower(r *retyper, inst *ir.Value) (*ir.Value, bool)
}

// A retyper applies a split to one function.
type retyper struct {
	code
	split split
	// carried is by the ID of the value that is replaced.
	carried   []*ir.Value
	constants map[*ir.Value]*ir.Value
}

type carrierKey struct {
	*ir.Type
	traits
}

// carrier returns the type that replaces any t.
func (s *session) carrier(how split, t *ir.Type) *ir.Type {
	if !s.has(t, how.trait()) {
		return t
	}
	key := carrierKey{t, how.trait()}
	carrier, ok := s.carriers.Load(key)
	if !ok {
		carrier = s.newCarrier(how, t)
		s.carriers.Store(key, carrier)
	}
	return carrier.(*ir.Type)
}

func (s *session) newCarrier(how split, t *ir.Type) *ir.Type {
	types, fields := s.Module.Types, make([]*ir.Type, len(t.Fields))
	for i, field := range t.Fields {
		fields[i] = s.carrier(how, field)
	}
	switch {
	case t.Kind == ir.FunctionKind:
		return types.Function(s.carrier(how, t.Elem), fields, t.Vararg)
	case t.Kind == ir.ArrayKind && t.Len > 0:
		return types.Array(s.carrier(how, t.Elem), t.Len)
	case t.IsAggregate():
		return types.Struct(t.Packed, fields...)
	}
	return how.carrier(s, t)
}

// retype relies on the order of blocks: apart from phis, a value is replaced before its users.
func (u *unit) retype(how split) {
	f := u.function
	r := &retyper{split: how, carried: make([]*ir.Value, f.NumValues), constants: map[*ir.Value]*ir.Value{}}
	for i, param := range f.Params {
		if u.has(param.Type, how.trait()) {
			own := *param
			own.Type = u.carrier(how, param.Type)
			f.Params[i], r.carried[param.ID] = &own, &own
		}
	}
	var phis []*ir.Value
	last := f.Blocks[len(f.Blocks)-1].Terminator()
	u.rewrite(func(b code, inst *ir.Value) *ir.Value {
		r.code = b
		result := r.replace(inst)
		if inst.Op == ir.OpPhi && result != inst {
			phis = append(phis, result)
		}
		if inst == last {
			for _, phi := range phis {
				r.carryAll(phi.Args)
			}
		}
		if !u.has(inst.Type, how.trait()) {
			return result
		}
		r.carried[inst.ID] = result
		return nil
	})
}

func (r *retyper) replace(inst *ir.Value) *ir.Value {
	if result, ok := r.split.lower(r, inst); ok {
		return result
	}
	if !r.touches(inst, r.split.trait()) {
		return inst
	}
	clone := r.Clone(inst, r.carrier(r.split, inst.Type), inst.Args...)
	if clone.Name = inst.Name; inst.Op != ir.OpPhi {
		r.carryAll(clone.Args)
	}
	if inst.Op == ir.OpCall || inst.Op == ir.OpInvoke {
		r.retypeCall(inst, clone)
	}
	return clone
}

func (r *retyper) retypeCall(call, clone *ir.Value) {
	if callee := call.Called(); callee != nil && r.callee(call).builtin {
		r.checkBuiltin(callee)
	}
	clone.Aux, clone.Extra = r.carrier(r.split, call.Aux), withoutAttachment(call, "range")
	if attrs := call.Details().Attrs; attrs != nil {
		clone.Amend().Attrs = r.attrsWithout(r.split.trait(), attrs, call.Aux)
	}
}

// checkBuiltin refuses a builtin whose operands would be split, since it would not know.
func (r *retyper) checkBuiltin(callee *ir.Function) {
	for _, t := range append([]*ir.Type{callee.ValueType.Elem}, callee.ValueType.Fields...) {
		if r.has(t, r.split.trait()) && (!t.IsVector() || t.Len > 1) {
			r.refuse(diag.IRBuiltin, "the builtin %s is called with %v, a type that the target does not have", callee.Name, t.Brief())
			r.abandoned = true
			return
		}
	}
}

func (r *retyper) carryAll(values []*ir.Value) {
	for i, v := range values {
		values[i] = r.carry(v)
	}
}

// carry returns what replaces an operand. Undefined ones become zero, so that the bits which a carrier has to spare are zero too.
func (r *retyper) carry(v *ir.Value) *ir.Value {
	switch {
	case !r.has(v.Type, r.split.trait()):
		return v
	case v.IsLocal():
		return r.carried[v.ID]
	case v.Op == ir.OpZero, v.IsUndefined(), v.Type.IsAggregate() && len(v.Args) == 0:
		return r.Zero(r.carrier(r.split, v.Type))
	case r.constants[v] != nil:
	case v.Type.IsAggregate():
		whole := r.New(ir.OpAggregate, r.carrier(r.split, v.Type), v.Args...)
		r.carryAll(whole.Args)
		r.constants[v] = whole
	default:
		r.constants[v] = r.split.constant(r, v)
	}
	return r.constants[v]
}

// join returns the carrier of a t that has these parts.
func (r *retyper) join(t *ir.Type, parts []*ir.Value) *ir.Value {
	if len(parts) == 1 {
		return parts[0]
	}
	return r.group(r.carrier(r.split, t), parts...)
}

// part returns one of the parts of a value whose type is neither an aggregate nor a function.
func (r *retyper) part(v *ir.Value, i int) *ir.Value {
	if v = r.carry(v); v.Type.IsAggregate() {
		return r.Extract(v, i)
	}
	return v
}

// retypeSignatures runs after the bodies, which refer to the old ones, are done.
func (s *session) retypeSignatures(how split) {
	for _, g := range s.Module.Globals {
		if f := g.Function; f != nil && !f.IsIntrinsic() && s.traits(g.ValueType)&(how.trait()|refused) == how.trait() {
			setSignature(f, s.carrier(how, g.ValueType), s.attrsWithout(how.trait(), g.Attrs, g.ValueType))
		}
	}
}

func setSignature(f *ir.Function, signature *ir.Type, attrs *ir.Attrs) {
	f.ValueType, f.Attrs = signature, attrs
	for i, param := range f.Params {
		param.Type = signature.Fields[i]
	}
}

// attrsWithout drops the attributes of the parameters and result that have some traits, since their types are being replaced.
func (s *session) attrsWithout(some traits, attrs *ir.Attrs, signature *ir.Type) *ir.Attrs {
	rest := &ir.Attrs{Function: attrs.Function, Result: attrs.Result, Params: slices.Clone(attrs.Params)}
	if s.has(signature.Elem, some) {
		rest.Result = nil
	}
	for i := range rest.Params {
		if i >= len(signature.Fields) || s.has(signature.Fields[i], some) {
			rest.Params[i] = nil
		}
	}
	return rest
}
