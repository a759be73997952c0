package files

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"testing"
)

func TestReplace(t *testing.T) {
	folder := t.TempDir()
	path, link := filepath.Join(folder, "out"), filepath.Join(folder, "link")
	if err := errors.Join(os.WriteFile(path, []byte("old"), 0o600), os.Symlink(path, link)); err != nil {
		t.Skip(err)
	}
	stop := errors.New("stop")
	for _, c := range []struct {
		writeErr, proceedErr error
		want                 string
	}{{stop, nil, "old"}, {nil, stop, "old"}, {nil, nil, "new"}} {
		err := Replace(link, func(w io.Writer) error {
			_, err := io.WriteString(w, "new")
			return errors.Join(err, c.writeErr)
		}, func() error { return c.proceedErr })
		content, _ := os.ReadFile(path)
		entries, _ := os.ReadDir(folder)
		info, _ := os.Stat(path)
		if errors.Is(err, stop) != (c.want == "old") || string(content) != c.want || len(entries) != 2 || info.Mode().Perm()&0o077 != 0 {
			t.Errorf("got %q with mode %v among %d files, want %q: %v", content, info.Mode(), len(entries), c.want, err)
		}
	}
}

func TestReadStopsAtTheLimit(t *testing.T) {
	path := filepath.Join(t.TempDir(), "five")
	if err := os.WriteFile(path, []byte("12345"), 0o600); err != nil {
		t.Fatal(err)
	}
	if content, err := Read(path, 5); string(content) != "12345" {
		t.Errorf("got %q: %v", content, err)
	}
	if _, err := Read(path, 4); !errors.As(err, new(*TooLargeError)) {
		t.Errorf("a file past the limit gives %v", err)
	}
}

func TestReadIntoGivesTheWholeFileWhateverTheBuffer(t *testing.T) {
	path := filepath.Join(t.TempDir(), "five")
	if err := os.WriteFile(path, []byte("12345"), 0o600); err != nil {
		t.Fatal(err)
	}
	for size := range 8 {
		if content, err := ReadInto(make([]byte, size), path, 5); string(content) != "12345" {
			t.Errorf("with %d bytes, got %q: %v", size, content, err)
		}
		if _, err := ReadInto(make([]byte, size), path, 4); !errors.As(err, new(*TooLargeError)) {
			t.Errorf("with %d bytes, a file past the limit gives %v", size, err)
		}
	}
}
