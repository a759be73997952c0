package modanalysis

import (
	"slices"

	"github.com/spvreq/spvreq/extensions/policy"
	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/internal/facts"
	"github.com/spvreq/spvreq/spirv"
	"github.com/spvreq/spvreq/spirv/diag"
)

// Changes say how a module's declarations differ from those that it needs.
type Changes struct {
	// Added and Dropped name capabilities and then extensions.
	Added, Dropped []string
	// Kept holds what no instruction is known to need, but whose effect cannot be ruled out.
	Kept []Remark
	// Unmet holds what a specification asks for, but the module's version or target does not allow.
	Unmet []Remark
}

// A Remark is a capability, an extension or a version, with the reason for mentioning it.
type Remark struct{ Name, Reason string }

// Trim returns the declarations that a module needs at its own version. It is the core of package fix.
// An error is a diag.List of what is needed and refused.
func Trim(f *facts.Module, p *policy.Policy) (spirv.Declarations, Changes, error) {
	found := scan(f, firstInModule)
	t := trimmer{solver: newSolver(f, readDeclarations(f), fixing, Goal{Policy: p}), result: spirv.Declarations{Version: f.Version()}}
	t.solve(found.requirements, nil)
	t.keepUninferable()
	if faults := append(t.refusedAsDeclared(), t.refusals(f, &found)...); len(faults) > 0 {
		return spirv.Declarations{}, Changes{}, faults.Limited()
	}
	t.trimCapabilities()
	t.trimExtensions()
	for i := range t.decisions {
		if d := &t.decisions[i]; d.skipped && !slices.ContainsFunc(t.Unmet, func(r Remark) bool { return r.Name == d.way.name() }) {
			t.Unmet = append(t.Unmet, Remark{d.way.name(), found.need(d)})
		}
	}
	return t.result, t.Changes, nil
}

type trimmer struct {
	*solver
	Changes
	result spirv.Declarations
}

// refusedAsDeclared reports what must stay as it is, though the policy refuses it.
func (t *trimmer) refusedAsDeclared() (faults diag.List) {
	if refusal := t.goal.Policy.RefusesVersion(t.version); refusal != nil {
		faults = append(faults, diag.New(diag.RefusedVersion, "the module is SPIR-V %v, but %s", t.version, refusal.Reason))
	}
	for _, e := range t.declared.extensionInsts {
		if refusal := t.goal.Policy.RefusesExtension(e.name); !e.known && refusal != nil {
			fault := diag.New(diag.RefusedExtension, "%s is declared and may be needed, but %s", diag.Shorten(e.name), refusal.Reason)
			fault.Instruction = int(e.at) + 1
			faults = append(faults, fault.Note(unknownExtension))
		}
	}
	return faults
}

// trimCapabilities keeps the declared ones in their order, and adds only what nothing else implies.
func (t *trimmer) trimCapabilities() {
	covered := t.declared.conditional.closure
	for _, declared := range t.declared.capabilityInsts {
		c := declared.Capability
		if !t.chosen.closure.Has(c) {
			t.Dropped = append(t.Dropped, c.String())
			continue
		}
		t.result.Capabilities = append(t.result.Capabilities, c)
		if covered.AddImplied(c); !t.needed.closure.Has(c) {
			t.keep(capabilityWay(c))
		}
	}
	for c := range t.chosen.closure.All() {
		for _, implied := range c.Info().Capabilities {
			// Which extensions' capabilities imply Shader or Int64 changes from one release of the grammar to the next.
			if implied != grammar.CapabilityShader && implied != grammar.CapabilityInt64 || c.Info().Version != grammar.NoVersion {
				covered.Add(implied)
			}
		}
	}
	for c := range t.chosen.capabilities.All() {
		if !covered.Has(c) {
			t.result.Capabilities, t.Added = append(t.result.Capabilities, c), append(t.Added, c.String())
		}
	}
}

func (t *trimmer) trimExtensions() {
	for _, e := range t.declared.extensionInsts {
		switch {
		case !e.known:
			t.result.Extensions, t.Kept = append(t.result.Extensions, e.name), append(t.Kept, Remark{e.name, unknownExtension})
		case t.chosen.extensions.Has(e.Extension):
			if t.result.Extensions = append(t.result.Extensions, e.name); !t.needed.extensions.Has(e.Extension) {
				t.keep(extensionWay(e.Extension))
			}
		default:
			t.Dropped = append(t.Dropped, e.name)
		}
	}
	for e := range t.chosen.extensions.All() {
		if !t.declared.extensions.Has(e) {
			t.result.Extensions, t.Added = append(t.result.Extensions, e.String()), append(t.Added, e.String())
		}
	}
}

func (t *trimmer) keep(w way) {
	reason := uninferable.what
	if causes := t.causes(w); len(causes) > 0 && causes[0].root != noRoot {
		reason = "it may be needed for " + causes[0].phrase()
	}
	t.Kept = append(t.Kept, Remark{w.name(), reason})
}
