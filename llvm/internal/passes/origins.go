package passes

import (
	"slices"

	"github.com/spvreq/spvreq/llvm/internal/ir"
)

// maxOrigins keeps a walk linear where many values may each come from many origins.
const maxOrigins = 32

// An originSet lists where a value may come from. If it has more than maxOrigins, others are left out.
type originSet []*ir.Value

func (s originSet) complete() bool { return len(s) <= maxOrigins }

// only returns the origin if there is exactly one, and otherwise nil.
func (s originSet) only() *ir.Value {
	if len(s) != 1 {
		return nil
	}
	return s[0]
}

// union shares storage with its operands, and changes neither.
func (s originSet) union(other originSet) originSet {
	if len(s) == 0 {
		return other
	}
	for _, origin := range other {
		if s.complete() && !slices.Contains(s, origin) {
			s = append(s, origin)
		}
	}
	return slices.Clip(s)
}

// A step returns the values that v is taken from, or none if a walk ends at v. Labels among them are ignored.
type step func(v *ir.Value) []*ir.Value

// throughBitcasts is the narrowest step. Like the others, it takes instructions and constant expressions alike.
func throughBitcasts(v *ir.Value) []*ir.Value {
	if v.Op == ir.OpBitcast {
		return v.Args
	}
	return nil
}

func throughOffsets(v *ir.Value) []*ir.Value {
	if v.Op == ir.OpGEP {
		return v.Args[:1]
	}
	return throughBitcasts(v)
}

// throughChoices follows everything that makes one pointer from another.
func throughChoices(v *ir.Value) []*ir.Value {
	switch v.Op {
	case ir.OpPhi, ir.OpAddrSpaceCast:
		return v.Args
	case ir.OpSelect:
		return v.Args[1:]
	}
	return throughOffsets(v)
}

// A tracer walks from the values of one function back to their origins. It
// visits each value once however often it is asked, and does not recurse.
// Values on a cycle share their origins, so it finds the cycles as Tarjan does.
type tracer struct {
	step step
	// wanted, if set, selects the origins that are worth listing.
	wanted func(*ir.Value) bool

	visits map[*ir.Value]*visit
	// path holds the visits in progress, and open those whose cycle is not yet complete.
	path, open []*visit
}

type visit struct {
	origins originSet
	// sources are those still to be followed.
	sources []*ir.Value
	// place is the visit's index in open, and low the least index that it is known to lead to.
	place, low int
	closed     bool
}

func (t *tracer) origins(v *ir.Value) originSet {
	if known := t.visits[v]; known != nil {
		return known.origins
	}
	root := t.enter(v)
	for len(t.path) > 0 {
		current := t.path[len(t.path)-1]
		if len(current.sources) == 0 {
			t.leave(current)
			continue
		}
		source := current.sources[0]
		if source.Op == ir.OpLabel {
			current.sources = current.sources[1:]
			continue
		}
		// A new source stays first in the list, and is merged when the walk comes back to it.
		if known := t.visits[source]; known == nil {
			t.enter(source)
		} else {
			current.merge(known)
		}
	}
	return root.origins
}

func (t *tracer) enter(v *ir.Value) *visit {
	entered := &visit{sources: t.step(v), place: len(t.open), low: len(t.open)}
	if len(entered.sources) == 0 && (t.wanted == nil || t.wanted(v)) {
		entered.origins = originSet{v}
	}
	if t.visits == nil {
		t.visits = map[*ir.Value]*visit{}
	}
	t.visits[v], t.path, t.open = entered, append(t.path, entered), append(t.open, entered)
	return entered
}

func (v *visit) merge(source *visit) {
	v.origins, v.sources = v.origins.union(source.origins), v.sources[1:]
	if !source.closed {
		v.low = min(v.low, source.low)
	}
}

func (t *tracer) leave(v *visit) {
	if t.path = t.path[:len(t.path)-1]; v.low < v.place {
		return
	}
	for _, member := range t.open[v.place:] {
		member.origins, member.closed = v.origins, true
	}
	t.open = t.open[:v.place]
}
