package modanalysis

import (
	"math"
	"slices"
	"sync"

	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/internal/facts"
	"github.com/spvreq/spvreq/internal/graph"
	"github.com/spvreq/spvreq/internal/parallel"
	"github.com/spvreq/spvreq/spirv"
)

// A detail says how many of each clause's instructions a scan remembers.
type detail uint8

const (
	firstInModule detail = iota
	// firstInFunction also remembers every instruction outside a function.
	firstInFunction
	everyInstruction
)

// A use is an instruction that has a clause, given by its place in findings.requirements.
type use struct {
	requirement int32
	at          spirv.Index
}

// findings are the distinct clauses of a module in order of first use, and their uses in module order.
type findings struct {
	requirements []requirement
	uses         []use
}

// A scanner finds the clauses of a run of instructions.
type scanner struct {
	survey
	findings
	detail detail
	// onlyUnmet leaves out the clauses that do not bind or that declared meets, which in a valid module are all.
	onlyUnmet bool
	declared  declarations

	// The instruction being read, and its place in Functions or graph.None.
	at       spirv.Index
	function graph.Node

	// A clause is recorded once for each span, which detail makes the module, a function or an instruction.
	// Spans count on from module to module, so that memory need not be cleared.
	span int32
	scanMemory
	// latest leads from a phrase to one more than the place of its newest requirement, and states goes by that place.
	latest map[string]int32
	states []requirementState
}

type requirementState struct {
	span int32
	// earlier is one more than the place of the previous requirement with the same phrase.
	earlier int32
}

// scanMemory spares a scanner from working out again what it did earlier in a span, or in an earlier module.
type scanMemory struct {
	plans [grammar.NumOps]opPlan
	// recent holds some entries of the grammar, with the last span that had each.
	recent [64]struct {
		entry *grammar.Availability
		span  int32
	}
}

// A scanner's tables outweigh a small module, so they are reused.
var scanners = sync.Pool{New: func() any { return new(scanner) }}

func newScanner(shared survey, level detail) *scanner {
	s := scanners.Get().(*scanner)
	s.survey, s.detail, s.onlyUnmet, s.span = shared, level, false, s.span+1
	return s
}

func (s *scanner) release() {
	clear(s.latest)
	s.survey, s.states, s.findings = survey{}, s.states[:0], findings{requirements: s.requirements[:0]}
	// No module has enough instructions to take the span from here to an overflow.
	if s.span < math.MaxInt32-spirv.MaxBytes/2 {
		scanners.Put(s)
	}
}

// instsPerWorker is the least work that repays a goroutine.
const instsPerWorker = 30000

// scan finds what each instruction of f needs, in one pass.
func scan(f *facts.Module, level detail) findings {
	s := newScanner(newSurvey(f), level)
	defer s.release()
	s.readAll()
	return findings{slices.Clone(s.requirements), s.uses}
}

// readAll fills the findings, which last until the scanner is released.
func (s *scanner) readAll() {
	if parts := parallel.Workers(int(s.Len()), instsPerWorker); parts > 1 {
		s.readInParts(parts)
	} else {
		s.read(0, s.Len())
	}
	s.at = spirv.NoIndex
	s.wholeModule()
}

func (s *scanner) readInParts(count int) {
	parts := []*scanner{s}
	for range count - 1 {
		parts = append(parts, newScanner(s.survey, s.detail))
	}
	parallel.For(count, count, func(_, part int) {
		parts[part].read(boundary(s.Module, part, count), boundary(s.Module, part+1, count))
	})
	for _, part := range parts[1:] {
		s.absorb(&part.findings)
		part.release()
	}
}

// boundary returns where a part of the module starts, which is never inside a function.
func boundary(f *facts.Module, part, parts int) spirv.Index {
	at := spirv.Index(int64(f.Len()) * int64(part) / int64(parts))
	if function := f.FunctionAt(at); function >= 0 {
		return f.Functions[function].Start
	}
	return at
}

func (s *scanner) absorb(later *findings) {
	places := make([]int32, len(later.requirements))
	for i := range later.requirements {
		s.at = later.requirements[i].at
		places[i] = s.intern(&later.requirements[i].clause)
	}
	for _, u := range later.uses {
		s.uses = append(s.uses, use{places[u.requirement], u.at})
	}
}

// An opPlan says what there is to find in the instructions with one opcode.
type opPlan struct {
	rule func(*scanner, spirv.Inst)
	// span is the last that had the opcode, and 0 until the plan is made.
	span                       int32
	conditional, hasEnumerants bool
}

func planFor(op grammar.Op) opPlan {
	info := op.Info()
	return opPlan{rule: ruleFor(op), conditional: !info.Unconditional(), hasEnumerants: slices.ContainsFunc(info.Operands, hasEnumerants)}
}

func hasEnumerants(operand grammar.Operand) bool {
	kind := operand.Kind
	return kind != grammar.KindCapability && kind.Category() >= grammar.Enum ||
		kind == grammar.KindIdScope || kind == grammar.KindIdMemorySemantics
}

func (s *scanner) read(start, end spirv.Index) {
	s.function = graph.None
	for s.at = start; s.at < end; s.at++ {
		op := s.Op(s.at)
		s.advance(op)
		plan := &s.plans[op.Index()]
		if plan.span != s.span {
			if plan.span == 0 {
				*plan = planFor(op)
			}
			if plan.span = s.span; plan.conditional {
				s.opcode(op)
			}
		}
		if !plan.hasEnumerants && plan.rule == nil && s.watched == 0 {
			continue
		}
		inst := s.Inst(s.at)
		if plan.hasEnumerants {
			s.enumerants(inst)
		}
		if plan.rule != nil {
			plan.rule(s, inst)
		}
		if s.watched != 0 {
			s.values(inst)
		}
	}
}

// advance keeps track of the function and the span.
func (s *scanner) advance(op grammar.Op) {
	outside := s.function == graph.None || s.at == s.Functions[s.function].End
	if outside {
		s.function = graph.None
	}
	if op == grammar.OpFunction {
		s.function = graph.Node(s.FunctionAt(s.at))
	}
	if s.detail == everyInstruction || s.detail == firstInFunction && outside {
		s.span++
	}
}

func (s *scanner) intern(c *clause) int32 {
	latest := s.latest[c.what]
	for link := latest; link != 0; link = s.states[link-1].earlier {
		if s.requirements[link-1].clause == *c {
			return link - 1
		}
	}
	s.requirements, s.states = append(s.requirements, requirement{*c, s.at}), append(s.states, requirementState{earlier: latest})
	if s.latest == nil {
		s.latest = map[string]int32{}
	}
	s.latest[c.what] = int32(len(s.states))
	return int32(len(s.states)) - 1
}

func (s *scanner) record(c clause) {
	if s.onlyUnmet && (c.strength >= wanted || c.metBy(s.Version(), &s.declared.featureSet)) {
		return
	}
	if place := s.intern(&c); s.detail != firstInModule && s.states[place].span != s.span {
		s.states[place].span = s.span
		s.uses = append(s.uses, use{place, s.at})
	}
}

// add records that the current instruction, for the reason what, needs any of the options.
func (s *scanner) add(level strength, what string, ways options) {
	s.record(newClause(level, subject{what: what}, ways))
}

func (s *scanner) require(what string, oneOf ...grammar.Capability) {
	s.add(required, what, anyOf(oneOf...))
}

func (s *scanner) requireInVulkan(vuid, what string, oneOf ...grammar.Capability) {
	s.record(clause{subject{what: what}, anyOf(oneOf...), requiredInVulkan, vuid})
}

func (s *scanner) want(what string, oneOf ...grammar.Capability) {
	s.add(wanted, what, anyOf(oneOf...))
}
func (s *scanner) keep(what string, all ...grammar.Capability) { s.add(possible, what, anyOf(all...)) }
