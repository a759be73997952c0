package extensions

import (
	"github.com/spvreq/spvreq/grammar"
	sig "github.com/spvreq/spvreq/internal/signature"
)

// AMD's extended instruction sets, and SPV_AMDX_shader_enqueue.

var amdSets = []sig.Set{
	{Set: grammar.GCNSet, Rows: []sig.Row{
		{ExtOps: sig.ExtOps{grammar.GCNCubeFaceIndexAMD}, Result: sig.Float32, Operands: sig.Wants{sig.Vec3}},
		{ExtOps: sig.ExtOps{grammar.GCNCubeFaceCoordAMD}, Result: sig.Vec2, Operands: sig.Wants{sig.Vec3}},
		{ExtOps: sig.ExtOps{grammar.GCNTimeAMD}, Result: sig.IntScalar | sig.Bits64},
	}},
	{Set: grammar.BallotSet, Rows: []sig.Row{
		{ExtOps: sig.ExtOps{grammar.BallotSwizzleInvocationsAMD}, Result: sig.Values, Operands: sig.Wants{same, sig.Int | sig.Vector | sig.Lanes4}},
		{
			ExtOps: sig.ExtOps{grammar.BallotSwizzleInvocationsMaskedAMD},
			Result: sig.Values, Operands: sig.Wants{same, sig.Int | sig.Vector | sig.Lanes3},
		},
		{ExtOps: sig.ExtOps{grammar.BallotWriteInvocationAMD}, Result: sig.Values, Operands: sig.Wants{same, same, sig.Int32}},
		{ExtOps: sig.ExtOps{grammar.BallotMbcntAMD}, Result: sig.Int32, Operands: sig.Wants{sig.IntScalar}},
	}},
	{Set: grammar.VertexParameterSet, Rows: []sig.Row{
		{
			ExtOps: sig.ExtOps{grammar.VertexInterpolateAtVertexAMD},
			Result: sig.Numbers, Operands: sig.Wants{sig.Any, sig.IntScalar}, Stages: fragmentStage, Then: checkVertexInterpolant,
		},
	}},
	{Set: grammar.TrinarySet, Rows: []sig.Row{
		{
			ExtOps: sig.ExtOps{grammar.TrinaryFMin3AMD, grammar.TrinaryFMax3AMD, grammar.TrinaryFMid3AMD},
			Result: sig.Floats, Operands: sig.Wants{same, same, same},
		},
		{
			ExtOps: sig.ExtOps{
				grammar.TrinaryUMin3AMD, grammar.TrinaryUMax3AMD, grammar.TrinaryUMid3AMD, grammar.TrinarySMin3AMD,
				grammar.TrinarySMax3AMD, grammar.TrinarySMid3AMD,
			},
			Result: sig.Ints, Operands: sig.Wants{likeResult | sig.Repeats},
		},
	}},
}

func checkVertexInterpolant(s sig.Site) {
	// The specification asks for a pointer, but glslang's intrinsics pass the value.
	if s.TypeOf(0) != s.TypeOf(sig.Result) {
		s.Expect(0, sig.PointerTo|sig.InInput|same)
	}
}

const nodePayloads = sig.PointerTo | sig.InNodePayload

var shaderEnqueue = []sig.Row{
	{Ops: sig.Ops{grammar.OpAllocateNodePayloadsAMDX}, Result: nodePayloads, Operands: sig.Wants{sig.Int32, sig.Int32, sig.Int32}},
	{Ops: sig.Ops{grammar.OpEnqueueNodePayloadsAMDX}, Operands: sig.Wants{nodePayloads}},
	{Ops: sig.Ops{grammar.OpNodePayloadArrayLengthAMDX}, Result: sig.Uint32},
	{Ops: sig.Ops{grammar.OpIsNodePayloadValidAMDX}, Result: sig.BoolScalar, Operands: sig.Wants{typeOperand, sig.Int32}},
	{Ops: sig.Ops{grammar.OpFinishWritingNodePayloadAMDX}, Result: sig.BoolScalar, Operands: sig.Wants{nodePayloads}},
}
