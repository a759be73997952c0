package fix_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/spvreq/spvreq/extensions/policy"
	"github.com/spvreq/spvreq/modanalysis/fix"
	"github.com/spvreq/spvreq/spirv"
	"github.com/spvreq/spvreq/spirv/asm"
	"github.com/spvreq/spvreq/spirv/diag"
)

const declarations = "OpCapability Int16\nOpCapability Kernel\nOpExtension \"SPV_ACME_teleport\"\nOpExtension \"SPV_KHR_shader_clock\"\n"

// In twoKernels, precise has a double, a variable, a mode and debug information of its own. Its helper was inlined into plain.
const twoKernels = `; Version: 1.0
` + declarations + `%debug = OpExtInstImport "OpenCL.DebugInfo.100"
OpMemoryModel Physical32 OpenCL
OpEntryPoint Kernel %plain "plain"
OpEntryPoint Kernel %precise "precise"
OpExecutionMode %precise ContractionOff
%file = OpString "k.cl"
%preciseName = OpString "precise"
OpName %table "table"
OpName %counter "counter"
OpDecorate %aligned Alignment 8
%aligned = OpDecorationGroup
OpGroupDecorate %aligned %table %counter
%void = OpTypeVoid
%fn = OpTypeFunction %void
%uint = OpTypeInt 32 0
%bits = OpConstant %uint 32
%double = OpTypeFloat 64
%toDouble = OpTypePointer CrossWorkgroup %double
%toInt = OpTypePointer CrossWorkgroup %uint
%table = OpVariable %toDouble CrossWorkgroup
%counter = OpVariable %toInt CrossWorkgroup
%source = OpExtInst %void %debug DebugSource %file
%unit = OpExtInst %void %debug DebugCompilationUnit 1 4 %source OpenCL_C
%signature = OpExtInst %void %debug DebugTypeFunction None %void
%aboutHelper = OpExtInst %void %debug DebugFunction %file %signature %source 1 1 %unit %file None 1 %helper
%real = OpExtInst %void %debug DebugTypeBasic %file %bits Float
%toReal = OpExtInst %void %debug DebugTypePointer %real CrossWorkgroup None
%ownSignature = OpExtInst %void %debug DebugTypeFunction None %void %toReal
%whole = OpExtInst %void %debug DebugTypeBasic %file %bits Unsigned
%aboutCounter = OpExtInst %void %debug DebugGlobalVariable %file %whole %source 1 1 %unit %file %counter None
%aboutPrecise = OpExtInst %void %debug DebugFunction %preciseName %ownSignature %source 2 1 %unit %file None 2 %precise
%helper = OpFunction %void None %fn
%b0 = OpLabel
OpReturn
OpFunctionEnd
OpLine %file 2 1
%precise = OpFunction %void None %fn
%b1 = OpLabel
%d = OpLoad %double %table
%call = OpFunctionCall %void %helper
OpReturn
OpFunctionEnd
OpLine %file 3 1
%plain = OpFunction %void None %fn
%b2 = OpLabel
%scope = OpExtInst %void %debug DebugScope %aboutHelper
%i = OpLoad %uint %counter
OpReturn
OpFunctionEnd
`

func assemble(t testing.TB, text string) *spirv.Module {
	t.Helper()
	m, err := asm.Assemble("m.spvasm", text, asm.AssembleOptions{})
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func fixed(t testing.TB, m *spirv.Module, entries ...string) *fix.Result {
	t.Helper()
	result, err := fix.Module(m, fix.Options{Entries: entries})
	if err != nil {
		t.Fatal(err)
	}
	return result
}

func TestOnlyDeclarationsChange(t *testing.T) {
	result := fixed(t, assemble(t, twoKernels))
	if got, want := fmt.Sprint(result.Added, result.Dropped, result.Kept),
		"[Addresses Float64] [Int16 SPV_KHR_shader_clock] [{SPV_ACME_teleport spvreq does not know this extension}]"; got != want {
		t.Errorf("got %s\nwant %s", got, want)
	}
	want := assemble(t, strings.Replace(twoKernels, declarations,
		"OpCapability Kernel\nOpCapability Addresses\nOpCapability Float64\nOpExtension \"SPV_ACME_teleport\"\n", 1))
	if !slices.Equal(result.Module.Words, want.Words) {
		t.Error("the words differ from those of the module written by hand")
	}
	if again := fixed(t, result.Module); again.Module != result.Module {
		t.Errorf("a second run changed %+v", again.Changes)
	}
}

func TestEntries(t *testing.T) {
	m := fixed(t, assemble(t, twoKernels), "plain").Module
	var text string
	for printer, i := asm.NewPrinter(m), spirv.Index(0); i < m.Len(); i++ {
		text += printer.Instruction(i) + "\n"
	}
	for _, gone := range []string{"Float64", "precise", "table", "double", "%helper", "ContractionOff", "OpLine %file 2", "%real", "DebugTypePointer", "%ownSignature"} {
		if strings.Contains(text, gone) {
			t.Errorf("%s is still there:\n%s", gone, text)
		}
	}
	for _, kept := range []string{`OpName %counter`, "OpGroupDecorate %aligned %counter", "Alignment 8", "%aboutHelper =", "DebugInfoNone", "OpLine %file 3",
		"%signature =", "%whole =", "%aboutCounter ="} {
		if !strings.Contains(text, kept) {
			t.Errorf("%s is gone:\n%s", kept, text)
		}
	}
}

func TestErrors(t *testing.T) {
	vulkan, err := policy.New(policy.Options{Target: "vulkan1.0"})
	if err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct {
		name, old, new string
		options        fix.Options
		want           string
	}{
		{name: "unknown entry point", options: fix.Options{Entries: []string{"plane"}}, want: "0 unknown-entry-point [its entry points are plain, precise]"},
		{name: "refused by the target", options: fix.Options{Policy: vulkan}, want: "7 refused-capability"},
		{name: "undefined id", old: "%double %table", new: "%double %tabel", want: "44 id-"},
		{name: "fault in the part dropped", old: "%double %table", new: "%double %tabel", options: fix.Options{Entries: []string{"plain"}}, want: "44 id-"},
		{name: "ill-typed", old: "OpLoad %uint %counter", new: "OpFNegate %uint %counter", want: "52 "},
		{name: "too new for its version", old: "OpLoad %uint %counter", new: "OpSizeOf %uint %counter\n%same = OpPtrEqual %uint %counter %counter", want: "53 refused-version"},
	} {
		t.Run(c.name, func(t *testing.T) {
			_, err := fix.Module(assemble(t, strings.Replace(twoKernels, c.old, c.new, 1)), c.options)
			faults, _ := errors.AsType[diag.List](err)
			if len(faults) == 0 {
				t.Fatalf("got %v", err)
			}
			if got := fmt.Sprint(faults[0].Position.Line, " ", faults[0].Rule.ID, " ", faults[0].Notes); !strings.HasPrefix(got, c.want) {
				t.Errorf("got %s, want %s", got, c.want)
			}
		})
	}
}

func BenchmarkModule(b *testing.B) {
	m := assemble(b, twoKernels)
	b.ReportAllocs()
	for b.Loop() {
		fixed(b, m, "plain")
	}
}
