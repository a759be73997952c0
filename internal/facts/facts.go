// Package facts summarises a SPIR-V module once, for every analysis and rule to
// share: its declarations, types, constants, decorations, entry points and calls.
//
// The module need not be valid. A question about something that is missing or
// malformed gets an empty answer, so callers index without guards.
package facts

import (
	"cmp"
	"slices"

	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/internal/graph"
	"github.com/spvreq/spvreq/internal/scratch"
	"github.com/spvreq/spvreq/spirv"
)

// A Module is a SPIR-V module with its summaries. It is safe for concurrent reading.
type Module struct {
	*spirv.Module

	// Declared holds the capabilities that OpCapability names, and Capabilities those and all that they imply.
	Declared, Capabilities grammar.CapabilitySet
	// Extensions holds those of the declared extensions that the grammar knows.
	Extensions  grammar.ExtensionSet
	Addressing  grammar.AddressingModel
	MemoryModel grammar.MemoryModel
	// MemoryModels counts the OpMemoryModel instructions, of which the last gives the two fields above.
	MemoryModels int
	// ImportsMetadata is set if any imported set is non-semantic or debug information.
	ImportsMetadata bool
	EntryPoints     []EntryPoint
	// Calls has a node for each of Functions, and an edge for each OpFunctionCall.
	Calls graph.Graph

	// types[0] is the summary of what is not a type.
	types []Type
	// typeAt holds, by instruction, the place in types of a value's type, or the negated place of a type declaration.
	typeAt []int32
	decorationTable
	// modes holds the execution modes, ordered by the id of their function.
	modes  []spirv.Index
	models []ModelSet
	// annotations and calls are what Load gathers on its way.
	annotations, calls []spirv.Index
}

// Summarize gathers the facts of m, in time and memory linear in its size.
func Summarize(m *spirv.Module) *Module {
	f := new(Module)
	f.Load(m)
	return f
}

// Unload lets go of the module, and keeps the memory of its summaries for the next Load.
func (f *Module) Unload() {
	f.Calls.Reset()
	*f = Module{
		EntryPoints: scratch.Emptied(f.EntryPoints), Calls: f.Calls, types: f.types[:0], typeAt: f.typeAt, decorationTable: f.emptied(),
		modes: f.modes[:0], models: f.models, annotations: f.annotations[:0], calls: f.calls[:0],
	}
}

// Load is Summarize into a Module that is new or unloaded.
func (f *Module) Load(m *spirv.Module) {
	f.Module, f.typeAt = m, scratch.Cleared(f.typeAt, int(m.Len()))
	f.types = append(slices.Grow(f.types, int(min(64, 2+m.FirstFunction()/2))), Type{})
	for inst := range m.All() {
		if typeID := inst.Type(); typeID != 0 {
			if def := m.DefIndex(typeID); def != spirv.NoIndex {
				f.typeAt[inst.Index] = max(0, -f.typeAt[def])
			}
			if inst.Op == grammar.OpFunctionCall {
				f.calls = append(f.calls, inst.Index)
			}
			continue
		}
		switch inst.Op {
		case grammar.OpStore, grammar.OpLabel, grammar.OpBranch, grammar.OpLine, grammar.OpName:
		case grammar.OpDecorate, grammar.OpDecorateId, grammar.OpDecorateString, grammar.OpMemberDecorate,
			grammar.OpMemberDecorateString, grammar.OpMemberDecorateIdEXT, grammar.OpGroupDecorate, grammar.OpGroupMemberDecorate:
			f.annotations = append(f.annotations, inst.Index)
		default:
			f.declare(inst)
		}
	}
	slices.SortStableFunc(f.modes, func(a, b spirv.Index) int { return cmp.Compare(m.Inst(a).ID(0), m.Inst(b).ID(0)) })
	f.indexDecorations(f.annotations)
	f.linkCalls(f.calls)
}

func (f *Module) declare(inst spirv.Inst) {
	switch inst.Op {
	case grammar.OpCapability:
		f.Declared.Add(grammar.Capability(inst.Operand(0)))
		f.Capabilities.AddImplied(grammar.Capability(inst.Operand(0)))
	case grammar.OpExtension:
		name, _ := inst.Text(0)
		if known, ok := grammar.ExtensionNamed(name); ok {
			f.Extensions.Add(known)
		}
	case grammar.OpExtInstImport:
		set := f.Imported(inst.Result())
		f.ImportsMetadata = f.ImportsMetadata || set.NonSemantic() || set.IsDebugInfo()
	case grammar.OpMemoryModel:
		f.Addressing, f.MemoryModel = grammar.AddressingModel(inst.Operand(0)), grammar.MemoryModel(inst.Operand(1))
		f.MemoryModels++
	case grammar.OpEntryPoint:
		f.addEntryPoint(inst)
	case grammar.OpExecutionMode, grammar.OpExecutionModeId:
		f.modes = append(f.modes, inst.Index)
	default:
		if DeclaresType(inst.Op) {
			f.addType(inst)
		}
	}
}

// Has reports whether the module declares a capability, directly or by implication.
func (f *Module) Has(c grammar.Capability) bool { return f.Capabilities.Has(c) }

// Uses reports whether the module declares an extension.
func (f *Module) Uses(e grammar.Extension) bool { return f.Extensions.Has(e) }

// PointerBits returns the width of a pointer under physical addressing, and 0 under any other model.
func (f *Module) PointerBits() uint32 {
	switch f.Addressing {
	case grammar.AddressingModelPhysical32:
		return 32
	case grammar.AddressingModelPhysical64:
		return 64
	}
	return 0
}
