// Package irtest helps tests to make modules from text and to compare faults.
package irtest

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/spvreq/spvreq/llvm/internal/ir"
	"github.com/spvreq/spvreq/llvm/internal/text"
	"github.com/spvreq/spvreq/llvm/internal/verify"
	"github.com/spvreq/spvreq/spirv/diag"
)

// Failer is the part of a test that can end it. Property tests have one too.
type Failer interface {
	Helper()
	Fatalf(format string, args ...any)
}

// Read returns the module that source spells, and ends the test unless it is valid.
func Read(t Failer, source string) *ir.Module {
	t.Helper()
	m, faults := read(source)
	if len(faults) > 0 {
		t.Fatalf("%s\nin:\n%s", strings.Join(faults, "\n"), source)
	}
	return m
}

// Faults returns what the parser or else the verifier finds in source, each as "line:column rule message".
func Faults(source string) []string {
	_, faults := read(source)
	return faults
}

func read(source string) (*ir.Module, []string) {
	m, found := text.Parse(&diag.Source{Text: source})
	if m == nil {
		return nil, spell(found)
	}
	var report ir.Report
	verify.Module(m, &report)
	return m, Reported(m, &report)
}

// Reported returns the faults in a report as Faults does.
func Reported(m *ir.Module, report *ir.Report) []string {
	var found diag.List
	for _, fault := range report.Faults() {
		if found = append(found, fault.Diagnostic); fault.At != nil && fault.At.Pos != ir.NoPos {
			m.Source.Locate(fault.Diagnostic, uint32(fault.At.Pos-1))
		}
	}
	return spell(found)
}

func spell(found diag.List) (lines []string) {
	for _, d := range found {
		lines = append(lines, fmt.Sprintf("%d:%d %s %s", d.Position.Line, d.Position.Column, d.Rule.ID, d.Message))
	}
	return lines
}

// ExpectFaults fails the test unless the faults found in source start with the wanted texts, one for one.
func ExpectFaults(t testing.TB, source string, found []string, want ...string) {
	t.Helper()
	if !slices.EqualFunc(found, want, strings.HasPrefix) {
		t.Errorf("got  %q\nwant %q\nin:\n%s", found, want, source)
	}
}
