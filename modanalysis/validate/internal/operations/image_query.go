package operations

import (
	"slices"

	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/internal/facts"
	"github.com/spvreq/spvreq/internal/prose"
	sig "github.com/spvreq/spvreq/internal/signature"
	"github.com/spvreq/spvreq/spirv/diag"
)

var imageQueries = []sig.Row{
	{Ops: sig.Ops{grammar.OpImageQuerySizeLod}, Result: sig.Ints, Operands: sig.Wants{sig.Image, sig.Int32}, Then: checkQuerySizeLod},
	{Ops: sig.Ops{grammar.OpImageQuerySize}, Result: sig.Ints, Operands: sig.Wants{sig.Image}, Then: checkQuerySize},
	{
		Ops:    sig.Ops{grammar.OpImageQueryLod},
		Result: floatVector | sig.Lanes2, Operands: sig.Wants{sig.SampledImage, sig.Floats}, Then: checkQueryLod,
	},
	{
		Ops:    sig.Ops{grammar.OpImageQueryLevels},
		Result: sig.IntScalar, Operands: sig.Wants{sig.Image}, Then: func(s sig.Site) { expectLevels(s) },
	},
	{Ops: sig.Ops{grammar.OpImageQuerySamples}, Result: sig.IntScalar, Operands: sig.Wants{sig.Image}, Then: checkQuerySamples},
	{
		Ops:    sig.Ops{grammar.OpImageQueryFormat, grammar.OpImageQueryOrder},
		Result: sig.IntScalar, Operands: sig.Wants{sig.Image}, Then: checkQueryFormat,
	},
	{
		Ops:      sig.Ops{grammar.OpImageTexelPointer},
		Result:   sig.PointerTo | sig.InImage,
		Operands: sig.Wants{sig.PointerTo | sig.Image, intCoordinate, sig.IntScalar},
		Then:     checkTexelPointer,
	},
	{
		Ops:    sig.Ops{grammar.OpUntypedImageTexelPointerEXT},
		Result: sig.PointerTo | sig.InImage, Operands: sig.Wants{sig.Any, sig.DeclaredBy * sig.Want(grammar.OpTypeUntypedPointerKHR), intCoordinate, sig.IntScalar}, Then: checkTexelPointer,
	},
}

func imageOf(s sig.Site) facts.Image {
	image, _ := s.C.Image(s.TypeOf(imageOperand))
	return image
}

// expectLevels checks the image of a query about levels of detail.
func expectLevels(s sig.Site) bool {
	image := imageOf(s)
	if !expectDim(s, image, grammar.Dim1D, grammar.Dim2D, grammar.Dim3D, grammar.DimCube) {
		return false
	}
	if s.C.IsVulkan() && image.Sampled == facts.SampledStorage {
		s.Fail(diag.ImageAccess, "cannot be used on a storage image in Vulkan").Cite("VUID-StandaloneSpirv-OpImageQuerySizeLod-04659")
		return false
	}
	return true
}

func expectExtent(s sig.Site, image facts.Image) {
	lanes := planeSize(image.Dim)
	if image.Dim == grammar.DimCube {
		lanes = planeSize(grammar.Dim2D) // the size of a face
	}
	if image.Arrayed {
		lanes++
	}
	s.ExpectLanes(sig.Result, lanes)
}

func checkQuerySizeLod(s sig.Site) {
	if image := imageOf(s); image.Multisampled {
		refuse(s, "a multisampled image")
	} else if expectLevels(s) {
		expectExtent(s, image)
	}
}

func checkQuerySize(s sig.Site) {
	if image := imageOf(s); hasLevels(image) && image.Sampled == facts.SampledTexture {
		s.Fail(diag.ImageAccess, "cannot be used on a sampled image that has levels").Suggest("use OpImageQuerySizeLod")
	} else if expectDim(s, image, grammar.Dim1D, grammar.Dim2D, grammar.Dim3D, grammar.DimCube, grammar.DimRect, grammar.DimBuffer) {
		expectExtent(s, image)
	}
}

func checkQueryLod(s sig.Site) {
	if expectLevels(s) && expectCoordinates(s, planeSize(imageOf(s).Dim)) {
		checkHasDerivatives(s)
	}
}

func checkQuerySamples(s sig.Site) {
	if image := imageOf(s); expectDim(s, image, grammar.Dim2D) && !image.Multisampled {
		refuse(s, "an image that is not multisampled")
	}
}

func checkQueryFormat(s sig.Site) {
	if image := imageOf(s); image.Dim == grammar.DimTileImageDataEXT {
		refuse(s, "a %v image", image.Dim)
	}
}

func checkTexelPointer(s sig.Site) {
	t, sample := s.C.Elem(s.TypeOf(0)), s.NumOperands()-1
	if s.Op == grammar.OpUntypedImageTexelPointerEXT {
		t = s.C.Type(s.ID(0))
	}
	image, _ := s.C.Image(t)
	lanes := planeSize(image.Dim)
	if image.Arrayed && image.Dim != grammar.DimCube {
		lanes++
	}
	switch {
	case t.Op != grammar.OpTypeImage:
		s.Fail(diag.OperandType, "needs to be told the type of its image, and %v does not give one", s.ID(0))
	case image.Dim == grammar.DimSubpassData || image.Dim == grammar.DimTileImageDataEXT:
		refuse(s, "a %v image", image.Dim)
	case image.Arrayed && !expectDim(s, image, grammar.Dim1D, grammar.Dim2D, grammar.DimCube), !s.ExpectLanes(sample-1, lanes):
	case !image.Multisampled && !isZero(s.C, s.ID(sample)):
		s.Fail(diag.OperandValue, "needs Sample to be the constant 0, as the image is not multisampled")
	default:
		checkTexelPointee(s, image)
	}
}

// atomicFormats are those that Vulkan has atomics for.
var atomicFormats = []grammar.ImageFormat{grammar.ImageFormatR64i, grammar.ImageFormatR64ui, grammar.ImageFormatR32f, grammar.ImageFormatR32i, grammar.ImageFormatR32ui}

func checkTexelPointee(s sig.Site, image facts.Image) {
	pointee, sampled := s.C.Elem(s.TypeOf(sig.Result)), s.C.Type(image.SampledType)
	// SPV_NV_shader_atomic_fp16_vector points at a whole texel of halves.
	wholeTexel := s.C.Has(grammar.CapabilityAtomicFloat16VectorNV) && sampled.Scalar == facts.Float &&
		(image.Format == grammar.ImageFormatRg16f && s.Is(pointee, floatVector|sig.Bits16|sig.Lanes2) ||
			image.Format == grammar.ImageFormatRgba16f && s.Is(pointee, floatVector|sig.Bits16|sig.Lanes4))
	switch {
	case wholeTexel:
	case pointee != sampled && pointee.Op != grammar.OpNop:
		s.Mismatch(sig.Result, "point to the image's Sampled Type (%v)", sampled)
	case s.C.IsVulkan() && !slices.Contains(atomicFormats, image.Format):
		s.Fail(diag.ImageAccess, "needs an image of format %s in Vulkan, not %v", prose.OneOf(atomicFormats), image.Format).
			Cite("VUID-StandaloneSpirv-OpImageTexelPointer-04658")
	}
}
