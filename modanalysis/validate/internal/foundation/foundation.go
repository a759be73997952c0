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
		k, onlyDeclarations := checker{Context: c, opcodes: Opcodes(), start: start, end: end}, true
		for i := start; i < end; i++ {
			inst := c.Inst(i)
			own := k.opcodes[inst.Op.Index()]
			onlyDeclarations = onlyDeclarations && (own.section <= Declarations || own.section == Anywhere && !needsBlock(c, inst))
			k.checkIDs(&inst, own)
		}
		if !onlyDeclarations {
			checkOutsideFunctions(c, start, end)
		}
	}
}

func checkMemoryModelCount(c *check.Context) {
	if c.MemoryModels == 1 {
		return
	}
	seen := 0
	for inst := range c.With(grammar.OpMemoryModel) {
		if seen++; seen > 1 {
			c.Errorf(inst, diag.ModuleMemoryModel, "the module already has an OpMemoryModel")
		}
	}
	if seen == 0 {
		c.Errorf(check.WholeModule, diag.ModuleMemoryModel, "the module has no OpMemoryModel")
	}
}

func checkDecorationCount(c *check.Context) {
	if c.TooManyDecorations {
		c.Errorf(check.WholeModule, diag.InputLimit, "decoration groups apply more decorations than the limit of %d", facts.MaxGroupDecorations)
	}
}
