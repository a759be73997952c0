package randomir

import (
	"fmt"
	"math"
	"math/big"
	"slices"
	"strings"
)

// number returns a constant with n in every lane.
func number[N int | *big.Int | string](t *typ, n N) value {
	if t.lane != nil {
		return value{t, fmt.Sprintf("splat (%v %v)", t.lane, n)}
	}
	return value{t, fmt.Sprint(n)}
}

func i32(n int) value { return number(integer(32), n) }

func twoTo(exponent int) *big.Int { return new(big.Int).Lsh(big.NewInt(1), uint(exponent)) }

func (p *program) constant(t *typ) value {
	switch {
	case t.isAggregate() && (len(t.members) == 0 || p.IntN(8) == 0):
		return value{t, "zeroinitializer"}
	case t.isAggregate():
		members := list(len(t.members), func(i int) string { return p.constant(t.members[i]).String() })
		open := t.text[:strings.IndexAny(t.text, "[{")+1]
		return value{t, open + members + map[string]string{"[": "]", "{": "}", "<{": "}>"}[open]}
	case t.lane != nil:
		return value{t, "<" + list(t.lanes, func(int) string { return p.constant(t.lane).String() }) + ">"}
	case t.isFloat:
		return value{t, fmt.Sprintf("0x%016X", math.Float64bits(p.anyFloat(t.bits)))}
	}
	n := new(big.Int)
	for range t.bits/64 + 1 {
		n.Lsh(n, 64).Or(n, new(big.Int).SetUint64(p.Uint64()))
	}
	near := big.NewInt(int64(p.IntN(3) - 1))
	n = oneOf(p.Rand, n, n, near, new(big.Int).Add(twoTo(t.bits-1), near), new(big.Int).Add(twoTo(p.IntN(t.bits)), near))
	return number(t, n.Mod(n, twoTo(t.bits)))
}

func (p *program) anyFloat(bits int) float64 {
	x := oneOf(p.Rand, 0, 0, 1, 0.5, 2.5, math.Inf(1), 0x1p-140, 0x1p-1060, math.Ldexp(1, p.IntN(130)), math.Ldexp(p.Float64(), p.IntN(70)))
	if x *= oneOf(p.Rand, 1.0, -1); bits == 32 {
		x = float64(float32(x))
	}
	if p.IntN(10) == 0 {
		const quietNaN = 0x7FF8 << 48
		return math.Float64frombits(quietNaN)
	}
	return x
}

// operand returns an earlier result, a constant, or something made from the input.
func (p *program) operand(t *typ) value {
	earlier := slices.DeleteFunc(slices.Clone(p.values), func(v value) bool { return v.t.text != t.text })
	switch choice := p.IntN(8); {
	case choice < 4 && len(earlier) > 0:
		return oneOf(p.Rand, earlier...)
	case choice >= 6:
		return p.constant(t)
	case t.isAggregate():
		whole := p.constant(t)
		for i, member := range t.members {
			whole = p.let(t, "insertvalue %v, %v, %d", whole, p.operand(member), i)
		}
		return whole
	case t.scalar().isFloat && choice%2 == 0:
		return p.choose(p.input(t.with(integer(1))), p.constant(t), p.constant(t))
	case t.scalar().isFloat:
		return p.settle(p.cast("bitcast", p.input(t.asInt()), t))
	case choice == 5:
		return p.resize(p.anyOf("zext sext"), p.input(t.with(integer(1+p.IntN(t.scalar().bits)))), t)
	}
	return p.input(t)
}

// input loads whole bytes, since a load of other widths is defined only after a store of the same.
func (p *program) input(t *typ) value {
	whole := t.with(integer((t.scalar().bits + 7) / 8 * 8))
	align := 1 << p.IntN(5)
	at := p.IntN(InputBytes-whole.allBits()/8) / align * align
	return p.cast("trunc", p.let(whole, "load %v, %v, align %d", whole, p.offset(value{pointerTo(1), "%in"}, at), align), t)
}

// below returns integers that are less than bound, which t can hold.
func (p *program) below(t *typ, bound int) value {
	switch {
	case p.IntN(3) == 0:
		return number(t, p.IntN(bound))
	case bound == 1:
		return number(t, 0)
	}
	return p.resize("zext", p.binary("urem", p.input(t.with(integer(16))), number(t.with(integer(16)), bound)), t)
}

// settle makes every NaN the same one, since their bits are not defined.
func (p *program) settle(x value) value {
	bits := x.t.asInt()
	quiet := number(bits, map[int]int{16: 0x7E << 8, 32: 0x7FC << 20, 64: 0x7FF8 << 48}[bits.scalar().bits])
	return p.cast("bitcast", p.choose(p.compare("fcmp uno", x, x), quiet, p.cast("bitcast", x, bits)), x.t)
}

// flipped returns an integer constant with the bits of mask inverted.
func flipped(constant value, mask int) value {
	n, _ := new(big.Int).SetString(constant.name, 10)
	return number(constant.t, n.Xor(n, big.NewInt(int64(mask))))
}
