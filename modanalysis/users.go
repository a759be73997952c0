package modanalysis

import (
	"iter"

	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/internal/facts"
	"github.com/spvreq/spvreq/internal/graph"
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

// firstUsers holds, for each declaration, the first instruction in a function that uses it, or 0.
type firstUsers []spirv.Index

// of returns the first user of a declaration, or the instruction itself if it is none or has none.
func (u firstUsers) of(at spirv.Index) spirv.Index {
	if int(at) < len(u) && u[at] != 0 {
		return u[at]
	}
	return at
}

func findFirstUsers(f *facts.Module, g *reach.Graph) firstUsers {
	users := make(firstUsers, f.FirstFunction())
	var work []graph.Node
	visit := func(declaration, user spirv.Index) {
		if declaration != spirv.NoIndex && int(declaration) < len(users) && users[declaration] == 0 {
			users[declaration] = user
			work = append(work, graph.Node(declaration))
		}
	}
	for inst := range f.Range(f.FirstFunction(), f.Len()) {
		if isCommentary(f, inst) {
			continue
		}
		for i, kind := range f.Kinds(inst) {
			if kind.IsUse() {
				visit(f.DefIndex(spirv.ID(inst.Words[i])), inst.Index)
			}
		}
		for len(work) > 0 {
			last := work[len(work)-1]
			work = work[:len(work)-1]
			for _, next := range g.Edges(last) {
				visit(spirv.Index(next), inst.Index)
			}
		}
	}
	return users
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
