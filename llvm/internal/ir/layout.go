package ir

import (
	"math/bits"
	"strconv"
	"strings"
	"sync"
)

// maxSize is where sizes and offsets stop growing, so that they never overflow.
// A type of this size is too large to exist.
const maxSize = 1 << 62

// A Layout gives the sizes and alignments of types, in bytes unless a name says
// otherwise. Unsized types have size 0. It is safe for concurrent use.
type Layout struct {
	// BigEndian is set by a data layout with "E".
	BigEndian bool

	// Each list is in the order given, and a later rule overrides an earlier one.
	ints, floats, vectors []alignRule
	pointers              []pointerRule
	aggregateAlign        uint64
	aggregates            sync.Map // *Type to *aggregateLayout
}

type alignRule struct{ bits, align uint64 }

type pointerRule struct {
	space           AddrSpace
	bits, indexBits uint32
	align           uint64
}

type aggregateLayout struct {
	size, align uint64
	offsets     []uint64
}

// NewLayout reads a datalayout string, skipping what it does not understand.
// The empty string means the SPIR-V target's layout for pointers of pointerBits bits.
func NewLayout(dataLayout string, pointerBits uint32) *Layout {
	l := &Layout{
		ints:           []alignRule{{1, 1}, {8, 1}, {16, 2}, {32, 4}, {64, 4}},
		pointers:       []pointerRule{{bits: 64, indexBits: 64, align: 8}},
		aggregateAlign: 1,
	}
	if dataLayout == "" {
		dataLayout = "i64:64"
		if pointerBits == 32 {
			dataLayout = "p:32:32-i64:64"
		}
	}
	for spec := range strings.SplitSeq(dataLayout, "-") {
		if spec != "" {
			l.read(spec[0], spec[1:])
		}
	}
	return l
}

func (l *Layout) read(letter byte, rest string) {
	var numbers [5]uint64
	for i, field := range strings.SplitN(rest, ":", len(numbers)) {
		numbers[i], _ = strconv.ParseUint(field, 10, 24)
	}
	rule := alignRule{bits: numbers[0], align: powerOfTwo(numbers[1] / 8)}
	switch letter {
	case 'E', 'e':
		l.BigEndian = letter == 'E'
	case 'i':
		l.ints = append(l.ints, rule)
	case 'f':
		l.floats = append(l.floats, rule)
	case 'v':
		l.vectors = append(l.vectors, rule)
	case 'a':
		l.aggregateAlign = rule.align
	case 'p':
		if width, index := uint32(numbers[1]), uint32(numbers[4]); width > 0 {
			if index == 0 {
				index = width
			}
			l.pointers = append(l.pointers, pointerRule{AddrSpace(numbers[0]), width, index, powerOfTwo(numbers[2] / 8)})
		}
	}
}

// powerOfTwo rounds n up to a power of two.
func powerOfTwo(n uint64) uint64 { return 1 << bits.Len64(max(n, 1)-1) }

// alignUp rounds size up to a multiple of align, a power of two.
func alignUp(size, align uint64) uint64 { return min((size+align-1)&^(align-1), maxSize) }

func product(a, b uint64) uint64 {
	if high, low := bits.Mul64(a, b); high == 0 {
		return min(low, maxSize)
	}
	return maxSize
}

func (l *Layout) pointer(space AddrSpace) pointerRule {
	for i := len(l.pointers) - 1; i >= 0; i-- {
		if l.pointers[i].space == space {
			return l.pointers[i]
		}
	}
	return l.pointer(PrivateSpace)
}

// PointerBits returns the width of a pointer.
func (l *Layout) PointerBits(space AddrSpace) uint32 { return l.pointer(space).bits }

// IndexBits returns the width in which a GEP computes its offset.
func (l *Layout) IndexBits(space AddrSpace) uint32 { return l.pointer(space).indexBits }

// Bits returns the number of bits in a value of t. A vector's lanes have no padding between them.
func (l *Layout) Bits(t *Type) uint64 {
	switch t.Kind {
	case PointerKind:
		return uint64(l.PointerBits(t.Space))
	case TargetKind:
		return uint64(l.PointerBits(PrivateSpace))
	case VectorKind:
		return product(l.Bits(t.Elem), t.Len)
	case ArrayKind, StructKind:
		return product(l.Size(t), 8)
	}
	return uint64(t.Bits)
}

// StoreSize returns how many bytes a store of t may write.
func (l *Layout) StoreSize(t *Type) uint64 {
	if t.IsAggregate() {
		return l.aggregate(t).size
	}
	return (l.Bits(t) + 7) / 8
}

// Size returns the distance between the elements of an array of t.
func (l *Layout) Size(t *Type) uint64 { return alignUp(l.StoreSize(t), l.Align(t)) }

// Align returns the ABI alignment of t.
func (l *Layout) Align(t *Type) uint64 {
	switch {
	case t.IsInt():
		return l.intAlign(uint64(t.Bits))
	case t.IsFloat():
		return l.alignBy(l.floats, t)
	case t.IsVector():
		return l.alignBy(l.vectors, t)
	case t.IsPointer(), t.Kind == TargetKind:
		return l.pointer(t.Space).align
	case t.IsAggregate():
		return l.aggregate(t).align
	}
	return 1
}

// intAlign takes the rule of the narrowest integer that is wide enough, or else of the widest.
func (l *Layout) intAlign(width uint64) uint64 {
	best := l.ints[0]
	for _, rule := range l.ints {
		if best.bits < width && rule.bits >= best.bits || rule.bits >= width && rule.bits <= best.bits {
			best = rule
		}
	}
	return best.align
}

// alignBy takes the rule for t's exact width. Without one, t is aligned to its size.
func (l *Layout) alignBy(rules []alignRule, t *Type) uint64 {
	for i := len(rules) - 1; i >= 0; i-- {
		if rules[i].bits == l.Bits(t) {
			return rules[i].align
		}
	}
	return powerOfTwo(l.StoreSize(t))
}

// Offset returns where member i of a struct, array or vector starts.
func (l *Layout) Offset(t *Type, i uint64) uint64 {
	if t.Kind == StructKind {
		return l.aggregate(t).offsets[i]
	}
	return product(l.Size(t.Elem), i)
}

func (l *Layout) aggregate(t *Type) *aggregateLayout {
	if known, ok := l.aggregates.Load(t); ok {
		return known.(*aggregateLayout)
	}
	var layout *aggregateLayout
	if t.Kind == ArrayKind {
		layout = &aggregateLayout{size: product(l.Size(t.Elem), t.Len), align: l.Align(t.Elem)}
	} else {
		layout = l.placeFields(t)
	}
	l.aggregates.Store(t, layout)
	return layout
}

func (l *Layout) placeFields(t *Type) *aggregateLayout {
	layout := &aggregateLayout{align: 1, offsets: make([]uint64, len(t.Fields))}
	for i, field := range t.Fields {
		if !t.Packed {
			align := l.Align(field)
			layout.size, layout.align = alignUp(layout.size, align), max(layout.align, align)
		}
		layout.offsets[i] = layout.size
		layout.size = min(layout.size+l.Size(field), maxSize)
	}
	layout.size = alignUp(layout.size, layout.align)
	if !t.Packed {
		layout.align = max(layout.align, l.aggregateAlign)
	}
	return layout
}
