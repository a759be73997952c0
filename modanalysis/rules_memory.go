package modanalysis

import (
	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/internal/facts"
	"github.com/spvreq/spvreq/spirv"
)

func memoryRule(op grammar.Op) func(*scanner, spirv.Inst) {
	switch op {
	case grammar.OpVariable, grammar.OpUntypedVariableKHR:
		return (*scanner).variable
	case grammar.OpAccessChain, grammar.OpInBoundsAccessChain, grammar.OpUntypedAccessChainKHR, grammar.OpUntypedInBoundsAccessChainKHR:
		return (*scanner).accessChain
	case grammar.OpLoad, grammar.OpStore:
		return (*scanner).loadOrStore
	case grammar.OpCopyMemory, grammar.OpCopyMemorySized:
		return (*scanner).copyMemory
	case grammar.OpPhi:
		return (*scanner).pointerChoice
	case grammar.OpConstantNull, grammar.OpPtrAccessChain:
		return (*scanner).pointerResult
	case grammar.OpUntypedPtrAccessChainKHR, grammar.OpUndef, grammar.OpCompositeExtract:
		return (*scanner).possiblePointerResult
	case grammar.OpReturnValue, grammar.OpPtrEqual, grammar.OpPtrNotEqual, grammar.OpPtrDiff:
		return (*scanner).pointerOperand
	case grammar.OpFunctionCall:
		return (*scanner).call
	}
	if op.Info().Class == grammar.ClassAtomic {
		return (*scanner).atomic
	}
	return nil
}

func (s *scanner) variable(inst spirv.Inst) {
	if s.kernel {
		return
	}
	class, held := grammar.StorageClass(inst.Operand(0)), s.Elem(s.ResultType(inst))
	if inst.Op == grammar.OpUntypedVariableKHR {
		held = s.Type(inst.ID(1))
	}
	s.smallStorage(held, class, true)
	s.variablePointer("a variable that holds a logical pointer", s.WithoutArrays(held))
	switch class {
	case grammar.StorageClassWorkgroup:
		if s.Decorated(held.ID, grammar.DecorationBlock) {
			// Before 1.4 no entry point lists the variable, and the decoration has no effect.
			s.add(requiredIf(s.Version() >= grammar.Version1_4), "a Block in Workgroup storage", anyOf(grammar.CapabilityWorkgroupMemoryExplicitLayoutKHR))
			s.keep("a Block in Workgroup storage", grammar.CapabilityUntypedPointersKHR)
		} else if s.hasLayout(held) {
			s.keep("an explicit layout in Workgroup storage", grammar.CapabilityWorkgroupMemoryExplicitLayoutKHR)
		}
	case grammar.StorageClassUniformConstant, grammar.StorageClassUniform, grammar.StorageClassStorageBuffer:
		if held.Op == grammar.OpTypeRuntimeArray {
			s.add(requiredInVulkan, "an unsized array of descriptors", anyOf(grammar.CapabilityRuntimeDescriptorArray))
		}
	case grammar.StorageClassOutput:
		if s.hasLayout(held) {
			s.keep("an output with an Offset", grammar.CapabilityTransformFeedback)
		}
	case grammar.StorageClassFunction, grammar.StorageClassPrivate:
		if s.Decorated(inst.Result(), grammar.DecorationNonWritable) {
			s.add(required, "NonWritable on a Function or Private variable", since(grammar.Version1_4))
		}
	}
}

func (s *scanner) hasLayout(t *facts.Type) bool {
	return s.Decorated(t.ID, grammar.DecorationArrayStride) || s.Decoration(s.WithoutArrays(t).ID, 0, grammar.DecorationOffset) != nil
}

func (s *scanner) accessChain(inst spirv.Inst) {
	if s.kernel {
		return
	}
	base, indexes := inst.ID(0), inst.From(1)
	held := s.Elem(s.TypeOf(base))
	if inst.Op == grammar.OpUntypedAccessChainKHR || inst.Op == grammar.OpUntypedInBoundsAccessChainKHR {
		held, base, indexes = s.Type(base), inst.ID(1), inst.From(2)
	}
	switch class := s.ResultType(inst).Storage; class {
	case grammar.StorageClassInput, grammar.StorageClassOutput:
		s.builtInChain(base, held, indexes)
	case grammar.StorageClassUniformConstant, grammar.StorageClassUniform, grammar.StorageClassStorageBuffer:
		if held.IsArray() {
			s.descriptorIndexing(inst, held, class, indexes)
		}
	}
}

func (s *scanner) loadOrStore(inst spirv.Inst) {
	if !s.logical {
		return
	}
	s.builtInAccess(inst.ID(0))
	if inst.Op == grammar.OpLoad {
		s.pointerResult(inst)
	} else {
		s.variablePointer("storing a logical pointer", s.TypeOf(inst.ID(1)))
	}
}

func (s *scanner) copyMemory(inst spirv.Inst) {
	s.builtInAccess(inst.ID(0))
	s.builtInAccess(inst.ID(1))
	if inst.Op == grammar.OpCopyMemorySized && !s.kernel {
		s.sizedCopy(inst)
	}
	masks := 0
	for _, kind := range s.OperandKinds(inst) {
		if kind == grammar.KindMemoryAccess {
			masks++
		}
	}
	if masks > 1 {
		s.add(required, "a copy with two memory operands", since(grammar.Version1_4))
	}
}

// variablePointer covers a logical pointer that is computed, and not merely derived from a variable.
func (s *scanner) variablePointer(what string, t *facts.Type) {
	switch {
	case !s.logical || !t.Holds(facts.HasLogicalPointer):
	case t.IsPointer() && t.Storage == grammar.StorageClassStorageBuffer:
		s.add(requiredUnlessRelaxed, what, anyOf(grammar.CapabilityVariablePointersStorageBuffer))
	case t.IsPointer() && t.Storage == grammar.StorageClassWorkgroup:
		s.add(requiredUnlessRelaxed, what, anyOf(grammar.CapabilityVariablePointers))
	default:
		s.keep(what, grammar.CapabilityVariablePointersStorageBuffer, grammar.CapabilityVariablePointers)
	}
}

func (s *scanner) pointerResult(inst spirv.Inst) {
	if s.logical {
		s.variablePointer("a logical pointer as the result of this instruction", s.ResultType(inst))
	}
}

// pointerChoice covers OpSelect and OpPhi, for which the weaker capability confines a pointer to one buffer.
func (s *scanner) pointerChoice(inst spirv.Inst) {
	s.pointerResult(inst)
	if t := s.ResultType(inst); !s.logical || !t.IsPointer() || t.Storage != grammar.StorageClassStorageBuffer {
		return
	}
	const what = "choosing among pointers that may be into different buffers"
	var first spirv.ID
	for _, word := range inst.Operands() {
		if !s.TypeOf(spirv.ID(word)).IsPointer() {
			continue
		}
		switch buffer := s.bufferOf(spirv.ID(word)); {
		case buffer.Op == grammar.OpConstantNull:
		case buffer.Op != grammar.OpVariable && buffer.Op != grammar.OpUntypedVariableKHR:
			s.keep(what, grammar.CapabilityVariablePointers)
		case first != 0 && first != buffer.Result():
			s.want("choosing among pointers into different buffers", grammar.CapabilityVariablePointers)
		default:
			if first = buffer.Result(); s.Elem(s.ResultType(buffer)).IsArray() {
				s.keep(what, grammar.CapabilityVariablePointers)
			}
		}
	}
}

// maxChainSteps bounds the walk back from a pointer, so that the pass stays linear.
const maxChainSteps = 16

// bufferOf follows a pointer back through access chains and copies.
func (s *scanner) bufferOf(pointer spirv.ID) spirv.Inst {
	def := s.Def(pointer)
	for range maxChainSteps {
		switch def.Op {
		case grammar.OpAccessChain, grammar.OpInBoundsAccessChain, grammar.OpPtrAccessChain, grammar.OpCopyObject:
			def = s.Def(def.ID(0))
		case grammar.OpUntypedAccessChainKHR, grammar.OpUntypedInBoundsAccessChainKHR, grammar.OpUntypedPtrAccessChainKHR:
			def = s.Def(def.ID(1))
		default:
			return def
		}
	}
	return def
}

func (s *scanner) possiblePointerResult(inst spirv.Inst) {
	if s.logical && s.ResultType(inst).Holds(facts.HasLogicalPointer) {
		s.keep("a logical pointer as the result of this instruction", grammar.CapabilityVariablePointersStorageBuffer, grammar.CapabilityVariablePointers)
	}
}

func (s *scanner) pointerOperand(inst spirv.Inst) {
	s.variablePointer("a logical pointer as an operand of this instruction", s.TypeOf(inst.ID(0)))
}

func (s *scanner) call(inst spirv.Inst) {
	if !s.logical {
		return
	}
	s.pointerResult(inst)
	for _, word := range inst.From(1) {
		argument := spirv.ID(word)
		s.builtInAccess(argument)
		switch t := s.TypeOf(argument); {
		case !t.IsPointer():
		case t.Storage == grammar.StorageClassStorageBuffer:
			s.variablePointer("passing a StorageBuffer pointer to a function", t)
		case t.Storage == grammar.StorageClassWorkgroup && !declaresMemory(s.DefOp(argument)):
			s.variablePointer("passing part of a Workgroup variable to a function", t)
		}
	}
}

func declaresMemory(op grammar.Op) bool {
	return op == grammar.OpVariable || op == grammar.OpUntypedVariableKHR || op == grammar.OpFunctionParameter
}

func (s *scanner) atomic(inst spirv.Inst) {
	value := s.ResultType(inst)
	if inst.Op == grammar.OpAtomicStore {
		value = s.TypeOf(inst.ID(3))
	}
	switch {
	case value.IsInt(64):
		s.require("an atomic operation on a 64-bit integer", grammar.CapabilityInt64Atomics)
	case value.IsVector(facts.Float):
		s.require("an atomic operation on a vector of floats", grammar.CapabilityAtomicFloat16VectorNV)
	case value.IsScalar(facts.Float):
		s.floatAtomic(inst.Op, value.Width)
	}
	if s.TypeOf(inst.ID(0)).Storage == grammar.StorageClassAtomicCounter &&
		inst.Op != grammar.OpAtomicLoad && inst.Op != grammar.OpAtomicIIncrement && inst.Op != grammar.OpAtomicIDecrement {
		s.want("this operation on an atomic counter", grammar.CapabilityAtomicStorageOps)
	}
}

var floatAtomics = [...]struct {
	width       uint32
	what        string
	add, minMax grammar.Capability
}{
	{16, "this atomic operation on a 16-bit float", grammar.CapabilityAtomicFloat16AddEXT, grammar.CapabilityAtomicFloat16MinMaxEXT},
	{32, "this atomic operation on a 32-bit float", grammar.CapabilityAtomicFloat32AddEXT, grammar.CapabilityAtomicFloat32MinMaxEXT},
	{64, "this atomic operation on a 64-bit float", grammar.CapabilityAtomicFloat64AddEXT, grammar.CapabilityAtomicFloat64MinMaxEXT},
}

func (s *scanner) floatAtomic(op grammar.Op, width uint32) {
	for _, row := range floatAtomics {
		switch {
		case row.width != width:
		case op == grammar.OpAtomicFAddEXT:
			s.require(row.what, row.add)
		case op == grammar.OpAtomicFMinEXT || op == grammar.OpAtomicFMaxEXT:
			s.require(row.what, row.minMax)
		case width == 64 && s.kernel:
			// OpenCL's atomic_double comes with its 64-bit integer atomics.
			s.keep(row.what, grammar.CapabilityInt64Atomics)
		}
	}
}
