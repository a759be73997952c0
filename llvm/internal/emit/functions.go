package emit

import (
	"slices"
	"strconv"

	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/internal/scratch"
	"github.com/spvreq/spvreq/llvm/internal/ir"
	"github.com/spvreq/spvreq/llvm/internal/output"
	"github.com/spvreq/spvreq/spirv"
)

// A body holds the tables for the function being emitted. They are reused from one to the next.
type body struct {
	// values and pointees are by Value.ID.
	values   []value
	pointees []*ir.Type
	result   *ir.Type
	// label is that of the SPIR-V block being emitted.
	label spirv.ID
	phis  phiTable
	loops loopTable
	// parents is scratch space for inference.
	parents []int32
}

// chosenType returns the lowered type of an instruction whose pointee is a free choice.
func (e *emitter) chosenType(inst *ir.Value) *ir.Type {
	if !inst.Type.IsPointer() || !inst.IsLocal() {
		return e.lower(inst.Type)
	}
	return e.lowerAs(inst.Type, e.body.pointees[inst.ID])
}

func (e *emitter) function(f *ir.Function) {
	state := &e.globals[f.ID]
	e.standAt(nil, &f.Value)
	params := e.functionHeader(f, state.id)
	if state.isKernel && state.called {
		// Drivers take a function that has an entry point's name for that entry point.
		e.name(state.id, f.Name+".body")
	} else {
		e.name(state.id, f.Name)
	}
	if !f.IsDeclaration() {
		e.functionBody(f, params)
	}
	e.do(grammar.OpFunctionEnd)
	if state.entry = state.id; state.isKernel && state.called {
		state.entry = e.kernelWrapper(f)
	}
}

// kernelWrapper emits the entry point for a kernel that is also called, which no entry point may be.
func (e *emitter) kernelWrapper(f *ir.Function) spirv.ID {
	e.standAt(nil, &f.Value)
	id, kernel := e.NewID(), e.globals[f.ID]
	e.name(id, f.Name)
	params := e.functionHeader(f, id)
	e.do(grammar.OpLabel, e.NewID())
	e.op(grammar.OpFunctionCall, kernel.t.Elem, append([]word{kernel.id}, params...)...)
	e.do(grammar.OpReturn)
	e.do(grammar.OpFunctionEnd)
	return id
}

// functionHeader emits an OpFunction and its parameters, and returns their ids.
func (e *emitter) functionHeader(f *ir.Function, id spirv.ID) []spirv.ID {
	signature := e.globals[f.ID].t
	e.Define(output.FunctionSection, grammar.OpFunction, e.typeID(signature.Elem), id, word(e.functionControl(f)), e.typeID(signature))
	e.decorateFrom(id, f.Attachment(decorationsKind), 0)
	e.parameterAttributes(id, signature.Elem, f.Attrs.Result, true)
	if e.functionHints(id, f); !e.globals[f.ID].isKernel {
		e.linkage(id, f.Global, f.IsDeclaration())
	}
	names, qualifiers := f.Attachment("kernel_arg_name"), f.Attachment("kernel_arg_type_qual")
	decorations := f.Attachment("spirv.ParameterDecorations")
	params := make([]spirv.ID, len(signature.Fields))
	for i, t := range signature.Fields {
		params[i] = e.op(grammar.OpFunctionParameter, t).id
		if name := names.At(i).Str(); name != "" {
			e.name(params[i], name)
		} else if i < len(f.Params) {
			e.name(params[i], f.Params[i].Name)
		}
		e.parameterAttributes(params[i], t, f.Attrs.Param(i), false)
		e.decorateFrom(params[i], decorations.At(i), 0)
		if t.IsPointer() {
			e.pointerParameter(params[i], f.Attrs.Param(i), qualifiers.At(i).Str())
			e.kernelArgumentHints(params[i], f, i)
		}
	}
	return params
}

func (e *emitter) functionControl(f *ir.Function) (control grammar.FunctionControl) {
	switch attrs := f.Attrs.Function; {
	case attrs.Has("noinline"):
		control = grammar.FunctionControlDontInline
	case attrs.Has("alwaysinline"):
		control = grammar.FunctionControlInline
	}
	if f.Attrs.Function.Has("optnone") && e.target.Enumerant(grammar.KindFunctionControl, uint32(grammar.FunctionControlOptNoneEXT)) {
		control |= grammar.FunctionControlOptNoneEXT
	}
	return control
}

func (e *emitter) parameterAttributes(id spirv.ID, t *ir.Type, attrs ir.AttrSet, isResult bool) {
	kept := make([]grammar.FunctionParameterAttribute, 0, 8)
	for i := range attrs {
		attribute, known := parameterAttribute(&attrs[i])
		extends := attribute == grammar.FunctionParameterAttributeZext || attribute == grammar.FunctionParameterAttributeSext
		if known && (extends && t.IsInt() || !extends && t.IsPointer() && !isResult) {
			kept = append(kept, attribute)
		}
	}
	// Each release of LLVM lists attributes in an order of its own.
	slices.Sort(kept)
	for _, attribute := range slices.Compact(kept) {
		e.decorate(id, grammar.DecorationFuncParamAttr, word(attribute))
	}
}

func parameterAttribute(a *ir.Attr) (attribute grammar.FunctionParameterAttribute, known bool) {
	switch a.Key {
	case "zeroext":
		attribute = grammar.FunctionParameterAttributeZext
	case "signext":
		attribute = grammar.FunctionParameterAttributeSext
	case "byval":
		attribute = grammar.FunctionParameterAttributeByVal
	case "sret":
		attribute = grammar.FunctionParameterAttributeSret
	case "noalias":
		attribute = grammar.FunctionParameterAttributeNoAlias
	case "nocapture":
		attribute = grammar.FunctionParameterAttributeNoCapture
	case "captures":
		return grammar.FunctionParameterAttributeNoCapture, a.Value == "none"
	case "readonly":
		attribute = grammar.FunctionParameterAttributeNoWrite
	default:
		return 0, false
	}
	return attribute, !a.Quoted
}

// pointerParameter decorates a parameter with what is known of its memory.
func (e *emitter) pointerParameter(id spirv.ID, attrs ir.AttrSet, qualifiers string) {
	e.alignment(id, ir.AlignOf(numericAttribute(attrs, "align")))
	if size := numericAttribute(attrs, "dereferenceable"); size > 0 && size == uint64(uint32(size)) {
		e.hint(id, grammar.DecorationMaxByteOffset, word(size))
	}
	if hasWord(qualifiers, "volatile") {
		e.decorate(id, grammar.DecorationVolatile)
	}
}

// numericAttribute returns the number that an attribute holds, or 0.
func numericAttribute(attrs ir.AttrSet, key string) (n uint64) {
	if a := attrs.Find(key); a != nil {
		n, _ = strconv.ParseUint(a.Value, 10, 64)
	}
	return n
}

func (e *emitter) functionBody(f *ir.Function, params []spirv.ID) {
	state, b := &e.globals[f.ID], &e.body
	b.values, b.pointees, b.result = scratch.Cleared(b.values, int(f.NumValues)), state.pointees, state.t.Elem
	state.pointees = nil
	for i, param := range f.Params {
		b.values[param.ID] = value{params[i], atRunTime, state.t.Fields[i]}
	}
	for _, block := range f.Blocks {
		b.values[block.Label.ID] = value{e.NewID(), atRunTime, block.Label.Type}
	}
	b.phis.collect(f)
	e.findLoops(f)
	for _, block := range f.Blocks {
		e.block(f, block)
	}
	e.finishPhis()
}

func (e *emitter) block(f *ir.Function, block *ir.Block) {
	e.standAt(f, block.Insts[0])
	e.startBlock(e.id(block.Label))
	e.name(e.body.label, block.Label.Name)
	if block.Index == 0 {
		e.localVariables(f)
	}
	for _, inst := range block.Insts {
		e.standAt(f, inst)
		e.line(inst.Loc)
		if inst.Op.IsTerminator() {
			e.leave(block)
			e.terminator(block, inst)
			continue
		}
		firstNew := e.Bound()
		result := e.compute(inst)
		if e.body.values[inst.ID] = result; result.id >= firstNew && result.stage == atRunTime {
			e.annotate(inst, result)
		}
	}
}

func (e *emitter) startBlock(label spirv.ID) {
	e.do(grammar.OpLabel, label)
	e.body.label, e.lines.current = label, sourceLine{}
}
