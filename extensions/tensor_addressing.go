package extensions

import (
	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/internal/prose"
	sig "github.com/spvreq/spvreq/internal/signature"
	"github.com/spvreq/spvreq/spirv/diag"
)

// SPV_NV_tensor_addressing.

const (
	tensorLayout = sig.DeclaredBy * sig.Want(grammar.OpTypeTensorLayoutNV)
	tensorView   = sig.DeclaredBy * sig.Want(grammar.OpTypeTensorViewNV)
	extents      = sig.Int32 | sig.Repeats
)

var tensorAddressing = []sig.Row{
	{
		Ops:    sig.Ops{grammar.OpCreateTensorLayoutNV, grammar.OpTensorLayoutSetClampValueNV},
		Result: tensorLayout, Operands: sig.Wants{same, extents},
	},
	{
		Ops:    sig.Ops{grammar.OpTensorLayoutSetDimensionNV, grammar.OpTensorLayoutSetStrideNV, grammar.OpTensorLayoutSetBlockSizeNV},
		Result: tensorLayout, Operands: sig.Wants{same, extents}, Then: checkPerDimension,
	},
	{Ops: sig.Ops{grammar.OpTensorLayoutSliceNV}, Result: tensorLayout, Operands: sig.Wants{same, extents}, Then: checkPerDimension},
	{Ops: sig.Ops{grammar.OpCreateTensorViewNV, grammar.OpTensorViewSetClipNV}, Result: tensorView, Operands: sig.Wants{same, extents}},
	{
		Ops:    sig.Ops{grammar.OpTensorViewSetDimensionNV, grammar.OpTensorViewSetStrideNV},
		Result: tensorView, Operands: sig.Wants{same, extents}, Then: checkPerDimension,
	},
}

func checkPerDimension(s sig.Site) {
	each := uint64(1)
	if s.Op == grammar.OpTensorLayoutSliceNV {
		each = 2 // an offset and a span
	}
	dimensions, known := s.C.Uint(s.C.Inst(s.TypeOf(sig.Result).Index).ID(0))
	if want, given := dimensions*each, s.NumOperands()-1; known && uint64(given) != want {
		s.Fail(diag.OperandCount, "needs %s for %s, but has %d", prose.Count(want, "value"), prose.Count(dimensions, "dimension"), given)
	}
}
