package validate_test

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/spvreq/spvreq/extensions/policy"
	"github.com/spvreq/spvreq/extensions/target"
	"github.com/spvreq/spvreq/modanalysis/validate"
	"github.com/spvreq/spvreq/spirv/asm"
	"github.com/spvreq/spvreq/spirv/diag"
)

// TestCases validates each testdata/**/*.spvasm, which states in comments what to expect:
//
//	; target: vulkan1.2                       the environment; spv1.6 if absent
//	; Version: 1.3                            the SPIR-V version, before any instruction; else the target's newest
//	; option: RelaxBlockLayout                a field of Options, or Limits.StructDepth=2
//	%x = OpFAdd %f %a %i ; want operand-type  a finding on this line; more words must be in its message or VUID
//	; want-module memory-model                a finding that has no line
//	; ---                                     ends one module and starts another
//
// There must be no other findings, so a module with no "want" is valid.
func TestCases(t *testing.T) {
	err := filepath.WalkDir("testdata", func(path string, _ fs.DirEntry, err error) error {
		if filepath.Ext(path) == ".spvasm" {
			t.Run(filepath.ToSlash(path), func(t *testing.T) { checkFile(t, path) })
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
}

func checkFile(t *testing.T, path string) {
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	// Blank lines stand in for the modules before each, so that its lines keep their numbers.
	padding := ""
	for i, module := range strings.Split(string(text), "\n; ---") {
		if i > 0 {
			module = "; ---" + module
		}
		checkModule(t, path, padding+module)
		padding += strings.Repeat("\n", strings.Count(module, "\n")+1)
	}
}

type expectation struct {
	line         int
	rule, phrase string
}

func (e expectation) metBy(d *diag.Diagnostic) bool {
	return d.Position.Line == e.line && d.Rule.ID == e.rule && strings.Contains(d.Message+" "+d.VUID, e.phrase)
}

type testCase struct {
	env     target.Env
	options validate.Options
	wanted  []expectation
}

func checkModule(t *testing.T, path, text string) {
	c := testCase{env: target.Default}
	for i, line := range strings.Split(text, "\n") {
		for _, comment := range strings.Split(line, ";")[1:] {
			if err := c.read(strings.TrimSpace(comment), i+1); err != nil {
				t.Fatalf("%s:%d: %v", path, i+1, err)
			}
		}
	}
	var found diag.List
	m, err := asm.Assemble(path, text, asm.AssembleOptions{DefaultVersion: c.env.MaxVersion})
	if !errors.As(err, &found) {
		found = validate.Module(m, policy.ForTarget(c.env), c.options)
	}
	for _, e := range c.wanted {
		if at := slices.IndexFunc(found, e.metBy); at >= 0 {
			found = slices.Delete(found, at, at+1)
		} else {
			t.Errorf("%s:%d: missing [%s] %s", path, e.line, e.rule, e.phrase)
		}
	}
	for _, d := range found {
		t.Errorf("unexpected: %v %s", d, d.VUID)
	}
}

func (c *testCase) read(comment string, line int) error {
	directive, rest, _ := strings.Cut(comment, " ")
	switch directive {
	case "want-module":
		line = 0
		fallthrough
	case "want":
		rule, phrase, _ := strings.Cut(rest, " ")
		c.wanted = append(c.wanted, expectation{line, rule, phrase})
	case "target:":
		var ok bool
		if c.env, ok = target.Named(rest); !ok {
			return fmt.Errorf("unknown target %q", rest)
		}
	case "option:":
		return c.setOption(rest)
	}
	return nil
}

func (c *testCase) setOption(setting string) error {
	path, value, isNumber := strings.Cut(setting, "=")
	field := reflect.ValueOf(&c.options).Elem()
	for name := range strings.SplitSeq(path, ".") {
		if field = field.FieldByName(name); !field.IsValid() {
			return fmt.Errorf("unknown option %q", path)
		}
	}
	if !isNumber {
		field.SetBool(true)
		return nil
	}
	number, err := strconv.ParseUint(value, 10, 32)
	field.SetUint(number)
	return err
}
