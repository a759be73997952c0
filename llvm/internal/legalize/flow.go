package legalize

import "github.com/spvreq/spvreq/llvm/internal/ir"

// branch runs one of two pieces of code, and returns the value of the one that ran, or nil if they have none.
func (b code) branch(condition *ir.Value, ifTrue, ifFalse func() *ir.Value) *ir.Value {
	left, right, join := b.function.NewBlock(), b.function.NewBlock(), b.function.NewBlock()
	b.Branch(condition, left, right)
	arm := func(block *ir.Block, build func() *ir.Value) (value, from *ir.Value) {
		b.Start(block)
		value = build()
		b.Jump(join)
		return value, b.Block().Label
	}
	x, fromX := arm(left, ifTrue)
	y, fromY := arm(right, ifFalse)
	if b.Start(join); x == nil {
		return nil
	}
	return b.Inst(ir.OpPhi, x.Type, x, fromX, y, fromY)
}

// onlyIf runs code when the condition holds. It returns that code's value, or else otherwise.
func (b code) onlyIf(condition, otherwise *ir.Value, build func() *ir.Value) *ir.Value {
	if isKnown(condition, 0) || condition.IsUndefined() {
		return otherwise
	}
	if isKnown(condition, 1) {
		return build()
	}
	before, body, join := b.Block(), b.function.NewBlock(), b.function.NewBlock()
	b.Branch(condition, body, join)
	b.Start(body)
	value := build()
	from := b.Block()
	b.Jump(join)
	if b.Start(join); value == nil {
		return nil
	}
	return b.Inst(ir.OpPhi, value.Type, value, from.Label, otherwise, before.Label)
}

// loop runs body at least once. body replaces each value of state with its next, and
// returns whether to stop. Afterwards state holds the values that the last turn left.
func (b code) loop(state []*ir.Value, body func() (done *ir.Value)) {
	before, head, exit := b.Block(), b.function.NewBlock(), b.function.NewBlock()
	b.Jump(head)
	b.Start(head)
	for i, first := range state {
		state[i] = b.Inst(ir.OpPhi, first.Type, first, before.Label, first, before.Label)
	}
	done := body()
	for i, next := range state {
		head.Insts[i].Args[2], head.Insts[i].Args[3] = next, b.Block().Label
	}
	b.Branch(done, exit, head)
	b.Start(exit)
}

// repeat runs body for each index below count, which may be zero.
func (b code) repeat(count *ir.Value, body func(index *ir.Value)) {
	var some *ir.Value
	if n, ok := known(count); ok {
		some = b.Int(b.Types.Bool, int64(min(n, 1)))
	} else {
		some = b.is(count, ir.IntNE, 0)
	}
	b.onlyIf(some, nil, func() *ir.Value {
		index := []*ir.Value{b.like(count, 0)}
		b.loop(index, func() *ir.Value {
			body(index[0])
			index[0] = b.add(index[0], b.like(count, 1))
			return b.Compare(ir.IntEQ, index[0], count)
		})
		return nil
	})
}
