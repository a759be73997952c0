package graph

import "github.com/spvreq/spvreq/internal/scratch"

// Dominators is the dominator tree of a graph, found by Lengauer and Tarjan's
// method with path compression, which stays near linear on any shape.
type Dominators struct {
	Search
	// Predecessors is the graph reversed, unreachable nodes included.
	Predecessors Graph

	// These are indexed by, and hold, places in Preorder.
	idom, semi, label, ancestor []int32
	bucket, nextInBucket, path  []int32
	// A subtree of the dominator tree is the interval of size[v] starting at first[v].
	first, size []int32
}

// Compute finds the dominators of the nodes that root reaches.
func (d *Dominators) Compute(g *Graph, root Node) {
	d.Run(g, root)
	d.Predecessors.Reverse(g)
	count := len(d.Preorder)
	d.idom, d.ancestor = scratch.Filled(d.idom, count, 0), scratch.Filled(d.ancestor, count, -1)
	d.bucket, d.nextInBucket = scratch.Filled(d.bucket, count, -1), scratch.Filled(d.nextInBucket, count, -1)
	d.semi, d.label = d.semi[:0], d.label[:0]
	for v := range int32(count) {
		d.semi, d.label = append(d.semi, v), append(d.label, v)
	}
	for w := int32(count) - 1; w > 0; w-- {
		d.link(w)
	}
	for w := 1; w < count; w++ {
		if d.idom[w] != d.semi[w] {
			d.idom[w] = d.idom[d.idom[w]]
		}
	}
	d.numberTree()
}

// link finds w's semidominator, and settles the nodes that were waiting on its parent.
func (d *Dominators) link(w int32) {
	for _, predecessor := range d.Predecessors.Edges(d.Preorder[w]) {
		if v := d.number[predecessor]; v >= 0 {
			d.semi[w] = min(d.semi[w], d.semi[d.leastSemi(v)])
		}
	}
	d.nextInBucket[w], d.bucket[d.semi[w]] = d.bucket[d.semi[w]], w
	parent := d.parent[w]
	d.ancestor[w] = parent
	for v := d.bucket[parent]; v >= 0; v = d.nextInBucket[v] {
		d.idom[v] = parent
		if u := d.leastSemi(v); d.semi[u] < d.semi[v] {
			d.idom[v] = u
		}
	}
	d.bucket[parent] = -1
}

// leastSemi returns the node with the least semidominator on the linked path above v.
func (d *Dominators) leastSemi(v int32) int32 {
	d.path = d.path[:0]
	for u := v; d.ancestor[u] >= 0 && d.ancestor[d.ancestor[u]] >= 0; u = d.ancestor[u] {
		d.path = append(d.path, u)
	}
	for i := len(d.path) - 1; i >= 0; i-- {
		u := d.path[i]
		above := d.ancestor[u]
		if d.semi[d.label[above]] < d.semi[d.label[u]] {
			d.label[u] = d.label[above]
		}
		d.ancestor[u] = d.ancestor[above]
	}
	return d.label[v]
}

// numberTree relies on a dominator coming before its children in Preorder.
func (d *Dominators) numberTree() {
	count := len(d.Preorder)
	d.size, d.first = scratch.Filled(d.size, count, 1), scratch.Filled(d.first, count, 0)
	for w := count - 1; w > 0; w-- {
		d.first[w] = d.size[d.idom[w]]
		d.size[d.idom[w]] += d.size[w]
	}
	for w := 1; w < count; w++ {
		d.first[w] += d.first[d.idom[w]]
	}
}

// Immediate returns n's immediate dominator, or None for the root and for unreachable nodes.
func (d *Dominators) Immediate(n Node) Node {
	if d.number[n] <= 0 {
		return None
	}
	return d.Preorder[d.idom[d.number[n]]]
}

// Dominates reports whether every path from the root to b passes through a.
// A node dominates itself, and an unreachable one has no other relation.
func (d *Dominators) Dominates(a, b Node) bool {
	v, w := d.number[a], d.number[b]
	if v < 0 || w < 0 {
		return a == b
	}
	return d.first[v] <= d.first[w] && d.first[w] < d.first[v]+d.size[v]
}
