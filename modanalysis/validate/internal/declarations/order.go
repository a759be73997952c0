package declarations

import (
	"iter"
	"slices"

	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/internal/check"
	"github.com/spvreq/spvreq/modanalysis/validate/internal/foundation"
	"github.com/spvreq/spvreq/spirv"
	"github.com/spvreq/spvreq/spirv/diag"
)

const orderedSections = foundation.Graphs + 1

// A placed instruction has a section of its own. A whole function counts as one.
type placed struct {
	at      spirv.Index
	section foundation.Section
}

func checkSectionOrder(c *check.Context) {
	reached := foundation.Capabilities
	for p := range placedInstructions(c) {
		if p.section < reached {
			reportMisplaced(c, slices.Collect(placedInstructions(c)))
			return
		}
		reached = p.section
	}
}

func placedInstructions(c *check.Context) iter.Seq[placed] {
	return func(yield func(placed) bool) {
		started, opcodes := false, foundation.Opcodes()
		for start, end := range foundation.ModuleScope(c.Module) {
			if start > 0 && !yield(placed{c.Functions[c.FunctionAt(start-1)].Start, foundation.Functions}) {
				return
			}
			for i := start; i < end; i++ {
				section := opcodes.Section(c.Op(i))
				if section == foundation.Anywhere {
					section = moduleScopeSection(c.Op(i), started || start > 0)
				}
				if section < orderedSections && !yield(placed{i, section}) {
					return
				}
				started = section >= foundation.Declarations && section < orderedSections || started && section >= foundation.Declarations
			}
		}
	}
}

// moduleScopeSection settles the section of what may also stand in a function. Lines and non-semantic
// instructions open the declarations if nothing has yet, and are then free to stand anywhere.
func moduleScopeSection(op grammar.Op, declarationsStarted bool) foundation.Section {
	switch op {
	case grammar.OpVariable, grammar.OpUntypedVariableKHR, grammar.OpUndef, grammar.OpPoisonKHR:
		return foundation.Declarations
	case grammar.OpLine, grammar.OpNoLine, grammar.OpExtInst, grammar.OpExtInstWithForwardRefsKHR:
		if !declarationsStarted {
			return foundation.Declarations
		}
	}
	return foundation.Anywhere
}

// reportMisplaced blames the fewest instructions: those outside a longest subsequence that is in order.
// Otherwise one instruction that came too early would have all that follow it reported.
func reportMisplaced(c *check.Context, list []placed) {
	// longest[s] and last[s] describe the best subsequence so far that ends in section s or an earlier one.
	var longest, last [orderedSections]int
	previous := make([]int, len(list)+1)
	for i, p := range list {
		length := longest[p.section] + 1
		previous[i+1] = last[p.section]
		for s := p.section; s < orderedSections && longest[s] < length; s++ {
			longest[s], last[s] = length, i+1
		}
	}
	kept := last[orderedSections-1]
	for i := len(list); i > 0; i-- {
		if p := list[i-1]; i == kept {
			kept = previous[i]
		} else {
			reportOutOfSection(c, c.Inst(p.at), p.section)
		}
	}
}

func reportOutOfSection(c *check.Context, inst spirv.Inst, section foundation.Section) {
	d := c.Errorf(inst, diag.SectionOrder, "%v is out of order: it belongs in the section for %v", inst.Op, section)
	if section > foundation.Capabilities {
		d.Note("that section follows the one for %v", section-1)
	}
}
