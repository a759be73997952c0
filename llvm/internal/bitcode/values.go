package bitcode

import "github.com/spvreq/spvreq/llvm/internal/ir"

// nextNumber is the number that the next value will have.
func (r *reader) nextNumber() uint32 { return uint32(len(r.globalValues) + len(r.values)) }

// known returns a value that must already be defined.
func (r *reader) known(number uint64) *ir.Value {
	if number < uint64(len(r.globalValues)) {
		return r.globalValues[number]
	}
	if local := number - uint64(len(r.globalValues)); local < uint64(len(r.values)) {
		return r.values[local]
	}
	r.fail("there is no value number %d", number)
	return r.arena.Undef(r.types.I32)
}

// valueOfType returns a value that may be defined later. It is then an empty instruction that define fills in.
func (r *reader) valueOfType(number uint32, t *ir.Type) *ir.Value {
	if number < r.nextNumber() || r.function == nil {
		return r.known(uint64(number))
	}
	v := r.awaited[number]
	if v == nil {
		if v = r.arena.New(ir.OpInvalid, t); r.awaited == nil {
			r.awaited = map[uint32]*ir.Value{}
		}
		r.awaited[number] = v
	}
	return v
}

// takeRelative reads a value's number, which an instruction gives as the distance back from its own.
func (r *reader) takeRelative() uint32 { return r.nextNumber() - uint32(r.take()) }

// takeValue reads an operand whose type is implied.
func (r *reader) takeValue(t *ir.Type) *ir.Value {
	switch t.Kind {
	case ir.MetadataKind:
		return r.metadataOperand(uint64(r.takeRelative()))
	case ir.LabelKind:
		return r.takeLabel()
	}
	return r.valueOfType(r.takeRelative(), t)
}

// takeTyped reads an operand that is followed by its type if it is defined later.
func (r *reader) takeTyped() *ir.Value {
	number := r.takeRelative()
	if number < r.nextNumber() {
		return r.known(uint64(number))
	}
	return r.valueOfType(number, r.takeType())
}

func (r *reader) takeLabel() *ir.Value {
	if b := choose(&r.stream, r.function.Blocks, r.take(), "block"); b != nil {
		return b.Label
	}
	return r.arena.Undef(r.types.Label)
}

// define numbers an instruction's result, and returns the value that earlier uses know it as.
func (r *reader) define(inst *ir.Value) *ir.Value {
	if len(r.awaited) > 0 {
		if used := r.awaited[r.nextNumber()]; used != nil {
			if delete(r.awaited, r.nextNumber()); used.Type != inst.Type {
				r.fail("a value is used as %s, and then defined as %s", used.Type.Brief(), inst.Type.Brief())
			}
			*used, inst = *inst, used
		}
	}
	r.values = append(r.values, inst)
	return inst
}
