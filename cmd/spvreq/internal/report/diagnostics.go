package report

import (
	"fmt"

	"github.com/spvreq/spvreq/spirv/diag"
)

// A Style is how findings look as text.
type Style struct {
	Color bool
	// LLC starts each error as llc does, for the scripts that match on it.
	LLC bool
}

const (
	bold   = "1"
	red    = "1;31"
	yellow = "1;33"
	cyan   = "36"
)

func (s Style) paint(color, text string) string {
	if !s.Color {
		return text
	}
	return "\x1b[" + color + "m" + text + "\x1b[0m"
}

// AppendDiagnostics appends findings as text.
func AppendDiagnostics(text []byte, found diag.List, style Style) []byte {
	for _, d := range found {
		text = fmt.Appendf(text, "%s [%s]\n", style.headline(d), d.Rule.ID)
		if d.Snippet != "" {
			text = fmt.Appendf(text, "  %s\n", diag.Escape(d.Snippet))
		}
		if d.Source.Line > 0 {
			text = style.appendRemark(text, "note", "from "+d.Source.String())
		}
		for _, note := range d.Notes {
			text = style.appendRemark(text, "note", note)
		}
		if d.Help != "" {
			text = style.appendRemark(text, "help", d.Help)
		}
	}
	return text
}

func (s Style) headline(d *diag.Diagnostic) string {
	message, place := diag.Escape(citing(d)), diag.Escape(d.Place())
	severity := s.paint(red, "error:")
	if d.Severity == diag.Warning {
		severity = s.paint(yellow, "warning:")
	}
	switch {
	case place == "":
		return severity + " " + message
	case s.LLC && d.Severity == diag.Error:
		return fmt.Sprintf("LLVM ERROR: %s at %s", message, place)
	}
	return fmt.Sprintf("%s %s %s", s.paint(bold, place+":"), severity, message)
}

func citing(d *diag.Diagnostic) string {
	if d.VUID == "" {
		return d.Message
	}
	return fmt.Sprintf("%s (%s)", d.Message, d.VUID)
}

func (s Style) appendRemark(text []byte, label, remark string) []byte {
	return fmt.Appendf(text, "  %s %s\n", s.paint(cyan, label+":"), diag.Escape(remark))
}
