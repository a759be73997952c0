//go:build !unix

package files

import "os"

func open(path string, flags int) (file, error) {
	opened, err := os.OpenFile(path, flags, 0o666)
	return osFile{opened}, err
}
