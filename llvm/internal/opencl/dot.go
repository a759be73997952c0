package opencl

import (
	"strings"

	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/llvm/internal/ir"
)

// dotBuiltin holds the geometric dot, cl_khr_integer_dot_product and cl_arm_integer_dot_product_*.
func dotBuiltin(d *declaration) builtin {
	if d.name == "dot" && d.isFloat(0) {
		return builtin{"element <- Float T", floatDot}
	}
	switch d.name {
	case "dot", "arm_dot":
		return builtin{"size <- Int T", integerDot{d.signed(0), d.signed(1)}.lower}
	case "dot_acc_sat", "arm_dot_acc_sat":
		return builtin{"int <- Int T int | long <- Int T long", integerDot{d.signed(0), d.signed(1)}.lower}
	case "arm_dot_acc":
		product := integerDot{d.signed(0), d.signed(1)}
		return builtin{"int <- Int T int", func(c *call) *ir.Value {
			accumulator := c.args[2]
			c.args = c.args[:2]
			return c.Binary(ir.OpAdd, product.lower(c), accumulator)
		}}
	}
	signature := "int <- int int"
	signs, found := strings.CutPrefix(d.name, "dot_4x8packed_")
	if !found {
		signs, found = strings.CutPrefix(d.name, "dot_acc_sat_4x8packed_")
		signature = "int <- int int int"
	}
	if found && (signs == "uu_uint" || signs == "ss_int" || signs == "us_int" || signs == "su_int") {
		return builtin{signature, integerDot{signs[0] == 's', signs[1] == 's'}.lower}
	}
	return builtin{}
}

func floatDot(c *call) *ir.Value {
	if c.args[0].Type.IsVector() {
		return c.op(grammar.OpDot, c.result, c.args...)
	}
	return c.Binary(ir.OpFMul, c.args[0], c.args[1])
}

// An integerDot multiplies two vectors, or two ints of four bytes each, and adds any third argument with saturation.
type integerDot struct{ leftSigned, rightSigned bool }

func (dot integerDot) lower(c *call) *ir.Value {
	operands, bytes := c.args[0].Type, c.Types.Vector(c.Types.I8, 4)
	packed := !operands.IsVector()
	if packed && operands != c.Types.I32 || operands.Scalar().Bits > c.result.Bits {
		return c.failOverload()
	}
	input := pick(operands == bytes, grammar.CapabilityDotProductInput4x8Bit, grammar.CapabilityDotProductInputAll)
	op := dot.instruction(len(c.args) > 2)
	if !c.permits(op) || !c.context.Target.Capability(pick(packed, grammar.CapabilityDotProductInput4x8BitPacked, input)) {
		return dot.expand(c, pick(packed, bytes, operands))
	}
	if dot.rightSigned && !dot.leftSigned {
		c.args[0], c.args[1] = c.args[1], c.args[0]
	}
	if packed {
		c.args = append(c.args, literal(c, grammar.PackedVectorFormatPackedVectorFormat4x8Bit))
	}
	return c.op(op, c.result, c.args...)
}

func (dot integerDot) instruction(accumulate bool) grammar.Op {
	switch {
	case dot.leftSigned != dot.rightSigned:
		return pick(accumulate, grammar.OpSUDotAccSat, grammar.OpSUDot)
	case dot.leftSigned:
		return pick(accumulate, grammar.OpSDotAccSat, grammar.OpSDot)
	}
	return pick(accumulate, grammar.OpUDotAccSat, grammar.OpUDot)
}

func (dot integerDot) expand(c *call, vector *ir.Type) *ir.Value {
	widened := func(v *ir.Value, signed bool) *ir.Value {
		return c.Cast(ir.Extension(signed), c.Cast(ir.OpBitcast, v, vector), c.Types.WithScalar(vector, c.result))
	}
	products := c.Binary(ir.OpMul, widened(c.args[0], dot.leftSigned), widened(c.args[1], dot.rightSigned))
	sum := c.Extract(products, 0)
	for lane := 1; lane < vector.Lanes(); lane++ {
		sum = c.Binary(ir.OpAdd, sum, c.Extract(products, lane))
	}
	if len(c.args) == 2 {
		return sum
	}
	return c.extended(pick(dot.leftSigned || dot.rightSigned, "s_add_sat", "u_add_sat"), c.result, sum, c.args[2])
}
