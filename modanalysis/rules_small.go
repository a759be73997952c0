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
	for i := range smallTypes {
		if small := &smallTypes[i]; held.Holds(small.contents) {
			s.smallMember(small, held, class, atVariable)
		}
	}
	if storage, ok := storageOf16.capability(class); ok && held.Holds(facts.HasBFloat16) {
		s.keep("a bfloat16 in this storage class", storage, storageOf16.buffer)
	}
	if storage, ok := storageOf8.capability(class); ok && held.Holds(facts.HasFloat8) {
		s.keep("an 8-bit float in this storage class", storage)
	}
}

func (s *scanner) smallMember(small *smallType, held *facts.Type, class grammar.StorageClass, atVariable bool) {
	needed, accepted := small.arithmetic, anyOf(small.arithmetic)
	if storage, ok := small.storage.capability(class); ok {
		if accepted = anyOf(storage, small.arithmetic); class != grammar.StorageClassWorkgroup || !atVariable || s.isBlock(held) {
			needed = storage
		}
	}
	switch {
	case class == grammar.StorageClassShaderRecordBufferKHR:
		s.keep(small.stored, small.storage.buffer)
	case class == grammar.StorageClassUniform && s.Decorated(s.element(held).ID, grammar.DecorationBufferBlock):
		// This is the old spelling of StorageBuffer, which the extension for 16 bits counts as such and the one for 8 does not.
		if accepted = anyOf(small.storage.buffer, small.arithmetic); small.contents != facts.HasInt8 {
			needed = small.storage.buffer
		}
	}
	if atVariable {
		s.add(required, small.stored, accepted)
	}
	s.want(small.stored, needed)
}

// sizedCopy covers OpCopyMemorySized, which moves 8- or 16-bit pieces if its size is not a multiple of 4.
func (s *scanner) sizedCopy(inst spirv.Inst) {
	size, known := s.Uint(inst.ID(2))
	for _, pointer := range [...]spirv.ID{inst.ID(0), inst.ID(1)} {
		bytes, halves := anyOf(grammar.CapabilityInt8), anyOf(grammar.CapabilityInt16)
		if storage, ok := storageOf8.capability(s.TypeOf(pointer).Storage); ok {
			bytes = anyOf(storage, grammar.CapabilityInt8)
		}
		if storage, ok := storageOf16.capability(s.TypeOf(pointer).Storage); ok {
			halves = anyOf(storage, grammar.CapabilityInt16)
		}
		switch halves = halves.or(bytes.capabilities()...); {
		case !known:
			s.add(possible, "a copy whose size is not constant", halves)
		case size%2 != 0:
			s.add(wanted, "a copy of an odd number of bytes", bytes)
		case size%4 != 0:
			s.add(wanted, "a copy whose size is not a multiple of 4", halves)
		}
	}
}

func (s *scanner) isBlock(t *facts.Type) bool {
	return s.Decorated(s.element(t).ID, grammar.DecorationBlock)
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
	if inst.Op.Info().Class == grammar.ClassConversion {
		s.arithmetic(wanted, s.convertedPointee(result)|s.convertedPointee(s.TypeOf(inst.ID(0))))
	}
	if (operands|result.Contents)&s.watched == 0 {
		return
	}
	s.arithmetic(required, operands)
	class := inst.Op.Info().Class
	makesValue := inst.Op == grammar.OpUndef || facts.IsConstant(inst.Op) || class == grammar.ClassConversion || class == grammar.ClassComposite
	s.arithmetic(requiredIf(makesValue), result.Contents)
}

// convertedPointee returns what validators take a cast of a pointer to compute with: its pointee, unless it is declared forward.
func (s *scanner) convertedPointee(t *facts.Type) facts.Contents {
	if t.Op != grammar.OpTypePointer || s.forwardPointers[t.ID] {
		return 0
	}
	return s.Elem(t).Contents
}

func (s *scanner) arithmetic(level strength, contents facts.Contents) {
	for i := range smallTypes {
		if small := &smallTypes[i]; contents&small.contents != 0 {
			s.add(level, small.computed, anyOf(small.arithmetic))
		}
	}
}
