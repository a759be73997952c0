package modanalysis_test

import (
	"errors"
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/spvreq/spvreq/extensions/policy"
	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/modanalysis"
	"github.com/spvreq/spvreq/spirv"
	"github.com/spvreq/spvreq/spirv/asm"
	"github.com/spvreq/spvreq/spirv/diag"
)

// kernel returns a module with no declarations. The body starts on line 20, and the other parts take one line each.
func kernel(header, globals, body string) string {
	return `OpMemoryModel Physical64 OpenCL
OpEntryPoint Kernel %k "k"
` + header + `
%void = OpTypeVoid
%int = OpTypeInt 32 0
%float = OpTypeFloat 32
%bool = OpTypeBool
%one = OpConstant %int 1
%subgroup = OpConstant %int 3
%fn = OpTypeFunction %void
` + globals + strings.Repeat("\n", 7) + `%k = OpFunction %void None %fn
%entry = OpLabel
` + body + "\nOpReturn\nOpFunctionEnd\n"
}

func assemble(t testing.TB, text string) *spirv.Module {
	t.Helper()
	m, err := asm.Assemble("m.spvasm", text, asm.AssembleOptions{DefaultVersion: grammar.Version1_0})
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func loadPolicy(t *testing.T, text string) *policy.Policy {
	t.Helper()
	t.Chdir(t.TempDir())
	if err := os.WriteFile("p.yaml", []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	p, err := policy.Load("p.yaml")
	if err != nil {
		t.Fatal(err)
	}
	return p
}

// summary writes a module's version and declarations, without the two that every kernel has.
func summary(m *spirv.Module) string {
	text := m.Version().String()
	for inst := range m.All() {
		switch name, _ := inst.Text(0); inst.Op {
		case grammar.OpCapability:
			if c := grammar.Capability(inst.Operand(0)); c != grammar.CapabilityKernel && c != grammar.CapabilityAddresses {
				text += " " + c.String()
			}
		case grammar.OpExtension:
			text += " " + name
		}
	}
	return text
}

func TestDeclare(t *testing.T) {
	var (
		reverse  = kernel("", "", "%r = OpBitReverse %int %one")
		noWrap   = kernel("OpDecorate %r NoSignedWrap", "", "%r = OpIAdd %int %one %one")
		elect    = kernel("", "", "%r = OpGroupNonUniformElect %bool %subgroup")
		both     = kernel("OpDecorate %r NoSignedWrap", "", "%r = OpIAdd %int %one %one\n%c = OpCopyLogical %int %r")
		bindless = kernel("", "%sampler = OpTypeSampler", "%a = OpConvertHandleToSamplerINTEL %sampler %one\n%b = OpConvertHandleToSamplerINTEL %sampler %one")
	)
	for _, c := range []struct {
		name, module, policy string
		goal                 modanalysis.Goal
		want                 string
	}{
		{name: "plain", module: kernel("", "", ""), want: "1.0"},
		{name: "minimum version", module: kernel("", "", ""), goal: modanalysis.Goal{MinVersion: grammar.Version1_2}, want: "1.2"},
		{name: "version for a capability", module: elect, want: "1.3 GroupNonUniform"},
		{name: "pinned too low", module: elect, goal: modanalysis.Goal{MinVersion: grammar.Version1_2, Pinned: true},
			want: "20 refused-version: OpGroupNonUniformElect needs SPIR-V 1.3, but the version is pinned to 1.2"},
		{name: "ceiling", module: elect, policy: "max-version: 1.2", want: "20 refused-version: OpGroupNonUniformElect needs SPIR-V 1.3, but p.yaml:1"},
		{name: "version without the extension", module: noWrap, want: "1.4"},
		{name: "extension before version", module: noWrap, policy: "extensions: {allow: SPV_KHR_*}", want: "1.0 SPV_KHR_no_integer_wrap_decoration"},
		{name: "version that is needed anyway", module: both, policy: "extensions: {allow: SPV_KHR_*}", want: "1.4"},
		{name: "version before an extension not asked for", module: noWrap, goal: modanalysis.Goal{AddExtensions: true}, want: "1.4"},
		{name: "extension as the only way", module: reverse, goal: modanalysis.Goal{AddExtensions: true}, want: "1.0 BitInstructions SPV_KHR_bit_instructions"},
		{name: "never Shader", module: reverse,
			want: "20 refused-extension: OpBitReverse needs the extension SPV_KHR_bit_instructions, but it is not enabled (pass --spirv-ext=+SPV_KHR_bit_instructions)"},
		{name: "denied capability", module: kernel("", "%double = OpTypeFloat 64", ""), policy: "capabilities: {deny: Float64}",
			want: "11 refused-capability: a 64-bit float type needs the capability Float64, but p.yaml:1"},
		{name: "weakest alternative", module: kernel("", "%v = OpTypeVector %int 8", ""), policy: "extensions: {allow: SPV_*}", want: "1.0 Vector16"},
		{name: "avoided alternative", module: kernel("", "%nibble = OpTypeInt 4 0", ""), policy: "extensions: {allow: SPV_INTEL_*}\ncapabilities: {avoid: Int4TypeINTEL}",
			want: "1.0 ArbitraryPrecisionIntegersALTERA SPV_INTEL_arbitrary_precision_integers"},
		{name: "bindless", module: bindless, want: "20 refused-extension: OpConvertHandleTo[Image/Sampler/SampledImage]INTEL instructions require the following " +
			"SPIR-V extension: SPV_INTEL_bindless_images (pass --spirv-ext=+SPV_INTEL_bindless_images)\n21 refused-extension: OpConvertHandleTo["},
		{name: "bindless denied", module: bindless, policy: "extensions: {deny: SPV_INTEL_*}", want: "20 refused-extension: OpConvertHandleTo[Image/Sampler/" +
			"SampledImage]INTEL instructions require the following SPIR-V extension: SPV_INTEL_bindless_images [p.yaml:1"},
	} {
		t.Run(c.name, func(t *testing.T) {
			c.goal.Policy = loadPolicy(t, c.policy)
			declared, err := modanalysis.Declare(assemble(t, c.module), c.goal)
			if faults, ok := errors.AsType[diag.List](err); ok {
				if got := describe(faults); !strings.HasPrefix(got, c.want) {
					t.Errorf("got %s\nwant %s", got, c.want)
				}
			} else if got := summary(declared); got != c.want {
				t.Errorf("got %s, want %s", got, c.want)
			}
		})
	}
}

func describe(faults diag.List) string {
	var text strings.Builder
	for _, d := range faults {
		fmt.Fprintf(&text, "%d %s: %s", d.Position.Line, d.Rule.ID, d.Message)
		if d.Help != "" {
			fmt.Fprintf(&text, " (%s)", d.Help)
		}
		if d.Notes != nil {
			fmt.Fprintf(&text, " %v", d.Notes)
		}
		text.WriteString("\n")
	}
	return text.String()
}
