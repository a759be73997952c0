package validate

import "github.com/spvreq/spvreq/internal/check"

func addEnvironmentRules(*check.Table) {}
