package modanalysis

import (
	"iter"

	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/internal/facts"
	"github.com/spvreq/spvreq/modanalysis/internal/reach"
	"github.com/spvreq/spvreq/spirv"
)

// subjectOf returns the instruction that another describes, such as the target of a decoration. Any other describes itself.
func subjectOf(f *facts.Module, at spirv.Index) spirv.Index {
	if reach.Annotates(f.Op(at)) {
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

// usersOf yields, in order, the instructions within functions that use any of the declarations, directly
// or through the types, constants and variables that are built on them. With each comes a declaration that it uses.
func usersOf(f *facts.Module, declarations ...spirv.Index) iter.Seq2[spirv.Index, spirv.Index] {
	return func(yield func(user, declaration spirv.Index) bool) {
		// used holds, for each instruction, one more than the declaration that it uses.
		used := make([]spirv.Index, f.Len())
		for _, at := range declarations {
			used[subjectOf(f, at)] = at + 1
		}
		for inst := range f.All() {
			if isCommentary(f, inst) {
				continue
			}
			for i, kind := range f.Kinds(inst) {
				if !kind.IsUse() || used[inst.Index] != 0 {
					continue
				}
				if def := f.DefIndex(spirv.ID(inst.Words[i])); def != spirv.NoIndex && def < f.FirstFunction() {
					used[inst.Index] = used[def]
				}
			}
			if used[inst.Index] != 0 && inst.Index >= f.FirstFunction() && !yield(inst.Index, used[inst.Index]-1) {
				return
			}
		}
	}
}
