package controlflow

import (
	"cmp"
	"math/bits"

	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/internal/check"
	"github.com/spvreq/spvreq/internal/facts"
	"github.com/spvreq/spvreq/internal/graph"
	"github.com/spvreq/spvreq/modanalysis/validate/internal/survey"
	"github.com/spvreq/spvreq/spirv"
	"github.com/spvreq/spvreq/spirv/diag"
)

const maxSwitchBranches = 16383

func checkConditionalBranch(c *check.Context, inst spirv.Inst) {
	if t := c.TypeOf(inst.ID(0)); t.Op != grammar.OpTypeBool {
		c.Errorf(inst, diag.BranchOperands, "the condition must be a Boolean, but %v is %v", inst.ID(0), t)
	}
	if weights := len(inst.From(3)); weights != 0 && weights != 2 {
		c.Errorf(inst, diag.BranchOperands, "OpBranchConditional takes two branch weights or none, not %d", weights)
	}
	switch {
	case inst.ID(1) != inst.ID(2):
	case c.AtLeast(grammar.Version1_6):
		c.Errorf(inst, diag.BranchOperands, "from SPIR-V 1.6 on, the true and false targets must differ, but both are %v", inst.ID(1))
	case reconvergesMaximally(c):
		c.Errorf(inst, diag.Reconvergence, "with MaximallyReconvergesKHR, the true and false targets must differ, but both are %v", inst.ID(1))
	}
}

func checkSwitch(c *check.Context, inst spirv.Inst) {
	if t := c.TypeOf(inst.ID(0)); t.Op != grammar.OpTypeInt {
		c.Errorf(inst, diag.BranchOperands, "the selector must be a scalar integer, but %v is %v", inst.ID(0), t)
	}
	wordsPerCase := (c.TypeOf(inst.ID(0)).Width+31)/32 + 1
	cases, limit := uint32(len(inst.From(2)))/wordsPerCase, cmp.Or(c.Options.Limits.SwitchBranches, maxSwitchBranches)
	if cases > limit {
		c.Errorf(inst, diag.UniversalLimit, "OpSwitch has %d cases, and the limit is %d", cases, limit)
	}
}

func checkLoopControl(c *check.Context, inst spirv.Inst) {
	control := grammar.LoopControl(inst.Operand(2))
	const unrolling = grammar.LoopControlUnroll | grammar.LoopControlPeelCount | grammar.LoopControlPartialCount
	if control&grammar.LoopControlDontUnroll != 0 && control&unrolling != 0 {
		c.Errorf(inst, diag.BranchOperands, "the loop control DontUnroll contradicts %v", control&unrolling)
	}
	const earlierParameters = grammar.LoopControlDependencyLength | grammar.LoopControlMinIterations | grammar.LoopControlMaxIterations
	if control&grammar.LoopControlIterationMultiple != 0 && inst.Operand(3+bits.OnesCount32(uint32(control&earlierParameters))) == 0 {
		c.Errorf(inst, diag.BranchOperands, "the loop control IterationMultiple must be greater than 0")
	}
}

// reconverging is nonzero, by function, if an entry point with MaximallyReconvergesKHR reaches it.
type reconverging []uint64

func reconvergesMaximally(c *check.Context) bool {
	if !c.Uses(grammar.ExtKHRMaximalReconvergence) {
		return false
	}
	functions := check.Shared(c, func(c *check.Context) *reconverging {
		functions := reconverging(facts.SpreadMode(c.Module, grammar.ExecutionModeMaximallyReconvergesKHR))
		return &functions
	})
	return (*functions)[c.Function] != 0
}

// repackOps may resume an invocation in another subgroup.
var repackOps = []grammar.Op{
	grammar.OpTraceRayKHR, grammar.OpTraceRayMotionNV, grammar.OpReportIntersectionKHR, grammar.OpExecuteCallableKHR,
	grammar.OpReorderThreadWithHintNV, grammar.OpReorderThreadWithHitObjectNV,
	grammar.OpReorderThreadWithHintEXT, grammar.OpReorderThreadWithHitObjectEXT,
	grammar.OpHitObjectTraceRayEXT, grammar.OpHitObjectTraceRayMotionEXT, grammar.OpHitObjectReorderExecuteShaderEXT,
	grammar.OpHitObjectTraceReorderExecuteEXT, grammar.OpHitObjectTraceMotionReorderExecuteEXT,
}

func checkRepack(c *check.Context, inst spirv.Inst) {
	if reconvergesMaximally(c) {
		c.Errorf(inst, diag.Reconvergence, "%v may regroup invocations, so an entry point with MaximallyReconvergesKHR cannot use it", inst.Op).
			Cite(survey.VUID(c, "VUID-StandaloneSpirv-MaximallyReconvergesKHR-09565"))
	}
}

func (f *flow) checkReconvergence() {
	if !reconvergesMaximally(f.Context) {
		return
	}
	const mayJoin = spirv.NoIndex
	clear(f.marks)
	for n := range f.count() {
		b := f.blocks[n]
		if f.isLoop(n) {
			f.marks[n], f.marks[b.continueTarget] = mayJoin, mayJoin
		}
		if b.merge != graph.None {
			f.marks[b.merge] = mayJoin
		}
		if f.endsIn(n, grammar.OpSwitch) {
			for _, target := range f.branches.Edges(n) {
				f.marks[target] = mayJoin
			}
		}
	}
	for n := range f.count() {
		// Predecessors come in order, so the first and last differ if any do.
		if from := f.predecessors(n); f.marks[n] != mayJoin && len(from) > 1 && from[0] != from[len(from)-1] {
			f.Errorf(f.label(n), diag.Reconvergence, "%v and %v both branch to %v, which is not a loop header, merge block, continue target or case",
				f.name(from[0]), f.name(from[len(from)-1]), f.name(n))
		}
	}
}
