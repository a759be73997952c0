package bitcode

import (
	"math"
	"strings"

	"github.com/spvreq/spvreq/llvm/internal/ir"
	"github.com/spvreq/spvreq/spirv/diag"
)

// The records of a constants block.
const (
	setTypeRecord            = 1
	nullRecord               = 2
	undefRecord              = 3
	integerRecord            = 4
	wideIntegerRecord        = 5
	floatRecord              = 6
	aggregateRecord          = 7
	stringRecord             = 8
	cStringRecord            = 9
	constBinaryRecord        = 10
	constCastRecord          = 11
	constPlainGEPRecord      = 12
	constSelectRecord        = 13
	constExtractRecord       = 14
	constInsertRecord        = 15
	constShuffleRecord       = 16
	constCompareRecord       = 17
	constResizeRecord        = 19
	constInBoundsGEPRecord   = 20
	blockAddressRecord       = 21
	dataRecord               = 22
	constIndexRangeGEPRecord = 24
	constUnaryRecord         = 25
	poisonRecord             = 26
	dsoLocalRecord           = 27
	noCFIRecord              = 29
	inlineAsmRecord          = 30
	constRangeGEPRecord      = 31
	constGEPRecord           = 32
)

// maxParts bounds a constant as it is written out. A few records that share parts can describe one that no memory would hold.
const maxParts = 1 << 26

// A constant may name those after it, so its operands are kept as numbers until the block ends.
type constantScratch struct {
	// operands holds those numbers, and spans each constant's share of them.
	operands []uint64
	spans    []constantSpan
}

type constantSpan struct {
	start, end int
	// parts is 0 until the constant is linked, and negative meanwhile.
	parts  int32
	height int32
}

type blockAddress struct {
	value *ir.Value
	block uint64
}

// readConstants reads a block of constants. There is one at most in a module or a function, which seen records.
func (r *reader) readConstants(b *block, seen *bool) {
	if *seen {
		r.fail("a block of constants is out of place")
	}
	*seen = true
	c, first, t := &r.constants, len(r.values), r.types.I32
	c.operands, c.spans = c.operands[:0], c.spans[:0]
	for r.nextRecord(b) {
		if r.code == setTypeRecord {
			if t = r.takeType(); !t.IsFirstClass() {
				r.fail("a constant cannot have type %s", t.Brief())
			}
			continue
		}
		start := len(c.operands)
		r.values = append(r.values, r.constant(t))
		c.spans = append(c.spans, constantSpan{start: start, end: len(c.operands)})
	}
	for i := 0; i < len(c.spans) && r.fault == nil; i++ {
		r.link(first, i, 0)
	}
}

// link gives constant i of the block, whose first is r.values[first], its operands.
func (r *reader) link(first, i int, depth int32) *constantSpan {
	span := &r.constants.spans[i]
	if span.parts < 0 {
		r.fail("a constant is part of itself")
	}
	if depth+span.height > ir.MaxNesting {
		r.failAs(diag.InputLimit, "a constant nests deeper than the limit of %d levels", ir.MaxNesting)
	}
	if span.parts != 0 || r.fault != nil {
		return span
	}
	v, parts := r.values[first+i], int32(1)
	if span.parts = -1; span.end > span.start {
		v.Args = r.arena.Args(span.end - span.start)
	}
	for at, number := range r.constants.operands[span.start:span.end] {
		v.Args[at] = r.known(number)
		if inBlock := number - uint64(len(r.globalValues)+first); inBlock < uint64(len(r.constants.spans)) {
			part := r.link(first, int(inBlock), depth+1)
			parts, span.height = min(parts+part.parts, maxParts), max(span.height, part.height+1)
		}
		if !v.Args[at].IsConstant() || v.Op == ir.OpAggregate && v.Args[at].Type != v.Type.Member(uint64(at)) {
			r.fail("a constant has an operand that does not suit it")
		}
	}
	if span.parts = max(parts, 1); parts == maxParts {
		r.failAs(diag.InputLimit, "a constant is past the limit of %d parts", maxParts)
	}
	return span
}

// takeOperands notes that the next n operands are numbers of constants.
func (r *reader) takeOperands(n int) {
	r.constants.operands = append(r.constants.operands, r.takeMany(uint64(n))...)
}

// takeTypedOperand is takeOperands for one that follows its type.
func (r *reader) takeTypedOperand() {
	r.takeType()
	r.takeOperands(1)
}

func (r *reader) constant(t *ir.Type) *ir.Value {
	if scalar := t.Scalar(); scalar.Bits > 64 && !r.afford(uint64(scalar.Bits/64)) {
		return r.arena.Undef(t)
	}
	switch r.code {
	case nullRecord:
		return r.arena.Zero(t)
	case undefRecord:
		return r.arena.Undef(t)
	case poisonRecord:
		return r.arena.New(ir.OpPoison, t)
	case integerRecord, wideIntegerRecord, floatRecord:
		if t.IsVector() {
			return r.arena.New(ir.OpSplat, t, r.scalarConstant(t.Elem))
		}
		return r.scalarConstant(t)
	case aggregateRecord:
		r.require(uint64(len(r.ops)) == t.Members() && r.more(), t)
		r.takeOperands(len(r.ops))
		return r.arena.New(ir.OpAggregate, t)
	case stringRecord, cStringRecord:
		return r.stringConstant(t)
	case dataRecord:
		return r.dataConstant(t)
	case inlineAsmRecord:
		return r.inlineAsm(t)
	case blockAddressRecord, dsoLocalRecord, noCFIRecord:
		return r.address(t)
	}
	v := r.arena.New(ir.OpInvalid, t)
	r.expression(v)
	v.Flags |= ir.ConstExpr
	return v
}

// require fails unless a constant's record suits its type.
func (r *reader) require(suits bool, t *ir.Type) bool {
	if !suits {
		r.fail("a constant does not suit its type, %s", t.Brief())
	}
	return suits
}

func (r *reader) scalarConstant(t *ir.Type) *ir.Value {
	switch {
	case !r.require(r.code == floatRecord && t.IsFloat() || r.code != floatRecord && t.IsInt(), t):
		return r.arena.Undef(t)
	case r.code == integerRecord:
		return r.arena.Int(t, signed(r.take()))
	case r.code == wideIntegerRecord:
		return r.wideInteger(t)
	case t.Bits <= 64:
		return r.arena.FloatBits(t, r.take()&lowBits(t.Bits))
	}
	low, high := r.take(), r.take()
	if t.Kind == ir.X86FP80Kind {
		// The record has the top 64 bits first.
		low, high = low<<16|high&math.MaxUint16, low>>48
	}
	v := r.arena.FloatBits(t, low)
	v.Extra = &ir.Extra{High: []uint64{high}}
	return v
}

func lowBits(n uint32) uint64 { return 1<<min(n, 64) - 1 }

func (r *reader) wideInteger(t *ir.Type) *ir.Value {
	v := r.arena.Int(t, 0)
	v.Bits = uint64(signed(r.take())) & lowBits(t.Bits)
	for i := range v.Details().High {
		v.Extra.High[i] = uint64(signed(r.optional())) & lowBits(t.Bits-64*uint32(i+1))
	}
	return v
}

func (r *reader) stringConstant(t *ir.Type) *ir.Value {
	v := r.arena.New(ir.OpString, t)
	if v.Name = stringOf(r.ops); r.code == cStringRecord {
		v.Name += "\x00"
	}
	r.require(t.Kind == ir.ArrayKind && t.Elem == r.types.I8 && t.Len == uint64(len(v.Name)), t)
	return v
}

// dataConstant reads an array or a vector of numbers.
func (r *reader) dataConstant(t *ir.Type) *ir.Value {
	isList := (t.IsVector() || t.Kind == ir.ArrayKind) && t.Len == uint64(len(r.ops))
	if !r.require(isList && (t.Elem.IsInt() || t.Elem.IsFloat()) && t.Elem.Bits <= 64, t) {
		return r.arena.Undef(t)
	}
	op := ir.OpConstInt
	if t.Elem.IsFloat() {
		op = ir.OpConstFloat
	}
	v, uniform := r.arena.New(ir.OpAggregate, t), true
	v.Args = r.arena.Args(len(r.ops))
	for i, bits := range r.ops {
		if i > 0 && bits == r.ops[i-1] {
			v.Args[i] = v.Args[i-1]
			continue
		}
		v.Args[i], uniform = r.arena.New(op, t.Elem), i == 0
		v.Args[i].Bits = bits & lowBits(t.Elem.Bits)
	}
	if uniform && t.IsVector() {
		v.Op, v.Args = ir.OpSplat, v.Args[:1:1]
	}
	return v
}

func (r *reader) inlineAsm(t *ir.Type) *ir.Value {
	r.takeSignature()
	words := namesOfBits([]string{"sideeffect ", "alignstack ", "inteldialect ", "unwind "}, r.take())
	text := ir.AppendQuoted([]byte(strings.Join(words, "")), stringOf(r.takeMany(r.take())))
	v := r.arena.New(ir.OpAsm, t)
	v.Name = string(ir.AppendQuoted(append(text, ", "...), stringOf(r.takeMany(r.take()))))
	return v
}

// address reads a constant that wraps a global.
func (r *reader) address(t *ir.Type) *ir.Value {
	r.takeTypedOperand()
	v := r.arena.New(ir.OpWrapped, t)
	switch r.code {
	case dsoLocalRecord:
		v.Name = "dso_local_equivalent"
	case noCFIRecord:
		v.Name = "no_cfi"
	default:
		v.Op = ir.OpBlockAddress
		r.blockAddresses = append(r.blockAddresses, blockAddress{v, r.take()})
	}
	return v
}

func (r *reader) resolveBlockAddresses(addresses []blockAddress) {
	for _, address := range addresses {
		var blocks []*ir.Block
		if function := address.value.Args[0]; function.Op == ir.OpFunction {
			blocks = function.Global().Function.Blocks
		}
		if b := choose(&r.stream, blocks, address.block, "addressable block"); b != nil {
			address.value.Args = append(address.value.Args, b.Label)
		}
	}
}

func (r *reader) expression(v *ir.Value) {
	switch r.code {
	case constBinaryRecord:
		v.Op = r.binaryOp(r.take(), v.Type)
		r.takeOperands(2)
		v.Flags = flagsOf(v.Op, r.optional())
	case constUnaryRecord:
		v.Op = r.unaryOp(r.take())
		r.takeOperands(1)
	case constCastRecord:
		v.Op = choose(&r.stream, castOps[:], r.take(), "cast")
		r.takeTypedOperand()
	case constSelectRecord:
		v.Op = ir.OpSelect
		r.takeOperands(3)
	case constExtractRecord:
		v.Op = ir.OpExtractElement
		r.takeTypedOperand()
		r.takeTypedOperand()
	case constInsertRecord:
		v.Op = ir.OpInsertElement
		r.takeOperands(2)
		r.takeTypedOperand()
	case constShuffleRecord, constResizeRecord:
		if v.Op = ir.OpShuffleVector; r.code == constResizeRecord {
			r.takeType()
		}
		r.takeOperands(3)
	case constCompareRecord:
		r.takeTypedOperand()
		r.takeOperands(1)
		v.Op, v.Pred = r.comparison(r.take())
	case constPlainGEPRecord, constInBoundsGEPRecord, constIndexRangeGEPRecord, constRangeGEPRecord, constGEPRecord:
		r.constantGEP(v)
	default:
		r.fail("there is no kind of constant number %d", r.code)
	}
}

func (r *reader) constantGEP(v *ir.Value) {
	v.Op, v.Aux = ir.OpGEP, r.takeType()
	switch r.code {
	case constInBoundsGEPRecord:
		v.Flags = ir.InBounds
	case constIndexRangeGEPRecord:
		// The other bits mark an index as inrange, a hint that LLVM itself now drops.
		v.Flags = flagsOf(ir.OpGEP, r.take()&1)
	case constGEPRecord:
		v.Flags = flagsOf(ir.OpGEP, r.take())
	case constRangeGEPRecord:
		v.Flags = flagsOf(ir.OpGEP, r.take())
		v.Extra = &ir.Extra{InRange: r.takeRange(r.take())}
	}
	for r.takeTypedOperand(); r.more(); {
		r.takeTypedOperand()
	}
}
