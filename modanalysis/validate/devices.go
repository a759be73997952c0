package validate

import (
	"strings"
	"sync"

	"github.com/spvreq/spvreq/internal/check"
	"github.com/spvreq/spvreq/internal/features"
	"github.com/spvreq/spvreq/modanalysis"
	"github.com/spvreq/spvreq/spirv"
	"github.com/spvreq/spvreq/spirv/diag"
)

// checkDevices reports every blocker of every device.
func checkDevices(c *check.Context) {
	p := c.Policy
	if len(p.Devices()) == 0 {
		return
	}
	survey := features.Of(c.Module, c.Env.API)
	analysis := sync.OnceValue(func() *modanalysis.Report { return modanalysis.Analyze(c.Module.Module, p) })
	for _, d := range p.Devices() {
		for _, b := range survey.Judge(d, analysis).Blockers {
			at := check.WholeModule
			if b.At != spirv.NoIndex {
				at = c.Inst(b.At)
			}
			explainBlocker(c.Errorf(at, b.Rule, "%s", b.Message), &b, len(c.EntryPoints))
		}
	}
}

func explainBlocker(fault *diag.Diagnostic, b *features.Blocker, entryPoints int) {
	if len(b.EntryPoints) > 0 && b.Rule != diag.DeviceLimit {
		fault.Note("entry points that need it: %s", diag.Shorten(strings.Join(b.EntryPoints, ", ")))
	}
	switch {
	case b.Unused:
		fault.Suggest("nothing in the module needs %s, so spvreq fix would drop it", b.Declared)
	case len(b.EntryPoints) > 0 && len(b.EntryPoints) < entryPoints:
		fault.Suggest("spvreq fix --entry NAME keeps only the other entry points")
	case b.Declared != "":
		fault.Suggest("spvreq analyze --why %s shows what needs it", b.Declared)
	}
}
