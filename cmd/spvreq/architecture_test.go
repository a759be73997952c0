package main

import (
	"bytes"
	"encoding/json"
	"os"
	"os/exec"
	"path"
	"strings"
	"testing"
)

const modulePrefix = "github.com/spvreq/spvreq/"

type listedPackage struct {
	ImportPath        string
	Imports, CgoFiles []string
}

// listPackages returns the module's packages and all that they depend on.
func listPackages(t *testing.T) (packages []listedPackage) {
	t.Helper()
	command := exec.Command("go", "list", "-deps", "-json=ImportPath,Imports,CgoFiles", modulePrefix+"...")
	// Without cgo, the files that use it would go unlisted.
	command.Env, command.Stderr = append(os.Environ(), "CGO_ENABLED=1"), t.Output()
	listing, err := command.Output()
	if err != nil {
		t.Fatal(err)
	}
	for decoder := json.NewDecoder(bytes.NewReader(listing)); decoder.More(); {
		var p listedPackage
		if err := decoder.Decode(&p); err != nil {
			t.Fatal(err)
		}
		packages = append(packages, p)
	}
	return packages
}

// layers gives each folder's row in the first table of docs/architecture.md, from 1.
type layers map[string]int

func readLayers(t *testing.T) layers {
	t.Helper()
	text, err := os.ReadFile("../../docs/architecture.md")
	if err != nil {
		t.Fatal(err)
	}
	table, _, _ := strings.Cut(string(text), "\n## ")
	rows := layers{}
	for i, row := range strings.Split(table, "\n| `")[1:] {
		folders, _, _ := strings.Cut(row, "` |")
		for folder := range strings.SplitSeq(folders, "`, `") {
			rows[folder] = i + 1
			if _, err := os.Stat("../../" + folder); err != nil {
				t.Errorf("the table lists a folder that is gone: %v", err)
			}
		}
	}
	return rows
}

// of returns the row of a folder or of its nearest listed parent, or else 0.
func (l layers) of(folder string) int {
	for folder != "." && l[folder] == 0 {
		folder = path.Dir(folder)
	}
	return l[folder]
}

func TestImportsFollowTheDocumentedOrder(t *testing.T) {
	rows := readLayers(t)
	for _, p := range listPackages(t) {
		from, ours := strings.CutPrefix(p.ImportPath, modulePrefix)
		if !ours {
			continue
		}
		if rows.of(from) == 0 {
			t.Errorf("%s has no row in docs/architecture.md", from)
		}
		for _, imported := range p.Imports {
			if to, ours := strings.CutPrefix(imported, modulePrefix); ours && rows.of(to) > rows.of(from) {
				t.Errorf("%s imports %s, which is below it in docs/architecture.md", from, to)
			}
		}
	}
}

func TestNothingNeedsTheNetworkOrC(t *testing.T) {
	for _, p := range listPackages(t) {
		if p.ImportPath == "net" || len(p.CgoFiles) > 0 {
			t.Errorf("the module depends on %[1]s, which would link the C library; `go mod why %[1]s` says how", p.ImportPath)
		}
	}
}
