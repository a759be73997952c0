package emit

import (
	"github.com/spvreq/spvreq/llvm/internal/ir"
	"github.com/spvreq/spvreq/llvm/internal/output"
	"github.com/spvreq/spvreq/llvm/internal/text"
	"github.com/spvreq/spvreq/spirv"
	"github.com/spvreq/spvreq/spirv/diag"
)

// An origin leads from emitted instructions back to the IR. For text, a tag is
// just the position, so the IR itself can be freed.
type origin struct {
	source *diag.Source
	tags   []output.Tag
	places []place
}

// A place is an instruction or global that has no position.
type place struct {
	in *ir.Function
	at *ir.Value
}

// firstPlaceTag is above every position. It and the tags after it stand for places.
const firstPlaceTag output.Tag = 1 << 31

func (o *origin) tag(in *ir.Function, at *ir.Value) output.Tag {
	switch {
	case at == nil:
		return output.Tag(ir.NoPos)
	case at.Pos != ir.NoPos:
		return output.Tag(at.Pos)
	}
	o.places = append(o.places, place{in, at})
	return firstPlaceTag + output.Tag(len(o.places)-1)
}

func (o *origin) Locate(d *diag.Diagnostic, index spirv.Index) {
	// The instruction's number would mean nothing to someone who has only the IR.
	d.Instruction = 0
	if tag := o.tags[index]; tag >= firstPlaceTag {
		p := o.places[tag-firstPlaceTag]
		Locate(o.source, d, p.in, p.at)
	} else if pos := ir.Pos(tag); pos != ir.NoPos {
		o.source.Locate(d, uint32(pos-1))
	}
}

func (o *origin) Name(spirv.ID) string { return "" }

// Locate gives d the place of a global, or of an instruction of function in. With a nil at, that is the whole input.
func Locate(source *diag.Source, d *diag.Diagnostic, in *ir.Function, at *ir.Value) {
	d.Position.File = source.Name
	if at == nil {
		return
	}
	if at.Loc != nil {
		d.Source = sourcePosition(at.Loc)
	}
	if at.Pos != ir.NoPos {
		source.Locate(d, uint32(at.Pos-1))
		return
	}
	d.Snippet = diag.Shorten(text.Describe(in, at))
	if in != nil {
		d.Note("in the function %s", diag.Shorten(string(ir.AppendName(nil, '@', in.Name))))
	}
}
