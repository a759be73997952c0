package main

import (
	"os"

	"github.com/spf13/cobra"

	"github.com/spvreq/spvreq/extensions/policy"
	"github.com/spvreq/spvreq/spirv"
	"github.com/spvreq/spvreq/spirv/asm"
)

func assembleCommand() *cobra.Command {
	var options asm.AssembleOptions
	var env string
	output := "out.spv"
	c := &cobra.Command{
		Use:     "as [IN]",
		Short:   "Assemble SPIR-V text, as spirv-as does",
		Example: "  spvreq as --target-env vulkan1.2 shader.spvasm -o shader.spv",
		Args:    inputs(0, 1),
		RunE: func(_ *cobra.Command, args []string) error {
			return assemble(firstOrStandard(args), output, env, options)
		},
	}
	outputFlag(c, &output, "the `file` to write")
	targetFlag(c, &env)
	c.Flags().BoolVar(&options.PreserveNumericIDs, "preserve-numeric-ids", false, "give %12 the id 12; other names fill the gaps")
	return c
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
	return writeBinary(output, binary)
}

type disassembleFlags struct {
	asm.DisassembleOptions
	output           string
	noColor, unknown bool
}

func disassembleCommand() *cobra.Command {
	f := disassembleFlags{output: standardStream}
	c := &cobra.Command{
		Use:     "dis [IN]",
		Short:   "Disassemble a SPIR-V binary, as spirv-dis does",
		Example: "  spvreq dis --comment --nested-indent shader.spv",
		Args:    inputs(0, 1),
		RunE:    func(_ *cobra.Command, args []string) error { return f.run(firstOrStandard(args)) },
	}
	outputFlag(c, &f.output, "the `file` to write")
	flags := c.Flags()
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
	return c
}

func (f *disassembleFlags) run(path string) error {
	in, err := readInput(path)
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
