package passes

import (
	"cmp"

	"github.com/spvreq/spvreq/internal/graph"
	"github.com/spvreq/spvreq/llvm/internal/ir"
	"github.com/spvreq/spvreq/spirv/diag"
)

const handleBits = 64

// A handleFinder traces the image operands of one function back to their handles.
// It reads the function as it is before any rewriting.
type handleFinder struct {
	report     *ir.Report
	function   *ir.Function
	dominators graph.Dominators
	// order gives each instruction's place in the function, by ID.
	order []int
	casts tracer
	slots map[*ir.Value]*slot
	// fresh passes through an alloca only where it surely holds the latest value of its origin. stored always does.
	fresh, stored tracer
}

// A slot is an alloca that is only loaded and stored, all as one type.
type slot struct {
	holds      *ir.Type
	firstStore *ir.Value
	values     []*ir.Value
	escapes    bool
}

func newHandleFinder(f *ir.Function, r *ir.Report) *handleFinder {
	h := &handleFinder{report: r, function: f, order: make([]int, f.NumValues), slots: map[*ir.Value]*slot{}}
	h.casts.step = func(v *ir.Value) []*ir.Value {
		if v.Op == ir.OpAddrSpaceCast {
			return v.Args
		}
		return throughBitcasts(v)
	}
	h.fresh.step = func(v *ir.Value) []*ir.Value { return h.sources(v, true) }
	h.stored.step = func(v *ir.Value) []*ir.Value { return h.sources(v, false) }
	var flow graph.Graph
	f.ControlFlow(&flow)
	h.dominators.Compute(&flow, 0)
	place := 0
	for inst := range f.Instructions() {
		h.order[inst.ID] = place
		place++
		h.noteSlotUses(inst)
	}
	return h
}

// slotAt returns the alloca that a pointer is a cast of, with what is known of it, or nil.
func (h *handleFinder) slotAt(pointer *ir.Value) (*ir.Value, *slot) {
	alloca := h.casts.origins(pointer).only()
	if alloca == nil || alloca.Op != ir.OpAlloca {
		return nil, nil
	}
	if h.slots[alloca] == nil {
		h.slots[alloca] = &slot{}
	}
	return alloca, h.slots[alloca]
}

func (h *handleFinder) noteSlotUses(inst *ir.Value) {
	if callee := inst.Called(); h.casts.step(inst) != nil || callee != nil && callee.HasPrefix("llvm.lifetime.") {
		return
	}
	for i, operand := range inst.Args {
		if !operand.Type.IsPointer() {
			continue
		}
		switch _, s := h.slotAt(operand); {
		case s == nil || inst.Op == ir.OpLoad:
		case inst.Op != ir.OpStore || i != 1 || s.holds != nil && s.holds != inst.Args[0].Type:
			s.escapes = true
		default:
			s.holds, s.values = inst.Args[0].Type, append(s.values, inst.Args[0])
			s.firstStore = cmp.Or(s.firstStore, inst)
		}
	}
}

// sources is the step of the walk. A load leads to its alloca, and that to the values stored, which keeps it linear.
func (h *handleFinder) sources(v *ir.Value, onlyFresh bool) []*ir.Value {
	switch {
	case isHandle(v):
	case v.Op.IsCast() || v.Op == ir.OpPhi || v.Op == ir.OpFreeze:
		return v.Args
	case v.Op.IsBinary() && v.Args[1].IsConstant():
		return v.Args[:1]
	case v.Op.IsBinary() && v.Args[0].IsConstant():
		return v.Args[1:]
	case v.Op == ir.OpAlloca && h.slots[v] != nil && !h.slots[v].escapes:
		return h.slots[v].values
	case v.Op == ir.OpLoad:
		alloca, s := h.slotAt(v.Args[0])
		if s != nil && !s.escapes && s.holds == v.Type && (!onlyFresh || h.precedes(s.firstStore, v)) {
			return []*ir.Value{alloca}
		}
	}
	return nil
}

// precedes reports whether a has always run when b does.
func (h *handleFinder) precedes(a, b *ir.Value) bool {
	if a.Block == b.Block {
		return h.order[a.ID] < h.order[b.ID]
	}
	return h.dominators.Dominates(a.Block.Index, b.Block.Index)
}

func isHandleType(t *ir.Type) bool { return t.IsInt() && t.Bits == handleBits }

// isHandle reports whether a walk has ended at a whole handle.
func isHandle(v *ir.Value) bool {
	return v != nil && isHandleType(v.Type) && (v.Op == ir.OpArgument || v.Op == ir.OpLoad || v.Op == ir.OpPtrToInt)
}

// find returns the handle behind a call's image operand, or nil after reporting why there is none.
// An operand that cannot be traced serves as it is if it has nativeBits, the width of an address.
func (h *handleFinder) find(call *ir.Value, nativeBits uint32) *ir.Value {
	operand := call.Args[0]
	widened := operand.Op == ir.OpZExt || operand.Op == ir.OpSExt
	if isHandleType(operand.Type) && !widened {
		return operand
	}
	if handle := h.fresh.origins(operand).only(); isHandle(handle) {
		return handle
	}
	// A value that is made only once cannot be stale.
	origins := h.stored.origins(operand)
	if handle := origins.only(); isHandle(handle) && (!handle.IsInstruction() || handle.Block.Index == 0 && h.precedes(handle, call)) {
		return handle
	}
	if operand.Type.Bits == nativeBits && !widened {
		return operand
	}
	h.explain(call, origins)
	return nil
}

func (h *handleFinder) explain(call *ir.Value, origins originSet) {
	fault := h.report.Errorf(h.function, call, diag.BindlessHandle, "the image operand of %s cannot be traced to one 64-bit handle",
		spell(call.Callee())).Suggest("pass the truncation of one i64 that is an argument or is loaded from memory")
	switch origin := origins.only(); {
	case isHandle(origin):
		fault.Note("it comes from %s through an alloca that is not always stored to first", describeOrigin(origin))
	case origin != nil:
		fault.Note("it comes from %s, of type %s", describeOrigin(origin), origin.Type.Brief())
	case len(origins) > 0:
		fault.Note("it may come from %s", describeOrigins(origins))
	}
}
