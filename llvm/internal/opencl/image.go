package opencl

import (
	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/llvm/internal/ir"
)

// OpenCL C numbers channel orders and data types in SPIR-V's order, from these values.
const firstChannelOrder, firstChannelDataType = 0x10B0, 0x10D0

// The fields of a sampler's initializer.
const (
	samplerNormalized   = 0x1
	samplerAddressing   = 0xE
	samplerLinearFilter = 0x20
)

// samplerInitializer is the function that makes a sampler from a constant.
const samplerInitializer = "__translate_sampler_initializer"

func imageBuiltin(d *declaration) builtin {
	// After the coordinate come a level of detail or a sample number, or two gradients.
	const (
		read  = "Number <- image sampler Number | Number <- image sampler Float Float T? | Number <- image Int int?"
		write = "void <- image Int Number | void <- image Int int Number"
	)
	switch d.name {
	case "read_imagef", "read_imageh":
		return builtin{read, readImage(0)}
	case "read_imagei":
		return builtin{read, readImage(grammar.ImageOperandsSignExtend)}
	case "read_imageui":
		return builtin{read, readImage(grammar.ImageOperandsZeroExtend)}
	case "write_imagef", "write_imageh":
		return builtin{write, writeImage(0)}
	case "write_imagei":
		return builtin{write, writeImage(grammar.ImageOperandsSignExtend)}
	case "write_imageui":
		return builtin{write, writeImage(grammar.ImageOperandsZeroExtend)}
	case "get_image_width":
		return imageExtent(0)
	case "get_image_height":
		return imageExtent(1)
	case "get_image_depth":
		return imageExtent(2)
	case "get_image_dim":
		return builtin{"int2 <- image | int4 <- image", imageDim}
	case "get_image_array_size":
		return builtin{"size <- image", imageArraySize}
	case "get_image_channel_order":
		return imageChannels(grammar.OpImageQueryOrder, firstChannelOrder)
	case "get_image_channel_data_type":
		return imageChannels(grammar.OpImageQueryFormat, firstChannelDataType)
	case "get_image_num_mip_levels":
		return builtin{"int <- image", direct(grammar.OpImageQueryLevels)}
	case "get_image_num_samples":
		return builtin{"int <- image", direct(grammar.OpImageQuerySamples)}
	}
	return builtin{}
}

// withImageOperands appends a mask and its values. The texel's signedness is a
// hint: drivers also have it from the image's format, and it needs SPIR-V 1.4.
func (c *call) withImageOperands(operands []*ir.Value, mask, signedness grammar.ImageOperands, values ...*ir.Value) []*ir.Value {
	if signedness != 0 && c.context.Target.AtLeast(grammar.Version1_4) {
		mask |= signedness
	}
	if mask == 0 {
		return operands
	}
	return append(append(operands, literal(c, mask)), values...)
}

// withLevelOrSample is withImageOperands for the integer that may follow the coordinate of
// an access with no sampler. Level 0 is left out, since only mipmap devices take a level.
func (c *call) withLevelOrSample(operands []*ir.Value, signedness grammar.ImageOperands, given []*ir.Value) []*ir.Value {
	multisampled := c.args[0].Type.Ints[imageMultisampled] != 0
	if len(given) == 0 || !multisampled && given[0].Op == ir.OpConstInt && given[0].Bits == 0 {
		return c.withImageOperands(operands, 0, signedness)
	}
	return c.withImageOperands(operands, pick(multisampled, grammar.ImageOperandsSample, grammar.ImageOperandsLod), signedness, given...)
}

func readImage(signedness grammar.ImageOperands) lowering {
	return func(c *call) *ir.Value {
		if c.args[1].Type.Kind == ir.TargetKind {
			return c.sampleImage(signedness)
		}
		operands := append(make([]*ir.Value, 0, 4), c.args[:2]...)
		return c.op(grammar.OpImageRead, c.result, c.withLevelOrSample(operands, signedness, c.args[2:])...)
	}
}

func (c *call) sampleImage(signedness grammar.ImageOperands) *ir.Value {
	sampled := c.op(grammar.OpSampledImage, c.imageWithSampler(sampledImageType, c.args[0].Type), c.args[0], c.args[1])
	if len(c.args) == 3 {
		c.args = append(c.args, c.Zero(c.Types.Float))
	}
	for i, gradient := range c.args[3:] {
		// OpenCL C gives a 3D image's gradients a fourth component, which SPIR-V does not take.
		if gradient.Type.Lanes() > dimensions {
			c.args[3+i] = c.firstLanes(gradient, dimensions)
		}
	}
	mask := pick(len(c.args) == 4, grammar.ImageOperandsLod, grammar.ImageOperandsGrad)
	operands := c.withImageOperands(append(make([]*ir.Value, 0, 5), sampled, c.args[2]), mask, signedness, c.args[3:]...)
	if c.result.IsVector() {
		return c.op(grammar.OpImageSampleExplicitLod, c.result, operands...)
	}
	// Sampling gives four components, even from a depth image.
	return c.Extract(c.op(grammar.OpImageSampleExplicitLod, c.Types.Vector(c.result, 4), operands...), 0)
}

// imageWithSampler returns the target type of a name that has an image's parameters.
func (c *call) imageWithSampler(name string, image *ir.Type) *ir.Type {
	return c.Types.Target(name, image.Fields, image.Ints)
}

func writeImage(signedness grammar.ImageOperands) lowering {
	return func(c *call) *ir.Value {
		last := len(c.args) - 1
		operands := append(make([]*ir.Value, 0, 5), c.args[0], c.args[1], c.args[last])
		// The OpenCL environments take no image operands on a write.
		signedness := pick(c.openCLRelease() == 0, signedness, 0)
		return c.op(grammar.OpImageWrite, c.result, c.withLevelOrSample(operands, signedness, c.args[2:last])...)
	}
}

// imageSize returns the image's extents followed by its layer count if it is an array, and how many extents those are.
func (c *call) imageSize() (size *ir.Value, extents int) {
	image := c.args[0]
	dim := grammar.Dim(image.Type.Ints[imageDimension])
	extents = pick(dim == grammar.Dim3D, 3, pick(dim == grammar.Dim2D, 2, 1))
	t := c.Types.I32
	if lanes := extents + pick(image.Type.Ints[imageArrayed] != 0, 1, 0); lanes > 1 {
		t = c.Types.Vector(t, uint64(lanes))
	}
	if dim == grammar.DimBuffer || image.Type.Ints[imageMultisampled] != 0 {
		return c.op(grammar.OpImageQuerySize, t, image), extents
	}
	return c.op(grammar.OpImageQuerySizeLod, t, image, c.I32(0)), extents
}

func imageExtent(axis int) builtin {
	return builtin{"int <- image", func(c *call) *ir.Value {
		size, extents := c.imageSize()
		switch {
		case axis >= extents:
			return c.failOverload()
		case size.Type.IsVector():
			return c.Extract(size, axis)
		}
		return size
	}}
}

func imageDim(c *call) *ir.Value {
	size, extents := c.imageSize()
	switch {
	case extents == 1 || c.result.Lanes() != 2*(extents-1):
		return c.failOverload()
	case size.Type == c.result:
		return size
	}
	return c.firstLanes(size, c.result.Lanes())
}

// firstLanes cuts a vector short, or lengthens it with zeros.
func (c *call) firstLanes(v *ir.Value, count int) *ir.Value {
	lanes := make([]*ir.Value, count)
	for i := range lanes {
		lanes[i] = literal(c, i)
	}
	mask := c.Compose(c.Types.Vector(c.Types.I32, uint64(count)), lanes...)
	return c.Inst(ir.OpShuffleVector, c.Types.WithScalar(mask.Type, v.Type.Elem), v, c.Zero(v.Type), mask)
}

func imageArraySize(c *call) *ir.Value {
	size, extents := c.imageSize()
	if size.Type.Lanes() == extents {
		return c.failOverload()
	}
	return c.resized(c.Extract(size, extents), c.result)
}

func imageChannels(op grammar.Op, first int64) builtin {
	return builtin{"int <- image", func(c *call) *ir.Value { return c.with(ir.OpAdd, c.op(op, c.result, c.args[0]), first) }}
}

func constantSampler(c *call) *ir.Value {
	bits, constant := c.args[0].Uint()
	addressing := bits & samplerAddressing >> 1
	if !constant || addressing > uint64(grammar.SamplerAddressingModeRepeatMirrored) {
		return c.fail("takes a constant made of CLK_ADDRESS_*, CLK_NORMALIZED_COORDS_* and CLK_FILTER_* flags")
	}
	filter := pick(bits&samplerLinearFilter != 0, grammar.SamplerFilterModeLinear, grammar.SamplerFilterModeNearest)
	return c.op(grammar.OpConstantSampler, c.result, literal(c, addressing), literal(c, bits&samplerNormalized), literal(c, filter))
}
