package validate

import (
	"github.com/spvreq/spvreq/extensions/policy"
	"github.com/spvreq/spvreq/internal/check"
	"github.com/spvreq/spvreq/modanalysis"
)

// enforce checks the module's declarations against what it needs and what p permits.
func enforce(c *check.Context, p *policy.Policy) { modanalysis.Enforce(c, p) }
