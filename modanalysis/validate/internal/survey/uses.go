package survey

import (
	"slices"

	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/internal/check"
	"github.com/spvreq/spvreq/internal/facts"
	"github.com/spvreq/spvreq/internal/graph"
	"github.com/spvreq/spvreq/spirv"
)

// A Global is a variable or constant outside any function, with its static uses.
type Global struct {
	Index spirv.Index
	// Models are those of the entry points that reach a function that names it.
	Models facts.ModelSet
	// first is the earliest use, and later holds each further one that added to Models.
	first use
	later []use
}

type use struct {
	at     spirv.Index
	models facts.ModelSet
}

func (g *Global) add(u use) {
	if g.Models == 0 {
		g.first = u
	} else if u.models&^g.Models != 0 {
		g.later = append(g.later, u)
	}
	g.Models |= u.models
}

// UseIn returns the first instruction that uses g under any of models, and one such model.
func (g *Global) UseIn(models facts.ModelSet) (spirv.Index, grammar.ExecutionModel, bool) {
	if g.Models&models == 0 {
		return spirv.NoIndex, 0, false
	}
	for _, u := range slices.Concat([]use{g.first}, g.later) {
		for model := range (u.models & models).All() {
			return u.at, model, true
		}
	}
	return spirv.NoIndex, 0, false
}

// Uses records what names each global variable.
type Uses struct {
	// Globals holds the variables, the constants that are built-ins, and the constants made from either.
	Globals []Global
	// places holds, by instruction, one more than the place in Globals.
	places []int32
	// names has a node for each of Globals and then one for each function, and an edge to all that each names.
	names graph.Graph
}

// StaticUses returns the module's Uses.
func StaticUses(c *check.Context) *Uses { return check.Shared(c, findUses) }

// IsUsed reports whether an entry point statically uses the global that an instruction defines.
func IsUsed(c *check.Context, index spirv.Index) bool {
	g := StaticUses(c).Of(index)
	return g != nil && g.Models != 0
}

// Of returns the uses of the global that an instruction defines, or nil if it is not among Globals.
func (u *Uses) Of(index spirv.Index) *Global {
	if node := u.node(index); node != graph.None {
		return &u.Globals[node]
	}
	return nil
}

func (u *Uses) node(index spirv.Index) graph.Node {
	if uint(index) >= uint(len(u.places)) {
		return graph.None
	}
	return graph.Node(u.places[index] - 1)
}

func findUses(c *check.Context) *Uses {
	u := &Uses{places: make([]int32, c.FirstFunction())}
	for i := range c.FirstFunction() {
		if op := c.Op(i); facts.IsVariable(op) || op == grammar.OpConstantComposite || op == grammar.OpSpecConstantComposite || op == grammar.OpSpecConstantOp {
			u.addGlobal(c, c.Inst(i))
		}
	}
	if len(u.Globals) == 0 {
		return u
	}
	lastUser := make([]int32, len(u.Globals))
	for f := range c.Functions {
		u.addFunction(c, graph.Node(f), lastUser)
	}
	return u
}

func (u *Uses) addGlobal(c *check.Context, inst spirv.Inst) {
	added := false
	add := func() {
		if !added {
			added = true
			u.names.AddNode()
			u.Globals = append(u.Globals, Global{Index: inst.Index})
		}
	}
	if facts.IsVariable(inst.Op) || c.Decorated(inst.Result(), grammar.DecorationBuiltIn) {
		add()
	}
	for i, kind := range c.OperandKinds(inst) {
		if !kind.IsUse() {
			continue
		}
		if named := u.node(c.DefIndex(inst.ID(i))); named != graph.None {
			add()
			u.names.AddEdge(named)
		}
	}
	if added {
		u.places[inst.Index] = int32(len(u.Globals))
	}
}

// addFunction records the globals that f names. lastUser holds one more than the latest function to name each.
func (u *Uses) addFunction(c *check.Context, f graph.Node, lastUser []int32) {
	u.names.AddNode()
	for _, callee := range c.Calls.Edges(f) {
		u.names.AddEdge(graph.Node(len(u.Globals)) + callee)
	}
	models := c.Models(f)
	if models == 0 {
		return
	}
	for inst := range c.Range(c.Functions[f].Start, c.Functions[f].End) {
		for i, word := range inst.Operands() {
			named := u.node(c.DefIndex(spirv.ID(word)))
			if named == graph.None || lastUser[named] == int32(f)+1 || !c.OperandKinds(inst)[i].IsUse() {
				continue
			}
			lastUser[named] = int32(f) + 1
			u.names.AddEdge(named)
			u.Globals[named].add(use{inst.Index, models})
		}
	}
}
