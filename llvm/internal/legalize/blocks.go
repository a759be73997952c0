package legalize

import (
	"slices"

	"github.com/spvreq/spvreq/internal/graph"
	"github.com/spvreq/spvreq/llvm/internal/ir"
)

// blocksInOrder reports whether no edge is repeated where that matters, and each block has a predecessor
// before it. Then a path of ever later blocks leads to each, and its dominators are on that path.
func blocksInOrder(f *ir.Function) bool {
	if len(f.Blocks) == 1 {
		return true
	}
	// lastFrom is one more than the index of the latest block seen to branch to each.
	lastFrom := make([]graph.Node, len(f.Blocks))
	for _, block := range f.Blocks {
		if block.Index > 0 && lastFrom[block.Index] == 0 {
			return false
		}
		end := block.Terminator()
		for _, label := range end.Args {
			if label.Op != ir.OpLabel {
				continue
			}
			to := label.Block
			if lastFrom[to.Index] == block.Index+1 && (end.Op == ir.OpCondBr || to.Insts[0].Op == ir.OpPhi) {
				return false
			}
			lastFrom[to.Index] = block.Index + 1
		}
	}
	return true
}

// An edge is the way from one block to another.
type edge struct{ from, to *ir.Block }

func orderBlocks(f *ir.Function) {
	var flow graph.Graph
	var search graph.Search
	f.ControlFlow(&flow)
	search.Run(&flow, 0)
	var ordered []*ir.Block
	merged := map[edge]*ir.Block{}
	for _, node := range slices.Backward(search.Postorder) {
		block := f.Blocks[node]
		ordered = append(append(ordered, block), mergeEdges(f, block, merged)...)
	}
	named := make([]*ir.Value, len(f.Blocks))
	for _, block := range ordered {
		for _, phi := range block.Phis() {
			kept := phi.Args[:0]
			for pair := range slices.Chunk(phi.Args, 2) {
				from := pair[1].Block
				if !search.Reached(from.Index) || named[from.Index] == phi {
					continue
				}
				if named[from.Index] = phi; merged[edge{from, block}] != nil {
					from = merged[edge{from, block}]
				}
				kept = append(kept, pair[0], from.Label)
			}
			phi.Args = kept
		}
	}
	f.SetBlocks(ordered)
}

// mergeEdges leads the edges from block that share a target with phis through one new block. It returns the new blocks.
func mergeEdges(f *ir.Function, block *ir.Block, merged map[edge]*ir.Block) (added []*ir.Block) {
	end := block.Terminator()
	if end.Op == ir.OpCondBr && end.Args[1] == end.Args[2] {
		end.Op, end.Args, end.Extra = ir.OpBr, end.Args[2:], withoutAttachment(end, "prof")
	}
	if end.Op != ir.OpSwitch {
		return nil
	}
	edges := map[*ir.Value]int{}
	for i := 1; i < len(end.Args); i += 2 {
		edges[end.Args[i]]++
	}
	for i := 1; i < len(end.Args); i += 2 {
		label := end.Args[i]
		if edges[label] == 1 || label.Block.Insts[0].Op != ir.OpPhi {
			continue
		}
		way := edge{block, label.Block}
		if merged[way] == nil {
			via := f.NewBlock()
			jump := f.Adopt(f.Arena.New(ir.OpBr, end.Type, label))
			jump.Pos, jump.Loc, jump.Block = end.Pos, end.Loc, via
			via.Insts, merged[way], added = []*ir.Value{jump}, via, append(added, via)
		}
		end.Args[i] = merged[way].Label
	}
	return added
}

// withoutAttachment returns the details of inst without its metadata of one kind.
func withoutAttachment(inst *ir.Value, kind string) *ir.Extra {
	if inst.Attachment(kind) == nil {
		return inst.Extra
	}
	rest := *inst.Extra
	rest.Attachments = slices.DeleteFunc(slices.Clone(rest.Attachments), func(a ir.Attachment) bool { return a.Kind == kind })
	return &rest
}
