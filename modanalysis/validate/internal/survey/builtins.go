package survey

import (
	"fmt"
	"iter"

	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/internal/check"
	"github.com/spvreq/spvreq/internal/facts"
	"github.com/spvreq/spvreq/spirv"
)

// BuiltIn returns the built-in that id itself is decorated as.
func BuiltIn(c *check.Context, id spirv.ID) (grammar.BuiltIn, bool) {
	value, ok := c.DecorationValue(id, facts.Whole, grammar.DecorationBuiltIn)
	return grammar.BuiltIn(value), ok
}

// IsHeap reports whether id is the variable of a descriptor heap.
func IsHeap(c *check.Context, id spirv.ID) bool {
	which, _ := BuiltIn(c, id)
	return which == grammar.BuiltInSamplerHeapEXT || which == grammar.BuiltInResourceHeapEXT
}

// BuiltInsOf yields the built-in that a variable is, with facts.Whole, or those that the members of its struct are, with their numbers.
func BuiltInsOf(c *check.Context, v Variable) iter.Seq2[grammar.BuiltIn, int] {
	return func(yield func(grammar.BuiltIn, int) bool) {
		if which, ok := BuiltIn(c, v.Result()); ok {
			yield(which, facts.Whole)
		} else if IsBuiltInStruct(c, v.Data) {
			block := Core(c, v.Data)
			for i := range min(len(c.Members(block)), len(grammar.KindBuiltIn.Enumerants())+1) {
				if which, ok := c.DecorationValue(block.ID, i, grammar.DecorationBuiltIn); ok && !yield(grammar.BuiltIn(which), i) {
					return
				}
			}
		}
	}
}

// BuiltInVUID spells out one of Vulkan's rules for a built-in. The number 0 stands for a rule that has no VUID.
func BuiltInVUID(which grammar.BuiltIn, number uint16) string {
	if number == 0 {
		return ""
	}
	return fmt.Sprintf("VUID-%v-%v-%05d", which, which, number)
}
