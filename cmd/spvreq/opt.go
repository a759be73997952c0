package main

import (
	"github.com/spvreq/spvreq/cmd/spvreq/internal/cli"
	"github.com/spvreq/spvreq/llvm"
)

var optCommand = &cli.Command{
	Name: "opt", Operands: "[IN]", MaxArgs: 1,
	Summary: "Run IR passes and print the IR",
	Details: "Run IR passes and print the IR as text. With no pass, it is printed as it was read.",
	Example: "spvreq opt --passes=combine-stores kernel.ll -o combined.ll",
	Setup: func(flags *cli.Flags) cli.Action {
		var f optFlags
		f.declare(flags)
		outputFlag(flags, &f.output, standardStream, toStandardOutput)
		flags.Bool("S", true, "accepted for opt's sake; the output is always text")
		flags.Appendix = passList
		return f.run
	},
}

type optFlags struct {
	irFlags
	output string
}

func (f *optFlags) run(args []string) error {
	in, options, err := f.read(firstOrStandard(args))
	if err != nil {
		return err
	}
	text, err := llvm.Optimize(in.data, options)
	if err != nil {
		return in.named(err)
	}
	return writeBytes(f.output, text)
}

func passList() string {
	list := "Passes:\n"
	for _, pass := range llvm.Passes() {
		list += cli.Row(pass.Name, pass.Summary)
	}
	return list
}
