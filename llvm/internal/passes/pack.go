package passes

import (
	"slices"

	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/llvm/internal/ir"
)

const wordBytes, wordBits = 4, 32

// packable reports whether values of a type can be taken apart into integers that the policy permits.
// Pointers cannot: an integer does not say what it may point to.
func (c *combiner) packable(t *ir.Type) bool {
	element := t.Scalar()
	if t.Scalable || t.Lanes() > maxCombined || !element.IsInt() && !element.IsFloat() {
		return false
	}
	return element.Bits == 2*wordBits || c.permitsInt(element.Bits)
}

func (c *combiner) permitsInt(bits uint32) bool {
	return bits == wordBits || bits == 16 && c.Target.Capability(grammar.CapabilityInt16) ||
		bits == 8 && c.Target.Capability(grammar.CapabilityInt8)
}

// wideType returns the type that covers a run of stores, or nil. Its lanes are
// as wide as the alignment allows, or as the narrowest element if that is wider.
func (c *combiner) wideType(run []*store) *ir.Type {
	total, narrowest := int64(0), uint32(wordBits)
	for _, member := range run {
		total, narrowest = total+member.size, min(narrowest, member.value.Type.Scalar().Bits)
	}
	for width := int64(wordBytes); width > 0; width /= 2 {
		lanes, bits := total/width, uint32(8*width)
		if total%width != 0 || uint64(width) > run[0].align.Bytes() && bits > narrowest || !c.permitsInt(bits) {
			continue
		}
		switch types := c.Module.Types; {
		case lanes == 1:
			return types.Int(bits)
		case lanes == 2, lanes == 3 && width == wordBytes, lanes == 4,
			(lanes == 8 || lanes == 16) && c.Target.Capability(grammar.CapabilityVector16):
			return types.Vector(types.Int(bits), uint64(lanes))
		}
		// Narrower lanes would cover more totals, but make a worse store than a shorter run.
		break
	}
	return nil
}

// build appends the wide store, which takes the place of the lowest-addressed member in all but its value.
func (bu *bundle) build(b *ir.Builder) {
	lead := bu.members[0]
	b.Origin = lead.inst
	p := packer{Builder: b, lane: bu.wide.Scalar(), lanes: make([]packedLane, bu.wide.Lanes())}
	for _, member := range bu.members {
		for i := range member.value.Type.Lanes() {
			p.add(lane(b, member.value, i))
		}
	}
	value := p.finish(bu.wide)
	var wide *ir.Value
	if lead.predicate == nil {
		wide = b.Store(value, lead.pointer, lead.align)
	} else {
		pointer := b.PointerCast(lead.pointer, bu.wide)
		name := ir.Overload(genXIntrinsics[predicatedStore].name, pointer.Type, bu.wide)
		wide = b.CallNamed(name, b.Types.Void, pointer, value, b.Int(b.Types.I64, int64(lead.align.Bytes())), lead.predicate)
	}
	setAttachments(wide, bu.attachments())
}

// attachments returns the lead's, less the promises about aliasing that not every member makes.
func (bu *bundle) attachments() []ir.Attachment {
	lead := bu.members[0].inst
	kept := slices.DeleteFunc(slices.Clone(lead.Details().Attachments), func(a ir.Attachment) bool {
		switch a.Kind {
		case "tbaa", "tbaa.struct", "alias.scope", "noalias", "invariant.group", "llvm.access.group":
			return slices.ContainsFunc(bu.members, func(s *store) bool { return s.inst.Attachment(a.Kind) != a.Node })
		}
		return false
	})
	const nontemporal = "nontemporal"
	if at := slices.IndexFunc(bu.members, func(s *store) bool { return s.inst.Attachment(nontemporal) != nil }); at > 0 {
		kept = append(kept, ir.Attachment{Kind: nontemporal, Node: bu.members[at].inst.Attachment(nontemporal)})
	}
	return kept
}

// A packer lays scalars end to end in integer lanes, low bits first.
type packer struct {
	*ir.Builder
	lane  *ir.Type
	lanes []packedLane
	// filled counts the bits laid so far.
	filled uint32
}

// A packedLane is its constant bits, joined by or with those that are computed, if any.
type packedLane struct {
	constant uint64
	computed *ir.Value
}

func (p *packer) add(scalar *ir.Value) {
	bits := scalar.Type.Bits
	switch {
	case scalar.Op == ir.OpConstInt || scalar.Op == ir.OpConstFloat || scalar.IsUndefined():
		for shift := uint32(0); shift < bits; shift, p.filled = shift+8, p.filled+8 {
			p.lanes[p.filled/p.lane.Bits].constant |= scalar.Bits >> shift & 0xFF << (p.filled % p.lane.Bits)
		}
	case bits > wordBits:
		words := p.Cast(ir.OpBitcast, scalar, p.Types.Vector(p.Types.I32, 2))
		p.add(p.Extract(words, 0))
		p.add(p.Extract(words, 1))
	default:
		p.addComputed(p.Cast(ir.OpBitcast, scalar, p.Types.Int(bits)))
	}
}

func (p *packer) addComputed(v *ir.Value) {
	bits, width := v.Type.Bits, p.lane.Bits
	if bits < width || p.filled%width != 0 {
		// Poison must not spread to the bytes that share the lane.
		v = p.Inst(ir.OpFreeze, v.Type, v)
	}
	for done := uint32(0); done < bits; {
		target, place := &p.lanes[p.filled/width], p.filled%width
		part := p.shift(ir.OpShl, p.Resize(ir.OpZExt, p.shift(ir.OpLShr, v, done), p.lane), place)
		if target.computed != nil {
			part = p.Binary(ir.OpOr, target.computed, part)
		}
		taken := min(bits-done, width-place)
		target.computed, done, p.filled = part, done+taken, p.filled+taken
	}
}

func (p *packer) shift(op ir.Op, v *ir.Value, count uint32) *ir.Value {
	if count == 0 {
		return v
	}
	return p.Binary(op, v, p.Int(v.Type, int64(count)))
}

func (p *packer) finish(wide *ir.Type) *ir.Value {
	values := make([]*ir.Value, len(p.lanes))
	for i, packed := range p.lanes {
		switch constant := p.Int(p.lane, int64(packed.constant)); {
		case packed.computed == nil:
			values[i] = constant
		case packed.constant == 0:
			values[i] = packed.computed
		default:
			values[i] = p.Binary(ir.OpOr, packed.computed, constant)
		}
	}
	if !wide.IsVector() {
		return values[0]
	}
	return p.Compose(wide, values...)
}
