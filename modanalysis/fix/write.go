package fix

import (
	"slices"

	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/modanalysis/internal/reach"
	"github.com/spvreq/spvreq/spirv"
)

// A writer copies the instructions that a pruner keeps. Ids stay as they are.
type writer struct {
	*pruner
	words []uint32
	// sources holds the old index of each new instruction.
	sources []spirv.Index
	bound   spirv.ID
	// none holds the DebugInfoNone that was added for each imported set.
	none map[spirv.ID]spirv.ID
}

func (p *pruner) write() (*spirv.Module, error) {
	w := &writer{pruner: p, words: slices.Clone(p.Words[:spirv.HeaderWords]), bound: p.Bound(), none: map[spirv.ID]spirv.ID{}}
	for inst := range p.All() {
		switch {
		case inst.Op == grammar.OpGroupDecorate || inst.Op == grammar.OpGroupMemberDecorate:
			if targets := p.groupTargets(inst); len(targets) > 0 {
				w.add(inst, append([]uint32{spirv.FirstWord(inst.Op, 2+len(targets)), inst.Operand(0)}, targets...))
			}
		case reach.Annotates(inst.Op):
			if p.kept(p.DefIndex(inst.ID(0))) {
				w.add(inst, inst.Words)
			}
		case !p.kept(inst.Index):
		case p.graph.Describes(inst):
			w.addDebug(inst)
		default:
			w.add(inst, inst.Words)
		}
	}
	return p.Rewritten(w.words, w.bound, w.sources)
}

func (w *writer) add(source spirv.Inst, words []uint32) {
	w.words, w.sources = append(w.words, words...), append(w.sources, source.Index)
}

// addDebug puts DebugInfoNone in the place of each function or variable that is gone, as an optimizer would.
func (w *writer) addDebug(inst spirv.Inst) {
	words, set := slices.Clone(inst.Words), inst.ID(0)
	for _, at := range w.danglingOperands(inst) {
		if w.none[set] == 0 {
			w.none[set] = w.bound
			w.bound++
			none := []uint32{0, uint32(inst.Type()), uint32(w.none[set]), uint32(set), uint32(grammar.ShaderDebugInfoNone)}
			none[0] = spirv.FirstWord(grammar.OpExtInst, len(none))
			w.add(inst, none)
		}
		words[at] = uint32(w.none[set])
	}
	w.add(inst, words)
}
