package extensions

import (
	"github.com/spvreq/spvreq/grammar"
	sig "github.com/spvreq/spvreq/internal/signature"
	"github.com/spvreq/spvreq/spirv/diag"
)

// SPV_EXT_shader_tile_image, SPV_AMD_shader_fragment_mask, SPV_NV_shader_image_footprint and SPV_NV_bindless_texture.

var fragmentStage = sig.Stages{grammar.ExecutionModelFragment}

const textureHandle = sig.Ints | sig.Bits32 | sig.Bits64

var images = []sig.Row{
	{
		Ops:    sig.Ops{grammar.OpColorAttachmentReadEXT},
		Result: sig.Numbers, Operands: sig.Wants{sig.Image, sig.Int32}, Stages: fragmentStage, Then: checkAttachment,
	},
	{Ops: sig.Ops{grammar.OpDepthAttachmentReadEXT}, Result: sig.Float32, Operands: sig.Wants{sig.Int32}, Stages: fragmentStage},
	{Ops: sig.Ops{grammar.OpStencilAttachmentReadEXT}, Result: sig.Int32, Operands: sig.Wants{sig.Int32}, Stages: fragmentStage},
	{Ops: sig.Ops{grammar.OpFragmentMaskFetchAMD}, Result: sig.Int32, Operands: sig.Wants{sig.Image, sig.Ints}},
	{
		Ops:    sig.Ops{grammar.OpFragmentFetchAMD},
		Result: sig.Int | sig.Float | sig.Vector | sig.Lanes4, Operands: sig.Wants{sig.Image, sig.Ints, sig.IntScalar},
	},
	{
		Ops:    sig.Ops{grammar.OpImageSampleFootprintNV},
		Result: sig.Struct, Operands: sig.Wants{sig.SampledImage, sig.Floats, sig.IntScalar, sig.BoolScalar},
	},
	{Ops: sig.Ops{grammar.OpConvertUToImageNV}, Result: sig.Image, Operands: sig.Wants{textureHandle}},
	{Ops: sig.Ops{grammar.OpConvertUToSamplerNV}, Result: sig.Sampler, Operands: sig.Wants{textureHandle}},
	{Ops: sig.Ops{grammar.OpConvertUToSampledImageNV}, Result: sig.SampledImage, Operands: sig.Wants{textureHandle}},
	{Ops: sig.Ops{grammar.OpConvertImageToUNV}, Result: textureHandle, Operands: sig.Wants{sig.Image}},
	{Ops: sig.Ops{grammar.OpConvertSamplerToUNV}, Result: textureHandle, Operands: sig.Wants{sig.Sampler}},
	{Ops: sig.Ops{grammar.OpConvertSampledImageToUNV}, Result: textureHandle, Operands: sig.Wants{sig.SampledImage}},
}

func checkAttachment(s sig.Site) {
	image, _ := s.C.Image(s.TypeOf(0))
	if sampled := s.C.Type(image.SampledType); image.Dim != grammar.DimTileImageDataEXT {
		s.Fail(diag.ImageAccess, "needs an image whose Dim is TileImageDataEXT, not %v", image.Dim)
	} else if sig.Component(s.C, s.TypeOf(sig.Result)) != sampled {
		s.Mismatch(sig.Result, "be made of the image's Sampled Type (%v)", sampled)
	}
}
