package opencl

import (
	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/llvm/internal/ir"
)

// bitBuiltin holds cl_khr_extended_bit_ops.
func bitBuiltin(d *declaration) builtin {
	switch d.name {
	case "bitfield_insert":
		return builtin{"T <- Int T int int", directOr(grammar.OpBitFieldInsert, insertField)}
	case "bitfield_extract_signed":
		return builtin{"T <- Int int int", directOr(grammar.OpBitFieldSExtract, extractField(ir.OpAShr))}
	case "bitfield_extract_unsigned":
		return builtin{"T <- Int int int", directOr(grammar.OpBitFieldUExtract, extractField(ir.OpLShr))}
	case "bit_reverse":
		return builtin{"T <- Int", func(c *call) *ir.Value { return c.intrinsic("llvm.bitreverse", c.args[0]) }}
	}
	return builtin{}
}

func directOr(op grammar.Op, expansion lowering) lowering {
	return func(c *call) *ir.Value {
		if c.permits(op) {
			return c.op(op, c.result, c.args...)
		}
		return expansion(c)
	}
}

// field returns the last two arguments in the result's type: the offset, and how many bits are outside the field.
func (c *call) field() (offset, spare *ir.Value) {
	widened := func(v *ir.Value) *ir.Value { return c.Splat(c.resized(v, c.result.Scalar()), c.result) }
	last := len(c.args) - 1
	return widened(c.args[last-1]), c.Binary(ir.OpSub, c.Int(c.result, int64(c.result.Scalar().Bits)), widened(c.args[last]))
}

// unlessEmpty guards against a field of no bits, which makes the expansions shift by the whole width.
func (c *call) unlessEmpty(v, ifEmpty *ir.Value) *ir.Value {
	return c.Select(c.Splat(c.truth(c.args[len(c.args)-1]), c.Types.WithScalar(c.result, c.Types.Bool)), v, ifEmpty)
}

func insertField(c *call) *ir.Value {
	base := c.args[0]
	offset, spare := c.field()
	mask := c.Binary(ir.OpShl, c.Binary(ir.OpLShr, c.Int(c.result, -1), spare), offset)
	changed := c.Binary(ir.OpAnd, c.Binary(ir.OpXor, base, c.Binary(ir.OpShl, c.args[1], offset)), mask)
	return c.unlessEmpty(c.Binary(ir.OpXor, base, changed), base)
}

func extractField(shiftRight ir.Op) lowering {
	return func(c *call) *ir.Value {
		offset, spare := c.field()
		atTop := c.Binary(ir.OpShl, c.args[0], c.Binary(ir.OpSub, spare, offset))
		return c.unlessEmpty(c.Binary(shiftRight, atTop, spare), c.Zero(c.result))
	}
}
