package emit

import (
	"strings"

	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/llvm/internal/ir"
	"github.com/spvreq/spvreq/llvm/internal/legalize"
	"github.com/spvreq/spvreq/llvm/internal/mangle"
	"github.com/spvreq/spvreq/spirv/diag"
)

// A builtin is a declaration that stands for an instruction: an intrinsic, or a
// function named __spirv_<Op>, __spirv_ocl_<name> or __spirv_BuiltIn<Name>.
type builtin struct {
	// name is without mangling.
	name string
	kind builtinKind
	op   grammar.Op
	// info describes op, or the OpenCL.std instruction if op is OpExtInst.
	info     *grammar.Instruction
	variable grammar.BuiltIn
	// postfixes are what follows the instruction's name, such as "Rint_sat_rte".
	postfixes string
	// mangled holds the parameters' types once they have been needed.
	mangled []*mangle.Type
	// direct is the instruction for an intrinsic that is called with the signature directFor.
	direct    legalize.Instruction
	directFor *ir.Type
}

type builtinKind uint8

const (
	unknownBuiltin builtinKind = iota
	instructionBuiltin
	variableBuiltin
	intrinsicBuiltin
)

const (
	builtinPrefix  = "__spirv_"
	variablePrefix = builtinPrefix + "BuiltIn"
	unknownName    = "names no instruction or built-in variable that a kernel can use"
)

// builtinNamed describes the declaration with a symbol, and returns nil if that is no builtin.
func builtinNamed(symbol string) *builtin {
	if ir.IsReserved(symbol) {
		return &builtin{name: symbol, kind: intrinsicBuiltin}
	}
	name, _ := mangle.Base(symbol)
	name, _, _ = strings.Cut(name, ".")
	rest, isBuiltin := strings.CutPrefix(name, builtinPrefix)
	if !isBuiltin {
		return nil
	}
	b := &builtin{name: name}
	if variable, ok := strings.CutPrefix(name, variablePrefix); ok {
		if known := grammar.KindBuiltIn.EnumerantNamed(variable); known != nil {
			b.kind, b.variable = variableBuiltin, grammar.BuiltIn(known.Value)
		}
	} else if extended, ok := strings.CutPrefix(rest, "ocl_"); ok {
		b.findExtended(extended)
	} else {
		rest, b.postfixes, _ = strings.Cut(rest, "_")
		if typed, ok := strings.CutPrefix(rest, "Untyped"); ok && strings.HasSuffix(rest, "AccessChainKHR") {
			// Every pointer that is emitted has a type.
			rest = strings.TrimSuffix(typed, "KHR")
		}
		if op, ok := grammar.OpNamed("Op" + rest); ok && isCallable(op) {
			b.kind, b.op, b.info = instructionBuiltin, op, op.Info()
		}
	}
	return b
}

// findExtended takes the longest name that the set has, since names hold underscores too.
func (b *builtin) findExtended(name string) {
	for end := len(name); end > 0; end = strings.LastIndexByte(name[:end], '_') {
		postfixes := strings.TrimLeft(name[end:], "_")
		if info := grammar.OpenCLSet.InstructionNamed(name[:end]); info != nil && (postfixes == "" || isPostfix(postfixes)) {
			b.kind, b.op, b.info, b.postfixes = instructionBuiltin, grammar.OpExtInst, info, postfixes
			return
		}
	}
}

func isPostfix(text string) bool {
	first, _, _ := strings.Cut(text, "_")
	_, rounds := roundingMode(first)
	return rounds || strings.HasPrefix(first, "R")
}

func roundingMode(postfix string) (grammar.FPRoundingMode, bool) {
	switch postfix {
	case "rte":
		return grammar.FPRoundingModeRTE, true
	case "rtz":
		return grammar.FPRoundingModeRTZ, true
	case "rtp":
		return grammar.FPRoundingModeRTP, true
	case "rtn":
		return grammar.FPRoundingModeRTN, true
	}
	return 0, false
}

// isCallable reports whether a call can stand for op: it leaves the module's structure alone.
func isCallable(op grammar.Op) bool {
	switch op.Info().Class {
	case grammar.ClassAnnotation, grammar.ClassDebug, grammar.ClassExtension, grammar.ClassFunction,
		grammar.ClassModeSetting, grammar.ClassTypeDeclaration, grammar.ClassGraph:
		return false
	case grammar.ClassControlFlow:
		return op == grammar.OpLifetimeStart || op == grammar.OpLifetimeStop || op == grammar.OpAbortKHR
	}
	return op != grammar.OpVariable && op != grammar.OpUntypedVariableKHR && op != grammar.OpSpecConstantOp
}

// builtinCalledBy returns the builtin that inst calls, or nil.
func (e *emitter) builtinCalledBy(inst *ir.Value) *builtin {
	if inst.Op != ir.OpCall || inst.Callee().Op != ir.OpFunction {
		return nil
	}
	return e.globals[inst.Callee().ID].builtin
}

// A site is one call of a builtin, as the instruction sees it.
type site struct {
	*builtin
	call *ir.Value
	// args start after sret, the pointer through which a struct may be returned.
	args   []*ir.Value
	sret   *ir.Value
	result *ir.Type
	// next is the first argument that is not yet an operand.
	next int
}

func (e *emitter) siteOf(call *ir.Value) site {
	s := site{builtin: e.builtinCalledBy(call), call: call, args: call.CallArgs(), result: call.Type}
	if !s.result.IsVoid() || len(s.args) == 0 || !s.args[0].Type.IsPointer() {
		return s
	}
	for _, attrs := range []*ir.Attrs{call.Details().Attrs, call.Called().Attrs} {
		if sret := attrs.Param(0).Find("sret"); sret != nil && sret.Type != nil {
			s.sret, s.args, s.result = s.args[0], s.args[1:], sret.Type
			break
		}
	}
	return s
}

// position returns the place among the call's arguments of s.args[i].
func (s *site) position(i int) int {
	if s.sret != nil {
		return i + 1
	}
	return i
}

// misused reports a call that does not fit its builtin. complaint follows the builtin's name.
func (e *emitter) misused(s *site, complaint string, args ...any) value {
	e.fail(diag.IRBuiltin, "%s "+complaint, append([]any{s.name}, args...)...)
	return e.placeholder(e.lower(s.result))
}

func (e *emitter) builtinCall(call *ir.Value) value {
	s := e.siteOf(call)
	var result value
	switch {
	case s.kind == unknownBuiltin:
		result = e.misused(&s, unknownName)
	case s.kind == intrinsicBuiltin:
		result = e.intrinsic(&s)
	case s.kind == variableBuiltin:
		result = e.readBuiltIn(&s)
	case s.op == grammar.OpSpecConstant:
		result = e.specConstant(&s)
	case s.op == grammar.OpSpecConstantComposite:
		result = e.specComposite(&s)
	default:
		result = e.instruction(&s)
	}
	if s.sret == nil || result.t == nil {
		return result
	}
	e.do(grammar.OpStore, e.pointingTo(s.sret, result.t).id, result.id)
	return value{}
}

func (e *emitter) intrinsic(s *site) value {
	if s.directFor != s.call.Aux {
		if strings.HasPrefix(s.name, "llvm.memcpy.") {
			return e.copyMemory(s)
		}
		direct, known := legalize.Direct(s.call, e.target)
		if !known {
			return e.misused(s, "has no SPIR-V instruction for these types")
		}
		s.direct, s.directFor, s.op, s.info = direct, s.call.Aux, direct.Op, direct.Op.Info()
		if direct.Op == grammar.OpExtInst {
			s.info = grammar.OpenCLSet.Instruction(direct.Ext)
		}
	}
	if s.op == grammar.OpMaskedGatherINTEL || s.op == grammar.OpMaskedScatterINTEL {
		return e.maskedAccess(s)
	}
	s.args = s.args[:min(len(s.args), s.direct.Operands)]
	return e.instruction(s)
}

// instruction emits a builtin's instruction, with the operands that the grammar lists for it.
func (e *emitter) instruction(s *site) value {
	if s.info.HasResult == s.result.IsVoid() && s.op != grammar.OpExtInst {
		if s.info.HasResult {
			return e.misused(s, "has a result, and is called as void")
		}
		return e.misused(s, "has no result, and is called as %s", s.result.Brief())
	}
	mark := e.push()
	if s.op == grammar.OpExtInst {
		e.push(e.importOpenCL(), word(s.info.Opcode))
	}
	if !e.pushOperands(s, s.info.Operands) || !e.checkAllUsed(s) {
		e.pop(mark)
		return e.placeholder(e.lower(s.result))
	}
	if !s.info.HasResult && s.op != grammar.OpExtInst {
		if e.do(s.op, e.pop(mark)...); s.op == grammar.OpAbortKHR {
			// That ended the block, and what follows needs another.
			e.startBlock(e.NewID())
		}
		return value{}
	}
	return e.instructionResult(s, mark)
}

// instructionResult emits an instruction whose operands are on the stack from mark on.
func (e *emitter) instructionResult(s *site, mark int) value {
	t := e.resultType(s)
	if s.info.Class == grammar.ClassConstantCreation && s.op != grammar.OpExtInst {
		return value{e.Intern(s.op, e.typeID(t), e.pop(mark)...), atCompileTime, t}
	}
	result := e.op(s.op, t, e.pop(mark)...)
	for postfix := range strings.SplitSeq(s.postfixes, "_") {
		if mode, rounds := roundingMode(postfix); rounds && !strings.HasPrefix(s.info.Name, "vstore") {
			e.decorate(result.id, grammar.DecorationFPRoundingMode, word(mode))
		} else if postfix == "sat" && s.op != grammar.OpSatConvertSToU && s.op != grammar.OpSatConvertUToS {
			e.decorate(result.id, grammar.DecorationSaturatedConversion)
		}
	}
	if !t.Scalar().IsBool() || !s.result.Scalar().IsInt() || s.result.Scalar().IsBool() {
		return result
	}
	// As in OpenCL C, true is 1 in a scalar and all ones in a vector.
	truth := uint64(1)
	if t.IsVector() {
		truth = 1<<min(64, s.result.Elem.Bits) - 1
	}
	return e.op(grammar.OpSelect, s.result, result.id, e.splat(s.result, truth).id, e.splat(s.result, 0).id)
}
