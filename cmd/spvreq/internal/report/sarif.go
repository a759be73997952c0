package report

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spvreq/spvreq/spirv/diag"
)

// sarifFormat writes SARIF 2.1.0. The tool comes after the results, so that it can list just the rules that they cite.
type sarifFormat struct {
	version string
	results jsonList
	cited   []*diag.Rule
}

type sarifText struct {
	Text string `json:"text"`
}

type sarifResult struct {
	RuleID    string          `json:"ruleId"`
	Level     string          `json:"level"`
	Message   sarifText       `json:"message"`
	Locations []sarifLocation `json:"locations"`
	Related   []sarifLocation `json:"relatedLocations,omitempty"`
}

type sarifLocation struct {
	Physical struct {
		Artifact struct {
			URI string `json:"uri"`
		} `json:"artifactLocation"`
		Region *sarifRegion `json:"region,omitempty"`
	} `json:"physicalLocation"`
}

type sarifRegion struct {
	StartLine   int `json:"startLine"`
	StartColumn int `json:"startColumn,omitempty"`
}

type sarifRule struct {
	ID          string    `json:"id"`
	Description sarifText `json:"shortDescription"`
}

func (*sarifFormat) Begin(to Streams) {
	write(to.Out, []byte(`{"$schema": "https://json.schemastore.org/sarif-2.1.0.json", "version": "2.1.0", "runs": [{"results": [`))
}

func (f *sarifFormat) Render(m *Module) Piece {
	found := m.Diagnostics
	return func(to Streams) {
		for _, d := range found {
			f.results.add(to.Out, encode(sarifResultOf(d)))
			if !slices.Contains(f.cited, d.Rule) {
				f.cited = append(f.cited, d.Rule)
			}
		}
	}
}

func (f *sarifFormat) End(to Streams) {
	rules := []sarifRule{}
	for _, rule := range f.cited {
		rules = append(rules, sarifRule{rule.ID, sarifText{rule.Summary}})
	}
	write(to.Out, fmt.Appendf(nil, "\n], \"tool\": {\"driver\": {\"name\": \"spvreq\", \"version\": %s, \"rules\": %s}}}]}\n",
		encode(f.version), encode(rules)))
}

// linkBrackets keeps a user's text from becoming one of SARIF's embedded links.
var linkBrackets = []string{`\`, `\\`, "[", `\[`, "]", `\]`}

func sarifResultOf(d *diag.Diagnostic) sarifResult {
	lines := []string{citing(d)}
	if d.Position.Line == 0 && d.Instruction > 0 {
		lines = append(lines, fmt.Sprintf("instruction %d: %s", d.Instruction, d.Snippet))
	}
	message := strings.TrimSpace(strings.Join(append(append(lines, d.Notes...), d.Help), "\n"))
	result := sarifResult{
		RuleID: d.Rule.ID, Level: d.Severity.String(), Message: sarifText{strings.NewReplacer(linkBrackets...).Replace(message)},
		Locations: []sarifLocation{sarifLocationOf(d.Position)},
	}
	if d.Source.Line > 0 {
		result.Related = []sarifLocation{sarifLocationOf(d.Source)}
	}
	return result
}

func sarifLocationOf(p diag.Position) (location sarifLocation) {
	location.Physical.Artifact.URI = escapePath(filepath.ToSlash(p.File))
	if filepath.IsAbs(p.File) {
		location.Physical.Artifact.URI = "file:///" + strings.TrimPrefix(location.Physical.Artifact.URI, "/")
	}
	if p.Line > 0 {
		location.Physical.Region = &sarifRegion{p.Line, p.Column}
	}
	return location
}

// escapePath percent-encodes a path. Importing net/url for it would slow every start.
func escapePath(path string) string {
	const plain = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-._~/"
	var escaped []byte
	for _, c := range []byte(path) {
		if strings.IndexByte(plain, c) >= 0 {
			escaped = append(escaped, c)
		} else {
			escaped = fmt.Appendf(escaped, "%%%02X", c)
		}
	}
	return string(escaped)
}
