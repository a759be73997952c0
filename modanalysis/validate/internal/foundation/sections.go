package foundation

import (
	"iter"

	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/internal/facts"
	"github.com/spvreq/spvreq/spirv"
)

// A Section is a part of a module's logical layout.
type Section uint8

// The sections, in the order that a module has them.
const (
	Capabilities Section = iota
	Extensions
	Imports
	MemoryModel
	SamplerAddressing
	EntryPoints
	Modes
	Sources
	Names
	Processes
	Annotations
	Declarations
	Functions
	Graphs
	// Anywhere is for what may stand among declarations, between functions and in blocks.
	Anywhere
	// Blocks is for executable instructions.
	Blocks
)

func (s Section) String() string {
	return [...]string{
		"capabilities", "extensions", "imports", "the memory model", "the sampler addressing mode", "entry points", "execution modes",
		"strings and sources", "names", "OpModuleProcessed", "annotations", "types, constants and global variables", "functions", "graphs",
		"declarations and functions", "blocks",
	}[s]
}

// SectionOf is Opcodes().Section, for use outside hot loops.
func SectionOf(op grammar.Op) Section { return Opcodes().Section(op) }

func findSection(op grammar.Op, defines role) Section {
	switch op {
	case grammar.OpCapability, grammar.OpConditionalCapabilityINTEL:
		return Capabilities
	case grammar.OpExtension, grammar.OpConditionalExtensionINTEL:
		return Extensions
	case grammar.OpExtInstImport:
		return Imports
	case grammar.OpMemoryModel:
		return MemoryModel
	case grammar.OpSamplerImageAddressingModeNV:
		return SamplerAddressing
	case grammar.OpEntryPoint, grammar.OpConditionalEntryPointINTEL:
		return EntryPoints
	case grammar.OpExecutionMode, grammar.OpExecutionModeId:
		return Modes
	case grammar.OpString, grammar.OpSource, grammar.OpSourceContinued, grammar.OpSourceExtension:
		return Sources
	case grammar.OpName, grammar.OpMemberName:
		return Names
	case grammar.OpModuleProcessed:
		return Processes
	case grammar.OpFunction, grammar.OpFunctionParameter, grammar.OpFunctionEnd:
		return Functions
	case grammar.OpGraphEntryPointARM, grammar.OpGraphARM, grammar.OpGraphInputARM, grammar.OpGraphSetOutputARM, grammar.OpGraphEndARM:
		return Graphs
	case grammar.OpConstantStringAMDX, grammar.OpSpecConstantStringAMDX, grammar.OpGraphConstantARM, grammar.OpAsmTargetINTEL, grammar.OpAsmINTEL:
		return Declarations
	case grammar.OpLine, grammar.OpNoLine, grammar.OpUndef, grammar.OpPoisonKHR, grammar.OpVariable, grammar.OpUntypedVariableKHR,
		grammar.OpExtInst, grammar.OpExtInstWithForwardRefsKHR, grammar.OpConstantPipeStorage:
		return Anywhere
	case grammar.OpAliasDomainDeclINTEL, grammar.OpAliasScopeDeclINTEL, grammar.OpAliasScopeListDeclINTEL:
		return Annotations
	}
	switch class := op.Info().Class; {
	case class == grammar.ClassAnnotation:
		return Annotations
	case class == grammar.ClassTypeDeclaration, class == grammar.ClassConstantCreation, defines == aType, facts.IsConstant(op):
		return Declarations
	}
	return Blocks
}

func endsBlock(op grammar.Op) bool {
	switch op {
	case grammar.OpBranch, grammar.OpBranchConditional, grammar.OpSwitch, grammar.OpReturn, grammar.OpReturnValue,
		grammar.OpKill, grammar.OpUnreachable, grammar.OpTerminateInvocation, grammar.OpAbortKHR, grammar.OpEmitMeshTasksEXT,
		grammar.OpIgnoreIntersectionKHR, grammar.OpTerminateRayKHR:
		return true
	}
	return false
}

// ModuleScope yields the start and end of each stretch of instructions that is in no function.
func ModuleScope(m *facts.Module) iter.Seq2[spirv.Index, spirv.Index] {
	return func(yield func(spirv.Index, spirv.Index) bool) {
		start := spirv.Index(0)
		for _, f := range m.Functions {
			if start < f.Start && !yield(start, f.Start) {
				return
			}
			start = f.End
		}
		yield(start, m.Len())
	}
}
