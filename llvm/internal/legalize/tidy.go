package legalize

import (
	"slices"

	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/llvm/internal/ir"
	"github.com/spvreq/spvreq/spirv/diag"
)

func isStatic(alloca *ir.Value) bool {
	return len(alloca.Args) == 0 || alloca.Args[0].Op == ir.OpConstInt
}

// isEmptyCopy finds the copies that SPIR-V forbids. It is asked last, since any pass may make a length constant.
func (s *session) isEmptyCopy(inst *ir.Value) bool {
	return isIntrinsic(inst.Called()) && s.callee(inst).isCopy() && len(inst.Args) > 3 && (isKnown(inst.Args[2], 0) || inst.Args[2].IsUndefined())
}

func (u *unit) tidy() {
	f := u.function
	inLoop := blocksInLoops(f)
	var escaping []bool
	var hoisted []*ir.Value
	stays := func(alloca *ir.Value) bool {
		if !inLoop[alloca.Block.Index] {
			return false
		}
		if escaping == nil {
			escaping = escapingPointers(f)
		}
		return escaping[alloca.ID]
	}
	for inst := range f.Instructions() {
		switch {
		case inst.Op != ir.OpAlloca || !isStatic(inst):
		case !stays(inst):
			hoisted, inst.Block = append(hoisted, inst), nil
		case !u.Target.Op(grammar.OpVariableLengthArrayINTEL):
			u.Report.Errorf(f, inst, diag.IRUnsupported,
				"this alloca is in a loop and its address may outlive the turn, so each turn needs new memory; that takes --spirv-ext=+%v",
				grammar.ExtINTELVariableLengthArray)
		}
	}
	for _, block := range f.Blocks {
		block.Insts = slices.DeleteFunc(block.Insts, func(inst *ir.Value) bool { return inst.Block == nil || u.isEmptyCopy(inst) })
	}
	entry := f.Blocks[0]
	for _, alloca := range hoisted {
		alloca.Block = entry
	}
	entry.Insts = append(hoisted, entry.Insts...)
}

// blocksInLoops marks, by index, the blocks that a backward edge spans. Every block on a cycle is among them.
func blocksInLoops(f *ir.Function) []bool {
	spanned, earliest := make([]bool, len(f.Blocks)), len(f.Blocks)
	for i, block := range slices.Backward(f.Blocks) {
		for _, label := range block.Terminator().Args {
			if label.Op == ir.OpLabel {
				earliest = min(earliest, int(label.Block.Index))
			}
		}
		spanned[i] = earliest <= i
	}
	return spanned
}

// escapingPointers marks, by ID, the values that may be kept somewhere: in memory, in a phi, or by a callee.
func escapingPointers(f *ir.Function) []bool {
	escaping := make([]bool, f.NumValues)
	// Users follow what they use, apart from phis, which always count.
	for _, block := range f.Blocks {
		for _, phi := range block.Phis() {
			markEscapes(phi, escaping)
		}
	}
	for _, block := range slices.Backward(f.Blocks) {
		for _, inst := range slices.Backward(block.Insts) {
			markEscapes(inst, escaping)
		}
	}
	return escaping
}

func markEscapes(user *ir.Value, escaping []bool) {
	for i, operand := range user.Args {
		if operand.IsInstruction() && letsEscape(user, i, escaping[user.ID]) {
			escaping[operand.ID] = true
		}
	}
}

func letsEscape(user *ir.Value, operand int, userEscapes bool) bool {
	switch user.Op {
	case ir.OpLoad, ir.OpICmp:
		return false
	case ir.OpStore:
		return operand == 0
	case ir.OpAtomicRMW, ir.OpCmpXchg:
		return operand > 0
	case ir.OpCall:
		callee := user.Called()
		if callee != nil && (isIntrinsic(callee) || callee.IsDeclaration() && isBuiltin(callee) || onlyBorrows(callee.Attrs.Param(operand))) {
			return userEscapes && user.Type.IsPointer()
		}
		return !onlyBorrows(user.Details().Attrs.Param(operand))
	case ir.OpPhi, ir.OpRet:
		return true
	}
	return userEscapes
}

func onlyBorrows(param ir.AttrSet) bool {
	captures := param.Find("captures")
	return captures != nil && captures.Value == "none" || param.Has("nocapture") || param.Has("byval") || param.Has("sret")
}
