package asm

import (
	"slices"

	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/internal/graph"
	"github.com/spvreq/spvreq/spirv"
)

// maxDepth keeps the indentation of absurdly nested code from making the text quadratic.
const maxDepth = 2048

type block struct {
	start, end spirv.Index
	depth      int
	placed     bool
	// successors holds the merge block, the continue target and then the branch's targets, last first.
	successors []successor
}

// A successor is a block, and how much deeper it is than the one that names it.
type successor struct {
	label  spirv.ID
	deeper int
}

// nestBlocks returns a function's blocks with their depths, and the order of structured control flow. Unreachable blocks come last.
func nestBlocks(m *spirv.Module, function spirv.Function) ([]block, []graph.Node) {
	blocks, nodes := splitBlocks(m, function)
	if len(blocks) == 0 {
		return nil, nil
	}
	var flow graph.Graph
	for i := range blocks {
		flow.AddNode()
		blocks[i].successors = slices.DeleteFunc(blocks[i].successors, func(s successor) bool { _, ok := nodes[s.label]; return !ok })
		for _, s := range blocks[i].successors {
			flow.AddEdge(nodes[s.label])
		}
	}
	var search graph.Search
	search.Run(&flow, 0)
	blocks[0].placed = true
	for _, node := range search.Preorder {
		for _, s := range blocks[node].successors {
			if next := &blocks[nodes[s.label]]; !next.placed {
				next.depth, next.placed = min(blocks[node].depth+s.deeper, maxDepth), true
			}
		}
	}
	order := search.Postorder
	slices.Reverse(order)
	for node := range graph.Node(len(blocks)) {
		if !search.Reached(node) {
			order = append(order, node)
		}
	}
	return blocks, order
}

func splitBlocks(m *spirv.Module, function spirv.Function) ([]block, map[spirv.ID]graph.Node) {
	var blocks []block
	nodes := map[spirv.ID]graph.Node{}
	for inst := range m.Range(function.Start, function.End) {
		if inst.Op == grammar.OpLabel {
			nodes[inst.Result()] = graph.Node(len(blocks))
			blocks = append(blocks, block{start: inst.Index})
		}
		if len(blocks) > 0 && inst.Op != grammar.OpFunctionEnd {
			blocks[len(blocks)-1].add(m, inst)
		}
	}
	return blocks, nodes
}

func (b *block) add(m *spirv.Module, inst spirv.Inst) {
	b.end = inst.Index + 1
	switch inst.Op {
	case grammar.OpSelectionMerge:
		b.successors = append(b.successors, successor{inst.ID(0), 0})
	case grammar.OpLoopMerge:
		b.successors = append(b.successors, successor{inst.ID(0), 0}, successor{inst.ID(1), 1})
	case grammar.OpBranch, grammar.OpBranchConditional, grammar.OpSwitch:
		deeper := 0
		if inst.Op != grammar.OpBranch || len(b.successors) > 0 {
			deeper = 2
		}
		for i, kind := range slices.Backward(m.OperandKinds(inst)) {
			if kind.IsID() {
				b.successors = append(b.successors, successor{inst.ID(i), deeper})
			}
		}
	}
}
