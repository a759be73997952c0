package validate

import "github.com/spvreq/spvreq/internal/check"

func addOperationRules(*check.Table) {}
