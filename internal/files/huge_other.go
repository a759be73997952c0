//go:build !linux

package files

func preferHugePages([]byte) {}
