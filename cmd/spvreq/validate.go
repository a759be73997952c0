package main

import (
	"errors"
	"fmt"
	"strconv"

	"github.com/spvreq/spvreq/cmd/spvreq/internal/cli"
	"github.com/spvreq/spvreq/cmd/spvreq/internal/report"
	"github.com/spvreq/spvreq/extensions/policy"
	"github.com/spvreq/spvreq/llvm"
	"github.com/spvreq/spvreq/modanalysis/validate"
)

type validateFlags struct {
	policy  policy.Options
	options validate.Options
	reportFlags
}

var validateCommand = &cli.Command{
	Name: "validate", Operands: "IN...", MinArgs: 1, MaxArgs: cli.Unlimited,
	Summary: "Check modules against the specification, a policy and devices",
	Details: `Check that modules are well formed, and that the policy and devices accept them. Every fault is reported.
An input is a SPIR-V binary, SPIR-V assembly, LLVM IR (which gets the IR checks), or a folder to search for *.spv.`,
	Example: `spvreq validate --target-env vulkan1.3 shaders/
spvreq validate --device vulkaninfo.json --format sarif shaders/ > spirv.sarif`,
	Setup: setupValidate,
}

var spirvValCommand = &cli.Command{
	Operands: "[IN...]", MaxArgs: cli.Unlimited,
	Summary: "spvreq validate, which under this name reads standard input by default",
	Setup:   setupValidate,
}

func setupValidate(flags *cli.Flags) cli.Action {
	var f validateFlags
	policyFlags(flags, &f.policy)
	f.declare(flags, "text", "json", "sarif")
	ruleFlags(flags, &f.options)
	return f.run
}

func (f *validateFlags) run(args []string) error {
	p, err := policy.New(f.policy)
	if err != nil {
		return err
	}
	if len(args) == 0 {
		args = []string{standardStream}
	}
	return f.runBatch(args, report.Options{}, func(in *input, result *report.Module) error {
		if in.kind == llvmIR {
			result.Diagnostics = p.Apply(llvm.Check(in.data, llvm.Options{Name: in.name, Policy: p}))
			return nil
		}
		if len(args) == 1 && in.name == args[0] && len(in.data) >= leastToWarm {
			go warmValidator()
		}
		m, err := in.module(p)
		if err == nil {
			result.Diagnostics = validate.Module(m, p, f.options)
		}
		return err
	})
}

// ruleFlags adds spirv-val's flags for loosening rules and setting limits.
func ruleFlags(flags *cli.Flags, o *validate.Options) {
	flags.BoolVar(&o.RelaxLogicalPointer, "relax-logical-pointer", false, "allow pointers in variables and results under logical addressing")
	flags.BoolVar(&o.RelaxStructStore, "relax-struct-store", false, "allow storing a struct of another type with the same layout")
	flags.BoolVar(&o.RelaxBlockLayout, "relax-block-layout", false, "use relaxed block layout, which is the default from Vulkan 1.1 on")
	flags.BoolVar(&o.UniformBufferStandardLayout, "uniform-buffer-standard-layout", false, "lay out uniform buffers as storage buffers")
	flags.BoolVar(&o.ScalarBlockLayout, "scalar-block-layout", false, "use scalar block layout")
	flags.BoolVar(&o.WorkgroupScalarBlockLayout, "workgroup-scalar-block-layout", false, "use scalar layout for Workgroup blocks")
	flags.BoolVar(&o.SkipBlockLayout, "skip-block-layout", false, "do not check block layout")
	flags.BoolVar(&o.AllowLocalSizeID, "allow-localsizeid", false, "allow LocalSizeId before Vulkan 1.3")
	flags.BoolVar(&o.AllowOffsetTextureOperand, "allow-offset-texture-operand", false, "allow the Offset image operand outside gathers")
	flags.BoolVar(&o.AllowVulkan32BitBitwise, "allow-vulkan-32-bit-bitwise", false, "allow bit operations on widths other than 32")
	flags.BoolVar(&o.BeforeHLSLLegalization, "before-hlsl-legalization", false, "allow what HLSL legalization will remove")
	for _, limit := range []struct {
		value      *uint32
		name, what string
	}{
		{&o.Limits.StructMembers, "max-struct-members", "members in a struct"},
		{&o.Limits.StructDepth, "max-struct-depth", "levels of nested structs"},
		{&o.Limits.LocalVariables, "max-local-variables", "local variables"},
		{&o.Limits.GlobalVariables, "max-global-variables", "global variables"},
		{&o.Limits.SwitchBranches, "max-switch-branches", "cases in a switch"},
		{&o.Limits.FunctionArgs, "max-function-args", "parameters of a function"},
		{&o.Limits.ControlFlowNestingDepth, "max-control-flow-nesting-depth", "levels of nested control flow"},
		{&o.Limits.AccessChainIndexes, "max-access-chain-indexes", "indexes in an access chain"},
		{&o.Limits.IDBound, "max-id-bound", "ids"},
	} {
		flags.Func(limit.name, "the greatest `number` of "+limit.what, func(text string) error {
			number, err := strconv.ParseUint(text, 10, 32)
			if *limit.value = uint32(number); err != nil || number == 0 {
				return errors.New("expected a number from 1 to 4294967295")
			}
			return nil
		})
	}
	descriptorFlag(flags, "buffer", &o.BufferDescriptor)
	descriptorFlag(flags, "image", &o.ImageDescriptor)
	descriptorFlag(flags, "sampler", &o.SamplerDescriptor)
	descriptorFlag(flags, "tensor", &o.TensorDescriptor)
}

func descriptorFlag(flags *cli.Flags, resource string, layout *validate.DescriptorLayout) {
	flags.Func(resource+"-descriptor-layout", "the `size:alignment` of "+resource+" descriptors in a heap", func(value string) error {
		_, err := fmt.Sscanf(value+"\n", "%d:%d\n", &layout.Size, &layout.Align)
		if err != nil || layout.Size == 0 || layout.Align == 0 || layout.Align&(layout.Align-1) != 0 {
			return errors.New("expected a size and a power of two, such as 32:16")
		}
		return nil
	})
}
