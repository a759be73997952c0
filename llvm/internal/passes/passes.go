// Package passes holds the checks and rewrites of IR that follow a value back
// to where it came from. Each expects a module that package verify accepts.
package passes

import (
	"github.com/spvreq/spvreq/llvm/internal/ir"
	"github.com/spvreq/spvreq/llvm/internal/legalize"
	"github.com/spvreq/spvreq/spirv/diag"
)

// Optional lists the passes that run only when they are asked for by name.
var Optional = []legalize.Pass{
	{Name: "combine-stores", Summary: "merges adjacent plain or predicated stores", Run: combineStores},
	{Name: "bindless-handles", Summary: "traces an image builtin's operand back to its 64-bit handle", Run: lowerImagesToGenISA},
}

// Portable lists the passes that replace Intel's intrinsics and builtins with
// what any SPIR-V consumer takes. They run before legalization.
var Portable = []legalize.Pass{
	{Name: "genx-memory", Summary: "turns predicated and genx accesses into branches and plain or volatile ones", Run: lowerGenXMemory},
	{Name: "portable-images", Summary: "turns Intel's image builtins into SPV_INTEL_bindless_images calls", Run: lowerImagesToSPIRV},
}

// Check reports the breaches of volatile-global-use and tgsm-origin.
func Check(m *ir.Module, r *ir.Report) {
	checkVolatileGlobals(m, r)
	checkGroupSharedPointers(m, r)
}

// declares reports whether the module declares a function that wanted selects.
func declares(m *ir.Module, wanted func(*ir.Function) bool) bool {
	for _, g := range m.Globals {
		if g.Function != nil && g.Function.IsDeclaration() && wanted(g.Function) {
			return true
		}
	}
	return false
}

// spell returns a global's or a local's name for a message.
func spell(v *ir.Value) string {
	switch {
	case v.IsGlobal() && v.Name == "":
		return "an unnamed global"
	case v.IsGlobal():
		return diag.Shorten(string(ir.AppendName(nil, '@', v.Name)))
	}
	return diag.Shorten(string(ir.AppendName(nil, '%', v.Name)))
}

// describeOrigin says what a walk ended at.
func describeOrigin(v *ir.Value) string {
	switch {
	case v.IsGlobal():
		return spell(v)
	case v.Op == ir.OpArgument && v.Name != "":
		return "argument " + spell(v)
	case v.Op == ir.OpArgument:
		return "an argument"
	case v.IsUndefined():
		return "an undefined value"
	case v.Op == ir.OpZero:
		return "null"
	case v.IsConstant():
		return "a constant"
	case v.Name != "":
		return "the " + v.Op.String() + " " + spell(v)
	}
	return "the result of " + v.Op.String()
}

// describeOrigins lists origins as alternatives.
func describeOrigins(origins originSet) string {
	text := ""
	for i, origin := range origins {
		switch {
		case i == maxOrigins:
			return text + " or others"
		case i > 0 && i == len(origins)-1:
			text += " or "
		case i > 0:
			text += ", "
		}
		text += describeOrigin(origin)
	}
	return text
}
