package modanalysis

import (
	"slices"

	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/spirv"
)

// This file finds the clauses that the grammar states.

func (s *scanner) opcode(op grammar.Op) {
	info := op.Info()
	entry := info.Availability
	switch {
	case slices.Contains(entry.Extensions, grammar.ExtAMDShaderBallot):
		// The first revisions of this extension asked for no capability.
		s.want(info.Name, entry.Capabilities...)
		entry.Capabilities = nil
	case op == grammar.OpDemoteToHelperInvocation:
		entry.Extensions = grammar.CapabilityDemoteToHelperInvocation.Info().Extensions
	case op == grammar.OpAtomicFAddEXT:
		// The grammar names one extension for every width. Each width's capability names the right one.
		entry.Extensions = nil
	}
	// Validators take an instruction's capability as proof of its version and extension, unless that is merely Shader.
	s.availability(subject{what: info.Name}, &entry, requiredIf(len(entry.Capabilities) == 0 || op == grammar.OpTerminateInvocation))
}

// availability records an entry of the grammar. Its version and extensions have the given strength.
func (s *scanner) availability(of subject, entry *grammar.Availability, level strength) {
	if len(entry.Capabilities) > 0 {
		ways := anyOf(entry.Capabilities...)
		if of.kind == grammar.KindGroupOperation && slices.Contains(entry.Capabilities, grammar.CapabilityKernel) {
			ways = ways.orExtension(grammar.ExtAMDShaderBallot)
		}
		s.record(newClause(required, of, ways))
	}
	if ways := providers(entry); ways.count() > 0 {
		s.record(newClause(level, of, ways))
	}
	if entry.LastVersion != grammar.NoVersion {
		s.record(newClause(required, of, options{until: entry.LastVersion}))
	}
}

// providers returns the version and extensions that bring an entry. There are none if every version has it, or its capability brings it.
func providers(entry *grammar.Availability) options {
	if entry.Version == grammar.Version1_0 {
		return options{}
	}
	return since(entry.Version).orExtension(entry.Extensions...)
}

// mayBeNew is false if an entry of the grammar has no conditions, or the span is known to have had it. key only picks where that is remembered.
func (s *scanner) mayBeNew(entry *grammar.Availability, key uint32) bool {
	last := &s.recent[key%uint32(len(s.recent))]
	if entry.Unconditional() || last.entry == entry && last.span == s.span {
		return false
	}
	last.entry, last.span = entry, s.span
	return true
}

func (s *scanner) enumerants(inst spirv.Inst) {
	kinds := s.Kinds(inst)
	afterMask := false
	for i, kind := range kinds {
		switch word := inst.Words[i]; {
		case kind == grammar.KindIdScope:
			// A memory scope is a mask's parameter, or comes before semantics.
			s.scope(spirv.ID(word), afterMask || i+1 < len(kinds) && kinds[i+1] == grammar.KindIdMemorySemantics)
		case kind == grammar.KindIdMemorySemantics:
			s.semantics(spirv.ID(word))
		case kind <= grammar.KindIdRef:
		case kind.Category() == grammar.Enum:
			s.enumerant(kind, word)
		case kind.Category() == grammar.Mask:
			for afterMask = true; word != 0; word &= word - 1 {
				s.enumerant(kind, word&-word)
			}
		}
	}
}

func (s *scanner) enumerant(kind grammar.Kind, value uint32) {
	if kind == grammar.KindBuiltIn && neededOnlyIfUsed(grammar.BuiltIn(value)) {
		return
	}
	switch e := kind.Enumerant(value); {
	case !s.mayBeNew(&e.Availability, value+7*uint32(kind)):
	case kind == grammar.KindLoopControl && grammar.LoopControl(value) == grammar.LoopControlMultipleWaitQueuesQCOM:
		// glslang emits this hint without its capability, and validators let it pass.
		s.constantEnumerant(wanted, kind, value)
	default:
		s.availability(subject{e.Name, kind}, &e.Availability, required)
	}
}

// constantEnumerant is enumerant for a value that is held in a constant, and so may be unknown.
func (s *scanner) constantEnumerant(level strength, kind grammar.Kind, value uint32) {
	if e := kind.Enumerant(value); e != nil && len(e.Capabilities) > 0 {
		s.record(newClause(level, subject{e.Name, kind}, anyOf(e.Capabilities...)))
	}
}

func (s *scanner) scope(id spirv.ID, ofMemory bool) {
	value, known := s.scopeOrSemantics(id)
	onVulkanModel := ofMemory && s.MemoryModel == grammar.MemoryModelVulkan
	switch scope := grammar.Scope(value); {
	case !known && onVulkanModel:
		s.keep("a memory scope that is not constant", grammar.CapabilityVulkanMemoryModelDeviceScope)
	case scope == grammar.ScopeDevice && onVulkanModel:
		s.require("Device scope under the Vulkan memory model", grammar.CapabilityVulkanMemoryModelDeviceScope)
	case scope == grammar.ScopeQueueFamily && ofMemory:
		s.constantEnumerant(required, grammar.KindScope, uint32(scope))
	case scope == grammar.ScopeSubgroup && ofMemory && !s.kernel && s.Version() == grammar.Version1_0:
		s.keep("the memory scope Subgroup under Vulkan 1.0",
			grammar.CapabilitySubgroupBallotKHR, grammar.CapabilitySubgroupVoteKHR, grammar.CapabilityGroupNonUniformPartitionedEXT)
	case scope > grammar.ScopeInvocation:
		s.constantEnumerant(wanted, grammar.KindScope, uint32(scope))
	}
}

func (s *scanner) scopeOrSemantics(id spirv.ID) (value uint64, known bool) {
	if value, known = s.Uint(id); !known && !s.kernel {
		s.keep("a scope or semantics that can be specialized", grammar.CapabilityCooperativeMatrixKHR, grammar.CapabilityCooperativeMatrixNV)
	}
	return value, known
}

func (s *scanner) semantics(id spirv.ID) {
	value, _ := s.scopeOrSemantics(id)
	for bits := uint32(value); bits != 0; bits &= bits - 1 {
		level := required
		if grammar.MemorySemantics(bits&-bits) == grammar.MemorySemanticsAtomicCounterMemory {
			// Front ends set it on every full barrier, and Vulkan, which has no counters, ignores it.
			level = possible
		}
		s.constantEnumerant(level, grammar.KindMemorySemantics, bits&-bits)
	}
}

func (s *scanner) importedSet(inst spirv.Inst) {
	name, _ := inst.Text(0)
	set := grammar.ExtSetNamed(name)
	if set == grammar.GraphDebugSet {
		s.add(required, "debug information for graphs", withExtension(grammar.ExtARMGraph))
	}
	if set.NonSemantic() {
		s.add(required, "a non-semantic instruction set", since(grammar.Version1_6).orExtension(grammar.ExtKHRNonSemanticInfo))
	} else if extension, ok := grammar.ExtensionNamed(name); ok {
		s.add(wanted, "its instruction set", withExtension(extension))
	}
}

func (s *scanner) extendedInstruction(inst spirv.Inst) {
	set, op := s.Extended(inst)
	switch {
	case set == grammar.OpenCLSet:
		s.openCLInstruction(inst, op)
	case set == grammar.KernelDebugSet && op == grammar.KernelDebugModuleINTEL:
		s.want("DebugModuleINTEL", grammar.CapabilityDebugInfoModuleINTEL)
	case set == grammar.ShaderDebugSet && op == grammar.ShaderDebugTypeVector:
		if lanes, _ := s.Uint(inst.ID(3)); lanes < 2 || lanes > 4 {
			s.keep("debug information for a long vector", grammar.CapabilityVector16, grammar.CapabilityLongVectorEXT)
		}
	case !set.NonSemantic():
		if set == grammar.GLSLSet {
			s.glslInstruction(inst, op)
		}
		if info := set.Instruction(op); s.mayBeNew(&info.Availability, uint32(op)) {
			s.availability(subject{what: info.Name}, &info.Availability, wanted)
		}
	}
}

func (s *scanner) specConstantOp(inst spirv.Inst) {
	op := grammar.Op(inst.Operand(0))
	switch op {
	case grammar.OpUConvert:
		s.add(required, "OpUConvert in a specialization constant",
			since(grammar.Version1_4).or(grammar.CapabilityKernel).orExtension(grammar.ExtAMDGpuShaderInt16))
	case grammar.OpQuantizeToF16:
		s.require("OpQuantizeToF16 in a specialization constant", grammar.CapabilityShader)
	case grammar.OpConvertFToS, grammar.OpConvertSToF, grammar.OpConvertFToU, grammar.OpConvertUToF, grammar.OpBitcast,
		grammar.OpConvertPtrToU, grammar.OpConvertUToPtr, grammar.OpGenericCastToPtr, grammar.OpPtrCastToGeneric,
		grammar.OpFNegate, grammar.OpFAdd, grammar.OpFSub, grammar.OpFMul, grammar.OpFDiv, grammar.OpFRem, grammar.OpFMod,
		grammar.OpAccessChain, grammar.OpInBoundsAccessChain, grammar.OpPtrAccessChain, grammar.OpInBoundsPtrAccessChain:
		s.require("floating-point or pointer arithmetic in a specialization constant", grammar.CapabilityKernel)
	}
	if info := op.Info(); len(info.Capabilities) > 0 {
		s.want(info.Name, info.Capabilities...)
	}
}
