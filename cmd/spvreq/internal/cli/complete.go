package cli

import (
	"flag"
	"slices"
	"strings"
)

// completeWord is the hidden first argument by which a shell asks what may follow. No answer means a file.
const completeWord = "__complete"

// Shells lists those that CompletionScript knows.
var Shells = []string{"bash", "zsh", "fish"}

var scripts = [...]string{
	`_PROGRAM() {
  local IFS=$'\n'
  COMPREPLY=($("$1" __complete "${COMP_WORDS[@]:1:COMP_CWORD}" 2>/dev/null))
}
complete -o default -F _PROGRAM PROGRAM
`,
	`#compdef PROGRAM
_PROGRAM() {
  local -a found
  found=(${(f)"$(${words[1]} __complete "${(@)words[2,CURRENT]}" 2>/dev/null)"})
  if (( $#found )); then compadd -- $found; else _files; fi
}
if [[ $funcstack[1] == _PROGRAM ]]; then _PROGRAM; else compdef _PROGRAM PROGRAM; fi
`,
	`complete -c PROGRAM -a '(PROGRAM __complete (commandline -opc)[2..-1] (commandline -ct | string collect --allow-empty))'
`,
}

// CompletionScript returns the script that makes a shell complete program's command line, or "" for an unknown shell.
func CompletionScript(shell, program string) string {
	if at := slices.Index(Shells, shell); at >= 0 {
		return strings.ReplaceAll(scripts[at], "PROGRAM", program)
	}
	return ""
}

// complete returns what the last of words, which is being typed, may become.
func (c *Command) complete(words []string) []string {
	if len(words) == 0 {
		return nil
	}
	typed := words[len(words)-1]
	c, _, before := c.descend("", words[:len(words)-1])
	// bash splits --flag=value into three words.
	before = slices.DeleteFunc(slices.Clone(before), func(word string) bool { return word == "=" })
	flags, _ := c.declare()
	var candidates []string
	switch name, _, hasValue := strings.Cut(typed, "="); {
	case typed == "=" && len(before) > 0:
		return flags.values(before[len(before)-1])
	case len(before) > 0 && flags.takesValue(before[len(before)-1]):
		candidates = flags.values(before[len(before)-1])
	case hasValue:
		for _, value := range flags.values(name) {
			candidates = append(candidates, name+"="+value)
		}
	case strings.HasPrefix(typed, "-"):
		candidates = flags.names()
	case c.ArgWords != nil:
		candidates = c.ArgWords()
	default:
		candidates = c.subcommandNames()
	}
	return slices.DeleteFunc(slices.Clone(candidates), func(word string) bool { return !strings.HasPrefix(word, typed) })
}

func (f *Flags) takesValue(word string) bool {
	known := f.Lookup(strings.TrimLeft(word, "-"))
	if known == nil || !strings.HasPrefix(word, "-") {
		return false
	}
	value, _ := flag.UnquoteUsage(known)
	return value != ""
}

func (f *Flags) values(word string) []string {
	if words := f.words[strings.TrimLeft(word, "-")]; words != nil {
		return words()
	}
	return nil
}
