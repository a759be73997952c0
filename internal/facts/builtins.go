package facts

import "github.com/spvreq/spvreq/grammar"

// KernelBuiltIn returns the integer type that the OpenCL environment gives a built-in
// variable, where size_t has sizeBits. There are no lanes if it gives none.
func KernelBuiltIn(which grammar.BuiltIn, sizeBits uint32) (bits, lanes uint32) {
	switch which {
	case grammar.BuiltInGlobalSize, grammar.BuiltInGlobalInvocationId, grammar.BuiltInWorkgroupSize, grammar.BuiltInEnqueuedWorkgroupSize,
		grammar.BuiltInLocalInvocationId, grammar.BuiltInNumWorkgroups, grammar.BuiltInWorkgroupId, grammar.BuiltInGlobalOffset:
		return sizeBits, 3
	case grammar.BuiltInGlobalLinearId, grammar.BuiltInLocalInvocationIndex:
		return sizeBits, 1
	case grammar.BuiltInWorkDim, grammar.BuiltInSubgroupSize, grammar.BuiltInSubgroupMaxSize, grammar.BuiltInNumSubgroups,
		grammar.BuiltInNumEnqueuedSubgroups, grammar.BuiltInSubgroupId, grammar.BuiltInSubgroupLocalInvocationId:
		return 32, 1
	case grammar.BuiltInSubgroupEqMask, grammar.BuiltInSubgroupGeMask, grammar.BuiltInSubgroupGtMask, grammar.BuiltInSubgroupLeMask, grammar.BuiltInSubgroupLtMask:
		return 32, 4
	}
	return 0, 0
}
