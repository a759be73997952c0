package main

import (
	"bufio"
	"cmp"
	"errors"
	"os"

	"github.com/spvreq/spvreq/cmd/spvreq/internal/cli"
	"github.com/spvreq/spvreq/cmd/spvreq/internal/report"
	"github.com/spvreq/spvreq/spirv/diag"
)

// findingsFormat is --format for a command whose output is a module, so that its findings are the whole report.
type findingsFormat string

func (f *findingsFormat) declare(flags *cli.Flags) {
	flags.Choice((*string)(f), "format", "the format of findings", "text", "json", "sarif")
}

// report runs work, which turns the file at path into output, and reports its warnings and errors.
func (f findingsFormat) report(path, output string, work func(warn func(diag.List)) error) error {
	if f == "text" {
		return work(printWarnings)
	}
	if output == standardStream {
		return &cli.UsageError{Problem: "--format " + string(f) + " takes standard output, so name the module's file with -o"}
	}
	var found diag.List
	err := work(func(warnings diag.List) { found = append(found, warnings...) })
	faults, areFindings := errors.AsType[diag.List](err)
	if err != nil && !areFindings {
		return err
	}
	result := &report.Module{Path: displayName(path), Diagnostics: append(found, faults...).InFile(displayName(path))}
	format := report.NewFormat(string(f), report.Options{Version: version})
	streams := report.Streams{Out: bufio.NewWriter(os.Stdout)}
	format.Begin(streams)
	format.Render(result)(streams)
	format.End(streams)
	return cmp.Or(streams.Out.Flush(), statusOf(result.Diagnostics).orNil())
}
