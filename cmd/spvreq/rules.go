package main

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/spvreq/spvreq/cmd/spvreq/internal/report"
	"github.com/spvreq/spvreq/internal/spelling"
	"github.com/spvreq/spvreq/spirv/diag"
)

func rulesCommand() *cobra.Command {
	var format string
	c := &cobra.Command{
		Use:     "rules [ID]",
		Short:   "List the rules, or explain one",
		Example: "  spvreq rules bindless-handle",
		Args:    inputs(0, 1),
		ValidArgsFunction: func(*cobra.Command, []string, string) ([]string, cobra.ShellCompDirective) {
			return ruleIDs(), cobra.ShellCompDirectiveNoFileComp
		},
		RunE: func(_ *cobra.Command, args []string) error {
			if len(args) == 0 {
				return writeBytes(standardStream, report.Rules(format, diag.Rules()))
			}
			rule := diag.RuleNamed(args[0])
			if rule == nil {
				return fmt.Errorf("%s", strings.TrimSuffix(fmt.Sprintf("unknown rule %q; %s", args[0], spelling.Hint(args[0], ruleIDs())), "; "))
			}
			return writeBytes(standardStream, report.Rules(format, []*diag.Rule{rule}))
		},
	}
	choiceFlag(c, &format, "format", "the list's format", "text", "json", "markdown")
	return c
}

func ruleIDs() (ids []string) {
	for _, rule := range diag.Rules() {
		ids = append(ids, rule.ID)
	}
	return ids
}
