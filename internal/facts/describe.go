package facts

import (
	"fmt"

	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/internal/prose"
	"github.com/spvreq/spvreq/spirv"
)

// Describe puts a type into words, such as "a vector of 4 32-bit floats". name writes the id of a type that has no short description.
func (f *Module) Describe(t *Type, name func(spirv.ID) string) string {
	switch {
	case t.Op == grammar.OpNop:
		return "not a typed value"
	case t.Op == grammar.OpTypeVoid:
		return "void"
	case t.IsScalar(Bool | Int | Float):
		return prose.WithArticle(scalarNoun(t))
	case t.Op == grammar.OpTypeVector && t.Scalar != 0:
		return fmt.Sprintf("a vector of %d %ss", t.Lanes, scalarNoun(t))
	case t.Op == grammar.OpTypePointer:
		return prose.WithArticle(fmt.Sprintf("%v pointer to %s", t.Storage, name(t.Elem)))
	}
	return fmt.Sprintf("the %v %s", t.Op, name(t.ID))
}

func scalarNoun(t *Type) string {
	switch {
	case t.Scalar == Bool:
		return "Boolean"
	case t.Holds(HasBFloat16):
		return "bfloat16"
	case t.Scalar == Float:
		return fmt.Sprintf("%d-bit float", t.Width)
	case t.Signed:
		return fmt.Sprintf("%d-bit signed integer", t.Width)
	}
	return fmt.Sprintf("%d-bit integer", t.Width)
}
