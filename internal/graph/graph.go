// Package graph orders the nodes of a directed graph and finds dominators, for
// IR and SPIR-V functions alike. Nothing here recurses, and every value keeps
// its storage when reused, so one per worker serves any number of functions.
package graph

import "github.com/spvreq/spvreq/internal/scratch"

// A Node is a vertex, numbered from 0.
type Node int32

// None stands for no node.
const None Node = -1

// A Graph is a set of edges, grouped by their source.
type Graph struct {
	starts  []int32
	targets []Node
}

// Reset empties the graph.
func (g *Graph) Reset() {
	g.starts, g.targets = g.starts[:0], g.targets[:0]
}

// AddNode starts the next node. Edges added after it leave that node.
func (g *Graph) AddNode() {
	g.starts = append(g.starts, int32(len(g.targets)))
}

// AddEdge adds an edge from the newest node, to a node that may be added later.
func (g *Graph) AddEdge(to Node) {
	g.targets = append(g.targets, to)
}

// Len returns the number of nodes.
func (g *Graph) Len() int { return len(g.starts) }

// Edges returns the targets of n's edges, in the order added.
func (g *Graph) Edges(n Node) []Node {
	if int(n)+1 == len(g.starts) {
		return g.targets[g.starts[n]:]
	}
	return g.targets[g.starts[n]:g.starts[n+1]]
}

// Reverse makes g the graph of forward's edges turned around.
func (g *Graph) Reverse(forward *Graph) {
	g.starts = scratch.Filled(g.starts, forward.Len(), 0)
	g.targets = scratch.Filled(g.targets, len(forward.targets), None)
	for _, to := range forward.targets {
		g.starts[to]++
	}
	for n := 1; n < len(g.starts); n++ {
		g.starts[n] += g.starts[n-1]
	}
	for from := Node(forward.Len()) - 1; from >= 0; from-- {
		for _, to := range forward.Edges(from) {
			g.starts[to]--
			g.targets[g.starts[to]] = from
		}
	}
}

// A Search is a depth-first walk of a graph.
type Search struct {
	// Preorder and Postorder list the nodes reached.
	Preorder, Postorder []Node

	number []int32 // each node's place in Preorder, or -1
	parent []int32 // by place in Preorder, the place of the node that reached it
	stack  []frame
}

type frame struct {
	node Node
	edge int32
}

// Run walks g from each root in turn.
func (s *Search) Run(g *Graph, roots ...Node) {
	s.Preorder, s.Postorder, s.parent = s.Preorder[:0], s.Postorder[:0], s.parent[:0]
	s.number = scratch.Filled(s.number, g.Len(), -1)
	for _, root := range roots {
		s.enter(root, 0)
		for len(s.stack) > 0 {
			top := &s.stack[len(s.stack)-1]
			if edges := g.Edges(top.node); int(top.edge) < len(edges) {
				top.edge++
				s.enter(edges[top.edge-1], s.number[top.node])
				continue
			}
			s.Postorder = append(s.Postorder, top.node)
			s.stack = s.stack[:len(s.stack)-1]
		}
	}
}

func (s *Search) enter(n Node, parent int32) {
	if s.Reached(n) {
		return
	}
	s.number[n] = int32(len(s.Preorder))
	s.Preorder = append(s.Preorder, n)
	s.parent = append(s.parent, parent)
	s.stack = append(s.stack, frame{node: n})
}

// Reached reports whether the walk came to n.
func (s *Search) Reached(n Node) bool { return s.number[n] >= 0 }
