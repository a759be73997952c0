package extensions

import (
	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/internal/facts"
	sig "github.com/spvreq/spvreq/internal/signature"
	"github.com/spvreq/spvreq/spirv/diag"
)

// The cross-vendor subgroup and group extensions that came before or after SPIR-V 1.3's, and split barriers.

const scope = sig.ExecutionScope

var subgroups = []sig.Row{
	{Ops: sig.Ops{grammar.OpSubgroupBallotKHR}, Result: sig.Ballot, Operands: sig.Wants{sig.BoolScalar}},
	{
		Ops:    sig.Ops{grammar.OpSubgroupFirstInvocationKHR, grammar.OpSubgroupReadInvocationKHR},
		Result: sig.Values, Operands: sig.Wants{same, sig.IntScalar},
	},
	{
		Ops: sig.Ops{
			grammar.OpSubgroupAllKHR, grammar.OpSubgroupAnyKHR, grammar.OpGroupNonUniformQuadAllKHR,
			grammar.OpGroupNonUniformQuadAnyKHR,
		},
		Result: sig.BoolScalar, Operands: sig.Wants{sig.BoolScalar},
	},
	{Ops: sig.Ops{grammar.OpSubgroupAllEqualKHR}, Result: sig.BoolScalar, Operands: sig.Wants{sig.Values}},
	{Ops: sig.Ops{grammar.OpGroupNonUniformPartitionEXT}, Result: sig.Ballot, Operands: sig.Wants{sig.Values}},
	{
		Ops: sig.Ops{
			grammar.OpGroupIMulKHR, grammar.OpGroupBitwiseAndKHR, grammar.OpGroupBitwiseOrKHR, grammar.OpGroupBitwiseXorKHR,
			grammar.OpGroupIAddNonUniformAMD, grammar.OpGroupUMinNonUniformAMD, grammar.OpGroupSMinNonUniformAMD,
			grammar.OpGroupUMaxNonUniformAMD, grammar.OpGroupSMaxNonUniformAMD,
		},
		Result: sig.Ints, Operands: sig.Wants{scope, sig.Any, likeResult},
	},
	{
		Ops: sig.Ops{
			grammar.OpGroupFMulKHR, grammar.OpGroupFAddNonUniformAMD, grammar.OpGroupFMinNonUniformAMD,
			grammar.OpGroupFMaxNonUniformAMD,
		},
		Result: sig.Floats, Operands: sig.Wants{scope, sig.Any, same},
	},
	{
		Ops:    sig.Ops{grammar.OpGroupLogicalAndKHR, grammar.OpGroupLogicalOrKHR, grammar.OpGroupLogicalXorKHR},
		Result: sig.Bools, Operands: sig.Wants{scope, sig.Any, same},
	},
	{
		Ops:      sig.Ops{grammar.OpControlBarrierArriveEXT, grammar.OpControlBarrierWaitEXT},
		Operands: sig.Wants{scope, sig.MemoryScope}, Then: checkSplitBarrier,
	},
}

func checkSplitBarrier(s sig.Site) {
	const memory, semanticsAt = 1, 2
	order, vuid := grammar.MemorySemanticsRelease, "VUID-StandaloneSpirv-MemorySemantics-13556"
	if s.Op == grammar.OpControlBarrierWaitEXT {
		order, vuid = grammar.MemorySemanticsAcquire, "VUID-StandaloneSpirv-MemorySemantics-13557"
	}
	switch semantics, known := s.Semantics(semanticsAt, memory); {
	case !s.OrdersAsVulkan():
	case known && semantics&sig.Orders&^order != 0:
		s.BadSemantics(semantics, "the only order that it can have in Vulkan is "+order.String(), vuid)
	case s.C.CurrentModels()&^facts.ModelsOf(grammar.ExecutionModelGLCompute) != 0:
		s.VulkanCite(s.Fail(diag.InstructionStage, "is only allowed in compute shaders in Vulkan"), "VUID-StandaloneSpirv-SplitBarrierEXT-13552")
	}
}
