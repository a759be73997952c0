package signature

import (
	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/internal/facts"
)

// A Want is what one operand or result must be, as a union of the constants
// below. Within a group any one member satisfies it, every group that is named
// must be satisfied, and a group that is not named is free. So
// Int|Float|Vector|Bits32 is a vector of 32-bit integers or floats.
type Want uint64

// The sort of a scalar, or of the components of anything larger.
const (
	Bool Want = 1 << iota
	Int
	Float
	Pointer

	// The shape.
	Scalar
	Vector
	Matrix
	CooperativeKHR
	CooperativeNV

	// The width of a component.
	Bits8
	Bits16
	Bits32
	Bits64

	// The length of a vector.
	Lanes2
	Lanes3
	Lanes4
	Lanes8
	Lanes16

	// Unsigned excludes integers of signedness 1.
	Unsigned
	// SizeT is as wide as a pointer, under physical addressing.
	SizeT

	// The relation to another type: the result's, unless OfFirst or one of its siblings is given.
	SameType
	// Alike is SameType, but for sizes that specialization constants may yet make equal.
	Alike
	SameLanes
	SameWidth
	SameComponent

	// Constant asks for a constant instruction, which may be specializable.
	Constant
	// Variable asks for a variable itself, not any other pointer.
	Variable
	// Declared asks for a variable, a parameter, or a part of one.
	Declared
	// Repeats, on the last operand, applies it to all that follow too.
	Repeats
	// The operand is a scope, and all the rules of that use of one apply.
	asExecutionScope
	asMemoryScope

	// PointerTo asks for a pointer. All of the above that concerns types then applies to its pointee, if it has one.
	PointerTo

	// The storage class of a PointerTo.
	InUniformConstant
	InInput
	InWorkgroup
	InCrossWorkgroup
	InFunction
	InGeneric
	InImage
	InBuffer
	InRayPayload
	InCallableData
	InHitObjectAttribute
	InNodePayload
	InUnifiedMemory

	// OfFirst and its siblings make a relation refer to an earlier operand.
	OfFirst
	OfSecond = 2 * OfFirst
	OfThird  = 3 * OfFirst

	// DeclaredBy, multiplied by the opcode of a type declaration, asks for a type of that kind.
	DeclaredBy Want = 1 << 48
)

// The groups.
const (
	sorts      = Bool | Int | Float | Pointer
	shapes     = Scalar | Vector | Matrix | Cooperative
	widths     = Bits8 | Bits16 | Bits32 | Bits64
	lengths    = Lanes2 | Lanes3 | Lanes4 | Lanes8 | Lanes16
	relations  = SameType | Alike | SameLanes | SameWidth | SameComponent
	storages   = OfFirst - InUniformConstant
	references = OfThird
	declarers  = ^(DeclaredBy - 1)
	// traits are the groups that a type satisfies or not by itself.
	traits = sorts | shapes | widths | lengths | Unsigned | SizeT | declarers
)

// Common unions. A plural is a scalar or a vector.
const (
	// Any leaves an operand unchecked. It also stands for a literal, and for the result of an instruction that has none.
	Any Want = 0

	Cooperative = CooperativeKHR | CooperativeNV

	Bools   = Bool | Scalar | Vector
	Ints    = Int | Scalar | Vector
	Floats  = Float | Scalar | Vector
	Numbers = Ints | Floats
	Values  = Numbers | Bools

	BoolScalar  = Bool | Scalar
	IntScalar   = Int | Scalar
	FloatScalar = Float | Scalar
	Int32       = IntScalar | Bits32
	Uint32      = Int32 | Unsigned
	Size        = IntScalar | SizeT
	Float32     = FloatScalar | Bits32
	Vec2        = Float | Bits32 | Vector | Lanes2
	Vec3        = Float | Bits32 | Vector | Lanes3
	Vec4        = Float | Bits32 | Vector | Lanes4
	// Ballot has a bit for each invocation of a subgroup.
	Ballot = Int | Bits32 | Vector | Lanes4

	ExecutionScope = Int32 | asExecutionScope
	MemoryScope    = Int32 | asMemoryScope

	Void         = DeclaredBy * Want(grammar.OpTypeVoid)
	Array        = DeclaredBy * Want(grammar.OpTypeArray)
	Struct       = DeclaredBy * Want(grammar.OpTypeStruct)
	Image        = DeclaredBy * Want(grammar.OpTypeImage)
	Sampler      = DeclaredBy * Want(grammar.OpTypeSampler)
	SampledImage = DeclaredBy * Want(grammar.OpTypeSampledImage)
	Event        = DeclaredBy * Want(grammar.OpTypeEvent)
	Pipe         = DeclaredBy * Want(grammar.OpTypePipe)
)

// storageBits gives the classes behind each of the storage constants.
var storageBits = [...]struct {
	bit   Want
	class grammar.StorageClass
}{
	{InCrossWorkgroup, grammar.StorageClassCrossWorkgroup},
	{InWorkgroup, grammar.StorageClassWorkgroup},
	{InFunction, grammar.StorageClassFunction},
	{InGeneric, grammar.StorageClassGeneric},
	{InUniformConstant, grammar.StorageClassUniformConstant},
	{InInput, grammar.StorageClassInput},
	{InImage, grammar.StorageClassImage},
	{InBuffer, grammar.StorageClassStorageBuffer},
	{InBuffer, grammar.StorageClassPhysicalStorageBuffer},
	{InRayPayload, grammar.StorageClassRayPayloadKHR},
	{InRayPayload, grammar.StorageClassIncomingRayPayloadKHR},
	{InCallableData, grammar.StorageClassCallableDataKHR},
	{InCallableData, grammar.StorageClassIncomingCallableDataKHR},
	{InHitObjectAttribute, grammar.StorageClassHitObjectAttributeNV},
	{InHitObjectAttribute, grammar.StorageClassHitObjectAttributeEXT},
	{InNodePayload, grammar.StorageClassNodePayloadAMDX},
	{InUnifiedMemory, grammar.StorageClassDeviceOnlyALTERA},
	{InUnifiedMemory, grammar.StorageClassHostOnlyALTERA},
}

func (w Want) admitsStorage(class grammar.StorageClass) bool {
	// Unified memory is a part of CrossWorkgroup memory.
	if w&InCrossWorkgroup != 0 {
		w |= InUnifiedMemory
	}
	for _, entry := range storageBits {
		if entry.class == class {
			return w&storages == 0 || w&entry.bit != 0
		}
	}
	return w&storages == 0
}

// admits reports whether t has the traits that w asks for. pointerBits is 0 under logical addressing.
func (w Want) admits(t *facts.Type, pointerBits uint32) bool {
	switch {
	case w&declarers != 0:
		return w&declarers == DeclaredBy*Want(t.Op)
	case w&sorts != 0 && w&sortOf(t) == 0,
		w&shapes != 0 && w&shapeOf(t) == 0,
		w&widths != 0 && w&widthOf(t) == 0,
		w&lengths != 0 && shapeOf(t) == Vector && w&lengthOf(t) == 0,
		w&Unsigned != 0 && t.Signed,
		w&SizeT != 0 && pointerBits != 0 && t.Width != pointerBits:
		return false
	}
	return true
}

func sortOf(t *facts.Type) Want {
	switch {
	case t.Scalar == facts.Int:
		return Int
	case t.Scalar == facts.Float:
		return Float
	case t.Scalar == facts.Bool:
		return Bool
	case t.Holds(facts.HasPointer) && shapeOf(t) != 0:
		return Pointer
	}
	return 0
}

func shapeOf(t *facts.Type) Want {
	switch t.Op {
	case grammar.OpTypeBool, grammar.OpTypeInt, grammar.OpTypeFloat, grammar.OpTypePointer, grammar.OpTypeUntypedPointerKHR:
		return Scalar
	case grammar.OpTypeVector, grammar.OpTypeVectorIdEXT:
		return Vector
	case grammar.OpTypeMatrix:
		return Matrix
	case grammar.OpTypeCooperativeMatrixKHR:
		return CooperativeKHR
	case grammar.OpTypeCooperativeMatrixNV:
		return CooperativeNV
	}
	return 0
}

func widthOf(t *facts.Type) Want {
	switch t.Width {
	case 8:
		return Bits8
	case 16:
		return Bits16
	case 32:
		return Bits32
	case 64:
		return Bits64
	}
	return 0
}

func lengthOf(t *facts.Type) Want {
	switch t.Lanes {
	case 0: // a specialization constant, which may turn out to be anything
		return lengths
	case 2:
		return Lanes2
	case 3:
		return Lanes3
	case 4:
		return Lanes4
	case 8:
		return Lanes8
	case 16:
		return Lanes16
	}
	return 0
}
