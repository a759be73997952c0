package operations

import (
	"slices"

	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/internal/check"
	"github.com/spvreq/spvreq/internal/facts"
	"github.com/spvreq/spvreq/internal/prose"
	sig "github.com/spvreq/spvreq/internal/signature"
	"github.com/spvreq/spvreq/spirv"
	"github.com/spvreq/spvreq/spirv/diag"
)

// maxIndexes is the universal limit on the indexes of one extraction or insertion.
const maxIndexes = 255

// undefinedLane is the component of a shuffle that selects nothing.
const undefinedLane = 1<<32 - 1

var composites = []sig.Row{
	{Ops: sig.Ops{grammar.OpVectorExtractDynamic}, Result: sig.Scalar, Operands: sig.Wants{sig.Vector | sig.SameComponent, sig.IntScalar}},
	{Ops: sig.Ops{grammar.OpVectorInsertDynamic}, Result: sig.Vector, Operands: sig.Wants{same, sig.Scalar | sig.SameComponent, sig.IntScalar}},
	{
		Ops:    sig.Ops{grammar.OpVectorShuffle},
		Result: sig.Vector, Operands: sig.Wants{sig.Vector | sig.SameComponent, sig.Vector | sig.SameComponent}, Then: checkShuffle,
	},
	{Ops: sig.Ops{grammar.OpCompositeConstruct}, Then: checkConstruct},
	{Ops: sig.Ops{grammar.OpCompositeConstructContinuedINTEL}, Then: checkContinuesConstruct},
	{Ops: sig.Ops{grammar.OpCompositeConstructReplicateEXT}, Then: checkReplicate},
	{Ops: sig.Ops{grammar.OpCompositeExtract}, Then: func(s sig.Site) { checkPart(s, sig.Result, 0) }},
	{Ops: sig.Ops{grammar.OpCompositeInsert}, Operands: sig.Wants{sig.Any, same}, Then: func(s sig.Site) { checkPart(s, 0, 1) }},
	{Ops: sig.Ops{grammar.OpCopyObject}, Operands: sig.Wants{same}, Then: checkNotVoid},
	{Ops: sig.Ops{grammar.OpCopyLogical}, Then: checkCopyLogical},
	{Ops: sig.Ops{grammar.OpTranspose}, Result: floatMatrix, Operands: sig.Wants{floatMatrix | sig.SameComponent}, Then: checkTranspose},
}

func checkShuffle(s sig.Site) {
	selected, first, second := s.From(2), s.TypeOf(0).Lanes, s.TypeOf(1).Lanes
	if lanes := s.TypeOf(sig.Result).Lanes; lanes != 0 && int(lanes) != len(selected) {
		s.Fail(diag.OperandCount, "selects %s, but its result has %d", prose.Count(len(selected), "component"), lanes)
		return
	}
	for _, lane := range selected {
		if lane != undefinedLane && first != 0 && second != 0 && uint64(lane) >= uint64(first)+uint64(second) {
			s.Fail(diag.CompositeIndex, "selects component %d, but its two vectors have %d in all", lane, first+second)
			return
		}
	}
}

// parts is what a composite type is made of.
type parts struct {
	// members are a struct's. Every part of any other composite has the type element.
	members []uint32
	element *facts.Type
	count   sig.Parameter
}

func partsOf(c *check.Context, t *facts.Type) (p parts, isComposite bool) {
	switch t.Op {
	case grammar.OpTypeStruct:
		p.members = allMembers(c, t)
		p.count = sig.Parameter{Value: uint64(len(p.members)), Known: true}
	case grammar.OpTypeVector, grammar.OpTypeVectorIdEXT, grammar.OpTypeMatrix, grammar.OpTypeArray, grammar.OpTypeRuntimeArray, grammar.OpTypeNodePayloadArrayAMDX,
		grammar.OpTypeCooperativeMatrixKHR, grammar.OpTypeCooperativeMatrixNV:
		p.element = c.Elem(t)
		p.count.Value, p.count.Known = c.Length(t)
	default:
		return p, false
	}
	return p, true
}

// longStructs holds the members of the structs that SPV_INTEL_long_composites spreads over several instructions.
type longStructs map[spirv.Index][]uint32

func findLongStructs(c *check.Context) *longStructs {
	long := longStructs{}
	for _, t := range c.Types() {
		for next := t.Index + 1; t.Op == grammar.OpTypeStruct && next < c.Len() && c.Op(next) == grammar.OpTypeStructContinuedINTEL; next++ {
			if long[t.Index] == nil {
				long[t.Index] = slices.Clone(c.Members(&t))
			}
			long[t.Index] = append(long[t.Index], c.Inst(next).Operands()...)
		}
	}
	return &long
}

func allMembers(c *check.Context, t *facts.Type) []uint32 {
	if next := t.Index + 1; next < c.Len() && c.Op(next) == grammar.OpTypeStructContinuedINTEL {
		return (*check.Shared(c, findLongStructs))[t.Index]
	}
	return c.Members(t)
}

func (p parts) at(c *check.Context, i int) *facts.Type {
	if p.element != nil {
		return p.element
	}
	return c.Type(spirv.ID(p.members[i]))
}

// constructible returns the parts of a result that an instruction builds.
func constructible(s sig.Site) (parts, bool) {
	t := s.TypeOf(sig.Result)
	p, ok := partsOf(s.C, t)
	if !ok || t.Op == grammar.OpTypeRuntimeArray {
		return p, s.Mismatch(sig.Result, "be a composite of a fixed size")
	}
	return p, true
}

func checkConstruct(s sig.Site) {
	result := s.TypeOf(sig.Result)
	p, ok := constructible(s)
	switch {
	case !ok:
		return
	case s.Is(result, sig.Vector):
		checkVectorConstruct(s, result)
		return
	case s.Is(result, sig.Cooperative):
		p.count = sig.Parameter{Value: 1, Known: true}
	}
	// SPV_INTEL_long_composites goes on in the instructions that follow.
	pieces, given := s.Index+1, s.NumOperands()
	for ; pieces < s.C.Len() && s.C.Op(pieces) == grammar.OpCompositeConstructContinuedINTEL; pieces++ {
		given += s.C.Inst(pieces).NumOperands()
	}
	if !p.count.MayBe(uint64(given)) {
		s.Fail(diag.OperandCount, "has %s, but %v takes %d", prose.Count(given, "constituent"), result, p.count.Value)
		return
	}
	part := 0
	for inst := range s.C.Range(s.Index, pieces) {
		for i := range inst.Operands() {
			if !sig.At(s.C, inst).ExpectType(i, p.at(s.C, part), "the type of that part of the result") {
				return
			}
			part++
		}
	}
}

func checkContinuesConstruct(s sig.Site) {
	if before := s.C.Op(s.Index - 1); before != s.Op && before != grammar.OpCompositeConstruct {
		s.Fail(diag.OperandCount, "must go on from an OpCompositeConstruct, but follows %v", before)
	}
}

func checkVectorConstruct(s sig.Site, result *facts.Type) {
	total, known := uint64(0), result.Lanes != 0
	for i := range s.Operands() {
		if !s.Expect(i, sig.Scalar|sig.Vector|sig.SameComponent) {
			return
		}
		total, known = total+uint64(s.TypeOf(i).Lanes), known && s.TypeOf(i).Lanes != 0
	}
	if known && total != uint64(result.Lanes) {
		s.Fail(diag.OperandCount, "is given %s, but its result has %d", prose.Count(total, "component"), result.Lanes)
	} else if s.NumOperands() < 2 && result.Op == grammar.OpTypeVector && !s.C.Has(grammar.CapabilityLongVectorEXT) {
		s.Fail(diag.OperandCount, "needs at least 2 constituents to make a vector")
	}
}

func checkReplicate(s sig.Site) {
	if result := s.TypeOf(sig.Result); result.Op == grammar.OpTypeTensorARM {
		const shapedOperands = 3
		if s.C.Inst(result.Index).NumOperands() < shapedOperands {
			s.Mismatch(sig.Result, "have a shape")
		} else if slice := s.TypeOf(0); slice.Op != result.Op || slice.Elem != result.Elem {
			s.ExpectType(0, s.C.Elem(result), "the tensor's element type")
		}
		return
	}
	switch p, ok := constructible(s); {
	case !ok || p.element == nil && len(p.members) == 0:
	case p.element == nil && !(*check.Shared(s.C, findUniformStructs))[s.Type()]:
		s.Mismatch(sig.Result, "have members of one type")
	default:
		s.ExpectType(0, p.at(s.C, 0), "the type of every part of the result")
	}
}

// uniformStructs holds the structs whose members all have one type, so that each use of one takes constant time.
type uniformStructs map[spirv.ID]bool

func findUniformStructs(c *check.Context) *uniformStructs {
	uniform := uniformStructs{}
	for _, t := range c.Types() {
		if members := allMembers(c, &t); len(members) > 0 {
			uniform[t.ID] = slices.Min(members) == slices.Max(members)
		}
	}
	return &uniform
}

// checkPart follows the indexes after operand composite, and compares what they lead to with operand part.
func checkPart(s sig.Site, part, composite int) {
	t, indexes := s.TypeOf(composite), s.From(composite+1)
	if len(indexes) == 0 || len(indexes) > maxIndexes {
		s.Fail(diag.OperandCount, "needs from 1 to %d indexes, but has %d", maxIndexes, len(indexes))
		return
	}
	for _, index := range indexes {
		p, ok := partsOf(s.C, t)
		if !ok {
			s.Fail(diag.CompositeIndex, "indexes into %v, which is not a composite", t)
			return
		}
		if p.count.Known && uint64(index) >= p.count.Value {
			s.Fail(diag.CompositeIndex, "has the index %d, but %v has only %s", index, t, prose.Count(p.count.Value, "part"))
			return
		}
		t = p.at(s.C, int(index))
	}
	s.ExpectType(part, t, "the type that the indexes lead to")
}

func checkNotVoid(s sig.Site) {
	if s.TypeOf(sig.Result).Op == grammar.OpTypeVoid {
		s.Mismatch(sig.Result, "be a value")
	}
}

func checkCopyLogical(s sig.Site) {
	if result := s.TypeOf(sig.Result); result == s.TypeOf(0) {
		s.Unlike(0, "have another type than its result").Suggest("use OpCopyObject")
	} else if !sig.LogicallyMatch(s.C, result, s.TypeOf(0)) {
		s.Mismatch(0, "match its result (%v) member for member", result)
	}
}

func checkTranspose(s sig.Site) {
	if want, got := dimensionsOf(s, 0).transposed(), dimensionsOf(s, sig.Result); want != got {
		s.Fail(diag.ResultType, "gives %v, but its result has %v", want, got)
	}
}
