// Package opencl rewrites calls of the OpenCL C library into plain IR and calls
// named after SPIR-V instructions (__spirv_*), so that the emitter need not know OpenCL C.
//
// Each declaration is looked up and checked against the builtin's signatures
// once. A call then only runs the lowering that the lookup chose.
package opencl

import (
	"slices"
	"strings"

	"github.com/spvreq/spvreq/llvm/internal/ir"
	"github.com/spvreq/spvreq/llvm/internal/legalize"
	"github.com/spvreq/spvreq/spirv/diag"
)

// Pass lowers the OpenCL C library. It runs before legalization.
var Pass = legalize.Pass{
	Name:    "opencl-builtins",
	Summary: "rewrites calls of the OpenCL C library as plain IR and __spirv_* calls",
	Run:     run,
}

func run(c *legalize.Context) {
	if retypeHandles(c); c.Report.Failed() {
		return
	}
	if library := findLibrary(c.Module); library != nil {
		c.Module.EachDefinition(func(f *ir.Function) { library.lowerCalls(c, f) })
		library.removeDeclarations(c)
	}
	dropBlockPointers(c.Module)
}

// A library holds a module's declarations of builtins, by the ID of the global.
type library []*declaration

// findLibrary returns nil for a module that declares no builtin.
func findLibrary(m *ir.Module) library {
	var found library
	for _, g := range m.Globals {
		d := lookUp(g)
		if d == nil {
			continue
		}
		if d.check(); found == nil {
			found = make(library, len(m.Globals))
		}
		found[g.ID] = d
	}
	return found
}

func (l library) of(v *ir.Value) *declaration {
	if v.Op != ir.OpFunction || int(v.ID) >= len(l) {
		return nil
	}
	return l[v.ID]
}

func (l library) calledBy(inst *ir.Value) *declaration {
	if inst.Op != ir.OpCall {
		return nil
	}
	if d := l.of(inst.Callee()); d != nil && (!d.fromC || inst.Aux == d.function.ValueType) {
		return d
	}
	return nil
}

func (l library) lowerCalls(context *legalize.Context, f *ir.Function) {
	callsBuiltin := func(b *ir.Block) bool {
		return slices.ContainsFunc(b.Insts, func(inst *ir.Value) bool { return l.calledBy(inst) != nil })
	}
	if !slices.ContainsFunc(f.Blocks, callsBuiltin) {
		return
	}
	c := &call{context: context}
	f.Rewrite(func(b *ir.Builder, inst *ir.Value) *ir.Value {
		if d := l.calledBy(inst); d != nil {
			return c.replace(b, d, inst)
		}
		return inst
	})
}

// removeDeclarations drops the builtins, which only a pointer to one can still name.
func (l library) removeDeclarations(c *legalize.Context) {
	if !c.Module.OnlyDirectCalls {
		l.refuseAddresses(c)
	}
	if !c.Report.Failed() {
		c.Module.Remove(func(g *ir.Global) bool {
			d := l.of(&g.Value)
			return d != nil && !d.fromC
		})
	}
}

func (l library) refuseAddresses(c *legalize.Context) {
	replaceConstants(c.Module, func(in *ir.Function, user, v *ir.Value) *ir.Value {
		// A call that is still here has had its fault reported.
		if d := l.of(v); d != nil && !d.fromC && l.calledBy(user) == nil {
			c.Report.Errorf(in, user, diag.IRBuiltin, "%s is an OpenCL C builtin, so it can only be called directly", d.name)
		}
		return v
	})
}

// dropBlockPointers puts null for the function pointer that clang keeps in each
// block literal. SPIR-V has no such pointers, and clang calls blocks directly.
func dropBlockPointers(m *ir.Module) {
	isBlock := func(g *ir.Global) bool {
		return g.Function != nil && g.Linkage.IsLocal() && g.Function.Convention != ir.SPIRKernel &&
			g.HasPrefix("_") && strings.Contains(g.Name, "_block_invoke")
	}
	if !slices.ContainsFunc(m.Globals, isBlock) || hasIndirectCall(m) {
		return
	}
	replaceConstants(m, func(_ *ir.Function, user, v *ir.Value) *ir.Value {
		origin := withoutCasts(v)
		isCalled := user.Op == ir.OpCall && withoutCasts(user.Callee()) == origin
		if !isCalled && origin.Op == ir.OpFunction && isBlock(origin.Global()) {
			return &ir.Value{Op: ir.OpZero, Type: v.Type}
		}
		return v
	})
}

func hasIndirectCall(m *ir.Module) bool {
	for _, f := range m.Definitions() {
		for inst := range f.Instructions() {
			if inst.Op == ir.OpCall && withoutCasts(inst.Callee()).IsLocal() {
				return true
			}
		}
	}
	return false
}
