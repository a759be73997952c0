package declarations

import (
	"cmp"
	"slices"

	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/internal/check"
	"github.com/spvreq/spvreq/internal/facts"
	"github.com/spvreq/spvreq/spirv"
	"github.com/spvreq/spvreq/spirv/diag"
)

// The specification's universal limits.
const (
	maxIDBound         = 1<<22 - 1
	maxStructMembers   = 16383
	maxStructDepth     = 255
	maxFunctionArgs    = 255
	maxGlobalVariables = 65535
	maxLocalVariables  = 524287
)

func checkIDBound(c *check.Context) {
	if limit := cmp.Or(c.Options.Limits.IDBound, maxIDBound); uint32(c.Bound()) > limit {
		c.Errorf(check.WholeModule, diag.UniversalLimit, "the header's id bound is %d, and the limit is %d", uint32(c.Bound()), limit)
	}
}

func checkMemberCount(c *check.Context, inst spirv.Inst) {
	limit := cmp.Or(c.Options.Limits.StructMembers, maxStructMembers)
	if inst.NumOperands() > int(limit) && !c.Has(grammar.CapabilityLongCompositesINTEL) {
		c.Errorf(inst, diag.UniversalLimit, "the struct has %d members, and the limit is %d", inst.NumOperands(), limit)
	}
}

func checkParameterCount(c *check.Context, inst spirv.Inst) {
	if count, limit := len(inst.From(1)), cmp.Or(c.Options.Limits.FunctionArgs, maxFunctionArgs); count > int(limit) {
		c.Errorf(inst, diag.UniversalLimit, "the function type has %d parameters, and the limit is %d", count, limit)
	}
}

// checkStructDepth counts only structs that are directly members of each other.
func checkStructDepth(c *check.Context) {
	limit := cmp.Or(c.Options.Limits.StructDepth, maxStructDepth)
	if !slices.ContainsFunc(c.Types(), func(t facts.Type) bool { return uint32(t.Depth) > limit }) {
		return
	}
	depths := map[spirv.ID]uint32{}
	for _, t := range c.Types() {
		if t.Op != grammar.OpTypeStruct {
			continue
		}
		depth := uint32(1)
		for _, member := range c.Members(&t) {
			depth = max(depth, depths[spirv.ID(member)]+1)
		}
		if depths[t.ID] = depth; depth-1 == limit {
			c.Errorf(c.Inst(t.Index), diag.UniversalLimit, "structs nest deeper than the limit of %d", limit)
		}
	}
}

func checkGlobalCount(c *check.Context) {
	checkVariableCount(c, 0, c.FirstFunction(), cmp.Or(c.Options.Limits.GlobalVariables, maxGlobalVariables), "module has more global")
}

func checkLocalCount(c *check.Context, f spirv.Function) {
	checkVariableCount(c, f.Start, f.End, cmp.Or(c.Options.Limits.LocalVariables, maxLocalVariables), "function has more")
}

// checkVariableCount reports the first variable past a limit among the instructions from start up to end.
func checkVariableCount(c *check.Context, start, end spirv.Index, limit uint32, what string) {
	if uint32(end-start) <= limit {
		return
	}
	count := uint32(0)
	for i := start; i < end; i++ {
		if !facts.IsVariable(c.Op(i)) {
			continue
		}
		if count++; count > limit {
			c.Errorf(c.Inst(i), diag.UniversalLimit, "the %s variables than the limit of %d", what, limit)
			return
		}
	}
}
