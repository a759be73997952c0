package legalize

import (
	"slices"

	"github.com/spvreq/spvreq/llvm/internal/ir"
)

// lowerInvokes makes calls of them, since nothing unwinds on a device. That leaves the landing pads unreachable.
func (u *unit) lowerInvokes() {
	u.function.Rewrite(lowerInvoke)
	orderBlocks(u.function)
	u.function.Personality = nil
}

func lowerInvoke(b *ir.Builder, inst *ir.Value) *ir.Value {
	if inst.Op != ir.OpInvoke {
		return inst
	}
	labels := len(inst.Args) - 3
	normal := inst.Args[labels].Block
	inst.Op, inst.Args, inst.Extra = ir.OpCall, slices.Delete(inst.Args, labels, labels+2), withoutAttachment(inst, "prof")
	b.Append(inst)
	b.Jump(normal)
	return nil
}
