// Package policy says what a module may use: the limits of a target environment,
// of devices, of a YAML policy file and of command-line flags, resolved into one value.
package policy

import (
	"fmt"

	"github.com/spvreq/spvreq/extensions/target"
	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/spirv/diag"
)

// A Policy answers whether a version, extension or capability is permitted. The
// zero value permits everything in the default environment. Once built it is
// only read, so one Policy can serve many goroutines.
type Policy struct {
	env        target.Env
	extensions grammar.ExtensionSet
}

// Authority is who refuses something.
type Authority uint8

// The authorities.
const (
	// ByFile is the policy file, or a flag that narrows it.
	ByFile Authority = iota
	ByTarget
	ByDevice
	// ByDefault is the compiler's rule that it uses no extension unless asked to.
	ByDefault
)

// A Refusal says why something is not permitted.
type Refusal struct {
	By Authority
	// Reason completes "X is needed, but ...", and names the policy's file:line if there is one.
	Reason string
	// Help says what would permit it, and may be empty.
	Help string
}

// ForTarget returns the policy that permits whatever env does.
func ForTarget(env target.Env) *Policy { return &Policy{env: env} }

// Target returns the environment.
func (p *Policy) Target() target.Env {
	if p.env.Name == "" {
		return target.Default
	}
	return p.env
}

// RefusesVersion returns why a module may not have version v, or nil.
func (p *Policy) RefusesVersion(v grammar.Version) *Refusal {
	if env := p.Target(); v > env.MaxVersion {
		return &Refusal{By: ByTarget, Reason: fmt.Sprintf("%v accepts SPIR-V only up to %v", env, env.MaxVersion)}
	}
	return nil
}

// RefusesExtension returns why a module may not declare the named extension, or nil.
func (p *Policy) RefusesExtension(string) *Refusal { return nil }

// RefusesCapability returns why a module may not declare c, or nil.
func (p *Policy) RefusesCapability(grammar.Capability) *Refusal { return nil }

// RefusesToCompileWith is RefusesExtension for the compiler, which uses only the extensions that it was given.
func (p *Policy) RefusesToCompileWith(e grammar.Extension) *Refusal {
	if p.extensions.Has(e) {
		return nil
	}
	return &Refusal{By: ByDefault, Reason: "it is not enabled", Help: fmt.Sprintf("pass --spirv-ext=+%v", e)}
}

// WithExtensions returns a policy under which the compiler may also use those of wanted that p permits.
func (p *Policy) WithExtensions(wanted ...grammar.Extension) *Policy {
	wider := *p
	wider.extensions.Add(wanted...)
	return &wider
}

// Avoids reports whether c is to be chosen last among alternatives.
func (p *Policy) Avoids(grammar.Capability) bool { return false }

// Severity returns the level at which a rule is reported.
func (p *Policy) Severity(rule *diag.Rule) diag.Severity { return rule.Default }
