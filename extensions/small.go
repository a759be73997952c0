package extensions

import (
	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/internal/facts"
	sig "github.com/spvreq/spvreq/internal/signature"
	"github.com/spvreq/spvreq/spirv/diag"
)

// Extensions that add an instruction or two: hints, fences, clocks, variants and bit extraction.

var small = []sig.Row{
	{Ops: sig.Ops{grammar.OpAssumeTrueKHR}, Operands: sig.Wants{sig.BoolScalar}},
	{Ops: sig.Ops{grammar.OpExpectKHR}, Result: sig.Ints | sig.Bools, Operands: sig.Wants{same, same}},
	{Ops: sig.Ops{grammar.OpFreezeKHR}, Operands: sig.Wants{same}},
	{Ops: sig.Ops{grammar.OpArithmeticFenceEXT}, Result: sig.Floats, Operands: sig.Wants{same}},
	{Ops: sig.Ops{grammar.OpUntypedPrefetchKHR}, Operands: sig.Wants{globalPointer, sig.IntScalar, parameter | sig.Repeats}},
	{Ops: sig.Ops{grammar.OpConditionalCopyObjectINTEL}, Then: checkConditionalCopy},
	{Ops: sig.Ops{grammar.OpReadClockKHR}, Then: checkClock},
	{
		Ops:    sig.Ops{grammar.OpBitcastExtractEXT},
		Result: sig.Numbers, Operands: sig.Wants{sig.Numbers | sig.SameLanes, sig.IntScalar}, Then: checkBitcastExtract,
	},
}

func checkConditionalCopy(s sig.Site) {
	if s.NumOperands()%2 != 0 {
		s.Fail(diag.OperandCount, "needs a value for each condition")
		return
	}
	for i := 0; s.Has(i); i += 2 {
		if !s.Expect(i, sig.BoolScalar|sig.Constant) || !s.Expect(i+1, same) {
			return
		}
	}
}

func checkClock(s sig.Site) {
	scope, known, ok := s.Scope(s.ID(0), diag.ExecutionScope)
	switch portable := !known || scope == grammar.ScopeSubgroup || scope == grammar.ScopeDevice; {
	case !ok:
	case !portable && s.C.IsVulkan():
		s.Fail(diag.ExecutionScope, "must have the scope Subgroup or Device in Vulkan, not %v", scope).Cite("VUID-StandaloneSpirv-OpReadClockKHR-04652")
	case !portable && s.C.IsOpenCL() && scope != grammar.ScopeWorkgroup:
		s.Fail(diag.ExecutionScope, "must have the scope Subgroup, Workgroup or Device in OpenCL, not %v", scope)
	default:
		expectLong(s, sig.Result)
	}
}

func checkBitcastExtract(s sig.Site) {
	switch result, base := s.TypeOf(sig.Result), s.TypeOf(0); {
	case base.Width <= result.Width:
		s.Mismatch(0, "have wider components than its result (%v)", result)
	case !s.C.IsVulkan():
	case !sig.IsMicroscaling(s.C, result) || result.Width >= 8:
		s.Unlike(sig.Result, "be made of 4-bit or 6-bit floats in Vulkan").Cite("VUID-StandaloneSpirv-Result-12468")
	case base.Scalar != facts.Int:
		s.Unlike(0, "be made of integers in Vulkan").Cite("VUID-StandaloneSpirv-Base-12469")
	}
}
