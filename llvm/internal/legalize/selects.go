package legalize

import (
	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/llvm/internal/ir"
)

// maxSelectBytes is the largest aggregate that is selected member by member. A larger one takes a branch.
const maxSelectBytes = 128

func (s *session) lacksSelect(inst *ir.Value) bool {
	return isHandle(inst.Type) || inst.Type.IsAggregate() && !s.Target.AtLeast(grammar.Version1_4)
}

func (b code) expandSelect(inst *ir.Value) *ir.Value {
	if inst.Op != ir.OpSelect || !b.lacksSelect(inst) {
		return inst
	}
	return b.selectAny(inst.Args[0], inst.Args[1], inst.Args[2])
}

func (b code) selectAny(condition, x, y *ir.Value) *ir.Value {
	switch t, size := x.Type, b.Layout.Size(x.Type); {
	case isHandle(t), t.IsAggregate() && size > maxSelectBytes:
		return b.onlyIf(condition, y, func() *ir.Value { return x })
	case t.IsAggregate() && size == 0:
		return x
	case t.IsAggregate():
		return b.Compose(t, collect(int(t.Members()), func(i int) *ir.Value {
			return b.selectAny(condition, b.Extract(x, i), b.Extract(y, i))
		})...)
	}
	return b.Select(condition, x, y)
}
