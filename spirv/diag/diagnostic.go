package diag

import (
	"fmt"
	"slices"
	"strings"
)

// MaxDiagnostics is the most findings kept for one module.
const MaxDiagnostics = 1000

// A Position is a place in a text file. Lines and columns count from 1, and 0 means unknown.
type Position struct {
	File         string
	Line, Column int
}

// String returns file:line:column, without the parts that are unknown.
func (p Position) String() string {
	switch {
	case p.Line == 0:
		return p.File
	case p.Column == 0:
		return fmt.Sprintf("%s:%d", p.File, p.Line)
	}
	return fmt.Sprintf("%s:%d:%d", p.File, p.Line, p.Column)
}

// A Diagnostic is one finding. Its texts may quote the input, so a report must escape them.
type Diagnostic struct {
	Rule     *Rule
	Severity Severity
	// Message says what is wrong, on one line and without the rule id.
	Message string
	// Position is the place in the input when that is text.
	Position Position
	// Instruction counts from 1 through a SPIR-V module, and is 0 for any other place.
	Instruction int
	// Snippet is the offending line of text, or the instruction written out.
	Snippet string
	// Source is the place in the original program, from debug information.
	Source Position
	// VUID names the Vulkan rule that is broken, if there is one.
	VUID  string
	Notes []string
	// Help says what to do about it.
	Help string
}

// New returns a finding at the rule's default severity.
func New(rule *Rule, format string, args ...any) *Diagnostic {
	return &Diagnostic{Rule: rule, Severity: rule.Default, Message: fmt.Sprintf(format, args...)}
}

// Note adds a line of explanation.
func (d *Diagnostic) Note(format string, args ...any) *Diagnostic {
	d.Notes = append(d.Notes, fmt.Sprintf(format, args...))
	return d
}

// Suggest sets the advice.
func (d *Diagnostic) Suggest(format string, args ...any) *Diagnostic {
	d.Help = fmt.Sprintf(format, args...)
	return d
}

// Cite sets the Vulkan rule, given in full: "VUID-StandaloneSpirv-None-04633".
func (d *Diagnostic) Cite(vuid string) *Diagnostic {
	d.VUID = vuid
	return d
}

// Place names where the finding is, as reports print it before the severity.
func (d *Diagnostic) Place() string {
	place := d.Position.String()
	if d.Position.Line > 0 || d.Instruction == 0 {
		return place
	}
	return strings.TrimPrefix(fmt.Sprintf("%s: instruction %d", place, d.Instruction), ": ")
}

// String returns the finding's first line.
func (d *Diagnostic) String() string {
	return strings.TrimPrefix(fmt.Sprintf("%s: %s: %s [%s]", d.Place(), d.Severity, d.Message, d.Rule.ID), ": ")
}

// A List is the findings for one input. As an error it means that the input was rejected.
type List []*Diagnostic

// Error returns the first line of each finding.
func (l List) Error() string {
	lines := make([]string, len(l))
	for i, d := range l {
		lines[i] = d.String()
	}
	return strings.Join(lines, "\n")
}

// HasErrors reports whether any finding rejects the input.
func (l List) HasErrors() bool {
	return slices.ContainsFunc(l, func(d *Diagnostic) bool { return d.Severity == Error })
}

// Err returns the list if it rejects the input, and nil otherwise.
func (l List) Err() error {
	if l.HasErrors() {
		return l
	}
	return nil
}

// InFile names the file in each finding that has none, and returns the list.
func (l List) InFile(name string) List {
	for _, d := range l {
		if d.Position.File == "" {
			d.Position.File = name
		}
	}
	return l
}

// Limited returns at most MaxDiagnostics findings, and then one that says so.
func (l List) Limited() List {
	if len(l) <= MaxDiagnostics {
		return l
	}
	last := New(InputLimit, "there are more findings than the limit of %d, and the rest are not shown", MaxDiagnostics)
	if last.Position.File = l[0].Position.File; !l.HasErrors() {
		last.Severity = Warning
	}
	return append(l[:MaxDiagnostics:MaxDiagnostics], last)
}
