package ir

import (
	"cmp"
	"slices"
	"sync"

	"github.com/spvreq/spvreq/spirv/diag"
)

// A Fault is a finding whose place is still an IR value.
type Fault struct {
	*diag.Diagnostic
	// At is the instruction or global at fault, or nil for the whole module.
	At *Value
	// In is the function that holds At, if any.
	In *Function
}

// A Report collects the faults of one module. It is safe for concurrent use, and its zero value is ready.
type Report struct {
	lock   sync.Mutex
	faults []Fault
}

// Errorf records a fault at an instruction of function in, or at a global if in is nil.
func (r *Report) Errorf(in *Function, at *Value, rule *diag.Rule, format string, args ...any) *diag.Diagnostic {
	fault := Fault{Diagnostic: diag.New(rule, format, args...), At: at, In: in}
	r.lock.Lock()
	defer r.lock.Unlock()
	r.faults = append(r.faults, fault)
	return fault.Diagnostic
}

// Failed reports whether any fault was recorded.
func (r *Report) Failed() bool {
	r.lock.Lock()
	defer r.lock.Unlock()
	return len(r.faults) > 0
}

// Faults returns the faults in the order of the input, each once.
func (r *Report) Faults() []Fault {
	slices.SortStableFunc(r.faults, compareFaults)
	r.faults = slices.CompactFunc(r.faults, func(a, b Fault) bool { return compareFaults(a, b) == 0 })
	return r.faults
}

func compareFaults(a, b Fault) int {
	return cmp.Or(slices.Compare(a.order(), b.order()), cmp.Compare(a.Message, b.Message))
}

// order goes by position, so that a lowering's several instructions count as the one that they replace.
func (f Fault) order() []int64 {
	switch {
	case f.At == nil:
		return nil
	case f.At.Pos != NoPos:
		return []int64{int64(f.At.Pos)}
	case f.In == nil:
		return []int64{0, int64(f.At.ID)}
	}
	return []int64{0, int64(f.In.ID), int64(f.At.ID)}
}
