// Package entrypoints checks entry points and their execution modes.
package entrypoints

import (
	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/internal/check"
	"github.com/spvreq/spvreq/internal/facts"
	"github.com/spvreq/spvreq/spirv"
	"github.com/spvreq/spvreq/spirv/diag"
)

// AddRules adds the rules for entry points to t.
func AddRules(t *check.Table) {
	t.OnModule(checkEntryPoints, checkNames, checkMeshFamilies, checkFastMathDefaults)
	t.On(checkNotCalled, grammar.OpFunctionCall)
	t.On(checkModeTarget, grammar.OpExecutionMode, grammar.OpExecutionModeId)
	t.On(checkModeOperands, grammar.OpExecutionMode, grammar.OpExecutionModeId)
}

// ownModels holds, by function, the models of the entry points that name it.
type ownModels []facts.ModelSet

func modelsOf(c *check.Context, function spirv.ID) facts.ModelSet {
	return (*check.Shared(c, findOwnModels))[c.FunctionNamed(function)]
}

func findOwnModels(c *check.Context) *ownModels {
	models := make(ownModels, len(c.Functions))
	for _, e := range c.EntryPoints {
		models[e.Function] |= facts.ModelsOf(e.Model)
	}
	for inst := range c.With(grammar.OpConditionalEntryPointINTEL) {
		models[c.FunctionNamed(inst.ID(2))] |= facts.ModelsOf(grammar.ExecutionModel(inst.Operand(1)))
	}
	return &models
}

// checkEntryPoints visits each function once for each model, however many names it has.
func checkEntryPoints(c *check.Context) {
	seen, size := make([]facts.ModelSet, len(c.Functions)), builtInWorkgroupSize(c)
	var modes modeList
	for i := range c.EntryPoints {
		e := &c.EntryPoints[i]
		if seen[e.Function].Has(e.Model) {
			continue
		}
		if modes.load(c, e); seen[e.Function] == 0 {
			checkRepeats(c, modes)
			checkWorkgroupSize(c, modes, size)
		}
		seen[e.Function] |= facts.ModelsOf(e.Model)
		if checkSignature(c, e); c.IsOpenCL() && e.Model == grammar.ExecutionModelKernel {
			checkKernelParameters(c, e)
		}
		checkChoices(c, e, modes)
		checkSizeIsGiven(c, e, modes, size)
	}
}

func checkSignature(c *check.Context, e *facts.EntryPoint) {
	report := func(format string, args ...any) {
		if d := c.Errorf(c.Inst(e.Index), diag.EntryPoint, format, args...); c.IsVulkan() {
			d.Cite("VUID-StandaloneSpirv-None-04633")
		}
	}
	function := c.Def(e.ID)
	if t := c.ResultType(function); t.Op != grammar.OpTypeVoid {
		report("an entry point must return void, but %v returns %v", e.ID, t)
	}
	if t := c.Def(function.ID(1)); t.Op == grammar.OpTypeFunction && t.NumOperands() > 1 && e.Model != grammar.ExecutionModelKernel {
		report("a %v entry point takes no parameters, but %v takes %d", e.Model, e.ID, t.NumOperands()-1)
	}
}

func checkNames(c *check.Context) {
	if len(c.EntryPoints) < 2 {
		return
	}
	type key struct {
		model grammar.ExecutionModel
		name  string
	}
	seen := make(map[key]struct{}, len(c.EntryPoints))
	for _, e := range c.EntryPoints {
		before := len(seen)
		if seen[key{e.Model, e.Name}] = struct{}{}; len(seen) == before {
			c.Errorf(c.Inst(e.Index), diag.EntryPoint, "there is already a %v entry point named %q", e.Model, e.Name)
		}
	}
}

func checkNotCalled(c *check.Context, call spirv.Inst) {
	if modelsOf(c, call.ID(0)) != 0 {
		c.Errorf(call, diag.EntryPoint, "%v is an entry point, so it cannot also be called", call.ID(0))
	}
}

func checkMeshFamilies(c *check.Context) {
	if !c.IsVulkan() || !c.Has(grammar.CapabilityMeshShadingEXT) || !c.Has(grammar.CapabilityMeshShadingNV) {
		return
	}
	ext, nv := facts.ModelsOf(grammar.ExecutionModelTaskEXT, grammar.ExecutionModelMeshEXT), facts.ModelsOf(grammar.ExecutionModelTaskNV, grammar.ExecutionModelMeshNV)
	var models facts.ModelSet
	for _, e := range c.EntryPoints {
		if models |= facts.ModelsOf(e.Model); models&ext != 0 && models&nv != 0 {
			c.Errorf(c.Inst(e.Index), diag.EntryPoint, "under Vulkan, one module cannot have both EXT and NV task or mesh entry points").
				Cite("VUID-StandaloneSpirv-MeshEXT-07102")
			return
		}
	}
}
