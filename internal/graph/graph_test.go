package graph

import (
	"math/rand/v2"
	"testing"
)

// reachable is the definition that dominance is checked against: the nodes that 0 reaches without passing one.
func reachable(g *Graph, without Node) map[Node]bool {
	seen := map[Node]bool{}
	for work := []Node{0}; len(work) > 0; work = work[1:] {
		if n := work[0]; n != without && !seen[n] {
			seen[n] = true
			work = append(work, g.Edges(n)...)
		}
	}
	return seen
}

func TestDominatorsMatchTheDefinition(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	var g Graph
	var d Dominators
	for round := range 2000 {
		count := 1 + random.Int32N(12)
		g.Reset()
		for range count {
			g.AddNode()
			for range random.IntN(4) {
				g.AddEdge(Node(random.Int32N(count)))
			}
		}
		d.Compute(&g, 0)
		all := reachable(&g, None)
		for a := range Node(count) {
			rest := reachable(&g, a)
			for b := range Node(count) {
				if want := a == b || all[b] && !rest[b]; d.Dominates(a, b) != want {
					t.Fatalf("round %d: Dominates(%d, %d) is not %v in %v", round, a, b, want, g)
				}
			}
			if above := d.Immediate(a); above != None && !d.Dominates(above, a) {
				t.Fatalf("round %d: %d does not dominate its child %d", round, above, a)
			}
		}
	}
}
