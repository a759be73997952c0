package decoration

import (
	"slices"

	"github.com/spvreq/spvreq/internal/facts"
	"github.com/spvreq/spvreq/modanalysis/validate/internal/survey"
	"github.com/spvreq/spvreq/spirv"
	"github.com/spvreq/spvreq/spirv/diag"
)

// componentsPerLocation counts the 32-bit components of a location.
const componentsPerLocation = 4

func (a *applied) checkVariableComponent() {
	if !facts.IsVariable(a.target.Op) {
		a.checkComponent(a.Elem(a.ResultType(a.target)))
		return
	}
	v := survey.VariableOf(a.Context, a.target)
	if survey.IsInputOrOutput(v.Storage) {
		a.checkComponent(v.Data)
	} else if !a.IsVulkan() || slices.Contains(vulkanStorage[0].storage, v.Storage) {
		a.Errorf(a.at, diag.DecorationTarget, "Component applies to an input or an output, and %v is in %v storage", v.Result(), v.Storage)
	}
}

func (a *applied) checkMemberComponent() {
	if members := a.Members(a.Type(a.target.Result())); int(a.Member) < len(members) {
		a.checkComponent(a.Type(spirv.ID(members[a.Member])))
	}
}

func (a *applied) checkComponent(t *facts.Type) {
	if !a.IsVulkan() {
		return
	}
	t = survey.Core(a.Context, t)
	first, wide := a.parameter(), t.Width == 64
	count, vuid := t.Lanes, "VUID-StandaloneSpirv-Component-04921"
	if wide {
		count, vuid = 2*count, "VUID-StandaloneSpirv-Component-04922"
	}
	switch {
	case !t.IsScalarOrVector(facts.Int | facts.Float):
		a.Errorf(a.at, diag.DecorationTarget, "Component applies to scalars, vectors and arrays of them, and %s holds %v", a.subject(), t).Cite("VUID-StandaloneSpirv-Component-10583")
	case first >= componentsPerLocation:
		a.Errorf(a.at, diag.DecorationForm, "a location has components 0 to 3, and not %d", first).Cite("VUID-StandaloneSpirv-Component-04920")
	case wide && count > componentsPerLocation:
		a.Errorf(a.at, diag.DecorationTarget, "Component does not apply to %v, which fills more than one location", t).Cite("VUID-StandaloneSpirv-Component-07703")
	case wide && first%2 != 0:
		a.Errorf(a.at, diag.DecorationForm, "a 64-bit value starts at component 0 or 2, and not at %d", first).Cite("VUID-StandaloneSpirv-Component-04923")
	case first+count > componentsPerLocation:
		a.Errorf(a.at, diag.DecorationForm, "%v does not fit in a location from component %d on", t, first).Cite(vuid)
	}
}
