package stageio

import (
	"math/bits"

	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/internal/facts"
	"github.com/spvreq/spvreq/modanalysis/validate/internal/survey"
	"github.com/spvreq/spvreq/spirv"
	"github.com/spvreq/spvreq/spirv/diag"
)

const (
	// maxLocations and maxStreams are far above what any device offers. Higher ones are not compared.
	maxLocations  = 4096
	maxStreams    = 64
	components    = 4
	allComponents = 1<<components - 1
)

// graphics are the stages whose inputs and outputs are matched by location.
const graphics = survey.Vertex | survey.TessControl | survey.TessEval | survey.Geometry | survey.Fragment

// A space is a set of locations that variables compete for.
type space struct {
	storage grammar.StorageClass
	patch   bool
	// second marks the second source of dual-source blending.
	second bool
	stream uint32
}

type locationMap struct {
	// taken holds a bit for each component in use, by space and location.
	taken map[space][]uint8
	// counts remembers how many locations each aggregate fills.
	counts map[spirv.ID]uint64
}

func (e *entry) checkLocations() {
	if !graphics.Has(e.Model) {
		return
	}
	if e.locations.taken == nil {
		e.locations = locationMap{map[space][]uint8{}, map[spirv.ID]uint64{}}
	}
	clear(e.locations.taken)
	for _, v := range e.variables {
		if v.Storage == grammar.StorageClassTileImageEXT && e.Decorated(v.Result(), grammar.DecorationLocation) || survey.IsInputOrOutput(v.Storage) && !e.Decorated(v.Result(), grammar.DecorationBuiltIn) {
			e.placeVariable(v)
		}
	}
}

func (e *entry) spaceOf(v survey.Variable) space {
	where := space{storage: v.Storage, patch: e.Decorated(v.Result(), grammar.DecorationPatch)}
	if v.Storage != grammar.StorageClassOutput {
		return where
	}
	index, indexed := e.DecorationValue(v.Result(), facts.Whole, grammar.DecorationIndex)
	if indexed && e.Model != grammar.ExecutionModelFragment {
		e.Errorf(v.Inst, diag.InterfaceLocation, "Index is for the outputs of a fragment shader, and %v is one of the %v stage", v.Result(), e.Model)
	}
	if where.second = index == 1; e.Model == grammar.ExecutionModelGeometry {
		where.stream, _ = e.DecorationValue(v.Result(), facts.Whole, grammar.DecorationStream)
	}
	return where
}

// isPerVertex reports whether the outer array of a variable runs over vertices, and so takes no locations.
func (e *entry) isPerVertex(v survey.Variable) bool {
	isInput, patch := v.Storage == grammar.StorageClassInput, e.Decorated(v.Result(), grammar.DecorationPatch)
	switch e.Model {
	case grammar.ExecutionModelTessellationControl:
		return !patch
	case grammar.ExecutionModelTessellationEvaluation:
		return isInput && !patch
	case grammar.ExecutionModelGeometry:
		return isInput
	}
	return isInput && e.Decorated(v.Result(), grammar.DecorationPerVertexKHR)
}

func (e *entry) placeVariable(v survey.Variable) {
	t, where := v.Data, e.spaceOf(v)
	if e.isPerVertex(v) {
		t = survey.Element(e.Context, t)
	}
	if t.Op == grammar.OpTypeStruct && survey.IsBuiltInStruct(e.Context, t) {
		return
	}
	if e.Decorated(v.Result(), grammar.DecorationLocation) {
		e.place(v, where, t, v.Result(), facts.Whole)
		return
	}
	if !e.Decorated(t.ID, grammar.DecorationBlock) {
		vuid := "VUID-StandaloneSpirv-Location-04916"
		if t.Op == grammar.OpTypeStruct {
			vuid = "VUID-StandaloneSpirv-Location-04917"
		}
		e.Errorf(v.Inst, diag.InterfaceLocation, "the %v variable %v needs a Location", v.Storage, v.Result()).Cite(vuid)
		return
	}
	for i, member := range e.Members(t) {
		if e.Decoration(t.ID, i, grammar.DecorationLocation) == nil {
			e.Errorf(v.Inst, diag.InterfaceLocation, "%v has no Location, so member %d of its block needs one", v.Result(), i).Cite("VUID-StandaloneSpirv-Location-04919")
		} else if !e.place(v, where, e.Type(spirv.ID(member)), t.ID, i) {
			return
		}
	}
}

// place claims the components for a t whose Location and Component decorate one member of id.
func (e *entry) place(v survey.Variable, where space, t *facts.Type, id spirv.ID, member int) bool {
	first, _ := e.DecorationValue(id, member, grammar.DecorationLocation)
	component, _ := e.DecorationValue(id, member, grammar.DecorationComponent)
	count := e.countLocations(v, t)
	if first >= maxLocations || where.stream >= maxStreams {
		return true
	}
	end, taken := min(maxLocations, uint64(first)+count), e.locations.taken[where]
	if missing := int(end) - len(taken); missing > 0 {
		taken = append(taken, make([]uint8, missing)...)
		e.locations.taken[where] = taken
	}
	pattern := componentPattern(survey.Core(e.Context, t), component)
	for location := uint64(first); location < end; location++ {
		wanted := pattern[(location-uint64(first))%2]
		if clash := taken[location] & wanted; clash != 0 {
			e.Errorf(e.inst, diag.InterfaceLocation, "%v overlaps another %v variable at location %d, component %d", v.Result(), v.Storage, location, bits.TrailingZeros8(clash)).
				Cite(overlapVUID(v.Storage))
			return false
		}
		taken[location] |= wanted
	}
	return true
}

func overlapVUID(storage grammar.StorageClass) string {
	switch storage {
	case grammar.StorageClassInput:
		return "VUID-StandaloneSpirv-OpEntryPoint-08721"
	case grammar.StorageClassOutput:
		return "VUID-StandaloneSpirv-OpEntryPoint-08722"
	}
	return "VUID-StandaloneSpirv-TileImageEXT-08723"
}

// componentCount returns the components that a scalar or vector fills.
func componentCount(t *facts.Type) uint32 {
	if t.Width == 64 {
		return 2 * min(t.Lanes, components)
	}
	return min(t.Lanes, components)
}

// componentPattern returns the components that an array of t fills at its even and its odd locations.
func componentPattern(t *facts.Type, first uint32) [2]uint8 {
	switch count := componentCount(t); {
	case count == 0:
		return [2]uint8{allComponents, allComponents}
	case count > components:
		return [2]uint8{allComponents, 1<<(count-components) - 1}
	default:
		mask := uint8(1<<count-1) << first & allComponents
		return [2]uint8{mask, mask}
	}
}

func (e *entry) countLocations(v survey.Variable, t *facts.Type) uint64 {
	switch {
	case t.Lanes > 0:
		return uint64(componentCount(t)+components-1) / components
	case t.Op == grammar.OpTypePointer && t.Storage == grammar.StorageClassPhysicalStorageBuffer || v.Storage == grammar.StorageClassTileImageEXT && !t.IsArray():
		return 1
	}
	count, ok := e.locations.counts[t.ID]
	if !ok {
		count = min(maxLocations, e.countAggregate(v, t))
		e.locations.counts[t.ID] = count
	}
	return count
}

func (e *entry) countAggregate(v survey.Variable, t *facts.Type) (count uint64) {
	switch t.Op {
	case grammar.OpTypeMatrix, grammar.OpTypeArray:
		length, _ := e.Length(t)
		return min(max(length, 1), maxLocations) * e.countLocations(v, e.Elem(t))
	case grammar.OpTypeStruct:
		for i, member := range e.Members(t) {
			if d := e.Decoration(t.ID, i, grammar.DecorationLocation); d != nil {
				e.Errorf(e.Inst(d.Index), diag.InterfaceLocation, "member %d of %v cannot have a Location, because what holds the struct has one", i, t.ID).
					Cite("VUID-StandaloneSpirv-Location-04918")
			}
			count += e.countLocations(v, e.Type(spirv.ID(member)))
		}
	default:
		e.Errorf(v.Inst, diag.InterfaceLocation, "%v cannot be given a location", t)
	}
	return count
}
