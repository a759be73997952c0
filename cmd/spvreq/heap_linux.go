package main

import (
	"runtime"
	"syscall"
	"unsafe"
)

// All of this is only advice to the kernel. Where it is refused, or the runtime
// places memory otherwise than expected, the pages just stay small.

// reserveHugePages asks for huge pages behind a block of the heap, and frees the block for later allocations.
// The block takes memory only as it is reused.
func reserveHugePages(size int) {
	block := make([]byte, size)
	_ = syscall.Madvise(block, syscall.MADV_HUGEPAGE)
	runtime.GC()
}

// skipped keeps the compiler from placing or dropping the blocks that skipToHugePages allocates.
var skipped []byte

// skipToHugePages does the same for the next few megabytes, without the cost of a collection.
// The runtime hands out rising addresses, so an untouched block takes it just past the start of a huge page.
func skipToHugePages(size int) {
	// A block as large as the probe comes straight from the end of the heap.
	const probe, hugePage = 128 << 10, 2 << 20
	skipped = make([]byte, probe)
	end := uintptr(unsafe.Pointer(&skipped[0])) + probe
	gap := hugePage - end%hugePage
	skipped = make([]byte, gap+1)
	// A page that would be less than half used is not worth clearing.
	length := uintptr(size+hugePage/2) / hugePage * hugePage
	_, _, _ = syscall.Syscall(syscall.SYS_MADVISE, end+gap, length, syscall.MADV_HUGEPAGE)
}
