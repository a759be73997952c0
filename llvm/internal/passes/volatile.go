package passes

import (
	"slices"

	"github.com/spvreq/spvreq/llvm/internal/ir"
	"github.com/spvreq/spvreq/spirv/diag"
)

func isVolatileGlobal(v *ir.Value) bool {
	return v.Op == ir.OpVariable && v.Global().Attrs.Function.Has("genx_volatile")
}

// newMentions returns a tracer from a value to the volatile globals that it is, is a bitcast of, or as a constant holds.
func newMentions(casts *tracer) *tracer {
	return &tracer{wanted: isVolatileGlobal, step: func(v *ir.Value) []*ir.Value {
		if v.IsConstant() {
			return v.Args
		}
		// A bitcast of any other constant is itself the offence, and the chain ends there.
		if casts.origins(v).only() != nil {
			return throughBitcasts(v)
		}
		return nil
	}}
}

func checkVolatileGlobals(m *ir.Module, r *ir.Report) {
	found := false
	for _, g := range m.Globals {
		if !isVolatileGlobal(&g.Value) {
			continue
		}
		if found = true; g.Type.Space != ir.PrivateSpace {
			r.Errorf(nil, &g.Value, diag.VolatileGlobalUse, "volatile global %s is in address space %d, but must be in address space 0",
				spell(&g.Value), g.Type.Space)
		}
	}
	if found {
		checkInitializers(m, r)
		m.EachDefinition(func(f *ir.Function) { checkVolatileUses(f, r) })
	}
}

func checkInitializers(m *ir.Module, r *ir.Report) {
	mentions := newMentions(nil)
	for _, g := range m.Globals {
		constants := []*ir.Value{g.Init}
		if f := g.Function; f != nil {
			constants = []*ir.Value{f.Prefix, f.Prologue, f.Personality}
		}
		for _, constant := range constants {
			if constant == nil {
				continue
			}
			for _, global := range mentions.origins(constant) {
				reportVolatileUse(r, nil, &g.Value, global, "is used in the definition of "+spell(&g.Value))
			}
		}
	}
}

func checkVolatileUses(f *ir.Function, r *ir.Report) {
	casts := &tracer{step: throughBitcasts, wanted: isVolatileGlobal}
	mentions := newMentions(casts)
	for inst := range f.Instructions() {
		var reported originSet
		for i, operand := range inst.Args {
			if !operand.Type.Scalar().IsPointer() && (!operand.IsConstant() || len(operand.Args) == 0) {
				continue
			}
			for _, global := range mentions.origins(operand) {
				misuse := "is used in a constant other than a bitcast"
				if casts.origins(operand).only() == global {
					misuse = volatileMisuse(inst, i)
				}
				if misuse != "" && !slices.Contains(reported, global) {
					reportVolatileUse(r, f, inst, global, misuse)
					reported = reported.union(originSet{global})
				}
			}
		}
	}
}

// volatileMisuse says what is wrong with a volatile global as operand i of an instruction, or returns "".
func volatileMisuse(inst *ir.Value, i int) string {
	switch kind := genXKindOf(inst.Called()); {
	case i == 0 && (inst.Op == ir.OpStore || kind == volatileStore):
		return "has its address stored"
	case inst.Op == ir.OpBitcast, i == 0 && kind == volatileLoad, i == 1 && kind == volatileStore:
		return ""
	case inst.Op == ir.OpLoad || inst.Op == ir.OpStore:
		if inst.Has(ir.Volatile) {
			return ""
		}
		return "is used by a " + inst.Op.String() + " that is not volatile"
	case inst.Called() != nil:
		return "is passed to " + spell(inst.Callee())
	}
	return "is used by " + inst.Op.String()
}

func reportVolatileUse(r *ir.Report, in *ir.Function, at, global *ir.Value, misuse string) {
	r.Errorf(in, at, diag.VolatileGlobalUse, "volatile global %s %s", spell(global), misuse).
		Suggest("reach it only with genx.vload, genx.vstore, or a volatile load or store, through any bitcasts")
}
