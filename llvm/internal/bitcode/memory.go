package bitcode

import "github.com/spvreq/spvreq/llvm/internal/ir"

func (r *reader) memoryInstruction() *ir.Value {
	var inst *ir.Value
	switch r.code {
	case allocaRecord:
		return r.alloca()
	case gepRecord:
		return r.gep()
	case cmpxchgRecord:
		return r.cmpxchg()
	case atomicRMWRecord:
		return r.atomicRMW()
	case fenceRecord:
		inst = r.arena.New(ir.OpFence, r.types.Void)
		r.takeOrderAndScope(inst)
		return inst
	case loadRecord, atomicLoadRecord:
		pointer := r.takeTyped()
		inst = r.arena.New(ir.OpLoad, r.takeType(), pointer)
	default:
		pointer := r.takeTyped()
		inst = r.arena.New(ir.OpStore, r.types.Void, r.takeTyped(), pointer)
	}
	inst.Align, inst.Flags = r.alignOf(r.take()), r.takeFlag(ir.Volatile)
	if r.code == atomicLoadRecord || r.code == atomicStoreRecord {
		r.takeOrderAndScope(inst)
	}
	return inst
}

func (r *reader) takeFlag(flag ir.Flags) ir.Flags { return flagIf(r.take() != 0, flag) }

func (r *reader) takeOrder() ir.Ordering {
	return ir.Ordering(r.below(r.take(), uint64(ir.SeqCst)+1, "a memory order"))
}

func (r *reader) takeOrderAndScope(inst *ir.Value) {
	inst.Order = r.takeOrder()
	number := r.take()
	if scope := choose(&r.stream, r.syncScopes, number, "syncscope"); scope != "" {
		inst.Extra = r.sharedExtra(extraKey{op: ir.OpFence, number: number}, func() *ir.Extra { return &ir.Extra{Scope: scope} })
	}
}

func (r *reader) alloca() *ir.Value {
	// The alignment's logarithm is split around three flags.
	const lowAlignBits, inAlloca, swiftError, highAlignShift, highAlignMask = 5, 1 << 5, 1 << 7, 8, 7
	allocated := r.takeType()
	countType := r.takeType()
	count, packed, space := r.valueOfType(r.uint32Of(r.take()), countType), r.take(), r.allocaSpace
	if r.more() {
		space = r.spaceOf(r.take())
	}
	inst := r.arena.New(ir.OpAlloca, r.module.PointerTo(allocated, space))
	if n, constant := count.Uint(); !constant || n != 1 || count.Type != r.types.I32 {
		r.withArgs(inst, count)
	}
	inst.Aux, inst.Align = allocated, r.alignOf(packed&lowBits(lowAlignBits)|packed>>highAlignShift&highAlignMask<<lowAlignBits)
	inst.Flags = flagIf(packed&inAlloca != 0, ir.InAlloca) | flagIf(packed&swiftError != 0, ir.SwiftError)
	return inst
}

func (r *reader) gep() *ir.Value {
	flags, source := flagsOf(ir.OpGEP, r.take()), r.takeType()
	args := r.startOperands(r.takeTyped())
	shape := args[0].Type
	for r.more() {
		if args = append(args, r.takeTyped()); !shape.IsVector() {
			shape = args[len(args)-1].Type
		}
	}
	inst := r.fromOperands(ir.OpGEP, args[0].Type.Scalar(), args)
	inst.Flags, inst.Aux = flags, source
	if r.module.TypedPointers {
		// Where the indices lead nowhere, the verifier says so.
		inst.Type = r.types.Pointer(inst.IndexedType(), inst.Type.Space)
	}
	inst.Type = r.types.WithScalar(shape, inst.Type)
	return inst
}

func (r *reader) cmpxchg() *ir.Value {
	pointer, expected := r.takeTyped(), r.takeTyped()
	inst := r.arena.New(ir.OpCmpXchg, r.types.Struct(false, expected.Type, r.types.Bool), pointer, expected, r.takeValue(expected.Type))
	inst.Flags = r.takeFlag(ir.Volatile)
	r.takeOrderAndScope(inst)
	inst.FailureOrder = r.takeOrder()
	inst.Flags |= r.takeFlag(ir.Weak)
	inst.Align = r.alignOf(r.optional())
	return inst
}

func (r *reader) atomicRMW() *ir.Value {
	pointer, operand := r.takeTyped(), r.takeTyped()
	inst := r.arena.New(ir.OpAtomicRMW, operand.Type, pointer, operand)
	inst.RMW = ir.RMWOp(r.below(r.take(), uint64(ir.NumRMWOps), "an atomicrmw operation"))
	inst.Flags = r.takeFlag(ir.Volatile)
	r.takeOrderAndScope(inst)
	inst.Align = r.alignOf(r.optional())
	return inst
}
