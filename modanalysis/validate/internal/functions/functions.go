// Package functions checks that functions, calls and returns agree with function types, and the call graph.
package functions

import (
	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/internal/check"
	"github.com/spvreq/spvreq/internal/facts"
	"github.com/spvreq/spvreq/internal/prose"
	"github.com/spvreq/spvreq/internal/signature"
	"github.com/spvreq/spvreq/spirv"
	"github.com/spvreq/spvreq/spirv/diag"
)

// AddRules adds the rules for functions to t.
func AddRules(t *check.Table) {
	t.OnModule(checkFunctionOrder, checkRecursion)
	t.OnFunction(checkSignature)
	t.On(checkCall, grammar.OpFunctionCall)
	t.On(checkReturn, grammar.OpReturn, grammar.OpReturnValue)
	t.On(checkLifetime, grammar.OpLifetimeStart, grammar.OpLifetimeStop)
	t.On(checkDiscard, grammar.OpKill, grammar.OpTerminateInvocation)
	t.On(checkAbort, grammar.OpAbortKHR)
}

// parameterTypes returns those of an OpFunction, and false if its type is not a function type.
func parameterTypes(c *check.Context, function spirv.Inst) ([]uint32, bool) {
	t := c.Def(function.ID(1))
	return t.From(1), t.Op == grammar.OpTypeFunction
}

func checkSignature(c *check.Context, f spirv.Function) {
	function := c.Inst(f.Start)
	t := c.Type(function.ID(1))
	wanted, ok := parameterTypes(c, function)
	if !ok {
		c.Errorf(function, diag.FunctionType, "the type of a function must be an OpTypeFunction, not %v", t)
		return
	}
	if t.Elem != function.Type() {
		c.Errorf(function, diag.FunctionType, "the result type is %v, but the function type %v returns %v", c.ResultType(function), t.ID, c.Elem(t))
	}
	count := 0
	for parameter := range c.Parameters(f) {
		if count < len(wanted) && parameter.Type() != spirv.ID(wanted[count]) {
			c.Errorf(parameter, diag.FunctionType, "the parameter is %v, but the function type %v has %v there", c.ResultType(parameter), t.ID, c.Type(spirv.ID(wanted[count])))
		}
		count++
	}
	rule := diag.FunctionType
	if count < len(wanted) {
		rule = diag.Tolerated
	}
	if count != len(wanted) {
		c.Errorf(function, rule, "the function has %s, but its type %v has %d", prose.Count(count, "parameter"), t.ID, len(wanted))
	}
}

func hasBody(c *check.Context, f spirv.Function) bool {
	for i := f.Start; i < f.End; i++ {
		if c.Op(i) == grammar.OpLabel {
			return true
		}
	}
	return false
}

func checkFunctionOrder(c *check.Context) {
	defining := false
	for _, f := range c.Functions {
		if hasBody(c, f) {
			defining = true
		} else if defining {
			c.Errorf(c.Inst(f.Start), diag.SectionOrder, "function %v has no body, so it must come before those that have", f.ID)
		}
	}
}

func checkReturn(c *check.Context, inst spirv.Inst) {
	function := c.Inst(c.Functions[c.Function].Start)
	switch want, got := c.ResultType(function), c.TypeOf(inst.ID(0)); {
	case c.Type(function.ID(1)).Elem != want.ID:
		// The function's header is at fault, and has its own report.
	case inst.Op == grammar.OpReturn && want.Op != grammar.OpTypeVoid:
		c.Errorf(inst, diag.FunctionType, "the function returns %v, so it needs OpReturnValue", want)
	case inst.Op == grammar.OpReturn:
	case want.Op == grammar.OpTypeVoid:
		c.Errorf(inst, diag.FunctionType, "the function returns void, so it needs OpReturn")
	case got != want:
		c.Errorf(inst, diag.FunctionType, "%v is %v, but the function returns %v", inst.ID(0), got, want)
	}
}

func checkLifetime(c *check.Context, inst spirv.Inst) {
	switch t := c.TypeOf(inst.ID(0)); {
	case !t.IsPointer() || t.Storage != grammar.StorageClassFunction:
		c.Errorf(inst, diag.Lifetime, "%v needs a pointer into the Function storage class, but %v is %v", inst.Op, inst.ID(0), t)
	case inst.Operand(1) != 0 && !c.Has(grammar.CapabilityAddresses):
		c.Errorf(inst, diag.Lifetime, "without the Addresses capability, the size in %v must be 0", inst.Op)
	}
}

var fragmentStage = signature.Stages{grammar.ExecutionModelFragment}

func checkDiscard(c *check.Context, inst spirv.Inst) { signature.At(c, inst).OnlyIn(fragmentStage) }

func checkAbort(c *check.Context, inst spirv.Inst) {
	switch want, got := c.Type(inst.ID(0)), c.TypeOf(inst.ID(1)); {
	case want.Holds(facts.HasBool|facts.HasOpaque|facts.HasVoid) || want.Holds(facts.HasLogicalPointer) && c.PointerBits() == 0:
		c.Errorf(inst, diag.OperandType, "the message type must be made of numbers and physical pointers, and %v is not", want)
	case want != got && !signature.LogicallyMatch(c, want, got):
		c.Errorf(inst, diag.OperandType, "the message is %v, which does not logically match the message type, %v", got, want)
	}
}
