package modanalysis

import (
	"fmt"
	"strings"

	"github.com/spvreq/spvreq/extensions/policy"
	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/spirv/diag"
)

// A way is one of a clause's options.
type way struct {
	kind  wayKind
	value uint32
}

type wayKind uint8

const (
	byVersion wayKind = iota
	byCapability
	byExtension
)

// wayKinds holds what messages call each kind of way, and the rules for lacking one and for being refused one.
var wayKinds = [...]struct {
	noun             string
	missing, refused *diag.Rule
}{
	byVersion:    {"SPIR-V", diag.WrongVersion, diag.RefusedVersion},
	byCapability: {"the capability", diag.MissingCapability, diag.RefusedCapability},
	byExtension:  {"the extension", diag.MissingExtension, diag.RefusedExtension},
}

func versionWay(v grammar.Version) way       { return way{byVersion, uint32(v)} }
func capabilityWay(c grammar.Capability) way { return way{byCapability, uint32(c)} }
func extensionWay(e grammar.Extension) way   { return way{byExtension, uint32(e)} }

func (w way) version() grammar.Version       { return grammar.Version(w.value) }
func (w way) capability() grammar.Capability { return grammar.Capability(w.value) }
func (w way) extension() grammar.Extension   { return grammar.Extension(w.value) }

func (w way) name() string {
	switch w.kind {
	case byCapability:
		return w.capability().String()
	case byExtension:
		return w.extension().String()
	}
	return w.version().String()
}

// A cost ranks the ways to meet a clause, the best first.
type cost uint8

const (
	atCurrentVersion cost = iota
	alreadyChosen
	impliedByChosen
	alreadyDeclared
	impliedByDeclared
	coreCapability
	allowedExtension
	higherVersion
	unrequestedExtension
	avoided
	// From here on a way is refused. Those that a flag could allow come first, so that the error names the flag.
	refusedByPolicy
	refusedByVersion
	refusedByTarget
	// foreign is a shader's capability in a kernel, or the reverse. Only the compiler refuses it.
	foreign
)

// A choice is a way with its price. If the way is refused for its own sake, refusal says why.
type choice struct {
	way  way
	cost cost
	// niche breaks ties between extensions: 0 for core, then Khronos's, the multi-vendor ones and a vendor's.
	niche   uint8
	refusal *policy.Refusal
}

// choose returns the best of the options. Of equals it takes the first, which is the weakest.
func (s *solver) choose(o *options) choice {
	best := choice{cost: foreign + 1}
	consider := func(c choice) {
		if c.cost < best.cost || c.cost == best.cost && c.niche < best.niche {
			best = c
		}
	}
	if o.version != 0 {
		consider(s.priceVersion(o.version))
	}
	for _, c := range o.capabilities() {
		if best.cost > alreadyChosen {
			consider(s.priceCapability(c))
		}
	}
	for _, e := range o.extensions() {
		if best.cost > alreadyChosen {
			consider(s.priceExtension(e))
		}
	}
	return best
}

func (s *solver) priceVersion(v grammar.Version) choice {
	c := choice{way: versionWay(v)}
	switch {
	case v <= s.version:
	case s.task != compiling:
		c.cost, c.refusal = refusedByVersion, &policy.Refusal{By: policy.ByTarget, Reason: fmt.Sprintf("the module is SPIR-V %v", s.version)}
	case s.goal.Pinned:
		c.cost, c.refusal = refusedByVersion, &policy.Refusal{
			By: policy.ByDefault, Reason: fmt.Sprintf("the version is pinned to %v", s.version),
			Help: fmt.Sprintf("name no version in the triple, or end its architecture with v%v", v),
		}
	default:
		if c.cost, c.refusal = higherVersion, s.goal.Policy.RefusesVersion(v); c.refusal != nil {
			c.cost = refusedByVersion
		}
	}
	return c
}

func (s *solver) priceExtension(e grammar.Extension) choice {
	c := choice{way: extensionWay(e), cost: allowedExtension, niche: nicheOf(e)}
	if s.declared.extensions.Has(e) {
		c.refusal = s.goal.Policy.RefusesExtension(e.String())
	} else if c.refusal = s.goal.Policy.RefusesToAdd(e); c.refusal == nil && s.task == compiling {
		if c.refusal = s.goal.Policy.RefusesToCompileWith(e); c.refusal != nil && s.goal.AddExtensions {
			c.cost, c.refusal = unrequestedExtension, nil
		}
	}
	switch {
	case c.refusal != nil:
		c.cost = refusalCost(c.refusal)
	case s.chosen.extensions.Has(e):
		c.cost = alreadyChosen
	case s.declared.extensions.Has(e):
		c.cost = alreadyDeclared
	default:
		if version, level := extensionVersion(e); level == required || s.task == compiling {
			c.cost = max(c.cost, s.priceVersion(version).cost)
		}
	}
	return c
}

func nicheOf(e grammar.Extension) uint8 {
	switch name := e.String(); {
	case strings.HasPrefix(name, "SPV_KHR_"):
		return 1
	case strings.HasPrefix(name, "SPV_EXT_"):
		return 2
	case strings.HasPrefix(name, "SPV_ALTERA_"):
		// These are new names for Intel's extensions, which more drivers know.
		return 4
	}
	return 3
}

func refusalCost(refusal *policy.Refusal) cost {
	if refusal.By == policy.ByTarget {
		return refusedByTarget
	}
	return refusedByPolicy
}

func (s *solver) priceCapability(capability grammar.Capability) choice {
	c := choice{way: capabilityWay(capability), refusal: s.goal.Policy.RefusesCapability(capability)}
	inUse := s.chosen.closure.Has(capability)
	switch {
	case c.refusal != nil && c.refusal.By == policy.ByTarget && inUse && !s.chosen.capabilities.Has(capability):
		// A target may allow a capability only as part of another.
		c.cost, c.refusal = impliedByChosen, nil
	case s.isForeign(capability) && !s.declared.closure.Has(capability) && !inUse:
		if c.cost = foreign; s.task == compiling && c.refusal == nil {
			c.refusal = &policy.Refusal{By: policy.ByTarget, Reason: "that is for shaders, and this module is a kernel"}
		}
	case c.refusal != nil:
		c.cost = refusalCost(c.refusal)
	case s.chosen.capabilities.Has(capability):
		c.cost = alreadyChosen
	default:
		c.cost, c.niche = s.pricePermitted(capability)
	}
	return c
}

// pricePermitted ranks a capability that is permitted and not yet chosen, together with its version or extension.
func (s *solver) pricePermitted(capability grammar.Capability) (cost, uint8) {
	var provider choice
	if ways := capabilityProviders(capability, s.env); ways.count() > 0 {
		provider = s.choose(&ways)
	}
	switch inUse := s.chosen.closure.Has(capability); {
	case inUse && provider.cost <= alreadyDeclared:
		return impliedByChosen, provider.niche
	case s.declared.capabilities.Has(capability):
		return alreadyDeclared, provider.niche
	case inUse || s.declared.closure.Has(capability):
		return impliedByDeclared, provider.niche
	case s.goal.Policy.Avoids(capability):
		return max(avoided, provider.cost), provider.niche
	}
	return max(coreCapability, provider.cost), provider.niche
}

func (s *solver) isForeign(c grammar.Capability) bool {
	if s.kernel {
		return implies(c, grammar.CapabilityShader) || c == grammar.CapabilityLongVectorEXT
	}
	return s.task != compiling && (implies(c, grammar.CapabilityKernel) || implies(c, grammar.CapabilityAddresses))
}
