// Package graphs checks the dataflow graphs of SPV_ARM_graph.
package graphs

import (
	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/internal/check"
	"github.com/spvreq/spvreq/internal/prose"
	"github.com/spvreq/spvreq/modanalysis/validate/internal/foundation"
	"github.com/spvreq/spvreq/spirv"
	"github.com/spvreq/spvreq/spirv/diag"
)

// AddRules adds the rules for graphs to t.
func AddRules(t *check.Table) {
	t.OnModule(checkGraphs)
	t.On(checkType, grammar.OpTypeGraphARM)
	t.On(checkEntryPoint, grammar.OpGraphEntryPointARM)
}

// interfaceTypes returns the types of the inputs and of the outputs of a well-formed graph type.
func interfaceTypes(c *check.Context, graphType spirv.ID) (inputs, outputs []uint32, ok bool) {
	def := c.Def(graphType)
	all, count := def.From(1), def.Operand(0)
	if def.Op != grammar.OpTypeGraphARM || uint64(count) >= uint64(len(all)) {
		return nil, nil, false
	}
	return all[:count], all[count:], true
}

func checkType(c *check.Context, inst spirv.Inst) {
	if _, _, ok := interfaceTypes(c, inst.Result()); !ok {
		c.Errorf(inst, diag.GraphInterface, "a graph type needs a type for each of its %s and for at least one output, but has %d",
			prose.Count(inst.Operand(0), "input"), len(inst.From(1)))
	}
	for _, id := range inst.From(1) {
		if t := c.Type(spirv.ID(id)); t.Op != grammar.OpTypeTensorARM && (!t.IsArray() || c.Elem(t).Op != grammar.OpTypeTensorARM) {
			c.Errorf(inst, diag.GraphInterface, "a graph's inputs and outputs must be tensors or arrays of them, not %v", t)
		}
	}
}

func checkEntryPoint(c *check.Context, inst spirv.Inst) {
	definition := c.Def(inst.ID(0))
	if definition.Op != grammar.OpGraphARM {
		c.Errorf(inst, diag.GraphInterface, "a graph entry point must name an OpGraphARM, but %v comes from %v", inst.ID(0), definition.Op)
		return
	}
	if _, _, ok := interfaceTypes(c, definition.Type()); !ok {
		return
	}
	_, first := inst.Text(1)
	variables, types := inst.From(first), c.Def(definition.Type()).From(1)
	if len(variables) != len(types) {
		c.Errorf(inst, diag.GraphInterface, "the interface lists %s, but the graph's inputs and outputs number %d", prose.Count(len(variables), "variable"), len(types))
		return
	}
	for i, want := range types {
		id := spirv.ID(variables[i])
		if t := c.TypeOf(id); c.DefOp(id) != grammar.OpVariable || t.Storage != grammar.StorageClassUniformConstant {
			c.Errorf(inst, diag.GraphInterface, "%v must be a UniformConstant variable to be in a graph's interface", id)
		} else if t.Elem != spirv.ID(want) {
			c.Errorf(inst, diag.GraphInterface, "%v holds %v, but the graph's type has %v there", id, c.Elem(t), c.Type(spirv.ID(want)))
		}
	}
}

// A walker goes through the instructions at module scope.
type walker struct {
	*check.Context
	// graph is the OpGraphARM being defined, or an OpNop. last is the opcode before the current one in it.
	graph spirv.Inst
	last  grammar.Op
	// ports holds the inputs and outputs that the graph has used so far.
	ports       map[port]bool
	names       map[string]bool
	constantIDs map[uint32]bool
}

func checkGraphs(c *check.Context) {
	if !c.Has(grammar.CapabilityGraphARM) {
		return
	}
	w := walker{Context: c, names: map[string]bool{}, constantIDs: map[uint32]bool{}}
	for start, end := range foundation.ModuleScope(c.Module) {
		for inst := range c.Range(start, end) {
			w.visit(inst)
		}
		w.abandonGraph()
	}
	if len(w.names) == 0 {
		c.Errorf(check.WholeModule, diag.GraphInterface, "a module with the GraphARM capability needs an OpGraphEntryPointARM")
	}
}

func (w *walker) abandonGraph() {
	if w.graph.Op == grammar.OpGraphARM {
		w.Errorf(w.graph, diag.GraphLayout, "the graph %v has no OpGraphEndARM", w.graph.Result())
	}
	w.graph = spirv.Inst{}
}

func (w *walker) visit(inst spirv.Inst) {
	switch set, _ := w.Extended(inst); {
	case set.NonSemantic():
		return
	case inst.Op == grammar.OpGraphARM:
		w.abandonGraph()
		w.graph, w.ports = inst, map[port]bool{}
		if t := w.ResultType(inst); t.Op != grammar.OpTypeGraphARM {
			w.Errorf(inst, diag.GraphInterface, "the type of a graph must be an OpTypeGraphARM, not %v", t)
		}
	case w.graph.Op == grammar.OpGraphARM:
		w.visitInGraph(inst)
	case inst.Op == grammar.OpGraphConstantARM:
		w.checkConstant(inst)
	case inst.Op != grammar.OpGraphEntryPointARM && foundation.SectionOf(inst.Op) == foundation.Graphs:
		w.Errorf(inst, diag.GraphLayout, "%v is outside any graph", inst.Op)
	}
	if w.last = inst.Op; inst.Op == grammar.OpGraphEntryPointARM {
		name, _ := inst.Text(1)
		if w.names[name] {
			w.Errorf(inst, diag.GraphInterface, "there is already a graph entry point named %q", name)
		}
		w.names[name] = true
	}
}

func (w *walker) visitInGraph(inst spirv.Inst) {
	switch inst.Op {
	case grammar.OpGraphInputARM:
		if w.last != grammar.OpGraphARM && w.last != grammar.OpGraphInputARM {
			w.Errorf(inst, diag.GraphLayout, "a graph's inputs must come before its other instructions")
		}
		w.checkPort(inst, 0, w.ResultType(inst))
	case grammar.OpGraphSetOutputARM:
		w.checkPort(inst, 1, w.TypeOf(inst.ID(0)))
	case grammar.OpExtInst, grammar.OpCompositeExtract:
		if w.last == grammar.OpGraphSetOutputARM {
			w.Errorf(inst, diag.GraphLayout, "%v cannot follow an output of its graph", inst.Op)
		}
	case grammar.OpGraphEndARM:
		if !w.ports[port{op: grammar.OpGraphSetOutputARM}] {
			w.Errorf(inst, diag.GraphLayout, "a graph must set at least one output")
		}
		w.graph = spirv.Inst{}
	default:
		w.Errorf(inst, diag.GraphLayout, "%v cannot appear in a graph", inst.Op)
	}
}

func (w *walker) checkConstant(inst spirv.Inst) {
	if t := w.ResultType(inst); t.Op != grammar.OpTypeTensorARM {
		w.Errorf(inst, diag.GraphInterface, "a graph constant must be a tensor, not %v", t)
	}
	if w.constantIDs[inst.Operand(0)] {
		w.Errorf(inst, diag.GraphInterface, "another graph constant already has the GraphConstantID %d", inst.Operand(0))
	}
	w.constantIDs[inst.Operand(0)] = true
}
