package metadata

import (
	"slices"

	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/internal/check"
	"github.com/spvreq/spvreq/spirv"
	"github.com/spvreq/spvreq/spirv/diag"
)

func checkGraphDebugInfo(k call) {
	if k.info == nil || !k.checkShape() {
		return
	}
	k.expect(1, "Name", aString)
	switch subject := k.argument(0); k.op {
	case grammar.GraphDebugGraph:
		if k.DefOp(subject) != grammar.OpGraphARM {
			k.Errorf(k.inst, diag.DebugInfo, "DebugGraph must describe an OpGraphARM, but %v is %s", subject, k.describe(subject))
		}
	case grammar.GraphDebugOperation:
		k.checkGraphOperation()
	case grammar.GraphDebugTensor:
		k.checkDebugTensor()
	}
}

// graphEnds holds the index of each OpGraphEndARM, in order.
type graphEnds []spirv.Index

func findGraphEnds(c *check.Context) *graphEnds {
	var ends graphEnds
	for inst := range c.With(grammar.OpGraphEndARM) {
		ends = append(ends, inst.Index)
	}
	return &ends
}

func (k call) checkGraphOperation() {
	described := callOf(k.Context, k.Def(k.argument(0)))
	if described.op != grammar.GraphDebugGraph || described.inst.ID(0) != k.inst.ID(0) {
		k.Errorf(k.inst, diag.DebugInfo, "the first operand of DebugOperation must be a DebugGraph, and %v is not one", k.argument(0))
		return
	}
	start, ends := k.Def(described.argument(0)), *check.Shared(k.Context, findGraphEnds)
	at, _ := slices.BinarySearch(ends, start.Index)
	if start.Op != grammar.OpGraphARM || at == len(ends) {
		return
	}
	if k.count() == 2 {
		k.Errorf(k.inst, diag.DebugInfo, "DebugOperation must list at least one instruction")
	}
	for position := 2; position < k.count(); position++ {
		if def := k.DefIndex(k.argument(position)); def <= start.Index || def > ends[at] {
			k.Errorf(k.inst, diag.DebugInfo, "%v is not an instruction of the graph %v", k.argument(position), start.Result())
		}
	}
}

func (k call) checkDebugTensor() {
	t, hasIndex := k.TypeOf(k.argument(0)), k.count() > 2
	isTensor := func(id uint32) bool { return k.DefOp(spirv.ID(id)) == grammar.OpTypeTensorARM }
	members := k.Members(t)
	isGroup := t.IsArray() && isTensor(uint32(t.Elem)) || len(members) > 0 && !slices.ContainsFunc(members, func(id uint32) bool { return !isTensor(id) })
	switch {
	case !isGroup && t.Op != grammar.OpTypeTensorARM:
		k.Errorf(k.inst, diag.DebugInfo, "DebugTensor must describe a tensor or a composite of tensors, but %v is %v", k.argument(0), t)
	case isGroup != hasIndex:
		k.Errorf(k.inst, diag.DebugInfo, "DebugTensor takes an index exactly when it describes one tensor of a composite")
	case hasIndex:
		k.expect(2, "Index", aWord|aSpecWord)
	}
}
