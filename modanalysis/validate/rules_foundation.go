package validate

import "github.com/spvreq/spvreq/internal/check"

func addFoundationRules(*check.Table) {}
