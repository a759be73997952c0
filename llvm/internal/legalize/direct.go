package legalize

import (
	"sort"
	"strings"

	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/llvm/internal/ir"
	"github.com/spvreq/spvreq/llvm/internal/steer"
)

// An Instruction is the one SPIR-V instruction that does what an intrinsic does.
type Instruction struct {
	Op grammar.Op
	// Ext is the OpenCL.std instruction, when Op is OpExtInst.
	Ext grammar.ExtOp
	// Operands counts the call's leading arguments that are its operands; the rest are hints.
	// OpMaskedGatherINTEL and OpMaskedScatterINTEL order theirs differently, and have 0 here.
	Operands int
}

// Direct returns the instruction for a call of an intrinsic, if the target has one for the call's types.
func Direct(call *ir.Value, target *steer.Target) (Instruction, bool) {
	callee := call.Called()
	if callee == nil {
		return Instruction{}, false
	}
	if d := directNamed(callee.Name); d.serves(call, target) {
		return d.Instruction, true
	}
	return Instruction{}, false
}

func directNamed(name string) *direct {
	return lookUp(directTable[:], name, func(d *direct) string { return d.name })
}

// serves accepts a nil d, which serves nothing.
func (d *direct) serves(call *ir.Value, target *steer.Target) bool {
	return d != nil && d.types.takes(call) && (d.Op == grammar.OpExtInst || target.Op(d.Op))
}

// lookUp finds an intrinsic in a table sorted by name, which has neither "llvm." nor type suffixes.
func lookUp[T any](table []T, name string, nameOf func(*T) string) *T {
	name, found := strings.CutPrefix(name, "llvm.")
	// The name of a struct or a target type may itself have dots.
	for _, mark := range [...]string{"s_", ".tspirv"} {
		if at := strings.Index(name, mark); at >= 0 {
			name = name[:max(strings.LastIndexByte(name[:at+1], '.'), 0)]
		}
	}
	for found {
		if at, ok := sort.Find(len(table), func(i int) int { return strings.Compare(name, nameOf(&table[i])) }); ok {
			return &table[at]
		}
		// Only a type may be cut off, or llvm.exp.fast would pass for llvm.exp.
		dot := strings.LastIndexByte(name, '.')
		name, found = name[:max(dot, 0)], dot > 0 && startsWithType(name[dot+1:])
	}
	return nil
}

// startsWithType reports whether a part of a name, between dots, can be an overloaded type.
func startsWithType(part string) bool {
	return strings.ContainsAny(part, "0123456789_") || part == "half" || part == "float" || part == "double"
}

type direct struct {
	name  string
	types domain
	Instruction
}

// A domain is the types that an instruction works on.
type domain uint8

const (
	onAny domain = iota
	onInts
	onIntsOrBools
	onFloats
	onUnsignedZeros // floats, where the call lets either zero be the greater
	withExponent    // floats, and an i32 for each lane
)

func (d domain) takes(call *ir.Value) bool {
	t := call.Type.Scalar()
	isFloat := t.Kind == ir.HalfKind || t.Kind == ir.FloatKind || t.Kind == ir.DoubleKind
	switch d {
	case onInts:
		return t.IsInt() && isMachineWidth(t.Bits)
	case onIntsOrBools:
		return t.IsBool() || onInts.takes(call)
	case onFloats:
		return isFloat
	case onUnsignedZeros:
		return isFloat && call.Has(ir.NoSignedZeros)
	case withExponent:
		args := call.CallArgs()
		return isFloat && len(args) == 2 && args[1].Type.Scalar().Bits == 32 && args[1].Type.Lanes() == call.Type.Lanes()
	}
	return len(call.Details().Bundles) == 0
}

// signature is that of an intrinsic which has no row of its own in the table of expansions.
func (d *direct) signature() signature {
	if d.types == withExponent {
		return "F FJ"
	}
	return signature("F FFF"[:2+d.Operands])
}

func isMachineWidth(bits uint32) bool { return bits == 8 || bits == 16 || bits == 32 || bits == 64 }

// directTable is sorted by name.
var directTable = [...]direct{
	{"abs", onInts, Instruction{grammar.OpExtInst, grammar.OpenCLSAbs, 1}},
	{"acos", onFloats, Instruction{grammar.OpExtInst, grammar.OpenCLAcos, 1}},
	{"arithmetic.fence", onFloats, Instruction{grammar.OpArithmeticFenceEXT, 0, 1}},
	{"asin", onFloats, Instruction{grammar.OpExtInst, grammar.OpenCLAsin, 1}},
	{"assume", onAny, Instruction{grammar.OpAssumeTrueKHR, 0, 1}},
	{"atan", onFloats, Instruction{grammar.OpExtInst, grammar.OpenCLAtan, 1}},
	{"atan2", onFloats, Instruction{grammar.OpExtInst, grammar.OpenCLAtan2, 2}},
	{"bitreverse", onInts, Instruction{grammar.OpBitReverse, 0, 1}},
	{"ceil", onFloats, Instruction{grammar.OpExtInst, grammar.OpenCLCeil, 1}},
	{"copysign", onFloats, Instruction{grammar.OpExtInst, grammar.OpenCLCopysign, 2}},
	{"cos", onFloats, Instruction{grammar.OpExtInst, grammar.OpenCLCos, 1}},
	{"cosh", onFloats, Instruction{grammar.OpExtInst, grammar.OpenCLCosh, 1}},
	{"ctlz", onInts, Instruction{grammar.OpExtInst, grammar.OpenCLClz, 1}},
	{"ctpop", onInts, Instruction{grammar.OpBitCount, 0, 1}},
	{"cttz", onInts, Instruction{grammar.OpExtInst, grammar.OpenCLCtz, 1}},
	{"exp", onFloats, Instruction{grammar.OpExtInst, grammar.OpenCLExp, 1}},
	{"exp10", onFloats, Instruction{grammar.OpExtInst, grammar.OpenCLExp10, 1}},
	{"exp2", onFloats, Instruction{grammar.OpExtInst, grammar.OpenCLExp2, 1}},
	{"expect", onIntsOrBools, Instruction{grammar.OpExpectKHR, 0, 2}},
	{"fabs", onFloats, Instruction{grammar.OpExtInst, grammar.OpenCLFabs, 1}},
	{"floor", onFloats, Instruction{grammar.OpExtInst, grammar.OpenCLFloor, 1}},
	{"fma", onFloats, Instruction{grammar.OpExtInst, grammar.OpenCLFma, 3}},
	{"fmuladd", onFloats, Instruction{grammar.OpExtInst, grammar.OpenCLMad, 3}},
	{"fpbuiltin.acos", onFloats, Instruction{grammar.OpExtInst, grammar.OpenCLAcos, 1}},
	{"fpbuiltin.acosh", onFloats, Instruction{grammar.OpExtInst, grammar.OpenCLAcosh, 1}},
	{"fpbuiltin.asin", onFloats, Instruction{grammar.OpExtInst, grammar.OpenCLAsin, 1}},
	{"fpbuiltin.asinh", onFloats, Instruction{grammar.OpExtInst, grammar.OpenCLAsinh, 1}},
	{"fpbuiltin.atan", onFloats, Instruction{grammar.OpExtInst, grammar.OpenCLAtan, 1}},
	{"fpbuiltin.atan2", onFloats, Instruction{grammar.OpExtInst, grammar.OpenCLAtan2, 2}},
	{"fpbuiltin.atanh", onFloats, Instruction{grammar.OpExtInst, grammar.OpenCLAtanh, 1}},
	{"fpbuiltin.cos", onFloats, Instruction{grammar.OpExtInst, grammar.OpenCLCos, 1}},
	{"fpbuiltin.cosh", onFloats, Instruction{grammar.OpExtInst, grammar.OpenCLCosh, 1}},
	{"fpbuiltin.cospi", onFloats, Instruction{grammar.OpExtInst, grammar.OpenCLCospi, 1}},
	{"fpbuiltin.erf", onFloats, Instruction{grammar.OpExtInst, grammar.OpenCLErf, 1}},
	{"fpbuiltin.erfc", onFloats, Instruction{grammar.OpExtInst, grammar.OpenCLErfc, 1}},
	{"fpbuiltin.exp", onFloats, Instruction{grammar.OpExtInst, grammar.OpenCLExp, 1}},
	{"fpbuiltin.exp10", onFloats, Instruction{grammar.OpExtInst, grammar.OpenCLExp10, 1}},
	{"fpbuiltin.exp2", onFloats, Instruction{grammar.OpExtInst, grammar.OpenCLExp2, 1}},
	{"fpbuiltin.expm1", onFloats, Instruction{grammar.OpExtInst, grammar.OpenCLExpm1, 1}},
	{"fpbuiltin.fadd", onFloats, Instruction{grammar.OpFAdd, 0, 2}},
	{"fpbuiltin.fdiv", onFloats, Instruction{grammar.OpFDiv, 0, 2}},
	{"fpbuiltin.fmul", onFloats, Instruction{grammar.OpFMul, 0, 2}},
	{"fpbuiltin.frem", onFloats, Instruction{grammar.OpExtInst, grammar.OpenCLFmod, 2}},
	{"fpbuiltin.fsub", onFloats, Instruction{grammar.OpFSub, 0, 2}},
	{"fpbuiltin.hypot", onFloats, Instruction{grammar.OpExtInst, grammar.OpenCLHypot, 2}},
	{"fpbuiltin.ldexp", withExponent, Instruction{grammar.OpExtInst, grammar.OpenCLLdexp, 2}},
	{"fpbuiltin.log", onFloats, Instruction{grammar.OpExtInst, grammar.OpenCLLog, 1}},
	{"fpbuiltin.log10", onFloats, Instruction{grammar.OpExtInst, grammar.OpenCLLog10, 1}},
	{"fpbuiltin.log1p", onFloats, Instruction{grammar.OpExtInst, grammar.OpenCLLog1p, 1}},
	{"fpbuiltin.log2", onFloats, Instruction{grammar.OpExtInst, grammar.OpenCLLog2, 1}},
	{"fpbuiltin.pow", onFloats, Instruction{grammar.OpExtInst, grammar.OpenCLPow, 2}},
	{"fpbuiltin.rsqrt", onFloats, Instruction{grammar.OpExtInst, grammar.OpenCLRsqrt, 1}},
	{"fpbuiltin.sin", onFloats, Instruction{grammar.OpExtInst, grammar.OpenCLSin, 1}},
	{"fpbuiltin.sinh", onFloats, Instruction{grammar.OpExtInst, grammar.OpenCLSinh, 1}},
	{"fpbuiltin.sinpi", onFloats, Instruction{grammar.OpExtInst, grammar.OpenCLSinpi, 1}},
	{"fpbuiltin.sqrt", onFloats, Instruction{grammar.OpExtInst, grammar.OpenCLSqrt, 1}},
	{"fpbuiltin.tan", onFloats, Instruction{grammar.OpExtInst, grammar.OpenCLTan, 1}},
	{"fpbuiltin.tanh", onFloats, Instruction{grammar.OpExtInst, grammar.OpenCLTanh, 1}},
	{"ldexp", withExponent, Instruction{grammar.OpExtInst, grammar.OpenCLLdexp, 2}},
	{"log", onFloats, Instruction{grammar.OpExtInst, grammar.OpenCLLog, 1}},
	{"log10", onFloats, Instruction{grammar.OpExtInst, grammar.OpenCLLog10, 1}},
	{"log2", onFloats, Instruction{grammar.OpExtInst, grammar.OpenCLLog2, 1}},
	{"masked.gather", onAny, Instruction{grammar.OpMaskedGatherINTEL, 0, 0}},
	{"masked.scatter", onAny, Instruction{grammar.OpMaskedScatterINTEL, 0, 0}},
	{"maxnum", onUnsignedZeros, Instruction{grammar.OpExtInst, grammar.OpenCLFmax, 2}},
	{"minnum", onUnsignedZeros, Instruction{grammar.OpExtInst, grammar.OpenCLFmin, 2}},
	{"nearbyint", onFloats, Instruction{grammar.OpExtInst, grammar.OpenCLRint, 1}},
	{"pow", onFloats, Instruction{grammar.OpExtInst, grammar.OpenCLPow, 2}},
	{"powi", withExponent, Instruction{grammar.OpExtInst, grammar.OpenCLPown, 2}},
	{"rint", onFloats, Instruction{grammar.OpExtInst, grammar.OpenCLRint, 1}},
	{"round", onFloats, Instruction{grammar.OpExtInst, grammar.OpenCLRound, 1}},
	{"roundeven", onFloats, Instruction{grammar.OpExtInst, grammar.OpenCLRint, 1}},
	{"sadd.sat", onInts, Instruction{grammar.OpExtInst, grammar.OpenCLSAddSat, 2}},
	{"sin", onFloats, Instruction{grammar.OpExtInst, grammar.OpenCLSin, 1}},
	{"sinh", onFloats, Instruction{grammar.OpExtInst, grammar.OpenCLSinh, 1}},
	{"smax", onInts, Instruction{grammar.OpExtInst, grammar.OpenCLSMax, 2}},
	{"smin", onInts, Instruction{grammar.OpExtInst, grammar.OpenCLSMin, 2}},
	{"sqrt", onFloats, Instruction{grammar.OpExtInst, grammar.OpenCLSqrt, 1}},
	{"ssub.sat", onInts, Instruction{grammar.OpExtInst, grammar.OpenCLSSubSat, 2}},
	{"stackrestore", onAny, Instruction{grammar.OpRestoreMemoryINTEL, 0, 1}},
	{"stacksave", onAny, Instruction{grammar.OpSaveMemoryINTEL, 0, 0}},
	{"tan", onFloats, Instruction{grammar.OpExtInst, grammar.OpenCLTan, 1}},
	{"tanh", onFloats, Instruction{grammar.OpExtInst, grammar.OpenCLTanh, 1}},
	{"trunc", onFloats, Instruction{grammar.OpExtInst, grammar.OpenCLTrunc, 1}},
	{"uadd.sat", onInts, Instruction{grammar.OpExtInst, grammar.OpenCLUAddSat, 2}},
	{"umax", onInts, Instruction{grammar.OpExtInst, grammar.OpenCLUMax, 2}},
	{"umin", onInts, Instruction{grammar.OpExtInst, grammar.OpenCLUMin, 2}},
	{"usub.sat", onInts, Instruction{grammar.OpExtInst, grammar.OpenCLUSubSat, 2}},
}
