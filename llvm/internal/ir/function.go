package ir

import (
	"iter"

	"github.com/spvreq/spvreq/internal/graph"
)

// A Function is a definition or, with no blocks, a declaration. Its ValueType is its signature.
type Function struct {
	*Global
	Module     *Module
	Convention Convention
	Params     []*Value
	Blocks     []*Block
	// NumValues bounds the ID of every argument, label and instruction.
	NumValues int32

	GC                            string
	Prefix, Prologue, Personality *Value

	// Arena holds the values that passes add.
	Arena Arena
}

// A Block is a basic block: phis first, and a terminator last.
type Block struct {
	// Label is the operand by which branches and phis name the block.
	Label *Value
	Insts []*Value
	// Index is the block's place in Function.Blocks. Function.SetBlocks keeps it so.
	Index graph.Node
}

// IsDeclaration reports whether f has no body.
func (f *Function) IsDeclaration() bool { return len(f.Blocks) == 0 }

// Adopt gives a new argument, label or instruction its ID.
func (f *Function) Adopt(v *Value) *Value {
	v.ID = f.NumValues
	f.NumValues++
	return v
}

func (f *Function) makeParams() {
	for i, t := range f.ValueType.Fields {
		f.Params = append(f.Params, f.Adopt(&Value{Op: OpArgument, Type: t, Bits: uint64(i)}))
	}
}

// NewBlock returns an unnamed block that is not yet in f.Blocks.
func (f *Function) NewBlock() *Block {
	b := &Block{Label: f.Adopt(f.Arena.New(OpLabel, f.Module.Types.Label))}
	b.Label.Block = b
	return b
}

// SetBlocks replaces f.Blocks and numbers them.
func (f *Function) SetBlocks(blocks []*Block) {
	f.Blocks = blocks
	for i, b := range blocks {
		b.Index = graph.Node(i)
	}
}

// Instructions yields every instruction, block by block.
func (f *Function) Instructions() iter.Seq[*Value] {
	return func(yield func(*Value) bool) {
		for _, b := range f.Blocks {
			for _, inst := range b.Insts {
				if !yield(inst) {
					return
				}
			}
		}
	}
}

// ControlFlow makes g the graph of f's blocks, with an edge for each label that a terminator names.
func (f *Function) ControlFlow(g *graph.Graph) {
	g.Reset()
	for _, b := range f.Blocks {
		g.AddNode()
		for _, operand := range b.Terminator().Args {
			if operand.Op == OpLabel {
				g.AddEdge(operand.Block.Index)
			}
		}
	}
}

// Terminator returns the block's last instruction.
func (b *Block) Terminator() *Value { return b.Insts[len(b.Insts)-1] }

// Phis returns the phis that start the block.
func (b *Block) Phis() []*Value {
	count := 0
	for count < len(b.Insts) && b.Insts[count].Op == OpPhi {
		count++
	}
	return b.Insts[:count]
}
