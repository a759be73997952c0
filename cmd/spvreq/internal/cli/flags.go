package cli

import (
	"flag"
	"fmt"
	"slices"
	"strings"

	"github.com/spvreq/spvreq/internal/spelling"
)

// Flags are the flags of one command.
type Flags struct {
	*flag.FlagSet
	// Appendix, if set, returns more text for the end of the help.
	Appendix func() string

	version bool
	words   map[string]func() []string
}

// Complete says which words a flag's value may be. Otherwise it is completed as a file.
func (f *Flags) Complete(name string, words func() []string) {
	if f.words == nil {
		f.words = map[string]func() []string{}
	}
	f.words[name] = words
}

// Choice adds a flag that takes one of a few words, the first by default.
func (f *Flags) Choice(value *string, name, usage string, allowed ...string) {
	*value = allowed[0]
	f.Complete(name, func() []string { return allowed })
	f.Func(name, usage+": `"+strings.Join(allowed, "|")+"`", func(word string) error {
		if *value = word; !slices.Contains(allowed, word) {
			return fmt.Errorf("expected one of %s", strings.Join(allowed, ", "))
		}
		return nil
	})
}

// Repeated adds a flag that may be given many times.
func (f *Flags) Repeated(values *[]string, name, usage string) {
	f.Func(name, usage, func(value string) error {
		*values = append(*values, value)
		return nil
	})
}

// List adds a flag that takes items separated by commas, and may be given many times.
func (f *Flags) List(values *[]string, name, usage string) {
	f.Func(name, usage, func(value string) error {
		*values = append(*values, strings.FieldsFunc(value, func(r rune) bool { return r == ',' || r == ' ' })...)
		return nil
	})
}

// parse returns the arguments, among which flags may stand anywhere before "--".
func (f *Flags) parse(words []string) (args []string, err error) {
	for len(words) > 0 {
		if err := f.Parse(words); err != nil {
			return nil, err
		}
		rest := f.Args()
		if used := len(words) - len(rest); len(rest) == 0 || used > 0 && words[used-1] == "--" {
			return append(args, rest...), nil
		}
		args, words = append(args, rest[0]), rest[1:]
	}
	return args, nil
}

func (f *Flags) explain(err error) string {
	if name, unknown := strings.CutPrefix(err.Error(), "flag provided but not defined: -"); unknown {
		return spelling.Unknown("flag", dashed(name), f.names())
	}
	return err.Error()
}

func (f *Flags) names() []string {
	names := []string{"--help"}
	f.VisitAll(func(each *flag.Flag) { names = append(names, dashed(each.Name)) })
	return names
}

func dashed(name string) string {
	if len(name) <= len("O2") {
		return "-" + name
	}
	return "--" + name
}
