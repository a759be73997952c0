package verify

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/spvreq/spvreq/spirv/diag"
)

// DataLayout says what is wrong with a data layout's sizes and alignments, and is empty if nothing is.
// It passes over items of other kinds, which decide nothing here and to which LLVM keeps adding.
func DataLayout(layout string) string {
	for item := range strings.SplitSeq(layout, "-") {
		if item != "" && strings.IndexByte("pivfa", item[0]) >= 0 && !soundLayoutItem(item[0], strings.Split(item[1:], ":")) {
			return fmt.Sprintf("the data layout's %q does not give a size, and alignments that are a power of two bytes", diag.Shorten(item))
		}
	}
	return ""
}

func soundLayoutItem(letter byte, fields []string) bool {
	const sizeBits, alignBits, byteBits = 24, 16, 8
	isSize := func(field string) bool {
		bits, err := strconv.ParseUint(field, 10, sizeBits)
		return err == nil && bits > 0
	}
	// A pointer's item starts with its address space, and may end with the width of an index.
	if letter == 'p' {
		if fields = fields[1:]; len(fields) == 4 && isSize(fields[3]) {
			fields = fields[:3]
		}
	}
	// Early releases of DXC wrote f:64:64, with no size.
	if len(fields) < 2 || len(fields) > 3 || letter != 'a' && !isSize(fields[0]) && (letter != 'f' || fields[0] != "") {
		return false
	}
	for _, field := range fields[1:] {
		bits, err := strconv.ParseUint(field, 10, alignBits)
		if err != nil || bits%byteBits != 0 || bits&(bits-1) != 0 || bits == 0 && letter != 'a' {
			return false
		}
	}
	return true
}
