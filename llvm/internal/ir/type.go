package ir

import (
	"encoding/binary"
	"sync"
)

// MaxNesting is how deep types, constants and inline metadata may nest. Readers
// refuse more, so everything behind them may recurse.
const MaxNesting = 256

// TypeKind tells the sorts of type apart.
type TypeKind uint8

// The kinds up to MetadataKind have no parameters.
const (
	VoidKind TypeKind = iota
	HalfKind
	BFloatKind
	FloatKind
	DoubleKind
	X86FP80Kind
	FP128Kind
	PPCFP128Kind
	X86AMXKind
	LabelKind
	TokenKind
	MetadataKind
	IntKind
	PointerKind
	VectorKind
	ArrayKind
	StructKind
	FunctionKind
	TargetKind
)

// AddrSpace is a pointer's address space.
type AddrSpace uint32

// The address spaces of the SPIR and SPIR-V targets.
const (
	PrivateSpace AddrSpace = iota
	GlobalSpace
	ConstantSpace
	LocalSpace
	GenericSpace
)

// A Type is interned in its module's Types, so equal types are the same pointer.
type Type struct {
	Kind TypeKind
	// Identified marks a struct declared as %Name = type, and Opaque one with no body.
	Identified, Opaque       bool
	Packed, Vararg, Scalable bool
	// Bits is the width of an integer or floating-point type.
	Bits  uint32
	Space AddrSpace
	// Index is dense in the module, for side tables. Functions are processed in
	// parallel, so its value must never decide the order of any output.
	Index int32
	// Len counts the elements of a vector or array.
	Len uint64
	// Elem is the element type, a function's result, or a typed pointer's pointee (nil for ptr).
	Elem *Type
	// Fields are a struct's fields, a function's parameters or a target type's type parameters.
	Fields []*Type
	// Ints are a target type's integer parameters.
	Ints []uint32
	// Name belongs to a target type or an identified struct. A numbered struct has none.
	Name string
}

// IsInt reports whether t is an integer type of any width.
func (t *Type) IsInt() bool { return t.Kind == IntKind }

// IsBool reports whether t is i1.
func (t *Type) IsBool() bool { return t.Kind == IntKind && t.Bits == 1 }

// IsFloat reports whether t is a floating-point type of any format.
func (t *Type) IsFloat() bool { return t.Kind >= HalfKind && t.Kind <= PPCFP128Kind }

// IsPointer reports whether t is a pointer, typed or opaque.
func (t *Type) IsPointer() bool { return t.Kind == PointerKind }

// IsVector reports whether t is a vector.
func (t *Type) IsVector() bool { return t.Kind == VectorKind }

// IsAggregate reports whether t is an array or a struct.
func (t *Type) IsAggregate() bool { return t.Kind == ArrayKind || t.Kind == StructKind }

// IsVoid reports whether t is void.
func (t *Type) IsVoid() bool { return t.Kind == VoidKind }

// Scalar returns a vector's element type, and any other type itself.
func (t *Type) Scalar() *Type {
	if t.Kind == VectorKind {
		return t.Elem
	}
	return t
}

// Lanes returns a vector's length, and 1 for any other type.
func (t *Type) Lanes() int {
	if t.Kind == VectorKind {
		return int(t.Len)
	}
	return 1
}

// Members counts the elements or fields of a vector, array or struct.
func (t *Type) Members() uint64 {
	if t.Kind == StructKind {
		return uint64(len(t.Fields))
	}
	return t.Len
}

// Member returns the type of element or field i, or nil if t has no such part.
// Array and vector indices are not bounded, since a GEP may step past the end.
func (t *Type) Member(i uint64) *Type {
	switch {
	case t.Kind == ArrayKind, t.Kind == VectorKind:
		return t.Elem
	case t.Kind == StructKind && i < uint64(len(t.Fields)):
		return t.Fields[i]
	}
	return nil
}

// Types interns a module's types. It is safe for concurrent use.
type Types struct {
	Void, Half, Float, Double, Label, Metadata *Type
	Bool, I8, I16, I32, I64                    *Type

	simple   [MetadataKind + 1]*Type
	pointers [GenericSpace + 1]*Type

	lock    sync.RWMutex
	byShape map[typeShape]*Type
	all     []*Type
}

type typeShape struct {
	kind   TypeKind
	flag   bool
	number uint64
	elem   *Type
	rest   string
}

var floatBits = [MetadataKind + 1]uint32{
	HalfKind: 16, BFloatKind: 16, FloatKind: 32, DoubleKind: 64, X86FP80Kind: 80, FP128Kind: 128, PPCFP128Kind: 128,
}

func newTypes() *Types {
	ts := &Types{byShape: map[typeShape]*Type{}}
	for kind := range ts.simple {
		ts.simple[kind] = ts.add(Type{Kind: TypeKind(kind), Bits: floatBits[kind]})
	}
	for space := range ts.pointers {
		ts.pointers[space] = ts.add(Type{Kind: PointerKind, Space: AddrSpace(space)})
	}
	ts.Void, ts.Label, ts.Metadata = ts.simple[VoidKind], ts.simple[LabelKind], ts.simple[MetadataKind]
	ts.Half, ts.Float, ts.Double = ts.simple[HalfKind], ts.simple[FloatKind], ts.simple[DoubleKind]
	integer := func(bits uint32) *Type { return ts.add(Type{Kind: IntKind, Bits: bits}) }
	ts.Bool, ts.I8, ts.I16, ts.I32, ts.I64 = integer(1), integer(8), integer(16), integer(32), integer(64)
	return ts
}

func (ts *Types) add(t Type) *Type {
	t.Index = int32(len(ts.all))
	ts.all = append(ts.all, &t)
	return &t
}

// intern returns the type of the given shape, which is a copy of t when new.
func (ts *Types) intern(shape typeShape, t Type) *Type {
	ts.lock.RLock()
	known := ts.byShape[shape]
	ts.lock.RUnlock()
	if known != nil {
		return known
	}
	ts.lock.Lock()
	defer ts.lock.Unlock()
	if known = ts.byShape[shape]; known == nil {
		t.Fields, t.Ints = append([]*Type(nil), t.Fields...), append([]uint32(nil), t.Ints...)
		known = ts.add(t)
		ts.byShape[shape] = known
	}
	return known
}

// Count returns a bound on the Index of every type made so far.
func (ts *Types) Count() int {
	ts.lock.RLock()
	defer ts.lock.RUnlock()
	return len(ts.all)
}

// Simple returns the type of a kind that has no parameters.
func (ts *Types) Simple(kind TypeKind) *Type { return ts.simple[kind] }

// Int returns the integer type of a width.
func (ts *Types) Int(bits uint32) *Type {
	switch bits {
	case 1:
		return ts.Bool
	case 8:
		return ts.I8
	case 16:
		return ts.I16
	case 32:
		return ts.I32
	case 64:
		return ts.I64
	}
	return ts.intern(typeShape{kind: IntKind, number: uint64(bits)}, Type{Kind: IntKind, Bits: bits})
}

// Pointer returns a typed pointer, or the opaque ptr if pointee is nil.
func (ts *Types) Pointer(pointee *Type, space AddrSpace) *Type {
	if pointee == nil && int(space) < len(ts.pointers) {
		return ts.pointers[space]
	}
	return ts.intern(typeShape{kind: PointerKind, number: uint64(space), elem: pointee},
		Type{Kind: PointerKind, Space: space, Elem: pointee})
}

// Vector returns <lanes x elem>.
func (ts *Types) Vector(elem *Type, lanes uint64) *Type {
	return ts.intern(typeShape{kind: VectorKind, number: lanes, elem: elem}, Type{Kind: VectorKind, Len: lanes, Elem: elem})
}

// ScalableVector returns <vscale x lanes x elem>.
func (ts *Types) ScalableVector(elem *Type, lanes uint64) *Type {
	return ts.intern(typeShape{kind: VectorKind, flag: true, number: lanes, elem: elem},
		Type{Kind: VectorKind, Scalable: true, Len: lanes, Elem: elem})
}

// WithScalar returns scalar, as a vector of like's length if like is a vector.
func (ts *Types) WithScalar(like, scalar *Type) *Type {
	switch {
	case !like.IsVector():
		return scalar
	case like.Scalable:
		return ts.ScalableVector(scalar, like.Len)
	}
	return ts.Vector(scalar, like.Len)
}

// Array returns [length x elem].
func (ts *Types) Array(elem *Type, length uint64) *Type {
	return ts.intern(typeShape{kind: ArrayKind, number: length, elem: elem}, Type{Kind: ArrayKind, Len: length, Elem: elem})
}

// Struct returns a literal struct type.
func (ts *Types) Struct(packed bool, fields ...*Type) *Type {
	return ts.intern(typeShape{kind: StructKind, flag: packed, rest: shapeOf("", fields, nil)},
		Type{Kind: StructKind, Packed: packed, Fields: fields})
}

// NewIdentified returns a distinct struct, opaque until its maker fills in the
// body. The maker also lists it in Module.Structs.
func (ts *Types) NewIdentified(name string) *Type {
	ts.lock.Lock()
	defer ts.lock.Unlock()
	return ts.add(Type{Kind: StructKind, Identified: true, Opaque: true, Name: name})
}

// Function returns a function type.
func (ts *Types) Function(result *Type, params []*Type, vararg bool) *Type {
	return ts.intern(typeShape{kind: FunctionKind, flag: vararg, elem: result, rest: shapeOf("", params, nil)},
		Type{Kind: FunctionKind, Vararg: vararg, Elem: result, Fields: params})
}

// Target returns target("name", params..., ints...).
func (ts *Types) Target(name string, params []*Type, ints []uint32) *Type {
	shape := typeShape{kind: TargetKind, number: uint64(len(params))<<32 | uint64(len(ints)), rest: shapeOf(name, params, ints)}
	return ts.intern(shape, Type{Kind: TargetKind, Name: name, Fields: params, Ints: ints})
}

func shapeOf(name string, types []*Type, ints []uint32) string {
	key := append(make([]byte, 0, 64), name...)
	for _, t := range types {
		key = binary.LittleEndian.AppendUint32(key, uint32(t.Index))
	}
	for _, n := range ints {
		key = binary.LittleEndian.AppendUint32(key, n)
	}
	return string(key)
}
