package features

import (
	"fmt"
	"math"
	"math/bits"
	"slices"

	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/internal/facts"
	"github.com/spvreq/spvreq/internal/graph"
	"github.com/spvreq/spvreq/spirv"
)

// workgroupLimits names the limits on an entry point's workgroup.
type workgroupLimits struct{ size, invocations, memory string }

func limitsOf(model grammar.ExecutionModel) (workgroupLimits, bool) {
	switch model {
	case grammar.ExecutionModelGLCompute:
		return workgroupLimits{"maxComputeWorkGroupSize", "maxComputeWorkGroupInvocations", "maxComputeSharedMemorySize"}, true
	case grammar.ExecutionModelMeshEXT:
		return workgroupLimits{"maxMeshWorkGroupSize", "maxMeshWorkGroupInvocations", "maxMeshSharedMemorySize"}, true
	case grammar.ExecutionModelTaskEXT:
		return workgroupLimits{"maxTaskWorkGroupSize", "maxTaskWorkGroupInvocations", "maxTaskSharedMemorySize"}, true
	case grammar.ExecutionModelKernel:
		return workgroupLimits{"CL_DEVICE_MAX_WORK_ITEM_SIZES", "CL_DEVICE_MAX_WORK_GROUP_SIZE", "CL_DEVICE_LOCAL_MEM_SIZE"}, true
	}
	return workgroupLimits{}, false
}

func (s *Survey) workgroupSize(e *facts.EntryPoint) {
	limits, limited := limitsOf(e.Model)
	size, at := s.localSize(e)
	if !limited || at == spirv.NoIndex {
		return
	}
	invocations := uint64(1)
	for axis, length := range size {
		invocations = times(invocations, length)
		s.demands = append(s.demands, demand{"a workgroup size of %d in " + "xyz"[axis:axis+1], fmt.Sprintf("%s[%d]", limits.size, axis), length, e, at})
	}
	s.demands = append(s.demands, demand{"a workgroup of %d invocations", limits.invocations, invocations, e, at})
}

// localSize takes specialization constants at their defaults, and counts one that it cannot work out as 1.
func (s *Survey) localSize(e *facts.EntryPoint) (size [3]uint64, at spirv.Index) {
	f := s.module
	inst, first := s.sizeConstant, 0
	if inst.Index == spirv.NoIndex {
		inst, _ = f.Mode(e, grammar.ExecutionModeLocalSizeId)
		first = 2
	}
	if inst.Index == spirv.NoIndex {
		inst, _ = f.Mode(e, grammar.ExecutionModeLocalSize)
		return [3]uint64{uint64(inst.Operand(2)), uint64(inst.Operand(3)), uint64(inst.Operand(4))}, inst.Index
	}
	for axis := range size {
		length, _ := f.DefaultUint(inst.ID(first + axis))
		size[axis] = max(1, length)
	}
	return size, inst.Index
}

// findSizeConstant returns the constant decorated WorkgroupSize, which overrides every entry point's own size.
func findSizeConstant(f *facts.Module) spirv.Inst {
	for _, d := range f.AllDecorations() {
		if d.Kind == grammar.DecorationBuiltIn && grammar.BuiltIn(f.Params(&d)[0]) == grammar.BuiltInWorkgroupSize && facts.IsConstant(f.Op(d.Target)) {
			return f.Inst(d.Target)
		}
	}
	return spirv.Inst{Index: spirv.NoIndex}
}

func times(a, b uint64) uint64 {
	if high, low := bits.Mul64(a, b); high == 0 {
		return low
	}
	return math.MaxUint64
}

func plus(a, b uint64) uint64 { return a + min(b, math.MaxUint64-a) }

// A sharedVariable is a Workgroup variable and the functions that use it.
type sharedVariable struct {
	bytes uint64
	// isBlock marks a variable with explicit layout. Those all overlap.
	isBlock bool
	users   []graph.Node
}

// entriesPerBatch is how many entry points one spread through the call graph follows.
const entriesPerBatch = 64

// sharedMemory adds each entry point's use of Workgroup memory. Padding is the
// driver's choice and is left out, so a module that exceeds the limit here cannot load.
func (s *Survey) sharedMemory() {
	variables := s.sharedVariables()
	if len(variables) == 0 {
		return
	}
	for batch := range slices.Chunk(s.module.EntryPoints, entriesPerBatch) {
		reach := facts.Spread(s.module, func(e *facts.EntryPoint) uint64 {
			if e.Index < batch[0].Index || e.Index > batch[len(batch)-1].Index {
				return 0
			}
			return 1 << slices.IndexFunc(batch, func(other facts.EntryPoint) bool { return other.Index == e.Index })
		})
		for i, bytes := range sharedBytes(variables, reach) {
			if bytes > 0 {
				if limits, limited := limitsOf(batch[i].Model); limited {
					s.demands = append(s.demands, demand{"%d bytes of shared memory", limits.memory, bytes, &batch[i], batch[i].Index})
				}
			}
		}
	}
}

// sharedBytes sums the variables by entry point, given a bit for each entry point that reaches each function.
func sharedBytes(variables map[spirv.ID]*sharedVariable, reach []uint64) (total [entriesPerBatch]uint64) {
	var blocks [entriesPerBatch]uint64
	for _, v := range variables {
		var entries uint64
		for _, function := range v.users {
			entries |= reach[function]
		}
		for ; entries != 0; entries &= entries - 1 {
			if i := bits.TrailingZeros64(entries); v.isBlock {
				blocks[i] = max(blocks[i], v.bytes)
			} else {
				total[i] = plus(total[i], v.bytes)
			}
		}
	}
	for i := range total {
		total[i] = plus(total[i], blocks[i])
	}
	return total
}

func (s *Survey) sharedVariables() map[spirv.ID]*sharedVariable {
	f, variables := s.module, map[spirv.ID]*sharedVariable{}
	var sizes map[spirv.ID]uint64
	for inst := range f.Range(0, f.FirstFunction()) {
		if pointer := f.ResultType(inst); inst.Op == grammar.OpVariable && pointer.Storage == grammar.StorageClassWorkgroup {
			if sizes == nil {
				sizes = packedSizes(f)
			}
			variables[inst.Result()] = &sharedVariable{bytes: sizes[pointer.Elem], isBlock: f.Decorated(pointer.Elem, grammar.DecorationBlock)}
		}
	}
	for node := 0; node < len(f.Functions) && len(variables) > 0; node++ {
		for inst := range f.Range(f.Functions[node].Start, f.Functions[node].End) {
			for i, kind := range f.OperandKinds(inst) {
				if v := variables[inst.ID(i)]; v != nil && kind.IsID() {
					v.users = append(v.users, graph.Node(node))
				}
			}
		}
	}
	return variables
}

// packedSizes returns the bytes that each type's numbers take. Types come before their users, so one pass serves.
func packedSizes(f *facts.Module) map[spirv.ID]uint64 {
	sizes := map[spirv.ID]uint64{}
	for _, t := range f.Types() {
		switch inst := f.Inst(t.Index); t.Op {
		case grammar.OpTypeBool:
			sizes[t.ID] = 1
		case grammar.OpTypeInt, grammar.OpTypeFloat:
			sizes[t.ID] = uint64(t.Width) / 8
		case grammar.OpTypePointer:
			sizes[t.ID] = uint64(max(f.PointerBits(), 32)) / 8
		case grammar.OpTypeVector, grammar.OpTypeMatrix:
			sizes[t.ID] = times(sizes[t.Elem], uint64(inst.Operand(1)))
		case grammar.OpTypeArray:
			length, _ := f.DefaultUint(inst.ID(1))
			sizes[t.ID] = times(sizes[t.Elem], max(1, length))
		case grammar.OpTypeStruct:
			for _, member := range inst.Operands() {
				sizes[t.ID] = plus(sizes[t.ID], sizes[spirv.ID(member)])
			}
		}
	}
	return sizes
}
