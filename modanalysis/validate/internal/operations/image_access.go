package operations

import (
	"slices"

	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/internal/check"
	"github.com/spvreq/spvreq/internal/facts"
	"github.com/spvreq/spvreq/internal/prose"
	sig "github.com/spvreq/spvreq/internal/signature"
	"github.com/spvreq/spvreq/spirv"
	"github.com/spvreq/spvreq/spirv/diag"
)

const (
	intCoordinate = sig.Ints | sig.Bits32
	fourTexels    = numericVector | sig.Lanes4
)

// Each row leaves the result to its function, since a sparse instruction wraps it in a struct.
var sampling = []sig.Row{
	{
		Ops:      sig.Ops{grammar.OpImageSampleImplicitLod, grammar.OpImageSparseSampleImplicitLod},
		Operands: sig.Wants{sig.SampledImage, sig.Floats}, Then: func(s sig.Site) { checkAccess(s, samples|implicitLod) },
	},
	{
		Ops:      sig.Ops{grammar.OpImageSampleExplicitLod, grammar.OpImageSparseSampleExplicitLod},
		Operands: sig.Wants{sig.SampledImage, sig.Numbers}, Then: func(s sig.Site) { checkAccess(s, samples|explicitLod) },
	},
	{
		Ops:      sig.Ops{grammar.OpImageSampleProjImplicitLod},
		Operands: sig.Wants{sig.SampledImage, sig.Floats}, Then: func(s sig.Site) { checkAccess(s, samples|projects|implicitLod) },
	},
	{
		Ops:      sig.Ops{grammar.OpImageSampleProjExplicitLod},
		Operands: sig.Wants{sig.SampledImage, sig.Floats}, Then: func(s sig.Site) { checkAccess(s, samples|projects|explicitLod) },
	},
	{
		Ops:      sig.Ops{grammar.OpImageSampleDrefImplicitLod, grammar.OpImageSparseSampleDrefImplicitLod},
		Operands: sig.Wants{sig.SampledImage, sig.Floats, sig.FloatScalar}, Then: func(s sig.Site) { checkAccess(s, samples|compares|implicitLod) },
	},
	{
		Ops:      sig.Ops{grammar.OpImageSampleDrefExplicitLod, grammar.OpImageSparseSampleDrefExplicitLod},
		Operands: sig.Wants{sig.SampledImage, sig.Floats, sig.FloatScalar}, Then: func(s sig.Site) { checkAccess(s, samples|compares|explicitLod) },
	},
	{
		Ops:      sig.Ops{grammar.OpImageSampleProjDrefImplicitLod},
		Operands: sig.Wants{sig.SampledImage, sig.Floats, sig.FloatScalar}, Then: func(s sig.Site) { checkAccess(s, samples|projects|compares|implicitLod) },
	},
	{
		Ops:      sig.Ops{grammar.OpImageSampleProjDrefExplicitLod},
		Operands: sig.Wants{sig.SampledImage, sig.Floats, sig.FloatScalar}, Then: func(s sig.Site) { checkAccess(s, samples|projects|compares|explicitLod) },
	},
	{
		Ops: sig.Ops{
			grammar.OpImageSparseSampleProjImplicitLod, grammar.OpImageSparseSampleProjExplicitLod,
			grammar.OpImageSparseSampleProjDrefImplicitLod, grammar.OpImageSparseSampleProjDrefExplicitLod,
		},
		Then: reserved,
	},
	{
		Ops:      sig.Ops{grammar.OpImageGather, grammar.OpImageSparseGather},
		Operands: sig.Wants{sig.SampledImage, sig.Floats, sig.Int32}, Then: func(s sig.Site) { checkAccess(s, gathers) },
	},
	{
		Ops:      sig.Ops{grammar.OpImageGatherQCOM},
		Operands: sig.Wants{sig.SampledImage, sig.Floats, sig.Int32, sig.Int32}, Then: func(s sig.Site) { checkAccess(s, gathers) },
	},
	{
		Ops:      sig.Ops{grammar.OpImageDrefGather, grammar.OpImageSparseDrefGather},
		Operands: sig.Wants{sig.SampledImage, sig.Floats, sig.FloatScalar}, Then: func(s sig.Site) { checkAccess(s, gathers|compares) },
	},
	{
		Ops:      sig.Ops{grammar.OpImageFetch, grammar.OpImageSparseFetch},
		Operands: sig.Wants{sig.Image, intCoordinate}, Then: func(s sig.Site) { checkAccess(s, fetches) },
	},
	{
		Ops:      sig.Ops{grammar.OpImageRead, grammar.OpImageSparseRead},
		Operands: sig.Wants{sig.Image, sig.Numbers}, Then: func(s sig.Site) { checkAccess(s, reads) },
	},
	{
		Ops:      sig.Ops{grammar.OpImageWrite},
		Operands: sig.Wants{sig.Image, sig.Numbers, sig.Numbers}, Then: func(s sig.Site) { checkAccess(s, writes) },
	},
	{Ops: sig.Ops{grammar.OpImageSparseTexelsResident}, Result: sig.BoolScalar, Operands: sig.Wants{sig.IntScalar}},
}

// An accessKind says what an image instruction does with texels.
type accessKind uint16

const (
	samples accessKind = 1 << iota
	gathers
	fetches
	reads
	writes

	implicitLod
	explicitLod
	projects
	compares
)

// The operands of an access.
const (
	imageOperand = iota
	coordinateOperand
	// thirdOperand is the reference of a comparison, the component to gather or the texel to write.
	thirdOperand
)

// An access is an instruction that reads or writes texels.
type access struct {
	sig.Site
	kind  accessKind
	image facts.Image
	// texel is the type that is read or written.
	texel *facts.Type
}

func (a *access) does(some accessKind) bool { return a.kind&some != 0 }

func checkAccess(s sig.Site, kind accessKind) {
	a := access{Site: s, kind: kind}
	// A sampled image type that holds no image has been reported where it is declared.
	image, ok := s.C.Image(s.TypeOf(imageOperand))
	a.image = image
	if ok && a.findTexel() && a.checkImage() && a.checkTexel() && a.checkCoordinate() && a.checkOperands() && a.checkStage() && a.does(implicitLod) {
		checkHasDerivatives(s)
	}
}

func isSparse(op grammar.Op) bool {
	return op >= grammar.OpImageSparseSampleImplicitLod && op <= grammar.OpImageSparseDrefGather || op == grammar.OpImageSparseRead
}

func (a *access) findTexel() bool {
	a.texel = a.TypeOf(sig.Result)
	if a.does(writes) {
		a.texel = a.TypeOf(thirdOperand)
	}
	if !isSparse(a.Op) {
		return true
	}
	members := a.C.Members(a.texel)
	if len(members) != 2 || !a.Is(a.C.Type(spirv.ID(members[0])), sig.IntScalar) {
		return a.Mismatch(sig.Result, "be a struct of an integer residency code and a texel")
	}
	a.texel = a.C.Type(spirv.ID(members[1]))
	return true
}

// refuse reports an image that the instruction cannot work on, and returns false.
func refuse(s sig.Site, what string, args ...any) bool {
	s.Fail(diag.ImageAccess, "cannot be used on "+what, args...)
	return false
}

// expectDim checks that an image has one of some dimensions.
func expectDim(s sig.Site, image facts.Image, dims ...grammar.Dim) bool {
	return slices.Contains(dims, image.Dim) || refuse(s, "an image whose Dim is %v: it must be %s", image.Dim, prose.OneOf(slices.Clone(dims)))
}

func (a *access) checkImage() bool {
	switch image := a.image; {
	case a.does(samples|gathers) && image.Multisampled:
		return refuse(a.Site, "a multisampled image")
	case a.does(projects) && image.Arrayed:
		return refuse(a.Site, "an arrayed image")
	case a.does(compares) && image.Dim == grammar.Dim3D && a.C.IsVulkan():
		a.Fail(diag.ImageAccess, "cannot be used on a 3D image in Vulkan").Cite("VUID-StandaloneSpirv-OpImage-04777")
		return false
	case a.does(projects):
		return expectDim(a.Site, image, grammar.Dim1D, grammar.Dim2D, grammar.Dim3D, grammar.DimRect)
	case a.Op == grammar.OpImageGatherQCOM:
		return expectDim(a.Site, image, grammar.Dim2D, grammar.DimRect) && a.checkGatherMode()
	case a.does(gathers):
		return expectDim(a.Site, image, grammar.Dim2D, grammar.DimCube, grammar.DimRect) && a.checkGatherComponent()
	case a.does(fetches) && image.Sampled != facts.SampledTexture:
		return refuse(a.Site, "an image whose Sampled is %d: it must be 1", image.Sampled)
	case a.does(reads|writes) && image.Sampled == facts.SampledTexture:
		return refuse(a.Site, "an image whose Sampled is 1: it must be 0 or 2")
	case a.does(fetches) && image.Dim == grammar.DimCube, image.Dim == grammar.DimTileImageDataEXT, image.Dim == grammar.DimSubpassData && a.Op != grammar.OpImageRead:
		return refuse(a.Site, "a %v image", image.Dim)
	}
	return true
}

func (a *access) checkGatherComponent() bool {
	if id := a.ID(thirdOperand); a.C.IsVulkan() && !a.does(compares) && !facts.IsConstant(a.C.DefOp(id)) {
		a.Fail(diag.OperandConstant, "needs Component to be a constant in Vulkan, but %v comes from %v", id, a.C.DefOp(id)).
			Cite("VUID-StandaloneSpirv-OpImageGather-04664")
		return false
	}
	return true
}

// checkGatherMode checks the operand that SPV_QCOM_image_processing3 adds, whose values the grammar lacks.
func (a *access) checkGatherMode() bool {
	const modeOperand, lastMode = 3, 3
	if mode, _ := a.C.Uint(a.ID(modeOperand)); mode > lastMode {
		a.Fail(diag.OperandValue, "needs Mode to be from 0 to %d, but it is %d", lastMode, mode)
		return false
	}
	return a.checkGatherComponent()
}

// wantedTexel returns the type of texel that the instruction has, and the VUID if that is Vulkan's choice.
func (a *access) wantedTexel() (want sig.Want, vuid string) {
	switch {
	case a.does(samples) && a.does(compares):
		return sig.IntScalar | sig.FloatScalar, ""
	case !a.does(reads | writes):
		return fourTexels, ""
	case a.does(reads) && a.C.IsVulkan():
		return fourTexels, "VUID-StandaloneSpirv-Result-04780"
	case a.does(reads) && a.C.IsOpenCL() && a.image.Depth != 0:
		return sig.FloatScalar, ""
	case a.does(reads) && a.C.IsOpenCL():
		return fourTexels, ""
	}
	return sig.Numbers, ""
}

func (a *access) checkTexel() bool {
	rule, sampled := diag.ResultType, a.C.Type(a.image.SampledType)
	if a.does(writes) {
		rule = diag.OperandType
	}
	switch want, vuid := a.wantedTexel(); {
	case !a.Is(a.texel, want):
		a.Fail(rule, "needs its texel to be %v, but it is %v", want, a.texel).Cite(vuid)
	case sampled != sig.Component(a.C, a.texel) && (sampled.Op != grammar.OpTypeVoid || a.does(compares)):
		a.Fail(rule, "needs its texel to be made of the image's Sampled Type (%v), but it is %v", sampled, a.texel)
	default:
		return true
	}
	return false
}

// planeSize counts the coordinates that locate a texel within one layer.
func planeSize(dim grammar.Dim) uint32 {
	switch dim {
	case grammar.Dim1D, grammar.DimBuffer:
		return 1
	case grammar.Dim3D, grammar.DimCube:
		return 3
	}
	return 2
}

// imageWidths returns the widths that the floats given to an image instruction may have.
func imageWidths(c *check.Context) sig.Want {
	if c.Has(grammar.CapabilityFloat16ImageAMD) {
		return sig.Bits16 | sig.Bits32
	}
	return sig.Bits32
}

func expectCoordinates(s sig.Site, least uint32) bool {
	if !s.Expect(coordinateOperand, sig.Numbers|imageWidths(s.C)) {
		return false
	}
	lanes := s.TypeOf(coordinateOperand).Lanes
	return lanes >= least || lanes == 0 || s.Mismatch(coordinateOperand, "have at least %s for this image", prose.Count(least, "component"))
}

func (a *access) checkCoordinate() bool {
	least := planeSize(a.image.Dim)
	// A storage cube's third coordinate is its face and layer at once.
	if a.does(projects) || a.image.Arrayed && (a.image.Dim != grammar.DimCube || !a.does(reads|writes)) {
		least++
	}
	if !expectCoordinates(a.Site, least) || a.does(compares) && !a.Expect(thirdOperand, sig.FloatScalar|imageWidths(a.C)) {
		return false
	}
	if a.image.Dim == grammar.DimSubpassData && !isZero(a.C, a.ID(coordinateOperand)) {
		a.VulkanCite(a.Fail(diag.OperandValue, "needs the constant coordinate (0, 0) for a SubpassData image"), "VUID-StandaloneSpirv-SubpassData-04660")
		return false
	}
	return true
}

const maxCoordinates = 4

// isZero reports whether id is an integer constant, or a coordinate made of them, with every bit clear.
func isZero(c *check.Context, id spirv.ID) bool {
	def := c.Def(id)
	if def.Op == grammar.OpConstantComposite || def.Op == grammar.OpConstantCompositeReplicateEXT {
		return def.NumOperands() <= maxCoordinates && !slices.ContainsFunc(def.Operands(), func(part uint32) bool {
			value, known := c.Uint(spirv.ID(part))
			return value != 0 || !known
		})
	}
	value, known := c.Uint(id)
	return def.Op == grammar.OpConstantNull || known && value == 0
}

func (a *access) checkStage() bool {
	return a.image.Dim != grammar.DimSubpassData || a.OnlyIn(fragmentStage)
}
