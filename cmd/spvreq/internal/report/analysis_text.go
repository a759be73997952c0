package report

import (
	"bytes"
	"cmp"
	"fmt"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/spvreq/spvreq/extensions/device"
	"github.com/spvreq/spvreq/modanalysis"
	"github.com/spvreq/spvreq/spirv/diag"
)

// A page is text made of headings, each with rows in columns under it.
type page struct {
	bytes.Buffer
	columns *tabwriter.Writer
	// pending is a heading that is written only if a row follows.
	pending string
}

func (p *page) heading(format string, args ...any) {
	p.flush()
	p.pending = diag.Escape(fmt.Sprintf(format, args...)) + "\n"
}

func (p *page) line(format string, args ...any) {
	p.heading(format, args...)
	p.WriteString(p.pending)
	p.pending = ""
}

func (p *page) row(cells ...string) {
	if p.columns == nil {
		p.WriteString(p.pending)
		p.columns = tabwriter.NewWriter(&p.Buffer, 0, 0, 2, ' ', 0)
	}
	for i := range cells {
		cells[i] = strings.ReplaceAll(diag.Escape(cells[i]), "\t", " ")
	}
	fmt.Fprintf(p.columns, "  %s\n", strings.Join(cells, "\t"))
}

func (p *page) flush() {
	if p.columns != nil {
		// A write to memory cannot fail.
		_ = p.columns.Flush()
		p.columns = nil
	}
}

// text returns the page, without the padding that ends a row whose last cell is empty.
func (p *page) text() (text []byte) {
	p.flush()
	for line := range bytes.Lines(p.Bytes()) {
		text = append(append(text, bytes.TrimRight(line, " \n")...), '\n')
	}
	return text
}

func status(n *modanalysis.Need) string {
	switch {
	case n.Missing():
		return "missing"
	case n.Needed:
		return "needed"
	case n.Kept:
		return "kept"
	}
	return "unused"
}

func analysisText(path string, a *Analysis) []byte {
	var p page
	p.line("%s: SPIR-V %v, needs %v%s", path, a.Version.Declared, a.Version.Needed, firstReason(" for ", a.Version.Reasons))
	p.needs("capabilities", a.Capabilities)
	p.needs("extensions", a.Extensions)
	p.entryPoints(a.EntryPoints)
	p.heading("to enable on %v", a.Target)
	for _, r := range a.Features {
		p.row(r.Need.String(), "for "+r.Subject)
	}
	p.heading("devices")
	for _, v := range a.Verdicts {
		p.row(v.Device.Name, verdictWords(v.Loads))
	}
	return p.text()
}

func verdictWords(loads device.Answer) string {
	switch loads {
	case device.Yes:
		return "loads"
	case device.No:
		return "does not load"
	}
	return "unknown"
}

func (p *page) needs(title string, needs []modanalysis.Need) {
	p.heading("%s", title)
	for _, n := range needs {
		p.row(n.Name, status(&n), firstReason("", n.Reasons))
	}
}

func firstReason(prefix string, reasons []modanalysis.Reason) string {
	if len(reasons) == 0 {
		return ""
	}
	r := reasons[0]
	if where := strings.TrimSpace(sourceOf(r) + " " + inFunction(r)); where != "" {
		return fmt.Sprintf("%s%s (%s)", prefix, r.Phrase, where)
	}
	return prefix + r.Phrase
}

// sourceOf prefers the original program's line to that of the input.
func sourceOf(r modanalysis.Reason) string {
	switch {
	case r.Source.Line > 0:
		return r.Source.String()
	case r.Position.Line > 0:
		return r.Position.String()
	}
	return ""
}

func inFunction(r modanalysis.Reason) string {
	if r.Function == "" {
		return ""
	}
	return "in " + r.Function
}

// These keep the entry points of a large module to a screen. JSON has them all.
const maxGroups, maxNames = 12, 3

// entryPoints says what all of them need, and then what each group of them needs beyond that.
func (p *page) entryPoints(entries []modanalysis.EntryPoint) {
	p.heading("entry points")
	needs := each(entries, func(e modanalysis.EntryPoint) []string {
		return slices.Concat([]string{"SPIR-V " + e.Version.String()}, names(e.Capabilities), names(e.Extensions))
	})
	if len(entries) == 1 {
		p.row(entries[0].Name, strings.Join(needs[0], ", "))
	}
	if len(entries) <= 1 {
		return
	}
	common := slices.Clone(needs[0])
	for _, own := range needs {
		common = slices.DeleteFunc(common, func(need string) bool { return !slices.Contains(own, need) })
	}
	p.row(fmt.Sprintf("all %d", len(entries)), strings.Join(common, ", "))
	var order []string
	groups := map[string][]string{}
	for i, own := range needs {
		extra := strings.Join(slices.DeleteFunc(own, func(need string) bool { return slices.Contains(common, need) }), ", ")
		if groups[extra] = append(groups[extra], entries[i].Name); len(groups[extra]) == 1 {
			order = append(order, extra)
		}
	}
	for _, extra := range order[:min(len(order), maxGroups)] {
		p.row(someOf(groups[extra]), "+ "+cmp.Or(extra, "nothing more"))
	}
	if len(order) > maxGroups {
		p.row("...", "--format json lists every entry point")
	}
}

func someOf(list []string) string {
	if len(list) <= maxNames {
		return strings.Join(list, ", ")
	}
	return fmt.Sprintf("%s and %d more", strings.Join(list[:maxNames-1], ", "), len(list)-maxNames+1)
}

func explanationText(path, name string, a *Analysis) []byte {
	var p page
	if name == "version" {
		name = "SPIR-V " + a.Version.Needed.String()
	}
	if len(a.Explanation.Reasons) == 0 {
		p.line("%s: nothing needs %s", path, name)
	}
	p.heading("%s: %s is needed by", path, name)
	for _, r := range a.Explanation.Reasons {
		where := sourceOf(r)
		if where == "" && r.Instruction > 0 {
			where = fmt.Sprint("instruction ", r.Instruction)
		}
		p.row(where, inFunction(r), r.Phrase+strings.TrimSuffix(": "+r.Text, ": "))
	}
	p.heading("reached from")
	for _, chain := range a.Explanation.Chains {
		calls := chainNames(chain)
		if calls[0] != chain.EntryPoint {
			calls[0] = fmt.Sprintf("%s (%s)", chain.EntryPoint, calls[0])
		}
		p.row(strings.Join(calls, " -> "))
	}
	return p.text()
}

func chainNames(c modanalysis.Chain) []string {
	calls := slices.Clone(c.Functions)
	if c.Omitted > 0 {
		return slices.Insert(calls, c.OmittedAt, fmt.Sprintf("(%d more calls)", c.Omitted))
	}
	return calls
}
