package opencl

import (
	"strconv"
	"strings"

	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/llvm/internal/ir"
	"github.com/spvreq/spvreq/llvm/internal/mangle"
)

// A handle is an image, sampler, event, queue, pipe or the like. Current IR gives each a target type.

const imageType, sampledImageType, pipeType = "spirv.Image", "spirv.SampledImage", "spirv.Pipe"

// The integer parameters of an image type.
const (
	imageDimension = iota
	imageDepth
	imageArrayed
	imageMultisampled
	imageAccess = iota + 2
	imageParameters
)

// handleNamed returns the target type for an OpenCL C type's name without its _t, or "".
// An image's access is a suffix, as in clang's names: image2d_array_ro.
func handleNamed(name string) (targetName string, ints []uint32) {
	switch name {
	case "sampler":
		return "spirv.Sampler", nil
	case "event":
		return "spirv.Event", nil
	case "clk_event", "clkevent":
		return "spirv.DeviceEvent", nil
	case "queue":
		return "spirv.Queue", nil
	case "reserve_id", "reserveid":
		return "spirv.ReserveId", nil
	case "read_pipe", "pipe_ro":
		return pipeType, []uint32{uint32(grammar.AccessQualifierReadOnly)}
	case "write_pipe", "pipe_wo":
		return pipeType, []uint32{uint32(grammar.AccessQualifierWriteOnly)}
	}
	if rest, found := strings.CutPrefix(name, "intel_sub_group_avc_"); found {
		return "spirv.Avc" + camelCase(rest) + "INTEL", nil
	}
	if rest, found := strings.CutPrefix(name, "image"); found {
		return imageNamed(rest)
	}
	return "", nil
}

func imageNamed(name string) (targetName string, ints []uint32) {
	ints = make([]uint32, imageParameters)
	for word := range strings.SplitSeq(name, "_") {
		switch word {
		case "1d", "ro":
		case "2d":
			ints[imageDimension] = uint32(grammar.Dim2D)
		case "3d":
			ints[imageDimension] = uint32(grammar.Dim3D)
		case "buffer":
			ints[imageDimension] = uint32(grammar.DimBuffer)
		case "depth":
			ints[imageDepth] = 1
		case "array":
			ints[imageArrayed] = 1
		case "msaa":
			ints[imageMultisampled] = 1
		case "wo":
			ints[imageAccess] = uint32(grammar.AccessQualifierWriteOnly)
		case "rw":
			ints[imageAccess] = uint32(grammar.AccessQualifierReadWrite)
		default:
			return "", nil
		}
	}
	return imageType, ints
}

// handleType is handleNamed as a type, and nil for a name that is no handle's.
func handleType(types *ir.Types, name string) *ir.Type {
	switch targetName, ints := handleNamed(strings.TrimSuffix(name, "_t")); targetName {
	case "":
		return nil
	case imageType:
		return types.Target(targetName, []*ir.Type{types.Void}, ints)
	default:
		return types.Target(targetName, nil, ints)
	}
}

// spirvHandleType reads a type's name in the translator's style, with parameters after
// two underscores or a dot and an underscore: Image__void_1_0_0_0_0_0_0, Pipe._1, Sampler.
func spirvHandleType(types *ir.Types, name string) *ir.Type {
	name, parameters, _ := strings.Cut(strings.Replace(name, "._", "__", 1), "__")
	if _, known := grammar.OpNamed("OpType" + name); !known {
		return nil
	}
	var fields []*ir.Type
	var ints []uint32
	for word := range strings.FieldsFuncSeq(parameters, func(r rune) bool { return r == '_' }) {
		if n, err := strconv.ParseUint(word, 10, 32); err == nil {
			ints = append(ints, uint32(n))
		} else if kind, bits := scalarNamed(word); kind != mangle.Other {
			fields = append(fields, scalarType(types, kind, bits))
		} else {
			fields = append(fields, types.Void)
		}
	}
	if (name == "Image" || name == "SampledImage" || name == "Pipe") && len(ints) == 0 {
		return nil
	}
	return types.Target("spirv."+name, fields, ints)
}

// scalarType returns the IR type of a number, and i8 for anything else.
func scalarType(types *ir.Types, kind mangle.Kind, bits uint32) *ir.Type {
	switch kind {
	case mangle.Signed, mangle.Unsigned:
		return types.Int(bits)
	case mangle.Float:
		return pick(bits == 16, types.Half, pick(bits == 32, types.Float, types.Double))
	}
	return types.I8
}

// structHandleType returns what a pointer to an opaque struct such as %opencl.image2d_ro_t stood for, or nil.
func structHandleType(types *ir.Types, t *ir.Type) *ir.Type {
	if !t.Opaque {
		return nil
	}
	// Linking renames a struct by adding a dot and a number.
	name := t.Name
	if numberless := strings.TrimRight(name, "0123456789"); strings.HasSuffix(numberless, ".") {
		name = numberless[:len(numberless)-1]
	}
	if rest, found := strings.CutPrefix(name, "opencl."); found {
		return handleType(types, rest)
	}
	if rest, found := strings.CutPrefix(name, "spirv."); found {
		return spirvHandleType(types, rest)
	}
	return nil
}

// mangledHandleType returns the handle that a parameter in a mangled name is, or nil.
func mangledHandleType(types *ir.Types, t *mangle.Type) *ir.Type {
	if name, found := strings.CutPrefix(t.Name, "ocl_"); found {
		return handleType(types, name)
	}
	if t.Kind == mangle.Pointer && strings.HasPrefix(t.Elem.Name, "__spirv_") {
		return spirvHandleType(types, strings.TrimPrefix(t.Elem.Name, "__spirv_"))
	}
	return nil
}

// kernelHandleType returns the handle that a kernel's metadata says parameter i is, or nil.
func kernelHandleType(types *ir.Types, kernel *ir.Function, i int) *ir.Type {
	names := kernel.Attachment("kernel_arg_base_type")
	if names == nil {
		names = kernel.Attachment("kernel_arg_type")
	}
	name := names.At(i).Str()
	name = name[strings.LastIndexByte(name, ' ')+1:]
	if strings.Contains(kernel.Attachment("kernel_arg_type_qual").At(i).Str(), "pipe") {
		name = "pipe_t"
	}
	name, found := strings.CutSuffix(name, "_t")
	if !found {
		return nil
	}
	if name == "pipe" || strings.HasPrefix(name, "image") {
		access := kernel.Attachment("kernel_arg_access_qual").At(i).Str()
		name += pick(access == "write_only", "_wo", pick(access == "read_write", "_rw", "_ro"))
	}
	return handleType(types, name)
}
