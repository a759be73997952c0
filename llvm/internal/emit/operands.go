package emit

import (
	"strings"

	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/llvm/internal/ir"
	"github.com/spvreq/spvreq/llvm/internal/mangle"
)

// pushOperands turns a builtin's next arguments into the listed operands. If they do not fit, it reports that.
func (e *emitter) pushOperands(s *site, operands []grammar.Operand) bool {
	for i := range operands {
		operand := &operands[i]
		if s.next == len(s.args) && operand.Count == grammar.One {
			if !e.pushImplied(s, operand) {
				e.misused(s, "lacks an argument for its operand %q", operand.Name)
				return false
			}
			continue
		}
		for again := s.next < len(s.args); again; again = operand.Count == grammar.Many && s.next < len(s.args) {
			if !e.pushOperand(s, operand) {
				return false
			}
		}
	}
	return true
}

// pushImplied pushes a last operand that the call's type or name already gives.
func (e *emitter) pushImplied(s *site, operand *grammar.Operand) bool {
	switch {
	case s.op == grammar.OpExtInst && operand.Kind == grammar.KindLiteralInteger:
		e.push(word(s.result.Lanes()))
	case operand.Kind == grammar.KindStorageClass && s.result.IsPointer():
		class, _ := storageClass(e.resultSpace(s))
		e.push(word(class))
	case operand.Kind == grammar.KindFPRoundingMode:
		mode, rounds := roundingMode(s.postfixes[strings.LastIndexByte(s.postfixes, '_')+1:])
		e.push(word(mode))
		return rounds
	default:
		return false
	}
	return true
}

func (e *emitter) checkAllUsed(s *site) bool {
	// SYCL passes the storage class to the implicit cast too.
	if s.next < len(s.args) && s.op != grammar.OpGenericCastToPtr {
		e.misused(s, "takes at most %d arguments here, and has %d", s.next, len(s.args))
		return false
	}
	return true
}

func (e *emitter) pushOperand(s *site, operand *grammar.Operand) bool {
	arg := s.args[s.next]
	if operand.Kind.IsID() {
		e.pushID(s, operand)
		return true
	}
	if s.next++; operand.Kind == grammar.KindStorageClass && e.pushImplied(s, operand) {
		// Callers disagree on how to number it.
		return true
	}
	n, isConstant := arg.Uint()
	if !isConstant || operand.Kind == grammar.KindLiteralString || operand.Kind.Category() == grammar.Pair {
		e.misused(s, "takes an integer constant as argument %d, for its operand %q", s.position(s.next), operandName(operand))
		return false
	}
	if operand.Kind == grammar.KindImageOperands && s.nextIsLevelZero(grammar.ImageOperands(n)) {
		s.next++
		if n &^= uint64(grammar.ImageOperandsLod); n == 0 {
			return true
		}
	}
	e.push(word(n))
	switch operand.Kind.Category() {
	case grammar.Enum:
		return e.pushParameters(s, operand.Kind, uint32(n))
	case grammar.Mask:
		for bits := uint32(n); bits != 0; bits &= bits - 1 {
			if !e.pushParameters(s, operand.Kind, bits&-bits) {
				return false
			}
		}
	}
	return true
}

// nextIsLevelZero reports whether the argument after a read's or write's mask is a Lod of 0.
// That is the default, and validators and devices without mipmaps refuse to have it stated.
func (s *site) nextIsLevelZero(mask grammar.ImageOperands) bool {
	if s.op != grammar.OpImageRead && s.op != grammar.OpImageWrite || s.next == len(s.args) ||
		mask&(grammar.ImageOperandsBias|grammar.ImageOperandsLod) != grammar.ImageOperandsLod {
		return false
	}
	level := s.args[s.next]
	bits, isInt := level.Uint()
	return isInt && bits == 0 || level.Op == ir.OpZero || level.Op == ir.OpConstFloat && level.Bits == 0
}

func operandName(operand *grammar.Operand) string {
	if operand.Name == "" {
		return operand.Kind.String()
	}
	return operand.Name
}

func (e *emitter) pushParameters(s *site, kind grammar.Kind, n uint32) bool {
	enumerant := kind.Enumerant(n)
	if enumerant == nil {
		e.misused(s, "is given %d as its %v, which has no such value", n, kind)
		return false
	}
	return e.pushOperands(s, enumerant.Params)
}

func (e *emitter) pushID(s *site, operand *grammar.Operand) {
	i := s.next
	arg := s.args[i]
	switch s.next++; {
	case s.op == grammar.OpCooperativeMatrixLengthKHR:
		e.push(e.memberTypeID(arg.Type))
	case s.op == grammar.OpAbortKHR && operand == &s.info.Operands[0]:
		// The one argument gives both the message and its type.
		e.push(e.typeID(e.value(arg).t))
		s.next--
	case arg.Op == ir.OpFunction && e.globals[arg.ID].builtin == nil && (operand.Name == "Invoke" || operand.Name == "Function"):
		e.push(e.globals[arg.ID].id)
	case arg.Type.IsPointer():
		e.push(e.cached(s.call, s.position(i), e.pointerOperand(s, i)).id)
	case arg.Type.Scalar().IsInt() && !arg.Type.Scalar().IsBool() && takesBool(s.op, operand):
		e.push(e.op(grammar.OpINotEqual, e.types.WithScalar(arg.Type, e.types.Bool), e.id(arg), e.splat(arg.Type, 0).id).id)
	default:
		e.push(e.id(arg))
	}
}

func (e *emitter) pointerOperand(s *site, i int) value {
	arg := s.args[i]
	if pointee := e.requiredPointee(s, i); pointee != nil && s.info.Class == grammar.ClassAtomic {
		return e.asGlobal(e.pointingTo(arg, pointee))
	} else if pointee != nil {
		return e.pointingTo(arg, pointee)
	}
	if first := s.firstPointer(); first != i && hasMatchingPointers(s.op) {
		return e.pointingTo(arg, e.operandPointee(s, first))
	}
	return e.value(arg)
}

func (s *site) firstPointer() int {
	for i, arg := range s.args {
		if arg.Type.IsPointer() {
			return i
		}
	}
	return -1
}

// operandPointee returns what the first pointer operand points to, as the instruction takes it.
func (e *emitter) operandPointee(s *site, i int) *ir.Type {
	if pointee := e.requiredPointee(s, i); pointee != nil {
		return pointee
	}
	return e.value(s.args[i]).t.Elem
}

func hasMatchingPointers(op grammar.Op) bool {
	switch op {
	case grammar.OpGroupAsyncCopy, grammar.OpCopyMemory, grammar.OpPtrEqual, grammar.OpPtrNotEqual, grammar.OpPtrDiff, grammar.OpSelect:
		return true
	}
	return false
}

// requiredPointee returns what a pointer argument must point to, or nil if anything will do.
func (e *emitter) requiredPointee(s *site, i int) *ir.Type {
	if s.kind != instructionBuiltin {
		return nil
	}
	if stated := e.statedPointee(s.call.Details().Attrs.Param(s.position(i))); stated != nil {
		return stated
	}
	if derived := e.derivedPointee(s, i); derived != nil && !derived.IsVoid() {
		return e.lower(derived)
	}
	if typed := s.args[i].Type.Elem; typed != nil && isPlain(typed) {
		return typed
	}
	if s.mangled == nil {
		signature, _ := mangle.Parse(s.call.Callee().Name)
		s.mangled = append([]*mangle.Type{}, signature.Params...)
	}
	if i < len(s.mangled) && !isAccessChain(s.op) {
		return e.mangledPointee(s.mangled[i])
	}
	return nil
}

// derivedPointee returns the pointee that follows from a call's other types, or nil.
func (e *emitter) derivedPointee(s *site, i int) *ir.Type {
	last := s.args[len(s.args)-1].Type
	switch op := s.op; {
	case op == grammar.OpExtInst:
		return e.extendedPointee(s, i)
	case op == grammar.OpGroupWaitEvents:
		return e.types.Target("spirv.Event", nil, nil)
	case s.info.Class == grammar.ClassDeviceSideEnqueue && i < len(s.info.Operands):
		return e.enqueuePointee(s.info.Operands[i].Name)
	case i != 0:
	case op == grammar.OpAtomicFlagTestAndSet, op == grammar.OpAtomicFlagClear:
		return e.types.I32
	case op == grammar.OpAtomicStore:
		return last
	case op == grammar.OpLoad, s.info.Class == grammar.ClassAtomic:
		return s.result
	case op == grammar.OpStore && len(s.args) > 1:
		return s.args[1].Type
	case op == grammar.OpSubgroupBlockReadINTEL:
		return s.result.Scalar()
	case op == grammar.OpSubgroupBlockWriteINTEL:
		return last.Scalar()
	}
	return nil
}

func (e *emitter) enqueuePointee(operand string) *ir.Type {
	switch operand {
	case "Wait Events", "Ret Event":
		return e.types.Target("spirv.DeviceEvent", nil, nil)
	case "Param":
		return e.types.I8
	}
	return nil
}

func (e *emitter) extendedPointee(s *site, i int) *ir.Type {
	switch grammar.ExtOp(s.info.Opcode) {
	case grammar.OpenCLFract, grammar.OpenCLModf, grammar.OpenCLSincos:
		return s.result
	case grammar.OpenCLFrexp, grammar.OpenCLLgammaR, grammar.OpenCLRemquo:
		return e.types.WithScalar(s.result, e.types.I32)
	case grammar.OpenCLVloadn:
		return s.result.Scalar()
	case grammar.OpenCLVstoren:
		return s.args[0].Type.Scalar()
	case grammar.OpenCLPrintf:
		if i == 0 {
			return e.types.I8
		}
	}
	if strings.Contains(s.info.Name, "_half") {
		return e.types.Half
	}
	return nil
}

func isAccessChain(op grammar.Op) bool {
	return op == grammar.OpAccessChain || op == grammar.OpInBoundsAccessChain || isPointerAccessChain(op)
}

func isPointerAccessChain(op grammar.Op) bool {
	return op == grammar.OpPtrAccessChain || op == grammar.OpInBoundsPtrAccessChain
}

// resultType returns the lowered type of the instruction's own result.
func (e *emitter) resultType(s *site) *ir.Type {
	if s.result.Scalar().IsInt() && returnsBool(s.op) {
		return e.types.WithScalar(s.result, e.types.Bool)
	}
	first := s.firstPointer()
	if !s.result.IsPointer() || first < 0 || s.op == grammar.OpLoad || s.op == grammar.OpBitcast {
		return e.lower(s.result)
	}
	pointee := e.operandPointee(s, first)
	if isPointerAccessChain(s.op) {
		pointee = e.lower(indexedType(pointee, s.args[2:]))
	} else if isAccessChain(s.op) {
		pointee = e.lower(indexedType(pointee, s.args[1:]))
	}
	return e.pointerTo(pointee, e.resultSpace(s))
}

// resultSpace is the address space of a pointer result. A checked cast knows global memory only as a whole.
func (e *emitter) resultSpace(s *site) ir.AddrSpace {
	if s.op == grammar.OpGenericCastToPtrExplicit && isWithinGlobal(s.result.Space) {
		return ir.GlobalSpace
	}
	return e.lower(s.result).Space
}

func isGroupLogical(op grammar.Op) bool {
	return op >= grammar.OpGroupNonUniformLogicalAnd && op <= grammar.OpGroupNonUniformLogicalXor ||
		op >= grammar.OpGroupLogicalAndKHR && op <= grammar.OpGroupLogicalXorKHR
}

// takesBool reports whether an operand is boolean, where C-like callers may pass an integer.
func takesBool(op grammar.Op, operand *grammar.Operand) bool {
	switch {
	case op == grammar.OpAny, op == grammar.OpAll, op >= grammar.OpLogicalEqual && op <= grammar.OpLogicalNot:
		return true
	case isGroupLogical(op):
		return operand.Name == "Value" || operand.Name == "X"
	}
	return operand.Name == "Predicate" || operand.Name == "Condition"
}

func returnsBool(op grammar.Op) bool {
	switch op {
	case grammar.OpSelect:
		return false
	case grammar.OpGroupAll, grammar.OpGroupAny, grammar.OpIsValidEvent, grammar.OpIsValidReserveId, grammar.OpAtomicFlagTestAndSet,
		grammar.OpGroupNonUniformElect, grammar.OpGroupNonUniformAll, grammar.OpGroupNonUniformAny, grammar.OpGroupNonUniformAllEqual,
		grammar.OpGroupNonUniformInverseBallot, grammar.OpGroupNonUniformBallotBitExtract, grammar.OpPtrEqual, grammar.OpPtrNotEqual,
		grammar.OpSubgroupAllKHR, grammar.OpSubgroupAnyKHR, grammar.OpSubgroupAllEqualKHR:
		return true
	}
	return op.Info().Class == grammar.ClassRelationalAndLogical || isGroupLogical(op)
}
