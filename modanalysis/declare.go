package modanalysis

import (
	"slices"

	"github.com/spvreq/spvreq/extensions/policy"
	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/internal/facts"
	"github.com/spvreq/spvreq/spirv"
)

// A Goal says what a compiled module may declare.
type Goal struct {
	// Policy may be nil, which permits everything and enables no extension.
	Policy *policy.Policy
	// MinVersion is the lowest version to declare, and with Pinned also the highest.
	MinVersion grammar.Version
	Pinned     bool
	// AddExtensions lets the module use any extension that the policy permits, where there is no other way.
	AddExtensions bool
}

// Declare returns m with exactly the declarations that it needs, at the lowest version that serves. For each
// need it prefers the current version, then an extension that the compiler was given, then a higher version.
// An error is a diag.List, at the instructions for which the goal leaves no way.
func Declare(m *spirv.Module, goal Goal) (*spirv.Module, error) {
	f := facts.Summarize(m)
	found := scan(f, firstInModule)
	s := newSolver(f, &declarations{}, compiling, goal)
	s.version = 0
	for next := max(goal.MinVersion, grammar.Version1_0); next > s.version; next = s.raisedVersion() {
		s.version = next
		s.solve(found.requirements, nil)
	}
	if faults := s.refusals(f, &found); len(faults) > 0 {
		return nil, faults
	}
	declared := spirv.Declarations{Version: s.version, Capabilities: slices.Collect(s.needed.capabilities.All())}
	for e := range s.needed.extensions.All() {
		declared.Extensions = append(declared.Extensions, e.String())
	}
	return m.Redeclared(declared)
}

// raisedVersion returns the version that the decisions call for.
func (s *solver) raisedVersion() grammar.Version {
	version := s.version
	for i := range s.decisions {
		if d := &s.decisions[i]; d.way.kind == byVersion && d.refusal == nil {
			version = max(version, d.way.version())
		}
	}
	return version
}
