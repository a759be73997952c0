package ir

import (
	"github.com/spvreq/spvreq/internal/parallel"
)

// ValuesPerWorker is the least work that repays a goroutine.
const ValuesPerWorker = 6000

// EachDefinition calls do on every function that has a body, on several cores if the module is large.
// do may change its own function, make types and call Declare. It must not read Module.Globals.
func (m *Module) EachDefinition(do func(*Function)) {
	defined, size := m.Definitions(), 0
	for _, f := range defined {
		size += int(f.NumValues)
	}
	parallel.For(len(defined), parallel.Workers(size, ValuesPerWorker), func(_, job int) { do(defined[job]) })
}
