package text

import (
	"encoding/binary"
	"slices"
	"strings"

	"github.com/spvreq/spvreq/llvm/internal/ir"
	"github.com/spvreq/spvreq/spirv/diag"
)

// maxGroupAttrs bounds what a few bytes that name a group can cost.
const maxGroupAttrs = 256

// attrPlace is the position of a parameter, or one of the places below.
type attrPlace int

const (
	resultPlace attrPlace = -1 - iota
	functionPlace
	callPlace // a call's function attributes
	groupPlace
	// These mark the parts of a key that are not attributes.
	detailPlace
	bundlePlace
)

type placedAttr struct {
	ir.Attr
	place attrPlace
}

// details gathers the attributes and attachments of one instruction or global.
// Instructions that spell them alike share one Extra, found by key.
type details struct {
	key         []byte
	attrs       []placedAttr
	groups      []uint64
	attachments []ir.Attachment
	convention  ir.Convention
	scope       string
	bundles     []ir.Bundle
	indices     []uint32

	shared map[string]*ir.Extra
}

// note adds to the key a piece of text, and what it is about.
func (d *details) note(place attrPlace, spelling string) {
	d.key = binary.AppendUvarint(binary.AppendVarint(d.key, int64(place)), uint64(len(spelling)))
	d.key = append(d.key, spelling...)
}

func (d *details) reset() {
	d.key, d.attrs, d.groups, d.attachments = d.key[:0], d.attrs[:0], d.groups[:0], d.attachments[:0]
	d.convention, d.scope, d.bundles, d.indices = ir.CCall, "", nil, nil
}

// takeExtra returns the Extra of the instruction just read, and starts afresh.
func (p *parser) takeExtra() *ir.Extra {
	d := &p.details
	extra := d.shared[string(d.key)]
	if extra == nil {
		extra = &ir.Extra{Convention: d.convention, Scope: d.scope, Bundles: d.bundles, Indices: d.indices}
		if len(d.attachments) > 0 {
			extra.Attachments = slices.Clip(slices.Clone(d.attachments))
		}
		if len(d.attrs)+len(d.groups) > 0 {
			extra.Attrs = d.buildAttrs()
			p.addGroups(groupUse{attrs: extra.Attrs, groups: d.groups})
		}
		if d.shared == nil {
			d.shared = map[string]*ir.Extra{}
		}
		d.shared[string(d.key)] = extra
	}
	d.reset()
	return extra
}

// buildAttrs returns the attributes gathered, without those of groups.
func (d *details) buildAttrs() *ir.Attrs {
	attrs, all := new(ir.Attrs), make(ir.AttrSet, len(d.attrs))
	params := 0
	for i, a := range d.attrs {
		all[i], params = a.Attr, max(params, int(a.place)+1)
	}
	attrs.Params = make([]ir.AttrSet, params)
	for start, end := 0, 0; start < len(all); start = end {
		place := d.attrs[start].place
		for end < len(all) && d.attrs[end].place == place {
			end++
		}
		switch set := all[start:end:end]; {
		case place >= 0:
			attrs.Params[place] = set
		case place == resultPlace:
			attrs.Result = set
		default:
			attrs.Function = set
		}
	}
	return attrs
}

// A groupUse is attributes that still lack those of the groups that they name.
type groupUse struct {
	attrs  *ir.Attrs
	groups []uint64
}

// addGroups takes a group that is never defined as empty, as LLVM does.
func (p *parser) addGroups(use groupUse) {
	slices.Sort(use.groups)
	for _, number := range slices.Compact(use.groups) {
		switch group := p.groups.get(number); {
		case group == nil:
		case len(use.attrs.Function) == 0:
			use.attrs.Function = slices.Clip(*group)
		default:
			use.attrs.Function = append(use.attrs.Function, *group...)
		}
	}
}

func (t *topLevel) finishGlobalAttrs(g *ir.Global) {
	if d := &t.details; len(d.attrs)+len(d.groups) > 0 {
		g.Attrs = d.buildAttrs()
		t.grouped = append(t.grouped, groupUse{attrs: g.Attrs, groups: slices.Clone(d.groups)})
	}
	t.details.reset()
}

func (p *parser) resolveGroups() {
	for _, use := range p.grouped {
		p.addGroups(use)
	}
	p.grouped = nil
}

// parseGroup reads #0 = { ... }.
func (t *topLevel) parseGroup() {
	if t.kind != tokHash || !t.numbered {
		t.unexpected("the number of an attribute group")
	}
	number := t.number
	t.next()
	t.expect('=')
	t.expect('{')
	t.parseAttrs(groupPlace)
	t.expect('}')
	group := t.groups.get(number)
	if group == nil {
		group = new(ir.AttrSet)
		t.groups.set(number, group)
	}
	if len(*group)+len(t.details.attrs) > maxGroupAttrs {
		t.fail(t.entityStart, diag.InputLimit, "an attribute group is past the limit of %d attributes", maxGroupAttrs)
	}
	*group = append(*group, t.details.buildAttrs().Function...)
	t.details.reset()
}

// parseAttrs adds any attributes that stand here to the details.
func (p *parser) parseAttrs(place attrPlace) {
	start, d := p.start, &p.details
	for {
		switch {
		case p.kind == tokWord && p.atAttrKeyword(place):
			d.attrs = append(d.attrs, placedAttr{p.parseKeywordAttr(place), place})
		case p.kind == tokString:
			attr := ir.Attr{Key: p.parseString(), Quoted: true}
			if p.accept('=') {
				attr.Value = p.parseString()
			}
			d.attrs = append(d.attrs, placedAttr{attr, place})
		case p.kind == tokHash && p.numbered && (place == functionPlace || place == callPlace):
			d.groups = append(d.groups, p.number)
			p.next()
		default:
			if p.start > start {
				d.note(place, p.since(start))
			}
			return
		}
	}
}

// atAttrKeyword takes any word for an attribute unless it has another meaning
// here, so that attributes newer than this parser are kept.
func (p *parser) atAttrKeyword(place attrPlace) bool {
	switch word := p.spelling(); place {
	case groupPlace:
		return true
	case resultPlace:
		return !p.atType() && word != "addrspace" && !resemblesQualifier(word) && !startsEntity(word)
	case functionPlace:
		return !startsEntity(word) && (!isProperty(word) || word == "sanitize_memtag") &&
			word != "gc" && word != "prefix" && word != "prologue" && word != "personality" && !p.beforeType()
	case callPlace:
		return p.keyword().op == ir.OpInvalid && word != "to" && !startsEntity(word) && !p.beforeType()
	default:
		return word == "noundef" || !isConstantWord(word) && p.keyword().op == ir.OpInvalid && !p.atType()
	}
}

// beforeType reports whether the word here starts a line and is followed by a type, as a misspelt opcode would be.
func (p *parser) beforeType() bool {
	if !strings.ContainsAny(p.text[p.previousEnd:p.start], "\r\n") {
		return false
	}
	ahead := p.peek()
	return ahead.kind != '{' && ahead.kind != tokLocal && ahead.atType()
}

// resemblesQualifier keeps a misspelt linkage or calling convention from passing for an unknown attribute.
func resemblesQualifier(word string) bool {
	switch word[:min(len(word), 4)] {
	case "spir", "priv", "inte", "exte", "link", "weak", "avai", "comm", "dso_":
		return true
	}
	return strings.HasSuffix(word, "cc") || strings.HasSuffix(word, "_kernel")
}

func (p *parser) parseKeywordAttr(place attrPlace) ir.Attr {
	attr := ir.Attr{Key: p.spelling()}
	p.next()
	switch {
	case attr.Key == "align":
		parenthesized := !p.accept('=') && p.accept('(')
		start := p.start
		p.parseAlign()
		if attr.Value = p.since(start); parenthesized {
			p.expect(')')
		}
	case place == groupPlace && p.accept('='):
		start := p.start
		p.parseUint32()
		attr.Value = p.since(start)
	case p.accept('('):
		switch attr.Key {
		case "byval", "byref", "sret", "inalloca", "preallocated", "elementtype", "range":
			attr.Type = p.parseType()
		}
		attr.Value = p.parseToParenthesis()
	}
	return attr
}
