package legalize

import (
	"slices"

	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/llvm/internal/ir"
)

// abort gives ubsantrap's code as the message, and all ones for a plain trap.
func (c call) abort() *ir.Value {
	message := c.I32(-1)
	if len(c.args) > 0 {
		message = c.zext(c.args[0], c.Types.I32)
	}
	c.CallNamed("__spirv_AbortKHR", c.Types.Void, message)
	return nil
}

// trapsByReturning reports whether inst is a trap for which the target has no instruction.
func (s *session) trapsByReturning(inst *ir.Value) bool {
	if !inst.Called().IsIntrinsic() {
		return false
	}
	c := s.callee(inst)
	return c.intrinsic != nil && c.intrinsic.traps && c.takes(inst) && !s.Target.Op(grammar.OpAbortKHR)
}

const flagBytes = 4

// An unwinder ends a work-item at a trap, by returning from every function up to its kernel. A kernel has no
// variable that all its functions see and other work-items do not, so each call passes a flag that the trap sets.
type unwinder struct {
	*session
	callers map[*ir.Function][]*unit
	// bodies holds, for each function that is called and may trap, the one that has its code and takes the flag.
	bodies map[*ir.Function]*ir.Function
}

func (s *session) lowerTraps() {
	var trapping []*unit
	for _, u := range s.units {
		if u.needs&needTraps != 0 {
			trapping = append(trapping, u)
		}
	}
	if len(trapping) == 0 || s.Report.Failed() {
		return
	}
	w := unwinder{s, s.directCallers(), map[*ir.Function]*ir.Function{}}
	trapping = w.withCallers(trapping)
	for _, u := range trapping {
		if len(w.callers[u.function]) > 0 {
			w.splitOffBody(u.function)
		}
	}
	for _, u := range trapping {
		if body := w.bodies[u.function]; body != nil {
			own := &unit{session: s, function: body}
			s.units = append(s.units, own)
			w.unwind(own, body.Params[len(body.Params)-1])
		}
		w.unwind(u, nil)
	}
}

// exactCallee returns the function that inst calls by its own signature, or nil.
func exactCallee(inst *ir.Value) *ir.Function {
	if f := inst.Called(); f != nil && f.ValueType == inst.Aux && !inst.Aux.Vararg {
		return f
	}
	return nil
}

func (s *session) directCallers() map[*ir.Function][]*unit {
	callers := map[*ir.Function][]*unit{}
	for _, u := range s.units {
		for inst := range u.function.Instructions() {
			if f := exactCallee(inst); f != nil {
				callers[f] = append(callers[f], u)
			}
		}
	}
	return callers
}

// withCallers adds whatever calls the units, however indirectly.
func (w unwinder) withCallers(units []*unit) []*unit {
	for i := 0; i < len(units); i++ {
		for _, caller := range w.callers[units[i].function] {
			if caller.needs&needTraps == 0 {
				caller.needs |= needTraps
				units = append(units, caller)
			}
		}
	}
	return units
}

// splitOffBody moves f's code into a function that takes the flag last. f keeps its signature
// for hosts, pointers and other modules. It calls itself, until unwind leads that call to the body like any other.
func (w unwinder) splitOffBody(f *ir.Function) {
	m, name := w.Module, f.Name+".unwinds"
	for m.Lookup(name) != nil {
		name += ".1"
	}
	flag, position := m.PointerTo(m.Types.I32, ir.PrivateSpace), len(f.Params)
	signature := m.Types.Function(f.ValueType.Elem, append(slices.Clip(f.ValueType.Fields), flag), false)
	body := ir.NewGlobal(ir.OpFunction, name, signature, m.PointerTo(signature, ir.PrivateSpace)).Function
	body.Linkage, body.Convention, body.Pos, body.Attrs = ir.Internal, ir.SPIRFunc, f.Pos, bodyAttrs(f)
	body.Blocks, body.NumValues = f.Blocks, f.NumValues
	body.Params = append(slices.Clip(f.Params), body.Adopt(&ir.Value{Op: ir.OpArgument, Type: flag, Bits: uint64(position)}))
	if source := f.Attachment("dbg"); source != nil {
		body.Attachments = []ir.Attachment{{Kind: "dbg", Node: source}}
	}
	m.Add(body.Global)
	w.bodies[f] = body
	// A local function is now wanted only if its address is.
	f.Synthetic = f.Linkage.IsLocal() && f.Convention != ir.SPIRKernel
	passOn(f, f)
}

// bodyAttrs leaves out what f promises of its result and its effects, which an early return would break.
func bodyAttrs(f *ir.Function) *ir.Attrs {
	attrs := &ir.Attrs{Params: make([]ir.AttrSet, len(f.Params)+1)}
	copy(attrs.Params, f.Attrs.Params)
	attrs.Params[len(f.Params)] = ir.AttrSet{{Key: "nocapture"}}
	for _, key := range [...]string{"alwaysinline", "convergent", "noinline", "optnone"} {
		if f.Attrs.Function.Has(key) {
			attrs.Function = append(attrs.Function, ir.Attr{Key: key})
		}
	}
	return attrs
}

// unwind makes a function stop at its traps, and after each call that has trapped. flag is nil unless it is a body.
func (w unwinder) unwind(u *unit, flag *ir.Value) {
	u.rewrite(func(b code, inst *ir.Value) *ir.Value {
		if body := w.bodies[exactCallee(inst)]; body != nil {
			return b.callBody(body, inst.CallArgs(), flag)
		}
		if !w.trapsByReturning(inst) {
			return inst
		}
		if flag != nil {
			b.Store(b.I32(1), flag, ir.AlignOf(flagBytes))
		}
		b.stop(flag)
		b.Start(u.function.NewBlock())
		return nil
	})
	orderBlocks(u.function)
	u.survey()
}

func (b code) callBody(body *ir.Function, args []*ir.Value, ownFlag *ir.Value) *ir.Value {
	flag := ownFlag
	if flag == nil {
		flag = b.newFlag()
	}
	result := b.Call(body, append(slices.Clip(args), flag)...)
	result.Amend().Attrs = &ir.Attrs{Params: body.Attrs.Params}
	trapped, rest := b.function.NewBlock(), b.function.NewBlock()
	b.Branch(b.is(b.Load(b.Types.I32, flag, ir.AlignOf(flagBytes)), ir.IntNE, 0), trapped, rest)
	b.Start(trapped)
	b.stop(ownFlag)
	b.Start(rest)
	return result
}

func (b code) newFlag() *ir.Value { return b.variableHolding(b.I32(0), ir.AlignOf(flagBytes)) }

// stop ends the block. A function with no flag cannot tell its caller, so unless it is a kernel it must never return.
func (b code) stop(flag *ir.Value) {
	switch result := b.function.ValueType.Elem; {
	case flag == nil && b.function.Convention != ir.SPIRKernel:
		b.spin()
	case result.IsVoid():
		b.Inst(ir.OpRet, b.Types.Void)
	default:
		b.Inst(ir.OpRet, b.Types.Void, b.Undef(result))
	}
}

// spin loops around a volatile store, since a driver may delete a loop that does nothing.
func (b code) spin() {
	variable, head := b.newFlag(), b.function.NewBlock()
	b.Jump(head)
	b.Start(head)
	b.Store(b.I32(1), variable, ir.AlignOf(flagBytes)).Flags |= ir.Volatile
	b.Jump(head)
}
