package randomir

import "fmt"

// hostBits is the widest integer for which LLVM 22 can compile some operations for the host, and get them right.
const hostBits = 128

func (p *program) arithmetic() value {
	t := p.ints()
	return p.binary(p.anyOf("add sub mul add sub mul and or xor"), p.operand(t), p.operand(t))
}

func (p *program) shift() value {
	t := p.ints()
	return p.binary(p.anyOf("shl lshr ashr"), p.operand(t), p.below(t, t.scalar().bits))
}

// division divides by neither zero nor, if it is signed, minus one.
func (p *program) division() value {
	t, op := p.ints(), p.anyOf("udiv urem sdiv srem")
	divisor := p.operand(t)
	if t.scalar().bits == 1 {
		op = "u" + op[1:]
	}
	unfit := p.compare("icmp eq", divisor, number(t, 0))
	if op[0] == 's' {
		unfit = p.binary("or", unfit, p.compare("icmp eq", divisor, number(t, -1)))
	}
	return p.binary(op, p.operand(t), p.choose(unfit, number(t, 1), divisor))
}

func (p *program) comparison() value {
	t := p.ints()
	return p.compare("icmp "+p.anyOf("eq ne ult ule ugt uge slt sle sgt sge"), p.operand(t), p.operand(t))
}

// otherInts returns integers of some width, with the lanes of t.
func (p *program) otherInts(t *typ) *typ {
	return t.with(integer(min(p.anyWidth(), 400/max(t.lanes, 1))))
}

func (p *program) conversion() value {
	t := p.ints()
	return p.resize(p.anyOf("zext sext"), p.operand(t), p.otherInts(t))
}

func (p *program) bitcast() value {
	from := oneOf(p.Rand, p.ints(), p.anyVector())
	bits := from.allBits()
	choices := []*typ{integer(bits)}
	for lanes := 1; lanes <= 32; lanes++ {
		if t := vector(lanes, integer(bits/lanes)); bits%lanes == 0 && !t.confusesHost() {
			choices = append(choices, t)
		}
	}
	// LLVM folds the bitcast of a constant wrongly when neither width of lane divides the other.
	return p.cast("bitcast", p.input(from.asInt()), oneOf(p.Rand, choices...))
}

func (p *program) selection() value {
	t := p.anyType(2)
	chosen := p.choose(p.operand(oneOf(p.Rand, integer(1), t.with(integer(1)))), p.operand(t), p.operand(t))
	return p.let(t, "freeze %v", chosen)
}

func (p *program) laneAccess() value {
	t := p.anyVector()
	whole, index := p.operand(t), p.below(integer(oneOf(p.Rand, 5, 8, 32, 64, 70)), t.lanes)
	if p.IntN(2) == 0 {
		return p.let(t.lane, "extractelement %v, %v", whole, index)
	}
	return p.let(t, "insertelement %v, %v, %v", whole, p.operand(t.lane), index)
}

func (p *program) shuffle() value {
	t := p.anyVector()
	result, x, y := p.vectorOf(t.lane), p.operand(t), p.operand(t)
	switch p.IntN(6) {
	case 0:
		return p.simple("vector.reverse", x)
	case 1:
		return p.simple(p.anyOf("vector.splice.left vector.splice.right"), x, y, i32(p.IntN(t.lanes)))
	}
	mask := list(result.lanes, func(int) string { return i32(p.IntN(2 * t.lanes)).String() })
	return p.let(result, "shufflevector %v, %v, <%d x i32> <%s>", x, y, result.lanes, mask)
}

func (p *program) memberAccess() value {
	t := p.aggregate(2)
	whole, i := p.operand(t), p.IntN(len(t.members))
	member, path := t.members[i], fmt.Sprint(i)
	if len(member.members) > 0 {
		i = p.IntN(len(member.members))
		member, path = member.members[i], fmt.Sprint(path, ", ", i)
	}
	return p.let(t, "insertvalue %v, %v, %s", whole, p.operand(member), path)
}

func (p *program) intIntrinsic() value {
	t := p.ints()
	x, bits := p.operand(t), t.scalar().bits
	switch p.IntN(9) {
	case 0:
		return p.simple(p.anyOf("abs ctlz cttz ctlz cttz"), x, number(integer(1), 0))
	case 1:
		return p.simple(p.anyOf("ctpop bitreverse"), x)
	case 2:
		return p.simple("bswap", p.resize("sext", x, t.with(integer((bits+15)/16*16))))
	case 3:
		if bits > hostBits {
			return p.simple(p.anyOf("fshl fshr"), x, p.operand(t), number(t, p.IntN(2*bits)))
		}
		return p.simple(p.anyOf("fshl fshr"), x, p.operand(t), oneOf(p.Rand, p.operand(t), p.below(t, bits)))
	case 4:
		return p.simple(p.anyOf("sshl.sat ushl.sat"), x, p.below(t, bits))
	case 5:
		result := t.with(integer(oneOf(p.Rand, 2, 8, 32)))
		return p.intrinsic(result, p.anyOf("scmp ucmp"), []*typ{result, t}, x, p.operand(t))
	}
	return p.simple(p.anyOf("smin smax umin umax sadd.sat uadd.sat ssub.sat usub.sat"), x, p.operand(t))
}

func (p *program) overflowIntrinsic() value {
	t := p.ints()
	name := p.anyOf("s u") + p.anyOf("add sub mul mul") + ".with.overflow"
	return p.intrinsic(structOf(t, t.with(integer(1))), name, []*typ{t}, p.operand(t), p.operand(t))
}

func (p *program) reduction() value {
	t := p.anyVector()
	reduce := func(names string, args ...value) value {
		return p.intrinsic(t.lane, "vector.reduce."+p.anyOf(names), []*typ{t}, append(args, p.operand(t))...)
	}
	switch {
	case !t.lane.isFloat:
		return reduce("add mul and or xor smin smax umin umax")
	case p.IntN(2) == 0:
		return p.settle(reduce("fadd fmul", p.operand(t.lane)))
	}
	return p.settle(reduce("fminimum fmaximum"))
}

// floatOperation keeps to those whose results are exact or correctly rounded.
func (p *program) floatOperation() value {
	t := p.floats()
	x, exponent := p.operand(t), t.with(integer(32))
	switch p.IntN(9) {
	case 0:
		return p.settle(p.binary(p.anyOf("fadd fsub fmul frem"), x, p.operand(t)))
	case 1:
		return p.settle(p.simple(p.anyOf("fabs floor ceil trunc rint round roundeven canonicalize"), x))
	case 2:
		return p.compare("fcmp "+p.anyOf("oeq one olt oge ord uno ueq une ult uge"), x, p.operand(t))
	case 3:
		return p.intrinsic(t.with(integer(1)), "is.fpclass", []*typ{t}, x, i32(p.IntN(1024)))
	case 4:
		return p.settle(p.intrinsic(t, "ldexp", []*typ{t, exponent}, x, p.binary("sub", p.below(exponent, 400), number(exponent, 200))))
	case 5:
		// The exponent of an infinity or a NaN is not defined, and the host's is wrong for vectors.
		t, exponent = t.scalar(), exponent.scalar()
		x = p.operand(t)
		return p.intrinsic(structOf(t, exponent), "frexp", []*typ{t, exponent}, p.within(x, "0x7FF0000000000000"))
	case 6:
		parts := p.intrinsic(structOf(t, t), "modf", []*typ{t}, x)
		return p.settle(p.let(t, "extractvalue %v, %d", parts, p.IntN(2)))
	}
	return p.settle(p.simple(p.anyOf("minimum maximum minimumnum maximumnum copysign"), x, p.operand(t)))
}

// within returns x where its magnitude is less than a bound, and zero elsewhere.
func (p *program) within(x value, bound string) value {
	return p.choose(p.compare("fcmp olt", p.simple("fabs", x), number(x.t, bound)), x, number(x.t, "0.0"))
}

func (p *program) floatToInt() value {
	from := p.floats()
	x, t := p.operand(from), p.otherInts(from)
	bound := func(bits int) string {
		const bias, fraction, floatRange = 1023, 52, 127
		return fmt.Sprintf("0x%016X", (min(bits, floatRange)+bias)<<fraction)
	}
	switch p.IntN(5) {
	case 0:
		return p.cast("fptosi", p.within(x, bound(t.scalar().bits-1)), t)
	case 1:
		return p.cast("fptoui", p.within(p.simple("fabs", x), bound(t.scalar().bits)), t)
	case 2:
		x, t = p.operand(from.scalar()), integer(64)
		return p.intrinsic(t, p.anyOf("lround lrint llround llrint"), []*typ{t, x.t}, p.within(x, bound(62)))
	}
	t = t.with(integer(min(t.scalar().bits, hostBits)))
	return p.intrinsic(t, p.anyOf("fptosi.sat fptoui.sat"), []*typ{t, from}, x)
}

func (p *program) intToFloat() value {
	t := p.floats()
	from := p.otherInts(t)
	if t.scalar().bits == 32 {
		from = t.with(integer(min(from.scalar().bits, hostBits)))
	}
	return p.cast(p.anyOf("sitofp uitofp"), p.operand(from), t)
}
