package legalize

import (
	"slices"
	"strings"

	"github.com/spvreq/spvreq/llvm/internal/ir"
)

// erasePointees makes typed pointers opaque if any type has to be replaced, so that no
// pass has to follow a type through the pointers to it. Pointers that are handles keep their pointee.
func (s *session) erasePointees() {
	m := s.Module
	if !m.TypedPointers || !slices.ContainsFunc(m.Types.Derived(), s.hindersTypedPointers) {
		return
	}
	e := eraser{types: m.Types, erased: map[*ir.Type]*ir.Type{}, seen: map[*ir.Value]bool{}}
	for _, g := range m.Globals {
		e.value(&g.Value)
		g.ValueType = e.erase(g.ValueType)
		e.attrs(g.Attrs)
		if g.Init != nil {
			e.operand(g.Init)
		}
		if f := g.Function; f != nil {
			for _, param := range f.Params {
				e.value(param)
			}
			for inst := range f.Instructions() {
				e.value(inst)
			}
		}
	}
	m.TypedPointers = false
}

func (s *session) hindersTypedPointers(t *ir.Type) bool {
	if t.IsPointer() && t.Elem != nil && t.Elem.Kind != ir.FunctionKind {
		return s.has(t.Elem, unstorable)
	}
	return s.has(t, oddInteger|oddShape)
}

// An eraser changes types in place. That is safe even for shared constants, since every user gets the same change.
type eraser struct {
	types  *ir.Types
	erased map[*ir.Type]*ir.Type
	seen   map[*ir.Value]bool
}

func (e *eraser) value(v *ir.Value) {
	if v.Type = e.erase(v.Type); v.Aux != nil {
		v.Aux = e.erase(v.Aux)
	}
	e.attrs(v.Details().Attrs)
	for _, operand := range v.Args {
		e.operand(operand)
	}
}

func (e *eraser) operand(v *ir.Value) {
	if v.IsLocal() || v.IsGlobal() || e.seen[v] {
		return
	}
	if len(v.Args) > 0 {
		e.seen[v] = true
	}
	e.value(v)
}

func (e *eraser) attrs(attrs *ir.Attrs) {
	if attrs == nil {
		return
	}
	for _, param := range attrs.Params {
		for i, attr := range param {
			if attr.Type != nil {
				param[i].Type = e.erase(attr.Type)
			}
		}
	}
}

func (e *eraser) erase(t *ir.Type) *ir.Type {
	if e.erased[t] == nil {
		e.erased[t] = e.eraseAnew(t)
	}
	return e.erased[t]
}

func (e *eraser) eraseAnew(t *ir.Type) *ir.Type {
	fields := make([]*ir.Type, len(t.Fields))
	for i, field := range t.Fields {
		fields[i] = e.erase(field)
	}
	switch {
	case t.IsPointer() && !isHandle(t):
		return e.types.Pointer(nil, t.Space)
	case t.IsVector():
		return e.types.WithScalar(t, e.erase(t.Elem))
	case t.Kind == ir.ArrayKind:
		return e.types.Array(e.erase(t.Elem), t.Len)
	case t.Kind == ir.FunctionKind:
		return e.types.Function(e.erase(t.Elem), fields, t.Vararg)
	case t.Identified:
		t.Fields = fields
	case t.Kind == ir.StructKind:
		return e.types.Struct(t.Packed, fields...)
	}
	return t
}

// isHandle reports whether t is an image, sampler or the like, as typed pointers spell it.
func isHandle(t *ir.Type) bool {
	if t.Kind == ir.TargetKind {
		return true
	}
	return t.IsPointer() && t.Elem != nil && t.Elem.Opaque && (strings.HasPrefix(t.Elem.Name, "opencl.") || strings.HasPrefix(t.Elem.Name, "spirv."))
}
