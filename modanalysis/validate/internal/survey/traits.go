package survey

import (
	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/internal/check"
	"github.com/spvreq/spvreq/internal/facts"
	"github.com/spvreq/spvreq/spirv"
)

// Traits says what a type is or holds by value, beyond facts.Contents.
type Traits uint16

// The traits of a type.
const (
	Matrix Traits = 1 << iota
	Block         // a struct decorated Block or BufferBlock
	BuiltInMember
	FragDepthMember
	// InvariantMember and OffsetMember are for a struct's own members, not those of a struct inside it.
	InvariantMember
	OffsetMember
	// LaidOut is any decoration of explicit layout.
	LaidOut
	// Handle is an image, sampler, sampled image, acceleration structure or tensor.
	Handle
	BufferDescriptor
	PhysicalPointer
	// FixedPointer is a logical pointer that cannot be a variable pointer.
	FixedPointer
	LongVector
	SpecSizedVector
	// UserBool is a Boolean outside any struct of built-ins.
	UserBool
	// SubByteFloat is a float of fewer than 8 bits.
	SubByteFloat
)

type typeSummary struct {
	traits Traits
	// widest is the size in bytes of the largest scalar.
	widest uint16
	// core is what lies inside all levels of array.
	core spirv.ID
}

type typeTable struct{ byIndex []typeSummary }

func summaryOf(c *check.Context, t *facts.Type) typeSummary {
	if t.Op == grammar.OpNop {
		return typeSummary{}
	}
	return check.Shared(c, summarizeTypes).byIndex[t.Index]
}

// Holds reports whether t has any of the traits.
func Holds(c *check.Context, t *facts.Type, traits Traits) bool {
	return summaryOf(c, t).traits&traits != 0
}

// WidestScalar returns the size in bytes of the largest scalar in t.
func WidestScalar(c *check.Context, t *facts.Type) uint32 { return uint32(summaryOf(c, t).widest) }

// Core returns what is inside any number of levels of array, in constant time.
func Core(c *check.Context, t *facts.Type) *facts.Type {
	if !t.IsArray() {
		return t
	}
	return c.Type(summaryOf(c, t).core)
}

// IsBuiltInStruct reports whether t is a struct of built-ins, or an array of them.
func IsBuiltInStruct(c *check.Context, t *facts.Type) bool {
	return t.Depth > 0 && Holds(c, t, BuiltInMember)
}

func summarizeTypes(c *check.Context) *typeTable {
	types := c.Types()
	if len(types) == 0 {
		return &typeTable{}
	}
	table := &typeTable{make([]typeSummary, types[len(types)-1].Index+1)}
	// Pointers go first, because a struct may hold one that is declared after it.
	for _, pointers := range [...]bool{true, false} {
		for i := range types {
			if t := &types[i]; t.IsPointer() == pointers {
				table.byIndex[t.Index] = table.summarize(c, t)
			}
		}
	}
	return table
}

// PointerBytes is the size of a pointer that is kept in a buffer.
const PointerBytes = 8

func (table *typeTable) summarize(c *check.Context, t *facts.Type) typeSummary {
	s := typeSummary{core: t.ID, widest: uint16(t.Width / 8)}
	switch t.Op {
	case grammar.OpTypeArray, grammar.OpTypeRuntimeArray:
		s = table.byIndex[c.Elem(t).Index]
		if c.Decorated(t.ID, grammar.DecorationArrayStride) || c.Decorated(t.ID, grammar.DecorationArrayStrideIdEXT) {
			s.traits |= LaidOut
		}
	case grammar.OpTypeStruct:
		table.summarizeStruct(c, t, &s)
	case grammar.OpTypeMatrix:
		s.traits = Matrix
	case grammar.OpTypeImage, grammar.OpTypeSampler, grammar.OpTypeSampledImage, grammar.OpTypeAccelerationStructureKHR, grammar.OpTypeTensorARM:
		s.traits = Handle
	case grammar.OpTypeBufferEXT:
		s.traits = BufferDescriptor
	case grammar.OpTypePointer, grammar.OpTypeUntypedPointerKHR:
		if t.Storage == grammar.StorageClassPhysicalStorageBuffer {
			s.traits, s.widest = PhysicalPointer, PointerBytes
		} else if !CanVary(t.Storage) {
			s.traits = FixedPointer
		}
	case grammar.OpTypeVector, grammar.OpTypeVectorIdEXT:
		if t.Lanes == 0 {
			s.traits = SpecSizedVector
		} else if t.Lanes > 4 {
			s.traits = LongVector
		}
	}
	if t.Scalar == facts.Float && t.Width < 8 {
		s.traits |= SubByteFloat
	}
	if t.Scalar == facts.Bool {
		s.traits |= UserBool
	}
	return s
}

func (table *typeTable) summarizeStruct(c *check.Context, t *facts.Type, s *typeSummary) {
	for _, id := range c.Members(t) {
		member := table.byIndex[c.Type(spirv.ID(id)).Index]
		s.traits, s.widest = s.traits|member.traits&^(InvariantMember|OffsetMember), max(s.widest, member.widest)
	}
	for _, d := range c.Decorations(t.ID) {
		switch d.Kind {
		case grammar.DecorationBlock, grammar.DecorationBufferBlock:
			s.traits |= Block | LaidOut
		case grammar.DecorationOffset, grammar.DecorationOffsetIdEXT:
			s.traits |= OffsetMember | LaidOut
		case grammar.DecorationMatrixStride, grammar.DecorationRowMajor, grammar.DecorationColMajor:
			s.traits |= LaidOut
		case grammar.DecorationInvariant:
			s.traits |= InvariantMember
		case grammar.DecorationBuiltIn:
			s.traits = s.traits&^UserBool | BuiltInMember
			if grammar.BuiltIn(c.Params(&d)[0]) == grammar.BuiltInFragDepth {
				s.traits |= FragDepthMember
			}
		}
	}
}
