package validate

import (
	"path"
	"slices"
	"strings"
	"testing"

	"github.com/spvreq/spvreq/grammar"
)

// exemptions gives the reason that each opcode without a rule of its own needs none, or has none.
// The names are patterns for path.Match, without their "Op".
var exemptions = []struct{ reason, names string }{
	{
		"the grammar and the rules on layout and ids say all there is to say",
		`Nop NoLine Name String SourceExtension ModuleProcessed DecorationGroup TypeVoid TypeBool TypeSampler TypeOpaque TypeEvent
		TypeDeviceEvent TypeReserveId TypeQueue TypePipe TypePipeStorage TypeNamedBarrier TypeRayQueryKHR TypeHitObject*
		TypeAccelerationStructureKHR TypeBufferSurfaceINTEL TypeTaskSequenceALTERA TypeAvc* *ConstantStringAMDX AsmTargetINTEL`,
	},
	{"the first stage checks it with the other type declarations", "TypeVector TypeMatrix TypeNodePayloadArrayAMDX"},
	{"the requirements analysis checks it", "Capability ConditionalCapabilityINTEL ConditionalExtensionINTEL"},
	{
		"a rule for the whole module, function or graph checks it",
		"EntryPoint ConditionalEntryPointINTEL SamplerImageAddressingModeNV FunctionParameter Graph*ARM *Decorate*",
	},
	{"it is checked where it is called", "AsmINTEL"},
	{"it is a hint that no type constrains", "LoopControlINTEL Alias*DeclINTEL"},
	{"its specification and the grammar disagree about its operands", "*PipeBlockingALTERA"},
	{
		"it serves one vendor's video or FPGA hardware, and only its ids are checked",
		"SubgroupAvc* VmeImageINTEL TypeVmeImageINTEL ArbitraryFloat* Fixed*ALTERA",
	},
}

func TestEveryOpcodeHasARuleOrAnExemption(t *testing.T) {
	exempt := map[string]bool{}
	for _, exemption := range exemptions {
		for pattern := range strings.FieldsSeq(exemption.names) {
			matches := slices.DeleteFunc(slices.Clone(grammar.Instructions()), func(info grammar.Instruction) bool {
				matched, _ := path.Match("Op"+pattern, info.Name)
				return !matched
			})
			if len(matches) == 0 {
				t.Errorf("no opcode matches %q, which is exempt because %s", pattern, exemption.reason)
			}
			for _, info := range matches {
				exempt[info.Name] = true
			}
		}
	}
	for _, info := range grammar.Instructions() {
		if op := grammar.Op(info.Opcode); !foundations().Covers(op) && !everythingElse().Covers(op) && !exempt[info.Name] {
			t.Errorf("%v has neither a rule nor an exemption", op)
		}
	}
}
