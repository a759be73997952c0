package text

import (
	"cmp"
	"slices"
	"strings"

	"github.com/spvreq/spvreq/llvm/internal/ir"
	"github.com/spvreq/spvreq/spirv/diag"
)

// qualifiers are the keywords that any global may start with.
type qualifiers struct {
	linkage                                          ir.Linkage
	hasLinkage, dsoLocal                             bool
	visibility, dllStorage, threadLocal, unnamedAddr string
}

func (p *parser) parseQualifiers() (q qualifiers) {
	q.linkage, q.hasLinkage = parseNamed(p, ir.External, ir.NumLinkages-1)
	for ; ; p.next() {
		switch word := p.word(); word {
		case "dso_local":
			q.dsoLocal = true
		case "dso_preemptable", "default":
		case "hidden", "protected":
			q.visibility = word
		case "dllimport", "dllexport":
			q.dllStorage = word
		case "unnamed_addr", "local_unnamed_addr":
			q.unnamedAddr = word
		case "thread_local":
			if q.threadLocal = word; p.peek().kind == '(' {
				p.next()
				p.next()
				model := p.take(tokWord, "a thread-local model")
				if q.threadLocal += "(" + p.text[model.start:model.end] + ")"; p.kind != ')' {
					p.unexpected("')'")
				}
			}
		default:
			return q
		}
	}
}

// defineGlobal adds a global to the module. Earlier uses already hold its Value.
func (t *topLevel) defineGlobal(name token, op ir.Op, q qualifiers, valueType *ir.Type, space ir.AddrSpace) *ir.Global {
	if name.numbered || t.nameOf(name) == "" {
		name.number, name.numbered = t.claimNumber(name, &t.nextGlobal), true
	}
	address := t.module.PointerTo(valueType, space)
	g := t.globals.define(t.parser, name, ir.NewGlobal(op, t.textualName(name), valueType, address))
	if g.Type != address {
		t.mismatch(int(g.Pos)-1, name, address, g.Type)
	}
	if op == ir.OpFunction && g.Function == nil {
		g.Function = &ir.Function{Global: g}
	}
	g.Op, g.Type, g.ValueType, g.Pos = op, address, valueType, position(t.entityStart)
	g.Linkage, g.DSOLocal = q.linkage, q.dsoLocal
	g.Visibility, g.DLLStorage, g.ThreadLocal, g.UnnamedAddr = q.visibility, q.dllStorage, q.threadLocal, q.unnamedAddr
	t.module.Add(g)
	return g
}

// claimNumber returns the number of an unnamed thing: the one written, which may skip ahead, or else the next.
func (p *parser) claimNumber(name token, next *uint64) uint64 {
	number := *next
	if name.numbered {
		if number = name.number; number < *next && !p.unreadable {
			p.report(name.start, diag.IRInvalid, "%s is out of order: the next free number is %d", p.quote(name), *next)
			p.unreadable = true
		}
	}
	*next = number + 1
	return number
}

func (p *parser) mismatch(use int, name token, defined, used *ir.Type) {
	p.report(use, diag.IRInvalid, "%s has type %s, but is used as %s", p.quote(name), defined.Brief(), used.Brief())
}

// globalValue returns the global with a name. A nil type accepts any.
func (p *parser) globalValue(name token, t *ir.Type) *ir.Value {
	g := p.globals.get(&p.lexer, name)
	if g != nil {
		if t == nil || g.Type == t {
			return &g.Value
		}
		p.mismatch(name.start, name, g.Type, t)
		return p.arena.Undef(t)
	}
	if t == nil {
		t = p.types.Pointer(nil, p.programSpace)
	}
	if p.sealed {
		p.missing("global", name)
		return p.arena.Undef(t)
	}
	g = p.globals.await(&p.lexer, name, ir.NewGlobal(ir.OpVariable, p.textualName(name), nil, t))
	g.Pos = position(name.start)
	return &g.Value
}

// parseGlobal reads a variable, an alias or an ifunc.
func (t *topLevel) parseGlobal() {
	name := t.take(tokGlobal, "a name")
	t.expect('=')
	q := t.parseQualifiers()
	space := t.parseAddrSpace(ir.PrivateSpace)
	external := t.acceptWord("externally_initialized")
	var g *ir.Global
	switch word := t.word(); word {
	case "global", "constant":
		t.next()
		g = t.defineGlobal(name, ir.OpVariable, q, t.parseType(), space)
		g.Constant, g.ExternallyInitialized = word == "constant", external
		if !q.hasLinkage || q.linkage != ir.External && q.linkage != ir.ExternWeak {
			g.Init = t.parseConstant(g.ValueType)
		}
	case "alias":
		g = t.parseAlias(name, ir.OpAlias, q)
	case "ifunc":
		g = t.parseAlias(name, ir.OpIFunc, q)
	default:
		t.unexpected("'global', 'constant', 'alias' or 'ifunc'")
	}
	for t.accept(',') {
		if t.kind == tokMeta {
			g.Attachments = append(g.Attachments, t.parseAttachment())
		} else if !t.parseProperty(g, name) {
			t.unexpected("a property of a global, such as 'align'")
		}
	}
	t.parseAttrs(functionPlace)
	t.finishGlobalAttrs(g)
}

func (t *topLevel) parseAlias(name token, op ir.Op, q qualifiers) *ir.Global {
	t.next()
	var valueType, address *ir.Type
	if t.atType() {
		if address = t.parseType(); t.accept(',') {
			valueType, address = address, nil
		}
	}
	if address == nil && t.atType() {
		address = t.parseType()
	}
	start := t.start
	target := t.parseConstant(address)
	// Before LLVM 3.8 the value's type was that of the pointee.
	if valueType = cmp.Or(valueType, target.Type.Elem); valueType == nil || !target.Type.IsPointer() {
		t.fail(start, diag.IRInvalid, "an alias or ifunc takes a type, then a pointer")
	}
	g := t.defineGlobal(name, op, q, valueType, target.Type.Space)
	g.Init = target
	return g
}

// parseProperty reads one of the properties that follow a variable or a function's parameters.
func (t *topLevel) parseProperty(g *ir.Global, name token) bool {
	word := t.word()
	if !isProperty(word) {
		return false
	}
	switch t.next(); word {
	case "align":
		g.Align = t.parseAlign()
	case "section":
		g.Section = t.parseString()
	case "partition":
		g.Partition = t.parseString()
	case "code_model":
		g.CodeModel = t.parseString()
	case "comdat":
		g.Comdat = t.parseComdatUse(name)
	default:
		g.Sanitizers = append(g.Sanitizers, word)
	}
	return true
}

func isProperty(word string) bool {
	switch word {
	case "align", "section", "partition", "code_model", "comdat",
		"no_sanitize_address", "no_sanitize_hwaddress", "sanitize_memtag", "sanitize_address_dyninit":
		return true
	}
	return false
}

// A namedValue is a local value with the token that names it, which is zero if there is none.
type namedValue struct {
	name  token
	value *ir.Value
}

// parseFunction reads what follows define or declare, and steps over the body.
func (t *topLevel) parseFunction(defined bool) {
	attachments := t.parseFunctionAttachments()
	q, convention := t.parseQualifiers(), t.parseConvention()
	t.parseAttrs(resultPlace)
	start := t.start
	result := t.parseType()
	name := t.take(tokGlobal, "a function's name")
	params, signature := t.parseParameters(result)
	if word := t.word(); strings.HasSuffix(word, "unnamed_addr") {
		q.unnamedAddr = word
		t.next()
	}
	f := t.defineGlobal(name, ir.OpFunction, q, t.checked(start, signature), t.parseAddrSpace(t.programSpace)).Function
	f.Convention, f.Attachments, f.Params = convention, attachments, t.arena.Args(len(params))
	for i, param := range params {
		f.Params[i] = f.Adopt(param.value)
	}
	t.parseAttrs(functionPlace)
	for t.parseProperty(f.Global, name) || t.parseFunctionProperty(f) {
		t.parseAttrs(functionPlace)
	}
	if t.finishGlobalAttrs(f.Global); defined {
		f.Attachments = append(f.Attachments, t.parseFunctionAttachments()...)
		t.skipBody(f, params)
	}
}

func (t *topLevel) parseFunctionAttachments() (attachments []ir.Attachment) {
	for t.kind == tokMeta {
		attachments = append(attachments, t.parseAttachment())
	}
	return attachments
}

func (t *topLevel) parseParameters(result *ir.Type) (params []namedValue, signature *ir.Type) {
	mark, vararg := len(t.typeList), false
	params = t.params[:0]
	t.expect('(')
	for n := 0; t.more(n, ')'); n++ {
		if vararg = t.accept(tokEllipsis); vararg {
			t.expect(')')
			break
		}
		param := namedValue{value: t.arena.New(ir.OpArgument, t.parseType())}
		param.value.Bits = uint64(n)
		t.pushType(param.value.Type)
		if t.parseAttrs(attrPlace(n)); t.kind == tokLocal {
			param.name, param.value.Name = t.token, t.textualName(t.token)
			t.next()
		}
		params = append(params, param)
	}
	t.params = params
	return params, t.types.Function(result, t.popTypes(mark), vararg)
}

func (t *topLevel) parseFunctionProperty(f *ir.Function) bool {
	switch {
	case t.acceptWord("gc"):
		f.GC = t.parseString()
	case t.acceptWord("prefix"):
		f.Prefix = t.parseTypedConstant()
	case t.acceptWord("prologue"):
		f.Prologue = t.parseTypedConstant()
	case t.acceptWord("personality"):
		f.Personality = t.parseTypedConstant()
	default:
		return false
	}
	return true
}

func (t *topLevel) skipBody(f *ir.Function, params []namedValue) {
	if t.kind != '{' {
		t.unexpected("'{'")
	}
	b := body{function: f, params: slices.Clone(params), start: t.end, end: closingBrace(t.text, t.end)}
	if b.end < 0 {
		// Reading the body will find where it goes wrong.
		b.end, t.damaged = len(t.text), true
	}
	t.bodies = append(t.bodies, b)
	t.seek(min(b.end+1, len(t.text)))
}

// An undeclaredCall calls an intrinsic that has no declaration, as LLVM allows from version 21.
type undeclaredCall struct {
	call *ir.Value
	name string
}

func (p *parser) declareIntrinsics() {
	slices.SortFunc(p.undeclared, func(a, b undeclaredCall) int { return cmp.Compare(a.call.Pos, b.call.Pos) })
	for _, use := range p.undeclared {
		if len(use.call.Args) == 0 {
			// A syntax error cut the call short.
			continue
		}
		name, signature := use.name, use.call.Aux
		if known := p.module.Lookup(name); known != nil && known.ValueType != signature {
			name = ir.Overload(name, append([]*ir.Type{signature.Elem}, signature.Fields...)...)
		}
		f := p.module.Declare(name, signature)
		if f.Synthetic {
			f.Synthetic, f.Pos = false, use.call.Pos
		}
		use.call.Args[len(use.call.Args)-1] = &f.Value
	}
}
