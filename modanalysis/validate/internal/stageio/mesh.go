package stageio

import (
	"cmp"
	"math"
	"slices"

	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/internal/check"
	"github.com/spvreq/spvreq/internal/facts"
	"github.com/spvreq/spvreq/internal/graph"
	"github.com/spvreq/spvreq/modanalysis/validate/internal/survey"
	"github.com/spvreq/spvreq/spirv"
	"github.com/spvreq/spvreq/spirv/diag"
)

// The rules of SPV_EXT_mesh_shader and SPV_NV_mesh_shader, but for their execution modes.

func checkStage(c *check.Context, inst spirv.Inst, stage survey.Stages) {
	for model := range (c.CurrentModels() &^ stage.Models()).All() {
		c.Errorf(inst, diag.MeshShading, "%v is for the %v stage, and a %v entry point reaches it", inst.Op, stage, model)
	}
}

// checkCounts checks the first operands, which have the given roles.
func checkCounts(c *check.Context, inst spirv.Inst, roles ...string) {
	for i, role := range roles {
		if t := c.TypeOf(inst.ID(i)); !t.IsInt(32) || t.Signed {
			c.Errorf(inst, diag.MeshShading, "the %s must be a 32-bit unsigned integer, and it is %v", role, t)
		}
	}
}

func checkEmitMeshTasks(c *check.Context, inst spirv.Inst) {
	checkStage(c, inst, survey.TaskEXT)
	checkCounts(c, inst, "group count in X", "group count in Y", "group count in Z")
	if payload := inst.ID(3); payload != 0 && (!facts.IsVariable(c.DefOp(payload)) || c.TypeOf(payload).Storage != grammar.StorageClassTaskPayloadWorkgroupEXT) {
		c.Errorf(inst, diag.MeshShading, "the payload %v must be a variable in TaskPayloadWorkgroupEXT storage", payload)
	}
}

func checkPackedIndices(c *check.Context, inst spirv.Inst) { checkStage(c, inst, survey.MeshNV) }

// meshLimits holds, for each function, the lowest limits among the mesh entry points that reach it.
type meshLimits struct{ vertices, primitives []uint64 }

func checkSetMeshOutputs(c *check.Context, inst spirv.Inst) {
	checkStage(c, inst, survey.MeshEXT)
	checkCounts(c, inst, "vertex count", "primitive count")
	limits := check.Shared(c, func(c *check.Context) *meshLimits {
		return &meshLimits{lowestLimits(c, grammar.ExecutionModeOutputVertices), lowestLimits(c, grammar.ExecutionModeOutputPrimitivesEXT)}
	})
	if count, _ := c.Uint(inst.ID(0)); count > limits.vertices[c.Function] {
		c.Errorf(inst, diag.MeshShading, "the vertex count %d is above the %d of the mode OutputVertices", count, limits.vertices[c.Function])
	}
	if count, _ := c.Uint(inst.ID(1)); count > limits.primitives[c.Function] {
		c.Errorf(inst, diag.MeshShading, "the primitive count %d is above the %d of the mode OutputPrimitivesEXT", count, limits.primitives[c.Function])
	}
}

// lowestLimits walks from the entry points in order of their limits, so that it visits each function once.
func lowestLimits(c *check.Context, mode grammar.ExecutionMode) []uint64 {
	type start struct {
		function graph.Node
		limit    uint64
	}
	var starts []start
	for i := range c.EntryPoints {
		if inst, _ := c.Mode(&c.EntryPoints[i], mode); inst.Operand(2) != 0 {
			starts = append(starts, start{c.EntryPoints[i].Function, uint64(inst.Operand(2))})
		}
	}
	slices.SortFunc(starts, func(a, b start) int { return cmp.Compare(b.limit, a.limit) })
	limits := slices.Repeat([]uint64{math.MaxUint64}, len(c.Functions))
	for work := starts; len(work) > 0; {
		next := work[len(work)-1]
		if work = work[:len(work)-1]; limits[next.function] == math.MaxUint64 {
			limits[next.function] = next.limit
			for _, callee := range c.Calls.Edges(next.function) {
				work = append(work, start{callee, next.limit})
			}
		}
	}
	return limits
}

func checkMeshLoad(c *check.Context, inst spirv.Inst) {
	if c.Has(grammar.CapabilityMeshShadingEXT) && c.TypeOf(inst.ID(0)).Storage == grammar.StorageClassOutput &&
		c.CurrentModels().Has(grammar.ExecutionModelMeshEXT) {
		c.Errorf(inst, diag.MeshShading, "a mesh shader cannot read its outputs").Cite(survey.VUID(c, "VUID-StandaloneSpirv-MeshEXT-07107"))
	}
}

func (e *entry) checkMeshVariable(v survey.Variable) {
	isMesh := e.Model == grammar.ExecutionModelMeshEXT
	switch perPrimitive := e.Has(grammar.CapabilityMeshShadingEXT) && e.Decorated(v.Result(), grammar.DecorationPerPrimitiveEXT); {
	case perPrimitive && (isMesh && v.Storage != grammar.StorageClassOutput || e.Model == grammar.ExecutionModelFragment && v.Storage != grammar.StorageClassInput):
		e.Errorf(v.Inst, diag.MeshShading, "PerPrimitiveEXT is for mesh outputs and fragment inputs, and %v is in %v storage in the %v stage", v.Result(), v.Storage, e.Model)
	case !isMesh || v.Storage != grammar.StorageClassOutput:
	case !v.Data.IsArray() && !e.Decorated(v.Result(), grammar.DecorationBuiltIn):
		e.Errorf(v.Inst, diag.MeshShading, "an output of a mesh shader is an array over vertices or primitives, and %v holds %v", v.Result(), v.Data)
	case e.IsVulkan():
		for which, member := range survey.BuiltInsOf(e.Context, v) {
			e.checkPrimitiveBuiltIn(v, which, member)
		}
	}
}

// A primitiveBuiltIn is a mesh output with an element for each primitive.
type primitiveBuiltIn struct {
	which grammar.BuiltIn
	// mode is the kind of primitive that an array of indices describes. The others are PerPrimitiveEXT instead.
	mode grammar.ExecutionMode
	// The numbers of the VUIDs for the mode or decoration, the array, the length of a variable, and that of a block.
	declared, array, length, blockLength uint16
}

var primitiveBuiltIns = [...]primitiveBuiltIn{
	{grammar.BuiltInCullPrimitiveEXT, 0, 7038, 7036, 10589, 10590},
	{grammar.BuiltInLayer, 0, 7039, 10592, 10593, 10594},
	{grammar.BuiltInPrimitiveId, 0, 7040, 10595, 10596, 10597},
	{grammar.BuiltInPrimitiveShadingRateKHR, 0, 7059, 10598, 10599, 10600},
	{grammar.BuiltInViewportIndex, 0, 7060, 10601, 10602, 10603},
	{grammar.BuiltInPrimitivePointIndicesEXT, grammar.ExecutionModeOutputPoints, 7042, 7044, 7046, 7046},
	{grammar.BuiltInPrimitiveLineIndicesEXT, grammar.ExecutionModeOutputLinesEXT, 7048, 7050, 7052, 7052},
	{grammar.BuiltInPrimitiveTriangleIndicesEXT, grammar.ExecutionModeOutputTrianglesEXT, 7054, 7056, 7058, 7058},
}

func (e *entry) checkPrimitiveBuiltIn(v survey.Variable, which grammar.BuiltIn, member int) {
	at := slices.IndexFunc(primitiveBuiltIns[:], func(p primitiveBuiltIn) bool { return p.which == which })
	// Compilers declare the built-ins that other stages share whether or not the shader writes them.
	shared := which == grammar.BuiltInLayer || which == grammar.BuiltInViewportIndex || which == grammar.BuiltInPrimitiveId
	if at < 0 || shared && !survey.IsUsed(e.Context, v.Index) {
		return
	}
	row, block := primitiveBuiltIns[at], survey.Core(e.Context, v.Data)
	if row.mode == 0 {
		if !v.Data.IsArray() {
			e.Errorf(v.Inst, diag.BuiltInType, "in a mesh shader the built-in %v must be an array over the primitives", which).Cite(survey.BuiltInVUID(which, row.array))
		}
		if !e.Decorated(v.Result(), grammar.DecorationPerPrimitiveEXT) && e.Decoration(block.ID, member, grammar.DecorationPerPrimitiveEXT) == nil {
			e.Errorf(v.Inst, diag.BuiltInDeclaration, "in a mesh shader the built-in %v must be PerPrimitiveEXT", which).Cite(survey.BuiltInVUID(which, row.declared))
		}
	} else if _, ok := e.Mode(e.EntryPoint, row.mode); !ok {
		e.Errorf(e.inst, diag.BuiltInStage, "the built-in %v needs the mode %v", which, row.mode).Cite(survey.BuiltInVUID(which, row.declared))
	}
	if member != facts.Whole {
		if !e.Decorated(block.ID, grammar.DecorationBlock) {
			e.Errorf(v.Inst, diag.BuiltInDeclaration, "the struct %v holds the built-in %v of a mesh shader, so it must be decorated Block", block.ID, which)
		}
		row.length = row.blockLength
	}
	limit, limited := e.Mode(e.EntryPoint, grammar.ExecutionModeOutputPrimitivesEXT)
	if length, known := e.Length(v.Data); v.Data.IsArray() && known && limited && length != uint64(limit.Operand(2)) {
		e.Errorf(v.Inst, diag.BuiltInType, "the built-in %v must have the %d elements of the mode OutputPrimitivesEXT, and it has %d", which, limit.Operand(2), length).
			Cite(survey.BuiltInVUID(which, row.length))
	}
}
