package modanalysis

import (
	"iter"

	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/internal/facts"
	"github.com/spvreq/spvreq/spirv"
)

// subjectOf returns the instruction that another describes, such as the target of a decoration. Any other describes itself.
func subjectOf(f *facts.Module, at spirv.Index) spirv.Index {
	switch f.Op(at) {
	case grammar.OpDecorate, grammar.OpDecorateId, grammar.OpDecorateString, grammar.OpTypeForwardPointer,
		grammar.OpMemberDecorate, grammar.OpMemberDecorateString, grammar.OpMemberDecorateIdEXT:
		if target := f.DefIndex(f.Inst(at).ID(0)); target != spirv.NoIndex {
			return target
		}
	}
	return at
}

// isCommentary reports whether an instruction only tells about others, as debug information does.
func isCommentary(f *facts.Module, inst spirv.Inst) bool {
	set, _ := f.Extended(inst)
	return set.IsDebugInfo() || inst.Op == grammar.OpLine
}

// usersOf yields, in order, the instructions within functions that use any of the declarations,
// directly or through the types, constants and variables that are built on them.
func usersOf(f *facts.Module, declarations ...spirv.Index) iter.Seq[spirv.Index] {
	return func(yield func(spirv.Index) bool) {
		marked := make([]bool, f.Len())
		for _, at := range declarations {
			marked[subjectOf(f, at)] = true
		}
		uses := func(inst spirv.Inst) bool {
			for i, kind := range f.Kinds(inst) {
				if def := f.DefIndex(spirv.ID(inst.Words[i])); kind.IsUse() && def != spirv.NoIndex && def < f.FirstFunction() && marked[def] {
					return true
				}
			}
			return false
		}
		for inst := range f.All() {
			switch {
			case isCommentary(f, inst) || !marked[inst.Index] && !uses(inst):
			case inst.Index < f.FirstFunction():
				marked[inst.Index] = true
			case !yield(inst.Index):
				return
			}
		}
	}
}
