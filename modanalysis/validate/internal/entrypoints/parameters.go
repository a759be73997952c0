package entrypoints

import (
	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/internal/check"
	"github.com/spvreq/spvreq/internal/facts"
	"github.com/spvreq/spvreq/spirv"
	"github.com/spvreq/spvreq/spirv/diag"
)

// checkKernelParameters refuses what an OpenCL host has no way to pass. Types from extensions are for those to allow.
func checkKernelParameters(c *check.Context, e *facts.EntryPoint) {
	for param := range c.Parameters(c.Functions[e.Function]) {
		checkKernelParameter(c, param)
	}
}

func checkKernelParameter(c *check.Context, param spirv.Inst) {
	t := c.ResultType(param)
	switch {
	case t.IsPointer() && isByValue(c, param.Result()):
		if pointee := c.Elem(t); pointee.Holds(facts.HasBool) {
			c.Errorf(param, diag.KernelParameter, "an OpenCL kernel cannot take %v, since a Boolean has no size", pointee)
		}
	case t.IsPointer():
		if !hostPointsInto(c, t.Storage) {
			c.Errorf(param, diag.Tolerated, "an OpenCL kernel takes pointers into CrossWorkgroup, Workgroup or UniformConstant storage, not %v", t.Storage)
		}
	case t.Holds(facts.HasBool):
		c.Errorf(param, diag.KernelParameter, "an OpenCL kernel cannot take %v, since a Boolean has no size", t).Suggest("pass an integer")
	case t.Op == grammar.OpTypeArray:
		c.Errorf(param, diag.KernelParameter, "an OpenCL kernel cannot take the array %v", t).Suggest("put it in a struct")
	case t.Op == grammar.OpTypeEvent, t.Op == grammar.OpTypeDeviceEvent, t.Op == grammar.OpTypeReserveId, t.Op == grammar.OpTypeNamedBarrier:
		c.Errorf(param, diag.KernelParameter, "an OpenCL kernel cannot take %v, which only a device can make", t)
	}
}

func isByValue(c *check.Context, param spirv.ID) bool {
	for _, d := range c.Decorations(param) {
		if d.Kind == grammar.DecorationFuncParamAttr && grammar.FunctionParameterAttribute(c.Params(&d)[0]) == grammar.FunctionParameterAttributeByVal {
			return true
		}
	}
	return false
}

func hostPointsInto(c *check.Context, class grammar.StorageClass) bool {
	// A block that a device enqueues is a kernel too, and takes its captures through a generic pointer.
	return class != grammar.StorageClassFunction && class != grammar.StorageClassInput &&
		(class != grammar.StorageClassGeneric || c.Has(grammar.CapabilityDeviceEnqueue))
}
