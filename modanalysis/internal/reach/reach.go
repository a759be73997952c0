// Package reach says which parts of a module each part cannot do without.
package reach

import (
	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/internal/facts"
	"github.com/spvreq/spvreq/internal/graph"
	"github.com/spvreq/spvreq/spirv"
)

// A Graph has a node for each instruction. A function's OpFunction stands for all
// of it. Edges lead to what a node refers to, and to its decorations and modes.
type Graph struct {
	graph.Graph
	module *facts.Module
	// owner holds the node that stands for each instruction.
	owner []graph.Node
	// linked holds, for each node, one more than the last node that was given an edge to it.
	linked []graph.Node
}

// New returns the graph of f, which need not be valid.
func New(f *facts.Module) *Graph {
	g := &Graph{module: f, owner: make([]graph.Node, f.Len()), linked: make([]graph.Node, f.Len())}
	for i := range g.owner {
		g.owner[i] = graph.Node(i)
	}
	for _, function := range f.Functions {
		for i := function.Start; i < function.End; i++ {
			g.owner[i] = graph.Node(function.Start)
		}
	}
	modes := g.modeLeaders()
	for start := spirv.Index(0); start < f.Len(); {
		g.AddNode()
		end := start
		for ; end < f.Len() && g.owner[end] == graph.Node(start); end++ {
			g.linkInstruction(f.Inst(end))
		}
		if next, ok := modes[start]; ok {
			g.link(next)
		}
		for start++; start < end; start++ {
			g.AddNode()
		}
	}
	return g
}

// modeLeaders chains each entry point to its modes, so that many entry points can share many modes at little cost.
func (g *Graph) modeLeaders() map[spirv.Index]spirv.Index {
	next := map[spirv.Index]spirv.Index{}
	for i := range g.module.EntryPoints {
		entry := &g.module.EntryPoints[i]
		previous := entry.Index
		for _, mode := range g.module.Modes(entry) {
			if _, done := next[previous]; done {
				break
			}
			next[previous], previous = mode, mode
		}
	}
	return next
}

// Node returns the node that stands for an instruction.
func (g *Graph) Node(at spirv.Index) graph.Node { return g.owner[at] }

func (g *Graph) link(to spirv.Index) {
	from := graph.Node(g.Len() - 1)
	if to != spirv.NoIndex && g.owner[to] != from && g.linked[g.owner[to]] != from+1 {
		g.linked[g.owner[to]] = from + 1
		g.AddEdge(g.owner[to])
	}
}

func (g *Graph) linkInstruction(inst spirv.Inst) {
	f := g.module
	first := 0
	if Annotates(inst.Op) {
		first = 2
	}
	describes := g.Describes(inst)
	for i, kind := range f.Kinds(inst) {
		if id := spirv.ID(inst.Words[i]); i >= first && kind.IsUse() && (!describes || !Definition(f.DefOp(id))) {
			g.link(f.DefIndex(id))
		}
	}
	if f.DefIndex(inst.Result()) == inst.Index {
		for _, decoration := range f.Decorations(inst.Result()) {
			g.link(decoration.Index)
		}
	}
	if next := inst.Index + 1; next < f.Len() && g.continues(f.Inst(next)) {
		g.link(next)
	}
}

// Describes reports whether inst is debug information outside any function, which
// does not keep the function or variable that it tells about.
func (g *Graph) Describes(inst spirv.Inst) bool {
	set, _ := g.module.Extended(inst)
	return set.IsDebugInfo() && g.owner[inst.Index] == graph.Node(inst.Index)
}

// Definition reports whether op makes a function or a variable.
func Definition(op grammar.Op) bool {
	return op == grammar.OpFunction || facts.IsVariable(op)
}

// Annotates reports whether op only says something about its first operand.
func Annotates(op grammar.Op) bool {
	switch op {
	case grammar.OpName, grammar.OpMemberName, grammar.OpTypeForwardPointer,
		grammar.OpDecorate, grammar.OpDecorateId, grammar.OpDecorateString,
		grammar.OpMemberDecorate, grammar.OpMemberDecorateString, grammar.OpMemberDecorateIdEXT:
		return true
	}
	return false
}

// continues reports whether inst holds the rest of the instruction before it.
func (g *Graph) continues(inst spirv.Inst) bool {
	switch inst.Op {
	case grammar.OpTypeStructContinuedINTEL, grammar.OpConstantCompositeContinuedINTEL, grammar.OpSpecConstantCompositeContinuedINTEL:
		return true
	}
	set, op := g.module.Extended(inst)
	return set == grammar.ShaderDebugSet && op == grammar.ShaderDebugSourceContinued
}
