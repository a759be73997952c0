package validate

import (
	"github.com/spvreq/spvreq/internal/check"
	"github.com/spvreq/spvreq/modanalysis/validate/internal/memory"
	"github.com/spvreq/spvreq/spirv"
)

func addEnvironmentRules(t *check.Table) {
	memory.AddRules(t, func(*check.Context, spirv.Inst, spirv.ID) {})
}
