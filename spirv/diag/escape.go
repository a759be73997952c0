package diag

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Escape spells out whatever a terminal would act on instead of showing: control
// characters, those that reorder text, and bytes that are not UTF-8. Tabs stay.
func Escape(text string) string {
	var plain strings.Builder
	for rest := text; ; {
		at := strings.IndexFunc(rest, isUnsafe)
		switch {
		case at < 0 && rest == text:
			return text
		case at < 0:
			return plain.String() + rest
		}
		_, size := utf8.DecodeRuneInString(rest[at:])
		plain.WriteString(rest[:at] + strings.Trim(strconv.QuoteToASCII(rest[at:at+size]), `"`))
		rest = rest[at+size:]
	}
}

func isUnsafe(r rune) bool { return r == utf8.RuneError || r != '\t' && !unicode.IsGraphic(r) }
