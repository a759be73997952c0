// Package extensions holds what each SPIR-V extension demands of its
// instructions beyond the grammar, in one file for each family. The rules run on
// the SPIR-V module, so the validator and the compiler share them.
package extensions

import (
	"github.com/spvreq/spvreq/internal/check"
	sig "github.com/spvreq/spvreq/internal/signature"
)

var tables = [][]sig.Row{
	rayTracing, rayQueries, reorderHints, hitObjects, dotProducts, cooperativeMatrices, cooperativeVectors, cooperativeConversions,
	tensorAddressing, tensors, imageProcessing, images, subgroups, intelSubgroups, intelArithmetic, intelMemory, fpga, shaderEnqueue, small,
}

// AddRules adds the rules of every extension to t.
func AddRules(t *check.Table) {
	sig.Add(t, tables...)
	sig.AddSets(t, amdSets...)
	addBindlessImageRules(t)
	addHitObjectRules(t)
	t.OnModule(checkProcessingTexturesStayApart)
}

// Unions that several families use.
const (
	same = sig.SameType
	// likeResult is an integer operand that may differ from the result only in signedness.
	likeResult = sig.Ints | sig.SameLanes | sig.SameWidth
	intPair    = sig.Int | sig.Bits32 | sig.Vector | sig.Lanes2
)

// expectLong checks a 64-bit value, which a shader without 64-bit integers holds in two halves.
func expectLong(s sig.Site, i int) {
	if t := s.TypeOf(i); !s.Is(t, sig.IntScalar|sig.Bits64|sig.Unsigned) && !s.Is(t, intPair|sig.Unsigned) {
		s.Mismatch(i, "be an unsigned 64-bit integer, or a vector of two unsigned 32-bit ones")
	}
}
