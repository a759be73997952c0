package main

import (
	"os"
	"runtime"
	"runtime/debug"

	"github.com/spvreq/spvreq/llvm"
)

// heapForIR is about how much memory compiling that IR takes.
func heapForIR(data []byte) int {
	const perTextByte, perBitcodeByte = 8, 80
	if llvm.IsBitcode(data) {
		return perBitcodeByte * min(len(data), largeHeap/perBitcodeByte)
	}
	return perTextByte * min(len(data), largeHeap/perTextByte)
}

// Below tinyHeap, clearing a huge page costs more than the faults that it saves, and below
// smallHeap so does a collection. Above largeHeap, memory matters more than time.
const tinyHeap, smallHeap, largeHeap = 1 << 20, 8 << 20, 256 << 20

// prepareHeap readies the runtime for a job that keeps about size bytes until it ends.
// Collecting early would free nothing, and page faults would take a quarter of the time.
func prepareHeap(size int) {
	if size < tinyHeap || os.Getenv("GOGC") != "" {
		return
	}
	if size < smallHeap {
		skipToHugePages(size)
		return
	}
	// The runtime first collects at 4 MiB for each 100 percent.
	debug.SetGCPercent(max(gcPercent, size/(4<<20)*150))
	reserveHugePages(size)
	// A cleanup runs after the next collection. The object is too big to share its block with others.
	runtime.AddCleanup(new([32]byte), func(percent int) { debug.SetGCPercent(percent) }, gcPercent)
}
