package text

import (
	"github.com/spvreq/spvreq/llvm/internal/ir"
	"github.com/spvreq/spvreq/llvm/internal/verify"
	"github.com/spvreq/spvreq/spirv/diag"
)

// parseTopLevel reads everything but the function bodies.
func (p *parser) parseTopLevel() {
	t := topLevel{parser: p, namedMetadata: map[string]int{}}
	p.seek(0)
	for !p.attempt(t.parseEntities) {
		if p.damaged = true; p.wrongStyle.Load() || len(p.found) >= diag.MaxDiagnostics {
			return
		}
		p.skipToLine(t.entityStart, p.resumesTopLevel)
	}
	p.structs.reportMissing(p, "type")
	p.globals.reportMissing(p, "global")
	p.comdats.reportMissing(p, "comdat")
	p.reportMissingNodes()
	p.resolveGroups()
	p.checkStructs()
}

// topLevel is the state of the first step.
type topLevel struct {
	*parser
	entityStart int
	// nextGlobal is the least number that an unnamed global may take.
	nextGlobal uint64
	// namedMetadata gives each name's place in Module.NamedMetadata.
	namedMetadata map[string]int
	// params is scratch space for a function's header.
	params []namedValue
}

// skipToLine moves on from a syntax error in what began at an offset, to a line on which reading can resume.
func (p *parser) skipToLine(began int, resumes func() bool) {
	at := max(p.previousEnd, began+1)
	for p.kind != tokEOF {
		p.seek(pastLine(p.text, at))
		if at = p.end; resumes() {
			return
		}
	}
}

func (p *parser) resumesTopLevel() bool {
	if p.kind == tokWord {
		return startsEntity(p.word()) && p.peek().kind != '('
	}
	equals := p.peek()
	if equals.kind != '=' {
		return false
	}
	after := equals.peek()
	return p.kind != tokLocal || after.word() == "type"
}

func (t *topLevel) parseEntities() {
	for t.kind != tokEOF {
		switch t.entityStart = t.start; t.kind {
		case tokMeta:
			if t.numbered {
				t.parseNodeDefinition()
			} else {
				t.parseNamedMetadata()
			}
		case tokGlobal:
			t.parseGlobal()
		case tokLocal:
			t.parseTypeDefinition()
		case tokComdat:
			t.parseComdat()
		case '^':
			t.skipSummary()
		default:
			t.parseKeywordEntity()
		}
	}
}

func (t *topLevel) parseKeywordEntity() {
	word := t.word()
	if !startsEntity(word) {
		t.unexpected("a definition or a declaration")
	}
	switch t.next(); word {
	case "define", "declare":
		t.parseFunction(word == "define")
	case "attributes":
		t.parseGroup()
	case "target":
		t.parseTarget()
	case "source_filename":
		t.expect('=')
		t.module.SourceFile = t.parseString()
	case "module":
		t.expectWord("asm")
		t.module.Asm = append(t.module.Asm, t.parseString())
	case "deplibs":
		t.expect('=')
		t.expect('[')
		for n := 0; t.more(n, ']'); n++ {
			t.parseString()
		}
	default:
		t.skipUseListOrder()
	}
}

func (t *topLevel) parseTarget() {
	word := t.word()
	if word != "triple" && word != "datalayout" {
		t.unexpected("'triple' or 'datalayout'")
	}
	t.next()
	t.expect('=')
	start := t.start
	value := t.parseString()
	if word == "triple" {
		t.module.Triple = value
		return
	}
	t.module.DataLayout, t.programSpace = value, layoutSpace(value, "P")
	if flaw := verify.DataLayout(value); flaw != "" {
		t.report(start, diag.IRInvalid, "%s", flaw)
	}
}

// skipUseListOrder passes a directive that has no meaning without use lists. It ends in ", { indices }".
func (p *parser) skipUseListOrder() {
	for {
		if p.kind == tokEOF || p.kind == tokInvalid {
			p.unexpected("a list of indices")
		}
		if !p.accept(',') {
			p.next()
		} else if p.accept('{') && p.kind == tokInt {
			break
		}
	}
	for n := 0; p.more(n, '}'); n++ {
		p.parseUint32()
	}
}

// skipSummary passes an entry of the index that link-time optimization adds: ^0 = tag: value.
func (t *topLevel) skipSummary() {
	t.next()
	t.parseUint32()
	t.expect('=')
	t.take(tokLabel, "a summary tag")
	if !t.accept(tokInt) {
		t.parseParenthesized()
	}
}

func (t *topLevel) parseComdat() {
	name := t.take(tokComdat, "a comdat")
	t.expect('=')
	t.expectWord("comdat")
	comdat := t.comdats.define(t.parser, name, &ir.Comdat{Name: t.nameOf(name)})
	switch comdat.Selection = t.word(); comdat.Selection {
	case "any", "exactmatch", "largest", "nodeduplicate", "noduplicates", "samesize":
		t.next()
	default:
		t.unexpected("a comdat's selection kind")
	}
	t.module.Comdats = append(t.module.Comdats, comdat)
}

// parseComdatUse reads what follows the word comdat on the global with a name.
func (t *topLevel) parseComdatUse(name token) *ir.Comdat {
	if t.accept('(') {
		name = t.take(tokComdat, "a comdat")
		t.expect(')')
	}
	if comdat := t.comdats.get(&t.lexer, name); comdat != nil {
		return comdat
	}
	return t.comdats.await(&t.lexer, name, &ir.Comdat{Name: t.nameOf(name)})
}
