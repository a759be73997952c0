package asm

// IsAssembly reports whether text starts as SPIR-V assembly does, after any comments.
func IsAssembly(text string) bool {
	l := newLexer(text)
	if l.next.text == "=" {
		l.take()
		l.take()
	}
	return isOpcodeName(l.token.text)
}

// IsBlank reports whether text holds nothing but comments and spaces.
func IsBlank(text string) bool { return skipBlank(text, 0) == len(text) }
