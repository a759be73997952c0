package main

import (
	"sync"

	"github.com/spvreq/spvreq/cmd/spvreq/internal/cli"
	"github.com/spvreq/spvreq/cmd/spvreq/internal/report"
	"github.com/spvreq/spvreq/extensions/policy"
	"github.com/spvreq/spvreq/extensions/target"
	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/internal/facts"
	"github.com/spvreq/spvreq/llvm"
)

var policyCommand = &cli.Command{
	Name:    "policy",
	Summary: "Write, show or describe a policy file",
	Subcommands: []*cli.Command{{
		Name: "init", Operands: "[IN...]", MaxArgs: cli.Unlimited,
		Summary: "Write the tightest policy that modules pass, or the policy of a device",
		Example: `spvreq policy init --target-env vulkan1.2 shaders/ -o policy.yaml
spvreq policy init --device clinfo.json -o policy.yaml`,
		Setup: setupPolicyInit,
	}, {
		Name: "show", Operands: "[FILE]", MaxArgs: 1,
		Summary: "Print a policy with what it extends merged in and its patterns spelt out",
		Example: "spvreq policy show policy.yaml",
		Setup:   setupPolicyShow,
	}, {
		Name:    "schema",
		Summary: "Print the JSON Schema of a policy file",
		Example: "spvreq policy schema > policy.schema.json",
		Setup: func(*cli.Flags) cli.Action {
			return func([]string) error { return writeResult(standardStream, policy.Schema) }
		},
	}},
}

func writeResult(path string, content func() ([]byte, error)) error {
	data, err := content()
	if err != nil {
		return err
	}
	return writeBytes(path, data)
}

func setupPolicyShow(flags *cli.Flags) cli.Action {
	var options policy.Options
	policyFlags(flags, &options)
	return func(args []string) error {
		if len(args) > 0 {
			options.File = args[0]
		}
		p, err := policy.New(options)
		if err != nil {
			return err
		}
		return writeResult(standardStream, p.YAML)
	}
}

func setupPolicyInit(flags *cli.Flags) cli.Action {
	var options policy.Options
	var output string
	targetFlag(flags, &options.Target)
	deviceFlag(flags, &options.Devices)
	outputFlag(flags, &output, standardStream, toStandardOutput)
	return func(args []string) error {
		if (len(args) == 0) == (len(options.Devices) == 0) {
			return &cli.UsageError{Problem: "name either modules or a --device"}
		}
		p, err := policy.New(options)
		if err == nil && len(args) == 0 {
			p = p.FromDevices()
		} else if err == nil {
			p, err = tightestPolicy(args, p, options.Target)
		}
		if err != nil {
			return err
		}
		return writeResult(output, p.YAML)
	}
}

func tightestPolicy(args []string, p *policy.Policy, envName string) (*policy.Policy, error) {
	var lock sync.Mutex
	var capabilities grammar.CapabilitySet
	var extensions grammar.ExtensionSet
	version := grammar.Version1_0
	findingsOnly := reportFlags{format: "text", output: standardStream}
	err := findingsOnly.runBatch(args, report.Options{}, func(in *input, _ *report.Module) error {
		m, err := in.moduleOrCompiled(llvm.Options{Policy: p})
		if err != nil {
			return err
		}
		declared := facts.Summarize(m)
		lock.Lock()
		defer lock.Unlock()
		capabilities.AddAll(declared.Declared)
		extensions.AddAll(declared.Extensions)
		version = max(version, m.Version())
		return nil
	})
	env, _ := target.Named(envName)
	return policy.Exactly(env, version, capabilities, extensions), err
}
