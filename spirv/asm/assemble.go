// Package asm turns SPIR-V assembly text into a module and back. It reads what
// spirv-as reads and gives the same words, and writes what spirv-dis writes.
package asm

import (
	"cmp"
	"strings"

	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/internal/spelling"
	"github.com/spvreq/spvreq/spirv"
	"github.com/spvreq/spvreq/spirv/diag"
)

// AssembleOptions are the choices of spirv-as.
type AssembleOptions struct {
	// Version goes in the header. Without it, the version is that of a leading
	// "; Version: 1.3" comment, or else DefaultVersion, or else the latest.
	Version, DefaultVersion grammar.Version
	// PreserveNumericIDs gives %12 the id 12. Other names fill the gaps.
	PreserveNumericIDs bool
}

// Assemble turns text into a module whose diagnostics point into that text. name is the file's. An error is a diag.List.
func Assemble(name, text string, options AssembleOptions) (*spirv.Module, error) {
	const bytesPerInstruction = 32
	a, err := assemble(name, text, options, make([]uint32, 0, len(text)/bytesPerInstruction))
	if err != nil {
		return nil, err
	}
	return spirv.FromWords(a.words, newTextOrigin(a.source, a.offsets, a.list))
}

// AssembleBytes returns the binary without reading it back, so raw words in the text can make one that is malformed.
func AssembleBytes(name, text string, options AssembleOptions) ([]byte, error) {
	a, err := assemble(name, text, options, nil)
	if err != nil {
		return nil, err
	}
	return spirv.LittleEndian(a.words), nil
}

type assembler struct {
	lexer
	symbols
	source  *diag.Source
	words   []uint32
	offsets []uint32
	faults  diag.List

	// The instruction being assembled.
	opcode token
	start  int
	// typed is the symbol whose type a literal number has, and latest the last one named.
	typed, latest symbolRef
	// raw is set by a "!" word, after which the grammar no longer applies.
	raw bool
}

// assemble appends the place of each opcode to offsets, unless that is nil.
func assemble(name, text string, options AssembleOptions, offsets []uint32) (*assembler, error) {
	if len(text) > spirv.MaxBytes {
		return nil, diag.List{diag.New(diag.InputLimit, "the text is larger than the limit of %d bytes", spirv.MaxBytes)}.InFile(name)
	}
	a := &assembler{
		lexer: newLexer(text), symbols: newSymbols(text, options.PreserveNumericIDs), source: &diag.Source{Name: name, Text: text},
		words: make([]uint32, spirv.HeaderWords, spirv.HeaderWords+len(text)/8), offsets: offsets,
	}
	for a.token.text != "" && len(a.faults) <= diag.MaxDiagnostics {
		if !a.instruction() {
			for !a.atInstruction() {
				a.take()
			}
		}
	}
	version := cmp.Or(options.Version, commentedVersion(text), options.DefaultVersion, grammar.LatestVersion)
	*(*[spirv.HeaderWords]uint32)(a.words) = spirv.NewHeader(version, a.bound)
	return a, a.faults.Limited().Err()
}

// commentedVersion returns the version in the comments that a disassembly starts with, or 0.
func commentedVersion(text string) grammar.Version {
	_, rest, _ := strings.Cut(text[:skipBlank(text, 0)], "; Version: ")
	line, _, _ := strings.Cut(rest, "\n")
	if version, ok := grammar.ParseVersion(strings.TrimSpace(line)); ok {
		return version
	}
	return 0
}

func (a *assembler) report(at token, format string, args ...any) *diag.Diagnostic {
	fault := a.source.Locate(diag.New(diag.AssemblySyntax, format, args...), at.offset)
	fault.Message = diag.Shorten(fault.Message)
	a.faults = append(a.faults, fault)
	return fault
}

func (a *assembler) fail(at token, format string, args ...any) bool {
	a.report(at, format, args...)
	return false
}

func (a *assembler) instruction() bool {
	var result token
	if a.token.text[0] == '%' && a.next.text == "=" {
		result = a.take()
		a.take()
	}
	a.opcode, a.start, a.typed, a.raw = a.take(), len(a.words), 0, false
	if a.offsets != nil {
		a.offsets = append(a.offsets, a.opcode.offset)
	}
	op, known := grammar.OpNamed(a.opcode.text)
	switch {
	case known:
		return a.knownInstruction(op, result)
	case result.text == "" && a.opcode.text == "OpUnknown":
		return a.unknownInstruction()
	case result.text == "" && strings.HasPrefix(a.opcode.text, "!"):
		return a.rawWord(a.opcode) && a.rawOperands()
	case isOpcodeName(a.opcode.text):
		a.report(a.opcode, "%s is not an opcode", a.opcode.text).Help = a.hint(a.opcode.text, opcodeNames)
		return false
	}
	return a.fail(a.opcode, "expected an opcode or \"%%name =\", and found %q", a.opcode.text)
}

// hint suggests a spelling. It is slow, so a text with many faults gets it for the first few.
func (a *assembler) hint(wrong string, candidates func() []string) string {
	if len(a.faults) > 20 {
		return ""
	}
	return spelling.Hint(wrong, candidates())
}

func opcodeNames() (names []string) {
	for _, inst := range grammar.Instructions() {
		names = append(names, inst.Name)
	}
	return names
}

func (a *assembler) knownInstruction(op grammar.Op, result token) bool {
	info := op.Info()
	switch {
	case info.HasResult && result.text == "":
		return a.fail(a.opcode, "%v has a result, so it needs \"%%name =\" before it", op)
	case !info.HasResult && result.text != "":
		return a.fail(result, "%v has no result to call %s", op, result.text)
	}
	a.words = append(a.words, 0)
	if info.HasType && !a.operand(grammar.KindIdResultType, "Result Type") || info.HasResult && !a.id(result) {
		return false
	}
	defined := a.latest
	if !a.operands(info.Operands) || a.raw && !a.rawOperands() {
		return false
	}
	length := len(a.words) - a.start
	if length > spirv.MaxInstWords {
		return a.fail(a.opcode, "%v has %d words, and an instruction can hold only %d", op, length, spirv.MaxInstWords)
	}
	a.words[a.start] = spirv.FirstWord(op, length)
	if info.HasResult && !a.define(&a.list[defined], op, result) {
		return false
	}
	return a.atInstruction() || a.token.text[0] == '!' || a.fail(a.token, "%v takes no more operands, but %q follows", op, a.token.text)
}

// define records what later literals and extended instructions depend on.
func (a *assembler) define(s *symbol, op grammar.Op, result token) bool {
	if s.isDefined {
		return a.fail(result, "%s is already defined", result.text)
	}
	operands := a.words[a.start+2:]
	switch info := op.Info(); {
	case info.HasType:
		s.number = a.list[a.typed].number
	case op == grammar.OpExtInstImport:
		name := string(spirv.AppendText(nil, operands))
		if s.set = grammar.ExtSetNamed(name); s.set == grammar.UnknownSet {
			s.set = grammar.OtherNonSemanticSet
			return a.fail(a.opcode, "the extended instruction set %q is unknown", name)
		}
	case strings.HasPrefix(info.Name, "OpType"):
		s.isType, s.number = true, int32(len(a.numberTypes))
		a.numberTypes = append(a.numberTypes, numberTypeOf(op, operands))
	default:
		return true
	}
	s.isDefined = true
	return true
}

// unknownInstruction reads OpUnknown(opcode, length) and then that many words, less one.
func (a *assembler) unknownInstruction() bool {
	opcode, opcodeErr := parseUnsigned(a.take().text)
	length, lengthErr := parseUnsigned(a.take().text)
	if opcodeErr != nil || lengthErr != nil || length == 0 || max(opcode, length) > spirv.MaxInstWords {
		return a.fail(a.opcode, "expected OpUnknown(opcode, number of words)")
	}
	a.words = append(a.words, spirv.FirstWord(grammar.Op(opcode), int(length)))
	for len(a.words)-a.start < int(length) {
		if a.atInstruction() {
			return a.fail(a.opcode, "OpUnknown has %d of its %d words", len(a.words)-a.start, length)
		}
		if !a.rawOperand(a.take()) {
			return false
		}
	}
	return true
}
