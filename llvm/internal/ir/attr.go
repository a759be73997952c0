package ir

// An Attr is one attribute of a function, variable, parameter or result.
type Attr struct {
	Key string
	// Value is a string attribute's value, or a keyword's argument as LLVM prints
	// it: "8" for align 8, and "argmem: read" for memory(argmem: read).
	Value string
	// Type is the argument of byval, sret, elementtype and their like, and the type of a range.
	Type *Type
	// Quoted marks a string attribute, "key"="value".
	Quoted bool
}

// An AttrSet is the attributes of one thing.
type AttrSet []Attr

// Find returns the attribute with a key, quoted or not, or nil.
func (s AttrSet) Find(key string) *Attr {
	for i := range s {
		if s[i].Key == key {
			return &s[i]
		}
	}
	return nil
}

// Has reports whether the set has an attribute with a key.
func (s AttrSet) Has(key string) bool { return s.Find(key) != nil }

// Attrs are the attributes of a function or a call, with groups resolved. They are shared, so never changed in place.
type Attrs struct {
	Function, Result AttrSet
	// Params may be shorter than the parameter list.
	Params []AttrSet
}

var noAttrs Attrs

// Param returns the attributes of parameter i. A nil Attrs has none.
func (a *Attrs) Param(i int) AttrSet {
	if a == nil || i >= len(a.Params) {
		return nil
	}
	return a.Params[i]
}
