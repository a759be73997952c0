package legalize

import (
	"slices"

	"github.com/spvreq/spvreq/llvm/internal/ir"
	"github.com/spvreq/spvreq/spirv/diag"
)

func isAlias(g *ir.Global) bool { return g.Op == ir.OpAlias }

// defineAliases makes sure that following aliases ends soon, and turns each
// that other modules can call into a function, since a SPIR-V function or variable has one name.
func (s *session) defineAliases() {
	if !slices.ContainsFunc(s.Module.Globals, isAlias) {
		return
	}
	depths := map[*ir.Value]int{}
	for _, g := range s.Module.Globals {
		if isAlias(g) && aliasDepth(&g.Value, ir.MaxNesting, depths) > ir.MaxNesting {
			s.Report.Errorf(nil, &g.Value, diag.InputLimit, "this alias leads through more than the limit of %d aliases and expressions", ir.MaxNesting)
			g.Init = &ir.Value{Op: ir.OpUndef, Type: g.Type}
		}
	}
	for _, g := range s.Module.Globals {
		if !isAlias(g) || g.Linkage.IsLocal() {
			continue
		}
		switch target := underlying(g.Init); {
		case target.Op == ir.OpFunction && target.Global().ValueType == g.ValueType && !g.ValueType.Vararg:
			forward(g, target.Global().Function)
		case target.Op == ir.OpVariable && target.Global().Linkage.IsLocal() && target.Type == g.Type:
			// The variable has no use for its own name.
			variable := target.Global()
			variable.Name, g.Name = g.Name, variable.Name
			variable.Linkage, g.Linkage = g.Linkage, variable.Linkage
		case g.Init.Op == ir.OpUndef, g.Linkage == ir.LinkOnce, g.Linkage == ir.LinkOnceODR, g.Linkage == ir.AvailableExternally:
			// It has had its error, or any module that uses it has its own copy.
		default:
			s.Report.Errorf(nil, &g.Value, diag.IRUnsupported, "the alias @%s cannot be exported: SPIR-V exports only a whole variable or function, under one name", diag.Shorten(g.Name)).
				Suggest("make the alias internal")
		}
	}
}

// aliasDepth returns how deep v nests, or more than MaxNesting once room runs out.
func aliasDepth(v *ir.Value, room int, depths map[*ir.Value]int) int {
	if depth, ok := depths[v]; ok {
		return depth
	}
	if room == 0 {
		return ir.MaxNesting + 1
	}
	operands, depth := v.Args, 0
	if v.Op == ir.OpAlias {
		operands = []*ir.Value{v.Global().Init}
	}
	for _, operand := range operands {
		depth = max(depth, 1+aliasDepth(operand, room-1, depths))
	}
	depths[v] = depth
	return depth
}

// forward makes an alias a function that calls target.
func forward(alias *ir.Global, target *ir.Function) {
	f := &ir.Function{Global: alias, Module: target.Module, Convention: target.Convention}
	alias.Op, alias.Init, alias.Function = ir.OpFunction, nil, f
	passOn(f, target)
}

// passOn gives f the attributes and metadata of target, and a body that only calls it.
func passOn(f, target *ir.Function) {
	params := target.Params
	f.Attrs, f.Attachments = target.Attrs, slices.DeleteFunc(slices.Clone(target.Attachments), func(a ir.Attachment) bool { return a.Kind == "dbg" })
	f.Params, f.NumValues = nil, 0
	for i, param := range params {
		f.Params = append(f.Params, f.Adopt(&ir.Value{Op: ir.OpArgument, Type: param.Type, Name: param.Name, Bits: uint64(i)}))
	}
	b := &ir.Builder{Arena: &f.Arena, Function: f, Types: f.Module.Types, Origin: &f.Value}
	b.Start(f.NewBlock())
	call := b.Call(target, f.Params...)
	call.Amend().Attrs = &ir.Attrs{Result: target.Attrs.Result, Params: target.Attrs.Params}
	if call.Type.IsVoid() {
		b.Inst(ir.OpRet, b.Types.Void)
	} else {
		b.Inst(ir.OpRet, b.Types.Void, call)
	}
	f.SetBlocks([]*ir.Block{b.Block()})
}

// removeAliases resolves the aliases in initializers. Those in functions are gone already.
func (s *session) removeAliases() {
	if !slices.ContainsFunc(s.Module.Globals, isAlias) {
		return
	}
	var resolve constantMap
	resolve.change = func(v *ir.Value) *ir.Value {
		if v.Op == ir.OpAlias {
			return resolve.apply(v.Global().Init)
		}
		return v
	}
	for _, g := range s.Module.Globals {
		if g.Op == ir.OpVariable && g.Init != nil {
			g.Init = resolve.apply(g.Init)
		}
	}
	// Removal renumbers the globals, and the table of callees goes by their numbers.
	kept := s.callees[:0]
	for i, callee := range s.callees {
		if !isAlias(s.Module.Globals[i]) {
			kept = append(kept, callee)
		}
	}
	s.callees = kept
	s.Module.Remove(isAlias)
}
