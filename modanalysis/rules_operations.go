package modanalysis

import (
	"slices"

	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/internal/facts"
	"github.com/spvreq/spvreq/spirv"
)

func operationRule(op grammar.Op) func(*scanner, spirv.Inst) {
	switch op {
	case grammar.OpExtInstImport:
		return (*scanner).importedSet
	case grammar.OpExtInst:
		return (*scanner).extendedInstruction
	case grammar.OpSpecConstantOp:
		return (*scanner).specConstantOp
	case grammar.OpEntryPoint:
		return (*scanner).entryPoint
	case grammar.OpDecorate:
		return (*scanner).decoration
	case grammar.OpSelect:
		return (*scanner).selection
	case grammar.OpBitcast:
		return (*scanner).bitcast
	case grammar.OpCompositeConstruct:
		return (*scanner).construction
	case grammar.OpLifetimeStart, grammar.OpLifetimeStop:
		return (*scanner).lifetime
	case grammar.OpControlBarrier:
		return (*scanner).controlBarrier
	case grammar.OpGroupNonUniformBroadcast, grammar.OpGroupNonUniformQuadBroadcast:
		return (*scanner).broadcast
	case grammar.OpDot:
		return (*scanner).floatDot
	case grammar.OpFDot2MixAcc32VALVE, grammar.OpFDot2MixAcc16VALVE:
		return (*scanner).mixedDot
	case grammar.OpSDot, grammar.OpUDot, grammar.OpSUDot, grammar.OpSDotAccSat, grammar.OpUDotAccSat, grammar.OpSUDotAccSat:
		return (*scanner).integerDot
	case grammar.OpCooperativeMatrixLoadKHR, grammar.OpCooperativeMatrixStoreKHR:
		return (*scanner).cooperativeLayout
	}
	return familyRule(op.Info())
}

// familyRule recognizes, by their capabilities, the families of instructions that share a rule.
func familyRule(info *grammar.Instruction) func(*scanner, spirv.Inst) {
	if len(info.Capabilities) == 0 {
		return nil
	}
	if info.Class == grammar.ClassDerivative {
		return (*scanner).derivative
	}
	switch info.Capabilities[0] {
	case grammar.CapabilityGroupNonUniformArithmetic:
		return (*scanner).groupArithmetic
	case grammar.CapabilitySubgroupAvcMotionEstimationINTEL:
		return (*scanner).everyCapability
	case grammar.CapabilityRayTracingKHR, grammar.CapabilityRayQueryKHR, grammar.CapabilityRayTracingMotionBlurNV,
		grammar.CapabilityShaderInvocationReorderNV, grammar.CapabilityShaderInvocationReorderEXT:
		return (*scanner).rayInstruction
	}
	return nil
}

func (s *scanner) entryPoint(inst spirv.Inst) {
	for i, kind := range s.OperandKinds(inst) {
		if i < 2 || kind != grammar.KindIdRef {
			continue
		}
		t := s.TypeOf(inst.ID(i))
		if t.IsPointer() && t.Storage != grammar.StorageClassInput && t.Storage != grammar.StorageClassOutput {
			s.add(required, "an interface with more than Input and Output variables", since(grammar.Version1_4))
		}
		if t.Storage == grammar.StorageClassWorkgroup && s.Decorated(s.dataType(s.Def(inst.ID(i))).ID, grammar.DecorationBlock) {
			s.require("a Block in Workgroup storage", grammar.CapabilityWorkgroupMemoryExplicitLayoutKHR)
		}
	}
}

func (s *scanner) decoration(inst spirv.Inst) {
	switch grammar.Decoration(inst.Operand(1)) {
	case grammar.DecorationFPFastMathMode:
		// It lets the decoration apply to more instructions, and changes the meaning of its absence.
		s.keep("Decoration FPFastMathMode", grammar.CapabilityFloatControls2)
	case grammar.DecorationFPRoundingMode:
		if !s.kernel {
			s.add(requiredInVulkan, "Decoration FPRoundingMode", anyOf(storage16[:3]...))
		} else if op := s.DefOp(inst.ID(0)); op == grammar.OpFDiv || op == grammar.OpExtInst {
			s.want("a rounding mode on a division or square root", grammar.CapabilityRoundedDivideSqrtINTEL)
		}
	case grammar.DecorationNonWritable:
		target := s.Def(inst.ID(0))
		if class := s.ResultType(target).Storage; target.Op != grammar.OpFunctionParameter &&
			(class == grammar.StorageClassFunction || class == grammar.StorageClassPrivate) {
			s.add(required, "NonWritable on a Function or Private variable", since(grammar.Version1_4))
		}
	case grammar.DecorationBuiltIn:
		if builtIn := grammar.BuiltIn(inst.Operand(2)); neededOnlyIfUsed(builtIn) {
			s.constantEnumerant(possible, grammar.KindBuiltIn, uint32(builtIn))
		}
	}
}

func (s *scanner) selection(inst spirv.Inst) {
	switch t := s.ResultType(inst); {
	case t.IsPointer():
		s.pointerChoice(inst)
	case t.Holds(facts.HasImage) && t.Depth == 0:
		s.require("selecting an image or sampler", grammar.CapabilityBindlessTextureNV)
	case t.Op == grammar.OpTypeStruct || t.Op == grammar.OpTypeArray || t.Op == grammar.OpTypeMatrix:
		s.add(required, "selecting a struct, array or matrix", since(grammar.Version1_4))
	case t.Op == grammar.OpTypeVector && s.TypeOf(inst.ID(0)).Op == grammar.OpTypeBool:
		s.add(required, "selecting a vector by one condition", since(grammar.Version1_4))
	}
}

func (s *scanner) bitcast(inst spirv.Inst) {
	to, from := s.ResultType(inst), s.TypeOf(inst.ID(0))
	if to.IsPointer() && from.IsVector(facts.Int) || from.IsPointer() && to.IsVector(facts.Int) {
		s.add(required, "a bitcast between a pointer and a vector", since(grammar.Version1_5).orExtension(grammar.ExtKHRPhysicalStorageBuffer))
	}
}

func (s *scanner) construction(inst spirv.Inst) {
	const what = "making a vector from one constituent"
	switch t := s.ResultType(inst); {
	case inst.NumOperands() != 1 || t.Op != grammar.OpTypeVector:
	case s.TypeOf(inst.ID(0)) == t:
		s.want(what, grammar.CapabilityLongVectorEXT)
	default:
		s.keep(what, grammar.CapabilityLongVectorEXT)
	}
}

func (s *scanner) lifetime(inst spirv.Inst) {
	if inst.Operand(1) != 0 {
		s.want("a lifetime with a size", grammar.CapabilityAddresses)
	}
}

func (s *scanner) derivative(inst spirv.Inst) {
	if s.ResultType(inst).Holds(facts.HasFloat16) {
		s.add(wanted, "a derivative or interpolation of 16-bit floats", withExtension(grammar.ExtAMDGpuShaderHalfFloat))
	}
}

func (s *scanner) glslInstruction(inst spirv.Inst, op grammar.ExtOp) {
	switch op {
	case grammar.GLSLInterpolateAtCentroid, grammar.GLSLInterpolateAtSample, grammar.GLSLInterpolateAtOffset:
		s.derivative(inst)
	case grammar.GLSLFrexp, grammar.GLSLFrexpStruct:
		if s.ResultType(inst).Holds(facts.HasInt16) || s.Elem(s.TypeOf(inst.ID(3))).Holds(facts.HasInt16) {
			s.add(wanted, "a 16-bit exponent from Frexp", withExtension(grammar.ExtAMDGpuShaderInt16))
		}
	}
}

func (s *scanner) controlBarrier(inst spirv.Inst) {
	if scope, known := s.Uint(inst.ID(0)); !known {
		s.keep("a barrier whose scope is not constant", grammar.CapabilityDeviceBarrierINTEL)
	} else if grammar.Scope(scope) == grammar.ScopeDevice {
		s.add(offered, "a barrier across the device", anyOf(grammar.CapabilityDeviceBarrierINTEL))
	}
	if s.Models(s.function)&facts.ModelsOf(grammar.ExecutionModelVertex, grammar.ExecutionModelTessellationEvaluation,
		grammar.ExecutionModelGeometry, grammar.ExecutionModelFragment, grammar.ExecutionModelRayGenerationKHR,
		grammar.ExecutionModelIntersectionKHR, grammar.ExecutionModelAnyHitKHR, grammar.ExecutionModelClosestHitKHR,
		grammar.ExecutionModelMissKHR, grammar.ExecutionModelCallableKHR) != 0 {
		s.add(required, "OpControlBarrier in a stage that has no workgroup", since(grammar.Version1_3))
	}
}

func (s *scanner) broadcast(inst spirv.Inst) {
	if !facts.IsConstant(s.DefOp(inst.ID(2))) {
		s.add(required, "a broadcast from an invocation that is not constant", since(grammar.Version1_5))
	}
}

// groupArithmetic narrows the grammar's three alternatives, each of which serves only its own group operations.
func (s *scanner) groupArithmetic(inst spirv.Inst) {
	if grammar.GroupOperation(inst.Operand(1)) <= grammar.GroupOperationExclusiveScan {
		s.want("a reduction or scan over a subgroup", grammar.CapabilityGroupNonUniformArithmetic)
	}
}

// everyCapability covers an instruction that needs all the capabilities that the grammar lists as alternatives.
func (s *scanner) everyCapability(inst spirv.Inst) {
	if info := inst.Op.Info(); len(info.Capabilities) > 1 {
		for _, c := range info.Capabilities {
			s.want(info.Name, c)
		}
	}
}

func (s *scanner) rayInstruction(inst spirv.Inst) {
	info := inst.Op.Info()
	if slices.Contains(info.Capabilities, grammar.CapabilityRayTracingMotionBlurNV) {
		s.everyCapability(inst)
	}
	at := slices.IndexFunc(info.Operands, func(o grammar.Operand) bool { return o.Name == "Ray Flags" || o.Name == "RayFlags" })
	if at < 0 {
		return
	}
	value, known := s.Uint(inst.ID(at))
	flags := grammar.RayFlags(value)
	if !known {
		s.keep("ray flags that are not constant", grammar.CapabilityRayTraversalPrimitiveCullingKHR)
	}
	if flags&(grammar.RayFlagsSkipTrianglesKHR|grammar.RayFlagsSkipAABBsKHR) != 0 {
		s.want("a ray flag that skips triangles or boxes", grammar.CapabilityRayTraversalPrimitiveCullingKHR)
	}
	if flags&grammar.RayFlagsForceOpacityMicromap2StateEXT != 0 {
		s.constantEnumerant(required, grammar.KindRayFlags, uint32(grammar.RayFlagsForceOpacityMicromap2StateEXT))
	}
}

func (s *scanner) floatDot(inst spirv.Inst) {
	if s.ResultType(inst).Holds(facts.HasBFloat16) {
		s.require("a dot product of bfloat16", grammar.CapabilityBFloat16DotProductKHR)
	}
}

func (s *scanner) mixedDot(inst spirv.Inst) {
	switch t := s.TypeOf(inst.ID(0)); {
	case t.Holds(facts.HasBFloat16):
		s.require("a mixed dot product of bfloat16", grammar.CapabilityDotProductBFloat16AccVALVE)
	case t.Holds(facts.HasFloat16):
		s.require("a mixed dot product of 16-bit floats", inst.Op.Info().Capabilities[0])
	}
}

func (s *scanner) integerDot(inst spirv.Inst) {
	switch t := s.TypeOf(inst.ID(0)); {
	case t.IsScalar(facts.Int):
		s.require("a dot product of packed integers", grammar.CapabilityDotProductInput4x8BitPacked)
	case t.Lanes == 4 && t.Width == 8:
		s.require("a dot product of four 8-bit integers", grammar.CapabilityDotProductInput4x8Bit, grammar.CapabilityDotProductInputAll)
	case t.IsVector(facts.Int):
		s.require("a dot product of integer vectors", grammar.CapabilityDotProductInputAll)
	}
}

func (s *scanner) cooperativeLayout(inst spirv.Inst) {
	layout := inst.ID(1)
	if inst.Op == grammar.OpCooperativeMatrixStoreKHR {
		layout = inst.ID(2)
	}
	if value, known := s.Uint(layout); known {
		s.constantEnumerant(required, grammar.KindCooperativeMatrixLayout, uint32(value))
	} else {
		s.keep("a matrix layout that is not constant", grammar.CapabilityCooperativeMatrixLayoutsARM)
	}
}

func (s *scanner) openCLInstruction(inst spirv.Inst, op grammar.ExtOp) {
	if op != grammar.OpenCLPrintf {
		return
	}
	if format := s.TypeOf(inst.ID(2)); format.IsPointer() && format.Storage != grammar.StorageClassUniformConstant {
		s.add(required, "a printf format outside constant memory", withExtension(grammar.ExtEXTRelaxedPrintfStringAddressSpace))
	}
}
