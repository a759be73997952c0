package asm

import (
	"math"
	"sync"

	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/spirv"
	"github.com/spvreq/spvreq/spirv/diag"
)

// A symbol is a name in the text, with what later instructions need to know of it.
type symbol struct {
	id spirv.ID
	// number is a place in symbols.numberTypes: the type that the symbol declares, or else the type of its value.
	number    int32
	offset    uint32
	set       grammar.ExtSet
	isType    bool
	isDefined bool
}

// A symbolRef is a place in symbols.list, and 0 for none.
type symbolRef int32

// symbols numbers the names of a text in order of first mention.
type symbols struct {
	list        []symbol
	numberTypes []numberType
	byName      map[string]symbolRef
	// byNumber spares a hash for %123, the commonest kind of name.
	byNumber []symbolRef
	// preserved holds the numeric ids of the text if they are to be kept, and is nil otherwise.
	preserved     map[spirv.ID]bool
	nextID, bound spirv.ID
}

func newSymbols(text string, preserve bool) symbols {
	const bytesPerName = 64
	s := symbols{
		list: make([]symbol, 1, len(text)/bytesPerName+1), numberTypes: make([]numberType, 1),
		byName: make(map[string]symbolRef, len(text)/(6*bytesPerName)), byNumber: make([]symbolRef, len(text)/16), nextID: 1, bound: 1,
	}
	if preserve {
		s.preserved = map[spirv.ID]bool{}
		for l := newLexer(text); l.token.text != ""; l.take() {
			if id, ok := preservedID(l.token.text); ok {
				s.preserved[id] = true
			}
		}
	}
	return s
}

func preservedID(text string) (spirv.ID, bool) {
	if len(text) < 2 || text[0] != '%' || text[1] > '9' {
		return 0, false
	}
	id, err := parseUnsigned(text[1:])
	return spirv.ID(id), err == nil && id < math.MaxUint32
}

// find returns the symbol for a token that starts with "%", or 0 if that is not a proper name.
func (s *symbols) find(t token) symbolRef {
	name := t.text[1:]
	if n := smallNumber(name); n > 0 && n < len(s.byNumber) {
		if s.byNumber[n] == 0 {
			s.byNumber[n] = s.add(t)
		}
		return s.byNumber[n]
	}
	ref := s.byName[name]
	if ref == 0 && name != "" && sanitize(name) == name {
		ref = s.add(t)
		s.byName[name] = ref
	}
	return ref
}

// smallNumber returns the value of a plain decimal with no leading zero, and 0 for any other text.
func smallNumber(text string) (n int) {
	if text == "" || len(text) > 9 || text[0] == '0' {
		return 0
	}
	for i := range len(text) {
		digit := text[i] - '0'
		if digit > 9 {
			return 0
		}
		n = 10*n + int(digit)
	}
	return n
}

func (s *symbols) add(t token) symbolRef {
	id, keep := spirv.ID(0), false
	if s.preserved != nil {
		id, keep = preservedID(t.text)
	}
	if !keep {
		for s.preserved[s.nextID] {
			s.nextID++
		}
		id = s.nextID
		s.nextID++
	}
	s.bound = max(s.bound, id+1)
	s.list = append(s.list, symbol{id: id, offset: t.offset + 1})
	return symbolRef(len(s.list) - 1)
}

// A textOrigin ties an assembled module to its text.
type textOrigin struct {
	source *diag.Source
	// offsets holds where each instruction's opcode is.
	offsets []uint32
	names   func() map[spirv.ID]string
}

func newTextOrigin(source *diag.Source, offsets []uint32, list []symbol) *textOrigin {
	return &textOrigin{source, offsets, sync.OnceValue(func() map[spirv.ID]string {
		names := make(map[spirv.ID]string, len(list))
		for _, s := range list {
			names[s.id] = source.Text[s.offset:wordEnd(source.Text, int(s.offset))]
		}
		return names
	})}
}

func (o *textOrigin) Locate(d *diag.Diagnostic, index spirv.Index) {
	// Raw words can make more instructions than the text seems to have.
	o.source.Locate(d, o.offsets[min(int(index), len(o.offsets)-1)])
}

func (o *textOrigin) Name(id spirv.ID) string { return o.names()[id] }
