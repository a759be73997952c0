package legalize

import (
	"slices"

	"github.com/spvreq/spvreq/llvm/internal/ir"
	"github.com/spvreq/spvreq/spirv/diag"
)

// A constantScanner finds the operands that take instructions to compute: constant
// expressions, aliases, groups, and aggregates that hold any of those.
type constantScanner struct {
	// nested remembers aggregates within aggregates, which bitcode can share exponentially often.
	nested map[*ir.Value]bool
}

func (s *constantScanner) needsInstructions(v *ir.Value) bool {
	if v.Op == ir.OpAggregate || v.Op == ir.OpSplat {
		return slices.ContainsFunc(v.Args, s.memberNeedsInstructions)
	}
	return v.Has(ir.ConstExpr) || v.Op == ir.OpAlias
}

func (s *constantScanner) memberNeedsInstructions(v *ir.Value) bool {
	if v.Op != ir.OpAggregate {
		return !v.IsConstant() || s.needsInstructions(v)
	}
	answer, ok := s.nested[v]
	if !ok {
		if answer = s.needsInstructions(v); s.nested == nil {
			s.nested = map[*ir.Value]bool{}
		}
		s.nested[v] = answer
	}
	return answer
}

// A materializer builds such operands where they are used.
type materializer struct {
	constantScanner
	// built holds what the current block has computed already.
	built   map[int]*ir.Value
	numbers constantNumbers
}

func (u *unit) materialize() {
	u.hasGroups = false
	m := materializer{built: map[int]*ir.Value{}}
	// A phi's operand is computed at the end of the block that it comes from.
	outgoing := make([][]**ir.Value, len(u.function.Blocks))
	for _, block := range u.function.Blocks {
		for _, phi := range block.Phis() {
			for i := 0; i < len(phi.Args); i += 2 {
				if from := phi.Args[i+1].Block.Index; m.needsInstructions(phi.Args[i]) {
					outgoing[from] = append(outgoing[from], &phi.Args[i])
				}
			}
		}
	}
	u.rewrite(func(b code, inst *ir.Value) *ir.Value {
		if inst.Op == ir.OpPhi {
			return inst
		}
		if inst.Op == ir.OpCall {
			inst.Args[len(inst.Args)-1] = directCallee(inst)
		}
		for i, operand := range inst.Args {
			inst.Args[i] = m.build(b, operand)
		}
		if inst.Op.IsTerminator() {
			for _, operand := range outgoing[inst.Block.Index] {
				*operand = m.build(b, *operand)
			}
			if len(m.built) > 0 {
				m.built = map[int]*ir.Value{}
			}
		}
		return inst
	})
}

func (m *materializer) build(b code, v *ir.Value) *ir.Value {
	if !m.needsInstructions(v) {
		return v
	}
	number := m.numbers.of(v)
	if m.built[number] == nil {
		m.built[number] = m.buildAnew(b, v)
	}
	return m.built[number]
}

func (m *materializer) buildAnew(b code, v *ir.Value) *ir.Value {
	if v.Op == ir.OpAlias {
		return m.build(b, v.Global().Init)
	}
	operands := make([]*ir.Value, len(v.Args))
	for i, operand := range v.Args {
		operands[i] = m.build(b, operand)
	}
	switch {
	case b.has(v.Type, refused) || v.Aux != nil && b.has(v.Aux, refused):
		b.abandoned = true
		b.refuse(diag.IRUnsupported, "a constant expression here uses a type that is too large, or that SPIR-V lacks")
		return b.Undef(v.Type)
	case v.Op == ir.OpSplat:
		return b.Splat(operands[0], v.Type)
	case v.Op == ir.OpAggregate:
		return b.Compose(v.Type, operands...)
	}
	inst := b.Clone(v, v.Type, operands...)
	if v.Details().InRange != "" {
		inst.Amend().InRange = ""
	}
	return inst
}

// directCallee looks through the aliases and casts that hide a function of the very type that is called.
func directCallee(call *ir.Value) *ir.Value {
	if target := underlying(call.Callee()); target.Op == ir.OpFunction && target.Global().ValueType == call.Aux {
		return target
	}
	return call.Callee()
}

// underlying returns what an alias or a constant cast of a pointer stands for.
func underlying(v *ir.Value) *ir.Value {
	for {
		switch {
		case v.Op == ir.OpAlias:
			v = v.Global().Init
		case v.Has(ir.ConstExpr) && (v.Op == ir.OpBitcast || v.Op == ir.OpAddrSpaceCast):
			v = v.Args[0]
		default:
			return v
		}
	}
}

// A constantMap rebuilds constants from the inside out, and each shared one only once.
type constantMap struct {
	// change returns the replacement of a constant whose operands are already replaced.
	change func(*ir.Value) *ir.Value
	done   map[*ir.Value]*ir.Value
}

func (m *constantMap) apply(v *ir.Value) *ir.Value {
	if len(v.Args) == 0 || v.IsInstruction() {
		return m.change(v)
	}
	if known := m.done[v]; known != nil {
		return known
	}
	result := v
	for i, operand := range v.Args {
		if changed := m.apply(operand); changed != operand {
			if result == v {
				own := *v
				own.Args, result = slices.Clone(v.Args), &own
			}
			result.Args[i] = changed
		}
	}
	if result = m.change(result); m.done == nil {
		m.done = map[*ir.Value]*ir.Value{}
	}
	m.done[v] = result
	return result
}
