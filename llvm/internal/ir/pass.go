package ir

import (
	"slices"

	"github.com/spvreq/spvreq/internal/parallel"
)

// valuesPerWorker is the least work that repays a goroutine.
const valuesPerWorker = 1500

// EachDefinition calls do on every function that has a body, on several cores if the module is large.
// do may change its own function, make types and call Declare. It must not read Module.Globals.
func (m *Module) EachDefinition(do func(*Function)) { m.eachDefinition(valuesPerWorker, do) }

func (m *Module) eachDefinition(grain int, do func(*Function)) {
	defined, size := m.Definitions(), 0
	for _, f := range defined {
		size += int(f.NumValues)
	}
	parallel.For(len(defined), parallel.Workers(size, grain), func(_, job int) { do(defined[job]) })
}

// A Use is one operand of an instruction.
type Use struct {
	User    *Value
	Operand int
}

// GlobalUses returns, by Global.ID, the operands in each function that are globals or
// constants with parts, which may hold one. A serial walk over these few is spared the rest.
func (m *Module) GlobalUses() [][]Use {
	uses := make([][]Use, len(m.Globals))
	// This walk does a tenth of the work of a pass.
	m.eachDefinition(10*valuesPerWorker, func(f *Function) {
		found := make([]Use, 0, 128)
		for inst := range f.Instructions() {
			for i, operand := range inst.Args {
				if operand.IsConstant() && (operand.IsGlobal() || len(operand.Args) > 0) {
					found = append(found, Use{inst, i})
				}
			}
		}
		uses[f.ID] = slices.Clone(found)
	})
	return uses
}
