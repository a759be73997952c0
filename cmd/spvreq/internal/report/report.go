// Package report writes findings and analyses as text, JSON, SARIF and HTML.
// Whatever came from an input is escaped here, for the place where it is shown.
package report

import (
	"bufio"

	"github.com/spvreq/spvreq/extensions/target"
	"github.com/spvreq/spvreq/internal/features"
	"github.com/spvreq/spvreq/modanalysis"
	"github.com/spvreq/spvreq/spirv/diag"
)

// A Module is the result for one input.
type Module struct {
	Path        string
	Diagnostics diag.List
	// Analysis is nil if none was asked for, or the input could not be read.
	Analysis *Analysis
}

// An Analysis is what a module needs, in itself and of a target and its devices.
type Analysis struct {
	*modanalysis.Report
	// Explanation is set when Options.Why is.
	Explanation *modanalysis.Explanation
	Target      target.Env
	Features    []*features.Requirement
	Verdicts    []features.Verdict
}

// Streams are standard output and standard error. A failed write shows when they are flushed.
type Streams struct{ Out, Err *bufio.Writer }

// A Piece writes one module's part of a report. It holds only that text, so the module itself can be freed.
type Piece func(Streams)

// A Format writes the report of a run. Render may be called from many goroutines.
// The pieces are then run one at a time, in order, between Begin and End.
type Format interface {
	Begin(to Streams)
	Render(*Module) Piece
	End(to Streams)
}

// Options are what the formats need to know of the run.
type Options struct {
	Style Style
	// Version returns spvreq's own.
	Version func() string
	// Analysis is set for analyze. SummaryOnly then leaves each module's own report out of the text, and Why names what to explain.
	Analysis, SummaryOnly bool
	Why                   string
}

// NewFormat returns the format that --format names.
func NewFormat(name string, options Options) Format {
	switch name {
	case "json":
		return &jsonFormat{}
	case "html":
		return &htmlFormat{}
	case "sarif":
		return &sarifFormat{version: options.Version()}
	}
	return &textFormat{Options: options}
}

func write(to *bufio.Writer, text []byte) { _, _ = to.Write(text) }
