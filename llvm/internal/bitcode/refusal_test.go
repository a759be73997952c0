package bitcode

import (
	"strings"
	"testing"

	"github.com/spvreq/spvreq/llvm/internal/ir"
	"github.com/spvreq/spvreq/spirv/diag"
)

// A writer makes bitcode that LLVM would not, from unabbreviated records.
type writer struct {
	data  []byte
	at    int
	width int
}

func (w *writer) bits(value uint64, width int) {
	for i := range width {
		if w.at/8 == len(w.data) {
			w.data = append(w.data, 0)
		}
		w.data[w.at/8] |= byte(value>>i&1) << (w.at % 8)
		w.at++
	}
}

func (w *writer) number(value uint64, width int) {
	for more := uint64(1) << (width - 1); value >= more; value >>= width - 1 {
		w.bits(value|more, width)
	}
	w.bits(value, width)
}

func (w *writer) record(code uint64, ops ...uint64) {
	w.bits(unabbreviated, w.width)
	for _, n := range append([]uint64{code, uint64(len(ops))}, ops...) {
		w.number(n, 6)
	}
}

func (w *writer) block(kind blockKind, content func()) {
	w.bits(enterBlock, w.width)
	w.number(uint64(kind), 8)
	w.number(uint64(w.width), 4)
	w.bits(0, -w.at&31+32)
	start := w.at
	content()
	w.bits(endBlock, w.width)
	w.bits(0, -w.at&31)
	header := writer{data: w.data, at: start - 32}
	header.bits(uint64(w.at-start)/32, 32)
}

// The types that handmade defines.
const i32, voidFunction = 0, 2

func handmade(producer string, content func(*writer)) []byte {
	w := &writer{data: []byte(magic), at: 32, width: 2}
	w.block(identificationBlock, func() {
		var characters []uint64
		for _, c := range producer {
			characters = append(characters, uint64(c))
		}
		w.record(1, characters...)
	})
	w.block(moduleBlock, func() {
		w.record(versionRecord, stringTableVersion)
		w.block(typeBlock, func() {
			w.record(intTypeRecord, 32)
			w.record(simpleTypeRecords[ir.VoidKind])
			w.record(functionTypeRecord, 0, 1)
		})
		content(w)
	})
	return w.data
}

func withBlock(kind blockKind, content func(*writer)) []byte {
	return handmade("LLVM22.1", func(w *writer) { w.block(kind, func() { content(w) }) })
}

func withBody(producer string, content func(*writer)) []byte {
	return handmade(producer, func(w *writer) {
		w.record(functionRecord, 0, 0, voidFunction, 0, 0, 0, 0, 0, 0, 0)
		w.block(functionBlock, func() { content(w) })
	})
}

// sums writes constants that each add the one before to itself.
func sums(count uint64) []byte {
	return withBlock(constantsBlock, func(w *writer) {
		w.record(nullRecord)
		for i := range count {
			w.record(constBinaryRecord, 0, i, i)
		}
	})
}

func TestRefusals(t *testing.T) {
	whole := sample(t, "code.bc")
	unknownInstruction := func(w *writer) { w.record(999) }
	for _, c := range []struct {
		data []byte
		rule *diag.Rule
		want string
	}{
		{whole[:len(whole)/2], diag.IRBitcode, "near byte 40: the file is cut short"},
		{[]byte(magic), diag.IRBitcode, "holds no module"},
		{wrapped(whole, len(whole)+1), diag.IRBitcode, "shorter than its wrapper"},
		{handmade("LLVM14.0.6", func(*writer) {}), diag.IRUnsupported, "older than LLVM 15"},
		{withBody("LLVM30.0", unknownInstruction), diag.IRBitcode, "from LLVM 30"},
		{withBody("LLVM22.1", unknownInstruction), diag.IRBitcode, "no instruction number 999"},
		{withBody("LLVM22.1", func(w *writer) { w.record(blockCountRecord, 1<<40) }), diag.IRBitcode, "cannot have 1099511627776 blocks"},
		{withBody("LLVM22.1", func(w *writer) {
			w.record(blockCountRecord, 1)
			w.record(returnRecord, 0, i32)
		}), diag.IRBitcode, "used and never defined"},
		{withBlock(constantsBlock, func(w *writer) { w.record(constBinaryRecord, 0, 0, 0) }), diag.IRBitcode, "part of itself"},
		{sums(40), diag.InputLimit, "67108864 parts"},
		{withBlock(metadataBlock, func(w *writer) { w.record(tupleRecord, 9) }), diag.IRBitcode, "operand that is missing"},
		{withBlock(attributeListBlock, func(w *writer) { w.record(2, 1) }), diag.IRBitcode, "group that is not defined"},
	} {
		m, faults := Read(c.data, "in.bc")
		if m != nil || len(faults) != 1 || faults[0].Rule != c.rule || faults[0].Position.File != "in.bc" || !strings.Contains(faults[0].Message, c.want) {
			t.Errorf("got %v; want %q [%v]", faults, c.want, c.rule)
		}
	}
	if m, faults := Read(sums(10), "in.bc"); m == nil {
		t.Errorf("a handmade module is refused: %v", faults)
	}
}
