package operations

import (
	"github.com/spvreq/spvreq/grammar"
	sig "github.com/spvreq/spvreq/internal/signature"
	"github.com/spvreq/spvreq/spirv/diag"
)

// The operands that every atomic instruction starts with.
const (
	atomicPointer = iota
	atomicScope
	atomicSemantics
	// unequalSemantics are those of a comparison that fails.
	unequalSemantics
)

// The semantics are left to each row's function, which checks them along with the scope.
var atomics = []sig.Row{
	{
		Ops:    sig.Ops{grammar.OpAtomicLoad},
		Result: sig.Int | sig.Float | sig.Scalar, Operands: sig.Wants{sig.PointerTo | same, sig.MemoryScope}, Then: checkAtomic,
	},
	{
		Ops:      sig.Ops{grammar.OpAtomicStore},
		Operands: sig.Wants{sig.PointerTo | sig.Int | sig.Float | sig.Scalar, sig.MemoryScope, sig.Any, sig.Int | sig.Float | sig.Scalar},
		Then:     checkAtomicStore,
	},
	{
		Ops:    sig.Ops{grammar.OpAtomicExchange},
		Result: sig.Numbers, Operands: sig.Wants{sig.PointerTo | same, sig.MemoryScope, sig.Any, same}, Then: checkFloatAtomic,
	},
	{
		Ops:    sig.Ops{grammar.OpAtomicFAddEXT, grammar.OpAtomicFMinEXT, grammar.OpAtomicFMaxEXT},
		Result: sig.Floats, Operands: sig.Wants{sig.PointerTo | same, sig.MemoryScope, sig.Any, same}, Then: checkFloatAtomic,
	},
	{
		Ops: sig.Ops{
			grammar.OpAtomicIIncrement, grammar.OpAtomicIDecrement, grammar.OpAtomicIAdd, grammar.OpAtomicISub, grammar.OpAtomicSMin,
			grammar.OpAtomicUMin, grammar.OpAtomicSMax, grammar.OpAtomicUMax, grammar.OpAtomicAnd, grammar.OpAtomicOr,
			grammar.OpAtomicXor,
		},
		Result: sig.IntScalar, Operands: sig.Wants{sig.PointerTo | same, sig.MemoryScope, sig.Any, same}, Then: checkAtomic,
	},
	{
		Ops:      sig.Ops{grammar.OpAtomicCompareExchange, grammar.OpAtomicCompareExchangeWeak},
		Result:   sig.IntScalar,
		Operands: sig.Wants{sig.PointerTo | same, sig.MemoryScope, sig.Any, sig.Any, same, same},
		Then:     checkCompareExchange,
	},
	{
		Ops:    sig.Ops{grammar.OpAtomicFlagTestAndSet},
		Result: sig.BoolScalar, Operands: sig.Wants{sig.PointerTo | sig.Int32, sig.MemoryScope}, Then: checkAtomicFlag,
	},
	{Ops: sig.Ops{grammar.OpAtomicFlagClear}, Operands: sig.Wants{sig.PointerTo | sig.Int32, sig.MemoryScope}, Then: checkAtomicFlag},
}

const namedBarrier = sig.DeclaredBy * sig.Want(grammar.OpTypeNamedBarrier)

var barriers = []sig.Row{
	{Ops: sig.Ops{grammar.OpControlBarrier}, Operands: sig.Wants{sig.ExecutionScope, sig.MemoryScope}, Then: checkBarrier},
	{Ops: sig.Ops{grammar.OpMemoryBarrier}, Operands: sig.Wants{sig.MemoryScope}, Then: checkBarrier},
	{Ops: sig.Ops{grammar.OpNamedBarrierInitialize}, Result: namedBarrier, Operands: sig.Wants{sig.Int32}},
	{Ops: sig.Ops{grammar.OpMemoryNamedBarrier}, Operands: sig.Wants{namedBarrier, sig.MemoryScope}, Then: checkBarrier},
}

func checkBarrier(s sig.Site) { s.Semantics(s.NumOperands()-1, s.NumOperands()-2) }

func checkAtomic(s sig.Site) {
	if hasAtomicStorage(s) {
		s.Semantics(atomicSemantics, atomicScope)
	}
}

func checkAtomicStore(s sig.Site) {
	const value = 3
	if pointee := s.C.Elem(s.TypeOf(atomicPointer)); pointee.Op == grammar.OpNop || s.ExpectType(value, pointee, "the type that Pointer points to") {
		checkAtomic(s)
	}
}

func checkFloatAtomic(s sig.Site) {
	const halves = sig.Float | sig.Bits16 | sig.Vector | sig.Lanes2 | sig.Lanes4
	if result := s.TypeOf(sig.Result); s.Is(result, sig.Scalar) || s.Is(result, halves) {
		checkAtomic(s)
	} else {
		s.Mismatch(sig.Result, "be a scalar, or %v", halves)
	}
}

func checkAtomicFlag(s sig.Site) {
	if s.Expect(atomicPointer, typedPointer) {
		checkAtomic(s)
	}
}

func checkCompareExchange(s sig.Site) {
	if !hasAtomicStorage(s) {
		return
	}
	equal, equalKnown := s.Semantics(atomicSemantics, atomicScope)
	unequal, unequalKnown := s.Semantics(unequalSemantics, atomicScope)
	if !unequalKnown {
		return
	}
	if !equalKnown {
		equal = unequal
	}
	switch extra := unequal &^ equal; {
	case unequal&sig.Releasing != 0:
		s.BadSemantics(unequal, "a failed comparison stores nothing and cannot release", "VUID-StandaloneSpirv-UnequalMemorySemantics-10875")
	case extra&grammar.MemorySemanticsSequentiallyConsistent != 0 || unequal&sig.Acquiring != 0 && equal&sig.Orders == 0:
		s.BadSemantics(unequal, "Unequal cannot have a stronger order than Equal", "VUID-StandaloneSpirv-UnequalMemorySemantics-10876")
	case extra&sig.VulkanMemories != 0 && s.OrdersAsVulkan():
		s.BadSemantics(unequal, "Unequal cannot name memory that Equal does not", "VUID-StandaloneSpirv-UnequalMemorySemantics-10877")
	case extra&grammar.MemorySemanticsMakeVisible != 0:
		s.BadSemantics(unequal, "Unequal can have MakeVisible only if Equal does", "VUID-StandaloneSpirv-UnequalMemorySemantics-10878")
	case (unequal^equal)&grammar.MemorySemanticsVolatile != 0:
		s.BadSemantics(unequal, "Equal and Unequal must agree on Volatile", "VUID-StandaloneSpirv-UnequalMemorySemantics-10879")
	}
}

func hasAtomicStorage(s sig.Site) bool {
	storage := s.TypeOf(atomicPointer).Storage
	var anywhere, inVulkan, inOpenCL bool
	switch storage {
	case grammar.StorageClassWorkgroup:
		return true
	case grammar.StorageClassUniform, grammar.StorageClassStorageBuffer, grammar.StorageClassPhysicalStorageBuffer, grammar.StorageClassImage,
		grammar.StorageClassTaskPayloadWorkgroupEXT, grammar.StorageClassNodePayloadAMDX:
		anywhere, inVulkan = true, true
	case grammar.StorageClassCrossWorkgroup, grammar.StorageClassDeviceOnlyALTERA, grammar.StorageClassHostOnlyALTERA:
		anywhere, inOpenCL = true, true
	case grammar.StorageClassGeneric:
		anywhere, inOpenCL = true, s.C.Env.Release != 12
	case grammar.StorageClassFunction:
		anywhere, inOpenCL = !s.C.Has(grammar.CapabilityShader), true
	case grammar.StorageClassAtomicCounter:
		anywhere = true
	}
	switch {
	case s.C.IsVulkan() && !inVulkan:
		s.Fail(diag.AtomicStorage, "cannot access %v memory in Vulkan", storage).Cite("VUID-StandaloneSpirv-None-04686")
	case s.C.IsOpenCL() && !inOpenCL:
		s.Fail(diag.AtomicStorage, "cannot access %v memory in OpenCL %v", storage, s.C.Env.Release)
	case !anywhere:
		s.Fail(diag.AtomicStorage, "cannot access %v memory", storage)
	default:
		return true
	}
	return false
}
