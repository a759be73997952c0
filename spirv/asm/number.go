package asm

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/spirv"
)

// A numberType is what decides how a literal number is written. The zero value is no type.
type numberType struct {
	width  uint32
	signed bool
	// float is nil for an integer.
	float *floatFormat
}

var (
	word32      = numberType{width: 32}
	float32Type = numberType{width: 32, float: &singleFormat}
)

// numberTypeOf returns the type that an instruction with the given operands declares, if it is a number's.
func numberTypeOf(op grammar.Op, operands []uint32) numberType {
	switch {
	case op == grammar.OpTypeInt && len(operands) > 1:
		return numberType{width: operands[0], signed: operands[1] != 0}
	case op == grammar.OpTypeFloat && len(operands) > 0:
		return numberType{width: operands[0], float: formatOf(operands)}
	}
	return numberType{}
}

// literalType returns the type of the numbers in an OpConstant, OpSpecConstant or OpSwitch.
func literalType(m *spirv.Module, inst spirv.Inst) numberType {
	typeID := inst.Type()
	if inst.Op == grammar.OpSwitch {
		typeID = m.Def(inst.ID(0)).Type()
	}
	def := m.Def(typeID)
	return numberTypeOf(def.Op, def.Operands())
}

func (t numberType) words() int { return max(1, (int(t.width)+31)/32) }

// writable reports whether assembly has a syntax for the type's values.
func (t numberType) writable() bool { return t.width <= 64 && t.float != &unknownFormat }

// format appends the literal that starts words. One with no syntax is written as raw words.
func (t numberType) format(text []byte, words []uint32) []byte {
	if !t.writable() {
		for _, word := range words[:t.words()] {
			text = fmt.Appendf(text, "!%#x ", word)
		}
		return text[:len(text)-1]
	}
	value, signed := uint64(words[0]), int64(int32(words[0]))
	if t.width > 32 {
		value |= uint64(words[1]) << 32
		signed = int64(value)
	}
	switch {
	case t.float != nil:
		return t.float.format(text, value&(1<<t.width-1))
	case t.signed:
		return strconv.AppendInt(text, signed, 10)
	}
	return strconv.AppendUint(text, value, 10)
}

// parse appends the words of a literal.
func (t numberType) parse(words []uint32, text string) ([]uint32, error) {
	var value uint64
	var err error
	switch {
	case !t.writable():
		err = errors.New("a number of this type has to be written as raw words, each starting with \"!\"")
	case t.float != nil:
		value, err = t.float.parse(text)
	default:
		value, err = t.parseInteger(text)
	}
	if words = append(words, uint32(value)); t.width > 32 {
		words = append(words, uint32(value>>32))
	}
	return words, err
}

func (t numberType) parseInteger(text string) (uint64, error) {
	digits, negative := cutSign(text)
	magnitude, err := parseUnsigned(digits)
	limit, spare := uint64(1<<t.width-1), 64-t.width
	switch {
	case err != nil:
		return 0, fmt.Errorf("%q is not an integer of up to 64 bits", text)
	case negative && !t.signed:
		return 0, fmt.Errorf("%s is negative, and its type is unsigned", text)
	case negative:
		limit = limit/2 + 1
	case t.signed && !isHex(digits):
		// Only a hex literal may give a signed number by its bit pattern.
		limit /= 2
	}
	switch {
	case magnitude > limit:
		return 0, fmt.Errorf("%s does not fit in a %d-bit integer", text, t.width)
	case negative:
		return -magnitude, nil
	case t.signed:
		return uint64(int64(magnitude<<spare) >> spare), nil
	}
	return magnitude, nil
}

// parseUnsigned reads decimal, hex and octal as C writes them.
func parseUnsigned(digits string) (uint64, error) {
	switch {
	case isHex(digits):
		return strconv.ParseUint(digits[2:], 16, 64)
	case strings.HasPrefix(digits, "0"):
		return strconv.ParseUint(digits, 8, 64)
	}
	return strconv.ParseUint(digits, 10, 64)
}

func isHex(digits string) bool { return len(digits) > 1 && digits[0] == '0' && digits[1]|0x20 == 'x' }

func cutSign(text string) (digits string, negative bool) {
	if digits, negative = strings.CutPrefix(text, "-"); negative {
		return digits, true
	}
	return strings.TrimPrefix(text, "+"), false
}
