package asm

import "strings"

// A token is one word of the text. It is empty at the end.
type token struct {
	text   string
	offset uint32
}

// A lexer holds the current token and the one after it, which tells "%id =" from an operand.
type lexer struct {
	text        string
	at          int
	token, next token
}

type charClass uint8

const (
	wordChar charClass = iota
	spaceChar
	commentChar
	quoteChar
	escapeChar
)

// Commas and parentheses only ever surround the two numbers of OpUnknown.
var charClasses = [256]charClass{
	' ': spaceChar, '\t': spaceChar, '\r': spaceChar, '\n': spaceChar, ',': spaceChar, '(': spaceChar, ')': spaceChar,
	';': commentChar, '"': quoteChar, '\\': escapeChar,
}

func newLexer(text string) lexer {
	l := lexer{text: text}
	l.take()
	l.take()
	return l
}

// take returns the current token and moves on.
func (l *lexer) take() token {
	taken := l.token
	start := skipBlank(l.text, l.at)
	l.at = wordEnd(l.text, start)
	l.token, l.next = l.next, token{l.text[start:l.at], uint32(start)}
	return taken
}

func skipBlank(text string, at int) int {
	// A disassembly is mostly indentation.
	const indentation = "        "
	for at < len(text) {
		switch charClasses[text[at]] {
		case spaceChar:
			if at++; strings.HasPrefix(text[at:], indentation) {
				at += len(indentation)
			}
		case commentChar:
			for at < len(text) && text[at] != '\n' && text[at] != '\r' {
				at++
			}
		default:
			return at
		}
	}
	return at
}

func wordEnd(text string, at int) int {
	for at < len(text) && charClasses[text[at]] == wordChar {
		at++
	}
	for quoted := false; at < len(text); at++ {
		switch class := charClasses[text[at]]; {
		case class == wordChar:
		case class == escapeChar:
			at++
		case class == quoteChar:
			quoted = !quoted
		case !quoted:
			return at
		}
	}
	return len(text)
}

// atInstruction reports whether the operands of the last instruction are over.
func (l *lexer) atInstruction() bool {
	text := l.token.text
	return text == "" || text[0] == '%' && l.next.text == "=" || isOpcodeName(text)
}

// isOpcodeName tells OpLoad from enumerants such as OpenCL and Opaque.
func isOpcodeName(text string) bool {
	return len(text) > 2 && text[:2] == "Op" && text[2] >= 'A' && text[2] <= 'Z'
}

// unquote returns the content of a string literal. A backslash stands for the character after it.
func unquote(text string) (string, bool) {
	if len(text) < 2 || text[0] != '"' {
		return "", false
	}
	if !strings.Contains(text, `\`) {
		return text[1 : len(text)-1], text[len(text)-1] == '"'
	}
	content := make([]byte, 0, len(text))
	for i := 1; i < len(text); i++ {
		if text[i] == '"' {
			return string(content), i == len(text)-1
		}
		if text[i] == '\\' && i+1 < len(text) {
			i++
		}
		content = append(content, text[i])
	}
	return "", false
}
