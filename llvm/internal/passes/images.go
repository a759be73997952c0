package passes

import (
	"slices"
	"strings"

	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/llvm/internal/ir"
	"github.com/spvreq/spvreq/llvm/internal/legalize"
	"github.com/spvreq/spvreq/spirv/diag"
)

// texelLanes is the length of a colour, and of the longest coordinate.
const texelLanes = 4

// An imageShape is the <dim> in the name of one of Intel's image builtins.
type imageShape struct {
	name    string
	dim     grammar.Dim
	arrayed uint32
	// coordinates includes the array layer.
	coordinates int
}

var imageShapes = [...]imageShape{
	{"1d", grammar.Dim1D, 0, 1}, {"1darr", grammar.Dim1D, 1, 2},
	{"2d", grammar.Dim2D, 0, 2}, {"2darr", grammar.Dim2D, 1, 3}, {"3d", grammar.Dim3D, 0, 3},
}

// An imageBuiltin reads (image, coordinate, lod) or writes (image, coordinate, colour, lod).
type imageBuiltin struct {
	imageShape
	access grammar.AccessQualifier
}

func (b imageBuiltin) writes() bool { return b.access == grammar.AccessQualifierWriteOnly }

func imageBuiltinOf(f *ir.Function) (builtin imageBuiltin, ok bool) {
	if f == nil || !f.HasPrefix("__builtin_IB_") || !f.IsDeclaration() {
		return builtin, false
	}
	family, rest, _ := strings.Cut(strings.TrimPrefix(f.Name, "__builtin_IB_"), "_")
	shape, operation, _ := strings.Cut(rest, "_")
	switch family + " " + operation {
	case "OCL ld", "OCL ldui", "OCL ld_ro", "OCL ldui_ro":
		builtin.access = grammar.AccessQualifierReadOnly
	case "OCL ld_rw", "OCL ldui_rw":
		builtin.access = grammar.AccessQualifierReadWrite
	case "write f", "write ui", "write u1i", "write u2i", "write u3i", "write u4i":
		builtin.access = grammar.AccessQualifierWriteOnly
	default:
		return builtin, false
	}
	for _, builtin.imageShape = range imageShapes {
		if builtin.name == shape {
			return builtin, true
		}
	}
	return builtin, false
}

// suits reports whether a call has the operands and the result that the builtin takes.
func (b imageBuiltin) suits(call *ir.Value) bool {
	args, texel, count := call.CallArgs(), call.Type, 3
	if b.writes() {
		if count++; len(args) != count || !call.Type.IsVoid() {
			return false
		}
		texel = args[2].Type
	}
	isI32 := func(t *ir.Type) bool { return t.IsInt() && t.Bits == 32 }
	return len(args) == count && args[0].Type.IsInt() && isI32(args[count-1].Type) &&
		isI32(args[1].Type.Scalar()) && args[1].Type.Lanes() >= b.coordinates && !args[1].Type.Scalable &&
		texel.Scalar().Bits == 32 && !texel.Scalable && (texel.Lanes() == texelLanes || b.writes() && texel.Lanes() < texelLanes)
}

// An imageCall is a call of an image builtin whose handle has been found.
type imageCall struct {
	imageBuiltin
	call, handle *ir.Value
}

// rewriteImageCalls replaces the calls of the builtins that wanted selects with what lower builds.
func rewriteImageCalls(f *ir.Function, r *ir.Report, nativeBits uint32, wanted func(imageBuiltin) bool, lower func(*ir.Builder, imageCall) *ir.Value) {
	var finder *handleFinder
	calls := map[*ir.Value]imageCall{}
	for inst := range f.Instructions() {
		builtin, ok := imageBuiltinOf(inst.Called())
		if !ok || !wanted(builtin) {
			continue
		}
		if !builtin.suits(inst) {
			r.Errorf(f, inst, diag.IRBuiltin, "%s cannot have type %s", spell(inst.Callee()), inst.Aux.Brief()).
				Note("it takes an integer handle, %d i32 coordinates, the texel if it writes, and an i32 level", builtin.coordinates)
			continue
		}
		if finder == nil {
			finder = newHandleFinder(f, r)
		}
		if handle := finder.find(inst, nativeBits); handle != nil {
			calls[inst] = imageCall{builtin, inst, handle}
		}
	}
	if len(calls) == 0 {
		return
	}
	f.Rewrite(func(b *ir.Builder, inst *ir.Value) *ir.Value {
		image, ok := calls[inst]
		if !ok {
			return inst
		}
		result := lower(b, image)
		result.Name = inst.Name
		return result
	})
}

func declaresImageBuiltins(m *ir.Module) bool {
	return declares(m, func(f *ir.Function) bool {
		_, ok := imageBuiltinOf(f)
		return ok
	})
}

func lowerImagesToSPIRV(c *legalize.Context) {
	if declaresImageBuiltins(c.Module) {
		c.Module.EachDefinition(func(f *ir.Function) {
			rewriteImageCalls(f, c.Report, c.Target.PointerBits, func(imageBuiltin) bool { return true }, buildSPIRVImageCall)
		})
	}
}

func buildSPIRVImageCall(b *ir.Builder, image imageCall) *ir.Value {
	// The depth, multisampling, sampling and format are all 0, as for any OpenCL image.
	imageType := b.Types.Target("spirv.Image", []*ir.Type{b.Types.Void}, []uint32{uint32(image.dim), 0, image.arrayed, 0, 0, 0, uint32(image.access)})
	args, lanes := image.call.CallArgs(), image.coordinates
	if lanes == 3 {
		lanes = texelLanes
	}
	name, operands := "__spirv_ImageRead", []*ir.Value{
		callOverloaded(b, "__spirv_ConvertHandleToImageINTEL", imageType, image.handle),
		withLanes(b, args[1], lanes),
	}
	if image.writes() {
		name, operands = "__spirv_ImageWrite", append(operands, withLanes(b, args[2], texelLanes))
	}
	lod := args[len(args)-1]
	if level, constant := lod.Uint(); !constant || level != 0 {
		operands = append(operands, b.I32(int64(grammar.ImageOperandsLod)), lod)
	}
	return callOverloaded(b, name, image.call.Type, operands...)
}

func callOverloaded(b *ir.Builder, name string, result *ir.Type, args ...*ir.Value) *ir.Value {
	types := []*ir.Type{result}
	for _, arg := range args {
		types = append(types, arg.Type)
	}
	return b.CallNamed(ir.Overload(name, types...), result, args...)
}

// withLanes cuts a scalar or vector to a length, or fills it out with zeros. One lane is a scalar.
func withLanes(b *ir.Builder, v *ir.Value, count int) *ir.Value {
	if v.Type.Lanes() == count && v.Type.IsVector() == (count > 1) {
		return v
	}
	lanes := slices.Repeat([]*ir.Value{b.Zero(v.Type.Scalar())}, count)
	for i := range min(count, v.Type.Lanes()) {
		lanes[i] = lane(b, v, i)
	}
	if count == 1 {
		return lanes[0]
	}
	return b.Compose(b.Types.Vector(v.Type.Scalar(), uint64(count)), lanes...)
}

func lane(b *ir.Builder, v *ir.Value, i int) *ir.Value {
	if v.Type.IsVector() {
		return b.Extract(v, i)
	}
	return v
}
