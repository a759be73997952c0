package legalize_test

import (
	"bytes"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/spvreq/spvreq/extensions/policy"
	"github.com/spvreq/spvreq/internal/peer"
	"github.com/spvreq/spvreq/llvm/internal/randomir"
)

var (
	firstSeed = flag.Int("first-seed", 0, "the seed of the first random program to execute")
	programs  = flag.Int("programs", 3*programsPerModule, "how many random programs to execute")
)

const programsPerModule = 10

// A rig runs a kernel k(out, in) on the host and on the OpenCL driver.
type rig struct{ clang, hostObject, launcher, vendors string }

func newRig(t *testing.T) rig {
	folder := t.TempDir()
	r := rig{
		clang: peer.Path(t, "clang-22"), hostObject: filepath.Join(folder, "host.o"), launcher: filepath.Join(folder, "launch"),
		vendors: filepath.Join(peer.Root(), "opencl", "etc", "OpenCL", "vendors"),
	}
	if _, err := os.Stat(r.vendors); err != nil {
		t.Skip("no OpenCL driver is installed")
	}
	if output, err := exec.Command(r.clang, "testdata/launch.c", "-o", r.launcher, "-lOpenCL").CombinedOutput(); err != nil {
		t.Skipf("OpenCL's header or loader is not installed: %s", output)
	}
	r.command(t, nil, r.clang, "-c", "-DHOST", "testdata/launch.c", "-o", r.hostObject)
	return r
}

func (r rig) command(t *testing.T, input []byte, program string, args ...string) []byte {
	t.Helper()
	var messages bytes.Buffer
	command := exec.Command(program, args...)
	command.Stdin, command.Stderr, command.Env = bytes.NewReader(input), &messages, os.Environ()
	// Intel's driver would vectorize across work items, of which there is one, and crashes on some long vectors when it does.
	command.Env = append(command.Env, "OCL_ICD_VENDORS="+r.vendors, "CL_CONFIG_USE_VECTORIZER=False")
	output, err := command.Output()
	if err != nil {
		t.Fatalf("%s: %v\n%.1000s", filepath.Base(program), err, &messages)
	}
	return output
}

var deviceOnly = regexp.MustCompile(`(?m)^target .*|\bspir_(kernel|func)\b| addrspace\(\d\)`)

func (r rig) onHost(t *testing.T, source string, input []byte, size int) []byte {
	t.Helper()
	path := writeFile(t, "host.ll", deviceOnly.ReplaceAll([]byte(source), nil))
	output, err := exec.Command(r.clang, "-w", "-fno-crash-diagnostics", path, r.hostObject, "-o", path+".exe", "-lm").CombinedOutput()
	if bytes.Contains(output, []byte("Stack dump")) {
		t.Skip("clang crashed, so there is nothing to compare with")
	}
	if err != nil {
		t.Fatalf("clang: %v\n%.1000s", err, output)
	}
	return r.command(t, input, path+".exe", strconv.Itoa(size))
}

func (r rig) onDriver(t *testing.T, module, input []byte, size int) []byte {
	t.Helper()
	return r.command(t, input, r.launcher, strconv.Itoa(size), writeFile(t, "k.spv", module))
}

// firstDifference returns where two outputs of one length differ, or -1.
func firstDifference(got, want []byte) int {
	for i := range want {
		if got[i] != want[i] {
			return i
		}
	}
	return -1
}

// compileVariously takes turns: SPIR-V 1.0, SPIR-V 1.4, and legalized as if for a device with few capabilities.
func compileVariously(t *testing.T, source string, turn int) []byte {
	switch turn % 3 {
	case 1:
		return compiled(t, source, "spirv64v1.4-unknown-unknown")
	case 2:
		source = legalized(t, source, frugal(t))
	}
	return compiled(t, source, "")
}

func TestRandomProgramsStayValid(t *testing.T) {
	for seed := 0; seed < 6*programsPerModule; seed += programsPerModule {
		source := randomir.Module(seed, programsPerModule)
		once := legalized(t, source, &policy.Policy{})
		if twice := legalized(t, once, &policy.Policy{}); twice != once {
			t.Errorf("seed %d: legalizing again changed the module", seed)
		}
		compileVariously(t, source, seed/programsPerModule)
	}
}

func TestRandomProgramsMatchTheHost(t *testing.T) {
	r := newRig(t)
	for first := *firstSeed; first < *firstSeed+*programs; first += programsPerModule {
		t.Run(fmt.Sprint(first), func(t *testing.T) {
			source, input, size := randomir.Module(first, programsPerModule), randomir.Input(first), programsPerModule*randomir.OutputBytes
			got, want := r.onDriver(t, compileVariously(t, source, first/programsPerModule), input, size), r.onHost(t, source, input, size)
			for i := range programsPerModule {
				start, end := i*randomir.OutputBytes, (i+1)*randomir.OutputBytes
				if at := firstDifference(got[start:end], want[start:end]); at >= 0 {
					t.Errorf("seed %d: byte %d is %#02x on the driver and %#02x on the host", first+i, at, got[start+at], want[start+at])
				}
			}
		})
	}
}

// repeated makes a case's kernel a function, which a new k calls on consecutive stretches of its buffers.
func repeated(source string, times, stretch int) string {
	const pointer = "ptr addrspace(1)"
	source = strings.Replace(source, "spir_kernel void @k(", "spir_func void @once(", 1)
	source += fmt.Sprintf("define spir_kernel void @k(%[1]s %%out, %[1]s %%in) {\n", pointer)
	for i := range times {
		source += fmt.Sprintf("%%out%[1]d = getelementptr i8, %[2]s %%out, i32 %[3]d\n%%in%[1]d = getelementptr i8, %[2]s %%in, i32 %[3]d\n"+
			"call spir_func void @once(%[2]s %%out%[1]d, %[2]s %%in%[1]d)\n", i, pointer, i*stretch)
	}
	return source + "ret void\n}\n"
}

// TestCasesMatchTheHost executes the project's legalization cases that have a kernel k.
func TestCasesMatchTheHost(t *testing.T) {
	const outputBytes, inputs = 256, 4
	r := newRig(t)
	paths, _ := filepath.Glob("../../../testdata/legalize/*.ll")
	if len(paths) == 0 {
		t.Fatal("found no cases")
	}
	for _, path := range paths {
		source, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		if !bytes.Contains(source, []byte(" @k(")) {
			continue
		}
		t.Run(filepath.Base(path), func(t *testing.T) {
			t.Parallel()
			all := repeated(string(source), inputs, outputBytes)
			legalized(t, all, &policy.Policy{})
			input := randomir.Input(1)
			got, want := r.onDriver(t, compiled(t, all, ""), input, inputs*outputBytes), r.onHost(t, all, input, inputs*outputBytes)
			if at := firstDifference(got, want); at >= 0 {
				t.Errorf("run %d: byte %d is %#02x on the driver and %#02x on the host", at/outputBytes, at%outputBytes, got[at], want[at])
			}
		})
	}
}

// trapLoop stores each index below the input's first byte, after a check that traps at 4, and then marks byte 15.
const trapLoop = `target triple = "spirv64"
define spir_func void @panic() noreturn {
  call void @llvm.trap()
  unreachable
}
define spir_func i8 @checked(i8 %i) {
  %fits = icmp ult i8 %i, 4
  br i1 %fits, label %good, label %bad
bad:
  call spir_func void @panic()
  unreachable
good:
  ret i8 %i
}
define spir_kernel void @k(ptr addrspace(1) %out, ptr addrspace(1) %in) {
entry:
  %count = load i8, ptr addrspace(1) %in
  br label %loop
loop:
  %i = phi i8 [ 0, %entry ], [ %next, %loop ]
  %valid = call spir_func i8 @checked(i8 %i)
  %to = getelementptr i8, ptr addrspace(1) %out, i8 %valid
  store i8 %valid, ptr addrspace(1) %to
  %next = add i8 %i, 1
  %more = icmp ult i8 %next, %count
  br i1 %more, label %loop, label %done
done:
  %mark = getelementptr i8, ptr addrspace(1) %out, i8 15
  store i8 33, ptr addrspace(1) %mark
  ret void
}`

func TestNothingRunsPastATrap(t *testing.T) {
	legalized(t, trapLoop, &policy.Policy{})
	r, module := newRig(t), compiled(t, trapLoop, "")
	for count, want := range map[byte]string{3: "\x00\x01\x02ZZZZZZZZZZZZ!", 9: "\x00\x01\x02\x03ZZZZZZZZZZZZ"} {
		if got := r.onDriver(t, module, []byte{count}, len(want)); string(got) != want {
			t.Errorf("%d turns leave %q, want %q", count, got, want)
		}
	}
}
