package main

import (
	"errors"
	"slices"

	"github.com/spvreq/spvreq/cmd/spvreq/internal/cli"
	"github.com/spvreq/spvreq/cmd/spvreq/internal/report"
	"github.com/spvreq/spvreq/extensions/policy"
	"github.com/spvreq/spvreq/extensions/target"
	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/internal/facts"
	"github.com/spvreq/spvreq/internal/features"
	"github.com/spvreq/spvreq/internal/spelling"
	"github.com/spvreq/spvreq/modanalysis"
	"github.com/spvreq/spvreq/modanalysis/validate"
	"github.com/spvreq/spvreq/spirv"
)

var analyzeCommand = &cli.Command{
	Name: "analyze", Operands: "IN...", MinArgs: 1, MaxArgs: cli.Unlimited,
	Summary: "Say what modules need, and why",
	Details: `Say which version, capabilities, extensions and device features modules need, and why. They are validated too.
An input is a SPIR-V binary, SPIR-V assembly, LLVM IR (compiled in memory), or a folder, which gets a summary.`,
	Example: `spvreq analyze --target-env vulkan1.2 shader.spv
spvreq analyze --why Float64 kernel.spv
spvreq analyze --device vulkaninfo.json --format html shaders/ -o report.html`,
	Setup: func(flags *cli.Flags) cli.Action {
		var f analyzeFlags
		f.irFlags.declare(flags)
		f.reportFlags.declare(flags, "text", "json", "sarif", "html")
		ruleFlags(flags, &f.rules)
		flags.StringVar(&f.why, "why", "", "show the instructions and call chains behind a `name`: a capability, an extension or \"version\"")
		flags.Complete("why", explicableNames)
		return f.run
	},
}

type analyzeFlags struct {
	irFlags
	reportFlags
	rules validate.Options
	why   string
}

func explicableNames() []string {
	names := append(grammar.KindCapability.Names(), "version")
	for e := range grammar.NumExtensions {
		names = append(names, e.String())
	}
	return names
}

func (f *analyzeFlags) run(args []string) error {
	options, err := f.options()
	if err != nil {
		return err
	}
	if _, isAlias := grammar.CapabilityNamed(f.why); f.why != "" && !isAlias && !slices.Contains(explicableNames(), f.why) {
		return errors.New("--why: " + spelling.Unknown("capability or extension", f.why, explicableNames()))
	}
	layout := report.Options{Analysis: true, Why: f.why, SummaryOnly: slices.ContainsFunc(args, isFolder)}
	return f.runBatch(args, layout, func(in *input, result *report.Module) error {
		m, err := in.moduleOrCompiled(options)
		if err == nil {
			result.Diagnostics, result.Analysis = validate.Module(m, options.Policy, f.rules), f.analyze(m, options.Policy)
		}
		return err
	})
}

func (f *analyzeFlags) analyze(m *spirv.Module, p *policy.Policy) *report.Analysis {
	a := &report.Analysis{Report: modanalysis.Analyze(m, p), Target: p.Target()}
	if f.why != "" {
		a.Explanation = a.Why(f.why)
	}
	if a.Target.API == target.Universal {
		return a
	}
	survey := features.Of(facts.Summarize(m), a.Target.API)
	a.Features = survey.ToEnable(a.Target)
	for _, d := range p.Devices() {
		a.Verdicts = append(a.Verdicts, survey.Judge(d, func() *modanalysis.Report { return a.Report }))
	}
	return a
}
