package legalize

import (
	"strings"

	"github.com/spvreq/spvreq/llvm/internal/ir"
)

// A signature is the result, a space, and the operands of an intrinsic, a letter
// for each. "|" separates the forms of different LLVM versions.
//
//	I F Q T    integers, floats, pointers (or vectors of them), anything: all the same type
//	V N R      a vector of anything, of integers, of floats: likewise
//	J G B P    other integers, other floats, i1, a vector of pointers: with as many lanes
//	e W        the element of that same type, and a vector of any length of it
//	O X S      the structs {I, B}, {F, J} and {F, F}
//	i 8 b      a scalar integer, an i8, an i1
//	c k        an integer constant, an i1 constant
//	p m v      a pointer, metadata, void
//	* .        anything, and any further operands
type signature string

func (s signature) takes(result *ir.Type, args []*ir.Value) bool {
	for form := range strings.SplitSeq(string(s), "|") {
		letters, open := strings.CutSuffix(form[2:], ".")
		var m matcher
		fits := (len(args) == len(letters) || open && len(args) > len(letters)) && m.fits(form[0], result)
		for i := 0; fits && i < len(letters); i++ {
			fits = m.fits(letters[i], args[i].Type) && (letters[i] != 'c' && letters[i] != 'k' || args[i].Op == ir.OpConstInt)
		}
		if fits {
			return true
		}
	}
	return false
}

// A matcher remembers the types that later letters have to agree with.
type matcher struct{ same, element, shape *ir.Type }

func bind(slot **ir.Type, t *ir.Type) bool {
	if *slot == nil {
		*slot = t
	}
	return *slot == t
}

func (m *matcher) hasShape(t *ir.Type) bool {
	bind(&m.shape, t)
	return t.IsVector() == m.shape.IsVector() && t.Lanes() == m.shape.Lanes()
}

func (m *matcher) fits(letter byte, t *ir.Type) bool {
	switch letter {
	case 'I', 'F', 'Q', 'T', 'V', 'N', 'R':
		return isOfClass(letter, t) && bind(&m.same, t) && bind(&m.element, t.Scalar()) && m.hasShape(t)
	case 'J', 'G', 'B', 'P':
		return isOfClass(letter, t) && m.hasShape(t)
	case 'e':
		return bind(&m.element, t)
	case 'W':
		return t.IsVector() && bind(&m.element, t.Elem)
	case 'O':
		return m.fitsPair('I', 'B', t)
	case 'X':
		return m.fitsPair('F', 'J', t)
	case 'S':
		return m.fitsPair('F', 'F', t)
	}
	return isOfClass(letter, t)
}

func (m *matcher) fitsPair(first, second byte, t *ir.Type) bool {
	return t.Kind == ir.StructKind && len(t.Fields) == 2 && m.fits(first, t.Fields[0]) && m.fits(second, t.Fields[1])
}

func isOfClass(letter byte, t *ir.Type) bool {
	switch scalar := t.Scalar(); letter {
	case 'I', 'J':
		return scalar.IsInt()
	case 'F', 'G':
		return scalar.IsFloat()
	case 'Q':
		return scalar.IsPointer()
	case 'B':
		return scalar.IsBool()
	case 'V':
		return t.IsVector()
	case 'N':
		return t.IsVector() && scalar.IsInt()
	case 'R':
		return t.IsVector() && scalar.IsFloat()
	case 'P':
		return t.IsVector() && scalar.IsPointer()
	case 'i', 'c':
		return t.IsInt()
	case '8':
		return t.IsInt() && t.Bits == 8
	case 'b', 'k':
		return t.IsBool()
	case 'p':
		return t.IsPointer()
	case 'm':
		return t.Kind == ir.MetadataKind
	case 'v':
		return t.IsVoid()
	}
	return t.Kind != ir.VoidKind && t.Kind != ir.MetadataKind && t.Kind != ir.LabelKind && t.Kind != ir.TokenKind
}
