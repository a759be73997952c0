// Package fix rewrites a SPIR-V module's declarations to exactly what it needs, and can keep only chosen entry points.
package fix

import (
	"slices"

	"github.com/spvreq/spvreq/extensions/policy"
	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/internal/facts"
	"github.com/spvreq/spvreq/modanalysis"
	"github.com/spvreq/spvreq/modanalysis/validate"
	"github.com/spvreq/spvreq/spirv"
	"github.com/spvreq/spvreq/spirv/diag"
)

// Options say what to fix a module for.
type Options struct {
	// Policy may be nil, which permits everything.
	Policy *policy.Policy
	// Entries, if there are any, name the entry points to keep.
	Entries []string
	// Rules loosen the validation of the result.
	Rules validate.Options
}

// A Result is a fixed module, and how its declarations were changed.
type Result struct {
	Module *spirv.Module
	modanalysis.Changes
}

// Module adds the capabilities and extensions that m lacks and drops those that it does not use. Without
// Entries it changes nothing else, not even the version. The result is valid. An error is a diag.List:
// m has a fault that no declaration mends, has no entry point of a given name, or needs what the policy refuses.
func Module(m *spirv.Module, o Options) (*Result, error) {
	if o.Policy == nil {
		o.Policy = &policy.Policy{}
	}
	// These depend on a device's features, which no declaration affects.
	o.Rules.SkipBlockLayout, o.Rules.AllowLocalSizeID, o.Rules.AllowOffsetTextureOperand, o.Rules.AllowVulkan32BitBitwise = true, true, true, true
	result, err := rewrite(facts.Summarize(m), o)
	if err != nil {
		return nil, err
	}
	if faults := validate.Module(result.Module, o.Policy, o.Rules); faults.HasErrors() {
		if wider := remedied(result, faults, o); wider != nil {
			return wider, nil
		}
		return nil, blame(m, faults, o)
	}
	return result, nil
}

// remedies are the capabilities whose need only the validator sees. It alone follows pointers through calls
// and variables into different buffers, and knows that Vulkan 1.0 has no Subgroup memory scope of its own.
func remedies(rule *diag.Rule) []grammar.Capability {
	switch rule {
	case diag.VariablePointer:
		return []grammar.Capability{grammar.CapabilityVariablePointers}
	case diag.MemoryScope:
		return []grammar.Capability{grammar.CapabilitySubgroupVoteKHR, grammar.CapabilitySubgroupBallotKHR}
	}
	return nil
}

// remedied returns result with the first remedy that mends its faults, or else nil.
func remedied(result *Result, faults diag.List, o Options) *Result {
	var tried grammar.CapabilitySet
	for _, fault := range faults {
		for _, capability := range remedies(fault.Rule) {
			if tried.Has(capability) {
				continue
			}
			tried.Add(capability)
			if wider := withCapability(result, capability, o); wider != nil {
				return wider
			}
		}
	}
	return nil
}

// withCapability returns result with a capability and any extension for it, or nil if that is not valid either.
func withCapability(result *Result, capability grammar.Capability, o Options) *Result {
	declarations, _, err := modanalysis.Trim(facts.Summarize(result.Module), o.Policy)
	if err != nil {
		return nil
	}
	wider, info := *result, capability.Info()
	declarations.Capabilities = append(declarations.Capabilities, capability)
	wider.Added = slices.Concat([]string{capability.String()}, result.Added)
	if extension := info.Extensions[0].String(); result.Module.Version() < info.Version && !slices.Contains(declarations.Extensions, extension) {
		declarations.Extensions, wider.Added = append(declarations.Extensions, extension), append(wider.Added, extension)
	}
	if wider.Module, err = result.Module.Redeclared(declarations); err != nil || validate.Module(wider.Module, o.Policy, o.Rules).HasErrors() {
		return nil
	}
	return &wider
}

func rewrite(f *facts.Module, o Options) (*Result, error) {
	if len(o.Entries) > 0 {
		if err := validate.Foundations(f).Err(); err != nil {
			return nil, err
		}
		pruned, err := keepEntries(f, o.Entries)
		if err != nil {
			return nil, err
		}
		f = facts.Summarize(pruned)
	}
	declarations, changes, err := modanalysis.Trim(f, o.Policy)
	if err == nil && len(changes.Added)+len(changes.Dropped) == 0 {
		return &Result{f.Module, changes}, nil
	}
	// A refusal or a change may be due only to a malformed part.
	if malformed := validate.Foundations(f).Err(); malformed != nil {
		return nil, malformed
	}
	if err != nil {
		return nil, err
	}
	m, err := f.Redeclared(declarations)
	return &Result{m, changes}, err
}

// blame turns the faults of a result into those of its input, where the input has them, so that their places are the user's.
func blame(input *spirv.Module, faults diag.List, o Options) diag.List {
	before := validate.Module(input, o.Policy, o.Rules)
	if !before.HasErrors() {
		first := faults[slices.IndexFunc(faults, func(d *diag.Diagnostic) bool { return d.Severity == diag.Error })]
		return diag.List{diag.New(diag.InternalError, "the module is valid, and would not be once fixed").Note("%s", first.Message)}
	}
	remaining := map[*diag.Rule]bool{}
	for _, d := range faults {
		remaining[d.Rule] = true
	}
	if own := slices.DeleteFunc(before, func(d *diag.Diagnostic) bool { return !remaining[d.Rule] }); own.HasErrors() {
		return own
	}
	for _, d := range faults {
		d.Note("this is a fault of the module once it declares what it needs")
	}
	return faults
}
