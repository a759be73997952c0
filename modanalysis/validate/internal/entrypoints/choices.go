package entrypoints

import (
	"cmp"
	"slices"

	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/internal/check"
	"github.com/spvreq/spvreq/internal/facts"
	"github.com/spvreq/spvreq/internal/prose"
	"github.com/spvreq/spvreq/spirv"
	"github.com/spvreq/spvreq/spirv/diag"
)

// A modeList is the execution modes of one function, sorted by mode.
type modeList []spirv.Inst

func (l *modeList) load(c *check.Context, e *facts.EntryPoint) {
	*l = (*l)[:0]
	for _, index := range c.Modes(e) {
		*l = append(*l, c.Inst(index))
	}
	slices.SortFunc(*l, func(a, b spirv.Inst) int {
		return cmp.Or(cmp.Compare(modeOf(a), modeOf(b)), cmp.Compare(subject(a), subject(b)), cmp.Compare(a.Index, b.Index))
	})
}

func (l modeList) find(mode grammar.ExecutionMode) (spirv.Inst, bool) {
	at, found := slices.BinarySearchFunc(l, mode, func(inst spirv.Inst, mode grammar.ExecutionMode) int { return cmp.Compare(modeOf(inst), mode) })
	if !found {
		return spirv.Inst{}, false
	}
	return l[at], true
}

func (l modeList) has(mode grammar.ExecutionMode) bool {
	_, found := l.find(mode)
	return found
}

// subject returns the width or type that a mode applies to, and 0 for a mode that applies to the whole entry point.
func subject(inst spirv.Inst) uint32 {
	switch modeOf(inst) {
	case grammar.ExecutionModeDenormPreserve, grammar.ExecutionModeDenormFlushToZero, grammar.ExecutionModeSignedZeroInfNanPreserve, grammar.ExecutionModeFPFastMathDefault,
		grammar.ExecutionModeRoundingModeRTE, grammar.ExecutionModeRoundingModeRTZ, grammar.ExecutionModeRoundingModeRTPINTEL, grammar.ExecutionModeRoundingModeRTNINTEL,
		grammar.ExecutionModeFloatingPointModeALTINTEL, grammar.ExecutionModeFloatingPointModeIEEEINTEL:
		return inst.Operand(firstParameter)
	}
	return 0
}

func checkRepeats(c *check.Context, modes modeList) {
	for i := 1; i < len(modes); i++ {
		if a, b := modes[i-1], modes[i]; modeOf(a) == modeOf(b) && subject(a) == subject(b) {
			c.Errorf(b, diag.ModeConflict, "%v already has this %v mode", b.ID(0), modeOf(b))
		}
	}
	for _, pair := range exclusions {
		if inst, ok := modes.find(pair.other); ok && modes.has(pair.mode) && (pair.vuid == "" || c.IsVulkan()) {
			c.Errorf(inst, diag.ModeConflict, "an entry point with %v cannot also have %v", pair.mode, pair.other).Cite(pair.vuid)
		}
	}
}

// exclusions are pairs of modes that no entry point has both of. One with a VUID is Vulkan's own.
var exclusions = [...]struct {
	mode, other grammar.ExecutionMode
	vuid        string
}{
	{grammar.ExecutionModeFPFastMathDefault, grammar.ExecutionModeContractionOff, ""},
	{grammar.ExecutionModeFPFastMathDefault, grammar.ExecutionModeSignedZeroInfNanPreserve, ""},
	{grammar.ExecutionModeSubgroupSizeHalfQCOM, grammar.ExecutionModeSubgroupSizeFullQCOM, ""},
	{grammar.ExecutionModeTileShadingRateQCOM, grammar.ExecutionModeLocalSize, "VUID-StandaloneSpirv-TileShadingRateQCOM-10692"},
	{grammar.ExecutionModeTileShadingRateQCOM, grammar.ExecutionModeLocalSizeId, "VUID-StandaloneSpirv-TileShadingRateQCOM-10692"},
}

const (
	atMostOne  = false
	exactlyOne = true
)

// choices are the groups of modes from which entry points of some models pick.
var choices = [...]struct {
	models   []grammar.ExecutionModel
	required bool
	modes    []grammar.ExecutionMode
}{
	{fragment, exactlyOne, []grammar.ExecutionMode{grammar.ExecutionModeOriginUpperLeft, grammar.ExecutionModeOriginLowerLeft}},
	{fragment, atMostOne, []grammar.ExecutionMode{grammar.ExecutionModeDepthGreater, grammar.ExecutionModeDepthLess, grammar.ExecutionModeDepthUnchanged}},
	{fragment, atMostOne, []grammar.ExecutionMode{
		grammar.ExecutionModePixelInterlockOrderedEXT, grammar.ExecutionModePixelInterlockUnorderedEXT, grammar.ExecutionModeSampleInterlockOrderedEXT,
		grammar.ExecutionModeSampleInterlockUnorderedEXT, grammar.ExecutionModeShadingRateInterlockOrderedEXT, grammar.ExecutionModeShadingRateInterlockUnorderedEXT,
	}},
	{fragment, atMostOne, []grammar.ExecutionMode{
		grammar.ExecutionModeStencilRefUnchangedFrontAMD, grammar.ExecutionModeStencilRefGreaterFrontAMD, grammar.ExecutionModeStencilRefLessFrontAMD,
	}},
	{fragment, atMostOne, []grammar.ExecutionMode{
		grammar.ExecutionModeStencilRefUnchangedBackAMD, grammar.ExecutionModeStencilRefGreaterBackAMD, grammar.ExecutionModeStencilRefLessBackAMD,
	}},
	{tessellation, atMostOne, []grammar.ExecutionMode{grammar.ExecutionModeSpacingEqual, grammar.ExecutionModeSpacingFractionalEven, grammar.ExecutionModeSpacingFractionalOdd}},
	{tessellation, atMostOne, []grammar.ExecutionMode{grammar.ExecutionModeTriangles, grammar.ExecutionModeQuads, grammar.ExecutionModeIsolines}},
	{tessellation, atMostOne, []grammar.ExecutionMode{grammar.ExecutionModeVertexOrderCw, grammar.ExecutionModeVertexOrderCcw}},
	{geometry, exactlyOne, []grammar.ExecutionMode{
		grammar.ExecutionModeInputPoints, grammar.ExecutionModeInputLines, grammar.ExecutionModeInputLinesAdjacency, grammar.ExecutionModeTriangles, grammar.ExecutionModeInputTrianglesAdjacency,
	}},
	{geometry, exactlyOne, []grammar.ExecutionMode{grammar.ExecutionModeOutputPoints, grammar.ExecutionModeOutputLineStrip, grammar.ExecutionModeOutputTriangleStrip}},
	{meshEXT, exactlyOne, []grammar.ExecutionMode{grammar.ExecutionModeOutputPoints, grammar.ExecutionModeOutputLinesEXT, grammar.ExecutionModeOutputTrianglesEXT}},
	{meshEXT, exactlyOne, []grammar.ExecutionMode{grammar.ExecutionModeOutputVertices}},
	{meshEXT, exactlyOne, []grammar.ExecutionMode{grammar.ExecutionModeOutputPrimitivesEXT}},
}

func checkChoices(c *check.Context, e *facts.EntryPoint, modes modeList) {
	for _, choice := range choices {
		if !slices.Contains(choice.models, e.Model) {
			continue
		}
		first := slices.IndexFunc(choice.modes, modes.has)
		if first < 0 {
			if choice.required {
				c.Errorf(c.Inst(e.Index), diag.ModeMissing, "a %v entry point needs the mode %s", e.Model, prose.OneOf(choice.modes))
			}
			continue
		}
		for _, other := range choice.modes[first+1:] {
			if inst, ok := modes.find(other); ok {
				c.Errorf(inst, diag.ModeConflict, "an entry point with %v cannot also have %v", choice.modes[first], other)
			}
		}
	}
}
