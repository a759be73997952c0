package policy

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/spvreq/spvreq/extensions/target"
	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/internal/files"
	"github.com/spvreq/spvreq/internal/spelling"
	"github.com/spvreq/spvreq/spirv/diag"
)

// MaxBytes is the size of the largest policy file.
const MaxBytes = 1 << 20

// A loader applies a file and those that it extends to a policy.
type loader struct {
	*Policy
	faults diag.List
	// open holds the files being read, and done those that are finished.
	open, done []os.FileInfo
}

// A fileReader reads one file of a loader.
type fileReader struct {
	*loader
	path  string
	lines []string
}

func (p *Policy) readFile(path string) error {
	l := &loader{Policy: p}
	if err := l.include(path); err != nil {
		return fmt.Errorf("policy file %s: %w", path, err)
	}
	return l.faults.Limited().Err()
}

func (l *loader) include(path string) error {
	info, err := os.Stat(path)
	same := func(other os.FileInfo) bool { return os.SameFile(info, other) }
	switch {
	case err != nil:
		return files.Cause(err)
	case slices.ContainsFunc(l.open, same):
		return errors.New("the files extend each other in a circle")
	case slices.ContainsFunc(l.done, same):
		return nil
	}
	data, err := files.Read(path, MaxBytes)
	if err != nil {
		return files.Cause(err)
	}
	text := files.Text(data)
	l.open = append(l.open, info)
	(&fileReader{l, path, strings.Split(string(text), "\n")}).read(text)
	l.open, l.done = l.open[:len(l.open)-1], append(l.done, info)
	return nil
}

func (r *fileReader) read(text []byte) {
	var document, second yaml.Node
	decoder := yaml.NewDecoder(bytes.NewReader(text))
	err := decoder.Decode(&document)
	if err == nil {
		err = decoder.Decode(&second)
	}
	switch {
	case err == nil && !isEmpty(second.Content[0]):
		r.fail(&second, "a policy file holds one YAML document, and a second starts here")
	case err != nil && !errors.Is(err, io.EOF):
		r.failSyntax(err)
	case len(document.Content) > 0:
		r.section(document.Content[0], "a policy", []key{
			{"extends", r.extends}, {"target", r.target}, {"devices", r.deviceList}, {"max-version", r.maxVersionKey},
			{"extensions", r.extensionSection}, {"capabilities", r.capabilitySection}, {"rules", r.rules},
		})
	}
}

func (r *fileReader) failSyntax(err error) {
	at, cause := &yaml.Node{Line: 1}, strings.TrimPrefix(err.Error(), "yaml: ")
	if _, scanErr := fmt.Sscanf(cause, "line %d:", &at.Line); scanErr == nil {
		_, cause, _ = strings.Cut(cause, ": ")
	}
	fault := r.fail(at, "not valid YAML: %s", cause)
	switch nearby := strings.Join(r.lines[min(at.Line, len(r.lines))-1:min(at.Line+1, len(r.lines))], "\n"); {
	case strings.Contains(nearby, "\t"):
		fault.Suggest("indent with spaces, since YAML does not allow tabs there")
	case strings.Contains(nearby, "\u00a0"):
		fault.Suggest("replace the no-break space (U+00A0) there with a plain one")
	case strings.Contains(cause, "anchor") || strings.Contains(cause, "alias") || strings.Contains(cause, "alphabetic"):
		fault.Suggest("put quotes around a pattern that starts with *")
	}
}

func (r *fileReader) fail(at *yaml.Node, format string, args ...any) *diag.Diagnostic {
	fault := diag.New(diag.PolicyFile, format, args...)
	fault.Position = diag.Position{File: r.path, Line: at.Line, Column: at.Column}
	if at.Line <= len(r.lines) {
		fault.Snippet = diag.Shorten(strings.TrimSpace(r.lines[at.Line-1]))
	}
	r.faults = append(r.faults, fault)
	return fault
}

func (r *fileReader) place(at *yaml.Node) string { return fmt.Sprintf("%s:%d", r.path, at.Line) }

// A key is one entry that a section may have.
type key struct {
	name string
	read func(value *yaml.Node)
}

func isEmpty(node *yaml.Node) bool { return node.Kind == yaml.ScalarNode && node.Tag == "!!null" }

func dealias(node *yaml.Node) *yaml.Node { return cmp.Or(node.Alias, node) }

// section reads a mapping. Its keys apply in the order listed, so that extends comes first wherever it stands.
func (r *fileReader) section(node *yaml.Node, what string, keys []key) {
	var names []string
	for _, k := range keys {
		names = append(names, k.name)
	}
	if node.Kind != yaml.MappingNode {
		r.fail(node, "%s is made of \"key: value\" lines", what).Suggest("the keys are %s", diag.Shorten(strings.Join(names, ", ")))
		return
	}
	values := map[string]*yaml.Node{}
	for pair := range slices.Chunk(node.Content, 2) {
		switch name := pair[0].Value; {
		case len(r.faults) > diag.MaxDiagnostics:
		case !slices.Contains(names, name):
			r.fail(pair[0], "unknown key %q in %s", name, what).Help =
				cmp.Or(spelling.Hint(name, names), "the keys are "+diag.Shorten(strings.Join(names, ", ")))
		case values[name] != nil:
			r.fail(pair[0], "the key %q appears twice", name).Note("the first is on line %d", values[name].Line)
		default:
			values[name] = dealias(pair[1])
		}
	}
	for _, k := range keys {
		if value := values[k.name]; value != nil && !isEmpty(value) {
			k.read(value)
		}
	}
}

// items returns the names of a list. One name counts as a list.
func (r *fileReader) items(node *yaml.Node) (names []*yaml.Node) {
	list := []*yaml.Node{node}
	if node.Kind == yaml.SequenceNode {
		list = node.Content
	}
	for _, item := range list {
		if item = dealias(item); len(r.faults) <= diag.MaxDiagnostics && !isEmpty(item) && r.isScalar(item) {
			names = append(names, item)
		}
	}
	return names
}

func (r *fileReader) isScalar(node *yaml.Node) bool {
	if node.Kind != yaml.ScalarNode {
		r.fail(node, "expected a single value here, not a list or a section")
	}
	return node.Kind == yaml.ScalarNode
}

func (r *fileReader) resolvePath(node *yaml.Node) string {
	if filepath.IsAbs(node.Value) {
		return node.Value
	}
	return filepath.Join(filepath.Dir(r.path), node.Value)
}

func (r *fileReader) extends(node *yaml.Node) {
	for _, item := range r.items(node) {
		if err := r.include(r.resolvePath(item)); err != nil {
			r.fail(item, "cannot extend %s: %v", r.resolvePath(item), err)
		}
	}
}

func (r *fileReader) deviceList(node *yaml.Node) {
	for _, item := range r.items(node) {
		err := r.addDevices(r.resolvePath(item))
		if faults, ok := errors.AsType[diag.List](err); ok {
			faults[0].Note("the device file is named at %s", r.place(item))
			r.faults = append(r.faults, faults...)
		} else if err != nil {
			r.fail(item, "%v", err)
		}
	}
}

func (r *fileReader) target(node *yaml.Node) {
	if env, ok := target.Named(node.Value); ok {
		r.env = env
	} else if r.isScalar(node) {
		r.fail(node, "unknown target %q", node.Value).Help = spelling.Hint(node.Value, target.Names())
	}
}

func (r *fileReader) maxVersionKey(node *yaml.Node) {
	if version, ok := grammar.ParseVersion(node.Value); ok {
		r.maxVersion, r.maxVersionPlace = version, r.place(node)
	} else if r.isScalar(node) {
		r.fail(node, "%q is not a SPIR-V version", node.Value).Suggest("write one of 1.0 to %v", grammar.LatestVersion)
	}
}

func (r *fileReader) extensionSection(node *yaml.Node) {
	r.section(node, "extensions", r.filterKeys(&r.extensions, &extensionNames))
}

func (r *fileReader) capabilitySection(node *yaml.Node) {
	r.section(node, "capabilities", append(r.filterKeys(&r.capabilities, &capabilityNames), key{"avoid", func(node *yaml.Node) {
		for _, p := range r.patterns(node, &capabilityNames) {
			r.avoidMatching(p)
		}
	}}))
}

func (r *fileReader) filterKeys(f *filter, names *vocabulary) []key {
	return []key{
		{"allow", func(node *yaml.Node) {
			f.restricted, f.allowPlace, f.allow = true, r.place(node), append(f.allow, r.patterns(node, names)...)
		}},
		{"deny", func(node *yaml.Node) { f.deny = append(f.deny, r.patterns(node, names)...) }},
	}
}

func (r *fileReader) patterns(node *yaml.Node, names *vocabulary) (patterns []pattern) {
	for _, item := range r.items(node) {
		resolved, problem, hint := names.resolve(item.Value)
		switch {
		case problem == "":
			patterns = append(patterns, pattern{resolved, r.place(item)})
		case len(r.faults) > diag.MaxDiagnostics:
			return nil
		case strings.ContainsAny(item.Value, ", "):
			r.fail(item, "%s", problem).Suggest("write several names as a list: [A, B]")
		default:
			r.fail(item, "%s", problem).Help = hint
		}
	}
	return patterns
}

func (r *fileReader) rules(node *yaml.Node) {
	var keys []key
	for _, rule := range diag.Rules() {
		keys = append(keys, key{rule.ID, func(value *yaml.Node) { r.level(rule, value) }})
	}
	r.section(node, "rules", keys)
}

var levels = []string{diag.Error.String(), diag.Warning.String(), diag.Off.String()}

func (r *fileReader) level(rule *diag.Rule, node *yaml.Node) {
	switch level := slices.Index(levels, node.Value); {
	case level < 0:
		r.fail(node, "a rule's level is error, warning or off, not %q", node.Value).Help = spelling.Hint(node.Value, levels)
	case rule.Fixed && diag.Severity(level) != diag.Error:
		r.fail(node, "%s is always an error, because nothing else can be checked without it", rule.ID)
	case r.severities == nil:
		r.severities = map[*diag.Rule]diag.Severity{rule: diag.Severity(level)}
	default:
		r.severities[rule] = diag.Severity(level)
	}
}
