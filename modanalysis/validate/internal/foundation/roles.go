package foundation

import (
	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/internal/check"
	"github.com/spvreq/spvreq/internal/facts"
	"github.com/spvreq/spvreq/spirv"
)

// A role is the kinds of definition that an id operand may name, and whether that may come later.
type role uint8

const (
	aValue role = 1 << iota
	aType
	aFunction
	aLabel
	// aNonSemantic is the result of a non-semantic instruction.
	aNonSemantic
	// anotherID is a string, an import, a decoration group or the like.
	anotherID
	later

	anyID       = aValue | aType | aFunction | aLabel | aNonSemantic | anotherID
	anyLaterID  = anyID | later
	laterValue  = aValue | later
	callee      = aFunction | later
	blockTarget = aLabel | later
)

func findResultKind(op grammar.Op) role {
	switch {
	case op == grammar.OpFunction:
		return aFunction
	case op == grammar.OpLabel:
		return aLabel
	case op == grammar.OpExtInst, op == grammar.OpExtInstWithForwardRefsKHR:
		return aValue | aNonSemantic
	case op.Info().HasType:
		return aValue
	case facts.DeclaresType(op):
		return aType
	}
	return anotherID
}

// The lists of roles that operandRoles returns. They go by operand word, and the last repeats.
var (
	valuesOnly     []role
	allTypes       = []role{aType}
	allLater       = []role{anyLaterID}
	allLabels      = []role{blockTarget}
	allOthers      = []role{anotherID}
	typeThenValues = []role{aType, aValue}
	calleeFirst    = []role{callee, aValue}
	calleeSecond   = []role{aValue, callee, aValue}
	branchRoles    = []role{aValue, blockTarget}
	groupRoles     = []role{anyID, anyLaterID}
	modeRoles      = []role{callee, aValue | aType | anotherID | later}
	entryRoles     = []role{laterValue, callee, laterValue}
	variantRoles   = []role{laterValue, laterValue, callee, laterValue}
	variableRoles  = []role{aValue, aType, aValue}
	enqueueRoles   = []role{aValue, aValue, aValue, aValue, aValue, aValue, callee, aValue}
	reduceRoles    = []role{aValue, aValue, callee}
	asmRoles       = []role{aType, anotherID}
	typeOrValue    = []role{aValue | aType}
	allLaterValues = []role{laterValue}
	// byInstruction marks an opcode whose roles roleOf works out from the instruction.
	byInstruction = []role{aValue}
)

func operandRoles(op grammar.Op) []role {
	switch op {
	case grammar.OpName, grammar.OpMemberName, grammar.OpDecorate, grammar.OpDecorateId, grammar.OpDecorateString,
		grammar.OpMemberDecorate, grammar.OpMemberDecorateString, grammar.OpMemberDecorateIdEXT, grammar.OpTypeForwardPointer:
		return allLater
	case grammar.OpGroupDecorate, grammar.OpGroupMemberDecorate:
		return groupRoles
	case grammar.OpSource, grammar.OpLine, grammar.OpAliasDomainDeclINTEL, grammar.OpAliasScopeDeclINTEL, grammar.OpAliasScopeListDeclINTEL:
		return allOthers
	case grammar.OpEntryPoint:
		return entryRoles
	case grammar.OpConditionalEntryPointINTEL:
		return variantRoles
	case grammar.OpConditionalCapabilityINTEL, grammar.OpConditionalExtensionINTEL, grammar.OpGraphEntryPointARM:
		return allLaterValues
	case grammar.OpExecutionMode, grammar.OpExecutionModeId:
		return modeRoles
	case grammar.OpBranch, grammar.OpSelectionMerge, grammar.OpLoopMerge:
		return allLabels
	case grammar.OpBranchConditional, grammar.OpSwitch:
		return branchRoles
	case grammar.OpFunctionCall, grammar.OpConstantFunctionPointerINTEL, grammar.OpTaskSequenceCreateALTERA,
		grammar.OpGetKernelWorkGroupSize, grammar.OpGetKernelPreferredWorkGroupSizeMultiple, grammar.OpGetKernelMaxNumSubgroups:
		return calleeFirst
	case grammar.OpGetKernelNDrangeSubGroupCount, grammar.OpGetKernelNDrangeMaxSubGroupSize,
		grammar.OpGetKernelLocalSizeForSubgroupCount, grammar.OpCooperativeMatrixPerElementOpNV:
		return calleeSecond
	case grammar.OpEnqueueKernel:
		return enqueueRoles
	case grammar.OpCooperativeMatrixReduceNV:
		return reduceRoles
	case grammar.OpAsmINTEL:
		return asmRoles
	case grammar.OpSizeOf:
		return typeOrValue
	case grammar.OpPhi, grammar.OpExtInst, grammar.OpExtInstWithForwardRefsKHR, grammar.OpSpecConstantOp:
		return byInstruction
	}
	return typeOperandRoles(op)
}

// typeOperandRoles is operandRoles for the opcodes that take types.
func typeOperandRoles(op grammar.Op) []role {
	switch op {
	case grammar.OpTypeVector, grammar.OpTypeMatrix, grammar.OpTypeImage, grammar.OpTypeSampledImage, grammar.OpTypeRuntimeArray,
		grammar.OpTypeStruct, grammar.OpTypeStructContinuedINTEL, grammar.OpTypePointer, grammar.OpTypeFunction, grammar.OpTypeGraphARM,
		grammar.OpTypeNodePayloadArrayAMDX, grammar.OpTypeVmeImageINTEL, grammar.OpFunction,
		grammar.OpCooperativeMatrixLengthKHR, grammar.OpCooperativeMatrixLengthNV, grammar.OpConstantSizeOfEXT:
		return allTypes
	case grammar.OpTypeArray, grammar.OpTypeVectorIdEXT, grammar.OpTypeCooperativeMatrixKHR, grammar.OpTypeCooperativeMatrixNV,
		grammar.OpTypeTensorARM, grammar.OpUntypedAccessChainKHR, grammar.OpUntypedInBoundsAccessChainKHR,
		grammar.OpUntypedPtrAccessChainKHR, grammar.OpUntypedInBoundsPtrAccessChainKHR, grammar.OpUntypedArrayLengthKHR,
		grammar.OpUntypedImageTexelPointerEXT, grammar.OpUntypedVariableLengthArrayINTEL, grammar.OpAbortKHR, grammar.OpIsNodePayloadValidAMDX:
		return typeThenValues
	case grammar.OpUntypedVariableKHR:
		return variableRoles
	}
	return valuesOnly
}

// roleOf returns the role of the id at an operand word.
func roleOf(c *check.Context, inst spirv.Inst, operand int) role {
	op := inst.Op
	switch op {
	case grammar.OpPhi:
		return [...]role{laterValue, blockTarget}[operand%2]
	case grammar.OpExtInst, grammar.OpExtInstWithForwardRefsKHR:
		return extendedRole(c, inst, operand)
	case grammar.OpSpecConstantOp:
		op, operand = grammar.Op(inst.Operand(0)), operand-1
	}
	if roles := operandRoles(op); roles != nil {
		return roles[min(operand, len(roles)-1)]
	}
	return maskParameterRole(c, inst, operand)
}

func extendedRole(c *check.Context, inst spirv.Inst, operand int) role {
	set, op := c.Extended(inst)
	switch {
	case operand == 0:
		return anotherID
	case inst.Op == grammar.OpExtInstWithForwardRefsKHR && set.NonSemantic(), debugInfoLooksAhead(set, op, operand-2):
		return anyLaterID
	case set.NonSemantic(), set.IsDebugInfo():
		return anyID
	}
	return aValue
}

// debugInfoLooksAhead reports whether an argument in one of the two older debug sets may be defined later:
// the OpFunction of DebugFunction, and the members of DebugTypeComposite.
func debugInfoLooksAhead(set grammar.ExtSet, op grammar.ExtOp, argument int) bool {
	if set != grammar.KernelDebugSet && set != grammar.LegacyDebugSet {
		return false
	}
	operands := set.Instruction(op).Operands
	return op == grammar.KernelDebugFunction && argument < len(operands) && operands[argument].Name == "Function" ||
		op == grammar.KernelDebugTypeComposite && argument >= len(operands)-1
}

// maxMaskedOperands is more than any instruction with such masks has, and keeps long instructions linear.
const maxMaskedOperands = 32

// maskParameterRole allows for the masks that bring ids other than values: alias lists and a tensor's decode function.
func maskParameterRole(c *check.Context, inst spirv.Inst, operand int) role {
	found := aValue
	if inst.Op == grammar.OpSpecConstantOp || operand > maxMaskedOperands {
		return found
	}
	for i, kind := range c.OperandKinds(inst)[:operand] {
		const aliasBits = uint32(grammar.MemoryAccessAliasScopeINTELMask | grammar.MemoryAccessNoAliasINTELMask)
		switch bits := inst.Operand(i); {
		case kind == grammar.KindMemoryAccess && bits&aliasBits != 0:
			found = aValue | anotherID
		case kind == grammar.KindTensorAddressingOperands && bits&^uint32(grammar.TensorAddressingOperandsTensorView) != 0:
			found = callee
			if operand == i+1 && bits&uint32(grammar.TensorAddressingOperandsTensorView) != 0 {
				found = aValue
			}
		}
	}
	return found
}
