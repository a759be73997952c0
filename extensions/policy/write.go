package policy

import (
	"bytes"
	"cmp"
	"slices"

	"go.yaml.in/yaml/v3"

	"github.com/spvreq/spvreq/extensions/device"
	"github.com/spvreq/spvreq/extensions/target"
	"github.com/spvreq/spvreq/grammar"
)

// document is a policy file. An allow list is a pointer because an empty one differs from none.
type document struct {
	Target       string            `yaml:"target,omitempty"`
	Devices      []string          `yaml:"devices,omitempty"`
	MaxVersion   string            `yaml:"max-version,omitempty"`
	Extensions   lists             `yaml:"extensions,omitempty"`
	Capabilities lists             `yaml:"capabilities,omitempty"`
	Rules        map[string]string `yaml:"rules,omitempty"`
}

type lists struct {
	Allow *[]string `yaml:"allow,omitempty"`
	Deny  []string  `yaml:"deny,omitempty"`
	Avoid []string  `yaml:"avoid,omitempty"`
}

// YAML returns the policy as one file that means the same from the current
// folder: what it extends is merged in, and patterns are spelt out.
func (p *Policy) YAML() ([]byte, error) {
	d := document{
		Target: p.env.Name, Devices: p.devicePaths, Rules: map[string]string{},
		Extensions: p.extensions.lists(&extensionNames), Capabilities: p.capabilities.lists(&capabilityNames),
	}
	if p.maxVersion != 0 {
		d.MaxVersion = p.maxVersion.String()
	}
	for c := range p.avoided.All() {
		d.Capabilities.Avoid = append(d.Capabilities.Avoid, c.String())
	}
	for rule, severity := range p.severities {
		d.Rules[rule.ID] = severity.String()
	}
	var text bytes.Buffer
	encoder := yaml.NewEncoder(&text)
	encoder.SetIndent(2)
	err := cmp.Or(encoder.Encode(d), encoder.Close())
	return text.Bytes(), err
}

func (f *filter) lists(names *vocabulary) (l lists) {
	allowed := []string{}
	for _, name := range names.names() {
		if _, denied := f.denial(name); denied {
			l.Deny = append(l.Deny, name)
		} else if f.refuses(name) == nil {
			allowed = append(allowed, name)
		}
	}
	if f.restricted {
		l.Allow = &allowed
	}
	return l
}

// Exactly returns the policy for env that permits the given declarations and no others.
// With env the zero value, it names no target.
func Exactly(env target.Env, version grammar.Version, capabilities grammar.CapabilitySet, extensions grammar.ExtensionSet) *Policy {
	const place = "the policy"
	p := &Policy{env: env, maxVersion: version, maxVersionPlace: place}
	p.capabilities, p.extensions = filter{restricted: true, allowPlace: place}, filter{restricted: true, allowPlace: place}
	for c := range capabilities.All() {
		p.capabilities.allow = append(p.capabilities.allow, pattern{c.String(), place})
	}
	for e := range extensions.All() {
		p.extensions.allow = append(p.extensions.allow, pattern{e.String(), place})
	}
	return p
}

// FromDevices returns the policy that permits what every one of p's devices is
// known to accept, and that needs no device file. p must have a device.
func (p *Policy) FromDevices() *Policy {
	all := func(has func(*device.Device) device.Answer) bool {
		return !slices.ContainsFunc(p.devices, func(d *device.Device) bool { return has(d) != device.Yes })
	}
	var capabilities grammar.CapabilitySet
	var extensions grammar.ExtensionSet
	for _, e := range grammar.KindCapability.Enumerants() {
		if c := grammar.Capability(e.Value); all(func(d *device.Device) device.Answer { return d.Capability(c) }) {
			capabilities.Add(c)
		}
	}
	for e := range grammar.NumExtensions {
		if all(func(d *device.Device) device.Answer { return d.Extension(e) }) {
			extensions.Add(e)
		}
	}
	return Exactly(p.Target(), p.NewestVersion(), capabilities, extensions)
}
