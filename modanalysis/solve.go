package modanalysis

import (
	"cmp"
	"slices"

	"github.com/spvreq/spvreq/extensions/policy"
	"github.com/spvreq/spvreq/extensions/target"
	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/internal/facts"
)

// A task is the purpose of solving.
type task uint8

const (
	// explaining chooses a way for every clause, even one that is refused.
	explaining task = iota
	// fixing leaves a clause unmet if meeting it would make a valid module invalid.
	fixing
	// compiling may raise the version, and uses only the extensions that the compiler was given.
	compiling
)

// noRoot is the root of a clause that comes from no instruction's requirement.
const noRoot = -1

// A pending clause is a requirement, or follows from the way chosen for one.
type pending struct {
	*clause
	// root is that requirement's place in the findings.
	root int32
	// derived is set if the clause is that of parent, a chosen capability or extension.
	derived bool
	parent  way
}

// A decision is the way chosen for a clause.
type decision struct {
	pending
	choice
	// fresh is set if no earlier decision took or implied this way.
	fresh bool
	// kept is set if the way is only not ruled out, and skipped if it was not taken.
	kept, skipped bool
}

// A solver chooses declarations that meet a module's clauses.
type solver struct {
	task     task
	goal     Goal
	env      target.Env
	kernel   bool
	declared *declarations
	version  grammar.Version

	// chosen is needed and whatever else is kept.
	needed, chosen featureSet
	decisions      []decision
	// A clause waits in the first queue if it has capabilities, since the choice among those settles most others.
	queues    [2][]pending
	possibles []pending
	keeping   bool
}

func newSolver(f *facts.Module, declared *declarations, purpose task, goal Goal) *solver {
	if goal.Policy == nil {
		goal.Policy = &policy.Policy{}
	}
	return &solver{task: purpose, goal: goal, env: goal.Policy.Target(), kernel: isKernel(f), declared: declared, version: f.Version()}
}

// solve decides every requirement for which include is true, or all if that is nil.
func (s *solver) solve(requirements []requirement, include func(place int) bool) {
	s.chosen, s.keeping, s.decisions = featureSet{}, false, s.decisions[:0]
	for i := range requirements {
		if include == nil || include(i) {
			s.enqueue(pending{clause: &requirements[i].clause, root: int32(i)})
		}
	}
	s.drain()
	s.needed, s.keeping = s.chosen, true
	s.keepPossibles()
}

func (s *solver) enqueue(p pending) {
	switch {
	case p.strength == possible, p.strength == offered && (s.task != compiling || s.choose(&p.options).cost > allowedExtension):
		s.possibles = append(s.possibles, p)
	case p.numCapabilities > 0:
		s.queues[0] = append(s.queues[0], p)
	default:
		s.queues[1] = append(s.queues[1], p)
	}
}

// drain decides the clauses with the fewest options first, so that the others can share their ways.
func (s *solver) drain() {
	for len(s.queues[0])+len(s.queues[1]) > 0 {
		queue := &s.queues[0]
		if len(*queue) == 0 {
			queue = &s.queues[1]
		}
		batch := *queue
		*queue = nil
		slices.SortStableFunc(batch, func(a, b pending) int { return cmp.Compare(a.count(), b.count()) })
		for _, p := range batch {
			s.decide(p)
		}
	}
}

func (s *solver) decide(p pending) {
	if p.until != 0 {
		if s.version > p.until {
			refusal := &policy.Refusal{By: policy.ByTarget, Reason: "the module is SPIR-V " + s.version.String()}
			s.decisions = append(s.decisions, decision{pending: p, choice: choice{versionWay(p.until), refusedByVersion, 0, refusal}, fresh: true})
		}
		return
	}
	if p.derived && s.chosen.capabilities.HasAny(p.capabilities()...) {
		return
	}
	best := s.choose(&p.options)
	if s.task == fixing && !p.strength.invalidates(s.env) && (best.cost >= refusedByVersion && !s.declares(best.way) || s.clashes(best.way)) {
		s.decisions = append(s.decisions, decision{pending: p, choice: best, skipped: true})
		return
	}
	s.take(p, best)
}

func (s *solver) declares(w way) bool {
	return w.kind == byCapability && s.declared.closure.Has(w.capability()) || w.kind == byExtension && s.declared.extensions.Has(w.extension())
}

// clashes reports whether adding a capability would bring rules of its own, which the module need not have followed so far.
func (s *solver) clashes(w way) bool {
	isNew := func(c grammar.Capability) bool {
		return implies(w.capability(), c) && !s.declared.closure.Has(c) && !s.chosen.closure.Has(c)
	}
	return w.kind == byCapability && (isNew(grammar.CapabilityKernel) || isNew(grammar.CapabilityVulkanMemoryModel))
}

func (s *solver) take(p pending, c choice) {
	d := decision{pending: p, choice: c, kept: s.keeping}
	var follows []clause
	switch c.way.kind {
	case byVersion:
		d.fresh = c.way.version() > s.version
	case byCapability:
		if d.fresh = !s.chosen.closure.Has(c.way.capability()); !s.chosen.capabilities.Has(c.way.capability()) {
			follows = s.takeCapability(c.way.capability())
		}
	case byExtension:
		if d.fresh = !s.chosen.extensions.Has(c.way.extension()); d.fresh {
			s.chosen.extensions.Add(c.way.extension())
			follows = extensionClauses(c.way.extension())
		}
		if p.kind == grammar.KindCapability && p.numExtensions > 1 {
			// Extensions that share a capability may still stand for different features of a device.
			follows = append(follows, newClause(possible, p.subject, withExtension(p.extensions()...)))
		}
	}
	s.decisions = append(s.decisions, d)
	for i := range follows {
		s.enqueue(pending{&follows[i], p.root, true, c.way})
	}
}

// takeCapability chooses c, and returns what follows from that.
func (s *solver) takeCapability(c grammar.Capability) []clause {
	follows := capabilityClauses(c, s.env, s.kernel)
	if !s.declared.capabilities.Has(c) && (s.declared.closure.Has(c) || s.chosen.closure.Has(c)) {
		// Validators ask nothing for a capability that is only implied.
		for i := range follows {
			follows[i].strength = max(follows[i].strength, wanted)
		}
	}
	s.chosen.addCapability(c)
	// Dropping a declaration that c implies would change nothing, so it counts as needed.
	var implied grammar.CapabilitySet
	implied.AddImplied(c)
	for other := range implied.All() {
		if s.declared.capabilities.Has(other) && !s.chosen.capabilities.Has(other) {
			follows = append(follows, newClause(required, subject{c.Info().Name, grammar.KindCapability}, anyOf(other)))
		}
	}
	return follows
}

// keepPossibles takes whatever is declared and may be needed.
func (s *solver) keepPossibles() {
	for len(s.possibles) > 0 {
		batch := s.possibles
		s.possibles = nil
		for _, p := range batch {
			for _, c := range p.capabilities() {
				if s.declared.closure.Has(c) && !s.chosen.closure.Has(c) {
					s.take(p, s.priceCapability(c))
				}
			}
			for _, e := range p.extensions() {
				if s.declared.extensions.Has(e) && !s.chosen.extensions.Has(e) {
					s.take(p, s.priceExtension(e))
				}
			}
		}
		s.drain()
	}
}

var uninferable = subject{what: "its effect cannot be inferred from the instructions"}

// keepUninferable follows solve, and takes the declarations that no instruction can speak for.
func (s *solver) keepUninferable() {
	keep := func(ways options) {
		s.enqueue(pending{clause: new(newClause(possible, uninferable, ways)), root: noRoot})
	}
	for _, c := range uninferableCapabilities {
		if s.declared.capabilities.Has(c) {
			keep(anyOf(c))
		}
	}
	for _, e := range uninferableExtensions {
		if s.declared.extensions.Has(e) {
			keep(withExtension(e))
		}
	}
	s.keepPossibles()
}
