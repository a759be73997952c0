package validate

import "github.com/spvreq/spvreq/internal/check"

func addStructureRules(*check.Table) {}
