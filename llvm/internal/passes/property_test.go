package passes

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/spvreq/spvreq/llvm/internal/ir"
	"github.com/spvreq/spvreq/llvm/internal/irtest"
)

const programs, memoryBytes = 500, 512

// A generator writes straight-line code that stores near two pointers, which may overlap.
type generator struct {
	*rand.Rand
	lines []string
	next  int
}

func pick[T any](g *generator, choices ...T) T { return choices[g.IntN(len(choices))] }

func (g *generator) value(format string, args ...any) string {
	name := fmt.Sprintf("%%v%d", len(g.lines))
	g.lines = append(g.lines, name+" = "+fmt.Sprintf(format, args...))
	return name
}

// pointer spells %p + 4*%i + offset in one of several ways, or now and then points elsewhere.
func (g *generator) pointer(offset int) string {
	words := offset / 4
	index, base := "i32 %i", "%p"
	switch g.IntN(12) {
	case 0:
		base = "%q"
	case 1:
		index, offset = "i32 "+g.value("add nsw i32 %%i, %d", words), offset%4
	case 2:
		index, offset = "i64 "+g.value("sub i64 %s, %d", g.value("sext i32 %%i to i64"), -words), offset%4
	case 3:
		index = "i8 " + g.value("add i8 %%wrapping, %d", words)
	}
	return g.value("getelementptr i8, ptr %s, i64 %d", g.value("getelementptr i32, ptr %s, %s", base, index), offset)
}

func (g *generator) store(predicate string) {
	type sized struct {
		name string
		size int
	}
	t := pick(g, sized{"i8", 1}, sized{"i8", 1}, sized{"i16", 2}, sized{"half", 2}, sized{"i32", 4}, sized{"float", 4},
		sized{"double", 8}, sized{"i64", 8}, sized{"<3 x i8>", 3}, sized{"<2 x i16>", 4}, sized{"<3 x float>", 12}, sized{"i24", 3})
	if g.IntN(8) == 0 {
		g.next = g.IntN(64)
	}
	stored := "zeroinitializer"
	switch choice := g.IntN(4); {
	case choice == 0:
		stored = g.value("load %s, ptr %s, align 1", t.name, g.pointer(g.IntN(64)))
	case choice == 1:
		stored = g.value("load %s, ptr %s, align 1", t.name, g.value("getelementptr i8, ptr %%input, i64 %d", g.IntN(32)))
	case t.name[0] == 'i':
		stored = fmt.Sprint(g.Int64())
	case t.name[0] != '<':
		stored = fmt.Sprintf("f0x%0*X", 2*t.size, g.Uint64()>>(64-8*t.size))
	}
	pointer, align := g.pointer(g.next), pick(g, 1, 2, 4, 4, 8)
	line := fmt.Sprintf("store %s %s, ptr %s, align %d", t.name, stored, pointer, align)
	if predicate != "" {
		line = fmt.Sprintf("call void @llvm.genx.GenISA.PredicatedStore(ptr %s, %s %s, i64 %d, i1 %s)", pointer, t.name, stored, align, predicate)
	}
	g.lines, g.next = append(g.lines, line), (g.next+t.size)%64
}

func newProgram(seed uint64) *generator {
	g := &generator{Rand: rand.New(rand.NewPCG(seed, 0))}
	predicate := ""
	for range 2 + g.IntN(30) {
		if g.IntN(10) == 0 {
			predicate = pick(g, "", "", "true", "%yes", "%no")
		}
		g.store(predicate)
	}
	return g
}

func function(lines []string) string {
	return "define void @f(ptr %p, ptr %q, ptr noalias %input, i32 %i, i8 %wrapping, i1 %yes, i1 %no) {\n" + strings.Join(lines, "\n") + "\nret void\n}\n"
}

// A machine runs that code. Each value is the bytes that storing it would write.
type machine struct {
	memory []byte
	values map[*ir.Value][]byte
	stores int
}

func sizeOf(t *ir.Type) int {
	if t.IsPointer() {
		return 8
	}
	return t.Lanes() * int((t.Scalar().Bits+7)/8)
}

func encode(n uint64, t *ir.Type) []byte { return binary.LittleEndian.AppendUint64(nil, n)[:sizeOf(t)] }

func (m *machine) bytes(v *ir.Value) []byte {
	switch v.Op {
	case ir.OpConstInt, ir.OpConstFloat:
		return encode(v.Bits, v.Type)
	case ir.OpZero, ir.OpUndef:
		return make([]byte, sizeOf(v.Type))
	case ir.OpAggregate:
		var all []byte
		for _, lane := range v.Args {
			all = append(all, m.bytes(lane)...)
		}
		return all
	}
	return bytes.Clone(m.values[v])
}

func (m *machine) unsigned(v *ir.Value) uint64 {
	return binary.LittleEndian.Uint64(append(m.bytes(v), make([]byte, 8)...))
}

func (m *machine) signed(v *ir.Value) uint64 {
	spare := 64 - v.Type.Bits
	return uint64(int64(m.unsigned(v)<<spare) >> spare)
}

func (m *machine) write(pointer, v *ir.Value, enabled bool) []byte {
	if m.stores++; enabled {
		copy(m.memory[m.unsigned(pointer):], m.bytes(v))
	}
	return nil
}

func (m *machine) evaluate(inst *ir.Value) []byte {
	switch args := inst.Args; inst.Op {
	case ir.OpRet:
		return nil
	case ir.OpStore:
		return m.write(args[1], args[0], true)
	case ir.OpCall:
		return m.write(args[0], args[1], m.unsigned(args[3]) != 0)
	case ir.OpLoad:
		return bytes.Clone(m.memory[m.unsigned(args[0]):][:sizeOf(inst.Type)])
	case ir.OpBitcast, ir.OpFreeze:
		return m.bytes(args[0])
	case ir.OpExtractElement:
		return m.bytes(args[0])[int(args[1].Bits)*sizeOf(inst.Type):][:sizeOf(inst.Type)]
	case ir.OpInsertElement:
		vector := m.bytes(args[0])
		copy(vector[int(args[2].Bits)*sizeOf(args[1].Type):], m.bytes(args[1]))
		return vector
	}
	return encode(m.arithmetic(inst, inst.Args[0], inst.Args[len(inst.Args)-1]), inst.Type)
}

func (m *machine) arithmetic(inst, left, right *ir.Value) uint64 {
	switch a, b := m.unsigned(left), m.unsigned(right); inst.Op {
	case ir.OpGEP:
		return a + m.signed(right)*uint64(sizeOf(inst.Aux))
	case ir.OpAdd:
		return a + b
	case ir.OpSub:
		return a - b
	case ir.OpOr:
		return a | b
	case ir.OpShl:
		return a << b
	case ir.OpLShr:
		return a >> b
	case ir.OpSExt:
		return m.signed(left)
	case ir.OpZExt, ir.OpTrunc:
		return a
	}
	panic("the machine has no " + inst.Op.String())
}

func execute(module *ir.Module, seed uint64) *machine {
	// %p is in the middle, since %wrapping reaches 512 bytes to either side. %input is apart, at the end.
	const p, input = 2 * memoryBytes, 4 * memoryBytes
	random := rand.New(rand.NewPCG(seed, 1))
	m := &machine{memory: make([]byte, 5*memoryBytes), values: map[*ir.Value][]byte{}}
	for i := range m.memory {
		m.memory[i] = byte(random.Uint32())
	}
	f := module.Lookup("f").Function
	for i, n := range []int{p, p + random.IntN(32) - 16, input, random.IntN(7) - 3, 127 - random.IntN(8), 1, 0} {
		m.values[f.Params[i]] = encode(uint64(n), f.Params[i].Type)
	}
	for inst := range f.Instructions() {
		m.values[inst] = m.evaluate(inst)
	}
	return m
}

func TestCombiningLeavesMemoryTheSame(t *testing.T) {
	saved := 0
	for seed := range uint64(programs) {
		source := function(newProgram(seed).lines)
		combined := rewrite(t, "combine-stores", source, nil)
		before, after := execute(irtest.Read(t, source), seed), execute(irtest.Read(t, combined), seed)
		if saved += before.stores - after.stores; !bytes.Equal(before.memory, after.memory) {
			t.Fatalf("seed %d: memory differs between\n%s\nand\n%s", seed, source, combined)
		}
	}
	if saved < programs {
		t.Errorf("only %d stores were combined away, which proves little", saved)
	}
}

var debugInformation = regexp.MustCompile(`(?m)^.*(#dbg_value|@llvm\.dbg\.value|^!\d+ = ).*\n|, !dbg !\d+|^\n`)

func TestDebugInformationChangesNothingElse(t *testing.T) {
	for seed := range uint64(programs / 5) {
		g := newProgram(seed)
		var annotated []string
		for _, line := range g.lines {
			annotated = append(annotated, line+pick(g, "", ", !dbg !0"))
			subject := "i32 %i"
			if name, rest, _ := strings.Cut(line, " = "); strings.HasPrefix(rest, "getelementptr") {
				subject = "ptr " + name
			}
			for range pick(g, 0, 0, 0, 1, 1, 2, 30) {
				annotated = append(annotated, pick(g, "#dbg_value("+subject+", !0, !DIExpression(), !0)",
					"call void @llvm.dbg.value(metadata "+subject+", metadata !0, metadata !DIExpression()), !dbg !0"))
			}
		}
		for _, pass := range []string{"combine-stores", "genx-memory"} {
			plain := rewrite(t, pass, function(g.lines), nil)
			debug := rewrite(t, pass, function(annotated)+"!0 = !DILocation(line: 1, scope: null)", nil)
			if diff := cmp.Diff(debugInformation.ReplaceAllString(plain, ""), debugInformation.ReplaceAllString(debug, "")); diff != "" {
				t.Fatalf("seed %d, %s:\n%s", seed, pass, diff)
			}
		}
	}
}
