package validate

import (
	"github.com/spvreq/spvreq/extensions"
	"github.com/spvreq/spvreq/internal/check"
)

func addOperationRules(t *check.Table) {
	extensions.AddRules(t)
}
