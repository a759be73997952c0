package memory

import (
	"cmp"

	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/internal/check"
	"github.com/spvreq/spvreq/internal/facts"
	"github.com/spvreq/spvreq/modanalysis/validate/internal/survey"
	"github.com/spvreq/spvreq/spirv"
	"github.com/spvreq/spvreq/spirv/diag"
)

// maxIndexes is the universal limit on the indexes of an access chain.
const maxIndexes = 255

func checkChain(c *check.Context, inst spirv.Inst) {
	chain, _ := survey.ChainOf(c, inst)
	result := c.ResultType(inst)
	base := pointerOperand(c, inst, diag.AccessChain, "base", chain.Base)
	if base == nil || !checkChainEnds(c, inst, &chain, base) {
		return
	}
	if chain.Element != 0 && !checkChainElement(c, inst, &chain, base) {
		return
	}
	reached, logical := chain.BaseType, isLogical(base) && c.PointerBits() == 0
	for _, index := range chain.Indexes {
		if reached = selectMember(c, inst, reached, spirv.ID(index), logical); reached == nil {
			return
		}
	}
	if !chain.Untyped && reached.ID != result.Elem {
		c.Errorf(inst, diag.AccessChain, "the indexes lead to %v, and the result points to %v", reached, c.Elem(result))
	}
}

func checkChainEnds(c *check.Context, inst spirv.Inst, chain *survey.Chain, base *facts.Type) bool {
	result, want := c.ResultType(inst), grammar.OpTypePointer
	if chain.Untyped {
		want = grammar.OpTypeUntypedPointerKHR
	}
	switch limit := cmp.Or(c.Options.Limits.AccessChainIndexes, maxIndexes); {
	case result.Op != want:
		c.Errorf(inst, diag.AccessChain, "the result of %v must be an %v, and it is %v", inst.Op, want, result)
	case !chain.Untyped && base.Op != grammar.OpTypePointer:
		c.Errorf(inst, diag.AccessChain, "%v needs a typed base, and %v is an untyped pointer", inst.Op, chain.Base)
	case chain.Untyped && (chain.BaseType.Op == grammar.OpTypeFunction || chain.BaseType.IsPointer()):
		c.Errorf(inst, diag.AccessChain, "the base type %v cannot be a pointer or a function type", inst.ID(0))
	case result.Storage != base.Storage:
		c.Errorf(inst, diag.AccessChain, "the result points into %v storage, and the base into %v", result.Storage, base.Storage)
	case uint64(len(chain.Indexes)) > uint64(limit):
		c.Errorf(inst, diag.AccessChain, "there are %d indexes, and the limit is %d", len(chain.Indexes), limit)
	default:
		return !chain.Untyped || checkBlockArrayView(c, inst, chain)
	}
	return false
}

func isBlockArray(c *check.Context, t *facts.Type) bool {
	return t.IsArray() && survey.IsBlock(c, survey.Core(c, t))
}

// checkBlockArrayView reports an untyped chain that reinterprets an array of blocks, whose elements are separate buffers.
func checkBlockArrayView(c *check.Context, inst spirv.Inst, chain *survey.Chain) bool {
	if !c.Has(grammar.CapabilityShader) {
		return true
	}
	held := heldType(c, chain.Base)
	if held.ID == 0 || held == chain.BaseType || !isBlockArray(c, held) && !isBlockArray(c, chain.BaseType) {
		return true
	}

	c.Errorf(inst, diag.AccessChain, "an array of blocks cannot be reinterpreted: the base type is %v, and %v does not point to that type", chain.BaseType, chain.Base)
	return false
}

// heldType returns what a pointer is known to point to, which for an untyped one takes a variable or a copy of one.
func heldType(c *check.Context, pointer spirv.ID) *facts.Type {
	if t := c.TypeOf(pointer); t.Op == grammar.OpTypePointer {
		return c.Elem(t)
	}
	if source := survey.Original(c, pointer); source.Op == grammar.OpUntypedVariableKHR {
		return survey.VariableOf(c, source).Data
	}
	return c.Type(0)
}

// checkChainElement checks a chain that steps over whole objects before it indexes into one.
func checkChainElement(c *check.Context, inst spirv.Inst, chain *survey.Chain, base *facts.Type) bool {
	if !integerOperand(c, inst, diag.AccessChain, "element", chain.Element) {
		return false
	}
	// OpInBoundsPtrAccessChain comes from kernels, where elements are as far apart as they are large.
	if !c.Has(grammar.CapabilityShader) || inst.Op == grammar.OpInBoundsPtrAccessChain {
		return true
	}
	element, _ := c.Uint(chain.Element)
	switch {
	case element != 0 && survey.IsBlock(c, chain.BaseType):
		c.Errorf(inst, diag.AccessChain, "the element must be 0, because the base points to the block %v", chain.BaseType.ID)

	case needsStride(c, base.Storage) && !c.Decorated(base.ID, grammar.DecorationArrayStride) && !c.Decorated(base.ID, grammar.DecorationArrayStrideIdEXT):
		c.Errorf(inst, diag.AccessChain, "the type %v of the base needs an ArrayStride, to give the distance between elements", base.ID)
	case c.IsVulkan() && !survey.CanVary(base.Storage) && base.Storage != grammar.StorageClassPhysicalStorageBuffer &&
		(!chain.Untyped || !c.Has(grammar.CapabilityDescriptorHeapEXT)):
		storageAmong(c, inst, base, grammar.StorageClassWorkgroup, grammar.StorageClassStorageBuffer, grammar.StorageClassPhysicalStorageBuffer).Cite("VUID-StandaloneSpirv-Base-07650")
	default:
		return true
	}
	return false
}

func needsStride(c *check.Context, storage grammar.StorageClass) bool {
	return survey.IsBuffer(storage) || storage == grammar.StorageClassWorkgroup && c.Has(grammar.CapabilityWorkgroupMemoryExplicitLayoutKHR)
}

// selectMember returns the type that an index selects, or reports it and returns nil.
func selectMember(c *check.Context, inst spirv.Inst, t *facts.Type, index spirv.ID, logical bool) *facts.Type {
	if !integerOperand(c, inst, diag.AccessChain, "index", index) {
		return nil
	}
	member := memberType(c, t, index)
	if member.ID == 0 {
		reportSelection(c, inst, t, index)
		return nil
	}
	if logical && c.TypeOf(index).Signed {
		if value, _ := c.Int(index); value < 0 {
			c.Errorf(inst, diag.AccessChain, "an index into a logical pointer cannot be negative, and %v is %d", index, value)
			return nil
		}
	}
	return member
}

// memberType returns the type that an index selects, which is empty if it selects nothing.
func memberType(c *check.Context, t *facts.Type, index spirv.ID) *facts.Type {
	switch t.Op {
	case grammar.OpTypeStruct:
		if value, known := c.Uint(index); known && value < uint64(len(c.Members(t))) {
			return c.Type(spirv.ID(c.Members(t)[value]))
		}
	case grammar.OpTypeArray, grammar.OpTypeRuntimeArray, grammar.OpTypeVector, grammar.OpTypeVectorIdEXT, grammar.OpTypeMatrix,
		grammar.OpTypeCooperativeMatrixKHR, grammar.OpTypeCooperativeMatrixNV, grammar.OpTypeNodePayloadArrayAMDX:
		return c.Elem(t)
	}
	return c.Type(0)
}

func reportSelection(c *check.Context, inst spirv.Inst, t *facts.Type, index spirv.ID) {
	switch value, known := c.Int(index); {
	case t.Op != grammar.OpTypeStruct:
		c.Errorf(inst, diag.AccessChain, "the index %v selects from %v, which is not a composite", index, t)
	case !known:
		c.Errorf(inst, diag.AccessChain, "an index into a struct must be an OpConstant, and %v comes from %v", index, c.DefOp(index))
	default:
		c.Errorf(inst, diag.AccessChain, "the struct %v has no member %d: it has %d", t.ID, value, len(c.Members(t)))
	}
}

func checkRawChain(c *check.Context, inst spirv.Inst) {
	result := c.ResultType(inst)
	switch pointee := c.Elem(result); {
	case result.Op != grammar.OpTypePointer:
		c.Errorf(inst, diag.AccessChain, "the result of %v must be an OpTypePointer, and it is %v", inst.Op, result)
	case storageAmong(c, inst, result, grammar.StorageClassStorageBuffer, grammar.StorageClassPhysicalStorageBuffer, grammar.StorageClassUniform) != nil:
	case pointee.Op == grammar.OpTypeArray || pointee.Op == grammar.OpTypeMatrix || pointee.Op == grammar.OpTypeStruct:
		c.Errorf(inst, diag.AccessChain, "the result of %v cannot point to %v", inst.Op, pointee)
	case c.DefOp(inst.ID(1)) != grammar.OpConstant:
		c.Errorf(inst, diag.AccessChain, "the stride %v must be an OpConstant, and it comes from %v", inst.ID(1), c.DefOp(inst.ID(1)))
	default:
		pointerOperand(c, inst, diag.AccessChain, "base", inst.ID(0))
		integerOperand(c, inst, diag.AccessChain, "stride", inst.ID(1))
		integerOperand(c, inst, diag.AccessChain, "index", inst.ID(2), 32)
		integerOperand(c, inst, diag.AccessChain, "offset", inst.ID(3), 32)
		checkRobustness(c, inst)
	}
}

func checkRobustness(c *check.Context, inst spirv.Inst) {
	const perElement, perComponent = grammar.RawAccessChainOperandsRobustnessPerElementNV, grammar.RawAccessChainOperandsRobustnessPerComponentNV
	mask := grammar.RawAccessChainOperands(inst.Operand(4))
	switch stride, known := c.Uint(inst.ID(1)); {
	case mask == perElement|perComponent:
		c.Errorf(inst, diag.AccessChain, "robustness is either per element or per component, not both")
	case mask != 0 && c.ResultType(inst).Storage == grammar.StorageClassPhysicalStorageBuffer:
		c.Errorf(inst, diag.AccessChain, "robustness does not apply to PhysicalStorageBuffer storage, which has no bounds")
	case mask == perElement && known && stride == 0:
		c.Errorf(inst, diag.AccessChain, "robustness per element needs a stride other than 0")
	}
}
