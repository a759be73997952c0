package main

import (
	"bytes"
	"encoding/json"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"github.com/spvreq/spvreq/internal/peer"
)

// spvreq runs the command in a folder, and returns its standard output and error.
func spvreq(t *testing.T, folder string, want exitStatus, args ...string) (stdout, stderr string) {
	t.Helper()
	var out, errOut bytes.Buffer
	command := exec.Command("spvreq", args...)
	command.Dir, command.Stdout, command.Stderr = folder, &out, &errOut
	err := command.Run()
	if _, ran := errors.AsType[*exec.ExitError](err); err != nil && !ran || exitStatus(command.ProcessState.ExitCode()) != want {
		t.Fatalf("spvreq %v: %v, want %v\n%s", args, err, want, &errOut)
	}
	return out.String(), errOut.String()
}

func folderWith(t *testing.T, files map[string]string) string {
	folder := t.TempDir()
	for name, content := range files {
		if err := os.WriteFile(filepath.Join(folder, name), []byte(content), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	return folder
}

func repositoryFile(t *testing.T, path string) string {
	content, err := os.ReadFile(filepath.Join(repository, path))
	if err != nil {
		t.Fatal(err)
	}
	return string(content)
}

const (
	markup = `<img src=x onerror=alert(1)>`
	// hostile has markup and a terminal's escape in a name, and lacks a capability.
	hostile = "OpCapability Kernel\nOpCapability Addresses\nOpMemoryModel Physical64 OpenCL\n" +
		"OpEntryPoint Kernel %k \"</script>\x1b[2J\"\n%void = OpTypeVoid\n%double = OpTypeFloat 64 ; \x1b[2J\n" +
		"%f = OpTypeFunction %void\n%k = OpFunction %void None %f\n%l = OpLabel\nOpReturn\nOpFunctionEnd\n"
)

func hostileFolder(t *testing.T) string {
	if runtime.GOOS == "windows" {
		t.Skip("a file's name cannot hold markup")
	}
	return folderWith(t, map[string]string{markup + ".spv": hostile})
}

func TestTextReportsHoldNoControlCharacters(t *testing.T) {
	stdout, stderr := spvreq(t, hostileFolder(t), exitRejected, "analyze", markup+".spv")
	for _, text := range []string{stdout, stderr} {
		if strings.Contains(text, "\x1b") || !strings.Contains(text, `\x1b[2J`) {
			t.Errorf("the escape is not spelt out in %q", text)
		}
	}
}

func TestHTMLKeepsMarkupAsText(t *testing.T) {
	folder := hostileFolder(t)
	page, _ := spvreq(t, folder, exitRejected, "analyze", "--format", "html", ".")
	if strings.Contains(page, "<img") || strings.Count(page, "</script>") != 2 {
		t.Fatalf("markup reached the page:\n%s", page)
	}
	spvreq(t, folder, exitRejected, "analyze", "--format", "html", ".", "-o", "page.html")
	args := []string{"--headless", "--disable-gpu", "--no-first-run", "--disable-background-networking", "--disable-component-update",
		"--user-data-dir=" + t.TempDir(), "--dump-dom", "file://" + filepath.Join(folder, "page.html")}
	if os.Geteuid() == 0 {
		args = append(args, "--no-sandbox")
	}
	shown, err := exec.Command(peer.Path(t, "chromium"), args...).Output()
	if err != nil || !bytes.Contains(shown, []byte(">&lt;img src=x onerror=alert(1)&gt;.spv</th>")) || !bytes.Contains(shown, []byte("1 of 1 modules")) {
		t.Errorf("the browser does not show the name as text: %v\n%s", err, shown)
	}
}

func TestSARIF(t *testing.T) {
	text, _ := spvreq(t, hostileFolder(t), exitRejected, "validate", "--format", "sarif", markup+".spv")
	var log struct {
		Version string
		Runs    []struct {
			Tool struct {
				Driver struct{ Rules []struct{ ID string } }
			}
			Results []struct {
				RuleID, Level string
				Locations     []struct {
					PhysicalLocation struct {
						ArtifactLocation struct{ URI string }
						Region           struct{ StartLine int }
					}
				}
			}
		}
	}
	if err := json.Unmarshal([]byte(text), &log); err != nil {
		t.Fatal(err)
	}
	result := log.Runs[0].Results[0]
	place := result.Locations[0].PhysicalLocation
	if log.Version != "2.1.0" || result.Level != "error" || result.RuleID != log.Runs[0].Tool.Driver.Rules[0].ID ||
		place.Region.StartLine != 6 || place.ArtifactLocation.URI != "%3Cimg%20src%3Dx%20onerror%3Dalert%281%29%3E.spv" {
		t.Errorf("got %s", text)
	}
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	utf16 := func(text string) string {
		encoded, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text)
		if err != nil {
			t.Fatal(err)
		}
		return encoded
	}
	analyze := func(save func(string) string) string {
		stdout, _ := spvreq(t, folderWith(t, map[string]string{
			"k.ll":   save(repositoryFile(t, "testdata/examples/kernels.ll")),
			"p.yaml": save(repositoryFile(t, "testdata/examples/policy.yaml")),
			"d.json": save(repositoryFile(t, "testdata/examples/clinfo.json")),
		}), exitFine, "analyze", "--format", "json", "--policy", "p.yaml", "--device", "d.json#Big", "k.ll")
		return stdout
	}
	crlf := func(text string) string { return strings.ReplaceAll(text, "\n", "\r\n") }
	want := analyze(func(text string) string { return text })
	for name, save := range map[string]func(string) string{
		"CRLF": crlf, "byte order mark": func(text string) string { return "\ufeff" + text },
		"PowerShell": func(text string) string { return utf16(crlf(text)) },
	} {
		if got := analyze(save); got != want {
			t.Errorf("%s: got %s\nwant %s", name, got, want)
		}
	}
}
