package llvm

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/spvreq/spvreq/extensions/target"
	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/llvm/internal/ir"
	"github.com/spvreq/spvreq/spirv/diag"
)

// A machine is what a target triple asks for.
type machine struct {
	pointerBits uint32
	// version is exact, or 0 for the lowest that serves.
	version  grammar.Version
	isShader bool
}

// architectures has each name before those that it starts with.
var architectures = [...]struct {
	name        string
	pointerBits uint32
}{{"spirv64", 64}, {"spirv32", 32}, {"spirv", 64}, {"spir64", 64}, {"spir", 32}}

const knownTriples = "the architecture must be spirv32, spirv64, spir or spir64, with an optional version from v1.0 to v1.6"

func parseTriple(triple string) (machine, error) {
	arch, system, _ := strings.Cut(triple, "-")
	isShader := strings.Contains(system, "vulkan") || strings.Contains(system, "shadermodel")
	for _, known := range architectures {
		rest, ok := strings.CutPrefix(arch, known.name)
		if !ok {
			continue
		}
		m := machine{pointerBits: known.pointerBits, isShader: isShader}
		// SYCL names the device after an underscore, as in spir64_gen.
		if rest == "" || strings.HasPrefix(rest, "_") {
			return m, nil
		}
		if m.version, ok = grammar.ParseVersion(strings.TrimPrefix(rest, "v")); ok {
			return m, nil
		}
	}
	return machine{isShader: isShader}, fmt.Errorf("cannot compile for the triple %q: %s", diag.Shorten(triple), knownTriples)
}

// machineFor returns what m is to be compiled for, and why it cannot be, if so.
func (j *job) machineFor(m *ir.Module) (machine, *diag.Diagnostic) {
	triple := cmp.Or(j.Triple, m.Triple)
	wanted, err := parseTriple(cmp.Or(triple, "spirv64"))
	if triple == "" || err != nil {
		wanted.pointerBits, wanted.version = ir.NewLayout(m.DataLayout, 64).PointerBits(ir.PrivateSpace), 0
	}
	wanted.version = cmp.Or(wanted.version, j.DefaultVersion)
	isLogical := false
	if stated := m.Named("spirv.MemoryModel"); len(stated) > 0 {
		switch addressing, _ := stated[0].At(0).Uint(); grammar.AddressingModel(addressing) {
		case grammar.AddressingModelPhysical32:
			wanted.pointerBits = 32
		case grammar.AddressingModelPhysical64:
			wanted.pointerBits = 64
		default:
			isLogical = true
		}
	}
	const notSupported = "%s, and compiling shaders is not supported: spvreq compiles only OpenCL-style kernels"
	switch env := j.Policy.Target(); {
	case wanted.isShader:
		return wanted, diag.New(diag.IRUnsupported, notSupported, fmt.Sprintf("the triple %q is for shaders", diag.Shorten(triple)))
	case env.API == target.Vulkan || env.API == target.OpenGL:
		return wanted, diag.New(diag.IRUnsupported, notSupported, "the target "+env.Name+" takes only shaders")
	case isLogical:
		return wanted, diag.New(diag.IRUnsupported, notSupported, "!spirv.MemoryModel asks for a shader's addressing")
	case slices.ContainsFunc(m.Globals, func(g *ir.Global) bool { return g.Attrs.Function.Has("hlsl.shader") }):
		return wanted, diag.New(diag.IRUnsupported, notSupported, "the module has an HLSL entry point")
	case err != nil:
		return wanted, diag.New(diag.IRUnsupported, "%v", err).Suggest("pass -mtriple=spirv64 to compile it as a kernel module anyway")
	case wanted.pointerBits != 32 && wanted.pointerBits != 64:
		return wanted, diag.New(diag.IRUnsupported, "the data layout has %d-bit pointers, and SPIR-V has only 32 and 64", wanted.pointerBits)
	}
	return wanted, nil
}

// layoutFor returns the module's data layout, or the machine's own if the two disagree on pointers.
func layoutFor(m *ir.Module, target machine) *ir.Layout {
	layout := ir.NewLayout(m.DataLayout, target.pointerBits)
	for space := range ir.GenericSpace + 1 {
		if layout.PointerBits(space) != target.pointerBits {
			return ir.NewLayout("", target.pointerBits)
		}
	}
	return layout
}
