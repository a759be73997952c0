package main

import (
	"cmp"
	"path/filepath"
	"strings"

	"github.com/spvreq/spvreq/cmd/spvreq/internal/cli"
	"github.com/spvreq/spvreq/extensions/policy"
	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/llvm"
	"github.com/spvreq/spvreq/spirv"
	"github.com/spvreq/spvreq/spirv/asm"
	"github.com/spvreq/spvreq/spirv/diag"
)

var compileCommand = &cli.Command{
	Name: "compile", Operands: "IN", MinArgs: 1, MaxArgs: 1,
	Summary: "Compile LLVM IR to SPIR-V within a policy",
	Details: "Compile LLVM IR, as text or bitcode, to a validated SPIR-V kernel module that declares exactly what it needs.",
	Example: `spvreq compile kernel.ll
spvreq compile --policy policy.yaml kernel.bc -o kernel.spv
clang --target=spirv64 -O2 -S -emit-llvm kernel.cl -o - | spvreq compile - -filetype=asm`,
	Setup: func(flags *cli.Flags) cli.Action {
		return (&compileFlags{binarySuffix: ".spv", textSuffix: ".spvasm"}).setup(flags, "obj", "asm", "null")
	},
}

var llcCommand = &cli.Command{
	Operands: "[IN]", MaxArgs: 1,
	Summary: "spvreq compile with llc's defaults: text output and SPIR-V 1.4",
	Setup: func(flags *cli.Flags) cli.Action {
		return (&compileFlags{version: grammar.Version1_4, binarySuffix: ".o", textSuffix: ".s"}).setup(flags, "asm", "obj", "null")
	},
}

// irFlags are the flags of every command that may compile IR.
type irFlags struct {
	policy       policy.Options
	triple, arch string
	passes       []string
}

func (f *irFlags) declare(flags *cli.Flags) {
	policyFlags(flags, &f.policy)
	flags.List(&f.policy.Extensions, "spirv-ext", "the `extensions` that the compiler may use: +NAME, -NAME, khr or all")
	flags.List(&f.policy.Avoid, "avoid-spirv-capabilities", "`capabilities` to choose last among alternatives")
	flags.StringVar(&f.triple, "mtriple", "", "the target `triple`, such as spirv64, or spirv64v1.4 for an exact version")
	flags.StringVar(&f.arch, "march", "", "the `architecture`: spirv32 or spirv64")
	flags.List(&f.passes, "passes", "IR `passes` to run first; 'spvreq opt --help' lists them")
	flags.Complete("passes", func() (names []string) {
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

// read returns the input as IR and the options for it, and readies the process for working on it.
func (f *irFlags) read(path string) (*input, llvm.Options, error) {
	options, err := f.options()
	if err != nil {
		return nil, options, err
	}
	in, err := readInput(path)
	if err != nil {
		return nil, options, err
	}
	// Comments alone are a module. No bytes at all is what a front end that failed leaves in a pipe.
	if options.Name = in.name; in.kind != llvmIR && (in.kind != blankText || len(in.data) == 0) {
		return nil, options, in.wrongKind("LLVM IR")
	}
	go watchInterrupts()
	prepareHeap(heapForIR(in.data))
	return in, options, nil
}

type compileFlags struct {
	irFlags
	output, fileType string
	format           findingsFormat
	// These are what differs under the name llc.
	version                  grammar.Version
	binarySuffix, textSuffix string
}

func (f *compileFlags) setup(flags *cli.Flags, fileTypes ...string) cli.Action {
	f.declare(flags)
	outputFlag(flags, &f.output, "", "the `file` to write; by default IN with the suffix "+f.binarySuffix+" or "+f.textSuffix)
	flags.Choice(&f.fileType, "filetype", "what to write", fileTypes...)
	f.format.declare(flags)
	const forLLC = "accepted for llc's sake; it changes nothing"
	flags.Choice(new(string), "O", forLLC, "0", "1", "2", "3")
	for _, name := range []string{"O0", "O1", "O2", "O3", "verify-machineinstrs", "translator-compatibility-mode", "spirv-emit-op-names"} {
		flags.Bool(name, false, forLLC)
	}
	return f.run
}

func (f *compileFlags) run(args []string) error {
	path := firstOrStandard(args)
	switch f.fileType {
	case "obj":
		f.output = cmp.Or(f.output, besides(path, f.binarySuffix))
	case "asm":
		f.output = cmp.Or(f.output, besides(path, f.textSuffix))
	default:
		f.output = ""
	}
	return f.format.report(path, f.output, func(warn func(diag.List)) error { return f.compile(path, warn) })
}

func (f *compileFlags) compile(path string, warn func(diag.List)) error {
	in, options, err := f.read(path)
	if err != nil {
		return err
	}
	options.DefaultVersion, options.Warn = f.version, warn
	m, err := llvm.Compile(in.data, options)
	if err != nil {
		return in.named(err)
	}
	return f.write(m)
}

func (f *compileFlags) write(m *spirv.Module) error {
	switch f.fileType {
	case "obj":
		return writeBinary(f.output, m)
	case "asm":
		return writeAssembly(f.output, m, asm.DisassembleOptions{})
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
