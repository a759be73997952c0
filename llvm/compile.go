package llvm

import (
	"errors"
	"slices"

	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/llvm/internal/emit"
	"github.com/spvreq/spvreq/llvm/internal/ir"
	"github.com/spvreq/spvreq/llvm/internal/legalize"
	"github.com/spvreq/spvreq/llvm/internal/steer"
	"github.com/spvreq/spvreq/modanalysis"
	"github.com/spvreq/spvreq/modanalysis/validate"
	"github.com/spvreq/spvreq/spirv"
	"github.com/spvreq/spvreq/spirv/diag"
)

// Compile turns IR into a validated SPIR-V module. If it rejects the input, the error is a diag.List.
func Compile(input []byte, o Options) (*spirv.Module, error) {
	j, err := newJob(input, o)
	if err != nil {
		return nil, err
	}
	// That pass makes the form that Intel's compiler takes. A lowering does its job for SPIR-V.
	j.passes = slices.DeleteFunc(j.passes, func(pass legalize.Pass) bool { return pass.Name == "bindless-handles" })
	m, err := j.compile()
	var found diag.List
	if err == nil {
		found = slices.Concat(j.warnings, validate.Module(m, j.Policy, validate.Options{}))
	} else if !errors.As(err, &found) {
		return nil, err
	}
	if found.InFile(j.Name).HasErrors() {
		return nil, found
	}
	if len(found) > 0 && o.Warn != nil {
		o.Warn(found)
	}
	return m, nil
}

// compile starts at the lowest version, and starts again if the module needs one at which it would be compiled differently.
func (j *job) compile() (*spirv.Module, error) {
	for version := grammar.Version1_0; ; {
		m, target, err := j.attempt(version)
		if err != nil && j.addNamedExtension(err) {
			continue
		}
		if err != nil || m.Version() == target.Version || !target.WouldDifferAt(m.Version()) {
			return m, err
		}
		version = m.Version()
	}
}

// attempt compiles for a version, unless another is pinned. The module may turn out to need a higher one.
func (j *job) attempt(version grammar.Version) (*spirv.Module, *steer.Target, error) {
	m, faults := j.read()
	if m == nil {
		return nil, nil, faults
	}
	faults = j.check(m)
	machine, refusal := j.machineFor(m)
	if refusal != nil {
		faults = append(faults, refusal)
	}
	if faults.HasErrors() {
		return nil, nil, faults
	}
	if j.warnings = faults; machine.version != 0 {
		version = machine.version
	}
	c := j.context(m, machine, version)
	target := c.Target
	module, err := j.lower(c)
	if err != nil {
		return nil, nil, err
	}
	goal := modanalysis.Goal{Policy: j.Policy, MinVersion: version, Pinned: machine.version != 0, AddExtensions: j.AddExtensions}
	declared, err := modanalysis.Declare(module, goal)
	if errors.As(err, &faults) {
		return nil, nil, j.withOtherFaults(faults, module)
	}
	return declared, target, err
}

func (j *job) context(m *ir.Module, machine machine, version grammar.Version) *legalize.Context {
	target := &steer.Target{Policy: j.Policy, Version: max(version, grammar.Version1_0), PointerBits: machine.pointerBits}
	return &legalize.Context{Module: m, Report: &ir.Report{}, Layout: layoutFor(m, machine), Target: target}
}

// lower takes checked IR to a module that declares nothing yet.
func (j *job) lower(c *legalize.Context) (module *spirv.Module, err error) {
	if runPasses(c, slices.Concat(j.passes, lowerings())); !c.Report.Failed() {
		legalize.Run(c)
	}
	if !c.Report.Failed() {
		module, err = emit.Module(c)
	}
	if c.Report.Failed() {
		return nil, j.diagnostics(c.Module, c.Report)
	}
	return module, err
}
