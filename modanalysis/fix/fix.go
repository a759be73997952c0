// Package fix rewrites a SPIR-V module's declarations to exactly what it needs, and can keep only chosen entry points.
package fix

import (
	"slices"

	"github.com/spvreq/spvreq/extensions/policy"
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
}

// A Result is a fixed module, and how its declarations were changed.
type Result struct {
	Module *spirv.Module
	modanalysis.Changes
}

// Module adds the capabilities and extensions that m lacks and drops those that it does not use. Without
// Entries it changes nothing else, not even the version. An error is a diag.List: m is malformed, has
// no entry point of a given name, or needs what the policy refuses.
func Module(m *spirv.Module, o Options) (*Result, error) {
	f := facts.Summarize(m)
	if faults := validate.Foundations(f); faults.HasErrors() {
		return nil, faults
	}
	if len(o.Entries) > 0 {
		pruned, err := keepEntries(f, o.Entries)
		if err != nil {
			return nil, err
		}
		f = facts.Summarize(pruned)
	}
	declarations, changes, err := modanalysis.Trim(f, o.Policy)
	if err != nil {
		return nil, err
	}
	result := &Result{f.Module, changes}
	if len(changes.Added)+len(changes.Dropped) > 0 {
		result.Module, err = f.Redeclared(declarations)
	}
	if err == nil && result.Module != m {
		err = stillValid(m, result.Module, o.Policy)
	}
	if err != nil {
		return nil, err
	}
	return result, nil
}

// stillValid guards against a need that the analysis does not know of.
func stillValid(before, after *spirv.Module, p *policy.Policy) error {
	if p != nil {
		p = policy.ForTarget(p.Target())
	}
	// These depend on the device's features, which no declaration affects.
	lenient := validate.Options{SkipBlockLayout: true, AllowLocalSizeID: true, AllowOffsetTextureOperand: true, AllowVulkan32BitBitwise: true}
	faults := validate.Module(after, p, lenient)
	if !faults.HasErrors() || validate.Module(before, p, lenient).HasErrors() {
		return nil
	}
	first := faults[slices.IndexFunc(faults, func(d *diag.Diagnostic) bool { return d.Severity == diag.Error })]
	return diag.List{diag.New(diag.InternalError, "the module is valid, and would not be once fixed").Note("%s", first.Message)}
}
