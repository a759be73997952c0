package report

import (
	"bufio"
	"encoding/json"

	"github.com/spvreq/spvreq/spirv/diag"
)

// encode is for this package's own plain structs, which always can be encoded.
func encode[T any](value T) []byte {
	text, err := json.Marshal(value)
	if err != nil {
		panic(err)
	}
	return text
}

// A jsonList writes the elements of an array as they come, one on each line.
type jsonList struct{ started bool }

func (l *jsonList) add(to *bufio.Writer, element []byte) {
	if l.started {
		write(to, []byte(","))
	}
	l.started = true
	write(to, []byte("\n"))
	write(to, element)
}

type jsonFormat struct{ modules jsonList }

type jsonModule struct {
	Path        string           `json:"path"`
	OK          bool             `json:"ok"`
	Diagnostics []jsonDiagnostic `json:"diagnostics"`
	*jsonAnalysis
}

type jsonDiagnostic struct {
	Rule        string        `json:"rule"`
	Severity    string        `json:"severity"`
	Message     string        `json:"message"`
	Line        int           `json:"line,omitempty"`
	Column      int           `json:"column,omitempty"`
	Instruction int           `json:"instruction,omitempty"`
	Snippet     string        `json:"snippet,omitempty"`
	Source      *jsonPosition `json:"source,omitempty"`
	VUID        string        `json:"vuid,omitempty"`
	Notes       []string      `json:"notes,omitempty"`
	Help        string        `json:"help,omitempty"`
}

type jsonPosition struct {
	File   string `json:"file"`
	Line   int    `json:"line"`
	Column int    `json:"column,omitempty"`
}

func positionJSON(p diag.Position) *jsonPosition {
	if p.Line == 0 {
		return nil
	}
	return new(jsonPosition(p))
}

func moduleJSON(m *Module) jsonModule {
	module := jsonModule{Path: m.Path, OK: !m.Diagnostics.HasErrors(), Diagnostics: []jsonDiagnostic{}, jsonAnalysis: analysisJSON(m.Analysis)}
	for _, d := range m.Diagnostics {
		module.Diagnostics = append(module.Diagnostics, jsonDiagnostic{
			Rule: d.Rule.ID, Severity: d.Severity.String(), Message: d.Message, Line: d.Position.Line, Column: d.Position.Column,
			Instruction: d.Instruction, Snippet: d.Snippet, Source: positionJSON(d.Source), VUID: d.VUID, Notes: d.Notes, Help: d.Help,
		})
	}
	return module
}

func (*jsonFormat) Begin(to Streams) { write(to.Out, []byte(`{"modules": [`)) }
func (*jsonFormat) End(to Streams)   { write(to.Out, []byte("\n]}\n")) }

func (f *jsonFormat) Render(m *Module) Piece {
	text := encode(moduleJSON(m))
	return func(to Streams) { f.modules.add(to.Out, text) }
}
