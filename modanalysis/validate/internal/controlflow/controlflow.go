// Package controlflow checks the blocks of a function: their order, their phis,
// the dominance of uses, and in shaders the structure of selections and loops.
// Each check takes time near linear in the size of the function.
package controlflow

import (
	"sync"

	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/internal/check"
	"github.com/spvreq/spvreq/internal/graph"
	"github.com/spvreq/spvreq/internal/scratch"
	"github.com/spvreq/spvreq/modanalysis/validate/internal/foundation"
	"github.com/spvreq/spvreq/spirv"
	"github.com/spvreq/spvreq/spirv/diag"
)

// AddRules adds the rules for control flow to t.
func AddRules(t *check.Table) {
	t.OnFunction(checkFunction)
	t.On(checkConditionalBranch, grammar.OpBranchConditional)
	t.On(checkSwitch, grammar.OpSwitch)
	t.On(checkLoopControl, grammar.OpLoopMerge)
	t.On(checkPhiTypes, grammar.OpPhi)
	t.On(checkRepack, repackOps...)
}

type block struct {
	label, terminator spirv.Index
	// merge and continueTarget are graph.None unless a merge instruction precedes the terminator.
	merge, continueTarget graph.Node
}

const entryBlock graph.Node = 0

// A flow is the control flow of the function being checked.
type flow struct {
	*check.Context
	function spirv.Function
	blocks   []block
	// blockOf holds each instruction's block, counting from the function's start.
	blockOf    []graph.Node
	branches   graph.Graph
	dominators graph.Dominators
	// marks holds, by block, the last instruction whose check visited it.
	marks     []spirv.Index
	structure structure
}

// flows lends storage from function to function, and from module to module.
var flows = sync.Pool{New: func() any { return new(flow) }}

func checkFunction(c *check.Context, function spirv.Function) {
	f := flows.Get().(*flow)
	f.Context, f.function = c, function
	f.check()
	f.Context = nil
	flows.Put(f)
}

func (f *flow) check() {
	mergesInPlace := f.findBlocks()
	if len(f.blocks) == 0 {
		return
	}
	f.linkBlocks()
	f.dominators.Compute(&f.branches, entryBlock)
	f.checkUses()
	f.checkBlockOrder()
	f.checkReconvergence()
	if f.checkEntryBlock() && f.checkMergeBlocks() && mergesInPlace && f.Has(grammar.CapabilityShader) {
		f.structure.check(f)
	}
}

// findBlocks also checks the places of instructions in them, and reports whether each merge instruction is in its own.
func (f *flow) findBlocks() (mergesInPlace bool) {
	f.blocks, f.blockOf = f.blocks[:0], scratch.Resized(f.blockOf, int(f.function.End-f.function.Start))
	current, atStart, mergesInPlace := graph.None, false, true
	traits := foundation.Opcodes()
	for i := f.function.Start; i < f.function.End; i++ {
		op := f.Op(i)
		if op == grammar.OpLabel {
			current = graph.Node(len(f.blocks))
			f.blocks = append(scratch.WithRoom(f.blocks, 1), block{label: i, merge: graph.None, continueTarget: graph.None})
		}
		f.blockOf[i-f.function.Start] = current
		switch op {
		case grammar.OpLabel:
			atStart = true
		case grammar.OpLine, grammar.OpNoLine:
		case grammar.OpPhi, grammar.OpVariable, grammar.OpUntypedVariableKHR:
			f.checkLeading(f.Inst(i), current, atStart)
		case grammar.OpExtInst, grammar.OpExtInstWithForwardRefsKHR:
			set, _ := f.Extended(f.Inst(i))
			atStart = atStart && set.IsDebugInfo() && !set.NonSemantic()
		case grammar.OpSelectionMerge, grammar.OpLoopMerge:
			atStart, mergesInPlace = false, f.checkMergePlace(i) && mergesInPlace
		default:
			if atStart = false; traits.IsTerminator(op) {
				f.blocks[current].terminator, current = i, graph.None
			} else if section := traits.Section(op); section < foundation.Functions || section == foundation.Graphs {
				f.Errorf(f.Inst(i), diag.SectionOrder, "%v cannot be in a function: it belongs in the section for %v", op, section)
			}
		}
	}
	return mergesInPlace
}

// checkLeading checks a phi or variable, which only others like it may precede in its block.
func (f *flow) checkLeading(inst spirv.Inst, in graph.Node, atStart bool) {
	switch {
	case inst.Op != grammar.OpPhi:
		if (!atStart || in != entryBlock) && grammar.StorageClass(inst.Operand(0)) == grammar.StorageClassFunction {
			f.Errorf(inst, diag.InstructionOrder, "a function's variables must come first in its first block")
		}
	case in == entryBlock:
		f.Errorf(inst, diag.InstructionOrder, "OpPhi cannot be in a function's first block")
	case !atStart:
		f.Errorf(inst, diag.InstructionOrder, "OpPhi must come before the other instructions of its block")
	}
}

func (f *flow) checkMergePlace(at spirv.Index) bool {
	other := grammar.OpSwitch
	if f.Op(at) == grammar.OpLoopMerge {
		other = grammar.OpBranch
	}
	next := f.Op(at + 1)
	if next != grammar.OpBranchConditional && next != other {
		f.Errorf(f.Inst(at), diag.InstructionOrder, "%v must come just before OpBranchConditional or %v, not %v", f.Op(at), other, next)
		return false
	}
	return true
}

func (f *flow) linkBlocks() {
	f.branches.Reset()
	f.marks = scratch.Resized(f.marks, len(f.blocks))
	clear(f.marks)
	for n := range f.blocks {
		b := &f.blocks[n]
		f.branches.AddNode()
		switch inst := f.Inst(b.terminator); inst.Op {
		case grammar.OpBranch:
			f.branches.AddEdge(f.blockNamed(inst.ID(0)))
		case grammar.OpBranchConditional, grammar.OpSwitch:
			for at, kind := range f.OperandKinds(inst)[1:] {
				if kind.IsID() {
					f.branches.AddEdge(f.blockNamed(inst.ID(at + 1)))
				}
			}
		}
		switch inst := f.Inst(b.terminator - 1); inst.Op {
		case grammar.OpLoopMerge:
			b.merge, b.continueTarget = f.blockNamed(inst.ID(0)), f.blockNamed(inst.ID(1))
		case grammar.OpSelectionMerge:
			b.merge = f.blockNamed(inst.ID(0))
		}
	}
}

func (f *flow) blockNamed(label spirv.ID) graph.Node {
	return f.blockOf[f.DefIndex(label)-f.function.Start]
}

func (f *flow) name(n graph.Node) spirv.ID              { return f.label(n).Result() }
func (f *flow) label(n graph.Node) spirv.Inst           { return f.Inst(f.blocks[n].label) }
func (f *flow) terminator(n graph.Node) spirv.Inst      { return f.Inst(f.blocks[n].terminator) }
func (f *flow) mergeInst(n graph.Node) spirv.Inst       { return f.Inst(f.blocks[n].terminator - 1) }
func (f *flow) predecessors(n graph.Node) []graph.Node  { return f.dominators.Predecessors.Edges(n) }
func (f *flow) endsIn(n graph.Node, op grammar.Op) bool { return f.Op(f.blocks[n].terminator) == op }
func (f *flow) isLoop(n graph.Node) bool                { return f.blocks[n].continueTarget != graph.None }
func (f *flow) count() graph.Node                       { return graph.Node(len(f.blocks)) }

func (f *flow) checkEntryBlock() bool {
	for _, from := range f.predecessors(entryBlock) {
		f.Errorf(f.terminator(from), diag.BlockOrder, "%v is the function's first block, so nothing may branch to it", f.name(entryBlock))
	}
	return len(f.predecessors(entryBlock)) == 0
}

func (f *flow) checkBlockOrder() {
	for n := range f.count() {
		if dominator := f.dominators.Immediate(n); dominator > n {
			f.Errorf(f.label(n), diag.BlockOrder, "block %v comes before %v, which dominates it", f.name(n), f.name(dominator))
		}
	}
}

// checkMergeBlocks applies the rules for merge instructions that hold in kernels and in unreachable code too.
func (f *flow) checkMergeBlocks() bool {
	before, merged := f.Errors(), f.function.Start+1
	clear(f.marks)
	for n := range f.count() {
		switch b := f.blocks[n]; {
		case b.merge == graph.None:
			continue
		case f.marks[b.merge] == merged:
			f.Errorf(f.mergeInst(n), diag.MergeBlock, "%v is already the merge block of another header", f.name(b.merge))
		case b.merge == b.continueTarget:
			f.Errorf(f.mergeInst(n), diag.MergeBlock, "%v cannot be both the merge block and the continue target", f.name(b.merge))
		case b.merge == n && f.isLoop(n):
			f.Errorf(f.mergeInst(n), diag.MergeBlock, "the loop header %v cannot be its own merge block", f.name(n))
		}
		f.marks[f.blocks[n].merge] = merged
	}
	return f.Errors() == before
}
