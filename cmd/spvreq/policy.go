package main

import (
	"sync"

	"github.com/spf13/cobra"

	"github.com/spvreq/spvreq/cmd/spvreq/internal/report"
	"github.com/spvreq/spvreq/extensions/policy"
	"github.com/spvreq/spvreq/extensions/target"
	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/internal/facts"
	"github.com/spvreq/spvreq/llvm"
)

func policyCommand() *cobra.Command {
	c := &cobra.Command{Use: "policy", Short: "Write, show or describe a policy file", Args: cobra.ArbitraryArgs, RunE: needsSubcommand}
	c.AddCommand(policyInitCommand(), policyShowCommand(), &cobra.Command{
		Use:     "schema",
		Short:   "Print the JSON Schema of a policy file",
		Example: "  spvreq policy schema > policy.schema.json",
		Args:    inputs(0, 0),
		RunE:    func(*cobra.Command, []string) error { return writeResult(standardStream, policy.Schema) },
	})
	return c
}

func writeResult(path string, content func() ([]byte, error)) error {
	data, err := content()
	if err != nil {
		return err
	}
	return writeBytes(path, data)
}

func policyShowCommand() *cobra.Command {
	var options policy.Options
	c := &cobra.Command{
		Use:     "show [FILE]",
		Short:   "Print a policy with what it extends merged in and its patterns spelt out",
		Example: "  spvreq policy show policy.yaml",
		Args:    inputs(0, 1),
		RunE: func(_ *cobra.Command, args []string) error {
			if len(args) > 0 {
				options.File = args[0]
			}
			p, err := policy.New(options)
			if err != nil {
				return err
			}
			return writeResult(standardStream, p.YAML)
		},
	}
	policyFlags(c, &options)
	return c
}

func policyInitCommand() *cobra.Command {
	var options policy.Options
	output := standardStream
	c := &cobra.Command{
		Use:   "init [IN...]",
		Short: "Write the tightest policy that modules pass, or the policy of a device",
		Example: `  spvreq policy init --target-env vulkan1.2 shaders/ -o policy.yaml
  spvreq policy init --device clinfo.json -o policy.yaml`,
		RunE: func(c *cobra.Command, args []string) error {
			if (len(args) == 0) == (len(options.Devices) == 0) {
				return usageError(c, "name either modules or a --device")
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
		},
	}
	targetFlag(c, &options.Target)
	c.Flags().StringArrayVar(&options.Devices, "device", nil, "a device `file`; with several, what they all accept")
	outputFlag(c, &output, "the `file` to write")
	return c
}

func tightestPolicy(args []string, p *policy.Policy, envName string) (*policy.Policy, error) {
	var lock sync.Mutex
	var capabilities grammar.CapabilitySet
	var extensions grammar.ExtensionSet
	version := grammar.Version1_0
	err := runBatch(args, newFormat("text", report.Options{}), func(in *input, _ *report.Module) error {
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
