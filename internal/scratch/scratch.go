// Package scratch saves allocations on hot paths, by reusing slices and by making small values in bulk.
package scratch

import "slices"

// Resized returns a slice of that length and any contents, in the space of s if that is enough.
func Resized[T any](s []T, length int) []T { return slices.Grow(s[:0], length)[:length] }

// Cleared is Resized with every element zero.
func Cleared[T any](s []T, length int) []T {
	s = Resized(s, length)
	clear(s)
	return s
}

// WithRoom returns s with space for n more elements. It doubles a full slice, which copies and discards far less than append does once it is large.
func WithRoom[T any](s []T, n int) []T {
	if cap(s)-len(s) >= n {
		return s
	}
	return doubled(s, n)
}

func doubled[T any](s []T, n int) []T { return append(make([]T, 0, 2*len(s)+max(n, 16)), s...) }

// Emptied returns s with no elements, and with no pointer left in its space.
func Emptied[T any](s []T) []T {
	clear(s)
	return s[:0]
}

// Filled is Resized with every element set to value.
func Filled[T any](s []T, length int, value T) []T {
	s = Resized(s, length)
	for i := range s {
		s[i] = value
	}
	return s
}

// A Slab hands out values from chunks that start small and double. It serves one goroutine, and its zero value is ready.
type Slab[T any] struct {
	free  []T
	chunk int
}

// New returns a zeroed value.
func (s *Slab[T]) New() *T {
	const smallest, largest = 8, 256
	if len(s.free) == 0 {
		s.chunk = min(max(2*s.chunk, smallest), largest)
		s.free = make([]T, s.chunk)
	}
	item := &s.free[0]
	s.free = s.free[1:]
	return item
}
