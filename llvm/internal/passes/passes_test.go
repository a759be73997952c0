package passes

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/spvreq/spvreq/extensions/policy"
	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/llvm/internal/ir"
	"github.com/spvreq/spvreq/llvm/internal/irtest"
	"github.com/spvreq/spvreq/llvm/internal/legalize"
	"github.com/spvreq/spvreq/llvm/internal/steer"
	"github.com/spvreq/spvreq/llvm/internal/text"
	"github.com/spvreq/spvreq/llvm/internal/verify"
)

// run applies a pass under a policy, which may be nil, and returns the module and its faults.
func run(t irtest.Failer, name, source string, p *policy.Policy) (*ir.Module, []string) {
	t.Helper()
	m := irtest.Read(t, source)
	if p == nil {
		p = &policy.Policy{}
	}
	c := &legalize.Context{
		Module: m, Report: new(ir.Report), Layout: ir.NewLayout(m.DataLayout, 64),
		Target: &steer.Target{Policy: p, Version: grammar.Version(0x10000), PointerBits: 64},
	}
	all := slices.Concat(Optional, Portable)
	all[slices.IndexFunc(all, func(p legalize.Pass) bool { return p.Name == name })].Run(c)
	verify.Module(m, c.Report)
	return m, irtest.Reported(m, c.Report)
}

// rewrite returns the text of what a pass makes of source.
func rewrite(t irtest.Failer, name, source string, p *policy.Policy) string {
	t.Helper()
	m, faults := run(t, name, source, p)
	if faults != nil {
		t.Fatalf("%q in:\n%s", faults, source)
	}
	printed := string(text.Print(m))
	irtest.Read(t, printed)
	return printed
}

func expectText(t *testing.T, name, printed string, wanted ...string) {
	t.Helper()
	for _, want := range wanted {
		if !strings.Contains(printed, want) {
			t.Errorf("%s: want %q in:\n%s", name, want, printed)
		}
	}
}

func denying(t *testing.T, capabilities string) *policy.Policy {
	t.Helper()
	path := filepath.Join(t.TempDir(), "policy.yaml")
	if err := os.WriteFile(path, []byte("capabilities:\n  deny: ["+capabilities+"]\n"), 0o644); err != nil {
		t.Fatal(err)
	}
	p, err := policy.Load(path)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func check(t *testing.T, source string, want ...string) {
	t.Helper()
	m := irtest.Read(t, source)
	var report ir.Report
	Check(m, &report)
	irtest.ExpectFaults(t, source, irtest.Reported(m, &report), want...)
}

func TestVolatileGlobals(t *testing.T) {
	const rest = "\nret void\n}\n@g = global i32 0 #0\n@plain = global i32 0\nattributes #0 = { \"genx_volatile\" }\ndeclare void @use(ptr)"
	const fault = "volatile-global-use volatile global @g "
	for lines, want := range map[string][]string{
		"load volatile i32, ptr @g\nstore volatile i32 0, ptr @g\nload i32, ptr @plain":                                 nil,
		"%a = bitcast ptr @g to ptr\ncall i32 @llvm.genx.vload.i32(ptr %a)\ncall void @llvm.genx.vstore(i32 0, ptr %a)": nil,
		"bitcast ptr @g to ptr\ncall void @llvm.dbg.value(metadata ptr @g, metadata !{}, metadata !{})":                 nil,

		"%a = bitcast ptr @g to ptr\nload i32, ptr %a\nstore i32 0, ptr %a": {"3:1 " + fault + "is used by a load that", "4:1 " + fault + "is used by a store that"},
		"store volatile ptr @g, ptr @g":                                     {"2:1 " + fault + "has its address stored"},
		"call void @llvm.genx.vstore.p0(ptr @g, ptr @plain)":                {"2:1 " + fault + "has its address stored"},
		"call void @use(ptr @g)":                                            {"2:1 " + fault + "is passed to @use"},
		"%a = select i1 true, ptr @g, ptr @g\nload i32, ptr %a":             {"2:6 " + fault + "is used by select"},
		"load volatile i8, ptr getelementptr (i8, ptr @g, i32 1)":           {"2:1 " + fault + "is used in a constant"},
		"add i64 ptrtoint (ptr @g to i64), 1":                               {"2:1 " + fault + "is used in a constant"},
	} {
		check(t, "define void @f() {\n"+lines+rest, want...)
	}
	check(t, "@g = addrspace(1) global i32 0 #0\n@h = global [1 x ptr addrspace(1)] [ptr addrspace(1) @g]\nattributes #0 = { \"genx_volatile\" }",
		"1:1 "+fault+"is in address space 1", "2:1 "+fault+"is used in the definition of @h")
}

func groupShared(lines string) string {
	return strings.ReplaceAll("define void @main(i1 %c, P %arg) { entry:\n"+lines+"\nret void\n}\n"+
		"@a = external addrspace(3) global i32\n@b = external addrspace(3) global i32\ntarget triple = \"dxil-ms-dx\"", "P ", "ptr addrspace(3) ")
}

func TestGroupSharedPointers(t *testing.T) {
	const fault = "tgsm-origin this group-shared pointer "
	for lines, want := range map[string][]string{
		"%p = getelementptr i8, P getelementptr (i8, P @a, i32 1), i32 1\nbitcast P %p to P ": nil,
		"load i32, P %arg":                       nil,
		"getelementptr i8, P %arg, i32 1":        {"2:1 " + fault + "comes from argument %arg, not from a global"},
		"getelementptr i8, P null, i32 1":        {"2:1 " + fault + "comes from null"},
		"select i1 %c, P @a, P @a":               {"2:1 " + fault + "comes from one global, @a, but a select stands in the way"},
		"ret void\n%p = bitcast P %p to P ":      {"3:6 " + fault + "comes from no global"},
		"%p = load P , ptr null\nload i32, P %p": {"2:6 " + fault + "comes from the load %p"},
		"br label %l l:\n%p = phi P [@a, %entry], [%r, %l]\n%q = getelementptr i8, P %p, i32 1\n%r = select i1 %c, P %q, P @b\nbr label %l": {
			"3:6 " + fault + "has no single origin: it may come from @a or @b",
			"4:6 " + fault + "has no single origin: it may come from @a or @b",
			"5:6 " + fault + "has no single origin: it may come from @a or @b",
		},
	} {
		check(t, groupShared(lines), want...)
		check(t, strings.Replace(groupShared(lines), "dxil-ms-dx", "spirv64", 1))
	}
}

func BenchmarkCheck(b *testing.B) {
	var chain strings.Builder
	chain.WriteString("%p0 = bitcast P @a to P \n")
	for i := range 10000 {
		fmt.Fprintf(&chain, "%%p%d = getelementptr i8, P %%p%d, i32 1\n", i+1, i)
	}
	m := irtest.Read(b, groupShared(chain.String()))
	b.ReportAllocs()
	for b.Loop() {
		Check(m, new(ir.Report))
	}
}

func TestGenXMemory(t *testing.T) {
	expectText(t, "accesses", rewrite(t, "genx-memory", `define i32 @f(ptr %p, i1 %c) {
  %a = call i32 @llvm.genx.vload.i32(ptr %p)
  call void @llvm.genx.vstore.i32(i32 %a, ptr %p)
  call void @llvm.genx.GenISA.PredicatedStore.p0.i32(ptr %p, i32 1, i64 8, i1 true)
  %b = call i32 @llvm.genx.GenISA.PredicatedLoad.i32(ptr %p, i64 2, i1 %c, i32 %a)
  call void @llvm.genx.GenISA.PredicatedStore.p0.i32(ptr %p, i32 %b, i64 4, i1 %c)
  ret i32 %b
}`, nil), `  %a = load volatile i32, ptr %p
  store volatile i32 %a, ptr %p
  store i32 1, ptr %p, align 8
  br i1 %c, label %1, label %2

1:
  %b = load i32, ptr %p, align 2
  br label %2

2:
  %3 = phi i32 [ %b, %1 ], [ %a, %0 ]
  br i1 %c, label %4, label %5

4:
  store i32 %3, ptr %p, align 4
  br label %5

5:
  ret i32 %3`)
	const wrong = "define void @f() {\ncall void @llvm.genx.vstore.i32(i32 1)\nret void\n}"
	_, faults := run(t, "genx-memory", wrong, nil)
	irtest.ExpectFaults(t, wrong, faults, "2:1 ir-builtin llvm.genx.vstore takes a value and a pointer")
}
