package emit

import (
	"slices"

	"github.com/spvreq/spvreq/llvm/internal/ir"
)

// A splitter reshapes an initializer so that no array is too long for one
// instruction. A long array becomes a struct of shorter ones, with the same layout.
type splitter struct {
	types  *ir.Types
	arena  ir.Arena
	shapes map[*ir.Type]*ir.Type
}

// maxSplitElements keeps the struct of pieces within SPIR-V's limit on members.
const maxSplitElements = maxMembers * 16383

func isLong(t *ir.Type) bool {
	return t.Kind == ir.ArrayKind && t.Len > maxMembers && t.Len <= maxSplitElements
}

// shape returns the type that a constant of type t is given.
func (s *splitter) shape(t *ir.Type) *ir.Type {
	if !t.IsAggregate() {
		return t
	}
	if s.shapes[t] == nil {
		s.shapes[t] = s.newShape(t)
	}
	return s.shapes[t]
}

func (s *splitter) newShape(t *ir.Type) *ir.Type {
	var fields []*ir.Type
	switch {
	case isLong(t):
		for at := uint64(0); at < t.Len; at += maxMembers {
			fields = append(fields, s.types.Array(s.shape(t.Elem), min(maxMembers, t.Len-at)))
		}
	case t.Kind == ir.ArrayKind:
		return s.types.Array(s.shape(t.Elem), t.Len)
	default:
		for _, field := range t.Fields {
			fields = append(fields, s.shape(field))
		}
	}
	if slices.Equal(fields, t.Fields) {
		return t
	}
	return s.types.Struct(t.Packed, fields...)
}

func (s *splitter) constant(v *ir.Value) *ir.Value {
	shape := s.shape(v.Type)
	switch {
	case shape == v.Type || v.Has(ir.ConstExpr):
		return v
	case v.Op == ir.OpZero || v.IsUndefined():
		return s.arena.New(v.Op, shape)
	case !isLong(v.Type):
		return s.members(v, shape, 0)
	}
	pieces := make([]*ir.Value, len(shape.Fields))
	for i, piece := range shape.Fields {
		pieces[i] = s.members(v, piece, uint64(i)*maxMembers)
	}
	return s.arena.New(ir.OpAggregate, shape, pieces...)
}

// members returns the constant of type t that holds the members of v from first on.
func (s *splitter) members(v *ir.Value, t *ir.Type, first uint64) *ir.Value {
	if v.Op == ir.OpString {
		piece := s.arena.New(ir.OpString, t)
		piece.Name = v.Name[first:][:t.Len]
		return piece
	}
	piece := s.arena.New(ir.OpAggregate, t)
	piece.Args = s.arena.Args(int(t.Members()))
	for i := range piece.Args {
		piece.Args[i] = s.constant(s.arena.Element(v, first+uint64(i)))
	}
	return piece
}
