package emit

import (
	"slices"
	"strconv"
	"strings"

	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/llvm/internal/ir"
	"github.com/spvreq/spvreq/llvm/internal/output"
	"github.com/spvreq/spvreq/spirv"
)

// variable returns the address of a module-level variable, and emits it the first time.
func (e *emitter) variable(g *ir.Global) value {
	state := &e.globals[g.ID]
	if state.id != 0 {
		return state.value
	}
	if state.started {
		e.unsupported("the initializer of @%s depends on its own address, which SPIR-V cannot express", g.Name).
			Suggest("store the address at run time")
		return e.placeholder(e.lower(g.Type))
	}
	state.started = true
	in, at, wasInConstant := e.in, e.at, e.inConstant
	e.standAt(nil, &g.Value)
	e.inConstant = true
	state.value = e.defineVariable(g)
	e.inConstant = wasInConstant
	e.standAt(in, at)
	return state.value
}

func (e *emitter) defineVariable(g *ir.Global) value {
	space, contents := e.variableSpace(g), e.lower(g.ValueType)
	var initializer []word
	if initial := e.initializer(g, space); initial.id != 0 {
		contents, initializer = initial.t, []word{initial.id}
	}
	class, _ := storageClass(space)
	t := e.pointerTo(contents, space)
	resultType, id := e.typeID(t), e.NewID()
	// Any constants that the decorations take must come before the variable.
	e.decorateFrom(id, g.Attachment(decorationsKind), g.Align)
	e.Define(output.GlobalSection, grammar.OpVariable, resultType, id, append([]word{word(class)}, initializer...)...)
	e.name(id, g.Name)
	if g.Constant {
		e.decorate(id, grammar.DecorationConstant)
	}
	e.alignment(id, g.Align)
	e.attributeHints(id, g.Attrs.Function)
	e.linkage(id, g, g.Init == nil)
	return value{id, atLoadTime, t}
}

// variableSpace returns where a module-level variable lives. Only Intel's vector compute has private
// ones, so others move to global memory. Their addresses keep that type through GEPs and casts.
func (e *emitter) variableSpace(g *ir.Global) ir.AddrSpace {
	switch space := e.lower(g.Type).Space; {
	case space == ir.PrivateSpace && g.Attrs.Function.Has("VCGlobalVariable") && e.target.Capability(grammar.CapabilityVectorComputeINTEL):
		return modulePrivateSpace
	case space == ir.PrivateSpace, space == ir.GenericSpace:
		return ir.GlobalSpace
	default:
		return space
	}
}

// initializer returns a variable's first value, which may have another type of the same layout. Its id is 0 if there is none.
func (e *emitter) initializer(g *ir.Global, space ir.AddrSpace) value {
	switch {
	case g.Init == nil, g.Init.IsUndefined() && space != ir.ConstantSpace:
		return value{}
	case g.Init.IsUndefined():
		return e.null(e.lower(g.ValueType))
	case g.Init.Op != ir.OpZero:
		// This is preferred even to SPV_INTEL_long_composites, whose constants spirv-val rejects.
		return e.member(e.splitter.constant(g.Init))
	}
	return e.member(g.Init)
}

// linkage imports or exports a function or variable, unless it is local.
func (e *emitter) linkage(id spirv.ID, g *ir.Global, isImport bool) {
	kind, name := grammar.LinkageTypeExport, strings.TrimPrefix(g.Name, "\x01")
	switch {
	case isImport:
		if kind = grammar.LinkageTypeImport; name == "" {
			name = "__unnamed_" + strconv.Itoa(int(g.ID))
		}
	case g.Linkage.IsLocal(), g.Linkage == ir.AvailableExternally, name == "":
		return
	case (g.Linkage == ir.LinkOnceODR || g.Linkage == ir.WeakODR) && e.target.Enumerant(grammar.KindLinkageType, uint32(grammar.LinkageTypeLinkOnceODR)):
		kind = grammar.LinkageTypeLinkOnceODR
	case slices.Contains([]ir.Linkage{ir.LinkOnce, ir.WeakAny, ir.WeakODR}, g.Linkage) && e.target.Enumerant(grammar.KindLinkageType, uint32(grammar.LinkageTypeWeakAMD)):
		kind = grammar.LinkageTypeWeakAMD
	}
	e.decorate(id, grammar.DecorationLinkageAttributes, append(e.symbol(name), word(kind))...)
}

// symbol returns the name by which a linker or the host knows a global, as a literal.
func (e *emitter) symbol(name string) []word {
	if printable(name) != name {
		e.unsupported("the name %q is not a SPIR-V string, which is UTF-8 without zero bytes", name)
	}
	return output.AppendLiteral(nil, name)
}
