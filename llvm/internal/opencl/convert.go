package opencl

import (
	"strings"

	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/llvm/internal/ir"
	"github.com/spvreq/spvreq/llvm/internal/mangle"
)

// cutRounding splits a rounding mode from the end of a name.
func cutRounding(name string) (rest string, mode grammar.FPRoundingMode, found bool) {
	for mode, suffix := range [...]string{
		grammar.FPRoundingModeRTE: "_rte", grammar.FPRoundingModeRTZ: "_rtz",
		grammar.FPRoundingModeRTP: "_rtp", grammar.FPRoundingModeRTN: "_rtn",
	} {
		if rest, found := strings.CutSuffix(name, suffix); found {
			return rest, grammar.FPRoundingMode(mode), true
		}
	}
	return name, 0, false
}

// scalarNamed returns the kind and width of an OpenCL C scalar type, and mangle.Other for any other name.
func scalarNamed(name string) (mangle.Kind, uint32) {
	integer := mangle.Signed
	signedName, unsigned := strings.CutPrefix(name, "u")
	if unsigned {
		integer = mangle.Unsigned
	}
	for i, known := range [...]string{"char", "short", "int", "long"} {
		if signedName == known {
			return integer, 8 << i
		}
	}
	for i, known := range [...]string{"half", "float", "double"} {
		if name == known {
			return mangle.Float, 16 << i
		}
	}
	return mangle.Other, 0
}

// A conversion is what the name convert_<type>[_sat][_<rounding>] asks for.
type conversion struct {
	fromSigned, toSigned bool
	to                   mangle.Kind
	bits                 uint32
	lanes                int
	saturate, rounded    bool
	mode                 grammar.FPRoundingMode
	// destination is the type's name, and rounding the mode's suffix.
	destination, rounding string
}

func conversionBuiltin(d *declaration) builtin {
	name, found := strings.CutPrefix(d.name, "convert_")
	if !found {
		return builtin{}
	}
	var v conversion
	rest, mode, rounded := cutRounding(name)
	v.mode, v.rounded, v.rounding = mode, rounded, name[len(rest):]
	v.destination, v.saturate = strings.CutSuffix(rest, "_sat")
	rest, v.lanes = cutLanes(v.destination)
	if v.to, v.bits = scalarNamed(rest); v.to == mangle.Other {
		return builtin{}
	}
	v.fromSigned, v.toSigned = d.signed(0), v.to == mangle.Signed
	return builtin{"Number <- Number", v.lower}
}

func (v conversion) lower(c *call) *ir.Value {
	from, to := c.args[0].Type.Scalar(), c.result.Scalar()
	switch {
	case to.IsFloat() != (v.to == mangle.Float), to.Bits != v.bits, c.result.Lanes() != v.lanes, c.args[0].Type.Lanes() != v.lanes:
		return c.failOverload()
	case from.IsInt() && to.IsInt():
		return v.betweenIntegers(c, from.Bits)
	case to.IsInt():
		return v.toInteger(c)
	case from.IsInt() && v.rounded:
		return v.decorated(c, pick(v.fromSigned, grammar.OpConvertSToF, grammar.OpConvertUToF), v.rounding)
	case from.IsInt():
		return c.Cast(pick(v.fromSigned, ir.OpSIToFP, ir.OpUIToFP), c.args[0], c.result)
	case from == to || from.Bits < to.Bits:
		return c.Cast(ir.OpFPExt, c.args[0], c.result)
	case v.rounded || from.Bits == to.Bits:
		return v.decorated(c, grammar.OpFConvert, v.rounding)
	}
	return c.Cast(ir.OpFPTrunc, c.args[0], c.result)
}

func (v conversion) betweenIntegers(c *call, fromBits uint32) *ir.Value {
	everyValueFits := v.fromSigned == v.toSigned && fromBits <= v.bits || !v.fromSigned && fromBits < v.bits
	switch {
	case !v.saturate || everyValueFits:
		return c.Resize(ir.Extension(v.fromSigned), c.args[0], c.result)
	case v.fromSigned != v.toSigned:
		return v.decorated(c, pick(v.fromSigned, grammar.OpSatConvertSToU, grammar.OpSatConvertUToS), "")
	}
	return v.decorated(c, pick(v.fromSigned, grammar.OpSConvert, grammar.OpUConvert), "_sat")
}

func (v conversion) toInteger(c *call) *ir.Value {
	suffix := pick(v.mode == grammar.FPRoundingModeRTZ, "", v.rounding)
	if v.saturate {
		suffix = "_sat" + suffix
	}
	if suffix == "" {
		return c.Cast(pick(v.toSigned, ir.OpFPToSI, ir.OpFPToUI), c.args[0], c.result)
	}
	return v.decorated(c, pick(v.toSigned, grammar.OpConvertFToS, grammar.OpConvertFToU), suffix)
}

func (v conversion) decorated(c *call, op grammar.Op, suffix string) *ir.Value {
	return c.invoke(calleeName{"__spirv_", instructionName(op), "_R" + v.destination + suffix}, c.result, c.args)
}

func pick[T any](condition bool, ifTrue, ifFalse T) T {
	if condition {
		return ifTrue
	}
	return ifFalse
}
