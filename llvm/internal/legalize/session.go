package legalize

import (
	"sync"
	"sync/atomic"

	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/internal/parallel"
	"github.com/spvreq/spvreq/llvm/internal/ir"
	"github.com/spvreq/spvreq/spirv/diag"
)

// The limits. They keep what legalization adds in proportion to its input.
const (
	maxIntBits = 32768
	// maxProductWords bounds multiplication, which grows with the square of the width.
	maxProductWords = 128
	maxVectorLanes  = 8192
	maxTypeBytes    = 1 << 48
	// maxSplitBytes is the largest aggregate that is loaded or stored member by member.
	maxSplitBytes = 1 << 16
	// A module may grow by baseGrowth values, and by growthPerValue for each that it has.
	baseGrowth, growthPerValue = 1 << 21, 64
)

// A session is one run over a module. Its methods are safe for concurrent use.
type session struct {
	*Context
	// kernelLayout is how a SPIR-V kernel lays out types.
	kernelLayout *ir.Layout
	// word is the widest integer that expansions may use.
	word *ir.Type
	// pieceLanes is the length of the longest vector that the target has.
	pieceLanes                     int
	anyWidth, int4, pointerVectors bool

	units []*unit
	// callees is by the ID of a global, for those that the module came with.
	// It also spares a pass from asking about a function that another goroutine is rewriting.
	callees []callee

	knownTraits, storages, carriers sync.Map

	growth      atomic.Int64
	growthLimit int64
	// largest is the largest function of the latest pass to run.
	largest *unit
}

// A unit is one function in a session.
type unit struct {
	*session
	function *ir.Function
	needs    needs
	// abandoned is set once the function has a fault that later passes cannot work around.
	abandoned bool
	// hasGroups is set while some operand may be a group: see code.group.
	hasGroups bool
}

// newSession surveys the module. It returns nil if there is no point in going on.
func newSession(c *Context) *session {
	if c.Layout.BigEndian {
		c.Report.Errorf(nil, nil, diag.IRUnsupported, "the data layout is big-endian, and spvreq compiles only for little-endian devices")
		return nil
	}
	s := &session{
		Context: c, kernelLayout: ir.NewLayout("", c.Target.PointerBits),
		word: c.Module.Types.I32, pieceLanes: 4, growthLimit: baseGrowth,
		anyWidth:       c.Target.Capability(grammar.CapabilityArbitraryPrecisionIntegersALTERA),
		int4:           c.Target.Capability(grammar.CapabilityInt4TypeINTEL),
		pointerVectors: c.Target.Capability(grammar.CapabilityMaskedGatherScatterINTEL),
	}
	if c.Target.Capability(grammar.CapabilityInt64) {
		s.word = c.Module.Types.I64
	}
	if c.Target.Capability(grammar.CapabilityVector16) {
		s.pieceLanes = 16
	}
	s.markListedKernels()
	s.erasePointees()
	s.defineAliases()
	s.callees = make([]callee, len(c.Module.Globals))
	for i, g := range c.Module.Globals {
		if g.Function != nil && g.Function.IsDeclaration() {
			s.callees[i] = calleeNamed(g.Name)
		}
	}
	for _, f := range c.Module.Definitions() {
		s.units = append(s.units, &unit{session: s, function: f, needs: needSurvey})
		s.growthLimit += growthPerValue * int64(f.NumValues)
	}
	s.each(needSurvey, (*unit).stripDebug)
	return s
}

// each runs a pass on the functions that have its need, and then finds what they need next.
func (s *session) each(need needs, pass func(*unit)) {
	var needy []*unit
	size := 0
	for _, u := range s.units {
		if u.needs&need != 0 && !u.abandoned && !s.overgrown() {
			if len(needy) == 0 || u.function.NumValues > s.largest.function.NumValues {
				s.largest = u
			}
			needy, size = append(needy, u), size+int(u.function.NumValues)
		}
	}
	parallel.For(len(needy), parallel.Workers(size, ir.ValuesPerWorker), func(_, job int) {
		u := needy[job]
		if pass(u); !u.abandoned && !s.overgrown() && need != needTidying {
			u.survey()
		}
	})
}

// rewrite is Function.Rewrite within the limit on growth.
func (u *unit) rewrite(visit func(code, *ir.Value) *ir.Value) {
	f := u.function
	f.Rewrite(func(b *ir.Builder, inst *ir.Value) *ir.Value {
		if u.overgrown() {
			return inst
		}
		before := f.NumValues
		result := visit(code{b, u}, inst)
		if f.NumValues != before {
			u.growth.Add(int64(f.NumValues - before))
		}
		return result
	})
	if u.hasGroups && !u.overgrown() {
		u.materialize()
	}
}

func (s *session) overgrown() bool { return s.growth.Load() > s.growthLimit }

// reportGrowth points at the largest function of the pass that met the limit, since which one meets it depends on scheduling.
func (s *session) reportGrowth() {
	if s.overgrown() {
		s.Report.Errorf(nil, &s.largest.function.Value, diag.InputLimit,
			"rewriting this module's integers, vectors and intrinsics for SPIR-V would add more instructions than the limit of %d, plus %d for each in the input",
			baseGrowth, growthPerValue)
	}
}

// stripDebug goes before the first survey, so that debug information can change nothing else.
func (u *unit) stripDebug() {
	for _, block := range u.function.Blocks {
		kept := 0
		for i, inst := range block.Insts {
			if (inst.Op == ir.OpCall || inst.Op == ir.OpDebugRecord) && inst.IsDebug() {
				continue
			}
			if kept != i {
				block.Insts[kept] = inst
			}
			kept++
		}
		block.Insts = block.Insts[:kept]
	}
}
