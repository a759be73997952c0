package opencl

import (
	"strings"

	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/llvm/internal/ir"
)

// groupBuiltin holds the work-group functions and those of the cl_khr_subgroup* extensions.
func groupBuiltin(d *declaration) builtin {
	scope := grammar.ScopeWorkgroup
	name, found := strings.CutPrefix(d.name, "work_group_")
	if !found {
		scope = grammar.ScopeSubgroup
		if name, found = strings.CutPrefix(strings.TrimPrefix(d.name, "intel_"), "sub_group_"); !found {
			return builtin{}
		}
	}
	row := uniformGroupBuiltin(d, name)
	if row.lower == nil && strings.HasPrefix(d.name, "sub_group_") {
		row = nonUniformGroupBuiltin(d, name)
	}
	if row.lower != nil {
		row.lower = scoped(scope, row.lower)
	}
	return row
}

// The lowerings below find the execution scope in args[0], and the call's own arguments after it.

func uniformGroupBuiltin(d *declaration, name string) builtin {
	switch name {
	case "all":
		return builtin{"int <- int", ofTruth(predicate(grammar.OpGroupAll))}
	case "any":
		return builtin{"int <- int", ofTruth(predicate(grammar.OpGroupAny))}
	case "broadcast":
		return builtin{"T <- Number size size? size?", broadcast}
	}
	return groupArithmetic(d, name, uniform)
}

func nonUniformGroupBuiltin(d *declaration, name string) builtin {
	switch name {
	case "elect":
		return builtin{"int <-", predicate(grammar.OpGroupNonUniformElect)}
	case "non_uniform_all":
		return builtin{"int <- int", ofTruth(predicate(grammar.OpGroupNonUniformAll))}
	case "non_uniform_any":
		return builtin{"int <- int", ofTruth(predicate(grammar.OpGroupNonUniformAny))}
	case "non_uniform_all_equal":
		return builtin{"int <- Number", predicate(grammar.OpGroupNonUniformAllEqual)}
	case "non_uniform_broadcast":
		return builtin{"T <- Number int", direct(grammar.OpGroupNonUniformBroadcast)}
	case "broadcast_first":
		return builtin{"T <- Number", direct(grammar.OpGroupNonUniformBroadcastFirst)}
	case "shuffle":
		return builtin{"T <- Number int", direct(grammar.OpGroupNonUniformShuffle)}
	case "shuffle_xor":
		return builtin{"T <- Number int", direct(grammar.OpGroupNonUniformShuffleXor)}
	case "shuffle_up":
		return builtin{"T <- Number int", direct(grammar.OpGroupNonUniformShuffleUp)}
	case "shuffle_down":
		return builtin{"T <- Number int", direct(grammar.OpGroupNonUniformShuffleDown)}
	case "rotate":
		return builtin{"T <- Number int", direct(grammar.OpGroupNonUniformRotateKHR)}
	case "clustered_rotate":
		return builtin{"T <- Number int int", withClusterSize(direct(grammar.OpGroupNonUniformRotateKHR))}
	}
	if rest, found := strings.CutPrefix(name, "non_uniform_"); found {
		return groupArithmetic(d, rest, nonUniform)
	}
	if rest, found := strings.CutPrefix(name, "clustered_"); found {
		return groupArithmetic(d, rest, clustered)
	}
	return ballotBuiltin(name)
}

func ballotBuiltin(name string) builtin {
	count := direct(grammar.OpGroupNonUniformBallotBitCount)
	switch name {
	case "ballot":
		return builtin{"int4 <- int", ofTruth(direct(grammar.OpGroupNonUniformBallot))}
	case "inverse_ballot":
		return builtin{"int <- int4", predicate(grammar.OpGroupNonUniformInverseBallot)}
	case "ballot_bit_extract":
		return builtin{"int <- int4 int", predicate(grammar.OpGroupNonUniformBallotBitExtract)}
	case "ballot_bit_count":
		return builtin{"int <- int4", withOperation(grammar.GroupOperationReduce, count)}
	case "ballot_inclusive_scan":
		return builtin{"int <- int4", withOperation(grammar.GroupOperationInclusiveScan, count)}
	case "ballot_exclusive_scan":
		return builtin{"int <- int4", withOperation(grammar.GroupOperationExclusiveScan, count)}
	case "ballot_find_lsb":
		return builtin{"int <- int4", direct(grammar.OpGroupNonUniformBallotFindLSB)}
	case "ballot_find_msb":
		return builtin{"int <- int4", direct(grammar.OpGroupNonUniformBallotFindMSB)}
	}
	return builtin{}
}

// ofTruth turns the first argument into a boolean.
func ofTruth(lower lowering) lowering {
	return func(c *call) *ir.Value {
		c.args[1] = c.truth(c.args[1])
		return lower(c)
	}
}

func withOperation(operation grammar.GroupOperation, lower lowering) lowering {
	return func(c *call) *ir.Value {
		c.args = append(c.args, nil)
		copy(c.args[2:], c.args[1:])
		c.args[1] = literal(c, operation)
		return lower(c)
	}
}

func withClusterSize(lower lowering) lowering {
	return func(c *call) *ir.Value {
		if size, constant := c.args[len(c.args)-1].Uint(); !constant || size == 0 || size&(size-1) != 0 {
			return c.fail("takes a cluster size that is a constant power of two")
		}
		return lower(c)
	}
}

func broadcast(c *call) *ir.Value {
	id := c.args[2]
	if ids := c.args[2:]; len(ids) > 1 {
		for i := range ids {
			ids[i] = c.size(ids[i])
		}
		id = c.Compose(c.Types.Vector(c.sizeType(), uint64(len(ids))), ids...)
	}
	return c.op(grammar.OpGroupBroadcast, c.result, c.args[0], c.args[1], id)
}

// A groupKind says which work-items take part in a reduction or scan.
type groupKind uint8

const (
	uniform groupKind = iota
	nonUniform
	clustered
)

// groupOps are the instructions for signed integers, unsigned integers and floats.
type groupOps [3]grammar.Op

// A logical operator has the one instruction, and ofInts computes it from zeros and ones.
var groupOperators = [...]struct {
	name                string
	uniform, nonUniform groupOps
	ofInts              grammar.Op
}{
	{name: "add", uniform: groupOps{grammar.OpGroupIAdd, grammar.OpGroupIAdd, grammar.OpGroupFAdd},
		nonUniform: groupOps{grammar.OpGroupNonUniformIAdd, grammar.OpGroupNonUniformIAdd, grammar.OpGroupNonUniformFAdd}},
	{name: "mul", uniform: groupOps{grammar.OpGroupIMulKHR, grammar.OpGroupIMulKHR, grammar.OpGroupFMulKHR},
		nonUniform: groupOps{grammar.OpGroupNonUniformIMul, grammar.OpGroupNonUniformIMul, grammar.OpGroupNonUniformFMul}},
	{name: "min", uniform: groupOps{grammar.OpGroupSMin, grammar.OpGroupUMin, grammar.OpGroupFMin},
		nonUniform: groupOps{grammar.OpGroupNonUniformSMin, grammar.OpGroupNonUniformUMin, grammar.OpGroupNonUniformFMin}},
	{name: "max", uniform: groupOps{grammar.OpGroupSMax, grammar.OpGroupUMax, grammar.OpGroupFMax},
		nonUniform: groupOps{grammar.OpGroupNonUniformSMax, grammar.OpGroupNonUniformUMax, grammar.OpGroupNonUniformFMax}},
	{name: "and", uniform: groupOps{grammar.OpGroupBitwiseAndKHR}, nonUniform: groupOps{grammar.OpGroupNonUniformBitwiseAnd}},
	{name: "or", uniform: groupOps{grammar.OpGroupBitwiseOrKHR}, nonUniform: groupOps{grammar.OpGroupNonUniformBitwiseOr}},
	{name: "xor", uniform: groupOps{grammar.OpGroupBitwiseXorKHR}, nonUniform: groupOps{grammar.OpGroupNonUniformBitwiseXor}},
	{"logical_and", groupOps{grammar.OpGroupLogicalAndKHR}, groupOps{grammar.OpGroupNonUniformLogicalAnd}, grammar.OpGroupUMin},
	{"logical_or", groupOps{grammar.OpGroupLogicalOrKHR}, groupOps{grammar.OpGroupNonUniformLogicalOr}, grammar.OpGroupUMax},
	{"logical_xor", groupOps{grammar.OpGroupLogicalXorKHR}, groupOps{grammar.OpGroupNonUniformLogicalXor}, grammar.OpGroupIAdd},
}

func cutGroupOperation(name string) (operation grammar.GroupOperation, operator string) {
	for operation, prefix := range [...]string{
		grammar.GroupOperationReduce:        "reduce_",
		grammar.GroupOperationInclusiveScan: "scan_inclusive_",
		grammar.GroupOperationExclusiveScan: "scan_exclusive_",
	} {
		if operator, found := strings.CutPrefix(name, prefix); found {
			return grammar.GroupOperation(operation), operator
		}
	}
	return 0, ""
}

// groupArithmetic holds the names that end in reduce_<operator> or scan_<kind>_<operator>.
func groupArithmetic(d *declaration, name string, kind groupKind) builtin {
	operation, operator := cutGroupOperation(name)
	if kind == clustered && operation != grammar.GroupOperationReduce {
		return builtin{}
	}
	operation = pick(kind == clustered, grammar.GroupOperationClusteredReduce, operation)
	for _, known := range groupOperators {
		if known.name != operator {
			continue
		}
		var row builtin
		switch ops := pick(kind == uniform, known.uniform, known.nonUniform); {
		case known.ofInts != 0:
			row = builtin{"int <- int", ofTruth(withOperation(operation, logicalGroup(ops[0], known.ofInts, kind)))}
		case ops[1] == 0:
			row = builtin{"T <- Int", withOperation(operation, direct(ops[0]))}
		default:
			row = builtin{pick(d.isFloat(0), "T <- Float", "T <- Int"), withOperation(operation, direct(byType(d, 0, ops[0], ops[1], ops[2])))}
		}
		if kind == clustered {
			row = builtin{row.signatures + " int", withClusterSize(row.lower)}
		}
		return row
	}
	return builtin{}
}

func logicalGroup(op, ofInts grammar.Op, kind groupKind) lowering {
	ofBooleans := predicate(op)
	return func(c *call) *ir.Value {
		if kind != uniform || c.permits(op) {
			return ofBooleans(c)
		}
		return c.with(ir.OpAnd, c.op(ofInts, c.result, c.args[0], c.args[1], c.resized(c.args[2], c.result)), 1)
	}
}
