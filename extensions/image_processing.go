package extensions

import (
	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/internal/check"
	sig "github.com/spvreq/spvreq/internal/signature"
	"github.com/spvreq/spvreq/spirv"
	"github.com/spvreq/spvreq/spirv/diag"
)

// SPV_QCOM_image_processing and SPV_QCOM_image_processing2.

const (
	planePoint = sig.Float | sig.Vector | sig.Lanes2
	blockPoint = sig.Int | sig.Vector | sig.Lanes2
)

var imageProcessing = []sig.Row{
	{Ops: sig.Ops{grammar.OpImageBoxFilterQCOM}, Operands: sig.Wants{sig.SampledImage, planePoint, planePoint}},
	{
		Ops:      sig.Ops{grammar.OpImageSampleWeightedQCOM},
		Operands: sig.Wants{sig.SampledImage, planePoint, sig.SampledImage},
		Then:     func(s sig.Site) { expectDecorated(s, 2, imageHalf, grammar.DecorationWeightTextureQCOM) },
	},
	{
		Ops: sig.Ops{
			grammar.OpImageBlockMatchSSDQCOM, grammar.OpImageBlockMatchSADQCOM, grammar.OpImageBlockMatchGatherSSDQCOM,
			grammar.OpImageBlockMatchGatherSADQCOM, grammar.OpImageBlockMatchWindowSSDQCOM, grammar.OpImageBlockMatchWindowSADQCOM,
		},
		Operands: sig.Wants{sig.SampledImage, blockPoint, sig.SampledImage, blockPoint, blockPoint}, Then: checkBlockMatch,
	},
}

// The operands of OpSampledImage.
const (
	imageHalf = iota
	samplerHalf
)

// maxOriginSteps bounds the walk from a texture to its variable, which real shaders make in two or three.
const maxOriginSteps = 16

// variableOf returns the variable that one half of a sampled image was loaded from, or else the last id on the way.
func variableOf(c *check.Context, id spirv.ID, half int) spirv.ID {
	for range maxOriginSteps {
		switch def := c.Def(id); def.Op {
		case grammar.OpSampledImage:
			id = def.ID(half)
		case grammar.OpLoad, grammar.OpAccessChain, grammar.OpInBoundsAccessChain, grammar.OpCopyObject:
			id = def.ID(0)
		default:
			return id
		}
	}
	return id
}

func expectDecorated(s sig.Site, i, half int, decoration grammar.Decoration) bool {
	variable := variableOf(s.C, s.ID(i), half)
	decorated := s.C.Decorated(variable, decoration)
	if !decorated {
		s.Fail(diag.ImageProcessing, "needs %s to come from a variable decorated %v, and %v is not", s.OperandName(i), decoration, variable)
	}
	return decorated
}

func checkBlockMatch(s sig.Site) {
	const target, reference = 0, 2
	windowed := s.Op == grammar.OpImageBlockMatchWindowSSDQCOM || s.Op == grammar.OpImageBlockMatchWindowSADQCOM
	for _, i := range [...]int{target, reference} {
		if !expectDecorated(s, i, imageHalf, grammar.DecorationBlockMatchTextureQCOM) ||
			windowed && !expectDecorated(s, i, samplerHalf, grammar.DecorationBlockMatchSamplerQCOM) {
			return
		}
	}
}

// checkProcessingTexturesStayApart keeps the decorated textures and samplers from the ordinary image instructions.
func checkProcessingTexturesStayApart(c *check.Context) {
	if !c.Extensions.HasAny(grammar.ExtQCOMImageProcessing, grammar.ExtQCOMImageProcessing2) {
		return
	}
	for inst := range c.Range(c.FirstFunction(), c.Len()) {
		processes := inst.Op >= grammar.OpImageSampleWeightedQCOM && inst.Op <= grammar.OpImageBlockMatchGatherSADQCOM
		if inst.Op.Info().Class != grammar.ClassImage || processes || inst.Op == grammar.OpSampledImage {
			continue
		}
		texture, sampler := variableOf(c, inst.ID(0), imageHalf), variableOf(c, inst.ID(0), samplerHalf)
		if c.Decorated(texture, grammar.DecorationWeightTextureQCOM) || c.Decorated(texture, grammar.DecorationBlockMatchTextureQCOM) ||
			c.Decorated(sampler, grammar.DecorationBlockMatchSamplerQCOM) {
			sig.At(c, inst).Fail(diag.ImageProcessing, "cannot take %v, which is decorated for image processing alone", inst.ID(0))
		}
	}
}
