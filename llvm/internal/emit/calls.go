package emit

import (
	"strings"

	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/llvm/internal/ir"
	"github.com/spvreq/spvreq/llvm/internal/output"
	"github.com/spvreq/spvreq/llvm/internal/text"
	"github.com/spvreq/spvreq/spirv"
	"github.com/spvreq/spvreq/spirv/diag"
)

func (e *emitter) call(call *ir.Value) value {
	if e.builtinCalledBy(call) != nil {
		return e.builtinCall(call)
	}
	args := call.CallArgs()
	if len(args) > len(call.Aux.Fields) {
		e.unsupported("SPIR-V has no calls with a variable number of arguments")
		return value{}
	}
	if call.Callee().Op == ir.OpAsm {
		signature := e.plainSignature(call.Aux)
		return e.callWith(grammar.OpAsmCallINTEL, e.assembly(call.Callee(), signature), signature, call)
	}
	signature := e.plainSignature(call.Aux)
	if callee := call.Called(); callee != nil && (callee.ValueType == call.Aux || e.plainSignature(callee.ValueType) == signature) {
		state := &e.globals[callee.ID]
		return e.callWith(grammar.OpFunctionCall, state.id, state.t, call)
	}
	pointer := e.value(call.Callee())
	if want := e.pointerTo(signature, codeSpace); pointer.t.Space == codeSpace {
		pointer = e.convertPointer(pointer, want)
	} else {
		pointer = e.op(grammar.OpConvertUToPtr, want, e.address(pointer).id)
	}
	return e.callWith(grammar.OpFunctionPointerCallINTEL, pointer.id, signature, call)
}

// plainSignature lowers the type of a function about which nothing else is known.
func (e *emitter) plainSignature(t *ir.Type) *ir.Type {
	entry := e.entry(t)
	if entry.signature != nil {
		return entry.signature
	}
	params := make([]*ir.Type, len(t.Fields))
	for i, param := range t.Fields {
		params[i] = e.lower(param)
	}
	signature := e.types.Function(e.lower(t.Elem), params, false)
	e.entry(t).signature = signature
	return signature
}

func (e *emitter) callWith(op grammar.Op, callee spirv.ID, signature *ir.Type, call *ir.Value) value {
	mark := e.push(callee)
	for i, t := range signature.Fields {
		e.push(e.cached(call, i, e.valueAs(call.Args[i], t)).id)
	}
	return e.op(op, signature.Elem, e.pop(mark)...)
}

func (e *emitter) functionPointer(f *ir.Function) value {
	state := &e.globals[f.ID]
	if state.builtin != nil {
		e.fail(diag.IRBuiltin, "the builtin %s has no address, and can only be called", f.Name)
		return e.placeholder(e.lower(f.Type))
	}
	t := e.pointerTo(state.t, codeSpace)
	return value{e.Intern(grammar.OpConstantFunctionPointerINTEL, e.typeID(t), state.id), atCompileTime, t}
}

// assembly declares inline assembly, which IR spells as keywords and then "instructions", "constraints".
func (e *emitter) assembly(asm *ir.Value, signature *ir.Type) spirv.ID {
	const keywords, instructions, constraints = 0, 1, 3
	// A quote within a string is escaped as \22.
	parts := append(strings.Split(asm.Name, `"`), make([]string, constraints)...)
	if e.asmTarget == 0 {
		e.asmTarget = e.Intern(grammar.OpAsmTargetINTEL, 0, e.symbol(e.module.Triple)...)
	}
	resultType, operands := e.typeID(signature.Elem), []word{e.typeID(signature), e.asmTarget}
	operands = append(append(operands, e.symbol(text.Unescape(parts[instructions]))...), e.symbol(text.Unescape(parts[constraints]))...)
	id := e.NewID()
	e.Define(output.GlobalSection, grammar.OpAsmINTEL, resultType, id, operands...)
	if hasWord(parts[keywords], "sideeffect") {
		e.decorate(id, grammar.DecorationSideEffectsINTEL)
	}
	return id
}
