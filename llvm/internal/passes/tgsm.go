package passes

import (
	"slices"
	"strings"

	"github.com/spvreq/spvreq/llvm/internal/ir"
	"github.com/spvreq/spvreq/spirv/diag"
)

// groupSharedSpace is DXIL's thread group shared memory. In OpenCL the same number is local memory, which has no such rule.
const groupSharedSpace = ir.LocalSpace

func checkGroupSharedPointers(m *ir.Module, r *ir.Report) {
	if !strings.HasPrefix(m.Triple, "dxil") {
		return
	}
	m.EachDefinition(func(f *ir.Function) {
		offsets, choices := tracer{step: throughOffsets}, tracer{step: throughChoices}
		faults := 0
		for inst := range f.Instructions() {
			if !inst.Type.IsPointer() || inst.Type.Space != groupSharedSpace || faults > diag.MaxDiagnostics {
				continue
			}
			if root := offsets.origins(inst).only(); root == nil || !isVariable(root) {
				faults++
				r.Errorf(f, inst, diag.TGSMOrigin, "%s", explainOrigin(root, choices.origins(inst))).
					Suggest("derive the pointer from one groupshared global by GEPs and bitcasts alone; choose between indices or loaded values instead")
			}
		}
	})
}

func isVariable(v *ir.Value) bool { return v.Op == ir.OpVariable }

// explainOrigin words the fault of a pointer whose GEPs and bitcasts end at root, and which may come from the candidates.
func explainOrigin(root *ir.Value, candidates originSet) string {
	const subject = "this group-shared pointer "
	switch {
	case root == nil || len(candidates) == 0:
		return subject + "comes from no global: it is defined only by itself"
	case !slices.ContainsFunc(candidates, isVariable) && candidates.complete():
		return subject + "comes from " + describeOrigins(candidates) + ", not from a global"
	case len(candidates) == 1:
		return subject + "comes from one global, " + spell(candidates[0]) + ", but " + describeObstacle(root) + " stands in the way"
	}
	return subject + "has no single origin: it may come from " + describeOrigins(candidates)
}

func describeObstacle(root *ir.Value) string {
	if root.Op == ir.OpAddrSpaceCast {
		return "an addrspacecast"
	}
	return "a " + root.Op.String()
}
