// Package declarations checks what a module declares outside its functions: the
// order of its sections, its models, debug names, types and constants.
package declarations

import (
	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/internal/check"
	"github.com/spvreq/spvreq/internal/prose"
	"github.com/spvreq/spvreq/spirv"
	"github.com/spvreq/spvreq/spirv/diag"
)

// AddRules adds the rules for declarations to t.
func AddRules(t *check.Table) {
	t.OnModule(checkSectionOrder, checkSamplerAddressing, checkIDBound, checkStructDepth, checkGlobalCount, checkEncodedFloatUses)
	t.On(checkModels, grammar.OpMemoryModel)
	t.On(checkMemberName, grammar.OpMemberName)
	t.On(checkFileName, grammar.OpLine, grammar.OpSource)
	t.On(checkContinuation, grammar.OpSourceContinued, grammar.OpTypeStructContinuedINTEL,
		grammar.OpConstantCompositeContinuedINTEL, grammar.OpSpecConstantCompositeContinuedINTEL)
	addTypeRules(t)
	addConstantRules(t)
	t.OnFunction(checkLocalCount)
}

func checkModels(c *check.Context, inst spirv.Inst) {
	switch physical := c.PointerBits() != 0; {
	case c.IsVulkan() && physical:
		c.Errorf(inst, diag.ModuleModel, "Vulkan needs the Logical or PhysicalStorageBuffer64 addressing model, not %v", c.Addressing).
			Cite("VUID-StandaloneSpirv-None-04635")
	case c.IsOpenCL() && !physical:
		c.Errorf(inst, diag.ModuleModel, "OpenCL needs the Physical32 or Physical64 addressing model, not %v", c.Addressing)
	}
	switch {
	case c.IsOpenCL() && c.MemoryModel != grammar.MemoryModelOpenCL:
		c.Errorf(inst, diag.ModuleModel, "OpenCL needs the OpenCL memory model, not %v", c.MemoryModel)
	case c.Has(grammar.CapabilityVulkanMemoryModel) && c.MemoryModel != grammar.MemoryModelVulkan:
		c.Errorf(inst, diag.ModuleModel, "a module with the VulkanMemoryModel capability must use the Vulkan memory model, not %v", c.MemoryModel)
	}
}

func checkSamplerAddressing(c *check.Context) {
	if !c.Contains(grammar.OpSamplerImageAddressingModeNV) && c.Has(grammar.CapabilityBindlessTextureNV) {
		c.Errorf(check.WholeModule, diag.ModuleModel, "a module with the BindlessTextureNV capability needs an OpSamplerImageAddressingModeNV")
	}
	found := false
	for inst := range c.With(grammar.OpSamplerImageAddressingModeNV) {
		if found {
			c.Errorf(inst, diag.ModuleModel, "the module already has an %v", inst.Op)
		} else if width := inst.Operand(0); width != 32 && width != 64 {
			c.Errorf(inst, diag.ModuleModel, "bindless handles have 32 or 64 bits, not %d", width)
		}
		found = true
	}
}

func checkMemberName(c *check.Context, inst spirv.Inst) {
	switch t := c.Type(inst.ID(0)); {
	case t.Op != grammar.OpTypeStruct:
		c.Errorf(inst, diag.DebugOperand, "OpMemberName must name a member of a struct type, but %v comes from %v", inst.ID(0), c.DefOp(inst.ID(0)))
	case int(inst.Operand(1)) >= len(c.Members(t)) && !isContinued(c, t.Index):
		c.Errorf(inst, diag.DebugOperand, "%v has %s, so there is no member %d", t.ID, prose.Count(len(c.Members(t)), "member"), inst.Operand(1))
	}
}

func checkFileName(c *check.Context, inst spirv.Inst) {
	file := inst.ID(0)
	if inst.Op == grammar.OpSource {
		file = inst.ID(2)
	}
	if file != 0 && c.DefOp(file) != grammar.OpString {
		c.Errorf(inst, diag.DebugOperand, "the file of %v must be an OpString, but %v comes from %v", inst.Op, file, c.DefOp(file))
	}
}

// continued returns the opcode whose operands op carries on, or OpNop.
func continued(op grammar.Op) grammar.Op {
	switch op {
	case grammar.OpSourceContinued:
		return grammar.OpSource
	case grammar.OpTypeStructContinuedINTEL:
		return grammar.OpTypeStruct
	case grammar.OpConstantCompositeContinuedINTEL:
		return grammar.OpConstantComposite
	case grammar.OpSpecConstantCompositeContinuedINTEL:
		return grammar.OpSpecConstantComposite
	}
	return grammar.OpNop
}

func isContinued(c *check.Context, at spirv.Index) bool {
	return at+1 < c.Len() && continued(c.Op(at+1)) != grammar.OpNop
}

func checkContinuation(c *check.Context, inst spirv.Inst) {
	if first := continued(inst.Op); inst.Index == 0 || c.Op(inst.Index-1) != first && c.Op(inst.Index-1) != inst.Op {
		c.Errorf(inst, diag.SectionOrder, "%v must directly follow %v or another %v", inst.Op, first, inst.Op)
	}
}
