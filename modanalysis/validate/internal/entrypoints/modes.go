package entrypoints

import (
	"math/bits"
	"slices"

	"github.com/spvreq/spvreq/extensions/target"
	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/internal/check"
	"github.com/spvreq/spvreq/internal/facts"
	"github.com/spvreq/spvreq/internal/prose"
	"github.com/spvreq/spvreq/spirv"
	"github.com/spvreq/spvreq/spirv/diag"
)

func modeOf(inst spirv.Inst) grammar.ExecutionMode { return grammar.ExecutionMode(inst.Operand(1)) }

// firstParameter is the operand where a mode's parameters start.
const firstParameter = 2

var (
	fragment     = []grammar.ExecutionModel{grammar.ExecutionModelFragment}
	kernel       = []grammar.ExecutionModel{grammar.ExecutionModelKernel}
	compute      = []grammar.ExecutionModel{grammar.ExecutionModelGLCompute}
	geometry     = []grammar.ExecutionModel{grammar.ExecutionModelGeometry}
	meshEXT      = []grammar.ExecutionModel{grammar.ExecutionModelMeshEXT}
	mesh         = []grammar.ExecutionModel{grammar.ExecutionModelMeshEXT, grammar.ExecutionModelMeshNV}
	tessellation = []grammar.ExecutionModel{grammar.ExecutionModelTessellationControl, grammar.ExecutionModelTessellationEvaluation}
	// These are the unions that modes need.
	withQuads        = []grammar.ExecutionModel{grammar.ExecutionModelFragment, grammar.ExecutionModelGLCompute}
	emittingPoints   = []grammar.ExecutionModel{grammar.ExecutionModelGeometry, grammar.ExecutionModelMeshEXT, grammar.ExecutionModelMeshNV}
	takingTriangles  = []grammar.ExecutionModel{grammar.ExecutionModelGeometry, grammar.ExecutionModelTessellationControl, grammar.ExecutionModelTessellationEvaluation}
	emittingVertices = []grammar.ExecutionModel{
		grammar.ExecutionModelGeometry, grammar.ExecutionModelTessellationControl, grammar.ExecutionModelTessellationEvaluation,
		grammar.ExecutionModelMeshEXT, grammar.ExecutionModelMeshNV,
	}
	withWorkgroups = []grammar.ExecutionModel{
		grammar.ExecutionModelKernel, grammar.ExecutionModelGLCompute,
		grammar.ExecutionModelTaskEXT, grammar.ExecutionModelMeshEXT, grammar.ExecutionModelTaskNV, grammar.ExecutionModelMeshNV,
	}
)

// modelsFor returns the models that have a mode, or nil if all do.
func modelsFor(mode grammar.ExecutionMode) []grammar.ExecutionModel {
	switch mode {
	case grammar.ExecutionModeInvocations, grammar.ExecutionModeInputPoints, grammar.ExecutionModeInputLines, grammar.ExecutionModeInputLinesAdjacency,
		grammar.ExecutionModeInputTrianglesAdjacency, grammar.ExecutionModeOutputLineStrip, grammar.ExecutionModeOutputTriangleStrip:
		return geometry
	case grammar.ExecutionModeSpacingEqual, grammar.ExecutionModeSpacingFractionalEven, grammar.ExecutionModeSpacingFractionalOdd, grammar.ExecutionModeVertexOrderCw,
		grammar.ExecutionModeVertexOrderCcw, grammar.ExecutionModePointMode, grammar.ExecutionModeQuads, grammar.ExecutionModeIsolines:
		return tessellation
	case grammar.ExecutionModeOutputPoints:
		return emittingPoints
	case grammar.ExecutionModeTriangles:
		return takingTriangles
	case grammar.ExecutionModeOutputVertices:
		return emittingVertices
	case grammar.ExecutionModeOutputLinesEXT, grammar.ExecutionModeOutputTrianglesEXT, grammar.ExecutionModeOutputPrimitivesEXT:
		return mesh
	case grammar.ExecutionModeQuadDerivativesKHR:
		return withQuads
	case grammar.ExecutionModeLocalSize, grammar.ExecutionModeLocalSizeId:
		return withWorkgroups
	case grammar.ExecutionModeLocalSizeHint, grammar.ExecutionModeLocalSizeHintId, grammar.ExecutionModeVecTypeHint, grammar.ExecutionModeContractionOff:
		return kernel
	case grammar.ExecutionModeTileShadingRateQCOM:
		return compute
	case grammar.ExecutionModePixelCenterInteger, grammar.ExecutionModeEarlyFragmentTests, grammar.ExecutionModeDepthReplacing, grammar.ExecutionModeRequireFullQuadsKHR,
		grammar.ExecutionModeEarlyAndLateFragmentTestsAMD, grammar.ExecutionModeNonCoherentColorAttachmentReadEXT, grammar.ExecutionModeNonCoherentDepthAttachmentReadEXT,
		grammar.ExecutionModeNonCoherentStencilAttachmentReadEXT, grammar.ExecutionModeNonCoherentTileAttachmentReadQCOM,
		grammar.ExecutionModePostDepthCoverage, grammar.ExecutionModeStencilRefReplacingEXT:
		return fragment
	}
	for _, choice := range choices {
		if slices.Contains(choice.modes, mode) {
			return choice.models
		}
	}
	return nil
}

func checkModeTarget(c *check.Context, inst spirv.Inst) {
	mode, models := modeOf(inst), modelsOf(c, inst.ID(0))
	if models == 0 {
		c.Errorf(inst, diag.ModeTarget, "%v is not an entry point, so it has no execution modes", inst.ID(0))
		return
	}
	if allowed := modelsFor(mode); allowed != nil && (c.IsVulkan() || modeVUID(mode) == "") {
		for model := range (models &^ facts.ModelsOf(allowed...)).All() {
			d := c.Errorf(inst, diag.ModeTarget, "%v is only for %s entry points, but %v is a %v one", mode, prose.OneOf(allowed), inst.ID(0), model)
			if c.IsVulkan() {
				d.Cite(modeVUID(mode))
			}
			return
		}
	}
	switch {
	case !c.IsVulkan():
	case mode == grammar.ExecutionModeOriginLowerLeft, mode == grammar.ExecutionModePixelCenterInteger:
		c.Errorf(inst, diag.ModeTarget, "Vulkan does not have the mode %v", mode).Cite(vulkanLacks(mode))
	case mode == grammar.ExecutionModeLocalSizeId && c.Env.Release < localSizeIDRelease && !c.Options.AllowLocalSizeID:
		c.Errorf(inst, diag.ModeTarget, "Vulkan %v has the mode LocalSizeId only with the maintenance4 feature", c.Env.Release).
			Suggest("if the application enables that feature, pass --allow-localsizeid")
	}
}

const localSizeIDRelease target.Release = 13

// modeVUID returns the Vulkan rule that limits a mode's stages, if SPIR-V itself does not.
func modeVUID(mode grammar.ExecutionMode) string {
	switch mode {
	case grammar.ExecutionModeNonCoherentTileAttachmentReadQCOM:
		return "VUID-StandaloneSpirv-Execution-10687"
	case grammar.ExecutionModeTileShadingRateQCOM:
		return "VUID-StandaloneSpirv-Execution-10688"
	}
	return ""
}

func vulkanLacks(mode grammar.ExecutionMode) string {
	if mode == grammar.ExecutionModeOriginLowerLeft {
		return "VUID-StandaloneSpirv-OriginLowerLeft-04653"
	}
	return "VUID-StandaloneSpirv-PixelCenterInteger-04654"
}

func checkModeOperands(c *check.Context, inst spirv.Inst) {
	mode, first := modeOf(inst), inst.Operand(firstParameter)
	want := grammar.OpExecutionMode
	if inst.NumOperands() > firstParameter && c.OperandKinds(inst)[firstParameter].IsID() {
		want = grammar.OpExecutionModeId
	}
	switch {
	case inst.Op != want:
		c.Errorf(inst, diag.ModeOperands, "the mode %v must be declared with %v", mode, want)
	case mode == grammar.ExecutionModeFPFastMathDefault:
		checkFastMathOperands(c, inst)
	case inst.Op == grammar.OpExecutionModeId:
		checkConstantOperands(c, inst)
	case mode == grammar.ExecutionModeTileShadingRateQCOM:
		if second := inst.Operand(firstParameter + 1); bits.OnesCount32(first) != 1 || bits.OnesCount32(second) != 1 {
			c.Errorf(inst, diag.ModeOperands, "the x and y rates of %v must be powers of two, not %d and %d", mode, first, second)
		}
	case first != 0 || !c.IsVulkan() || !modelsOf(c, inst.ID(0)).Has(grammar.ExecutionModelMeshEXT):
	case mode == grammar.ExecutionModeOutputVertices:
		c.Errorf(inst, diag.ModeOperands, "a mesh shader's OutputVertices cannot be 0").Cite("VUID-StandaloneSpirv-MeshEXT-07330")
	case mode == grammar.ExecutionModeOutputPrimitivesEXT:
		c.Errorf(inst, diag.ModeOperands, "a mesh shader's OutputPrimitivesEXT cannot be 0").Cite("VUID-StandaloneSpirv-MeshEXT-07331")
	}
}

func checkConstantOperands(c *check.Context, inst spirv.Inst) {
	mode := modeOf(inst)
	for i := firstParameter; i < inst.NumOperands(); i++ {
		id := inst.ID(i)
		switch op, t := c.DefOp(id), c.TypeOf(id); {
		case mode == grammar.ExecutionModeSharesInputWithAMDX && (op == grammar.OpConstantStringAMDX || op == grammar.OpSpecConstantStringAMDX):
		case !facts.IsConstant(op):
			c.Errorf(inst, diag.ModeOperands, "the operands of %v must be constants, but %v comes from %v", mode, id, op)
		case mode == grammar.ExecutionModeIsApiEntryAMDX || mode == grammar.ExecutionModeOpacityMicromapIdKHR:
			if t.Op != grammar.OpTypeBool {
				c.Errorf(inst, diag.ModeOperands, "the operand of %v must be a Boolean, but %v is %v", mode, id, t)
			}
		case t.Op != grammar.OpTypeInt:
			c.Errorf(inst, diag.ModeOperands, "the operands of %v must be integers, but %v is %v", mode, id, t)
		}
	}
}
