package declarations

import (
	"slices"

	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/internal/check"
	"github.com/spvreq/spvreq/internal/facts"
	"github.com/spvreq/spvreq/spirv"
	"github.com/spvreq/spvreq/spirv/diag"
)

func isEncodedFloat(t *facts.Type) bool {
	return t.Scalar == facts.Float && (t.Width < 16 || t.Holds(facts.HasBFloat16))
}

// checkEncodedFloatUses checks that nothing computes with bfloat16 or a float of under 16 bits, but what is made to.
func checkEncodedFloatUses(c *check.Context) {
	if !slices.ContainsFunc(c.Types(), func(t facts.Type) bool { return isEncodedFloat(&t) }) {
		return
	}
	for inst := range c.Range(c.FirstFunction(), c.Len()) {
		if !computes(c, inst) {
			continue
		}
		for at, kind := range c.Kinds(inst) {
			t := c.TypeOf(spirv.ID(inst.Words[at]))
			if kind.IsID() && isEncodedFloat(t) && (inst.Op != grammar.OpDot || t.Width != 16) {
				c.Errorf(inst, diag.FloatEncoding, "%v cannot work on floats with the encoding %v", inst.Op, encodingOf(c, t)).
					Suggest("convert to an IEEE float type with OpFConvert first")
				break
			}
		}
	}
}

func encodingOf(c *check.Context, t *facts.Type) grammar.FPEncoding {
	for t.Op != grammar.OpTypeFloat {
		t = c.Elem(t)
	}
	return grammar.FPEncoding(c.Inst(t.Index).Operand(1))
}

func computes(c *check.Context, inst spirv.Inst) bool {
	switch inst.Op {
	case grammar.OpSelect:
		return false
	case grammar.OpFmaKHR, grammar.OpGroupNonUniformRotateKHR:
		return true
	case grammar.OpExtInst:
		set, _ := c.Extended(inst)
		return set == grammar.GLSLSet || set == grammar.OpenCLSet
	}
	switch inst.Op.Info().Class {
	case grammar.ClassArithmetic:
		// The dot and matrix products that extensions add say for themselves which encodings they take.
		return inst.Op.Info().Version == grammar.Version1_0
	case grammar.ClassRelationalAndLogical, grammar.ClassDerivative, grammar.ClassAtomic, grammar.ClassNonUniform:
		return true
	}
	return false
}
