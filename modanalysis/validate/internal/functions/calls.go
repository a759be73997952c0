package functions

import (
	"slices"

	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/internal/check"
	"github.com/spvreq/spvreq/internal/facts"
	"github.com/spvreq/spvreq/internal/graph"
	"github.com/spvreq/spvreq/internal/prose"
	"github.com/spvreq/spvreq/internal/signature"
	"github.com/spvreq/spvreq/spirv"
	"github.com/spvreq/spvreq/spirv/diag"
)

func checkCall(c *check.Context, call spirv.Inst) {
	callee := c.Def(call.ID(0))
	if call.Type() != callee.Type() {
		c.Errorf(call, diag.CallArguments, "the result type is %v, but %v returns %v", c.ResultType(call), call.ID(0), c.ResultType(callee))
	}
	parameters, ok := parameterTypes(c, callee)
	if !ok {
		return
	}
	if count := len(call.From(1)); count != len(parameters) {
		c.Errorf(call, diag.CallArguments, "%v takes %s, not %d", call.ID(0), prose.Count(len(parameters), "argument"), count)
		return
	}
	for i, parameter := range parameters {
		argument, want := call.ID(1+i), c.Type(spirv.ID(parameter))
		if got := c.TypeOf(argument); got != want && !hlslAccepts(c, got, want) {
			c.Errorf(call, diag.CallArguments, "the argument %v is %v, but %v takes %v there", argument, got, call.ID(0), want)
		} else if want.IsPointer() && c.PointerBits() == 0 && !c.Options.RelaxLogicalPointer {
			checkPointerArgument(c, call, argument, want.Storage)
		}
	}
}

// hlslAccepts is the leniency for HLSL, whose front ends pass a laid-out struct where a plain one is expected.
func hlslAccepts(c *check.Context, argument, parameter *facts.Type) bool {
	if !c.Options.BeforeHLSLLegalization || argument.Op != grammar.OpTypePointer || parameter.Op != grammar.OpTypePointer ||
		!hasDecorationsOf(c, argument, parameter) {
		return false
	}
	a, b := c.Elem(argument), c.Elem(parameter)
	return a == b || signature.LogicallyMatch(c, a, b) && keepsDecorations(c, a, b)
}

// comparedTypes remembers the answers of keepsDecorations, since types share parts.
type comparedTypes map[[2]spirv.ID]bool

// keepsDecorations reports whether a has all the decorations of b, which it logically matches, at every depth.
func keepsDecorations(c *check.Context, a, b *facts.Type) bool {
	compared := check.Scratch[comparedTypes](c)
	keeps, ok := (*compared)[[2]spirv.ID{a.ID, b.ID}]
	if ok || a == b {
		return keeps || a == b
	}
	keeps = hasDecorationsOf(c, a, b) && (!a.IsArray() || keepsDecorations(c, c.Elem(a), c.Elem(b))) &&
		slices.EqualFunc(c.Members(a), c.Members(b), func(x, y uint32) bool { return keepsDecorations(c, c.Type(spirv.ID(x)), c.Type(spirv.ID(y))) })
	if *compared == nil {
		*compared = comparedTypes{}
	}
	(*compared)[[2]spirv.ID{a.ID, b.ID}] = keeps
	return keeps
}

func hasDecorationsOf(c *check.Context, a, b *facts.Type) bool {
	return !slices.ContainsFunc(c.Decorations(b.ID), func(wanted facts.Decoration) bool {
		found := c.Decoration(a.ID, int(wanted.Member), wanted.Kind)
		return found == nil || !slices.Equal(c.Params(found), c.Params(&wanted))
	})
}

// checkPointerArgument leaves StorageBuffer and Workgroup pointers to the analysis, since a capability permits any of them.
func checkPointerArgument(c *check.Context, call spirv.Inst, argument spirv.ID, storage grammar.StorageClass) {
	switch storage {
	case grammar.StorageClassUniformConstant, grammar.StorageClassPhysicalStorageBuffer, grammar.StorageClassStorageBuffer, grammar.StorageClassWorkgroup:
	case grammar.StorageClassFunction, grammar.StorageClassPrivate, grammar.StorageClassAtomicCounter,
		grammar.StorageClassTileImageEXT, grammar.StorageClassTileAttachmentQCOM:
		if op := c.DefOp(argument); !facts.DeclaresMemory(op) {
			c.Errorf(call, diag.PointerArgument, "a %v pointer that is passed must be a variable or a parameter, but %v comes from %v", storage, argument, op)
		}
	default:
		c.Errorf(call, diag.PointerArgument, "%v points into %v, which cannot be passed with logical addressing", argument, storage)
	}
}

// checkRecursion reports each call that closes a cycle in a walk from the entry points.
func checkRecursion(c *check.Context) {
	if !c.IsVulkan() && !c.IsOpenCL() {
		return
	}
	roots := make([]graph.Node, len(c.EntryPoints))
	for i, e := range c.EntryPoints {
		roots[i] = e.Function
	}
	var search graph.Search
	search.Run(&c.Calls, roots...)
	finished := make([]bool, len(c.Functions))
	unfinished := func(callee graph.Node) bool { return !finished[callee] }
	for _, caller := range search.Postorder {
		if slices.ContainsFunc(c.Calls.Edges(caller), unfinished) {
			reportRecursion(c, c.Functions[caller], unfinished)
		}
		finished[caller] = true
	}
}

func reportRecursion(c *check.Context, caller spirv.Function, leadsBack func(graph.Node) bool) {
	for call := range c.Range(caller.Start, caller.End) {
		if call.Op != grammar.OpFunctionCall || !leadsBack(c.FunctionNamed(call.ID(0))) {
			continue
		}
		d := c.Errorf(call, diag.Recursion, "calling %v leads back to %v, and %v does not allow recursion", call.ID(0), caller.ID, c.Env.API)
		if c.IsVulkan() {
			d.Cite("VUID-StandaloneSpirv-None-04634")
		}
	}
}
