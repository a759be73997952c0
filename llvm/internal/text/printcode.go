package text

import "github.com/spvreq/spvreq/llvm/internal/ir"

func (p *printer) body(f *ir.Function) {
	p.write(" {")
	for i, block := range f.Blocks {
		if p.write("\n"); i > 0 || block.Label.Name != "" {
			p.local(0, block.Label)
			p.write(":\n")
		}
		for _, inst := range block.Insts {
			if p.write("  "); inst.Op == ir.OpDebugRecord {
				p.write("  ")
			}
			p.instruction(inst)
			p.write("\n")
		}
	}
	p.write("}")
}

func (p *printer) instruction(inst *ir.Value) {
	if inst.Op == ir.OpDebugRecord {
		p.debugRecord(inst)
		return
	}
	if !inst.Type.IsVoid() {
		p.local('%', inst)
		p.write(" = ")
	}
	p.opcode(inst)
	p.instructionOperands(inst)
	if inst.Order != ir.NotAtomic {
		p.quotedIfSet(" syncscope(", inst.Details().Scope, ")")
		if p.write(" ", inst.Order.String()); inst.Op == ir.OpCmpXchg {
			p.write(" ", inst.FailureOrder.String())
		}
	}
	if inst.Align != 0 {
		p.number(", align ", inst.Align.Bytes())
	}
	if inst.Op == ir.OpAlloca && inst.Type.Space != ir.PrivateSpace {
		p.addrSpace(", ", inst.Type.Space, "")
	}
	if inst.Loc != nil && !p.brief {
		p.write(", !dbg ")
		p.node(inst.Loc)
	}
	p.attachments(inst.Details().Attachments, ", ")
}

// opcode writes the keywords that come before the operands, each followed by a space.
func (p *printer) opcode(v *ir.Value) {
	for _, tail := range tailWords {
		p.keywordIf(v.Has(tail.flag), tail.word)
	}
	p.keyword(v.Op.String())
	p.keywordIf(v.Order != ir.NotAtomic && (v.Op == ir.OpLoad || v.Op == ir.OpStore), "atomic")
	flags := v.Flags & allowedFlags[v.Op]
	if flags&ir.InBounds != 0 {
		flags &^= ir.NoUnsignedSignedWrap
	}
	for i := 0; flags != 0; i++ {
		if flag := flagWords[i].flag; flags&flag == flag {
			p.keyword(flagWords[i].word)
			flags &^= flag
		}
	}
	switch v.Op {
	case ir.OpICmp, ir.OpFCmp:
		p.keyword(v.Pred.String())
	case ir.OpAtomicRMW:
		p.keyword(v.RMW.String())
	}
}

func (p *printer) instructionOperands(inst *ir.Value) {
	switch op, args := inst.Op, inst.Args; {
	case op.IsBinary() || op == ir.OpICmp || op == ir.OpFCmp:
		p.typed(args[0])
		p.write(", ")
		p.value(args[1])
	case op == ir.OpCall || op == ir.OpInvoke:
		p.call(inst)
	case op == ir.OpLoad:
		p.typeAndOperands(inst.Type, args)
	case op == ir.OpGEP || op == ir.OpAlloca:
		p.typeAndOperands(inst.Aux, args)
	case op == ir.OpPhi:
		p.phi(inst)
	case op == ir.OpSwitch:
		p.typedList("", args[:2], " [")
		for i := 2; i+1 < len(args); i += 2 {
			p.typedList(p.lineBreak("\n    "), args[i:i+2], "")
		}
		p.write(p.lineBreak("\n  "), "]")
	case op == ir.OpIndirectBr:
		p.typed(args[0])
		p.typedList(", [", args[1:], "]")
	case op == ir.OpLandingPad:
		p.landingPad(inst)
	case op == ir.OpRet && len(args) == 0:
		p.write("void")
	case len(args) == 0:
		p.out = p.out[:len(p.out)-1]
	default:
		p.operands(inst)
	}
}

// lineBreak keeps a description on one line.
func (p *printer) lineBreak(text string) string {
	if p.brief {
		return " "
	}
	return text
}

func (p *printer) typeAndOperands(t *ir.Type, args []*ir.Value) {
	if p.typ(t); len(args) > 0 {
		p.typedList(", ", args, "")
	}
}

// operands writes the list that most instructions and every constant expression have.
func (p *printer) operands(v *ir.Value) {
	p.typedList("", v.Args, "")
	for _, index := range v.Details().Indices {
		p.number(", ", uint64(index))
	}
	if v.Op.IsCast() {
		p.write(" to ")
		p.typ(v.Type)
	} else if v.Op == ir.OpVAArg {
		p.write(", ")
		p.typ(v.Type)
	}
}

func (p *printer) phi(inst *ir.Value) {
	p.typ(inst.Type)
	for i := 0; i+1 < len(inst.Args); i += 2 {
		if i > 0 {
			p.write(",")
		}
		p.write(" [ ")
		p.value(inst.Args[i])
		p.write(", ")
		p.value(inst.Args[i+1])
		p.write(" ]")
	}
}

func (p *printer) landingPad(inst *ir.Value) {
	if p.typ(inst.Type); inst.Has(ir.Cleanup) {
		p.write(" cleanup")
	}
	for _, clause := range inst.Args {
		if clause.Type.Kind == ir.ArrayKind {
			p.typedIfSet(" filter ", clause)
		} else {
			p.typedIfSet(" catch ", clause)
		}
	}
}

func (p *printer) call(inst *ir.Value) {
	details, args := inst.Details(), inst.CallArgs()
	if p.convention(details.Convention); details.Attrs != nil {
		p.attrs(details.Attrs.Result)
	}
	if p.codeSpace("", inst.Callee().Type.Space, " "); inst.Aux.Vararg {
		p.typ(inst.Aux)
	} else {
		p.typ(inst.Type)
	}
	p.write(" ")
	p.value(inst.Callee())
	p.write("(")
	for i, arg := range args {
		p.comma(i)
		p.typ(arg.Type)
		p.write(" ")
		p.attrs(details.Attrs.Param(i))
		p.value(arg)
	}
	if inst.Has(ir.MustTail) && p.function.ValueType.Vararg {
		p.comma(len(args))
		p.write("...")
	}
	if p.write(")"); details.Attrs != nil {
		p.groupReference(details.Attrs.Function)
	}
	if rest := p.bundles(details.Bundles, inst.Args[len(args):]); inst.Op == ir.OpInvoke {
		p.typedIfSet(" to ", rest[0])
		p.typedIfSet(" unwind ", rest[1])
	}
}

// bundles returns the operands that are left after those of the bundles.
func (p *printer) bundles(bundles []ir.Bundle, operands []*ir.Value) []*ir.Value {
	separator := " [ "
	for _, bundle := range bundles {
		p.quoted(separator, bundle.Tag)
		p.typedList("(", operands[:bundle.Count], ")")
		operands, separator = operands[bundle.Count:], ", "
	}
	if len(bundles) > 0 {
		p.write(" ]")
	}
	return operands
}

func (p *printer) debugRecord(record *ir.Value) {
	p.write("#", record.Name, "(")
	for _, operand := range record.Args {
		p.value(operand)
		p.write(", ")
	}
	p.node(record.Loc)
	p.write(")")
}
