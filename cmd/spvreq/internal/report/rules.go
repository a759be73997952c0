package report

import (
	"fmt"

	"github.com/spvreq/spvreq/spirv/diag"
)

const rulesPreamble = `# Rules

Each finding ends with the id of its rule. A policy can set a rule to ` + "`error`, `warning` or `off`" + `, except those marked
"always", which the other checks depend on. This page is the output of ` + "`spvreq rules --format markdown`" + `.

| rule | level | what must hold |
|---|---|---|
`

type jsonRule struct {
	ID       string `json:"id"`
	Severity string `json:"severity"`
	Fixed    bool   `json:"fixed"`
	Summary  string `json:"summary"`
}

// Rules returns a list of rules as text, json or markdown.
func Rules(format string, rules []*diag.Rule) (text []byte) {
	switch format {
	case "json":
		list := make([]jsonRule, len(rules))
		for i, rule := range rules {
			list[i] = jsonRule{rule.ID, rule.Default.String(), rule.Fixed, rule.Summary}
		}
		return fmt.Appendf(nil, "{\"rules\": %s}\n", encode(list))
	case "markdown":
		text = []byte(rulesPreamble)
		for _, rule := range rules {
			text = fmt.Appendf(text, "| `%s` | %s | %s |\n", rule.ID, level(rule), rule.Summary)
		}
		return text
	}
	for _, rule := range rules {
		text = fmt.Appendf(text, "%s (%s)\n    %s\n", rule.ID, level(rule), rule.Summary)
	}
	return text
}

func level(rule *diag.Rule) string {
	if rule.Fixed {
		return "always error"
	}
	return rule.Default.String()
}
