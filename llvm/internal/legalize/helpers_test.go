package legalize_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/spvreq/spvreq/extensions/policy"
	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/llvm"
	"github.com/spvreq/spvreq/llvm/internal/ir"
	"github.com/spvreq/spvreq/llvm/internal/irtest"
	"github.com/spvreq/spvreq/llvm/internal/legalize"
	"github.com/spvreq/spvreq/llvm/internal/steer"
	"github.com/spvreq/spvreq/llvm/internal/text"
	"github.com/spvreq/spvreq/llvm/internal/verify"
)

func contextFor(t testing.TB, source string, p *policy.Policy) *legalize.Context {
	t.Helper()
	m := irtest.Read(t, source)
	target := &steer.Target{Policy: p, Version: grammar.Version1_0, PointerBits: 64}
	return &legalize.Context{Module: m, Report: &ir.Report{}, Layout: ir.NewLayout(m.DataLayout, 64), Target: target}
}

// legalized runs the passes one by one, verifies the module after each, and returns it as text.
func legalized(t testing.TB, source string, p *policy.Policy) string {
	t.Helper()
	c := contextFor(t, source, p)
	for _, pass := range legalize.Passes {
		pass.Run(c)
		if verify.Module(c.Module, c.Report); c.Report.Failed() {
			t.Fatalf("after %s:\n%s", pass.Name, strings.Join(irtest.Reported(c.Module, c.Report), "\n"))
		}
	}
	return string(text.Print(c.Module))
}

func compiled(t testing.TB, source, triple string) []byte {
	t.Helper()
	m, err := llvm.Compile([]byte(source), llvm.Options{Name: "test.ll", Triple: triple})
	if err != nil {
		t.Fatal(err)
	}
	return m.Bytes()
}

// frugal returns a policy that denies every capability which legalization can do without.
func frugal(t testing.TB) *policy.Policy {
	t.Helper()
	p, err := policy.Load(writeFile(t, "frugal.yaml", []byte("capabilities:\n  deny: [Int16, Int64, Vector16]\n")))
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func writeFile(t testing.TB, name string, content []byte) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, content, 0o644); err != nil {
		t.Fatal(err)
	}
	return path
}
