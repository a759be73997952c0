package signature

import (
	"slices"

	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/internal/check"
	"github.com/spvreq/spvreq/internal/facts"
	"github.com/spvreq/spvreq/spirv"
	"github.com/spvreq/spvreq/spirv/diag"
)

// relates checks t, which is the type of an operand or its pointee, against the type that want refers to.
func (s Site) relates(i int, t *facts.Type, want Want) bool {
	reference := int(want&references/OfFirst) - 1
	other, aspect := s.TypeOf(reference), ""
	switch {
	case t == other:
		return true
	case want&SameType != 0, want&Alike != 0 && !alike(s.C, t, other):
		aspect = "type"
	case want&SameLanes != 0 && !SameShape(s.C, t, other):
		aspect = "number of components"
		if (shapeOf(t)|shapeOf(other))&Cooperative != 0 {
			aspect = "scope, rows, columns and use"
		} else if mixesVectors(s.C, t, other) {
			aspect = "kind of vector"
		}
	case want&SameWidth != 0 && t.Width != other.Width:
		aspect = "component width"
	case want&SameComponent != 0 && Component(s.C, t) != Component(s.C, other):
		aspect = "component type"
	default:
		return true
	}
	verb := "have"
	if want&PointerTo != 0 {
		verb = "point to data of"
	}
	return s.Mismatch(i, "%s the same %s as %s (%v)", verb, aspect, s.OperandName(reference), other)
}

// Component returns the type of the components of a vector or any kind of matrix, and any other type itself.
func Component(c *check.Context, t *facts.Type) *facts.Type {
	for shapeOf(t)&^Scalar != 0 {
		t = c.Elem(t)
	}
	return t
}

func alike(c *check.Context, a, b *facts.Type) bool {
	sizedByID := a.Op == grammar.OpTypeVectorIdEXT || a.Op == grammar.OpTypeCooperativeMatrixKHR
	return sizedByID && a.Op == b.Op && a.Elem == b.Elem && SameShape(c, a, b)
}

// LanesAgree compares two numbers of components, of which 0 is one that is not yet known.
func LanesAgree(a, b uint32) bool { return a == b || a == 0 || b == 0 }

// SameShape reports whether two scalars, vectors or cooperative matrices can pair up their components.
func SameShape(c *check.Context, a, b *facts.Type) bool {
	switch {
	case (shapeOf(a)|shapeOf(b))&Cooperative != 0:
		x, y := MatrixOf(c, a), MatrixOf(c, b)
		return a.Op == b.Op && x.sameSize(y) && x.Use.Agrees(y.Use)
	case a.Op == b.Op:
		return LanesAgree(a.Lanes, b.Lanes)
	}
	return !mixesVectors(c, a, b) && fixedLanes(a) != 0 && fixedLanes(a) == fixedLanes(b)
}

// fixedLanes counts the components of a scalar, pointer or vector, and is 0 if specialization decides.
func fixedLanes(t *facts.Type) uint32 {
	if shapeOf(t) == Scalar {
		return 1
	}
	return t.Lanes
}

// mixesVectors reports whether just one type is a cooperative vector. SPV_EXT_long_vector makes those ordinary.
func mixesVectors(c *check.Context, a, b *facts.Type) bool {
	return (a.Op == grammar.OpTypeVectorIdEXT) != (b.Op == grammar.OpTypeVectorIdEXT) && !c.Has(grammar.CapabilityLongVectorEXT)
}

// A Parameter is the value of a constant that a type depends on, unless that is specializable.
type Parameter struct {
	Value uint64
	Known bool
}

// ParameterOf returns the value of a constant.
func ParameterOf(c *check.Context, id spirv.ID) Parameter {
	value, known := c.Uint(id)
	return Parameter{value, known}
}

// Agrees reports whether two parameters may be equal.
func (p Parameter) Agrees(other Parameter) bool { return !p.Known || other.MayBe(p.Value) }

// MayBe reports whether p may have a value.
func (p Parameter) MayBe(value uint64) bool { return !p.Known || p.Value == value }

// A CooperativeMatrix is the parameters of either kind of cooperative matrix type. NV's has no Use.
type CooperativeMatrix struct{ Scope, Rows, Columns, Use Parameter }

// MatrixOf returns the parameters of a cooperative matrix type.
func MatrixOf(c *check.Context, t *facts.Type) CooperativeMatrix {
	inst := c.Def(t.ID)
	return CooperativeMatrix{ParameterOf(c, inst.ID(1)), ParameterOf(c, inst.ID(2)), ParameterOf(c, inst.ID(3)), ParameterOf(c, inst.ID(4))}
}

// sameSize reports whether two matrices may have the same scope, rows and columns.
func (m CooperativeMatrix) sameSize(other CooperativeMatrix) bool {
	return m.Scope.Agrees(other.Scope) && m.Rows.Agrees(other.Rows) && m.Columns.Agrees(other.Columns)
}

// MayServeAs reports whether the matrix may have a use.
func (m CooperativeMatrix) MayServeAs(use grammar.CooperativeMatrixUse) bool {
	return m.Use.MayBe(uint64(use))
}

func (m CooperativeMatrix) mayBecomeFactor(to CooperativeMatrix) bool {
	return m.MayServeAs(grammar.CooperativeMatrixUseMatrixAccumulatorKHR) &&
		(to.MayServeAs(grammar.CooperativeMatrixUseMatrixAKHR) || to.MayServeAs(grammar.CooperativeMatrixUseMatrixBKHR))
}

// ExpectUseChange checks a conversion from a cooperative matrix, its first operand, to one of another use.
func (s Site) ExpectUseChange() bool {
	from, to := MatrixOf(s.C, s.TypeOf(0)), MatrixOf(s.C, s.TypeOf(Result))
	reversible, size := s.C.Has(grammar.CapabilityCooperativeMatrixConversionsEXT), "rows and columns"
	if s.Transposes() {
		from.Rows, from.Columns = from.Columns, from.Rows
		reversible, size = false, "swapped rows and columns"
	}
	switch {
	case !from.sameSize(to):
		s.Fail(diag.CooperativeShape, "needs its result to have the scope and the %s of %v", size, s.ID(0))
	case from.mayBecomeFactor(to), reversible && to.mayBecomeFactor(from):
		return true
	case reversible:
		s.Fail(diag.CooperativeShape, "can only convert between an accumulator and an A or B matrix")
	default:
		s.Fail(diag.CooperativeShape, "can only convert an accumulator to an A or B matrix")
	}
	return false
}

// Transposes reports whether a conversion also transposes its cooperative matrix. It reports no fault.
func (s Site) Transposes() bool {
	return s.Op == grammar.OpCooperativeMatrixTransposeNV || s.C.Decorated(s.Result(), grammar.DecorationCooperativeMatrixTransposeEXT)
}

// Encoding returns that of the floats in t, if they are not IEEE 754's.
func Encoding(c *check.Context, t *facts.Type) (grammar.FPEncoding, bool) {
	float := c.Def(Component(c, t).ID)
	return grammar.FPEncoding(float.Operand(1)), float.Op == grammar.OpTypeFloat && float.NumOperands() > 1
}

// IsMicroscaling reports whether t is made of the floats of SPV_EXT_ocp_microscaling_types.
func IsMicroscaling(c *check.Context, t *facts.Type) bool {
	encoding, _ := Encoding(c, t)
	return encoding >= grammar.FPEncodingFloat6E2M3EXT && encoding <= grammar.FPEncodingMXInt8EXT
}

// logicalMatches remembers verdicts by pair of types, because types may share their parts.
type logicalMatches map[[2]spirv.ID]bool

// LogicallyMatch reports whether two types are the same, or are arrays or structs whose parts logically match.
func LogicallyMatch(c *check.Context, a, b *facts.Type) bool {
	if a == b || a.Op != b.Op {
		return a == b
	}
	known := check.Scratch[logicalMatches](c)
	if *known == nil {
		*known = logicalMatches{}
	}
	pair := [2]spirv.ID{a.ID, b.ID}
	match, seen := (*known)[pair]
	switch {
	case seen:
	case a.Op == grammar.OpTypeArray:
		match = c.Inst(a.Index).ID(1) == c.Inst(b.Index).ID(1) && LogicallyMatch(c, c.Elem(a), c.Elem(b))
	case a.Op == grammar.OpTypeStruct:
		match = slices.EqualFunc(c.Members(a), c.Members(b), func(x, y uint32) bool { return LogicallyMatch(c, c.Type(spirv.ID(x)), c.Type(spirv.ID(y))) })
	}
	(*known)[pair] = match
	return match
}
