package legalize

import (
	"fmt"
	"slices"
	"strings"

	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/llvm/internal/ir"
	"github.com/spvreq/spvreq/spirv/diag"
)

const constrainedPrefix = "llvm.experimental.constrained."

// A rounding is a direction other than to the nearest even, which is all that kernels have.
type rounding string

const (
	toNearest  rounding = ""
	upward     rounding = "round.upward"
	downward   rounding = "round.downward"
	towardZero rounding = "round.towardzero"
)

func roundingOf(operand *ir.Value) rounding {
	mode := operand.Details().Node.Str()
	if !strings.HasPrefix(mode, "round.") || mode == "round.tonearest" || mode == "round.dynamic" {
		return toNearest
	}
	return rounding(mode)
}

func (r rounding) isDirected() bool { return r == upward || r == downward || r == towardZero }

// spelt returns the word for a directed rounding.
func (r rounding) spelt(ifUpward, ifDownward, ifTowardZero string) string {
	switch r {
	case upward:
		return ifUpward
	case downward:
		return ifDownward
	}
	return ifTowardZero
}

// A constrainedOp is a constrained intrinsic that stands for an instruction.
type constrainedOp struct {
	name      string
	signature signature
	op        ir.Op
}

var constrainedOps = [...]constrainedOp{
	{"fadd", "F FF", ir.OpFAdd},
	{"fcmp", "B FF", ir.OpFCmp},
	{"fcmps", "B FF", ir.OpFCmp},
	{"fdiv", "F FF", ir.OpFDiv},
	{"fmul", "F FF", ir.OpFMul},
	{"fpext", "G F", ir.OpFPExt},
	{"fptosi", "J F", ir.OpFPToSI},
	{"fptoui", "J F", ir.OpFPToUI},
	{"fptrunc", "G F", ir.OpFPTrunc},
	{"frem", "F FF", ir.OpFRem},
	{"fsub", "F FF", ir.OpFSub},
	{"sitofp", "F J", ir.OpSIToFP},
	{"uitofp", "F J", ir.OpUIToFP},
}

// relaxFloat replaces a constrained intrinsic. Kernels have no floating-point exceptions to preserve.
func (b code) relaxFloat(inst *ir.Value) *ir.Value {
	if !inst.Called().IsIntrinsic() || !b.callee(inst).constrained {
		return inst
	}
	name, args := inst.Called().Name, inst.CallArgs()
	count := slices.IndexFunc(args, func(v *ir.Value) bool { return v.Op == ir.OpMetadata })
	if count < 1 {
		return b.refuseSignature(name)
	}
	mode, plain := roundingOf(args[count]), "llvm."+strings.TrimPrefix(name, constrainedPrefix)
	if mode != toNearest && !mode.isDirected() {
		return b.refuseRounding(mode)
	}
	row := lookUp(constrainedOps[:], plain, func(row *constrainedOp) string { return row.name })
	switch {
	case row == nil:
		return b.relaxCall(plain, mode, args[:count])
	case !row.signature.takes(inst.Type, args[:count]),
		row.op == ir.OpFPExt && width(inst) <= width(args[0]), row.op == ir.OpFPTrunc && width(inst) >= width(args[0]):
		return b.refuseSignature(name)
	case row.op == ir.OpFCmp:
		return b.compareNamed(args[count].Details().Node.Str(), args[0], args[1])
	}
	return b.rounded(mode, row.op, inst.Type, args[:count]...)
}

func (b code) refuseRounding(mode rounding) *ir.Value {
	return b.refuse(diag.IRUnsupported, "a SPIR-V kernel cannot do this operation with the rounding mode %q", mode)
}

func (b code) compareNamed(name string, x, y *ir.Value) *ir.Value {
	for pred := range ir.FloatTrue + 1 {
		if pred.String() == name {
			return b.Compare(pred, x, y)
		}
	}
	return b.refuse(diag.IRBuiltin, "%q is not a floating-point comparison", name)
}

// relaxCall calls the plain intrinsic. The library's functions are approximate, so most have no rounding to keep.
func (b code) relaxCall(name string, mode rounding, args []*ir.Value) *ir.Value {
	t, c := b.Origin.Type, calleeNamed(name)
	if !c.isKnown() {
		return b.refuseUnknown(b.Origin.Called().Name)
	}
	if !c.signature().takes(t, args) || !args[0].Type.Scalar().IsFloat() {
		return b.refuseSignature(b.Origin.Called().Name)
	}
	if base, _, _ := strings.Cut(name[len("llvm."):], "."); mode != toNearest {
		switch base {
		case "fmuladd":
			return b.rounded(mode, ir.OpFAdd, t, b.rounded(mode, ir.OpFMul, t, args[0], args[1]), args[2])
		case "rint", "nearbyint", "lrint", "llrint":
			return b.Cast(ir.OpFPToSI, b.math(mode.spelt("ceil", "floor", "trunc"), args[0]), t)
		case "sqrt":
			return b.roundedBuiltin("__spirv_ocl_sqrt", mode, args...)
		case "fma", "ldexp":
			return b.refuseRounding(mode)
		}
	}
	return b.CallNamed(name, t, args...)
}

func (c call) truncateRounding() *ir.Value {
	switch mode := roundingOf(c.args[1]); {
	case c.result.Scalar().Bits >= c.args[0].Type.Scalar().Bits:
		return c.refuseSignature(c.Origin.Called().Name)
	case mode != toNearest && !mode.isDirected():
		return c.refuseRounding(mode)
	default:
		return c.rounded(mode, ir.OpFPTrunc, c.result, c.args[0])
	}
}

// rounded rounds to the nearest, finds on which side the exact result lies, and steps to the neighbour if the mode asks for it.
func (b code) rounded(mode rounding, op ir.Op, t *ir.Type, args ...*ir.Value) *ir.Value {
	switch {
	case mode == toNearest, op == ir.OpFRem, op == ir.OpFPExt, op == ir.OpFPToSI, op == ir.OpFPToUI:
		return b.Inst(op, t, args...)
	case op == ir.OpFDiv && b.roundsDivision(t):
		return b.roundedBuiltin("__spirv_FDiv", mode, args...)
	case op == ir.OpFSub:
		return b.rounded(mode, ir.OpFAdd, t, args[0], b.fneg(args[1]))
	case op == ir.OpFAdd && mode == downward:
		// This also makes x - x negative zero.
		return b.fneg(b.rounded(upward, op, t, b.fneg(args[0]), b.fneg(args[1])))
	}
	nearest := b.Inst(op, t, args...)
	above, below := b.exactSide(nearest)
	bits := b.floatBits(nearest)
	negative, zero := b.isNegative(bits), b.like(bits, 0)
	up := b.Select(negative, b.like(bits, -1), b.like(bits, 1))
	var step *ir.Value
	switch mode {
	case upward:
		step = b.Select(above, up, zero)
	case downward:
		step = b.Select(below, b.neg(up), zero)
	default:
		step = b.Select(b.Select(negative, above, below), b.like(bits, -1), zero)
	}
	return b.Inst(ir.OpBitcast, t, b.add(bits, step))
}

// roundsDivision reports whether the target can give a rounding mode to a division in t.
func (s *session) roundsDivision(t *ir.Type) bool {
	return !s.has(t, oddShape) && t.Scalar().Kind != ir.BFloatKind && s.Target.Capability(grammar.CapabilityRoundedDivideSqrtINTEL)
}

// roundedBuiltin calls a builtin with a rounding mode. Its name is mangled only so that each type has its own.
func (b code) roundedBuiltin(name string, mode rounding, args ...*ir.Value) *ir.Value {
	t := args[0].Type
	name += mode.spelt("_rtp", "_rtn", "_rtz")
	suffix := t.AppendSuffix(nil)
	return b.CallNamed(fmt.Sprintf("_Z%d%s%d%s", len(name), name, len(suffix), suffix), t, args...)
}

// exactSide reports whether the exact result of an instruction is above or below the rounded one.
func (b code) exactSide(rounded *ir.Value) (above, below *ir.Value) {
	x := rounded.Args[0]
	if rounded.Op == ir.OpSIToFP || rounded.Op == ir.OpUIToFP {
		// One more bit than the integer needs as signed leaves room for rounding up, and saturation takes infinity.
		wider := b.intLike(x.Type, width(x)+2)
		exact := b.resize(ir.Extension(rounded.Op == ir.OpSIToFP), x, wider)
		back := call{b, variant{signed: true}, wider, []*ir.Value{rounded}}.saturateFloat()
		return b.Compare(ir.IntSGT, exact, back), b.Compare(ir.IntSLT, exact, back)
	}
	var bound *ir.Value
	if rounded.Op == ir.OpFPTrunc {
		bound = b.Inst(ir.OpFPExt, x.Type, rounded)
	} else {
		x, bound = b.residual(rounded), b.Zero(x.Type)
	}
	return b.Compare(ir.FloatOGT, x, bound), b.Compare(ir.FloatOLT, x, bound)
}

// residual has the sign of what rounding took from a sum, product or quotient. It is NaN if an operand is not finite.
func (b code) residual(rounded *ir.Value) *ir.Value {
	x, y := rounded.Args[0], rounded.Args[1]
	if rounded.Op == ir.OpFAdd {
		xIsLarger := b.Compare(ir.FloatOGE, b.math("fabs", x), b.math("fabs", y))
		return b.Binary(ir.OpFSub, b.Select(xIsLarger, y, x), b.Binary(ir.OpFSub, rounded, b.Select(xIsLarger, x, y)))
	}
	// Without their exponents, the operands leave a residual that cannot underflow.
	x, xExponent := b.decompose(x)
	y, yExponent := b.decompose(y)
	if rounded.Op == ir.OpFMul {
		return b.math("fma", x, y, b.fneg(b.scale(rounded, b.neg(b.add(xExponent, yExponent)))))
	}
	return b.Binary(ir.OpFMul, b.math("fma", b.fneg(b.scale(rounded, b.sub(yExponent, xExponent))), y, x), y)
}
