package memory

import (
	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/internal/check"
	"github.com/spvreq/spvreq/spirv"
)

// checkWeights checks the memory that a cooperative vector is multiplied by.
// Each pointer is followed by an offset, as in the instructions that load a vector.
func checkWeights(c *check.Context, inst spirv.Inst) {
	const matrix, bias = 2, 5
	checkVectorMemory(c, inst.Skip(matrix))
	if inst.Op == grammar.OpCooperativeVectorMatrixMulAddNV {
		checkVectorMemory(c, inst.Skip(bias))
	}
}
