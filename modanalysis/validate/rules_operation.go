package validate

import (
	"github.com/spvreq/spvreq/extensions"
	"github.com/spvreq/spvreq/internal/check"
	"github.com/spvreq/spvreq/modanalysis/validate/internal/operations"
)

func addOperationRules(t *check.Table) {
	operations.AddRules(t)
	extensions.AddRules(t)
}
