package emit

import (
	"slices"

	"github.com/spvreq/spvreq/internal/graph"
)

// reachable returns, for each of from, the places in to of the globals that it
// uses, directly or not. It walks from whichever list is shorter.
func (e *emitter) reachable(from, to []graph.Node) [][]int {
	found := make([][]int, len(from))
	if len(from) <= len(to) {
		eachPath(&e.references, from, to, func(start, end int) { found[start] = append(found[start], end) })
		return found
	}
	var users graph.Graph
	users.Reverse(&e.references)
	eachPath(&users, to, from, func(start, end int) { found[end] = append(found[end], start) })
	return found
}

// eachPath calls visit with the places of each start and each end that it leads to.
func eachPath(g *graph.Graph, starts, ends []graph.Node, visit func(start, end int)) {
	// Both tables hold places plus one.
	endAt, seenFrom := make([]int, g.Len()), make([]int, g.Len())
	for i, n := range ends {
		endAt[n] = i + 1
	}
	if len(starts) > maxBypass {
		g = bypassing(g, starts, endAt)
	}
	var pending []graph.Node
	for i, start := range starts {
		for pending = append(pending, start); len(pending) > 0; {
			n := pending[len(pending)-1]
			if pending = pending[:len(pending)-1]; seenFrom[n] == i+1 {
				continue
			}
			if seenFrom[n] = i + 1; endAt[n] != 0 {
				visit(i, endAt[n]-1)
			}
			pending = append(pending, g.Edges(n)...)
		}
	}
}

// maxBypass is the most edges that a node's users take over from it, which bounds the growth of the graph.
const maxBypass = 32

// bypassing returns a graph in which starts lead to the same ends as in g, but skip each node that leads to
// few others. So a long chain or wide tree of calls that many kernels share is walked only once.
func bypassing(g *graph.Graph, starts []graph.Node, endAt []int) *graph.Graph {
	var search graph.Search
	search.Run(g, starts...)
	edges, skipped := make([][]graph.Node, g.Len()), make([]bool, g.Len())
	for _, n := range search.Postorder {
		var next []graph.Node
		for _, to := range g.Edges(n) {
			// A node further up a cycle is not yet decided, and so stays.
			if skipped[to] {
				next = append(next, edges[to]...)
			} else {
				next = append(next, to)
			}
		}
		slices.Sort(next)
		edges[n] = slices.Compact(next)
		skipped[n] = endAt[n] == 0 && len(edges[n]) <= maxBypass
	}
	var shorter graph.Graph
	for _, next := range edges {
		shorter.AddNode()
		for _, to := range next {
			shorter.AddEdge(to)
		}
	}
	return &shorter
}
