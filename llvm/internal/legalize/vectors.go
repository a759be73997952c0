package legalize

import (
	"iter"
	"math/bits"
	"slices"

	"github.com/spvreq/spvreq/llvm/internal/ir"
)

// vectorSplit cuts a vector into pieces whose lengths are powers of two, the longest first.
// A piece of one lane is a scalar. It also turns arrays of length zero into empty structs.
type vectorSplit struct{}

// A span is the lanes of one piece.
type span struct{ index, start, count int }

func spans(lanes, longest int) iter.Seq[span] {
	return func(yield func(span) bool) {
		for at := (span{}); at.start < lanes; at.index, at.start = at.index+1, at.start+at.count {
			if at.count = min(longest, 1<<(bits.Len(uint(lanes-at.start))-1)); !yield(at) {
				return
			}
		}
	}
}

// pieces yields the spans of a t. A vector that the target has, or a scalar, is one piece.
func (s *session) pieces(t *ir.Type) iter.Seq[span] {
	if !s.has(t, oddShape) {
		return slices.Values([]span{{count: t.Lanes()}})
	}
	return spans(t.Lanes(), s.longestPiece(t))
}

// spanOf returns the span of vector t that holds a lane.
func (s *session) spanOf(t *ir.Type, lane int) span {
	if !s.has(t, oddShape) {
		return span{count: t.Lanes()}
	}
	longest := s.longestPiece(t)
	skipped := lane / longest
	for at := range spans(t.Lanes()-skipped*longest, longest) {
		if at.index, at.start = at.index+skipped, at.start+skipped*longest; lane < at.start+at.count {
			return at
		}
	}
	return span{}
}

func (s *session) pieceType(t *ir.Type, at span) *ir.Type {
	if at.count == 1 {
		return t.Scalar()
	}
	return s.Module.Types.Vector(t.Elem, uint64(at.count))
}

func (vectorSplit) trait() traits { return oddShape }

func (vectorSplit) carrier(s *session, t *ir.Type) *ir.Type {
	var pieces []*ir.Type
	for at := range s.pieces(t) {
		pieces = append(pieces, s.pieceType(t, at))
	}
	switch {
	case len(pieces) == 1:
		return pieces[0]
	case pieces[0] == pieces[len(pieces)-1]:
		return s.Module.Types.Array(pieces[0], uint64(len(pieces)))
	}
	return s.Module.Types.Struct(false, pieces...)
}

func (vectorSplit) constant(r *retyper, v *ir.Value) *ir.Value {
	return r.fromLanes(v.Type, func(i int) *ir.Value { return r.Element(v, uint64(i)) })
}

func (vectorSplit) lower(r *retyper, inst *ir.Value) (*ir.Value, bool) {
	switch op := inst.Op; {
	case op == ir.OpLoad || op == ir.OpStore:
		if t := accessedType(inst); t.IsVector() && r.has(t, oddShape|boolean) {
			return r.accessVector(inst), true
		}
	case op == ir.OpBitcast && r.regroupsBits(inst):
		return r.regroup(inst.Args[0], inst.Type), true
	case r.goesByLane(inst):
		return r.piecewise(inst, 1), true
	case !r.touches(inst, oddShape):
	case op == ir.OpExtractElement:
		return r.extractLane(inst.Args[0], inst.Args[1]), true
	case op == ir.OpInsertElement:
		return r.insertLane(inst.Args[0], inst.Args[1], inst.Args[2]), true
	case op == ir.OpShuffleVector:
		return r.shuffleLanes(inst), true
	case isLanewise(inst):
		return r.piecewise(inst, r.commonPiece(inst)), true
	}
	return nil, false
}

// isLanewise reports whether inst does the same to each lane. The only intrinsics left by now do.
func isLanewise(inst *ir.Value) bool {
	op := inst.Op
	return op.IsBinary() || op.IsCast() || op == ir.OpFNeg || op == ir.OpICmp || op == ir.OpFCmp ||
		op == ir.OpSelect && inst.Type.IsVector() || inst.Called().IsIntrinsic()
}

// goesByLane finds the instructions that compute with vectors of pointers. Even where those exist, they are only passed on.
func (s *session) goesByLane(inst *ir.Value) bool {
	switch inst.Op {
	case ir.OpGEP, ir.OpSelect, ir.OpAddrSpaceCast, ir.OpIntToPtr:
		return inst.Type.IsVector() && inst.Type.Elem.IsPointer()
	case ir.OpICmp, ir.OpPtrToInt:
		return inst.Type.IsVector() && inst.Args[0].Type.Elem.IsPointer()
	}
	return false
}

// commonPiece returns the longest piece that all the vectors of inst allow.
func (s *session) commonPiece(inst *ir.Value) int {
	longest := s.pieceLanes
	for _, v := range append([]*ir.Value{inst}, inst.Args...) {
		if v.Type.IsVector() {
			longest = min(longest, s.longestPiece(v.Type))
		}
	}
	return longest
}

// lane returns a lane of a vector, or a scalar itself.
func (r *retyper) lane(v *ir.Value, i int) *ir.Value {
	if !v.Type.IsVector() {
		return v
	}
	if constant := r.Element(v, uint64(i)); constant != nil {
		return constant
	}
	at := r.spanOf(v.Type, i)
	if at.count == 1 {
		return r.part(v, at.index)
	}
	return r.Extract(r.part(v, at.index), i-at.start)
}

// fromPieces returns a t, or its carrier.
func (r *retyper) fromPieces(t *ir.Type, piece func(at span) *ir.Value) *ir.Value {
	var parts []*ir.Value
	for at := range r.pieces(t) {
		parts = append(parts, piece(at))
	}
	return r.join(t, parts)
}

// fromLanes returns a t, or its carrier.
func (r *retyper) fromLanes(t *ir.Type, lane func(i int) *ir.Value) *ir.Value {
	return r.fromPieces(t, func(at span) *ir.Value {
		if at.count == 1 {
			return lane(at.start)
		}
		return r.Compose(r.pieceType(t, at), collect(at.count, func(i int) *ir.Value { return lane(at.start + i) })...)
	})
}

func collect(count int, value func(i int) *ir.Value) []*ir.Value {
	values := make([]*ir.Value, count)
	for i := range values {
		values[i] = value(i)
	}
	return values
}

// piecewise repeats inst for each piece. Its vectors are all cut alike, unless it goes lane by lane.
func (r *retyper) piecewise(inst *ir.Value, longest int) *ir.Value {
	if longest == 1 {
		return r.fromLanes(inst.Type, func(lane int) *ir.Value {
			return r.repeatOn(inst, inst.Type.Scalar(), func(v *ir.Value) *ir.Value { return r.lane(v, lane) })
		})
	}
	return r.fromPieces(inst.Type, func(at span) *ir.Value {
		return r.repeatOn(inst, r.pieceType(inst.Type, at), func(v *ir.Value) *ir.Value { return r.part(v, at.index) })
	})
}

func (r *retyper) repeatOn(inst *ir.Value, t *ir.Type, operand func(*ir.Value) *ir.Value) *ir.Value {
	operands := collect(len(inst.Args), func(i int) *ir.Value { return operand(inst.Args[i]) })
	switch inst.Op {
	case ir.OpCall:
		return r.callAgain(inst, t, operands[:len(inst.CallArgs())]...)
	case ir.OpBitcast:
		return r.Cast(ir.OpBitcast, operands[0], t)
	}
	return r.Clone(inst, t, operands...)
}

// position returns an index in a type that can hold the number of any lane.
func (r *retyper) position(index *ir.Value) *ir.Value {
	if width(index) == 64 {
		return index
	}
	return r.zext(index, r.Types.I32)
}

func (r *retyper) extractLane(vector, index *ir.Value) *ir.Value {
	if i, ok := known(index); ok {
		return r.lane(vector, int(min(i, vector.Type.Len-1)))
	}
	index, result := r.position(index), r.lane(vector, 0)
	for i := 1; i < vector.Type.Lanes(); i++ {
		result = r.Select(r.is(index, ir.IntEQ, i), r.lane(vector, i), result)
	}
	return result
}

func (r *retyper) insertLane(vector, value, index *ir.Value) *ir.Value {
	n, ok := known(index)
	if !ok {
		index = r.position(index)
		return r.fromLanes(vector.Type, func(i int) *ir.Value { return r.Select(r.is(index, ir.IntEQ, i), value, r.lane(vector, i)) })
	}
	target := r.spanOf(vector.Type, int(min(n, vector.Type.Len-1)))
	return r.fromPieces(vector.Type, func(at span) *ir.Value {
		switch {
		case at != target || n >= vector.Type.Len:
			return r.part(vector, at.index)
		case at.count == 1:
			return value
		}
		return r.Insert(r.part(vector, at.index), value, int(n)-at.start)
	})
}

func (r *retyper) shuffleLanes(inst *ir.Value) *ir.Value {
	lanes, taken := inst.Args[0].Type.Len, map[uint64]*ir.Value{}
	return r.fromLanes(inst.Type, func(i int) *ir.Value {
		from, ok := known(r.Extract(inst.Args[2], i))
		if !ok || from >= 2*lanes {
			return r.Undef(inst.Type.Elem)
		}
		if taken[from] == nil {
			taken[from] = r.lane(inst.Args[from/lanes], int(from%lanes))
		}
		return taken[from]
	})
}

// regroupsBits finds the bitcasts between lanes of different widths that SPIR-V cannot do at once.
func (s *session) regroupsBits(inst *ir.Value) bool {
	return inst.Type.Lanes() != inst.Args[0].Type.Lanes() && s.touches(inst, boolean|oddInteger|oddShape)
}

// regroup returns the bits of v as a t, or its carrier.
func (r *retyper) regroup(v *ir.Value, t *ir.Type) *ir.Value {
	size := int(t.Scalar().Bits)
	lane := r.Types.Int(uint32(size))
	words := r.wordsOf(v, lane)
	return r.fromLanes(t, func(i int) *ir.Value {
		return r.Cast(ir.OpBitcast, r.gather(words, nil, i*size, lane), t.Scalar())
	})
}

// wordsOf returns v as a row of integers. They have the wanted type if one bitcast of each piece can give it.
func (r *retyper) wordsOf(v *ir.Value, wanted *ir.Type) (words []*ir.Value) {
	size := width(v)
	fits := isMachineWidth(wanted.Bits) && isMachineWidth(uint32(size))
	for at := range r.pieces(v.Type) {
		count := at.count * size / int(wanted.Bits)
		fits = fits && at.count*size%int(wanted.Bits) == 0 && (count == 1 || isVectorLength(count) && count <= r.pieceLanes)
	}
	if !fits {
		return collect(v.Type.Lanes(), func(i int) *ir.Value { return r.Cast(ir.OpBitcast, r.lane(v, i), r.Types.Int(uint32(size))) })
	}
	for at := range r.pieces(v.Type) {
		count := at.count * size / int(wanted.Bits)
		piece := r.Cast(ir.OpBitcast, r.part(v, at.index), r.pieceType(r.Types.Vector(wanted, uint64(count)), span{count: count}))
		words = append(words, collect(count, func(i int) *ir.Value { return r.lane(piece, i) })...)
	}
	return words
}

// accessVector loads or stores a vector. Its lanes lie bit to bit, with no padding between them.
func (r *retyper) accessVector(inst *ir.Value) *ir.Value {
	t, memory := accessedType(inst), r.placeOf(inst)
	size := r.Layout.Bits(t.Elem)
	packed := r.Types.Int(uint32(size * t.Len))
	switch {
	case size%8 != 0 && inst.Op == ir.OpLoad:
		return r.regroup(r.load(memory, 0, packed), t)
	case size%8 != 0:
		r.store(memory, 0, r.regroup(inst.Args[0], packed))
	case inst.Op == ir.OpLoad:
		return r.fromPieces(t, func(at span) *ir.Value { return r.load(memory, uint64(at.start)*size/8, r.pieceType(t, at)) })
	default:
		for at := range r.pieces(t) {
			r.store(memory, uint64(at.start)*size/8, r.part(inst.Args[0], at.index))
		}
	}
	return nil
}
