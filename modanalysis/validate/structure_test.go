package validate_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/modanalysis/validate"
	"github.com/spvreq/spvreq/modanalysis/validate/internal/foundation"
	"github.com/spvreq/spvreq/spirv"
	"github.com/spvreq/spvreq/spirv/asm"
	"github.com/spvreq/spvreq/spirv/diag"
)

const shaderLibrary = `OpCapability Shader
OpCapability Linkage
OpMemoryModel Logical GLSL450
%void = OpTypeVoid
%bool = OpTypeBool
%uint = OpTypeInt 32 0
%action = OpTypeFunction %void
%yes = OpConstantTrue %bool
%one = OpConstant %uint 1
`

type fataler interface{ Fatal(...any) }

func assembleLibrary(t fataler, rest string) *spirv.Module {
	m, err := asm.Assemble("library", shaderLibrary+rest, asm.AssembleOptions{DefaultVersion: grammar.Version1_5})
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func wantOnly(t *testing.T, m *spirv.Module, rule *diag.Rule, at spirv.Index) {
	t.Helper()
	if found := validate.Module(m, nil, validate.Options{}); len(found) != 1 || found[0].Rule != rule || found[0].Instruction != int(at)+1 {
		t.Errorf("got %v, want only %s at instruction %d", found, rule.ID, at+1)
	}
}

// The assembler cannot write these faults, so the test changes the last instruction's result id.
func TestResultIDs(t *testing.T) {
	valid := assembleLibrary(t, "%last = OpUndef %uint")
	for rule, id := range map[*diag.Rule]spirv.ID{diag.IDRedefined: 1, diag.IDBound: valid.Bound()} {
		words := slices.Clone(valid.Words)
		words[len(words)-1] = uint32(id)
		m, err := spirv.FromWords(words, nil)
		if err != nil {
			t.Fatal(err)
		}
		wantOnly(t, m, rule, m.Len()-1)
	}
}

func TestTypeDepthIsLimited(t *testing.T) {
	var text strings.Builder
	text.WriteString("%t0 = OpTypeArray %uint %one\n")
	for i := range foundation.MaxTypeDepth + 1 {
		fmt.Fprintf(&text, "%%t%d = OpTypeArray %%t%d %%one\n", i+1, i)
	}
	m := assembleLibrary(t, text.String())
	wantOnly(t, m, diag.InputLimit, m.Len()-2)
}

// A program writes structured control flow, as a front end would.
type program struct {
	strings.Builder
	choose func(options int) int
	labels int
}

func (p *program) label() string {
	p.labels++
	return fmt.Sprintf("%%b%d", p.labels)
}

func (p *program) line(words ...string) { p.WriteString(strings.Join(words, " ") + "\n") }

// statement defines the block start, and others, and goes on to next or to one of exits.
func (p *program) statement(start, next string, exits []string, depth int) {
	const plain, leaving, selection, switching, loop = 0, 1, 2, 3, 4
	p.line(start, "= OpLabel")
	kind := p.choose(loop + 1)
	if kind == leaving && len(exits) > 0 {
		p.line("OpBranchConditional %yes", next, exits[p.choose(len(exits))])
		return
	}
	if kind == plain || kind == leaving || depth == 0 {
		p.line("OpBranch", next)
		return
	}
	first, second, merge := p.label(), p.label(), p.label()
	switch kind {
	case selection:
		p.line("OpSelectionMerge", merge, "None\nOpBranchConditional %yes", first, second)
		p.statement(first, merge, exits, depth-1)
		p.statement(second, merge, exits, depth-1)
	case switching:
		p.line("OpSelectionMerge", merge, "None\nOpSwitch %one", merge, "1", first, "2", second)
		p.statement(first, second, []string{merge}, depth-1)
		p.statement(second, merge, []string{merge}, depth-1)
	case loop:
		p.line("OpLoopMerge", merge, second, "None\nOpBranch", first)
		p.statement(first, second, []string{merge, second}, depth-1)
		p.line(second, "= OpLabel\nOpBranchConditional %yes", start, merge)
	}
	p.statement(merge, next, exits, depth-1)
}

func (p *program) function(depth int) {
	name, entry, body, end := p.label(), p.label(), p.label(), p.label()
	p.line(name, "= OpFunction %void None %action\n"+entry, "= OpLabel\nOpBranch", body)
	p.statement(body, end, nil, depth)
	p.line(end, "= OpLabel\nOpReturn\nOpFunctionEnd")
}

func drawProgram(t *rapid.T) *spirv.Module {
	p := program{choose: func(options int) int { return rapid.IntRange(0, options-1).Draw(t, "choice") }}
	p.function(4)
	return assembleLibrary(t, p.String())
}

func TestStructuredProgramsAreValid(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		if found := validate.Module(drawProgram(t), nil, validate.Options{}); len(found) > 0 {
			t.Fatal(found)
		}
	})
}

func TestLoopsNeedTheirMergeInstruction(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		valid := drawProgram(t)
		for inst := range valid.All() {
			if inst.Op != grammar.OpLoopMerge {
				continue
			}
			at := valid.Offset(inst.Index)
			m, err := spirv.FromWords(slices.Concat(valid.Words[:at], valid.Words[at+len(inst.Words):]), nil)
			if err != nil {
				t.Fatal(err)
			}
			if found := validate.Module(m, nil, validate.Options{}); len(found) != 1 || found[0].Rule != diag.BackEdge {
				t.Fatalf("without instruction %d, got %v, want one back-edge error", inst.Index+1, found)
			}
		}
	})
}

func BenchmarkControlFlow(b *testing.B) {
	turn := 0
	p := program{choose: func(options int) int { turn++; return turn * turn / 3 % options }}
	for range 500 {
		p.function(5)
	}
	m := assembleLibrary(b, p.String())
	b.SetBytes(int64(4 * len(m.Words)))
	b.ReportAllocs()
	for b.Loop() {
		if found := validate.Module(m, nil, validate.Options{}); len(found) > 0 {
			b.Fatal(found)
		}
	}
}
