// Package randomir writes seeded, random LLVM IR whose every result is defined,
// so that two correct compilers give the same bytes. It favours what SPIR-V
// cannot say directly: odd integers, odd vectors, aggregates and intrinsics.
package randomir

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
)

// The sizes of the input that all programs share, and of the output of each.
const (
	InputBytes  = 1024
	OutputBytes = 2048
)

// Module returns count programs, for the seeds from first on. Its kernel k(out, in)
// runs each in turn on its own OutputBytes of out. Types are laid out as on x86-64.
func Module(first, count int) string {
	m := &module{declarations: map[string]bool{}}
	m.WriteString("target datalayout = \"e-i64:64-i128:128\"\ntarget triple = \"spirv64-unknown-unknown\"\n")
	var calls strings.Builder
	for i := range count {
		p := &program{module: m, Rand: rand.New(rand.NewPCG(uint64(first+i), 0)), name: fmt.Sprint("p", first+i), block: "%entry"}
		p.generate()
		fmt.Fprintf(&calls, "  %%o%d = getelementptr i8, %s %%out, i32 %d\n", i, globalPointer, i*OutputBytes)
		fmt.Fprintf(&calls, "  call spir_func void @%s(%[2]s %%o%d, %[2]s %%in)\n", p.name, globalPointer, i)
	}
	fmt.Fprintf(m, "define spir_kernel void @k(%[1]s %%out, %[1]s %%in) {\n%s  ret void\n}\n", globalPointer, &calls)
	return m.String() + strings.Join(slices.Sorted(maps.Keys(m.declarations)), "")
}

// Input returns random bytes, with stretches of the zeros and ones that make corner cases.
func Input(seed int) []byte {
	r := rand.New(rand.NewPCG(uint64(seed), 1))
	var input []byte
	for len(input) < InputBytes {
		if r.IntN(12) == 0 {
			input = append(input, slices.Repeat([]byte{oneOf[byte](r, 0, 0, 0xFF, 0xFF, 0x80, 0x7F)}, 1+r.IntN(12))...)
		} else {
			input = append(input, byte(r.Uint32()))
		}
	}
	return input[:InputBytes]
}

const globalPointer = "ptr addrspace(1)"

type module struct {
	strings.Builder
	declarations map[string]bool
}

// A value is an operand. It prints with its type.
type value struct {
	t    *typ
	name string
}

func (v value) String() string { return v.t.text + " " + v.name }

// A program is one function that is being written.
type program struct {
	*module
	*rand.Rand
	name, block   string
	allocas, body strings.Builder
	// values are those that dominate the current block.
	values                []value
	names, written, depth int
}

func oneOf[T any](r *rand.Rand, choices ...T) T { return choices[r.IntN(len(choices))] }

func (p *program) anyOf(choices string) string { return oneOf(p.Rand, strings.Fields(choices)...) }

func (p *program) generate() {
	const steps = 10
	for range steps {
		p.step()
	}
	fmt.Fprintf(p.module, "define internal spir_func void @%s(%[2]s %%out, %[2]s %%in) noinline {\nentry:\n%s%s  ret void\n}\n",
		p.name, globalPointer, &p.allocas, &p.body)
}

func (p *program) step() {
	steps := []func(*program) value{
		(*program).arithmetic, (*program).arithmetic, (*program).shift, (*program).division, (*program).comparison, (*program).conversion,
		(*program).bitcast, (*program).selection, (*program).laneAccess, (*program).shuffle, (*program).memberAccess,
		(*program).intIntrinsic, (*program).intIntrinsic, (*program).overflowIntrinsic, (*program).reduction,
		(*program).floatOperation, (*program).floatToInt, (*program).intToFloat,
		(*program).variable, (*program).table, (*program).blockOperation, (*program).masked, (*program).atomic, (*program).functionCall,
	}
	if p.depth < 2 {
		steps = append(steps, (*program).branches, (*program).loop)
	}
	v := oneOf(p.Rand, steps...)(p)
	p.values = append(p.values, v)
	p.observe(v)
}

func (p *program) fresh(prefix string) string {
	p.names++
	return fmt.Sprint(prefix, p.names)
}

func (p *program) do(format string, args ...any) { fmt.Fprintf(&p.body, "  "+format+"\n", args...) }

func (p *program) let(t *typ, format string, args ...any) value {
	v := value{t, p.fresh("%v")}
	p.do("%s = %s", v.name, fmt.Sprintf(format, args...))
	return v
}

func (p *program) binary(op string, x, y value) value { return p.let(x.t, "%s %v, %s", op, x, y.name) }

func (p *program) compare(op string, x, y value) value {
	return p.let(x.t.with(integer(1)), "%s %v, %s", op, x, y.name)
}

func (p *program) choose(condition, x, y value) value {
	return p.let(x.t, "select %v, %v, %v", condition, x, y)
}

func (p *program) cast(op string, x value, t *typ) value {
	if x.t.text == t.text {
		return x
	}
	return p.let(t, "%s %v to %v", op, x, t)
}

func (p *program) resize(extend string, x value, t *typ) value {
	if x.t.scalar().bits > t.scalar().bits {
		extend = "trunc"
	}
	return p.cast(extend, x, t)
}

// intrinsic calls and declares one. The types that it is overloaded on complete its name.
func (p *program) intrinsic(result *typ, name string, overloads []*typ, args ...value) value {
	for _, t := range overloads {
		name += "." + t.suffix()
	}
	p.declarations[fmt.Sprintf("declare %v @llvm.%s(%s)\n", result, name, list(len(args), func(i int) string { return args[i].t.text }))] = true
	call := fmt.Sprintf("call %v @llvm.%s(%s)", result, name, list(len(args), func(i int) string { return args[i].String() }))
	if result == void {
		p.do("%s", call)
		return value{}
	}
	return p.let(result, "%s", call)
}

// simple calls an intrinsic that returns the type of its first operand, and is overloaded on that.
func (p *program) simple(name string, args ...value) value {
	return p.intrinsic(args[0].t, name, []*typ{args[0].t}, args...)
}

func list(count int, item func(i int) string) string {
	items := make([]string, count)
	for i := range items {
		items[i] = item(i)
	}
	return strings.Join(items, ", ")
}

// observe writes a value to the output while there is room. Only whole bytes are written, since padding is undefined.
func (p *program) observe(v value) {
	if v.t.isAggregate() {
		for i, t := range v.t.members {
			p.observe(p.let(t, "extractvalue %v, %d", v, i))
		}
		return
	}
	if bits := v.t.scalar().bits; bits%8 != 0 {
		v = p.cast("zext", v, v.t.with(integer((bits+7)/8*8)))
	}
	if size := v.t.allBits() / 8; p.written+size <= OutputBytes {
		p.do("store %v, %v, align 1", v, p.offset(value{pointerTo(1), "%out"}, p.written))
		p.written += size + p.IntN(2)
	}
}
