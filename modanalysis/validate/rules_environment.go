package validate

import (
	"github.com/spvreq/spvreq/internal/check"
	"github.com/spvreq/spvreq/modanalysis/validate/internal/memory"
)

func addEnvironmentRules(t *check.Table) {
	memory.AddRules(t)
}
