package mangle

import (
	"strconv"
	"strings"
)

// maxDepth is far above the nesting in any builtin's signature.
const maxDepth = 32

// A parser that fails drops the rest of its input, which ends every loop.
type parser struct {
	rest          string
	failed        bool
	depth         int
	substitutions []*Type
	templateArgs  []*Type
}

var other = Type{Kind: Other}

// builtinTypes is indexed by the type's letter.
var builtinTypes = [...]Type{
	'v': {Kind: Void}, 'b': {Kind: Bool, Bits: 1},
	'c': {Kind: Signed, Bits: 8}, 'a': {Kind: Signed, Bits: 8}, 'h': {Kind: Unsigned, Bits: 8},
	's': {Kind: Signed, Bits: 16}, 't': {Kind: Unsigned, Bits: 16},
	'i': {Kind: Signed, Bits: 32}, 'j': {Kind: Unsigned, Bits: 32},
	'l': {Kind: Signed, Bits: 64}, 'm': {Kind: Unsigned, Bits: 64},
	'x': {Kind: Signed, Bits: 64}, 'y': {Kind: Unsigned, Bits: 64},
	'n': {Kind: Signed, Bits: 128}, 'o': {Kind: Unsigned, Bits: 128},
	'f': {Kind: Float, Bits: 32}, 'd': {Kind: Float, Bits: 64},
}

func (p *parser) fail() *Type {
	p.failed, p.rest = true, ""
	return &other
}

func (p *parser) take(prefix string) (found bool) {
	p.rest, found = strings.CutPrefix(p.rest, prefix)
	return found
}

func (p *parser) atDigit() bool { return p.rest != "" && p.rest[0] >= '0' && p.rest[0] <= '9' }

func (p *parser) number() uint32 {
	from := p.rest
	for p.atDigit() {
		p.rest = p.rest[1:]
	}
	n, err := strconv.ParseUint(from[:len(from)-len(p.rest)], 10, 31)
	if err != nil {
		p.fail()
	}
	return uint32(n)
}

func (p *parser) sourceName() string {
	length := int(p.number())
	if length == 0 || length > len(p.rest) {
		p.fail()
		return ""
	}
	name := p.rest[:length]
	p.rest = p.rest[length:]
	return name
}

// until returns the text before the next end, and skips both.
func (p *parser) until(end string) string {
	text, rest, found := strings.Cut(p.rest, end)
	if p.rest = rest; !found {
		p.fail()
	}
	return text
}

func (p *parser) remember(t *Type) *Type {
	p.substitutions = append(p.substitutions, t)
	return t
}

// list reads types up to an E.
func (p *parser) list() (types []*Type) {
	for !p.failed && !p.take("E") {
		types = append(types, p.parseType())
	}
	return types
}

func (p *parser) parseType() *Type {
	if p.rest == "" || p.depth == maxDepth {
		return p.fail()
	}
	if letter := int(p.rest[0]); letter < len(builtinTypes) && builtinTypes[letter].Kind != Other {
		p.rest = p.rest[1:]
		return &builtinTypes[letter]
	}
	p.depth++
	t := p.compound()
	p.depth--
	return t
}

func (p *parser) compound() *Type {
	switch {
	case p.take("Dh"), p.take("DF16_"):
		return &Type{Kind: Float, Bits: 16}
	case p.take("DF16b"), p.take("u6__bf16"):
		return &Type{Kind: BFloat, Bits: 16}
	case p.take("Dv"):
		lanes := p.number()
		p.until("_")
		return p.remember(&Type{Kind: Vector, Lanes: lanes, Elem: p.parseType()})
	case p.take("P"), p.take("R"), p.take("O"):
		return p.remember(&Type{Kind: Pointer, Elem: p.parseType()})
	case p.take("U7_Atomic"):
		t := *p.parseType()
		t.Atomic = true
		return p.remember(&t)
	case strings.IndexByte("UrVK", p.rest[0]) >= 0:
		return p.qualified()
	case p.take("A"):
		p.until("_")
		p.parseType()
		return p.remember(&other)
	case p.take("F"):
		p.list()
		return p.remember(&other)
	case p.take("L"):
		p.parseType()
		p.until("E")
		return &other
	case p.take("T"):
		return p.remember(p.backReference(p.templateArgs, 10))
	case p.take("N"):
		t := &other
		for !p.failed && !p.take("E") {
			t = p.named()
		}
		return t
	}
	return p.named()
}

// qualified reads a run of qualifiers, which make one substitution however many they are.
func (p *parser) qualified() *Type {
	var space uint64
	for !strings.HasPrefix(p.rest, "U7_Atomic") {
		if p.take("U") {
			if digits, ok := strings.CutPrefix(p.sourceName(), "AS"); ok {
				space, _ = strconv.ParseUint(digits, 10, 32)
			}
		} else if !p.take("r") && !p.take("V") && !p.take("K") {
			break
		}
	}
	t := *p.parseType()
	t.Space = uint32(space)
	return p.remember(&t)
}

// named reads a name or a substitution, and any template arguments after it.
func (p *parser) named() *Type {
	var t *Type
	if p.take("St") || !p.take("S") {
		t = p.remember(&Type{Kind: Named, Name: p.sourceName()})
	} else {
		t = p.backReference(p.substitutions, 36)
	}
	if p.take("I") {
		p.list()
		p.remember(t)
	}
	return t
}

// backReference reads an index into known. Clang counts a private pointee as a
// substitution without spelling its qualifier, so an index past the end means the last.
func (p *parser) backReference(known []*Type, base int) *Type {
	index := uint64(0)
	if digits := p.until("_"); digits != "" {
		n, err := strconv.ParseUint(digits, base, 31)
		if err != nil {
			return p.fail()
		}
		index = n + 1
	}
	if len(known) == 0 {
		return p.fail()
	}
	return known[min(int(index), len(known)-1)]
}
