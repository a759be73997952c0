package ir

import "cmp"

// CompareGlobals gives globals an order that does not depend on scheduling:
// that of the input, and then those that passes added, by name.
func CompareGlobals(a, b *Global) int {
	switch {
	case a.Synthetic && b.Synthetic:
		return cmp.Or(cmp.Compare(a.Name, b.Name), cmp.Compare(a.ID, b.ID))
	case a.Synthetic:
		return 1
	case b.Synthetic:
		return -1
	}
	return cmp.Compare(a.ID, b.ID)
}
