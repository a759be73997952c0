package ir

// FormsConstants reports whether any version of LLVM has constant expressions of op.
func (op Op) FormsConstants() bool {
	switch op {
	case OpFNeg, OpGEP, OpICmp, OpFCmp, OpSelect:
		return true
	}
	return op.IsBinary() || op.IsCast() || op >= OpExtractElement && op <= OpInsertValue
}

// LeastOperands returns how many operands an instruction has at least. Most have exactly that many.
func (op Op) LeastOperands() int {
	switch op {
	case OpRet, OpUnreachable, OpAlloca, OpFence, OpPhi, OpLandingPad, OpDebugRecord:
		return 0
	case OpSwitch, OpStore, OpAtomicRMW, OpICmp, OpFCmp, OpExtractElement, OpInsertValue:
		return 2
	case OpCondBr, OpInvoke, OpCmpXchg, OpSelect, OpInsertElement, OpShuffleVector:
		return 3
	}
	if op.IsBinary() {
		return 2
	}
	return 1
}

// MemberAt returns the type that extractvalue's indices lead to from t, or nil if they lead nowhere.
func (t *Type) MemberAt(indices []uint32) *Type {
	for _, i := range indices {
		if !t.IsAggregate() || uint64(i) >= t.Members() {
			return nil
		}
		t = t.Member(uint64(i))
	}
	return t
}

// IndexedType returns the type that a GEP's result points to, or nil if its indices lead nowhere.
func (v *Value) IndexedType() *Type {
	t := v.Aux
	for _, index := range v.Args[min(2, len(v.Args)):] {
		if t = t.MemberBy(index); t == nil {
			return nil
		}
	}
	return t
}

// MemberBy returns the type of the member that a GEP's index selects, or nil.
func (t *Type) MemberBy(index *Value) *Type {
	if field, constant := index.uniformUint(); constant || t.Kind != StructKind {
		return t.Member(field)
	}
	return nil
}

// uniformUint returns an integer constant, or the one that is in every lane of a vector.
func (v *Value) uniformUint() (uint64, bool) {
	if !v.Type.IsVector() {
		return v.Uint()
	}
	if v.Op != OpSplat && v.Op != OpAggregate || len(v.Args) == 0 {
		return 0, v.Op == OpZero
	}
	first, _ := v.Args[0].Uint()
	for _, lane := range v.Args {
		if n, ok := lane.Uint(); !ok || n != first {
			return 0, false
		}
	}
	return first, true
}
