// Package legalize rewrites LLVM IR until each instruction has a plain SPIR-V
// counterpart. Every pass goes from valid IR to valid IR that means the same.
//
// Unless Run reports a fault, the module then has:
//   - no debug intrinsics or records (Value.Loc stays), aliases, invokes or freeze;
//   - integers of 1, 8, 16, 32 or 64 bits, and others only where an allowed extension takes them;
//   - i1 only in logical operations, eq and ne, select, phi, calls and returns:
//     never in memory, casts, switches or arithmetic;
//   - no arithmetic on bfloat;
//   - vectors of 2, 3, 4, 8 or 16 lanes, and of pointers only if an allowed extension takes them;
//   - no select of aggregates below SPIR-V 1.4;
//   - constant expressions only in the initializers of globals;
//   - struct and array types that a SPIR-V kernel lays out as LLVM does (with
//     CPacked for packed structs), and no arrays of length zero;
//   - reachable blocks only, each after its dominators; static allocas at the start of
//     the entry block, unless each turn of a loop needs its own; and no phi that names a parent twice;
//   - atomic accesses only in forms that the target has;
//   - no intrinsics but those that Direct accepts, and llvm.memcpy of a length that is not zero.
//
// A module with typed pointers keeps them, unless it has a type that has to be replaced.
// Address space casts, and calls of __spirv_* functions and other declarations, are left to the emitter.
package legalize

import (
	"github.com/spvreq/spvreq/llvm/internal/ir"
	"github.com/spvreq/spvreq/llvm/internal/steer"
)

// A Context is a module and what the passes need to know about it.
type Context struct {
	Module *ir.Module
	Report *ir.Report
	// Layout has pointers as wide as those of Target.
	Layout *ir.Layout
	Target *steer.Target
}

// A Pass is one step of legalization. It relies on the passes before it, so Run runs those too.
type Pass struct {
	Name, Summary string
	Run           func(*Context)
}

// Passes lists the passes in the order that they run.
var Passes = []Pass{
	{"strip-debug", "drops debug intrinsics and debug records, and keeps locations",
		func(c *Context) { runThrough(c, needRefusals) }},
	{"lower-invokes", "turns invokes into calls, and drops their landing pads",
		func(c *Context) { runThrough(c, needCalls) }},
	{"order-blocks", "drops unreachable blocks, puts dominators first, and gives each phi parent one edge",
		func(c *Context) { runThrough(c, needBlocks) }},
	{"expand-constants", "resolves aliases, and turns constant expressions into instructions",
		func(c *Context) { runThrough(c, needConstants) }},
	{"lower-traps", "ends a work-item at a trap by returning up to its kernel, unless the target can abort",
		func(c *Context) { runThrough(c, needTraps) }},
	{"unpack-parameters", "takes a kernel's parameters of odd types as the bytes that a host passes",
		func(c *Context) { runThrough(c, needParameters) }},
	{"expand-atomics", "builds the atomic operations that the target lacks from those that it has",
		func(c *Context) { runThrough(c, needAtomics) }},
	{"relax-floats", "replaces the constrained floating-point intrinsics, and keeps their rounding",
		func(c *Context) { runThrough(c, needRelaxing) }},
	{"expand-intrinsics", "expands or drops each intrinsic that is not one SPIR-V instruction, and freeze",
		func(c *Context) { runThrough(c, needIntrinsics) }},
	{"split-accesses", "loads and stores by member the aggregates that SPIR-V would lay out differently",
		func(c *Context) { runThrough(c, needAccesses) }},
	{"split-vectors", "splits vectors into pieces of 1, 2, 4, 8 or 16 lanes",
		func(c *Context) { runThrough(c, needVectors) }},
	{"lay-out-memory", "gives variables types that keep LLVM's offsets",
		func(c *Context) { runThrough(c, needMemory) }},
	{"reduce-integers", "rewrites division, conversions, switches and indices of odd widths as plain arithmetic",
		func(c *Context) { runThrough(c, needReduction) }},
	{"widen-bfloats", "computes with bfloat in float",
		func(c *Context) { runThrough(c, needBFloats) }},
	{"expand-booleans", "replaces the uses of i1 as a number",
		func(c *Context) { runThrough(c, needBooleans) }},
	{"split-integers", "keeps integers of odd widths in 32-bit or 64-bit words",
		func(c *Context) { runThrough(c, needIntegers) }},
	{"expand-selects", "replaces the selects that the SPIR-V version lacks",
		func(c *Context) { runThrough(c, needSelects) }},
	{"hoist-allocas", "moves static allocas to the start of the entry block, and drops empty copies", Run},
}

// Run legalizes the module. Faults go to c.Report.
func Run(c *Context) { runThrough(c, needTidying) }

// A stage is the work of one pass.
type stage struct {
	need needs
	// function, if any, runs on each function that has the need.
	function func(*unit)
	// module, if any, runs afterwards whatever the functions needed.
	module func(*session)
}

var stages = [...]stage{
	{needRefusals, (*unit).refuseTypes, (*session).refuseGlobalTypes},
	{needCalls, (*unit).lowerInvokes, nil},
	{needBlocks, func(u *unit) { orderBlocks(u.function) }, nil},
	{needConstants, (*unit).materialize, (*session).removeAliases},
	{needTraps, nil, (*session).lowerTraps},
	{needParameters, (*unit).unpackParameters, (*session).retypeKernels},
	{needAtomics, func(u *unit) { u.rewrite(code.expandAtomic) }, nil},
	{needRelaxing, func(u *unit) { u.rewrite(code.relaxFloat) }, nil},
	{needIntrinsics, func(u *unit) { u.rewrite(code.expandIntrinsic) }, nil},
	{needAccesses, func(u *unit) { u.rewrite(code.splitAccess) }, nil},
	{needVectors, func(u *unit) { u.retype(vectorSplit{}) }, func(s *session) { s.retypeSignatures(vectorSplit{}) }},
	{needMemory, func(u *unit) { u.rewrite(code.layOut) }, (*session).layOutGlobals},
	{needReduction, func(u *unit) { u.rewrite(code.reduceInteger) }, nil},
	{needBFloats, func(u *unit) { u.rewrite(code.widenBFloat) }, nil},
	{needBooleans, func(u *unit) { u.rewrite(code.expandBoolean) }, nil},
	{needIntegers, func(u *unit) { u.retype(integerSplit{}) }, func(s *session) { s.retypeSignatures(integerSplit{}) }},
	{needSelects, func(u *unit) { u.rewrite(code.expandSelect) }, nil},
	{needTidying, (*unit).tidy, nil},
}

func runThrough(c *Context, last needs) {
	s := newSession(c)
	if s == nil {
		return
	}
	for _, stage := range stages {
		if stage.function != nil {
			s.each(stage.need, stage.function)
		}
		if stage.module != nil {
			stage.module(s)
		}
		if stage.need == last {
			break
		}
	}
	s.reportGrowth()
}
