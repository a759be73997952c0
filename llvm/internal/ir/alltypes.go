package ir

import (
	"maps"
	"slices"
)

// Derived returns, in no particular order, the types made so far from other
// types or from numbers. Identified structs are not among them.
func (ts *Types) Derived() []*Type {
	ts.lock.RLock()
	defer ts.lock.RUnlock()
	return slices.Collect(maps.Values(ts.byShape))
}
