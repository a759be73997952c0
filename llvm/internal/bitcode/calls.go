package bitcode

import "github.com/spvreq/spvreq/llvm/internal/ir"

// conventionMask covers every calling convention's number.
const conventionMask = 1<<10 - 1

func (r *reader) call() *ir.Value {
	const tail, conventionShift, mustTail, noTail, hasFastMath = 1, 1, 1 << 14, 1 << 16, 1 << 17
	attrs, packed := r.take(), r.take()
	flags := flagIf(packed&(tail|mustTail) == tail, ir.Tail) | flagIf(packed&mustTail != 0, ir.MustTail) | flagIf(packed&noTail != 0, ir.NoTail)
	if packed&hasFastMath != 0 {
		flags |= flagsOf(ir.OpCall, r.take())
	}
	inst := r.finishCall(ir.OpCall, attrs, packed>>conventionShift)
	inst.Flags = flags
	return inst
}

func (r *reader) invoke() *ir.Value {
	attrs, convention := r.take(), r.take()
	return r.finishCall(ir.OpInvoke, attrs, convention, r.takeLabel(), r.takeLabel())
}

// finishCall reads the signature, the callee and the arguments.
func (r *reader) finishCall(op ir.Op, attrs, convention uint64, labels ...*ir.Value) *ir.Value {
	signature, callee, args := r.takeSignature(), r.takeTyped(), r.operands[:0]
	for i := 0; i < len(signature.Fields) && r.fault == nil; i++ {
		args = append(args, r.takeValue(signature.Fields[i]))
	}
	for r.more() {
		args = append(args, r.takeTyped())
	}
	args = append(append(append(args, r.bundleOperands...), labels...), callee)
	inst := r.fromOperands(op, signature.Elem, args)
	inst.Aux, convention = signature, convention&conventionMask
	details := func() *ir.Extra {
		return &ir.Extra{Attrs: r.attrList(attrs), Convention: ir.Convention(convention), Bundles: r.bundles}
	}
	if r.bundles != nil {
		inst.Extra = details()
		r.bundles, r.bundleOperands = nil, nil
	} else if attrs != 0 || convention != 0 {
		inst.Extra = r.sharedExtra(extraKey{op: ir.OpCall, first: attrs, second: convention}, details)
	}
	return inst
}

func (r *reader) takeBundle() {
	const metadataMarker = 1 << 31
	bundle := ir.Bundle{Tag: choose(&r.stream, r.bundleTags, r.take(), "operand bundle tag")}
	for ; r.more(); bundle.Count++ {
		if r.ops[0] == metadataMarker {
			r.take()
			r.bundleOperands = append(r.bundleOperands, r.takeValue(r.types.Metadata))
		} else {
			r.bundleOperands = append(r.bundleOperands, r.takeTyped())
		}
	}
	r.bundles = append(r.bundles, bundle)
}
