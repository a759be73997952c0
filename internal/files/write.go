package files

import (
	"cmp"
	"io"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strconv"
)

// Replace gives path the content that write produces, or leaves it as it was.
// The content goes to a temporary file beside it, which takes its place only if
// write and then proceed succeed. A device or pipe is written directly.
func Replace(path string, write func(io.Writer) error, proceed func() error) error {
	old, err := os.Lstat(path)
	if err == nil && old.Mode()&fs.ModeSymlink != 0 {
		resolved, err := filepath.EvalSymlinks(path)
		if err != nil {
			// There is nothing behind the link to lose, or it is one like /dev/stdout.
			return writeTo(path, os.O_CREATE|os.O_TRUNC, write)
		}
		return Replace(resolved, write, proceed)
	}
	if err == nil && !old.Mode().IsRegular() {
		return writeTo(path, 0, write)
	}
	temporary := filepath.Join(filepath.Dir(path), ".spvreq-"+strconv.FormatUint(rand.Uint64(), 36))
	err = cmp.Or(writeTo(temporary, os.O_CREATE|os.O_EXCL, write), proceed())
	if err == nil && old != nil {
		err = os.Chmod(temporary, old.Mode().Perm())
	}
	if err == nil {
		err = os.Rename(temporary, path)
	}
	if err != nil {
		_ = os.Remove(temporary)
	}
	return err
}

func writeTo(path string, flags int, write func(io.Writer) error) error {
	file, err := open(path, os.O_WRONLY|flags)
	if err != nil {
		return err
	}
	return cmp.Or(write(file), file.Close())
}
