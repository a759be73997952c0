package signature

import (
	"math/bits"

	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/spirv/diag"
)

// Sets of memory semantics.
const (
	// Acquiring and Releasing are the orders that include each half of a fence, short of sequential consistency.
	Acquiring = grammar.MemorySemanticsAcquire | grammar.MemorySemanticsAcquireRelease
	Releasing = grammar.MemorySemanticsRelease | grammar.MemorySemanticsAcquireRelease
	// Orders is every order but Relaxed.
	Orders = Acquiring | Releasing | grammar.MemorySemanticsSequentiallyConsistent
	// VulkanMemories are the kinds of memory that Vulkan orders.
	VulkanMemories = grammar.MemorySemanticsUniformMemory | grammar.MemorySemanticsWorkgroupMemory |
		grammar.MemorySemanticsImageMemory | grammar.MemorySemanticsOutputMemory
)

// Semantics checks the memory semantics in operand i, which go with the memory
// scope in operand scope. It returns them if they are known and in order.
func (s Site) Semantics(i, scope int) (semantics grammar.MemorySemantics, known bool) {
	value, known, _ := s.control(s.ID(i), diag.MemorySemantics, "memory semantics")
	if semantics = grammar.MemorySemantics(value); !known {
		return 0, false
	}
	fault, vuid := s.semanticsFault(semantics)
	if fault == "" && s.OrdersAsVulkan() {
		fault, vuid = s.vulkanSemanticsFault(semantics, ParameterOf(s.C, s.ID(scope)))
	}
	if fault != "" {
		s.BadSemantics(semantics, fault, vuid)
	}
	return semantics, fault == ""
}

// OrdersAsVulkan reports whether Vulkan's rules on memory semantics apply, as they do wherever its memory model is used.
func (s Site) OrdersAsVulkan() bool {
	return s.C.IsVulkan() || s.C.MemoryModel == grammar.MemoryModelVulkan
}

// BadSemantics reports memory semantics with the reason, and in Vulkan the VUID, that they are at fault.
func (s Site) BadSemantics(semantics grammar.MemorySemantics, fault, vuid string) {
	s.VulkanCite(s.Fail(diag.MemorySemantics, "has the memory semantics %v, but %s", semantics, fault), vuid)
}

func (s Site) semanticsFault(semantics grammar.MemorySemantics) (fault, vuid string) {
	has := func(some grammar.MemorySemantics) bool { return semantics&some != 0 }
	switch {
	case bits.OnesCount32(uint32(semantics&Orders)) > 1:
		return "at most one memory order may be set", "VUID-StandaloneSpirv-MemorySemantics-10865"
	case has(Acquiring) && (s.Op == grammar.OpAtomicStore || s.Op == grammar.OpAtomicFlagClear):
		return "a store cannot acquire", "VUID-StandaloneSpirv-MemorySemantics-10867"
	case has(Releasing) && s.Op == grammar.OpAtomicLoad:
		return "a load cannot release", "VUID-StandaloneSpirv-MemorySemantics-10868"
	case has(grammar.MemorySemanticsMakeAvailable) && !has(Releasing):
		return "MakeAvailable needs the order Release or AcquireRelease", "VUID-StandaloneSpirv-MemorySemantics-10872"
	case has(grammar.MemorySemanticsMakeVisible) && !has(Acquiring):
		return "MakeVisible needs the order Acquire or AcquireRelease", "VUID-StandaloneSpirv-MemorySemantics-10873"
	case has(grammar.MemorySemanticsVolatile) && s.Op.Info().Class != grammar.ClassAtomic:
		return "only an atomic instruction can be Volatile", "VUID-StandaloneSpirv-MemorySemantics-13551"
	}
	return "", ""
}

func (s Site) vulkanSemanticsFault(semantics grammar.MemorySemantics, scope Parameter) (fault, vuid string) {
	ordered, namesMemory := semantics&Orders != 0, semantics&VulkanMemories != 0
	switch {
	case semantics&grammar.MemorySemanticsSequentiallyConsistent != 0:
		return "Vulkan has no sequential consistency", "VUID-StandaloneSpirv-MemorySemantics-10866"
	case !ordered && s.Op == grammar.OpMemoryBarrier:
		return "a memory barrier cannot be relaxed in Vulkan", "VUID-StandaloneSpirv-MemorySemantics-10869"
	case ordered && !namesMemory:
		return "an order must apply to UniformMemory, WorkgroupMemory, ImageMemory or OutputMemory", "VUID-StandaloneSpirv-MemorySemantics-10870"
	case namesMemory && !ordered:
		return "memory can only be named along with an order", "VUID-StandaloneSpirv-MemorySemantics-10871"
	case ordered && scope == Parameter{uint64(grammar.ScopeInvocation), true}:
		return "the memory scope Invocation must be relaxed", "VUID-StandaloneSpirv-None-04641"
	}
	return "", ""
}
