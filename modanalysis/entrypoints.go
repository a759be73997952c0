package modanalysis

import (
	"cmp"
	"encoding/binary"
	"fmt"
	"slices"

	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/internal/graph"
	"github.com/spvreq/spvreq/spirv"
)

// entryPoints solves the clauses that each entry point reaches, once for each distinct set of them.
func (a *analysis) entryPoints() []EntryPoint {
	entries := make([]EntryPoint, len(a.module.EntryPoints))
	solved := map[string]EntryPoint{}
	s := newSolver(a.module, a.declared, explaining, a.goal)
	for i, set := range a.reachedClauses() {
		entry, ok := solved[string(set)]
		if !ok {
			s.solve(a.found.requirements, func(place int) bool { return set[place/8]>>(place%8)&1 != 0 })
			entry = s.entryPoint()
			solved[string(set)] = entry
		}
		entry.Name, entry.Model = a.module.EntryPoints[i].Name, a.module.EntryPoints[i].Model
		entries[i] = entry
	}
	return entries
}

func (s *solver) entryPoint() EntryPoint {
	return EntryPoint{
		Version:      s.lowestVersion(),
		Capabilities: slices.SortedFunc(s.needed.capabilities.All(), byName),
		Extensions:   slices.Collect(s.needed.extensions.All()),
	}
}

func byName[T fmt.Stringer](a, b T) int { return cmp.Compare(a.String(), b.String()) }

// reachedClauses returns, for each entry point, a bit for each requirement. It spreads
// 64 at a time from their instructions to whatever refers to those, callees before callers.
func (a *analysis) reachedClauses() [][]byte {
	entries := a.module.EntryPoints
	sets, roots := make([][]byte, len(entries)), make([]graph.Node, len(entries))
	for i := range entries {
		roots[i] = a.graph.Node(entries[i].Index)
	}
	var search graph.Search
	var users graph.Graph
	search.Run(&a.graph.Graph, roots...)
	users.Reverse(&a.graph.Graph)
	marks := make([]uint64, a.graph.Len())
	for first := int32(0); int(first) < len(a.found.requirements); first += 64 {
		clear(marks)
		everywhere := a.markUses(marks, first)
		spread(marks, &users, search.Postorder)
		for i, root := range roots {
			sets[i] = binary.LittleEndian.AppendUint64(sets[i], marks[root]|everywhere)
		}
	}
	return sets
}

// markUses marks the nodes that have the 64 requirements from first on, and returns those that hold for the whole module.
func (a *analysis) markUses(marks []uint64, first int32) (everywhere uint64) {
	for _, u := range a.found.uses {
		if u.requirement < first || u.requirement >= first+64 {
			continue
		}
		if bit := uint64(1) << (u.requirement - first); u.at == spirv.NoIndex || appliesToModule(a.module.Op(u.at)) {
			everywhere |= bit
		} else if a.module.Op(u.at) == grammar.OpTypeForwardPointer {
			marks[a.graph.Node(subjectOf(a.module, u.at))] |= bit
		} else {
			marks[a.graph.Node(u.at)] |= bit
		}
	}
	return everywhere
}

func appliesToModule(op grammar.Op) bool {
	return op == grammar.OpMemoryModel || op == grammar.OpModuleProcessed || op == grammar.OpSamplerImageAddressingModeNV
}

// spread passes marks along edges. In the given order each node is visited once, unless it is in a cycle.
func spread(marks []uint64, edges *graph.Graph, order []graph.Node) {
	queue, queued := slices.Clone(order), make([]bool, len(marks))
	for _, node := range order {
		queued[node] = true
	}
	for ; len(queue) > 0; queue = queue[1:] {
		node := queue[0]
		queued[node] = false
		for _, next := range edges.Edges(node) {
			if marks[node]&^marks[next] == 0 {
				continue
			}
			if marks[next] |= marks[node]; !queued[next] {
				queue, queued[next] = append(queue, next), true
			}
		}
	}
}
