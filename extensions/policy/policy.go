// Package policy says what a module may use: the limits of a target environment,
// of devices, of a YAML policy file and of command-line flags, resolved into one value.
package policy

import (
	"fmt"
	"slices"

	"github.com/spvreq/spvreq/extensions/device"
	"github.com/spvreq/spvreq/extensions/target"
	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/spirv/diag"
)

// A Policy answers whether a version, extension or capability is permitted. The
// zero value permits everything in the default environment. Once built it is
// only read, so one Policy can serve many goroutines.
type Policy struct {
	// env is the target that was named, if one was.
	env     target.Env
	devices []*device.Device
	// devicePaths are the devices as they were named, for writing the policy out.
	devicePaths []string
	// maxVersion is 0 if nothing but the target and devices limits it.
	maxVersion      grammar.Version
	maxVersionPlace string

	extensions, capabilities filter
	// requested holds the extensions that --spirv-ext asks for, if hasRequests.
	requested   grammar.ExtensionSet
	hasRequests bool
	avoided     grammar.CapabilitySet
	severities  map[*diag.Rule]diag.Severity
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

// Target returns the environment that was named, or else the oldest that the devices imply.
func (p *Policy) Target() target.Env {
	switch {
	case p.env.API == target.Universal && len(p.devices) > 0:
		return slices.MinFunc(p.devices, func(a, b *device.Device) int { return int(a.Env.Release) - int(b.Env.Release) }).Env
	case p.env.Name == "":
		return target.Default
	}
	return p.env
}

// Devices returns the devices that a module must load on.
func (p *Policy) Devices() []*device.Device { return p.devices }

// RefusesVersion returns why a module may not have version v, or nil.
func (p *Policy) RefusesVersion(v grammar.Version) *Refusal {
	switch {
	case p.maxVersion != 0 && v > p.maxVersion:
		return &Refusal{By: ByFile, Reason: fmt.Sprintf("%s allows SPIR-V only up to %v", p.maxVersionPlace, p.maxVersion)}
	case p.env.Name != "" && v > p.env.MaxVersion:
		return &Refusal{By: ByTarget, Reason: fmt.Sprintf("%v accepts SPIR-V only up to %v", p.env, p.env.MaxVersion)}
	}
	return p.deviceRefusal(func(d *device.Device) bool { return !slices.Contains(d.Versions, v) }, func(*device.Device) string {
		return "does not load SPIR-V " + v.String()
	})
}

// NewestVersion returns the newest version that is permitted along with all before it, and at least 1.0.
func (p *Policy) NewestVersion() grammar.Version {
	version := grammar.Version1_0
	for version < grammar.LatestVersion && p.RefusesVersion(version.Next()) == nil {
		version = version.Next()
	}
	return version
}

// RefusesExtension returns why a module may not declare the named extension, or nil.
func (p *Policy) RefusesExtension(name string) *Refusal {
	if refusal := p.extensions.refuses(name); refusal != nil || len(p.devices) == 0 {
		return refusal
	}
	e, known := grammar.ExtensionNamed(name)
	return p.deviceRefusal(func(d *device.Device) bool { return known && d.Extension(e) == device.No }, func(d *device.Device) string {
		return lacks(d.Env.API.ExtensionNeed(e))
	})
}

// RefusesCapability returns why a module may not declare c, or nil. Declaring
// a capability declares those that it implies, so denying one of them refuses it too.
func (p *Policy) RefusesCapability(c grammar.Capability) *Refusal {
	if refusal := p.capabilities.refuses(c.String()); refusal != nil {
		return refusal
	}
	if refusal := p.deniesImplied(c); refusal != nil {
		return refusal
	}
	if !p.env.Allows(c) {
		return &Refusal{By: ByTarget, Reason: fmt.Sprintf("%v does not allow it", p.env)}
	}
	return p.deviceRefusal(func(d *device.Device) bool { return d.Capability(c) == device.No }, func(d *device.Device) string {
		return lacks(d.Env.API.CapabilityNeed(c))
	})
}

func (p *Policy) deniesImplied(c grammar.Capability) *Refusal {
	for _, implied := range c.Info().Capabilities {
		if place, denied := p.capabilities.denial(implied.String()); denied {
			return &Refusal{By: ByFile, Reason: fmt.Sprintf("%s denies %v, which it implies", place, implied)}
		}
		if refusal := p.deniesImplied(implied); refusal != nil {
			return refusal
		}
	}
	return nil
}

func (p *Policy) deviceRefusal(refuses func(*device.Device) bool, reason func(*device.Device) string) *Refusal {
	for _, d := range p.devices {
		if refuses(d) {
			return &Refusal{By: ByDevice, Reason: fmt.Sprintf("the device %q (%s) %s", d.Name, d.File, reason(d))}
		}
	}
	return nil
}

func lacks(need target.Need) string {
	if need == nil {
		return "does not support it"
	}
	return "lacks " + need.String()
}

// RefusesToAdd is RefusesExtension for a module that does not declare e yet. Validators let
// a module declare an extension that its target lacks, but drivers need not load it.
func (p *Policy) RefusesToAdd(e grammar.Extension) *Refusal {
	if env := p.Target(); env.Lacks(e) {
		return &Refusal{By: ByTarget, Reason: fmt.Sprintf("%v does not have it", env.API)}
	}
	return p.RefusesExtension(e.String())
}

// RefusesToCompileWith is RefusesToAdd for the compiler, which uses only the extensions that it was given.
func (p *Policy) RefusesToCompileWith(e grammar.Extension) *Refusal {
	if refusal := p.RefusesToAdd(e); refusal != nil {
		return refusal
	}
	switch {
	case p.requested.Has(e):
		return nil
	case p.extensions.restricted && !p.hasRequests:
		return nil
	case !p.extensions.restricted && len(p.devices) > 0 &&
		!slices.ContainsFunc(p.devices, func(d *device.Device) bool { return d.Extension(e) != device.Yes }):
		return nil
	}
	return &Refusal{By: ByDefault, Reason: "it is not enabled", Help: "pass --spirv-ext=+" + e.String()}
}

// WithExtensions returns a policy under which the compiler may also use those of wanted that p permits.
func (p *Policy) WithExtensions(wanted ...grammar.Extension) *Policy {
	wider := *p
	wider.requested.Add(wanted...)
	return &wider
}

// Avoids reports whether c is to be chosen last among alternatives.
func (p *Policy) Avoids(c grammar.Capability) bool { return p.avoided.Has(c) }

// Severity returns the level at which a rule is reported.
func (p *Policy) Severity(rule *diag.Rule) diag.Severity {
	if severity, set := p.severities[rule]; set {
		return severity
	}
	return rule.Default
}

// Apply gives each finding the level that the policy sets for its rule, and drops those that are off.
func (p *Policy) Apply(found diag.List) diag.List {
	for _, d := range found {
		if severity, set := p.severities[d.Rule]; set {
			d.Severity = severity
		}
	}
	return slices.DeleteFunc(found, func(d *diag.Diagnostic) bool { return d.Severity == diag.Off })
}
