package text

import (
	"github.com/spvreq/spvreq/llvm/internal/ir"
	"github.com/spvreq/spvreq/spirv/diag"
)

// A body is the text between a function's braces.
type body struct {
	function   *ir.Function
	params     []namedValue
	start, end int
}

// A scope is the state of the function being read. Its storage serves the next one too.
type scope struct {
	function *ir.Function
	locals   symbols[ir.Value]
	// nextLocal is the least number that an unnamed value may take.
	nextLocal uint64
	// forward lists the values that were used before their definition. Each has no Op until then.
	forward []namedValue
	// spare is a value that was left over when one of those was defined.
	spare  *ir.Value
	blocks []*ir.Block
	// block is the one being read, and insts its instructions. It is nil after a terminator.
	block     *ir.Block
	insts     []*ir.Value
	instStart int
	// unreadable is set after a fault that may have lost a definition or upset the numbering.
	unreadable bool
}

func (p *parser) parseBody(b *body) {
	p.locals.reset()
	p.scope = scope{function: b.function, locals: p.locals, forward: p.forward[:0], blocks: p.blocks[:0], insts: p.insts[:0]}
	for _, param := range b.params {
		p.defineLocal(param.name, param.value)
	}
	// The lexer stops at the closing brace, so that no fault makes it read on through other functions.
	whole := p.text
	p.text = whole[:min(b.end+1, len(whole))]
	defer func() { p.text = whole }()
	p.seek(b.start)
	for faults := len(p.found); !p.attempt(p.parseBlocks); {
		p.unreadable = true
		if b.end == len(whole) && len(p.found) == faults {
			// What stopped the reading was passed over, as a name that the missing rest might define.
			p.report(b.start-1, diag.IRSyntax, "this '{' is never closed")
		}
		if b.end == len(whole) || p.wrongStyle.Load() || len(p.found)-faults >= diag.MaxDiagnostics {
			return
		}
		if p.skipToLine(p.instStart, func() bool { return p.start >= b.end || p.resumesBody() }); p.start >= b.end {
			return
		}
	}
	for _, use := range p.forward {
		if use.value.Op == ir.OpInvalid && !p.unreadable {
			p.report(use.name.start, diag.IRInvalid, "%s is never defined in this function", p.quote(use.name))
		}
	}
	b.function.SetBlocks(append([]*ir.Block(nil), p.blocks...))
}

func (p *parser) resumesBody() bool {
	return p.kind == tokLabel || p.kind == tokLocal && p.peek().kind == '=' || p.keyword().op != ir.OpInvalid
}

func (p *parser) parseBlocks() {
	for p.kind != '}' {
		switch p.instStart = p.start; {
		case p.kind == tokLabel:
			p.requireTerminated()
			p.startBlock(p.take(tokLabel, "a label"))
		case p.block == nil && p.acceptWord("uselistorder"):
			p.skipUseListOrder()
		default:
			if p.block == nil {
				p.startBlock(token{})
			}
			p.parseStatement()
		}
	}
	if p.requireTerminated(); len(p.blocks) == 0 {
		p.report(p.start, diag.IRSyntax, "a function's body needs at least one block")
	}
}

func (p *parser) requireTerminated() {
	if p.block != nil && !p.unreadable {
		p.report(p.start, diag.IRInvalid, "the block before this does not end in a terminator, such as 'br' or 'ret'")
	}
}

func (p *parser) startBlock(name token) {
	label := p.defineLocal(name, p.arena.New(ir.OpLabel, p.types.Label))
	p.block, p.insts = p.blockSlab.New(), p.insts[:0]
	p.block.Label, label.Block = p.function.Adopt(label), p.block
	p.blocks = append(p.blocks, p.block)
}

// parseStatement reads an instruction, with the name of its result and its attachments.
func (p *parser) parseStatement() {
	var name token
	if p.kind == tokLocal {
		name = p.token
		p.next()
		p.expect('=')
	}
	undeclared := len(p.undeclared)
	inst := p.parseInstruction()
	if inst.Type.Kind != ir.VoidKind {
		inst = p.defineLocal(name, inst)
	} else if name.kind == tokLocal {
		p.report(name.start, diag.IRInvalid, "%s names an instruction that has no result", p.quote(name))
		p.unreadable = true
	}
	if len(p.undeclared) > undeclared {
		p.undeclared[undeclared].call = inst
	}
	inst.Block = p.block
	if p.insts = append(p.insts, p.function.Adopt(inst)); inst.Op.IsTerminator() {
		p.block.Insts = p.arena.Args(len(p.insts))
		copy(p.block.Insts, p.insts)
		p.block = nil
	}
}

// defineLocal names v, which is numbered if the token is zero. If the name is
// already in use, v is moved into the value that those uses hold.
func (p *parser) defineLocal(name token, v *ir.Value) *ir.Value {
	if name.kind != tokEOF && !name.numbered {
		v.Name = p.nameOf(name)
	}
	if v.Name == "" {
		name.number, name.numbered = p.claimNumber(name, &p.nextLocal), true
		if v.Op == ir.OpLabel {
			v.Bits = name.number
		}
	}
	known := p.locals.add(&p.lexer, name, v)
	switch {
	case known == nil:
	case known.Op != ir.OpInvalid:
		if !name.numbered {
			p.redefined(name)
		}
	default:
		if use := p.forward[known.ID].name; known.Type != v.Type && !p.unreadable {
			p.mismatch(use.start, use, v.Type, known.Type)
		}
		*known, p.spare = *v, v
		return known
	}
	return v
}

// localValue returns the local with a name, which has type t.
func (p *parser) localValue(name token, t *ir.Type) *ir.Value {
	v := p.locals.get(&p.lexer, name)
	if v == nil {
		if v, p.spare = p.spare, nil; v == nil {
			v = p.arena.New(ir.OpInvalid, t)
		}
		*v = ir.Value{Type: t, ID: int32(len(p.forward))}
		p.locals.add(&p.lexer, name, v)
		p.forward = append(p.forward, namedValue{name: name, value: v})
	} else if v.Type != t {
		if !p.unreadable || !name.numbered {
			p.mismatch(name.start, name, v.Type, t)
		}
		return p.arena.Undef(t)
	}
	return v
}

func (p *parser) parseValue(t *ir.Type) *ir.Value {
	if p.kind != tokLocal {
		return p.parseConstant(t)
	}
	v := p.localValue(p.token, t)
	p.next()
	return v
}

func (p *parser) parseTypedValue() *ir.Value { return p.parseValue(p.parseType()) }

func (p *parser) parseLabel() *ir.Value {
	p.expectWord("label")
	return p.parseValue(p.types.Label)
}
