package main

import (
	"bufio"
	"cmp"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"sync"

	"github.com/spvreq/spvreq/cmd/spvreq/internal/report"
	"github.com/spvreq/spvreq/internal/files"
	"github.com/spvreq/spvreq/internal/parallel"
	"github.com/spvreq/spvreq/spirv/diag"
)

// An examiner fills in the result for one input. An error that is not a diag.List is wrong usage, and ends the run.
type examiner func(in *input, result *report.Module) error

// A job is one file to examine, or a fault that was met while looking for files.
type job struct {
	path  string
	fault *diag.Diagnostic
}

func newFormat(name string, options report.Options) report.Format {
	options.Version, options.Style.Color = version, wantsColor(os.Stderr)
	return report.NewFormat(name, options)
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

func runBatch(args []string, format report.Format, examine examiner) error {
	jobs := findJobs(args)
	stdout, stderr := bufio.NewWriter(os.Stdout), bufio.NewWriter(os.Stderr)
	b := &batch{format: format, streams: report.Streams{Out: stdout, Err: stderr}, waiting: map[int]report.Piece{}, progress: newProgress(len(jobs))}
	format.Begin(b.streams, len(jobs))
	parallel.For(len(jobs), runtime.GOMAXPROCS(0), func(_, i int) {
		result, err := examineJob(jobs[i], examine)
		b.finish(i, format.Render(result), statusOf(result.Diagnostics), err)
	})
	if b.progress.clear(); b.trouble != nil {
		return b.trouble
	}
	format.End(b.streams)
	return cmp.Or(stdout.Flush(), stderr.Flush(), b.status.orNil())
}

func examineJob(j job, examine examiner) (*report.Module, error) {
	result := &report.Module{Path: displayName(j.path)}
	err := guarded(func() error {
		if j.fault != nil {
			return diag.List{j.fault}
		}
		in, err := readInput(j.path)
		if err != nil {
			return err
		}
		return examine(in, result)
	})
	if found, ok := errors.AsType[diag.List](err); ok {
		result.Diagnostics, err = found, nil
	}
	result.Diagnostics.InFile(result.Path)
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

// findJobs replaces each folder among the arguments with the *.spv files below it, in order of name.
func findJobs(args []string) (jobs []job) {
	for _, arg := range args {
		if info, err := os.Stat(arg); err != nil || !info.IsDir() || arg == standardStream {
			jobs = append(jobs, job{path: arg})
			continue
		}
		before := len(jobs)
		// The separator makes the walk follow a folder that is itself a link. The function returns no error.
		_ = filepath.WalkDir(arg+string(filepath.Separator), func(path string, entry fs.DirEntry, err error) error {
			if err != nil {
				jobs = append(jobs, job{path, diag.New(diag.Unreadable, "cannot read it: %v", files.Cause(err))})
			} else if strings.HasSuffix(path, ".spv") && entry.Type()&^fs.ModeSymlink == 0 {
				jobs = append(jobs, job{path: path})
			}
			return nil
		})
		if len(jobs) == before {
			jobs = append(jobs, job{arg, diag.New(diag.Unreadable, "the folder holds no *.spv file")})
		}
	}
	return jobs
}
