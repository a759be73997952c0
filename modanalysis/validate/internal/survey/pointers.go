package survey

import (
	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/internal/check"
	"github.com/spvreq/spvreq/internal/facts"
	"github.com/spvreq/spvreq/spirv"
)

// CanVary reports whether a logical pointer into a storage class can be chosen at run time.
func CanVary(storage grammar.StorageClass) bool {
	return storage == grammar.StorageClassStorageBuffer || storage == grammar.StorageClassWorkgroup
}

// A Chain is the operands of an access chain.
type Chain struct {
	Base spirv.ID
	// BaseType is what the indexes select from.
	BaseType *facts.Type
	// Element is 0 unless the chain treats its base as an element of an array.
	Element spirv.ID
	Indexes []uint32
	Untyped bool
}

// ChainOps lists the access chains.
var ChainOps = []grammar.Op{
	grammar.OpAccessChain, grammar.OpInBoundsAccessChain, grammar.OpPtrAccessChain, grammar.OpInBoundsPtrAccessChain,
	grammar.OpUntypedAccessChainKHR, grammar.OpUntypedInBoundsAccessChainKHR, grammar.OpUntypedPtrAccessChainKHR, grammar.OpUntypedInBoundsPtrAccessChainKHR,
}

// ChainOf describes inst, if it is an access chain.
func ChainOf(c *check.Context, inst spirv.Inst) (chain Chain, ok bool) {
	next := 1
	switch inst.Op {
	case grammar.OpAccessChain, grammar.OpInBoundsAccessChain, grammar.OpPtrAccessChain, grammar.OpInBoundsPtrAccessChain:
		chain.Base = inst.ID(0)
		chain.BaseType = c.Elem(c.TypeOf(chain.Base))
	case grammar.OpUntypedAccessChainKHR, grammar.OpUntypedInBoundsAccessChainKHR, grammar.OpUntypedPtrAccessChainKHR, grammar.OpUntypedInBoundsPtrAccessChainKHR:
		chain.BaseType, chain.Base, chain.Untyped, next = c.Type(inst.ID(0)), inst.ID(1), true, 2
	default:
		return chain, false
	}
	switch inst.Op {
	case grammar.OpPtrAccessChain, grammar.OpInBoundsPtrAccessChain, grammar.OpUntypedPtrAccessChainKHR, grammar.OpUntypedInBoundsPtrAccessChainKHR:
		chain.Element = inst.ID(next)
		next++
	}
	chain.Indexes = inst.From(next)
	return chain, true
}

// A trail remembers where long walks end, so that asking about each step of one stays linear.
type trail struct{ ends map[spirv.Index]spirv.Index }

type trails struct{ roots, originals trail }

// shortWalk is the most steps that are taken without remembering them.
const shortWalk = 8

// Root returns the instruction that a pointer derives from through access chains and copies.
func Root(c *check.Context, pointer spirv.ID) spirv.Inst {
	return check.Scratch[trails](c).roots.follow(c, pointer, func(c *check.Context, inst spirv.Inst) spirv.ID {
		if inst.Op == grammar.OpCopyObject || inst.Op == grammar.OpRawAccessChainNV {
			return inst.ID(0)
		}
		chain, _ := ChainOf(c, inst)
		return chain.Base
	})
}

// Original returns the instruction that a value derives from through copies alone.
func Original(c *check.Context, value spirv.ID) spirv.Inst {
	return check.Scratch[trails](c).originals.follow(c, value, func(_ *check.Context, inst spirv.Inst) spirv.ID {
		if inst.Op == grammar.OpCopyObject {
			return inst.ID(0)
		}
		return 0
	})
}

// follow takes steps until one gives 0. They only go back, since unreachable code may hold a cycle.
func (t *trail) follow(c *check.Context, id spirv.ID, step func(*check.Context, spirv.Inst) spirv.ID) spirv.Inst {
	path := make([]spirv.Index, 0, shortWalk)
	def := c.Def(id)
	for {
		if end, ok := t.ends[def.Index]; ok {
			def = c.Inst(end)
			break
		}
		next := c.Def(step(c, def))
		if next.Index == spirv.NoIndex || next.Index >= def.Index {
			break
		}
		path, def = append(path, def.Index), next
	}
	if len(path) > shortWalk {
		if t.ends == nil {
			t.ends = map[spirv.Index]spirv.Index{}
		}
		for _, passed := range path {
			t.ends[passed] = def.Index
		}
	}
	return def
}
