package main

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/spvreq/spvreq/internal/peer"
)

// codeBlock returns the first block of a language in a page.
func codeBlock(t *testing.T, page, language string) string {
	_, rest, found := strings.Cut(repositoryFile(t, page), "```"+language+"\n")
	if !found {
		t.Fatalf("%s has no %s block", page, language)
	}
	block, _, _ := strings.Cut(rest, "```")
	return block
}

func TestREADME(t *testing.T) {
	folder := t.TempDir()
	if err := os.CopyFS(filepath.Join(folder, "testdata", "examples"), os.DirFS(filepath.Join(repository, "testdata", "examples"))); err != nil {
		t.Fatal(err)
	}
	first, _, _ := strings.Cut(codeBlock(t, "README.md", "sh"), "\n")
	spvreq(t, folder, exitFine, strings.Fields(strings.TrimPrefix(first, "go run ./cmd/spvreq "))...)
	for _, step := range strings.Split(codeBlock(t, "README.md", "console"), "$ spvreq ")[1:] {
		line, want, _ := strings.Cut(step, "\n")
		status := exitFine
		if strings.Contains(want, ": error: ") {
			status = exitRejected
		}
		stdout, stderr := spvreq(t, folder, status, strings.Fields(line)...)
		if difference := cmp.Diff(want, stdout+stderr); difference != "" {
			t.Errorf("spvreq %s (-README +now):\n%s", line, difference)
		}
	}
}

func TestRulesPageIsCurrent(t *testing.T) {
	if page, _ := spvreq(t, ".", exitFine, "rules", "--format", "markdown"); page != repositoryFile(t, "docs/rules.md") {
		t.Error("docs/rules.md is out of date: run go generate ./cmd/spvreq")
	}
}

func TestLinksLeadSomewhere(t *testing.T) {
	pages, _ := filepath.Glob(filepath.Join(repository, "docs", "*.md"))
	for _, page := range append(pages, filepath.Join(repository, "README.md")) {
		text, err := os.ReadFile(page)
		text = regexp.MustCompile("(?s)```.*?```").ReplaceAll(text, nil)
		for _, link := range regexp.MustCompile(`\]\(([\w./-]+)[#)]`).FindAllSubmatch(text, -1) {
			_, missing := os.Stat(filepath.Join(filepath.Dir(page), string(link[1])))
			err = errors.Join(err, missing)
		}
		if err != nil {
			t.Errorf("%s: %v", page, err)
		}
	}
}

func TestCMakeSnippet(t *testing.T) {
	cmake := peer.Path(t, "cmake")
	peer.Path(t, "clang-22")
	peer.Path(t, "make")
	folder := folderWith(t, map[string]string{
		"CMakeLists.txt": "cmake_minimum_required(VERSION 3.18)\nproject(example NONE)\n" + codeBlock(t, "docs/migrating.md", "cmake"),
		"policy.yaml":    repositoryFile(t, "testdata/examples/policy.yaml"),
		"kernel.cl":      "kernel void twice(global float *p) { p[get_global_id(0)] *= 2; }\n",
	})
	build := filepath.Join(folder, "build")
	for _, args := range [][]string{{"-S", folder, "-B", build}, {"--build", build}} {
		if output, err := exec.Command(cmake, args...).CombinedOutput(); err != nil {
			t.Fatalf("%v\n%s", err, output)
		}
	}
	if text, _ := spvreq(t, build, exitFine, "dis", "kernel.spv"); !strings.Contains(text, `"twice"`) {
		t.Errorf("the kernel is not in\n%s", text)
	}
}
