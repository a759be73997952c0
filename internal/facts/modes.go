package facts

import (
	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/spirv"
)

// SpreadMode returns, for each function, 1 if an entry point with an execution mode reaches it, and otherwise 0.
func SpreadMode(f *Module, mode grammar.ExecutionMode) []uint64 {
	marked := map[spirv.ID]uint64{}
	for id, list := range f.modes {
		for _, index := range list {
			if grammar.ExecutionMode(f.Inst(index).Operand(1)) == mode {
				marked[id] = 1
			}
		}
	}
	return Spread(f, func(e *EntryPoint) uint64 { return marked[e.ID] })
}
