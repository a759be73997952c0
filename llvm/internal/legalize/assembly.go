package legalize

import (
	"slices"
	"strings"

	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/llvm/internal/ir"
)

// emptyAssembly returns the constraints of inline assembly that the target lacks and can do
// without: it has no instructions, and either no result or one that is tied to its first operand.
func (s *session) emptyAssembly(inst *ir.Value) (constraints []string, ok bool) {
	if inst.Op != ir.OpCall || inst.Callee().Op != ir.OpAsm || s.Target.Op(grammar.OpAsmCallINTEL) {
		return nil, false
	}
	_, quoted, _ := strings.Cut(inst.Callee().Name, `"`)
	list, isEmpty := strings.CutPrefix(quoted, `", "`)
	constraints = strings.Split(strings.TrimSuffix(list, `"`), ",")
	isTied := len(constraints) > 1 && constraints[1] == "0" && inst.Args[0].Type == inst.Type
	return constraints, isEmpty && (inst.Type.IsVoid() || isTied)
}

// expandAssembly keeps what programs write such assembly for, which is to hold back the compiler's reordering of memory accesses.
func (b code) expandAssembly(inst *ir.Value, constraints []string) *ir.Value {
	if slices.Contains(constraints, "~{memory}") {
		fence := b.Inst(ir.OpFence, b.Types.Void)
		fence.Order, fence.Amend().Scope = ir.AcqRel, "singlethread"
	}
	if inst.Type.IsVoid() {
		return nil
	}
	return inst.Args[0]
}
