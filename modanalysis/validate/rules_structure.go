package validate

import (
	"github.com/spvreq/spvreq/internal/check"
	"github.com/spvreq/spvreq/modanalysis/validate/internal/controlflow"
	"github.com/spvreq/spvreq/modanalysis/validate/internal/declarations"
	"github.com/spvreq/spvreq/modanalysis/validate/internal/entrypoints"
	"github.com/spvreq/spvreq/modanalysis/validate/internal/functions"
)

// addStructureRules adds the rules for how a module is put together.
func addStructureRules(t *check.Table) {
	declarations.AddRules(t)
	entrypoints.AddRules(t)
	functions.AddRules(t)
	controlflow.AddRules(t)
}
