package modanalysis

import (
	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/internal/facts"
	"github.com/spvreq/spvreq/spirv"
)

// A builtInSet is a set of the built-ins whose needs depend on whether, and in which stage, they are used.
type builtInSet uint16

func builtInBit(builtIn grammar.BuiltIn) builtInSet {
	switch builtIn {
	case grammar.BuiltInPointSize, grammar.BuiltInClipDistance, grammar.BuiltInCullDistance,
		grammar.BuiltInPrimitiveId, grammar.BuiltInLayer, grammar.BuiltInViewportIndex:
		return 1 << builtIn
	}
	return 0
}

func (s builtInSet) has(builtIn grammar.BuiltIn) bool { return s&builtInBit(builtIn) != 0 }

// neededOnlyIfUsed marks the members that front ends put in every gl_PerVertex block.
func neededOnlyIfUsed(builtIn grammar.BuiltIn) bool {
	return builtIn == grammar.BuiltInPointSize || builtIn == grammar.BuiltInClipDistance || builtIn == grammar.BuiltInCullDistance
}

func findBuiltIns(f *facts.Module) (found map[spirv.Index]builtInSet) {
	all := f.AllDecorations()
	for i := range all {
		if all[i].Kind != grammar.DecorationBuiltIn {
			continue
		}
		if bit := builtInBit(grammar.BuiltIn(f.Params(&all[i])[0])); bit != 0 {
			if found == nil {
				found = map[spirv.Index]builtInSet{}
			}
			found[all[i].Target] |= bit
		}
	}
	return found
}

// builtInAccess covers reading or writing all that a pointer leads to.
func (s *scanner) builtInAccess(pointer spirv.ID) {
	if s.builtIns == nil {
		return
	}
	if t := s.TypeOf(pointer); t.IsPointer() && (t.Storage == grammar.StorageClassInput || t.Storage == grammar.StorageClassOutput) {
		s.builtInUse(s.builtIns[s.DefIndex(pointer)] | s.builtIns[s.element(s.Elem(t)).Index])
	}
}

func (s *scanner) builtInChain(base spirv.ID, held *facts.Type, indexes []uint32) {
	if s.builtIns == nil {
		return
	}
	used := s.builtIns[s.DefIndex(base)]
	for ; held.IsArray() && len(indexes) > 0; indexes = indexes[1:] {
		held = s.Elem(held)
	}
	if len(indexes) > 0 && s.builtIns[held.Index] != 0 {
		member, _ := s.Uint(spirv.ID(indexes[0]))
		if builtIn, ok := s.DecorationValue(held.ID, int(uint16(member)), grammar.DecorationBuiltIn); ok {
			used |= builtInBit(grammar.BuiltIn(builtIn))
		}
	}
	s.builtInUse(used)
}

func (s *scanner) builtInUse(used builtInSet) {
	if used == 0 {
		return
	}
	if used.has(grammar.BuiltInClipDistance) {
		s.want("using the built-in ClipDistance", grammar.CapabilityClipDistance)
	}
	if used.has(grammar.BuiltInCullDistance) {
		s.want("using the built-in CullDistance", grammar.CapabilityCullDistance)
	}
	for model := range s.Models(s.function).All() {
		s.builtInUseIn(model, used)
	}
}

func (s *scanner) builtInUseIn(model grammar.ExecutionModel, used builtInSet) {
	tessellation := model == grammar.ExecutionModelTessellationControl || model == grammar.ExecutionModelTessellationEvaluation
	early := model == grammar.ExecutionModelVertex || model == grammar.ExecutionModelTessellationEvaluation
	if used.has(grammar.BuiltInPointSize) && tessellation {
		s.want("PointSize in a tessellation shader", grammar.CapabilityTessellationPointSize)
	}
	if used.has(grammar.BuiltInPointSize) && model == grammar.ExecutionModelGeometry {
		s.want("PointSize in a geometry shader", grammar.CapabilityGeometryPointSize)
	}
	if used.has(grammar.BuiltInLayer) && early {
		s.requireInVulkan("VUID-Layer-Layer-04273", "Layer in a vertex or tessellation shader",
			grammar.CapabilityShaderLayer, grammar.CapabilityShaderViewportIndexLayerEXT)
	}
	if used.has(grammar.BuiltInViewportIndex) && early {
		s.requireInVulkan("VUID-ViewportIndex-ViewportIndex-04405", "ViewportIndex in a vertex or tessellation shader",
			grammar.CapabilityShaderViewportIndex, grammar.CapabilityShaderViewportIndexLayerEXT)
	}
	if used.has(grammar.BuiltInPrimitiveId) && model == grammar.ExecutionModelFragment {
		s.requireInVulkan("VUID-PrimitiveId-Fragment-04333", "PrimitiveId in a fragment shader",
			grammar.CapabilityGeometry, grammar.CapabilityTessellation, grammar.CapabilityMeshShadingEXT, grammar.CapabilityMeshShadingNV)
	}
}
