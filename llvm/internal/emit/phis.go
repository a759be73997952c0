package emit

import (
	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/internal/scratch"
	"github.com/spvreq/spvreq/llvm/internal/ir"
	"github.com/spvreq/spvreq/llvm/internal/output"
	"github.com/spvreq/spvreq/spirv"
)

// A phiTable lists the inputs of a function's phis by the block that they come
// from. Each is converted at the end of that block, and patched into its phi last of all.
type phiTable struct {
	inputs []phiInput
	// newest has, by Block.Index, the last input from that block. Like phiInput.previous it counts from 1.
	newest []int32
	// emitted counts the inputs of the phis emitted so far, which are in the order of inputs.
	emitted int
}

type phiInput struct {
	phi, operand *ir.Value
	previous     int32
	id, parent   spirv.ID
	// place is where the id goes in the function section.
	place int
}

func (t *phiTable) collect(f *ir.Function) {
	t.inputs, t.newest, t.emitted = t.inputs[:0], scratch.Cleared(t.newest, len(f.Blocks)), 0
	for _, block := range f.Blocks {
		for _, phi := range block.Phis() {
			for i := 0; i < len(phi.Args); i += 2 {
				newest := &t.newest[phi.Args[i+1].Block.Index]
				t.inputs = append(t.inputs, phiInput{phi: phi, operand: phi.Args[i], previous: *newest})
				*newest = int32(len(t.inputs))
			}
		}
	}
}

func (e *emitter) phi(phi *ir.Value) value {
	t := &e.body.phis
	result := e.op(grammar.OpPhi, e.chosenType(phi), e.pop(e.pushRepeated(0, uint64(len(phi.Args))))...)
	for place := e.Len(output.FunctionSection) - len(phi.Args); place < e.Len(output.FunctionSection); place += 2 {
		t.inputs[t.emitted].place = max(place, 0)
		t.emitted++
	}
	return result
}

// leave works out what block hands to the phis of its successors.
func (e *emitter) leave(block *ir.Block) {
	t := &e.body.phis
	for i := t.newest[block.Index]; i != 0; i = t.inputs[i-1].previous {
		input := &t.inputs[i-1]
		e.standAt(e.in, input.phi)
		input.id, input.parent = e.valueAs(input.operand, e.chosenType(input.phi)).id, e.body.label
	}
	if t.newest[block.Index] != 0 {
		e.standAt(e.in, block.Terminator())
	}
}

func (e *emitter) finishPhis() {
	for i := range e.body.phis.inputs {
		input := &e.body.phis.inputs[i]
		e.Patch(output.FunctionSection, input.place, input.id)
		e.Patch(output.FunctionSection, input.place+1, input.parent)
	}
}
