package emit

import (
	"slices"

	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/llvm/internal/ir"
)

// askForFlat is called where a module-level variable's address is used as a private pointer.
// Rust and C have one address space for stack and variables alike, and only a generic pointer
// can reach both. So the module is emitted again, with every pointer in address space 0 generic.
func (e *emitter) askForFlat() {
	if !e.wantsFlat {
		e.wantsFlat, e.refusesFlat = true, e.isFlat || !e.canBeFlat()
	}
	if e.refusesFlat {
		e.unsupported("a module-level variable cannot be in address space 0, and here its address is used as a pointer to private memory").
			Note("that needs the capability GenericPointer, and no kernel with a pointer parameter in address space 0").
			Suggest("put the variable in address space 1")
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
