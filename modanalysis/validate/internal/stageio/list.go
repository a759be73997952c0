// Package stageio holds the rules of what an entry point lists as its
// interface: the list itself, inputs and outputs, locations, and mesh shading.
package stageio

import (
	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/internal/check"
	"github.com/spvreq/spvreq/internal/facts"
	"github.com/spvreq/spvreq/modanalysis/validate/internal/survey"
	"github.com/spvreq/spvreq/spirv"
	"github.com/spvreq/spvreq/spirv/diag"
)

// AddRules adds the package's rules.
func AddRules(t *check.Table) {
	t.OnModule(checkEntryPoints)
	t.On(checkEmitMeshTasks, grammar.OpEmitMeshTasksEXT)
	t.On(checkSetMeshOutputs, grammar.OpSetMeshOutputsEXT)

	t.On(checkPackedIndices, grammar.OpWritePackedPrimitiveIndices4x8NV)
	t.On(checkMeshLoad, grammar.OpLoad)
}

// An entry checks one entry point at a time, and keeps its storage for the next.
type entry struct {
	*check.Context
	*facts.EntryPoint
	inst spirv.Inst
	// variables are those that the entry point lists, each once.
	variables []survey.Variable
	// listedBy holds, by instruction, the latest entry point to list it.
	listedBy        []spirv.Index
	reach           *survey.Reach
	inputs, outputs side
	locations       locationMap
}

func checkEntryPoints(c *check.Context) {
	if len(c.EntryPoints) == 0 {
		return
	}
	e := entry{Context: c, listedBy: make([]spirv.Index, c.FirstFunction()), reach: survey.NewReach(c)}
	for i := range c.EntryPoints {
		e.EntryPoint, e.inst = &c.EntryPoints[i], c.Inst(c.EntryPoints[i].Index)
		if c.Decorated(e.ID, grammar.DecorationLinkageAttributes) {
			c.Errorf(e.inst, diag.Linkage, "%v is an entry point, so it cannot have LinkageAttributes", e.ID)
		}
		e.readList()
		e.checkUses()
		e.checkSingletons()
		e.checkWorkgroupBlocks()
		e.checkInputsAndOutputs()
		if c.IsVulkan() {
			e.checkLocations()
			e.checkTileShading()
		}
	}
}

// mustList reports whether an entry point lists the variables that it uses in a storage class.
func (e *entry) mustList(storage grammar.StorageClass) bool {
	return survey.IsInputOrOutput(storage) || e.AtLeast(grammar.Version1_4) && storage != grammar.StorageClassFunction
}

func (e *entry) isListed(variable spirv.Index) bool { return e.listedBy[variable] == e.Index+1 }

func (e *entry) readList() {
	e.variables = e.variables[:0]
	for _, word := range e.Interface {
		id := spirv.ID(word)
		def := e.Def(id)
		switch storage := grammar.StorageClass(def.Operand(0)); {
		case !facts.IsVariable(def.Op):
			e.Errorf(e.inst, diag.InterfaceList, "an interface lists variables, and %v comes from %v", id, def.Op)
		case def.Index >= e.FirstFunction() || storage == grammar.StorageClassFunction:
			e.Errorf(e.inst, diag.InterfaceList, "an interface lists global variables, and %v is local to a function", id)
		case !e.isListed(def.Index):
			e.listedBy[def.Index] = e.Index + 1
			e.variables = append(e.variables, survey.VariableOf(e.Context, def))
		case e.AtLeast(grammar.Version1_4):
			e.Errorf(e.inst, diag.InterfaceList, "%v is listed more than once", id)
		case e.IsVulkan():
			e.checkRelisted(survey.VariableOf(e.Context, def))
		}
	}
}

// checkUses checks the variables that the entry point statically uses.
func (e *entry) checkUses() {
	var pushConstant spirv.ID
	for _, index := range e.reach.Globals(e.EntryPoint) {
		if !facts.IsVariable(e.Op(index)) {
			continue
		}
		v := survey.VariableOf(e.Context, e.Inst(index))
		if e.mustList(v.Storage) && !e.isListed(index) {
			e.Errorf(e.inst, diag.InterfaceList, "the entry point %q uses %v, and does not list it", e.EntryPoint.Name, v.Result())
		}
		if v.Storage == grammar.StorageClassPushConstant && e.IsVulkan() && !e.isBanked(v) && !e.mustList(v.Storage) {
			if pushConstant != 0 {
				e.Errorf(e.inst, diag.InterfaceList, "an entry point can use one PushConstant variable, and this one uses %v and %v", pushConstant, v.Result()).
					Cite("VUID-StandaloneSpirv-OpEntryPoint-06674")
			}
			pushConstant = v.Result()
		}

		if which, _ := survey.BuiltIn(e.Context, v.Result()); which == grammar.BuiltInFragDepth || survey.Holds(e.Context, v.Data, survey.FragDepthMember) {
			e.checkDepthReplacing(v)
		}
	}
}

func (e *entry) checkDepthReplacing(v survey.Variable) {
	if _, ok := e.Mode(e.EntryPoint, grammar.ExecutionModeDepthReplacing); !ok && e.IsVulkan() && e.Model == grammar.ExecutionModelFragment {
		e.Errorf(e.inst, diag.BuiltInStage, "%v is the built-in FragDepth, so the entry point needs the mode DepthReplacing", v.Result()).
			Cite("VUID-FragDepth-FragDepth-04216")
	}
}

// isBanked reports whether v is a push constant under SPV_NV_push_constant_bank, which permits several.
func (e *entry) isBanked(v survey.Variable) bool {
	return v.Storage == grammar.StorageClassPushConstant && e.Has(grammar.CapabilityPushConstantBanksNV)
}

func (e *entry) checkTileShading() {
	if e.Has(grammar.CapabilityTileShadingQCOM) && !(survey.Compute | survey.Fragment).Has(e.Model) {
		e.Errorf(e.inst, diag.StorageClassStage, "tile shading is for compute and fragment shaders, and this is a %v entry point", e.Model).Cite("VUID-StandaloneSpirv-TileShadingQCOM-10686")
	}
}

// singletons are the storage classes of which an interface has at most one variable. Those with a VUID are Vulkan's.
var singletons = [...]struct {
	storage grammar.StorageClass
	vuid    string
}{
	{grammar.StorageClassPushConstant, "VUID-StandaloneSpirv-OpVariable-06673"},
	{grammar.StorageClassIncomingRayPayloadKHR, "VUID-StandaloneSpirv-IncomingRayPayloadKHR-04700"},
	{grammar.StorageClassHitAttributeKHR, "VUID-StandaloneSpirv-HitAttributeKHR-04702"},
	{grammar.StorageClassIncomingCallableDataKHR, "VUID-StandaloneSpirv-IncomingCallableDataKHR-04706"},
	{grammar.StorageClassTaskPayloadWorkgroupEXT, ""},
}

func (e *entry) checkSingletons() {
	var first [len(singletons)]spirv.ID
	for _, v := range e.variables {
		for i, single := range singletons {
			switch {
			case v.Storage != single.storage || single.vuid != "" && !e.IsVulkan() || e.isBanked(v):
			case first[i] == 0:
				first[i] = v.Result()
			default:
				e.Errorf(e.inst, diag.InterfaceList, "an interface has at most one %v variable, and this one has %v and %v", v.Storage, first[i], v.Result()).
					Cite(single.vuid)
			}
		}
	}
}

// checkWorkgroupBlocks checks the blocks of SPV_KHR_workgroup_memory_explicit_layout, which all start at one address.
func (e *entry) checkWorkgroupBlocks() {
	var block, plain, unaliased spirv.ID
	blocks := 0
	for _, v := range e.variables {
		switch {
		case v.Storage != grammar.StorageClassWorkgroup:
		case !e.Decorated(v.Data.ID, grammar.DecorationBlock):
			plain = v.Result()
			survey.RequireWorkgroupBlock(e.Context, v)
		default:
			block, blocks = v.Result(), blocks+1
			if !e.Decorated(block, grammar.DecorationAliased) {
				unaliased = block
			}
		}
	}
	if !e.Has(grammar.CapabilityWorkgroupMemoryExplicitLayoutKHR) || e.Has(grammar.CapabilityUntypedPointersKHR) {
		return
	}
	if block != 0 && plain != 0 {
		e.Errorf(e.inst, diag.InterfaceList, "all Workgroup variables of an entry point are blocks or none is: %v is one, and %v is not", block, plain)
	} else if blocks > 1 && unaliased != 0 {
		e.Errorf(e.inst, diag.InterfaceList, "the Workgroup blocks of an entry point share their memory, so %v must be decorated Aliased", unaliased)
	}
}
