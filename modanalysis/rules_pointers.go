package modanalysis

import (
	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/internal/facts"
	"github.com/spvreq/spvreq/spirv"
)

// A pointerSet says which sorts of logical pointer a type is or holds.
type pointerSet uint8

const (
	intoBuffer pointerSet = 1 << iota
	intoWorkgroup
	intoOther
)

func (s *survey) pointersIn(t *facts.Type) pointerSet {
	switch {
	case !s.logical || !t.Holds(facts.HasLogicalPointer):
		return 0
	case !t.IsPointer():
		return s.heldPointers[t.Index]
	case t.Storage == grammar.StorageClassStorageBuffer:
		return intoBuffer
	case t.Storage == grammar.StorageClassWorkgroup:
		return intoWorkgroup
	}
	return intoOther
}

// notePointers fills heldPointers for an aggregate, whose members come before it.
func (s *survey) notePointers(t *facts.Type) {
	if s.heldPointers == nil {
		s.heldPointers = map[spirv.Index]pointerSet{}
	}
	held := s.pointersIn(s.Elem(t))
	for _, member := range s.Members(t) {
		held |= s.pointersIn(s.Type(spirv.ID(member)))
	}
	s.heldPointers[t.Index] = held
}

// variablePointer covers a logical pointer that is computed, and not merely derived from a variable.
func (s *scanner) variablePointer(level strength, what string, t *facts.Type) {
	held := s.pointersIn(t)
	if held&intoBuffer != 0 {
		s.add(level, what, anyOf(grammar.CapabilityVariablePointersStorageBuffer))
	}
	if held&intoWorkgroup != 0 {
		s.add(level, what, anyOf(grammar.CapabilityVariablePointers))
	}
	if held&intoOther != 0 {
		s.keep(what, grammar.CapabilityVariablePointersStorageBuffer, grammar.CapabilityVariablePointers)
	}
}

func (s *scanner) pointerResult(inst spirv.Inst) {
	switch t := s.ResultType(inst); {
	case !s.logical:
	case t.IsPointer():
		s.variablePointer(requiredUnlessRelaxed, "a logical pointer as a result", t)
	default:
		s.possiblePointerResult(inst)
	}
}

// pointerChoice covers OpSelect and OpPhi, for which the weaker capability confines a pointer to one buffer.
func (s *scanner) pointerChoice(inst spirv.Inst) {
	t, level := s.ResultType(inst), requiredUnlessRelaxed
	if s.Addressing == grammar.AddressingModelLogical && t.IsPointer() {
		level = required
	}
	if s.variablePointer(level, "choosing among logical pointers", t); !t.IsPointer() || s.pointersIn(t) != intoBuffer {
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
		case !facts.IsVariable(buffer.Op):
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
	s.variablePointer(possible, "a logical pointer as a result", s.ResultType(inst))
}

func (s *scanner) pointerComparison(inst spirv.Inst) {
	s.variablePointer(required, "comparing logical pointers", s.TypeOf(inst.ID(0)))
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
			s.variablePointer(requiredUnlessRelaxed, "passing a StorageBuffer pointer to a function", t)
		case t.Storage == grammar.StorageClassWorkgroup && !facts.DeclaresMemory(s.DefOp(argument)):
			s.variablePointer(requiredUnlessRelaxed, "passing part of a Workgroup variable to a function", t)
		}
	}
}
