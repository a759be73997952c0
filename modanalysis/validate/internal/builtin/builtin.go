// Package builtin checks each built-in's type, storage class and stages against the target environment.
package builtin

import (
	"github.com/spvreq/spvreq/extensions/target"
	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/internal/check"
	"github.com/spvreq/spvreq/internal/facts"
	"github.com/spvreq/spvreq/modanalysis/validate/internal/survey"
	"github.com/spvreq/spvreq/spirv"
	"github.com/spvreq/spvreq/spirv/diag"
)

// AddRules adds the package's rules.
func AddRules(t *check.Table) { t.OnModule(checkBuiltIns) }

// Covers reports whether the package's rules decide which stages may use a variable, as they do for the built-ins that Vulkan defines.
func Covers(c *check.Context, v survey.Variable) bool {
	for which := range survey.BuiltInsOf(c, v) {
		if c.IsVulkan() && specOf(which) != nil {
			return true
		}
	}
	return false
}

// A declared is one BuiltIn decoration.
type declared struct {
	*check.Context
	which grammar.BuiltIn
	// at states the decoration.
	at spirv.Inst
	// t is the type of the variable's contents, the constant or the member.
	t *facts.Type
}

func checkBuiltIns(c *check.Context) {
	if c.Env.API == target.Universal {
		return
	}
	all, hasMembers := c.AllDecorations(), false
	for i := range all {
		if all[i].Kind != grammar.DecorationBuiltIn {
			continue
		}
		b := declared{Context: c, which: grammar.BuiltIn(c.Params(&all[i])[0]), at: c.Inst(all[i].Index)}
		b.check(c.Inst(all[i].Target), int(all[i].Member))
		hasMembers = hasMembers || all[i].Member != facts.Whole
	}
	if hasMembers && c.IsVulkan() {
		checkBlocks(c)
	}
}

func (b *declared) check(def spirv.Inst, member int) {
	switch members := b.Members(b.Type(def.Result())); {
	case member != facts.Whole && member < len(members):
		b.t = b.Type(spirv.ID(members[member]))
	case facts.IsVariable(def.Op):
		b.t = survey.VariableOf(b.Context, def).Data
	case facts.IsConstant(def.Op) && b.which == grammar.BuiltInWorkgroupSize:
		b.t = b.ResultType(def)
	default:
		return
	}
	switch b.Env.API {
	case target.Vulkan:
		b.checkVulkan(def, member)
	case target.OpenCL:
		b.checkOpenCL(def)
	case target.OpenGL:
		b.checkOpenGL(def)
	}
}

func (b *declared) reportType(want shape) *diag.Diagnostic {
	return b.Errorf(b.at, diag.BuiltInType, "the built-in %v must be %v, and it is %v", b.which, want, b.t)
}

// checkOpenGL checks the type, which OpenGL shares with Vulkan as both take it from GLSL.
func (b *declared) checkOpenGL(def spirv.Inst) {
	which := b.which
	if which == grammar.BuiltInVertexId {
		which = grammar.BuiltInVertexIndex
	}
	// Subgroup masks are 64-bit integers under ARB_shader_ballot.
	if s := specOf(which); s != nil && s.shape != int4 && survey.IsUsed(b.Context, def.Index) && !s.shape.matches(b.Context, b.t) && !s.matchesArrayed(b.Context, b.t) {
		b.reportType(s.shape)
	}
}

func (b *declared) checkOpenCL(def spirv.Inst) {
	bits, lanes := facts.KernelBuiltIn(b.which, b.PointerBits())
	want, known := shape{scalar: facts.Int, width: uint8(bits), lanes: uint8(lanes)}, lanes > 0
	if !known || !facts.IsVariable(def.Op) {
		return
	}
	if v := survey.VariableOf(b.Context, def); v.Storage != grammar.StorageClassInput {
		b.Errorf(def, diag.BuiltInStorage, "the built-in %v must be in Input storage, and it is in %v", b.which, v.Storage)
	}
	if !want.matches(b.Context, b.t) {
		b.reportType(want).Note("the module is %v", b.Addressing)
	}
}
