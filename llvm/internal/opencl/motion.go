package opencl

import (
	"slices"
	"strings"

	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/llvm/internal/ir"
)

// motionEstimationBuiltin holds cl_intel_device_side_avc_motion_estimation. Its functions
// are named intel_sub_group_avc_<stage>_<action>, and the instructions nearly the same.
func motionEstimationBuiltin(d *declaration) builtin {
	name, found := strings.CutPrefix(d.name, "intel_sub_group_avc_")
	if d.name == "intel_sub_group_ime_ref_window_size" {
		name, found = "ime_ref_window_size", true
	}
	if !found {
		return builtin{}
	}
	stage, action, _ := strings.Cut(name, "_")
	action = instructionAction(action, len(d.function.ValueType.Fields))
	if op, known := motionInstruction(stage, action); known {
		return builtin{anySignature, func(c *call) *ir.Value { return c.estimateMotion(op, c.result) }}
	}
	if op, known := motionInstruction("mce", action); known && (stage == "ime" || stage == "ref" || stage == "sic") {
		return builtin{"any <- any ...", throughCommonStage(stage, op)}
	}
	return builtin{}
}

// instructionAction respells the actions whose instruction has another name, or one for each overload.
func instructionAction(action string, params int) string {
	if rest, found := strings.CutPrefix(action, "get_streamout_"); found {
		return "get_streamout_" + pick(params == 2, "single", "dual") + "_reference_" + rest
	}
	switch action {
	case "get_best_inter_distortion":
		return action + "s"
	case "get_inter_minor_shapes":
		return "get_inter_minor_shape"
	case "set_skc_bilinear_filter_enable":
		return "set_bilinear_filter_enable"
	case "configure_ipe":
		return action + pick(params == 8, "_luma", "_luma_chroma")
	case "evaluate_with_multi_reference":
		return action + pick(params == 4, "", "_interlaced")
	}
	return action
}

func motionInstruction(stage, action string) (grammar.Op, bool) {
	return grammar.OpNamed("OpSubgroupAvc" + camelCase(stage+"_"+action) + "INTEL")
}

func camelCase(name string) string {
	var joined strings.Builder
	for word := range strings.SplitSeq(name, "_") {
		first := min(1, len(word))
		joined.WriteString(strings.ToUpper(word[:first]) + word[first:])
	}
	return joined.String()
}

// estimateMotion appends op on the call's arguments, with each image bound to the sampler among them.
func (c *call) estimateMotion(op grammar.Op, result *ir.Type) *ir.Value {
	if at := slices.IndexFunc(c.args, func(v *ir.Value) bool { return isPlain("sampler", v.Type) }); at >= 0 {
		sampler := c.args[at]
		c.args = slices.Delete(c.args, at, at+1)
		for i, arg := range c.args {
			if isPlain("image", arg.Type) {
				c.args[i] = c.op(grammar.OpVmeImageINTEL, c.imageWithSampler("spirv.VmeImageINTEL", arg.Type), arg, sampler)
			}
		}
	}
	if len(c.args) != len(op.Info().Operands) || result.IsVoid() {
		return c.failOverload()
	}
	return c.op(op, result, c.args...)
}

// throughCommonStage lowers an action that only the mce stage has an instruction for.
// The last argument is a payload, which the call returns changed, or a result, which it reads.
func throughCommonStage(stage string, op grammar.Op) lowering {
	return func(c *call) *ir.Value {
		last := len(c.args) - 1
		changesPayload := c.result.Kind == ir.TargetKind
		object := pick(changesPayload, "payload", "result")
		common := handleType(c.Types, "intel_sub_group_avc_mce_"+object)
		toCommon, _ := motionInstruction(stage, "convert_to_mce_"+object)
		c.args[last] = c.op(toCommon, common, c.args[last])
		if !changesPayload {
			return c.estimateMotion(op, c.result)
		}
		fromCommon, _ := motionInstruction("mce", "convert_to_"+stage+"_payload")
		return c.op(fromCommon, c.result, c.estimateMotion(op, common))
	}
}
