package operations

import (
	"github.com/spvreq/spvreq/grammar"
	sig "github.com/spvreq/spvreq/internal/signature"
	"github.com/spvreq/spvreq/spirv/diag"
)

const (
	reserveID   = sig.DeclaredBy * sig.Want(grammar.OpTypeReserveId)
	pipeStorage = sig.DeclaredBy * sig.Want(grammar.OpTypePipeStorage)
	packet      = sig.PointerTo | sig.InGeneric
	// counts stands for all the remaining operands: numbers of packets, and their size and alignment.
	counts = sig.Int32 | sig.Repeats
)

var pipes = []sig.Row{
	{
		Ops:    sig.Ops{grammar.OpReadPipe, grammar.OpWritePipe},
		Result: sig.Int32, Operands: sig.Wants{sig.Pipe, packet, counts}, Then: checkPipeAccess,
	},
	{
		Ops:    sig.Ops{grammar.OpReservedReadPipe, grammar.OpReservedWritePipe},
		Result: sig.Int32, Operands: sig.Wants{sig.Pipe, reserveID, sig.Int32, packet, counts}, Then: checkPipeAccess,
	},
	{
		Ops:    sig.Ops{grammar.OpReserveReadPipePackets, grammar.OpReserveWritePipePackets},
		Result: reserveID, Operands: sig.Wants{sig.Pipe, counts}, Then: checkPipeAccess,
	},
	{
		Ops:      sig.Ops{grammar.OpCommitReadPipe, grammar.OpCommitWritePipe},
		Operands: sig.Wants{sig.Pipe, reserveID, counts}, Then: checkPipeAccess,
	},
	{
		Ops:    sig.Ops{grammar.OpGroupReserveReadPipePackets, grammar.OpGroupReserveWritePipePackets},
		Result: reserveID, Operands: sig.Wants{scope, sig.Pipe, counts}, Then: checkPipeAccess,
	},
	{
		Ops:      sig.Ops{grammar.OpGroupCommitReadPipe, grammar.OpGroupCommitWritePipe},
		Operands: sig.Wants{scope, sig.Pipe, reserveID, counts}, Then: checkPipeAccess,
	},
	{
		Ops:    sig.Ops{grammar.OpGetNumPipePackets, grammar.OpGetMaxPipePackets},
		Result: sig.Int32, Operands: sig.Wants{sig.Pipe, counts}, Then: checkPipeAccess,
	},
	{Ops: sig.Ops{grammar.OpIsValidReserveId}, Result: sig.BoolScalar, Operands: sig.Wants{reserveID}},
	{Ops: sig.Ops{grammar.OpConstantPipeStorage}, Result: pipeStorage},
	{Ops: sig.Ops{grammar.OpCreatePipeFromPipeStorage}, Result: sig.Pipe, Operands: sig.Wants{pipeStorage}},
}

func checkPipeAccess(s sig.Site) {
	pipe := 0
	if s.TypeOf(pipe).Op != grammar.OpTypePipe {
		pipe++ // past the scope
	}
	access := grammar.AccessQualifier(s.C.Inst(s.TypeOf(pipe).Index).Operand(0))
	want := grammar.AccessQualifierWriteOnly
	switch s.Op {
	case grammar.OpReadPipe, grammar.OpReservedReadPipe, grammar.OpReserveReadPipePackets, grammar.OpCommitReadPipe,
		grammar.OpGroupReserveReadPipePackets, grammar.OpGroupCommitReadPipe:
		want = grammar.AccessQualifierReadOnly
	case grammar.OpGetNumPipePackets, grammar.OpGetMaxPipePackets:
		if access == grammar.AccessQualifierReadOnly {
			return
		}
	}
	if access != want {
		s.Fail(diag.OperandType, "cannot take %v, which is a %v pipe", s.ID(pipe), access)
	}
}
