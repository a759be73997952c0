package facts

import (
	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/spirv"
)

// SpreadMode returns, for each function, 1 if an entry point with an execution mode reaches it, and otherwise 0.
func SpreadMode(f *Module, mode grammar.ExecutionMode) []uint64 {
	marked := map[spirv.ID]uint64{}
	for _, index := range f.modes {
		if inst := f.Inst(index); grammar.ExecutionMode(inst.Operand(1)) == mode {
			marked[inst.ID(0)] = 1
		}
	}
	return Spread(f, func(e *EntryPoint) uint64 { return marked[e.ID] })
}
