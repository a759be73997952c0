package verify

import (
	"cmp"
	"fmt"

	"github.com/spvreq/spvreq/internal/graph"
	"github.com/spvreq/spvreq/llvm/internal/ir"
	"github.com/spvreq/spvreq/spirv/diag"
)

// maxParts bounds a type as it is written out. In bitcode a few records can describe one that no memory would hold.
const maxParts = 1 << 22

type typeSummary struct {
	done, faulty  bool
	height, parts int32
}

// Types reports each type that is malformed, holds itself or nests too deep,
// but not those that merely hold such a one. It returns which types, by Index, have no size.
func Types(m *ir.Module, report func(*ir.Type, *diag.Rule, string)) (unsized []bool) {
	all := m.Types.All()
	summaries, unsized := make([]typeSummary, len(all)), make([]bool, len(all))
	var holds graph.Graph
	for _, index := range partsFirst(m, all, &holds) {
		t, s := all[index], typeSummary{done: true, parts: 1}
		var cycle *ir.Type
		for _, part := range holds.Edges(index) {
			inner := summaries[part]
			if !inner.done {
				cycle = all[part]
			}
			s.faulty, s.height = s.faulty || inner.faulty, max(s.height, inner.height+1)
			s.parts = min(s.parts+inner.parts, maxParts+1)
			unsized[index] = unsized[index] || unsized[part]
		}
		if t.Identified {
			s.parts = 1
		}
		if rule, message := typeFault(t, s, cycle); rule != nil {
			report(cmp.Or(cycle, t), rule, message)
			s.faulty = true
		}
		summaries[index] = s
		unsized[index] = unsized[index] && t.IsAggregate() || t.Opaque || !t.IsFirstClass() || t.Kind == ir.TokenKind
	}
	return unsized
}

// partsFirst makes holds the graph from each type to its parts, and orders the
// types so that a part comes first unless it closes a cycle.
func partsFirst(m *ir.Module, all []*ir.Type, holds *graph.Graph) []graph.Node {
	roots := make([]graph.Node, 0, len(m.Structs)+len(all))
	for _, t := range m.Structs {
		roots = append(roots, graph.Node(t.Index))
	}
	for _, t := range all {
		holds.AddNode()
		roots = append(roots, graph.Node(t.Index))
		// A struct may point to itself. Readers bound how deep pointers nest.
		if t.Elem != nil && !t.IsPointer() {
			holds.AddEdge(graph.Node(t.Elem.Index))
		}
		for _, field := range t.Fields {
			holds.AddEdge(graph.Node(field.Index))
		}
	}
	var search graph.Search
	search.Run(holds, roots...)
	return search.Postorder
}

func typeFault(t *ir.Type, s typeSummary, cycle *ir.Type) (*diag.Rule, string) {
	switch {
	case s.faulty:
		return nil, ""
	case cycle != nil:
		return diag.IRInvalid, "type " + cycle.Brief() + " holds itself"
	case s.height > ir.MaxNesting:
		return diag.InputLimit, fmt.Sprintf("a type nests deeper than the limit of %d levels", ir.MaxNesting)
	case s.parts > maxParts:
		return diag.InputLimit, fmt.Sprintf("a type is past the limit of %d parts", maxParts)
	}
	if flaw := t.Flaw(); flaw != "" {
		return diag.IRInvalid, flaw
	}
	return nil, ""
}

func (c *checker) sized(t *ir.Type, use string) flaw {
	if t == nil {
		return flawf("there is no type to %s", use)
	}
	if c.unsized[t.Index] {
		return flawf("cannot %s %s, which has no size", use, t)
	}
	return ""
}

// pointsTo checks that a type is a pointer and, if it is a typed one, what it points to.
func pointsTo(pointer, pointee *ir.Type, user string) flaw {
	switch {
	case !pointer.IsPointer():
		return flawf("%s needs a pointer, not %s", user, pointer)
	case pointer.Elem != nil && pointer.Elem != pointee:
		return flawf("%s needs a pointer to %s, not %s", user, pointee, pointer)
	}
	return ""
}

func same(got, want *ir.Type, what string) flaw {
	if got != want {
		return flawf("%s has type %s, but must have type %s", what, got, want)
	}
	return ""
}

// sameShape reports whether two types are both scalars, or vectors of one length.
func sameShape(a, b *ir.Type) bool {
	return a.IsVector() == b.IsVector() && a.Lanes() == b.Lanes() && a.Scalable == b.Scalable
}
