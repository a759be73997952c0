package main

import (
	"fmt"
	"runtime/debug"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/internal/spelling"
)

// A subcommand is built only when it is needed, since start-up is most of the time for a small module.
type subcommand struct {
	name  string
	build func() *cobra.Command
	// llvmFlags marks a command whose long flags take one dash or two.
	llvmFlags bool
}

var subcommands = [...]subcommand{
	{"compile", compileCommand, true},
	{"validate", validateCommand, false},
	{"as", assembleCommand, false},
	{"dis", disassembleCommand, false},
	{"opt", optCommand, true},
	{"policy", policyCommand, false},
	{"rules", rulesCommand, false},
}

// standIns are the tools whose names the binary answers to.
var standIns = [...]subcommand{
	{"llc", llcCommand, true},
	{"spirv-val", spirvValCommand, false},
	{"spirv-as", assembleCommand, false},
	{"spirv-dis", disassembleCommand, false},
}

// commandFor returns what the binary does under a name, and the arguments as that command reads them.
func commandFor(name string, args []string) (*cobra.Command, []string) {
	for _, tool := range standIns {
		// Distributions add a version, as in llc-22.
		if name == tool.name || strings.HasPrefix(name, tool.name+"-") {
			command := tool.build()
			_, operands, _ := strings.Cut(command.Use, " ")
			command.Use, command.Example = tool.name+" "+operands, ""
			return asRoot(command), tool.spell(command, args)
		}
	}
	root := asRoot(rootCommand())
	for _, sub := range subcommands {
		if len(args) > 0 && args[0] == sub.name {
			command := sub.build()
			root.AddCommand(command)
			root.CompletionOptions.DisableDefaultCmd = true
			return root, sub.spell(command, args)
		}
	}
	for _, sub := range subcommands {
		root.AddCommand(sub.build())
	}
	return root, append([]string{}, args...)
}

func rootCommand() *cobra.Command {
	cobra.EnableCommandSorting = false
	return &cobra.Command{
		Use: "spvreq",
		Long: `spvreq says what a SPIR-V module needs, why, and whether a target will accept it.
It also compiles LLVM IR into a module that the target will accept.

Exit status: 0 fine, 1 the input is rejected, 2 wrong usage, a bad policy or device file, or an I/O error.`,
		Example: `  spvreq compile --policy policy.yaml kernel.ll -o kernel.spv
  spvreq validate --device vulkaninfo.json shaders/
  spvreq analyze --why Float64 kernel.spv`,
	}
}

func asRoot(command *cobra.Command) *cobra.Command {
	command.SilenceErrors, command.SilenceUsage = true, true
	command.SetFlagErrorFunc(explainFlagError)
	wantsVersion := command.Flags().Bool("version", false, "print the versions of spvreq and its grammar")
	check, work := command.Args, command.RunE
	if check != nil {
		command.Args = func(c *cobra.Command, args []string) error {
			if *wantsVersion {
				return nil
			}
			return check(c, args)
		}
	}
	command.RunE = func(c *cobra.Command, args []string) error {
		switch {
		case *wantsVersion:
			_, err := fmt.Printf("spvreq %s\nSPIR-V %v, grammar of SPIRV-Headers %s\n", version(), grammar.LatestVersion, grammar.Release)
			return err
		case work != nil:
			return work(c, args)
		}
		return needsSubcommand(c, args)
	}
	return command
}

// needsSubcommand runs a command that only groups others.
func needsSubcommand(c *cobra.Command, args []string) error {
	if len(args) > 0 {
		c.SuggestionsMinimumDistance = 2
		return usageError(c, "unknown command %q; %s", args[0], didYouMean(c.SuggestionsFor(args[0])))
	}
	c.SetOut(c.ErrOrStderr())
	if err := c.Help(); err != nil {
		return err
	}
	return exitTrouble
}

func didYouMean(names []string) string {
	if len(names) == 0 {
		return ""
	}
	return "did you mean " + names[0] + "?"
}

// releaseVersion is set by the release script.
var releaseVersion string

func version() string {
	if info, ok := debug.ReadBuildInfo(); ok && releaseVersion == "" {
		return info.Main.Version
	}
	return releaseVersion
}

func usageError(c *cobra.Command, format string, args ...any) error {
	return fmt.Errorf("%s\nrun '%s --help' for usage", strings.TrimSuffix(fmt.Sprintf(format, args...), "; "), c.CommandPath())
}

func explainFlagError(c *cobra.Command, err error) error {
	wrong, unknown := strings.CutPrefix(err.Error(), "unknown flag: ")
	if !unknown {
		return usageError(c, "%v", err)
	}
	var names []string
	c.Flags().VisitAll(func(flag *pflag.Flag) { names = append(names, "--"+flag.Name) })
	return usageError(c, "unknown flag %s; %s", wrong, spelling.Hint(wrong, names))
}

// inputs returns a check that a command has from least to most inputs. A most below zero is no bound.
func inputs(least, most int) cobra.PositionalArgs {
	return func(c *cobra.Command, args []string) error {
		switch {
		case len(args) < least:
			return usageError(c, "no input is named; \"-\" is standard input")
		case most >= 0 && len(args) > most:
			return usageError(c, "unexpected argument %q", args[most])
		}
		return nil
	}
}

// spell rewrites LLVM's -flag as --flag, leaving the values of flags alone.
func (s subcommand) spell(c *cobra.Command, args []string) []string {
	args = append([]string{}, args...)
	for i := 0; s.llvmFlags && i < len(args) && args[i] != "--"; i++ {
		name, _, hasValue := strings.Cut(strings.TrimLeft(args[i], "-"), "=")
		if !strings.HasPrefix(args[i], "-") || name == "" {
			continue
		}
		flag := c.Flags().Lookup(name)
		switch {
		case len(name) == 1:
			args[i], flag = "-"+strings.TrimLeft(args[i], "-"), c.Flags().ShorthandLookup(name)
		case slices.Contains(optimizationLevels, strings.TrimPrefix(name, "O")):
			args[i] = "-" + name
		default:
			args[i] = "--" + strings.TrimLeft(args[i], "-")
		}
		if flag != nil && flag.NoOptDefVal == "" && !hasValue {
			i++
		}
	}
	return args
}
