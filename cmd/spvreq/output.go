package main

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"

	"golang.org/x/term"

	"github.com/spvreq/spvreq/cmd/spvreq/internal/report"
	"github.com/spvreq/spvreq/internal/files"
	"github.com/spvreq/spvreq/spirv"
	"github.com/spvreq/spvreq/spirv/asm"
	"github.com/spvreq/spvreq/spirv/diag"
)

func isTerminal(file *os.File) bool { return term.IsTerminal(int(file.Fd())) }

func wantsColor(file *os.File) bool {
	return os.Getenv("NO_COLOR") == "" && os.Getenv("TERM") != "dumb" && isTerminal(file)
}

// writeOutput replaces a file only if all of it was written. An interrupt meanwhile leaves the old one, and no other.
func writeOutput(path string, write func(io.Writer) error) error {
	if path == standardStream {
		return write(os.Stdout)
	}
	watchInterrupts()
	writing.Lock()
	defer writing.Unlock()
	if err := files.Replace(path, write, uninterrupted); err != nil {
		return fmt.Errorf("cannot write %s: %w", path, files.Cause(err))
	}
	return nil
}

func writeFrom(path string, content io.WriterTo) error {
	return writeOutput(path, func(w io.Writer) error {
		_, err := content.WriteTo(w)
		return err
	})
}

func writeBytes(path string, data []byte) error { return writeFrom(path, bytes.NewReader(data)) }

func writeBinary(path string, binary io.WriterTo) error {
	if path == standardStream && isTerminal(os.Stdout) {
		return errors.New("will not write a binary to a terminal\nname a file with -o, or redirect the output")
	}
	return writeFrom(path, binary)
}

func writeAssembly(path string, m *spirv.Module, options asm.DisassembleOptions) error {
	options.Terminal = path == standardStream && isTerminal(os.Stdout)
	return writeOutput(path, func(w io.Writer) error { return asm.Disassemble(w, m, options) })
}

func printFindings(found diag.List, asLLC bool) {
	_, _ = os.Stderr.Write(report.AppendDiagnostics(nil, found, report.Style{Color: wantsColor(os.Stderr), LLC: asLLC}))
}

func printWarnings(found diag.List) { printFindings(found, false) }
