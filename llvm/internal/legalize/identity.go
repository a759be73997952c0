package legalize

import (
	"encoding/binary"

	"github.com/spvreq/spvreq/llvm/internal/ir"
)

// constantNumbers gives equal constants one number. Bitcode shares them and text
// does not, so going by their address would compile the two forms differently.
type constantNumbers struct {
	byAddress map[*ir.Value]int
	byContent map[constantContent]int
}

type constantContent struct {
	op     ir.Op
	pred   ir.Predicate
	flags  ir.Flags
	t, aux *ir.Type
	bits   uint64
	// self is set for a value that equals only itself.
	self       *ir.Value
	name, rest string
}

func (c *constantNumbers) of(v *ir.Value) int {
	if number, known := c.byAddress[v]; known {
		return number
	}
	if c.byAddress == nil {
		c.byAddress, c.byContent = map[*ir.Value]int{}, map[constantContent]int{}
	}
	content := c.contentOf(v)
	if _, known := c.byContent[content]; !known {
		c.byContent[content] = len(c.byContent)
	}
	c.byAddress[v] = c.byContent[content]
	return c.byAddress[v]
}

func (c *constantNumbers) contentOf(v *ir.Value) constantContent {
	if v.IsGlobal() || !v.IsConstant() {
		return constantContent{self: v}
	}
	var rest []byte
	for _, operand := range v.Args {
		rest = binary.AppendUvarint(rest, uint64(c.of(operand)))
	}
	for _, word := range v.Details().High {
		rest = binary.AppendUvarint(rest, word)
	}
	for _, index := range v.Details().Indices {
		rest = binary.AppendUvarint(rest, uint64(index))
	}
	return constantContent{op: v.Op, pred: v.Pred, flags: v.Flags, t: v.Type, aux: v.Aux, bits: v.Bits, name: v.Name, rest: string(rest)}
}
