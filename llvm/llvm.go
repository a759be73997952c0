// Package llvm checks, rewrites and compiles LLVM IR, given as text or bitcode.
// It is safe for concurrent use.
package llvm

import (
	"bytes"

	"github.com/spvreq/spvreq/extensions/policy"
	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/spirv"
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
}

// A Pass is a rewrite of IR that Options.Passes can name.
type Pass struct {
	Name, Summary string
}

// Compile turns IR into a validated SPIR-V module. If it rejects the input, the error is a diag.List.
func Compile(input []byte, o Options) (*spirv.Module, error) { return nil, Check(input, o) }

// Check returns the faults of IR, without compiling it.
func Check(_ []byte, o Options) diag.List {
	return diag.List{diag.New(diag.IRUnsupported, "this build has no IR reader")}.InFile(o.Name)
}

// Optimize runs the named passes and returns the IR as text. If it rejects the input, the error is a diag.List.
func Optimize(input []byte, o Options) ([]byte, error) { return nil, Check(input, o) }

// Passes lists the passes that Options.Passes can name.
func Passes() []Pass { return nil }

// IsBitcode reports whether data starts as LLVM bitcode does, bare or in its wrapper.
func IsBitcode(data []byte) bool {
	return bytes.HasPrefix(data, []byte("BC\xc0\xde")) || bytes.HasPrefix(data, []byte("\xde\xc0\x17\x0b"))
}
