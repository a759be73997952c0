package randomir

import (
	"fmt"
	"strings"
)

func (p *program) offset(pointer value, bytes int) value {
	return p.let(pointer.t, "getelementptr i8, %v, i32 %d", pointer, bytes)
}

func (p *program) alloca(t *typ, suffix string) value {
	v := value{pointerTo(0), p.fresh("%a")}
	fmt.Fprintf(&p.allocas, "  %s = alloca %v%s\n", v.name, t, suffix)
	return v
}

// descend returns the address and type of something within the t at base, and observes how far in that is.
func (p *program) descend(base value, t *typ) (value, *typ) {
	inner, indices := t, []string{"i32 0"}
	for len(inner.members) > 0 && p.IntN(4) > 0 {
		i := p.IntN(len(inner.members))
		index := i32(i)
		if inner.isArray() {
			index = p.below(integer(oneOf(p.Rand, 3, 24, 32, 64, 128)), len(inner.members))
		}
		inner, indices = inner.members[i], append(indices, index.String())
	}
	pointer := p.let(base.t, "getelementptr %v, %v, %s", t, base, strings.Join(indices, ", "))
	address := integer(oneOf(p.Rand, 20, 32, 64, 72))
	p.observe(p.binary("sub", p.cast("ptrtoint", pointer, address), p.cast("ptrtoint", base, address)))
	return pointer, inner
}

// variable stores a whole value, overwrites a part, and loads the whole.
func (p *program) variable() value {
	t := p.anyType(2)
	base := p.alloca(t, "")
	p.do("store %v, %v", p.operand(t), base)
	pointer, part := p.descend(base, t)
	p.observe(p.let(part, "load %v, %v, align 1", part, pointer))
	p.do("store %v, %v, align 1", p.operand(part), pointer)
	return p.let(t, "load %s%v, %v", oneOf(p.Rand, "", "volatile "), t, base)
}

// table loads from a constant global, through a constant expression.
func (p *program) table() value {
	t := p.anyType(2)
	pair, name := structOf(p.anyType(1), t), p.fresh("@"+p.name+".table")
	fmt.Fprintf(p.module, "%s = internal addrspace(2) constant %v\n", name, p.constant(pair))
	second := value{pointerTo(2), fmt.Sprintf("getelementptr (%v, %v %s, i32 0, i32 1)", pair, pointerTo(2), name)}
	pointer, part := p.descend(second, t)
	return p.let(part, "load %v, %v, align 1", part, pointer)
}

const scratchBytes = 96

// scratch runs an operation on a stretch of the output that holds random bytes, if there is room for one.
func (p *program) scratch(operation func(memory value) value) value {
	start := (p.written + 15) / 16 * 16
	if start+scratchBytes > OutputBytes {
		return p.arithmetic()
	}
	p.written = start + scratchBytes
	memory := p.offset(value{pointerTo(1), "%out"}, start)
	p.do("store %v, %v, align 16", p.input(vector(scratchBytes/8, integer(64))), memory)
	return operation(memory)
}

func (p *program) blockOperation() value {
	return p.scratch(func(memory value) value {
		align, length := 1<<p.IntN(4), p.below(integer(oneOf(p.Rand, 32, 64)), scratchBytes*2/3)
		somewhere := func(base value) value {
			v := p.offset(base, p.IntN(scratchBytes/3)/align*align)
			return value{v.t, fmt.Sprintf("align %d %s", align, v.name)}
		}
		name, to, no := p.anyOf("memset memmove memmove memcpy"), somewhere(memory), number(integer(1), 0)
		switch name {
		case "memset":
			p.intrinsic(void, name, []*typ{to.t, length.t}, to, p.operand(integer(8)), length, no)
			return length
		case "memcpy":
			memory = value{memory.t, "%in"}
		}
		p.intrinsic(void, name, []*typ{to.t, to.t, length.t}, to, somewhere(memory), length, no)
		return length
	})
}

func (p *program) masked() value {
	return p.scratch(func(memory value) value {
		t := p.vectorOf(integer(8 << p.IntN(4)))
		data, mask, overloads := p.operand(t), p.operand(t.with(integer(1))), []*typ{t, memory.t}
		load, store := "masked.load", "masked.store"
		if p.IntN(2) == 0 {
			memory = p.let(t.with(memory.t), "getelementptr %v, %v, %v", t.lane, memory, p.below(t.with(integer(32)), t.lanes))
			load, store, overloads[1] = "masked.gather", "masked.scatter", memory.t
		}
		loaded := p.intrinsic(t, load, overloads, memory, p.operand(mask.t), p.operand(t))
		p.intrinsic(void, store, overloads, data, memory, mask)
		return loaded
	})
}

func (p *program) atomic() value {
	return p.scratch(func(memory value) value {
		t := integer(8 << p.IntN(4))
		pointer := p.offset(memory, p.IntN(8)*t.bits/8)
		switch p.IntN(8) {
		case 0:
			expected := oneOf(p.Rand, p.let(t, "load atomic %v, %v acquire, align %d", t, pointer, t.bits/8), p.operand(t))
			return p.let(structOf(t, integer(1)), "cmpxchg %v, %v, %v acq_rel monotonic", pointer, expected, p.operand(t))
		case 1:
			p.do("store atomic %v, %v release, align %d", p.operand(t), pointer, t.bits/8)
			return p.operand(t)
		case 2:
			// The sum of finite numbers is not a NaN, whose bits would be undefined.
			t = float(32 << p.IntN(2))
			finite := func() value { return p.cast("sitofp", p.operand(integer(32)), t) }
			p.do("store %v, %v", finite(), memory)
			return p.let(t, "atomicrmw %s %v, %v seq_cst", p.anyOf("xchg fadd fsub fmin fmax fminimum fmaximum"), memory, finite())
		}
		op := p.anyOf("xchg add sub and nand or xor max min umax umin uinc_wrap udec_wrap usub_cond usub_sat")
		return p.let(t, "atomicrmw %s %v, %v monotonic", op, pointer, p.operand(t))
	})
}
