package main

import (
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/spvreq/spvreq/extensions/policy"
	"github.com/spvreq/spvreq/extensions/target"
)

// A choice is a flag's value that must be one of a few words.
type choice struct {
	value   *string
	allowed []string
}

func (c choice) String() string { return *c.value }
func (c choice) Type() string   { return strings.Join(c.allowed, "|") }

func (c choice) Set(value string) error {
	if !slices.Contains(c.allowed, value) {
		return fmt.Errorf("expected one of %s", strings.Join(c.allowed, ", "))
	}
	*c.value = value
	return nil
}

// choiceFlag adds a flag whose default is the first of the allowed words.
func choiceFlag(c *cobra.Command, value *string, name, usage string, allowed ...string) {
	*value = allowed[0]
	c.Flags().Var(choice{value, allowed}, name, usage)
	complete(c, name, func() []string { return allowed })
}

func complete(c *cobra.Command, flag string, words func() []string) {
	// This fails only for a flag that was never added, which the tests would show.
	_ = c.RegisterFlagCompletionFunc(flag, func(*cobra.Command, []string, string) ([]string, cobra.ShellCompDirective) {
		return words(), cobra.ShellCompDirectiveNoFileComp
	})
}

func targetFlag(c *cobra.Command, name *string) {
	c.Flags().StringVar(name, "target-env", "", "the target `environment`, such as vulkan1.3, opencl3.0 or spv1.4")
	complete(c, "target-env", target.Names)
}

func policyFlags(c *cobra.Command, o *policy.Options) {
	c.Flags().StringVar(&o.File, "policy", "", "a YAML policy `file`")
	targetFlag(c, &o.Target)
	c.Flags().StringArrayVar(&o.Devices, "device", nil,
		"the output of vulkaninfo --json or clinfo --json, or a Vulkan Profiles `file`; FILE#NAME picks a device; may be repeated")
}

func compilerPolicyFlags(c *cobra.Command, o *policy.Options) {
	policyFlags(c, o)
	c.Flags().StringSliceVar(&o.Extensions, "spirv-ext", nil, "the `extensions` that the compiler may use: +NAME, -NAME, khr or all")
	c.Flags().StringSliceVar(&o.Avoid, "avoid-spirv-capabilities", nil, "`capabilities` to choose last among alternatives")
}

func outputFlag(c *cobra.Command, path *string, usage string) {
	c.Flags().StringVarP(path, "output", "o", *path, usage)
}
