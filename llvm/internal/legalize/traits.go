package legalize

import (
	"slices"

	"github.com/spvreq/spvreq/llvm/internal/ir"
	"github.com/spvreq/spvreq/spirv/diag"
)

// traits are what sets a type, or any type within it, apart from those of SPIR-V.
type traits uint8

const (
	// boolean types have no size in SPIR-V, and no arithmetic.
	boolean traits = 1 << iota
	oddInteger
	// oddShape is a vector that the target lacks, or an array of length zero.
	oddShape
	// misplaced types have other sizes or offsets in a SPIR-V kernel than in the module's data layout.
	misplaced
	// refused types are past a limit, or have no counterpart at all.
	refused

	// unstorable types cannot be those of variables.
	unstorable = boolean | oddInteger | oddShape | misplaced
)

func (s *session) traits(t *ir.Type) traits {
	switch t.Kind {
	case ir.IntKind:
		return s.intTraits(t.Bits)
	case ir.VectorKind:
		return s.vectorTraits(t)
	case ir.ArrayKind, ir.StructKind, ir.FunctionKind:
		known, ok := s.knownTraits.Load(t)
		if !ok {
			known = s.compositeTraits(t)
			s.knownTraits.Store(t, known)
		}
		return known.(traits)
	case ir.X86FP80Kind, ir.FP128Kind, ir.PPCFP128Kind, ir.X86AMXKind:
		return refused
	}
	return 0
}

func (s *session) intTraits(bits uint32) traits {
	switch {
	case isMachineWidth(bits):
		return 0
	case bits == 1:
		return boolean
	case bits > maxIntBits:
		return refused | oddInteger
	case s.anyWidth, s.int4 && bits == 4:
		return 0
	}
	return oddInteger
}

func (s *session) vectorTraits(t *ir.Type) traits {
	found := s.traits(t.Elem)
	if t.Scalable || t.Len > maxVectorLanes {
		return found | refused | oddShape
	}
	if lanes := t.Lanes(); !isVectorLength(lanes) || lanes > s.longestPiece(t) {
		return found | oddShape
	}
	if t.Len == 3 && s.Layout.Size(t) != s.kernelLayout.Size(t) {
		return found | misplaced
	}
	return found
}

func isVectorLength(n int) bool { return n == 2 || n == 3 || n == 4 || n == 8 || n == 16 }

// longestPiece returns how many lanes of vector t one SPIR-V value can hold.
func (s *session) longestPiece(t *ir.Type) int {
	if s.traits(t.Elem)&oddInteger != 0 || t.Elem.IsPointer() && !s.pointerVectors {
		return 1
	}
	return s.pieceLanes
}

func (s *session) compositeTraits(t *ir.Type) traits {
	var found traits
	if t.Elem != nil {
		found = s.traits(t.Elem)
	}
	for _, field := range t.Fields {
		found |= s.traits(field)
	}
	switch {
	case t.Kind == ir.FunctionKind:
	case s.Layout.Size(t) > maxTypeBytes:
		found |= refused
	case t.Kind == ir.ArrayKind && t.Len == 0:
		found |= oddShape
	case !samePlaces(s.Layout, t, s.kernelLayout, t):
		found |= misplaced
	}
	return found
}

// samePlaces reports whether two aggregates with as many members have the same size and offsets.
func samePlaces(layout *ir.Layout, t *ir.Type, otherLayout *ir.Layout, other *ir.Type) bool {
	for i := range uint64(len(t.Fields)) {
		if layout.Offset(t, i) != otherLayout.Offset(other, i) {
			return false
		}
	}
	return layout.Size(t) == otherLayout.Size(other)
}

func (s *session) has(t *ir.Type, some traits) bool { return s.traits(t)&some != 0 }

// touches reports whether the result or an operand of inst has one of some traits.
func (s *session) touches(inst *ir.Value, some traits) bool {
	return s.has(inst.Type, some) || slices.ContainsFunc(inst.Args, func(v *ir.Value) bool { return s.has(v.Type, some) })
}

// refuseTypes reports each refused type once in a function, where it first appears.
func (u *unit) refuseTypes() {
	u.abandoned = true
	f, reported := u.function, map[*ir.Type]bool{}
	check := func(in *ir.Function, at *ir.Value, t *ir.Type) {
		if t == nil || !u.has(t, refused) {
			return
		}
		if t = u.culprit(t); !reported[t] {
			reported[t] = true
			u.refuseType(in, at, t)
		}
	}
	check(nil, &f.Value, f.ValueType)
	for inst := range f.Instructions() {
		check(f, inst, inst.Type)
		check(f, inst, inst.Aux)
		for _, operand := range inst.Args {
			check(f, inst, operand.Type)
		}
	}
}

func (s *session) refuseGlobalTypes() {
	for _, g := range s.Module.Globals {
		if g.Op == ir.OpVariable && s.has(g.ValueType, refused) {
			s.refuseType(nil, &g.Value, s.culprit(g.ValueType))
		}
	}
}

// culprit returns the innermost refused type within t.
func (s *session) culprit(t *ir.Type) *ir.Type {
	if t.Elem != nil && s.has(t.Elem, refused) {
		return s.culprit(t.Elem)
	}
	for _, field := range t.Fields {
		if s.has(field, refused) {
			return s.culprit(field)
		}
	}
	return t
}

func (s *session) refuseType(in *ir.Function, at *ir.Value, t *ir.Type) {
	switch {
	case t.IsInt():
		s.Report.Errorf(in, at, diag.InputLimit, "%v is wider than the limit of %d bits", t, maxIntBits)
	case t.IsVector() && !t.Scalable:
		s.Report.Errorf(in, at, diag.InputLimit, "%v is longer than the limit of %d lanes", t, maxVectorLanes)
	case t.IsAggregate():
		s.Report.Errorf(in, at, diag.InputLimit, "this uses an array or struct larger than the limit of %d bytes", uint64(maxTypeBytes))
	default:
		s.Report.Errorf(in, at, diag.IRUnsupported, "SPIR-V has no type like %v", t)
	}
}
