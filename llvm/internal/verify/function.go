package verify

import (
	"slices"

	"github.com/spvreq/spvreq/internal/graph"
	"github.com/spvreq/spvreq/llvm/internal/ir"
)

// A local is where an argument, label or instruction stands.
type local struct {
	value *ir.Value
	// place counts from 1 through a block's instructions.
	place int32
}

// incoming is what is known of one predecessor of the block being checked.
type incoming struct {
	// edges counts its edges to the block, and entries how often the current phi has named it.
	edges, entries int32
	value          *ir.Value
}

func (c *checker) checkFunction(f *ir.Function) {
	c.function = f
	if !c.placeLocals() || !c.checkBlockShapes() {
		return
	}
	f.ControlFlow(&c.flow)
	c.dominators.Compute(&c.flow, 0)
	c.incoming = append(c.incoming[:0], make([]incoming, len(f.Blocks))...)
	for _, block := range f.Blocks {
		c.checkBlock(block)
	}
}

// placeLocals checks the bookkeeping that readers and passes must keep up.
func (c *checker) placeLocals() bool {
	f := c.function
	c.locals = append(c.locals[:0], make([]local, f.NumValues)...)
	place := func(v *ir.Value, block *ir.Block, at int) bool {
		if v == nil || v.Type == nil || v.Block != block || uint32(v.ID) >= uint32(len(c.locals)) || c.locals[v.ID].value != nil {
			return false
		}
		c.locals[v.ID] = local{value: v, place: int32(at)}
		return true
	}
	sound := len(f.Params) == len(f.ValueType.Fields)
	for i, param := range f.Params {
		sound = sound && place(param, nil, 0) && param.Op == ir.OpArgument && param.Type == f.ValueType.Fields[i]
	}
	for i, block := range f.Blocks {
		sound = sound && block.Index == graph.Node(i) && place(block.Label, block, 0) && block.Label.Op == ir.OpLabel
		for at, inst := range block.Insts {
			sound = sound && place(inst, block, at+1) && inst.IsInstruction() && inst.Op < ir.NumOps
		}
	}
	if !sound {
		c.record(nil, &f.Value, "the function's arguments, blocks and instructions are not each in one place")
	}
	return sound
}

func (c *checker) owns(v *ir.Value) bool {
	return uint32(v.ID) < uint32(len(c.locals)) && c.locals[v.ID].value == v
}

// checkBlockShapes establishes that the function has a control-flow graph.
func (c *checker) checkBlockShapes() bool {
	f, sound := c.function, true
	for _, block := range f.Blocks {
		if len(block.Insts) == 0 || !block.Terminator().Op.IsTerminator() {
			c.record(nil, &f.Value, flawf("%s does not end in a terminator", name(block.Label)))
			sound = false
		} else if slices.ContainsFunc(block.Terminator().Args, func(v *ir.Value) bool {
			return v == nil || v.Op == ir.OpLabel && !c.owns(v)
		}) {
			c.record(f, block.Terminator(), "this names a block that is not in the function")
			sound = false
		}
	}
	return sound
}

func (c *checker) checkBlock(block *ir.Block) {
	predecessors, phis := c.dominators.Predecessors.Edges(block.Index), len(block.Phis())
	for _, from := range predecessors {
		c.incoming[from].edges++
	}
	for i, inst := range block.Insts {
		f := c.operands(inst)
		switch {
		case f != "":
		case inst.Op.IsTerminator() && i != len(block.Insts)-1:
			f = flawf("%s must be the last instruction of its block", inst.Op)
		case inst.Op != ir.OpPhi:
			f = c.operation(inst)
		case i >= phis:
			f = "a phi must come before the other instructions of its block"
		default:
			f = c.phi(inst, predecessors)
		}
		if f != "" {
			c.record(c.function, inst, f)
		}
	}
	for _, from := range predecessors {
		c.incoming[from].edges = 0
	}
}

// operands checks that each operand exists, is of a sort that may stand there, and is available.
func (c *checker) operands(inst *ir.Value) flaw {
	for i, v := range inst.Args {
		var f flaw
		switch {
		case v == nil || v.Type == nil:
			f = "an operand is missing"
		case v.IsLocal():
			f = c.localOperand(inst, v)
		case v.Op == ir.OpMetadata || v.Op == ir.OpArgList:
			f = c.metadataOperand(inst, v)
		case v.Op == ir.OpFunction && inst.Op == ir.OpCall && i == len(inst.Args)-1:
			f = c.constantItself(v)
		case v.Op == ir.OpAsm || isIntrinsic(v):
			if inst.Op != ir.OpCall && inst.Op != ir.OpInvoke || i != len(inst.Args)-1 && inst.Details().Bundles == nil {
				f = "inline assembly and intrinsics can only be called"
			} else if v.Op != ir.OpAsm {
				f = c.constant(v)
			}
		default:
			f = c.constant(v)
		}
		if f != "" {
			return f
		}
	}
	return ""
}

func (c *checker) localOperand(user, v *ir.Value) flaw {
	switch {
	case !c.owns(v):
		return flawf("%s is not in this function", name(v))
	case v.Op == ir.OpLabel:
		if !user.Op.IsTerminator() && user.Op != ir.OpPhi {
			return flawf("%s cannot take a label", user.Op)
		}
	case !v.Type.IsFirstClass():
		return flawf("an operand cannot have type %s", v.Type)
	case v.Op == ir.OpArgument || user.Op == ir.OpPhi:
	case v.Block == user.Block && c.locals[v.ID].place < c.locals[user.ID].place:
	case !c.dominators.Reached(user.Block.Index):
	case v == user:
		return "only a phi can use its own result"
	case v.Block == user.Block:
		return flawf("%s is used before its definition", name(v))
	case !c.dominators.Dominates(v.Block.Index, user.Block.Index):
		return flawf("%s is not defined on every path to this use", name(v))
	}
	return ""
}

// metadataOperand does not ask for dominance, which debug information is free to ignore.
func (c *checker) metadataOperand(user, v *ir.Value) flaw {
	if user.Op != ir.OpDebugRecord && (user.Op != ir.OpCall && user.Op != ir.OpInvoke || user.Callee() == nil ||
		!isIntrinsic(user.Callee()) && user.Details().Bundles == nil) {
		return "only an intrinsic can take metadata"
	}
	for _, wrapped := range v.Args {
		if wrapped == nil || !wrapped.IsLocal() {
			if f := c.constant(wrapped); f != "" {
				return f
			}
		} else if !c.owns(wrapped) {
			return flawf("%s is not in this function", name(wrapped))
		}
	}
	return ""
}

func (c *checker) phi(phi *ir.Value, predecessors []graph.Node) flaw {
	switch {
	case !phi.Type.IsFirstClass() || phi.Type.Kind == ir.TokenKind:
		return flawf("a phi cannot have type %s", phi.Type)
	case len(phi.Args) != 2*len(predecessors):
		return flawf("the phi has %d entries, but its block has %d incoming edges", len(phi.Args)/2, len(predecessors))
	}
	for _, from := range predecessors {
		c.incoming[from].entries = 0
	}
	for i := 0; i < len(phi.Args); i += 2 {
		if f := c.phiEntry(phi, phi.Args[i], phi.Args[i+1]); f != "" {
			return f
		}
	}
	return ""
}

func (c *checker) phiEntry(phi, v, label *ir.Value) flaw {
	if label.Op != ir.OpLabel {
		return "each entry of a phi names a block"
	}
	from := label.Block.Index
	in := &c.incoming[from]
	switch in.entries++; {
	case in.edges == 0:
		return flawf("the phi names %s, which does not branch to its block", name(label))
	case in.entries > in.edges:
		return flawf("the phi names %s more often than that branches to its block", name(label))
	case in.entries > 1 && differ(in.value, v):
		return flawf("the phi has different values for %s", name(label))
	case v.IsInstruction() && c.dominators.Reached(from) && !c.dominators.Dominates(v.Block.Index, from):
		return flawf("%s is not defined on every path through %s", name(v), name(label))
	}
	in.value = v
	return same(v.Type, phi.Type, "an entry of the phi")
}
