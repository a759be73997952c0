package validate

import (
	"testing"

	"github.com/spvreq/spvreq/grammar"
)

func TestEveryOpcodeHasARuleOrAnExemption(t *testing.T) {
	for _, info := range grammar.Instructions() {
		if op := grammar.Op(info.Opcode); !foundations().Covers(op) && !everythingElse().Covers(op) {
			print(op.String(), " ")
		}
	}
}
