package main

import (
	"bufio"
	"cmp"
	"errors"
	"io"
	"os"
	"runtime"
	"slices"
	"sync"

	"github.com/spvreq/spvreq/cmd/spvreq/internal/cli"
	"github.com/spvreq/spvreq/cmd/spvreq/internal/report"
	"github.com/spvreq/spvreq/internal/parallel"
	"github.com/spvreq/spvreq/spirv/diag"
)

// An examiner fills in the result for one input. An error that is not a diag.List is wrong usage, and ends the run.
type examiner func(in *input, result *report.Module) error

// reportFlags are the flags of a command that reports on many files.
type reportFlags struct{ format, output string }

func (f *reportFlags) declare(flags *cli.Flags, formats ...string) {
	flags.Choice(&f.format, "format", "the report's format", formats...)
	outputFlag(flags, &f.output, standardStream, "the `file` to write the report to, instead of standard output")
}

// runBatch reports on the files that args name. The report is written whether or not they are accepted.
func (f *reportFlags) runBatch(args []string, options report.Options, examine examiner) error {
	options.Version, options.Style.Color = version, wantsColor(os.Stderr)
	b := &batch{format: report.NewFormat(f.format, options), waiting: map[int]report.Piece{}}
	jobs := findJobs(args)
	if slices.Contains(args, standardStream) {
		// An interrupt waits for an open report, and standard input may never end. Its job reports any error.
		_, _ = readStandardInput()
	}
	var trouble error
	err := writeOutput(f.output, func(w io.Writer) error {
		trouble = b.run(w, jobs, examine)
		return trouble
	})
	return cmp.Or(trouble, err, b.status.orNil())
}

// A batch examines files on every core and reports them in the order named.
// It keeps only the modules in flight, and the reports that wait for an earlier one.
type batch struct {
	format   report.Format
	streams  report.Streams
	progress *progress

	lock     sync.Mutex
	waiting  map[int]report.Piece
	reported int
	status   exitStatus
	trouble  error
}

func (b *batch) run(out io.Writer, jobs []job, examine examiner) error {
	b.streams, b.progress = report.Streams{Out: bufio.NewWriter(out), Err: bufio.NewWriter(os.Stderr)}, newProgress(len(jobs))
	b.format.Begin(b.streams)
	inputs := make([]input, min(len(jobs), runtime.GOMAXPROCS(0)))
	parallel.InOrder(len(jobs), len(inputs), func(worker, i int) {
		if interrupted.Load() {
			return
		}
		result, err := examineJob(jobs[i], &inputs[worker], examine)
		b.finish(i, b.format.Render(result), statusOf(result.Diagnostics), err)
	})
	if b.progress.clear(); b.trouble != nil {
		return b.trouble
	}
	b.format.End(b.streams)
	return cmp.Or(b.streams.Out.Flush(), b.streams.Err.Flush())
}

func examineJob(j job, in *input, examine examiner) (*report.Module, error) {
	result := &report.Module{Path: displayName(j.path)}
	err := guarded(func() error {
		if j.fault != nil {
			return diag.List{j.fault}
		}
		if err := in.load(j.path); err != nil {
			return err
		}
		return examine(in, result)
	})
	if found, ok := errors.AsType[diag.List](err); ok {
		result.Diagnostics, err = found, nil
	}
	result.Diagnostics = result.Diagnostics.InFile(result.Path)
	return result, err
}

func (b *batch) finish(i int, piece report.Piece, status exitStatus, trouble error) {
	b.lock.Lock()
	defer b.lock.Unlock()
	b.waiting[i], b.status, b.trouble = piece, max(b.status, status), cmp.Or(b.trouble, trouble)
	for next, ready := b.waiting[b.reported]; ready && b.trouble == nil; next, ready = b.waiting[b.reported] {
		delete(b.waiting, b.reported)
		b.reported++
		next(b.streams)
		if b.progress.watched && b.streams.Out.Buffered()+b.streams.Err.Buffered() > 0 {
			// Someone is watching, so each report shows as it is ready. A failed write is reported by the last Flush.
			b.progress.clear()
			_, _ = b.streams.Out.Flush(), b.streams.Err.Flush()
		}
	}
	b.progress.show(b.reported)
}
