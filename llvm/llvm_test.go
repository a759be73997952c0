package llvm_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/spvreq/spvreq/extensions/policy"
	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/llvm"
	"github.com/spvreq/spvreq/spirv"
	"github.com/spvreq/spvreq/spirv/diag"
)

func compile(t testing.TB, source string, o llvm.Options) *spirv.Module {
	t.Helper()
	m, err := llvm.Compile([]byte(source), o)
	if err != nil {
		t.Fatalf("%v\n%s", err, diag.Shorten(source))
	}
	return m
}

func find(m *spirv.Module, op grammar.Op) (found []spirv.Inst) {
	for inst := range m.All() {
		if inst.Op == op {
			found = append(found, inst)
		}
	}
	return found
}

const emptyKernel = "define spir_kernel void @k() {\n  ret void\n}\n"

func TestTriples(t *testing.T) {
	for _, c := range []struct {
		header  string
		options llvm.Options
		want    string
	}{
		{"", llvm.Options{}, "1.0 Physical64"},
		{`target datalayout = "p:32:32"`, llvm.Options{}, "1.0 Physical32"},
		{`target triple = "spir-unknown-unknown"`, llvm.Options{}, "1.0 Physical32"},
		{`target triple = "spir64_gen"`, llvm.Options{DefaultVersion: grammar.Version1_4}, "1.4 Physical64"},
		{`target triple = "spirv32v1.2"`, llvm.Options{DefaultVersion: grammar.Version1_4}, "1.2 Physical32"},
		{`target triple = "x86_64-linux-gnu"`, llvm.Options{Triple: "spirv1.6"}, "1.6 Physical64"},
		{"!spirv.MemoryModel = !{!0}\n!0 = !{i32 1, i32 2}", llvm.Options{Triple: "spirv64"}, "1.0 Physical32"},
	} {
		m := compile(t, c.header+"\n"+emptyKernel, c.options)
		if got := fmt.Sprint(m.Version(), grammar.AddressingModel(find(m, grammar.OpMemoryModel)[0].Operand(0))); got != c.want {
			t.Errorf("%s with %+v: got %s, want %s", c.header, c.options, got, c.want)
		}
	}
}

func TestRefusedTriplesAndBadOptions(t *testing.T) {
	for _, c := range []struct {
		header       string
		options      llvm.Options
		want         string
		isInputFault bool
	}{
		{`target triple = "spirv-unknown-vulkan1.3-compute"`, llvm.Options{}, "not supported", true},
		{"", llvm.Options{Triple: "spirv1.6-unknown-vulkan"}, "not supported", true},
		{`target triple = "x86_64-linux-gnu"`, llvm.Options{}, "x86_64", true},
		{"", llvm.Options{Triple: "spirv64v1.9"}, "spirv64v1.9", false},
		{"", llvm.Options{Passes: []string{"inline"}}, "combine-stores", false},
	} {
		_, err := llvm.Compile([]byte(c.header+"\n"+emptyKernel), c.options)
		var faults diag.List
		if err == nil || !strings.Contains(err.Error(), c.want) || errors.As(err, &faults) != c.isInputFault {
			t.Errorf("%s with %+v: got %v", c.header, c.options, err)
		} else if c.isInputFault && faults[0].Rule != diag.IRUnsupported {
			t.Errorf("%s with %+v: got the rule %s", c.header, c.options, faults[0].Rule.ID)
		}
	}
}

func TestLongConstants(t *testing.T) {
	const length = 70_000
	array, text := fmt.Sprintf("[%d x i8]", length), fmt.Sprintf(`c"%sz"`, strings.Repeat("a", length-1))
	options := llvm.Options{Policy: new(policy.Policy).WithExtensions(grammar.ExtINTELLongComposites)}
	for op, source := range map[grammar.Op]string{
		grammar.OpConstantComposite:               fmt.Sprintf("@text = addrspace(2) constant { i8, %s } { i8 1, %[1]s %s }", array, text),
		grammar.OpConstantCompositeContinuedINTEL: fmt.Sprintf("define %s @f() {\n ret %[1]s %s\n}", array, text),
	} {
		m := compile(t, source, options)
		pieces := slices.DeleteFunc(find(m, op), func(inst spirv.Inst) bool { return inst.NumOperands() <= 2 })
		last := pieces[len(pieces)-1]
		if last.NumOperands() != length-(spirv.MaxInstWords-3) || m.Def(last.ID(last.NumOperands()-1)).Operand(0) != 'z' {
			t.Errorf("the last %v has %d members", op, last.NumOperands())
		}
	}
}

func TestAddExtensions(t *testing.T) {
	for _, count := range []string{"%m", "1"} {
		source := `define spir_func void @f(i32 %n, ptr %out) {
  br label %loop
loop:
  %m = add nsw i32 %n, 1
  %p = alloca i32, i32 ` + count + `
  store ptr %p, ptr %out
  br label %loop
}`
		extensions := find(compile(t, source, llvm.Options{AddExtensions: true}), grammar.OpExtension)
		if name, _ := extensions[0].Text(0); len(extensions) != 1 || name != "SPV_INTEL_variable_length_array" {
			t.Errorf("got %d extensions, the first %s", len(extensions), name)
		}
	}
}

// pointerProgram returns functions that use and pass pointers as if they pointed to many different types.
// Every instruction ends with suffix.
func pointerProgram(random *rand.Rand, functions, steps int, suffix string) string {
	var text strings.Builder
	text.WriteString("%s = type { i16, ptr addrspace(1), [2 x float] }\n@g = addrspace(1) global %s zeroinitializer\n")
	for f := range functions {
		fmt.Fprintf(&text, "define spir_func ptr addrspace(1) @f%d(ptr addrspace(1) %%p0, i1 %%c) {\nb0:\n  %%slot = alloca ptr addrspace(1)\n", f)
		block := 0
		for i := range steps {
			code := pointerSteps[random.IntN(len(pointerSteps))]
			pointer := func() string {
				return []string{"null", "@g", fmt.Sprintf("%%p%d", i), fmt.Sprintf("%%p%d", random.IntN(i+1))}[random.IntN(4)]
			}
			text.WriteString(strings.NewReplacer(
				"PTR", "ptr addrspace(1)", "NEW", fmt.Sprintf("%%p%d", i+1), "ONE", pointer(), "TWO", pointer(),
				"TYPE", []string{"i8", "i64", "<4 x float>", "%s", "ptr addrspace(1)", "ptr addrspace(3)"}[random.IntN(6)],
				"CALLEE", fmt.Sprint("@f", random.IntN(functions)), "HERE", fmt.Sprint("b", block), "NEXT", fmt.Sprint("b", block+1), ";", suffix+"\n",
			).Replace(code))
			block += strings.Count(code, "phi")
		}
		fmt.Fprintf(&text, "ret ptr addrspace(1) %%p%d\n}\n", steps)
	}
	return text.String()
}

var pointerSteps = []string{
	"NEW = getelementptr TYPE, PTR ONE, i32 3;",
	"NEW = getelementptr %s, PTR ONE, i32 0, i32 1;",
	"NEW.v = load TYPE, PTR ONE; store TYPE NEW.v, PTR TWO; NEW = load PTR, PTR TWO;",
	"store PTR ONE, ptr %slot; NEW = load PTR, ptr %slot;",
	"NEW.c = icmp eq PTR ONE, TWO; NEW = select i1 NEW.c, PTR ONE, PTR TWO;",
	"NEW.g = addrspacecast PTR ONE to ptr addrspace(4); NEW = addrspacecast ptr addrspace(4) NEW.g to PTR;",
	"NEW = atomicrmw xchg PTR ONE, PTR TWO seq_cst;",
	"NEW.s = insertvalue %s undef, PTR ONE, 1; NEW = extractvalue %s NEW.s, 1;",
	"NEW = call spir_func PTR CALLEE(PTR ONE, i1 %c);",
	"br i1 %c, label %NEXT.a, label %NEXT; NEXT.a: br label %NEXT; NEXT: NEW = phi PTR [ ONE, %HERE ], [ TWO, %NEXT.a ];",
}

// Compile validates what it returns, so this shows that no guess of a pointee makes a module invalid.
func TestAnyUseOfPointersCompiles(t *testing.T) {
	for seed := range uint64(200) {
		source := pointerProgram(rand.New(rand.NewPCG(seed, 1)), 3, 12, "")
		compile(t, source, llvm.Options{DefaultVersion: []grammar.Version{0, grammar.Version1_4}[seed%2]})
	}
}

func TestDebugInformationOnlyAddsLines(t *testing.T) {
	const debugNodes = "!0 = !DILocation(line: 2, scope: !1)\n!1 = distinct !DISubprogram(file: !DIFile(filename: \"a.cl\", directory: \"\"))\n"
	code := func(suffix string) (words []uint32, lines int) {
		m := compile(t, pointerProgram(rand.New(rand.NewPCG(1, 2)), 4, 30, suffix)+debugNodes, llvm.Options{})
		for inst := range m.All() {
			if inst.Op != grammar.OpLine && inst.Op != grammar.OpNoLine && inst.Op != grammar.OpString {
				words = append(words, inst.Words...)
			}
		}
		return words, len(find(m, grammar.OpLine))
	}
	plain, _ := code("")
	if debug, lines := code(", !dbg !0"); lines == 0 || !slices.Equal(plain, debug) {
		t.Errorf("with %d lines, the rest of the module differs", lines)
	}
}

func TestOutputDoesNotDependOnCores(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	source := pointerProgram(rand.New(rand.NewPCG(3, 4)), 200, 100, "")
	alone := compile(t, source, llvm.Options{})
	runtime.GOMAXPROCS(8)
	if !slices.Equal(alone.Words, compile(t, source, llvm.Options{}).Words) {
		t.Error("one core and eight give different modules")
	}
}

func benchmark(b *testing.B, run func([]byte) error) {
	source := []byte(pointerProgram(rand.New(rand.NewPCG(5, 6)), 100, 100, ""))
	b.SetBytes(int64(len(source)))
	b.ReportAllocs()
	for b.Loop() {
		if err := run(source); err != nil {
			b.Fatal(err)
		}
	}
}

func BenchmarkCompile(b *testing.B) {
	benchmark(b, func(source []byte) error { _, err := llvm.Compile(source, llvm.Options{}); return err })
}

func BenchmarkCheck(b *testing.B) {
	benchmark(b, func(source []byte) error { return llvm.Check(source, llvm.Options{}).Err() })
}

func BenchmarkOptimize(b *testing.B) {
	benchmark(b, func(source []byte) error { _, err := llvm.Optimize(source, llvm.Options{}); return err })
}
