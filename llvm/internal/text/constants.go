package text

import (
	"encoding/binary"
	"math/big"

	"github.com/spvreq/spvreq/llvm/internal/ir"
	"github.com/spvreq/spvreq/spirv/diag"
)

// A short literal of a huge type takes much memory, and a long one takes quadratic time.
const maxWideWords, maxDigits = 1 << 23, 20000

func (u *unit) tooManyWideWords() bool { return u.wideWords.Load() > maxWideWords }

func isConstantWord(word string) bool {
	switch word {
	case "true", "false", "null", "none", "zeroinitializer", "undef", "poison", "c", "splat",
		"blockaddress", "dso_local_equivalent", "no_cfi", "ptrauth", "asm":
		return true
	}
	return false
}

func (p *parser) parseTypedConstant() *ir.Value { return p.parseConstant(p.parseType()) }

// parseConstant reads a constant of type t. With no type, it reads a pointer that tells its own.
func (p *parser) parseConstant(t *ir.Type) *ir.Value {
	if p.kind == tokGlobal {
		return p.globalValue(p.take(tokGlobal, "a global"), t)
	}
	if op := p.keyword().op; op != ir.OpInvalid {
		return p.parseExpression(op, t)
	}
	if t == nil {
		t = p.types.Pointer(nil, p.programSpace)
	}
	switch p.kind {
	case tokInt:
		return p.parseInt(t)
	case tokFloat:
		return p.parseFloat(t)
	case '<':
		return p.parseVector(t)
	case '[', '{':
		return p.parseAggregate(t)
	case tokLocal:
		p.fail(p.start, diag.IRInvalid, "a constant cannot hold the local value %s", p.quote(p.token))
	}
	if !isConstantWord(p.word()) {
		p.unexpected("a value")
	}
	return p.parseKeywordConstant(t)
}

// require fails unless the constant that starts with a token can have type t.
func (p *parser) require(fits bool, first token, t *ir.Type) {
	if !fits {
		p.fail(first.start, diag.IRInvalid, "%s does not start a value of type %s", p.quote(first), t.Brief())
	}
}

// scalar returns a constant that has no parts, often one made before.
func (p *parser) scalar(op ir.Op, t *ir.Type, bits uint64) *ir.Value {
	const multiplier, slotBits = 0x9E3779B97F4A7C15, 9
	slot := &p.scalars[(bits^bits>>29+uint64(t.Index)<<20+uint64(op)<<14)*multiplier>>(64-slotBits)]
	if v := *slot; v == nil || v.Bits != bits || v.Type != t || v.Op != op {
		*slot = p.arena.New(op, t)
		(*slot).Bits = bits
	}
	return *slot
}

func (p *parser) parseKeywordConstant(t *ir.Type) *ir.Value {
	first, word := p.token, p.spelling()
	switch p.next(); word {
	case "true", "false":
		if p.require(t.IsBool(), first, t); word == "true" {
			return p.scalar(ir.OpConstInt, t, 1)
		}
		return p.scalar(ir.OpConstInt, t, 0)
	case "undef":
		p.require(t.IsFirstClass(), first, t)
		return p.scalar(ir.OpUndef, t, 0)
	case "poison":
		p.require(t.IsFirstClass(), first, t)
		return p.scalar(ir.OpPoison, t, 0)
	case "zeroinitializer", "null", "none":
		p.require(word == "zeroinitializer" && t.IsFirstClass() || word == "null" && t.IsPointer() ||
			word == "none" && t.Kind == ir.TokenKind, first, t)
		return p.zero(t)
	case "c":
		v := p.arena.New(ir.OpString, t)
		v.Name = p.parseString()
		return v
	case "splat":
		return p.arena.New(ir.OpSplat, t, p.parseSplatElement())
	case "blockaddress":
		return p.parseBlockAddress(t)
	case "dso_local_equivalent", "no_cfi":
		v := p.arena.New(ir.OpWrapped, t, p.globalValue(p.take(tokGlobal, "a function"), t))
		v.Name = word
		return v
	}
	p.fail(first.start, diag.IRUnsupported, "%s is not supported here", p.quote(first))
	return nil
}

func (p *parser) zero(t *ir.Type) *ir.Value {
	switch {
	case t.IsInt() && t.Bits > 64:
		return p.wideInt(t, new(big.Int))
	case t.IsInt():
		return p.scalar(ir.OpConstInt, t, 0)
	case t.IsFloat():
		return p.floatConstant(t, floatBits{})
	}
	return p.scalar(ir.OpZero, t, 0)
}

func (p *parser) parseSplatElement() *ir.Value {
	p.descend()
	p.expect('(')
	element := p.parseTypedConstant()
	p.expect(')')
	p.depth--
	return element
}

// parseInt cuts a literal to the width of t, as LLVM does.
func (p *parser) parseInt(t *ir.Type) *ir.Value {
	literal := p.token
	p.require(t.IsInt(), literal, t)
	p.next()
	if !literal.numbered || t.Bits > 64 {
		return p.wideInt(t, p.bigLiteral(literal))
	}
	bits := literal.number
	if p.text[literal.start] == '-' {
		bits = -bits
	}
	return p.scalar(ir.OpConstInt, t, bits&(1<<t.Bits-1))
}

func (p *parser) bigLiteral(literal token) *big.Int {
	digits, base := p.text[literal.start:literal.end], 10
	if len(digits) > maxDigits {
		p.fail(literal.start, diag.InputLimit, "a number is past the limit of %d digits", maxDigits)
	}
	signed := digits[0] == 's'
	if signed || digits[0] == 'u' {
		digits, base = digits[len("u0x"):], 16
	}
	n, ok := new(big.Int).SetString(digits, base)
	if !ok {
		p.fail(literal.start, diag.IRSyntax, "%s is not a number", p.quote(literal))
	}
	// The highest bit that is set in an s0x literal is its sign.
	if signed && n.Sign() != 0 {
		n.Sub(n, ir.TwoTo(n.BitLen()))
	}
	return n
}

func (p *parser) wideInt(t *ir.Type, n *big.Int) *ir.Value {
	words := make([]uint64, 0, 2)
	count := int(t.Bits+63) / 64
	if p.wideWords.Add(int64(count - 1)); !p.loaded && p.tooManyWideWords() {
		p.fail(p.start, diag.InputLimit, "too many wide constants")
	}
	mask := ir.TwoTo(int(t.Bits))
	bytes := n.And(n, mask.Sub(mask, big.NewInt(1))).FillBytes(make([]byte, 8*count))
	for end := len(bytes); end > 0; end -= 8 {
		words = append(words, binary.BigEndian.Uint64(bytes[end-8:end]))
	}
	if count == 1 {
		return p.scalar(ir.OpConstInt, t, words[0])
	}
	v := p.arena.New(ir.OpConstInt, t)
	v.Bits, v.Extra = words[0], &ir.Extra{High: words[1:]}
	return v
}

// parseVector is parseAggregate where the constant is likely a vector of numbers, which one Value can serve for every use of.
func (p *parser) parseVector(t *ir.Type) *ir.Value {
	start, faults := p.start, len(p.found)
	slot, spelling := p.seenVectors.slotFor(p, '>')
	if slot.spelling == spelling && slot.item != nil && slot.item.Type == t {
		p.seek(start + len(spelling))
		return slot.item
	}
	v := p.parseAggregate(t)
	if p.previousEnd == start+len(spelling) && len(p.found) == faults && !v.MayHoldGlobal() && t.IsVector() && t.Elem.Bits <= 64 {
		*slot = sighting[ir.Value]{spelling, v}
	}
	return v
}

func (p *parser) parseAggregate(t *ir.Type) *ir.Value {
	first, mark := p.token, len(p.operands)
	p.descend()
	p.next()
	kind, closer, packed := ir.StructKind, tokenKind('}'), first.kind == '<' && p.accept('{')
	if first.kind == '[' {
		kind, closer = ir.ArrayKind, ']'
	} else if first.kind == '<' && !packed {
		kind, closer = ir.VectorKind, '>'
	}
	// A struct that is defined further on may yet turn out to be packed.
	p.require(t.Kind == kind && (t.Packed == packed || t.Opaque), first, t)
	for n := 0; p.more(n, closer); n++ {
		p.push(p.parseTypedConstant())
	}
	if packed {
		p.expect('>')
	}
	p.depth--
	v := p.arena.New(ir.OpAggregate, t)
	v.Args = p.popOperands(mark)
	return v
}

// parseExpression reads a constant expression. A nil type accepts any.
func (p *parser) parseExpression(op ir.Op, t *ir.Type) *ir.Value {
	first, mark := p.token, len(p.operands)
	if !op.FormsConstants() {
		p.unexpected("a value")
	}
	p.descend()
	p.next()
	v := p.arena.New(op, nil)
	v.Pos, v.Flags = position(first.start), ir.ConstExpr|p.parseFlags(op)
	if op == ir.OpICmp || op == ir.OpFCmp {
		v.Pred = p.parsePredicate(op)
	} else if op == ir.OpGEP && p.acceptWord("inrange") {
		v.Extra = &ir.Extra{InRange: p.parseParenthesized()}
	}
	p.parseExpressionOperands(v)
	p.depth--
	if v.Args = p.popOperands(mark); len(v.Args) < op.LeastOperands() {
		p.fail(first.start, diag.IRSyntax, "%s takes %d operands", op, op.LeastOperands())
	}
	if v.Type == nil {
		v.Type = p.resultType(v, v.Details().Indices)
	}
	if t != nil && v.Type != t {
		p.mismatch(first.start, first, v.Type, t)
	}
	return v
}

func (p *parser) parseExpressionOperands(v *ir.Value) {
	if p.expect('('); v.Op == ir.OpGEP {
		v.Aux = p.parseType()
		p.expect(',')
	}
	var indices []uint32
	for n := 0; p.more(n, ')'); n++ {
		if p.kind == tokInt && (v.Op == ir.OpExtractValue || v.Op == ir.OpInsertValue) {
			indices = append(indices, p.parseUint32())
			continue
		}
		// Before LLVM 19, inrange marked one index. It is only a hint.
		p.acceptWord("inrange")
		if p.push(p.parseTypedConstant()); v.Op.IsCast() {
			p.expectWord("to")
			v.Type = p.parseType()
		}
	}
	if indices != nil {
		v.Extra = &ir.Extra{Indices: indices}
	}
}

// A blockAddress is a constant whose label is looked up once every body has been read.
type blockAddress struct {
	value           *ir.Value
	function, label token
}

func (p *parser) parseBlockAddress(t *ir.Type) *ir.Value {
	p.expect('(')
	name := p.take(tokGlobal, "a function")
	p.expect(',')
	label := p.take(tokLocal, "a label")
	p.expect(')')
	v := p.arena.New(ir.OpBlockAddress, t, p.arena.Undef(t), p.arena.Undef(p.types.Label))
	p.blockAddresses = append(p.blockAddresses, blockAddress{value: v, function: name, label: label})
	return v
}

func (p *parser) resolveBlockAddresses() {
	labels := map[*ir.Function]*symbols[ir.Value]{}
	for _, address := range p.blockAddresses {
		g := p.globals.get(&p.lexer, address.function)
		if g == nil || g.Function == nil {
			p.missing("function", address.function)
			continue
		}
		if labels[g.Function] == nil {
			labels[g.Function] = labelsOf(g.Function)
		}
		if label := labels[g.Function].get(&p.lexer, address.label); label != nil {
			address.value.Args[0], address.value.Args[1] = &g.Value, label
		} else {
			p.missing("label", address.label)
		}
	}
	p.blockAddresses = nil
}

// labelsOf relies on an unnamed label keeping its number in Bits.
func labelsOf(f *ir.Function) *symbols[ir.Value] {
	labels := new(symbols[ir.Value])
	for _, block := range f.Blocks {
		if label := block.Label; label.Name == "" {
			labels.numbers.set(label.Bits, label)
		} else {
			labels.names.add(label.Name, label)
		}
	}
	return labels
}
