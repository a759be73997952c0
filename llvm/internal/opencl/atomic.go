package opencl

import (
	"strings"

	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/llvm/internal/ir"
)

// The values of OpenCL C's enums that an atomic function uses when it is given none.
const (
	orderRelaxed, orderSequential = 0, 5
	scopeDevice                   = 2
)

// atomicBuiltin holds the atomic functions of OpenCL C 1.2, which are relaxed, and those from C11.
func atomicBuiltin(d *declaration) builtin {
	name, found := strings.CutPrefix(d.name, "atomic_")
	if !found {
		if name, found = strings.CutPrefix(d.name, "atom_"); !found {
			return builtin{}
		}
		return legacyAtomic(d, name)
	}
	name, explicit := strings.CutSuffix(name, "_explicit")
	row, orders := c11Atomic(d, name)
	switch {
	case row.lower == nil && !explicit:
		return legacyAtomic(d, name)
	case explicit:
		row.signatures += strings.Repeat(" int", orders) + " int?"
	}
	return row
}

func legacyAtomic(d *declaration, name string) builtin {
	switch name {
	case "init":
		return builtin{"void <- pointer Number", func(c *call) *ir.Value { return c.Store(c.args[1], c.args[0], naturalAlign(c.args[1].Type)) }}
	case "inc":
		return builtin{"Int <- pointer", atomicAccess(grammar.OpAtomicIIncrement, 0, orderRelaxed)}
	case "dec":
		return builtin{"Int <- pointer", atomicAccess(grammar.OpAtomicIDecrement, 0, orderRelaxed)}
	case "xchg":
		return builtin{"T <- pointer Number", atomicAccess(grammar.OpAtomicExchange, 1, orderRelaxed)}
	case "cmpxchg":
		return builtin{"T <- pointer Int T", func(c *call) *ir.Value {
			none := literal(c, relaxed)
			return c.op(grammar.OpAtomicCompareExchange, c.result,
				c.PointerCast(c.args[0], c.result), literal(c, grammar.ScopeDevice), none, none, c.args[2], c.args[1])
		}}
	}
	return atomicUpdate(d, name, orderRelaxed)
}

// c11Atomic returns the form that takes no order, and how many the _explicit form adds.
func c11Atomic(d *declaration, name string) (row builtin, orders int) {
	switch name {
	case "load":
		return builtin{"Number <- pointer", atomicAccess(grammar.OpAtomicLoad, 0, orderSequential)}, 1
	case "store":
		return builtin{"void <- pointer Number", atomicAccess(grammar.OpAtomicStore, 1, orderSequential)}, 1
	case "exchange":
		return builtin{"T <- pointer Number", atomicAccess(grammar.OpAtomicExchange, 1, orderSequential)}, 1
	case "compare_exchange_strong", "compare_exchange_weak":
		return builtin{"bool <- pointer pointer Number", compareExchange}, 2
	case "flag_test_and_set":
		return builtin{"bool <- pointer", atomicFlag(predicate(grammar.OpAtomicFlagTestAndSet))}, 1
	case "flag_clear":
		return builtin{"void <- pointer", atomicFlag(direct(grammar.OpAtomicFlagClear))}, 1
	}
	if operation, found := strings.CutPrefix(name, "fetch_"); found {
		return atomicUpdate(d, operation, orderSequential), 1
	}
	return builtin{}, 0
}

func atomicUpdate(d *declaration, operation string, order int64) builtin {
	var signed, unsigned grammar.Op
	ofFloats := ir.NumRMWOps
	switch operation {
	case "add":
		signed, unsigned, ofFloats = grammar.OpAtomicIAdd, grammar.OpAtomicIAdd, ir.RMWFAdd
	case "sub":
		signed, unsigned, ofFloats = grammar.OpAtomicISub, grammar.OpAtomicISub, ir.RMWFSub
	case "min":
		signed, unsigned, ofFloats = grammar.OpAtomicSMin, grammar.OpAtomicUMin, ir.RMWFMin
	case "max":
		signed, unsigned, ofFloats = grammar.OpAtomicSMax, grammar.OpAtomicUMax, ir.RMWFMax
	case "and":
		signed, unsigned = grammar.OpAtomicAnd, grammar.OpAtomicAnd
	case "or":
		signed, unsigned = grammar.OpAtomicOr, grammar.OpAtomicOr
	case "xor":
		signed, unsigned = grammar.OpAtomicXor, grammar.OpAtomicXor
	default:
		return builtin{}
	}
	if d.isFloat(0) && ofFloats != ir.NumRMWOps {
		return builtin{"T <- pointer Float", floatUpdate(ofFloats, order)}
	}
	return builtin{"T <- pointer Int", atomicAccess(pick(d.signed(0), signed, unsigned), 1, order)}
}

// optional returns argument i, or a default where the overload has none.
func (c *call) optional(i int, otherwise int64) *ir.Value {
	if i < len(c.args) {
		return c.args[i]
	}
	return c.I32(otherwise)
}

// atomicOrder returns the semantics that argument i asks for, on the memory that the first argument points to.
func (c *call) atomicOrder(i int, otherwise int64) *ir.Value {
	storage := grammar.MemorySemanticsWorkgroupMemory | grammar.MemorySemanticsCrossWorkgroupMemory
	switch c.args[0].Type.Space {
	case ir.GlobalSpace:
		storage = grammar.MemorySemanticsCrossWorkgroupMemory
	case ir.LocalSpace:
		storage = grammar.MemorySemanticsWorkgroupMemory
	}
	return c.memoryOrder(c.optional(i, otherwise), storage)
}

func (c *call) atomicScope(i int) *ir.Value { return c.memoryScope(c.optional(i, scopeDevice)) }

// atomicAccess lowers a call of (pointer, value if values is 1, [order, [scope]]).
func atomicAccess(op grammar.Op, values int, order int64) lowering {
	return func(c *call) *ir.Value {
		object := c.result
		if values > 0 {
			object = c.args[1].Type
		}
		if object.IsVector() {
			return c.failOverload()
		}
		operands := [...]*ir.Value{c.PointerCast(c.args[0], object), c.atomicScope(values + 2), c.atomicOrder(values+1, order), c.args[values]}
		return c.op(op, c.result, operands[:3+values]...)
	}
}

func atomicFlag(lower lowering) lowering {
	return func(c *call) *ir.Value {
		scope, semantics := c.atomicScope(2), c.atomicOrder(1, orderSequential)
		c.args = append(c.args[:0], c.pointingTo(c.args[0], c.Types.I32), scope, semantics)
		return lower(c)
	}
}

// floatUpdate leaves the choice between an extension and a loop to the legalizer.
// An order or scope that is not constant is taken at its strongest.
func floatUpdate(operation ir.RMWOp, order int64) lowering {
	return func(c *call) *ir.Value {
		if c.result.IsVector() {
			return c.failOverload()
		}
		inst := c.Inst(ir.OpAtomicRMW, c.result, c.PointerCast(c.args[0], c.result), c.args[1])
		inst.RMW, inst.Align, inst.Order = operation, naturalAlign(c.result), ir.SeqCst
		orders := [...]ir.Ordering{ir.Monotonic, ir.Acquire, ir.Acquire, ir.Release, ir.AcqRel}
		if n, constant := c.optional(2, order).Uint(); constant && n < uint64(len(orders)) {
			inst.Order = orders[n]
		}
		scopes := [...]string{"singlethread", "workgroup", "device", "", "subgroup"}
		if n, constant := c.optional(3, scopeDevice).Uint(); constant && n < uint64(len(scopes)) {
			inst.Amend().Scope = scopes[n]
		}
		return inst
	}
}

// compareExchange writes *expected only on failure: after a success, another work-item may own that memory.
func compareExchange(c *call) *ir.Value {
	if c.args[2].Type.IsVector() {
		return c.failOverload()
	}
	t := c.Types.Int(c.args[2].Type.Bits)
	desired, expected := c.Cast(ir.OpBitcast, c.args[2], t), c.Load(t, c.args[1], naturalAlign(t))
	found := c.op(grammar.OpAtomicCompareExchange, t, c.PointerCast(c.args[0], t),
		c.atomicScope(5), c.atomicOrder(3, orderSequential), c.atomicOrder(4, orderSequential), desired, expected)
	exchanged := c.Compare(ir.IntEQ, found, expected)
	failure, done := c.Function.NewBlock(), c.Function.NewBlock()
	c.Branch(exchanged, done, failure)
	c.Start(failure)
	c.Store(found, c.args[1], naturalAlign(t))
	c.Jump(done)
	c.Start(done)
	return c.resized(exchanged, c.result)
}

func naturalAlign(t *ir.Type) ir.Align { return ir.AlignOf(uint64(t.Scalar().Bits / 8)) }
