// Package files reads and writes the files that users name.
package files

import (
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Text returns data without a byte order mark, and as UTF-8 if the mark said UTF-16. Other bytes are left as they are.
func Text(data []byte) []byte {
	if len(data) == 0 || data[0] < 0xEF {
		// No mark starts so, and a large input is spared a copy.
		return data
	}
	// Neither decoder can fail: each writes a replacement for what it cannot read.
	text, _, _ := transform.Bytes(unicode.BOMOverride(encoding.Nop.NewDecoder()), data)
	return text
}
