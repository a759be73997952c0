package ir

import (
	"fmt"
	"math"

	"github.com/spvreq/spvreq/spirv/diag"
)

// MaxIntBits is LLVM's limit on the width of an integer type.
const MaxIntBits = 1 << 23

// Brief returns t as IR text, cut short if it is too long for a message.
func (t *Type) Brief() string {
	if t.LargerThan(MaxNesting) {
		return "a very large type"
	}
	return diag.Shorten(t.String())
}

// LargerThan reports whether t, written out, has more than a number of parts. It looks at no more than those.
func (t *Type) LargerThan(parts int) bool { return t.partsLeft(parts) < 0 }

func (t *Type) partsLeft(budget int) int {
	if t == nil || budget < 0 {
		return budget
	}
	if t.Identified {
		return budget - 1
	}
	budget = t.Elem.partsLeft(budget - 1)
	for i := 0; i < len(t.Fields) && budget >= 0; i++ {
		budget = t.Fields[i].partsLeft(budget)
	}
	return budget
}

// IsFirstClass reports whether an instruction can produce a value of type t.
func (t *Type) IsFirstClass() bool {
	return t.Kind != VoidKind && t.Kind != FunctionKind && t.Kind != LabelKind && t.Kind != MetadataKind
}

// Flaw says why t cannot be made of its direct parts, and is empty if it can.
func (t *Type) Flaw() string {
	switch t.Kind {
	case IntKind:
		if t.Bits == 0 || t.Bits > MaxIntBits {
			return fmt.Sprintf("an integer type is from 1 to %d bits wide", MaxIntBits)
		}
	case VectorKind:
		if t.Len == 0 || t.Len > math.MaxUint32 {
			return fmt.Sprintf("a vector has from 1 to %d lanes", uint32(math.MaxUint32))
		}
		if e := t.Elem; !e.IsInt() && !e.IsFloat() && !e.IsPointer() && e.Kind != TargetKind {
			return "a vector cannot hold " + e.Brief()
		}
	case ArrayKind:
		return memberFlaw("an array", t.Elem)
	case StructKind:
		return memberFlaw("a struct", t.Fields...)
	case PointerKind:
		if t.Elem != nil && t.Elem.Kind != FunctionKind && !t.Elem.IsFirstClass() {
			return "a pointer cannot point to " + t.Elem.Brief()
		}
	case FunctionKind:
		return t.signatureFlaw()
	}
	return ""
}

func memberFlaw(whole string, members ...*Type) string {
	for _, member := range members {
		if !member.IsFirstClass() || member.Kind == TokenKind {
			return whole + " cannot hold " + member.Brief()
		}
	}
	return ""
}

func (t *Type) signatureFlaw() string {
	if !t.Elem.IsVoid() && !t.Elem.IsFirstClass() {
		return "a function cannot return " + t.Elem.Brief()
	}
	for _, param := range t.Fields {
		if !param.IsFirstClass() && param.Kind != MetadataKind {
			return "a parameter cannot be of type " + param.Brief()
		}
	}
	return ""
}

// All returns every type made so far, each at its Index.
func (ts *Types) All() []*Type {
	ts.lock.RLock()
	defer ts.lock.RUnlock()
	return ts.all[:len(ts.all):len(ts.all)]
}
