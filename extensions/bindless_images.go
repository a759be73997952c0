package extensions

import (
	"fmt"

	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/internal/check"
	"github.com/spvreq/spvreq/internal/facts"
	"github.com/spvreq/spvreq/spirv"
	"github.com/spvreq/spvreq/spirv/diag"
)

// SPV_INTEL_bindless_images. The first lines of these messages are llc's, because scripts match on them.
const (
	bindlessResultMessage = "Incorrect return type for the instruction %v"
	bindlessHandleMessage = "Parameter value must be a 32-bit scalar in case of Physical32 addressing model " +
		"or a 64-bit scalar in case of Physical64 addressing model"
)

// bindlessConversions pairs each conversion with the type that it returns.
var bindlessConversions = [...]struct{ op, result grammar.Op }{
	{grammar.OpConvertHandleToImageINTEL, grammar.OpTypeImage},
	{grammar.OpConvertHandleToSamplerINTEL, grammar.OpTypeSampler},
	{grammar.OpConvertHandleToSampledImageINTEL, grammar.OpTypeSampledImage},
}

func addBindlessImageRules(t *check.Table) {
	for _, conversion := range bindlessConversions {
		t.On(func(c *check.Context, inst spirv.Inst) {
			checkBindlessResult(c, inst, conversion.result)
			checkBindlessHandle(c, inst)
		}, conversion.op)
	}
}

func checkBindlessResult(c *check.Context, inst spirv.Inst, want grammar.Op) {
	result := c.ResultType(inst)
	if result.Op == want {
		return
	}
	d := c.Errorf(inst, diag.BindlessResultType, bindlessResultMessage, inst.Op).
		Note("the result must be an %v, and it is %s", want, handleTypeName(c, result)).
		Suggest("give the result an %v", want)
	for _, other := range bindlessConversions {
		if other.result == result.Op {
			d.Suggest("use %v, or give the result an %v", other.op, want)
		}
	}
}

func checkBindlessHandle(c *check.Context, inst spirv.Inst) {
	handle, bits := c.TypeOf(inst.ID(0)), c.PointerBits()
	if bits != 0 && handle.IsInt(bits) && !handle.Signed {
		return
	}
	d := c.Errorf(inst, diag.BindlessHandle, bindlessHandleMessage).
		Note("the handle is %s and the module is %v", handleTypeName(c, handle), c.Addressing)
	switch {
	case bits == 0:
		d.Suggest("bindless handles need physical addressing: compile for spirv32 or spirv64")
	case bits == 64 && handle.IsInt(32):
		d.Suggest("pass the whole 64-bit handle, or compile for spirv32")
	case bits == 32 && handle.IsInt(64):
		d.Suggest("pass a 32-bit handle, or compile for spirv64")
	default:
		d.Suggest("pass the handle as one unsigned %d-bit integer", bits)
	}
}

// handleTypeName avoids ids, which mean nothing to someone who compiled the module from LLVM IR.
func handleTypeName(c *check.Context, t *facts.Type) string {
	switch {
	case t.IsScalar(facts.Int) && !t.Signed:
		return fmt.Sprintf("i%d", t.Width)
	case t.IsPointer():
		return "a pointer"
	case t.Op == grammar.OpNop || t.IsScalarOrVector(facts.Bool|facts.Int|facts.Float):
		return c.Describe(t, c.Name)
	}
	return "an " + t.Op.String()
}
