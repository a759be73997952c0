package survey

import (
	"github.com/spvreq/spvreq/internal/check"
	"github.com/spvreq/spvreq/internal/facts"
	"github.com/spvreq/spvreq/internal/graph"
	"github.com/spvreq/spvreq/spirv"
)

// A Reach finds the globals that each entry point uses. Entry points often share
// long call chains, so each function first gets a shortcut: the few nodes that
// stand for everything below it.
type Reach struct {
	uses      *Uses
	shortcuts [][]graph.Node
	seen      []int32
	stamp     int32
	found     []spirv.Index
	work      []graph.Node
}

// maxShortcut is the most nodes that a function hands up to its callers in place of itself.
const maxShortcut = 16

// NewReach prepares to answer for the entry points of c.
func NewReach(c *check.Context) *Reach {
	u := StaticUses(c)
	r := &Reach{uses: u, seen: make([]int32, u.names.Len()), shortcuts: make([][]graph.Node, u.names.Len())}
	if len(u.Globals) == 0 || len(c.EntryPoints) < 2 {
		return r
	}
	var roots []graph.Node
	for _, e := range c.EntryPoints {
		if e.Function != graph.None {
			roots = append(roots, r.nodeOf(e.Function))
		}
	}
	var search graph.Search
	search.Run(&u.names, roots...)
	for _, node := range search.Postorder {
		if int(node) >= len(u.Globals) {
			r.shortcuts[node] = r.shortcut(node)
		}
	}
	return r
}

func (r *Reach) nodeOf(function graph.Node) graph.Node {
	return graph.Node(len(r.uses.Globals)) + function
}

// shortcut returns the nodes that stand for a function, or nil if there are too many.
func (r *Reach) shortcut(function graph.Node) []graph.Node {
	r.begin()
	if r.pushSuccessors(function); len(r.work) > maxShortcut {
		return nil
	}
	return append([]graph.Node{}, r.work...)
}

func (r *Reach) begin() { r.stamp, r.work, r.found = r.stamp+1, r.work[:0], r.found[:0] }

func (r *Reach) push(nodes ...graph.Node) {
	for _, node := range nodes {
		if r.seen[node] != r.stamp {
			r.seen[node] = r.stamp
			r.work = append(r.work, node)
		}
	}
}

func (r *Reach) pushSuccessors(node graph.Node) {
	for _, next := range r.uses.names.Edges(node) {
		if shortcut := r.shortcuts[next]; shortcut != nil {
			r.push(shortcut...)
		} else {
			r.push(next)
		}
	}
}

// Globals returns the instructions that define the globals that e uses. The result is valid until the next call.
func (r *Reach) Globals(e *facts.EntryPoint) []spirv.Index {
	if len(r.uses.Globals) == 0 || e.Function == graph.None {
		return nil
	}
	r.begin()
	r.push(r.nodeOf(e.Function))
	for len(r.work) > 0 {
		node := r.work[len(r.work)-1]
		r.work = r.work[:len(r.work)-1]
		if int(node) < len(r.uses.Globals) {
			r.found = append(r.found, r.uses.Globals[node].Index)
		}
		r.pushSuccessors(node)
	}
	return r.found
}
