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
	case grammar.OpConstantNull, grammar.OpPtrAccessChain, grammar.OpUntypedPtrAccessChainKHR, grammar.OpFunction:
		return (*scanner).pointerResult
	case grammar.OpUndef, grammar.OpCompositeExtract:
		return (*scanner).possiblePointerResult
	case grammar.OpPtrEqual, grammar.OpPtrNotEqual, grammar.OpPtrDiff:
		return (*scanner).pointerComparison
	case grammar.OpCopyObject:
		return (*scanner).copyObject
	case grammar.OpFunctionCall:
		return (*scanner).call
	}
	if op.Info().Class == grammar.ClassAtomic {
		return (*scanner).atomic
	}
	return nil
}

// dataType returns the type that a variable holds.
func (s *scanner) dataType(variable spirv.Inst) *facts.Type {
	if variable.Op == grammar.OpUntypedVariableKHR {
		return s.Type(variable.ID(1))
	}
	return s.Elem(s.ResultType(variable))
}

func (s *scanner) variable(inst spirv.Inst) {
	if s.kernel && !s.logical {
		return
	}
	class, held := grammar.StorageClass(inst.Operand(0)), s.dataType(inst)
	s.smallStorage(held, class, true)
	s.variablePointer(requiredUnlessRelaxed, "a variable that holds a logical pointer", held)
	switch class {
	case grammar.StorageClassWorkgroup:
		if s.Decorated(held.ID, grammar.DecorationBlock) {
			s.want("a Block in Workgroup storage", grammar.CapabilityWorkgroupMemoryExplicitLayoutKHR)
			s.keep("a Block in Workgroup storage", grammar.CapabilityUntypedPointersKHR)
		} else if s.hasLayout(held) {
			s.keep("an explicit layout in Workgroup storage", grammar.CapabilityWorkgroupMemoryExplicitLayoutKHR)
		}
	case grammar.StorageClassUniformConstant, grammar.StorageClassUniform, grammar.StorageClassStorageBuffer:
		if held.Op == grammar.OpTypeRuntimeArray {
			s.requireInVulkan("VUID-StandaloneSpirv-OpTypeRuntimeArray-04680", "an unsized array of descriptors", grammar.CapabilityRuntimeDescriptorArray)
		}
	case grammar.StorageClassOutput:
		if s.hasLayout(held) {
			s.keep("an output with an Offset", grammar.CapabilityTransformFeedback)
		}
	}
}

func (s *scanner) hasLayout(t *facts.Type) bool {
	return s.Decorated(t.ID, grammar.DecorationArrayStride) || s.Decoration(s.element(t).ID, 0, grammar.DecorationOffset) != nil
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
		s.variablePointer(requiredUnlessRelaxed, "storing a logical pointer", s.TypeOf(inst.ID(1)))
	}
}

func (s *scanner) copyObject(inst spirv.Inst) { s.builtInAccess(inst.ID(0)) }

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
