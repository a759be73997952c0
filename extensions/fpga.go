package extensions

import (
	"github.com/spvreq/spvreq/grammar"
	sig "github.com/spvreq/spvreq/internal/signature"
)

// Altera's extensions for FPGAs, formerly Intel's.

const (
	unifiedPointer = sig.PointerTo | sig.InUnifiedMemory
	taskSequence   = sig.DeclaredBy * sig.Want(grammar.OpTypeTaskSequenceALTERA)
)

var fpga = []sig.Row{
	{Ops: sig.Ops{grammar.OpPtrCastToCrossWorkgroupALTERA}, Result: globalPointer, Operands: sig.Wants{unifiedPointer}},
	{Ops: sig.Ops{grammar.OpCrossWorkgroupCastToPtrALTERA}, Result: unifiedPointer, Operands: sig.Wants{globalPointer}},
	{Ops: sig.Ops{grammar.OpFPGARegALTERA}, Operands: sig.Wants{same}},
	{Ops: sig.Ops{grammar.OpTaskSequenceCreateALTERA}, Result: taskSequence},
	{
		Ops:      sig.Ops{grammar.OpTaskSequenceAsyncALTERA, grammar.OpTaskSequenceGetALTERA, grammar.OpTaskSequenceReleaseALTERA},
		Operands: sig.Wants{taskSequence},
	},
}
