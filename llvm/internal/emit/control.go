package emit

import (
	"math"
	"slices"

	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/internal/graph"
	"github.com/spvreq/spvreq/llvm/internal/ir"
)

func (e *emitter) terminator(block *ir.Block, inst *ir.Value) {
	switch inst.Op {
	case ir.OpRet:
		if len(inst.Args) == 0 {
			e.do(grammar.OpReturn)
		} else {
			e.do(grammar.OpReturnValue, e.valueAs(inst.Args[0], e.body.result).id)
		}
	case ir.OpBr:
		e.loopHint(block)
		e.do(grammar.OpBranch, e.id(inst.Args[0]))
	case ir.OpCondBr:
		e.conditionalBranch(block, inst)
	case ir.OpSwitch:
		mark := e.push(e.id(inst.Args[0]), e.id(inst.Args[1]))
		for pair := range slices.Chunk(inst.Args[2:], 2) {
			e.stack = appendNumber(e.stack, pair[0].Type, pair[0].Bits, pair[0].Details().High)
			e.push(e.id(pair[1]))
		}
		e.do(grammar.OpSwitch, e.pop(mark)...)
	case ir.OpUnreachable:
		e.do(grammar.OpUnreachable)
	default:
		e.unsupported("SPIR-V has nothing like the instruction %v", inst.Op)
	}
}

func (e *emitter) conditionalBranch(block *ir.Block, inst *ir.Value) {
	condition, ifTrue, ifFalse := e.id(inst.Args[0]), e.id(inst.Args[1]), e.id(inst.Args[2])
	e.loopHint(block)
	if ifTrue == ifFalse {
		e.do(grammar.OpBranch, ifTrue)
		return
	}
	mark := e.push(condition, ifTrue, ifFalse)
	if profile := inst.Attachment("prof"); profile.At(0).Str() == "branch_weights" {
		// The weights come last, after an optional note of where they are from.
		count := len(profile.Fields())
		taken, _ := profile.At(max(0, count-2)).Uint()
		skipped, _ := profile.At(count - 1).Uint()
		if sum := taken + skipped; sum > 0 && max(taken, skipped, sum) <= math.MaxUint32 {
			e.push(word(taken), word(skipped))
		}
	}
	e.do(grammar.OpBranchConditional, e.pop(mark)...)
}

// A loopTable holds the hints for a function's loops. IR has them on the branch back, and SPIR-V in the header.
type loopTable struct {
	byHeader   map[*ir.Block]loop
	exits      map[*ir.Block]bool
	flow       graph.Graph
	dominators graph.Dominators
}

type loop struct {
	// exit is nil if no block can be the loop's merge block.
	latch, exit *ir.Block
	// control is the mask and its parameters.
	control []word
}

func (e *emitter) findLoops(f *ir.Function) {
	t := &e.body.loops
	t.byHeader = nil
	for _, latch := range f.Blocks {
		control := e.loopControl(latch.Terminator().Attachment("llvm.loop"))
		if control == nil {
			continue
		}
		if t.byHeader == nil {
			t.byHeader, t.exits = map[*ir.Block]loop{}, map[*ir.Block]bool{}
			f.ControlFlow(&t.flow)
			t.dominators.Compute(&t.flow, 0)
		}
		for _, n := range t.flow.Edges(latch.Index) {
			if header := f.Blocks[n]; t.dominators.Dominates(n, latch.Index) {
				t.byHeader[header] = loop{latch, t.claimExit(f, header, latch), control}
				break
			}
		}
	}
}

// claimExit returns a block that the loop's latch or header leaves it for, and that no other loop has claimed.
func (t *loopTable) claimExit(f *ir.Function, header, latch *ir.Block) *ir.Block {
	for _, from := range []*ir.Block{latch, header} {
		targets := t.flow.Edges(from.Index)
		if len(targets) != 2 {
			continue
		}
		for i, stays := range targets {
			exit := f.Blocks[targets[1-i]]
			if t.dominators.Dominates(stays, latch.Index) && !t.dominators.Dominates(exit.Index, latch.Index) && !t.exits[exit] {
				t.exits[exit] = true
				return exit
			}
		}
	}
	return nil
}

// loopHint goes just before the branch that ends block.
func (e *emitter) loopHint(block *ir.Block) {
	switch l, isHeader := e.body.loops.byHeader[block]; {
	case !isHeader:
	case l.exit != nil:
		e.do(grammar.OpLoopMerge, append([]word{e.id(l.exit.Label), e.id(l.latch.Label)}, l.control...)...)
	case e.target.Op(grammar.OpLoopControlINTEL):
		e.do(grammar.OpLoopControlINTEL, l.control...)
	}
}

// loopProperties is in the order of the bits, which is that of their parameters.
var loopProperties = [...]struct {
	name string
	bit  grammar.LoopControl
}{
	{"llvm.loop.unroll.enable", grammar.LoopControlUnroll},
	{"llvm.loop.unroll.full", grammar.LoopControlUnroll},
	{"llvm.loop.unroll.disable", grammar.LoopControlDontUnroll},
	{"llvm.loop.ivdep.enable", grammar.LoopControlDependencyInfinite},
	{"llvm.loop.ivdep.safelen", grammar.LoopControlDependencyLength},
	{"llvm.loop.unroll.count", grammar.LoopControlPartialCount},
	{"llvm.loop.ii.count", grammar.LoopControlInitiationIntervalALTERA},
	{"llvm.loop.max_concurrency.count", grammar.LoopControlMaxConcurrencyALTERA},
	{"llvm.loop.intel.pipelining.enable", grammar.LoopControlPipelineEnableALTERA},
	{"llvm.loop.coalesce.count", grammar.LoopControlLoopCoalesceALTERA},
	{"llvm.loop.max_interleaving.count", grammar.LoopControlMaxInterleavingALTERA},
	{"llvm.loop.intel.speculated.iterations.count", grammar.LoopControlSpeculatedIterationsALTERA},
	{"llvm.loop.fusion.disable", grammar.LoopControlNoFusionALTERA},
	{"llvm.loop.intel.max_reinvocation_delay.count", grammar.LoopControlMaxReinvocationDelayALTERA},
}

// loopControl returns the mask and parameters for those of a loop's properties that the target covers, or nil.
func (e *emitter) loopControl(properties *ir.Metadata) []word {
	if properties == nil {
		return nil
	}
	var mask grammar.LoopControl
	var params []word
	for _, known := range loopProperties {
		property := findProperty(properties, known.name)
		if property == nil || mask&excludedBy(known.bit) != 0 || !e.target.Enumerant(grammar.KindLoopControl, uint32(known.bit)) {
			continue
		}
		// A property with more operands than its bit has parameters is only about some of the loop's arrays.
		count := len(grammar.KindLoopControl.Enumerant(uint32(known.bit)).Params)
		if numbers, ok := literals(property, 1); ok && len(numbers) == count {
			mask, params = mask|known.bit, append(params, numbers...)
		}
	}
	if mask == 0 {
		return nil
	}
	return append([]word{word(mask)}, params...)
}

// excludedBy returns the earlier bits that cannot be set together with bit.
func excludedBy(bit grammar.LoopControl) grammar.LoopControl {
	switch bit {
	case grammar.LoopControlDontUnroll:
		return grammar.LoopControlUnroll
	case grammar.LoopControlPartialCount:
		return grammar.LoopControlDontUnroll
	case grammar.LoopControlDependencyLength:
		return grammar.LoopControlDependencyInfinite
	}
	return 0
}

func findProperty(properties *ir.Metadata, name string) *ir.Metadata {
	for _, field := range properties.Fields() {
		if field.Node != nil && field.Node.Kind == ir.Tuple && field.Node.At(0).Str() == name {
			return field.Node
		}
	}
	return nil
}
