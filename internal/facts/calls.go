package facts

import (
	"iter"
	"math/bits"
	"sort"

	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/internal/graph"
	"github.com/spvreq/spvreq/internal/scratch"
	"github.com/spvreq/spvreq/spirv"
)

// An EntryPoint is one OpEntryPoint.
type EntryPoint struct {
	Index spirv.Index
	Model grammar.ExecutionModel
	Name  string
	ID    spirv.ID
	// Function is the entry point's place in Functions, or graph.None if ID is not a function.
	Function graph.Node
	// Interface holds the ids that follow the name.
	Interface []uint32
}

// A ModelSet is a set of execution models.
type ModelSet uint64

// ModelsOf returns the set of the given models.
func ModelsOf(models ...grammar.ExecutionModel) ModelSet {
	var set ModelSet
	for _, model := range models {
		set |= 1 << grammar.KindExecutionModel.Ordinal(uint32(model))
	}
	return set
}

// Has reports whether model is a member.
func (s ModelSet) Has(model grammar.ExecutionModel) bool { return s&ModelsOf(model) != 0 }

// All yields the members.
func (s ModelSet) All() iter.Seq[grammar.ExecutionModel] {
	return func(yield func(grammar.ExecutionModel) bool) {
		known := grammar.KindExecutionModel.Enumerants()
		for s &= 1<<len(known) - 1; s != 0 && yield(grammar.ExecutionModel(known[bits.TrailingZeros64(uint64(s))].Value)); {
			s &= s - 1
		}
	}
}

// FunctionNamed returns the place in Functions of the one with result id, or graph.None.
func (f *Module) FunctionNamed(id spirv.ID) graph.Node {
	if f.DefOp(id) != grammar.OpFunction {
		return graph.None
	}
	return graph.Node(f.FunctionAt(f.DefIndex(id)))
}

// Parameters yields the OpFunctionParameter instructions that come before a function's first block.
func (f *Module) Parameters(function spirv.Function) iter.Seq[spirv.Inst] {
	return func(yield func(spirv.Inst) bool) {
		for i := function.Start + 1; i < function.End && f.Op(i) != grammar.OpLabel; i++ {
			if f.Op(i) == grammar.OpFunctionParameter && !yield(f.Inst(i)) {
				return
			}
		}
	}
}

// Models returns the models of the entry points that reach a function.
func (f *Module) Models(function graph.Node) ModelSet {
	if function == graph.None {
		return 0
	}
	return f.models[function]
}

// Modes returns the OpExecutionMode and OpExecutionModeId instructions of an entry point.
func (f *Module) Modes(e *EntryPoint) []spirv.Index {
	list := f.modes[sort.Search(len(f.modes), func(i int) bool { return f.Inst(f.modes[i]).ID(0) >= e.ID }):]
	return list[:sort.Search(len(list), func(i int) bool { return f.Inst(list[i]).ID(0) > e.ID })]
}

// Mode returns the first instruction that gives an entry point a mode. Its parameters start at operand 2.
func (f *Module) Mode(e *EntryPoint, mode grammar.ExecutionMode) (spirv.Inst, bool) {
	for _, index := range f.Modes(e) {
		if inst := f.Inst(index); grammar.ExecutionMode(inst.Operand(1)) == mode {
			return inst, true
		}
	}
	return spirv.Inst{Index: spirv.NoIndex}, false
}

// Spread returns, for each function, the union of mark over the entry points that reach it.
// It is how a rule asks about every entry point at once, in linear time.
func Spread[Bits ~uint64](f *Module, mark func(*EntryPoint) Bits) []Bits {
	return spreadInto(nil, f, mark)
}

func spreadInto[Bits ~uint64](marks []Bits, f *Module, mark func(*EntryPoint) Bits) []Bits {
	marks = scratch.Cleared(marks, len(f.Functions))
	work := make([]graph.Node, 0, 16)
	add := func(function graph.Node, more Bits) {
		if function != graph.None && more&^marks[function] != 0 {
			marks[function] |= more
			work = append(work, function)
		}
	}
	for i := range f.EntryPoints {
		add(f.EntryPoints[i].Function, mark(&f.EntryPoints[i]))
	}
	for len(work) > 0 {
		caller := work[len(work)-1]
		work = work[:len(work)-1]
		for _, callee := range f.Calls.Edges(caller) {
			add(callee, marks[caller])
		}
	}
	return marks
}

func (f *Module) addEntryPoint(inst spirv.Inst) {
	name, next := inst.Text(2)
	f.EntryPoints = append(f.EntryPoints, EntryPoint{
		Index: inst.Index, Model: grammar.ExecutionModel(inst.Operand(0)), Name: name,
		ID: inst.ID(1), Function: f.FunctionNamed(inst.ID(1)), Interface: inst.From(next),
	})
}

func (f *Module) linkCalls(calls []spirv.Index) {
	for _, function := range f.Functions {
		f.Calls.AddNode()
		for ; len(calls) > 0 && calls[0] < function.End; calls = calls[1:] {
			if callee := f.FunctionNamed(f.Inst(calls[0]).ID(0)); callee != graph.None && calls[0] > function.Start {
				f.Calls.AddEdge(callee)
			}
		}
	}
	f.models = spreadInto(f.models, f, func(e *EntryPoint) ModelSet { return ModelsOf(e.Model) })
}
