package legalize

import (
	"slices"
	"strings"

	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/llvm/internal/ir"
	"github.com/spvreq/spvreq/spirv/diag"
)

// A callee is what the tables say of a declaration's name. Either row may be nil.
type callee struct {
	direct      *direct
	intrinsic   *intrinsic
	constrained bool
	// builtin marks a __spirv_* function.
	builtin bool
}

func calleeNamed(name string) callee {
	if !ir.IsReserved(name) {
		return callee{builtin: strings.Contains(name, "__spirv_")}
	}
	// These left the experimental stage in one LLVM version or another.
	for _, family := range [...]string{"llvm.experimental.vector.", "llvm.experimental.stepvector."} {
		if strings.HasPrefix(name, family) {
			name = strings.Replace(strings.Replace(name, "experimental.", "", 1), "reduce.v2.", "reduce.", 1)
		}
	}
	return callee{
		direct:      directNamed(name),
		intrinsic:   lookUp(intrinsics[:], name, func(i *intrinsic) string { return i.name }),
		constrained: strings.HasPrefix(name, constrainedPrefix),
	}
}

// callee takes a direct call.
func (s *session) callee(call *ir.Value) callee {
	f := call.Called()
	if int(f.ID) < len(s.callees) {
		return s.callees[f.ID]
	}
	return calleeNamed(f.Name)
}

func (c callee) isCopy() bool { return c.intrinsic != nil && c.intrinsic.name == "memcpy" }

func (c callee) isKnown() bool { return c.intrinsic != nil || c.direct != nil }

// signature is that of a known intrinsic.
func (c callee) signature() signature {
	if c.intrinsic != nil {
		return c.intrinsic.signature
	}
	return c.direct.signature()
}

func (c callee) takes(call *ir.Value) bool {
	return c.isKnown() && c.signature().takes(call.Type, call.CallArgs())
}

// keepsIntrinsic reports whether the emitter can take a call, once its vectors are split.
func (s *session) keepsIntrinsic(call *ir.Value) bool {
	switch c := s.callee(call); {
	case !c.takes(call):
		return false
	case c.isCopy():
		return len(call.Args) == 5 && isMachineWidth(call.Args[2].Type.Bits)
	case !c.direct.serves(call, s.Target):
		return false
	case c.direct.Op == grammar.OpMaskedGatherINTEL, c.direct.Op == grammar.OpMaskedScatterINTEL:
		return !s.touches(call, oddShape|oddInteger) && !isBool(call) && !isBool(call.Args[0])
	}
	return true
}

// A call is a call of an intrinsic that has the right signature.
type call struct {
	code
	variant
	result *ir.Type
	args   []*ir.Value
}

func (b code) expandIntrinsic(inst *ir.Value) *ir.Value {
	if constraints, ok := b.emptyAssembly(inst); ok {
		return b.expandAssembly(inst, constraints)
	}
	switch {
	case inst.Op == ir.OpFreeze:
		return b.freeze(inst.Args[0])
	case inst.Op == ir.OpExtractValue:
		return b.foldExtract(inst)
	case !inst.Called().IsIntrinsic() || b.keepsIntrinsic(inst):
		return inst
	}
	switch c, name := b.callee(inst), inst.Called().Name; {
	case !c.isKnown():
		return b.refuseUnknown(name)
	case !c.takes(inst):
		return b.refuseSignature(name)
	case c.intrinsic == nil && c.direct.types == withExponent:
		return call{b, variant{}, inst.Type, inst.CallArgs()}.ldexp()
	case c.intrinsic == nil:
		return b.math(c.direct.name, inst.CallArgs()...)
	default:
		return c.intrinsic.expand(call{b, c.intrinsic.variant, inst.Type, inst.CallArgs()})
	}
}

func (b code) refuseUnknown(name string) *ir.Value {
	return b.refuse(diag.IRBuiltin, "the intrinsic %s has no counterpart in a SPIR-V kernel", name)
}

func (b code) refuseSignature(name string) *ir.Value {
	return b.refuse(diag.IRBuiltin, "the intrinsic %s does not have the signature %s", name, b.Origin.Aux.Brief())
}

// callAgain calls a direct intrinsic for another result type.
func (b code) callAgain(model *ir.Value, t *ir.Type, args ...*ir.Value) *ir.Value {
	inst := b.callDirect(b.callee(model).direct, t, args...)
	if inst.Flags = model.Flags; model.Details().Attrs != nil {
		inst.Extra = &ir.Extra{Attrs: &ir.Attrs{Function: model.Extra.Attrs.Function}}
	}
	return inst
}

func (b code) callDirect(d *direct, t *ir.Type, args ...*ir.Value) *ir.Value {
	name := ir.Overload("llvm."+d.name, t)
	if d.types == withExponent {
		name = ir.Overload(name, args[1].Type)
	}
	return b.CallNamed(name, t, args...)
}

// direct calls the intrinsic of directTable that has a name, and returns the type of its first operand.
func (b code) direct(name string, args ...*ir.Value) *ir.Value {
	return b.callDirect(directNamed("llvm."+name), args[0].Type, args...)
}

// freeze settles what is undefined in a constant. Any other value in SPIR-V is settled already.
func (b code) freeze(v *ir.Value) *ir.Value {
	settle := constantMap{change: func(part *ir.Value) *ir.Value {
		if part.IsUndefined() && !isHandle(part.Type) {
			return b.Zero(part.Type)
		}
		return part
	}}
	return settle.apply(v)
}

func (call) drop() *ir.Value { return nil }

func (c call) zero() *ir.Value { return c.Zero(c.result) }

func (c call) yes() *ir.Value { return c.Int(c.result, 1) }

func (c call) identity() *ir.Value { return c.args[0] }

// fence keeps the operand from being reassociated with its users by taking away its own permission.
func (c call) fence() *ir.Value {
	if c.args[0].IsInstruction() {
		c.args[0].Flags &^= ir.Reassoc | ir.AllowContract
	}
	return c.args[0]
}

func (c call) isConstant() *ir.Value {
	isAddress := func(v *ir.Value) bool { return !v.IsConstant() || v.IsGlobal() || v.Op == ir.OpAggregate }
	v := c.args[0]
	if !v.IsConstant() || v.IsGlobal() || slices.ContainsFunc(v.Args, isAddress) {
		return c.zero()
	}
	return c.yes()
}

// objectSize answers "unknown", which is 0 for a lower bound and all ones for an upper.
func (c call) objectSize() *ir.Value {
	if isKnown(c.args[1], 0) {
		return c.Int(c.result, -1)
	}
	return c.zero()
}

// maskPointer moves the pointer by what the mask takes away, so that it still points into the same object.
func (c call) maskPointer() *ir.Value {
	pointer, mask := c.args[0], c.args[1]
	cleared := c.and(c.Inst(ir.OpPtrToInt, mask.Type, pointer), c.not(mask))
	if pointer.Type.IsVector() {
		moved := c.Inst(ir.OpGEP, pointer.Type, pointer, c.neg(cleared))
		moved.Aux = c.Types.I8
		return moved
	}
	return c.Cast(ir.OpBitcast, c.Offset(c.Types.I8, pointer, c.neg(cleared)), c.result)
}
