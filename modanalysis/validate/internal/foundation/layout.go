package foundation

import (
	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/internal/check"
	"github.com/spvreq/spvreq/spirv"
	"github.com/spvreq/spvreq/spirv/diag"
)

// checkOutsideFunctions reports each run of instructions that belongs in a function, once.
func checkOutsideFunctions(c *check.Context, start, end spirv.Index) {
	inGraph, inRun := false, false
	for inst := range c.Range(start, end) {
		section := SectionOf(inst.Op)
		if inst.Op == grammar.OpGraphARM || inst.Op == grammar.OpGraphEndARM {
			inGraph = inst.Op == grammar.OpGraphARM
		}
		stray := section == Functions || needsBlock(c, inst)
		if inGraph && (inst.Op == grammar.OpExtInst || inst.Op == grammar.OpCompositeExtract) {
			stray = false
		}
		switch {
		case stray && !inRun && inGraph:
			c.Errorf(inst, diag.FunctionLayout, "%v cannot appear in a graph", inst.Op)
		case stray && !inRun:
			c.Errorf(inst, diag.FunctionLayout, "%v is outside any function", inst.Op)
		}
		inRun = stray && inst.Op != grammar.OpFunctionEnd || inRun && section == Anywhere
	}
}

// needsBlock reports whether inst is executable.
func needsBlock(c *check.Context, inst spirv.Inst) bool {
	if set, _ := c.Extended(inst); set != grammar.UnknownSet {
		return !set.NonSemantic() && !set.IsDebugInfo()
	}
	return SectionOf(inst.Op) == Blocks
}

// place is how far checkFunction has come through a function.
type place uint8

const (
	amongParameters place = iota
	inBlock
	betweenBlocks
	// inStrayCode follows an instruction that was reported for having no block, so that its neighbours are not.
	inStrayCode
)

// advance returns the place after an instruction of a function.
func (k *checker) advance(at place, inst spirv.Inst) place {
	switch op := inst.Op; {
	case op == grammar.OpLabel, op == grammar.OpFunctionEnd:
		if at == inBlock {
			k.Errorf(inst, diag.FunctionLayout, "the block before this %v has no terminator, such as OpBranch or OpReturn", op)
		}
		return inBlock
	case op == grammar.OpFunction, op == grammar.OpFunctionParameter:
		if at == inBlock || at == betweenBlocks {
			k.Errorf(inst, diag.FunctionLayout, "OpFunctionParameter must come before the function's first block")
		}
	case at == inBlock:
		if k.opcodes.IsTerminator(op) {
			return betweenBlocks
		}
	case at != inStrayCode && !mayLieBetweenBlocks(k.Context, inst):
		k.Errorf(inst, diag.FunctionLayout, "%v is in no block: a block starts with OpLabel and ends at its first terminator", op)
		return inStrayCode
	}
	return at
}

func checkFunction(c *check.Context, f spirv.Function) {
	k, at := checker{Context: c, opcodes: Opcodes(), start: f.Start, end: f.End}, amongParameters
	for i := f.Start; i < f.End; i++ {
		inst := c.Inst(i)
		own := k.opcodes[inst.Op.Index()]
		if at != inBlock || own.terminator || own.section == Functions || own.defines == aLabel {
			at = k.advance(at, inst)
		}
		k.checkIDs(&inst, own)
	}
	if c.Op(f.End-1) != grammar.OpFunctionEnd {
		c.Errorf(c.Inst(f.Start), diag.FunctionLayout, "function %v has no OpFunctionEnd", f.ID)
	}
}

func mayLieBetweenBlocks(c *check.Context, inst spirv.Inst) bool {
	set, _ := c.Extended(inst)
	return inst.Op == grammar.OpLine || inst.Op == grammar.OpNoLine || set.IsDebugInfo()
}
