package bitcode

import (
	"github.com/spvreq/spvreq/llvm/internal/ir"
	"github.com/spvreq/spvreq/spirv/diag"
)

// The records of the type block that have operands.
const (
	typeCountRecord     = 1
	opaqueStructRecord  = 6
	intTypeRecord       = 7
	typedPointerRecord  = 8
	arrayTypeRecord     = 11
	vectorTypeRecord    = 12
	mmxTypeRecord       = 17
	literalStructRecord = 18
	typeNameRecord      = 19
	namedStructRecord   = 20
	functionTypeRecord  = 21
	opaquePointerRecord = 25
	targetTypeRecord    = 26
)

// simpleTypeRecords gives the record of each kind that has no parameters.
var simpleTypeRecords = [...]uint64{
	ir.VoidKind: 2, ir.FloatKind: 3, ir.DoubleKind: 4, ir.LabelKind: 5, ir.HalfKind: 10, ir.X86FP80Kind: 13, ir.FP128Kind: 14,
	ir.PPCFP128Kind: 15, ir.MetadataKind: 16, ir.TokenKind: 22, ir.BFloatKind: 23, ir.X86AMXKind: 24,
}

// A typeReader reads the type block.
type typeReader struct {
	*reader
	// name is for the next struct or target type.
	name string
	// awaited holds the structs that a typed pointer named before their definition.
	awaited map[uint64]*ir.Type
	// heights says how deep each type nests, and height that of the parts taken so far.
	heights []int
	height  int
}

func (r *reader) readTypes(b *block) {
	if len(r.typeTable) > 0 {
		r.fail("there are two tables of types")
	}
	t := typeReader{reader: r, awaited: map[uint64]*ir.Type{}}
	for r.nextRecord(b) {
		switch r.code {
		case typeCountRecord:
		case typeNameRecord:
			t.name = stringOf(r.ops)
		default:
			t.height = 0
			t.define(t.readType())
		}
	}
	if len(t.awaited) > 0 {
		r.fail("a type is used and never defined")
	}
}

func (t *typeReader) define(defined *ir.Type) {
	if flaw := defined.Flaw(); flaw != "" {
		t.fail("%s", flaw)
	}
	if defined.Identified {
		t.height = 0
	} else if t.height++; t.height > ir.MaxNesting {
		t.failAs(diag.InputLimit, "a type nests deeper than the limit of %d levels", ir.MaxNesting)
	}
	t.typeTable, t.heights = append(t.typeTable, defined), append(t.heights, t.height)
}

func (t *typeReader) part() *ir.Type {
	number := t.take()
	if number < uint64(len(t.typeTable)) {
		t.height = max(t.height, t.heights[number])
		return t.typeTable[number]
	}
	if t.awaited[number] == nil {
		t.awaited[number] = t.types.NewIdentified("")
	}
	return t.awaited[number]
}

// parts reads types until only spare operands are left.
func (t *typeReader) parts(spare int) (parts []*ir.Type) {
	for len(t.ops) > spare {
		parts = append(parts, t.part())
	}
	return parts
}

func (t *typeReader) readType() *ir.Type {
	switch t.code {
	case intTypeRecord:
		return t.types.Int(t.uint32Of(t.take()))
	case typedPointerRecord:
		t.module.TypedPointers = true
		return t.types.Pointer(t.part(), t.spaceOf(t.optional()))
	case opaquePointerRecord:
		return t.types.Pointer(nil, t.spaceOf(t.take()))
	case arrayTypeRecord:
		length := t.take()
		return t.types.Array(t.part(), length)
	case vectorTypeRecord:
		lanes, element := t.take(), t.part()
		if t.optional() != 0 {
			return t.types.ScalableVector(element, lanes)
		}
		return t.types.Vector(element, lanes)
	case mmxTypeRecord:
		return t.types.Vector(t.types.I64, 1)
	case literalStructRecord:
		return t.types.Struct(t.take() != 0, t.parts(0)...)
	case namedStructRecord, opaqueStructRecord:
		return t.identified()
	case functionTypeRecord:
		vararg := t.take() != 0
		return t.types.Function(t.part(), t.parts(0), vararg)
	case targetTypeRecord:
		return t.target()
	}
	for kind, code := range simpleTypeRecords {
		if code == t.code {
			return t.types.Simple(ir.TypeKind(kind))
		}
	}
	t.fail("there is no kind of type number %d", t.code)
	return t.types.Void
}

func (t *typeReader) identified() *ir.Type {
	packed, fields := t.take() != 0, t.parts(0)
	number := uint64(len(t.typeTable))
	s := t.awaited[number]
	if delete(t.awaited, number); s == nil {
		s = t.types.NewIdentified("")
	}
	if s.Name, t.name = t.name, ""; t.code == namedStructRecord {
		s.Opaque, s.Packed, s.Fields = false, packed, fields
	}
	t.module.Structs = append(t.module.Structs, s)
	return s
}

func (t *typeReader) target() *ir.Type {
	count := t.below(t.take(), uint64(len(t.ops))+1, "a target type's number of type parameters")
	params := t.parts(len(t.ops) - int(count))
	var ints []uint32
	for t.more() {
		ints = append(ints, t.uint32Of(t.take()))
	}
	name := t.name
	t.name = ""
	return t.types.Target(name, params, ints)
}

// takeType reads the number of a type.
func (r *reader) takeType() *ir.Type {
	if t := choose(&r.stream, r.typeTable, r.take(), "type"); t != nil {
		return t
	}
	return r.types.I32
}

func (r *reader) takeSignature() *ir.Type {
	t := r.takeType()
	if t.Kind != ir.FunctionKind {
		r.fail("a function or a call has a type that is not a function's")
		return r.types.Function(r.types.Void, nil, false)
	}
	return t
}
