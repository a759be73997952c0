package facts

import (
	"slices"

	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/spirv"
)

// SpreadMode returns, for each function, 1 if an entry point with an execution mode reaches it, and otherwise 0.
func SpreadMode(f *Module, modes ...grammar.ExecutionMode) []uint64 {
	return Spread(f, ModeMarker(f, modes...))
}

// ModeMarker returns a function that gives 1 for an entry point with any of modes, and otherwise 0, in constant time.
func ModeMarker(f *Module, modes ...grammar.ExecutionMode) func(*EntryPoint) uint64 {
	marked := map[spirv.ID]uint64{}
	for id, list := range f.modes {
		for _, index := range list {
			if slices.Contains(modes, grammar.ExecutionMode(f.Inst(index).Operand(1))) {
				marked[id] = 1
			}
		}
	}
	return func(e *EntryPoint) uint64 { return marked[e.ID] }
}
