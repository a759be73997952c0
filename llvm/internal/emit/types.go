package emit

import (
	"math"
	"slices"
	"strings"

	"github.com/spvreq/spvreq/extensions/target"
	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/llvm/internal/ir"
	"github.com/spvreq/spvreq/llvm/internal/output"
	"github.com/spvreq/spvreq/spirv"
)

// Address spaces beyond OpenCL's five, numbered as SYCL and LLVM's SPIR-V target do.
const (
	deviceSpace        ir.AddrSpace = 5
	hostSpace          ir.AddrSpace = 6
	inputSpace         ir.AddrSpace = 7
	codeSpace          ir.AddrSpace = 9
	modulePrivateSpace ir.AddrSpace = 10
)

func storageClass(space ir.AddrSpace) (grammar.StorageClass, bool) {
	switch space {
	case ir.PrivateSpace:
		return grammar.StorageClassFunction, true
	case ir.GlobalSpace:
		return grammar.StorageClassCrossWorkgroup, true
	case ir.ConstantSpace:
		return grammar.StorageClassUniformConstant, true
	case ir.LocalSpace:
		return grammar.StorageClassWorkgroup, true
	case ir.GenericSpace:
		return grammar.StorageClassGeneric, true
	case deviceSpace:
		return grammar.StorageClassDeviceOnlyALTERA, true
	case hostSpace:
		return grammar.StorageClassHostOnlyALTERA, true
	case inputSpace:
		return grammar.StorageClassInput, true
	case codeSpace:
		return grammar.StorageClassCodeSectionINTEL, true
	case modulePrivateSpace:
		return grammar.StorageClassPrivate, true
	}
	return grammar.StorageClassFunction, false
}

type typeEntry struct {
	id spirv.ID
	// signature caches plainSignature.
	signature *ir.Type
	// pointers caches the pointers to the type, by address space.
	pointers [ir.GenericSpace + 1]*ir.Type
}

func (e *emitter) entry(t *ir.Type) *typeEntry {
	if missing := int(t.Index) + 1 - len(e.typeTable); missing > 0 {
		e.typeTable = append(e.typeTable, make([]typeEntry, missing)...)
	}
	return &e.typeTable[t.Index]
}

// lower returns the lowered type of a value of IR type t, if nothing is known about what it points to.
func (e *emitter) lower(t *ir.Type) *ir.Type { return e.lowerAs(t, nil) }

// lowerAs is lower for a value that, if it is a pointer, points to pointee. Nil means anything.
func (e *emitter) lowerAs(t, pointee *ir.Type) *ir.Type {
	if !t.IsPointer() {
		return t
	}
	if pointee == nil {
		pointee = e.anyPointee
	}
	space := t.Space
	if (space == deviceSpace || space == hostSpace) && !e.target.Capability(grammar.CapabilityUSMStorageClassesALTERA) {
		// Both are parts of global memory.
		space = ir.GlobalSpace
	} else if e.flat == isFlat && space == ir.PrivateSpace {
		space = ir.GenericSpace
	}
	return e.pointerTo(pointee, space)
}

// pointerTo returns the lowered type of a pointer to a lowered type.
func (e *emitter) pointerTo(pointee *ir.Type, space ir.AddrSpace) *ir.Type {
	if space > ir.GenericSpace {
		return e.types.Pointer(pointee, space)
	}
	cached := &e.entry(pointee).pointers[space]
	if *cached == nil {
		*cached = e.types.Pointer(pointee, space)
	}
	return *cached
}

// sizeType returns the integer type that is as wide as a pointer.
func (e *emitter) sizeType() *ir.Type { return e.types.Int(e.target.PointerBits) }

// typeID returns the id of a lowered type. It leaves what was just popped off the stack intact.
func (e *emitter) typeID(t *ir.Type) spirv.ID {
	if id := e.entry(t).id; id != 0 {
		return id
	}
	stack := e.stack
	e.stack = nil
	id := e.declareType(t)
	e.stack, e.entry(t).id = stack, id
	return id
}

// memberTypeID returns the type of a part of a composite. Pointers there point
// to bytes, so no SPIR-V type is ever recursive.
func (e *emitter) memberTypeID(t *ir.Type) spirv.ID { return e.typeID(e.lower(t)) }

func (e *emitter) declareType(t *ir.Type) spirv.ID {
	switch t.Kind {
	case ir.VoidKind:
		return e.Intern(grammar.OpTypeVoid, 0)
	case ir.IntKind:
		if t.IsBool() {
			return e.Intern(grammar.OpTypeBool, 0)
		}
		return e.Intern(grammar.OpTypeInt, 0, word(t.Bits), 0)
	case ir.HalfKind, ir.FloatKind, ir.DoubleKind:
		return e.Intern(grammar.OpTypeFloat, 0, word(t.Bits))
	case ir.BFloatKind:
		return e.Intern(grammar.OpTypeFloat, 0, word(t.Bits), word(grammar.FPEncodingBFloat16KHR))
	case ir.VectorKind:
		if !t.Scalable {
			return e.Intern(grammar.OpTypeVector, 0, e.memberTypeID(t.Elem), word(t.Len))
		}
	case ir.ArrayKind:
		return e.Intern(grammar.OpTypeArray, 0, e.memberTypeID(t.Elem), e.arrayLength(t.Len))
	case ir.StructKind:
		return e.declareStruct(t)
	case ir.PointerKind:
		return e.declarePointer(t)
	case ir.FunctionKind:
		mark := e.push(e.typeID(t.Elem))
		for _, param := range t.Fields {
			e.push(e.typeID(param))
		}
		return e.Intern(grammar.OpTypeFunction, 0, e.pop(mark)...)
	case ir.TargetKind:
		return e.declareTargetType(t)
	}
	e.unsupported("SPIR-V has no type like %s", t.Brief())
	return e.NewID()
}

func (e *emitter) arrayLength(length uint64) spirv.ID {
	if length > math.MaxInt32 {
		return e.number(e.types.I64, length).id
	}
	return e.uint32(uint32(length))
}

func (e *emitter) declarePointer(t *ir.Type) spirv.ID {
	class, known := storageClass(t.Space)
	if !known {
		e.unsupported("address space %d has no SPIR-V storage class", t.Space).
			Note("0 is private, 1 global, 2 constant, 3 local and 4 generic")
	}
	return e.Intern(grammar.OpTypePointer, 0, word(class), e.typeID(t.Elem))
}

func (e *emitter) declareStruct(t *ir.Type) spirv.ID {
	if t.Opaque {
		return e.Intern(grammar.OpTypeOpaque, 0, output.AppendLiteral(nil, printable(t.Name))...)
	}
	mark := e.push()
	for _, field := range t.Fields {
		e.push(e.memberTypeID(field))
	}
	id := e.NewID()
	e.defineLong(grammar.OpTypeStruct, grammar.OpTypeStructContinuedINTEL, 0, id, e.pop(mark))
	if t.Packed {
		e.decorate(id, grammar.DecorationCPacked)
	}
	e.name(id, t.Name)
	return id
}

// maxMembers is how many members fit in an instruction that also has a result type and id.
const maxMembers = spirv.MaxInstWords - 3

// defineLong defines a struct type or a composite constant, and continues it in further instructions if it has to.
func (e *emitter) defineLong(op, continued grammar.Op, resultType, result spirv.ID, members []word) {
	first := min(len(members), maxMembers)
	e.Define(output.GlobalSection, op, resultType, result, members[:first]...)
	for rest := range slices.Chunk(members[first:], maxMembers) {
		e.Add(output.GlobalSection, continued, rest...)
	}
}

// declareTargetType declares target("spirv.X", ...) as OpTypeX, with the operands that the grammar lists.
func (e *emitter) declareTargetType(t *ir.Type) spirv.ID {
	name, isSPIRV := strings.CutPrefix(t.Name, "spirv.")
	if name == "SignedImage" {
		name = "Image"
	}
	op, known := grammar.OpNamed("OpType" + name)
	switch {
	case !isSPIRV || !known || !op.Info().HasResult || isOrdinaryType(op):
		e.unsupported("the target type %q is unknown", t.Name)
	case op == grammar.OpTypeSampledImage || op == grammar.OpTypeVmeImageINTEL:
		return e.Intern(op, 0, e.typeID(e.types.Target("spirv.Image", t.Fields, t.Ints)))
	case op == grammar.OpTypeImage && len(t.Fields) == 1 && !e.keepsSampledType(t.Fields[0]):
		return e.typeID(e.types.Target("spirv.Image", []*ir.Type{e.types.Void}, t.Ints))
	default:
		if operands, ok := e.targetTypeOperands(op, t); ok {
			return e.Intern(op, 0, operands...)
		}
		e.unsupported("%s does not have the parameters of %v", t.Brief(), op)
	}
	return e.NewID()
}

// keepsSampledType reports whether an image may state its sampled type. Each access gives
// its own type anyway, only shaders may state a 64-bit one, and OpenCL wants none.
func (e *emitter) keepsSampledType(t *ir.Type) bool {
	return t.IsVoid() || t.Bits < 64 && e.target.Policy.Target().API != target.OpenCL
}

// isOrdinaryType reports whether op declares a type that IR has a form of its own for.
func isOrdinaryType(op grammar.Op) bool {
	return op >= grammar.OpTypeVoid && op <= grammar.OpTypeMatrix || op >= grammar.OpTypeArray && op <= grammar.OpTypeFunction
}

// targetTypeOperands takes the type parameters first, and then the integers, as literals or as constants.
func (e *emitter) targetTypeOperands(op grammar.Op, t *ir.Type) (operands []word, ok bool) {
	params, ints := t.Fields, t.Ints
	for _, operand := range op.Info().Operands {
		switch {
		case len(params) > 0 && operand.Kind.IsID():
			operands, params = append(operands, e.memberTypeID(params[0])), params[1:]
		case len(params) > 0:
			return nil, false
		case len(ints) == 0:
			return operands, operand.Count != grammar.One
		case operand.Kind.IsID():
			operands, ints = append(operands, e.uint32(ints[0])), ints[1:]
		default:
			operands, ints = append(operands, word(ints[0])), ints[1:]
		}
	}
	return operands, len(params)+len(ints) == 0
}

// isPlain reports whether t is a number or a vector that every kernel may point to.
func isPlain(t *ir.Type) bool {
	scalar := t.Scalar()
	if t.IsVector() && (t.Scalable || !slices.Contains([]uint64{2, 3, 4, 8, 16}, t.Len)) {
		return false
	}
	return scalar.IsInt() && slices.Contains([]uint32{8, 16, 32, 64}, scalar.Bits) ||
		scalar.Kind == ir.HalfKind || scalar.Kind == ir.FloatKind || scalar.Kind == ir.DoubleKind
}
