package main

import (
	"github.com/spvreq/spvreq/cmd/spvreq/internal/cli"
	"github.com/spvreq/spvreq/extensions/policy"
	"github.com/spvreq/spvreq/extensions/target"
)

func targetFlag(flags *cli.Flags, name *string) {
	flags.StringVar(name, "target-env", "", "the target `environment`, such as vulkan1.3, opencl3.0 or spv1.4")
	flags.Complete("target-env", target.Names)
}

func deviceFlag(flags *cli.Flags, paths *[]string) {
	flags.Repeated(paths, "device", "a `file` from vulkaninfo --json or clinfo --json, or a Vulkan profile; FILE#NAME picks one device")
}

func policyFlags(flags *cli.Flags, o *policy.Options) {
	flags.StringVar(&o.File, "policy", "", "a YAML policy `file`")
	targetFlag(flags, &o.Target)
	deviceFlag(flags, &o.Devices)
}

func outputFlag(flags *cli.Flags, path *string, byDefault, usage string) {
	flags.StringVar(path, "o", byDefault, usage)
	flags.StringVar(path, "output", byDefault, "the same `file` as -o")
}

const toStandardOutput = "the `file` to write, instead of standard output"
