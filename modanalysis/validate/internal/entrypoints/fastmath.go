package entrypoints

import (
	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/internal/check"
	"github.com/spvreq/spvreq/internal/facts"
	"github.com/spvreq/spvreq/spirv"
	"github.com/spvreq/spvreq/spirv/diag"
)

const (
	neededByTransform = grammar.FPFastMathModeAllowContract | grammar.FPFastMathModeAllowReassoc
	defaultableFlags  = grammar.FPFastMathModeNotNaN | grammar.FPFastMathModeNotInf | grammar.FPFastMathModeNSZ |
		grammar.FPFastMathModeAllowRecip | grammar.FPFastMathModeAllowTransform | neededByTransform
)

func checkFastMathOperands(c *check.Context, inst spirv.Inst) {
	typeID, flagsID := inst.ID(firstParameter), inst.ID(firstParameter+1)
	if c.Type(typeID).Op != grammar.OpTypeFloat {
		c.Errorf(inst, diag.ModeOperands, "FPFastMathDefault applies to a scalar float type, but %v comes from %v", typeID, c.DefOp(typeID))
	}
	value, known := c.Uint(flagsID)
	switch flags := grammar.FPFastMathMode(value); {
	case !known || !c.TypeOf(flagsID).IsInt(32):
		c.Errorf(inst, diag.ModeOperands, "the flags of FPFastMathDefault must be a 32-bit integer constant that cannot be specialized, and %v is not one", flagsID)
	case flags&^defaultableFlags != 0:
		c.Errorf(inst, diag.ModeOperands, "the flags of FPFastMathDefault cannot include %v", flags&^defaultableFlags)
	case flags&grammar.FPFastMathModeAllowTransform != 0 && flags&neededByTransform != neededByTransform:
		c.Errorf(inst, diag.ModeOperands, "the flag AllowTransform needs AllowContract and AllowReassoc too")
	}
}

// checkFastMathDefaults reports the older ways to control fast math, in code that an entry point with FPFastMathDefault reaches.
func checkFastMathDefaults(c *check.Context) {
	if !c.Has(grammar.CapabilityFloatControls2) {
		return
	}
	reached := facts.SpreadMode(c.Module, grammar.ExecutionModeFPFastMathDefault)
	globals := map[spirv.ID]grammar.Decoration{}
	for i := range c.AllDecorations() {
		d := &c.AllDecorations()[i]
		isFast := d.Kind == grammar.DecorationFPFastMathMode && grammar.FPFastMathMode(c.Params(d)[0])&grammar.FPFastMathModeFast != 0
		if !isFast && d.Kind != grammar.DecorationNoContraction {
			continue
		}
		if function := c.FunctionAt(d.Target); function < 0 {
			globals[c.Inst(d.Target).Result()] = d.Kind
		} else if reached[function] != 0 {
			reportOldFastMath(c, c.Inst(d.Target), d.Kind)
		}
	}
	if len(globals) > 0 {
		checkGlobalFastMath(c, globals, reached)
	}
}

// checkGlobalFastMath follows decorated specialization constants, through the constants made of them, into functions.
func checkGlobalFastMath(c *check.Context, globals map[spirv.ID]grammar.Decoration, reached []uint64) {
	for inst := range c.All() {
		for at, kind := range c.OperandKinds(inst) {
			decoration, ok := globals[inst.ID(at)]
			if !ok || !kind.IsID() {
				continue
			}
			if function := c.FunctionAt(inst.Index); function < 0 {
				globals[inst.Result()] = decoration
			} else if reached[function] != 0 {
				reportOldFastMath(c, inst, decoration)
			}
		}
	}
}

func reportOldFastMath(c *check.Context, inst spirv.Inst, decoration grammar.Decoration) {
	what := "NoContraction"
	if decoration == grammar.DecorationFPFastMathMode {
		what = "the flag Fast"
	}
	c.Errorf(inst, diag.ModeConflict, "an entry point with FPFastMathDefault reaches this instruction, so it cannot rely on %s", what)
}
