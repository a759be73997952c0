package validate

import (
	"github.com/spvreq/spvreq/internal/check"
	"github.com/spvreq/spvreq/modanalysis/validate/internal/blocklayout"
	"github.com/spvreq/spvreq/modanalysis/validate/internal/builtin"
	"github.com/spvreq/spvreq/modanalysis/validate/internal/decoration"
	"github.com/spvreq/spvreq/modanalysis/validate/internal/memory"
	"github.com/spvreq/spvreq/modanalysis/validate/internal/stageio"
)

// addEnvironmentRules adds the rules of memory, decorations and interfaces, most of which depend on the target.
func addEnvironmentRules(t *check.Table) {
	memory.AddRules(t)
	decoration.AddRules(t)
	blocklayout.AddRules(t)
	stageio.AddRules(t)
	builtin.AddRules(t)
}
