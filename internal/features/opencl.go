package features

import (
	"github.com/spvreq/spvreq/extensions/target"
	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/internal/facts"
	"github.com/spvreq/spvreq/spirv"
)

// These follow the OpenCL SPIR-V Environment specification.

func (s *Survey) openCLInstruction(inst spirv.Inst) {
	f := s.module
	switch inst.Op {
	case grammar.OpExtInstImport:
		if name, _ := inst.Text(0); grammar.ExtSetNamed(name) == grammar.KernelDebugSet {
			s.require("the instruction set "+name, target.NeedOf("cl_khr_spirv_extended_debug_info"))
		}
	case grammar.OpTypeImage:
		if image, _ := f.Image(f.Type(inst.Result())); image.Multisampled {
			s.require("a multisampled image", target.NeedOf("cl_khr_gl_msaa_sharing"))
		} else if image.Depth == 1 {
			s.require("a depth image", target.NeedOf("cl_khr_depth_images"))
		}
	case grammar.OpVariable:
		if f.ResultType(inst).Storage == grammar.StorageClassCrossWorkgroup {
			s.require("a program-scope global variable", target.NeedOf("__opencl_c_program_scope_global_variables"))
		}
	case grammar.OpImageWrite:
		if image, _ := f.Image(f.TypeOf(inst.ID(0))); image.Dim == grammar.Dim3D {
			s.require("a write to a 3D image", target.NeedOf("cl_khr_3d_image_writes", "__opencl_c_3d_image_writes"))
		}
		s.levelOfDetail(inst, 3, "a write to a mipmap level", "cl_khr_mipmap_image_writes")
	case grammar.OpImageRead, grammar.OpImageSampleExplicitLod:
		s.levelOfDetail(inst, 2, "a read from a mipmap level", "cl_khr_mipmap_image")
	default:
		if info := inst.Op.Info(); info.Class == grammar.ClassGroup || inst.Op == grammar.OpControlBarrier {
			s.groupOperation(inst, info)
		}
	}
}

// levelOfDetail looks at the image operands that start at operand mask.
func (s *Survey) levelOfDetail(inst spirv.Inst, mask int, subject, extension string) {
	operands := grammar.ImageOperands(inst.Operand(mask))
	level := s.module.Def(inst.ID(mask + 1))
	isZero := level.Op == grammar.OpConstantNull || level.Op == grammar.OpConstant && level.Operand(0) == 0
	if operands&grammar.ImageOperandsGrad != 0 || operands&grammar.ImageOperandsLod != 0 && !isZero {
		s.require(subject, target.NeedOf(extension))
	}
}

func (s *Survey) groupOperation(inst spirv.Inst, info *grammar.Instruction) {
	if len(info.Operands) == 0 || info.Operands[0].Kind != grammar.KindIdScope {
		return
	}
	isCollective := len(info.Capabilities) > 0 && info.Capabilities[0] == grammar.CapabilityGroups
	switch scope, _ := s.module.Uint(inst.ID(0)); {
	case grammar.Scope(scope) == grammar.ScopeWorkgroup && isCollective:
		s.require("a work-group collective", target.NeedOf("__opencl_c_work_group_collective_functions"))
	case grammar.Scope(scope) == grammar.ScopeSubgroup:
		s.require("a sub-group operation", target.NeedOf("__opencl_c_subgroups", "cl_intel_spirv_subgroups"))
		if t := s.module.ResultType(inst); isCollective && (t.Lanes > 1 || t.Holds(facts.HasInt8|facts.HasInt16)) {
			s.require("a sub-group operation on a vector, char or short",
				target.NeedOf("cl_khr_subgroup_extended_types", "cl_intel_spirv_subgroups"))
		}
	}
}
