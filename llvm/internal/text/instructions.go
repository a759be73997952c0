package text

import (
	"github.com/spvreq/spvreq/llvm/internal/ir"
	"github.com/spvreq/spvreq/spirv/diag"
)

func (p *parser) parseInstruction() *ir.Value {
	if p.kind == tokHash && !p.numbered {
		return p.parseDebugRecord()
	}
	opcode := p.keyword()
	if opcode.op == ir.OpInvalid {
		p.unknownOpcode()
	}
	inst := p.arena.New(opcode.op, nil)
	inst.Pos = position(p.start)
	if p.next(); opcode.flag != 0 {
		inst.Pos = position(p.start)
		p.expectWord("call")
	}
	atomic := (inst.Op == ir.OpLoad || inst.Op == ir.OpStore) && p.acceptWord("atomic")
	inst.Flags = opcode.flag | p.parseFlags(inst.Op)
	p.parseOperands(inst)
	if atomic {
		inst.Order = p.parseScopeAndOrder()
	}
	p.parseTrailers(inst)
	inst.Args = p.popOperands(0)
	if inst.Type == nil {
		inst.Type = p.resultType(inst, p.details.indices)
	}
	if len(p.details.key) > 0 {
		inst.Extra = p.takeExtra()
	}
	return inst
}

func (p *parser) unknownOpcode() {
	switch p.word() {
	case "callbr", "catchswitch", "catchpad", "catchret", "cleanuppad", "cleanupret":
		p.fail(p.start, diag.IRUnsupported, "the %s instruction is not supported", p.word())
	}
	p.unexpected("an instruction")
}

// pushTyped reads count operands, each with its type.
func (p *parser) pushTyped(count int) {
	for p.push(p.parseTypedValue()); count > 1; count-- {
		p.expect(',')
		p.push(p.parseTypedValue())
	}
}

// pushPair reads two operands that share a type.
func (p *parser) pushPair() {
	t := p.parseType()
	p.push(p.parseValue(t))
	p.expect(',')
	p.push(p.parseValue(t))
}

// parseOperands pushes the operands, and sets the result's type where the text spells it.
func (p *parser) parseOperands(inst *ir.Value) {
	switch op := inst.Op; {
	case op.IsBinary():
		p.pushPair()
	case op.IsCast():
		p.pushTyped(1)
		p.expectWord("to")
		inst.Type = p.parseType()
	case op == ir.OpCall || op == ir.OpInvoke:
		p.parseCall(inst)
	case op.IsTerminator():
		p.parseTerminator(inst)
	case op >= ir.OpAlloca && op <= ir.OpAtomicRMW:
		p.parseMemoryOperands(inst)
	case op == ir.OpICmp || op == ir.OpFCmp:
		inst.Pred = p.parsePredicate(op)
		p.pushPair()
	case op == ir.OpPhi:
		p.parsePhi(inst)
	case op == ir.OpVAArg:
		p.pushTyped(1)
		p.expect(',')
		inst.Type = p.parseType()
	case op == ir.OpLandingPad:
		p.parseLandingPad(inst)
	default:
		p.pushTyped(op.LeastOperands())
	}
}

func (p *parser) parsePredicate(op ir.Op) ir.Predicate {
	if op == ir.OpICmp {
		return expectNamed(p, ir.IntEQ, ir.IntSLE, "an integer comparison, such as 'eq'")
	}
	return expectNamed(p, ir.FloatFalse, ir.FloatTrue, "a floating-point comparison, such as 'oeq'")
}

func (p *parser) parseTerminator(inst *ir.Value) {
	switch inst.Type = p.types.Void; inst.Op {
	case ir.OpRet:
		if t := p.parseType(); !t.IsVoid() {
			p.push(p.parseValue(t))
		}
	case ir.OpBr:
		if p.pushTyped(1); p.operands[0].Type != p.types.Label {
			inst.Op = ir.OpCondBr
			p.expect(',')
			p.pushTyped(2)
		}
	case ir.OpSwitch:
		p.pushTyped(2)
		for p.expect('['); !p.accept(']'); {
			p.pushTyped(2)
		}
	case ir.OpIndirectBr:
		p.pushTyped(1)
		p.expect(',')
		p.expect('[')
		for n := 0; p.more(n, ']'); n++ {
			p.push(p.parseLabel())
		}
	case ir.OpResume:
		p.pushTyped(1)
	}
}

func (p *parser) parseMemoryOperands(inst *ir.Value) {
	switch inst.Op {
	case ir.OpAlloca:
		inst.Aux = p.parseType()
	case ir.OpLoad:
		inst.Type = p.parseType()
		p.expect(',')
		p.pushTyped(1)
	case ir.OpStore:
		p.pushTyped(2)
	case ir.OpGEP:
		inst.Aux = p.parseType()
		p.expect(',')
		p.pushTyped(1)
	case ir.OpFence:
		inst.Order = p.parseScopeAndOrder()
	case ir.OpCmpXchg:
		p.pushTyped(3)
		inst.Order = p.parseScopeAndOrder()
		inst.FailureOrder = p.parseOrder()
	case ir.OpAtomicRMW:
		inst.RMW = expectNamed(p, ir.RMWXchg, ir.NumRMWOps-1, "an atomic operation, such as 'add'")
		p.pushTyped(2)
		inst.Order = p.parseScopeAndOrder()
	}
}

func (p *parser) parseOrder() ir.Ordering {
	return expectNamed(p, ir.Unordered, ir.SeqCst, "a memory order, such as 'seq_cst'")
}

func (p *parser) parseScopeAndOrder() ir.Ordering {
	start := p.start
	if p.acceptWord("singlethread") {
		p.details.scope = "singlethread"
	} else if p.acceptWord("syncscope") {
		p.expect('(')
		p.details.scope = p.parseString()
		p.expect(')')
	}
	if p.start > start {
		p.details.note(detailPlace, p.since(start))
	}
	return p.parseOrder()
}

// parsePhi reads the type and the first pair. The others are trailers.
func (p *parser) parsePhi(inst *ir.Value) {
	if inst.Type = p.parseType(); p.kind == '[' {
		p.parseIncoming(inst.Type)
	}
}

func (p *parser) parseIncoming(t *ir.Type) {
	p.expect('[')
	p.push(p.parseValue(t))
	p.expect(',')
	p.push(p.parseValue(p.types.Label))
	p.expect(']')
}

func (p *parser) parseLandingPad(inst *ir.Value) {
	if inst.Type = p.parseType(); p.acceptWord("cleanup") {
		inst.Flags |= ir.Cleanup
	}
	for p.acceptWord("catch") || p.acceptWord("filter") {
		p.push(p.parseTypedConstant())
	}
}

// parseTrailers reads the parts of an instruction that may each follow a comma.
func (p *parser) parseTrailers(inst *ir.Value) {
	for op := inst.Op; p.accept(','); {
		switch start := p.start; {
		case p.kind == tokMeta:
			if a := p.parseAttachment(); a.Kind == "dbg" {
				inst.Loc = a.Node
			} else {
				p.details.attachments = append(p.details.attachments, a)
				p.details.note(detailPlace, p.since(start))
			}
		case op == ir.OpGEP:
			p.pushTyped(1)
		case op == ir.OpPhi:
			p.parseIncoming(inst.Type)
		case op == ir.OpExtractValue || op == ir.OpInsertValue:
			p.details.indices = append(p.details.indices, p.parseUint32())
			p.details.note(detailPlace, p.since(start))
		case op >= ir.OpAlloca && op <= ir.OpAtomicRMW && op != ir.OpFence && p.acceptWord("align"):
			inst.Align = p.parseAlign()
		case op == ir.OpAlloca && p.word() == "addrspace":
			inst.Type = p.module.PointerTo(inst.Aux, p.parseAddrSpace(ir.PrivateSpace))
		case op == ir.OpAlloca && len(p.operands) == 0:
			p.pushTyped(1)
		default:
			p.unexpected("metadata")
		}
	}
}

// resultType works out the type of an instruction or constant expression that
// does not spell it. Operands that are wrong are left to the verifier where some type will do.
func (p *parser) resultType(v *ir.Value, indices []uint32) *ir.Type {
	switch v.Op {
	case ir.OpStore, ir.OpFence:
		return p.types.Void
	case ir.OpAlloca:
		return p.module.PointerTo(v.Aux, ir.PrivateSpace)
	case ir.OpGEP:
		return p.addressType(v)
	case ir.OpCmpXchg:
		return p.checked(int(v.Pos)-1, p.types.Struct(false, v.Args[1].Type, p.types.Bool))
	case ir.OpAtomicRMW, ir.OpSelect:
		return v.Args[1].Type
	case ir.OpICmp, ir.OpFCmp:
		return p.types.WithScalar(v.Args[0].Type, p.types.Bool)
	case ir.OpExtractElement:
		return v.Args[0].Type.Scalar()
	case ir.OpShuffleVector:
		return p.checked(int(v.Pos)-1, p.types.WithScalar(v.Args[2].Type, v.Args[0].Type.Scalar()))
	case ir.OpExtractValue:
		member := v.Args[0].Type.MemberAt(indices)
		if member == nil {
			p.fail(int(v.Pos)-1, diag.IRInvalid, "the indices name no member of %s", v.Args[0].Type.Brief())
		}
		return member
	}
	return v.Args[0].Type
}

func (p *parser) addressType(gep *ir.Value) *ir.Type {
	pointer := gep.Args[0].Type.Scalar()
	if p.module.TypedPointers {
		if pointee := gep.IndexedType(); pointee != nil {
			pointer = p.types.Pointer(pointee, pointer.Space)
		}
	}
	for _, operand := range gep.Args {
		if operand.Type.IsVector() {
			return p.checked(int(gep.Pos)-1, p.types.WithScalar(operand.Type, pointer))
		}
	}
	return pointer
}

// parseDebugRecord reads #dbg_value(...) and its like, whose last operand is the location.
func (p *parser) parseDebugRecord() *ir.Value {
	record := p.arena.New(ir.OpDebugRecord, p.types.Void)
	record.Pos, record.Name = position(p.start), p.spelling()[1:]
	operands := 3
	switch record.Name {
	case "dbg_value", "dbg_declare", "dbg_declare_value":
	case "dbg_label":
		operands = 1
	case "dbg_assign":
		operands = 6
	default:
		p.unexpected("a debug record, such as #dbg_value")
	}
	p.next()
	p.expect('(')
	for range operands {
		p.push(p.parseMetadataOperand())
		p.expect(',')
	}
	record.Loc, record.Args = p.parseNode(), p.popOperands(0)
	p.expect(')')
	return record
}
