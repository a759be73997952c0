package files

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"slices"
)

type file interface {
	io.ReadWriteCloser
	// size is 0 for anything but a regular file.
	size() int64
}

type osFile struct{ *os.File }

func (f osFile) size() int64 {
	if info, err := f.Stat(); err == nil && info.Mode().IsRegular() {
		return info.Size()
	}
	return 0
}

// A TooLargeError is a file that is past a size limit.
type TooLargeError struct{ Limit int64 }

func (e *TooLargeError) Error() string {
	return fmt.Sprintf("the file is larger than the limit of %d MiB", e.Limit>>20)
}

// Read returns the content of a file of at most limit bytes.
func Read(path string, limit int64) ([]byte, error) {
	opened, err := open(path, os.O_RDONLY)
	if err != nil {
		return nil, err
	}
	defer opened.Close()
	return readAll(opened, limit)
}

// ReadOpen is Read for a file that is open, such as standard input.
func ReadOpen(opened *os.File, limit int64) ([]byte, error) { return readAll(osFile{opened}, limit) }

func readAll(from file, limit int64) ([]byte, error) {
	const leastGrowth = 64 << 10
	size := from.size()
	if size > limit {
		return nil, &TooLargeError{limit}
	}
	// With room to spare, a read that stops at the file's size has met its end.
	content := make([]byte, 0, size+4)
	preferHugePages(content[:cap(content)])
	for {
		n, err := from.Read(content[len(content):cap(content)])
		switch content = content[:len(content)+n]; {
		case int64(len(content)) > limit:
			return nil, &TooLargeError{limit}
		case err == nil && int64(len(content)) == size, errors.Is(err, io.EOF):
			return content, nil
		case err != nil:
			return nil, err
		case len(content) == cap(content):
			content = slices.Grow(content, max(leastGrowth, len(content)))
		}
	}
}

// Cause strips the operation and path from an error, for a message that names the file itself.
func Cause(err error) error {
	if failed, ok := errors.AsType[*fs.PathError](err); ok {
		return failed.Err
	}
	return err
}
