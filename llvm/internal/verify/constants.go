package verify

import (
	"cmp"
	"slices"

	"github.com/spvreq/spvreq/llvm/internal/ir"
)

type verdict struct {
	flaw   flaw
	height int
}

func (c *checker) constant(v *ir.Value) flaw { return c.constantAt(v, 0).flaw }

func (c *checker) constantAt(v *ir.Value, depth int) verdict {
	switch {
	case v == nil || v.Type == nil || !v.IsConstant():
		return verdict{flaw: "an operand is not a constant"}
	case len(v.Args) == 0 || v.Op == ir.OpBlockAddress:
		if v.Op == ir.OpFunction || v.Op == ir.OpBlockAddress {
			c.takesAddress.Store(true)
		}
		return verdict{flaw: c.constantItself(v)}
	case depth >= ir.MaxNesting:
		return verdict{flaw: tooDeep}
	}
	result, known := c.constants[v]
	if known {
		return result
	}
	for _, operand := range v.Args {
		inner := c.constantAt(operand, depth+1)
		if result = (verdict{inner.flaw, max(result.height, inner.height+1)}); inner.flaw != "" {
			break
		}
	}
	if result.height > ir.MaxNesting {
		result.flaw = tooDeep
	} else if result.flaw == "" {
		result.flaw = c.constantItself(v)
	}
	// A part of a constant that is too deep may be sound on its own, and a short flat one is quicker to check again.
	const short = 16
	if (result.flaw != tooDeep || depth == 0) && (result.height > 1 || len(v.Args) > short) {
		if c.constants == nil {
			c.constants = map[*ir.Value]verdict{}
		}
		c.constants[v] = result
	}
	return result
}

// constantItself checks a constant whose operands are sound.
func (c *checker) constantItself(v *ir.Value) flaw {
	t := v.Type
	switch v.Op {
	case ir.OpConstInt:
		return fits(t.IsInt() && hasAllWords(v) && (t.Bits >= 64 || v.Bits>>t.Bits == 0), "an integer", t)
	case ir.OpConstFloat:
		return fits(t.IsFloat() && hasAllWords(v), "a floating-point number", t)
	case ir.OpVariable, ir.OpFunction, ir.OpAlias, ir.OpIFunc:
		if all := c.module.Globals; int(v.ID) >= len(all) || &all[v.ID].Value != v {
			return flawf("%s is not in the module", name(v))
		}
		return ""
	case ir.OpZero:
		return fits(t.IsFirstClass() && !t.IsInt() && !t.IsFloat(), "zeroinitializer", t)
	case ir.OpUndef, ir.OpPoison:
		return fits(t.IsFirstClass(), "undef or poison", t)
	case ir.OpString:
		if t.Kind != ir.ArrayKind || t.Elem != c.module.Types.I8 || t.Len != uint64(len(v.Name)) {
			return flawf("a string of %d bytes cannot have type %s", len(v.Name), t)
		}
		return ""
	case ir.OpSplat:
		return fits(t.IsVector() && len(v.Args) == 1 && v.Args[0].Type == t.Elem, "this splat", t)
	case ir.OpAggregate:
		return aggregate(v)
	case ir.OpBlockAddress:
		return fits(t.IsPointer() && len(v.Args) == 2 && v.Args[0].Op == ir.OpFunction && v.Args[1].Op == ir.OpLabel, "this block address", t)
	case ir.OpWrapped:
		return fits(len(v.Args) == 1 && v.Args[0].IsGlobal() && v.Args[0].Type == t, "this address", t)
	}
	if !v.Op.FormsConstants() {
		return flawf("there is no constant form of %s", v.Op)
	}
	return c.operation(v)
}

func hasAllWords(v *ir.Value) bool {
	return v.Type.Bits <= 64 || len(v.Details().High) == int(v.Type.Bits-1)/64
}

func fits(ok bool, what string, t *ir.Type) flaw {
	if !ok {
		return flawf("%s cannot have type %s", what, t)
	}
	return ""
}

func aggregate(v *ir.Value) flaw {
	t := v.Type
	if !t.IsAggregate() && !t.IsVector() || t.Scalable || t.Opaque {
		return flawf("a list of constants cannot have type %s", t)
	}
	if uint64(len(v.Args)) != t.Members() {
		return flawf("a constant of type %s has %d members, not %d", t, len(v.Args), t.Members())
	}
	for i, member := range v.Args {
		if want := t.Member(uint64(i)); member.Type != want {
			return flawf("member %d of a constant has type %s, but must have type %s", i, member.Type, want)
		}
	}
	return ""
}

// compareInts orders integer constants of one type, though not by their value.
func compareInts(a, b *ir.Value) int {
	return cmp.Or(cmp.Compare(a.Bits, b.Bits), slices.Compare(a.Details().High, b.Details().High))
}

// differ reports whether two values of one type are plainly not the same. Constants are not
// interned, and one aggregate can be spelled in several ways, so only scalars are compared.
func differ(a, b *ir.Value) bool {
	switch {
	case a == b:
		return false
	case a.IsLocal() || b.IsLocal() || a.IsGlobal() && b.IsGlobal():
		return true
	}
	return a.Op == b.Op && (a.Op == ir.OpConstInt || a.Op == ir.OpConstFloat) && compareInts(a, b) != 0
}
