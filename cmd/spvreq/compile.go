package main

import (
	"cmp"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/spvreq/spvreq/extensions/policy"
	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/llvm"
	"github.com/spvreq/spvreq/spirv"
	"github.com/spvreq/spvreq/spirv/asm"
)

var optimizationLevels = []string{"2", "0", "1", "3"}

// irFlags are the flags of every command that may compile IR.
type irFlags struct {
	policy       policy.Options
	triple, arch string
	passes       []string
}

func (f *irFlags) add(c *cobra.Command) {
	compilerPolicyFlags(c, &f.policy)
	c.Flags().StringVar(&f.triple, "mtriple", "", "the target `triple`, such as spirv64, or spirv64v1.4 for an exact version")
	c.Flags().StringVar(&f.arch, "march", "", "the `architecture`: spirv32 or spirv64")
	c.Flags().StringSliceVar(&f.passes, "passes", nil, "IR `passes` to run first; 'spvreq opt --help' lists them")
	complete(c, "passes", func() (names []string) {
		for _, pass := range llvm.Passes() {
			names = append(names, pass.Name)
		}
		return names
	})
}

func (f *irFlags) options() (llvm.Options, error) {
	triple := f.triple
	if f.arch != "" && !strings.HasPrefix(triple, f.arch) {
		triple = f.arch
	}
	p, err := policy.New(f.policy)
	return llvm.Options{Triple: triple, Policy: p, Passes: f.passes}, err
}

// read returns the input as IR, and the options for it.
func (f *irFlags) read(path string) (*input, llvm.Options, error) {
	options, err := f.options()
	if err != nil {
		return nil, options, err
	}
	in, err := readInput(path)
	if err != nil {
		return nil, options, err
	}
	if options.Name = in.name; in.kind != llvmIR && in.kind != blankText {
		return nil, options, in.wrongKind("LLVM IR")
	}
	return in, options, nil
}

type compileFlags struct {
	irFlags
	output, fileType string
	// These are what differs under the name llc.
	version                  grammar.Version
	binarySuffix, textSuffix string
}

func compileCommand() *cobra.Command {
	return newCompileCommand(&compileFlags{binarySuffix: ".spv", textSuffix: ".spvasm"}, "obj", "asm", "null")
}

func llcCommand() *cobra.Command {
	c := newCompileCommand(&compileFlags{version: grammar.Version1_4, binarySuffix: ".o", textSuffix: ".s"}, "asm", "obj", "null")
	c.Args = inputs(0, 1)
	return c
}

func newCompileCommand(f *compileFlags, fileTypes ...string) *cobra.Command {
	c := &cobra.Command{
		Use:   "compile IN",
		Short: "Compile LLVM IR, as text or bitcode, to SPIR-V within a policy",
		Long: `Compile LLVM IR, as text or bitcode, to a validated SPIR-V kernel module that declares exactly what it needs.
Flags take one dash or two, as llc's do.`,
		Example: `  spvreq compile kernel.ll
  spvreq compile --policy policy.yaml kernel.bc -o kernel.spv
  clang --target=spirv64 -O2 -S -emit-llvm kernel.cl -o - | spvreq compile - -filetype=asm`,
		Args: inputs(1, 1),
		RunE: func(_ *cobra.Command, args []string) error { return f.run(firstOrStandard(args)) },
	}
	f.add(c)
	outputFlag(c, &f.output, "the `file` to write; by default IN with the suffix "+f.binarySuffix+" or "+f.textSuffix)
	choiceFlag(c, &f.fileType, "filetype", "a binary, assembly text, or nothing", fileTypes...)
	const ignored = "accepted for llc's sake; it changes nothing"
	c.Flags().VarP(choice{new(optimizationLevels[0]), optimizationLevels}, "opt-level", "O", ignored)
	for _, name := range []string{"verify-machineinstrs", "translator-compatibility-mode", "spirv-emit-op-names"} {
		c.Flags().Bool(name, false, ignored)
	}
	return c
}

func (f *compileFlags) run(path string) error {
	in, options, err := f.read(path)
	if err != nil {
		return err
	}
	options.DefaultVersion = f.version
	m, err := llvm.Compile(in.data, options)
	if err != nil {
		return in.named(err)
	}
	return f.write(m, path)
}

func (f *compileFlags) write(m *spirv.Module, source string) error {
	switch f.fileType {
	case "obj":
		return writeBinary(cmp.Or(f.output, besides(source, f.binarySuffix)), m.Bytes())
	case "asm":
		return writeAssembly(cmp.Or(f.output, besides(source, f.textSuffix)), m, asm.DisassembleOptions{})
	}
	return nil
}

// besides returns the default output for an input. Only an IR suffix is replaced, so the result is never the input itself.
func besides(source, suffix string) string {
	switch extension := filepath.Ext(source); {
	case source == standardStream:
		return standardStream
	case extension == ".ll" || extension == ".bc":
		return strings.TrimSuffix(source, extension) + suffix
	}
	return source + suffix
}
