package bitcode

import (
	"math"
	"math/big"
	"slices"

	"github.com/spvreq/spvreq/llvm/internal/ir"
)

// take returns the record's next operand.
func (s *stream) take() uint64 {
	if len(s.ops) == 0 {
		s.fail("a record has too few operands")
	}
	return s.optional()
}

// optional is take for an operand that a record may leave out, which is then 0.
func (s *stream) optional() uint64 {
	if len(s.ops) == 0 {
		return 0
	}
	op := s.ops[0]
	s.ops = s.ops[1:]
	return op
}

func (s *stream) more() bool { return len(s.ops) > 0 }

// takeMany returns the next n operands.
func (s *stream) takeMany(n uint64) []uint64 {
	if n > uint64(len(s.ops)) {
		s.fail("a record has too few operands")
		return nil
	}
	taken := s.ops[:n]
	s.ops = s.ops[n:]
	return taken
}

func (s *stream) takeRest() []uint64 { return s.takeMany(uint64(len(s.ops))) }

// below returns n if it is less than limit, and otherwise fails and returns 0.
func (s *stream) below(n, limit uint64, what string) uint64 {
	if n >= limit {
		s.fail("%d is not %s", n, what)
		return 0
	}
	return n
}

// choose returns the entry of a table that n selects.
func choose[T any](s *stream, table []T, n uint64, what string) (entry T) {
	if n >= uint64(len(table)) {
		s.fail("there is no %s number %d", what, n)
		return entry
	}
	return table[n]
}

// chooseOptional is choose where 0 means none and 1 the first entry.
func chooseOptional[T any](s *stream, table []T, n uint64, what string) (entry T) {
	if n == 0 {
		return entry
	}
	return choose(s, table, n-1, what)
}

func (s *stream) uint32Of(n uint64) uint32 {
	return uint32(s.below(n, math.MaxUint32+1, "a 32-bit number"))
}

// alignOf reads an alignment, which both the format and ir.Align keep as its logarithm plus one.
func (s *stream) alignOf(n uint64) ir.Align {
	const maxLogarithm = 32
	return ir.Align(s.below(n, maxLogarithm+2, "an alignment"))
}

func (s *stream) spaceOf(n uint64) ir.AddrSpace {
	return ir.AddrSpace(s.below(n, 1<<24, "an address space"))
}

// takeString reads characters up to a zero.
func (s *stream) takeString() string {
	text := stringOf(s.takeMany(uint64(slices.Index(s.ops, 0))))
	s.take()
	return text
}

func stringOf(characters []uint64) string {
	text := make([]byte, len(characters))
	for i, c := range characters {
		text[i] = byte(c)
	}
	return string(text)
}

// signed undoes the format's way with signed numbers, which puts the sign in the lowest bit.
func signed(n uint64) int64 {
	switch {
	case n&1 == 0:
		return int64(n >> 1)
	case n == 1:
		return math.MinInt64
	}
	return -int64(n >> 1)
}

// maxDecimalBits bounds the wide numbers in attributes and debug information, whose decimal form takes quadratic time.
const maxDecimalBits = 1 << 12

// decimal spells an integer of a width, given as signed words from the least significant.
func decimal(words []uint64, bits uint64, isSigned bool) string {
	bits = min(max(bits, 1), maxDecimalBits)
	n, limit := new(big.Int), new(big.Int).Lsh(big.NewInt(1), uint(bits))
	for _, word := range slices.Backward(words[:min(uint64(len(words)), (bits+63)/64)]) {
		n.Lsh(n, 64).Or(n, new(big.Int).SetUint64(uint64(signed(word))))
	}
	if n.Mod(n, limit); isSigned && n.Bit(int(bits-1)) == 1 {
		n.Sub(n, limit)
	}
	return n.String()
}

// takeRange reads the bounds of a range of integers, as text.
func (s *stream) takeRange(bits uint64) string {
	lower, upper := uint64(1), uint64(1)
	if bits > 64 {
		counts := s.take()
		lower, upper = counts&math.MaxUint32, counts>>32
	}
	return decimal(s.takeMany(lower), bits, true) + ", " + decimal(s.takeMany(upper), bits, true)
}
