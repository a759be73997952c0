package facts

import (
	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/spirv"
)

// The values of Image.Sampled.
const (
	SampledUnknown = 0
	SampledTexture = 1
	SampledStorage = 2
)

// An Image is the operands of an OpTypeImage.
type Image struct {
	SampledType           spirv.ID
	Dim                   grammar.Dim
	Depth, Sampled        uint32
	Arrayed, Multisampled bool
	Format                grammar.ImageFormat
	// Access applies only if HasAccess.
	Access    grammar.AccessQualifier
	HasAccess bool
}

// Image describes an image type, or the image of a sampled image type.
func (f *Module) Image(t *Type) (Image, bool) {
	if t.Op == grammar.OpTypeSampledImage {
		t = f.Elem(t)
	}
	if t.Op != grammar.OpTypeImage {
		return Image{}, false
	}
	inst := f.Inst(t.Index)
	return Image{
		SampledType: inst.ID(0), Dim: grammar.Dim(inst.Operand(1)), Depth: inst.Operand(2),
		Arrayed: inst.Operand(3) != 0, Multisampled: inst.Operand(4) != 0, Sampled: inst.Operand(5),
		Format: grammar.ImageFormat(inst.Operand(6)), Access: grammar.AccessQualifier(inst.Operand(7)), HasAccess: inst.NumOperands() > 7,
	}, true
}
