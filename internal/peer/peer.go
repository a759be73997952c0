// Package peer finds the programs that tests and benchmarks compare spvreq with.
// None of them is needed to build or use it.
package peer

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
)

// Root returns the folder of conda environments that hold peers: $SPVREQ_PEERS, or ~/.cache/spvreq-peers.
func Root() string {
	if root := os.Getenv("SPVREQ_PEERS"); root != "" {
		return root
	}
	home, _ := os.UserHomeDir()
	return filepath.Join(home, ".cache", "spvreq-peers")
}

// Find returns the path of a program under Root or on PATH.
func Find(name string) (string, error) {
	// SPIRV-Tools' own environment comes first, since the others bring older copies of it.
	for _, environment := range []string{"tools", "*"} {
		if found, _ := filepath.Glob(filepath.Join(Root(), environment, "bin", name)); len(found) > 0 {
			return found[0], nil
		}
	}
	return exec.LookPath(name)
}

// Path returns the path of a program, and skips the test if it is not installed.
func Path(t testing.TB, name string) string {
	t.Helper()
	path, err := Find(name)
	if err != nil {
		t.Skipf("%s is not installed", name)
	}
	return path
}

// Run passes input through a program, and fails the test if it fails or complains. It skips as Path does.
func Run(t testing.TB, input []byte, name string, args ...string) []byte {
	t.Helper()
	var complaints bytes.Buffer
	command := exec.Command(Path(t, name), args...)
	command.Stdin, command.Stderr = bytes.NewReader(input), &complaints
	output, err := command.Output()
	if err != nil || complaints.Len() > 0 {
		t.Fatalf("%s: %v\n%.2000s", name, err, &complaints)
	}
	return output
}
