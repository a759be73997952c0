package opencl

import (
	"slices"

	"github.com/spvreq/spvreq/llvm/internal/ir"
)

// A constantReplacer returns what is to stand for constant v in user, an
// instruction of function in or, if in is nil, a global.
type constantReplacer func(in *ir.Function, user, v *ir.Value) *ir.Value

// replaceConstants offers replace every function and constant expression in the module's code and initializers.
func replaceConstants(m *ir.Module, replace constantReplacer) {
	w := constantWalk{replace: replace}
	for _, g := range m.Globals {
		if w.in, w.user = nil, &g.Value; g.Init != nil {
			g.Init = w.visit(g.Init)
		}
		if w.in = g.Function; w.in != nil {
			w.visitCode()
		}
	}
}

type constantWalk struct {
	replace constantReplacer
	in      *ir.Function
	user    *ir.Value
	// done keeps the walk linear where constants share their parts.
	done map[*ir.Value]*ir.Value
}

func (w *constantWalk) visitCode() {
	for w.user = range w.in.Instructions() {
		for i, operand := range w.user.Args {
			if operand.MayHoldGlobal() {
				w.user.Args[i] = w.visit(operand)
			}
		}
	}
}

func (w *constantWalk) visit(v *ir.Value) *ir.Value {
	if v.Op == ir.OpFunction || v.Has(ir.ConstExpr) {
		if replaced := w.replace(w.in, w.user, v); replaced != v {
			return replaced
		}
	}
	if len(v.Args) == 0 || !v.MayHoldGlobal() {
		return v
	}
	if known := w.done[v]; known != nil {
		return known
	}
	result := w.visitParts(v)
	if w.done == nil {
		w.done = map[*ir.Value]*ir.Value{}
	}
	w.done[v] = result
	return result
}

func (w *constantWalk) visitParts(v *ir.Value) *ir.Value {
	result := v
	for i, part := range v.Args {
		replaced := w.visit(part)
		if replaced == part {
			continue
		}
		if result == v {
			changed := *v
			changed.Args = slices.Clone(v.Args)
			result = &changed
		}
		result.Args[i] = replaced
	}
	return result
}

// maxCasts bounds a chain of casts, which unreachable code can make a cycle.
const maxCasts = 16

// withoutCasts returns the pointer that v is a cast of.
func withoutCasts(v *ir.Value) *ir.Value {
	for range maxCasts {
		if !isPointerCast(v) {
			break
		}
		v = v.Args[0]
	}
	return v
}

func isPointerCast(v *ir.Value) bool {
	return (v.Op == ir.OpBitcast || v.Op == ir.OpAddrSpaceCast) && v.Type.IsPointer()
}

// variableType returns the type of the variable that a pointer is the start of, or nil.
func variableType(pointer *ir.Value) *ir.Type {
	switch v := withoutCasts(pointer); v.Op {
	case ir.OpAlloca:
		return v.Aux
	case ir.OpVariable:
		return v.Global().ValueType
	}
	return nil
}
