package spirv_test

import (
	"bytes"
	"encoding/binary"
	"errors"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/spirv"
	"github.com/spvreq/spvreq/spirv/diag"
)

func op(code grammar.Op, operands ...uint32) []uint32 {
	return append([]uint32{spirv.FirstWord(code, 1+len(operands))}, operands...)
}

func file(order binary.AppendByteOrder, bound spirv.ID, instructions ...[]uint32) (data []byte) {
	header := spirv.NewHeader(grammar.Version1_3, bound)
	for _, word := range slices.Concat(append([][]uint32{header[:]}, instructions...)...) {
		data = order.AppendUint32(data, word)
	}
	return data
}

var instructions = [][]uint32{
	op(grammar.OpCapability, uint32(grammar.CapabilityKernel)),
	op(grammar.OpName, spirv.AppendString([]uint32{2}, "four")...),
	op(grammar.OpTypeInt, 1, 64, 0),
	op(grammar.OpConstant, 1, 2, 7, 8),
}

func TestReadingAndWritingGivesTheSameBytes(t *testing.T) {
	for _, order := range []binary.AppendByteOrder{binary.LittleEndian, binary.BigEndian} {
		data := file(order, 3, instructions...)
		// The second copy is not aligned for words.
		for _, input := range [][]byte{slices.Clone(data), append([]byte{0}, data...)[1:]} {
			m, err := spirv.Read(input)
			if err != nil {
				t.Fatal(err)
			}
			name, next := m.Inst(1).Text(1)
			if constant := m.Def(2); name != "four" || next != 3 || constant.Type() != 1 || constant.Operand(1) != 8 {
				t.Errorf("%v: read the name %q and the constant %v", order, name, constant)
			}
			if !bytes.Equal(m.Bytes(), data) || !bytes.Equal(input, data) {
				t.Errorf("%v: the bytes changed", order)
			}
		}
	}
}

func TestMalformedBinaries(t *testing.T) {
	little := func(list ...[]uint32) []byte { return file(binary.LittleEndian, 9, list...) }
	for _, c := range []struct {
		data        []byte
		instruction int
		message     string
	}{
		{nil, 0, "empty"},
		{[]byte("\x00\x00\x00\x00"), 0, "magic number"},
		{little()[:18], 0, "whole number of words"},
		{little()[:16], 0, "whole header"},
		{little(instructions[0], []uint32{uint32(grammar.OpNop)}), 2, "length of 0"},
		{little(instructions[0][:1]), 1, "1 are left"},
		{little(op(grammar.OpCapability, 99999)), 1, "unknown Capability"},
		{little(op(grammar.OpTypeVoid, 0)), 1, "not an id"},
		{little(op(grammar.OpTypeVoid, 1, 1)), 1, "operands end after 2"},
		{little(op(grammar.OpName, 1, 0x41414141)), 1, `operand "Name"`},
		{little(instructions[2], op(grammar.OpConstant, 1, 2, 7)), 2, `operand "Value"`},
		{little(op(grammar.OpConstant, 1, 2, 7)), 1, "declared before it"},
		{little(op(grammar.OpExtInst, 1, 2, 3, 4)), 1, "earlier OpExtInstImport"},
		{little(op(grammar.OpLoad, 1, 2, 3, uint32(grammar.MemoryAccessAligned))), 1, "ends before"},
	} {
		_, err := spirv.Read(c.data)
		found, _ := errors.AsType[diag.List](err)
		if len(found) != 1 || found[0].Rule != diag.BinaryFormat || found[0].Instruction != c.instruction || !strings.Contains(found[0].Message, c.message) {
			t.Errorf("want %q at instruction %d, got: %v", c.message, c.instruction, err)
		}
	}
}

func TestAReaderKeepsNothingOfEarlierModules(t *testing.T) {
	glsl := op(grammar.OpExtInstImport, spirv.AppendString([]uint32{3}, "GLSL.std.450")...)
	round := op(grammar.OpExtInst, 1, 4, 3, uint32(grammar.GLSLRound), 2)
	var reader spirv.Reader
	if _, err := reader.Read(file(binary.BigEndian, 9, glsl, round, op(grammar.OpFunction, 1, 2, 0, 5), op(grammar.OpTypeVoid, 1<<30))); err != nil {
		t.Fatal(err)
	}
	data := file(binary.LittleEndian, 9, instructions...)
	m, err := reader.Read(data)
	if err != nil {
		t.Fatal(err)
	}
	if m.DefIndex(3) != spirv.NoIndex || m.DefIndex(1<<30) != spirv.NoIndex || m.Contains(grammar.OpExtInst) || len(m.Functions) != 0 || !bytes.Equal(m.Bytes(), data) {
		t.Errorf("the second module holds part of the first")
	}
	fresh, _ := spirv.Read(data)
	for inst := range fresh.All() {
		if !slices.Equal(m.Kinds(m.Inst(inst.Index)), fresh.Kinds(inst)) {
			t.Errorf("%v has the operands %v, want %v", inst.Op, m.Kinds(inst), fresh.Kinds(inst))
		}
	}
	if _, err := reader.Read(file(binary.LittleEndian, 9, op(grammar.OpTypeVoid, 3), round)); err == nil {
		t.Error("an import outlived its module")
	}
}

func TestMemoryDoesNotFollowTheBound(t *testing.T) {
	const huge = 1<<32 - 2
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	m, err := spirv.Read(file(binary.LittleEndian, huge+1, op(grammar.OpTypeVoid, huge)))
	runtime.ReadMemStats(&after)
	if err != nil || m.DefOp(huge) != grammar.OpTypeVoid || after.TotalAlloc-before.TotalAlloc > 1<<20 {
		t.Errorf("took %d bytes: %v", after.TotalAlloc-before.TotalAlloc, err)
	}
}

func BenchmarkRead(b *testing.B) {
	list := slices.Clone(instructions)
	for id := range uint32(100000) {
		list = append(list, op(grammar.OpIAdd, 1, id+3, id+2, 2))
	}
	data := file(binary.LittleEndian, 100003, list...)
	b.SetBytes(int64(len(data)))
	b.ReportAllocs()
	for b.Loop() {
		if _, err := spirv.Read(data); err != nil {
			b.Fatal(err)
		}
	}
}
