package emit

import (
	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/llvm/internal/ir"
	"github.com/spvreq/spvreq/llvm/internal/output"
	"github.com/spvreq/spvreq/spirv"
)

// value returns an operand as it was emitted, or emits it if it is a constant.
func (e *emitter) value(v *ir.Value) value {
	if !v.IsLocal() {
		return e.constant(v)
	}
	if known := e.body.values[v.ID]; known.t != nil {
		return known
	}
	// Only after a fault is an operand missing.
	return e.placeholder(e.lower(v.Type))
}

func (e *emitter) id(v *ir.Value) spirv.ID { return e.value(v).id }

// valueAs returns an operand with lowered type t.
func (e *emitter) valueAs(v *ir.Value, t *ir.Type) value {
	switch {
	case !t.IsPointer() || !v.Type.IsPointer():
		return e.value(v)
	case v.Op == ir.OpZero:
		return e.null(t)
	case v.IsUndefined():
		return e.undefined(t)
	}
	return e.convertPointer(e.value(v), t)
}

// member returns an operand as a part of a composite.
func (e *emitter) member(v *ir.Value) value { return e.valueAs(v, e.lower(v.Type)) }

func (e *emitter) constant(v *ir.Value) value {
	switch v.Op {
	case ir.OpConstInt, ir.OpConstFloat:
		return e.number(v.Type, v.Bits, v.Details().High...)
	case ir.OpZero:
		return e.null(e.lower(v.Type))
	case ir.OpUndef, ir.OpPoison:
		return e.undefined(e.lower(v.Type))
	case ir.OpVariable:
		if v.Global().ThreadLocal != "" && e.in != nil {
			e.unsupported("@%s is thread_local, and a SPIR-V kernel has no such variables", v.Name)
		}
		return e.variable(v.Global())
	case ir.OpFunction:
		return e.functionPointer(v.Global().Function)
	case ir.OpWrapped:
		return e.constant(v.Args[0])
	case ir.OpAggregate, ir.OpString, ir.OpSplat:
	default:
		if !v.Has(ir.ConstExpr) {
			e.unsupported("SPIR-V has nothing like this operand of type %s", v.Type.Brief())
			return e.placeholder(e.lower(v.Type))
		}
	}
	return e.compound(v)
}

// compound emits a constant that has parts. Constants may share parts, so all but vectors, which are cheap, are remembered.
func (e *emitter) compound(v *ir.Value) value {
	remember := !v.Type.IsVector() || v.Has(ir.ConstExpr)
	if remember {
		if known, ok := e.composites[v]; ok {
			return known
		}
	}
	var result value
	wasInConstant := e.inConstant
	if e.inConstant = true; v.Has(ir.ConstExpr) {
		result = e.compute(v)
	} else {
		result = e.composite(v)
	}
	if e.inConstant = wasInConstant; remember {
		e.composites[v] = result
	}
	return result
}

// number returns the scalar constant with the given bits. high holds those above 64.
func (e *emitter) number(t *ir.Type, bits uint64, high ...uint64) value {
	resultType := e.typeID(t)
	switch {
	case t.IsBool() && bits == 0:
		return value{e.Intern(grammar.OpConstantFalse, resultType), atCompileTime, t}
	case t.IsBool():
		return value{e.Intern(grammar.OpConstantTrue, resultType), atCompileTime, t}
	}
	var room [2]word
	return value{e.Intern(grammar.OpConstant, resultType, appendNumber(room[:0], t, bits, high)...), atCompileTime, t}
}

// appendNumber appends a literal that is as wide as t.
func appendNumber(words []word, t *ir.Type, bits uint64, high []uint64) []word {
	for at := uint32(0); at < t.Bits; at += 32 {
		if at > 0 && at%64 == 0 {
			if bits = 0; len(high) > 0 {
				bits, high = high[0], high[1:]
			}
		}
		words = append(words, word(bits>>(at%64)))
	}
	return words
}

func (e *emitter) uint32(n uint32) spirv.ID { return e.number(e.types.I32, uint64(n)).id }

func (e *emitter) null(t *ir.Type) value {
	return value{e.Intern(grammar.OpConstantNull, e.typeID(t)), atCompileTime, t}
}

func (e *emitter) undefined(t *ir.Type) value {
	return value{e.Intern(grammar.OpUndef, e.typeID(t)), atCompileTime, t}
}

// splat returns the constant of type t, a scalar or a vector, with the given bits in each lane.
func (e *emitter) splat(t *ir.Type, bits uint64) value {
	lane := e.number(t.Scalar(), bits)
	if !t.IsVector() {
		return lane
	}
	return e.constantComposite(t, atCompileTime, e.pop(e.pushRepeated(lane.id, t.Len)))
}

func (e *emitter) pushRepeated(id spirv.ID, count uint64) (mark int) {
	mark = e.push()
	for range count {
		e.push(id)
	}
	return mark
}

func (e *emitter) composite(v *ir.Value) value {
	mark, latest := e.push(), atCompileTime
	switch {
	case v.Type.Members() == 0:
		return e.null(v.Type)
	case v.Op == ir.OpString:
		for i := range len(v.Name) {
			e.push(e.number(v.Type.Elem, uint64(v.Name[i])).id)
		}
	case v.Op == ir.OpSplat:
		lane := e.constituent(v.Args[0])
		latest = lane.stage
		e.pushRepeated(lane.id, v.Type.Len)
	default:
		for _, part := range v.Args {
			member := e.constituent(part)
			latest = max(latest, member.stage)
			e.push(member.id)
		}
	}
	return e.constantComposite(v.Type, latest, e.pop(mark))
}

// constituent returns a part of a composite constant. A variable cannot be one, but an address computed from it can.
func (e *emitter) constituent(v *ir.Value) value {
	member := e.member(v)
	if member.stage == atLoadTime {
		return e.op(grammar.OpInBoundsPtrAccessChain, member.t, member.id, e.uint32(0))
	}
	return member
}

func (e *emitter) constantComposite(t *ir.Type, latest stage, members []word) value {
	op, continued := grammar.OpConstantComposite, grammar.OpConstantCompositeContinuedINTEL
	if latest == atSpecialization {
		op, continued = grammar.OpSpecConstantComposite, grammar.OpSpecConstantCompositeContinuedINTEL
	}
	resultType := e.typeID(t)
	if len(members) <= maxMembers {
		return value{e.Intern(op, resultType, members...), latest, t}
	}
	id := e.NewID()
	e.defineLong(op, continued, resultType, id, members)
	return value{id, latest, t}
}

func (e *emitter) specConstantOp(op grammar.Op, t *ir.Type, operands []word) value {
	if !spirv.AllowedInSpecConstant(op) {
		e.unsupported("a constant expression cannot use %v", op)
	}
	return value{e.Intern(grammar.OpSpecConstantOp, e.typeID(t), append([]word{word(op)}, operands...)...), atSpecialization, t}
}

// A specKey identifies a scalar specialization constant, which may be asked for in many places.
type specKey struct {
	specID, bits uint64
	t            *ir.Type
}

// specConstant emits __spirv_SpecConstant(id, default).
func (e *emitter) specConstant(s *site) value {
	if len(s.args) != 2 || s.args[0].Op != ir.OpConstInt || s.args[1].Op != ir.OpConstInt && s.args[1].Op != ir.OpConstFloat ||
		s.args[1].Type.Bits > 64 || s.args[1].Type != s.result && !s.result.IsBool() {
		return e.misused(s, "takes a constant id, and a constant default of the result's type")
	}
	key := specKey{s.args[0].Bits, s.args[1].Bits, s.result}
	if known, ok := e.specs[key]; ok {
		return known
	}
	resultType := e.typeID(key.t)
	result := value{e.NewID(), atSpecialization, key.t}
	switch {
	case !key.t.IsBool():
		e.Define(output.GlobalSection, grammar.OpSpecConstant, resultType, result.id, appendNumber(nil, key.t, key.bits, nil)...)
	case key.bits == 0:
		e.Define(output.GlobalSection, grammar.OpSpecConstantFalse, resultType, result.id)
	default:
		e.Define(output.GlobalSection, grammar.OpSpecConstantTrue, resultType, result.id)
	}
	e.decorate(result.id, grammar.DecorationSpecId, word(key.specID))
	e.specs[key] = result
	return result
}

// specComposite emits __spirv_SpecConstantComposite(members...), as plain code if some member is not a constant.
func (e *emitter) specComposite(s *site) value {
	mark, allConstant := e.push(), true
	for _, arg := range s.args {
		member := e.member(arg)
		allConstant = allConstant && (member.stage == atCompileTime || member.stage == atSpecialization)
		e.push(member.id)
	}
	if allConstant {
		return e.constantComposite(e.lower(s.result), atSpecialization, e.pop(mark))
	}
	return e.op(grammar.OpCompositeConstruct, e.lower(s.result), e.pop(mark)...)
}
