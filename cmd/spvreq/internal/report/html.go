package report

import (
	_ "embed"
	"strings"
)

//go:embed page.html
var htmlPage string

// htmlFormat puts the JSON report inside a fixed page, whose script shows it only as text nodes.
// The JSON has "<" escaped, so nothing in it can end the element that holds it.
type htmlFormat struct{ jsonFormat }

const dataPlaceholder = "{{report}}"

func (f *htmlFormat) Begin(to Streams) {
	before, _, _ := strings.Cut(htmlPage, dataPlaceholder)
	write(to.Out, []byte(before))
	f.jsonFormat.Begin(to)
}

func (f *htmlFormat) End(to Streams) {
	_, after, _ := strings.Cut(htmlPage, dataPlaceholder)
	f.jsonFormat.End(to)
	write(to.Out, []byte(after))
}
