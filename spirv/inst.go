package spirv

import (
	"encoding/binary"

	"github.com/spvreq/spvreq/grammar"
)

// An Inst is a view of one instruction. Its operands are the words after the
// result type and result id, counted from 0. One past the end reads as 0.
type Inst struct {
	// Words starts with the word that holds the opcode.
	Words   []uint32
	Index   Index
	Op      grammar.Op
	leading uint8
}

// Type returns the result type, or 0.
func (in Inst) Type() ID {
	if in.leading < 3 {
		return 0
	}
	return ID(in.Words[1])
}

// Result returns the result id, or 0.
func (in Inst) Result() ID {
	if in.leading < 2 {
		return 0
	}
	return ID(in.Words[min(in.leading, 3)-1])
}

// Skip returns a view of an instruction with a result type in which the operands start n words later.
func (in Inst) Skip(n uint8) Inst {
	in.leading += n
	return in
}

// Operands returns the operand words.
func (in Inst) Operands() []uint32 { return in.Words[in.leading:] }

// From returns the operand words from i on, which may be none.
func (in Inst) From(i int) []uint32 { return in.Words[min(int(in.leading)+i, len(in.Words)):] }

// NumOperands counts the operand words.
func (in Inst) NumOperands() int { return len(in.Words) - int(in.leading) }

// Operand returns operand word i.
func (in Inst) Operand(i int) uint32 {
	if at := uint(int(in.leading) + i); at < uint(len(in.Words)) {
		return in.Words[at]
	}
	return 0
}

// ID returns operand word i as an id.
func (in Inst) ID(i int) ID { return ID(in.Operand(i)) }

// Text returns the string that starts at operand word i, and the operand that follows it.
func (in Inst) Text(i int) (text string, next int) {
	words := in.From(i)
	words = words[:min(stringWords(words), len(words))]
	return string(AppendText(make([]byte, 0, 64), words)), i + len(words)
}

// stringWords returns the length of the string that starts words, which is past their end if it has no terminator.
func stringWords(words []uint32) int {
	for i, word := range words {
		if (word-0x01010101)&^word&0x80808080 != 0 {
			return i + 1
		}
	}
	return len(words) + 1
}

// AppendText appends the bytes of the string that starts words.
func AppendText(text []byte, words []uint32) []byte {
	for _, word := range words {
		for range 4 {
			if byte(word) == 0 {
				return text
			}
			text = append(text, byte(word))
			word >>= 8
		}
	}
	return text
}

// AppendString appends text as a literal string.
func AppendString(words []uint32, text string) []uint32 {
	for ; len(text) >= 4; text = text[4:] {
		words = append(words, binary.LittleEndian.Uint32([]byte(text[:4])))
	}
	var last [4]byte
	copy(last[:], text)
	return append(words, binary.LittleEndian.Uint32(last[:]))
}

// MaxInstWords is the most words that one instruction can hold.
const MaxInstWords = 1<<16 - 1

// FirstWord returns the word that starts an instruction of the given length.
func FirstWord(op grammar.Op, words int) uint32 { return uint32(words)<<16 | uint32(op) }
