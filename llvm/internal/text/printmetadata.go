package text

import (
	"slices"

	"github.com/spvreq/spvreq/llvm/internal/ir"
)

// attrs writes attributes in place, each followed by a space.
func (p *printer) attrs(set ir.AttrSet) {
	for _, attr := range set {
		p.attr(attr, false)
		p.write(" ")
	}
}

func (p *printer) attr(attr ir.Attr, inGroup bool) {
	switch {
	case attr.Quoted:
		p.quoted("", attr.Key)
		p.quotedIfSet("=", attr.Value, "")
	case attr.Type != nil:
		p.write(attr.Key, "(")
		if p.typ(attr.Type); attr.Value != "" {
			p.write(" ", attr.Value)
		}
		p.write(")")
	case attr.Value == "":
		p.write(attr.Key)
	case inGroup && (attr.Key == "align" || attr.Key == "alignstack"):
		p.write(attr.Key, "=", attr.Value)
	case attr.Key == "align":
		p.write("align ", attr.Value)
	default:
		p.write(attr.Key, "(", attr.Value, ")")
	}
}

// groupReference writes the number of the group that holds a set, which is numbered when first seen.
func (p *printer) groupReference(set ir.AttrSet) {
	if len(set) == 0 || p.brief {
		return
	}
	number, known := p.groupsBySlice[attrSlice{&set[0], len(set)}]
	if !known {
		mark := len(p.out)
		for _, attr := range set {
			p.attr(attr, true)
			p.write(" ")
		}
		text := string(p.out[mark:])
		if number, known = p.groupNumbers[text]; !known {
			number = len(p.groupTexts)
			p.groupNumbers[text], p.groupTexts = number, append(p.groupTexts, text)
		}
		p.out, p.groupsBySlice[attrSlice{&set[0], len(set)}] = p.out[:mark], number
	}
	p.number(" #", uint64(number))
}

// An attrSlice identifies a set that many calls share, without reading it.
type attrSlice struct {
	first  *ir.Attr
	length int
}

func (p *printer) groups() {
	if len(p.groupTexts) > 0 {
		p.paragraph()
	}
	for number, text := range p.groupTexts {
		p.number("attributes #", uint64(number))
		p.write(" = { ", text, "}\n")
	}
}

func (p *printer) attachments(attachments []ir.Attachment, separator string) {
	if p.brief {
		return
	}
	for _, attachment := range attachments {
		p.write(separator)
		p.metadataName(attachment.Kind)
		p.write(" ")
		p.node(attachment.Node)
	}
}

func (p *printer) metadataName(name string) {
	p.write("!")
	for i := range len(name) {
		if class := classes[name[i]]; class&nameChar == 0 || i == 0 && class&digitChar != 0 {
			p.out = appendHex(append(p.out, '\\'), uint64(name[i]), 2)
		} else {
			p.out = append(p.out, name[i])
		}
	}
}

// node writes metadata as an operand. A node is numbered when first seen, and its definition queued.
func (p *printer) node(n *ir.Metadata) {
	switch {
	case n == nil || n.Kind == ir.Wrapper && p.removed(n.Value):
		p.write("null")
	case n.Kind == ir.String:
		p.quoted("!", n.Text)
	case n.Kind == ir.Wrapper:
		p.typed(n.Value)
	case n.Text == "DIExpression" && !n.Distinct && !slices.ContainsFunc(n.Fields(), isNode):
		p.nodeBody(n)
	default:
		number, known := p.nodeNumbers[n]
		if !known {
			number = len(p.nodes)
			p.nodeNumbers[n], p.nodes = number, append(p.nodes, n)
		}
		p.number("!", uint64(number))
	}
}

func isNode(field ir.Field) bool { return field.Node != nil }

// removed reports whether v is a global that a pass has taken out of the module.
func (p *printer) removed(v *ir.Value) bool {
	if !v.IsGlobal() || p.module == nil {
		return false
	}
	return int(v.ID) >= len(p.module.Globals) || p.module.Globals[v.ID] != v.Global()
}

func (p *printer) metadata() {
	if len(p.module.NamedMetadata) > 0 {
		p.paragraph()
	}
	for _, named := range p.module.NamedMetadata {
		p.metadataName(named.Name)
		p.write(" = !{")
		for i, n := range named.Nodes {
			p.comma(i)
			p.node(n)
		}
		p.write("}\n")
	}
	if len(p.nodes) > 0 {
		p.paragraph()
	}
	for number := 0; number < len(p.nodes); number++ { //nolint:intrange // Writing a node queues more.
		p.number("!", uint64(number))
		p.write(" = ")
		p.keywordIf(p.nodes[number].Distinct, "distinct")
		p.nodeBody(p.nodes[number])
		p.write("\n")
	}
}

func (p *printer) nodeBody(n *ir.Metadata) {
	if n.Kind == ir.Tuple {
		p.write("!")
		p.tuple(n)
		return
	}
	p.write("!", n.Text, "(")
	for i, field := range n.Fields() {
		if p.comma(i); field.Key != "" {
			p.write(field.Key, ": ")
		}
		switch {
		case field.Literal != "":
			p.write(field.Literal)
		case field.Node != nil && field.Node.Kind == ir.String && takesBareString(n.Text, field.Key):
			p.quoted("", field.Node.Text)
		case field.Node != nil && field.Key == "operands":
			p.tuple(field.Node)
		default:
			p.node(field.Node)
		}
	}
	p.write(")")
}

func (p *printer) tuple(n *ir.Metadata) {
	p.write("{")
	for i, field := range n.Fields() {
		p.comma(i)
		p.node(field.Node)
	}
	p.write("}")
}

// takesBareString reports whether a string in a field is written without "!".
// The others are fields that may hold any metadata, such as a type named by its identifier.
func takesBareString(node, key string) bool {
	switch key {
	case "scope", "type", "baseType", "containingType", "vtableHolder", "entity", "extraData", "declaration":
		return false
	}
	return key != "value" || node != "DITemplateValueParameter"
}
