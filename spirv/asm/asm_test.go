package asm_test

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/internal/peer"
	"github.com/spvreq/spvreq/spirv"
	"github.com/spvreq/spvreq/spirv/asm"
	"github.com/spvreq/spvreq/spirv/diag"
)

const sample = `OpCapability Shader
%glsl = OpExtInstImport "GLSL.std.450"
%notes = OpExtInstImport "NonSemantic.Notes"
OpMemoryModel Logical GLSL450
OpEntryPoint Fragment %main "main" %in
%file = OpString "a\"b\\c"
OpName %main "main(vf4;"
OpName %root "x"
OpName %loaded "x"
OpDecorate %in BuiltIn FragCoord
%void = OpTypeVoid
%bool = OpTypeBool
%long = OpTypeInt 64 1
%float = OpTypeFloat 32
%v4 = OpTypeVector %float 4
%pointer = OpTypePointer Input %v4
%in = OpVariable %pointer Input
%yes = OpConstantTrue %bool
%minus = OpConstant %long -3
%tenth = OpConstant %float 0.1
%sum = OpSpecConstantOp %long IAdd %minus %minus
%signature = OpTypeFunction %void
%main = OpFunction %void Pure|Inline %signature
%entry = OpLabel
%root = OpExtInst %float %glsl Sqrt %tenth
%note = OpExtInst %void %notes 12 %root
%loaded = OpLoad %v4 %in Aligned|Volatile 4
OpSelectionMerge %loop None
OpSwitch %minus %loop -1 %case 0x100000000 %case
%loop = OpLabel
OpLoopMerge %exit %next None
OpBranchConditional %yes %next %exit
%exit = OpLabel
OpReturn
%case = OpLabel
OpBranch %loop
%next = OpLabel
OpBranch %loop
OpFunctionEnd
`

func assemble(t testing.TB, text string) *spirv.Module {
	t.Helper()
	m, err := asm.Assemble("test.spvasm", text, asm.AssembleOptions{PreserveNumericIDs: true})
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func disassemble(t testing.TB, m *spirv.Module, options asm.DisassembleOptions) string {
	t.Helper()
	var text strings.Builder
	if err := asm.Disassemble(&text, m, options); err != nil {
		t.Fatal(err)
	}
	return text.String()
}

func TestNumbers(t *testing.T) {
	for _, c := range []struct {
		of, literal string
		words       []uint32
		printed     string
	}{
		{"Int 8 1", "0xff", []uint32{0xffffffff}, "-1"},
		{"Int 16 1", "-32768", []uint32{0xffff8000}, "-32768"},
		{"Int 32 0", "010", []uint32{8}, "8"},
		{"Int 64 0", "18446744073709551615", []uint32{0xffffffff, 0xffffffff}, "18446744073709551615"},
		{"Int 96 0", "!1 !2 !3", []uint32{1, 2, 3}, "!0x1 !0x2 !0x3"},
		{"Float 16", "0.1", []uint32{0x2e66}, "0x1.998p-4"},
		{"Float 16", "0x1p-24", []uint32{1}, "0x1p-24"},
		{"Float 16 BFloat16KHR", "-1.5", []uint32{0xbfc0}, "-0x1.8p+0"},
		{"Float 8 Float8E4M3EXT", "448", []uint32{0x7e}, "0x1.cp+8"},
		{"Float 4 Float4E2M1EXT", "6", []uint32{7}, "0x1.8p+2"},
		{"Float 8 MXInt8EXT", "-1.5", []uint32{0xa0}, "-0x1.8p+0"},
		{"Float 32", "0.1", []uint32{0x3dcccccd}, "0.100000001"},
		{"Float 32", "-0.0", []uint32{0x80000000}, "-0"},
		{"Float 32", "0x1.8p+128", []uint32{0x7fc00000}, "0x1.8p+128"},
		{"Float 32", "0x1p+200", []uint32{0x7f800000}, "0x1p+128"},
		{"Float 64", "1e300", []uint32{0x8800759c, 0x7e37e43c}, "1.0000000000000001e+300"},
	} {
		m := assemble(t, fmt.Sprintf("%%1 = OpType%s\n%%2 = OpConstant %%1 %s", c.of, c.literal))
		text := disassemble(t, m, asm.DisassembleOptions{RawIDs: true})
		if got := m.Inst(1).Operands(); !slices.Equal(got, c.words) || !strings.HasSuffix(text, "%1 "+c.printed+"\n") {
			t.Errorf("%s %s gives %#x and\n%s", c.of, c.literal, got, text)
		}
	}
}

func TestEveryFloatSurvivesTheRoundTrip(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	text := "%1 = OpTypeFloat 16\n%2 = OpTypeFloat 32\n%3 = OpTypeFloat 64\n"
	for id := 4; id < 3000; id += 3 {
		// Shifting makes subnormals common, and the union makes NaNs so.
		high := random.Uint32()>>random.IntN(16) | uint32(random.IntN(2))*0x7ff00000
		text += fmt.Sprintf("%%%d = OpConstant %%1 !%d\n%%%d = OpConstant %%2 !%d\n%%%d = OpConstant %%3 !%d !%d\n",
			id, high>>16, id+1, high, id+2, random.Uint32(), high)
	}
	m := assemble(t, text)
	if again := assemble(t, disassemble(t, m, asm.DisassembleOptions{RawIDs: true})); !slices.Equal(again.Words, m.Words) {
		t.Error("some constant changed")
	}
}

func TestFaults(t *testing.T) {
	_, err := asm.Assemble("bad.spvasm", strings.Join([]string{
		"OpCapabilty Shader",
		"%u = OpTypeInt 8 0",
		"%a = OpConstant %u 256",
		"  %b = OpConstant %u -1",
		"OpTypeVoid",
		"%c = OpReturn",
		"OpName %u unquoted",
		"%u = OpTypeBool",
		"OpReturn 3",
		`OpName %a-b "x"`,
	}, "\r\n"), asm.AssembleOptions{})
	var got []string
	found, _ := errors.AsType[diag.List](err)
	for _, d := range found {
		if d.Rule != diag.AssemblySyntax {
			t.Errorf("wrong rule: %v", d)
		}
		got = append(got, fmt.Sprintf("%d:%d", d.Position.Line, d.Position.Column))
	}
	if want := "1:1 3:20 4:22 5:1 6:1 7:11 8:1 9:10 10:8"; strings.Join(got, " ") != want {
		t.Errorf("faults are at %v, want %s:\n%v", got, want, err)
	}
	if found[0].Help != "did you mean OpCapability?" {
		t.Errorf("the help is %q", found[0].Help)
	}
}

func TestFriendlyNames(t *testing.T) {
	text := disassemble(t, assemble(t, sample), asm.DisassembleOptions{})
	for _, want := range []string{
		"  %main_vf4_ = OpFunction %void Inline|Pure ", "%gl_FragCoord = OpVariable %_ptr_Input_v4float Input",
		"%x_0 = OpLoad %v4float %gl_FragCoord Volatile|Aligned 4", "%long_n3 = OpConstant %long -3", `OpString "a\"b\\c"`,
	} {
		if !strings.Contains(text, want) {
			t.Errorf("no %q in\n%s", want, text)
		}
	}
}

func TestVersion(t *testing.T) {
	for _, c := range []struct {
		text    string
		options asm.AssembleOptions
		want    grammar.Version
	}{
		{"OpNop", asm.AssembleOptions{}, grammar.LatestVersion},
		{"OpNop ; Version: 1.3", asm.AssembleOptions{DefaultVersion: grammar.Version1_1}, grammar.Version1_1},
		{"; Version: 1.3\r\nOpNop", asm.AssembleOptions{DefaultVersion: grammar.Version1_1}, grammar.Version1_3},
		{"; Version: 1.3\nOpNop", asm.AssembleOptions{Version: grammar.Version1_0}, grammar.Version1_0},
	} {
		if m, err := asm.Assemble("", c.text, c.options); err != nil || m.Version() != c.want {
			t.Errorf("%q does not give version %v: %v", c.text, c.want, err)
		}
	}
}

func TestHex(t *testing.T) {
	want := []byte{3, 2, 0x23, 7, 0, 0, 1, 0}
	for _, text := range []string{"0x07230203, 0x00010000", "03 02 23 07\n00 00 01 00", "x7230203 x10000"} {
		if got, ok := asm.FromHex(text); !ok || !bytes.Equal(got, want) {
			t.Errorf("%q gives %x", text, got)
		}
	}
	if _, ok := asm.FromHex("12 34 56 78"); ok {
		t.Error("hex without the magic number is taken for a module")
	}
}

func TestAgreesWithSPIRVTools(t *testing.T) {
	binary := peer.Run(t, []byte(sample), "spirv-as", "-", "-o", "-")
	theirs, err := spirv.Read(binary)
	if err != nil {
		t.Fatal(err)
	}
	if ours := assemble(t, sample); !slices.Equal(ours.Words[3:], theirs.Words[3:]) {
		t.Error("the words differ")
	}
	for flags, options := range map[string]asm.DisassembleOptions{
		"":                                 {},
		"--raw-id --no-indent --no-header": {RawIDs: true, NoIndent: true, NoHeader: true},
		"--comment --offsets":              {Comment: true, Offsets: true},
		"--nested-indent":                  {NestedIndent: true},
		"--nested-indent --reorder-blocks": {NestedIndent: true, ReorderBlocks: true},
	} {
		if got, want := disassemble(t, theirs, options), peer.Run(t, binary, "spirv-dis", strings.Fields(flags)...); got != string(want) {
			t.Errorf("with %q, got\n%s\nwant\n%s", flags, got, want)
		}
	}
}

// FuzzAssemble checks that whatever assembles to a module can be written out and read back as the same words.
func FuzzAssemble(f *testing.F) {
	f.Add(sample)
	f.Add("%1 = OpTypeFloat 16 %2 = OpConstant %1 0x1.8p+16 OpUnknown(0, 1) !0x00010000")
	f.Fuzz(func(t *testing.T, text string) {
		if m, err := asm.Assemble("", text, asm.AssembleOptions{}); err == nil {
			disassemble(t, m, asm.DisassembleOptions{NestedIndent: true, ReorderBlocks: true, Comment: true})
			if !strings.Contains(text, "!") && !strings.Contains(text, "OpUnknown") {
				if again := assemble(t, disassemble(t, m, asm.DisassembleOptions{RawIDs: true})); !slices.Equal(again.Words, m.Words) {
					t.Errorf("the words changed from %x to %x", m.Words, again.Words)
				}
			}
		}
	})
}

func largeSample() string {
	text := []byte(sample)
	for i := range 20000 {
		text = fmt.Appendf(text, "%%n%d = OpLoad %%v4 %%in\n%%%d = OpFAdd %%v4 %%n%[1]d %%loaded\n", i, 100+i)
	}
	return string(text)
}

func BenchmarkAssemble(b *testing.B) {
	text := largeSample()
	b.SetBytes(int64(len(text)))
	b.ReportAllocs()
	for b.Loop() {
		if _, err := asm.AssembleBytes("", text, asm.AssembleOptions{}); err != nil {
			b.Fatal(err)
		}
	}
}

func BenchmarkDisassemble(b *testing.B) {
	m := assemble(b, largeSample())
	b.SetBytes(int64(4 * len(m.Words)))
	b.ReportAllocs()
	for b.Loop() {
		if err := asm.Disassemble(io.Discard, m, asm.DisassembleOptions{}); err != nil {
			b.Fatal(err)
		}
	}
}
