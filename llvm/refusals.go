package llvm

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/modanalysis/validate"
	"github.com/spvreq/spvreq/spirv"
	"github.com/spvreq/spvreq/spirv/diag"
)

// addNamedExtension serves Options.AddExtensions where a pass, and not the analysis of the finished
// module, refused for want of an extension. It reports whether the compiler may now use one more.
func (j *job) addNamedExtension(refusal error) bool {
	if !j.AddExtensions {
		return false
	}
	_, rest, _ := strings.Cut(refusal.Error(), "--spirv-ext=+")
	name, _, _ := strings.Cut(rest, " ")
	wanted, known := grammar.ExtensionNamed(name)
	if !known || j.Policy.RefusesToCompileWith(wanted) == nil {
		return false
	}
	wider := j.Policy.WithExtensions(wanted)
	if wider.RefusesToCompileWith(wanted) != nil {
		return false
	}
	j.Policy = wider
	return true
}

// withOtherFaults adds to the policy's refusals whatever else is wrong with a module that has no declarations.
func (j *job) withOtherFaults(refusals diag.List, m *spirv.Module) diag.List {
	all, refused := onePerNeed(refusals), map[string]bool{}
	for _, d := range all {
		refused[placeOf(d)] = true
	}
	for _, d := range validate.Module(m, j.Policy, validate.Options{}) {
		if !refused[placeOf(d)] && d.Snippet != "" && !isAboutDeclarations(d.Rule) {
			all = append(all, d)
		}
	}
	slices.SortStableFunc(all, func(a, b *diag.Diagnostic) int { return cmp.Compare(a.Position.Line, b.Position.Line) })
	return all.Limited()
}

// onePerNeed keeps one refusal where an IR instruction became several that need the same thing.
// That is the last, which is about the instruction itself and not its types.
func onePerNeed(refusals diag.List) (kept diag.List) {
	seen := map[[2]string]bool{}
	for _, d := range slices.Backward(refusals) {
		_, need, _ := strings.Cut(d.Message, " needs ")
		if key := [2]string{placeOf(d), cmp.Or(need, d.Message)}; !seen[key] {
			seen[key] = true
			kept = append(kept, d)
		}
	}
	slices.Reverse(kept)
	return kept
}

// placeOf tells IR instructions apart. Those from bitcode have no line, but a first note that names their function.
func placeOf(d *diag.Diagnostic) string {
	if d.Position.Line != 0 {
		return d.Position.String()
	}
	return fmt.Sprint(d.Snippet, d.Notes[:min(1, len(d.Notes))])
}

func isAboutDeclarations(rule *diag.Rule) bool {
	return slices.Contains([]*diag.Rule{
		diag.MissingCapability, diag.MissingExtension, diag.WrongVersion, diag.RefusedCapability, diag.RefusedExtension, diag.RefusedVersion,
	}, rule)
}
