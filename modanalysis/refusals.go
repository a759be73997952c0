package modanalysis

import (
	"fmt"
	"slices"

	"github.com/spvreq/spvreq/extensions/policy"
	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/internal/check"
	"github.com/spvreq/spvreq/internal/facts"
	"github.com/spvreq/spvreq/modanalysis/internal/reach"
	"github.com/spvreq/spvreq/spirv"
	"github.com/spvreq/spvreq/spirv/diag"
)

// refusals reports the decisions that are refused: for the compiler at every instruction, and otherwise at the first.
func (s *solver) refusals(f *facts.Module, found *findings) diag.List {
	var refused []*decision
	for i := range s.decisions {
		if d := &s.decisions[i]; d.refusal != nil && !d.skipped {
			refused = append(refused, d)
		}
	}
	if len(refused) == 0 {
		return nil
	}
	c := check.StartWith(f, policy.ForTarget(s.env), check.Options{})
	if s.task == compiling {
		s.refuseEverywhere(c, found, refused)
		return slices.CompactFunc(c.Finish(), func(a, b *diag.Diagnostic) bool {
			return a.Position.Line != 0 && a.Position == b.Position && a.Message == b.Message
		})
	}
	reported := map[way]bool{}
	for _, d := range refused {
		if !reported[d.way] {
			reported[d.way] = true
			refuse(c, found, d, found.firstUse(d.root))
		}
	}
	return c.Finish()
}

func (r *findings) firstUse(root int32) spirv.Index {
	if root == noRoot {
		return spirv.NoIndex
	}
	return r.requirements[root].at
}

// refuseEverywhere gives each instruction one error, for the first of its refusals.
func (s *solver) refuseEverywhere(c *check.Context, found *findings, refused []*decision) {
	byClause := map[clause]*decision{}
	for _, d := range slices.Backward(refused) {
		byClause[found.requirements[d.root].clause] = d
		if !d.derived {
			continue
		}
		// A capability's own needs are decided once, for all the clauses that took it.
		for _, other := range s.causes(d.parent) {
			shared := *d
			shared.root = other.root
			byClause[*other.clause] = &shared
		}
	}
	all, reported := scan(c.Module, everyInstruction), map[spirv.Index]bool{}
	users := findFirstUsers(c.Module, reach.New(c.Module))
	for _, u := range all.uses {
		d, at := byClause[all.requirements[u.requirement].clause], u.at
		if d == nil || len(reported) > diag.MaxDiagnostics {
			continue
		}
		// A declaration may have no line in the source, and then its first use stands for it.
		if probe := new(diag.Diagnostic); at != spirv.NoIndex && c.Origin != nil {
			if c.Origin.Locate(probe, at); probe.Position.Line == 0 {
				at = users.of(subjectOf(c.Module, at))
			}
		}
		if !reported[at] {
			reported[at] = true
			refuse(c, found, d, at)
		}
	}
}

// bindlessMessage is llc's, word for word, since scripts match on it.
const bindlessMessage = "OpConvertHandleTo[Image/Sampler/SampledImage]INTEL instructions require the following SPIR-V extension: SPV_INTEL_bindless_images"

func refuse(c *check.Context, found *findings, d *decision, at spirv.Index) {
	inst, rule := instAt(c.Module, at), wayKinds[d.way.kind].refused
	var fault *diag.Diagnostic
	switch {
	case d.way == extensionWay(grammar.ExtINTELBindlessImages) && c.Origin != nil:
		if fault = c.Errorf(inst, rule, bindlessMessage); d.refusal.By != policy.ByDefault {
			fault.Note("%s", d.refusal.Reason)
		}
	case d.kept:
		fault = c.Errorf(inst, rule, "%s is declared and may be needed, but %s", d.way.name(), d.refusal.Reason).Note("%v", d.subject)
	default:
		fault = c.Errorf(inst, rule, "%s, but %s", found.need(d), d.refusal.Reason)
		if d.count() > 1 {
			fault.Note("it needs %v", &d.options)
		}
	}
	fault.Help = d.refusal.Help
}

// need says what a decision's instruction needs.
func (r *findings) need(d *decision) string {
	what := d.subject
	if d.root != noRoot {
		what = r.requirements[d.root].subject
	}
	if d.until != 0 {
		return fmt.Sprintf("%v needs %v", what, &d.options)
	}
	return fmt.Sprintf("%v needs %s %s", what, wayKinds[d.way.kind].noun, d.way.name())
}

func instAt(f *facts.Module, at spirv.Index) spirv.Inst {
	if at == spirv.NoIndex {
		return check.WholeModule
	}
	return f.Inst(at)
}
