package legalize

import (
	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/llvm/internal/ir"
	"github.com/spvreq/spvreq/spirv/diag"
)

// A place is memory that is read or written in several accesses.
type place struct {
	pointer *ir.Value
	align   ir.Align
	// flags holds Volatile or nothing.
	flags ir.Flags
}

// placeOf returns the memory of a load, store or atomic instruction.
func (s *session) placeOf(inst *ir.Value) place {
	return place{address(inst), s.alignment(inst.Align, accessedType(inst)), inst.Flags & ir.Volatile}
}

// alignment returns the stated alignment of a t, or else the one that it has by default.
func (s *session) alignment(stated ir.Align, t *ir.Type) ir.Align {
	if stated != 0 {
		return stated
	}
	return ir.AlignOf(s.Layout.Align(t))
}

func (s *session) hasInt16() bool { return s.Target.Capability(grammar.CapabilityInt16) }

// stepType returns the widest of i32 and i8 that divides a number of bytes, so that few modules come to need Int8.
func (s *session) stepType(bytes uint64) *ir.Type {
	if bytes%4 == 0 {
		return s.Module.Types.I32
	}
	return s.Module.Types.I8
}

// index returns a constant GEP index, in 32 bits if it fits.
func index(a *ir.Arena, types *ir.Types, n int64) *ir.Value {
	if n == int64(int32(n)) {
		return a.Int(types.I32, n)
	}
	return a.Int(types.I64, n)
}

// past returns the place some bytes further on, where a t is.
func (b code) past(p place, offset uint64, t *ir.Type) place {
	if offset == 0 {
		return p
	}
	step := t.Scalar()
	if b.has(step, unstorable) || step.IsAggregate() || offset%max(b.Layout.Size(step), 1) != 0 {
		step = b.stepType(offset)
	}
	count := index(b.Arena, b.Types, int64(offset/max(b.Layout.Size(step), 1)))
	return place{b.Offset(step, p.pointer, count), min(p.align, ir.AlignOf(offset)), p.flags}
}

// element returns the place of a t in an array of them.
func (b code) element(p place, t *ir.Type, i *ir.Value) place {
	if isKnown(i, 0) {
		return p
	}
	return place{b.Offset(t, p.pointer, i), min(p.align, ir.AlignOf(b.Layout.Size(t))), p.flags}
}

func (b code) load(p place, offset uint64, t *ir.Type) *ir.Value {
	p = b.past(p, offset, t)
	inst := b.Load(t, p.pointer, p.align)
	inst.Flags = p.flags
	return inst
}

func (b code) store(p place, offset uint64, v *ir.Value) {
	p = b.past(p, offset, v.Type)
	b.Store(v, p.pointer, p.align).Flags = p.flags
}

// splitAccess loads and stores by member the aggregates that cannot be in memory as they are.
func (b code) splitAccess(inst *ir.Value) *ir.Value {
	if inst.Op == ir.OpExtractValue {
		return b.foldExtract(inst)
	}
	if inst.Op != ir.OpLoad && inst.Op != ir.OpStore {
		return inst
	}
	t := accessedType(inst)
	switch size := b.Layout.Size(t); {
	case !t.IsAggregate() || !b.has(t, unstorable):
		return inst
	case inst.Op == ir.OpStore && (inst.Args[0].Op == ir.OpZero || inst.Args[0].IsUndefined()):
		b.fill(b.placeOf(inst), b.Int(b.Types.I8, 0), b.Int(b.Types.I64, int64(size)))
	case size > maxSplitBytes:
		b.abandoned = true
		return b.refuse(diag.InputLimit, "this %v of %d bytes has to be done member by member, and the limit for that is %d bytes", inst.Op, size, maxSplitBytes)
	case inst.Op == ir.OpLoad:
		return b.loadMembers(b.placeOf(inst), 0, t)
	default:
		b.storeMembers(b.placeOf(inst), 0, inst.Args[0])
	}
	return nil
}

// foldExtract takes a member straight from a group.
func (b code) foldExtract(inst *ir.Value) *ir.Value {
	v := inst.Args[0]
	for _, i := range inst.Extra.Indices {
		if v.Op != ir.OpAggregate {
			return inst
		}
		v = v.Args[i]
	}
	return v
}

func (b code) loadMembers(p place, offset uint64, t *ir.Type) *ir.Value {
	switch {
	case b.Layout.Size(t) == 0:
		return b.Zero(t)
	case !t.IsAggregate() || !b.has(t, unstorable):
		return b.load(p, offset, t)
	}
	return b.group(t, collect(int(t.Members()), func(i int) *ir.Value {
		return b.loadMembers(p, offset+b.Layout.Offset(t, uint64(i)), t.Member(uint64(i)))
	})...)
}

func (b code) storeMembers(p place, offset uint64, v *ir.Value) {
	switch t := v.Type; {
	case b.Layout.Size(t) == 0:
	case !t.IsAggregate() || !b.has(t, unstorable):
		b.store(p, offset, v)
	default:
		for i := range t.Members() {
			b.storeMembers(p, offset+b.Layout.Offset(t, i), b.Extract(v, int(i)))
		}
	}
}
