package ir

import "slices"

// A Builder appends instructions to a function that is being rewritten. It also
// makes constants, through its Arena.
type Builder struct {
	*Arena
	Function *Function
	Types    *Types
	// Origin is the instruction being replaced. New ones take its position and debug location.
	Origin *Value

	current *Block
	blocks  []*Block
}

// Block returns the block that instructions are being added to.
func (b *Builder) Block() *Block { return b.current }

// Start continues in block, which is placed next. The block before it must have its terminator.
func (b *Builder) Start(block *Block) {
	b.current = block
	b.blocks = append(b.blocks, block)
}

// Append places an existing instruction.
func (b *Builder) Append(inst *Value) *Value {
	inst.Block = b.current
	b.current.Insts = append(b.current.Insts, inst)
	return inst
}

// Inst appends a new instruction.
func (b *Builder) Inst(op Op, t *Type, args ...*Value) *Value {
	inst := b.Function.Adopt(b.New(op, t, args...))
	inst.Pos, inst.Loc = b.Origin.Pos, b.Origin.Loc
	return b.Append(inst)
}

// Clone appends an instruction like model, which may be a constant expression, with another type and operands.
func (b *Builder) Clone(model *Value, t *Type, args ...*Value) *Value {
	inst := b.Inst(model.Op, t, args...)
	inst.Pred, inst.RMW, inst.Align, inst.Flags = model.Pred, model.RMW, model.Align, model.Flags&^ConstExpr
	inst.Order, inst.FailureOrder, inst.Aux, inst.Extra = model.Order, model.FailureOrder, model.Aux, model.Extra
	return inst
}

// Binary appends arithmetic on two values of one type.
func (b *Builder) Binary(op Op, left, right *Value) *Value { return b.Inst(op, left.Type, left, right) }

// Compare appends an icmp or fcmp, as the predicate requires.
func (b *Builder) Compare(pred Predicate, left, right *Value) *Value {
	op := OpICmp
	if pred <= FloatTrue {
		op = OpFCmp
	}
	inst := b.Inst(op, b.Types.WithScalar(left.Type, b.Types.Bool), left, right)
	inst.Pred = pred
	return inst
}

// Select appends a select.
func (b *Builder) Select(condition, ifTrue, ifFalse *Value) *Value {
	return b.Inst(OpSelect, ifTrue.Type, condition, ifTrue, ifFalse)
}

// Cast converts v to t, unless it already has that type.
func (b *Builder) Cast(op Op, v *Value, t *Type) *Value {
	if v.Type == t {
		return v
	}
	return b.Inst(op, t, v)
}

// Resize truncates integer v to t, or widens it with extend, which is OpZExt or OpSExt.
func (b *Builder) Resize(extend Op, v *Value, t *Type) *Value {
	if v.Type.Scalar().Bits > t.Scalar().Bits {
		return b.Inst(OpTrunc, t, v)
	}
	return b.Cast(extend, v, t)
}

// I32 returns an i32 constant.
func (b *Builder) I32(n int64) *Value { return b.Int(b.Types.I32, n) }

// Extract returns member i of a vector, array or struct.
func (b *Builder) Extract(v *Value, i int) *Value {
	if constant := b.Element(v, uint64(i)); constant != nil {
		return constant
	}
	if v.Type.IsVector() {
		return b.Inst(OpExtractElement, v.Type.Elem, v, b.I32(int64(i)))
	}
	inst := b.Inst(OpExtractValue, v.Type.Member(uint64(i)), v)
	inst.Extra = &Extra{Indices: []uint32{uint32(i)}}
	return inst
}

// Insert returns a vector, array or struct with member i replaced.
func (b *Builder) Insert(into, member *Value, i int) *Value {
	if into.Type.IsVector() {
		return b.Inst(OpInsertElement, into.Type, into, member, b.I32(int64(i)))
	}
	inst := b.Inst(OpInsertValue, into.Type, into, member)
	inst.Extra = &Extra{Indices: []uint32{uint32(i)}}
	return inst
}

// Compose returns the vector, array or struct that holds members.
func (b *Builder) Compose(t *Type, members ...*Value) *Value {
	if !slices.ContainsFunc(members, func(v *Value) bool { return !v.IsConstant() }) {
		return b.New(OpAggregate, t, members...)
	}
	whole := b.Undef(t)
	for i, member := range members {
		whole = b.Insert(whole, member, i)
	}
	return whole
}

// Splat returns scalar in each lane of t, or scalar itself if it already has that type.
func (b *Builder) Splat(scalar *Value, t *Type) *Value {
	switch {
	case scalar.Type == t:
		return scalar
	case scalar.IsConstant():
		return b.New(OpSplat, t, scalar)
	}
	first := b.Insert(b.Undef(t), scalar, 0)
	return b.Inst(OpShuffleVector, t, first, b.Undef(t), b.Zero(b.Types.WithScalar(t, b.Types.I32)))
}

// PointerCast makes pointer point to pointee, which takes no instruction where pointers are opaque.
func (b *Builder) PointerCast(pointer *Value, pointee *Type) *Value {
	return b.Cast(OpBitcast, pointer, b.Function.Module.PointerTo(pointee, pointer.Type.Space))
}

// Load appends a load of a t.
func (b *Builder) Load(t *Type, pointer *Value, align Align) *Value {
	inst := b.Inst(OpLoad, t, b.PointerCast(pointer, t))
	inst.Align = align
	return inst
}

// Store appends a store.
func (b *Builder) Store(v, pointer *Value, align Align) *Value {
	inst := b.Inst(OpStore, b.Types.Void, v, b.PointerCast(pointer, v.Type))
	inst.Align = align
	return inst
}

// Offset returns pointer advanced by count elements of type elem.
func (b *Builder) Offset(elem *Type, pointer, count *Value) *Value {
	pointer = b.PointerCast(pointer, elem)
	inst := b.Inst(OpGEP, pointer.Type, pointer, count)
	inst.Aux = elem
	return inst
}

// Call appends a direct call.
func (b *Builder) Call(callee *Function, args ...*Value) *Value {
	inst := b.Inst(OpCall, callee.ValueType.Elem)
	inst.Aux, inst.Args = callee.ValueType, b.Args(len(args)+1)
	inst.Args[copy(inst.Args, args)] = &callee.Value
	if callee.Convention != CCall {
		inst.Extra = &Extra{Convention: callee.Convention}
	}
	return inst
}

// CallNamed appends a call of the function with a name, which it declares from the types at hand.
func (b *Builder) CallNamed(name string, result *Type, args ...*Value) *Value {
	params := make([]*Type, 0, 8)
	for _, arg := range args {
		params = append(params, arg.Type)
	}
	return b.Call(b.Function.Module.Declare(name, b.Types.Function(result, params, false)), args...)
}

// Jump ends the block with a branch.
func (b *Builder) Jump(to *Block) { b.Inst(OpBr, b.Types.Void, to.Label) }

// Branch ends the block with a conditional branch.
func (b *Builder) Branch(condition *Value, ifTrue, ifFalse *Block) {
	b.Inst(OpCondBr, b.Types.Void, condition, ifTrue.Label, ifFalse.Label)
}
