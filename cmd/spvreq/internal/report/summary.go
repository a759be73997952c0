package report

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
)

type section uint8

const (
	versionSection section = iota
	capabilitySection
	extensionSection
	featureSection
	deviceSection
)

var sectionTitles = [...]string{"lowest version", "capabilities", "extensions", "to enable", "devices"}

// A fact is something that a summary counts the modules for: Float64 is needed, Int8 is unused.
type fact struct {
	section     section
	name, state string
}

// A summary says how many modules need what.
type summary struct {
	modules, rejected int
	counts            map[fact]int
}

// factsOf returns each fact of a module once.
func factsOf(a *Analysis) []fact {
	if a == nil {
		return nil
	}
	facts := []fact{{versionSection, a.Version.Needed.String(), ""}}
	for _, n := range a.Capabilities {
		facts = append(facts, fact{capabilitySection, n.Name, status(&n)})
	}
	for _, n := range a.Extensions {
		facts = append(facts, fact{extensionSection, n.Name, status(&n)})
	}
	for _, r := range a.Features {
		if feature := (fact{featureSection, r.Need.String(), ""}); !slices.Contains(facts, feature) {
			facts = append(facts, feature)
		}
	}
	for _, v := range a.Verdicts {
		facts = append(facts, fact{deviceSection, v.Device.Name, verdictWords(v.Loads)})
	}
	return facts
}

func (s *summary) add(facts []fact, rejected bool) {
	if s.counts == nil {
		s.counts = map[fact]int{}
	}
	if s.modules++; rejected {
		s.rejected++
	}
	for _, f := range facts {
		s.counts[f]++
	}
}

func (s *summary) text() []byte {
	var p page
	p.line("modules: %d, of which %d rejected", s.modules, s.rejected)
	facts := slices.SortedFunc(maps.Keys(s.counts), func(a, b fact) int {
		return cmp.Or(cmp.Compare(a.section, b.section), cmp.Compare(a.name, b.name), cmp.Compare(a.state, b.state))
	})
	for i, f := range facts {
		if i == 0 || facts[i-1].section != f.section {
			p.heading("%s", sectionTitles[f.section])
		}
		p.row(fmt.Sprintf("%*d", len(fmt.Sprint(s.modules)), s.counts[f]), f.name, f.state)
	}
	return p.text()
}
