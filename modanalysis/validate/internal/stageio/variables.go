package stageio

import (
	"slices"

	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/internal/facts"
	"github.com/spvreq/spvreq/modanalysis/validate/internal/survey"
	"github.com/spvreq/spvreq/spirv"
	"github.com/spvreq/spvreq/spirv/diag"
)

// A side is what has been seen among the inputs, or among the outputs.
type side struct {
	builtIns      []grammar.BuiltIn
	builtInStruct spirv.ID
}

func (e *entry) checkInputsAndOutputs() {
	inputs, outputs := &e.inputs, &e.outputs
	*inputs, *outputs = side{builtIns: inputs.builtIns[:0]}, side{builtIns: outputs.builtIns[:0]}
	for _, v := range e.variables {
		e.checkMeshVariable(v)
		switch v.Storage {
		case grammar.StorageClassInput:
			e.checkBuiltIns(v, inputs)
		case grammar.StorageClassOutput:
			e.checkBuiltIns(v, outputs)
		default:
			continue
		}
		if e.IsVulkan() {
			e.checkVulkanVariable(v)
			e.checkInterpolation(v)
		}
	}
}

func (e *entry) checkBuiltIns(v survey.Variable, seen *side) {
	if v.Data.Op == grammar.OpTypeStruct && survey.IsBuiltInStruct(e.Context, v.Data) {
		if !e.Decorated(v.Data.ID, grammar.DecorationBlock) {
			e.Errorf(v.Inst, diag.InterfaceVariable, "%v is a struct of built-ins, so it must be decorated Block", v.Data.ID).
				Cite(survey.VUID(e.Context, "VUID-StandaloneSpirv-Location-04919"))
		}
		if seen.builtInStruct != 0 {
			e.Errorf(e.inst, diag.InterfaceList, "an interface has at most one %v struct of built-ins, and this one has %v and %v", v.Storage, seen.builtInStruct, v.Result())
			return
		}
		seen.builtInStruct = v.Result()
	}
	if !e.IsVulkan() {
		return
	}
	for which := range survey.BuiltInsOf(e.Context, v) {
		if slices.Contains(seen.builtIns, which) {
			e.reportRepeatedBuiltIn(which, v.Storage)
			return
		}
		seen.builtIns = append(seen.builtIns, which)
	}
}

// checkRelisted checks a variable that is listed again, which SPIR-V allows before 1.4 but Vulkan does not for a built-in.
func (e *entry) checkRelisted(v survey.Variable) {
	for which := range survey.BuiltInsOf(e.Context, v) {
		e.reportRepeatedBuiltIn(which, v.Storage)
		return
	}
}

func (e *entry) reportRepeatedBuiltIn(which grammar.BuiltIn, storage grammar.StorageClass) {
	vuid := "VUID-StandaloneSpirv-OpEntryPoint-09659"
	if storage == grammar.StorageClassInput {
		vuid = "VUID-StandaloneSpirv-OpEntryPoint-09658"
	}
	e.Errorf(e.inst, diag.BuiltInDeclaration, "the interface has the built-in %v more than once in %v storage", which, storage).Cite(vuid)
}

func (e *entry) checkVulkanVariable(v survey.Variable) {
	id := v.Result()
	isBuiltIn := e.Decorated(id, grammar.DecorationBuiltIn) || v.Data.Op == grammar.OpTypeStruct && survey.IsBuiltInStruct(e.Context, v.Data)
	switch {
	case survey.Holds(e.Context, v.Data, survey.PhysicalPointer):
		e.Errorf(v.Inst, diag.InterfaceVariable, "an input or output cannot hold a PhysicalStorageBuffer pointer").
			Suggest("pass the address as a 64-bit integer or two 32-bit ones").Cite("VUID-StandaloneSpirv-Input-09557")
	case v.Data.Holds(facts.HasBFloat16):
		e.Errorf(v.Inst, diag.InterfaceVariable, "an input or output cannot hold a bfloat16").Cite("VUID-StandaloneSpirv-OpTypeFloat-10370")
	case v.Data.Holds(facts.HasFloat8):
		e.Errorf(v.Inst, diag.InterfaceVariable, "an input or output cannot hold an 8-bit float").Cite("VUID-StandaloneSpirv-OpTypeFloat-10823")
	case isBuiltIn && (e.Decorated(id, grammar.DecorationLocation) || e.Decorated(id, grammar.DecorationComponent)):
		e.Errorf(v.Inst, diag.InterfaceLocation, "%v is a built-in, so it cannot have a Location or a Component", id).Cite("VUID-StandaloneSpirv-Location-04915")
	case v.Data.Op != grammar.OpTypeStruct || !survey.Holds(e.Context, v.Data, survey.OffsetMember):
	case e.Model == grammar.ExecutionModelTaskNV || e.Model == grammar.ExecutionModelMeshNV:
	// What a task shader passes to a mesh shader is laid out explicitly.
	case v.Storage == grammar.StorageClassInput:
		e.Errorf(v.Inst, diag.InterfaceVariable, "a member of the input %v has an Offset, which is only for outputs and buffers", id)
	case !e.Has(grammar.CapabilityTransformFeedback):
		e.Errorf(v.Inst, diag.InterfaceVariable, "a member of the output %v has an Offset, and there is no transform feedback to capture it", id).Cite("VUID-StandaloneSpirv-Offset-04716")
	}
}

func (e *entry) checkInterpolation(v survey.Variable) {
	id, isInput := v.Result(), v.Storage == grammar.StorageClassInput
	for _, kind := range [...]grammar.Decoration{grammar.DecorationFlat, grammar.DecorationNoPerspective, grammar.DecorationSample, grammar.DecorationCentroid} {
		if e.Model == grammar.ExecutionModelVertex && isInput && e.Decorated(id, kind) {
			e.Errorf(v.Inst, diag.InterfaceVariable, "the inputs of a vertex shader are not interpolated, so %v cannot be %v", id, kind).Cite("VUID-StandaloneSpirv-Flat-06202")
		} else if e.Model == grammar.ExecutionModelFragment && !isInput && e.Decorated(id, kind) {
			e.Errorf(v.Inst, diag.InterfaceVariable, "the outputs of a fragment shader are not interpolated, so %v cannot be %v", id, kind).Cite("VUID-StandaloneSpirv-Flat-06201")
		}
	}
	switch perVertex := e.Decorated(id, grammar.DecorationPerVertexKHR); {
	case !isInput:
	case perVertex && e.Model != grammar.ExecutionModelFragment:
		e.Errorf(v.Inst, diag.InterfaceVariable, "PerVertexKHR is for fragment shaders, and %v is an input of the %v stage", id, e.Model).Cite("VUID-StandaloneSpirv-PerVertexKHR-06777")
	case perVertex && !v.Data.IsArray():
		e.Errorf(v.Inst, diag.InterfaceVariable, "%v is PerVertexKHR, so it must be an array", id).Cite("VUID-StandaloneSpirv-Input-06778")
	case e.Model == grammar.ExecutionModelFragment && !isInterpolable(v.Data) && !e.Decorated(id, grammar.DecorationFlat):
		e.Errorf(v.Inst, diag.InterfaceVariable, "%v cannot be interpolated, so the fragment input %v must be Flat", v.Data, id).Cite("VUID-StandaloneSpirv-Flat-04744")
	}
}

func isInterpolable(t *facts.Type) bool {
	return !t.IsScalarOrVector(facts.Int) && (!t.IsScalarOrVector(facts.Float) || t.Width != 64)
}
