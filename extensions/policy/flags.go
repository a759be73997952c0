package policy

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/spvreq/spvreq/extensions/device"
	"github.com/spvreq/spvreq/extensions/target"
	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/internal/spelling"
)

// Options are the sources of a policy, as the command line names them. Each may be empty.
// The rest can narrow what File permits, and never widen it.
type Options struct {
	// File is the path of a YAML policy.
	File string
	// Target is an environment's name, such as "vulkan1.3".
	Target string
	// Devices are paths of device files.
	Devices []string
	// Extensions are the items of --spirv-ext: +NAME, -NAME, all or khr.
	Extensions []string
	// Avoid names capabilities to choose last.
	Avoid []string
}

// Load reads a policy file. A fault in it, or in a device file that it names, is a diag.List.
func Load(path string) (*Policy, error) { return New(Options{File: path}) }

// New resolves a policy from its sources.
func New(o Options) (*Policy, error) {
	p := &Policy{}
	if o.File != "" {
		if err := p.readFile(o.File); err != nil {
			return nil, err
		}
	}
	for _, path := range o.Devices {
		if err := p.addDevices(path); err != nil {
			return nil, err
		}
	}
	if err := cmp.Or(p.narrowTarget(o.Target), p.request(o.Extensions), p.avoid(o.Avoid), p.checkDevices()); err != nil {
		return nil, err
	}
	return p, nil
}

func (p *Policy) addDevices(path string) error {
	devices, err := device.Load(path)
	p.devices, p.devicePaths = append(p.devices, devices...), append(p.devicePaths, path)
	return err
}

func (p *Policy) checkDevices() error {
	for _, d := range p.devices {
		if api := p.Target().API; d.Env.API != api {
			return fmt.Errorf("%s describes a device for %v, but the target is %v; no module loads on both", d.File, d.Env.API, api)
		}
	}
	return nil
}

func withHint(problem, hint string) error {
	return fmt.Errorf("%s", strings.TrimSuffix(problem+"; "+hint, "; "))
}

func (p *Policy) narrowTarget(name string) error {
	if name == "" {
		return nil
	}
	env, ok := target.Named(name)
	switch other := p.env; {
	case !ok:
		return withHint(fmt.Sprintf("unknown target environment %q", name),
			cmp.Or(spelling.Hint(name, target.Names()), "the names are "+strings.Join(target.Names(), ", ")))
	case other.Name == "":
		p.env = env
		return nil
	case env.API != other.API && env.API != target.Universal && other.API != target.Universal:
		return fmt.Errorf("--target-env %v contradicts the policy's target, %v", env, other)
	case env.API == target.Universal || other.API != target.Universal && (other.Release < env.Release || other.Embedded && other.Release == env.Release):
		env, other = other, env
		fallthrough
	default:
		if p.env = env; other.MaxVersion < min(env.MaxVersion, cmp.Or(p.maxVersion, grammar.NoVersion)) {
			p.maxVersion, p.maxVersionPlace = other.MaxVersion, other.Name
		}
	}
	return nil
}

func (p *Policy) request(items []string) error {
	signs := map[string]byte{}
	for _, item := range items {
		switch item = strings.TrimSpace(item); {
		case item == "":
		case item == "all":
			p.requestMatching("*")
		case strings.EqualFold(item, "khr"):
			p.requestMatching("SPV_KHR_*")
		case item[0] != '+' && item[0] != '-':
			return fmt.Errorf("--spirv-ext: expected +NAME, -NAME, all or khr, and found %q", item)
		case signs[item[1:]] != 0 && signs[item[1:]] != item[0]:
			return fmt.Errorf("--spirv-ext: %s is both allowed and disallowed", item[1:])
		default:
			signs[item[1:]] = item[0]
			name, problem, hint := extensionNames.resolve(item[1:])
			if problem != "" {
				return withHint("--spirv-ext: "+problem, hint)
			}
			if item[0] == '+' {
				p.requestMatching(name)
			} else {
				p.extensions.deny = append(p.extensions.deny, pattern{name, "--spirv-ext=" + item})
			}
		}
	}
	return nil
}

func (p *Policy) requestMatching(text string) {
	p.hasRequests = true
	for e := range grammar.NumExtensions {
		if (pattern{text: text}).matches(e.String()) {
			p.requested.Add(e)
		}
	}
}

func (p *Policy) avoid(names []string) error {
	for _, name := range names {
		resolved, problem, hint := capabilityNames.resolve(name)
		if problem != "" {
			return withHint("--avoid-spirv-capabilities: "+problem, hint)
		}
		p.avoidMatching(pattern{text: resolved})
	}
	return nil
}

func (p *Policy) avoidMatching(avoided pattern) {
	for _, name := range capabilityNames.expand(avoided) {
		c, _ := grammar.CapabilityNamed(name)
		p.avoided.Add(c)
	}
}
