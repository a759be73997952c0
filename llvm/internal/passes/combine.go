package passes

import (
	"cmp"
	"slices"
	"strings"

	"github.com/spvreq/spvreq/llvm/internal/ir"
	"github.com/spvreq/spvreq/llvm/internal/legalize"
)

const (
	// scanWindow is how many instructions after a store are searched for its neighbours.
	scanWindow = 150
	// maxCombined is the most bytes that one store takes over.
	maxCombined = 32
)

// A store is a candidate for combining.
type store struct {
	access
	inst    *ir.Value
	address *address
	// offset is from the first store of its group, and place is its order in the block.
	offset, size int64
	place        int
	grouped      bool
	bundled      bool
}

// A bundle is stores that cover a run of bytes without gaps, in the order of their addresses.
type bundle struct {
	members []*store
	wide    *ir.Type
}

// A combiner plans and makes the wide stores of one function.
type combiner struct {
	*legalize.Context
	*addresses
	// bundles is keyed by every member's instruction. All but the last in the block have nil.
	bundles map[*ir.Value]*bundle
}

func combineStores(c *legalize.Context) {
	// Lanes are packed with the low byte first.
	if slices.Contains(strings.Split(c.Module.DataLayout, "-"), "E") {
		return
	}
	c.Module.EachDefinition(func(f *ir.Function) {
		if f.Attrs.Function.Has("optnone") {
			return
		}
		combiner := combiner{Context: c, addresses: newAddresses(f, c.Layout), bundles: map[*ir.Value]*bundle{}}
		for _, block := range f.Blocks {
			combiner.planBlock(block)
		}
		if len(combiner.bundles) > 0 {
			f.Rewrite(combiner.rewrite)
		}
	})
}

func (c *combiner) rewrite(b *ir.Builder, inst *ir.Value) *ir.Value {
	bundle, member := c.bundles[inst]
	if !member {
		return inst
	}
	if bundle != nil {
		bundle.build(b)
	}
	return nil
}

func (c *combiner) planBlock(block *ir.Block) {
	counted := slices.DeleteFunc(slices.Clone(block.Insts), func(inst *ir.Value) bool { return inst.Op == ir.OpBitcast || inst.IsDebug() })
	stores := make([]*store, len(counted))
	for i, inst := range counted {
		stores[i] = c.candidate(inst, i)
	}
	for i, first := range stores {
		if first != nil && !first.grouped {
			end := min(i+1+scanWindow, len(counted))
			c.planGroup(c.collect(first, counted[i+1:end], stores[i+1:end]))
		}
	}
}

// candidate returns an instruction as a store that may be combined, or nil.
func (c *combiner) candidate(inst *ir.Value, place int) *store {
	var a access
	switch {
	case inst.Op == ir.OpStore && isSimple(inst):
		a = access{pointer: inst.Args[1], value: inst.Args[0], align: inst.Align}
	case genXKindOf(inst.Called()) == predicatedStore:
		var ok bool
		if a, ok = genXAccess(predicatedStore, inst); !ok {
			return nil
		}
	default:
		return nil
	}
	t := a.value.Type
	if !c.packable(t) {
		return nil
	}
	a.align = cmp.Or(a.align, ir.AlignOf(c.Layout.Align(t)))
	return &store{access: a, inst: inst, address: c.of(a.pointer), size: int64(c.Layout.StoreSize(t)), place: place}
}

func isSimple(inst *ir.Value) bool { return !inst.Has(ir.Volatile) && inst.Order == ir.NotAtomic }

// collect returns first and the stores after it that can all be delayed until the last of them.
func (c *combiner) collect(first *store, insts []*ir.Value, stores []*store) []*store {
	group := []*store{first}
	for i, inst := range insts {
		next := stores[i]
		if next == nil || next.grouped || (next.predicate == nil) != (first.predicate == nil) ||
			next.address.symbolicPart != first.address.symbolicPart {
			if c.blocks(inst, group) {
				break
			}
			continue
		}
		offset := c.distance(first.address, next.address)
		if !samePredicate(first.predicate, next.predicate) || overlaps(group, offset, next.size) {
			break
		}
		next.offset, next.grouped = offset, true
		group = append(group, next)
	}
	return group
}

func samePredicate(a, b *ir.Value) bool {
	return a == b || a.Op == ir.OpConstInt && b.Op == ir.OpConstInt && a.Bits == b.Bits
}

func overlaps(group []*store, offset, size int64) bool {
	return slices.ContainsFunc(group, func(s *store) bool {
		return uint64(offset-s.offset) < uint64(s.size) || uint64(s.offset-offset) < uint64(size)
	})
}

// blocks reports whether the stores of a group must happen before an instruction.
func (c *combiner) blocks(inst *ir.Value, group []*store) bool {
	switch inst.Op {
	case ir.OpLoad:
		return !isSimple(inst) || c.mayTouch(group, inst.Args[0], inst.Type)
	case ir.OpStore:
		return !isSimple(inst) || c.mayTouch(group, inst.Args[1], inst.Args[0].Type)
	case ir.OpCall, ir.OpFence, ir.OpCmpXchg, ir.OpAtomicRMW, ir.OpVAArg:
		return true
	}
	return false
}

func (c *combiner) mayTouch(group []*store, pointer *ir.Value, t *ir.Type) bool {
	first, other := group[0], c.of(pointer)
	if other.symbolicPart != first.address.symbolicPart || t.Scalable {
		return c.mayShareObject(first.pointer, pointer)
	}
	return overlaps(group, c.distance(first.address, other), int64(c.Layout.StoreSize(t)))
}

// planGroup bundles the runs that start on a whole word first, and then what is left.
func (c *combiner) planGroup(group []*store) {
	slices.SortFunc(group, func(a, b *store) int { return cmp.Compare(a.offset, b.offset) })
	for _, least := range [...]uint64{wordBytes, 1} {
		for i, lead := range group {
			if !lead.bundled && lead.align.Bytes() >= least {
				c.planBundle(gapFreeRun(group[i:]))
			}
		}
	}
}

func gapFreeRun(stores []*store) []*store {
	lead, count := stores[0], 1
	for total := lead.size; count < len(stores); count++ {
		next := stores[count]
		if next.bundled || next.offset != lead.offset+total || total+next.size > maxCombined {
			break
		}
		total += next.size
	}
	return stores[:count]
}

// planBundle takes the longest start of a run that some permitted type covers.
func (c *combiner) planBundle(run []*store) {
	for ; len(run) > 1; run = run[:len(run)-1] {
		wide := c.wideType(run)
		if wide == nil {
			continue
		}
		for _, member := range run {
			member.bundled, c.bundles[member.inst] = true, nil
		}
		last := slices.MaxFunc(run, func(a, b *store) int { return cmp.Compare(a.place, b.place) })
		c.bundles[last.inst] = &bundle{members: run, wide: wide}
		return
	}
}
