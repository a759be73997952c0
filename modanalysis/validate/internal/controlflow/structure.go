package controlflow

import (
	"cmp"
	"slices"

	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/internal/graph"
	"github.com/spvreq/spvreq/internal/scratch"
	"github.com/spvreq/spvreq/spirv/diag"
)

const maxNestingDepth = 1023

type constructKind uint8

const (
	wholeFunction constructKind = iota
	selection
	switchSelection
	switchCase
	loop
	continueConstruct
)

func (k constructKind) String() string {
	return [...]string{"function", "selection", "switch", "case", "loop", "continue construct"}[k]
}

// A constructID is a place in structure.constructs.
type constructID int32

type construct struct {
	kind constructKind
	// continuing is set anywhere within a continue construct.
	continuing bool
	// start is its first block, and header the one with the merge instruction. They differ for a case or continue construct.
	start, header graph.Node
	// loop and breakable are the headers of the innermost loop, and of the innermost loop or switch.
	loop, breakable graph.Node
	depth           uint32
}

// blockFacts is what the rules of structure know of a block.
type blockFacts struct {
	// outer is the innermost construct that holds the block, but for the one that it heads, which is inner.
	outer, inner constructID
	// finished is its place in postorder.
	finished int32
	// backEdge is the block that branches back to a loop header, and fallsTo the case that a case falls through to.
	backEdge, fallsTo             graph.Node
	isCase, fallenInto, announced bool
}

// A structure checks structured control flow. The specification defines each construct as a set of blocks,
// which takes quadratic time to list. But in the dominator tree of the graph that also has an edge from each
// header to its merge block and continue target, those are the header's children, and so are the cases of a
// switch. One walk down that tree gives each block its innermost construct, and then each branch is judged alone.
type structure struct {
	*flow
	edges      graph.Graph
	tree       *graph.Dominators
	deadCode   graph.Search
	roots      []graph.Node
	facts      []blockFacts
	constructs []construct
}

func (s *structure) check(f *flow) {
	if s.flow = f; len(f.blocks) == 1 && len(f.branches.Edges(entryBlock)) == 0 {
		return
	}
	before := s.Errors()
	s.buildTree()
	// A later step would only repeat the faults of an earlier one.
	for _, step := range [...]func(*structure){
		(*structure).checkHeaders, (*structure).findBackEdges, (*structure).checkLoops,
		(*structure).nest, (*structure).checkBranches, (*structure).checkChoices,
	} {
		if step(s); s.Errors() != before {
			return
		}
	}
}

func (s *structure) buildTree() {
	s.edges.Reset()
	s.facts = scratch.Resized(s.facts, len(s.blocks))
	for n, b := range s.blocks {
		s.facts[n] = blockFacts{backEdge: graph.None, fallsTo: graph.None}
		s.edges.AddNode()
		for _, to := range [...]graph.Node{b.merge, b.continueTarget} {
			if to != graph.None {
				s.edges.AddEdge(to)
			}
		}
		for _, to := range s.branches.Edges(graph.Node(n)) {
			s.edges.AddEdge(to)
		}
	}
	// The branches' own dominators have served their turn, so their storage is free.
	s.tree = &s.dominators
	s.tree.Compute(&s.edges, entryBlock)
}

// checkHeaders checks that each header dominates the blocks that it declares.
func (s *structure) checkHeaders() {
	for _, n := range s.tree.Preorder {
		b := s.blocks[n]
		if b.merge == graph.None {
			continue
		}
		s.checkOwns(n, b.merge, "merge block")
		if s.isLoop(n) && b.continueTarget != n {
			s.checkOwns(n, b.continueTarget, "continue target")
		}
		if s.endsIn(n, grammar.OpSwitch) {
			for _, target := range s.branches.Edges(n) {
				if target != b.merge {
					s.facts[target].isCase = true
					s.checkOwns(n, target, "case")
				}
			}
		}
	}
}

func (s *structure) checkOwns(header, n graph.Node, role string) {
	switch {
	case n == header:
		s.Errorf(s.mergeInst(header), diag.MergeBlock, "the header %v cannot be its own %s", s.name(n), role)
	case s.tree.Immediate(n) != header:
		s.Errorf(s.mergeInst(header), diag.MergeBlock, "the %s %v can be reached without passing its header %v", role, s.name(n), s.name(header))
	}
}

// walkEverything returns a walk that also covers unreachable blocks, where a cycle still needs a loop header.
func (s *structure) walkEverything() *graph.Search {
	if len(s.tree.Preorder) == len(s.blocks) {
		return &s.tree.Search
	}
	s.roots = append(s.roots[:0], entryBlock)
	for n := range s.count() {
		if len(s.tree.Predecessors.Edges(n)) == 0 {
			s.roots = append(s.roots, n)
		}
	}
	for n := range s.count() {
		s.roots = append(s.roots, n)
	}
	s.deadCode.Run(&s.edges, s.roots...)
	return &s.deadCode
}

func (s *structure) isBackward(from, to graph.Node) bool {
	return s.facts[to].finished >= s.facts[from].finished
}

func (s *structure) findBackEdges() {
	for order, n := range s.walkEverything().Postorder {
		s.facts[n].finished = int32(order)
	}
	for from := range s.count() {
		for _, to := range s.branches.Edges(from) {
			switch earlier := s.facts[to].backEdge; {
			case !s.isBackward(from, to):
			case !s.isLoop(to):
				s.Errorf(s.terminator(from), diag.BackEdge, "%v branches back to %v, which has no OpLoopMerge", s.name(from), s.name(to))
			case earlier != graph.None && earlier != from && s.tree.Reached(to):
				s.Errorf(s.terminator(from), diag.BackEdge, "both %v and %v branch back to the loop header %v", s.name(earlier), s.name(from), s.name(to))
			default:
				s.facts[to].backEdge = from
			}
		}
	}
}

func (s *structure) checkLoops() {
	for _, n := range s.tree.Preorder {
		if s.isLoop(n) {
			s.checkBackEdge(n)
		}
	}
}

func (s *structure) checkBackEdge(header graph.Node) {
	switch from, target := s.facts[header].backEdge, s.blocks[header].continueTarget; {
	case from == graph.None:
		s.Errorf(s.mergeInst(header), diag.BackEdge, "no block branches back to the loop header %v", s.name(header))
	case target == header && from != header:
		s.Errorf(s.mergeInst(header), diag.BackEdge, "%v is its own continue target, so it must branch back to itself, but %v does", s.name(header), s.name(from))
	case !s.tree.Dominates(target, from):
		s.Errorf(s.terminator(from), diag.BackEdge, "%v branches back to %v, but can be reached without passing the continue target %v", s.name(from), s.name(header), s.name(target))
	}
}

// nest gives each block its constructs.
func (s *structure) nest() {
	s.constructs = append(s.constructs[:0], construct{loop: graph.None, breakable: graph.None})
	limit := cmp.Or(s.Options.Limits.ControlFlowNestingDepth, maxNestingDepth)
	for _, n := range s.tree.Preorder {
		own := &s.facts[n]
		own.outer = s.enclosing(n)
		switch {
		case s.blocks[n].merge == graph.None:
			own.inner = own.outer
		case s.isLoop(n):
			own.inner = s.open(loop, n, n, own.outer)
		case s.endsIn(n, grammar.OpSwitch):
			own.inner = s.open(switchSelection, n, n, own.outer)
		default:
			own.inner = s.open(selection, n, n, own.outer)
		}
		if s.constructs[own.outer].depth > limit {
			s.Errorf(s.label(n), diag.UniversalLimit, "control flow nests deeper than the limit of %d", limit)
			return
		}
	}
}

func (s *structure) enclosing(n graph.Node) constructID {
	switch parent := s.tree.Immediate(n); {
	case parent == graph.None:
		return 0
	case s.blocks[parent].merge == n:
		return s.facts[parent].outer
	case s.blocks[parent].continueTarget == n:
		return s.open(continueConstruct, n, parent, s.facts[parent].inner)
	case s.facts[n].isCase:
		return s.open(switchCase, n, parent, s.facts[parent].inner)
	default:
		return s.facts[parent].inner
	}
}

func (s *structure) open(kind constructKind, start, header graph.Node, within constructID) constructID {
	c := s.constructs[within]
	c.kind, c.start, c.header = kind, start, header
	if start == header {
		c.depth++
	}
	switch kind {
	case loop:
		c.loop, c.breakable = header, header
	case switchSelection:
		c.breakable = header
	case continueConstruct:
		c.continuing = true
	}
	s.constructs = append(scratch.WithRoom(s.constructs, 1), c)
	return constructID(len(s.constructs) - 1)
}

// checkChoices reports a branch that could go two new ways without a merge instruction. A target is not
// new if an earlier merge instruction or choice announced it, which allows for breaks and continues.
func (s *structure) checkChoices() {
	for _, n := range slices.Backward(s.tree.Postorder) {
		b := s.blocks[n]
		if s.endsIn(n, grammar.OpBranch) && b.merge == graph.None {
			continue
		}
		fresh := 0
		for _, to := range s.edges.Edges(n) {
			if !s.facts[to].announced && to != b.merge && to != b.continueTarget {
				fresh++
			}
			s.facts[to].announced = true
		}
		switch {
		case s.endsIn(n, grammar.OpSwitch) && b.merge == graph.None:
			s.Errorf(s.terminator(n), diag.StructuredBranch, "OpSwitch needs an OpSelectionMerge before it")
		case s.endsIn(n, grammar.OpSwitch):
			s.checkCaseOrder(n)
		case fresh == 2 && (b.merge == graph.None || s.isLoop(n)):
			s.Errorf(s.terminator(n), diag.StructuredBranch, "OpBranchConditional needs an OpSelectionMerge before it, since neither target is a break or continue")
		}
	}
}
