package emit

import (
	"slices"
	"strings"

	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/llvm/internal/ir"
	"github.com/spvreq/spvreq/llvm/internal/output"
	"github.com/spvreq/spvreq/spirv"
)

// decorationsKind is the attachment that lists decorations, each as its number and operands.
const decorationsKind = "spirv.Decorations"

// printable returns text as a SPIR-V string can hold it.
func printable(text string) string {
	return strings.ToValidUTF8(strings.ReplaceAll(text, "\x00", "?"), "?")
}

func hasWord(text, wanted string) bool {
	return strings.Contains(text, wanted) && slices.Contains(strings.Fields(text), wanted)
}

// name gives id a name for people to read, unless that is empty or too long.
func (e *emitter) name(id spirv.ID, name string) {
	if name != "" && len(name) < maxMembers {
		mark := e.push(id)
		e.pushString(printable(name))
		e.Add(output.NameSection, grammar.OpName, e.pop(mark)...)
	}
}

// decorated remembers the decorations of the id that was last given one.
type decorated struct {
	id    spirv.ID
	kinds []decorationKind
}

// A decorationKind is what an id may have only one of.
type decorationKind struct {
	decoration grammar.Decoration
	// subject is the attribute or floating-point width, for a decoration that may be given for each.
	subject word
}

func kindOf(decoration grammar.Decoration, operands []word) decorationKind {
	switch decoration {
	case grammar.DecorationFuncParamAttr, grammar.DecorationFunctionRoundingModeINTEL,
		grammar.DecorationFunctionDenormModeINTEL, grammar.DecorationFunctionFloatingPointModeINTEL:
		return decorationKind{decoration, operands[0]}
	}
	return decorationKind{decoration: decoration}
}

// decorate adds a decoration, unless id was just given one of that kind. So what the IR states goes first, and wins.
func (e *emitter) decorate(id spirv.ID, decoration grammar.Decoration, operands ...word) {
	kind, op := kindOf(decoration, operands), grammar.OpDecorate
	switch {
	case len(operands) == 0, decoration == grammar.DecorationFuncParamAttr:
	case decoration == grammar.DecorationUserSemantic, decoration == grammar.DecorationUserTypeGOOGLE:
		op = grammar.OpDecorateString
	case takesIDs(grammar.KindDecoration.Enumerant(uint32(decoration))):
		op = grammar.OpDecorateId
	}
	if e.decorated.id != id {
		e.decorated = decorated{id, e.decorated.kinds[:0]}
	}
	if slices.Contains(e.decorated.kinds, kind) {
		return
	}
	if decoration != grammar.DecorationUserSemantic {
		e.decorated.kinds = append(e.decorated.kinds, kind)
	}
	var room [8]word
	e.Add(output.AnnotationSection, op, append(append(room[:0], id, word(decoration)), operands...)...)
}

func takesIDs(enumerant *grammar.Enumerant) bool {
	return len(enumerant.Params) > 0 && enumerant.Params[0].Kind.IsID()
}

// hint adds a decoration if the version or an allowed extension covers it.
func (e *emitter) hint(id spirv.ID, decoration grammar.Decoration, operands ...word) {
	if e.target.Enumerant(grammar.KindDecoration, uint32(decoration)) {
		e.decorate(id, decoration, operands...)
	}
}

func (e *emitter) alignment(id spirv.ID, align ir.Align) {
	if align != 0 {
		e.decorate(id, grammar.DecorationAlignment, alignmentWord(align.Bytes()))
	}
}

// decorateFrom adds the decorations in a list. An Alignment is raised to the greatest that the list or a variable itself gives.
func (e *emitter) decorateFrom(id spirv.ID, list *ir.Metadata, own ir.Align) {
	if len(list.Fields()) == 0 {
		return
	}
	stated := map[decorationKind][]word{}
	var alignment word
	for i := range list.Fields() {
		decoration, operands, ok := e.statedDecoration(list.At(i))
		if !ok {
			continue
		}
		switch earlier, repeated := stated[kindOf(decoration, operands)]; {
		case decoration == grammar.DecorationAlignment:
			alignment = max(alignment, operands[0])
		case repeated && !slices.Equal(earlier, operands) && !mayDisagree(decoration):
			e.unsupported("the metadata gives %v twice with different operands, and a value can have only one", decoration)
		default:
			stated[kindOf(decoration, operands)] = operands
			e.decorate(id, decoration, operands...)
		}
	}
	if alignment != 0 {
		e.decorate(id, grammar.DecorationAlignment, max(alignment, alignmentWord(own.Bytes())))
	}
}

// statedDecoration reads one node of a list. Decorations that are unknown, only for
// shaders or only in an extension are hints, and are dropped unless the target covers them.
func (e *emitter) statedDecoration(node *ir.Metadata) (decoration grammar.Decoration, operands []word, ok bool) {
	n, ok := node.At(0).Uint()
	if !ok {
		e.unsupported("a decoration in !%s must start with its number", decorationsKind)
		return 0, nil, false
	}
	known, decoration := grammar.KindDecoration.Enumerant(uint32(n)), grammar.Decoration(n)
	if known == nil || isHint(decoration, known) && !e.keepsHint(decoration, known) {
		return 0, nil, false
	}
	operands, ok = e.metadataOperands(known, node, 1)
	return decoration, operands, ok
}

// mayDisagree reports whether no meaning is lost if a decoration is given again: it is kept each time, or only tunes the code.
func mayDisagree(decoration grammar.Decoration) bool {
	switch decoration {
	case grammar.DecorationUserSemantic, grammar.DecorationUserTypeGOOGLE, grammar.DecorationMaxByteOffset, grammar.DecorationMaxByteOffsetId,
		grammar.DecorationCacheControlLoadINTEL, grammar.DecorationCacheControlStoreINTEL:
		return true
	}
	return strings.HasSuffix(decoration.String(), "ALTERA")
}

func (e *emitter) keepsHint(decoration grammar.Decoration, known *grammar.Enumerant) bool {
	// SPIRV-Tools cannot parse a module that has this one.
	return decoration != grammar.DecorationInitModeALTERA && e.target.Covers(&known.Availability)
}

func isHint(decoration grammar.Decoration, known *grammar.Enumerant) bool {
	switch decoration {
	case grammar.DecorationNoSignedWrap, grammar.DecorationNoUnsignedWrap, grammar.DecorationMaxByteOffset,
		grammar.DecorationUserSemantic, grammar.DecorationUniform, grammar.DecorationUniformId:
		return true
	}
	return known.Version == grammar.NoVersion || len(known.Capabilities) > 0 && !slices.ContainsFunc(known.Capabilities, isForKernels)
}

func isForKernels(c grammar.Capability) bool {
	var implied grammar.CapabilitySet
	implied.AddImplied(c)
	return !implied.Has(grammar.CapabilityShader)
}

// metadataOperands reads the parameters of a decoration or execution mode from the operands of a node, from first on.
func (e *emitter) metadataOperands(enumerant *grammar.Enumerant, node *ir.Metadata, first int) (operands []word, ok bool) {
	for _, param := range enumerant.Params {
		for again := true; again; again = param.Count == grammar.Many && first < len(node.Fields()) {
			operand := node.At(first)
			first++
			switch constant := operand.Constant(); {
			case param.Kind == grammar.KindLiteralString && operand != nil && operand.Kind == ir.String:
				operands = append(operands, e.symbol(operand.Text)...)
			case constant == nil || param.Kind == grammar.KindLiteralString:
				e.unsupported("the metadata for %s lacks its operand %q", enumerant.Name, operandName(&param))
				return nil, false
			case param.Kind.Category() == grammar.Enum && param.Kind.Enumerant(uint32(constant.Bits)) == nil:
				e.unsupported("the metadata for %s has the unknown %v %d", enumerant.Name, param.Kind, constant.Bits)
				return nil, false
			case param.Kind.IsID() && constant.IsUndefined():
				// This is how metadata names a type.
				operands = append(operands, e.memberTypeID(constant.Type))
			case param.Kind.IsID() && constant.Op == ir.OpConstInt:
				operands = append(operands, e.id(constant))
			default:
				operands = append(operands, word(constant.Bits))
			}
		}
	}
	return operands, true
}

// literals returns the operands of a node from first on, if all are integers.
func literals(node *ir.Metadata, first int) (numbers []word, ok bool) {
	for i := first; i < len(node.Fields()); i++ {
		n, isInteger := node.At(i).Uint()
		if !isInteger {
			return nil, false
		}
		numbers = append(numbers, word(n))
	}
	return numbers, true
}
