package main

import (
	"bytes"
	"errors"
	"os"
	"sync"
	"unsafe"

	"github.com/spvreq/spvreq/extensions/policy"
	"github.com/spvreq/spvreq/internal/files"
	"github.com/spvreq/spvreq/llvm"
	"github.com/spvreq/spvreq/spirv"
	"github.com/spvreq/spvreq/spirv/asm"
	"github.com/spvreq/spvreq/spirv/diag"
)

// standardStream is the path that means standard input or output.
const standardStream = "-"

type inputKind uint8

const (
	// spirvBinary is also whatever is not text, so that the reader can say what is wrong with it.
	spirvBinary inputKind = iota
	spirvText
	llvmIR
	blankText
)

func (k inputKind) String() string {
	return [...]string{"a SPIR-V binary", "SPIR-V assembly", "LLVM IR", "empty"}[k]
}

// An input is the content of one file. Its kind comes from that content, not from its name.
type input struct {
	name string
	data []byte
	kind inputKind
	// reader lends its memory from one load to the next.
	reader spirv.Reader
}

func displayName(path string) string {
	if path == standardStream {
		return "<stdin>"
	}
	return path
}

// readStandardInput can be called early, by a command that must not wait for it later.
var readStandardInput = sync.OnceValues(func() ([]byte, error) { return files.ReadOpen(os.Stdin, spirv.MaxBytes) })

// readInput's error is a diag.List.
func readInput(path string) (*input, error) {
	in := new(input)
	return in, in.load(path)
}

// load replaces the input, and any module made from it, with another file. The error is a diag.List.
func (in *input) load(path string) (err error) {
	if in.kind != spirvBinary || in.name == displayName(standardStream) {
		// Findings may quote text in place, and standard input may be named again.
		in.data = nil
	}
	if in.name = displayName(path); path == standardStream {
		in.data, err = readStandardInput()
	} else {
		in.data, err = files.ReadInto(in.data, path, spirv.MaxBytes)
	}
	if _, tooLarge := errors.AsType[*files.TooLargeError](err); tooLarge {
		return in.reject(diag.New(diag.InputLimit, "%v", err))
	} else if err != nil {
		return in.reject(diag.New(diag.Unreadable, "cannot read it: %v", files.Cause(err)))
	}
	in.data = files.Text(in.data)
	in.kind = in.sniff()
	return nil
}

func (in *input) sniff() inputKind {
	const enough = 64
	switch {
	case llvm.IsBitcode(in.data):
		return llvmIR
	case spirv.IsBinary(in.data) || bytes.IndexByte(in.data[:min(enough, len(in.data))], 0) >= 0:
		return spirvBinary
	case asm.IsBlank(in.text()):
		return blankText
	case asm.IsAssembly(in.text()):
		return spirvText
	}
	return llvmIR
}

// text shares the memory of data, which nothing changes.
func (in *input) text() string { return unsafe.String(unsafe.SliceData(in.data), len(in.data)) }

func (in *input) reject(fault *diag.Diagnostic) error { return diag.List{fault}.InFile(in.name) }

func (in *input) wrongKind(wanted string) error {
	if in.kind == spirvBinary && !spirv.IsBinary(in.data) {
		return in.reject(diag.New(diag.InputKind, "expected %s, but the file is some other binary data", wanted))
	}
	return in.reject(diag.New(diag.InputKind, "expected %s, but the file is %v", wanted, in.kind))
}

// module reads SPIR-V in either form. Text that states no version gets the newest that p permits.
func (in *input) module(p *policy.Policy) (*spirv.Module, error) {
	switch in.kind {
	case spirvBinary:
		m, err := in.reader.Read(in.data)
		return m, in.named(err)
	case spirvText:
		m, err := asm.Assemble(in.name, in.text(), asm.AssembleOptions{DefaultVersion: p.NewestVersion()})
		return m, in.named(err)
	}
	return nil, in.wrongKind("SPIR-V")
}

// named puts the input's name in the findings of an error.
func (in *input) named(err error) error {
	if found, ok := errors.AsType[diag.List](err); ok {
		_ = found.InFile(in.name) // It works in place, so err has the name too.
	}
	return err
}

// firstOrStandard returns the one input of a command that reads standard input by default.
func firstOrStandard(args []string) string {
	if len(args) == 0 {
		return standardStream
	}
	return args[0]
}

// moduleOrCompiled is module, but IR is compiled in memory, with any permitted extension that it cannot do without.
func (in *input) moduleOrCompiled(options llvm.Options) (*spirv.Module, error) {
	if in.kind != llvmIR {
		return in.module(options.Policy)
	}
	options.Name, options.AddExtensions = in.name, true
	return llvm.Compile(in.data, options)
}
