package metadata

import (
	"bytes"
	"cmp"
	"slices"

	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/internal/check"
	"github.com/spvreq/spvreq/internal/prose"
	"github.com/spvreq/spvreq/spirv"
	"github.com/spvreq/spvreq/spirv/diag"
)

// sourceTexts holds, for each DebugSource that embeds its text, the strings that make it up.
type sourceTexts map[spirv.ID]*sourceText

// A sourceText answers questions about lines without joining its parts, which any number of sources may share.
type sourceText struct {
	parts []textPart
	// lines counts them, and unfinished is the length of the last.
	lines, unfinished uint64
}

// A textPart is one string. Its first line continues a line of the source that already has some bytes.
type textPart struct {
	firstLine, carried uint64
	lengths            []uint32
}

func (t *sourceText) add(lengths []uint32) {
	t.parts = append(t.parts, textPart{t.lines, t.unfinished, lengths})
	if len(lengths) > 1 {
		t.unfinished = 0
	}
	t.lines += uint64(len(lengths) - 1)
	t.unfinished += uint64(lengths[len(lengths)-1])
}

// length returns the number of bytes in a line, which counts from 1.
func (t *sourceText) length(line uint64) uint64 {
	after, _ := slices.BinarySearchFunc(t.parts, line+1, func(p textPart, line uint64) int { return cmp.Compare(p.firstLine, line) })
	part := t.parts[after-1]
	if line == part.firstLine {
		return part.carried + uint64(part.lengths[0])
	}
	return uint64(part.lengths[line-part.firstLine])
}

func findSourceTexts(c *check.Context) *sourceTexts {
	texts, measured := sourceTexts{}, map[spirv.ID][]uint32{}
	var current *sourceText
	for inst := range c.Range(0, c.FirstFunction()) {
		var part spirv.ID
		switch set, op := c.Extended(inst); {
		case set != grammar.ShaderDebugSet && set != grammar.KernelDebugSet:
			continue
		case op == grammar.ShaderDebugSource:
			current, part = &sourceText{lines: 1}, inst.ID(firstArgument+1)
			texts[inst.Result()] = current
		case op == grammar.ShaderDebugSourceContinued:
			part = inst.ID(firstArgument)
		}
		if current == nil || c.DefOp(part) != grammar.OpString {
			continue
		}
		if measured[part] == nil {
			measured[part] = lineLengths(c.Def(part))
		}
		if len(measured[part]) > 0 {
			current.add(measured[part])
		}
	}
	return &texts
}

// checksumPrefix starts what LLVM's translator writes in place of a source's text.
const checksumPrefix = "//__CSK_"

func lineLengths(inst spirv.Inst) (lengths []uint32) {
	text := spirv.AppendText(nil, inst.Operands())
	if bytes.HasPrefix(text, []byte(checksumPrefix)) {
		return []uint32{}
	}
	for line := range bytes.SplitSeq(text, []byte("\n")) {
		lengths = append(lengths, uint32(len(line)))
	}
	return lengths
}

// checkRange checks the lines and columns of an instruction whose operands are of the right kinds.
func (k call) checkRange() {
	if k.op != grammar.ShaderDebugLine {
		if !isFreeForm(k.op) {
			k.checkPosition(k.number(k.position("Line")), k.number(k.position("Column")))
		}
		return
	}
	startLine, endLine, startColumn, endColumn := k.number(1), k.number(2), k.number(3), k.number(4)
	switch {
	case startLine == 0:
		k.Errorf(k.inst, diag.DebugInfoRange, "lines count from 1, so %s cannot start at line 0", k.info.Name)
	case endLine < startLine || endLine == startLine && endColumn < startColumn:
		k.Errorf(k.inst, diag.DebugInfoRange, "the range ends at %d:%d, before it starts at %d:%d", endLine, endColumn, startLine, startColumn)
	case k.checkPosition(endLine, endColumn):
		k.checkPosition(startLine, startColumn)
	}
}

func (k call) checkPosition(line, column uint64) bool {
	if line == 0 {
		return true
	}
	source := k.named("Source")
	switch text := (*check.Shared(k.Context, findSourceTexts))[source]; {
	case text == nil || len(text.parts) == 0:
		return true
	case line > text.lines:
		k.Errorf(k.inst, diag.DebugInfoRange, "there is no line %d in %v, whose text has %s", line, source, prose.Count(text.lines, "line"))
	case column > text.length(line)+1:
		k.Errorf(k.inst, diag.DebugInfoRange, "there is no column %d in line %d of %v, which has %s", column, line, source, prose.Count(text.length(line), "byte"))
	default:
		return true
	}
	return false
}
