package grammar

import (
	"sort"
	"strings"
)

// ExtSet is an extended instruction set.
type ExtSet uint8

// ExtOp is an instruction's number within its extended set.
type ExtOp uint32

// The extended sets. Each one's ExtOp constants start with the first word of its name: GLSLRound, ShaderDebugLine.
const (
	UnknownSet ExtSet = iota
	GLSLSet
	OpenCLSet
	LegacyDebugSet
	KernelDebugSet
	GCNSet
	BallotSet
	VertexParameterSet
	TrinarySet
	TOSASet
	MotionEngineSet
	MLOperationsSet
	ShaderDebugSet
	ClspvReflectionSet
	VkspReflectionSet
	PrintfSet
	BreakSet
	GraphDebugSet
	// OtherNonSemanticSet is any set named NonSemantic.* that the grammar lacks.
	OtherNonSemanticSet
	NumExtSets
)

type instructionTable struct {
	list  []Instruction
	names nameIndex
}

// A name that ends in a dot is a prefix, which the set's version follows.
var extSets = [NumExtSets]struct {
	name         string
	instructions *instructionTable
}{
	UnknownSet:          {"", &instructionTable{}},
	GLSLSet:             {"GLSL.std.450", &instructionsOfGLSL},
	OpenCLSet:           {"OpenCL.std", &instructionsOfOpenCL},
	LegacyDebugSet:      {"DebugInfo", &instructionsOfLegacy},
	KernelDebugSet:      {"OpenCL.DebugInfo.100", &instructionsOfKernel},
	GCNSet:              {"SPV_AMD_gcn_shader", &instructionsOfGCN},
	BallotSet:           {"SPV_AMD_shader_ballot", &instructionsOfBallot},
	VertexParameterSet:  {"SPV_AMD_shader_explicit_vertex_parameter", &instructionsOfVertex},
	TrinarySet:          {"SPV_AMD_shader_trinary_minmax", &instructionsOfTrinary},
	TOSASet:             {"TOSA.001000.1", &instructionsOfTOSA},
	MotionEngineSet:     {"Arm.MotionEngine.100", &instructionsOfMotion},
	MLOperationsSet:     {"Arm.ExperimentalMLOperations.", &instructionsOfML},
	ShaderDebugSet:      {"NonSemantic.Shader.DebugInfo.", &instructionsOfShader},
	ClspvReflectionSet:  {"NonSemantic.ClspvReflection.", &instructionsOfClspv},
	VkspReflectionSet:   {"NonSemantic.VkspReflection.", &instructionsOfVksp},
	PrintfSet:           {"NonSemantic.DebugPrintf", &instructionsOfPrintf},
	BreakSet:            {"NonSemantic.DebugBreak", &instructionsOfBreak},
	GraphDebugSet:       {"NonSemantic.Graph.DebugInfo.", &instructionsOfGraph},
	OtherNonSemanticSet: {"NonSemantic.", &instructionTable{}},
}

// ExtSetNamed returns the set that an OpExtInstImport names, or UnknownSet.
func ExtSetNamed(name string) ExtSet {
	for set := GLSLSet; set < NumExtSets; set++ {
		if known := extSets[set].name; name == known || strings.HasSuffix(known, ".") && strings.HasPrefix(name, known) {
			return set
		}
	}
	return UnknownSet
}

// String returns the set's import name, without a version that varies.
func (s ExtSet) String() string { return strings.TrimSuffix(extSets[s].name, ".") }

// NonSemantic reports whether the set's instructions can be removed without changing the module's meaning.
func (s ExtSet) NonSemantic() bool { return s >= ShaderDebugSet }

// IsDebugInfo reports whether s is one of the three debug information sets.
func (s ExtSet) IsDebugInfo() bool {
	return s == LegacyDebugSet || s == KernelDebugSet || s == ShaderDebugSet
}

// Instructions returns the set's instructions in order of number.
func (s ExtSet) Instructions() []Instruction { return extSets[s].instructions.list }

// Instruction describes one of the set's instructions, and is nil for an unknown one.
func (s ExtSet) Instruction(op ExtOp) *Instruction {
	list := s.Instructions()
	at := sort.Search(len(list), func(i int) bool { return list[i].Opcode >= uint32(op) })
	if at == len(list) || list[at].Opcode != uint32(op) {
		return nil
	}
	return &list[at]
}

// InstructionNamed returns the set's instruction with a name, or nil.
func (s ExtSet) InstructionNamed(name string) *Instruction {
	if at, ok := extSets[s].instructions.names.find(name); ok {
		return &s.Instructions()[at]
	}
	return nil
}
