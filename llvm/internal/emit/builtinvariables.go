package emit

import (
	"slices"

	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/internal/facts"
	"github.com/spvreq/spvreq/llvm/internal/ir"
	"github.com/spvreq/spvreq/llvm/internal/output"
	"github.com/spvreq/spvreq/spirv/diag"
)

// builtInType returns the type that the OpenCL environment gives a built-in variable, or nil.
func (e *emitter) builtInType(variable grammar.BuiltIn) *ir.Type {
	if variable == grammar.BuiltInDeviceBarrierExecutionValidINTEL {
		return e.types.Bool
	}
	switch bits, lanes := facts.KernelBuiltIn(variable, e.target.PointerBits); lanes {
	case 0:
		return nil
	case 1:
		return e.types.Int(bits)
	default:
		return e.types.Vector(e.types.Int(bits), uint64(lanes))
	}
}

// builtInVariable returns the input variable that a call reads, and emits it the first time.
func (e *emitter) builtInVariable(s *site) value {
	variable, known := e.builtIns[s.variable]
	if !known {
		t := e.builtInType(s.variable)
		if t == nil {
			t = e.lower(s.result)
		}
		t = e.pointerTo(t, inputSpace)
		resultType := e.typeID(t)
		variable = value{e.NewID(), atLoadTime, t}
		e.Define(output.GlobalSection, grammar.OpVariable, resultType, variable.id, word(grammar.StorageClassInput))
		e.name(variable.id, s.name)
		e.decorate(variable.id, grammar.DecorationBuiltIn, word(s.variable))
		e.decorate(variable.id, grammar.DecorationConstant)
		e.builtIns[s.variable] = variable
	}
	e.globals[s.call.Callee().ID].value = variable
	return variable
}

// readBuiltIn emits __spirv_BuiltInX(), which is the whole value, or __spirv_BuiltInX(lane).
func (e *emitter) readBuiltIn(s *site) value {
	if s.variable == grammar.BuiltInDeviceBarrierExecutionValidINTEL && s.result.IsInt() && !e.target.Capability(grammar.CapabilityDeviceBarrierINTEL) {
		// Without the capability, nothing makes such a barrier valid.
		return e.splat(s.result, 0)
	}
	variable := e.builtInVariable(s)
	result := e.op(grammar.OpLoad, variable.t.Elem, variable.id)
	if len(s.args) == 1 && s.args[0].Type.IsInt() && result.t.IsVector() {
		switch lane, isConstant := s.args[0].Uint(); {
		case !isConstant:
			result = e.op(grammar.OpVectorExtractDynamic, result.t.Elem, result.id, e.id(s.args[0]))
		case lane < result.t.Len:
			result = e.op(grammar.OpCompositeExtract, result.t.Elem, result.id, word(lane))
		default:
			result = e.undefined(result.t.Elem)
		}
	} else if len(s.args) > 0 {
		return e.misused(s, "is a %s, and cannot be read with these arguments", result.t.Brief())
	}
	switch {
	case result.t == s.result:
		return result
	case result.t.IsBool() && s.result.IsInt():
		return e.op(grammar.OpSelect, s.result, result.id, e.splat(s.result, 1).id, e.splat(s.result, 0).id)
	case result.t.Lanes() == s.result.Lanes() && result.t.Scalar().IsInt() && s.result.Scalar().IsInt():
		return e.op(grammar.OpUConvert, s.result, result.id)
	}
	return e.misused(s, "gives a %s, and is read as a %s", result.t.Brief(), s.result.Brief())
}

// A builtInAddress is a pointer into a built-in variable that IR declares as a global.
type builtInAddress struct {
	variable *ir.Global
	// The offset is in bytes, and lane, if set, adds that many lanes.
	offset uint64
	lane   *ir.Value
}

// readBuiltInVariables turns loads from globals named __spirv_BuiltIn* into calls.
// Such a global is in no memory that a pointer can reach, so its address may lead only to loads.
func (e *emitter) readBuiltInVariables() {
	if !slices.ContainsFunc(e.module.Globals, func(g *ir.Global) bool { return isBuiltInVariable(&g.Value) }) {
		return
	}
	for _, f := range e.module.Definitions() {
		e.foldBuiltInLoads(f)
	}
}

func (e *emitter) foldBuiltInLoads(f *ir.Function) {
	addresses := map[*ir.Value]builtInAddress{}
	addressOf := func(v *ir.Value) (builtInAddress, bool) {
		if isBuiltInVariable(v) {
			return builtInAddress{variable: v.Global()}, true
		}
		address, ok := addresses[v]
		return address, ok
	}
	f.Rewrite(func(b *ir.Builder, inst *ir.Value) *ir.Value {
		if len(inst.Args) == 0 {
			return inst
		}
		address, isBuiltIn := addressOf(inst.Args[0])
		switch {
		case !isBuiltIn:
		case inst.Op == ir.OpBitcast, inst.Op == ir.OpAddrSpaceCast, inst.Op == ir.OpGEP && e.advance(&address, inst):
			addresses[inst] = address
			return nil
		case inst.Op == ir.OpLoad:
			if loaded := e.loadBuiltIn(b, address, inst.Type); loaded != nil {
				return loaded
			}
		}
		return inst
	})
	for inst := range f.Instructions() {
		for _, operand := range inst.Args {
			if address, isBuiltIn := addressOf(operand); isBuiltIn {
				e.refuseAddress(f, inst, address.variable.Name)
			}
		}
	}
}

func (e *emitter) refuseAddress(f *ir.Function, user *ir.Value, variable string) {
	complaint := "can only be loaded, whole or by lanes"
	if builtinNamed(variable).kind == unknownBuiltin {
		complaint = unknownName
	}
	e.report.Errorf(f, user, diag.IRBuiltin, "%s %s", variable, complaint)
}

func isBuiltInVariable(v *ir.Value) bool {
	return v.Op == ir.OpVariable && v.Global().Init == nil && v.Global().HasPrefix(variablePrefix)
}

// advance adds a GEP's offset to an address, and reports whether it could.
func (e *emitter) advance(address *builtInAddress, gep *ir.Value) bool {
	t := gep.Aux
	for i, index := range gep.Args[1:] {
		n, isConstant := index.Int()
		if i > 0 && t.Kind == ir.StructKind {
			address.offset, t = address.offset+e.layout.Offset(t, index.Bits), t.Member(index.Bits)
			continue
		}
		if i > 0 {
			t = t.Elem
		}
		switch {
		case isConstant:
			address.offset += uint64(n) * e.layout.Size(t)
		case address.lane == nil && e.layout.Size(t) == e.layout.Size(address.variable.ValueType.Scalar()):
			address.lane = index
		default:
			return false
		}
	}
	return true
}

// loadBuiltIn builds the calls that read a t at an address. It returns nil unless each lane of t lies within a lane of the variable.
func (e *emitter) loadBuiltIn(b *ir.Builder, address builtInAddress, t *ir.Type) *ir.Value {
	whole := address.variable.ValueType
	read := func(result *ir.Type, args ...*ir.Value) *ir.Value {
		return b.CallNamed(ir.Overload(address.variable.Name, result), result, args...)
	}
	lane, piece := whole.Scalar(), t.Scalar()
	laneSize, pieceSize := e.layout.Size(lane), e.layout.Size(piece)
	switch {
	case (t == whole || whole.IsBool() && t == b.Types.I8) && address.lane == nil && address.offset == 0:
		// Legalization loads a Boolean as a byte.
		return read(t)
	case !lane.IsInt() || !piece.IsInt() || piece.Bits > lane.Bits || address.offset%pieceSize != 0 || address.offset >= e.layout.Size(whole):
		return nil
	}
	pieces := make([]*ir.Value, t.Lanes())
	for i := range pieces {
		offset := address.offset + uint64(i)*pieceSize
		var index []*ir.Value
		if whole.IsVector() {
			index = append(index, b.I32(int64(offset/laneSize)))
		}
		if whole.IsVector() && address.lane != nil {
			index[0] = b.Binary(ir.OpAdd, b.Resize(ir.OpSExt, address.lane, b.Types.I32), index[0])
		}
		if pieces[i] = read(lane, index...); offset%laneSize != 0 {
			pieces[i] = b.Binary(ir.OpLShr, pieces[i], b.Int(lane, int64(offset%laneSize*8)))
		}
		pieces[i] = b.Resize(ir.OpZExt, pieces[i], piece)
	}
	if !t.IsVector() {
		return pieces[0]
	}
	return b.Compose(t, pieces...)
}
