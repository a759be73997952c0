package legalize

import (
	"strconv"

	"github.com/spvreq/spvreq/llvm/internal/ir"
	"github.com/spvreq/spvreq/spirv/diag"
)

// maxUnrolled is the most accesses that a fill or a move makes without a loop.
const maxUnrolled = 16

// placeAt returns the memory of a pointer argument, aligned as its attribute says.
func (c call) placeAt(i int) place {
	p := place{pointer: c.args[i], align: ir.AlignOf(1)}
	if attr := c.Origin.Details().Attrs.Param(i).Find("align"); attr != nil {
		bytes, _ := strconv.ParseUint(attr.Value, 10, 64)
		p.align = max(p.align, ir.AlignOf(bytes))
	}
	return p
}

// block returns the memory of an argument of memcpy, memmove or memset. Before LLVM 7 they had an alignment operand.
func (c call) block(i int) place {
	p := c.placeAt(i)
	if len(c.args) == 5 {
		p.align = max(p.align, ir.AlignOf(c.args[3].Bits))
	}
	if !isKnown(c.args[len(c.args)-1], 0) {
		p.flags = ir.Volatile
	}
	return p
}

// length returns a count in a type that a GEP will not take for negative, and in 32 bits if it is a small constant.
func (b code) length(count *ir.Value) *ir.Value {
	if n, ok := known(count); ok && n < 1<<31 {
		return b.I32(int64(n))
	}
	return b.zext(count, b.addressType(count.Type))
}

// copyMemory gives llvm.memcpy its current form.
func (c call) copyMemory() *ir.Value {
	to, from, length := c.block(0), c.block(1), c.length(c.args[2])
	name := ir.Overload("llvm.memcpy", to.pointer.Type, from.pointer.Type, length.Type)
	inst := c.CallNamed(name, c.result, to.pointer, from.pointer, length, c.Int(c.Types.Bool, int64(min(to.flags, 1))))
	aligned := func(p place) ir.AttrSet {
		return ir.AttrSet{{Key: "align", Value: strconv.FormatUint(p.align.Bytes(), 10)}}
	}
	inst.Extra = &ir.Extra{Attrs: &ir.Attrs{Params: []ir.AttrSet{aligned(to), aligned(from)}}}
	return nil
}

// stepFor returns the widest integer in which memory of an alignment is walked.
func (b code) stepFor(align ir.Align) *ir.Type {
	switch {
	case align.Bytes() >= 8 && b.Target.PointerBits == 64:
		return b.word
	case align.Bytes() >= 4:
		return b.Types.I32
	}
	return b.Types.I8
}

// A run is some steps of one type through a block of memory.
type run struct {
	step         *ir.Type
	first, count *ir.Value
}

// runs covers length bytes with the widest steps that an alignment allows, and then with narrower ones.
func (b code) runs(length *ir.Value, align ir.Align) []run {
	widest := b.stepFor(align)
	var runs []run
	done := b.like(length, 0)
	for _, step := range [...]*ir.Type{b.Types.I64, b.Types.I32, b.Types.I8} {
		if step.Bits > widest.Bits || step.Bits == 32 && widest.Bits == 64 && !length.IsConstant() {
			continue
		}
		shift := int(ir.AlignOf(uint64(step.Bits/8)) - 1)
		first, end := b.lshr(done, shift), b.lshr(length, shift)
		if count := b.sub(end, first); !isKnown(count, 0) {
			runs = append(runs, run{step, first, count})
		}
		done = b.shl(end, shift)
	}
	return runs
}

// walk calls body with each index of a run.
func (b code) walk(r run, backwards bool, body func(i *ir.Value)) {
	at := func(i *ir.Value) {
		if backwards {
			i = b.sub(b.sub(r.count, b.like(i, 1)), i)
		}
		body(b.add(r.first, i))
	}
	if n, ok := known(r.count); ok && n <= maxUnrolled {
		for i := range int(n) {
			at(b.like(r.count, i))
		}
		return
	}
	b.repeat(r.count, at)
}

func (c call) setMemory() *ir.Value {
	c.fill(c.block(0), c.args[1], c.args[2])
	return nil
}

func (b code) fill(to place, value, length *ir.Value) {
	for _, r := range b.runs(b.length(length), to.align) {
		pattern := b.mul(b.zext(value, r.step), b.Int(r.step, 0x0101010101010101))
		b.walk(r, false, func(i *ir.Value) { b.store(b.element(to, r.step, i), 0, pattern) })
	}
}

func (c call) setPattern() *ir.Value {
	to, value := c.block(0), c.args[1]
	count := c.length(c.args[2])
	c.walk(run{value.Type, c.like(count, 0), count}, false, func(i *ir.Value) { c.store(c.element(to, value.Type, i), 0, value) })
	return nil
}

// moveMemory copies away from the overlap, if there can be one.
func (c call) moveMemory() *ir.Value {
	to, from := c.block(0), c.block(1)
	toSpace, fromSpace := to.pointer.Type.Space, from.pointer.Type.Space
	if toSpace != fromSpace && (max(toSpace, fromSpace) < ir.GenericSpace || fromSpace == ir.ConstantSpace) {
		return c.copyMemory()
	}
	addressOf := func(pointer *ir.Value) *ir.Value {
		if toSpace != fromSpace {
			pointer = c.Cast(ir.OpAddrSpaceCast, pointer, c.Module.PointerTo(pointer.Type.Elem, ir.GenericSpace))
		}
		return c.Inst(ir.OpPtrToInt, c.addressType(pointer.Type), pointer)
	}
	runs := c.runs(c.length(c.args[2]), min(to.align, from.align))
	move := func(backwards bool) *ir.Value {
		for i := range runs {
			r := runs[i]
			if backwards {
				r = runs[len(runs)-1-i]
			}
			c.walk(r, backwards, func(i *ir.Value) { c.store(c.element(to, r.step, i), 0, c.load(c.element(from, r.step, i), 0, r.step)) })
		}
		return nil
	}
	return c.branch(c.Compare(ir.IntUGT, addressOf(to.pointer), addressOf(from.pointer)),
		func() *ir.Value { return move(true) }, func() *ir.Value { return move(false) })
}

// maskedPlaces yields the place of each lane in turn, for a masked intrinsic whose pointer is argument i.
// It is nil if the lanes are not whole bytes.
func (c call) maskedPlaces(i int, t *ir.Type, mask *ir.Value) func(lane int) place {
	memory := c.placeAt(i)
	if c.args[i+1].Type.IsInt() {
		// Before LLVM 22 the alignment was an operand.
		memory.align = max(memory.align, ir.AlignOf(c.args[i+1].Bits))
	}
	bits, taken := c.Layout.Bits(t), c.I32(0)
	switch {
	case memory.pointer.Type.IsVector():
		return func(lane int) place { return place{c.Extract(memory.pointer, lane), memory.align, 0} }
	case c.packs:
		return func(lane int) place {
			here := c.element(memory, t, taken)
			taken = c.add(taken, c.count(c.Extract(mask, lane), taken.Type))
			return here
		}
	case bits%8 != 0:
		return nil
	}
	return func(lane int) place { return c.past(memory, uint64(lane)*bits/8, t) }
}

func (c call) refuseMasked() *ir.Value {
	return c.refuse(diag.IRUnsupported, "the lanes of a masked load or store have to be whole bytes")
}

func (c call) maskedLoad() *ir.Value {
	mask, result := c.args[len(c.args)-2], c.args[len(c.args)-1]
	placeOf := c.maskedPlaces(0, c.result.Elem, mask)
	if placeOf == nil {
		return c.refuseMasked()
	}
	return c.lanes(func(i int) *ir.Value {
		here := placeOf(i)
		return c.onlyIf(c.Extract(mask, i), c.Extract(result, i), func() *ir.Value { return c.load(here, 0, c.result.Elem) })
	})
}

func (c call) maskedStore() *ir.Value {
	vector, mask := c.args[0], c.args[len(c.args)-1]
	placeOf := c.maskedPlaces(1, vector.Type.Elem, mask)
	if placeOf == nil {
		return c.refuseMasked()
	}
	for i := range vector.Type.Lanes() {
		here := placeOf(i)
		c.onlyIf(c.Extract(mask, i), nil, func() *ir.Value {
			c.store(here, 0, c.Extract(vector, i))
			return nil
		})
	}
	return nil
}
