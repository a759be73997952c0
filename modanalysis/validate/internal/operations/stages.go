package operations

import (
	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/internal/check"
	"github.com/spvreq/spvreq/internal/facts"
	sig "github.com/spvreq/spvreq/internal/signature"
	"github.com/spvreq/spvreq/spirv"
	"github.com/spvreq/spvreq/spirv/diag"
)

var (
	geometryStage    = sig.Stages{grammar.ExecutionModelGeometry}
	fragmentStage    = sig.Stages{grammar.ExecutionModelFragment}
	derivativeStages = sig.Stages{grammar.ExecutionModelFragment, grammar.ExecutionModelGLCompute, grammar.ExecutionModelMeshEXT, grammar.ExecutionModelTaskEXT}
)

// stageBound holds the instructions that exist to serve particular stages.
var stageBound = []sig.Row{
	{
		Ops: sig.Ops{
			grammar.OpDPdx, grammar.OpDPdy, grammar.OpFwidth, grammar.OpDPdxFine, grammar.OpDPdyFine, grammar.OpFwidthFine,
			grammar.OpDPdxCoarse, grammar.OpDPdyCoarse, grammar.OpFwidthCoarse,
		},
		Result: sig.Floats, Operands: sig.Wants{same}, Then: checkDerivative,
	},
	{
		Ops:      sig.Ops{grammar.OpEmitVertex, grammar.OpEndPrimitive, grammar.OpEmitStreamVertex, grammar.OpEndStreamPrimitive},
		Operands: sig.Wants{sig.IntScalar | sig.Constant}, Stages: geometryStage,
	},
	{Ops: sig.Ops{grammar.OpDemoteToHelperInvocation}, Stages: fragmentStage},
	{Ops: sig.Ops{grammar.OpIsHelperInvocationEXT}, Result: sig.BoolScalar, Stages: fragmentStage},
	{Ops: sig.Ops{grammar.OpBeginInvocationInterlockEXT, grammar.OpEndInvocationInterlockEXT}, Stages: fragmentStage, Then: checkHasInterlock},
}

// lacking is a set of execution modes that an entry point goes without.
type lacking uint64

const (
	noDerivativeGroup lacking = 1 << iota
	noInterlock
)

// lackingByFunction holds what the entry points that reach each function lack.
type lackingByFunction []lacking

func findLacking(c *check.Context) *lackingByFunction {
	// Many entry points may share a function, and so its modes.
	byID := map[spirv.ID]lacking{}
	all := lackingByFunction(facts.Spread(c.Module, func(e *facts.EntryPoint) lacking {
		lacks, seen := byID[e.ID]
		if !seen {
			lacks = lackedBy(c, e)
			byID[e.ID] = lacks
		}
		if e.Model == grammar.ExecutionModelFragment {
			lacks &^= noDerivativeGroup
		}
		return lacks
	}))
	return &all
}

func lackedBy(c *check.Context, e *facts.EntryPoint) lacking {
	lacks := noDerivativeGroup | noInterlock
	for _, index := range c.Modes(e) {
		switch grammar.ExecutionMode(c.Inst(index).Operand(1)) {
		case grammar.ExecutionModeDerivativeGroupQuadsKHR, grammar.ExecutionModeDerivativeGroupLinearKHR:
			lacks &^= noDerivativeGroup
		case grammar.ExecutionModePixelInterlockOrderedEXT, grammar.ExecutionModePixelInterlockUnorderedEXT,
			grammar.ExecutionModeSampleInterlockOrderedEXT, grammar.ExecutionModeSampleInterlockUnorderedEXT,
			grammar.ExecutionModeShadingRateInterlockOrderedEXT, grammar.ExecutionModeShadingRateInterlockUnorderedEXT:
			lacks &^= noInterlock
		}
	}
	return lacks
}

func reachedWith(s sig.Site, lack lacking) bool {
	return s.C.CurrentModels() != 0 && (*check.Shared(s.C, findLacking))[s.C.Function]&lack != 0
}

// expectFragmentFloats checks the width of the floats of a derivative or interpolation.
func expectFragmentFloats(s sig.Site, i int) bool {
	if s.C.Uses(grammar.ExtAMDGpuShaderHalfFloat) {
		return s.Expect(i, narrowFloats)
	}
	return s.Expect(i, sig.Floats|sig.Bits32)
}

func checkDerivative(s sig.Site) {
	switch {
	case !expectFragmentFloats(s, sig.Result):
	case s.C.Uses(grammar.ExtKHRComputeShaderDerivatives):
		checkHasDerivatives(s)
	default:
		// Only that extension demands a derivative group, and glslang writes compute shaders without either.
		s.OnlyIn(derivativeStages)
	}
}

func checkHasDerivatives(s sig.Site) {
	if s.C.CurrentModels() != facts.ModelsOf(grammar.ExecutionModelFragment) && s.OnlyIn(derivativeStages) && reachedWith(s, noDerivativeGroup) {
		s.Fail(diag.InstructionStage, "takes derivatives, but is reached from an entry point with neither DerivativeGroupQuadsKHR nor DerivativeGroupLinearKHR")
	}
}

func checkHasInterlock(s sig.Site) {
	if reachedWith(s, noInterlock) {
		s.Fail(diag.InstructionStage, "is reached from an entry point that has no interlock execution mode")
	}
}
