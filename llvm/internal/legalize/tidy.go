package legalize

import (
	"slices"
	"sync"

	"github.com/spvreq/spvreq/llvm/internal/ir"
)

func isStatic(alloca *ir.Value) bool {
	return len(alloca.Args) == 0 || alloca.Args[0].Op == ir.OpConstInt
}

// isEmptyCopy finds the copies that SPIR-V forbids. It is asked last, since any pass may make a length constant.
func (s *session) isEmptyCopy(inst *ir.Value) bool {
	return inst.Called().IsIntrinsic() && s.callee(inst).isCopy() && len(inst.Args) > 3 && (isKnown(inst.Args[2], 0) || inst.Args[2].IsUndefined())
}

// tidy leaves in its loop an alloca whose address may outlive the turn. That one needs new memory each time.
func (u *unit) tidy() {
	f := u.function
	inLoop := blocksInLoops(f)
	escaping := sync.OnceValue(func() []bool { return u.escapingPointers() })
	var hoisted []*ir.Value
	for inst := range f.Instructions() {
		if inst.Op == ir.OpAlloca && isStatic(inst) && (!inLoop[inst.Block.Index] || !escaping()[inst.ID]) {
			hoisted, inst.Block = append(hoisted, inst), nil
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
func (u *unit) escapingPointers() []bool {
	f := u.function
	escaping := make([]bool, f.NumValues)
	// Users follow what they use, apart from phis, which always count.
	for _, block := range f.Blocks {
		for _, phi := range block.Phis() {
			u.markEscapes(phi, escaping)
		}
	}
	for _, block := range slices.Backward(f.Blocks) {
		for _, inst := range slices.Backward(block.Insts) {
			u.markEscapes(inst, escaping)
		}
	}
	return escaping
}

func (s *session) markEscapes(user *ir.Value, escaping []bool) {
	for i, operand := range user.Args {
		if operand.IsInstruction() && s.letsEscape(user, i, escaping[user.ID]) {
			escaping[operand.ID] = true
		}
	}
}

func (s *session) letsEscape(user *ir.Value, operand int, userEscapes bool) bool {
	switch user.Op {
	case ir.OpLoad, ir.OpICmp:
		return false
	case ir.OpStore:
		return operand == 0
	case ir.OpAtomicRMW, ir.OpCmpXchg:
		return operand > 0
	case ir.OpCall:
		callee := user.Called()
		if callee != nil && (callee.IsIntrinsic() || s.callee(user).builtin || onlyBorrows(callee.Attrs.Param(operand))) {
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
