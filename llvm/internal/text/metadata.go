package text

import (
	"strings"

	"github.com/spvreq/spvreq/llvm/internal/ir"
)

// parseNodeDefinition checks !0 = node, and leaves the node's fields to Load.
func (t *topLevel) parseNodeDefinition() {
	name := t.token
	node := t.parseNodeReference()
	if node.Loader != nil {
		t.redefined(name)
	} else {
		t.awaitedNodes--
	}
	node.Loader = t.unit
	t.expect('=')
	t.checkNode(node)
}

// parseNodeReference reads !0. Until the node is defined, its Offset is that of its first use.
func (p *parser) parseNodeReference() *ir.Metadata {
	node := p.nodes.get(p.number)
	if node == nil {
		node = p.nodeSlab.New()
		if node.Offset = uint32(p.start); p.sealed {
			p.missing("metadata", p.token)
		} else {
			p.nodes.set(p.number, node)
			p.awaitedNodes++
		}
	}
	p.next()
	return node
}

func (p *parser) reportMissingNodes() {
	if p.awaitedNodes == 0 {
		return
	}
	check := func(node *ir.Metadata) {
		if node != nil && node.Loader == nil {
			p.seek(int(node.Offset))
			p.missing("metadata", p.token)
		}
	}
	for _, node := range p.nodes.dense {
		check(node)
	}
	for _, node := range p.nodes.sparse {
		check(node)
	}
}

func (t *topLevel) parseNamedMetadata() {
	name := t.nameOf(t.take(tokMeta, "a name"))
	t.expect('=')
	t.expect('!')
	t.expect('{')
	place, known := t.namedMetadata[name]
	if !known {
		place = len(t.module.NamedMetadata)
		t.namedMetadata[name] = place
		t.module.NamedMetadata = append(t.module.NamedMetadata, ir.NamedMetadata{Name: name})
	}
	for n, named := 0, &t.module.NamedMetadata[place]; t.more(n, '}'); n++ {
		named.Nodes = append(named.Nodes, t.parseNode())
	}
}

func (p *parser) parseAttachment() ir.Attachment {
	if p.kind != tokMeta || p.numbered {
		p.unexpected("a kind of metadata, such as !dbg")
	}
	kind := p.nameOf(p.token)
	p.next()
	return ir.Attachment{Kind: kind, Node: p.parseNode()}
}

// parseNode reads a reference to a node, or a node written in place.
func (p *parser) parseNode() *ir.Metadata {
	if p.kind == tokMeta && p.numbered {
		return p.parseNodeReference()
	}
	var header ir.Metadata
	start := p.start
	p.checkNode(&header)
	spelling := p.since(start)
	if node := p.seenInline[spelling]; node != nil {
		return node
	}
	// Nodes that are spelled alike are one node, whichever goroutine meets them.
	node := p.nodeSlab.New()
	node.Kind, node.Distinct, node.Text = header.Kind, header.Distinct, header.Text
	node.Offset, node.Loader = header.Offset, p.unit
	shared, _ := p.inlineNodes.LoadOrStore(spelling, node)
	if p.seenInline == nil {
		p.seenInline = map[string]*ir.Metadata{}
	}
	p.seenInline[spelling] = shared.(*ir.Metadata)
	return p.seenInline[spelling]
}

// checkNode passes over a node, and fills in all but its fields.
func (p *parser) checkNode(node *ir.Metadata) {
	node.Distinct = p.acceptWord("distinct")
	node.Offset = uint32(p.start)
	if p.kind == tokMeta {
		node.Kind, node.Text = ir.Specialized, p.spelling()[1:]
	}
	p.parseNodeFields(false)
}

// Load reads the fields of a node whose syntax is known to be right.
func (u *unit) Load(node *ir.Metadata) (fields []ir.Field) {
	u.loading.Lock()
	defer u.loading.Unlock()
	p := u.loader
	p.seek(int(node.Offset))
	p.attempt(func() { fields = p.parseNodeFields(true) })
	if len(p.blockAddresses) > 0 {
		p.resolveBlockAddresses()
	}
	return fields
}

// parseNodeFields reads !{...} or !Name(...). Unless keep is set, it only checks them.
func (p *parser) parseNodeFields(keep bool) []ir.Field {
	closer := tokenKind('}')
	switch {
	case p.accept('!'):
		p.expect('{')
	case p.kind == tokMeta && !p.numbered:
		p.next()
		p.expect('(')
		closer = ')'
	default:
		p.unexpected("a metadata node")
	}
	return p.parseFieldList(closer, closer == ')', keep)
}

func (p *parser) parseFieldList(closer tokenKind, specialized, keep bool) (fields []ir.Field) {
	if keep {
		fields = make([]ir.Field, 0, 4)
	}
	p.descend()
	for n := 0; p.more(n, closer); n++ {
		var field ir.Field
		if specialized && p.kind == tokLabel {
			field.Key = p.text[p.start : p.end-1]
			p.next()
		}
		switch {
		case p.kind == tokMeta && p.numbered:
			field.Node = p.parseNodeReference()
		case specialized && p.atLiteral():
			field.Literal = p.parseLiteral(keep)
		default:
			field.Node = p.parseFieldNode(specialized, keep)
		}
		if keep {
			fields = append(fields, field)
		}
	}
	p.depth--
	return fields
}

func (p *parser) atLiteral() bool {
	word := p.word()
	return p.kind == tokInt || word != "" && word != "null" && word != "distinct" && !p.atType()
}

// parseLiteral reads a number, a word, or several joined by bars.
func (p *parser) parseLiteral(keep bool) string {
	start, joined := p.start, false
	for p.next(); p.accept('|'); p.next() {
		if joined = true; !p.atLiteral() {
			p.unexpected("a flag")
		}
	}
	if keep && joined {
		return strings.Join(strings.Fields(strings.ReplaceAll(p.since(start), "|", " | ")), " ")
	}
	return p.since(start)
}

// parseFieldNode reads a field that is not a reference or a literal. Unless keep is set, it returns nil.
func (p *parser) parseFieldNode(specialized, keep bool) *ir.Metadata {
	if p.kind == '!' && p.charAt(p.end) != '{' && p.peek().kind == tokString {
		p.next()
	} else if p.kind == tokString && !specialized {
		p.unexpected("metadata")
	}
	switch {
	case p.acceptWord("null"):
	case p.kind == tokString:
		if keep {
			return p.newString(p.parseString())
		}
		p.next()
	case p.kind == '!' || p.kind == tokMeta || p.word() == "distinct":
		if keep {
			return p.parseNode()
		}
		p.acceptWord("distinct")
		p.parseNodeFields(false)
	case specialized && p.accept('{'):
		// The operands of a GenericDINode are a tuple without its "!".
		if fields := p.parseFieldList('}', false, keep); keep {
			node := p.nodeSlab.New()
			node.SetFields(fields)
			return node
		}
	default:
		if constant := p.parseTypedConstant(); keep {
			node := p.nodeSlab.New()
			node.Kind, node.Value = ir.Wrapper, constant
			return node
		}
	}
	return nil
}

func (p *parser) newString(text string) *ir.Metadata {
	node := p.nodeSlab.New()
	node.Kind, node.Text = ir.String, text
	return node
}

// parseMetadataOperand reads the operand of a call or a debug record that has type metadata.
func (p *parser) parseMetadataOperand() *ir.Value {
	switch {
	case p.kind == tokMeta && p.spelling() == "!DIArgList":
		return p.parseArgList()
	case p.kind == '!' && p.peek().kind == tokString:
		p.next()
		return p.nodeOperand(p.newString(p.parseString()))
	case p.kind == '!' || p.kind == tokMeta:
		return p.nodeOperand(p.parseNode())
	}
	return p.arena.New(ir.OpMetadata, p.types.Metadata, p.parseTypedValue())
}

func (p *parser) nodeOperand(node *ir.Metadata) *ir.Value {
	operand := p.nodeOperands[node]
	if operand == nil {
		operand = p.arena.New(ir.OpMetadata, p.types.Metadata)
		operand.Extra = &ir.Extra{Node: node}
		if p.nodeOperands == nil {
			p.nodeOperands = map[*ir.Metadata]*ir.Value{}
		}
		p.nodeOperands[node] = operand
	}
	return operand
}

func (p *parser) parseArgList() *ir.Value {
	mark := len(p.operands)
	p.next()
	p.expect('(')
	for n := 0; p.more(n, ')'); n++ {
		p.push(p.parseTypedValue())
	}
	list := p.arena.New(ir.OpArgList, p.types.Metadata)
	list.Args = p.popOperands(mark)
	return list
}
