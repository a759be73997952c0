// Package signaturetest checks tables of signatures against the grammar, so that
// a slip in the row of a rare instruction cannot wait for a module that uses it.
package signaturetest

import (
	"slices"
	"testing"

	"github.com/spvreq/spvreq/grammar"
	sig "github.com/spvreq/spvreq/internal/signature"
)

// Check reports each row that does not fit its instructions, each instruction
// that has two rows, and each instruction of the sets that has none.
func Check(t *testing.T, tables [][]sig.Row, sets []sig.Set) {
	t.Helper()
	seen := map[*grammar.Instruction]bool{}
	visit := func(row sig.Row, info *grammar.Instruction) {
		if seen[info] {
			t.Errorf("%s has two rows", info.Name)
		}
		seen[info] = true
		checkOperands(t, row, info)
	}
	for _, row := range slices.Concat(tables...) {
		for _, op := range row.Ops {
			if visit(row, op.Info()); row.Result != sig.Any && !op.Info().HasType {
				t.Errorf("%v has no result, but its row constrains one", op)
			}
		}
	}
	for _, set := range sets {
		for _, row := range set.Rows {
			for _, op := range row.ExtOps {
				visit(row, set.Set.Instruction(op))
			}
		}
		for i, info := range set.Set.Instructions() {
			if !seen[&set.Set.Instructions()[i]] {
				t.Errorf("%v %s has no row", set.Set, info.Name)
			}
		}
	}
}

func checkOperands(t *testing.T, row sig.Row, info *grammar.Instruction) {
	t.Helper()
	for i, operand := range info.Operands {
		want := sig.Any
		if last := len(row.Operands) - 1; i <= last || last >= 0 && row.Operands[last]&sig.Repeats != 0 {
			want = row.Operands[min(i, last)]
		}
		if want != sig.Any && !operand.Kind.IsID() {
			t.Errorf("operand %d of %s is a %v, but its row wants %v", i, info.Name, operand.Kind, want)
		}
		if isScope := (operand.Name == "Execution" || operand.Name == "Memory") && info.Class != grammar.ClassTypeDeclaration; isScope != (want == sig.ExecutionScope || want == sig.MemoryScope) {
			t.Errorf("operand %d of %s is %q, but its row disagrees on whether that is a scope", i, info.Name, operand.Name)
		}
	}
}
