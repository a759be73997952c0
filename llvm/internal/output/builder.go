// Package output collects the instructions of a SPIR-V module as the emitter
// makes them, and lays them out in the order that the specification demands.
package output

import (
	"slices"

	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/internal/scratch"
	"github.com/spvreq/spvreq/spirv"
)

// A Section is one part of a module's logical layout, after its capabilities and extensions.
type Section uint8

// The sections, in the order that a module has them.
const (
	ImportSection Section = iota
	MemoryModelSection
	EntryPointSection
	ExecutionModeSection
	StringSection
	SourceSection
	NameSection
	AnnotationSection
	// GlobalSection holds types, constants and module-level variables.
	GlobalSection
	FunctionSection
	numSections
)

// A Word is one operand word for a Builder: an id, or a literal converted to this type.
type Word = spirv.ID

// A Tag is whatever a Builder's user wants to remember about an instruction, such as its place in the input.
type Tag uint32

// A Builder collects instructions in any order of sections. Its zero value is ready.
type Builder struct {
	// Tag is recorded for each instruction added.
	Tag Tag
	// Overlong, if set, is told of each instruction with more than MaxInstWords words. Those are left out.
	Overlong func(op grammar.Op)

	sections [numSections]section
	lastID   spirv.ID
	// interned is a hash table of places in GlobalSection, each plus one, of which used are taken.
	interned []internSlot
	used     int
}

type section struct {
	words []uint32
	tags  []Tag
}

type internSlot struct{ hash, place uint32 }

// NewID returns an id that nothing defines yet.
func (b *Builder) NewID() spirv.ID {
	b.lastID++
	return b.lastID
}

// Bound returns the id that NewID would return.
func (b *Builder) Bound() spirv.ID { return b.lastID + 1 }

// spare is the room for a few more words or tags than were foreseen.
const spare = 256

// Reserve makes room for a module of about that many instructions.
func (b *Builder) Reserve(instructions int) {
	// This errs high, since growing costs a copy.
	const wordsEach = 6
	s := &b.sections[FunctionSection]
	s.words = scratch.WithRoom(s.words, wordsEach*instructions+2*spare)
	s.tags = scratch.WithRoom(s.tags, instructions+instructions/2+2*spare)
}

// Add appends an instruction whose operands include any result type and result id.
func (b *Builder) Add(s Section, op grammar.Op, operands ...Word) { b.Define(s, op, 0, 0, operands...) }

// Define appends an instruction. Its result type and result id are left out where they are 0.
func (b *Builder) Define(s Section, op grammar.Op, resultType, result spirv.ID, operands ...Word) {
	to := &b.sections[s]
	const mostLeading = 3
	words, start := append(scratch.WithRoom(to.words, mostLeading+len(operands)), 0), len(to.words)
	if resultType != 0 {
		words = append(words, uint32(resultType))
	}
	if result != 0 {
		words = append(words, uint32(result))
	}
	for _, operand := range operands {
		words = append(words, uint32(operand))
	}
	if len(words)-start > spirv.MaxInstWords {
		if b.Overlong != nil {
			b.Overlong(op)
		}
		return
	}
	words[start] = spirv.FirstWord(op, len(words)-start)
	to.words, to.tags = words, append(scratch.WithRoom(to.tags, 1), b.Tag)
}

// Len returns the number of words in a section.
func (b *Builder) Len(s Section) int { return len(b.sections[s].words) }

// Patch replaces a word of a section, for an operand that was not known when its instruction was added.
// A place past the end, which an overlong instruction leaves, is ignored.
func (b *Builder) Patch(s Section, place int, operand Word) {
	if place < b.Len(s) {
		b.sections[s].words[place] = uint32(operand)
	}
}

// Intern returns the id of a type or constant in GlobalSection, and adds it unless Intern already has.
// resultType is 0 for a type.
func (b *Builder) Intern(op grammar.Op, resultType spirv.ID, operands ...Word) spirv.ID {
	if 2*b.used >= len(b.interned) {
		b.growInterned()
	}
	hash, mask := hashWords(op, resultType, operands), uint32(len(b.interned)-1)
	at := hash & mask
	for ; b.interned[at].place != 0; at = (at + 1) & mask {
		if slot := b.interned[at]; slot.hash == hash {
			if id := b.match(slot.place-1, op, resultType, operands); id != 0 {
				return id
			}
		}
	}
	id, place := b.NewID(), b.Len(GlobalSection)
	if b.Define(GlobalSection, op, resultType, id, operands...); b.Len(GlobalSection) > place {
		b.interned[at] = internSlot{hash, uint32(place) + 1}
		b.used++
	}
	return id
}

func hashWords(op grammar.Op, resultType spirv.ID, operands []Word) uint32 {
	const multiplier = 0x9e3779b97f4a7c15
	hash := (uint64(op)<<32 | uint64(resultType)) * multiplier
	for _, operand := range operands {
		hash = (hash ^ hash>>29 ^ uint64(operand)) * multiplier
	}
	return uint32(hash >> 32)
}

// match returns the result id of the instruction at a place if it is the one described, and else 0.
func (b *Builder) match(place uint32, op grammar.Op, resultType spirv.ID, operands []Word) spirv.ID {
	words, result := b.sections[GlobalSection].words[place:], 1
	if resultType != 0 {
		result = 2
	}
	if words[0] != spirv.FirstWord(op, result+1+len(operands)) || resultType != 0 && words[1] != uint32(resultType) {
		return 0
	}
	for i, operand := range operands {
		if words[result+1+i] != uint32(operand) {
			return 0
		}
	}
	return spirv.ID(words[result])
}

func (b *Builder) growInterned() {
	const firstSize = 256
	old := b.interned
	b.interned = make([]internSlot, max(firstSize, 2*len(old)))
	mask := uint32(len(b.interned) - 1)
	for _, slot := range old {
		if slot.place != 0 {
			at := slot.hash & mask
			for b.interned[at].place != 0 {
				at = (at + 1) & mask
			}
			b.interned[at] = slot
		}
	}
}

// Finish ends the building. It returns the module's words, and the tag of each instruction by Index.
func (b *Builder) Finish(version grammar.Version) (words []uint32, tags []Tag) {
	header := spirv.NewHeader(version, b.Bound())
	wordParts, tagParts := [1 + numSections][]uint32{header[:]}, [numSections][]Tag{}
	for i, s := range b.sections {
		wordParts[1+i], tagParts[i] = s.words, s.tags
	}
	return join(wordParts[:]), join(tagParts[:])
}

// join concatenates parts, in the space of the last if that is enough. It leaves room for declarations.
func join[T any](parts [][]T) []T {
	last, size := parts[len(parts)-1], 0
	for _, part := range parts {
		size += len(part)
	}
	whole := last[:0]
	if cap(whole) < size+spare {
		whole = make([]T, 0, size+spare)
	}
	whole = whole[:size]
	for _, part := range slices.Backward(parts) {
		size -= len(part)
		copy(whole[size:], part)
	}
	return whole
}

// AppendLiteral appends text to operands as a literal string.
func AppendLiteral(operands []Word, text string) []Word {
	var room [16]uint32
	for _, word := range spirv.AppendString(room[:0], text) {
		operands = append(operands, Word(word))
	}
	return operands
}
