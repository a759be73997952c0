package emit

import (
	"slices"
	"strings"

	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/llvm/internal/ir"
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
		e.Add(spirv.NameSection, grammar.OpName, e.pop(mark)...)
	}
}

func (e *emitter) decorate(id spirv.ID, decoration grammar.Decoration, operands ...word) {
	op := grammar.OpDecorate
	switch {
	case len(operands) == 0:
	case decoration == grammar.DecorationUserSemantic, decoration == grammar.DecorationUserTypeGOOGLE:
		op = grammar.OpDecorateString
	case takesIDs(grammar.KindDecoration.Enumerant(uint32(decoration))):
		op = grammar.OpDecorateId
	}
	var room [8]word
	e.Add(spirv.AnnotationSection, op, append(append(room[:0], id, word(decoration)), operands...)...)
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

// alignment decorates a pointer, unless its stated decorations already say how it is aligned.
func (e *emitter) alignment(id spirv.ID, align ir.Align, stated *ir.Metadata) {
	if align != 0 && !states(stated, grammar.DecorationAlignment) && !states(stated, grammar.DecorationAlignmentId) {
		e.decorate(id, grammar.DecorationAlignment, alignmentWord(align.Bytes()))
	}
}

// states reports whether a list of decorations has one of a kind.
func states(list *ir.Metadata, decoration grammar.Decoration) bool {
	return slices.ContainsFunc(list.Fields(), func(field ir.Field) bool {
		n, ok := field.Node.At(0).Uint()
		return ok && n == uint64(decoration)
	})
}

// decorateFrom adds the decorations in a list, the first of each kind. Those that are unknown, only for
// shaders or only in an extension are hints, and are dropped unless the target covers them.
func (e *emitter) decorateFrom(id spirv.ID, list *ir.Metadata) {
	var added []grammar.Decoration
	for i := range list.Fields() {
		node := list.At(i)
		n, ok := node.At(0).Uint()
		if !ok {
			e.unsupported("a decoration in !%s must start with its number", decorationsKind)
			continue
		}
		known, decoration := grammar.KindDecoration.Enumerant(uint32(n)), grammar.Decoration(n)
		if known == nil || isHint(decoration, known) && !e.keepsHint(decoration, known) || slices.Contains(added, decoration) {
			continue
		}
		if decoration != grammar.DecorationUserSemantic && decoration != grammar.DecorationFuncParamAttr {
			added = append(added, decoration)
		}
		if operands, ok := e.metadataOperands(known, node, 1); ok {
			e.decorate(id, decoration, operands...)
		}
	}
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
