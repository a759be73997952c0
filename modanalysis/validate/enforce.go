package validate

import (
	"github.com/spvreq/spvreq/extensions/policy"
	"github.com/spvreq/spvreq/internal/check"
)

func enforce(*check.Context, *policy.Policy) {}
