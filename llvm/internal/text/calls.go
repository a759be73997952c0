package text

import (
	"encoding/binary"
	"slices"

	"github.com/spvreq/spvreq/llvm/internal/ir"
)

// parseCall reads a call or an invoke, after its flags.
func (p *parser) parseCall(inst *ir.Value) {
	start := p.start
	if p.details.convention = p.parseConvention(); p.details.convention != ir.CCall {
		p.details.note(detailPlace, p.since(start))
	}
	p.parseAttrs(resultPlace)
	space := p.parseAddrSpace(p.programSpace)
	typeStart := p.start
	spelled := p.parseType()
	// A callee that is a name is looked up last, since its type may follow from the arguments.
	name := p.token
	var callee *ir.Value
	if !p.accept(tokGlobal) && !p.accept(tokLocal) {
		callee = p.parseConstantCallee(space)
	}
	p.parseArguments()
	if name.kind == tokGlobal {
		if g := p.globals.get(&p.lexer, name); g != nil {
			callee = &g.Value
		}
	}
	inst.Aux = p.signatureOfCall(typeStart, spelled, callee)
	inst.Type = inst.Aux.Elem
	p.parseAttrs(callPlace)
	if p.accept('[') {
		p.parseBundles()
	}
	if inst.Op == ir.OpInvoke {
		p.expectWord("to")
		p.push(p.parseLabel())
		p.expectWord("unwind")
		p.push(p.parseLabel())
	}
	if callee == nil {
		callee = p.namedCallee(name, inst, p.module.PointerTo(inst.Aux, space))
	} else if callee.Op == ir.OpAsm {
		callee.Type = p.module.PointerTo(inst.Aux, space)
	}
	p.push(callee)
}

func (p *parser) parseConstantCallee(space ir.AddrSpace) *ir.Value {
	if p.keyword().op != ir.OpInvalid {
		return p.parseConstant(nil)
	}
	if !p.acceptWord("asm") {
		return p.parseConstant(p.types.Pointer(nil, space))
	}
	start := p.start
	for p.accept(tokWord) {
	}
	p.parseString()
	p.expect(',')
	p.parseString()
	asm := p.arena.New(ir.OpAsm, nil)
	asm.Name = p.since(start)
	return asm
}

func (p *parser) namedCallee(name token, call *ir.Value, t *ir.Type) *ir.Value {
	switch {
	case name.kind == tokLocal:
		return p.localValue(name, t)
	case ir.IsReserved(p.nameOf(name)):
		p.undeclared = append(p.undeclared, undeclaredCall{call: call, name: p.nameOf(name)})
		return p.arena.Undef(t)
	}
	return p.globalValue(name, t)
}

func (p *parser) parseArguments() {
	p.expect('(')
	for n := 0; p.more(n, ')'); n++ {
		// A musttail call passes on its caller's variable arguments this way.
		if p.accept(tokEllipsis) {
			p.expect(')')
			return
		}
		p.parseArgument(attrPlace(n))
	}
}

func (p *parser) parseArgument(place attrPlace) {
	t := p.parseType()
	if t.Kind == ir.MetadataKind {
		p.push(p.parseMetadataOperand())
		return
	}
	if place >= 0 && p.kind != tokLocal {
		p.parseAttrs(place)
	}
	p.push(p.parseValue(t))
}

// signatureOfCall returns the function type of a call that spells either that or only its result.
func (p *parser) signatureOfCall(start int, spelled *ir.Type, callee *ir.Value) *ir.Type {
	if spelled.Kind == ir.FunctionKind {
		return spelled
	}
	mark := len(p.typeList)
	for _, arg := range p.operands {
		p.pushType(arg.Type)
	}
	params := p.popTypes(mark)
	if callee != nil && callee.Op == ir.OpFunction {
		if own := callee.Global().ValueType; own.Elem == spelled && !own.Vararg && slices.Equal(own.Fields, params) {
			return own
		}
	}
	return p.checked(start, p.types.Function(spelled, params, false))
}

func (p *parser) parseBundles() {
	for n, d := 0, &p.details; p.more(n, ']'); n++ {
		bundle := ir.Bundle{Tag: p.parseString()}
		for p.expect('('); p.more(bundle.Count, ')'); bundle.Count++ {
			p.parseArgument(detailPlace)
		}
		d.bundles = append(d.bundles, bundle)
		d.note(bundlePlace, bundle.Tag)
		d.key = binary.AppendUvarint(d.key, uint64(bundle.Count))
	}
}
