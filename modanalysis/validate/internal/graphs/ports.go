package graphs

import (
	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/internal/facts"
	"github.com/spvreq/spvreq/internal/prose"
	"github.com/spvreq/spvreq/spirv"
	"github.com/spvreq/spvreq/spirv/diag"
)

// A port is a use of a graph's inputs or outputs, as op says.
type port struct {
	op             grammar.Op
	extent         extent
	index, element uint64
}

// extent is how much of the inputs or outputs a port stands for.
type extent uint8

const (
	anyOfThem extent = iota
	wholeValue
	someElement
	oneElement
)

// checkPort checks an input or output of type t, whose index and optional element index start at an operand.
func (w *walker) checkPort(inst spirv.Inst, first int, t *facts.Type) {
	w.ports[port{op: inst.Op}] = true
	types, outputs, ok := interfaceTypes(w.Context, w.graph.Type())
	noun := "input"
	if inst.Op == grammar.OpGraphSetOutputARM {
		types, noun = outputs, "output"
	}
	index, known := w.Uint(inst.ID(first))
	if !w.checkIndexes(inst, first) || !ok || !known {
		return
	}
	if index >= uint64(len(types)) {
		w.Errorf(inst, diag.GraphInterface, "the graph has %s, so there is no %s %d", prose.Count(len(types), noun), noun, index)
		return
	}
	want, elementID := w.Type(spirv.ID(types[index])), inst.ID(first+1)
	if elementID != 0 {
		want = w.elementType(inst, want, elementID)
	}
	if want != nil && t != want {
		w.Errorf(inst, diag.GraphInterface, "the %s is %v, but the graph's type has %v there", noun, t, want)
	}
	if w.claim(inst.Op, index, elementID) {
		w.Errorf(inst, diag.GraphInterface, "an earlier %v already covers this part of %s %d", inst.Op, noun, index)
	}
}

func (w *walker) checkIndexes(inst spirv.Inst, first int) bool {
	before, vuid := w.Errors(), "VUID-StandaloneSpirv-OpGraphInputARM-09931"
	if inst.Op == grammar.OpGraphSetOutputARM {
		vuid = "VUID-StandaloneSpirv-OpGraphSetOutputARM-09932"
	}
	for i := first; i < inst.NumOperands(); i++ {
		if id := inst.ID(i); !w.TypeOf(id).IsInt(32) {
			w.Errorf(inst, diag.GraphInterface, "an index must be a 32-bit integer, but %v is %v", id, w.TypeOf(id))
		} else if w.IsVulkan() && !facts.IsConstant(w.DefOp(id)) {
			w.Errorf(inst, diag.GraphInterface, "under Vulkan, an index must be a constant, but %v comes from %v", id, w.DefOp(id)).Cite(vuid)
		}
	}
	return w.Errors() == before
}

// elementType returns the type of an element of an input or output, or nil after reporting that there is none.
func (w *walker) elementType(inst spirv.Inst, array *facts.Type, elementID spirv.ID) *facts.Type {
	element, known := w.Uint(elementID)
	switch length, sized := w.Length(array); {
	case !array.IsArray():
		w.Errorf(inst, diag.GraphInterface, "an element index needs an array, not %v", array)
	case known && sized && element >= length:
		w.Errorf(inst, diag.GraphInterface, "%v has %s, so there is no element %d", array.ID, prose.Count(length, "element"), element)
	default:
		return w.Elem(array)
	}
	return nil
}

// claim records a use, and reports whether it overlaps an earlier one.
func (w *walker) claim(op grammar.Op, index uint64, elementID spirv.ID) (overlaps bool) {
	whole, some := port{op, wholeValue, index, 0}, port{op, someElement, index, 0}
	if overlaps = w.ports[whole]; elementID == 0 {
		w.ports[whole] = true
		return overlaps || w.ports[some]
	}
	w.ports[some] = true
	if element, known := w.Uint(elementID); known {
		one := port{op, oneElement, index, element}
		overlaps = overlaps || w.ports[one]
		w.ports[one] = true
	}
	return overlaps
}
