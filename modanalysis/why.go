package modanalysis

import (
	"cmp"
	"slices"

	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/internal/graph"
	"github.com/spvreq/spvreq/spirv"
)

// Why explains a capability, an extension or "version". The explanation is empty for one that
// the module does not need. It is nil if name is none of these, and the module does not declare it.
func (r *Report) Why(name string) *Explanation {
	w := versionWay(r.Version.Needed)
	if c, ok := grammar.CapabilityNamed(name); ok {
		w = capabilityWay(c)
	} else if e, ok := grammar.ExtensionNamed(name); ok {
		w = extensionWay(e)
	} else if at := slices.IndexFunc(r.Extensions, func(n Need) bool { return n.Name == name }); at >= 0 {
		return &Explanation{Reasons: r.Extensions[at].Reasons}
	} else if name != "version" {
		return nil
	}
	return r.analysis.explain(r.analysis.causes(w))
}

func (a *analysis) explain(causes []cause) *Explanation {
	e := &Explanation{}
	phrases := map[clause]string{}
	for _, c := range causes {
		if c.root == noRoot {
			e.Reasons = append(e.Reasons, Reason{Phrase: c.phrase()})
		} else if _, ok := phrases[*c.clause]; !ok {
			phrases[*c.clause] = c.phrase()
		}
	}
	var holders []graph.Node
	for _, site := range a.sites(phrases) {
		e.Reasons = append(e.Reasons, a.places.reason(site.phrase, site.at))
		if function := a.module.FunctionAt(site.at); function >= 0 {
			holders = append(holders, graph.Node(function))
		}
	}
	e.Chains = a.chains(slices.Compact(holders))
	return e
}

type site struct {
	at     spirv.Index
	phrase string
}

// sites returns each instruction that has one of the clauses, or uses a declaration that does.
func (a *analysis) sites(phrases map[clause]string) []site {
	var sites []site
	var declarations []spirv.Index
	all := scan(a.module, everyInstruction)
	for _, u := range all.uses {
		if phrase, ok := phrases[all.requirements[u.requirement].clause]; ok {
			sites = append(sites, site{u.at, phrase})
			if u.at != spirv.NoIndex && u.at < a.module.FirstFunction() {
				declarations = append(declarations, u.at)
			}
		}
	}
	slices.SortStableFunc(sites, bySite)
	own := sites
	for user, declaration := range usersOf(a.module, declarations...) {
		at, _ := slices.BinarySearchFunc(own, site{at: declaration}, bySite)
		sites = append(sites, site{user, "a use of " + own[at].phrase})
	}
	slices.SortStableFunc(sites, bySite)
	return slices.CompactFunc(sites, func(x, y site) bool { return x.at == y.at })
}

func bySite(x, y site) int { return cmp.Compare(x.at, y.at) }

// maxChain is the most functions that a Chain names.
const maxChain = 32

// chains returns the calls that lead to the functions that hold a need. All of them could be quadratic
// in number, so it gives the shortest from each entry point and the shortest to each function.
func (a *analysis) chains(holders []graph.Node) (chains []Chain) {
	calls := a.functionGraph()
	var callers graph.Graph
	callers.Reverse(calls)
	var starts []graph.Node
	entryNames, covered := map[graph.Node]string{}, map[graph.Node]bool{}
	down := shortestPaths(&callers, holders)
	for _, entry := range a.module.EntryPoints {
		if entry.Function == graph.None || down[entry.Function].length == 0 {
			continue
		}
		names, omitted := a.pathNames(down, entry.Function)
		chains = append(chains, Chain{entry.Name, names, omitted, len(names) - 1})
		covered[down[entry.Function].source] = true
		if _, named := entryNames[entry.Function]; !named {
			entryNames[entry.Function], starts = entry.Name, append(starts, entry.Function)
		}
	}
	up := shortestPaths(calls, starts)
	for _, function := range holders {
		if !covered[function] && up[function].length > 0 {
			names, omitted := a.pathNames(up, function)
			slices.Reverse(names)
			chains = append(chains, Chain{entryNames[up[function].source], names, omitted, 1})
		}
	}
	return chains
}

// functionGraph is the call graph, and also has the functions that one enqueues or takes the address of.
func (a *analysis) functionGraph() *graph.Graph {
	var calls graph.Graph
	for _, function := range a.module.Functions {
		calls.AddNode()
		for _, next := range a.graph.Edges(graph.Node(function.Start)) {
			inst := a.module.Inst(spirv.Index(next))
			if inst.Op == grammar.OpConstantFunctionPointerINTEL {
				inst = a.module.Def(inst.ID(0))
			}
			if inst.Op == grammar.OpFunction {
				calls.AddEdge(graph.Node(a.module.FunctionAt(inst.Index)))
			}
		}
	}
	return &calls
}

// A step is a node's place on a shortest path from a source. length counts the path's nodes, and is 0 if there is no path.
type step struct {
	source, previous graph.Node
	length           int
}

func shortestPaths(g *graph.Graph, sources []graph.Node) []step {
	steps := make([]step, g.Len())
	for _, source := range sources {
		steps[source] = step{source, graph.None, 1}
	}
	for queue := slices.Clone(sources); len(queue) > 0; queue = queue[1:] {
		from := steps[queue[0]]
		for _, next := range g.Edges(queue[0]) {
			if steps[next].length == 0 {
				steps[next], queue = step{from.source, queue[0], from.length + 1}, append(queue, next)
			}
		}
	}
	return steps
}

// pathNames names the functions from one back to its path's source.
func (a *analysis) pathNames(steps []step, from graph.Node) (names []string, omitted int) {
	for at := from; steps[at].previous != graph.None && len(names) < maxChain-1; at = steps[at].previous {
		names = append(names, a.places.functionName(int(at)))
	}
	names = append(names, a.places.functionName(int(steps[from].source)))
	return names, steps[from].length - len(names)
}
