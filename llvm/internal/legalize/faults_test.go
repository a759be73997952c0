package legalize_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/spvreq/spvreq/extensions/policy"
	"github.com/spvreq/spvreq/llvm/internal/irtest"
	"github.com/spvreq/spvreq/llvm/internal/legalize"
	"github.com/spvreq/spvreq/llvm/internal/randomir"
)

// function puts the first line of a body on line 2.
func function(body string) string {
	return "define void @f(ptr %p, i32 %n, float %x) {\n" + body + "\nret void\n}\n"
}

func TestFaults(t *testing.T) {
	const strict = `, metadata !"fpexcept.strict")`
	for _, test := range []struct {
		name, source string
		want         []string
	}{
		{"wide integer, once", function("%a = zext i32 %n to i8000000\n%b = add i8000000 %a, %a"), []string{"2:6 input-limit i8000000 is wider than the limit of 32768"}},
		{"wide product", function("%a = zext i32 %n to i9000\n%b = mul i9000 %a, %a"), []string{"3:6 input-limit this needs a product of 9000 bits"}},
		{"long vector", function("store <100000 x i8> zeroinitializer, ptr %p"), []string{"2:1 input-limit <100000 x i8> is longer"}},
		{"huge store", function("store [1152921504606846976 x i8] zeroinitializer, ptr %p"), []string{"2:1 input-limit this uses an array"}},
		{"huge global", "@g = global [4294967296 x [4294967296 x i64]] zeroinitializer", []string{"1:1 input-limit this uses an array"}},
		{"large load by member", function("%a = load [100000 x i1], ptr %p"), []string{"2:6 input-limit this load of 100000 bytes"}},
		{"large zero store", function("store [100000 x i1] zeroinitializer, ptr %p"), nil},
		{"many empty members", function("%a = load [1000000000000 x [0 x i8]], ptr %p\nstore [1000000000000 x [0 x i8]] %a, ptr %p"), nil},
		{"growth", function(strings.Repeat("insertelement <8192 x i24> poison, i24 1, i32 0\n", 300)), []string{"1:1 input-limit rewriting"}},
		{"unsupported types", function("%a = fpext float %x to fp128\n%b = load <vscale x 2 x i8>, ptr %p"),
			[]string{"2:6 ir-unsupported SPIR-V has no type like fp128", "3:6 ir-unsupported SPIR-V has no type like <vscale"}},
		{"big-endian", `target datalayout = "E"`, []string{"0:0 ir-unsupported the data layout is big-endian"}},
		{"intrinsics", function("%a = call i64 @llvm.readcyclecounter()\n%b = call i32 @llvm.smax.i32(i32 %n)\n%c = call float @llvm.exp.fast(float %x)"),
			[]string{"2:6 ir-builtin the intrinsic llvm.readcyclecounter has no", "3:6 ir-builtin the intrinsic llvm.smax.i32 does not have the signature", "4:6 ir-builtin"}},
		{"lanes out of range", function("%a = call <2 x i8> @llvm.vector.extract.v2i8.v4i8(<4 x i8> zeroinitializer, i64 4)"), []string{"2:6 ir-builtin the lanes"}},
		{"rounding", function(`%a = call float @llvm.experimental.constrained.ldexp.f32.i32(float %x, i32 %n, metadata !"round.upward"` + strict),
			[]string{"2:6 ir-unsupported a SPIR-V kernel cannot do this operation with the rounding mode"}},
		{"wide atomic", function("%a = atomicrmw add ptr %p, i128 1 monotonic"), []string{"2:6 ir-unsupported SPIR-V has no atomic access to i128"}},
		{"builtin of an odd type", function("call void @__spirv_ocl_s_abs(i24 1)") + "declare void @__spirv_ocl_s_abs(i24)", []string{"2:1 ir-builtin the builtin"}},
		{"address in an odd integer", "@g = global i72 ptrtoint (ptr @g to i72)", []string{"1:1 ir-unsupported this initializer"}},
	} {
		t.Run(test.name, func(t *testing.T) {
			c := contextFor(t, test.source, &policy.Policy{})
			legalize.Run(c)
			irtest.ExpectFaults(t, test.source, irtest.Reported(c.Module, c.Report), test.want...)
		})
	}
}

func TestDebugRecordsChangeNothing(t *testing.T) {
	const notes = "!0 = !DILocalVariable(name: \"v\", scope: !1)\n!1 = distinct !DISubprogram(name: \"f\")\n!2 = !DILocation(line: 1, scope: !1)\n"
	source := randomir.Module(0, 3)
	noted := strings.ReplaceAll(source, "\n  store ", "\n  #dbg_value(i24 1, !0, !DIExpression(), !2)\n  store ") + notes
	if legalized(t, noted, &policy.Policy{}) != legalized(t, source, &policy.Policy{}) {
		t.Error("debug records changed the result")
	}
}

func BenchmarkRun(b *testing.B) {
	var plain strings.Builder
	for i := range 5000 {
		fmt.Fprintf(&plain, "%%q%[1]d = getelementptr float, ptr %%p, i32 %%n\n%%a%[1]d = load float, ptr %%q%[1]d\n", i)
		fmt.Fprintf(&plain, "%%b%[1]d = call float @llvm.fmuladd.f32(float %%a%[1]d, float %%x, float 1.0)\nstore float %%b%[1]d, ptr %%p\n", i)
	}
	for name, source := range map[string]string{"legal": function(plain.String()), "random": randomir.Module(0, 20)} {
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				b.StopTimer()
				c := contextFor(b, source, &policy.Policy{})
				b.StartTimer()
				legalize.Run(c)
			}
		})
	}
}
