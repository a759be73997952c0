package operations

import (
	"math/bits"

	"github.com/spvreq/spvreq/grammar"
	sig "github.com/spvreq/spvreq/internal/signature"
	"github.com/spvreq/spvreq/spirv/diag"
)

const (
	scope = sig.ExecutionScope
	// invocation numbers an invocation within its group, or is a distance between two.
	invocation     = sig.IntScalar | sig.Unsigned
	unsignedBallot = sig.Ballot | sig.Unsigned
	sharedPointer  = sig.PointerTo | sig.InWorkgroup | sig.InCrossWorkgroup
)

var groups = []sig.Row{
	{Ops: sig.Ops{grammar.OpGroupAll, grammar.OpGroupAny}, Result: sig.BoolScalar, Operands: sig.Wants{scope, sig.BoolScalar}},
	{Ops: sig.Ops{grammar.OpGroupBroadcast}, Result: sig.Values, Operands: sig.Wants{scope, same, sig.Ints | sig.Lanes2 | sig.Lanes3}},
	{
		Ops:    sig.Ops{grammar.OpGroupIAdd, grammar.OpGroupUMin, grammar.OpGroupSMin, grammar.OpGroupUMax, grammar.OpGroupSMax},
		Result: sig.Ints, Operands: sig.Wants{scope, sig.Any, same},
	},
	{
		Ops:    sig.Ops{grammar.OpGroupFAdd, grammar.OpGroupFMin, grammar.OpGroupFMax},
		Result: sig.Floats, Operands: sig.Wants{scope, sig.Any, same},
	},
	{
		Ops:      sig.Ops{grammar.OpGroupAsyncCopy},
		Result:   sig.Event,
		Operands: sig.Wants{scope, sharedPointer | sig.Numbers, sharedPointer, sig.Size, sig.Size, sig.Event},
		Then:     checkAsyncCopy,
	},
	{
		Ops:      sig.Ops{grammar.OpUntypedGroupAsyncCopyKHR},
		Result:   sig.Event,
		Operands: sig.Wants{scope, sharedPointer, sharedPointer, sig.IntScalar, sig.Size, sig.Size, sig.Event},
		Then:     checkAsyncCopy,
	},
	{Ops: sig.Ops{grammar.OpGroupWaitEvents}, Operands: sig.Wants{scope, sig.Int32, sig.PointerTo | sig.Event}},
}

var nonUniform = []sig.Row{
	{
		Ops:    sig.Ops{grammar.OpGroupNonUniformElect, grammar.OpGroupNonUniformAll, grammar.OpGroupNonUniformAny},
		Result: sig.BoolScalar, Operands: sig.Wants{scope, sig.BoolScalar},
	},
	{Ops: sig.Ops{grammar.OpGroupNonUniformAllEqual}, Result: sig.BoolScalar, Operands: sig.Wants{scope, sig.Values}},
	{
		Ops: sig.Ops{
			grammar.OpGroupNonUniformBroadcast, grammar.OpGroupNonUniformBroadcastFirst, grammar.OpGroupNonUniformQuadBroadcast,
			grammar.OpGroupNonUniformShuffle, grammar.OpGroupNonUniformShuffleXor, grammar.OpGroupNonUniformShuffleUp,
			grammar.OpGroupNonUniformShuffleDown,
		},
		Result: sig.Values, Operands: sig.Wants{scope, same, invocation},
	},
	{Ops: sig.Ops{grammar.OpGroupNonUniformQuadSwap}, Result: sig.Values, Operands: sig.Wants{scope, same, invocation | sig.Constant}},
	{
		Ops:    sig.Ops{grammar.OpGroupNonUniformRotateKHR},
		Result: sig.Values, Operands: sig.Wants{scope, same, invocation, invocation | sig.Constant}, Then: checkRotateCluster,
	},
	{Ops: sig.Ops{grammar.OpGroupNonUniformBallot}, Result: unsignedBallot, Operands: sig.Wants{scope, sig.BoolScalar}},
	{
		Ops:    sig.Ops{grammar.OpGroupNonUniformInverseBallot, grammar.OpGroupNonUniformBallotBitExtract},
		Result: sig.BoolScalar, Operands: sig.Wants{scope, unsignedBallot, invocation},
	},
	{
		Ops:    sig.Ops{grammar.OpGroupNonUniformBallotFindLSB, grammar.OpGroupNonUniformBallotFindMSB},
		Result: invocation, Operands: sig.Wants{scope, unsignedBallot},
	},
	{
		Ops:    sig.Ops{grammar.OpGroupNonUniformBallotBitCount},
		Result: invocation, Operands: sig.Wants{scope, sig.Any, unsignedBallot}, Then: checkBallotOperation,
	},
	{
		Ops: sig.Ops{
			grammar.OpGroupNonUniformIAdd, grammar.OpGroupNonUniformIMul, grammar.OpGroupNonUniformSMin, grammar.OpGroupNonUniformSMax,
			grammar.OpGroupNonUniformBitwiseAnd, grammar.OpGroupNonUniformBitwiseOr, grammar.OpGroupNonUniformBitwiseXor,
		},
		Result: sig.Ints, Operands: sig.Wants{scope, sig.Any, same}, Then: checkReduction,
	},
	{
		Ops:    sig.Ops{grammar.OpGroupNonUniformUMin, grammar.OpGroupNonUniformUMax},
		Result: sig.Ints | sig.Unsigned, Operands: sig.Wants{scope, sig.Any, same}, Then: checkReduction,
	},
	{
		Ops: sig.Ops{
			grammar.OpGroupNonUniformFAdd, grammar.OpGroupNonUniformFMul, grammar.OpGroupNonUniformFMin, grammar.OpGroupNonUniformFMax,
		},
		Result: sig.Floats, Operands: sig.Wants{scope, sig.Any, same}, Then: checkReduction,
	},
	{
		Ops:    sig.Ops{grammar.OpGroupNonUniformLogicalAnd, grammar.OpGroupNonUniformLogicalOr, grammar.OpGroupNonUniformLogicalXor},
		Result: sig.Bools, Operands: sig.Wants{scope, sig.Any, same}, Then: checkReduction,
	},
}

// The operands of a reduction or scan.
const (
	groupOperation = 1
	clusterSize    = 3
)

func checkAsyncCopy(s sig.Site) {
	const destination, source = 1, 2
	to, from := s.TypeOf(destination), s.TypeOf(source)
	switch {
	case (to.Storage == grammar.StorageClassWorkgroup) == (from.Storage == grammar.StorageClassWorkgroup):
		s.Fail(diag.OperandType, "copies between Workgroup and CrossWorkgroup memory, not from %v to %v", from.Storage, to.Storage)
	case s.Op == grammar.OpGroupAsyncCopy && to.Elem != from.Elem:
		s.Mismatch(source, "point to the same type as Destination (%v)", to)
	}
}

func checkRotateCluster(s sig.Site) {
	if size, known := s.C.Uint(s.ID(clusterSize)); known && bits.OnesCount64(size) != 1 {
		s.Fail(diag.OperandValue, "needs ClusterSize to be a power of 2, but it is %d", size)
	}
}

func checkBallotOperation(s sig.Site) {
	if operation := grammar.GroupOperation(s.Operand(groupOperation)); s.C.IsVulkan() && operation > grammar.GroupOperationExclusiveScan {
		s.Fail(diag.OperandValue, "can only reduce or scan in Vulkan, but its operation is %v", operation).
			Cite("VUID-StandaloneSpirv-OpGroupNonUniformBallotBitCount-04685")
	}
}

func checkReduction(s sig.Site) {
	operation := grammar.GroupOperation(s.Operand(groupOperation))
	partitioned := operation >= grammar.GroupOperationPartitionedReduceEXT
	switch {
	case s.Has(clusterSize) && partitioned:
		s.Expect(clusterSize, sig.Ballot)
	case s.Has(clusterSize):
		s.Expect(clusterSize, invocation|sig.Constant)
	case partitioned:
		s.Fail(diag.OperandCount, "needs a ballot as its last operand for %v", operation)
	case operation == grammar.GroupOperationClusteredReduce:
		s.Fail(diag.OperandCount, "needs a ClusterSize for %v", operation)
	}
}
