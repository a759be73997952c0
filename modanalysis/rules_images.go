package modanalysis

import (
	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/internal/facts"
	"github.com/spvreq/spvreq/spirv"
)

func imageRule(op grammar.Op) func(*scanner, spirv.Inst) {
	switch op {
	case grammar.OpTypeImage:
		return (*scanner).imageType
	case grammar.OpTypeSampler:
		return (*scanner).samplerType
	case grammar.OpImageRead, grammar.OpImageSparseRead, grammar.OpImageWrite:
		return (*scanner).storageImageAccess
	case grammar.OpImageGather, grammar.OpImageSparseGather:
		return (*scanner).gather
	case grammar.OpImageGatherQCOM:
		return (*scanner).gatherWithMode
	case grammar.OpImageSampleExplicitLod, grammar.OpImageSparseSampleExplicitLod:
		return (*scanner).explicitSample
	case grammar.OpImageQueryLevels, grammar.OpImageQuerySizeLod:
		return (*scanner).levelQuery
	}
	return nil
}

func (s *scanner) samplerType(spirv.Inst) {
	if s.kernel {
		s.want("a sampler in a kernel", grammar.CapabilityImageBasic)
	}
}

func (s *scanner) imageType(inst spirv.Inst) {
	image, _ := s.Image(s.Type(inst.Result()))
	if s.Type(image.SampledType).IsInt(64) {
		s.want("an image of 64-bit integers", grammar.CapabilityInt64ImageEXT)
	}
	if s.Type(image.SampledType).IsFloat(16) && !s.kernel {
		s.want("an image of 16-bit floats", grammar.CapabilityFloat16ImageAMD)
	} else if s.present&facts.HasFloat16 != 0 {
		s.keep("an image beside 16-bit floats", grammar.CapabilityFloat16ImageAMD)
	}
	switch {
	case image.Sampled == facts.SampledStorage:
		s.storageImageShape(wanted, image)
		if image.Multisampled && image.Dim != grammar.DimSubpassData && image.Dim != grammar.DimTileImageDataEXT {
			s.require("a multisampled storage image", grammar.CapabilityStorageImageMultisample)
		}
	case image.Dim == grammar.DimCube && image.Arrayed:
		s.want("an array of cube images", grammar.CapabilitySampledCubeArray)
	}
	if image.Sampled == facts.SampledUnknown {
		s.storageImageShape(possible, image)
	}
	if s.kernel {
		s.want("an image in a kernel", grammar.CapabilityImageBasic)
		if image.HasAccess && image.Access == grammar.AccessQualifierReadWrite {
			s.want("a read-write image in a kernel", grammar.CapabilityImageReadWrite)
		}
	}
}

func (s *scanner) storageImageShape(level strength, image facts.Image) {
	switch {
	case image.Dim == grammar.Dim1D:
		s.add(level, "a 1D storage image", anyOf(grammar.CapabilityImage1D))
	case image.Dim == grammar.DimRect:
		s.add(level, "a rectangle storage image", anyOf(grammar.CapabilityImageRect))
	case image.Dim == grammar.DimBuffer:
		s.add(level, "a storage texel buffer", anyOf(grammar.CapabilityImageBuffer))
	case image.Dim == grammar.DimCube && image.Arrayed:
		s.add(level, "an array of cube storage images", anyOf(grammar.CapabilityImageCubeArray))
	}
	if image.Multisampled && image.Arrayed {
		s.add(level, "an array of multisampled storage images", anyOf(grammar.CapabilityImageMSArray))
	}
}

func (s *scanner) storageImageAccess(inst spirv.Inst) {
	image, ok := s.Image(s.TypeOf(inst.ID(0)))
	if !ok {
		return
	}
	if image.Sampled == facts.SampledStorage {
		s.storageImageShape(required, image)
	}
	mask, what, capability := 2, "reading a storage image of unknown format", grammar.CapabilityStorageImageReadWithoutFormat
	if inst.Op == grammar.OpImageWrite {
		mask, what, capability = 3, "writing a storage image of unknown format", grammar.CapabilityStorageImageWriteWithoutFormat
	}
	if !s.kernel && image.Format == grammar.ImageFormatUnknown && image.Dim != grammar.DimSubpassData {
		s.requireInVulkan("", what, capability)
	}
	switch {
	case grammar.ImageOperands(inst.Operand(mask))&grammar.ImageOperandsLod == 0:
	case s.kernel:
		s.mipLevel(inst.ID(mask + 1))
		s.keep("a level of detail on an image read or write", grammar.CapabilityImageReadWriteLodAMD)
	default:
		s.require("a level of detail on an image read or write", grammar.CapabilityImageReadWriteLodAMD)
	}
}

func (s *scanner) gather(inst spirv.Inst) {
	if grammar.ImageOperands(inst.Operand(3))&(grammar.ImageOperandsBias|grammar.ImageOperandsLod) != 0 {
		s.require("a bias or level of detail on a gather", grammar.CapabilityImageGatherBiasLodAMD)
	}
}

func (s *scanner) gatherWithMode(inst spirv.Inst) {
	switch mode, known := s.Uint(inst.ID(3)); {
	case !known:
		s.keep("a gather mode that can be specialized", inst.Op.Info().Capabilities...)
	case mode == 0:
		s.require("gathering a row of four texels", grammar.CapabilityImageGatherLinearQCOM)
	default:
		s.require("this gather mode", grammar.CapabilityImageGatherExtendedModesQCOM)
	}
}

func (s *scanner) explicitSample(inst spirv.Inst) {
	if s.TypeOf(inst.ID(1)).Scalar == facts.Int {
		s.keep("sampling at integer coordinates", grammar.CapabilityKernel)
	}
	switch operands := grammar.ImageOperands(inst.Operand(2)); {
	case !s.kernel:
	case operands&grammar.ImageOperandsGrad != 0:
		s.want("sampling with gradients in a kernel", grammar.CapabilityImageMipmap)
	default:
		s.mipLevel(inst.ID(3))
	}
}

func (s *scanner) levelQuery(inst spirv.Inst) {
	switch {
	case !s.kernel:
	case inst.Op == grammar.OpImageQueryLevels:
		s.want("counting an image's levels in a kernel", grammar.CapabilityImageMipmap)
	default:
		s.mipLevel(inst.ID(1))
	}
}

func (s *scanner) mipLevel(level spirv.ID) {
	if def := s.Def(level); def.Op != grammar.OpConstantNull && (def.Op != grammar.OpConstant || def.Operand(0)|def.Operand(1) != 0) {
		s.want("a level of detail other than 0 in a kernel", grammar.CapabilityImageMipmap)
	}
}
