package decoration

import (
	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/internal/check"
	"github.com/spvreq/spvreq/modanalysis/validate/internal/survey"
	"github.com/spvreq/spvreq/spirv"
	"github.com/spvreq/spvreq/spirv/diag"
)

func checkStruct(c *check.Context, inst spirv.Inst) {
	t := c.Type(inst.Result())
	isBlock, builtIns, members := survey.IsBlock(c, t), 0, c.Members(t)
	for i, word := range members {
		switch member := c.Type(spirv.ID(word)); {
		case member.Depth == 0:
		case isBlock && survey.Holds(c, member, survey.Block):
			c.Errorf(inst, diag.BlockNesting, "a block cannot hold another, and member %d is or holds one", i)
		case member.Op == grammar.OpTypeStruct && survey.IsBuiltInStruct(c, member):
			c.Errorf(inst, diag.BlockNesting, "member %d is a struct of built-ins, which no struct can hold", i)
		}
		if c.Decoration(t.ID, i, grammar.DecorationBuiltIn) != nil {
			builtIns++
		}
	}
	if builtIns != 0 && builtIns != len(members) {
		c.Errorf(inst, diag.BlockNesting, "all of a struct's members are built-ins or none is, and here %d of %d are", builtIns, len(members))
	}
}

func checkArray(c *check.Context, inst spirv.Inst) {
	id := inst.Result()
	if c.Has(grammar.CapabilityShader) && survey.IsBlock(c, c.Type(inst.ID(0))) && (c.Decorated(id, grammar.DecorationArrayStride) || c.Decorated(id, grammar.DecorationArrayStrideIdEXT)) {
		c.Errorf(inst, diag.ExplicitLayout, "an array of blocks cannot have a stride, because each block is a separate buffer")
	}
}

// checkResource checks that a variable and its type have the decorations that its storage class needs.
func checkResource(c *check.Context, inst spirv.Inst) {
	v := survey.VariableOf(c, inst)
	if c.IsVulkan() {
		checkVulkanBlock(c, v)
		checkInvariantMembers(c, v)
	}
	if c.IsVulkan() || v.Storage == grammar.StorageClassTileAttachmentQCOM {
		checkBinding(c, v)
	}
}

func checkVulkanBlock(c *check.Context, v survey.Variable) {
	switch t := survey.Element(c, v.Data); {
	case v.Storage == grammar.StorageClassWorkgroup:
		survey.RequireWorkgroupBlock(c, v)
	case t.Op != grammar.OpTypeStruct:
	case v.Storage == grammar.StorageClassUniform && !survey.IsBlock(c, t):
		c.Errorf(v.Inst, diag.DecorationMissing, "the struct %v in Uniform storage must be decorated Block or BufferBlock", t.ID).Cite("VUID-StandaloneSpirv-Uniform-06676")
	case (v.Storage == grammar.StorageClassStorageBuffer || v.Storage == grammar.StorageClassPushConstant) && !c.Decorated(t.ID, grammar.DecorationBlock):
		c.Errorf(v.Inst, diag.DecorationMissing, "the struct %v in %v storage must be decorated Block", t.ID, v.Storage).Cite("VUID-StandaloneSpirv-PushConstant-06675")
	}
}

func checkBinding(c *check.Context, v survey.Variable) {
	needed, vuid := []grammar.Decoration{grammar.DecorationDescriptorSet, grammar.DecorationBinding}, "VUID-StandaloneSpirv-UniformConstant-06677"
	switch v.Storage {
	case grammar.StorageClassUniform, grammar.StorageClassStorageBuffer, grammar.StorageClassUniformConstant:
		if survey.IsHeap(c, v.Result()) {
			return
		}
	case grammar.StorageClassTileAttachmentQCOM:
		vuid = "VUID-StandaloneSpirv-TileAttachmentQCOM-10695"
	case grammar.StorageClassTileImageEXT:
		needed, vuid = []grammar.Decoration{grammar.DecorationLocation}, "VUID-StandaloneSpirv-TileImageEXT-08723"
	default:
		return
	}
	// Legalization removes the resources that nothing uses.
	if c.Options.BeforeHLSLLegalization && !survey.IsUsed(c, v.Index) {
		return
	}
	for _, kind := range needed {
		if !c.Decorated(v.Result(), kind) {
			c.Errorf(v.Inst, diag.DecorationMissing, "%v is in %v storage, so it needs a %v", v.Result(), v.Storage, kind).Cite(survey.VUID(c, vuid))
		}
	}
}

func checkInvariantMembers(c *check.Context, v survey.Variable) {
	if !survey.IsInputOrOutput(v.Storage) && v.Data.Op == grammar.OpTypeStruct && survey.Holds(c, v.Data, survey.InvariantMember) {
		c.Errorf(v.Inst, diag.DecorationTarget, "%v has an Invariant member, so it must be an input or an output, not in %v storage", v.Result(), v.Storage).
			Cite("VUID-StandaloneSpirv-Invariant-04677")
	}
}
