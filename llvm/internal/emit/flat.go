package emit

import (
	"slices"

	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/llvm/internal/ir"
)

// A flatness says whether address space 0 reaches all memory. In Rust and C it does, and only a generic
// pointer can do that. So a module that shows the need is emitted again, with every such pointer generic.
type flatness uint8

const (
	notFlat flatness = iota
	flatWanted
	flatRefused
	isFlat
)

// askForFlat is called where a pointer in address space 0 has to reach memory that is not private.
func (e *emitter) askForFlat() {
	switch {
	case e.flat != notFlat:
	case e.canBeFlat():
		e.flat = flatWanted
	default:
		e.flat = flatRefused
	}
}

// canBeFlat reports whether generic pointers are allowed, and no kernel would take one.
func (e *emitter) canBeFlat() bool {
	isPrivate := func(t *ir.Type) bool { return t.IsPointer() && t.Space == ir.PrivateSpace }
	takesPrivate := func(g *ir.Global) bool {
		return e.globals[g.ID].isKernel && slices.ContainsFunc(g.ValueType.Fields, isPrivate)
	}
	return e.target.Capability(grammar.CapabilityGenericPointer) && !slices.ContainsFunc(e.module.Globals, takesPrivate)
}
