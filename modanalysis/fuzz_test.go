package modanalysis_test

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/spvreq/spvreq/extensions/policy"
	"github.com/spvreq/spvreq/modanalysis"
	"github.com/spvreq/spvreq/modanalysis/fix"
	"github.com/spvreq/spvreq/modanalysis/validate"
	"github.com/spvreq/spvreq/spirv"
	"github.com/spvreq/spvreq/spirv/asm"
	"github.com/spvreq/spvreq/spirv/diag"
)

// validatorCases returns the modules of the validator's tests, which between them use most instructions.
func validatorCases(t testing.TB) (modules []*spirv.Module) {
	err := filepath.WalkDir("validate/testdata", func(path string, _ fs.DirEntry, err error) error {
		text, _ := os.ReadFile(path)
		for part := range strings.SplitSeq(string(text), "\n; ---") {
			if m, err := asm.Assemble(path, "; "+part, asm.AssembleOptions{}); err == nil && filepath.Ext(path) == ".spvasm" {
				modules = append(modules, m)
			}
		}
		return err
	})
	if err != nil || len(modules) == 0 {
		t.Fatalf("found %d modules: %v", len(modules), err)
	}
	return modules
}

func variedPolicies(t testing.TB) (policies []*policy.Policy) {
	for _, options := range []policy.Options{
		{}, {Target: "vulkan1.4"}, {Target: "opengl4.5"},
		{Devices: []string{"../testdata/devices/tablet.vulkaninfo.json"}}, {Devices: []string{"../testdata/examples/clinfo.json"}},
	} {
		p, err := policy.New(options)
		if err != nil {
			t.Fatal(err)
		}
		policies = append(policies, p)
	}
	return policies
}

// exercise runs everything that takes a module. Nothing may panic, and fix may not spoil a valid module.
func exercise(t *testing.T, m *spirv.Module, p *policy.Policy) {
	if err := asm.Disassemble(io.Discard, m, asm.DisassembleOptions{Comment: true, NestedIndent: true, ReorderBlocks: true}); err != nil {
		t.Fatal(err)
	}
	_ = validate.Module(m, p, validate.Options{})
	report := modanalysis.Analyze(m, p)
	for _, need := range report.Capabilities[:min(3, len(report.Capabilities))] {
		report.Why(need.Name)
	}
	options := fix.Options{Policy: p}
	if len(report.EntryPoints) > 1 {
		options.Entries = []string{report.EntryPoints[1].Name}
	}
	_, err := fix.Module(m, options)
	if found, _ := errors.AsType[diag.List](err); len(found) > 0 && found[0].Rule == diag.InternalError {
		t.Errorf("fix: %v %v", err, found[0].Notes)
	}
}

// FuzzBinary covers the binary reader and all that runs behind it.
func FuzzBinary(f *testing.F) {
	policies := variedPolicies(f)
	for i, m := range validatorCases(f) {
		f.Add(m.Bytes(), uint8(i%2))
	}
	f.Fuzz(func(t *testing.T, data []byte, choice uint8) {
		if m, err := spirv.Read(data); err == nil {
			exercise(t, m, policies[int(choice)%len(policies)])
		}
	})
}

// FuzzOperands moves three words of a module by a little. Most words are ids, so far more of its inputs get past the reader.
func FuzzOperands(f *testing.F) {
	modules, policies := validatorCases(f), variedPolicies(f)
	for i := range modules {
		f.Add(uint16(i), uint8(i), uint32(i*7919), uint32(0), uint32(0))
	}
	f.Fuzz(func(t *testing.T, module uint16, choice uint8, first, second, third uint32) {
		original := modules[int(module)%len(modules)]
		words := append([]uint32(nil), original.Words...)
		for _, edit := range []uint32{first, second, third} {
			words[int(edit>>16)%len(words)] += edit & 0xffff % uint32(original.Bound())
			words[int(edit>>16)%len(words)] -= min(edit&0xffff, uint32(original.Bound())/2)
		}
		if m, err := spirv.FromWords(words, nil); err == nil {
			exercise(t, m, policies[int(choice)%len(policies)])
		}
	})
}

func TestConcurrentUseGivesTheSameFindings(t *testing.T) {
	modules, p := validatorCases(t), variedPolicies(t)[3]
	findings := func() (all []string) {
		for _, m := range modules {
			all = append(all, validate.Module(m, p, validate.Options{}).Error(), modanalysis.Analyze(m, p).Version.Needed.String())
		}
		return all
	}
	var results [4][]string
	var running sync.WaitGroup
	for i := range results {
		running.Go(func() { results[i] = findings() })
	}
	running.Wait()
	for _, result := range results {
		if difference := cmp.Diff(findings(), result); difference != "" {
			t.Error(difference)
		}
	}
}
