package target

//go:generate go run ./internal/generate

import (
	"fmt"
	"slices"
	"strings"

	"github.com/spvreq/spvreq/grammar"
)

// A Feature is one thing that a device may have.
type Feature struct {
	// Name is as the API spells it: a version (VK_VERSION_1_2, CL_VERSION_3_1), an extension, an OpenCL C feature
	// macro, a member of a Vulkan feature or property struct, or such a member and one of its flags, joined by ":".
	Name string
	// From lists the versions and extensions that define a Vulkan struct member. The device needs any one of them.
	From []string
}

// A Need is a choice of features, of which a device must have one.
type Need []Feature

// NeedOf returns the choice among the named features.
func NeedOf(names ...string) Need {
	need := make(Need, len(names))
	for i, name := range names {
		need[i].Name = name
	}
	return need
}

// Names returns the name of each alternative, once.
func (n Need) Names() []string {
	var names []string
	for _, f := range n {
		if !slices.Contains(names, f.Name) {
			names = append(names, f.Name)
		}
	}
	return names
}

func (n Need) String() string { return strings.Join(n.Names(), " or ") }

// versionName returns the feature name of a release of an API.
func versionName(api API, r Release) string {
	if api == OpenCL {
		return fmt.Sprintf("CL_VERSION_%d_%d", r/10, r%10)
	}
	return fmt.Sprintf("VK_VERSION_%d_%d", r/10, r%10)
}

// Guarantees reports whether every device of the environment meets a need.
func (e Env) Guarantees(need Need) bool {
	return slices.ContainsFunc(need, func(f Feature) bool {
		if f.Name == int64Feature {
			return !e.Embedded
		}
		own := versionName(e.API, e.Release)
		return len(f.Name) == len(own) && f.Name[:len("VK_VERSION")] == own[:len("VK_VERSION")] && f.Name <= own
	})
}

// CapabilityNeed returns what a device of the API needs to accept c, or nil if its specification does not say.
func (a API) CapabilityNeed(c grammar.Capability) Need {
	switch a {
	case Vulkan:
		return vulkanCapabilities[c.Index()]
	case OpenCL:
		_, need := openCLCapability(c)
		return need
	}
	return nil
}

// ExtensionNeed returns what a device of the API needs to accept e, or nil if its specification does not say.
func (a API) ExtensionNeed(e grammar.Extension) Need {
	switch a {
	case Vulkan:
		return vulkanExtensions[e]
	case OpenCL:
		return openCLExtension(e)
	}
	return nil
}

// Allows reports whether some device of the environment may accept c. What only
// an extension provides is allowed, since extensions outpace the environment's tables.
func (e Env) Allows(c grammar.Capability) bool {
	fromExtension := len(c.Info().Extensions) > 0
	switch e.API {
	case Vulkan:
		return fromExtension || vulkanCapabilities[c.Index()] != nil
	case OpenCL:
		if c == grammar.CapabilityInt64 && e.Embedded && e.Release < 30 {
			return false
		}
		since, need := openCLCapability(c)
		return fromExtension || need != nil && e.Release >= since
	}
	return true
}

// Lacks reports whether no device of the environment accepts x. An extension that Vulkan's registry
// omits may only be newer than the registry, so it counts just if it is known to be for another API.
func (e Env) Lacks(x grammar.Extension) bool {
	if e.API != Vulkan || vulkanExtensions[x] != nil {
		return false
	}
	return openCLExtensions[x] != "" || slices.Contains(otherAPIExtensions[:], x) ||
		strings.HasPrefix(x.String(), "SPV_INTEL_") || strings.HasPrefix(x.String(), "SPV_ALTERA_")
}

// otherAPIExtensions are for kernels or for OpenGL, though neither their names nor OpenCL's table say so.
var otherAPIExtensions = [...]grammar.Extension{
	grammar.ExtEXTArithmeticFence, grammar.ExtEXTOptnone, grammar.ExtKHRShaderAtomicCounterOps,
	grammar.ExtAMDGpuShaderHalfFloatFetch, grammar.ExtNVBindlessTexture, grammar.ExtNVStereoViewRendering,
}

// NeedsCompanion reports whether the environment accepts c only beside another
// declaration: Groups with its extension, or one of OpenCL's image capabilities with ImageBasic.
func (e Env) NeedsCompanion(c grammar.Capability) bool {
	if c == grammar.CapabilityGroups {
		return e.API == Vulkan || e.API == OpenCL && e.Release < 20
	}
	return e.API == OpenCL && slices.Contains(openCLImageCapabilities[:], c)
}
