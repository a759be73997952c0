// Package mangle reads the Itanium-mangled names of builtins. IR types have no
// signedness and opaque pointers no pointee, so the name is all that says them.
//
// It reads only what a builtin's signature can hold. A general demangler would
// build its tables at start-up, and would misnumber clang's OpenCL substitutions.
package mangle

import "strings"

// Kind tells the sorts of parameter type apart.
type Kind uint8

// The sorts of type. A reference is a Pointer, and plain char is Signed, as in OpenCL C.
const (
	Other Kind = iota // an array, a function, or a template argument that is a value
	Void
	Bool
	Signed
	Unsigned
	Float
	BFloat
	Vector
	Pointer
	Named // a struct, an enum, or an opaque type such as ocl_image2d_ro
)

// A Type is a parameter's type, without const and volatile.
type Type struct {
	Kind Kind
	// Atomic marks an _Atomic type, whose other fields describe the value within.
	Atomic bool
	// Bits is the width of a number, and Lanes the length of a Vector.
	Bits, Lanes uint32
	// Space is the address space that qualifies the type. A Pointer's own is that of its Elem.
	Space uint32
	// Elem is a Vector's element or a Pointer's pointee.
	Elem *Type
	// Name is the innermost name of a Named type.
	Name string
}

// Scalar returns what is left of t without pointers and vectors.
func (t *Type) Scalar() *Type {
	for t.Elem != nil {
		t = t.Elem
	}
	return t
}

// A Signature is what a mangled name says of its function.
type Signature struct {
	// Result is nil unless the function is a template.
	Result *Type
	// Params is empty for (void), and leaves out an ellipsis.
	Params []*Type
}

// Base returns the source name of a function at global scope: "max" for _Z3maxii.
// Any other symbol comes back whole, with mangled false.
func Base(symbol string) (name string, mangled bool) {
	if name, _ = split(symbol); name == "" {
		return symbol, false
	}
	return name, true
}

// Parse returns the signature in a symbol that Base calls mangled. When it meets
// something that it cannot read, it returns false with the parameters before that.
func Parse(symbol string) (Signature, bool) {
	var signature Signature
	name, rest := split(symbol)
	if name == "" {
		return signature, false
	}
	// LLVM renames a clashing symbol by adding a dot and a number.
	rest, _, _ = strings.Cut(rest, ".")
	p := parser{rest: rest}
	if p.take("I") {
		p.remember(&Type{Kind: Named, Name: name})
		p.templateArgs = p.list()
		signature.Result = p.parseType()
	}
	if p.rest == "v" {
		return signature, !p.failed
	}
	for p.rest != "" && p.rest != "z" {
		if t := p.parseType(); !p.failed {
			signature.Params = append(signature.Params, t)
		}
	}
	return signature, !p.failed
}

func split(symbol string) (name, rest string) {
	p := parser{rest: symbol}
	if !p.take("_Z") {
		return "", ""
	}
	name = p.sourceName()
	return name, p.rest
}
