package opencl

import (
	"slices"

	"github.com/spvreq/spvreq/llvm/internal/ir"
	"github.com/spvreq/spvreq/llvm/internal/legalize"
	"github.com/spvreq/spvreq/spirv/diag"
)

// A retyper gives the handles that inference found their target types.
type retyper struct {
	*inference
	report *ir.Report
	// declared holds the type that each function had before.
	declared map[*ir.Function]*ir.Type
	// called holds the declarations whose new type a call has settled.
	called map[*ir.Function]bool
	// samplers are the current function's calls that stand for integer constants.
	samplers []*ir.Value
}

func retypeHandles(c *legalize.Context) {
	in := inferHandles(c.Module)
	if in == nil {
		return
	}
	r := retyper{inference: in, report: c.Report, declared: map[*ir.Function]*ir.Type{}, called: map[*ir.Function]bool{}}
	for _, g := range c.Module.Globals {
		if g.Function != nil {
			r.declared[g.Function] = g.ValueType
		}
	}
	defined := c.Module.Definitions()
	for _, f := range defined {
		r.retypeValues(f)
	}
	for _, f := range defined {
		r.samplers = nil
		f.Rewrite(r.mend)
		for _, sampler := range r.samplers {
			sampler.Block = f.Blocks[0]
		}
		f.Blocks[0].Insts = slices.Insert(f.Blocks[0].Insts, 0, r.samplers...)
	}
}

// typeOf returns the new type of a holder that had type old.
func (r *retyper) typeOf(h holder, old *ir.Type) *ir.Type {
	if handle := r.handleOf(h); fits(old, handle) {
		return handle
	}
	return old
}

func (r *retyper) retypeValues(f *ir.Function) {
	params := make([]*ir.Type, len(f.Params))
	for i, param := range f.Params {
		params[i] = r.typeOf(holder{value: param}, param.Type)
	}
	r.setSignature(f, r.module.Types.Function(r.typeOf(holder{&f.Value, true}, f.ValueType.Elem), params, f.ValueType.Vararg))
	for inst := range f.Instructions() {
		inst.Type = r.typeOf(holder{value: inst}, inst.Type)
	}
}

func (r *retyper) setSignature(f *ir.Function, signature *ir.Type) {
	if signature == f.ValueType {
		return
	}
	f.Attrs = withoutHandleAttrs(f.Attrs, signature)
	f.ValueType, f.Type = signature, r.module.PointerTo(signature, f.Type.Space)
	for i, param := range f.Params {
		param.Type = signature.Fields[i]
	}
}

// withoutHandleAttrs drops the attributes of what are no longer pointers.
func withoutHandleAttrs(attrs *ir.Attrs, signature *ir.Type) *ir.Attrs {
	if attrs == nil {
		return nil
	}
	kept := &ir.Attrs{Function: attrs.Function, Params: slices.Clone(attrs.Params)}
	if signature.Elem.Kind != ir.TargetKind {
		kept.Result = attrs.Result
	}
	for i, t := range signature.Fields[:min(len(signature.Fields), len(kept.Params))] {
		if t.Kind == ir.TargetKind {
			kept.Params[i] = nil
		}
	}
	return kept
}

func (r *retyper) isRetyped(v *ir.Value) bool { return v.Type == r.handleOf(holder{value: v}) }

// mend makes an instruction agree with the new types of its operands and result.
func (r *retyper) mend(b *ir.Builder, inst *ir.Value) *ir.Value {
	switch {
	case inst.Op == ir.OpCall && inst.Called() != nil && inst.Aux == r.declared[inst.Called()]:
		r.mendCall(b, inst)
	case inst.Op == ir.OpAlloca && !r.isRetyped(inst):
		return r.mendSlot(b, inst)
	case inst.Op == ir.OpRet && len(inst.Args) > 0:
		inst.Args[0] = r.convert(b, inst.Args[0], b.Function.ValueType.Elem)
	case inst.Op == ir.OpLoad && !r.isRetyped(inst.Args[0]):
		inst.Args[0] = b.PointerCast(inst.Args[0], inst.Type)
	case inst.Op == ir.OpStore && !r.isRetyped(inst.Args[1]):
		if slot := withoutCasts(inst.Args[1]); r.handleOf(holder{slot, true}) != nil {
			inst.Args[0] = r.convert(b, inst.Args[0], slot.Aux)
		}
		inst.Args[1] = b.PointerCast(inst.Args[1], inst.Args[0].Type)
	case r.isRetyped(inst):
		return r.mendCopy(b, inst)
	case !inst.IsDebug():
		if at := slices.IndexFunc(inst.Args, r.isRetyped); at >= 0 {
			r.misused(b, inst.Args[at].Type)
		}
	}
	return inst
}

// mendSlot makes a variable hold its handle. Its users still see the type of pointer that they were written for.
func (r *retyper) mendSlot(b *ir.Builder, alloca *ir.Value) *ir.Value {
	content := r.typeOf(holder{alloca, true}, alloca.Aux)
	if content == alloca.Aux {
		return alloca
	}
	slot := b.Clone(alloca, r.module.PointerTo(content, alloca.Type.Space), alloca.Args...)
	slot.Aux, slot.Name = content, alloca.Name
	r.classes[holder{slot, true}] = r.classes[holder{alloca, true}]
	return b.Cast(ir.OpBitcast, slot, alloca.Type)
}

func (r *retyper) mendCopy(b *ir.Builder, inst *ir.Value) *ir.Value {
	switch inst.Op {
	case ir.OpBitcast, ir.OpAddrSpaceCast:
		return r.convert(b, inst.Args[0], inst.Type)
	case ir.OpPhi, ir.OpSelect, ir.OpFreeze:
		operands := copiedOperands(inst)
		for i, operand := range operands {
			if operand.Op != ir.OpLabel {
				operands[i] = r.convert(b, operand, inst.Type)
			}
		}
	default:
		r.misused(b, inst.Type)
	}
	return inst
}

func (r *retyper) mendCall(b *ir.Builder, inst *ir.Value) {
	callee := inst.Called()
	signature := callee.ValueType
	if callee.IsDeclaration() {
		signature = r.signatureOfCall(inst)
		if r.called[callee] && signature != callee.ValueType {
			// An old image type does not say its access, so one name may serve several types.
			callee = r.module.Declare(ir.Overload(callee.Name, signature), signature)
		}
		r.setSignature(callee, signature)
		r.called[callee] = true
	}
	for i, t := range signature.Fields {
		inst.Args[i] = r.convert(b, inst.Args[i], t)
	}
	if inst.Aux != signature {
		inst.Aux, inst.Args[len(inst.Args)-1] = signature, &callee.Value
		inst.Amend().Attrs = withoutHandleAttrs(inst.Details().Attrs, signature)
	}
}

// signatureOfCall returns the type that a call needs the declaration that it calls to have.
func (r *retyper) signatureOfCall(inst *ir.Value) *ir.Type {
	params, expected := slices.Clone(inst.Aux.Fields), r.expected[inst.Called()]
	for i := range params {
		if params[i] = inst.Args[i].Type; expected != nil && fits(params[i], expected[i]) {
			params[i] = expected[i]
		}
	}
	return r.module.Types.Function(inst.Type, params, inst.Aux.Vararg)
}

// convert returns v as a t, which takes work only for a constant.
func (r *retyper) convert(b *ir.Builder, v *ir.Value, t *ir.Type) *ir.Value {
	if v.Type == t {
		return v
	}
	switch v = asConstant(v); {
	case v.IsUndefined():
		return b.Undef(t)
	// CLK_NULL_EVENT and CLK_NULL_RESERVE_ID are integers cast to pointers.
	case v.Op == ir.OpZero, v.Op == ir.OpIntToPtr && v.IsConstant():
		return b.Zero(t)
	case v.Op == ir.OpConstInt && fits(v.Type, t):
		initializer := r.module.Declare(samplerInitializer, b.Types.Function(t, []*ir.Type{v.Type}, false))
		sampler := b.Function.Adopt(b.New(ir.OpCall, t, v, &initializer.Value))
		sampler.Aux, sampler.Pos, sampler.Loc = initializer.ValueType, b.Origin.Pos, b.Origin.Loc
		r.samplers = append(r.samplers, sampler)
		return sampler
	}
	r.misused(b, pick(t.Kind == ir.TargetKind, t, v.Type))
	return b.Undef(t)
}

func (r *retyper) misused(b *ir.Builder, handle *ir.Type) {
	r.report.Errorf(b.Function, b.Origin, diag.IRUnsupported,
		"this instruction treats a %v as a pointer or a number, but SPIR-V can only copy one and pass it to builtins", handle)
}
