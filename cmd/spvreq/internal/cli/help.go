package cli

import (
	"cmp"
	"flag"
	"fmt"
	"strings"
)

// usageColumn is where the description of a command or flag starts.
const usageColumn = 30

func (c *Command) help(path string, flags *Flags) string {
	var text strings.Builder
	fmt.Fprintf(&text, "%s\n\nUsage: %s\n", cmp.Or(c.Details, c.Summary+"."), c.usage(path))
	if c.Subcommands != nil {
		text.WriteString("\nCommands:\n")
		for _, sub := range c.Subcommands {
			text.WriteString(Row(sub.Name, sub.Summary))
		}
	}
	if c.Example != "" {
		fmt.Fprintf(&text, "\nExamples:\n  %s\n", strings.ReplaceAll(c.Example, "\n", "\n  "))
	}
	text.WriteString("\nFlags, with one dash or two:\n")
	flags.VisitAll(func(each *flag.Flag) {
		value, usage := flag.UnquoteUsage(each)
		if strings.Contains(value, "|") {
			usage = strings.TrimSuffix(usage, ": "+value) + "; the first is the default"
		}
		text.WriteString(Row(strings.TrimSpace(dashed(each.Name)+" "+value), usage))
	})
	if flags.Appendix != nil {
		text.WriteString("\n" + flags.Appendix())
	}
	return text.String()
}

func (c *Command) usage(path string) string {
	if c.Subcommands != nil {
		return path + " COMMAND ..."
	}
	return strings.TrimSpace(path + " [flags] " + c.Operands)
}

// Row returns a line of help that describes a name.
func Row(name, description string) string {
	if len(name) > usageColumn-4 {
		return fmt.Sprintf("  %s\n%*s%s\n", name, usageColumn, "", description)
	}
	return fmt.Sprintf("  %-*s%s\n", usageColumn-2, name, description)
}
