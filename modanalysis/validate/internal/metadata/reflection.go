package metadata

import (
	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/internal/check"
	"github.com/spvreq/spvreq/spirv"
	"github.com/spvreq/spvreq/spirv/diag"
)

const newestReflection = 7

// lastOfReflection holds, by version, the last instruction that NonSemantic.ClspvReflection had.
var lastOfReflection = [newestReflection + 1]grammar.ExtOp{
	1: grammar.ClspvPropertyRequiredWorkgroupSize,
	2: grammar.ClspvSpecConstantSubgroupMaxSize,
	3: grammar.ClspvImageArgumentInfoChannelDataTypeUniform,
	4: grammar.ClspvArgumentUniformTexelBuffer,
	5: grammar.ClspvPrintfBufferPointerPushConstant,
	6: grammar.ClspvNormalizedSamplerMaskPushConstant,
	7: grammar.ClspvWorkgroupVariableSize,
}

// kernelDetailsVersion is the first in which Kernel takes more than a function and its name.
const kernelDetailsVersion = 5

func checkReflection(k call) {
	switch version := k.version(); {
	case version == 0 || version > newestReflection || k.info == nil || !k.checkShape():
	case k.op > lastOfReflection[version]:
		k.Errorf(k.inst, diag.NonSemanticSet, "version %d of %v does not have %s", version, k.set, k.info.Name)
	case k.op == grammar.ClspvKernel && k.count() > 2 && version < kernelDetailsVersion:
		k.Errorf(k.inst, diag.NonSemanticSet, "before version %d of %v, Kernel takes only a function and a name", kernelDetailsVersion, k.set)
	default:
		before := k.Errors()
		for position, listed := range k.listed {
			k.checkReflectionOperand(k.argument(position), k.info.Operands[listed].Name)
		}
		if k.op == grammar.ClspvKernel && k.Errors() == before {
			k.checkKernel()
		}
	}
}

func (k call) checkReflectionOperand(id spirv.ID, name string) {
	isOwn := func(op grammar.ExtOp) bool {
		other, ok := k.other(id)
		return ok && other.op == op && other.inst.ID(0) == k.inst.ID(0)
	}
	valid, want := isWord(k.Context, id), aWord.String
	switch name {
	case "Name", "Type Name", "Attributes", "Data", "FormatString":
		valid, want = k.DefOp(id) == grammar.OpString, aString.String
	case "Variable":
		valid, want = k.kindOf(id) == aVariable, aVariable.String
	case "ArgInfo":
		valid, want = isOwn(grammar.ClspvArgumentInfo), func() string { return "an ArgumentInfo from the same import" }
	case "Kernel", "Decl":
		valid, want = isOwn(grammar.ClspvKernel), func() string { return "a Kernel from the same import" }
		if k.op == grammar.ClspvKernel {
			valid, want = k.DefOp(id) == grammar.OpFunction, aFunction.String
		}
	}
	if !valid {
		k.Errorf(k.inst, diag.NonSemanticSet, "the operand %s of %s must be %s, but %v is %s", name, k.info.Name, want(), id, k.describe(id))
	}
}

type computeEntry struct {
	function spirv.ID
	name     string
}

type computeEntries map[computeEntry]bool

func (k call) checkKernel() {
	entries := check.Shared(k.Context, func(c *check.Context) *computeEntries {
		entries := computeEntries{}
		for _, e := range c.EntryPoints {
			if e.Model == grammar.ExecutionModelGLCompute {
				entries[computeEntry{e.ID, e.Name}] = true
			}
		}
		return &entries
	})
	if name, _ := k.Def(k.argument(1)).Text(0); !(*entries)[computeEntry{k.argument(0), name}] {
		k.Errorf(k.inst, diag.NonSemanticSet, "%v is not a GLCompute entry point named %q", k.argument(0), name)
	}
}
