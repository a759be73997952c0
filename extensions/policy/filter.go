package policy

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/internal/spelling"
)

// A filter is the allow and deny lists for one kind of name.
type filter struct {
	// restricted is set by an allow list, even an empty one, and allowPlace says where that is.
	restricted  bool
	allowPlace  string
	allow, deny []pattern
}

// A pattern is a name in which * stands for any text, and the file:line or flag that gave it.
type pattern struct{ text, place string }

func (p pattern) matches(name string) bool {
	if !strings.ContainsAny(p.text, "*?[") {
		return p.text == name
	}
	// A name that a module declares can hold "/", which a path's * would not cross.
	matched, _ := path.Match(p.text, strings.ReplaceAll(name, "/", "_"))
	return matched
}

func (f *filter) denial(name string) (place string, denied bool) {
	for _, p := range f.deny {
		if p.matches(name) {
			return p.place, true
		}
	}
	return "", false
}

func (f *filter) refuses(name string) *Refusal {
	if place, denied := f.denial(name); denied {
		return &Refusal{By: ByFile, Reason: place + " denies it"}
	}
	if f.restricted && !slices.ContainsFunc(f.allow, func(p pattern) bool { return p.matches(name) }) {
		return &Refusal{By: ByFile, Reason: f.allowPlace + " does not allow it", Help: fmt.Sprintf("add %s to that allow list", name)}
	}
	return nil
}

// A vocabulary is the names that one kind of list may hold.
type vocabulary struct {
	noun  string
	names func() []string
	// canonical returns the main name for a name or alias, or "".
	canonical func(string) string
}

// draftExtensions are names that llc, the Khronos translator and SYCL drivers use, and no grammar has.
// They are accepted so that existing lists keep working, and the compiler never uses them.
var draftExtensions = [...]string{
	"SPV_INTEL_arithmetic_fence", "SPV_INTEL_bfloat16_arithmetic", "SPV_INTEL_complex_float_mul_div", "SPV_INTEL_fast_composite",
	"SPV_INTEL_global_variable_decorations", "SPV_INTEL_hw_thread_queries", "SPV_INTEL_joint_matrix",
	"SPV_INTEL_long_constant_composite", "SPV_INTEL_optimization_hints", "SPV_INTEL_shader_atomic_bfloat16",
	"SPV_INTEL_subgroup_requirements", "SPV_INTEL_tensor_float32_rounding", "SPV_INTEL_token_type", "SPV_INTEL_sigmoid",
	"SPV_INTEL_16bit_atomics", "SPV_INTEL_float4", "SPV_INTEL_fp_conversions", "SPV_INTEL_non_constant_addrspace_printf",
}

var extensionNames = vocabulary{
	noun: "extension",
	names: func() (names []string) {
		for e := range grammar.NumExtensions {
			names = append(names, e.String())
		}
		return append(names, draftExtensions[:]...)
	},
	canonical: func(name string) string {
		if _, ok := grammar.ExtensionNamed(name); ok || slices.Contains(draftExtensions[:], name) {
			return name
		}
		return ""
	},
}

var capabilityNames = vocabulary{
	noun:  "capability",
	names: grammar.KindCapability.Names,
	canonical: func(name string) string {
		if c, ok := grammar.CapabilityNamed(name); ok {
			return c.String()
		}
		return ""
	},
}

// resolve checks a name or pattern, and returns it with an alias replaced. Otherwise it says what is wrong and what may be meant.
func (v *vocabulary) resolve(text string) (resolved, problem, hint string) {
	if name := v.canonical(text); name != "" {
		return name, "", ""
	}
	names := v.names()
	before, _, isPattern := strings.Cut(text, "*")
	switch {
	case slices.ContainsFunc(names, pattern{text: text}.matches):
		return text, "", ""
	case !isPattern:
		return "", fmt.Sprintf("unknown %s %q", v.noun, text), spelling.Hint(text, names)
	}
	var prefixes []string
	for _, name := range names {
		for end := max(1, len(before)-2); end <= min(len(name), len(before)+2); end++ {
			prefixes = append(prefixes, name[:end]+"*")
		}
	}
	return "", fmt.Sprintf("the pattern %q matches no %s", text, v.noun), spelling.Hint(before+"*", prefixes)
}

// expand returns the names that a pattern matches.
func (v *vocabulary) expand(p pattern) []string {
	return slices.DeleteFunc(v.names(), func(name string) bool { return !p.matches(name) })
}
