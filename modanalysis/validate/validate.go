// Package validate checks a SPIR-V module against the specification, its
// extensions, a target environment and a policy, and reports every fault.
package validate

import (
	"sync"

	"github.com/spvreq/spvreq/extensions/policy"
	"github.com/spvreq/spvreq/internal/check"
	"github.com/spvreq/spvreq/internal/facts"
	"github.com/spvreq/spvreq/internal/features"
	"github.com/spvreq/spvreq/modanalysis"
	"github.com/spvreq/spvreq/spirv"
	"github.com/spvreq/spvreq/spirv/diag"
)

// Options loosen or tighten the rules, as spirv-val's flags of the same names do.
type Options = check.Options

// A DescriptorLayout is the size and alignment of one kind of descriptor in a heap.
type DescriptorLayout = check.DescriptorLayout

// The rules run in two stages. The first establishes that the layout, ids and
// types are sound, so that the second can rely on them and reports no cascades.
var (
	foundations = sync.OnceValue(func() *check.Table {
		var t check.Table
		addFoundationRules(&t)
		return &t
	})
	everythingElse = sync.OnceValue(func() *check.Table {
		var t check.Table
		t.OnModule(modanalysis.Enforce, checkDevices)
		addStructureRules(&t)
		addOperationRules(&t)
		addEnvironmentRules(&t)
		return &t
	})
)

// Module returns the faults of m. It is valid if none is an error. A nil policy permits everything.
func Module(m *spirv.Module, p *policy.Policy, options Options) diag.List {
	if p == nil {
		p = &policy.Policy{}
	}
	options.RelaxLogicalPointer = options.RelaxLogicalPointer || options.BeforeHLSLLegalization
	features.Relax(&options, p.Devices())
	c := check.Start(m, p, options)
	if c.Run(foundations()); !c.Failed() {
		c.Run(everythingElse())
	}
	return c.Finish()
}

// Foundations applies only the first stage of Module, for package fix: it finds the faults
// of layout, ids and types, which no change of declarations could mend.
func Foundations(f *facts.Module) diag.List {
	c := check.StartWith(f, &policy.Policy{}, Options{})
	c.Run(foundations())
	return c.Finish()
}
