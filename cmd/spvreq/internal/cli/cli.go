// Package cli adds subcommands, help, suggestions and shell completion to the standard flag package.
//
// That package takes one dash or two, and "=value" or a separate word, as llc
// does. pflag and cobra do not, and they import net, which makes a plain "go
// build" link against the C library and adds a third to a small module's time.
package cli

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"

	"github.com/spvreq/spvreq/internal/spelling"
)

// Unlimited is the MaxArgs of a command that takes any number.
const Unlimited = -1

// An Action runs a command on its arguments.
type Action func(args []string) error

// A Command either runs, or groups others.
type Command struct {
	Name, Operands, Summary, Details, Example string
	MinArgs, MaxArgs                          int
	// Setup declares the flags. It is called only for the command that was named.
	Setup       func(*Flags) Action
	Subcommands []*Command
	// ArgWords, if set, completes the arguments. Otherwise they are files.
	ArgWords func() []string
}

// A UsageError is a fault in the command line.
type UsageError struct {
	Problem string
	// Command is what to ask for help, such as "spvreq compile". Execute fills it in.
	Command string
}

func (e *UsageError) Error() string {
	return fmt.Sprintf("%s\nrun '%s --help' for usage", e.Problem, e.Command)
}

// Execute runs the command that args select. program is the binary's name, and version answers --version.
func (c *Command) Execute(program string, args []string, version func() string) error {
	if len(args) > 0 && args[0] == completeWord {
		_, err := fmt.Print(strings.Join(append(c.complete(args[1:]), ""), "\n"))
		return err
	}
	if len(args) > 0 && args[0] == "help" && c.Subcommands != nil {
		args = append(slices.Clone(args[1:]), "--help")
	}
	c, path, args := c.descend(program, args)
	err := c.run(path, args, version)
	if usage, ok := errors.AsType[*UsageError](err); ok {
		usage.Command = path
	}
	return err
}

func (c *Command) descend(path string, args []string) (*Command, string, []string) {
	for _, sub := range c.Subcommands {
		if len(args) > 0 && sub.Name == args[0] {
			return sub.descend(path+" "+sub.Name, args[1:])
		}
	}
	return c, path, args
}

func (c *Command) declare() (*Flags, Action) {
	flags := &Flags{FlagSet: flag.NewFlagSet(c.Name, flag.ContinueOnError)}
	flags.SetOutput(io.Discard)
	flags.Usage = func() {}
	flags.BoolVar(&flags.version, "version", false, "print the versions of spvreq and its grammar")
	if c.Setup == nil {
		return flags, nil
	}
	return flags, c.Setup(flags)
}

func (c *Command) run(path string, args []string, version func() string) error {
	flags, action := c.declare()
	if action == nil && len(args) > 0 && !strings.HasPrefix(args[0], "-") {
		return &UsageError{Problem: spelling.Unknown("command", args[0], c.subcommandNames())}
	}
	args, err := flags.parse(args)
	switch {
	case errors.Is(err, flag.ErrHelp):
		_, err = io.WriteString(os.Stdout, c.help(path, flags))
		return err
	case err != nil:
		return &UsageError{Problem: flags.explain(err)}
	case flags.version:
		_, err = fmt.Println(version())
		return err
	case action == nil:
		return &UsageError{Problem: "name a command: " + strings.Join(c.subcommandNames(), ", ")}
	case len(args) < c.MinArgs:
		return &UsageError{Problem: "expected " + c.Operands}
	case c.MaxArgs != Unlimited && len(args) > c.MaxArgs:
		return &UsageError{Problem: fmt.Sprintf("unexpected argument %q", args[c.MaxArgs])}
	}
	return action(args)
}

func (c *Command) subcommandNames() (names []string) {
	for _, sub := range c.Subcommands {
		names = append(names, sub.Name)
	}
	return names
}
