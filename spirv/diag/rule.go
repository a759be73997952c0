// Package diag holds rules and diagnostics as plain data. Every other package
// reports through it, and it imports none of them.
package diag

import (
	"cmp"
	"slices"
)

// Severity says what a finding means for the verdict.
type Severity uint8

// Only an Error rejects a module. Findings of a rule that is Off are dropped.
const (
	Error Severity = iota
	Warning
	Off
)

// String returns the word that reports and policy files use.
func (s Severity) String() string {
	return [...]string{"error", "warning", "off"}[s]
}

// A Rule is one named kind of fault.
type Rule struct {
	// ID is the stable name shown in reports and used in policy files.
	ID string
	// Summary states what must hold, in a sentence or two.
	Summary string
	// Default is the severity where no policy says otherwise.
	Default Severity
	// Fixed marks a rule that later work depends on, so no policy may lower it.
	Fixed bool
}

var rules []*Rule

func register(rule Rule) *Rule {
	rules = append(rules, &rule)
	return &rule
}

// define declares a rule that is an error unless a policy lowers it.
func define(id, summary string) *Rule {
	return register(Rule{ID: id, Summary: summary})
}

// defineFixed declares a rule that is always an error.
func defineFixed(id, summary string) *Rule {
	return register(Rule{ID: id, Summary: summary, Fixed: true})
}

// Rules returns every rule, ordered by id.
func Rules() []*Rule {
	return slices.SortedFunc(slices.Values(rules), func(a, b *Rule) int { return cmp.Compare(a.ID, b.ID) })
}

// RuleNamed returns the rule with the given id, or nil.
func RuleNamed(id string) *Rule {
	for _, rule := range rules {
		if rule.ID == id {
			return rule
		}
	}
	return nil
}
