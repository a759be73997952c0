package main

import (
	"errors"

	"github.com/spvreq/spvreq/cmd/spvreq/internal/cli"
	"github.com/spvreq/spvreq/cmd/spvreq/internal/report"
	"github.com/spvreq/spvreq/internal/spelling"
	"github.com/spvreq/spvreq/spirv/diag"
)

//go:generate go run . rules --format markdown -o ../../docs/rules.md

var rulesCommand = &cli.Command{
	Name: "rules", Operands: "[ID]", MaxArgs: 1,
	Summary:  "List the rules, or explain one",
	Example:  "spvreq rules bindless-handle",
	ArgWords: ruleIDs,
	Setup: func(flags *cli.Flags) cli.Action {
		var format, output string
		outputFlag(flags, &output, standardStream, toStandardOutput)
		flags.Choice(&format, "format", "the list's format", "text", "json", "markdown")
		return func(args []string) error { return listRules(args, format, output) }
	},
}

func listRules(ids []string, format, output string) error {
	rules := diag.Rules()
	if len(ids) > 0 {
		if rules = []*diag.Rule{diag.RuleNamed(ids[0])}; rules[0] == nil {
			return errors.New(spelling.Unknown("rule", ids[0], ruleIDs()))
		}
	}
	return writeBytes(output, report.Rules(format, rules))
}

func ruleIDs() (ids []string) {
	for _, rule := range diag.Rules() {
		ids = append(ids, rule.ID)
	}
	return ids
}
