package modanalysis

import (
	"cmp"
	"slices"

	"github.com/spvreq/spvreq/extensions/policy"
	"github.com/spvreq/spvreq/internal/facts"
	"github.com/spvreq/spvreq/modanalysis/internal/reach"
	"github.com/spvreq/spvreq/spirv"
)

// An analysis is a module's clauses, solved.
type analysis struct {
	*solver
	module *facts.Module
	found  findings
	graph  *reach.Graph
	places *places
}

// Analyze reports what m needs, and why. The module need not be valid. The
// policy, which may be nil, steers the choice among alternatives and refuses nothing.
func Analyze(m *spirv.Module, p *policy.Policy) *Report {
	f := facts.Summarize(m)
	a := &analysis{
		solver: newSolver(f, readDeclarations(f), explaining, Goal{Policy: p}),
		module: f, found: scan(f, firstInFunction), graph: reach.New(f),
	}
	a.places = newPlaces(f, a.graph)
	a.solve(a.found.requirements, nil)
	a.keepUninferable()
	needed := a.lowestVersion()
	return &Report{
		Version:      VersionNeed{Declared: m.Version(), Needed: needed, Reasons: a.reasons(a.causes(versionWay(needed)))},
		Capabilities: a.capabilityNeeds(), Extensions: a.extensionNeeds(), EntryPoints: a.entryPoints(), analysis: a,
	}
}

func (a *analysis) capabilityNeeds() (needs []Need) {
	listed := a.declared.capabilities
	listed.AddAll(a.chosen.capabilities)
	for c := range listed.All() {
		declared := a.declared.capabilities.Has(c)
		needs = append(needs, Need{
			Name: c.String(), Declared: declared, Implied: !declared && a.declared.closure.Has(c),
			Needed: a.needed.closure.Has(c), Kept: !a.needed.closure.Has(c) && a.chosen.closure.Has(c),
			Reasons: a.reasons(a.causes(capabilityWay(c))),
		})
	}
	return sortedByName(needs)
}

func (a *analysis) extensionNeeds() (needs []Need) {
	listed := a.declared.extensions
	listed.AddAll(a.chosen.extensions)
	for e := range listed.All() {
		needs = append(needs, Need{
			Name: e.String(), Declared: a.declared.extensions.Has(e),
			Needed: a.needed.extensions.Has(e), Kept: !a.needed.extensions.Has(e) && a.chosen.extensions.Has(e),
			Reasons: a.reasons(a.causes(extensionWay(e))),
		})
	}
	for _, e := range a.declared.extensionInsts {
		if !e.known {
			needs = append(needs, Need{Name: e.name, Declared: true, Kept: true, Reasons: []Reason{a.places.reason(unknownExtension, e.at)}})
		}
	}
	return sortedByName(needs)
}

const unknownExtension = "spvreq does not know this extension"

func sortedByName(needs []Need) []Need {
	slices.SortStableFunc(needs, func(x, y Need) int { return cmp.Compare(x.Name, y.Name) })
	return needs
}

func (a *analysis) reasons(causes []cause) (reasons []Reason) {
	for _, c := range causes {
		if len(reasons) == MaxReasons {
			break
		}
		reason := a.places.reason(c.phrase(), a.found.firstUse(c.root))
		if !slices.ContainsFunc(reasons, func(r Reason) bool { return r.Instruction == reason.Instruction }) {
			reasons = append(reasons, reason)
		}
	}
	return reasons
}
