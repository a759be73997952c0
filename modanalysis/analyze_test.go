package modanalysis_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/modanalysis"
	"github.com/spvreq/spvreq/modanalysis/fix"
	"github.com/spvreq/spvreq/spirv"
)

const threeKernels = `; Version: 1.4
OpCapability Kernel
OpCapability Addresses
OpCapability Float64
OpCapability Int16
OpCapability GenericPointer
OpMemoryModel Physical32 OpenCL
OpEntryPoint Kernel %plain "plain"
OpEntryPoint Kernel %precise "precise"
OpEntryPoint Kernel %voting "voting"
%file = OpString "k.cl"
OpName %third "third"
OpName %middle "middle"
%void = OpTypeVoid
%fn = OpTypeFunction %void
%bool = OpTypeBool
%uint = OpTypeInt 32 0
%double = OpTypeFloat 64
%three = OpConstant %double 3
%subgroup = OpConstant %uint 3
%third = OpFunction %void None %fn
%b0 = OpLabel
OpLine %file 7 12
%q = OpFDiv %double %three %three
OpBranch %b1
%b1 = OpLabel
%n = OpFNegate %double %q
OpReturn
OpFunctionEnd
%middle = OpFunction %void None %fn
%b2 = OpLabel
%c0 = OpFunctionCall %void %third
OpReturn
OpFunctionEnd
%plain = OpFunction %void None %fn
%b3 = OpLabel
OpReturn
OpFunctionEnd
%precise = OpFunction %void None %fn
%b4 = OpLabel
%c1 = OpFunctionCall %void %middle
OpReturn
OpFunctionEnd
%voting = OpFunction %void None %fn
%b5 = OpLabel
%first = OpGroupNonUniformElect %bool %subgroup
OpReturn
OpFunctionEnd
`

func TestStandings(t *testing.T) {
	r := modanalysis.Analyze(assemble(t, strings.Replace(threeKernels, "OpCapability Addresses\n", "", 1)), nil)
	var got []string
	for _, need := range r.Capabilities {
		got = append(got, fmt.Sprintf("%s missing=%t unused=%t", need.Name, need.Missing(), need.Unused()))
	}
	want := []string{
		"Addresses missing=false unused=false", "Float64 missing=false unused=false", "GenericPointer missing=false unused=true",
		"GroupNonUniform missing=true unused=false", "Int16 missing=false unused=true", "Kernel missing=false unused=false",
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
	if v := r.Version; v.Declared != grammar.Version1_4 || v.Needed != grammar.Version1_3 || v.Reasons[0].Function != "voting" {
		t.Errorf("version: %+v", v)
	}
	if reason := r.Capabilities[1].Reasons[0]; reason.Text != "%double = OpTypeFloat 64" || reason.Source.String() != "k.cl:7:12" || reason.Function != "third" {
		t.Errorf("reason for Float64: %+v", reason)
	}
}

func TestEachEntryPointHasItsOwnNeeds(t *testing.T) {
	var got []string
	for _, entry := range modanalysis.Analyze(assemble(t, threeKernels), nil).EntryPoints {
		got = append(got, fmt.Sprint(entry.Name, " ", entry.Version, entry.Capabilities))
	}
	want := []string{"plain 1.0 [Addresses Kernel]", "precise 1.0 [Addresses Float64 Kernel]", "voting 1.3 [Addresses GroupNonUniform Kernel]"}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func explained(e *modanalysis.Explanation) (lines []string) {
	for _, reason := range e.Reasons {
		lines = append(lines, fmt.Sprintf("%s at %v in %s", opcodePattern.FindString(reason.Text), reason.Source, reason.Function))
	}
	for _, chain := range e.Chains {
		lines = append(lines, chain.EntryPoint+": "+strings.Join(chain.Functions, " "))
	}
	return lines
}

func TestWhy(t *testing.T) {
	r := modanalysis.Analyze(assemble(t, threeKernels), nil)
	for name, want := range map[string][]string{
		"Float64": {"OpTypeFloat at k.cl:7:12 in third", "OpFDiv at k.cl:7:12 in third", "OpFNegate at  in third", "precise: precise middle third"},
		"version": {"OpGroupNonUniformElect at  in voting", "voting: voting"},
		"Int16":   nil,
	} {
		if diff := cmp.Diff(want, explained(r.Why(name))); diff != "" {
			t.Errorf("%s: %s", name, diff)
		}
	}
	if r.Why("Float65") != nil {
		t.Error("an unknown name was explained")
	}
}

func TestSourceLinesFromDebugSets(t *testing.T) {
	for _, c := range []struct{ set, globals, marker, want string }{
		{"NonSemantic.Shader.DebugInfo.100", "", "DebugLine %source %seven %seven %two %two", "s.hlsl:7:2"},
		{"OpenCL.DebugInfo.100", "%block = OpExtInst %void %debug DebugLexicalBlock %source 9 4 %source", "DebugScope %block", "s.hlsl:9:4"},
	} {
		m := assemble(t, fmt.Sprintf(`%%debug = OpExtInstImport %q
OpMemoryModel Logical GLSL450
%%file = OpString "s.hlsl"
%%void = OpTypeVoid
%%fn = OpTypeFunction %%void
%%uint = OpTypeInt 32 0
%%two = OpConstant %%uint 2
%%seven = OpConstant %%uint 7
%%source = OpExtInst %%void %%debug DebugSource %%file
%s
%%f = OpFunction %%void None %%fn
%%entry = OpLabel
%%marker = OpExtInst %%void %%debug %s
OpEmitVertex
OpReturn
OpFunctionEnd`, c.set, c.globals, c.marker))
		if got := modanalysis.Analyze(m, nil).Why("Geometry").Reasons[0].Source.String(); got != c.want {
			t.Errorf("%s: got %q, want %s", c.set, got, c.want)
		}
	}
}

// longChain has entry points that all call one chain of functions, of which only the last uses a double.
func longChain(entries, depth int) string {
	var head, code strings.Builder
	function := func(name, body string) {
		fmt.Fprintf(&code, "%%%s = OpFunction %%void None %%fn\n%%%[1]s_b = OpLabel\n%%%[1]s_r = %s\nOpReturn\nOpFunctionEnd\n", name, body)
	}
	for i := range entries {
		fmt.Fprintf(&head, "OpEntryPoint Kernel %%e%d \"e%[1]d\"\n", i)
		function(fmt.Sprint("e", i), "OpFunctionCall %void %f0")
	}
	for i := range depth {
		function(fmt.Sprint("f", i), fmt.Sprintf("OpFunctionCall %%void %%f%d", i+1))
	}
	function(fmt.Sprint("f", depth), "OpUndef %double")
	return "OpMemoryModel Physical32 OpenCL\n" + head.String() + "%void = OpTypeVoid\n%fn = OpTypeFunction %void\n%double = OpTypeFloat 64\n" + code.String()
}

// The module is large enough to be scanned in parallel.
func TestLongChainsAreShortened(t *testing.T) {
	const entries, depth = 3000, 10000
	r := modanalysis.Analyze(assemble(t, longChain(entries, depth)), nil)
	if !slices.Contains(r.EntryPoints[entries-1].Capabilities, grammar.CapabilityFloat64) {
		t.Error("the need did not reach the last entry point")
	}
	chains := r.Why("Float64").Chains
	last := chains[len(chains)-1]
	if len(chains) != entries || len(last.Functions) > 40 || len(last.Functions)+last.Omitted != depth+2 || last.Functions[last.OmittedAt] != "%f10000" {
		t.Errorf("%d chains, the last %+v", len(chains), last)
	}
}

// TestDamagedModules changes words at random. Whatever still decodes must be analyzed, and fixed or refused, without a panic.
func TestDamagedModules(t *testing.T) {
	originals := []*spirv.Module{assemble(t, threeKernels)}
	for _, c := range allCases(t) {
		originals = append(originals, c.module(t))
	}
	rapid.Check(t, func(t *rapid.T) {
		words := slices.Clone(originals[rapid.IntRange(0, len(originals)-1).Draw(t, "module")].Words)
		for range 30 {
			at := rapid.IntRange(spirv.HeaderWords, len(words)-1).Draw(t, "word")
			damaged := slices.Clone(words)
			damaged[at] = damaged[at]&0xffff0000 | rapid.Uint32Range(0, 80).Draw(t, "value")
			m, err := spirv.FromWords(damaged, nil)
			if err != nil {
				continue
			}
			words = damaged
			r := modanalysis.Analyze(m, nil)
			for _, need := range slices.Concat(r.Capabilities, r.Extensions) {
				if need.Needed && (len(need.Reasons) == 0 || len(r.Why(need.Name).Reasons) == 0) {
					t.Fatalf("%s is needed for no reason", need.Name)
				}
			}
			if result, err := fix.Module(m, fix.Options{Entries: []string{"main"}}); (result == nil) == (err == nil) {
				t.Fatalf("fix gave %v and %v", result, err)
			}
		}
	})
}

func BenchmarkAnalyze(b *testing.B) {
	for name, text := range map[string]string{"small": threeKernels, "large": longChain(1000, 20000)} {
		m := assemble(b, text)
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				modanalysis.Analyze(m, nil)
			}
		})
	}
}

func BenchmarkDeclare(b *testing.B) {
	m := assemble(b, longChain(10, 20000))
	b.ReportAllocs()
	for b.Loop() {
		if _, err := modanalysis.Declare(m, modanalysis.Goal{}); err != nil {
			b.Fatal(err)
		}
	}
}
