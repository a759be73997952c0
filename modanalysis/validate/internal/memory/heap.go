package memory

import (
	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/internal/check"
	"github.com/spvreq/spvreq/internal/facts"
	"github.com/spvreq/spvreq/modanalysis/validate/internal/survey"
	"github.com/spvreq/spvreq/spirv"
	"github.com/spvreq/spvreq/spirv/diag"
)

// The rules of SPV_EXT_descriptor_heap that concern memory.

func checkBufferPointer(c *check.Context, inst spirv.Inst) {
	result := c.ResultType(inst)
	switch {
	case !result.IsPointer():
		c.Errorf(inst, diag.DescriptorHeap, "the result must be a pointer, and it is %v", result)
	case storageAmong(c, inst, result, grammar.StorageClassUniform, grammar.StorageClassStorageBuffer) != nil:
	case c.TypeOf(inst.ID(0)).Op != grammar.OpTypeUntypedPointerKHR:
		c.Errorf(inst, diag.DescriptorHeap, "the buffer %v must be an untyped pointer, and it is %v", inst.ID(0), c.TypeOf(inst.ID(0)))
	default:
		root := survey.Root(c, inst.ID(0))
		if heap, _ := survey.BuiltIn(c, root.Result()); root.Op != grammar.OpFunctionParameter && heap != grammar.BuiltInResourceHeapEXT {
			c.Errorf(inst, diag.DescriptorHeap, "the buffer must come from the ResourceHeapEXT built-in, and it comes from %v", root.Result())
		}
	}
}

func checkHeapLoad(c *check.Context, inst spirv.Inst, loaded *facts.Type) {
	want, vuid := grammar.BuiltInResourceHeapEXT, ""
	switch loaded.Op {
	case grammar.OpTypeSampler:
		want, vuid = grammar.BuiltInSamplerHeapEXT, "VUID-StandaloneSpirv-Result-11336"
	case grammar.OpTypeImage:
		vuid = "VUID-StandaloneSpirv-Result-11337"
	case grammar.OpTypeAccelerationStructureKHR:
		vuid = "VUID-StandaloneSpirv-Result-11339"
	default:
		return
	}
	root := survey.Root(c, inst.ID(0)).Result()
	if heap, _ := survey.BuiltIn(c, root); survey.IsHeap(c, root) && heap != want {
		c.Errorf(inst, diag.DescriptorHeap, "%v must be loaded from %v, and this one comes from %v", loaded, want, heap).Cite(vuid)
	}
}
