package report

// textFormat writes findings to standard error, and analyses to standard output.
type textFormat struct {
	Options
	summary
	started bool
}

func (*textFormat) Begin(Streams) {}

func (f *textFormat) Render(m *Module) Piece {
	findings, analysis := AppendDiagnostics(nil, m.Diagnostics, f.Style), f.analysis(m)
	facts, rejected := factsOf(m.Analysis), m.Diagnostics.HasErrors()
	return func(to Streams) {
		f.add(facts, rejected)
		f.paragraph(to, analysis)
		write(to.Err, findings)
	}
}

func (f *textFormat) analysis(m *Module) []byte {
	switch a := m.Analysis; {
	case a == nil:
	case f.Why != "" && (len(a.Explanation.Reasons) > 0 || !f.SummaryOnly):
		return explanationText(m.Path, f.Why, a)
	case !f.SummaryOnly:
		return analysisText(m.Path, a)
	}
	return nil
}

func (f *textFormat) paragraph(to Streams, text []byte) {
	if f.started && len(text) > 0 {
		write(to.Out, []byte("\n"))
	}
	f.started = f.started || len(text) > 0
	write(to.Out, text)
}

func (f *textFormat) End(to Streams) {
	switch {
	case f.Why != "" && !f.started && f.rejected == 0:
		f.paragraph(to, []byte("no module needs "+f.Why+"\n"))
	case f.Analysis && f.Why == "" && (f.SummaryOnly || f.modules > 1):
		f.paragraph(to, f.text())
	}
}
