package passes

import (
	"cmp"
	"math/bits"
	"slices"
	"strings"

	"github.com/spvreq/spvreq/llvm/internal/ir"
)

// These bound the work on one address. Past them it is its own base, which is always sound.
const maxTerms, maxIndexDepth = 6, 6

// An address is a base pointer, plus multiples of integers, plus a constant. All arithmetic wraps.
type address struct {
	symbolicPart
	offset uint64
}

// Two addresses with the same symbolicPart differ by a constant.
type symbolicPart struct {
	base *ir.Value
	// terms are in order, and the unused ones are last and zero.
	terms [maxTerms]term
}

type term struct {
	value *ir.Value
	// extend is how value reaches the width of an offset: OpSExt, OpZExt, or OpInvalid if it has that width.
	extend ir.Op
	scale  uint64
}

// addresses analyses the pointers of one function.
type addresses struct {
	layout  *ir.Layout
	known   map[*ir.Value]*address
	objects tracer
	// disjointSpaces is set if private, global and local memory cannot overlap.
	disjointSpaces bool
	attrs          *ir.Attrs
}

func newAddresses(f *ir.Function, layout *ir.Layout) *addresses {
	a := &addresses{layout: layout, attrs: f.Attrs, known: map[*ir.Value]*address{}, objects: tracer{step: throughChoices}}
	triple := f.Module.Triple
	a.disjointSpaces = triple == "" || strings.HasPrefix(triple, "spir") || strings.HasPrefix(triple, "dxil")
	for inst := range f.Instructions() {
		if inst.Type.IsPointer() && a.known[inst] == nil {
			a.known[inst] = a.derive(inst)
		}
	}
	return a
}

func (a *addresses) of(pointer *ir.Value) *address {
	found := a.known[pointer]
	if found != nil {
		return found
	}
	// An instruction that is not known yet comes later in the function than its user, and is taken as a base.
	if pointer.Has(ir.ConstExpr) {
		found = a.derive(pointer)
	}
	if found == nil {
		found = &address{symbolicPart: symbolicPart{base: pointer}}
	}
	a.known[pointer] = found
	return found
}

// derive returns the address of a bitcast or GEP, or nil for any pointer that is best taken as a base.
func (a *addresses) derive(pointer *ir.Value) *address {
	sources := throughOffsets(pointer)
	if sources == nil || !sources[0].Type.IsPointer() {
		return nil
	}
	sum := *a.of(sources[0])
	width, t := a.layout.IndexBits(pointer.Type.Space), pointer.Aux
	for i, index := range pointer.Args[1:] {
		if i > 0 && t.Kind == ir.StructKind {
			sum.offset += a.layout.Offset(t, index.Bits)
			t = t.Fields[index.Bits]
			continue
		}
		if i > 0 {
			if t.IsVector() && a.layout.Bits(t.Elem) != 8*a.layout.Size(t.Elem) {
				return nil
			}
			t = t.Elem
		}
		extend := ir.OpInvalid
		if index.Type.Bits < width {
			extend = ir.OpSExt
		}
		if t.Scalable || !sum.add(term{index, extend, a.layout.Size(t)}, width, maxIndexDepth) {
			return nil
		}
	}
	return &sum
}

// add adds a term, taken apart as far as that is exact, and reports whether it fits.
func (sum *address) add(t term, width uint32, depth int) bool {
	v := t.value
	if n, constant := extendedConstant(v, t.extend); constant {
		sum.offset += n * t.scale
		return true
	}
	if !v.IsLocal() {
		return false
	}
	part := func(i int, scale uint64) bool { return sum.add(term{v.Args[i], t.extend, scale}, width, depth-1) }
	switch {
	case depth == 0:
	case v.Op == ir.OpZExt || v.Op == ir.OpSExt && t.extend != ir.OpZExt:
		if v.Args[0].Type.Bits < width {
			t.extend = v.Op
		}
		return part(0, t.scale)
	case v.Op == ir.OpOr && (v.Has(ir.Disjoint) || fillsLowZeros(v)), v.Op == ir.OpAdd && distributes(v, t.extend):
		return part(0, t.scale) && part(1, t.scale)
	case v.Op == ir.OpSub && distributes(v, t.extend):
		return part(0, t.scale) && part(1, -t.scale)
	case v.Op == ir.OpMul && distributes(v, t.extend):
		if factor, constant := extendedConstant(v.Args[1], t.extend); constant {
			return part(0, t.scale*factor)
		}
	case v.Op == ir.OpShl && distributes(v, t.extend):
		if count, constant := v.Args[1].Uint(); constant {
			return part(0, t.scale<<count)
		}
	}
	return sum.addWhole(t)
}

func extendedConstant(v *ir.Value, extend ir.Op) (uint64, bool) {
	if extend == ir.OpZExt {
		return v.Uint()
	}
	n, constant := v.Int()
	return uint64(n), constant
}

// distributes reports whether extending the operands of v gives the same as extending its result.
func distributes(v *ir.Value, extend ir.Op) bool {
	return extend == ir.OpInvalid || extend == ir.OpSExt && v.Has(ir.NoSignedWrap) || extend == ir.OpZExt && v.Has(ir.NoUnsignedWrap)
}

// fillsLowZeros recognises or (shl x, 2), 3, which is how LLVM wrote such a sum before it had the disjoint flag.
func fillsLowZeros(or *ir.Value) bool {
	low, constant := or.Args[1].Uint()
	scaled := or.Args[0]
	if !constant || scaled.Op != ir.OpShl && scaled.Op != ir.OpMul {
		return false
	}
	zeros, constant := scaled.Args[1].Uint()
	if scaled.Op == ir.OpMul {
		zeros = uint64(bits.TrailingZeros64(zeros))
	}
	return constant && low>>zeros == 0
}

func (sum *address) addWhole(t term) bool {
	terms := sum.terms[:]
	if unused := slices.Index(terms, term{}); unused >= 0 {
		terms = terms[:unused]
	}
	at, found := slices.BinarySearchFunc(terms, t, func(a, b term) int {
		return cmp.Or(cmp.Compare(a.value.ID, b.value.ID), cmp.Compare(a.extend, b.extend))
	})
	switch {
	case found:
		terms[at].scale += t.scale
	case len(terms) == maxTerms:
		return false
	default:
		copy(sum.terms[at+1:], terms[at:])
		sum.terms[at] = t
	}
	return true
}

// distance returns how many bytes to lies above from. They must have the same symbolicPart.
func (a *addresses) distance(from, to *address) int64 {
	spare := 64 - min(a.layout.IndexBits(from.base.Type.Space), 64)
	return int64((to.offset-from.offset)<<spare) >> spare
}

// mayShareObject reports whether two pointers may point into the same variable or buffer.
func (a *addresses) mayShareObject(p, q *ir.Value) bool {
	if a.disjointSpaces && spacesDiffer(p.Type.Space, q.Type.Space) {
		return false
	}
	these, those := a.objects.origins(p), a.objects.origins(q)
	if !these.complete() || !those.complete() {
		return true
	}
	return slices.ContainsFunc(these, func(this *ir.Value) bool {
		return slices.ContainsFunc(those, func(that *ir.Value) bool { return !a.distinct(this, that) })
	})
}

func spacesDiffer(a, b ir.AddrSpace) bool {
	// One buffer may be passed both as global and as constant memory.
	region := func(space ir.AddrSpace) ir.AddrSpace {
		if space == ir.ConstantSpace {
			return ir.GlobalSpace
		}
		return space
	}
	return a < ir.GenericSpace && b < ir.GenericSpace && region(a) != region(b)
}

// distinct reports whether two origins are surely different objects.
func (a *addresses) distinct(p, q *ir.Value) bool {
	named := func(v *ir.Value) bool { return v.Op == ir.OpVariable || v.Op == ir.OpArgument || v.Op == ir.OpAlloca }
	own := func(v *ir.Value) bool {
		return v.Op == ir.OpAlloca || v.Op == ir.OpArgument && a.attrs.Param(int(v.Bits)).Has("noalias")
	}
	// Declarations may be bound to one place, as arrays of shared memory whose size is given at launch are.
	defined := func(v *ir.Value) bool { return v.Op == ir.OpVariable && v.Global().Init != nil }
	return p != q && named(p) && named(q) && (own(p) || own(q) || defined(p) && defined(q))
}
