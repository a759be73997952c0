package builtin

import (
	"fmt"

	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/internal/check"
	"github.com/spvreq/spvreq/internal/facts"
	"github.com/spvreq/spvreq/internal/prose"
)

// A shape is the type that a built-in must have.
type shape struct {
	scalar facts.Scalar
	// width is 0 for any.
	width   uint8
	lanes   uint8
	columns uint8
	array   bool
	// length is that of the array, or 0 for any.
	length uint8
}

var (
	boolean = shape{scalar: facts.Bool, lanes: 1}
	integer = shape{scalar: facts.Int, lanes: 1}
	int1    = shape{scalar: facts.Int, width: 32, lanes: 1}
	int2    = shape{scalar: facts.Int, width: 32, lanes: 2}
	int3    = shape{scalar: facts.Int, width: 32, lanes: 3}
	int4    = shape{scalar: facts.Int, width: 32, lanes: 4}
	float1  = shape{scalar: facts.Float, width: 32, lanes: 1}
	float2  = shape{scalar: facts.Float, width: 32, lanes: 2}
	float3  = shape{scalar: facts.Float, width: 32, lanes: 3}
	float4  = shape{scalar: facts.Float, width: 32, lanes: 4}
	matrix  = shape{scalar: facts.Float, width: 32, lanes: 3, columns: 4}

	ints        = shape{scalar: facts.Int, width: 32, lanes: 1, array: true}
	int2s       = shape{scalar: facts.Int, width: 32, lanes: 2, array: true}
	int3s       = shape{scalar: facts.Int, width: 32, lanes: 3, array: true}
	floats      = shape{scalar: facts.Float, width: 32, lanes: 1, array: true}
	twoFloats   = shape{scalar: facts.Float, width: 32, lanes: 1, array: true, length: 2}
	fourFloats  = shape{scalar: facts.Float, width: 32, lanes: 1, array: true, length: 4}
	twoPoints   = shape{scalar: facts.Float, width: 32, lanes: 3, array: true, length: 2}
	threePoints = shape{scalar: facts.Float, width: 32, lanes: 3, array: true, length: 3}
)

func (s shape) matches(c *check.Context, t *facts.Type) bool {
	if length, known := c.Length(t); s.length != 0 && known && length != uint64(s.length) {
		return false
	}
	if s.array {
		if t.Op != grammar.OpTypeArray {
			return false
		}
		t = c.Elem(t)
	}
	if s.columns != 0 {
		if columns, _ := c.Length(t); t.Op != grammar.OpTypeMatrix || columns != uint64(s.columns) {
			return false
		}
		t = c.Elem(t)
	}
	return t.Scalar == s.scalar && t.Lanes == uint32(s.lanes) && (s.width == 0 || t.Width == uint32(s.width))
}

// String writes a shape as "a vector of 3 32-bit floats".
func (s shape) String() string {
	noun := map[facts.Scalar]string{facts.Bool: "Boolean", facts.Int: "integer", facts.Float: "float"}[s.scalar]
	if s.width != 0 {
		noun = fmt.Sprintf("%d-bit %s", s.width, noun)
	}
	plural := noun + "s"
	wrap := func(container string, count uint8) {
		of := " of " + plural
		if count != 0 {
			of = fmt.Sprintf(" of %d %s", count, plural)
		}
		noun, plural = container+of, container+"s"+of
	}
	if s.lanes > 1 {
		wrap("vector", s.lanes)
	}
	if s.columns != 0 {
		wrap("matrix", s.columns)
	}
	if s.array {
		wrap("array", s.length)
	}
	return prose.WithArticle(noun)
}
