package verify

import (
	"cmp"
	"slices"

	"github.com/spvreq/spvreq/llvm/internal/ir"
)

func (c *checker) memory(v *ir.Value) flaw {
	void := c.module.Types.Void
	switch v.Op {
	case ir.OpLoad:
		return cmp.Or(c.access(v, v.Args[0], v.Type), order(v, v.Order, ir.NotAtomic, ir.Release, ir.AcqRel))
	case ir.OpStore:
		return cmp.Or(c.access(v, v.Args[1], v.Args[0].Type), order(v, v.Order, ir.NotAtomic, ir.Acquire, ir.AcqRel),
			same(v.Type, void, "the result"))
	case ir.OpGEP:
		return c.address(v)
	case ir.OpAlloca:
		if len(v.Args) > 0 && !v.Args[0].Type.IsInt() {
			return flawf("the count of an alloca is an integer, not %s", v.Args[0].Type)
		}
		if f := c.sized(v.Aux, "allocate"); f != "" {
			return f
		}
		return pointsTo(v.Type, v.Aux, "alloca")
	case ir.OpFence:
		return cmp.Or(order(v, v.Order, ir.Acquire), same(v.Type, void, "the result"))
	case ir.OpCmpXchg:
		return c.compareExchange(v)
	}
	t := v.Args[1].Type
	return cmp.Or(modifies(v.RMW, t), order(v, v.Order, ir.Monotonic), c.access(v, v.Args[0], t), same(v.Type, t, "the result"))
}

func (c *checker) access(v, pointer *ir.Value, t *ir.Type) flaw {
	const byteBits = 8
	if f := cmp.Or(pointsTo(pointer.Type, t, v.Op.String()), c.sized(t, v.Op.String())); f != "" || v.Order == ir.NotAtomic {
		return f
	}
	bits := uint64(t.Scalar().Bits) * uint64(t.Lanes())
	if !t.Scalar().IsPointer() && (bits < byteBits || bits&(bits-1) != 0) {
		return flawf("an atomic access takes a pointer, or a number whose size in bytes is a power of two, not %s", t)
	}
	return ""
}

// order checks a memory order against the weakest that is allowed, and those that make no sense for v.
func order(v *ir.Value, o, weakest ir.Ordering, senseless ...ir.Ordering) flaw {
	switch {
	case o > ir.SeqCst, o == ir.NotAtomic && weakest > o:
		return flawf("%s needs a memory order", v.Op)
	case o < weakest || slices.Contains(senseless, o):
		return flawf("%s cannot have the order %s here", v.Op, o)
	}
	return ""
}

func (c *checker) compareExchange(v *ir.Value) flaw {
	t, result := v.Args[1].Type, v.Type
	if !t.Scalar().IsInt() && !t.Scalar().IsPointer() {
		return flawf("cmpxchg takes integers or pointers, not %s", t)
	}
	return cmp.Or(same(v.Args[2].Type, t, "the new value"), order(v, v.Order, ir.Monotonic),
		order(v, v.FailureOrder, ir.Monotonic, ir.Release, ir.AcqRel), c.access(v, v.Args[0], t),
		fits(result.Kind == ir.StructKind && len(result.Fields) == 2 && result.Fields[0] == t && result.Fields[1].IsBool(), "the result", result))
}

func modifies(op ir.RMWOp, t *ir.Type) flaw {
	var ok bool
	switch {
	case op >= ir.NumRMWOps:
		return flawf("atomicrmw has no operation number %d", uint8(op))
	case op == ir.RMWXchg:
		ok = t.IsInt() || t.IsFloat() || t.IsPointer()
	case op >= ir.RMWFAdd && op <= ir.RMWFMin, op >= ir.RMWFMaximum:
		ok = t.Scalar().IsFloat() && !t.Scalable
	default:
		ok = t.IsInt()
	}
	if !ok {
		return flawf("atomicrmw %s cannot take %s", op, t)
	}
	return ""
}

func (c *checker) address(gep *ir.Value) flaw {
	base := gep.Args[0].Type
	if gep.Aux == nil || len(gep.Args) > 1 && c.unsized[gep.Aux.Index] {
		return c.sized(gep.Aux, "index")
	}
	if f := cmp.Or(pointsTo(base.Scalar(), gep.Aux, "getelementptr"), indexTypes(gep)); f != "" {
		return f
	}
	indexed, result := gep.IndexedType(), gep.Type.Scalar()
	if indexed == nil {
		return flawf("the indices name no member of %s", gep.Aux)
	}
	return fits(result.IsPointer() && result.Space == base.Scalar().Space && (result.Elem == nil || result.Elem == indexed), "the result", gep.Type)
}

func indexTypes(gep *ir.Value) flaw {
	vector, t := false, gep.Aux
	for i, operand := range gep.Args {
		scalar := operand.Type.Scalar()
		if vector = vector || operand.Type.IsVector(); operand.Type.IsVector() && !sameShape(operand.Type, gep.Type) {
			return "the vectors of a getelementptr differ in length"
		}
		if i > 0 && !scalar.IsInt() {
			return flawf("an index is an integer, not %s", operand.Type)
		}
		if i < 2 || t == nil {
			continue
		}
		if t.Kind == ir.StructKind && (scalar.Bits != 32 || !operand.IsConstant()) {
			return flawf("an index into %s is an i32 constant", t)
		}
		t = t.MemberBy(operand)
	}
	return fits(vector == gep.Type.IsVector(), "the result", gep.Type)
}
