package facts

import (
	"math"

	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/spirv"
)

// Scalar is the sort of number that a scalar, vector or matrix holds.
type Scalar uint8

// The sorts of number. They are bits, so that a union of them can state what a rule accepts.
const (
	Bool Scalar = 1 << iota
	Int
	Float
)

// Contents says what a type holds by value, at any depth, itself included. A pointer hides what it points to.
type Contents uint32

// The things that a type may hold.
const (
	HasBool Contents = 1 << iota
	HasInt8
	HasInt16
	HasInt64
	HasFloat16 // IEEE half only
	HasBFloat16
	HasFloat8
	HasFloat64
	HasRuntimeArray
	HasPointer
	HasLogicalPointer // a pointer into any storage class but PhysicalStorageBuffer
	HasUntypedPointer
	HasImage // an image, sampler or sampled image
	HasCooperativeMatrix
	HasCooperativeVector
	HasOpaque // any type that is not a number, composite or pointer; images included
	HasVoid
)

// A Type summarises one type declaration. The summary of anything else is all zero, with Op OpNop.
type Type struct {
	ID    spirv.ID
	Index spirv.Index
	Op    grammar.Op
	// Scalar, Width and Signed describe a scalar, or the components of a vector, matrix or cooperative type.
	Scalar Scalar
	Signed bool
	Width  uint32
	// Lanes is 1 for a scalar, the length of a vector (0 if a specialization constant), and 0 for anything else.
	Lanes uint32
	// Elem is the component, column, element, pointee, result, sampled or image type, whichever Op has.
	Elem spirv.ID
	// Storage is the storage class of a pointer.
	Storage  grammar.StorageClass
	Contents Contents
	// Depth counts the levels of struct and array. It lets a rule refuse a type before recursing into it.
	Depth uint16
}

// IsScalar reports whether t is one number of any of the sorts.
func (t *Type) IsScalar(of Scalar) bool { return t.Scalar&of != 0 && t.Elem == 0 }

// IsVector reports whether t is a vector of any of the sorts.
func (t *Type) IsVector(of Scalar) bool {
	return t.Scalar&of != 0 && (t.Op == grammar.OpTypeVector || t.Op == grammar.OpTypeVectorIdEXT)
}

// IsScalarOrVector reports whether t is a scalar or vector of any of the sorts.
func (t *Type) IsScalarOrVector(of Scalar) bool { return t.IsScalar(of) || t.IsVector(of) }

// IsInt reports whether t is a scalar integer of a width.
func (t *Type) IsInt(width uint32) bool { return t.Op == grammar.OpTypeInt && t.Width == width }

// IsFloat reports whether t is a scalar float of a width.
func (t *Type) IsFloat(width uint32) bool { return t.Op == grammar.OpTypeFloat && t.Width == width }

// IsPointer reports whether t is a pointer, typed or not.
func (t *Type) IsPointer() bool {
	return t.Op == grammar.OpTypePointer || t.Op == grammar.OpTypeUntypedPointerKHR
}

// IsArray reports whether t is an array, sized or not.
func (t *Type) IsArray() bool {
	return t.Op == grammar.OpTypeArray || t.Op == grammar.OpTypeRuntimeArray
}

// Holds reports whether t holds any of the contents.
func (t *Type) Holds(contents Contents) bool { return t.Contents&contents != 0 }

// DeclaresType reports whether op's result is a type.
func DeclaresType(op grammar.Op) bool { return op.Info().Declares == grammar.Type }

// Type returns the summary of the type that id declares. It is never nil.
func (f *Module) Type(id spirv.ID) *Type {
	if def := f.DefIndex(id); def != spirv.NoIndex {
		return &f.types[max(0, -f.typeAt[def])]
	}
	return &f.types[0]
}

// TypeOf returns the summary of the type of the value id. It is never nil.
func (f *Module) TypeOf(id spirv.ID) *Type {
	if def := f.DefIndex(id); def != spirv.NoIndex {
		return &f.types[max(0, f.typeAt[def])]
	}
	return &f.types[0]
}

// ResultType returns the summary of an instruction's result type. It is never nil.
func (f *Module) ResultType(inst spirv.Inst) *Type {
	if inst.Index == spirv.NoIndex {
		return &f.types[0]
	}
	return &f.types[max(0, f.typeAt[inst.Index])]
}

// Types returns the summary of every type, in the order declared.
func (f *Module) Types() []Type { return f.types[1:] }

// Elem returns the summary of t.Elem.
func (f *Module) Elem(t *Type) *Type { return f.Type(t.Elem) }

// Members returns the ids of a struct's member types, and nothing for another type.
func (f *Module) Members(t *Type) []uint32 {
	if t.Op != grammar.OpTypeStruct {
		return nil
	}
	return f.Inst(t.Index).Operands()
}

// WithoutArrays returns what is inside any number of levels of array.
func (f *Module) WithoutArrays(t *Type) *Type {
	for t.IsArray() && f.Elem(t).Index < t.Index {
		t = f.Elem(t)
	}
	return t
}

func (f *Module) addType(inst spirv.Inst) {
	t := Type{ID: inst.Result(), Index: inst.Index, Op: inst.Op}
	switch inst.Op {
	case grammar.OpTypeVoid:
		t.Contents = HasVoid
	case grammar.OpTypeBool:
		t.Scalar, t.Lanes, t.Contents = Bool, 1, HasBool
	case grammar.OpTypeInt:
		t.Scalar, t.Lanes, t.Width, t.Signed = Int, 1, inst.Operand(0), inst.Operand(1) != 0
		t.Contents = intContents(t.Width)
	case grammar.OpTypeFloat:
		t.Scalar, t.Lanes, t.Width, t.Contents = Float, 1, inst.Operand(0), floatContents(inst)
	case grammar.OpTypeVector, grammar.OpTypeVectorIdEXT, grammar.OpTypeMatrix,
		grammar.OpTypeCooperativeMatrixKHR, grammar.OpTypeCooperativeMatrixNV:
		f.summarizeComponents(&t, inst)
	case grammar.OpTypeArray, grammar.OpTypeNodePayloadArrayAMDX:
		t.Elem = inst.ID(0)
		f.absorb(&t, t.Elem)
	case grammar.OpTypeRuntimeArray:
		t.Elem, t.Contents = inst.ID(0), HasRuntimeArray
		f.absorb(&t, t.Elem)
	case grammar.OpTypeStruct:
		t.Depth = 1
		for _, member := range inst.Operands() {
			f.absorb(&t, spirv.ID(member))
		}
	case grammar.OpTypePointer, grammar.OpTypeUntypedPointerKHR:
		t.Storage, t.Elem, t.Contents = grammar.StorageClass(inst.Operand(0)), inst.ID(1), pointerContents(inst)
	case grammar.OpTypeFunction:
		t.Elem = inst.ID(0)
	case grammar.OpTypeImage, grammar.OpTypeSampledImage, grammar.OpTypeSampler:
		t.Elem, t.Contents = inst.ID(0), HasImage|HasOpaque
	case grammar.OpTypeTensorARM:
		t.Elem, t.Contents = inst.ID(0), HasOpaque
	default:
		t.Contents = HasOpaque
	}
	f.typeAt[inst.Index] = -int32(len(f.types))
	f.types = append(f.types, t)
}

func (f *Module) summarizeComponents(t *Type, inst spirv.Inst) {
	component := f.Type(inst.ID(0))
	t.Elem, t.Scalar, t.Signed, t.Width, t.Contents = inst.ID(0), component.Scalar, component.Signed, component.Width, component.Contents
	switch inst.Op {
	case grammar.OpTypeVector:
		t.Lanes = inst.Operand(1)
	case grammar.OpTypeVectorIdEXT:
		lanes, _ := f.Uint(inst.ID(1))
		t.Lanes, t.Contents = uint32(lanes), t.Contents|HasCooperativeVector
	case grammar.OpTypeCooperativeMatrixKHR, grammar.OpTypeCooperativeMatrixNV:
		t.Contents |= HasCooperativeMatrix
	}
}

// absorb adds a member's contents to an aggregate's. The member may be a pointer that is only declared later.
func (f *Module) absorb(t *Type, member spirv.ID) {
	summary := f.Type(member)
	t.Contents |= summary.Contents
	t.Depth = max(t.Depth, min(summary.Depth, math.MaxUint16-1)+1)
	if summary.Op == grammar.OpNop {
		t.Contents |= pointerContents(f.Def(member))
	}
}

func intContents(width uint32) Contents {
	switch width {
	case 8:
		return HasInt8
	case 16:
		return HasInt16
	case 64:
		return HasInt64
	}
	return 0
}

func floatContents(inst spirv.Inst) Contents {
	switch width := inst.Operand(0); {
	case width == 8:
		return HasFloat8
	case width == 16 && inst.NumOperands() > 1:
		return HasBFloat16
	case width == 16:
		return HasFloat16
	case width == 64:
		return HasFloat64
	}
	return 0
}

func pointerContents(inst spirv.Inst) Contents {
	contents := HasPointer
	switch inst.Op {
	case grammar.OpTypePointer:
	case grammar.OpTypeUntypedPointerKHR:
		contents |= HasUntypedPointer
	default:
		return 0
	}
	if grammar.StorageClass(inst.Operand(0)) != grammar.StorageClassPhysicalStorageBuffer {
		contents |= HasLogicalPointer
	}
	return contents
}
