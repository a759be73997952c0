// Package verify establishes what the passes and the emitter assume of a
// module, whichever reader or pass made it.
//
// If Module reports nothing, then:
//   - types are well formed, hold themselves nowhere and nest within ir.MaxNesting, as do constants;
//   - each instruction and constant has the operands that its op takes, of the right types;
//   - whatever is allocated, loaded, stored or indexed has a size;
//   - blocks end in one terminator, phis come first and match the predecessors,
//     and in reachable code each definition dominates its uses;
//   - no alias leads back to itself.
//
// As in LLVM, a call's arguments match its own function type (Aux), which for
// any callee but an intrinsic may differ from the callee's. Whether a
// declaration suits the intrinsic or builtin that it names is for the code that lowers it.
package verify

import (
	"fmt"
	"sync"
	"sync/atomic"

	"github.com/spvreq/spvreq/internal/graph"
	"github.com/spvreq/spvreq/llvm/internal/ir"
	"github.com/spvreq/spvreq/spirv/diag"
)

// Module reports what is wrong with m, one fault at most for each instruction or global.
func Module(m *ir.Module, r *ir.Report) {
	if flaw := DataLayout(m.DataLayout); flaw != "" {
		r.Errorf(nil, nil, diag.IRInvalid, "%s", flaw)
	}
	sound := true
	unsized := Types(m, func(_ *ir.Type, rule *diag.Rule, message string) {
		r.Errorf(nil, nil, rule, "%s", message)
		sound = false
	})
	if !sound {
		return
	}
	var takesAddress atomic.Bool
	checkers := sync.Pool{New: func() any { return &checker{module: m, report: r, unsized: unsized, takesAddress: &takesAddress} }}
	c := checkers.Get().(*checker)
	c.checkGlobals()
	checkers.Put(c)
	m.EachDefinition(func(f *ir.Function) {
		c := checkers.Get().(*checker)
		c.checkFunction(f)
		checkers.Put(c)
	})
	m.OnlyDirectCalls = !takesAddress.Load()
}

// A checker is one goroutine's scratch space.
type checker struct {
	module *ir.Module
	report *ir.Report
	// unsized is indexed by Type.Index.
	unsized []bool
	// takesAddress is set once a function is met other than as a callee.
	takesAddress *atomic.Bool
	// constants holds the verdict on each constant with operands, since bitcode and passes share them.
	constants map[*ir.Value]verdict

	function *ir.Function
	// locals is indexed by ID.
	locals     []local
	flow       graph.Graph
	dominators graph.Dominators
	incoming   []incoming
	cases      []*ir.Value
}

// A flaw says what is wrong with a value, and is empty if nothing is.
type flaw string

// flawf words a flaw. It shortens the types among args.
func flawf(format string, args ...any) flaw {
	for i, arg := range args {
		if t, ok := arg.(*ir.Type); ok {
			args[i] = t.Brief()
		}
	}
	return flaw(fmt.Sprintf(format, args...))
}

// tooDeep is the one flaw that is a limit of ours, not a rule of LLVM.
const tooDeep flaw = "a constant nests deeper than the limit"

func (c *checker) record(in *ir.Function, at *ir.Value, f flaw) {
	switch f {
	case "":
	case tooDeep:
		c.report.Errorf(in, at, diag.InputLimit, "%s of %d levels", f, ir.MaxNesting)
	default:
		c.report.Errorf(in, at, diag.IRInvalid, "%s", f)
	}
}

// name returns a value's name for a message.
func name(v *ir.Value) string {
	switch {
	case v.Name != "" && v.IsGlobal():
		return diag.Shorten(string(ir.AppendName(nil, '@', v.Name)))
	case v.Name != "":
		return diag.Shorten(string(ir.AppendName(nil, '%', v.Name)))
	case v.Op == ir.OpLabel && v.Block != nil:
		return fmt.Sprintf("block %d of the function", v.Block.Index+1)
	case v.IsInstruction():
		return "the result of an unnamed " + v.Op.String()
	}
	return "an unnamed value"
}
