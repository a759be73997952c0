package asm

import (
	"bytes"
	"fmt"
	"slices"
	"strings"

	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/spirv"
)

// A comment starts at minColumn or later, and pulls those after it no further than maxColumn.
const minColumn, maxColumn = 50, 256

// comments is the state behind the Comment and Offsets options.
type comments struct {
	titles      []string
	decorations map[spirv.ID][]string
	// column is where the previous line's comment started, so that a run of them lines up.
	column int
}

func (d *disassembler) writeTitle(inst spirv.Inst) {
	var title string
	switch info := inst.Op.Info(); {
	case inst.Op == grammar.OpFunction:
		if title = "Function " + d.Name(inst.Result())[1:]; d.NestedIndent {
			d.text = append(d.text, '\n')
		}
	case info.Class == grammar.ClassAnnotation && inst.Op != grammar.OpDecorationGroup:
		title = d.once("Annotations")
	case info.Class == grammar.ClassDebug:
		title = d.once("Debug Information")
	case info.HasResult && strings.HasPrefix(info.Name, "OpType"):
		title = d.once("Types, variables and constants")
	}
	if title != "" {
		d.text = append(d.text, '\n')
		d.indent(opcodeColumn)
		d.text = fmt.Appendf(d.text, "; %s\n", title)
	}
}

// once returns a title the first time, and "" after that.
func (c *comments) once(title string) string {
	if slices.Contains(c.titles, title) {
		return ""
	}
	c.titles = append(c.titles, title)
	return title
}

func (d *disassembler) writeComment(inst spirv.Inst, line []byte) {
	var parts []string
	if d.Offsets {
		parts = append(parts, fmt.Sprintf("0x%08x", 4*d.module.Offset(inst.Index)))
	}
	if d.Comment {
		parts = append(parts, d.remarks(inst)...)
	}
	if len(parts) == 0 {
		d.column = 0
		return
	}
	width := visibleWidth(line)
	column := (max(width+2, d.column, minColumn) + 3) &^ 3
	d.column = min(column, maxColumn)
	d.text = append(appendSpaces(d.text, column-width), "; "+strings.Join(parts, ", ")...)
}

func (d *disassembler) remarks(inst spirv.Inst) []string {
	switch inst.Op {
	case grammar.OpName:
		return []string{fmt.Sprintf("id %%%d", inst.ID(0))}
	case grammar.OpDecorate:
		if d.decorations == nil {
			d.decorations = map[spirv.ID][]string{}
		}
		d.decorations[inst.ID(0)] = append(d.decorations[inst.ID(0)], string(d.appendOperands(nil, inst, 2)[1:]))
	}
	return d.decorations[inst.Result()]
}

func visibleWidth(line []byte) int {
	width := len(line)
	for _, color := range []string{resultColor, idColor, numberColor, stringColor, plainColor} {
		width -= len(color) * bytes.Count(line, []byte(color))
	}
	return width
}
