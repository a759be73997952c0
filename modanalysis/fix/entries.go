package fix

import (
	"slices"
	"strings"

	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/internal/facts"
	"github.com/spvreq/spvreq/internal/graph"
	"github.com/spvreq/spvreq/internal/spelling"
	"github.com/spvreq/spvreq/modanalysis/internal/reach"
	"github.com/spvreq/spvreq/spirv"
	"github.com/spvreq/spvreq/spirv/diag"
)

// A pruner finds the instructions that some entry points cannot do without.
type pruner struct {
	*facts.Module
	graph  *reach.Graph
	roots  []graph.Node
	search graph.Search
}

// keepEntries returns f with only the named entry points and what they reach.
func keepEntries(f *facts.Module, names []string) (*spirv.Module, error) {
	names = slices.Compact(slices.Sorted(slices.Values(names)))
	if faults := unknownEntries(f, names); len(faults) > 0 {
		return nil, faults
	}
	p := &pruner{Module: f, graph: reach.New(f)}
	var models facts.ModelSet
	for _, entry := range f.EntryPoints {
		if _, wanted := slices.BinarySearch(names, entry.Name); wanted {
			p.keep(entry.Index)
			models |= facts.ModelsOf(entry.Model)
		}
	}
	p.keepWorkgroupSize(models)
	for _, step := range []func(){p.keepModuleWide, p.keepCommentary, p.keepLinesAndGroups} {
		step()
		p.search.Run(&p.graph.Graph, p.roots...)
	}
	return p.write()
}

// maxListed is the most entry points that an error names.
const maxListed = 30

func unknownEntries(f *facts.Module, names []string) (faults diag.List) {
	var known []string
	for _, entry := range f.EntryPoints {
		known = append(known, entry.Name)
	}
	known = slices.Compact(slices.Sorted(slices.Values(known)))
	for _, name := range names {
		if _, ok := slices.BinarySearch(known, name); ok {
			continue
		}
		fault := diag.New(diag.UnknownEntryPoint, "the module has no entry point named %q", name)
		switch listed := strings.Join(known[:min(len(known), maxListed)], ", "); {
		case len(known) > maxListed:
			fault.Note("its entry points are %s and %d more", listed, len(known)-maxListed)
		case len(known) > 0:
			fault.Note("its entry points are %s", listed)
		default:
			fault.Note("it has none")
		}
		fault.Help = spelling.Hint(name, known)
		faults = append(faults, fault)
	}
	return faults
}

func (p *pruner) keep(at spirv.Index) { p.roots = append(p.roots, p.graph.Node(at)) }

func (p *pruner) kept(at spirv.Index) bool {
	return at != spirv.NoIndex && p.search.Reached(p.graph.Node(at))
}

func (p *pruner) outsideFunctions(at spirv.Index) bool {
	return p.Op(spirv.Index(p.graph.Node(at))) != grammar.OpFunction
}

// keepWorkgroupSize keeps the constant that sizes workgroups, which it does though nothing refers to it.
func (p *pruner) keepWorkgroupSize(models facts.ModelSet) {
	if models&facts.ModelsOf(grammar.ExecutionModelGLCompute, grammar.ExecutionModelKernel, grammar.ExecutionModelTaskNV,
		grammar.ExecutionModelMeshNV, grammar.ExecutionModelTaskEXT, grammar.ExecutionModelMeshEXT) == 0 {
		return
	}
	for _, d := range p.AllDecorations() {
		if d.Kind == grammar.DecorationBuiltIn && facts.IsConstant(p.Op(d.Target)) {
			p.keep(d.Target)
		}
	}
}

// keepModuleWide keeps what belongs to no entry point, and any graphs, which come last.
func (p *pruner) keepModuleWide() {
	inGraphs := false
	for i := range p.Len() {
		switch p.Op(i) {
		case grammar.OpCapability, grammar.OpExtension, grammar.OpConditionalCapabilityINTEL, grammar.OpConditionalExtensionINTEL,
			grammar.OpMemoryModel, grammar.OpSamplerImageAddressingModeNV,
			grammar.OpSource, grammar.OpSourceContinued, grammar.OpSourceExtension, grammar.OpModuleProcessed:
			p.keep(i)
		case grammar.OpGraphEntryPointARM, grammar.OpGraphARM:
			inGraphs = true
		}
		if inGraphs {
			p.keep(i)
		}
	}
}

// keepCommentary keeps the debug and other non-semantic instructions outside functions that tell only about what is kept.
func (p *pruner) keepCommentary() {
	var users graph.Graph
	var stale graph.Search
	users.Reverse(&p.graph.Graph)
	stale.Run(&users, p.dropped()...)
	for inst := range p.All() {
		set, _ := p.Extended(inst)
		if set != grammar.UnknownSet && p.outsideFunctions(inst.Index) && !stale.Reached(graph.Node(inst.Index)) && !p.servesOthers(inst) {
			p.keep(inst.Index)
		}
	}
}

// servesOthers reports whether inst is debug information, such as a type, that says nothing unless something refers to it.
func (p *pruner) servesOthers(inst spirv.Inst) bool {
	switch name := p.debugName(inst); name {
	case "DebugTypeTemplate":
		// Nothing refers to the template of a function.
		const target = 2
		return p.debugName(p.Def(inst.ID(target))) != "DebugFunction"
	case "DebugFunctionDeclaration", "DebugExpression", "DebugOperation", "DebugInfoNone":
		return true
	default:
		return strings.HasPrefix(name, "DebugType")
	}
}

// debugName is empty unless inst is of a debug information set.
func (p *pruner) debugName(inst spirv.Inst) string {
	if set, op := p.Extended(inst); set.IsDebugInfo() && set.Instruction(op) != nil {
		return set.Instruction(op).Name
	}
	return ""
}

// dropped returns what must not come back for the sake of commentary, and the commentary that describes it.
func (p *pruner) dropped() (nodes []graph.Node) {
	for inst := range p.All() {
		set, op := p.Extended(inst)
		switch {
		case p.kept(inst.Index):
		case set == grammar.ShaderDebugSet && op == grammar.ShaderDebugFunctionDefinition:
			if described := p.DefIndex(inst.ID(2)); described != spirv.NoIndex && !p.kept(described) {
				nodes = append(nodes, p.graph.Node(described))
			}
		case reach.Definition(inst.Op) || facts.DeclaresType(inst.Op) && !isFree(p.Type(inst.Result())) ||
			p.graph.Describes(inst) && len(p.danglingOperands(inst)) > 0:
			nodes = append(nodes, p.graph.Node(inst.Index))
		}
	}
	return nodes
}

// isFree reports whether a type needs no capability.
func isFree(t *facts.Type) bool {
	return t.Op == grammar.OpTypeVoid || t.Op == grammar.OpTypeBool || t.IsInt(32)
}

// danglingOperands returns the words of a debug instruction that name a function or variable that is not kept.
func (p *pruner) danglingOperands(inst spirv.Inst) (words []int) {
	for i, kind := range p.Kinds(inst) {
		if id := spirv.ID(inst.Words[i]); kind.IsUse() && reach.Definition(p.DefOp(id)) && !p.kept(p.DefIndex(id)) {
			words = append(words, i)
		}
	}
	return words
}

// keepLinesAndGroups keeps the last OpLine before each kept instruction, and the decoration groups that still have a target.
func (p *pruner) keepLinesAndGroups() {
	line := spirv.NoIndex
	for inst := range p.All() {
		switch {
		case inst.Op == grammar.OpGroupDecorate || inst.Op == grammar.OpGroupMemberDecorate:
			if len(p.groupTargets(inst)) > 0 {
				p.keep(p.DefIndex(inst.ID(0)))
			}
		case (inst.Op == grammar.OpLine || inst.Op == grammar.OpNoLine) && p.outsideFunctions(inst.Index):
			line = inst.Index
		case line != spirv.NoIndex && p.kept(inst.Index):
			p.keep(line)
			line = spirv.NoIndex
		case inst.Op == grammar.OpFunctionEnd:
			line = spirv.NoIndex
		}
	}
}

// groupTargets returns the operand words for the kept targets of an OpGroupDecorate or OpGroupMemberDecorate.
func (p *pruner) groupTargets(inst spirv.Inst) (words []uint32) {
	size := 1
	if inst.Op == grammar.OpGroupMemberDecorate {
		size = 2
	}
	for target := range slices.Chunk(inst.From(1), size) {
		if p.kept(p.DefIndex(spirv.ID(target[0]))) {
			words = append(words, target...)
		}
	}
	return words
}
