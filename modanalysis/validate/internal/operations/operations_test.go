package operations

import (
	"testing"

	"github.com/spvreq/spvreq/internal/check"
	"github.com/spvreq/spvreq/internal/signature/signaturetest"
)

func TestRowsFitTheGrammar(t *testing.T) { signaturetest.Check(t, tables, sets) }

func BenchmarkAddRules(b *testing.B) {
	b.ReportAllocs()
	for b.Loop() {
		AddRules(new(check.Table))
	}
}
