//go:build unix

package files

import (
	"errors"
	"io"
	"io/fs"
	"syscall"
)

// A descriptor is an open file. An os.File makes twice the system calls for a small one, which shows on a folder of modules.
type descriptor int

func open(path string, flags int) (file, error) {
	fd, err := uninterrupted(func() (int, error) { return syscall.Open(path, flags|syscall.O_CLOEXEC, 0o666) })
	if err != nil {
		return nil, &fs.PathError{Op: "open", Path: path, Err: err}
	}
	return descriptor(fd), nil
}

func uninterrupted(call func() (int, error)) (int, error) {
	for {
		if n, err := call(); err == nil || !errors.Is(err, syscall.EINTR) {
			return max(n, 0), err
		}
	}
}

func (d descriptor) Read(into []byte) (int, error) {
	n, err := uninterrupted(func() (int, error) { return syscall.Read(int(d), into) })
	if n == 0 && err == nil {
		return 0, io.EOF
	}
	return n, err
}

func (d descriptor) Write(data []byte) (written int, err error) {
	for written < len(data) && err == nil {
		var n int
		n, err = uninterrupted(func() (int, error) { return syscall.Write(int(d), data[written:]) })
		written += n
	}
	return written, err
}

func (d descriptor) Close() error { return syscall.Close(int(d)) }

func (d descriptor) size() int64 {
	var info syscall.Stat_t
	if syscall.Fstat(int(d), &info) != nil || info.Mode&syscall.S_IFMT != syscall.S_IFREG {
		return 0
	}
	return info.Size
}
