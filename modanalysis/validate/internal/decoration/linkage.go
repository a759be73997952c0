package decoration

import (
	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/internal/check"
	"github.com/spvreq/spvreq/internal/facts"
	"github.com/spvreq/spvreq/modanalysis/validate/internal/survey"
	"github.com/spvreq/spvreq/spirv"
	"github.com/spvreq/spvreq/spirv/diag"
)

func isImported(c *check.Context, id spirv.ID) bool {
	d := c.Decoration(id, facts.Whole, grammar.DecorationLinkageAttributes)
	if d == nil {
		return false
	}
	params := c.Params(d)
	return grammar.LinkageType(params[len(params)-1]) == grammar.LinkageTypeImport
}

func checkFunctionLinkage(c *check.Context, function spirv.Function) {
	first := function.Start + 1
	for c.Op(first) != grammar.OpLabel && c.Op(first) != grammar.OpFunctionEnd {
		first++
	}
	switch hasBody, imported := c.Op(first) == grammar.OpLabel, isImported(c, function.ID); {
	case hasBody && imported:
		c.Errorf(c.Inst(function.Start), diag.Linkage, "%v is imported, so it cannot have a body", function.ID)
	case !hasBody && !imported:
		c.Errorf(c.Inst(function.Start), diag.Linkage, "%v has no body, so it needs LinkageAttributes of type Import", function.ID)
	}
}

func (a *applied) checkVariableLinkage() {
	id := a.target.Result()
	if facts.IsVariable(a.target.Op) && survey.VariableOf(a.Context, a.target).Initializer != 0 && isImported(a.Context, id) {
		a.Errorf(a.target, diag.Linkage, "%v is imported, so it cannot have an initializer", id)
	}
}
