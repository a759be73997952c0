// Package llvm checks, rewrites and compiles LLVM IR, given as text or bitcode.
// It is safe for concurrent use. What it returns may refer to the input, which must not change afterwards.
package llvm

import (
	"bytes"
	"unsafe"

	"github.com/spvreq/spvreq/extensions/policy"
	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/llvm/internal/bitcode"
	"github.com/spvreq/spvreq/llvm/internal/emit"
	"github.com/spvreq/spvreq/llvm/internal/ir"
	"github.com/spvreq/spvreq/llvm/internal/legalize"
	"github.com/spvreq/spvreq/llvm/internal/passes"
	"github.com/spvreq/spvreq/llvm/internal/text"
	"github.com/spvreq/spvreq/llvm/internal/verify"
	"github.com/spvreq/spvreq/spirv/diag"
)

// Options steer Compile, Check and Optimize. The zero value compiles for the module's own triple with no extension.
type Options struct {
	// Name is the input's file name, for diagnostics.
	Name string
	// Triple overrides the module's target triple.
	Triple string
	// Policy says what the output may use. Nil permits the defaults.
	Policy *policy.Policy
	// Passes names IR passes to run first, in order.
	Passes []string
	// DefaultVersion, if not 0, is the exact SPIR-V version when the triple names none.
	DefaultVersion grammar.Version
	// AddExtensions uses an extension that the policy permits wherever Compile would refuse without it.
	AddExtensions bool
	// Warn, if set, is given the warnings about a module that Compile accepts, if there are any.
	Warn func(diag.List)
}

// A job is one input, with options that are known to be good.
type job struct {
	Options
	input  []byte
	passes []legalize.Pass
	// warnings are those of the IR checks.
	warnings diag.List
}

func newJob(input []byte, o Options) (*job, error) {
	if o.Policy == nil {
		o.Policy = &policy.Policy{}
	}
	if o.Triple != "" {
		if _, err := parseTriple(o.Triple); err != nil {
			return nil, err
		}
	}
	named, err := passesNamed(o.Passes)
	return &job{Options: o, input: input, passes: named}, err
}

// Check returns the faults of IR, without compiling it. It uses only the Name and Policy of o.
func Check(input []byte, o Options) diag.List {
	j, _ := newJob(input, Options{Name: o.Name, Policy: o.Policy})
	m, faults := j.read()
	if m == nil {
		return faults
	}
	return j.check(m)
}

// Optimize runs the named passes and returns the IR as text. If it rejects the input, the error is a diag.List.
func Optimize(input []byte, o Options) ([]byte, error) {
	j, err := newJob(input, o)
	if err != nil {
		return nil, err
	}
	m, faults := j.read()
	if m == nil {
		return nil, faults
	}
	// Passes also run on IR for other targets.
	machine, _ := j.machineFor(m)
	c := j.context(m, machine, machine.version)
	if runPasses(c, j.passes); c.Report.Failed() {
		return nil, j.diagnostics(m, c.Report)
	}
	return text.Print(m), nil
}

// IsBitcode reports whether data starts as LLVM bitcode does, bare or in its wrapper.
func IsBitcode(data []byte) bool {
	return bytes.HasPrefix(data, []byte("BC\xc0\xde")) || bytes.HasPrefix(data, []byte("\xde\xc0\x17\x0b"))
}

// read returns the input as a verified module, or else nil and its faults.
func (j *job) read() (*ir.Module, diag.List) {
	m, faults := j.parse()
	if m == nil {
		return nil, faults.InFile(j.Name).Limited()
	}
	var report ir.Report
	if verify.Module(m, &report); report.Failed() {
		return nil, j.diagnostics(m, &report)
	}
	return m, nil
}

func (j *job) parse() (*ir.Module, diag.List) {
	if IsBitcode(j.input) {
		return bitcode.Read(j.input, j.Name)
	}
	return text.Parse(&diag.Source{Name: j.Name, Text: unsafe.String(unsafe.SliceData(j.input), len(j.input))})
}

// check runs the checks whose level a policy may change.
func (j *job) check(m *ir.Module) diag.List {
	var report ir.Report
	passes.Check(m, &report)
	return j.diagnostics(m, &report)
}

// diagnostics gives a report's faults their places.
func (j *job) diagnostics(m *ir.Module, report *ir.Report) diag.List {
	var found diag.List
	for _, fault := range report.Faults() {
		if len(found) <= diag.MaxDiagnostics {
			emit.Locate(m.Source, fault.Diagnostic, fault.In, fault.At)
		}
		found = append(found, fault.Diagnostic)
	}
	return j.Policy.Apply(found).InFile(j.Name).Limited()
}
