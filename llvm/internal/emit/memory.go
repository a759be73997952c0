package emit

import (
	"math"

	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/llvm/internal/ir"
)

func (e *emitter) memoryInstruction(inst *ir.Value) value {
	switch inst.Op {
	case ir.OpAlloca:
		return e.alloca(inst)
	case ir.OpGEP:
		return e.accessChain(inst)
	case ir.OpLoad:
		return e.load(inst)
	case ir.OpStore:
		e.store(inst)
	case ir.OpFence:
		e.do(grammar.OpMemoryBarrier, e.scope(inst), e.semantics(inst.Order))
	case ir.OpAtomicRMW:
		return e.readModifyWrite(inst)
	case ir.OpCmpXchg:
		return e.compareExchange(inst)
	default:
		e.unsupported("SPIR-V has nothing like the instruction %v", inst.Op)
	}
	return value{}
}

// localVariables emits the allocas that can be variables, which must come before all else in a function.
func (e *emitter) localVariables(f *ir.Function) {
	for _, inst := range f.Blocks[0].Insts {
		if inst.Op != ir.OpAlloca {
			continue
		}
		e.standAt(f, inst)
		if t := e.variableType(inst); t != nil {
			variable := e.op(grammar.OpVariable, e.pointerTo(t, ir.PrivateSpace), word(grammar.StorageClassFunction))
			e.body.values[inst.ID] = variable
			e.annotate(inst, variable)
		}
	}
}

// variableType returns what an alloca allocates, or nil if its size is known only at run time.
func (e *emitter) variableType(alloca *ir.Value) *ir.Type {
	elem := e.lowerAs(alloca.Aux, e.body.pointees[alloca.ID])
	if len(alloca.Args) == 0 {
		return elem
	}
	count := alloca.Args[0]
	if n, isConstant := count.Uint(); isConstant && n <= 1 {
		return elem
	} else if isConstant {
		return e.types.Array(alloca.Aux, n)
	}
	if b := e.builtinCalledBy(count); b == nil || b.op != grammar.OpSpecConstant || e.target.Op(grammar.OpVariableLengthArrayINTEL) {
		return nil
	}
	// No IR type has a specialization constant as its length, so a new opaque one stands for the array.
	id := e.Intern(grammar.OpTypeArray, 0, e.memberTypeID(alloca.Aux), e.call(count).id)
	array := e.types.NewIdentified("")
	e.entry(array).id = id
	return array
}

func (e *emitter) alloca(inst *ir.Value) value {
	memory := e.body.values[inst.ID]
	if memory.id == 0 {
		count := e.uint32(1)
		if len(inst.Args) > 0 {
			count = e.id(inst.Args[0])
		}
		memory = e.op(grammar.OpVariableLengthArrayINTEL, e.pointerTo(e.lower(inst.Aux), ir.PrivateSpace), count)
	}
	return e.moveTo(memory, e.lower(inst.Type).Space)
}

// heldType returns the lowered type that a value has in memory. For a pointer, that
// is what the address already points to if that will do, and otherwise fallback.
func (e *emitter) heldType(address *ir.Value, fallback *ir.Type) *ir.Type {
	if fallback.IsPointer() && address.IsLocal() {
		if held := e.value(address).t.Elem; held.IsPointer() && held.Space == fallback.Space {
			return held
		}
	}
	return fallback
}

func (e *emitter) load(inst *ir.Value) value {
	if inst.Order != ir.NotAtomic {
		return e.op(grammar.OpAtomicLoad, e.lower(inst.Type), e.pop(e.pushAtomic(inst, inst.Args[0], inst.Type, inst.Order))...)
	}
	t := e.heldType(inst.Args[0], e.chosenType(inst))
	mark := e.push(e.cached(inst, 0, e.pointingTo(inst.Args[0], t)).id)
	e.pushAccess(inst)
	return e.op(grammar.OpLoad, t, e.pop(mark)...)
}

func (e *emitter) store(inst *ir.Value) {
	content, address := inst.Args[0], inst.Args[1]
	if inst.Order != ir.NotAtomic {
		mark := e.pushAtomic(inst, address, content.Type, inst.Order)
		e.push(e.id(content))
		e.do(grammar.OpAtomicStore, e.pop(mark)...)
		return
	}
	t := e.heldType(address, e.lower(content.Type))
	mark := e.push(e.cached(inst, 1, e.pointingTo(address, t)).id, e.valueAs(content, t).id)
	e.pushAccess(inst)
	e.do(grammar.OpStore, e.pop(mark)...)
}

// pushAccess pushes the memory operands of a load or store.
func (e *emitter) pushAccess(inst *ir.Value) {
	mark := e.pushMemoryOperands(inst.Has(ir.Volatile), inst.Align.Bytes())
	if inst.Extra == nil {
		return
	}
	if inst.Attachment("nontemporal") != nil {
		e.stack[mark] |= word(grammar.MemoryAccessNontemporal)
	}
	for _, kind := range aliasKinds {
		if list := e.aliasScopes(inst.Attachment(kind.attachment)); list != 0 {
			e.stack[mark] |= word(kind.bit)
			e.push(list)
		}
	}
}

// pushMemoryOperands pushes a mask and any alignment, and returns the place of the mask.
func (e *emitter) pushMemoryOperands(volatile bool, align uint64) (mark int) {
	mark = e.push(word(grammar.MemoryAccessNone))
	if volatile {
		e.stack[mark] |= word(grammar.MemoryAccessVolatile)
	}
	if align != 0 {
		e.stack[mark] |= word(grammar.MemoryAccessAligned)
		e.push(alignmentWord(align))
	}
	return mark
}

// alignmentWord weakens the one alignment that does not fit in a word.
func alignmentWord(bytes uint64) word { return word(min(bytes, math.MaxUint32/2+1)) }

// copyMemory emits llvm.memcpy(target, source, size, volatile).
func (e *emitter) copyMemory(s *site) value {
	if len(s.args) != 4 || !s.args[0].Type.IsPointer() || !s.args[1].Type.IsPointer() {
		return e.misused(s, "takes two pointers, a size and a flag")
	}
	attrs, volatile := s.call.Details().Attrs, s.args[3].Bits != 0
	toAlign, fromAlign := max(1, numericAttribute(attrs.Param(0), "align")), max(1, numericAttribute(attrs.Param(1), "align"))
	mark := e.push(e.id(s.args[0]), e.id(s.args[1]), e.id(s.args[2]))
	if toAlign != fromAlign && e.target.AtLeast(grammar.Version1_4) {
		e.pushMemoryOperands(volatile, toAlign)
		e.pushMemoryOperands(volatile, fromAlign)
	} else {
		e.pushMemoryOperands(volatile, min(toAlign, fromAlign))
	}
	e.do(grammar.OpCopyMemorySized, e.pop(mark)...)
	return value{}
}

// maskedAccess emits llvm.masked.gather(pointers, [alignment,] mask, fill) or llvm.masked.scatter(data, pointers, [alignment,] mask).
func (e *emitter) maskedAccess(s *site) value {
	at, data := 0, s.result
	if len(s.args) != 3 && len(s.args) != 4 {
		return e.misused(s, "takes three or four arguments")
	}
	if s.op == grammar.OpMaskedScatterINTEL {
		at, data = 1, s.args[0].Type
	}
	pointers, rest := s.args[at], s.args[at+1:]
	if !pointers.Type.IsVector() || !pointers.Type.Elem.IsPointer() {
		return e.misused(s, "takes a vector of pointers")
	}
	align := numericAttribute(s.call.Details().Attrs.Param(at), "align")
	if len(s.args) == 4 {
		align, rest = rest[0].Bits, rest[1:]
	}
	// A vector's pointers otherwise point to bytes, so a new opaque type stands for this one.
	lane := e.typeID(e.lowerAs(pointers.Type.Elem, e.lower(data.Scalar())))
	id, typed := e.Intern(grammar.OpTypeVector, 0, lane, word(pointers.Type.Len)), e.types.NewIdentified("")
	e.entry(typed).id = id
	addresses := e.op(grammar.OpConvertUToPtr, typed, e.address(e.value(pointers)).id)
	if s.op == grammar.OpMaskedScatterINTEL {
		e.do(s.op, e.id(s.args[0]), addresses.id, alignmentWord(align), e.id(rest[0]))
		return value{}
	}
	// The instruction fills every empty lane with one scalar, so the fill is selected afterwards.
	gathered := e.op(s.op, data, addresses.id, alignmentWord(align), e.id(rest[0]), e.null(e.lower(data.Scalar())).id)
	return e.op(grammar.OpSelect, data, e.id(rest[0]), gathered.id, e.id(rest[1]))
}
