package emit

import (
	"math"
	"strconv"
	"strings"

	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/llvm/internal/ir"
	"github.com/spvreq/spvreq/llvm/internal/output"
	"github.com/spvreq/spvreq/spirv"
)

// hints says which of the hints that are on many instructions the target covers.
type hints struct {
	wrapFlags, aliasScopes, cacheControls, maxError bool
	// fastMath has the bits that may be set.
	fastMath grammar.FPFastMathMode
	// mustNotFuse is set once a multiplication or addition is seen that may not be fused with another.
	mustNotFuse bool
	aliasIDs    map[aliasKey]spirv.ID
}

type aliasKey struct {
	op   grammar.Op
	node *ir.Metadata
}

func (e *emitter) chooseHints() {
	covers := func(d grammar.Decoration) bool { return e.target.Enumerant(grammar.KindDecoration, uint32(d)) }
	e.hints = hints{
		wrapFlags: covers(grammar.DecorationNoSignedWrap), aliasScopes: covers(grammar.DecorationAliasScopeINTEL),
		cacheControls: covers(grammar.DecorationCacheControlLoadINTEL), maxError: covers(grammar.DecorationFPMaxErrorDecorationINTEL),
		aliasIDs: map[aliasKey]spirv.ID{},
	}
	for _, bit := range grammar.KindFPFastMathMode.Enumerants() {
		if e.target.Covers(&bit.Availability) {
			e.hints.fastMath |= grammar.FPFastMathMode(bit.Value)
		}
	}
	// The finer flags replace Fast, which may not be used beside them.
	if e.hints.fastMath&grammar.FPFastMathModeAllowTransform != 0 {
		e.hints.fastMath &^= grammar.FPFastMathModeFast
	}
}

// annotate gives the result of an instruction its name, decorations and hints.
func (e *emitter) annotate(inst *ir.Value, result value) {
	e.name(result.id, inst.Name)
	if inst.Extra != nil {
		e.decorateFrom(result.id, inst.Attachment(decorationsKind), variableAlignment(inst))
		e.attachmentHints(inst, result)
	}
	if result.id != e.last.id {
		return
	}
	switch e.last.op {
	case grammar.OpVariable, grammar.OpVariableLengthArrayINTEL:
		e.alignment(result.id, inst.Align)
	case grammar.OpIAdd, grammar.OpISub, grammar.OpIMul, grammar.OpShiftLeftLogical:
		if e.hints.wrapFlags && inst.Has(ir.NoSignedWrap) {
			e.decorate(result.id, grammar.DecorationNoSignedWrap)
		}
		if e.hints.wrapFlags && inst.Has(ir.NoUnsignedWrap) {
			e.decorate(result.id, grammar.DecorationNoUnsignedWrap)
		}
	case grammar.OpFAdd, grammar.OpFSub, grammar.OpFMul:
		e.hints.mustNotFuse = e.hints.mustNotFuse || !inst.Has(ir.AllowContract)
		fallthrough
	case grammar.OpFDiv:
		e.fastMath(inst, result.id)
	default:
		takesFlags := inst.Op == ir.OpFNeg || inst.Op == ir.OpFCmp || e.last.op == grammar.OpExtInst
		if takesFlags && inst.Flags&ir.FastMath != 0 && e.target.AtLeast(grammar.Version1_6) {
			e.fastMath(inst, result.id)
		}
	}
}

var fastMathFlags = [...]struct {
	flags ir.Flags
	mode  grammar.FPFastMathMode
}{
	{ir.NoNaNs, grammar.FPFastMathModeNotNaN},
	{ir.NoInfs, grammar.FPFastMathModeNotInf},
	{ir.NoSignedZeros, grammar.FPFastMathModeNSZ},
	{ir.AllowReciprocal, grammar.FPFastMathModeAllowRecip},
	{ir.AllowContract, grammar.FPFastMathModeAllowContract},
	{ir.Reassoc, grammar.FPFastMathModeAllowReassoc},
	{ir.Reassoc | ir.AllowContract, grammar.FPFastMathModeAllowTransform},
	{ir.FastMath, grammar.FPFastMathModeFast},
}

func (e *emitter) fastMath(inst *ir.Value, id spirv.ID) {
	if inst.Flags&ir.FastMath == 0 {
		return
	}
	var mode grammar.FPFastMathMode
	for _, known := range fastMathFlags {
		if inst.Has(known.flags) {
			mode |= known.mode
		}
	}
	if mode &= e.hints.fastMath; mode != 0 {
		e.decorate(id, grammar.DecorationFPFastMathMode, word(mode))
	}
}

// variableAlignment is 0 unless inst makes a variable. That of a load is its pointer's, and says nothing of its result.
func variableAlignment(inst *ir.Value) ir.Align {
	if inst.Op == ir.OpAlloca {
		return inst.Align
	}
	return 0
}

func (e *emitter) attachmentHints(inst *ir.Value, result value) {
	if e.hints.maxError && result.t.Scalar().IsFloat() {
		if bound, ok := maxError(inst); ok {
			e.decorate(result.id, grammar.DecorationFPMaxErrorDecorationINTEL, word(bound))
		}
	}
	// A load has its scopes among its operands.
	if inst.Op != ir.OpCall || e.last.op != grammar.OpFunctionCall {
		return
	}
	for _, kind := range aliasKinds {
		if list := e.aliasScopes(inst.Attachment(kind.attachment)); list != 0 {
			e.decorate(result.id, kind.decoration, list)
		}
	}
}

// maxError returns the error that an instruction may make, as the bits of a float.
func maxError(inst *ir.Value) (uint32, bool) {
	if bound := inst.Attachment("fpmath").At(0).Constant(); bound != nil && bound.Type.Kind == ir.FloatKind {
		return uint32(bound.Bits), true
	}
	if attrs := inst.Details().Attrs; attrs != nil {
		if a := attrs.Function.Find("fpbuiltin-max-error"); a != nil {
			bound, err := strconv.ParseFloat(strings.TrimSuffix(a.Value, "f"), 32)
			return math.Float32bits(float32(bound)), err == nil
		}
	}
	return 0, false
}

var aliasKinds = [...]struct {
	attachment string
	bit        grammar.MemoryAccess
	decoration grammar.Decoration
}{
	{"alias.scope", grammar.MemoryAccessAliasScopeINTELMask, grammar.DecorationAliasScopeINTEL},
	{"noalias", grammar.MemoryAccessNoAliasINTELMask, grammar.DecorationNoAliasINTEL},
}

// aliasScopes returns the id for a list of scopes, or 0 if it is empty or the target does not cover it.
func (e *emitter) aliasScopes(list *ir.Metadata) spirv.ID {
	if !e.hints.aliasScopes || len(list.Fields()) == 0 {
		return 0
	}
	if known := e.hints.aliasIDs[aliasKey{grammar.OpAliasScopeListDeclINTEL, list}]; known != 0 {
		return known
	}
	var scopes []word
	for _, field := range list.Fields() {
		domain := e.aliasDeclaration(grammar.OpAliasDomainDeclINTEL, field.Node.At(1))
		scopes = append(scopes, e.aliasDeclaration(grammar.OpAliasScopeDeclINTEL, field.Node, domain))
	}
	return e.aliasDeclaration(grammar.OpAliasScopeListDeclINTEL, list, scopes...)
}

func (e *emitter) aliasDeclaration(op grammar.Op, node *ir.Metadata, operands ...word) spirv.ID {
	key := aliasKey{op, node}
	if e.hints.aliasIDs[key] == 0 {
		e.hints.aliasIDs[key] = e.NewID()
		e.Define(output.AnnotationSection, op, 0, e.hints.aliasIDs[key], operands...)
	}
	return e.hints.aliasIDs[key]
}

// cached returns a copy of operand i of inst with the cache controls that inst gives it, or the operand itself if there are none.
func (e *emitter) cached(inst *ir.Value, i int, operand value) value {
	if !e.hints.cacheControls || !operand.t.IsPointer() {
		return operand
	}
	pointer := operand
	for _, field := range inst.Attachment("spirv.DecorationCacheControlINTEL").Fields() {
		// Each is the decoration, the cache level, the control and the operand's position.
		control, _ := literals(field.Node, 0)
		if len(control) != 4 || int(control[3]) != i {
			continue
		}
		if d := grammar.Decoration(control[0]); d == grammar.DecorationCacheControlLoadINTEL || d == grammar.DecorationCacheControlStoreINTEL {
			// Each gets a copy of its own, since spirv-val refuses one decoration twice on an id, even for different levels.
			pointer = e.op(grammar.OpPtrAccessChain, operand.t, pointer.id, e.uint32(0))
			e.decorate(pointer.id, d, control[1], control[2])
		}
	}
	return pointer
}

// A namedHint is an attribute or attachment whose numbers are the operands of a decoration.
type namedHint struct {
	name       string
	decoration grammar.Decoration
}

var attributeHints = [...]namedHint{
	{"referenced-indirectly", grammar.DecorationReferencedIndirectlyINTEL},
	{"VCFunction", grammar.DecorationVectorComputeFunctionINTEL},
	{"VCStackCall", grammar.DecorationStackCallINTEL},
	{"VCCallable", grammar.DecorationVectorComputeCallableFunctionINTEL},
	{"VCSIMTCall", grammar.DecorationSIMTCallINTEL},
	{"VCGlobalVariable", grammar.DecorationVectorComputeVariableINTEL},
	{"VCByteOffset", grammar.DecorationGlobalVariableOffsetINTEL},
}

var functionAttachmentHints = [...]namedHint{
	{"initiation_interval", grammar.DecorationInitiationIntervalALTERA},
	{"max_concurrency", grammar.DecorationMaxConcurrencyALTERA},
	{"pipeline_kernel", grammar.DecorationPipelineEnableALTERA},
}

func (e *emitter) attributeHints(id spirv.ID, attrs ir.AttrSet) {
	for _, known := range attributeHints {
		if !attrs.Has(known.name) {
			continue
		}
		if len(grammar.KindDecoration.Enumerant(uint32(known.decoration)).Params) == 0 {
			e.hint(id, known.decoration)
		} else {
			e.hint(id, known.decoration, word(numericAttribute(attrs, known.name)))
		}
	}
}

func (e *emitter) functionHints(id spirv.ID, f *ir.Function) {
	e.attributeHints(id, f.Attrs.Function)
	for _, known := range functionAttachmentHints {
		if n, ok := f.Attachment(known.name).At(0).Uint(); ok {
			e.hint(id, known.decoration, word(n))
		}
	}
}

// kernelArgumentHints adds what a kernel's metadata says of its pointer parameter i.
func (e *emitter) kernelArgumentHints(id spirv.ID, f *ir.Function, i int) {
	// A location of -1 means none.
	if location, ok := f.Attachment("kernel_arg_buffer_location").At(i).Uint(); ok && int32(location) >= 0 {
		e.hint(id, grammar.DecorationBufferLocationALTERA, word(location))
	}
	const aligned = grammar.FunctionParameterAttributeRuntimeAlignedALTERA
	if n, _ := f.Attachment("kernel_arg_runtime_aligned").At(i).Uint(); n != 0 && e.target.Enumerant(grammar.KindFunctionParameterAttribute, uint32(aligned)) {
		e.decorate(id, grammar.DecorationFuncParamAttr, word(aligned))
	}
}
