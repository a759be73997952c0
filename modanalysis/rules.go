package modanalysis

import (
	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/internal/facts"
	"github.com/spvreq/spvreq/spirv"
)

// The rules_*.go files find the clauses that the grammar lacks. This one leads to them.

// A survey is what the rules need to know about the whole module.
type survey struct {
	*facts.Module
	// kernel is set for a module that follows OpenCL's rules. Declarations cannot say, since there may be none yet.
	kernel bool
	// logical is set where pointers are abstract, apart from those into PhysicalStorageBuffer.
	logical bool
	// present is what any type holds, and watched the part of it whose every value needs a look.
	present, watched facts.Contents
	// builtIns holds the variables and struct types with a built-in whose needs depend on its use.
	builtIns map[spirv.Index]builtInSet
	// innermost holds, for each array of arrays, what is inside them all.
	innermost map[spirv.Index]*facts.Type
	// heldPointers holds the aggregates that have logical pointers among their members.
	heldPointers map[spirv.Index]pointerSet
	// forwardPointers is filled only for a shader that has something watched.
	forwardPointers map[spirv.ID]bool
}

func isKernel(f *facts.Module) bool { return f.MemoryModel == grammar.MemoryModelOpenCL }

func newSurvey(f *facts.Module) survey {
	s := survey{Module: f, kernel: isKernel(f), logical: f.PointerBits() == 0, builtIns: findBuiltIns(f)}
	types := f.Types()
	for i := range types {
		t := &types[i]
		if s.present |= t.Contents; s.logical && t.Holds(facts.HasLogicalPointer) && !t.IsPointer() {
			s.notePointers(t)
		}
		if t.IsArray() && f.Elem(t).IsArray() {
			s.noteNestedArray(t)
		}
	}
	if s.watched = s.present & (facts.HasInt8 | facts.HasInt16 | facts.HasFloat16); s.kernel {
		s.watched &= facts.HasFloat16
	} else if s.watched != 0 {
		s.forwardPointers = map[spirv.ID]bool{}
		for inst := range f.Range(0, f.FirstFunction()) {
			if inst.Op == grammar.OpTypeForwardPointer {
				s.forwardPointers[inst.ID(0)] = true
			}
		}
	}
	return s
}

func (s *survey) noteNestedArray(t *facts.Type) {
	if s.innermost == nil {
		s.innermost = map[spirv.Index]*facts.Type{}
	}
	s.innermost[t.Index] = s.element(s.Elem(t))
}

// element returns what is inside any number of levels of array, in constant time.
func (s *survey) element(t *facts.Type) *facts.Type {
	if !t.IsArray() {
		return t
	}
	if inner := s.innermost[t.Index]; inner != nil {
		return inner
	}
	return s.Elem(t)
}

// ruleFor returns the rule for an opcode, or nil.
func ruleFor(op grammar.Op) func(*scanner, spirv.Inst) {
	for _, find := range [...]func(grammar.Op) func(*scanner, spirv.Inst){typeRule, memoryRule, imageRule, operationRule} {
		if rule := find(op); rule != nil {
			return rule
		}
	}
	return nil
}

func (s *scanner) wholeModule() {
	if len(s.EntryPoints) == 0 && !s.Contains(grammar.OpGraphEntryPointARM) && !s.Contains(grammar.OpConditionalEntryPointINTEL) {
		s.require("a module with no entry point", grammar.CapabilityLinkage, grammar.CapabilityGraphARM)
	}
	if s.MemoryModel == grammar.MemoryModelVulkan {
		s.keep("the Vulkan memory model", grammar.CapabilityShader)
	}
}
