package llvm_test

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/spvreq/spvreq/extensions/policy"
	"github.com/spvreq/spvreq/llvm"
	"github.com/spvreq/spvreq/spirv/diag"
)

// FuzzCompile covers all that runs behind the IR readers. Whatever is not compiled must be refused with findings.
func FuzzCompile(f *testing.F) {
	texts, _ := filepath.Glob("../testdata/*/*.ll")
	binaries, _ := filepath.Glob("internal/bitcode/testdata/*.bc")
	for i, path := range slices.Concat(texts, binaries) {
		input, err := os.ReadFile(path)
		if err != nil {
			f.Fatal(err)
		}
		f.Add(input, i%2 == 0)
	}
	everything, err := policy.New(policy.Options{Extensions: []string{"all"}})
	if err != nil {
		f.Fatal(err)
	}
	f.Fuzz(func(t *testing.T, input []byte, withEverything bool) {
		options := llvm.Options{Triple: "spirv64"}
		if withEverything {
			options.Policy, options.Passes = everything, []string{"combine-stores"}
		}
		_, err := llvm.Compile(input, options)
		found, _ := errors.AsType[diag.List](err)
		if err != nil && len(found) == 0 || slices.ContainsFunc(found, func(d *diag.Diagnostic) bool { return d.Rule == diag.InternalError }) {
			t.Error(err)
		}
	})
}
