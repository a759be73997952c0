package emit

import (
	"slices"

	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/internal/graph"
	"github.com/spvreq/spvreq/llvm/internal/ir"
	"github.com/spvreq/spvreq/llvm/internal/output"
)

// markKernels finds the kernels, and gives those in !opencl.kernels the metadata that it has for them.
func (e *emitter) markKernels() {
	for _, f := range e.module.Definitions() {
		e.globals[f.ID].isKernel = f.Convention == ir.SPIRKernel
	}
	for _, node := range e.module.Named("opencl.kernels") {
		f := node.Function()
		if f == nil || f.IsDeclaration() {
			continue
		}
		// Each further operand is what newer IR attaches to the function, after its kind.
		for _, field := range node.Fields()[1:] {
			if kind := field.Node.At(0).Str(); kind != "" {
				attached := &ir.Metadata{}
				attached.SetFields(field.Node.Fields()[1:])
				f.Attachments = append(slices.Clip(f.Attachments), ir.Attachment{Kind: kind, Node: attached})
			}
		}
	}
}

func (e *emitter) entryPoints(functions []*ir.Function) {
	kernels := slices.DeleteFunc(slices.Clone(functions), func(f *ir.Function) bool { return !e.globals[f.ID].isKernel })
	statedModes := map[*ir.Function][]*ir.Metadata{}
	for _, node := range e.module.Named("spirv.ExecutionMode") {
		statedModes[node.Function()] = append(statedModes[node.Function()], node)
	}
	// Old front ends leave the contract flag off, and say this for the whole module instead.
	mayFuse := !e.hints.mustNotFuse || slices.ContainsFunc(e.module.NamedMetadata, func(named ir.NamedMetadata) bool {
		return named.Name == "opencl.enable.FP_CONTRACT"
	})
	added := map[addedMode]bool{}
	for i, variables := range e.interfaces(kernels) {
		clear(added)
		f := kernels[i]
		e.standAt(nil, &f.Value)
		if !f.ValueType.Elem.IsVoid() {
			e.unsupported("a kernel must return void")
		}
		operands := slices.Concat([]word{word(grammar.ExecutionModelKernel), e.globals[f.ID].entry}, e.symbol(f.Name), variables)
		e.Add(output.EntryPointSection, grammar.OpEntryPoint, operands...)
		m := modes{emitter: e, kernel: f, added: added}
		m.addStated(statedModes[f])
		m.addAttached()
		if !mayFuse && !m.hasDefaults {
			m.add(grammar.ExecutionModeContractionOff)
		}
	}
}

// interfaces returns the variables that each kernel must list: the inputs that it uses, and from SPIR-V 1.4 on the others too.
func (e *emitter) interfaces(kernels []*ir.Function) [][]word {
	var entries, variables []graph.Node
	for _, f := range kernels {
		entries = append(entries, graph.Node(f.ID))
	}
	for i := range e.globals {
		if t := e.globals[i].t; t != nil && t.IsPointer() && (t.Space == inputSpace || e.target.AtLeast(grammar.Version1_4)) {
			variables = append(variables, graph.Node(i))
		}
	}
	lists := make([][]word, len(kernels))
	for i, places := range e.reachable(entries, variables) {
		for _, place := range places {
			lists[i] = append(lists[i], e.globals[variables[place]].id)
		}
		// Several declarations may read one built-in variable.
		slices.Sort(lists[i])
		lists[i] = slices.Compact(lists[i])
	}
	return lists
}

// modes adds a kernel's execution modes, each once.
type modes struct {
	*emitter
	kernel *ir.Function
	added  map[addedMode]bool
	// hasDefaults means that FPFastMathDefault was given, which then says all about contraction.
	hasDefaults bool
}

type addedMode struct {
	mode grammar.ExecutionMode
	// subject is the floating-point width or type, for a mode that may be given for each.
	subject word
}

func (m *modes) add(mode grammar.ExecutionMode, operands ...word) {
	known, added := grammar.KindExecutionMode.Enumerant(uint32(mode)), addedMode{mode: mode}
	if len(known.Params) > 0 && (known.Params[0].Name == "Target Width" || known.Params[0].Name == "Target Type") {
		added.subject = operands[0]
	}
	if m.added[added] {
		return
	}
	m.added[added], m.hasDefaults = true, m.hasDefaults || mode == grammar.ExecutionModeFPFastMathDefault
	op := grammar.OpExecutionMode
	if takesIDs(known) {
		op = grammar.OpExecutionModeId
	}
	m.Add(output.ExecutionModeSection, op, append([]word{m.globals[m.kernel.ID].entry, word(mode)}, operands...)...)
}

// addStated adds modes from !spirv.ExecutionMode, where each node is the kernel, the mode and its operands.
func (m *modes) addStated(nodes []*ir.Metadata) {
	for _, node := range nodes {
		n, ok := node.At(1).Uint()
		known := grammar.KindExecutionMode.Enumerant(uint32(n))
		if !ok || known == nil {
			m.unsupported("!spirv.ExecutionMode gives this kernel the unknown mode %d", n)
			continue
		}
		if mode := grammar.ExecutionMode(n); isTuning(known) && !m.target.Covers(&known.Availability) {
			continue
		} else if operands, ok := m.metadataOperands(known, node, 2); ok {
			m.add(mode, operands...)
		}
	}
}

// isTuning reports whether a mode only helps a vendor's compiler, and does not change what a kernel computes.
func isTuning(mode *grammar.Enumerant) bool {
	return slices.ContainsFunc(mode.Capabilities, func(c grammar.Capability) bool {
		return c == grammar.CapabilityKernelAttributesINTEL || c == grammar.CapabilityFPGAKernelAttributesINTEL ||
			c == grammar.CapabilityFPGAKernelAttributesv2INTEL || c == grammar.CapabilityRegisterLimitsINTEL
	})
}

var attachedModes = [...]struct {
	attachment string
	mode       grammar.ExecutionMode
}{
	{"reqd_work_group_size", grammar.ExecutionModeLocalSize},
	{"work_group_size_hint", grammar.ExecutionModeLocalSizeHint},
	{"intel_reqd_sub_group_size", grammar.ExecutionModeSubgroupSize},
	{"reqd_sub_group_size", grammar.ExecutionModeSubgroupSize},
	{"max_work_group_size", grammar.ExecutionModeMaxWorkgroupSizeINTEL},
	{"max_global_work_dim", grammar.ExecutionModeMaxWorkDimINTEL},
	{"no_global_work_offset", grammar.ExecutionModeNoGlobalOffsetINTEL},
	{"num_simd_work_items", grammar.ExecutionModeNumSIMDWorkitemsINTEL},
	{"scheduler_target_fmax_mhz", grammar.ExecutionModeSchedulerTargetFmaxMhzINTEL},
	{"MaximumRegisters", grammar.ExecutionModeMaximumRegistersINTEL},
}

func (m *modes) addAttached() {
	for _, attached := range attachedModes {
		node := m.kernel.Attachment(attached.attachment)
		if node == nil {
			continue
		}
		known := grammar.KindExecutionMode.Enumerant(uint32(attached.mode))
		operands, ok := literals(node, 0)
		// A sub-group size of -1 stands for the device's usual one.
		if !ok || isTuning(known) && !m.target.Covers(&known.Availability) || len(operands) == 1 && int32(operands[0]) < 0 {
			continue
		}
		// Dimensions that are left out have size 1.
		m.add(attached.mode, append(operands, 1, 1, 1)[:len(known.Params)]...)
	}
	if hint := m.kernel.Attachment("vec_type_hint").At(0).Constant(); hint != nil && isPlain(hint.Type) {
		m.add(grammar.ExecutionModeVecTypeHint, m.vectorTypeHint(hint.Type))
	}
	const sharedMemory = grammar.ExecutionModeSharedLocalMemorySizeINTEL
	if attrs := m.kernel.Attrs.Function; attrs.Has("VCSLMSize") && m.target.Enumerant(grammar.KindExecutionMode, uint32(sharedMemory)) {
		m.add(sharedMemory, word(numericAttribute(attrs, "VCSLMSize")))
	}
}

// vectorTypeHint has the number of lanes in its high half, and a code for their type in its low half.
func (e *emitter) vectorTypeHint(t *ir.Type) word {
	ts := e.types
	code := slices.Index([]*ir.Type{ts.I8, ts.I16, ts.I32, ts.I64, ts.Half, ts.Float, ts.Double}, t.Scalar())
	return word(t.Len)<<16 | word(code)
}
