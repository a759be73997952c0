package spirv

import "slices"

// Draft is FromWords for a module that has one owner and is about to be Redeclared, which then needs no new memory.
func Draft(words []uint32, origin Origin) (*Module, error) {
	// This is how many words of declarations the tables leave room for.
	const spare = 256
	return (&Module{Words: words, Origin: origin, spare: spare}).decoded()
}

// replaceStart returns start and then table from rest on, in the memory of table if that may be reused.
func replaceStart[T any](table []T, rest int, start []T, reuse bool) []T {
	if reuse {
		return slices.Replace(table, 0, rest, start...)
	}
	return slices.Concat(start, table[rest:])
}
