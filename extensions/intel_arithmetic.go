package extensions

import (
	"github.com/spvreq/spvreq/grammar"
	sig "github.com/spvreq/spvreq/internal/signature"
)

// Intel's integer functions, ternary bitwise function, and conversions to narrow floats.

var intelArithmetic = []sig.Row{
	{
		Ops: sig.Ops{
			grammar.OpUCountLeadingZerosINTEL, grammar.OpUCountTrailingZerosINTEL, grammar.OpIMul32x16INTEL, grammar.OpUMul32x16INTEL,
		},
		Result: sig.Ints | sig.Bits32, Operands: sig.Wants{likeResult, likeResult},
	},
	{
		Ops: sig.Ops{
			grammar.OpAbsISubINTEL, grammar.OpAbsUSubINTEL, grammar.OpIAddSatINTEL, grammar.OpUAddSatINTEL, grammar.OpISubSatINTEL,
			grammar.OpUSubSatINTEL, grammar.OpIAverageINTEL, grammar.OpUAverageINTEL, grammar.OpIAverageRoundedINTEL,
			grammar.OpUAverageRoundedINTEL,
		},
		Result: sig.Ints, Operands: sig.Wants{likeResult, likeResult},
	},
	{Ops: sig.Ops{grammar.OpBitwiseFunctionINTEL}, Result: sig.Ints, Operands: sig.Wants{same, same, same, sig.Int32 | sig.Constant}},
	{Ops: sig.Ops{grammar.OpConvertFToBF16INTEL}, Result: sig.Ints | sig.Bits16, Operands: sig.Wants{sig.Floats | sig.Bits32 | sig.SameLanes}},
	{Ops: sig.Ops{grammar.OpConvertBF16ToFINTEL}, Result: sig.Floats | sig.Bits32, Operands: sig.Wants{sig.Ints | sig.Bits16 | sig.SameLanes}},
	{Ops: sig.Ops{grammar.OpRoundFToTF32INTEL}, Result: sig.Floats | sig.Bits32, Operands: sig.Wants{same}},
}
