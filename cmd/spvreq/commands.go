package main

import (
	"fmt"
	"runtime/debug"
	"strings"

	"github.com/spvreq/spvreq/cmd/spvreq/internal/cli"
	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/internal/spelling"
)

var rootCommand = &cli.Command{
	Name: "spvreq",
	Details: `spvreq says what a SPIR-V module needs, why, and whether a target will accept it.
It also compiles LLVM IR into a module that the target will accept.

Exit status: 0 fine; 1 the input is rejected; 2 wrong usage, a bad policy or device file, or an I/O error.`,
	Example: `spvreq compile --policy policy.yaml kernel.ll -o kernel.spv
spvreq validate --device vulkaninfo.json shaders/
spvreq analyze --why Float64 kernel.spv`,
	Subcommands: []*cli.Command{
		compileCommand, validateCommand, analyzeCommand, fixCommand, assembleCommand, disassembleCommand,
		optCommand, policyCommand, rulesCommand, completionCommand,
	},
}

// standIns are the tools whose names the binary answers to.
var standIns = [...]struct {
	name    string
	command *cli.Command
}{
	{"llc", llcCommand},
	{"spirv-val", spirvValCommand},
	{"spirv-as", assembleCommand},
	{"spirv-dis", disassembleCommand},
}

// commandFor returns what the binary does when it is called name.
func commandFor(name string) *cli.Command {
	for _, tool := range standIns {
		// Distributions add a version, as in llc-22.
		if rest, ok := strings.CutPrefix(name, tool.name); ok && (rest == "" || rest[0] == '-') {
			return tool.command
		}
	}
	return rootCommand
}

var completionCommand = &cli.Command{
	Name: "completion", Operands: "bash|zsh|fish", MinArgs: 1, MaxArgs: 1,
	Summary:  "Print a shell's completion script",
	Example:  "source <(spvreq completion bash)",
	ArgWords: func() []string { return cli.Shells },
	Setup: func(*cli.Flags) cli.Action {
		return func(args []string) error {
			script := cli.CompletionScript(args[0], "spvreq")
			if script == "" {
				return &cli.UsageError{Problem: spelling.Unknown("shell", args[0], cli.Shells)}
			}
			return writeBytes(standardStream, []byte(script))
		}
	},
}

// releaseVersion is set by the release script.
var releaseVersion string

func version() string {
	if info, ok := debug.ReadBuildInfo(); ok && releaseVersion == "" {
		return info.Main.Version
	}
	return releaseVersion
}

func versionReport() string {
	return fmt.Sprintf("spvreq %s\nSPIR-V %v, grammar of SPIRV-Headers %s", version(), grammar.LatestVersion, grammar.Release)
}
