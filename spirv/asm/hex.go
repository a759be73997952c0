package asm

import (
	"encoding/binary"
	"strconv"
	"strings"

	"github.com/spvreq/spvreq/spirv"
)

// FromHex returns the binary that text spells out in hex, as words or as bytes,
// with or without "0x" and commas. It reports false for any other text.
func FromHex(text string) ([]byte, bool) {
	var data []byte
	asWords := false
	for l := newLexer(text); l.token.text != ""; l.take() {
		digits := strings.TrimPrefix(strings.TrimPrefix(strings.ToLower(l.token.text), "0x"), "x")
		asWords = asWords || data == nil && len(digits) > 2
		value, err := strconv.ParseUint(digits, 16, 32)
		switch {
		case err != nil || !asWords && value > 0xff:
			return nil, false
		case asWords:
			data = binary.LittleEndian.AppendUint32(data, uint32(value))
		default:
			data = append(data, byte(value))
		}
	}
	return data, spirv.IsBinary(data)
}
