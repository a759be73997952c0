package modanalysis_test

import (
	"cmp"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/internal/facts"
	"github.com/spvreq/spvreq/internal/peer"
	"github.com/spvreq/spvreq/modanalysis"
	"github.com/spvreq/spvreq/modanalysis/fix"
	"github.com/spvreq/spvreq/spirv"
)

// A needCase is one entry of testdata/*.txt:
//
//	== what the case shows
//	model: Fragment            the entry point's model; GLCompute if absent
//	memory: Logical Vulkan     what follows OpMemoryModel, if not the usual
//	version: 1.3               the module's version; 1.0 if absent
//	declares: Int16 SPV_x      what the module declares
//	needs: Int16               every needed name but Shader, Matrix, Kernel and Addresses
//	keeps: SPV_x               every kept name
//	lowest: 1.1                the needed version; not checked if absent
//	spirv-val: a reason        why spirv-val wrongly rejects the fixed module, if it does
//	%x = OpIAdd %uint %1 %1    instructions, which are sorted into their sections
//
// From the first OpFunction on they stay as they are. See prelude for the ids that every case has.
type needCase struct {
	name     string
	settings map[string]string
	lines    []string
}

const prelude = `%void = OpTypeVoid
%fn = OpTypeFunction %void
%bool = OpTypeBool
%uint = OpTypeInt 32 0
%float = OpTypeFloat 32
%uvec2 = OpTypeVector %uint 2
%vec2 = OpTypeVector %float 2
%vec4 = OpTypeVector %float 4
%true = OpConstantTrue %bool
%u0 = OpConstant %uint 0
%u1 = OpConstant %uint 1
%u2 = OpConstant %uint 2
%u3 = OpConstant %uint 3
%f1 = OpConstant %float 1
%xy = OpConstantNull %uvec2
%uv = OpConstantNull %vec2
%rgba = OpConstantNull %vec4
%any = OpUndef %uint
`

func parseCases(text string) (cases []needCase) {
	for _, entry := range strings.Split("\n"+text, "\n== ")[1:] {
		lines := strings.Split(strings.TrimSpace(entry), "\n")
		c := needCase{name: lines[0], settings: map[string]string{}}
		for _, line := range lines[1:] {
			if key, value, ok := strings.Cut(line, ":"); ok && !strings.Contains(key, " ") {
				c.settings[key] = strings.TrimSpace(value)
			} else {
				c.lines = append(c.lines, line)
			}
		}
		cases = append(cases, c)
	}
	return cases
}

func allCases(t *testing.T) []needCase {
	cases := descriptorCases()
	paths, _ := filepath.Glob("testdata/*.txt")
	for _, path := range paths {
		text, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		cases = append(cases, parseCases(strings.ReplaceAll(string(text), "\r", ""))...)
	}
	return cases
}

type section int

const (
	imports section = iota
	modes
	strs
	annotations
	globals
	body
	functions
)

var opcodePattern = regexp.MustCompile(`Op\w+`)

func sectionOf(line string) section {
	name := opcodePattern.FindString(line)
	switch op, _ := grammar.OpNamed(name); {
	case op == grammar.OpExtInstImport:
		return imports
	case op == grammar.OpExecutionMode || op == grammar.OpExecutionModeId:
		return modes
	case op == grammar.OpString:
		return strs
	case strings.Contains(name, "Decorate"):
		return annotations
	case strings.HasPrefix(name, "OpType") || facts.IsConstant(op) || op == grammar.OpUndef || strings.Contains(line, " Debug") ||
		strings.Contains(name, "Variable") && !strings.HasSuffix(line, " Function"):
		return globals
	case op == grammar.OpFunction:
		return functions
	}
	return body
}

func (c *needCase) module(t *testing.T) *spirv.Module {
	var sections [functions + 1]string
	var capabilities, extensions, variables string
	version, _ := grammar.ParseVersion(cmp.Or(c.settings["version"], "1.0"))
	for _, line := range c.lines {
		at := sectionOf(line)
		if sections[functions] != "" {
			at = functions
		}
		sections[at] += line + "\n"
		if at == globals && strings.Contains(line, "Variable") && (version >= grammar.Version1_4 || strings.HasSuffix(line, "put")) {
			variables += " " + strings.Fields(line)[0]
		}
	}
	for name := range strings.FieldsSeq(c.settings["declares"]) {
		if strings.HasPrefix(name, "SPV_") {
			extensions += fmt.Sprintf("OpExtension %q\n", name)
		} else {
			capabilities += "OpCapability " + name + "\n"
		}
	}
	model, memory := cmp.Or(c.settings["model"], "GLCompute"), "Logical GLSL450"
	switch model {
	case "Kernel":
		memory = "Physical32 OpenCL"
	case "Fragment":
		sections[modes] += "OpExecutionMode %main OriginUpperLeft\n"
	}
	return assemble(t, fmt.Sprintf("; Version: %v\n%s%s%sOpMemoryModel %s\nOpEntryPoint %s %%main \"main\"%s\n%s%s%s%s%s"+
		"%%main = OpFunction %%void None %%fn\n%%entry = OpLabel\n%sOpReturn\nOpFunctionEnd\n%s",
		version, capabilities, extensions, sections[imports], cmp.Or(c.settings["memory"], memory), model, variables,
		sections[modes], sections[strs], sections[annotations], prelude, sections[globals], sections[body], sections[functions]))
}

func namesWhere(r *modanalysis.Report, has func(modanalysis.Need) bool) (names []string) {
	for _, need := range slices.Concat(r.Capabilities, r.Extensions) {
		if has(need) && !slices.Contains([]string{"Shader", "Matrix", "Kernel", "Addresses"}, need.Name) {
			names = append(names, need.Name)
		}
	}
	return slices.Sorted(slices.Values(names))
}

func TestNeeds(t *testing.T) {
	for _, c := range allCases(t) {
		t.Run(c.name, func(t *testing.T) {
			m := c.module(t)
			r := modanalysis.Analyze(m, nil)
			for key, got := range map[string][]string{
				"needs": namesWhere(r, func(n modanalysis.Need) bool { return n.Needed }),
				"keeps": namesWhere(r, func(n modanalysis.Need) bool { return n.Kept }),
			} {
				if want := slices.Sorted(strings.FieldsSeq(c.settings[key])); !slices.Equal(got, want) {
					t.Errorf("%s %v, want %v", key, got, want)
				}
			}
			if want := c.settings["lowest"]; want != "" && r.Version.Needed.String() != want {
				t.Errorf("lowest version %v, want %s", r.Version.Needed, want)
			}
			fixed, err := fix.Module(m, fix.Options{})
			if err != nil {
				t.Fatal(err)
			}
			if left := namesWhere(modanalysis.Analyze(fixed.Module, nil), func(n modanalysis.Need) bool { return n.Missing() || n.Unused() }); left != nil {
				t.Errorf("missing or unused once fixed: %v", left)
			}
		})
	}
}

func TestFixedCasesPassSPIRVVal(t *testing.T) {
	validator, folder := peer.Path(t, "spirv-val"), t.TempDir()
	for _, c := range allCases(t) {
		if c.settings["spirv-val"] != "" {
			continue
		}
		fixed, err := fix.Module(c.module(t), fix.Options{})
		if err != nil {
			t.Fatalf("%s: %v", c.name, err)
		}
		if err := os.WriteFile(filepath.Join(folder, c.name+".spv"), fixed.Module.Bytes(), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	if output, err := exec.Command(validator, folder).CombinedOutput(); err != nil {
		t.Errorf("%v: %s", err, output)
	}
}

// descriptorCases index an array of each type of descriptor with a constant, a variable and a non-uniform variable.
func descriptorCases() []needCase {
	var text strings.Builder
	for _, d := range []struct{ name, class, lines, also string }{
		{"UniformBufferArray%sIndexing", "Uniform", "OpTypeStruct %uint\nOpDecorate %d Block\nOpMemberDecorate %d 0 Offset 0", ""},
		{"StorageBufferArray%sIndexing", "StorageBuffer", "OpTypeStruct %uint\nOpDecorate %d Block\nOpMemberDecorate %d 0 Offset 0", ""},
		{"SampledImageArray%sIndexing", "UniformConstant", "OpTypeSampler", ""},
		{"StorageImageArray%sIndexing", "UniformConstant", "OpTypeImage %float 2D 0 0 0 2 R32f", ""},
		{"InputAttachmentArray%sIndexing", "UniformConstant", "OpTypeImage %float SubpassData 0 0 0 2 Unknown", "InputAttachment"},
		{"UniformTexelBufferArray%sIndexing", "UniformConstant", "OpTypeImage %float Buffer 0 0 0 1 Unknown", "SampledBuffer"},
		{"StorageTexelBufferArray%sIndexing", "UniformConstant", "OpTypeImage %float Buffer 0 0 0 2 R32f", "SampledBuffer ImageBuffer"},
		{"StorageTensorArray%sIndexingARM", "UniformConstant", "OpTypeTensorARM %float %u1", "TensorsARM SPV_ARM_tensors"},
	} {
		for _, use := range []struct{ sort, index, needs string }{
			{"Constant", "%u1", ""},
			{"Dynamic", "%any", fmt.Sprintf(d.name, "Dynamic")},
			{"NonUniform", "%any\nOpDecorate %element NonUniform", "ShaderNonUniform " + fmt.Sprintf(d.name, "NonUniform")},
		} {
			fmt.Fprintf(&text, "== %s\nversion: 1.5\nneeds: %s %s\n%%d = %s\n%%array = OpTypeArray %%d %%u2\n"+
				"%%toArray = OpTypePointer %[5]s %%array\n%%toOne = OpTypePointer %[5]s %%d\n%%v = OpVariable %%toArray %[5]s\n"+
				"%%element = OpAccessChain %%toOne %%v %s\n", fmt.Sprintf(d.name, use.sort), d.also, use.needs, d.lines, d.class, use.index)
		}
	}
	return parseCases(text.String())
}

// TestEveryNameIsAccountedFor fails when a new grammar brings a capability or extension that fix would always drop.
func TestEveryNameIsAccountedFor(t *testing.T) {
	derived := namesInGrammar()
	for _, c := range allCases(t) {
		for name := range strings.FieldsSeq(c.settings["needs"]) {
			derived[name] = true
		}
	}
	names := grammar.KindCapability.Names()
	for e := range grammar.NumExtensions {
		names = append(names, e.String())
	}
	for _, name := range names {
		if c, ok := grammar.CapabilityNamed(name); ok {
			name = c.String()
		}
		if derived[name] {
			continue
		}
		alone := needCase{settings: map[string]string{"declares": name}}
		if !slices.Contains(namesWhere(modanalysis.Analyze(alone.module(t), nil), func(n modanalysis.Need) bool { return n.Kept }), name) {
			t.Errorf("%s is not derived from the grammar, not needed by a case in testdata, and not listed as uninferable", name)
		}
	}
}

// namesInGrammar returns what some instruction, operand word or capability calls for.
// Some enumerants are only ever held in constants, and those need a rule.
func namesInGrammar() map[string]bool {
	names := map[string]bool{}
	add := func(a *grammar.Availability, withCapabilities bool) {
		for _, c := range a.Capabilities {
			names[c.String()] = names[c.String()] || withCapabilities
		}
		for _, e := range a.Extensions {
			names[e.String()] = true
		}
	}
	seen := map[grammar.Kind]bool{}
	var addOperands func([]grammar.Operand)
	addOperands = func(operands []grammar.Operand) {
		for _, operand := range operands {
			if kind := operand.Kind; !seen[kind] {
				seen[kind] = true
				for _, e := range kind.Enumerants() {
					add(&e.Availability, kind != grammar.KindCapability)
					addOperands(e.Params)
				}
			}
		}
	}
	instructions := grammar.Instructions()
	for set := range grammar.NumExtSets {
		instructions = slices.Concat(instructions, set.Instructions())
	}
	for _, info := range instructions {
		add(&info.Availability, true)
		addOperands(info.Operands)
	}
	return names
}
