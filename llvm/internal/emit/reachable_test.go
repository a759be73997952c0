package emit

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/spvreq/spvreq/internal/graph"
)

func TestEachPathAgreesWithASearch(t *testing.T) {
	const size = 300
	for seed := range uint64(20) {
		random := rand.New(rand.NewPCG(seed, 0))
		var g graph.Graph
		var starts, ends []graph.Node
		for n := range graph.Node(size) {
			g.AddNode()
			for range random.IntN(4) {
				g.AddEdge(graph.Node(random.IntN(size)))
			}
			if n%3 == 0 {
				starts = append(starts, n)
			} else if n%4 == 0 {
				ends = append(ends, n)
			}
		}
		got := make([][]graph.Node, len(starts))
		eachPath(&g, starts, ends, func(start, end int) { got[start] = append(got[start], ends[end]) })
		for i, start := range starts {
			var search graph.Search
			search.Run(&g, start)
			want := slices.DeleteFunc(slices.Clone(ends), func(n graph.Node) bool { return !slices.Contains(search.Postorder, n) })
			if slices.Sort(got[i]); !slices.Equal(got[i], want) {
				t.Fatalf("seed %d: %d leads to %v, want %v", seed, start, got[i], want)
			}
		}
	}
}

func TestBypassingSkipsAChain(t *testing.T) {
	const length = 1000
	var g graph.Graph
	for n := range graph.Node(length) {
		g.AddNode()
		g.AddEdge(n + 1)
	}
	g.AddNode()
	endAt := append(make([]int, length), 1)
	if got := bypassing(&g, []graph.Node{0}, endAt).Edges(0); !slices.Equal(got, []graph.Node{length}) {
		t.Errorf("the chain's head leads to %v", got)
	}
}
