package bitcode

import (
	"encoding/binary"
	"fmt"

	"github.com/spvreq/spvreq/spirv/diag"
)

// The abbreviation ids that every block has.
const (
	endBlock = iota
	enterBlock
	defineAbbreviation
	unabbreviated
	firstAbbreviation
)

// An encoding says how one operand of an abbreviated record is written.
type encoding uint8

const (
	literal encoding = iota
	fixed
	variable
	array
	char6
	blob
)

type operandForm struct {
	encoding encoding
	// value is a literal, or a width in bits.
	value uint64
}

type abbreviation []operandForm

const (
	// padding follows the data, so that a read is one unaligned load.
	padding = 8
	// maxLoad is how many bits that gives at least.
	maxLoad = 57
	// maxChunk is the widest field that the format has.
	maxChunk = 32
	// maxForms keeps a few bits from standing for a long record of literals. LLVM's longest has about 20.
	maxForms = 64

	char6Alphabet = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789._"
)

// A stream reads LLVM's bitstream container. After its first fault it has no more entries
// and every operand is 0, so callers go on with harmless values and look for the fault at the end.
type stream struct {
	data []byte
	// at is the position in bits.
	at uint64
	// inherited holds the abbreviations that each kind of block starts with.
	inherited *[numBlockKinds][]abbreviation
	fault     *fault

	// These describe the last record. ops is what has not been taken of its operands.
	code   uint64
	ops    []uint64
	blob   []byte
	buffer []uint64
}

type fault struct {
	rule    *diag.Rule
	message string
	at      uint64
}

// A block is the part of the stream that is being read.
type block struct {
	kind          blockKind
	width         uint64
	start, end    uint64
	abbreviations []abbreviation
}

func (s *stream) failAs(rule *diag.Rule, format string, args ...any) {
	if s.fault == nil {
		s.fault = &fault{rule, fmt.Sprintf(format, args...), s.at}
	}
	s.ops = nil
}

func (s *stream) fail(format string, args ...any) { s.failAs(diag.IRBitcode, format, args...) }

// peek returns the next maxLoad bits or more. Past the end it gives zeros, which next then notices.
func (s *stream) peek() uint64 {
	if from := s.at >> 3; from+padding <= uint64(len(s.data)) {
		return binary.LittleEndian.Uint64(s.data[from:]) >> (s.at & 7)
	}
	return 0
}

// bits reads up to maxChunk bits.
func (s *stream) bits(width uint64) uint64 {
	value := s.peek() & (1<<(width&63) - 1)
	s.at += width
	return value
}

// number reads a value in chunks, each of which says in its top bit whether another follows.
func (s *stream) number(width uint64) uint64 {
	more := uint64(1) << ((width - 1) & 63)
	value := s.bits(width)
	if value < more {
		return value
	}
	value -= more
	for shift := width - 1; shift < 64; shift += width - 1 {
		chunk := s.bits(width)
		if value |= chunk &^ more << shift; chunk < more {
			return value
		}
	}
	s.fail("a number is longer than 64 bits")
	return 0
}

func (s *stream) alignToWord() { s.at = (s.at + 31) &^ 31 }

// count reads the length of a list whose items each take at least itemBits of block b.
func (s *stream) count(b *block, itemBits uint64) uint64 {
	n := s.number(6)
	if s.at > b.end || n > b.end || n*itemBits > b.end-s.at {
		s.fail("a record is longer than its block")
		return 0
	}
	return n
}

// An entry is what next has found.
type entry uint8

const (
	noEntry entry = iota
	recordEntry
	blockEntry
)

// next reads the next record of b, or the header of an inner block, which it then stands after.
func (s *stream) next(b, inner *block) entry {
	for s.fault == nil {
		found := recordEntry
		switch id := s.bits(b.width); id {
		case endBlock:
			if s.alignToWord(); s.at != b.end {
				s.fail("a block does not end where its header says")
			}
			return noEntry
		case enterBlock:
			s.blockHeader(b, inner)
			found = blockEntry
		case defineAbbreviation:
			b.abbreviations = append(b.abbreviations, s.abbreviation())
			found = noEntry
		case unabbreviated:
			s.plainRecord(b)
		default:
			s.abbreviatedRecord(b, id-firstAbbreviation)
		}
		if s.at > b.end {
			s.fail("a record is longer than its block")
		}
		if found != noEntry && s.fault == nil {
			return found
		}
	}
	return noEntry
}

// nextRecord is next for a block that should hold no other.
func (s *stream) nextRecord(b *block) bool {
	var inner block
	found := s.next(b, &inner)
	if found == blockEntry {
		s.fail("there is a block where only records belong")
	}
	return found == recordEntry
}

// enter goes to the start of a block, and leave to its end.
func (s *stream) enter(b *block) {
	s.at, b.abbreviations = b.start, nil
	if b.kind < numBlockKinds {
		inherited := s.inherited[b.kind]
		b.abbreviations = inherited[:len(inherited):len(inherited)]
	}
}

func (s *stream) leave(b *block) { s.at = b.end }

func (s *stream) blockHeader(outer, b *block) {
	b.kind, b.width = blockKind(s.number(8)), s.number(4)
	s.alignToWord()
	words := s.bits(32)
	b.start, b.end = s.at, s.at+32*words
	switch {
	case b.end > outer.end:
		s.fail("the file is cut short, or a block is longer than the one that holds it")
	case b.width < 2 || b.width > maxChunk:
		s.fail("a block's abbreviation ids are %d bits wide", b.width)
	}
	s.leave(b)
}

func (s *stream) abbreviation() abbreviation {
	count := s.number(5)
	if count == 0 || count > maxForms {
		s.fail("an abbreviation has %d operands", count)
		return nil
	}
	forms := make(abbreviation, count)
	for i := range forms {
		forms[i] = s.operandForm()
	}
	for i, form := range forms {
		last := len(forms) - 1
		// An array's element comes last and takes at least one bit, so that the file's size bounds its length.
		isElement := i > 0 && forms[i-1].encoding == array
		if form.encoding == array && (i == 0 || i != last-1) || form.encoding == blob && (i == 0 || i != last || isElement) ||
			isElement && form.encoding == literal {
			s.fail("an abbreviation has an array or a blob in the wrong place")
		}
	}
	return forms
}

func (s *stream) operandForm() operandForm {
	if s.bits(1) == 1 {
		return operandForm{literal, s.number(8)}
	}
	switch form := (operandForm{encoding: encoding(s.bits(3))}); form.encoding {
	case fixed, variable:
		if form.value = s.number(5); form.value == 0 {
			return operandForm{literal, 0}
		}
		if form.value <= maxChunk && (form.encoding == fixed || form.value > 1) {
			return form
		}
	case char6:
		return operandForm{char6, 6}
	case array, blob:
		return form
	}
	s.fail("an abbreviation has an operand of no known form")
	return operandForm{}
}

func (s *stream) plainRecord(b *block) {
	s.code, s.blob = s.number(6), nil
	s.buffer = s.appendNumbers(s.buffer[:0], s.count(b, 6))
	s.ops = s.buffer
}

// appendNumbers is number(6) many times over. Most of a file is such numbers, and
// most of those are one chunk, so it takes as many as it can from each load.
func (s *stream) appendNumbers(numbers []uint64, count uint64) []uint64 {
	const width, more, perLoad = 6, 1 << 5, maxLoad / 6
	for count > 0 {
		chunks, most, taken := s.peek(), min(count, perLoad), uint64(0)
		for ; taken < most && chunks&more == 0; taken, chunks = taken+1, chunks>>width {
			numbers = append(numbers, chunks&(more-1))
		}
		s.at, count = s.at+width*taken, count-taken
		if taken < most {
			numbers, count = append(numbers, s.number(width)), count-1
		}
	}
	return numbers
}

func (s *stream) abbreviatedRecord(b *block, index uint64) {
	if index >= uint64(len(b.abbreviations)) {
		s.fail("a record uses an abbreviation that is not defined")
		return
	}
	forms, ops := b.abbreviations[index], s.buffer[:0]
	s.blob = nil
	for i := 0; i < len(forms); i++ {
		switch form := forms[i]; form.encoding {
		case array:
			i++
			for range s.count(b, forms[i].value) {
				ops = append(ops, s.scalar(forms[i]))
			}
		case blob:
			s.readBlob(b)
		default:
			ops = append(ops, s.scalar(form))
		}
	}
	s.code, s.ops, s.buffer = ops[0], ops[1:], ops
}

func (s *stream) scalar(form operandForm) uint64 {
	switch form.encoding {
	case fixed:
		return s.bits(form.value)
	case variable:
		return s.number(form.value)
	case char6:
		return uint64(char6Alphabet[s.bits(6)])
	}
	return form.value
}

func (s *stream) readBlob(b *block) {
	size := s.count(b, 8)
	s.alignToWord()
	from := s.at / 8
	if s.at += 8 * size; s.at <= b.end {
		s.blob = s.data[from : from+size]
	}
	s.alignToWord()
}

// readBlockInfo reads the abbreviations that later blocks inherit.
func (s *stream) readBlockInfo(b *block) {
	const setBlockKind = 1
	kind := numBlockKinds
	for more := true; more; {
		more = s.nextRecord(b)
		if kind < numBlockKinds {
			s.inherited[kind] = append(s.inherited[kind], b.abbreviations...)
		}
		if b.abbreviations = nil; more && s.code == setBlockKind {
			kind = blockKind(s.take())
		}
	}
}
