package modanalysis

import (
	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/internal/facts"
	"github.com/spvreq/spvreq/spirv"
)

func typeRule(op grammar.Op) func(*scanner, spirv.Inst) {
	switch op {
	case grammar.OpTypeInt:
		return (*scanner).integerType
	case grammar.OpTypeFloat:
		return (*scanner).floatType
	case grammar.OpTypeVector:
		return (*scanner).vectorType
	case grammar.OpTypeCooperativeMatrixKHR:
		return (*scanner).cooperativeMatrixType
	case grammar.OpTypeVectorIdEXT:
		return (*scanner).vectorIDType
	case grammar.OpTypePointer, grammar.OpTypeUntypedPointerKHR:
		return (*scanner).pointerType
	}
	return nil
}

// storage16 are the capabilities that let a module declare 16-bit types only to load, convert and store them.
var storage16 = []grammar.Capability{
	grammar.CapabilityStorageBuffer16BitAccess, grammar.CapabilityStoragePushConstant16,
	grammar.CapabilityStorageInputOutput16, grammar.CapabilityWorkgroupMemoryExplicitLayout16BitAccessKHR,
}

func (s *scanner) integerType(inst spirv.Inst) {
	switch inst.Operand(0) {
	case 32:
	case 4:
		s.require("a 4-bit integer type", grammar.CapabilityInt4TypeINTEL, grammar.CapabilityArbitraryPrecisionIntegersALTERA)
	case 8:
		s.require("an 8-bit integer type", grammar.CapabilityInt8, grammar.CapabilityStorageBuffer8BitAccess,
			grammar.CapabilityStoragePushConstant8, grammar.CapabilityWorkgroupMemoryExplicitLayout8BitAccessKHR)
	case 16:
		const what = "a 16-bit integer type"
		s.add(required, what, anyOf(grammar.CapabilityInt16).or(storage16...))
		s.add(possible, what, withExtension(grammar.ExtAMDGpuShaderInt16))
	case 64:
		s.require("a 64-bit integer type", grammar.CapabilityInt64)
	default:
		s.require("an integer type that is not 8, 16, 32 or 64 bits wide", grammar.CapabilityArbitraryPrecisionIntegersALTERA)
	}
}

func (s *scanner) floatType(inst spirv.Inst) {
	switch t := s.Type(inst.Result()); {
	case t.Holds(facts.HasFloat64):
		s.require("a 64-bit float type", grammar.CapabilityFloat64)
	case t.Holds(facts.HasFloat16):
		const what = "a 16-bit float type"
		s.add(required, what, anyOf(grammar.CapabilityFloat16Buffer, grammar.CapabilityFloat16).
			or(storage16...).orExtension(grammar.ExtAMDGpuShaderHalfFloat, grammar.ExtAMDGpuShaderHalfFloatFetch))
		s.add(possible, what, withExtension(grammar.ExtAMDGpuShaderHalfFloat))
	}
}

func (s *scanner) vectorType(inst spirv.Inst) {
	switch inst.Operand(1) {
	case 2, 3, 4:
	case 8, 16:
		const what = "a vector of 8 or 16 components"
		if s.require(what, grammar.CapabilityVector16, grammar.CapabilityLongVectorEXT, grammar.CapabilityVectorAnyINTEL); s.kernel {
			// Not every consumer knows that VectorAnyINTEL covers these lengths too.
			s.want(what, grammar.CapabilityVector16, grammar.CapabilityLongVectorEXT)
		}
	default:
		s.require("a vector whose length is not 2, 3, 4, 8 or 16", grammar.CapabilityLongVectorEXT, grammar.CapabilityVectorAnyINTEL)
	}
	if s.Type(inst.ID(0)).IsPointer() {
		s.require("a vector of pointers", grammar.CapabilityMaskedGatherScatterINTEL)
	}
}

func (s *scanner) cooperativeMatrixType(inst spirv.Inst) {
	switch component := s.Type(inst.ID(0)); {
	case component.Holds(facts.HasBFloat16):
		s.require("a cooperative matrix of bfloat16", grammar.CapabilityBFloat16CooperativeMatrixKHR)
	case component.Holds(facts.HasFloat8):
		s.require("a cooperative matrix of 8-bit floats", grammar.CapabilityFloat8CooperativeMatrixEXT)
	case component.IsInt(4):
		s.want("a cooperative matrix of 4-bit integers", grammar.CapabilityInt4CooperativeMatrixINTEL)
	}
}

// vectorIDType keeps both capabilities that have the type, since each allows uses of it that the other does not.
func (s *scanner) vectorIDType(inst spirv.Inst) {
	s.keep("OpTypeVectorIdEXT", inst.Op.Info().Capabilities...)
	if s.Type(inst.ID(0)).Op == grammar.OpTypeBool {
		s.require("an OpTypeVectorIdEXT of Booleans", grammar.CapabilityLongVectorEXT)
	}
}

func (s *scanner) pointerType(inst spirv.Inst) {
	switch t := s.Type(inst.Result()); {
	case t.Storage == grammar.StorageClassPhysicalStorageBuffer:
		// No variable stands for a physical buffer.
		s.smallStorage(s.Elem(t), t.Storage, false)
	case t.Op != grammar.OpTypeUntypedPointerKHR || s.kernel:
	case t.Storage == grammar.StorageClassWorkgroup:
		s.requireInVulkan("", "an untyped pointer into Workgroup storage", grammar.CapabilityWorkgroupMemoryExplicitLayoutKHR)
	case t.Storage == grammar.StorageClassUniformConstant || t.Storage == grammar.StorageClassImage:
		s.requireInVulkan("", "an untyped pointer to a descriptor or texel", grammar.CapabilityDescriptorHeapEXT)
	}
}
