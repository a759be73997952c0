package asm

import (
	"fmt"
	"io"
	"slices"

	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/spirv"
)

// DisassembleOptions are the choices of spirv-dis.
type DisassembleOptions struct {
	RawIDs, NoIndent, NoHeader, Color bool
	// NestedIndent indents blocks by their depth in structured control flow, and ReorderBlocks puts them in its order.
	NestedIndent, ReorderBlocks bool
	// Offsets adds each instruction's byte offset. Comment adds section titles and each id's decorations.
	Offsets, Comment bool
	// Terminal spells out the control characters in strings, which makes the text safe to show but not to reassemble.
	Terminal bool
}

const (
	// opcodeColumn is where opcodes line up.
	opcodeColumn = 15
	flushBytes   = 64 << 10
)

type disassembler struct {
	Printer
	DisassembleOptions
	comments
	out  io.Writer
	err  error
	text []byte
}

// Disassemble writes m as assembly text.
func Disassemble(w io.Writer, m *spirv.Module, options DisassembleOptions) error {
	d := &disassembler{Printer: Printer{module: m, color: options.Color, terminal: options.Terminal}, DisassembleOptions: options, out: w}
	d.text = make([]byte, 0, min(flushBytes+1024, 16*len(m.Words)))
	if !options.RawIDs {
		d.names = nameIDs(m)
	}
	if !options.NoHeader {
		d.text = fmt.Appendf(d.text, "; SPIR-V\n; Version: %v\n; Generator: %s; %d\n; Bound: %d\n; Schema: %d\n",
			m.Version(), grammar.GeneratorName(uint16(m.Generator()>>16)), uint16(m.Generator()), m.Bound(), m.Schema())
	}
	done := spirv.Index(0)
	if options.NestedIndent || options.ReorderBlocks {
		for _, function := range m.Functions {
			done = d.writeBlocks(done, function)
		}
	}
	d.writeRange(done, m.Len())
	d.flush()
	return d.err
}

func (d *disassembler) flush() {
	if d.err == nil {
		_, d.err = d.out.Write(d.text)
	}
	d.text = d.text[:0]
}

func (d *disassembler) writeRange(start, end spirv.Index) {
	for inst := range d.module.Range(start, end) {
		d.writeLine(inst, 0)
	}
}

// writeBlocks writes everything from done to the end of a function's last block, and returns that end.
func (d *disassembler) writeBlocks(done spirv.Index, function spirv.Function) spirv.Index {
	blocks, order := nestBlocks(d.module, function)
	if len(blocks) == 0 {
		return done
	}
	if !d.ReorderBlocks {
		slices.Sort(order)
	}
	d.writeRange(done, blocks[0].start)
	for _, node := range order {
		b := blocks[node]
		for inst := range d.module.Range(b.start, b.end) {
			switch {
			case !d.NestedIndent:
				d.writeLine(inst, 0)
			case inst.Op == grammar.OpLabel:
				d.text = append(d.text, '\n')
				d.writeLine(inst, 2*b.depth)
			default:
				d.writeLine(inst, 2*b.depth+2)
			}
		}
	}
	return blocks[len(blocks)-1].end
}

func (d *disassembler) writeLine(inst spirv.Inst, nesting int) {
	if d.Comment {
		d.writeTitle(inst)
	}
	start := len(d.text)
	if inst.Result() == 0 {
		d.indent(opcodeColumn)
	} else {
		name := d.appendID(make([]byte, 0, 64), inst.Result())
		d.text = d.paint(d.text, resultColor)
		d.indent(opcodeColumn - len(" = ") - len(name))
		d.text = append(d.paint(append(d.text, name...), plainColor), " = "...)
	}
	d.text = d.appendOperation(appendSpaces(d.text, nesting), inst)
	if d.Comment || d.Offsets {
		d.writeComment(inst, d.text[start:])
	}
	if d.text = append(d.text, '\n'); len(d.text) >= flushBytes {
		d.flush()
	}
}

func (d *disassembler) indent(width int) {
	if !d.NoIndent {
		d.text = appendSpaces(d.text, width)
	}
}

func appendSpaces(text []byte, count int) []byte {
	const spaces = "                "
	for ; count > 0; count -= len(spaces) {
		text = append(text, spaces[:min(count, len(spaces))]...)
	}
	return text
}
