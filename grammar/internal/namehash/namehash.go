// Package namehash places names in the open-addressed tables that the generator writes and the grammar reads.
package namehash

// Slot returns where the search for a name starts, in a table whose size is a power of two.
func Slot(name string, size int) int {
	const offset, prime = 2166136261, 16777619
	hash := uint32(offset)
	for i := range len(name) {
		hash = (hash ^ uint32(name[i])) * prime
	}
	return int(hash>>8) & (size - 1)
}
