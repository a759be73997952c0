package main

import (
	"errors"
	"os"
	"path/filepath"
	"testing"
)

func TestLoadingLeavesEarlierTextIntact(t *testing.T) {
	const quoted = "OpCapability Kernel"
	first, second := filepath.Join(t.TempDir(), "first"), filepath.Join(t.TempDir(), "second")
	if err := errors.Join(os.WriteFile(first, []byte(quoted), 0o600), os.WriteFile(second, []byte("OpNop"), 0o600)); err != nil {
		t.Fatal(err)
	}
	in, err := readInput(first)
	if err != nil {
		t.Fatal(err)
	}
	// A finding that waits for its turn in a report holds such a text.
	text := in.text()
	if err := in.load(second); err != nil || text != quoted || in.text() != "OpNop" {
		t.Errorf("the texts are now %q and %q: %v", text, in.text(), err)
	}
}
