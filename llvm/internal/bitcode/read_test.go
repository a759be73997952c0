package bitcode

import (
	"encoding/binary"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/spvreq/spvreq/internal/peer"
	"github.com/spvreq/spvreq/llvm/internal/ir"
	"github.com/spvreq/spvreq/llvm/internal/text"
	"github.com/spvreq/spvreq/llvm/internal/verify"
	"github.com/spvreq/spvreq/spirv/diag"
)

var samples = []string{"code", "typed", "debug"}

func sample(t testing.TB, name string) []byte {
	t.Helper()
	data, err := os.ReadFile("testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

// printed returns a module that a reader gave as text, after verifying it.
func printed(t *testing.T, m *ir.Module, faults diag.List) string {
	t.Helper()
	if m == nil {
		t.Fatal(faults)
	}
	var report ir.Report
	if verify.Module(m, &report); report.Failed() {
		t.Fatal(report.Faults()[0].Message)
	}
	return string(text.Print(m))
}

func printedBitcode(t *testing.T, data []byte) string {
	t.Helper()
	m, faults := Read(data, "in.bc")
	return printed(t, m, faults)
}

func TestSameModuleAsText(t *testing.T) {
	for _, name := range []string{"code", "typed"} {
		m, faults := text.Parse(&diag.Source{Text: string(sample(t, name+".ll"))})
		if diff := cmp.Diff(printed(t, m, faults), printedBitcode(t, sample(t, name+".bc"))); diff != "" {
			t.Errorf("%s (-text +bitcode):\n%s", name, diff)
		}
	}
}

func TestDebugInformation(t *testing.T) {
	got := printedBitcode(t, sample(t, "debug.bc"))
	for _, want := range []string{
		"#dbg_value(i32 %later, ", "!DIArgList(i32 %x, i32 1)", "!DIExpression(DW_OP_plus_uconst, 6, DW_OP_stack_value)",
		"!DILocation(line: 101, column: 102, scope: ", "language: DW_LANG_C99", `!DISubrange(count: 101, lowerBound: -102, stride: 103)`,
	} {
		if !strings.Contains(got, want) {
			t.Errorf("the module lacks %q", want)
		}
	}
}

// TestLLVMReadsBackTheSame lets LLVM judge every field, since the order of a node's fields is free.
func TestLLVMReadsBackTheSame(t *testing.T) {
	comments := regexp.MustCompile(`(?m) *; preds.*`)
	for _, name := range []string{"code", "debug"} {
		original := sample(t, name+".bc")
		again := peer.Run(t, []byte(printedBitcode(t, original)), "llvm-as-22")
		want, got := comments.ReplaceAll(peer.Run(t, original, "llvm-dis-22"), nil), comments.ReplaceAll(peer.Run(t, again, "llvm-dis-22"), nil)
		if diff := cmp.Diff(string(want), string(got)); diff != "" {
			t.Errorf("%s (-original +printed):\n%s", name, diff)
		}
	}
}

func wrapped(data []byte, size int) []byte {
	header := []byte(wrapperMagic)
	for _, word := range []int{0, 20, size, 0} {
		header = binary.LittleEndian.AppendUint32(header, uint32(word))
	}
	return append(header, data...)
}

func TestWrapper(t *testing.T) {
	data := sample(t, "typed.bc")
	if printedBitcode(t, wrapped(data, len(data))) != printedBitcode(t, data) {
		t.Error("the wrapper changes the module")
	}
}

// readDamaged fails the test unless data gives one diagnostic, or a module that the verifier and the printer can take.
func readDamaged(t *testing.T, data []byte) {
	m, faults := Read(data, "in.bc")
	if m == nil {
		if len(faults) != 1 {
			t.Fatalf("no module, and %d diagnostics", len(faults))
		}
		return
	}
	var report ir.Report
	if verify.Module(m, &report); !report.Failed() {
		text.Print(m)
	}
}

func TestFlippedBits(t *testing.T) {
	for _, name := range samples {
		data := sample(t, name+".bc")
		for bit := 0; bit < 8*len(data); bit += 11 {
			data[bit/8] ^= 1 << (bit % 8)
			readDamaged(t, data)
			data[bit/8] ^= 1 << (bit % 8)
		}
	}
}

func FuzzRead(f *testing.F) {
	for _, name := range samples {
		f.Add(sample(f, name+".bc"))
	}
	f.Fuzz(readDamaged)
}

func BenchmarkRead(b *testing.B) {
	data := sample(b, "code.bc")
	b.ReportAllocs()
	b.SetBytes(int64(len(data)))
	for b.Loop() {
		if m, faults := Read(data, "in.bc"); m == nil {
			b.Fatal(faults)
		}
	}
}
