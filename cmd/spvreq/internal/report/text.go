package report

type textFormat struct{ Options }

func (*textFormat) Begin(Streams, int) {}
func (*textFormat) End(Streams)        {}

func (f *textFormat) Render(m *Module) Piece {
	findings := AppendDiagnostics(nil, m.Diagnostics, f.Style)
	return func(to Streams) { write(to.Err, findings) }
}
