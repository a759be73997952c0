package emit

import (
	"slices"

	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/internal/graph"
	"github.com/spvreq/spvreq/llvm/internal/ir"
	"github.com/spvreq/spvreq/spirv"
)

// A global is what the emitter knows about a function or variable.
type global struct {
	// value is a variable's address, or a function's id with its lowered signature.
	// For the function that reads a built-in variable, it is that variable.
	value
	// builtin is set for a declaration that stands for an instruction.
	builtin *builtin
	// pointees has, by Value.ID, the pointee chosen for a definition's pointers.
	pointees []*ir.Type
	// entry is a kernel's entry point, which is a wrapper if the kernel is also called.
	entry spirv.ID
	// called means that a function is called or has its address taken.
	called, isKernel, started bool
	// lastUser is one more than the ID of the newest global found to use this one.
	lastUser int32
}

// A referenceFinder builds the graph of which globals use which.
type referenceFinder struct {
	*emitter
	user int32
	// lastUsers keeps constants that share their parts from being walked more than once.
	lastUsers map[*ir.Value]int32
}

// findReferences returns the globals to emit, each after those that it uses, as far as cycles allow.
func (e *emitter) findReferences() []*ir.Global {
	all := e.module.Globals
	e.globals = make([]global, len(all))
	for _, g := range all {
		if g.Function != nil && g.Function.IsDeclaration() {
			e.globals[g.ID].builtin = builtinNamed(g.Name)
		}
	}
	e.markKernels()
	r := referenceFinder{emitter: e, lastUsers: map[*ir.Value]int32{}}
	var roots []graph.Node
	uses := make([][]reference, len(all))
	e.module.EachDefinition(func(f *ir.Function) { uses[f.ID] = e.referencesIn(f) })
	for _, g := range all {
		if e.isRunByHost(g) {
			r.references.AddNode()
			continue
		}
		r.global(g, uses[g.ID])
		if isRoot(g) {
			roots = append(roots, graph.Node(g.ID))
		}
	}
	var search graph.Search
	search.Run(&e.references, roots...)
	kept := make([]*ir.Global, 0, len(search.Postorder))
	for _, n := range search.Postorder {
		if !isBookkeeping(all[n]) {
			kept = append(kept, all[n])
		}
	}
	return kept
}

// A reference is an operand that may hold a global.
type reference struct {
	operand *ir.Value
	calls   bool
}

// referencesIn leaves out most repeats, which spares the serial walk that follows.
func (e *emitter) referencesIn(f *ir.Function) (found []reference) {
	var recent [64]reference
	for inst := range f.Instructions() {
		for _, operand := range inst.Args {
			if !operand.MayHoldGlobal() {
				continue
			}
			// A builtin that takes a kernel enqueues it, and does not call it.
			r := reference{operand, operand.Op != ir.OpFunction || e.builtinCalledBy(inst) == nil}
			if slot := &recent[uint(operand.ID)%uint(len(recent))]; *slot != r {
				*slot, found = r, append(found, r)
			}
		}
	}
	return found
}

// isRoot reports whether g is kept even if nothing uses it.
func isRoot(g *ir.Global) bool {
	switch {
	case g.Synthetic, g.Linkage == ir.AvailableExternally:
		return false
	case g.Function != nil:
		return !g.Function.IsDeclaration()
	}
	// The host may reach a variable that is not a constant, whatever its linkage.
	return isKeepList(g) || g.Init != nil && (!g.Linkage.IsLocal() || !g.Constant) && !isBookkeeping(g)
}

// isBookkeeping reports whether g is a variable that is there only for LLVM's tools.
// Constructors and destructors do matter, so their lists are emitted like any other array of function pointers.
func isBookkeeping(g *ir.Global) bool {
	if g.Name == "llvm.global_ctors" || g.Name == "llvm.global_dtors" {
		return g.ValueType.Members() == 0
	}
	return g.Op == ir.OpVariable && (ir.IsReserved(g.Name) || g.Section == "llvm.metadata")
}

// isRunByHost reports whether g is a list of constructors that can go, for want of function pointers, because each is
// a kernel. C++ for OpenCL makes them so, and has the host enqueue them by name.
func (e *emitter) isRunByHost(g *ir.Global) bool {
	if g.Name != "llvm.global_ctors" || g.Init == nil || e.target.Op(grammar.OpConstantFunctionPointerINTEL) {
		return false
	}
	return !slices.ContainsFunc(g.Init.Args, func(entry *ir.Value) bool {
		const function = 1 // after the priority
		return len(entry.Args) <= function || entry.Args[function].Op != ir.OpFunction || !e.globals[entry.Args[function].ID].isKernel
	})
}

// isKeepList reports whether g only lists other globals, so that they are kept.
func isKeepList(g *ir.Global) bool { return g.Name == "llvm.used" || g.Name == "llvm.compiler.used" }

func (r *referenceFinder) global(g *ir.Global, uses []reference) {
	r.references.AddNode()
	r.user = g.ID + 1
	if g.Init != nil {
		r.use(g.Init, !isKeepList(g))
	}
	for _, use := range uses {
		r.use(use.operand, use.calls)
	}
}

func (r *referenceFinder) use(v *ir.Value, calls bool) {
	switch {
	case v.IsGlobal():
		g := &r.globals[v.ID]
		g.called = g.called || calls
		if g.lastUser != r.user {
			g.lastUser = r.user
			r.references.AddEdge(graph.Node(v.ID))
		}
	case len(v.Args) == 0, v.Op == ir.OpBlockAddress:
	case v.Type.IsVector() && !v.Has(ir.ConstExpr) || r.firstVisit(v):
		for _, part := range v.Args {
			r.use(part, calls)
		}
	}
}

func (r *referenceFinder) firstVisit(v *ir.Value) bool {
	first := r.lastUsers[v] != r.user
	r.lastUsers[v] = r.user
	return first
}

// inSourceOrder returns the functions among globals.
func inSourceOrder(globals []*ir.Global) []*ir.Function {
	var functions []*ir.Function
	for _, g := range globals {
		if g.Function != nil {
			functions = append(functions, g.Function)
		}
	}
	slices.SortFunc(functions, func(a, b *ir.Function) int { return ir.CompareGlobals(a.Global, b.Global) })
	return functions
}
