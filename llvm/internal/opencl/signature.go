package opencl

import (
	"strings"

	"github.com/spvreq/spvreq/llvm/internal/ir"
)

// Signatures are written "result <- parameter parameter", with "|" between
// overloads and "?" after a parameter that may be left out with those after it.
//
// A capitalised word is a scalar or a vector, and sets the type T for the words after it, the result last:
//
//	Float Int Number
//
// These follow from T:
//
//	T        T itself
//	element  T's scalar type
//	T1       T or its scalar type
//	bits     integers of T's width and length
//	wide     integers of twice T's width, and of its length
//	test     a comparison's result: int for a scalar T, otherwise bits
//	ints     ints of T's length; ints1 may also be a scalar, and shorts and floats are like ints
//
// The rest stand alone:
//
//	void int long int2 int4 float size bool pointer any ...
//	image sampler event clk_event queue reserve_id read_pipe write_pipe
const anySignature = "any <- ..."

// matches reports whether a function type is one of the overloads.
func matches(signatures string, function *ir.Type) bool {
	for overload := range strings.SplitSeq(signatures, " | ") {
		if matchesOverload(overload, function) {
			return true
		}
	}
	return false
}

func matchesOverload(overload string, function *ir.Type) bool {
	result, params, _ := strings.Cut(overload, " <-")
	var m matcher
	rest := function.Fields
	for word := range strings.FieldsSeq(params) {
		word, optional := strings.CutSuffix(word, "?")
		if word == "..." || optional && len(rest) == 0 {
			return m.accepts(result, function.Elem)
		}
		if len(rest) == 0 || !m.accepts(word, rest[0]) {
			return false
		}
		rest = rest[1:]
	}
	return len(rest) == 0 && !function.Vararg && m.accepts(result, function.Elem)
}

// A matcher remembers the type T of one overload.
type matcher struct{ bound *ir.Type }

func (m *matcher) accepts(word string, t *ir.Type) bool {
	switch word {
	case "Float", "Int", "Number":
		m.bound = t
		return word != "Int" && isFloats(t) || word != "Float" && isInts(t)
	case "T":
		return t == m.bound
	case "element":
		return t == m.bound.Scalar()
	case "T1":
		return t == m.bound || t == m.bound.Scalar()
	case "bits":
		return m.acceptsInts(t, m.bound.Scalar().Bits)
	case "wide":
		return m.acceptsInts(t, 2*m.bound.Scalar().Bits)
	case "test":
		return m.bound.IsVector() && m.accepts("bits", t) || !m.bound.IsVector() && isInt(t, 32)
	case "ints":
		return m.acceptsInts(t, 32)
	case "ints1":
		return m.acceptsInts(t, 32) || isInt(t, 32)
	case "shorts":
		return m.acceptsInts(t, 16)
	case "floats":
		return isFloats(t) && t.Scalar().Kind == ir.FloatKind && t.Lanes() == m.bound.Lanes()
	}
	return isPlain(word, t)
}

func (m *matcher) acceptsInts(t *ir.Type, bits uint32) bool {
	return isInts(t) && t.Scalar().Bits == bits && t.Lanes() == m.bound.Lanes()
}

func isPlain(word string, t *ir.Type) bool {
	switch word {
	case "any":
		return true
	case "void":
		return t.IsVoid()
	case "int":
		return isInt(t, 32)
	case "long":
		return isInt(t, 64)
	case "size":
		return isInt(t, 32) || isInt(t, 64)
	case "bool":
		return t.IsInt()
	case "int2":
		return t.Lanes() == 2 && isInt(t.Scalar(), 32)
	case "int4":
		return t.Lanes() == 4 && isInt(t.Scalar(), 32)
	case "float":
		return t.Kind == ir.FloatKind
	case "pointer":
		return t.IsPointer()
	case "image":
		return t.Kind == ir.TargetKind && t.Name == imageType && len(t.Ints) > imageMultisampled
	}
	name, _ := handleNamed(word)
	return t.Kind == ir.TargetKind && t.Name == name
}

func isInt(t *ir.Type, bits uint32) bool { return t.IsInt() && t.Bits == bits }

func isInts(t *ir.Type) bool {
	s := t.Scalar()
	return hasOpenCLShape(t) && s.IsInt() && (s.Bits == 8 || s.Bits == 16 || s.Bits == 32 || s.Bits == 64)
}

func isFloats(t *ir.Type) bool {
	return hasOpenCLShape(t) && t.Scalar().IsFloat() && t.Scalar().Bits <= 64
}

func hasOpenCLShape(t *ir.Type) bool {
	return !t.IsVector() || !t.Scalable && (t.Len >= 2 && t.Len <= 4 || t.Len == 8 || t.Len == 16)
}
