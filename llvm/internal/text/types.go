package text

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/spvreq/spvreq/llvm/internal/ir"
	"github.com/spvreq/spvreq/llvm/internal/verify"
	"github.com/spvreq/spvreq/spirv/diag"
)

// typeKind returns the kind of type that a word starts.
func typeKind(word string) (ir.TypeKind, bool) {
	switch word {
	case "ptr":
		return ir.PointerKind, true
	case "float":
		return ir.FloatKind, true
	case "void":
		return ir.VoidKind, true
	case "label":
		return ir.LabelKind, true
	case "double":
		return ir.DoubleKind, true
	case "half":
		return ir.HalfKind, true
	case "bfloat":
		return ir.BFloatKind, true
	case "target":
		return ir.TargetKind, true
	case "metadata":
		return ir.MetadataKind, true
	case "token":
		return ir.TokenKind, true
	case "fp128":
		return ir.FP128Kind, true
	case "x86_fp80":
		return ir.X86FP80Kind, true
	case "ppc_fp128":
		return ir.PPCFP128Kind, true
	case "x86_amx":
		return ir.X86AMXKind, true
	}
	return ir.VoidKind, false
}

// atType reports whether a type starts here.
func (l *lexer) atType() bool {
	switch l.kind {
	case tokIntType, tokLocal, '<', '[', '{':
		return true
	}
	_, ok := typeKind(l.word())
	return ok
}

func (p *parser) parseType() *ir.Type {
	start := p.start
	t := p.parseBaseType()
	if p.kind == '*' || p.kind == '(' || p.word() == "addrspace" {
		return p.parseTypeSuffixes(start, t)
	}
	return t
}

// parseTypeSuffixes makes t the pointee of typed pointers or the result of functions.
func (p *parser) parseTypeSuffixes(start int, t *ir.Type) *ir.Type {
	for depth := p.depth; ; {
		switch {
		case p.kind == '(':
			p.descend()
			t = p.checked(start, p.parseFunctionType(t))
		case p.kind == '*' || p.word() == "addrspace":
			p.descend()
			space := p.parseAddrSpace(ir.PrivateSpace)
			p.expect('*')
			p.requireStyle(onlyTyped)
			t = p.checked(start, p.module.PointerTo(t, space))
		default:
			p.depth = depth
			return t
		}
	}
}

func (p *parser) parseBaseType() *ir.Type {
	start := p.start
	switch p.kind {
	case tokIntType:
		if p.number == 0 || p.number > ir.MaxIntBits {
			p.fail(start, diag.IRInvalid, "an integer type is from 1 to %d bits wide", ir.MaxIntBits)
		}
		t := p.types.Int(uint32(p.number))
		p.next()
		return t
	case tokLocal:
		return p.parseNamedType()
	case '<':
		return p.parseBracketedType('>')
	case '[':
		return p.parseBracketedType(']')
	case '{':
		return p.parseBracketedType('}')
	}
	kind, ok := typeKind(p.word())
	if !ok {
		p.unexpected("a type")
	}
	switch kind {
	case ir.PointerKind:
		return p.parsePointerType()
	case ir.TargetKind:
		return p.parseBracketedType(')')
	}
	p.next()
	return p.types.Simple(kind)
}

func (p *parser) parsePointerType() *ir.Type {
	const usual = " addrspace("
	p.requireStyle(onlyOpaque)
	if digit := p.end + len(usual); p.charAt(digit+1) == ')' && p.text[p.end:digit] == usual && p.text[digit]-'0' <= 9 {
		p.seek(digit + 2)
		return p.types.Pointer(nil, ir.AddrSpace(p.text[digit]-'0'))
	}
	p.next()
	return p.types.Pointer(nil, p.parseAddrSpace(ir.PrivateSpace))
}

// parseBracketedType reads a vector, array, struct or target type.
func (p *parser) parseBracketedType(closer byte) *ir.Type {
	start := p.start
	slot, spelling := p.seenTypes.slotFor(p, closer)
	if slot.spelling == spelling && slot.item != nil {
		p.seek(start + len(spelling))
		return slot.item
	}
	p.descend()
	t := p.checked(start, p.parseCompositeType())
	if p.depth--; p.previousEnd == start+len(spelling) {
		*slot = sighting[ir.Type]{spelling, t}
	}
	return t
}

func (p *parser) checked(start int, t *ir.Type) *ir.Type {
	if flaw := t.Flaw(); flaw != "" {
		p.fail(start, diag.IRInvalid, "%s", flaw)
	}
	return t
}

func (p *parser) parseNamedType() *ir.Type {
	name := p.take(tokLocal, "a type")
	if t := p.structs.get(&p.lexer, name); t != nil {
		return t
	}
	if p.sealed {
		p.missing("type", name)
		panic(abandon{})
	}
	return p.structs.await(&p.lexer, name, p.types.NewIdentified(p.textualName(name)))
}

func (p *parser) parseCompositeType() *ir.Type {
	opener := p.kind
	if p.next(); opener == tokWord {
		return p.parseTargetType()
	}
	if opener == '{' || opener == '<' && p.accept('{') {
		return p.types.Struct(opener == '<', p.parseFields(opener == '<')...)
	}
	scalable := opener == '<' && p.acceptWord("vscale")
	if scalable {
		p.expectWord("x")
	}
	length := p.parseUint(math.MaxUint64)
	p.expectWord("x")
	elem := p.parseType()
	if opener == '[' {
		p.expect(']')
		return p.types.Array(elem, length)
	}
	if p.expect('>'); scalable {
		return p.types.ScalableVector(elem, length)
	}
	return p.types.Vector(elem, length)
}

// popTypes takes the types above a mark off the stack. They are valid until the next push.
func (p *parser) popTypes(mark int) []*ir.Type {
	types := p.typeList[mark:]
	p.typeList = p.typeList[:mark]
	return types
}

func (p *parser) pushType(t *ir.Type) { p.typeList = append(p.typeList, t) }

// parseFields reads what follows a struct's opening brace.
func (p *parser) parseFields(packed bool) []*ir.Type {
	mark := len(p.typeList)
	for n := 0; p.more(n, '}'); n++ {
		p.pushType(p.parseType())
	}
	if packed {
		p.expect('>')
	}
	return p.popTypes(mark)
}

func (p *parser) parseFunctionType(result *ir.Type) *ir.Type {
	mark, vararg := len(p.typeList), false
	p.next()
	for n := 0; p.more(n, ')'); n++ {
		if vararg = p.accept(tokEllipsis); vararg {
			p.expect(')')
			break
		}
		p.pushType(p.parseType())
	}
	return p.types.Function(result, p.popTypes(mark), vararg)
}

func (p *parser) parseTargetType() *ir.Type {
	p.expect('(')
	mark, name, ints := len(p.typeList), p.parseString(), make([]uint32, 0, 8)
	for p.more(1, ')') {
		if p.kind == tokInt || len(ints) > 0 {
			ints = append(ints, p.parseUint32())
		} else {
			p.pushType(p.parseType())
		}
	}
	return p.types.Target(name, p.popTypes(mark), ints)
}

// parseAddrSpace reads an optional addrspace(N).
func (p *parser) parseAddrSpace(otherwise ir.AddrSpace) ir.AddrSpace {
	const largest = 1<<24 - 1
	if !p.acceptWord("addrspace") {
		return otherwise
	}
	p.expect('(')
	var space ir.AddrSpace
	if p.kind != tokString {
		space = ir.AddrSpace(p.parseUint(largest))
	} else if name := p.nameOf(p.token); name == "A" || name == "G" || name == "P" {
		space = layoutSpace(p.module.DataLayout, name)
		p.next()
	} else {
		p.unexpected(`a number, "A", "G" or "P"`)
	}
	p.expect(')')
	return space
}

// layoutSpace returns the address space that a data layout gives to allocas (A), globals (G) or programs (P).
func layoutSpace(layout, letter string) ir.AddrSpace {
	for item := range strings.SplitSeq(layout, "-") {
		if digits, ok := strings.CutPrefix(item, letter); ok {
			space, _ := strconv.ParseUint(digits, 10, 24)
			return ir.AddrSpace(space)
		}
	}
	return ir.PrivateSpace
}

// parseTypeDefinition reads %name = type ....
func (p *parser) parseTypeDefinition() {
	name := p.take(tokLocal, "a name")
	p.expect('=')
	p.expectWord("type")
	packed := p.kind == '<' && p.peek().kind == '{'
	if !packed && p.kind != '{' && p.word() != "opaque" {
		p.parseTypeAlias(name)
		return
	}
	t := p.structs.define(p, name, p.types.NewIdentified(p.textualName(name)))
	p.module.Structs, p.structStarts = append(p.module.Structs, t), append(p.structStarts, name.start)
	if p.acceptWord("opaque") {
		return
	}
	if p.next(); packed {
		p.next()
	}
	t.Fields = slices.Clone(p.parseFields(packed))
	t.Packed, t.Opaque = packed, false
	p.checked(name.start, t)
}

// parseTypeAlias reads the name of a type other than a struct. Such names are
// expanded wherever they are used, so a chain of them must not grow without bound.
func (p *parser) parseTypeAlias(name token) {
	t := p.parseType()
	if t.LargerThan(ir.MaxNesting) {
		p.fail(name.start, diag.InputLimit, "a named type other than a struct is past the limit of %d parts", ir.MaxNesting)
	}
	if p.structs.define(p, name, t) != t {
		p.fail(name.start, diag.IRInvalid, "%s is used before its definition, which only a struct may be", p.quote(name))
	}
}

// checkStructs gives a line to the faults that the verifier would find in the definitions of structs.
func (p *parser) checkStructs() {
	if len(p.module.Structs) == 0 {
		return
	}
	var starts map[*ir.Type]int
	verify.Types(p.module, func(t *ir.Type, rule *diag.Rule, message string) {
		if starts == nil {
			starts = map[*ir.Type]int{}
			for i, t := range p.module.Structs {
				starts[t] = p.structStarts[i]
			}
		}
		if start, ok := starts[t]; ok && t.Flaw() == "" {
			p.report(start, rule, "%s", message)
		}
	})
}
