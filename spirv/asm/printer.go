package asm

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/spirv"
	"github.com/spvreq/spvreq/spirv/diag"
)

// A Printer writes single ids and instructions of one module. It is safe for concurrent use.
type Printer struct {
	module *spirv.Module
	// names is nil when ids are written as numbers.
	names *friendlyNames
	// origin, if set, has names that take precedence.
	origin          spirv.Origin
	color, terminal bool
}

// NewPrinter returns a Printer that calls ids what the module's source text does, or else by friendly names.
func NewPrinter(m *spirv.Module) *Printer {
	return &Printer{module: m, names: nameIDs(m), origin: m.Origin}
}

// Name returns an id with its "%".
func (p *Printer) Name(id spirv.ID) string { return string(p.appendID(nil, id)) }

// Instruction returns an instruction as assembly.
func (p *Printer) Instruction(at spirv.Index) string {
	var text []byte
	inst := p.module.Inst(at)
	if inst.Result() != 0 {
		text = append(p.appendID(text, inst.Result()), " = "...)
	}
	return string(p.appendOperation(text, inst))
}

func (p *Printer) appendID(text []byte, id spirv.ID) []byte {
	text = append(text, '%')
	if p.origin != nil {
		if name := p.origin.Name(id); name != "" {
			return append(text, name...)
		}
	}
	if p.names != nil {
		if name := p.names.of(id); name != "" {
			return append(text, name...)
		}
	}
	return strconv.AppendUint(text, uint64(id), 10)
}

// The terminal's codes for each part of an instruction.
const (
	resultColor = "\x1b[34m"
	idColor     = "\x1b[33m"
	numberColor = "\x1b[31m"
	stringColor = "\x1b[32m"
	plainColor  = "\x1b[0m"
)

func (p *Printer) paint(text []byte, color string) []byte {
	if p.color {
		return append(text, color...)
	}
	return text
}

// appendOperation appends what follows the "=".
func (p *Printer) appendOperation(text []byte, inst spirv.Inst) []byte {
	if inst.IsUnknown() {
		text = fmt.Appendf(text, "OpUnknown(%d, %d)", uint16(inst.Words[0]), len(inst.Words))
		for _, word := range inst.Words[1:] {
			text = fmt.Appendf(text, " %d", word)
		}
		return text
	}
	return p.appendOperands(append(text, inst.Op.Info().Name...), inst, 1)
}

// appendOperands appends the operands from word first on, each after a space.
func (p *Printer) appendOperands(text []byte, inst spirv.Inst, first int) []byte {
	for i, kind := range p.module.Kinds(inst)[first:] {
		switch words := inst.Words[first+i:]; {
		case kind == grammar.KindContinued || kind == grammar.KindIdResult:
			continue
		case kind.IsID():
			text = p.appendID(p.paint(append(text, ' '), idColor), spirv.ID(words[0]))
		case kind == grammar.KindLiteralString:
			text = p.appendString(append(text, ' '), words)
		case kind.Category() == grammar.Literal:
			text = p.appendLiteral(p.paint(append(text, ' '), numberColor), inst, kind, words)
		default:
			text = append(append(text, ' '), kind.Format(words[0])...)
		}
		text = p.paint(text, plainColor)
	}
	return text
}

func (p *Printer) appendString(text []byte, words []uint32) []byte {
	text = p.paint(append(text, '"'), stringColor)
	start := len(text)
	for _, c := range spirv.AppendText(make([]byte, 0, 128), words) {
		if c == '"' || c == '\\' {
			text = append(text, '\\')
		}
		text = append(text, c)
	}
	if p.terminal {
		lines := strings.Split(string(text[start:]), "\n")
		for i := range lines {
			lines[i] = diag.Escape(lines[i])
		}
		text = append(text[:start], strings.Join(lines, "\n")...)
	}
	return append(p.paint(text, plainColor), '"')
}

func (p *Printer) appendLiteral(text []byte, inst spirv.Inst, kind grammar.Kind, words []uint32) []byte {
	switch kind {
	case grammar.KindLiteralContextDependentNumber:
		return literalType(p.module, inst).format(text, words)
	case grammar.KindLiteralFloat:
		return float32Type.format(text, words)
	case grammar.KindLiteralSpecConstantOpInteger:
		return append(text, strings.TrimPrefix(grammar.Op(words[0]).String(), "Op")...)
	case grammar.KindLiteralExtInstInteger:
		// spirv-as does not know DebugBreak by name, so it stays a number.
		if set, op := p.module.Extended(inst); set != grammar.BreakSet && set.Instruction(op) != nil {
			return append(text, set.Instruction(op).Name...)
		}
	}
	return word32.format(text, words)
}
