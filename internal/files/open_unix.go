//go:build unix

package files

import (
	"errors"
	"io/fs"
	"os"
	"syscall"
)

// open is os.OpenFile without the attempt to register the file with the network
// poller, which costs five system calls and is a tenth of a small module's time.
func open(path string, flags int) (*os.File, error) {
	for {
		descriptor, err := syscall.Open(path, flags|syscall.O_CLOEXEC, 0o666)
		if err == nil {
			return os.NewFile(uintptr(descriptor), path), nil
		}
		if !errors.Is(err, syscall.EINTR) {
			return nil, &fs.PathError{Op: "open", Path: path, Err: err}
		}
	}
}
