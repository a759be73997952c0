package declarations

import (
	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/internal/check"
	"github.com/spvreq/spvreq/internal/facts"
	"github.com/spvreq/spvreq/internal/prose"
	"github.com/spvreq/spvreq/spirv"
	"github.com/spvreq/spvreq/spirv/diag"
)

const maxTensorDimensions = 5

func addTypeRules(t *check.Table) {
	t.On(checkSignedness, grammar.OpTypeInt)
	t.On(checkEncoding, grammar.OpTypeFloat)
	t.On(checkArrayElement, grammar.OpTypeArray, grammar.OpTypeRuntimeArray)
	t.On(checkMemberCount, grammar.OpTypeStruct)
	t.On(checkVulkanStruct, grammar.OpTypeStruct)
	t.On(checkParameterCount, grammar.OpTypeFunction)
	t.On(checkPointee, grammar.OpTypePointer)
	t.On(checkMeasuredType, grammar.OpSizeOf)
	t.OnModule(checkForwardPointers)
	t.On(checkForwardStorage, grammar.OpTypeForwardPointer)
	t.On(checkBufferType, grammar.OpTypeBufferEXT)
	t.On(checkTensorLayoutType, grammar.OpTypeTensorLayoutNV)
	t.On(checkTensorViewType, grammar.OpTypeTensorViewNV)
}

func checkSignedness(c *check.Context, inst spirv.Inst) {
	switch signedness := inst.Operand(1); {
	case signedness > 1:
		c.Errorf(inst, diag.TypeParameter, "an integer's signedness is 0 or 1, not %d", signedness)
	case signedness == 1 && c.Has(grammar.CapabilityKernel):
		rule := diag.Tolerated
		if inst.Operand(0) == 32 {
			rule = diag.TypeParameter
		}
		c.Errorf(inst, rule, "with the Kernel capability, an integer's signedness must be 0")
	}
}

func checkEncoding(c *check.Context, inst spirv.Inst) {
	width, encoding := inst.Operand(0), grammar.FPEncoding(inst.Operand(1))
	switch hasEncoding := inst.NumOperands() > 1; {
	case !hasEncoding && width < 16:
		c.Errorf(inst, diag.TypeParameter, "a float of %d bits needs an encoding", width)
	case hasEncoding && width != encodedWidth(encoding):
		c.Errorf(inst, diag.TypeParameter, "the encoding %v has %d bits, not %d", encoding, encodedWidth(encoding), width)
	}
}

func encodedWidth(encoding grammar.FPEncoding) uint32 {
	switch encoding {
	case grammar.FPEncodingBFloat16KHR:
		return 16
	case grammar.FPEncodingFloat6E2M3EXT, grammar.FPEncodingFloat6E3M2EXT:
		return 6
	case grammar.FPEncodingFloat4E2M1EXT:
		return 4
	}
	return 8
}

const runtimeArrayVUID = "VUID-StandaloneSpirv-OpTypeRuntimeArray-04680"

func checkArrayElement(c *check.Context, inst spirv.Inst) {
	if c.IsVulkan() && c.Type(inst.ID(0)).Op == grammar.OpTypeRuntimeArray {
		c.Errorf(inst, diag.TypeNesting, "under Vulkan, an array's element cannot be the runtime array %v", inst.ID(0)).Cite(runtimeArrayVUID)
	}
}

func checkVulkanStruct(c *check.Context, inst spirv.Inst) {
	if !c.IsVulkan() || !c.Type(inst.Result()).Holds(facts.HasRuntimeArray|facts.HasImage) {
		return
	}
	for i := range inst.NumOperands() {
		member := c.Type(inst.ID(i))
		if member.Op == grammar.OpTypeRuntimeArray {
			checkRuntimeMember(c, inst, i)
		}
		// A struct within has had its own report.
		if inner := c.WithoutArrays(member); inner.Op != grammar.OpTypeStruct && inner.Holds(facts.HasImage) && !c.Options.BeforeHLSLLegalization {
			checkOpaqueMember(c, inst, inner)
		}
	}
}

func checkRuntimeMember(c *check.Context, inst spirv.Inst, member int) {
	switch id := inst.Result(); {
	case member != inst.NumOperands()-1:
		c.Errorf(inst, diag.TypeNesting, "under Vulkan, only a struct's last member may be a runtime array, but member %d is one", member).Cite(runtimeArrayVUID)
	case !c.Decorated(id, grammar.DecorationBlock) && !c.Decorated(id, grammar.DecorationBufferBlock):
		c.Errorf(inst, diag.TypeNesting, "under Vulkan, a struct that ends in a runtime array must be a Block or BufferBlock").Cite(runtimeArrayVUID)
	}
}

// checkOpaqueMember is for images and samplers. Front ends keep ray queries and the like in structs, and drivers take them.
func checkOpaqueMember(c *check.Context, inst spirv.Inst, member *facts.Type) {
	switch {
	case c.Has(grammar.CapabilityBindlessTextureNV):
	case !c.Has(grammar.CapabilityDescriptorHeapEXT):
		c.Errorf(inst, diag.TypeNesting, "under Vulkan, a struct cannot hold an opaque type such as %v", member).Cite("VUID-StandaloneSpirv-None-04667")
	case !isDescriptor(member):
		c.Errorf(inst, diag.TypeNesting, "under Vulkan, the only opaque types that a struct can hold are descriptors, and %v is not one", member).
			Cite("VUID-StandaloneSpirv-DescriptorHeapEXT-11482")
	}
}

func isDescriptor(t *facts.Type) bool {
	switch t.Op {
	case grammar.OpTypeImage, grammar.OpTypeSampler, grammar.OpTypeBufferEXT, grammar.OpTypeAccelerationStructureKHR, grammar.OpTypeTensorARM:
		return true
	}
	return false
}

func checkPointee(c *check.Context, inst spirv.Inst) {
	if c.Type(inst.ID(1)).Op == grammar.OpTypeFunction && !c.Has(grammar.CapabilityFunctionPointersINTEL) {
		c.Errorf(inst, diag.TypeNesting, "a pointer cannot point to the function type %v without SPV_INTEL_function_pointers", inst.ID(1))
	}
}

func checkMeasuredType(c *check.Context, inst spirv.Inst) {
	if t := c.Type(inst.ID(0)); t.Op == grammar.OpTypeFunction {
		c.Errorf(inst, diag.OperandType, "%v has no size", t)
	}
}

func checkForwardPointers(c *check.Context) {
	announced := map[spirv.ID]bool{}
	for inst := range c.With(grammar.OpTypeForwardPointer) {
		if announced[inst.ID(0)] {
			c.Errorf(inst, diag.DuplicateType, "%v already has an OpTypeForwardPointer", inst.ID(0))
		}
		announced[inst.ID(0)] = true
	}
}

func checkForwardStorage(c *check.Context, inst spirv.Inst) {
	if storage := grammar.StorageClass(inst.Operand(1)); c.IsVulkan() && storage != grammar.StorageClassPhysicalStorageBuffer {
		c.Errorf(inst, diag.TypeParameter, "under Vulkan, a forward pointer's storage class must be PhysicalStorageBuffer, not %v", storage).
			Cite("VUID-StandaloneSpirv-OpTypeForwardPointer-04711")
	}
}

func checkBufferType(c *check.Context, inst spirv.Inst) {
	if storage := grammar.StorageClass(inst.Operand(0)); storage != grammar.StorageClassUniform && storage != grammar.StorageClassStorageBuffer {
		c.Errorf(inst, diag.TypeParameter, "a buffer's storage class must be Uniform or StorageBuffer, not %v", storage)
	}
}

// tensorParameter checks that an operand is a 32-bit integer constant from least to most, and returns it if it is known.
func tensorParameter(c *check.Context, inst spirv.Inst, operand int, what string, least, most uint64) (uint64, bool) {
	id := inst.ID(operand)
	value, known := c.Uint(id)
	switch {
	case !c.TypeOf(id).IsInt(32) || !facts.IsConstant(c.DefOp(id)):
		c.Errorf(inst, diag.TypeParameter, "%s must be a 32-bit integer constant, and %v is not one", what, id)
	case known && (value < least || value > most):
		c.Errorf(inst, diag.TypeParameter, "%s must be from %d to %d, not %d", what, least, most, value)
	default:
		return value, known
	}
	return 0, false
}

func checkTensorLayoutType(c *check.Context, inst spirv.Inst) {
	tensorParameter(c, inst, 0, "the number of dimensions", 1, maxTensorDimensions)
	tensorParameter(c, inst, 1, "the clamp mode", 0, uint64(grammar.TensorClampModeRepeatMirrored))
}

func checkTensorViewType(c *check.Context, inst spirv.Inst) {
	dimensions, known := tensorParameter(c, inst, 0, "the number of dimensions", 1, maxTensorDimensions)
	if t := c.TypeOf(inst.ID(1)); t.Op != grammar.OpTypeBool {
		c.Errorf(inst, diag.TypeParameter, "HasDimensions must be a Boolean, not %v", t)
	}
	count := uint64(len(inst.From(2)))
	if known && count != dimensions {
		c.Errorf(inst, diag.TypeParameter, "the permutation has %s, but the view has %s", prose.Count(count, "value"), prose.Count(dimensions, "dimension"))
		return
	}
	seen := uint64(0)
	for i := range int(count) {
		if value, known := tensorParameter(c, inst, 2+i, "a value of the permutation", 0, count-1); known {
			if seen&(1<<value) != 0 {
				c.Errorf(inst, diag.TypeParameter, "the permutation has the value %d twice", value)
			}
			seen |= 1 << value
		}
	}
}
