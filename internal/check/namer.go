package check

import (
	"sync"

	"github.com/spvreq/spvreq/internal/facts"
	"github.com/spvreq/spvreq/spirv"
	"github.com/spvreq/spvreq/spirv/asm"
	"github.com/spvreq/spvreq/spirv/diag"
)

// A Namer writes ids and instructions for people. Making one reads the whole
// module, so it is made only when there is something to say. It is safe for concurrent use.
type Namer struct {
	module  *facts.Module
	printer *asm.Printer
	lines   func() *facts.Lines
}

// NewNamer returns a Namer for f.
func NewNamer(f *facts.Module) *Namer {
	return &Namer{module: f, printer: asm.NewPrinter(f.Module), lines: sync.OnceValue(func() *facts.Lines { return facts.NewLines(f) })}
}

// Name returns an id as messages write it, such as "%float".
func (n *Namer) Name(id spirv.ID) string { return diag.Shorten(n.printer.Name(id)) }

// Instruction returns an instruction as assembly, shortened if it is long.
func (n *Namer) Instruction(at spirv.Index) string { return diag.Shorten(n.printer.Instruction(at)) }

// Source returns the place in the original program that debug information gives an instruction.
func (n *Namer) Source(at spirv.Index) diag.Position { return n.lines().At(at) }

// Locate gives d the place of an instruction, which may be spirv.NoIndex, and returns it.
func (n *Namer) Locate(d *diag.Diagnostic, at spirv.Index) *diag.Diagnostic {
	if at == spirv.NoIndex {
		return d
	}
	d.Instruction, d.Snippet, d.Source = int(at)+1, n.Instruction(at), n.Source(at)
	if origin := n.module.Origin; origin != nil {
		origin.Locate(d, at)
	}
	return d
}
