package modanalysis

import (
	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/internal/facts"
	"github.com/spvreq/spvreq/spirv"
)

// A shader may load, store and widen 8- and 16-bit numbers with only a storage capability, and
// a kernel may point to halves with only Float16Buffer. Anything more needs Int8, Int16 or Float16.

// A smallType is one kind of 8- or 16-bit number.
type smallType struct {
	contents   facts.Contents
	arithmetic grammar.Capability
	storage    *smallStorage
	// The reasons for arithmetic, and for storage.
	computed, stored string
}

// smallStorage holds the capability for each storage class that has one.
type smallStorage struct {
	buffer, uniform, pushConstant, workgroup grammar.Capability
	// inputOutput is Matrix, the zero value, if there is none.
	inputOutput grammar.Capability
}

var (
	storageOf8 = smallStorage{
		buffer: grammar.CapabilityStorageBuffer8BitAccess, uniform: grammar.CapabilityUniformAndStorageBuffer8BitAccess,
		pushConstant: grammar.CapabilityStoragePushConstant8, workgroup: grammar.CapabilityWorkgroupMemoryExplicitLayout8BitAccessKHR,
	}
	storageOf16 = smallStorage{
		buffer: grammar.CapabilityStorageBuffer16BitAccess, uniform: grammar.CapabilityUniformAndStorageBuffer16BitAccess,
		pushConstant: grammar.CapabilityStoragePushConstant16, workgroup: grammar.CapabilityWorkgroupMemoryExplicitLayout16BitAccessKHR,
		inputOutput: grammar.CapabilityStorageInputOutput16,
	}
	smallTypes = [...]smallType{
		{facts.HasInt8, grammar.CapabilityInt8, &storageOf8, "computing with 8-bit integers", "an 8-bit integer in this storage class"},
		{facts.HasInt16, grammar.CapabilityInt16, &storageOf16, "computing with 16-bit integers", "a 16-bit integer in this storage class"},
		{facts.HasFloat16, grammar.CapabilityFloat16, &storageOf16, "computing with 16-bit floats", "a 16-bit float in this storage class"},
	}
)

// capability returns the storage capability for a class, if it has one.
func (s *smallStorage) capability(class grammar.StorageClass) (grammar.Capability, bool) {
	switch class {
	case grammar.StorageClassStorageBuffer, grammar.StorageClassPhysicalStorageBuffer:
		return s.buffer, true
	case grammar.StorageClassUniform:
		return s.uniform, true
	case grammar.StorageClassPushConstant:
		return s.pushConstant, true
	case grammar.StorageClassWorkgroup:
		return s.workgroup, true
	case grammar.StorageClassInput, grammar.StorageClassOutput:
		return s.inputOutput, s.inputOutput != 0
	}
	return 0, false
}

// smallStorage covers memory of a class that holds a type. Validators check it only at a variable,
// and are content there with the arithmetic capability. Drivers need the storage capability all the same.
func (s *scanner) smallStorage(held *facts.Type, class grammar.StorageClass, atVariable bool) {
	if s.kernel || !held.Holds(facts.HasInt8|facts.HasInt16|facts.HasFloat16|facts.HasBFloat16|facts.HasFloat8) {
		return
	}
	class = s.effectiveClass(held, class)
	laidOut := class != grammar.StorageClassWorkgroup || !atVariable || s.isBlock(held)
	for i := range smallTypes {
		small := &smallTypes[i]
		if !held.Holds(small.contents) {
			continue
		}
		ways := anyOf(small.arithmetic)
		storage, ok := small.storage.capability(class)
		if ok {
			ways = anyOf(storage, small.arithmetic)
		}
		if atVariable {
			s.add(required, small.stored, ways)
		}
		if ok && laidOut {
			s.want(small.stored, storage)
		} else {
			s.want(small.stored, small.arithmetic)
		}
	}
	if storage, ok := storageOf16.capability(class); ok && held.Holds(facts.HasBFloat16) {
		s.keep("a bfloat16 in this storage class", storage)
	}
	if storage, ok := storageOf8.capability(class); ok && held.Holds(facts.HasFloat8) {
		s.keep("an 8-bit float in this storage class", storage)
	}
}

// effectiveClass is StorageBuffer for that class's older spelling, a Uniform BufferBlock.
func (s *scanner) effectiveClass(held *facts.Type, class grammar.StorageClass) grammar.StorageClass {
	if class == grammar.StorageClassUniform && s.Decorated(s.WithoutArrays(held).ID, grammar.DecorationBufferBlock) {
		return grammar.StorageClassStorageBuffer
	}
	return class
}

func (s *scanner) isBlock(t *facts.Type) bool {
	return s.Decorated(s.WithoutArrays(t).ID, grammar.DecorationBlock)
}

// values looks at an instruction's result and operands, in a module that has small types.
func (s *scanner) values(inst spirv.Inst) {
	result := s.ResultType(inst)
	if s.kernel {
		if result.Holds(facts.HasFloat16) {
			s.want("a value of a 16-bit float type", grammar.CapabilityFloat16)
		}
		return
	}
	switch inst.Op {
	case grammar.OpLoad:
		s.smallAccess(inst.ID(0), result)
	case grammar.OpStore:
		s.smallAccess(inst.ID(0), s.TypeOf(inst.ID(1)))
	case grammar.OpCopyMemory:
		s.arithmetic(required, s.Elem(s.TypeOf(inst.ID(0))).Contents)
	case grammar.OpFConvert, grammar.OpSConvert, grammar.OpUConvert, grammar.OpCopyObject:
	default:
		if inst.Type() != 0 || s.function >= 0 {
			s.computation(inst, result)
		}
	}
}

func (s *scanner) smallAccess(pointer spirv.ID, value *facts.Type) {
	if !value.Holds(s.watched) {
		return
	}
	if value.Op == grammar.OpTypeStruct || value.IsArray() {
		s.arithmetic(required, value.Contents)
	}
	// No variable says what lies behind an untyped pointer or a descriptor heap.
	if t := s.TypeOf(pointer); t.Op == grammar.OpTypeUntypedPointerKHR ||
		s.present&facts.HasUntypedPointer != 0 && t.Storage == grammar.StorageClassStorageBuffer {
		s.smallStorage(value, t.Storage, false)
	}
}

func (s *scanner) computation(inst spirv.Inst, result *facts.Type) {
	var operands facts.Contents
	words := inst.Operands()
	for i, kind := range s.OperandKinds(inst) {
		if kind.IsID() {
			operands |= s.TypeOf(spirv.ID(words[i])).Contents
		}
	}
	if (operands|result.Contents)&s.watched == 0 {
		return
	}
	s.arithmetic(required, operands)
	class := inst.Op.Info().Class
	makesValue := inst.Op == grammar.OpUndef || facts.IsConstant(inst.Op) || class == grammar.ClassConversion || class == grammar.ClassComposite
	s.arithmetic(requiredIf(makesValue), result.Contents)
}

func (s *scanner) arithmetic(level strength, contents facts.Contents) {
	for i := range smallTypes {
		if small := &smallTypes[i]; contents&small.contents != 0 {
			s.add(level, small.computed, anyOf(small.arithmetic))
		}
	}
}
