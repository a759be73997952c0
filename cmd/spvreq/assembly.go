package main

import (
	"bytes"
	"os"

	"github.com/spvreq/spvreq/cmd/spvreq/internal/cli"
	"github.com/spvreq/spvreq/extensions/policy"
	"github.com/spvreq/spvreq/spirv"
	"github.com/spvreq/spvreq/spirv/asm"
)

var assembleCommand = &cli.Command{
	Name: "as", Operands: "[IN]", MaxArgs: 1,
	Summary: "Assemble SPIR-V text, as spirv-as does",
	Example: "spvreq as --target-env vulkan1.2 shader.spvasm -o shader.spv",
	Setup: func(flags *cli.Flags) cli.Action {
		var options asm.AssembleOptions
		var env, output string
		outputFlag(flags, &output, "out.spv", "the `file` to write, instead of out.spv")
		targetFlag(flags, &env)
		flags.BoolVar(&options.PreserveNumericIDs, "preserve-numeric-ids", false, "give %12 the id 12; other names fill the gaps")
		return func(args []string) error { return assemble(firstOrStandard(args), output, env, options) }
	},
}

func assemble(path, output, env string, options asm.AssembleOptions) error {
	p, err := policy.New(policy.Options{Target: env})
	if err != nil {
		return err
	}
	if env != "" {
		options.Version = p.NewestVersion()
	}
	in, err := readInput(path)
	if err != nil {
		return err
	}
	if in.kind == spirvBinary {
		return in.wrongKind("SPIR-V assembly")
	}
	binary, err := asm.AssembleBytes(in.name, in.text(), options)
	if err != nil {
		return err
	}
	return writeBinary(output, bytes.NewReader(binary))
}

type disassembleFlags struct {
	asm.DisassembleOptions
	output           string
	noColor, unknown bool
}

var disassembleCommand = &cli.Command{
	Name: "dis", Operands: "[IN]", MaxArgs: 1,
	Summary: "Disassemble a SPIR-V binary, as spirv-dis does",
	Example: "spvreq dis --comment --nested-indent shader.spv",
	Setup:   setupDisassemble,
}

func setupDisassemble(flags *cli.Flags) cli.Action {
	var f disassembleFlags
	outputFlag(flags, &f.output, standardStream, toStandardOutput)
	flags.BoolVar(&f.RawIDs, "raw-id", false, "write ids as numbers, not friendly names")
	flags.BoolVar(&f.NoIndent, "no-indent", false, "do not line up the opcodes")
	flags.BoolVar(&f.NoHeader, "no-header", false, "leave out the header's comments")
	flags.BoolVar(&f.NestedIndent, "nested-indent", false, "indent blocks by their depth in structured control flow")
	flags.BoolVar(&f.ReorderBlocks, "reorder-blocks", false, "put blocks in the order of structured control flow")
	flags.BoolVar(&f.Offsets, "offsets", false, "show each instruction's byte offset")
	flags.BoolVar(&f.Comment, "comment", false, "add section titles and each id's decorations")
	flags.BoolVar(&f.Color, "color", false, "use colour even when not writing to a terminal")
	flags.BoolVar(&f.noColor, "no-color", false, "use no colour")
	flags.BoolVar(&f.unknown, "handle-unknown-opcodes", false, "write an instruction that the grammar lacks as OpUnknown instead of failing")
	return f.run
}

func (f *disassembleFlags) run(args []string) error {
	in, err := readInput(firstOrStandard(args))
	if err != nil {
		return err
	}
	if in.kind != spirvBinary {
		binary, isHex := asm.FromHex(in.text())
		if !isHex {
			return in.wrongKind("a SPIR-V binary")
		}
		in.data = binary
	}
	read := spirv.Read
	if f.unknown {
		read = spirv.ReadWithUnknown
	}
	m, err := read(in.data)
	if err != nil {
		return in.named(err)
	}
	f.Color = !f.noColor && (f.Color || f.output == standardStream && wantsColor(os.Stdout))
	return writeAssembly(f.output, m, f.DisassembleOptions)
}
