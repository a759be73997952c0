package opencl

import (
	"strings"

	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/llvm/internal/ir"
)

// intelSubgroupBuiltin holds cl_intel_subgroups and the extensions that build on it.
func intelSubgroupBuiltin(d *declaration) builtin {
	name, found := strings.CutPrefix(d.name, "intel_sub_group_")
	if !found {
		return builtin{}
	}
	switch name {
	case "shuffle":
		return builtin{"T <- Number int", direct(grammar.OpSubgroupShuffleINTEL)}
	case "shuffle_xor":
		return builtin{"T <- Number int", direct(grammar.OpSubgroupShuffleXorINTEL)}
	case "shuffle_up":
		return builtin{"T <- Number T int", direct(grammar.OpSubgroupShuffleUpINTEL)}
	case "shuffle_down":
		return builtin{"T <- Number T int", direct(grammar.OpSubgroupShuffleDownINTEL)}
	}
	name, lanes := cutLanes(name)
	name, elementBytes := cutBlockElement(name)
	switch name {
	case "block_read":
		return builtin{"Int <- pointer | Int <- image int2", blockIO(grammar.OpSubgroupBlockReadINTEL, grammar.OpSubgroupImageBlockReadINTEL)}
	case "block_write":
		return builtin{"void <- pointer Int | void <- image int2 Int", blockIO(grammar.OpSubgroupBlockWriteINTEL, grammar.OpSubgroupImageBlockWriteINTEL)}
	case "block_prefetch":
		return builtin{"void <- pointer", func(c *call) *ir.Value {
			return c.op(grammar.OpSubgroupBlockPrefetchINTEL, c.result, c.pointingTo(c.args[0], c.Types.I8), literal(c, lanes*elementBytes))
		}}
	case "media_block_read":
		return builtin{"Int <- int2 int int image", imageFirst(grammar.OpSubgroupImageMediaBlockReadINTEL)}
	case "media_block_write":
		return builtin{"void <- int2 int int Int image", imageFirst(grammar.OpSubgroupImageMediaBlockWriteINTEL)}
	}
	return builtin{}
}

// cutBlockElement splits the element type from the name of a block function, and gives its size.
func cutBlockElement(name string) (string, int) {
	for i, suffix := range [...]string{"_uc", "_us", "_ui", "_ul"} {
		if rest, found := strings.CutSuffix(name, suffix); found {
			return rest, 1 << i
		}
	}
	return name, 4
}

func blockIO(ofBuffer, ofImage grammar.Op) lowering {
	return func(c *call) *ir.Value {
		if !c.args[0].Type.IsPointer() {
			return c.op(ofImage, c.result, c.args...)
		}
		data := pick(c.result.IsVoid(), c.args[len(c.args)-1].Type, c.result)
		c.args[0] = c.pointingTo(c.args[0], data.Scalar())
		return c.op(ofBuffer, c.result, c.args...)
	}
}

// imageFirst lowers a call that has the image last.
func imageFirst(op grammar.Op) lowering {
	return func(c *call) *ir.Value {
		last := len(c.args) - 1
		return c.op(op, c.result, append([]*ir.Value{c.args[last]}, c.args[:last]...)...)
	}
}

func vendorBuiltin(d *declaration) builtin {
	switch d.name {
	case "clock_read_device", "clock_read_hilo_device":
		return clock(d, grammar.ScopeDevice)
	case "clock_read_work_group", "clock_read_hilo_work_group":
		return clock(d, grammar.ScopeWorkgroup)
	case "clock_read_sub_group", "clock_read_hilo_sub_group":
		return clock(d, grammar.ScopeSubgroup)
	case "amd_bitalign", "amd_bytealign", "amd_lerp", "amd_pack", "amd_sad4", "amd_sadhi", "amd_sad", "amd_unpack0",
		"amd_unpack1", "amd_unpack2", "amd_unpack3", "amd_bfe", "amd_bfm", "amd_max3", "amd_median3", "amd_min3",
		"amd_mqsad", "amd_qsad", "amd_msad", "amd_sadd", "amd_sadw":
		return refused("SPIR-V has no instructions for the cl_amd_media_ops extensions")
	}
	name, _ := cutLanes(d.name)
	lanes := d.name[len(name):]
	switch name {
	case "intel_convert_bfloat16" + lanes + "_as_ushort":
		return builtin{"shorts <- Float", toBFloat16}
	case "intel_convert_as_bfloat16" + lanes + "_float":
		return builtin{"floats <- Int", fromBFloat16}
	}
	return builtin{}
}

func clock(d *declaration, scope grammar.Scope) builtin {
	return builtin{pick(strings.Contains(d.name, "hilo"), "int2 <-", "long <-"), scoped(scope, direct(grammar.OpReadClockKHR))}
}

// A bfloat16 is the upper half of a float.
const bfloatShift, bfloatQuietBit = 16, 0x40

func toBFloat16(c *call) *ir.Value {
	x := c.args[0]
	switch {
	case x.Type.Scalar() != c.Types.Float:
		return c.failOverload()
	case c.permits(grammar.OpConvertFToBF16INTEL):
		return c.op(grammar.OpConvertFToBF16INTEL, c.result, x)
	}
	bits := c.Cast(ir.OpBitcast, x, c.Types.WithScalar(x.Type, c.Types.I32))
	upper := c.with(ir.OpLShr, bits, bfloatShift)
	// Adding just under half, and the last kept bit, rounds to nearest even.
	bias := c.with(ir.OpAdd, c.with(ir.OpAnd, upper, 1), 1<<(bfloatShift-1)-1)
	rounded := c.with(ir.OpLShr, c.Binary(ir.OpAdd, bits, bias), bfloatShift)
	return c.resized(c.Select(c.Compare(ir.FloatUNO, x, x), c.with(ir.OpOr, upper, bfloatQuietBit), rounded), c.result)
}

func fromBFloat16(c *call) *ir.Value {
	x := c.args[0]
	switch {
	case x.Type.Scalar() != c.Types.I16:
		return c.failOverload()
	case c.permits(grammar.OpConvertBF16ToFINTEL):
		return c.op(grammar.OpConvertBF16ToFINTEL, c.result, x)
	}
	wide := c.resized(x, c.Types.WithScalar(x.Type, c.Types.I32))
	return c.Cast(ir.OpBitcast, c.with(ir.OpShl, wide, bfloatShift), c.result)
}
