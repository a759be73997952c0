package text_test

import (
	"fmt"
	"os"
	"runtime"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/spvreq/spvreq/internal/peer"
	"github.com/spvreq/spvreq/llvm/internal/ir"
	"github.com/spvreq/spvreq/llvm/internal/irtest"
	"github.com/spvreq/spvreq/llvm/internal/text"
	"github.com/spvreq/spvreq/llvm/internal/verify"
	"github.com/spvreq/spvreq/spirv/diag"
)

func sample(t testing.TB, name string) string {
	t.Helper()
	data, err := os.ReadFile("testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func reprint(t testing.TB, source string) string {
	t.Helper()
	return string(text.Print(irtest.Read(t, source)))
}

func TestPrintIsStableWhateverTheSpacing(t *testing.T) {
	for _, name := range []string{"modern.ll", "dxil.ll"} {
		source := sample(t, name)
		printed := reprint(t, source)
		for variant, changed := range map[string]string{
			"its own print": printed,
			"CRLF":          strings.ReplaceAll(source, "\n", "\r\n"),
			"CR":            strings.ReplaceAll(source, "\n", " ; }\r"),
			"comments":      strings.ReplaceAll(source, "\n", " /* } \" */ ; { \"\n\t"),
			"one line":      strings.ReplaceAll(printed, "\n", " "),
		} {
			if diff := cmp.Diff(printed, reprint(t, changed)); diff != "" {
				t.Errorf("%s with %s:\n%s", name, variant, diff)
			}
		}
	}
}

func TestLLVMReadsThePrintAsItReadsTheOriginal(t *testing.T) {
	canonical := func(source string) string {
		return string(peer.Run(t, peer.Run(t, []byte(source), "llvm-as-22", "-o", "-"), "llvm-dis-22"))
	}
	source := sample(t, "modern.ll")
	if diff := cmp.Diff(canonical(source), canonical(reprint(t, source))); diff != "" {
		t.Error(diff)
	}
}

func TestSpellings(t *testing.T) {
	for _, c := range []struct{ name, source, want string }{
		{"typed pointers stay", "@a = global i8* null", "@a = global i8* null"},
		{"mixed pointers are opaque", "@a = global i8* null\n@b = global ptr null", "@a = global ptr null"},
		{"a wrong pointee makes all opaque", "define void @f(i8* %p) {\nload i32, i8* %p\nret void\n}", "%1 = load i32, ptr %p"},
		{"numbers may skip", "define i8 @f(i8 %3) {\n7:\n%9 = add i8 %3, 1\nret i8 %9\n}", "%2 = add i8 %0, 1"},
		{"type names expand", "%word = type i32\n@a = global %word 1", "global i32 1"},
		{"integers are cut", "@a = global [3 x i8] [i8 257, i8 u0xFF, i8 s0x7]", "[i8 1, i8 -1, i8 -1]"},
		{"a numeric zero is a number", "@a = global float zeroinitializer", "float 0.000000e+00"},
		{"symbolic spaces", "target datalayout = \"G1\"\n@a = addrspace(\"G\") global i8 0", "addrspace(1) global"},
		{"new attributes", "declare novel void @f(i8 fresh(1, x)) unheard_of", "declare novel void @f(i8 fresh(1, x)) #0"},
		{"new debug fields", "!a = !{!0}\n!0 = !DINovel(fresh: -1, kind: A|B)", "!DINovel(fresh: -1, kind: A | B)"},
		{"an intrinsic needs no declaration", "define void @f() {\ncall void @llvm.trap()\nret void\n}", "declare void @llvm.trap()"},
		{"use-list orders", "define void @f(i8 %a) {\nret void\nuselistorder i8 %a, { 1, 0 }\n}\nuselistorder ptr @f, { 1, 0 }", "ret void\n}"},
		{"summaries", "@a = global i8 0\n^0 = module: (path: \"a\", hash: (0, 0))\n^1 = flags: 8", "global i8 0"},
		{"sparse metadata", "!a = !{!4000000000}\n!4000000000 = !{}", "!0 = !{}"},
	} {
		if printed := reprint(t, c.source); !strings.Contains(printed, c.want) {
			t.Errorf("%s: want %q in\n%s", c.name, c.want, printed)
		}
	}
}

func TestFloatLiterals(t *testing.T) {
	for literal, want := range map[string]string{
		"float 0.1": "0x3FB99999A0000000", "float f0x3F800000": "1.000000e+00", "float -0x1.8p+1": "-3.000000e+00",
		"float 1.": "1.000000e+00", "float +snan(0x1)": "0x7FF0000020000000", "float 0x7FF0000020000000": "0x7FF0000020000000",
		"double -inf": "0xFFF0000000000000", "double +qnan": "0x7FF8000000000000", "double 0x1p-1074": "4.940656e-324",
		"half 1.5": "0xH3E00", "half -0.0": "0xH8000", "half 65504.0": "0xH7BFF", "half 5.9604644775390625e-8": "0xH0001",
		"half 2049.0": "0xH6800", "half 2051.0": "0xH6802", "half 2047.9": "0xH6800", "half 1.0e-30": "0xH0000",
		"half 0x7FF8000000000000": "0xH7E00", "half 0x3FF0000000000000": "0xH3C00", "bfloat -2.0": "0xRC000",
		"x86_fp80 1.0": "0xK3FFF8000000000000000", "fp128 +nan(0xAB)": "0xL00000000000000AB7FFF800000000000",
		"ppc_fp128 1.0": "0xM3FF00000000000000000000000000000",
	} {
		if printed := reprint(t, "@a = global "+literal); !strings.HasSuffix(printed, " "+want+"\n") {
			t.Errorf("%s: want %s, got %s", literal, want, printed)
		}
	}
}

func TestPositionsAndDescriptions(t *testing.T) {
	m := irtest.Read(t, "\n @g = global i8 0\ndefine i8 @f(i8) {\n  %a = tail call i8 @f(i8 %0), !x !{}\n  ret i8 %a\n}")
	f := m.Lookup("f").Function
	for _, c := range []struct {
		in   *ir.Function
		v    *ir.Value
		want string
	}{
		{nil, &m.Lookup("g").Value, "2:2 @g = global i8 0"},
		{nil, &f.Value, "3:1 define i8 @f(i8 %0)"},
		{f, f.Blocks[0].Insts[0], "4:13 %a = tail call i8 @f(i8 %0)"},
	} {
		at := m.Source.Position(uint32(c.v.Pos - 1))
		if got := fmt.Sprintf("%d:%d %s", at.Line, at.Column, text.Describe(c.in, c.v)); got != c.want {
			t.Errorf("got %q, want %q", got, c.want)
		}
	}
}

// kernels returns a module large enough to be read on several cores.
func kernels(count int) string {
	var source strings.Builder
	for k := range count {
		fmt.Fprintf(&source, "define spir_kernel void @k%d(ptr addrspace(1) noundef align 16 %%p, i64 %%0) #0 {\nentry:\n", k)
		for i := 0; i < 200; i += 4 {
			fmt.Fprintf(&source, `  %%%[2]d = add nsw i64 %%%[1]d, %[1]d, !dbg !%[6]d
  %%at%[1]d = getelementptr inbounds <4 x float>, ptr addrspace(1) %%p, i64 %%%[2]d
  %%%[3]d = load <4 x float>, ptr addrspace(1) %%at%[1]d, align 16, !tbaa !{}
  %%%[4]d = tail call noundef <4 x float> @llvm.sqrt.v4f32(<4 x float> noundef %%%[3]d) #0
  %%%[5]d = xor i64 %%%[2]d, 1
`, i, i+1, i+2, i+3, i+4, k)
		}
		fmt.Fprintf(&source, "  ret void\n}\n!%d = !DILocation(line: %[1]d, column: 3, scope: null)\n", k)
	}
	return source.String() + "attributes #0 = { nounwind }\n"
}

func TestCoresDoNotChangeTheResult(t *testing.T) {
	source := kernels(40)
	damaged := strings.ReplaceAll(source, "xor i64 %5,", "xor i64 ptrtoint (ptr @missing to i64) ")
	results := func(cores int) string {
		defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(cores))
		return reprint(t, source) + strings.Join(irtest.Faults(damaged), "\n")
	}
	if diff := cmp.Diff(results(1), results(8)); diff != "" {
		t.Errorf("%.2000s", diff)
	}
}

func FuzzParse(f *testing.F) {
	f.Add(sample(f, "modern.ll"))
	f.Add(sample(f, "dxil.ll"))
	for _, c := range malformed {
		f.Add(c.source)
	}
	f.Fuzz(func(t *testing.T, source string) {
		m, faults := text.Parse(&diag.Source{Text: source})
		if m == nil {
			if len(faults) == 0 {
				t.Fatal("rejected in silence")
			}
			return
		}
		var report ir.Report
		verify.Module(m, &report)
		for _, fault := range report.Faults() {
			if fault.At != nil {
				text.Describe(fault.In, fault.At)
			}
		}
		if !report.Failed() {
			reprint(t, string(text.Print(m)))
		}
	})
}

func benchmark(b *testing.B, run func(source string, m *ir.Module)) {
	source := kernels(100)
	m := irtest.Read(b, source)
	b.SetBytes(int64(len(source)))
	b.ReportAllocs()
	for b.Loop() {
		run(source, m)
	}
}

func BenchmarkParse(b *testing.B) {
	benchmark(b, func(source string, _ *ir.Module) { _, _ = text.Parse(&diag.Source{Text: source}) })
}

func BenchmarkVerify(b *testing.B) {
	benchmark(b, func(_ string, m *ir.Module) { verify.Module(m, new(ir.Report)) })
}

func BenchmarkPrint(b *testing.B) {
	benchmark(b, func(_ string, m *ir.Module) { text.Print(m) })
}
