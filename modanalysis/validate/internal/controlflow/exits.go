package controlflow

import (
	"slices"

	"github.com/spvreq/spvreq/internal/graph"
	"github.com/spvreq/spvreq/spirv/diag"
)

// checkBranches checks that each branch stays in its construct or leaves it in a structured way.
func (s *structure) checkBranches() {
	for _, from := range s.tree.Preorder {
		within, targets := &s.constructs[s.facts[from].inner], s.branches.Edges(from)
		if len(targets) == 0 && within.continuing {
			s.Errorf(s.terminator(from), diag.BackEdge, "a continue construct must always reach its back edge, but %v ends it here", s.terminator(from).Op)
		}
		if within.kind == switchSelection && within.header == from {
			continue
		}
		for _, to := range targets {
			if !s.checkBranch(from, to, within) {
				break
			}
		}
	}
}

func (s *structure) checkBranch(from, to graph.Node, within *construct) bool {
	before, innermostLoop := s.Errors(), within.loop
	switch {
	case innermostLoop != graph.None && s.facts[innermostLoop].backEdge == from:
		s.checkBackEdgeBlock(from, to, within)
	case s.isBackward(from, to):
		s.reportExit(from, to, within)
	case innermostLoop != graph.None && to == s.blocks[innermostLoop].merge:
		if target := s.blocks[innermostLoop].continueTarget; s.tree.Dominates(target, from) {
			s.Errorf(s.terminator(from), diag.BackEdge, "%v leaves the continue construct of %v, which only the block that branches back may do", s.name(from), s.name(innermostLoop))
		}
	case s.facts[to].outer == s.facts[from].inner, s.isExit(to, within):
	case within.kind == switchCase && s.facts[to].isCase && s.tree.Immediate(to) == within.header:
		s.addFallThrough(from, within.start, to)
	default:
		s.reportExit(from, to, within)
	}
	return s.Errors() == before
}

// checkBackEdgeBlock checks a branch of the block that ends an iteration of the innermost loop.
func (s *structure) checkBackEdgeBlock(from, to graph.Node, within *construct) {
	switch header := within.loop; {
	case within.header != header:
		s.reportExit(from, header, within)
	case to != header && to != s.blocks[header].merge:
		s.Errorf(s.terminator(from), diag.BackEdge, "%v branches back to %v, so its other target must be the merge block %v, not %v",
			s.name(from), s.name(header), s.name(s.blocks[header].merge), s.name(to))
	}
}

// isExit reports whether a branch to a block is a construct's own merge, a break or a continue.
func (s *structure) isExit(to graph.Node, within *construct) bool {
	return within.kind != wholeFunction && to == s.blocks[within.header].merge ||
		within.breakable != graph.None && to == s.blocks[within.breakable].merge ||
		within.loop != graph.None && to == s.blocks[within.loop].continueTarget
}

func (s *structure) reportExit(from, to graph.Node, within *construct) {
	entered := &s.constructs[s.facts[to].outer]
	if entered.kind != wholeFunction && (within.kind == wholeFunction || entered.depth > within.depth) {
		s.Errorf(s.terminator(from), diag.StructuredBranch, "%v branches to %v, inside the %v that starts at %v", s.name(from), s.name(to), entered.kind, s.name(entered.start))
		return
	}
	s.Errorf(s.terminator(from), diag.StructuredBranch, "%v leaves the %v that starts at %v for %v, which is not its merge block, a break or a continue",
		s.name(from), within.kind, s.name(within.start), s.name(to))
}

func (s *structure) addFallThrough(from, start, to graph.Node) {
	switch earlier := s.facts[start].fallsTo; {
	case earlier == to:
	case earlier != graph.None:
		s.Errorf(s.terminator(from), diag.CaseFallThrough, "the case %v falls through to both %v and %v", s.name(start), s.name(earlier), s.name(to))
	case s.facts[to].fallenInto:
		s.Errorf(s.terminator(from), diag.CaseFallThrough, "the case %v falls through to %v, as another case already does", s.name(start), s.name(to))
	default:
		s.facts[start].fallsTo, s.facts[to].fallenInto = to, true
	}
}

// checkCaseOrder checks that a case is listed just before the one that it falls through to.
// A default that is not also listed as a case has no place in the list, so it is skipped over.
func (s *structure) checkCaseOrder(header graph.Node) {
	targets := s.branches.Edges(header)
	defaultCase, cases := targets[0], targets[1:]
	defaultIsListed := slices.Contains(cases, defaultCase)
	fallsTo := func(n graph.Node) graph.Node {
		if n == s.blocks[header].merge {
			return graph.None
		}
		return s.facts[n].fallsTo
	}
	for i, n := range cases {
		next := graph.None
		if i+1 < len(cases) {
			next = cases[i+1]
		}
		want := fallsTo(n)
		if want == defaultCase && !defaultIsListed {
			want = fallsTo(defaultCase)
		}
		if want != graph.None && next != n && next != want {
			s.Errorf(s.terminator(header), diag.CaseFallThrough, "the case %v falls through to %v, so it must be listed just before it", s.name(n), s.name(want))
		}
	}
}
