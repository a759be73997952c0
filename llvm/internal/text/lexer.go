package text

import (
	"math"
	"strconv"
	"strings"
)

// tokenKind is one of the kinds below or, for punctuation, the character itself.
type tokenKind uint8

const (
	tokEOF     tokenKind = iota
	tokInvalid           // text that starts no token
	tokWord              // a keyword
	tokIntType           // i32
	tokInt               // -12, u0xFF
	tokFloat
	tokString
	tokLabel  // name:
	tokLocal  // %name
	tokGlobal // @name
	tokComdat // $name
	tokMeta   // !name
	tokHash   // #0, #dbg_value
	tokEllipsis
)

// A token is a span of the input. It holds no pointers, so that storing one is cheap.
type token struct {
	kind tokenKind
	// numbered is set when number holds the digits of a name, a width or an integer's magnitude.
	numbered   bool
	start, end int
	number     uint64
}

// A lexer stands on one token.
type lexer struct {
	token
	text string
	// previousEnd is where the token before this one ended.
	previousEnd int
	// noLabelBefore ends a run of name characters that is known not to be a label.
	noLabelBefore int
}

type charClass uint8

const (
	spaceChar charClass = 1 << iota
	digitChar
	hexChar
	wordChar
	nameChar
	metaChar
	punctuationChar
)

var classes = func() (table [256]charClass) {
	mark := func(chars string, class charClass) {
		for i := range len(chars) {
			table[chars[i]] |= class
		}
	}
	mark(" \t\r\n\x00", spaceChar)
	mark("0123456789", digitChar|hexChar|wordChar|nameChar|metaChar)
	mark("abcdefABCDEF", hexChar)
	mark("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_", wordChar|nameChar|metaChar)
	mark("-$.", nameChar|metaChar)
	mark(`\`, metaChar)
	mark("=,*()[]{}<>|:^", punctuationChar)
	return table
}()

// span returns the end of the run of one class that starts at an offset.
func span(text string, at int, class charClass) int {
	for uint(at) < uint(len(text)) && classes[text[at]]&class != 0 {
		at++
	}
	return at
}

// past returns the offset after the next closer, or the end of the text.
func past(text string, at int, closer string) int {
	if found := strings.Index(text[at:], closer); found >= 0 {
		return at + found + len(closer)
	}
	return len(text)
}

// pastLine returns the offset after the next line feed or carriage return, or the end of the text.
func pastLine(text string, at int) int {
	for ; at < len(text); at++ {
		if text[at] == '\n' || text[at] == '\r' {
			return at + 1
		}
	}
	return len(text)
}

func (l *lexer) charAt(at int) byte {
	if uint(at) < uint(len(l.text)) {
		return l.text[at]
	}
	return 0
}

// seek moves to the first token at or after an offset.
func (l *lexer) seek(offset int) {
	l.end, l.noLabelBefore = offset, 0
	l.next()
}

// next moves on by one token.
func (l *lexer) next() {
	text, at := l.text, l.end
	l.previousEnd, l.numbered = at, false
	for ; uint(at) < uint(len(text)); at++ {
		c := text[at]
		class := classes[c]
		if class&spaceChar != 0 {
			continue
		}
		l.start = at
		switch {
		case class&punctuationChar != 0:
			l.kind, l.end = tokenKind(c), at+1
		case class&digitChar != 0:
			l.scanNumber(at)
		case class&wordChar != 0:
			l.scanWord()
		case c == '%':
			l.scanName(tokLocal, nameChar)
		case c == '!':
			l.scanName(tokMeta, metaChar)
		case c == ';':
			at = pastLine(text, at) - 1
			continue
		case c == '/' && strings.HasPrefix(text[at:], "/*"):
			if at = past(text, at+2, "*/") - 1; strings.HasSuffix(text[l.start+2:at+1], "*/") {
				continue
			}
			l.kind, l.end = tokInvalid, len(text)
		default:
			l.scanOther(c)
		}
		return
	}
	l.kind, l.start, l.end = tokEOF, len(text), len(text)
}

func (l *lexer) scanOther(c byte) {
	switch {
	case c == '@':
		l.scanName(tokGlobal, nameChar)
	case c == '#':
		l.scanName(tokHash, wordChar)
	case c == '"':
		if l.scanQuoted(tokString, l.start); l.kind == tokString && l.charAt(l.end) == ':' {
			l.kind, l.end = tokLabel, l.end+1
		}
	case l.scanLabel(l.start):
	case c == '$':
		l.scanName(tokComdat, nameChar)
	case c == '-' || c == '+':
		l.scanNumber(l.start + 1)
	case strings.HasPrefix(l.text[l.start:], "..."):
		l.kind, l.end = tokEllipsis, l.start+3
	default:
		l.kind, l.end = tokInvalid, l.start+1
	}
}

// scanDigits reads a decimal number, which is numbered unless it may overflow, and returns its end.
func (l *lexer) scanDigits(from int) int {
	text, at, number := l.text, from, uint64(0)
	for ; uint(at) < uint(len(text)) && text[at]-'0' <= 9; at++ {
		number = number*10 + uint64(text[at]-'0')
	}
	l.number, l.numbered = number, at > from
	if at-from > 19 {
		exact, err := strconv.ParseUint(text[from:at], 10, 64)
		l.number, l.numbered = exact, err == nil
	}
	return at
}

// scanName reads what follows a sigil.
func (l *lexer) scanName(kind tokenKind, class charClass) {
	first := l.charAt(l.start + 1)
	switch l.kind = kind; {
	case first-'0' <= 9:
		if l.end = l.scanDigits(l.start + 1); l.number > math.MaxUint32 {
			l.kind = tokInvalid
		}
	case classes[first]&class != 0:
		l.end = span(l.text, l.start+2, class)
	case kind == tokMeta:
		l.kind, l.end = '!', l.start+1
	case first == '"' && kind != tokHash:
		l.scanQuoted(kind, l.start+1)
	default:
		l.kind, l.end = tokInvalid, l.start+1
	}
}

func (l *lexer) scanQuoted(kind tokenKind, quote int) {
	length := strings.IndexByte(l.text[quote+1:], '"')
	if l.kind, l.end = kind, quote+length+2; length < 0 {
		l.kind, l.end = tokInvalid, len(l.text)
	}
}

// scanLabel extends the token to a label, if the name characters from an offset end in a colon.
func (l *lexer) scanLabel(from int) bool {
	if from < l.noLabelBefore {
		return false
	}
	end := span(l.text, from, nameChar)
	if end == l.start || l.charAt(end) != ':' {
		l.noLabelBefore = end
		return false
	}
	l.kind, l.end, l.numbered = tokLabel, end+1, l.numbered && end == from && classes[l.text[l.start]]&digitChar != 0
	return true
}

func (l *lexer) scanWord() {
	text, start := l.text, l.start
	if text[start] == 'i' && l.charAt(start+1)-'0' <= 9 {
		if l.kind, l.end = tokIntType, l.scanDigits(start+1); l.charAt(l.end) != ' ' {
			l.scanLabel(l.end)
		}
		return
	}
	end := span(text, start+1, wordChar)
	l.kind, l.end = tokWord, end
	if c := l.charAt(end); c != ' ' && (c == ':' || classes[c]&nameChar != 0) && l.scanLabel(end) {
		return
	}
	if end-start > 2 && text[start+1] == '0' && text[start+2] == 'x' {
		switch text[start] {
		case 'u', 's':
			l.kind = tokInt
		case 'f':
			l.kind = tokFloat
		}
	}
}

// scanNumber reads a literal whose digits start at an offset, after any sign. Floats are only delimited here.
func (l *lexer) scanNumber(digits int) {
	end := l.scanDigits(digits)
	l.kind, l.end = tokInt, end
	c := l.charAt(end)
	switch {
	case end > digits && c != ':' && classes[c]&nameChar == 0:
	case l.scanLabel(end):
	case end == digits:
		l.kind, l.end = tokFloat, span(l.text, digits, wordChar)
		if l.charAt(l.end) == '(' {
			l.end = min(span(l.text, l.end+1, wordChar)+1, len(l.text))
		}
	case c == '.':
		l.kind, l.end = tokFloat, l.pastExponent(span(l.text, end+1, digitChar), 'e')
	case c == 'x' && l.text[digits:end] == "0":
		if l.kind, l.end = tokFloat, span(l.text, end, wordChar); l.charAt(l.end) == '.' {
			l.end = span(l.text, l.end+1, hexChar)
		} else if l.text[l.end-1]|lowerCase == 'p' {
			l.end--
		}
		l.end = l.pastExponent(l.end, 'p')
	}
}

// lowerCase is the bit that makes an ASCII letter lower case.
const lowerCase = 0x20

func (l *lexer) pastExponent(at int, letter byte) int {
	if l.charAt(at)|lowerCase != letter {
		return at
	}
	if at++; l.charAt(at) == '+' || l.charAt(at) == '-' {
		at++
	}
	return span(l.text, at, digitChar)
}

// spelling returns the token as it is written.
func (l *lexer) spelling() string { return l.text[l.start:l.end] }

// word returns the current keyword, or "" on any other token.
func (l *lexer) word() string {
	if l.kind != tokWord {
		return ""
	}
	return l.spelling()
}

// since returns the text from an offset to the end of the last token passed.
func (l *lexer) since(start int) string { return l.text[start:max(start, l.previousEnd)] }

// peek returns a lexer that stands on the next token.
func (l *lexer) peek() lexer {
	ahead := *l
	ahead.next()
	return ahead
}

// nameOf returns a name, label or string without its sigil, colon, quotes and escapes.
func (l *lexer) nameOf(t token) string {
	name := l.text[t.start:t.end]
	switch t.kind {
	case tokString:
	case tokLabel:
		name = name[:len(name)-1]
	case tokMeta:
		return Unescape(name[1:])
	default:
		name = name[1:]
	}
	if name[0] == '"' {
		return Unescape(name[1 : len(name)-1])
	}
	return name
}

// Unescape returns the bytes that the inside of a quoted string stands for.
func Unescape(s string) string {
	if strings.IndexByte(s, '\\') < 0 {
		return s
	}
	var plain strings.Builder
	plain.Grow(len(s))
	for i := 0; i < len(s); i++ {
		c := s[i]
		switch {
		case c != '\\':
		case strings.HasPrefix(s[i:], `\\`):
			i++
		case i+2 < len(s) && classes[s[i+1]]&classes[s[i+2]]&hexChar != 0:
			c = hexValue(s[i+1])<<4 | hexValue(s[i+2])
			i += 2
		}
		plain.WriteByte(c)
	}
	return plain.String()
}

func hexValue(c byte) byte {
	if c <= '9' {
		return c - '0'
	}
	return c | lowerCase - 'a' + 10
}
