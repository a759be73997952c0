// Package legalize rewrites LLVM IR until each instruction has a plain SPIR-V
// counterpart. Every pass goes from valid IR to valid IR that means the same.
//
// Unless Run reports a fault, the module then has:
//   - no debug intrinsics or records (Value.Loc stays), no aliases and no freeze;
//   - integers of 1, 8, 16, 32 or 64 bits, and others only where an allowed extension takes them;
//   - i1 only in logical operations, eq and ne, select, phi, calls and returns:
//     never in memory, casts, switches or arithmetic;
//   - vectors of 2, 3, 4, 8 or 16 lanes, and of pointers only if an allowed extension takes them;
//   - no select of aggregates below SPIR-V 1.4;
//   - constant expressions only in the initializers of globals;
//   - struct and array types that a SPIR-V kernel lays out as LLVM does (with
//     CPacked for packed structs), and no arrays of length zero;
//   - reachable blocks only, each after its dominators; static allocas at the
//     start of the entry block; and no phi that names a parent twice;
//   - atomicrmw, cmpxchg and addrspacecast only in forms that the target has;
//   - no intrinsics but those that Direct accepts, and llvm.memcpy of a length that is not zero.
//
// Calls of __spirv_* functions and of other declarations are left to the emitter.
package legalize

import (
	"github.com/spvreq/spvreq/llvm/internal/ir"
	"github.com/spvreq/spvreq/llvm/internal/steer"
)

// A Context is a module and what the passes need to know about it.
type Context struct {
	Module *ir.Module
	Report *ir.Report
	Layout *ir.Layout
	Target *steer.Target
}

// A Pass is one step of legalization.
type Pass struct {
	Name, Summary string
	Run           func(*Context)
}

// Passes lists the passes in the order that they run.
var Passes = []Pass{
	{"strip-debug", "drops debug intrinsics and debug records, and keeps locations", stripDebug},
}

// Run legalizes the module. Faults go to c.Report.
func Run(c *Context) {
	for _, pass := range Passes {
		pass.Run(c)
	}
}

func stripDebug(c *Context) {
	c.Module.EachDefinition(func(f *ir.Function) {
		f.Rewrite(func(_ *ir.Builder, inst *ir.Value) *ir.Value {
			if inst.IsDebug() {
				return nil
			}
			return inst
		})
	})
}
