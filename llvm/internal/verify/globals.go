package verify

import (
	"cmp"

	"github.com/spvreq/spvreq/internal/graph"
	"github.com/spvreq/spvreq/llvm/internal/ir"
)

func (c *checker) checkGlobals() {
	aliases := false
	for _, g := range c.module.Globals {
		c.record(nil, &g.Value, c.global(g))
		aliases = aliases || g.Op == ir.OpAlias
	}
	if aliases {
		c.checkAliasCycles()
	}
}

func (c *checker) global(g *ir.Global) flaw {
	if f := pointsTo(g.Type, g.ValueType, "a global"); f != "" {
		return f
	}
	switch {
	case g.Function != nil:
		return c.functionHeader(g.Function)
	case g.Op == ir.OpVariable:
		return c.variable(g)
	case g.Init == nil:
		return "an alias or ifunc needs a target"
	case g.Op == ir.OpAlias:
		return cmp.Or(c.constant(g.Init), same(g.Init.Type, g.Type, "the alias's target"))
	}
	return c.constant(g.Init)
}

func (c *checker) variable(g *ir.Global) flaw {
	switch {
	case !g.ValueType.IsFirstClass() || g.ValueType.Kind == ir.TokenKind:
		return flawf("a variable cannot have type %s", g.ValueType)
	case g.Linkage == ir.Appending && g.ValueType.Kind != ir.ArrayKind:
		return "only an array can have appending linkage"
	case g.Init == nil:
		return declarationLinkage(g)
	}
	return cmp.Or(c.sized(g.ValueType, "initialize"), c.constant(g.Init), same(g.Init.Type, g.ValueType, "the initializer"))
}

func declarationLinkage(g *ir.Global) flaw {
	if g.Linkage != ir.External && g.Linkage != ir.ExternWeak {
		return flawf("a declaration cannot have %s linkage", g.Linkage)
	}
	return ""
}

func isIntrinsic(v *ir.Value) bool { return v.Op == ir.OpFunction && v.Global().Function.IsIntrinsic() }

func (c *checker) functionHeader(f *ir.Function) flaw {
	signature := f.ValueType
	if signature.Kind != ir.FunctionKind {
		return flawf("a function cannot have type %s", signature)
	}
	for _, constant := range [...]*ir.Value{f.Prefix, f.Prologue, f.Personality} {
		if constant != nil && c.constant(constant) != "" {
			return c.constant(constant)
		}
	}
	for i, t := range signature.Fields {
		if t.Kind == ir.MetadataKind && !f.IsIntrinsic() {
			return "only an intrinsic can take metadata"
		}
		if flaw := c.parameterAttrs(f.Attrs.Param(i), t); flaw != "" {
			return flaw
		}
	}
	switch {
	case f.Convention == ir.SPIRKernel && (!signature.Elem.IsVoid() || signature.Vararg):
		return "a kernel returns void and takes a fixed number of arguments"
	case f.IsDeclaration():
		return declarationLinkage(f.Global)
	case f.IsIntrinsic():
		return "an intrinsic cannot have a body"
	case f.Linkage == ir.ExternWeak || f.Linkage == ir.Common || f.Linkage == ir.Appending:
		return flawf("a function with a body cannot have %s linkage", f.Linkage)
	}
	return ""
}

// parameterAttrs checks the attributes that say what a pointer points to.
func (c *checker) parameterAttrs(attrs ir.AttrSet, t *ir.Type) flaw {
	for i := range attrs {
		attr := &attrs[i]
		if attr.Quoted || attr.Key != "byval" && attr.Key != "sret" && attr.Key != "byref" {
			continue
		}
		if !t.IsPointer() {
			return flawf("%s applies to a pointer, not to %s", attr.Key, t)
		}
		if attr.Type != nil && c.unsized[attr.Type.Index] {
			return flawf("%s names %s, which has no size", attr.Key, attr.Type)
		}
	}
	return ""
}

// checkAliasCycles follows aliases and the expressions between them.
func (c *checker) checkAliasCycles() {
	var values []*ir.Value
	nodes := map[*ir.Value]graph.Node{}
	nodeOf := func(v *ir.Value) graph.Node {
		if _, known := nodes[v]; !known {
			nodes[v], values = graph.Node(len(values)), append(values, v)
		}
		return nodes[v]
	}
	var roots []graph.Node
	for _, g := range c.module.Globals {
		if g.Op == ir.OpAlias && g.Init != nil {
			roots = append(roots, nodeOf(&g.Value))
		}
	}
	c.flow.Reset()
	for n := 0; n < len(values); n++ { //nolint:intrange // The list grows as it is walked.
		if c.flow.AddNode(); n < len(roots) {
			c.flow.AddEdge(nodeOf(values[n].Global().Init))
		} else if values[n].Has(ir.ConstExpr) {
			for _, operand := range values[n].Args {
				c.flow.AddEdge(nodeOf(operand))
			}
		}
	}
	var search graph.Search
	search.Run(&c.flow, roots...)
	done, cyclic := make([]bool, len(values)), make([]bool, len(values))
	for _, n := range search.Postorder {
		for _, to := range c.flow.Edges(n) {
			cyclic[n] = cyclic[n] || cyclic[to] || !done[to]
		}
		if done[n] = true; cyclic[n] && int(n) < len(roots) {
			c.record(nil, values[n], flawf("alias %s leads into a cycle of aliases", name(values[n])))
		}
	}
}
