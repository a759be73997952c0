package controlflow

import (
	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/internal/check"
	"github.com/spvreq/spvreq/internal/facts"
	"github.com/spvreq/spvreq/internal/graph"
	"github.com/spvreq/spvreq/spirv"
	"github.com/spvreq/spvreq/spirv/diag"
)

// checkUses checks that each definition dominates its uses.
func (f *flow) checkUses() {
	firstLocal := f.FirstFunction()
	for n := range f.count() {
		b, parents := f.blocks[n], -1
		for i := b.label + 1; i <= b.terminator; i++ {
			inst := f.Inst(i)
			if inst.Op == grammar.OpPhi {
				if parents < 0 {
					parents = f.countPredecessors(n)
				}
				f.checkPhi(inst, n, parents)
				continue
			}
			words := inst.Operands()
			for at, kind := range f.OperandKinds(inst) {
				if !kind.IsID() {
					continue
				}
				// A global needs no check, and the first stage has settled the order within a block.
				if def := f.DefIndex(spirv.ID(words[at])); def > firstLocal && (def < b.label || def > b.terminator) {
					f.checkUse(inst, def, n)
				}
			}
		}
	}
}

// checkUse checks that the result of def is there at the end of block in.
func (f *flow) checkUse(user spirv.Inst, def spirv.Index, in graph.Node) {
	op := f.Op(def)
	// Branches and merges check their own labels.
	if op == grammar.OpFunction || op == grammar.OpLabel && user.Op != grammar.OpExtInst && user.Op != grammar.OpExtInstWithForwardRefsKHR {
		return
	}
	if def < f.function.Start || def >= f.function.End {
		if owner := f.FunctionAt(def); owner >= 0 {
			f.Errorf(user, diag.Dominance, "%v belongs to another function, %v", f.Inst(def).Result(), f.Functions[owner].ID)
		}
		return
	}
	home := f.blockOf[def-f.function.Start]
	if op != grammar.OpLabel && home != graph.None && !f.dominators.Dominates(home, in) && f.dominators.Reached(in) {
		f.Errorf(user, diag.Dominance, "%v is defined in block %v, but block %v can be reached without passing it", f.Inst(def).Result(), f.name(home), f.name(in))
	}
}

// countPredecessors counts each once, and marks it with n's label.
func (f *flow) countPredecessors(n graph.Node) (count int) {
	for _, from := range f.predecessors(n) {
		if f.marks[from] != f.blocks[n].label {
			f.marks[from] = f.blocks[n].label
			count++
		}
	}
	return count
}

// checkPhi moves the mark of each parent to the phi. So a predecessor's mark is within the block, and no other's is.
func (f *flow) checkPhi(phi spirv.Inst, in graph.Node, parents int) {
	if in == entryBlock {
		return
	}
	if pairs := phi.NumOperands() / 2; pairs != parents {
		f.Errorf(phi, diag.PhiOperands, "the number of values in OpPhi, %d, is not the number of its block's predecessors, %d", pairs, parents)
		return
	}
	for at := 0; at < phi.NumOperands(); at += 2 {
		parent := f.blockNamed(phi.ID(at + 1))
		switch mark := f.marks[parent]; {
		case mark == phi.Index:
			f.Errorf(phi, diag.PhiOperands, "OpPhi names the parent %v twice", f.name(parent))
		case mark < f.blocks[in].label:
			f.Errorf(phi, diag.PhiOperands, "OpPhi names %v as a parent, but it does not branch to %v", f.name(parent), f.name(in))
		default:
			f.marks[parent] = phi.Index
			if def := f.DefIndex(phi.ID(at)); def > f.FirstFunction() {
				f.checkUse(phi, def, parent)
			}
		}
	}
}

func checkPhiTypes(c *check.Context, phi spirv.Inst) {
	t := c.ResultType(phi)
	isHandle := t.Op == grammar.OpTypeSampledImage || t.Holds(facts.HasImage) && t.Depth == 0 && c.Has(grammar.CapabilityShader)
	if t.Op == grammar.OpTypeVoid || isHandle && !c.Options.BeforeHLSLLegalization && !c.Has(grammar.CapabilityBindlessTextureNV) {
		c.Errorf(phi, diag.PhiOperands, "the result type of OpPhi cannot be %v", t)
		return
	}
	for at := 0; at < phi.NumOperands(); at += 2 {
		if got := c.TypeOf(phi.ID(at)); got != t {
			c.Errorf(phi, diag.PhiOperands, "%v is %v, but the result of OpPhi is %v", phi.ID(at), got, t)
		}
	}
}
