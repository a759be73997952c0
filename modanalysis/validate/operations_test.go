package validate_test

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/spvreq/spvreq/extensions/policy"
	"github.com/spvreq/spvreq/extensions/target"
	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/modanalysis/validate"
	"github.com/spvreq/spvreq/spirv"
	"github.com/spvreq/spvreq/spirv/asm"
)

func operationModules(t *testing.T) (modules []*spirv.Module) {
	for _, folder := range []string{"operations", "extensions"} {
		paths, _ := filepath.Glob(filepath.Join("testdata", folder, "*.spvasm"))
		for _, path := range paths {
			text, err := os.ReadFile(path)
			if err != nil {
				t.Fatal(err)
			}
			for module := range strings.SplitSeq(string(text), "\n; ---") {
				m, err := asm.Assemble(path, module, asm.AssembleOptions{})
				if err != nil {
					t.Fatal(err)
				}
				modules = append(modules, m)
			}
		}
	}
	return modules
}

// withRandomInstruction adds an instruction to the end of m's last block, with any of m's types and values as operands.
func withRandomInstruction(random *rand.Rand, m *spirv.Module, info *grammar.Instruction) (*spirv.Module, error) {
	var types, values []uint32
	for inst := range m.All() {
		if inst.Op.Info().Class == grammar.ClassTypeDeclaration && inst.Result() != 0 {
			types = append(types, uint32(inst.Result()))
		} else if inst.Type() != 0 {
			values = append(values, uint32(inst.Result()))
		}
	}
	words := []uint32{0}
	if info.HasType {
		words = append(words, types[random.IntN(len(types))])
	}
	if info.HasResult {
		words = append(words, uint32(m.Bound()))
	}
	for _, operand := range info.Operands {
		if operand.Count != grammar.One && random.IntN(2) == 0 {
			break
		}
		word := random.Uint32N(2)
		if operand.Kind.IsID() {
			word = values[random.IntN(len(values))]
		}
		words = append(words, word)
	}
	words[0] = spirv.FirstWord(grammar.Op(info.Opcode), len(words))
	const boundWord = 3
	all := slices.Insert(slices.Clone(m.Words), m.Offset(m.Len()-2), words...)
	all[boundWord]++
	return spirv.FromWords(all, nil)
}

// Whatever an instruction is given, its rules neither panic nor garble their message.
func TestRandomOperandsAreHandled(t *testing.T) {
	modules, random, rejected := operationModules(t), rand.New(rand.NewPCG(1, 2)), 0
	for range 8 {
		for _, info := range grammar.Instructions() {
			m, err := withRandomInstruction(random, modules[random.IntN(len(modules))], &info)
			if err != nil {
				continue
			}
			env, _ := target.Named([]string{"spv1.6", "vulkan1.3", "opencl3.0"}[random.IntN(3)])
			for _, d := range validate.Module(m, policy.ForTarget(env), validate.Options{}) {
				if strings.Contains(d.Message, "%!") {
					t.Errorf("%s: garbled message: %s", info.Name, d.Message)
				}
				if d.Instruction == int(m.Len())-2 {
					rejected++
				}
			}
		}
	}
	if rejected < len(grammar.Instructions()) {
		t.Errorf("only %d findings are at the random instructions", rejected)
	}
}

// operationKernel is a valid kernel that repeats a mix of operations.
func operationKernel(tb testing.TB, repeats int) *spirv.Module {
	var text strings.Builder
	text.WriteString(`OpCapability Kernel
OpCapability Addresses
OpCapability Linkage
OpCapability ImageBasic
%cl = OpExtInstImport "OpenCL.std"
OpMemoryModel Physical32 OpenCL
%void = OpTypeVoid
%bool = OpTypeBool
%int = OpTypeInt 32 0
%float = OpTypeFloat 32
%point = OpTypeVector %int 2
%colour = OpTypeVector %float 4
%image = OpTypeImage %void 2D 0 0 0 0 Unknown ReadOnly
%two = OpConstant %int 2
%signature = OpTypeFunction %void %image
%f = OpFunction %void None %signature
%source = OpFunctionParameter %image
%entry = OpLabel
`)
	for i := range repeats {
		text.WriteString(strings.ReplaceAll(`%x# = OpIAdd %int %two %two
%at# = OpCompositeConstruct %point %x# %two
%texel# = OpImageRead %colour %source %at#
%red# = OpCompositeExtract %float %texel# 0
%square# = OpFMul %float %red# %red#
%root# = OpExtInst %float %cl sqrt %square#
%less# = OpFOrdLessThan %bool %root# %red#
%least# = OpSelect %float %less# %root# %red#
%whole# = OpConvertFToS %int %least#
OpControlBarrier %two %two %two
`, "#", fmt.Sprint(i)))
	}
	m, err := asm.Assemble("kernel", text.String()+"OpReturn\nOpFunctionEnd\n", asm.AssembleOptions{})
	if err != nil {
		tb.Fatal(err)
	}
	if err := validate.Module(m, nil, validate.Options{}).Err(); err != nil {
		tb.Fatal(err)
	}
	return m
}

func TestValidOperationsDoNotAllocate(t *testing.T) {
	allocations := func(repeats int) float64 {
		m := operationKernel(t, repeats)
		return testing.AllocsPerRun(3, func() { _ = validate.Module(m, nil, validate.Options{}) })
	}
	const few, many = 10, 310
	if small, large := allocations(few), allocations(many); large-small >= (many-few)/4 {
		t.Errorf("%d repeats take %v allocations, and %d take %v", few, small, many, large)
	}
}

func BenchmarkOperations(b *testing.B) {
	m := operationKernel(b, 300)
	b.ReportAllocs()
	for b.Loop() {
		_ = validate.Module(m, nil, validate.Options{})
	}
}
