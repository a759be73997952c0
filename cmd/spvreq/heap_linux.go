package main

import (
	"runtime"
	"syscall"
)

// reserveHugePages asks for huge pages behind a block of the heap, and frees the block for later allocations.
// Nothing touches the block, so it takes memory only as it is reused.
func reserveHugePages(size int) {
	// This is only advice, and where it is refused the pages stay small.
	_ = syscall.Madvise(make([]byte, size), syscall.MADV_HUGEPAGE)
	runtime.GC()
}
