package decoration

import (
	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/internal/check"
	"github.com/spvreq/spvreq/internal/facts"
	"github.com/spvreq/spvreq/modanalysis/validate/internal/survey"
	"github.com/spvreq/spvreq/spirv"
	"github.com/spvreq/spvreq/spirv/diag"
)

// checkRoundingModes checks what FPRoundingMode decorates, and in a shader how the results are used.
func checkRoundingModes(c *check.Context) {
	var stored bool
	all := c.AllDecorations()
	for i := range all {
		if d := &all[i]; d.Kind == grammar.DecorationFPRoundingMode && d.Member == facts.Whole && c.Op(d.Target) != grammar.OpDecorationGroup {
			a := applied{c, d, c.Inst(d.Index), c.Inst(d.Target)}
			a.checkRounding()
			stored = stored || a.target.Op == grammar.OpFConvert && c.Has(grammar.CapabilityShader)
		}
	}
	if !stored {
		return
	}
	for inst := range c.Range(c.FirstFunction(), c.Len()) {
		for i, kind := range c.OperandKinds(inst) {
			if id := inst.ID(i); kind.IsUse() && c.DefOp(id) == grammar.OpFConvert && c.Decorated(id, grammar.DecorationFPRoundingMode) {
				checkRoundedUse(c, inst, id)
			}
		}
	}
}

func (a *applied) checkRounding() {
	mode := grammar.FPRoundingMode(a.parameter())
	switch {
	case a.Has(grammar.CapabilityShader) && a.target.Op != grammar.OpFConvert:
		a.refuseTarget("OpFConvert in a shader")
	case a.Has(grammar.CapabilityKernel) && !rounds(a.Context, a.target):
		a.refuseTarget("a conversion to or from a float")
	case a.IsVulkan() && mode != grammar.FPRoundingModeRTE && mode != grammar.FPRoundingModeRTZ:
		a.Errorf(a.at, diag.DecorationEnvironment, "Vulkan has the rounding modes RTE and RTZ, and not %v", mode).Cite("VUID-StandaloneSpirv-FPRoundingMode-04675")
	}
}

func rounds(c *check.Context, inst spirv.Inst) bool {
	switch inst.Op {
	case grammar.OpFConvert, grammar.OpConvertFToU, grammar.OpConvertFToS, grammar.OpConvertSToF, grammar.OpConvertUToF:
		return true
	case grammar.OpFDiv:
		return c.Has(grammar.CapabilityRoundedDivideSqrtINTEL)
	}
	set, op := c.Extended(inst)
	return set == grammar.OpenCLSet && op == grammar.OpenCLSqrt && c.Has(grammar.CapabilityRoundedDivideSqrtINTEL)
}

func checkRoundedUse(c *check.Context, inst spirv.Inst, id spirv.ID) {
	if set, _ := c.Extended(inst); inst.Op == grammar.OpFConvert || inst.Op == grammar.OpExtInst && set.NonSemantic() {
		return
	}
	pointer, value := c.TypeOf(inst.ID(0)), c.TypeOf(id)
	switch {
	case inst.Op != grammar.OpStore:
		c.Errorf(inst, diag.DecorationTarget, "%v has a rounding mode, so in a shader it can only be stored", id)
	case value.Width != 16 || !value.IsScalarOrVector(facts.Float):
		c.Errorf(inst, diag.DecorationTarget, "%v has a rounding mode, so it must be made of 16-bit floats, and it is %v", id, value)
	case !survey.IsInputOrOutput(pointer.Storage) && !survey.IsBuffer(pointer.Storage):
		c.Errorf(inst, diag.DecorationTarget, "%v has a rounding mode, so it must be stored to a buffer or an output, not to %v storage", id, pointer.Storage)
	}
}
