package main

import (
	"sync"

	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/modanalysis/validate"
	"github.com/spvreq/spvreq/spirv"
)

// A run on a module of ordinary size lasts a few milliseconds, most of them
// spent on things that happen once. This file takes those off the critical path.

// leastToWarm is the size of input below which another thread would not be ready in time to help.
const leastToWarm = 16 << 10

// warmValidator has an idle core build the validator's tables and load its code, by validating an empty module.
func warmValidator() {
	header := spirv.NewHeader(grammar.Version1_0, 1)
	words := append(header[:], spirv.FirstWord(grammar.OpMemoryModel, 3), 0, 0)
	if m, err := spirv.FromWords(words, nil); err == nil {
		_ = validate.Module(m, nil, validate.Options{})
	}
}

// prepareForFolder is for use before a folder is listed. Its modules reuse each other's memory, so a little is enough.
var prepareForFolder = sync.OnceFunc(func() {
	prepareHeap(tinyHeap)
	go warmValidator()
})

// growStack makes the runtime enlarge the stack once, while it is shallow. Doing so
// later reads the tables of every function on it, each a page fault. Pass 0.
//
//go:noinline
func growStack(length int) []byte {
	if length == 0 {
		return nil
	}
	var frame [24 << 10]byte
	return append([]byte(nil), frame[:length]...)
}
