// Package steer answers the one question that the backend asks of the policy:
// may this form be used? What the module then declares is for modanalysis to decide.
package steer

import (
	"slices"
	"sync/atomic"

	"github.com/spvreq/spvreq/extensions/policy"
	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/modanalysis"
)

// A Target is what one attempt at compiling may assume. It is safe for concurrent use.
type Target struct {
	Policy *policy.Policy
	// Version is pinned by the triple, or else the lowest that the module is known to need.
	Version grammar.Version
	// PointerBits is 32 or 64.
	PointerBits uint32

	// missed has a bit for each minor version at which some answer would have been yes instead of no.
	missed atomic.Uint32
}

// AtLeast reports whether the version is v or later.
func (t *Target) AtLeast(v grammar.Version) bool {
	if v > t.Version && v != grammar.NoVersion {
		t.missed.Or(minorBit(v))
	}
	return v <= t.Version
}

// WouldDifferAt reports whether any answer so far would have been different at version v.
// If the module turns out to need such a version, it is compiled again for it.
func (t *Target) WouldDifferAt(v grammar.Version) bool { return t.missed.Load()&(2*minorBit(v)-1) != 0 }

func minorBit(v grammar.Version) uint32 { return 1 << uint8(v>>8) }

// Extension reports whether the compiler may use e without a higher version.
func (t *Target) Extension(e grammar.Extension) bool {
	return t.Policy.RefusesToCompileWith(e) == nil && t.AtLeast(modanalysis.ExtensionVersion(e))
}

// Capability reports whether a kernel may declare c without a higher version.
func (t *Target) Capability(c grammar.Capability) bool {
	info := c.Info()
	return c != grammar.CapabilityShader && t.Policy.RefusesCapability(c) == nil && t.provides(&info.Availability) &&
		!slices.ContainsFunc(info.Capabilities, func(implied grammar.Capability) bool { return !t.Capability(implied) })
}

// Op reports whether a kernel may use an instruction without a higher version.
func (t *Target) Op(op grammar.Op) bool { return t.Covers(&op.Info().Availability) }

// Enumerant reports whether a kernel may use an operand value, such as a decoration, without a higher version.
func (t *Target) Enumerant(kind grammar.Kind, value uint32) bool {
	return t.Covers(&kind.Enumerant(value).Availability)
}

// Covers reports whether a kernel may use a feature at the current version or through an allowed extension.
func (t *Target) Covers(a *grammar.Availability) bool {
	if t.Version > a.LastVersion || len(a.Capabilities) > 0 && !slices.ContainsFunc(a.Capabilities, t.Capability) {
		return false
	}
	// A feature in no version and no extension comes with its capability.
	return a.Version == grammar.NoVersion && len(a.Extensions) == 0 || t.provides(a)
}

func (t *Target) provides(a *grammar.Availability) bool {
	return t.AtLeast(a.Version) || slices.ContainsFunc(a.Extensions, t.Extension)
}
