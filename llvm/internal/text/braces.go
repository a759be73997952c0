package text

import "strings"

// braceMarks are the characters that can pair with a closing brace or hide one.
const braceMarks = `{";/`

// closingBrace returns the offset of the brace that closes one just before an
// offset, or -1. It leaps from mark to mark, which is far quicker than lexing.
func closingBrace(text string, at int) int {
	// closer and marks hold the offset of the next such character, and are stale once passed.
	// A mark is only looked for as far as closer, so that no text is searched twice.
	closer, marks := -1, [len(braceMarks)]int{}
	for depth := 1; ; {
		if closer < at {
			length := strings.IndexByte(text[at:], '}')
			if length < 0 {
				return -1
			}
			closer = at + length
		}
		first := closer
		for i := range marks {
			if marks[i] < at {
				marks[i] = closer
				if length := strings.IndexByte(text[at:closer], braceMarks[i]); length >= 0 {
					marks[i] = at + length
				}
			}
			first = min(first, marks[i])
		}
		switch at = first + 1; text[first] {
		case '{':
			depth++
		case '}':
			if depth--; depth == 0 {
				return first
			}
		default:
			at = pastQuoteOrComment(text, first)
		}
	}
}

func pastQuoteOrComment(text string, at int) int {
	switch {
	case text[at] == '"':
		return past(text, at+1, `"`)
	case text[at] == ';':
		return pastLine(text, at)
	case strings.HasPrefix(text[at:], "/*"):
		return past(text, at+2, "*/")
	}
	return at + 1
}
