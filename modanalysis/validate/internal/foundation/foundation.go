// Package foundation is the validator's first stage: the layout of functions,
// ids, and type declarations. What it guarantees is listed at addFoundationRules in package validate.
package foundation

import (
	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/internal/check"
	"github.com/spvreq/spvreq/internal/facts"
	"github.com/spvreq/spvreq/spirv/diag"
)

// AddRules adds the first stage to t.
func AddRules(t *check.Table) {
	t.OnModule(checkModuleScope, checkMemoryModelCount, checkUniqueTypes, checkDecorationCount)
	t.OnFunction(checkFunction)
}

// checkModuleScope checks whatever is outside the functions.
func checkModuleScope(c *check.Context) {
	for start, end := range ModuleScope(c.Module) {
		checkOutsideFunctions(c, start, end)
		k := checker{Context: c, opcodes: Opcodes(), start: start, end: end}
		for inst := range c.Range(start, end) {
			k.checkIDs(&inst, k.opcodes[inst.Op.Index()])
		}
	}
}

func checkMemoryModelCount(c *check.Context) {
	found := false
	for i := range c.Len() {
		if c.Op(i) != grammar.OpMemoryModel {
			continue
		}
		if found {
			c.Errorf(c.Inst(i), diag.ModuleMemoryModel, "the module already has an OpMemoryModel")
		}
		found = true
	}
	if !found {
		c.Errorf(check.WholeModule, diag.ModuleMemoryModel, "the module has no OpMemoryModel")
	}
}

func checkDecorationCount(c *check.Context) {
	if c.TooManyDecorations {
		c.Errorf(check.WholeModule, diag.InputLimit, "decoration groups apply more decorations than the limit of %d", facts.MaxGroupDecorations)
	}
}
