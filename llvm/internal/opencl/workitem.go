package opencl

import (
	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/llvm/internal/ir"
)

const dimensions = 3

func workItemBuiltin(d *declaration) builtin {
	switch d.name {
	case "get_global_id":
		return perDimension(grammar.BuiltInGlobalInvocationId, 0)
	case "get_local_id":
		return perDimension(grammar.BuiltInLocalInvocationId, 0)
	case "get_group_id":
		return perDimension(grammar.BuiltInWorkgroupId, 0)
	case "get_global_offset":
		return perDimension(grammar.BuiltInGlobalOffset, 0)
	case "get_global_size":
		return perDimension(grammar.BuiltInGlobalSize, 1)
	case "get_local_size":
		return perDimension(grammar.BuiltInWorkgroupSize, 1)
	case "get_enqueued_local_size":
		return perDimension(grammar.BuiltInEnqueuedWorkgroupSize, 1)
	case "get_num_groups":
		return perDimension(grammar.BuiltInNumWorkgroups, 1)
	case "get_global_linear_id":
		return linearID(grammar.BuiltInGlobalLinearId)
	case "get_local_linear_id":
		return linearID(grammar.BuiltInLocalInvocationIndex)
	case "get_work_dim":
		return variable("int <-", grammar.BuiltInWorkDim)
	}
	return subgroupVariable(d.name)
}

func subgroupVariable(name string) builtin {
	switch name {
	case "get_sub_group_size":
		return variable("int <-", grammar.BuiltInSubgroupSize)
	case "get_max_sub_group_size":
		return variable("int <-", grammar.BuiltInSubgroupMaxSize)
	case "get_num_sub_groups":
		return variable("int <-", grammar.BuiltInNumSubgroups)
	case "get_enqueued_num_sub_groups":
		return variable("int <-", grammar.BuiltInNumEnqueuedSubgroups)
	case "get_sub_group_id":
		return variable("int <-", grammar.BuiltInSubgroupId)
	case "get_sub_group_local_id":
		return variable("int <-", grammar.BuiltInSubgroupLocalInvocationId)
	case "get_sub_group_eq_mask":
		return variable("int4 <-", grammar.BuiltInSubgroupEqMask)
	case "get_sub_group_ge_mask":
		return variable("int4 <-", grammar.BuiltInSubgroupGeMask)
	case "get_sub_group_gt_mask":
		return variable("int4 <-", grammar.BuiltInSubgroupGtMask)
	case "get_sub_group_le_mask":
		return variable("int4 <-", grammar.BuiltInSubgroupLeMask)
	case "get_sub_group_lt_mask":
		return variable("int4 <-", grammar.BuiltInSubgroupLtMask)
	}
	return builtin{}
}

func (c *call) builtIn(which grammar.BuiltIn, t *ir.Type, index ...*ir.Value) *ir.Value {
	return c.invoke(calleeName{"__spirv_BuiltIn", which.String(), ""}, t, index)
}

func variable(signature string, which grammar.BuiltIn) builtin {
	return builtin{signature, func(c *call) *ir.Value { return c.builtIn(which, c.result) }}
}

func linearID(which grammar.BuiltIn) builtin {
	return builtin{"size <-", func(c *call) *ir.Value { return c.resized(c.builtIn(which, c.sizeType()), c.result) }}
}

// perDimension reads one component of a built-in vector, and gives outside for a dimension that does not exist.
func perDimension(which grammar.BuiltIn, outside int64) builtin {
	return builtin{"size <- int", func(c *call) *ir.Value {
		read := func(index *ir.Value) *ir.Value { return c.resized(c.builtIn(which, c.sizeType(), index), c.result) }
		dimension := c.args[0]
		if n, constant := dimension.Uint(); constant && n < dimensions {
			return read(dimension)
		} else if constant {
			return c.Int(c.result, outside)
		}
		exists := c.Compare(ir.IntULT, dimension, c.I32(dimensions))
		return c.Select(exists, read(c.Select(exists, dimension, c.I32(0))), c.Int(c.result, outside))
	}}
}
