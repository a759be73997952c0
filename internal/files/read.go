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
func Read(path string, limit int64) ([]byte, error) { return ReadInto(nil, path, limit) }

// ReadInto is Read in the space of buffer, if that is enough.
func ReadInto(buffer []byte, path string, limit int64) ([]byte, error) {
	opened, err := open(path, os.O_RDONLY)
	if err != nil {
		return nil, err
	}
	defer opened.Close()
	return readAll(buffer[:0], opened, limit)
}

// ReadOpen is Read for a file that is open, such as standard input.
func ReadOpen(opened *os.File, limit int64) ([]byte, error) {
	return readAll(nil, osFile{opened}, limit)
}

func readAll(content []byte, from file, limit int64) (_ []byte, err error) {
	for err == nil {
		if len(content) == cap(content) {
			size := from.size()
			if size > limit {
				return nil, &TooLargeError{limit}
			}
			content = withRoom(content, int(size))
		}
		var n int
		n, err = from.Read(content[len(content):cap(content)])
		if content = content[:len(content)+n]; int64(len(content)) > limit {
			return nil, &TooLargeError{limit}
		}
	}
	if !errors.Is(err, io.EOF) {
		return nil, err
	}
	return content, nil
}

// withRoom makes room for a file of that size, and for the read that meets its end. It doubles content where the size is no guide.
func withRoom(content []byte, size int) []byte {
	const leastGrowth = 64 << 10
	if size == 0 || size < len(content) {
		return slices.Grow(content, max(leastGrowth, len(content)))
	}
	larger := make([]byte, 0, size+4)
	preferHugePages(larger[:cap(larger)])
	return append(larger, content...)
}

// Cause strips the operation and path from an error, for a message that names the file itself.
func Cause(err error) error {
	if failed, ok := errors.AsType[*fs.PathError](err); ok {
		return failed.Err
	}
	return err
}
