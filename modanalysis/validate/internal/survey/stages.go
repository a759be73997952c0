package survey

import (
	"math/bits"
	"slices"

	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/internal/facts"
	"github.com/spvreq/spvreq/internal/prose"
)

// Stages is a set of execution models that can be a constant, for use in tables.
type Stages uint32

// The stages, in the order of stageModels.
const (
	Vertex Stages = 1 << iota
	TessControl
	TessEval
	Geometry
	Fragment
	Compute
	Kernel
	TaskNV
	MeshNV
	RayGeneration
	Intersection
	AnyHit
	ClosestHit
	Miss
	Callable
	TaskEXT
	MeshEXT

	AllStages  = MeshEXT<<1 - 1
	Mesh       = MeshNV | MeshEXT
	Task       = TaskNV | TaskEXT
	Workgroups = Compute | Task | Mesh
	RayTracing = RayGeneration | Intersection | AnyHit | ClosestHit | Miss | Callable
)

var stageModels = [...]grammar.ExecutionModel{
	grammar.ExecutionModelVertex, grammar.ExecutionModelTessellationControl, grammar.ExecutionModelTessellationEvaluation,
	grammar.ExecutionModelGeometry, grammar.ExecutionModelFragment, grammar.ExecutionModelGLCompute, grammar.ExecutionModelKernel,
	grammar.ExecutionModelTaskNV, grammar.ExecutionModelMeshNV, grammar.ExecutionModelRayGenerationKHR, grammar.ExecutionModelIntersectionKHR,
	grammar.ExecutionModelAnyHitKHR, grammar.ExecutionModelClosestHitKHR, grammar.ExecutionModelMissKHR, grammar.ExecutionModelCallableKHR,
	grammar.ExecutionModelTaskEXT, grammar.ExecutionModelMeshEXT,
}

// Has reports whether model is among the stages.
func (s Stages) Has(model grammar.ExecutionModel) bool {
	at := slices.Index(stageModels[:], model)
	return at >= 0 && s&(1<<at) != 0
}

// Models returns the stages as the set that entry points are described with.
func (s Stages) Models() facts.ModelSet {
	var set facts.ModelSet
	for rest := uint32(s & AllStages); rest != 0; rest &= rest - 1 {
		set |= facts.ModelsOf(stageModels[bits.TrailingZeros32(rest)])
	}
	return set
}

func (s Stages) String() string { return prose.OneOf(slices.Collect(s.Models().All())) }
