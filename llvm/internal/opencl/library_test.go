package opencl

import (
	"bytes"
	"fmt"
	"os/exec"
	"regexp"
	"strings"
	"testing"

	"github.com/spvreq/spvreq/extensions/policy"
	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/internal/peer"
	"github.com/spvreq/spvreq/llvm/internal/ir"
	"github.com/spvreq/spvreq/llvm/internal/legalize"
	"github.com/spvreq/spvreq/llvm/internal/steer"
	"github.com/spvreq/spvreq/llvm/internal/text"
	"github.com/spvreq/spvreq/llvm/internal/verify"
	"github.com/spvreq/spvreq/spirv/diag"
)

func contextOf(t testing.TB, source string) *legalize.Context {
	t.Helper()
	m, faults := text.Parse(&diag.Source{Text: source})
	if m == nil {
		t.Fatal(faults)
	}
	target := &steer.Target{Policy: new(policy.Policy), Version: grammar.Version1_0, PointerBits: 64}
	return &legalize.Context{Module: m, Report: new(ir.Report), Layout: ir.NewLayout(m.DataLayout, 64), Target: target}
}

func clang(t *testing.T, source string, flags ...string) string {
	t.Helper()
	common := []string{"-x", "cl", "--target=spir64", "-cl-std=CL2.0", "-cl-no-stdinc", "-w", "-o", "-", "-"}
	command := exec.Command(peer.Path(t, "clang-22"), append(common, flags...)...)
	var complaints bytes.Buffer
	command.Stdin, command.Stderr = strings.NewReader(source), &complaints
	output, err := command.Output()
	if err != nil {
		t.Fatalf("%v\n%.2000s", err, &complaints)
	}
	return string(output)
}

var (
	attribute = regexp.MustCompile(`(?s)__attribute__\(\((\w+|deprecated.*?"\))\)\)|#pragma[^\n]*`)
	prototype = regexp.MustCompile(`(\w+)\s+(\w+)\(([^()]*)\);`)
	paramName = regexp.MustCompile(`(_t|[\d*]|char|short|int|long|float|half|double|flags|order|scope)\s+[a-z]\w*$|\*[a-z]\w*$`)
)

// callers returns OpenCL C that calls each overload that clang's header declares, and how many those are.
func callers(t *testing.T) (string, int) {
	const header = "#include <opencl-c.h>\n"
	source := bytes.NewBufferString(header)
	for _, extension := range []string{"cl_khr_fp16", "cl_khr_gl_msaa_sharing", "cl_intel_device_side_avc_motion_estimation"} {
		fmt.Fprintf(source, "#pragma OPENCL EXTENSION %s : enable\n", extension)
	}
	overloads := prototype.FindAllStringSubmatch(attribute.ReplaceAllString(clang(t, header, "-E", "-P"), ""), -1)
	for n, overload := range overloads {
		var params, args []string
		for i, param := range strings.FieldsFunc(strings.TrimSuffix(overload[3], "void"), func(r rune) bool { return r == ',' }) {
			param = strings.NewReplacer("[2]", " private *", "[3]", " private *").Replace(strings.TrimSpace(param))
			if words := strings.Fields(param); paramName.MatchString(param) && !strings.HasSuffix(param, "_t") || strings.HasPrefix(words[len(words)-1], "*") {
				param = param[:strings.LastIndexAny(param, " *")+1]
			}
			params, args = append(params, fmt.Sprintf("%s p%d", param, i)), append(args, fmt.Sprintf("p%d", i))
		}
		if strings.Contains(overload[2], "clustered") {
			args[len(args)-1] = "4u"
		}
		fmt.Fprintf(source, "void f%d(%s, private void *out) { %s%s(%s); }\n", n, strings.Join(append([]string{"int none"}, params...), ", "),
			pick(overload[1] == "void", "", "*(private "+overload[1]+" *)out = "), overload[2], strings.Join(args, ", "))
	}
	return source.String(), len(overloads)
}

func TestEveryOverloadInClangsHeader(t *testing.T) {
	if testing.Short() {
		t.Skip("clang takes seconds")
	}
	source, count := callers(t)
	if count < 10000 {
		t.Fatalf("found only %d overloads", count)
	}
	c := contextOf(t, clang(t, source, "-S", "-emit-llvm", "-O0"))
	for _, g := range c.Module.Globals {
		if g.HasPrefix("_Z") && lookUp(g) == nil {
			t.Errorf("%s is not in the table", g.Name)
		}
	}
	Pass.Run(c)
	verify.Module(c.Module, c.Report)
	for _, fault := range c.Report.Faults() {
		if !strings.Contains(fault.Message, "cl_amd_media_ops") {
			t.Error(fault.Message)
		}
	}
}

func BenchmarkPass(b *testing.B) {
	source := `declare i64 @_Z13get_global_idj(i32)
declare <4 x float> @_Z5clampDv4_fff(<4 x float>, float, float)
define void @f(<4 x float> %v, float %x) {
` + strings.Repeat(`call i64 @_Z13get_global_idj(i32 0)
call <4 x float> @_Z5clampDv4_fff(<4 x float> %v, float 0.0, float %x)
`, 500) + "ret void\n}"
	b.ReportAllocs()
	for b.Loop() {
		b.StopTimer()
		c := contextOf(b, source)
		b.StartTimer()
		Pass.Run(c)
	}
}
