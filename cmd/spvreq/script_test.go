package main

import (
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/spvreq/spvreq/internal/peer"
)

const repository = "../.."

func TestMain(m *testing.M) {
	names := map[string]func(){"spvreq": main}
	for _, tool := range standIns {
		names[tool.name] = main
	}
	testscript.Main(m, names)
}

// TestCases runs every case under the top-level testdata folder, so adding a case is adding a file.
//
// A *.txtar file is a script of the testscript package. A *.ll or *.spvasm file
// is an input that carries its script in comments, where %s is the file itself:
//
//	; RUN: spvreq compile %s -filetype=asm -o -   any line of a script
//	; CHECK: OpIAdd %uint {{%\w+}}                the last standard output holds this text, after the previous CHECK's
//	; CHECK-NOT: OpCapability Int64               the last standard output does not hold it anywhere
//	; RUN: exits 1 spvreq compile %s              the command must end with this status
//	; ERROR: case.ll:7:{{.*}}[ir-builtin]         as CHECK, for standard error
//
// Text matches literally, but for regular expressions within {{ }}. A line that
// starts with [peer:spirv-val] runs only where that program is installed, and
// "peer spirv-val out.spv" runs it.
func TestCases(t *testing.T) {
	scripts := t.TempDir()
	var paths []string
	err := filepath.WalkDir(filepath.Join(repository, "testdata"), func(path string, _ fs.DirEntry, err error) error {
		script := scriptOf(t, path)
		if err != nil || script == "" {
			return err
		}
		paths = append(paths, filepath.Join(scripts, filepath.Base(filepath.Dir(path))+"-"+filepath.Base(path)+".txt"))
		return os.WriteFile(paths[len(paths)-1], []byte(script), 0o644)
	})
	if err != nil {
		t.Fatal(err)
	}
	testscript.Run(t, scriptParams(t, paths...))
}

func scriptOf(t *testing.T, path string) string {
	extension := filepath.Ext(path)
	if extension != ".txtar" && extension != ".ll" && extension != ".spvasm" {
		return ""
	}
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	if extension == ".txtar" {
		return string(text)
	}
	if script := embeddedScript(string(text), filepath.Base(path)); script != "" {
		return script + "-- " + filepath.Base(path) + " --\n" + string(text)
	}
	return ""
}

var directive = regexp.MustCompile(`(?m)^\s*; (RUN|CHECK|CHECK-NOT|ERROR): *(.*?)\r?$`)

func embeddedScript(text, name string) string {
	var script strings.Builder
	// The checks since the last command accumulate, which makes them match in order.
	inOrder := map[string]string{}
	for _, match := range directive.FindAllStringSubmatch(text, -1) {
		switch kind, rest := match[1], match[2]; kind {
		case "RUN":
			clear(inOrder)
			script.WriteString(strings.ReplaceAll(rest, "%s", name))
		case "CHECK-NOT":
			script.WriteString("! stdout '" + patternOf(rest) + "'")
		default:
			inOrder[kind] += `(?s:.*?)` + patternOf(rest)
			script.WriteString(map[string]string{"CHECK": "stdout", "ERROR": "stderr"}[kind] + ` '\A` + inOrder[kind] + "'")
		}
		script.WriteString("\n")
	}
	return script.String()
}

func patternOf(text string) (pattern string) {
	for text != "" {
		literal, rest, _ := strings.Cut(text, "{{")
		expression, after, _ := strings.Cut(rest, "}}")
		pattern, text = pattern+regexp.QuoteMeta(literal)+"(?:"+expression+")", after
	}
	return strings.ReplaceAll(pattern, "'", "''")
}

func scriptParams(t *testing.T, paths ...string) testscript.Params {
	root, err := filepath.Abs(repository)
	if err != nil {
		t.Fatal(err)
	}
	return testscript.Params{
		Files: paths,
		Setup: func(env *testscript.Env) error {
			env.Setenv("TESTDATA", filepath.Join(root, "testdata"))
			return nil
		},
		Condition: func(condition string) (bool, error) {
			_, err := peer.Find(strings.TrimPrefix(condition, "peer:"))
			return err == nil, nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"exits": exitsCommand, "peer": peerCommand},
	}
}

func exitsCommand(ts *testscript.TestScript, _ bool, args []string) {
	if err := ts.Exec(args[1], args[2:]...); err == nil || err.Error() != "exit status "+args[0] {
		ts.Fatalf("wanted exit status %s, got: %v", args[0], err)
	}
}

func peerCommand(ts *testscript.TestScript, wantFailure bool, args []string) {
	path, err := peer.Find(args[0])
	ts.Check(err)
	if err := ts.Exec(path, args[1:]...); (err != nil) != wantFailure {
		ts.Fatalf("%s: %v", args[0], err)
	}
}
