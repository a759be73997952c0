package ir

// Rewrite calls visit on each instruction in order, with the builder standing
// in its place. visit returns the instruction to keep it, after anything that
// it built; another value to replace it; or nil to drop one that has no uses.
//
// When an instruction is visited, those of its operands that were replaced
// earlier are already redirected, and the rest are by the end. visit may start
// new blocks: the code that follows continues in the newest, and phis are mended.
func (f *Function) Rewrite(visit func(b *Builder, inst *Value) *Value) {
	r := rewriter{known: f.NumValues}
	b := &Builder{Arena: &f.Arena, Function: f, Types: f.Module.Types, blocks: make([]*Block, 0, len(f.Blocks))}
	var old []*Value
	for _, block := range f.Blocks {
		old = append(old[:0], block.Insts...)
		block.Insts = block.Insts[:0]
		b.Start(block)
		for _, inst := range old {
			r.redirect(inst)
			b.Origin = inst
			if result := visit(b, inst); result == inst {
				b.Append(inst)
			} else if result != nil {
				r.replaced = record(r.replaced, r.known, inst, result)
			}
		}
		if b.current != block {
			r.endsIn = record(r.endsIn, r.known, block.Label, b.current.Label)
		}
	}
	r.finish(f, b.blocks)
}

type rewriter struct {
	// known is the function's NumValues before the rewrite. Both tables are by ID, and nil until needed.
	known    int32
	replaced []*Value
	// endsIn gives, for the label of a block that was split, the label of its last piece.
	endsIn []*Value
}

func record(table []*Value, size int32, key, value *Value) []*Value {
	if table == nil {
		table = make([]*Value, size)
	}
	table[key.ID] = value
	return table
}

func (r *rewriter) replacementOf(v *Value) *Value {
	if v.IsInstruction() && v.ID < r.known {
		return r.replaced[v.ID]
	}
	return nil
}

// resolve follows a chain of replacements, and shortens it. Only unreachable
// code can make the chain a cycle, and there any value will do.
func (r *rewriter) resolve(v *Value) *Value {
	last := v
	for steps := int32(0); r.replacementOf(last) != nil; steps++ {
		if last = r.replacementOf(last); steps > r.known {
			last = &Value{Op: OpUndef, Type: v.Type}
		}
	}
	for v != last && r.replacementOf(v) != nil {
		v, r.replaced[v.ID] = r.replaced[v.ID], last
	}
	return last
}

func (r *rewriter) redirect(user *Value) {
	if r.replaced == nil {
		return
	}
	for i, operand := range user.Args {
		if operand.Op == OpMetadata || operand.Op == OpArgList {
			r.redirect(operand)
		} else if r.replacementOf(operand) != nil {
			user.Args[i] = r.resolve(operand)
		}
	}
}

func (r *rewriter) finish(f *Function, blocks []*Block) {
	f.SetBlocks(blocks)
	if r.replaced == nil && r.endsIn == nil {
		return
	}
	for _, block := range blocks {
		for _, inst := range block.Insts {
			r.redirect(inst)
		}
		// The phis of a new block were built with the right labels.
		if r.endsIn != nil && block.Label.ID < r.known {
			r.mendPhis(block)
		}
	}
}

func (r *rewriter) mendPhis(block *Block) {
	for _, phi := range block.Phis() {
		for i := 1; i < len(phi.Args); i += 2 {
			if from := phi.Args[i]; from.ID < r.known && r.endsIn[from.ID] != nil {
				phi.Args[i] = r.endsIn[from.ID]
			}
		}
	}
}
