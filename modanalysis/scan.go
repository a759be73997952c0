package modanalysis

import (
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
	*survey
	findings
	detail detail

	// The instruction being read, and its place in Functions or graph.None.
	at       spirv.Index
	function graph.Node

	// A clause is recorded once for each span, which detail makes the module, a function or an instruction.
	// These hold the last span that had each opcode, grammar entry and requirement.
	span       int32
	opSpans    [grammar.NumOps]int32
	entrySpans map[*grammar.Availability]int32
	// latest leads from a phrase to one more than the place of its newest requirement, and states goes by that place.
	latest map[string]int32
	states []requirementState
}

type requirementState struct {
	span int32
	// earlier is one more than the place of the previous requirement with the same phrase.
	earlier int32
}

// A scanner's tables outweigh a small module, so they are reused.
var scanners = sync.Pool{New: func() any {
	return &scanner{entrySpans: map[*grammar.Availability]int32{}, latest: map[string]int32{}}
}}

func newScanner(shared *survey, level detail) *scanner {
	s := scanners.Get().(*scanner)
	clear(s.entrySpans)
	clear(s.latest)
	*s = scanner{
		survey: shared, detail: level, span: 1, entrySpans: s.entrySpans, latest: s.latest,
		states: s.states[:0], findings: findings{requirements: s.requirements[:0]},
	}
	return s
}

func (s *scanner) release() {
	s.survey, s.uses = nil, nil
	scanners.Put(s)
}

// instsPerWorker is the least work that repays a goroutine.
const instsPerWorker = 30000

// scan finds what each instruction of f needs, in one pass.
func scan(f *facts.Module, level detail) findings {
	s := borrowScan(f, level)
	defer s.release()
	return findings{slices.Clone(s.requirements), s.uses}
}

// borrowScan is scan without the copy. The findings last until the scanner is released.
func borrowScan(f *facts.Module, level detail) *scanner {
	shared := newSurvey(f)
	parts := make([]*scanner, parallel.Workers(int(f.Len()), instsPerWorker))
	parallel.For(len(parts), len(parts), func(_, part int) {
		parts[part] = newScanner(shared, level)
		parts[part].read(boundary(f, part, len(parts)), boundary(f, part+1, len(parts)))
	})
	whole := parts[0]
	for _, part := range parts[1:] {
		whole.absorb(&part.findings)
		part.release()
	}
	whole.at = spirv.NoIndex
	whole.wholeModule()
	return whole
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
	conditional, hasEnumerants bool
	rule                       func(*scanner, spirv.Inst)
}

var opPlans = sync.OnceValue(func() *[grammar.NumOps]opPlan {
	var plans [grammar.NumOps]opPlan
	instructions := grammar.Instructions()
	for i := range instructions {
		info := &instructions[i]
		op := grammar.Op(info.Opcode)
		plans[op.Index()] = opPlan{!info.Unconditional(), slices.ContainsFunc(info.Operands, hasEnumerants), ruleFor(op)}
	}
	return &plans
})

func hasEnumerants(operand grammar.Operand) bool {
	kind := operand.Kind
	return kind != grammar.KindCapability && kind.Category() >= grammar.Enum ||
		kind == grammar.KindIdScope || kind == grammar.KindIdMemorySemantics
}

func (s *scanner) read(start, end spirv.Index) {
	plans := opPlans()
	s.function = graph.None
	for s.at = start; s.at < end; s.at++ {
		op := s.Op(s.at)
		s.advance(op)
		index := op.Index()
		plan := &plans[index]
		if plan.conditional && s.opSpans[index] != s.span {
			s.opSpans[index] = s.span
			s.opcode(op)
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
	s.latest[c.what] = int32(len(s.states))
	return int32(len(s.states)) - 1
}

func (s *scanner) record(c clause) {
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
