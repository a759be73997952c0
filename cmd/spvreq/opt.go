package main

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/spvreq/spvreq/llvm"
)

func optCommand() *cobra.Command {
	var flags irFlags
	output := standardStream
	c := &cobra.Command{
		Use:     "opt IN",
		Short:   "Run IR passes and print the IR",
		Long:    "Run IR passes and print the IR as text. With no pass, it is printed as it was read.\n\nPasses:" + passList(),
		Example: "  spvreq opt --passes=combine-stores kernel.ll -o combined.ll",
		Args:    inputs(0, 1),
		RunE: func(_ *cobra.Command, args []string) error {
			in, options, err := flags.read(firstOrStandard(args))
			if err != nil {
				return err
			}
			text, err := llvm.Optimize(in.data, options)
			if err != nil {
				return in.named(err)
			}
			return writeBytes(output, text)
		},
	}
	flags.add(c)
	outputFlag(c, &output, "the `file` to write")
	c.Flags().BoolP("text", "S", true, "accepted for opt's sake; the output is always text")
	return c
}

func passList() string {
	var list strings.Builder
	for _, pass := range llvm.Passes() {
		fmt.Fprintf(&list, "\n  %-22s %s", pass.Name, pass.Summary)
	}
	return list.String()
}
