package modanalysis

import (
	"github.com/spvreq/spvreq/extensions/policy"
	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/internal/check"
	"github.com/spvreq/spvreq/spirv"
	"github.com/spvreq/spvreq/spirv/diag"
)

// Enforce reports, once each, what a module needs and does not declare, and what it declares and the policy refuses.
// It is part of validate.Module, and leaves the refusals of devices to the device check.
func Enforce(c *check.Context) {
	scanned := newScanner(newSurvey(c.Module), firstInModule)
	defer scanned.release()
	p, found, declared := c.Policy, &scanned.findings, &scanned.declared
	declared.read(c.Module)
	scanned.onlyUnmet = !c.Enabled(diag.UnusedCapability)
	if scanned.readAll(); !scanned.onlyUnmet {
		reportUnused(c, p, found, declared)
	}
	e := enforcer{c, found}
	if refusal := p.RefusesVersion(c.Version()); binds(refusal) {
		c.Errorf(check.WholeModule, diag.RefusedVersion, "the module is SPIR-V %v, but %s", c.Version(), refusal.Reason).Help = refusal.Help
	}
	for _, capability := range declared.capabilityInsts {
		e.declaration(capability.at, diag.RefusedCapability, capability.String(), p.RefusesCapability(capability.Capability),
			capabilityClauses(capability.Capability, c.Env, !c.Has(grammar.CapabilityShader)))
	}
	for _, extension := range declared.extensionInsts {
		var clauses []clause
		if extension.known {
			clauses = extensionClauses(extension.Extension)
		}
		e.declaration(extension.at, diag.RefusedExtension, extension.name, p.RefusesExtension(extension.name), clauses)
	}
	reportMissing(c, p, found, declared)
}

func binds(refusal *policy.Refusal) bool { return refusal != nil && refusal.By != policy.ByDevice }

type enforcer struct {
	*check.Context
	found *findings
}

// declaration reports a refusal, or else adds the declaration's own clauses to the findings.
func (e enforcer) declaration(at spirv.Index, rule *diag.Rule, name string, refusal *policy.Refusal, clauses []clause) {
	if binds(refusal) {
		e.Errorf(e.Inst(at), rule, "%s is declared, but %s", diag.Shorten(name), refusal.Reason).Help = refusal.Help
		return
	}
	for _, own := range clauses {
		e.found.requirements = append(e.found.requirements, requirement{own, at})
	}
}

// reportMissing solves the clauses that are not met, so that those with the same cure get one error.
func reportMissing(c *check.Context, p *policy.Policy, found *findings, declared *declarations) {
	unmet := func(place int) bool {
		r := found.requirements[place]
		binding := r.strength.invalidates(c.Env) || r.strength == requiredUnlessRelaxed && !c.Options.RelaxLogicalPointer
		return binding && !r.metBy(c.Version(), &declared.featureSet)
	}
	first := 0
	for first < len(found.requirements) && !unmet(first) {
		first++
	}
	if first == len(found.requirements) {
		return
	}
	s := newSolver(c.Module, declared, explaining, Goal{Policy: p})
	s.solve(found.requirements, unmet)
	faults := map[int32]*diag.Diagnostic{}
	versions := map[way]bool{}
	for i := range s.decisions {
		d := &s.decisions[i]
		switch fault := faults[d.root]; {
		case !d.fresh || d.kept || s.declares(d.way):
		case d.derived && fault != nil:
			fault.Note("%v needs %v", d.subject, &d.options)
		case d.derived || d.way.kind == byVersion && d.until == 0 && versions[d.way]:
		default:
			versions[d.way] = d.until == 0
			faults[d.root] = missing(c, found, d)
		}
	}
}

func missing(c *check.Context, found *findings, d *decision) *diag.Diagnostic {
	inst, rule := instAt(c.Module, found.firstUse(d.root)), wayKinds[d.way.kind].missing
	if d.way.kind == byVersion {
		return c.Errorf(inst, rule, "%v needs %v, but the module is SPIR-V %v", d.subject, &d.options, c.Version())
	}
	fault := c.Errorf(inst, rule, "%v needs %v", d.subject, &d.options)
	if c.IsVulkan() {
		fault.Cite(vuidOf(d, inst.Op))
	}
	if d.refusal != nil {
		return fault.Note("%s cannot be added: %s", d.way.name(), d.refusal.Reason)
	}
	return fault.Suggest("declare %s, or let `spvreq fix` do so", d.way.name())
}

// vuidOf returns the Vulkan rule that an unmet clause breaks, if there is one. Some only restate a rule of SPIR-V.
func vuidOf(d *decision, op grammar.Op) string {
	switch {
	case op == grammar.OpPtrAccessChain && d.options == anyOf(grammar.CapabilityVariablePointers):
		return "VUID-StandaloneSpirv-Base-07651"
	case op == grammar.OpPtrAccessChain && d.options == anyOf(grammar.CapabilityVariablePointersStorageBuffer):
		return "VUID-StandaloneSpirv-Base-07652"
	case d.what == grammar.StorageClassTileAttachmentQCOM.String():
		return "VUID-StandaloneSpirv-TileAttachmentQCOM-10689"
	case d.what == grammar.ExecutionModeNonCoherentTileAttachmentReadQCOM.String():
		return "VUID-StandaloneSpirv-NonCoherentTileAttachmentReadQCOM-10690"
	case d.what == grammar.ExecutionModeTileShadingRateQCOM.String():
		return "VUID-StandaloneSpirv-TileShadingRateQCOM-10691"
	}
	return d.vuid
}

func reportUnused(c *check.Context, p *policy.Policy, found *findings, declared *declarations) {
	s := newSolver(c.Module, declared, explaining, Goal{Policy: p})
	s.solve(found.requirements, nil)
	s.keepUninferable()
	for _, capability := range declared.capabilityInsts {
		if !s.chosen.closure.Has(capability.Capability) {
			c.Errorf(c.Inst(capability.at), diag.UnusedCapability, "the capability %v is declared, but nothing needs it", capability).
				Suggest("remove it, or let `spvreq fix` do so")
		}
	}
}
