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
	signature, callee, args := r.takeSignature(), r.takeTyped(), r.startOperands()
	for i := 0; i < len(signature.Fields) && r.fault == nil; i++ {
		args = append(args, r.takeValue(signature.Fields[i]))
	}
	for r.more() {
		args = append(args, r.takeTyped())
	}
	args = append(append(append(args, r.bundleOperands...), labels...), callee)
	inst := r.fromOperands(op, signature.Elem, args)
	inst.Aux, convention = signature, convention&conventionMask
	if attrs != 0 || convention != 0 || r.bundles != nil {
		inst.Extra = r.callExtra(attrs, ir.Convention(convention))
	}
	return inst
}

// callExtra shares the last Extra made for a list of attributes, where it can.
func (r *reader) callExtra(list uint64, convention ir.Convention) *ir.Extra {
	attrs, last := r.attrList(list), &r.callExtras[list%uint64(len(r.callExtras))]
	if r.bundles != nil {
		extra := &ir.Extra{Attrs: attrs, Convention: convention, Bundles: r.bundles}
		r.bundles, r.bundleOperands = nil, nil
		return extra
	}
	if *last == nil || (*last).Attrs != attrs || (*last).Convention != convention {
		*last = &ir.Extra{Attrs: attrs, Convention: convention}
	}
	return *last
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
