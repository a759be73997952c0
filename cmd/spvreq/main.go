// Command spvreq says what a SPIR-V module needs, why, and whether a target
// will accept it, and compiles LLVM IR into a module that the target accepts.
// Linked as llc, spirv-val, spirv-as or spirv-dis, it takes that tool's flags.
package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime/debug"
	"strings"

	"github.com/spvreq/spvreq/spirv/diag"
)

// An exitStatus is the process's result. As an error it ends a command whose findings are already reported.
type exitStatus int

const (
	exitFine exitStatus = iota
	exitRejected
	// exitTrouble is wrong usage, a bad policy or device file, or an I/O error.
	exitTrouble
	exitInterrupted exitStatus = 130
)

func (s exitStatus) Error() string { return fmt.Sprintf("exit status %d", int(s)) }

func (s exitStatus) orNil() error {
	if s == exitFine {
		return nil
	}
	return s
}

// gcPercent lets the heap grow further between collections than Go's default does, since most of what a command allocates lives until it ends.
const gcPercent = 400

func main() {
	growStack(0)
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(gcPercent)
	}
	name := strings.TrimSuffix(filepath.Base(os.Args[0]), ".exe")
	os.Exit(int(run(name, os.Args[1:])))
}

func run(name string, args []string) exitStatus {
	command := commandFor(name)
	err := guarded(func() error { return command.Execute(name, args, versionReport) })
	if err == nil {
		return exitFine
	}
	if status, ok := errors.AsType[exitStatus](err); ok {
		return status
	}
	found, ok := errors.AsType[diag.List](err)
	if !ok {
		printTrouble(name, err)
		return exitTrouble
	}
	printFindings(found, command == llcCommand)
	return statusOf(found)
}

func printTrouble(program string, err error) {
	first, rest, _ := strings.Cut(err.Error(), "\n")
	fmt.Fprintf(os.Stderr, "%s: error: %s\n", program, diag.Escape(first))
	for line := range strings.Lines(rest) {
		if line = strings.TrimSpace(line); line != "" {
			fmt.Fprintf(os.Stderr, "  %s\n", diag.Escape(line))
		}
	}
}

func statusOf(found diag.List) exitStatus {
	status := exitFine
	for _, d := range found {
		switch {
		case d.Rule == diag.Unreadable || d.Rule == diag.PolicyFile || d.Rule == diag.DeviceFile || d.Rule == diag.InternalError:
			return exitTrouble
		case d.Severity == diag.Error:
			status = exitRejected
		}
	}
	return status
}

// guarded is the last resort for a bug: it turns a panic into a finding, so that the other files still get their answers.
func guarded(work func() error) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			fault := diag.New(diag.InternalError, "internal error: %v", cause).Suggest("please report this, with the input")
			fault.Notes = strings.Split(strings.TrimSpace(string(debug.Stack())), "\n")
			err = diag.List{fault}
		}
	}()
	return work()
}
