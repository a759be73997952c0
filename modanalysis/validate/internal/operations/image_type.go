package operations

import (
	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/internal/check"
	"github.com/spvreq/spvreq/internal/facts"
	sig "github.com/spvreq/spvreq/internal/signature"
	"github.com/spvreq/spvreq/spirv"
	"github.com/spvreq/spvreq/spirv/diag"
)

var imageTypes = []sig.Row{
	{Ops: sig.Ops{grammar.OpTypeImage}, Then: checkImageType},
	{Ops: sig.Ops{grammar.OpTypeSampledImage}, Then: checkSampledImageType},
	{Ops: sig.Ops{grammar.OpSampledImage}, Result: sig.SampledImage, Operands: sig.Wants{sig.Image, sig.Sampler}, Then: checkSampledImage},
	{Ops: sig.Ops{grammar.OpImage}, Result: sig.Image, Operands: sig.Wants{sig.SampledImage}, Then: checkImageOfSampled},
}

// The operands of OpTypeImage that are 0, 1 or perhaps 2.
var imageFlags = [...]struct {
	operand int
	most    uint32
}{{2, 2}, {3, 1}, {4, 1}, {5, 2}}

func checkImageType(s sig.Site) {
	for _, flag := range imageFlags {
		if value := s.Operand(flag.operand); value > flag.most {
			s.Fail(diag.ImageType, "needs %s to be at most %d, but it is %d", s.OperandName(flag.operand), flag.most, value)
			return
		}
	}
	image, _ := s.C.Image(s.C.Type(s.Result()))
	texel := s.C.Type(image.SampledType)
	need, vuid := universalImageNeed(image, texel), ""
	switch {
	case need != "":
	case s.C.IsVulkan():
		need, vuid = vulkanImageNeed(image, texel)
	case s.C.IsOpenCL():
		need = openCLImageNeed(image, texel)
	}
	if need != "" {
		s.Fail(diag.ImageType, "needs %s", need).Cite(vuid)
	}
}

// universalImageNeed and its siblings return the first thing that an image type needs and lacks.
func universalImageNeed(image facts.Image, texel *facts.Type) string {
	isTile := image.Dim == grammar.DimTileImageDataEXT
	switch {
	case texel.Op != grammar.OpTypeVoid && !texel.IsScalar(facts.Int|facts.Float):
		return "its Sampled Type to be void, an integer or a float"
	case !isTile && image.Dim != grammar.DimSubpassData:
	case image.Sampled != facts.SampledStorage || image.Format != grammar.ImageFormatUnknown:
		return "Sampled to be 2 and the format to be Unknown for " + image.Dim.String()
	case isTile && (texel.Op == grammar.OpTypeVoid || image.Depth != 0 || image.Arrayed):
		return "Depth and Arrayed to be 0, and a Sampled Type other than void, for TileImageDataEXT"
	}
	return ""
}

func vulkanImageNeed(image facts.Image, texel *facts.Type) (need, vuid string) {
	switch format := formatOf(image.Format); {
	case !texel.IsFloat(32) && !texel.IsInt(32) && !texel.IsInt(64):
		return "its Sampled Type to be a 32-bit float, or a 32-bit or 64-bit integer, in Vulkan", "VUID-StandaloneSpirv-OpTypeImage-04656"
	case image.Sampled == facts.SampledUnknown:
		return "Sampled to be 1 or 2 in Vulkan", "VUID-StandaloneSpirv-OpTypeImage-04657"
	case image.Dim == grammar.DimSubpassData && image.Arrayed:
		return "Arrayed to be 0 for SubpassData in Vulkan", "VUID-StandaloneSpirv-OpTypeImage-06214"
	case image.Dim == grammar.DimRect:
		return "a Dim other than Rect in Vulkan", "VUID-StandaloneSpirv-OpTypeImage-09638"
	case image.Format != grammar.ImageFormatUnknown && (texel.Scalar != format.scalar || texel.Width != format.width):
		return "a Sampled Type of the sort and width that the format " + image.Format.String() + " converts to", "VUID-StandaloneSpirv-Image-04965"
	}
	return "", ""
}

func openCLImageNeed(image facts.Image, texel *facts.Type) string {
	switch {
	case texel.Op != grammar.OpTypeVoid:
		return "its Sampled Type to be void in OpenCL"
	case image.Arrayed && image.Dim != grammar.Dim1D && image.Dim != grammar.Dim2D:
		return "a Dim of 1D or 2D for an array in OpenCL"
	case image.Multisampled:
		return "MS to be 0 in OpenCL"
	case image.Sampled != facts.SampledUnknown:
		return "Sampled to be 0 in OpenCL"
	case !image.HasAccess:
		return "an access qualifier in OpenCL"
	}
	return ""
}

// A texelFormat is the type that a shader sees the texels of an image format as.
type texelFormat struct {
	scalar facts.Scalar
	signed bool
	width  uint32
}

func formatOf(format grammar.ImageFormat) texelFormat {
	switch {
	case format == grammar.ImageFormatR64i || format == grammar.ImageFormatR64ui:
		return texelFormat{facts.Int, format == grammar.ImageFormatR64i, 64}
	case format >= grammar.ImageFormatRgba32i:
		return texelFormat{facts.Int, format < grammar.ImageFormatRgba32ui, 32}
	}
	return texelFormat{facts.Float, false, 32}
}

func checkSampledImageType(s sig.Site) {
	t := s.C.Type(s.ID(0))
	switch image, _ := s.C.Image(t); {
	case t.Op != grammar.OpTypeImage:
		s.Fail(diag.ImageType, "needs an image type, not %v", t)
	case image.Sampled == facts.SampledStorage:
		s.VulkanCite(s.Fail(diag.ImageType, "needs an image that can be sampled, but %v has Sampled 2", t.ID), "VUID-StandaloneSpirv-OpTypeSampledImage-06671")
	case image.Dim == grammar.DimBuffer && s.C.AtLeast(grammar.Version1_6):
		s.Fail(diag.ImageType, "cannot hold a Buffer image from SPIR-V 1.6 on")
	}
}

func checkSampledImage(s sig.Site) {
	want, ok := s.C.Image(s.TypeOf(sig.Result))
	got, _ := s.C.Image(s.TypeOf(0))
	if got.Depth = want.Depth; ok && got != want {
		s.Mismatch(0, "have the image type of its result (%v), but for Depth", s.C.Elem(s.TypeOf(sig.Result)))
	}
}

func checkImageOfSampled(s sig.Site) {
	s.ExpectType(sig.Result, s.C.Elem(s.TypeOf(0)), "the image type of its operand")
}

// checkSampledImageUses holds each OpSampledImage to its own block and to image instructions, so that a driver can always see both halves.
func checkSampledImageUses(c *check.Context, function spirv.Function) {
	if !c.Contains(grammar.OpSampledImage) || c.Has(grammar.CapabilityBindlessTextureNV) {
		return
	}
	first := function.Start
	for first < function.End && c.Op(first) != grammar.OpSampledImage {
		first++
	}
	if first == function.End {
		return
	}
	block := function.Start
	for inst := range c.Range(function.Start, function.End) {
		if inst.Op == grammar.OpLabel {
			block = inst.Index
		}
		kinds := c.OperandKinds(inst)
		for i, word := range inst.Operands() {
			if id := spirv.ID(word); kinds[i].IsUse() && c.DefOp(id) == grammar.OpSampledImage {
				checkSampledImageUse(sig.At(c, inst), id, block)
			}
		}
	}
}

func checkSampledImageUse(s sig.Site, id spirv.ID, block spirv.Index) {
	switch set, _ := s.C.Extended(s.C.Inst(s.Index)); {
	case set.NonSemantic() || set.IsDebugInfo():
	case s.Op == grammar.OpPhi: // whose own rule refuses the type
	case s.Op.Info().Class != grammar.ClassImage && s.Op != grammar.OpCopyObject:
		s.Fail(diag.SampledImageUse, "cannot take %v, because the result of OpSampledImage is only for image instructions", id)
	case s.C.DefIndex(id) < block:
		s.Fail(diag.SampledImageUse, "takes %v from another block, and the result of OpSampledImage must be used in its own", id)
	}
}
