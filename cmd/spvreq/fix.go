package main

import (
	"fmt"
	"os"
	"strings"

	"github.com/spvreq/spvreq/cmd/spvreq/internal/cli"
	"github.com/spvreq/spvreq/extensions/policy"
	"github.com/spvreq/spvreq/modanalysis/fix"
	"github.com/spvreq/spvreq/modanalysis/validate"
	"github.com/spvreq/spvreq/spirv/diag"
)

var fixCommand = &cli.Command{
	Name: "fix", Operands: "IN -o OUT", MinArgs: 1, MaxArgs: 1,
	Summary: "Rewrite a module's declarations to exactly what it needs",
	Details: `Add the capabilities and extensions that a module lacks, and drop those that it does not use. Nothing else changes,
not even the version. A declaration whose effect cannot be ruled out is kept. OUT may be IN itself.`,
	Example: `spvreq fix shader.spv -o shader.spv
spvreq fix --entry scale --entry blur kernels.spv -o single-precision.spv`,
	Setup: func(flags *cli.Flags) cli.Action {
		var f fixFlags
		policyFlags(flags, &f.policy)
		ruleFlags(flags, &f.rules)
		outputFlag(flags, &f.output, "", "the `file` to write")
		f.format.declare(flags)
		flags.Repeated(&f.entries, "entry", "keep only the entry point with this `name`, and what it reaches; may be repeated")
		return f.run
	},
}

type fixFlags struct {
	policy  policy.Options
	rules   validate.Options
	output  string
	format  findingsFormat
	entries []string
}

func (f *fixFlags) run(args []string) error {
	if f.output == "" {
		return &cli.UsageError{Problem: "name the file to write with -o"}
	}
	return f.format.report(args[0], f.output, func(func(diag.List)) error { return f.fix(args[0]) })
}

func (f *fixFlags) fix(path string) error {
	p, err := policy.New(f.policy)
	if err != nil {
		return err
	}
	in, err := readInput(path)
	if err != nil {
		return err
	}
	m, err := in.module(p)
	if err != nil {
		return err
	}
	result, err := fix.Module(m, fix.Options{Policy: p, Entries: f.entries, Rules: f.rules})
	if err != nil {
		return in.named(err)
	}
	if err := writeBinary(f.output, result.Module); err != nil {
		return err
	}
	printChanges(in.name, result)
	return nil
}

func printChanges(name string, result *fix.Result) {
	say := func(format string, args ...any) {
		fmt.Fprintln(os.Stderr, diag.Escape(name+": "+fmt.Sprintf(format, args...)))
	}
	if len(result.Added) > 0 {
		say("added %s", strings.Join(result.Added, ", "))
	}
	if len(result.Dropped) > 0 {
		say("dropped %s", strings.Join(result.Dropped, ", "))
	}
	for _, kept := range result.Kept {
		say("kept %s: %s", kept.Name, kept.Reason)
	}
	for _, unmet := range result.Unmet {
		say("warning: cannot add %s: %s", unmet.Name, unmet.Reason)
	}
}
