package extensions

import (
	"github.com/spvreq/spvreq/grammar"
	sig "github.com/spvreq/spvreq/internal/signature"
)

// SPV_INTEL_subgroups, and Intel's block reads, writes, prefetches and matrix multiplication for a subgroup.

const (
	globalPointer  = sig.PointerTo | sig.InCrossWorkgroup
	privatePointer = sig.PointerTo | sig.InFunction
)

var intelSubgroups = []sig.Row{
	{Ops: sig.Ops{grammar.OpSubgroupShuffleINTEL, grammar.OpSubgroupShuffleXorINTEL}, Result: sig.Values, Operands: sig.Wants{same, sig.Int32}},
	{
		Ops:    sig.Ops{grammar.OpSubgroupShuffleDownINTEL, grammar.OpSubgroupShuffleUpINTEL},
		Result: sig.Values, Operands: sig.Wants{same, same, sig.Int32},
	},
	{Ops: sig.Ops{grammar.OpSubgroupBlockReadINTEL}, Result: sig.Numbers, Operands: sig.Wants{sig.PointerTo | sig.Scalar | sig.SameComponent}},
	{Ops: sig.Ops{grammar.OpSubgroupBlockWriteINTEL}, Operands: sig.Wants{sig.PointerTo | sig.Scalar, sig.Numbers}, Then: checkBlockData},
	{
		Ops:    sig.Ops{grammar.OpSubgroupImageBlockReadINTEL, grammar.OpSubgroupImageMediaBlockReadINTEL},
		Result: sig.Numbers, Operands: sig.Wants{sig.Image, sig.Ints, sig.IntScalar, sig.IntScalar},
	},
	{Ops: sig.Ops{grammar.OpSubgroupImageBlockWriteINTEL}, Operands: sig.Wants{sig.Image, sig.Ints, sig.Numbers}},
	{
		Ops:      sig.Ops{grammar.OpSubgroupImageMediaBlockWriteINTEL},
		Operands: sig.Wants{sig.Image, sig.Ints, sig.IntScalar, sig.IntScalar, sig.Numbers},
	},
	{Ops: sig.Ops{grammar.OpSubgroupBlockPrefetchINTEL}, Operands: sig.Wants{globalPointer | sig.IntScalar, sig.Uint32}},
	{
		Ops: sig.Ops{
			grammar.OpSubgroup2DBlockLoadINTEL, grammar.OpSubgroup2DBlockLoadTransformINTEL,
			grammar.OpSubgroup2DBlockLoadTransposeINTEL, grammar.OpSubgroup2DBlockPrefetchINTEL,
		},
		Operands: sig.Wants{
			sig.Int32, sig.Int32, sig.Int32, sig.Int32, globalPointer, sig.IntScalar, sig.IntScalar, sig.IntScalar, blockPoint,
			privatePointer,
		},
	},
	{
		Ops: sig.Ops{grammar.OpSubgroup2DBlockStoreINTEL},
		Operands: sig.Wants{
			sig.Int32, sig.Int32, sig.Int32, sig.Int32, privatePointer, globalPointer, sig.IntScalar, sig.IntScalar, sig.IntScalar,
			blockPoint,
		},
	},
	{
		Ops:    sig.Ops{grammar.OpSubgroupMatrixMultiplyAccumulateINTEL},
		Result: sig.Numbers, Operands: sig.Wants{sig.Int32, sig.Numbers, sig.Numbers, sig.Numbers},
	},
}

func checkBlockData(s sig.Site) {
	if pointee := s.C.Elem(s.TypeOf(0)); pointee.Op != grammar.OpNop && pointee != sig.Component(s.C, s.TypeOf(1)) {
		s.Mismatch(1, "be made of what Ptr points to (%v)", pointee)
	}
}
