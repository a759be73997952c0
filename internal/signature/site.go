package signature

import (
	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/internal/check"
	"github.com/spvreq/spvreq/internal/facts"
	"github.com/spvreq/spvreq/internal/prose"
	"github.com/spvreq/spvreq/spirv"
	"github.com/spvreq/spvreq/spirv/diag"
)

// Result stands for the result where a Site takes the number of an operand.
const Result = -1

// A Site is an instruction being checked. The operands of an extended
// instruction count from the one after its number. Each method that returns a
// bool has reported a fault when it returns false, unless it says otherwise.
type Site struct {
	C *check.Context
	spirv.Inst
}

// At returns the site of an instruction.
func At(c *check.Context, inst spirv.Inst) Site {
	if inst.Op == grammar.OpExtInst {
		inst = inst.Skip(2)
	}
	return Site{c, inst}
}

// TypeOf returns the type of an operand or of the Result.
func (s Site) TypeOf(i int) *facts.Type {
	if i == Result {
		return s.C.ResultType(s.Inst)
	}
	return s.C.TypeOf(s.ID(i))
}

// Has reports whether an optional operand is present. It reports no fault.
func (s Site) Has(i int) bool { return i < s.NumOperands() }

// Is reports whether t has the sort, shape, width and length of want. It reports no fault.
func (s Site) Is(t *facts.Type, want Want) bool { return want.admits(t, s.C.PointerBits()) }

// Expect checks an operand, or the Result.
func (s Site) Expect(i int, want Want) bool { return s.satisfies(i, s.TypeOf(i), want) }

// ExpectType checks that an operand, or the Result, has one exact type. role says where that comes from.
func (s Site) ExpectType(i int, want *facts.Type, role string) bool {
	return s.TypeOf(i) == want || s.Mismatch(i, "have %s (%v)", role, want)
}

// ExpectLanes checks the number of components of an operand or the Result.
func (s Site) ExpectLanes(i int, lanes uint32) bool {
	return LanesAgree(s.TypeOf(i).Lanes, lanes) || s.Mismatch(i, "have %s", prose.Count(lanes, "component"))
}

// ExpectArray checks that an operand, or the Result, is an array of a length and kind of element.
func (s Site) ExpectArray(i int, length uint64, element Want) bool {
	t := s.TypeOf(i)
	if actual, known := s.C.Length(t); t.Op == grammar.OpTypeArray && (!known || actual == length) && s.Is(s.C.Elem(t), element) {
		return true
	}
	return s.Mismatch(i, "be an array of %s, each %v", prose.Count(length, "element"), element)
}

// Signature returns the result type and parameter types of the function that an operand names.
func (s Site) Signature(i int) (result *facts.Type, parameters []uint32, ok bool) {
	function := s.C.Def(s.ID(i))
	if function.Op != grammar.OpFunction {
		return nil, nil, s.Mismatch(i, "be a function")
	}
	// A function whose type is no function type has been reported where it is defined.
	t := s.C.Def(function.ID(1))
	return s.C.Type(t.ID(0)), t.From(1), t.Op == grammar.OpTypeFunction
}

// OnlyIn checks that no execution model but those given reaches the instruction.
func (s Site) OnlyIn(stages Stages) bool {
	others := s.C.CurrentModels()
	if others != 0 {
		others &^= facts.ModelsOf(stages...)
	}
	if others != 0 {
		s.Fail(diag.InstructionStage, "is only allowed in %s entry points, but is reached from %s", prose.OneOf(stages), modelList(others))
	}
	return others == 0
}

func (s Site) satisfies(i int, t *facts.Type, want Want) bool {
	if want&PointerTo != 0 {
		if !t.IsPointer() || !want.admitsStorage(t.Storage) {
			return s.Mismatch(i, "be %v", want)
		}
		t = s.C.Elem(t)
	}
	if untyped := want&PointerTo != 0 && t.Op == grammar.OpNop; !untyped {
		if want&traits != 0 && !s.Is(t, want) {
			return s.Mismatch(i, "be %v", want)
		}
		if want&relations != 0 && !s.relates(i, t, want) {
			return false
		}
	}
	return want&(Constant|Variable|Declared|asExecutionScope|asMemoryScope) == 0 || s.originates(i, want)
}

// originates checks what depends on the instruction that defines an operand, and not only on its type.
func (s Site) originates(i int, want Want) bool {
	id := s.ID(i)
	switch op := s.C.DefOp(id); {
	case want&Constant != 0 && !facts.IsConstant(op):
		s.Fail(diag.OperandConstant, "needs %s to be a constant, but %v comes from %v", s.OperandName(i), id, op)
		return false
	case want&Variable != 0 && !facts.IsVariable(op):
		s.Fail(diag.OperandType, "needs %s to be a variable, but %v comes from %v", s.OperandName(i), id, op)
		return false
	case want&Declared != 0 && !isMemoryOrPart(op):
		s.Fail(diag.OperandType, "needs %s to be a variable, a parameter or a part of one, but %v comes from %v", s.OperandName(i), id, op)
		return false
	case want&asExecutionScope != 0:
		return s.ExecutionScope(id)
	case want&asMemoryScope != 0:
		return s.MemoryScope(id)
	}
	return true
}

func isMemoryOrPart(op grammar.Op) bool {
	return op == grammar.OpVariable || op == grammar.OpFunctionParameter || op == grammar.OpAccessChain || op == grammar.OpInBoundsAccessChain
}
