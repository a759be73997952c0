package emit

import (
	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/llvm/internal/ir"
)

// pointingTo returns a pointer operand as a pointer to a lowered type, in whatever memory it is in.
func (e *emitter) pointingTo(pointer *ir.Value, pointee *ir.Type) value {
	space := e.lower(pointer.Type).Space
	if pointer.Op != ir.OpZero && !pointer.IsUndefined() {
		space = e.value(pointer).t.Space
	}
	return e.valueAs(pointer, e.pointerTo(pointee, space))
}

// convertPointer gives a pointer the lowered type t. The IR has both in one address
// space, so if they differ in that, the pointer is to a function or a variable that was moved.
func (e *emitter) convertPointer(v value, t *ir.Type) value {
	if v.t.Space != t.Space && t.Space == ir.PrivateSpace && v.t.Space == ir.GlobalSpace {
		if e.askForFlat(); e.flat != flatWanted {
			e.unsupported("a module-level variable cannot be in address space 0, and here its address is used as a pointer to private memory").
				Note("that needs the capability GenericPointer, and no kernel with a pointer parameter in address space 0").
				Suggest("put the variable in address space 1")
		}
		return e.placeholder(t)
	}
	v = e.moveTo(v, t.Space)
	if v.t == t || e.typeID(v.t) == e.typeID(t) {
		return value{v.id, v.stage, t}
	}
	return e.op(grammar.OpBitcast, t, v.id)
}

func (e *emitter) addressSpaceCast(inst *ir.Value) value {
	if inst.Type.IsVector() {
		return e.vectorOfPointers(inst)
	}
	pointer, to := e.value(inst.Args[0]), e.lower(inst.Type).Space
	if from := pointer.t.Space; to == ir.PrivateSpace && (from == ir.GlobalSpace || from == ir.LocalSpace) {
		// No private pointer reaches that memory, so the front end means a flat one. Failing that, the address is kept.
		e.askForFlat()
	}
	return e.moveTo(pointer, to)
}

func (e *emitter) vectorOfPointers(inst *ir.Value) value {
	e.unsupported("SPIR-V has no %v of a vector of pointers", inst.Op)
	return e.placeholder(inst.Type)
}

// moveTo returns a pointer to the same thing in another address space.
func (e *emitter) moveTo(v value, to ir.AddrSpace) value {
	from := v.t.Space
	if from == to {
		return v
	}
	t := e.pointerTo(v.t.Elem, to)
	switch {
	case to == ir.GenericSpace && isWithinGeneric(from):
		return e.op(grammar.OpPtrCastToGeneric, t, v.id)
	case from == ir.GenericSpace && isWithinGeneric(to):
		return e.op(grammar.OpGenericCastToPtr, t, v.id)
	case to == ir.GlobalSpace && isWithinGlobal(from) && !e.inConstant:
		return e.op(grammar.OpPtrCastToCrossWorkgroupALTERA, t, v.id)
	case from == ir.GlobalSpace && isWithinGlobal(to) && !e.inConstant:
		return e.op(grammar.OpCrossWorkgroupCastToPtrALTERA, t, v.id)
	case from == ir.GenericSpace && (isWithinGlobal(to) || to == ir.ConstantSpace),
		to == ir.GenericSpace && (isWithinGlobal(from) || from == ir.ConstantSpace):
		return e.moveTo(e.moveTo(v, ir.GlobalSpace), to)
	case v.t.Elem.Kind == ir.FunctionKind:
		// Only the code section can hold a function.
		t = e.pointerTo(e.anyPointee, to)
	}
	return e.op(grammar.OpConvertUToPtr, t, e.address(v).id)
}

func isWithinGeneric(space ir.AddrSpace) bool {
	return space == ir.PrivateSpace || space == ir.GlobalSpace || space == ir.LocalSpace
}

func isWithinGlobal(space ir.AddrSpace) bool { return space == deviceSpace || space == hostSpace }

// asGlobal widens a pointer into a part of global memory, for the instructions that know only the whole.
func (e *emitter) asGlobal(pointer value) value {
	if isWithinGlobal(pointer.t.Space) {
		return e.moveTo(pointer, ir.GlobalSpace)
	}
	return pointer
}

// address converts a pointer, or a vector of them, to integers.
func (e *emitter) address(pointer value) value {
	return e.op(grammar.OpConvertPtrToU, e.types.WithScalar(pointer.t, e.sizeType()), pointer.id)
}

func (e *emitter) comparePointers(inst *ir.Value) value {
	left, right := e.value(inst.Args[0]), e.value(inst.Args[1])
	isEquality := inst.Pred == ir.IntEQ || inst.Pred == ir.IntNE
	if !isEquality || e.inConstant || left.t.IsVector() || left.t.Space != right.t.Space || !e.target.Op(grammar.OpPtrEqual) {
		return e.op(comparisons[inst.Pred], inst.Type, e.address(left).id, e.address(right).id)
	}
	op := grammar.OpPtrEqual
	if inst.Pred == ir.IntNE {
		op = grammar.OpPtrNotEqual
	}
	return e.op(op, inst.Type, left.id, e.valueAs(inst.Args[1], left.t).id)
}

func (e *emitter) accessChain(inst *ir.Value) value {
	if inst.Type.IsVector() {
		return e.vectorOfPointers(inst)
	}
	if len(inst.Args) == 1 {
		return e.value(inst.Args[0])
	}
	op := grammar.OpPtrAccessChain
	if inst.Has(ir.InBounds) {
		op = grammar.OpInBoundsPtrAccessChain
	}
	base := e.pointingTo(inst.Args[0], e.lower(inst.Aux))
	mark := e.push(base.id)
	for _, index := range inst.Args[1:] {
		e.push(e.id(index))
	}
	pointee := e.lower(indexedType(inst.Aux, inst.Args[2:]))
	return e.op(op, e.pointerTo(pointee, base.t.Space), e.pop(mark)...)
}
