package extensions

import (
	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/internal/prose"
	sig "github.com/spvreq/spvreq/internal/signature"
	"github.com/spvreq/spvreq/spirv"
	"github.com/spvreq/spvreq/spirv/diag"
)

// Intel's variable-length arrays, predicated and masked accesses, function pointers and inline assembly.

const (
	pointerVector = sig.Pointer | sig.Vector
	laneMask      = sig.Bool | sig.Vector | sig.SameLanes
)

var intelMemory = []sig.Row{
	{Ops: sig.Ops{grammar.OpSaveMemoryINTEL, grammar.OpVariableLengthArrayINTEL}, Result: privatePointer, Operands: sig.Wants{sig.IntScalar}},
	{Ops: sig.Ops{grammar.OpUntypedVariableLengthArrayINTEL}, Result: privatePointer, Operands: sig.Wants{typeOperand, sig.IntScalar}},
	{Ops: sig.Ops{grammar.OpRestoreMemoryINTEL}, Operands: sig.Wants{privatePointer}},
	{
		Ops:      sig.Ops{grammar.OpMaskedGatherINTEL},
		Result:   sig.Vector,
		Operands: sig.Wants{pointerVector | sig.SameLanes, sig.Any, laneMask, sig.Scalar | sig.Vector | sig.SameComponent},
		Then:     func(s sig.Site) { checkLanePointers(s, 0, sig.Result) },
	},
	{
		Ops:      sig.Ops{grammar.OpMaskedScatterINTEL},
		Operands: sig.Wants{sig.Vector, pointerVector | sig.SameLanes | sig.OfFirst, sig.Any, laneMask | sig.OfFirst},
		Then:     func(s sig.Site) { checkLanePointers(s, 1, 0) },
	},
	{
		Ops:    sig.Ops{grammar.OpPredicatedLoadINTEL},
		Result: sig.Numbers, Operands: sig.Wants{sig.PointerTo | same, sig.BoolScalar, same}, Then: checkNotVolatile,
	},
	{Ops: sig.Ops{grammar.OpPredicatedStoreINTEL}, Operands: sig.Wants{sig.PointerTo, sig.Numbers, sig.BoolScalar}, Then: checkPredicatedStore},
	{Ops: sig.Ops{grammar.OpFunctionPointerCallINTEL}, Operands: sig.Wants{sig.PointerTo}, Then: checkIndirectCall},
	{Ops: sig.Ops{grammar.OpAsmCallINTEL}, Then: checkAssemblyCall},
}

func checkPredicatedStore(s sig.Site) {
	if pointee := s.C.Elem(s.TypeOf(0)); pointee.Op == grammar.OpNop || s.ExpectType(1, pointee, "the type that Pointer points to") {
		checkNotVolatile(s)
	}
}

func checkNotVolatile(s sig.Site) {
	const mask = 3
	if grammar.MemoryAccess(s.Operand(mask))&grammar.MemoryAccessVolatile != 0 {
		s.Fail(diag.OperandValue, "cannot be Volatile")
	}
}

// checkLanePointers checks the pointers of a gather or scatter, and the alignment that follows them.
func checkLanePointers(s sig.Site, pointers, data int) {
	pointee, component := s.C.Elem(s.C.Elem(s.TypeOf(pointers))), s.C.Elem(s.TypeOf(data))
	if alignment := s.Operand(pointers + 1); alignment&(alignment-1) != 0 {
		s.Fail(diag.OperandValue, "needs its alignment to be 0 or a power of 2, but it is %d", alignment)
	} else if pointee.Op != grammar.OpNop && pointee != component {
		s.Mismatch(pointers, "point to the components of %s (%v)", s.OperandName(data), component)
	}
}

func checkIndirectCall(s sig.Site) {
	if !s.Has(0) {
		s.Fail(diag.OperandCount, "needs a pointer to a function")
	} else if callee := s.C.Elem(s.TypeOf(0)); callee.Op == grammar.OpTypeFunction {
		checkArguments(s, s.C.Inst(callee.Index))
	}
}

func checkAssemblyCall(s sig.Site) {
	if assembly := s.C.Def(s.ID(0)); assembly.Op != grammar.OpAsmINTEL {
		s.Fail(diag.OperandType, "must call an OpAsmINTEL, but %v comes from %v", s.ID(0), assembly.Op)
	} else if declared := s.C.Def(assembly.ID(0)); declared.Op == grammar.OpTypeFunction {
		checkArguments(s, declared)
	}
}

// checkArguments checks a call, whose first operand is the callee, against an OpTypeFunction.
func checkArguments(s sig.Site, function spirv.Inst) {
	if s.NumOperands() != function.NumOperands() {
		s.Fail(diag.OperandCount, "passes %s, but its callee takes %d", prose.Count(s.NumOperands()-1, "argument"), function.NumOperands()-1)
		return
	}
	ok := s.ExpectType(sig.Result, s.C.Type(function.ID(0)), "the type that its callee returns")
	for i := 1; ok && s.Has(i); i++ {
		ok = s.ExpectType(i, s.C.Type(function.ID(i)), "the type of its callee's parameter")
	}
}
