package validate

import (
	"github.com/spvreq/spvreq/internal/check"
	"github.com/spvreq/spvreq/modanalysis/validate/internal/controlflow"
	"github.com/spvreq/spvreq/modanalysis/validate/internal/declarations"
	"github.com/spvreq/spvreq/modanalysis/validate/internal/entrypoints"
	"github.com/spvreq/spvreq/modanalysis/validate/internal/functions"
	"github.com/spvreq/spvreq/modanalysis/validate/internal/graphs"
	"github.com/spvreq/spvreq/modanalysis/validate/internal/metadata"
)

// addStructureRules adds the rules for how a module is put together.
func addStructureRules(t *check.Table) {
	declarations.AddRules(t)
	entrypoints.AddRules(t)
	functions.AddRules(t)
	controlflow.AddRules(t)
	metadata.AddRules(t)
	graphs.AddRules(t)
}
