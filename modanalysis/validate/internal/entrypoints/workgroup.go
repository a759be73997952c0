package entrypoints

import (
	"slices"

	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/internal/check"
	"github.com/spvreq/spvreq/internal/facts"
	"github.com/spvreq/spvreq/spirv"
	"github.com/spvreq/spvreq/spirv/diag"
)

// A workgroupSize is where a module states one, and those of its dimensions that no specialization can change.
type workgroupSize struct {
	at         spirv.Inst
	dimensions [3]uint64
	known      [3]bool
}

func (s *workgroupSize) isGiven() bool { return s.at.Op != grammar.OpNop }

// sizeFrom reads three operands, which are literals or ids of constants.
func sizeFrom(c *check.Context, inst spirv.Inst, first int) workgroupSize {
	s := workgroupSize{at: inst}
	for i := range s.dimensions {
		switch {
		case first+i >= inst.NumOperands():
		case c.OperandKinds(inst)[first+i].IsID():
			s.dimensions[i], s.known[i] = c.Uint(inst.ID(first + i))
		default:
			s.dimensions[i], s.known[i] = uint64(inst.Operand(first+i)), true
		}
	}
	return s
}

// builtInWorkgroupSize finds and checks the object that is decorated WorkgroupSize.
func builtInWorkgroupSize(c *check.Context) workgroupSize {
	var size workgroupSize
	for i := range c.AllDecorations() {
		d := &c.AllDecorations()[i]
		if d.Kind != grammar.DecorationBuiltIn || grammar.BuiltIn(c.Params(d)[0]) != grammar.BuiltInWorkgroupSize {
			continue
		}
		if size = (workgroupSize{at: c.Inst(d.Target)}); size.at.Op == grammar.OpConstantComposite {
			size = sizeFrom(c, size.at, 0)
			size.checkNotEmpty(c)
		}
	}
	return size
}

func (s *workgroupSize) checkNotEmpty(c *check.Context) {
	for i, dimension := range s.dimensions {
		if s.known[i] && dimension == 0 {
			c.Errorf(s.at, diag.WorkgroupSize, "the workgroup's size in %c cannot be 0", "xyz"[i])
			return
		}
	}
}

// checkWorkgroupSize checks the size that takes effect: the built-in overrides the modes.
func checkWorkgroupSize(c *check.Context, modes modeList, builtIn workgroupSize) {
	if builtIn.isGiven() {
		builtIn.checkDerivativeGroups(c, modes)
		return
	}
	for _, mode := range [...]grammar.ExecutionMode{grammar.ExecutionModeLocalSize, grammar.ExecutionModeLocalSizeId} {
		if inst, ok := modes.find(mode); ok {
			size := sizeFrom(c, inst, firstParameter)
			size.checkNotEmpty(c)
			size.checkDerivativeGroups(c, modes)
		}
	}
}

func (s *workgroupSize) checkDerivativeGroups(c *check.Context, modes modeList) {
	if s.known != [3]bool{true, true, true} {
		return
	}
	report := func(vuid, need string, mode grammar.ExecutionMode) {
		d := c.Errorf(s.at, diag.WorkgroupSize, "the workgroup is %d by %d by %d, but %v needs %s", s.dimensions[0], s.dimensions[1], s.dimensions[2], mode, need)
		if c.IsVulkan() {
			d.Cite(vuid)
		}
	}
	x, y, z := s.dimensions[0], s.dimensions[1], s.dimensions[2]
	if mode := grammar.ExecutionModeDerivativeGroupQuadsKHR; modes.has(mode) && (x%2 != 0 || y%2 != 0) {
		report("VUID-StandaloneSpirv-DerivativeGroupQuadsKHR-10151", "an even size in x and y", mode)
	}
	if mode := grammar.ExecutionModeDerivativeGroupLinearKHR; modes.has(mode) && x*y*z%4 != 0 {
		report("VUID-StandaloneSpirv-DerivativeGroupLinearKHR-10152", "a multiple of 4 invocations", mode)
	}
}

func checkSizeIsGiven(c *check.Context, e *facts.EntryPoint, modes modeList, builtIn workgroupSize) {
	if !c.IsVulkan() || e.Model == grammar.ExecutionModelKernel || !slices.Contains(withWorkgroups, e.Model) || builtIn.isGiven() {
		return
	}
	if !modes.has(grammar.ExecutionModeLocalSize) && !modes.has(grammar.ExecutionModeLocalSizeId) && !modes.has(grammar.ExecutionModeTileShadingRateQCOM) {
		c.Errorf(c.Inst(e.Index), diag.ModeMissing, "under Vulkan, a %v entry point needs LocalSize, LocalSizeId or a constant decorated WorkgroupSize", e.Model).
			Cite("VUID-StandaloneSpirv-None-10685")
	}
}
