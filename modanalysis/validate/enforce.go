package validate

import (
	"github.com/spvreq/spvreq/extensions/policy"
	"github.com/spvreq/spvreq/internal/check"
	"github.com/spvreq/spvreq/internal/facts"
	"github.com/spvreq/spvreq/modanalysis"
	"github.com/spvreq/spvreq/spirv/diag"
)

// Foundations applies only the first stage of Module, for package fix: it finds the faults
// of layout, ids and types, which no change of declarations could mend.
func Foundations(f *facts.Module) diag.List {
	p := &policy.Policy{}
	c := check.New(f, p.Target(), &Options{}, p.Severity)
	c.Run(foundations())
	return c.Diagnostics()
}

// enforce checks the module's declarations against what it needs and what p permits.
func enforce(c *check.Context, p *policy.Policy) { modanalysis.Enforce(c, p) }
