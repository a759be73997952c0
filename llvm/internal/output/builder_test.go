package output

import (
	"slices"
	"testing"

	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/spirv"
)

func TestBuilderOrdersSectionsAndKeepsTags(t *testing.T) {
	b := Builder{Tag: 7}
	void := b.Intern(grammar.OpTypeVoid, 0)
	b.Tag = 8
	b.Add(NameSection, grammar.OpName, AppendLiteral([]Word{0}, "void")...)
	b.Patch(NameSection, 1, void)
	words, tags := b.Finish(grammar.Version1_2)
	m, err := spirv.FromWords(words, nil)
	if err != nil {
		t.Fatal(err)
	}
	name, _ := m.Inst(0).Text(1)
	if name != "void" || m.DefOp(m.Inst(0).ID(0)) != grammar.OpTypeVoid || !slices.Equal(tags, []Tag{8, 7}) || m.Bound() != 2 {
		t.Errorf("got words %#x and tags %v", words, tags)
	}
}

func TestInternGivesEachInstructionOneID(t *testing.T) {
	var b Builder
	types := []spirv.ID{b.Intern(grammar.OpTypeInt, 0, 32, 0), b.Intern(grammar.OpTypeFloat, 0, 32)}
	const count = 5000
	for range 2 {
		for n := range Word(count) {
			if got, want := b.Intern(grammar.OpConstant, types[n%2], n/2), n+3; got != want {
				t.Fatalf("constant %d has id %d, want %d", n, got, want)
			}
		}
	}
}

func TestBuilderLeavesOutOverlongInstructions(t *testing.T) {
	var refused []grammar.Op
	b := Builder{Overlong: func(op grammar.Op) { refused = append(refused, op) }}
	b.Add(GlobalSection, grammar.OpTypeStruct, make([]Word, spirv.MaxInstWords-1)...)
	b.Add(GlobalSection, grammar.OpTypeFunction, make([]Word, spirv.MaxInstWords)...)
	if !slices.Equal(refused, []grammar.Op{grammar.OpTypeFunction}) || b.Len(GlobalSection) != spirv.MaxInstWords {
		t.Errorf("refused %v and kept %d words", refused, b.Len(GlobalSection))
	}
}
