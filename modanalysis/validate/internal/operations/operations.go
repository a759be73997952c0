// Package operations checks the core instructions that compute something, and
// those of GLSL.std.450 and OpenCL.std. Most are a row in a table of signatures.
package operations

import (
	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/internal/check"
	sig "github.com/spvreq/spvreq/internal/signature"
	"github.com/spvreq/spvreq/spirv"
)

var (
	tables = [][]sig.Row{
		arithmetic, bitwise, logical, conversions, composites, stageBound, imageTypes, sampling, imageQueries,
		atomics, barriers, groups, nonUniform, pipes, enqueue, miscellaneous,
	}
	sets = []sig.Set{{Set: grammar.GLSLSet, Rows: glsl}, {Set: grammar.OpenCLSet, Rows: openCL}}
)

// AddRules adds the package's rules to t.
func AddRules(t *check.Table) {
	sig.Add(t, tables...)
	sig.AddSets(t, sets...)
	t.OnFunction(checkSampledImageUses)
	t.On(func(c *check.Context, inst spirv.Inst) {
		// The operation follows the rules of its own instruction. Those of access chains are for chains in functions.
		performed := inst.Skip(1)
		if performed.Op = grammar.Op(inst.Operand(0)); performed.Op.Info().Class != grammar.ClassMemory {
			t.Apply(c, performed)
		}
	}, grammar.OpSpecConstantOp)
}

// Unions that several tables use.
const (
	same = sig.SameType
	// likeResult is an integer operand that may differ from the result only in signedness.
	likeResult   = sig.Ints | sig.SameLanes | sig.SameWidth
	anyPointer   = sig.PointerTo
	typedPointer = sig.DeclaredBy * sig.Want(grammar.OpTypePointer)
)

var miscellaneous = []sig.Row{
	{Ops: sig.Ops{grammar.OpSizeOf}, Result: sig.Int32},
	{Ops: sig.Ops{grammar.OpGenericPtrMemSemantics}, Result: sig.Uint32, Operands: sig.Wants{sig.PointerTo | sig.InGeneric}},
}
