package main

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spvreq/spvreq/internal/files"
	"github.com/spvreq/spvreq/spirv/diag"
)

// A job is one file to examine, or a fault that was met while looking for files.
type job struct {
	path  string
	fault *diag.Diagnostic
}

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir() && path != standardStream
}

// findJobs replaces each folder among the arguments with the *.spv files below it, in order of name.
func findJobs(args []string) (jobs []job) {
	for _, arg := range args {
		if !isFolder(arg) {
			jobs = append(jobs, job{path: arg})
			continue
		}
		before := len(jobs)
		prepareForFolder()
		jobs = appendFolder(jobs, arg)
		if len(jobs) == before {
			jobs = append(jobs, job{arg, diag.New(diag.Unreadable, "the folder holds no *.spv file")})
		}
	}
	return jobs
}

// appendFolder joins paths itself, since filepath.WalkDir cleans each, which shows on a folder of small modules.
func appendFolder(jobs []job, folder string) []job {
	entries, err := os.ReadDir(folder)
	if err != nil {
		jobs = append(jobs, job{folder, diag.New(diag.Unreadable, "cannot read it: %v", files.Cause(err))})
	}
	jobs = slices.Grow(jobs, len(entries))
	prefix := strings.TrimSuffix(filepath.Join(folder, "*"), "*")
	for _, entry := range entries {
		if entry.IsDir() {
			jobs = appendFolder(jobs, prefix+entry.Name())
		} else if strings.HasSuffix(entry.Name(), ".spv") && entry.Type()&^fs.ModeSymlink == 0 {
			jobs = append(jobs, job{path: prefix + entry.Name()})
		}
	}
	return jobs
}
