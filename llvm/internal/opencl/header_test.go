package opencl_test

import (
	"bytes"
	"fmt"
	"regexp"
	"strings"
	"testing"

	"github.com/spvreq/spvreq/extensions/policy"
	"github.com/spvreq/spvreq/internal/peer"
	"github.com/spvreq/spvreq/llvm"
)

func clang(t *testing.T, source string, flags ...string) string {
	t.Helper()
	common := []string{"-x", "cl", "--target=spir64", "-cl-std=CL2.0", "-cl-no-stdinc", "-w", "-o", "-", "-"}
	return string(peer.Run(t, []byte(source), "clang-22", append(common, flags...)...))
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
		// cl_amd_media_ops is refused.
		if result, name := overload[1], overload[2]; !strings.HasPrefix(name, "amd_") {
			fmt.Fprintf(source, "void f%d%s\n", n, caller(result, name, overload[3]))
		}
	}
	return source.String(), len(overloads)
}

// caller returns the parameters and body of a function that calls a builtin and keeps its result.
func caller(result, name, declared string) string {
	params, args := []string{"private void *out"}, []string{}
	for i, param := range strings.FieldsFunc(strings.TrimSuffix(declared, "void"), func(r rune) bool { return r == ',' }) {
		param = strings.NewReplacer("[2]", " private *", "[3]", " private *").Replace(strings.TrimSpace(param))
		if paramName.MatchString(param) && !strings.HasSuffix(param, "_t") {
			param = param[:strings.LastIndexAny(param, " *")+1]
		}
		params, args = append(params, fmt.Sprintf("%s p%d", param, i)), append(args, fmt.Sprintf("p%d", i))
	}
	if strings.Contains(name, "clustered") {
		args[len(args)-1] = "4u"
	}
	call := name + "(" + strings.Join(args, ", ") + ")"
	if result != "void" {
		call = "*(private " + result + " *)out = " + call
	}
	return "(" + strings.Join(params, ", ") + ") { " + call + "; }"
}

// Compile validates what it writes, so this checks each lowering's operands too.
func TestEveryOverloadInClangsHeader(t *testing.T) {
	source, count := callers(t)
	if count < 10000 {
		t.Fatalf("found only %d overloads", count)
	}
	everything, err := policy.New(policy.Options{Extensions: []string{"all"}})
	if err != nil {
		t.Fatal(err)
	}
	m, err := llvm.Compile([]byte(clang(t, source, "-c", "-emit-llvm", "-O0")), llvm.Options{Policy: everything})
	if err != nil {
		t.Fatalf("%.2000v", err)
	}
	for _, name := range regexp.MustCompile(`_Z\d+\w+`).FindAll(m.Bytes(), 10) {
		t.Errorf("%s is left as an import", name)
	}
}
