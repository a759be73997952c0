package modanalysis

import (
	"cmp"
	"slices"

	"github.com/spvreq/spvreq/grammar"
)

// This file leads from a chosen way back to the instructions' requirements.

// A cause is a decision on an instruction's own requirement.
type cause struct {
	*decision
	// through is the declaration by way of which it brings about another, if indirect.
	through  way
	indirect bool
}

func (c cause) phrase() string {
	if c.indirect {
		return c.subject.String() + ", through " + c.through.name()
	}
	return c.subject.String()
}

// causes returns the requirements behind a way, those with the fewest alternatives first.
// For a version they are those that force it.
func (s *solver) causes(w way) []cause {
	causes := s.appendCauses(nil, w, map[way]bool{})
	if slices.ContainsFunc(causes, func(c cause) bool { return !c.kept }) {
		causes = slices.DeleteFunc(causes, func(c cause) bool { return c.kept })
	}
	slices.SortStableFunc(causes, func(a, b cause) int { return cmp.Or(cmp.Compare(a.count(), b.count()), cmp.Compare(a.root, b.root)) })
	return causes
}

func (s *solver) appendCauses(causes []cause, w way, visited map[way]bool) []cause {
	if visited[w] || w == versionWay(grammar.Version1_0) {
		return causes
	}
	visited[w] = true
	for i := range s.decisions {
		d := &s.decisions[i]
		switch {
		case w.kind == byVersion && s.versionFor(d) != w.version() || w.kind != byVersion && d.way != w:
		case d.derived:
			causes = s.appendCausesThrough(causes, d.parent, visited)
		default:
			causes = append(causes, cause{decision: d})
		}
	}
	return causes
}

func (s *solver) appendCausesThrough(causes []cause, through way, visited map[way]bool) []cause {
	first := len(causes)
	causes = s.appendCauses(causes, through, visited)
	for i := first; i < len(causes); i++ {
		causes[i].through, causes[i].indirect = through, true
	}
	return causes
}

// versionFor returns the lowest version at which a decision's clause is met with no further declaration.
func (s *solver) versionFor(d *decision) grammar.Version {
	if d.way.kind != byVersion || d.until != 0 || s.chosen.closure.HasAny(d.capabilities()...) {
		return grammar.Version1_0
	}
	lowest := d.version
	for _, e := range d.extensions() {
		if s.declared.extensions.Has(e) || s.chosen.extensions.Has(e) {
			lowest = min(lowest, ExtensionVersion(e))
		}
	}
	return lowest
}

func (s *solver) lowestVersion() grammar.Version {
	lowest := grammar.Version1_0
	for i := range s.decisions {
		lowest = max(lowest, s.versionFor(&s.decisions[i]))
	}
	return lowest
}
