package facts

import (
	"cmp"
	"slices"
	"sort"

	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/internal/scratch"
	"github.com/spvreq/spvreq/spirv"
)

// Whole is the Member of a decoration on an id itself.
const Whole = -1

// MaxGroupDecorations limits the decorations that groups may apply in all, since a few instructions can ask for billions.
const MaxGroupDecorations = 1 << 22

// A Decoration is one decoration on an id or a struct member, applied directly or through a group.
type Decoration struct {
	// Target is the instruction that defines the decorated id.
	Target spirv.Index
	Member int32
	Kind   grammar.Decoration
	// Index is the instruction that states the decoration and holds its parameters.
	Index spirv.Index
}

type decorationTable struct {
	// decorations is sorted by target, member and kind. Those of instruction i start at firstDecoration[i].
	decorations     []Decoration
	firstDecoration []int32
	unsorted        []Decoration
	// TooManyDecorations is set if MaxGroupDecorations was passed, and then groups are applied only in part.
	TooManyDecorations bool
}

func (t *decorationTable) emptied() decorationTable {
	return decorationTable{decorations: t.decorations[:0], firstDecoration: t.firstDecoration, unsorted: t.unsorted}
}

// AllDecorations returns every decoration, ordered by target, member and kind.
func (f *Module) AllDecorations() []Decoration { return f.decorations }

// Decorations returns those on id itself and then those on each of its members.
func (f *Module) Decorations(id spirv.ID) []Decoration {
	def := f.DefIndex(id)
	if def == spirv.NoIndex || len(f.decorations) == 0 {
		return nil
	}
	return f.decorations[f.firstDecoration[def]:f.firstDecoration[def+1]]
}

// memberDecorations returns those on one member of id, which may be Whole.
func (f *Module) memberDecorations(id spirv.ID, member int) []Decoration {
	list := f.Decorations(id)
	list = list[sort.Search(len(list), func(i int) bool { return int(list[i].Member) >= member }):]
	return list[:sort.Search(len(list), func(i int) bool { return int(list[i].Member) > member })]
}

// Decoration returns the first decoration of a kind on one member of id, which may be Whole. It is nil if there is none.
func (f *Module) Decoration(id spirv.ID, member int, kind grammar.Decoration) *Decoration {
	list := f.Decorations(id)
	at := sort.Search(len(list), func(i int) bool {
		return int(list[i].Member) > member || int(list[i].Member) == member && list[i].Kind >= kind
	})
	if at == len(list) || int(list[at].Member) != member || list[at].Kind != kind {
		return nil
	}
	return &list[at]
}

// Decorated reports whether id itself has a decoration.
func (f *Module) Decorated(id spirv.ID, kind grammar.Decoration) bool {
	return f.Decoration(id, Whole, kind) != nil
}

// DecorationValue returns the first parameter of a decoration on one member of id, which may be Whole.
func (f *Module) DecorationValue(id spirv.ID, member int, kind grammar.Decoration) (uint32, bool) {
	d := f.Decoration(id, member, kind)
	if d == nil || len(f.Params(d)) == 0 {
		return 0, false
	}
	return f.Params(d)[0], true
}

// Params returns the words that follow a decoration's kind.
func (f *Module) Params(d *Decoration) []uint32 {
	inst := f.Inst(d.Index)
	return inst.From(kindOperand(inst.Op) + 1)
}

// kindOperand returns which operand of a decorating instruction is the decoration.
func kindOperand(op grammar.Op) int {
	if op == grammar.OpMemberDecorate || op == grammar.OpMemberDecorateString || op == grammar.OpMemberDecorateIdEXT {
		return 2
	}
	return 1
}

func (f *Module) indexDecorations(annotations []spirv.Index) {
	var groupUses []spirv.Index
	list := slices.Grow(f.unsorted[:0], len(annotations))
	for _, index := range annotations {
		inst := f.Inst(index)
		if inst.Op == grammar.OpGroupDecorate || inst.Op == grammar.OpGroupMemberDecorate {
			groupUses = append(groupUses, index)
			continue
		}
		at := kindOperand(inst.Op)
		d := Decoration{Target: f.DefIndex(inst.ID(0)), Member: Whole, Kind: grammar.Decoration(inst.Operand(at)), Index: index}
		if at > 1 {
			d.Member = memberNumber(inst.Operand(1))
		}
		if d.Target != spirv.NoIndex {
			list = append(list, d)
		}
	}
	if f.sortDecorations(list); len(groupUses) > 0 {
		for _, index := range groupUses {
			list = f.applyGroup(list, f.Inst(index), len(annotations)+MaxGroupDecorations)
		}
		f.sortDecorations(list)
	}
	f.unsorted = list
}

func memberNumber(word uint32) int32 { return int32(min(word, 1<<31-1)) }

func (f *Module) applyGroup(list []Decoration, use spirv.Inst, limit int) []Decoration {
	group, step := f.memberDecorations(use.ID(0), Whole), 1
	if use.Op == grammar.OpGroupMemberDecorate {
		step = 2
	}
	for i := 1; i < use.NumOperands(); i += step {
		target, member := f.DefIndex(use.ID(i)), int32(Whole)
		if step == 2 {
			member = memberNumber(use.Operand(i + 1))
		}
		if len(list)+len(group) > limit {
			f.TooManyDecorations = true
		} else if target != spirv.NoIndex {
			for _, d := range group {
				list = append(list, Decoration{Target: target, Member: member, Kind: d.Kind, Index: d.Index})
			}
		}
	}
	return list
}

// sortDecorations counts by target, which leaves only short runs to compare.
func (f *Module) sortDecorations(list []Decoration) {
	if len(list) == 0 {
		return
	}
	first, sorted := scratch.Cleared(f.firstDecoration, int(f.Len())+1), scratch.Resized(f.decorations, len(list))
	for _, d := range list {
		first[d.Target]++
	}
	for i := 1; i < len(first); i++ {
		first[i] += first[i-1]
	}
	for _, d := range slices.Backward(list) {
		first[d.Target]--
		sorted[first[d.Target]] = d
	}
	for rest := sorted; len(rest) > 0; {
		run := rest[:first[rest[0].Target+1]-first[rest[0].Target]]
		slices.SortFunc(run, func(a, b Decoration) int {
			return cmp.Or(cmp.Compare(a.Member, b.Member), cmp.Compare(a.Kind, b.Kind), cmp.Compare(a.Index, b.Index))
		})
		rest = rest[len(run):]
	}
	f.decorations, f.firstDecoration = sorted, first
}
