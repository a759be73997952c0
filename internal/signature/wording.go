package signature

import (
	"fmt"
	"slices"
	"strings"

	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/internal/facts"
	"github.com/spvreq/spvreq/internal/prose"
	"github.com/spvreq/spvreq/spirv/diag"
)

// Fail reports a fault. The message starts with the instruction's name, and format goes on from there.
func (s Site) Fail(rule *diag.Rule, format string, args ...any) *diag.Diagnostic {
	return s.C.Errorf(s.Inst, rule, s.Name()+" "+format, args...)
}

// Mismatch reports that an operand, or the Result, is of the wrong type, and
// returns false. format completes "needs the operand to ...".
func (s Site) Mismatch(i int, format string, args ...any) bool {
	s.Unlike(i, format, args...)
	return false
}

// Unlike is Mismatch for a rule that has more to add to the diagnostic.
func (s Site) Unlike(i int, format string, args ...any) *diag.Diagnostic {
	format = "needs " + s.OperandName(i) + " to " + format
	if i == Result {
		return s.Fail(diag.ResultType, format+", but it is %v", append(args, s.TypeOf(i))...)
	}
	return s.Fail(diag.OperandType, format+", but %v is %v", append(args, s.ID(i), s.TypeOf(i))...)
}

// VulkanCite cites a VUID for a rule that holds everywhere, but has a number only in Vulkan.
func (s Site) VulkanCite(d *diag.Diagnostic, vuid string) {
	if s.C.IsVulkan() {
		d.Cite(vuid)
	}
}

// Name returns the instruction's name, such as "OpFAdd" or "OpenCL.std fma".
func (s Site) Name() string {
	switch written := s.C.Inst(s.Index); {
	case written.Op != s.Op:
		return written.Op.String() + " " + strings.TrimPrefix(s.Op.String(), "Op")
	case s.Op == grammar.OpExtInst:
		set, _ := s.C.Extended(written)
		return set.String() + " " + s.info().Name
	}
	return s.Op.String()
}

func (s Site) info() *grammar.Instruction {
	if set, op := s.C.Extended(s.C.Inst(s.Index)); set.Instruction(op) != nil {
		return set.Instruction(op)
	}
	return s.Op.Info()
}

// OperandName returns what the specification calls an operand. The parameter of a mask goes by the name of its bit.
func (s Site) OperandName(i int) string {
	if i == Result {
		return "its result"
	}
	var names []string
	for _, operand := range s.info().Operands {
		if operand.Count == grammar.Many {
			return fmt.Sprintf("operand %d", i+1)
		}
		names = append(names, operand.Name)
		if operand.Kind.Category() == grammar.Mask {
			names = append(names, parameterNames(operand.Kind, s.Operand(len(names)-1))...)
		}
		if i < len(names) {
			return strings.ReplaceAll(strings.Trim(names[i], "'"), "~", "") // the grammar's markup
		}
	}
	return fmt.Sprintf("operand %d", i+1)
}

func parameterNames(kind grammar.Kind, mask uint32) (names []string) {
	for ; mask != 0; mask &= mask - 1 {
		bit := kind.Enumerant(mask & -mask)
		names = append(names, slices.Repeat([]string{bit.Name}, len(bit.Params))...)
	}
	return names
}

// String puts the type that w asks for into words, such as "a 3-component 32-bit float vector".
func (w Want) String() string {
	if w&PointerTo == 0 {
		return w.describeType()
	}
	var classes []grammar.StorageClass
	for _, entry := range storageBits {
		if w&entry.bit != 0 {
			classes = append(classes, entry.class)
		}
	}
	text := prose.WithArticle(strings.TrimSpace(prose.OneOf(classes) + " pointer"))
	if w&traits != 0 {
		text += " to " + w.describeType()
	}
	return text
}

func (w Want) describeType() string {
	switch {
	case w&declarers == Void:
		return "void"
	case w&declarers != 0:
		return "an " + grammar.Op(w/DeclaredBy).String()
	case w&(sorts|shapes) == Pointer|Scalar|Vector:
		return "a pointer or a vector of pointers"
	}
	if w&Cooperative == Cooperative {
		w &^= CooperativeNV
	}
	parts := []string{
		w.spell(Lanes2, "-component", "2", "3", "4", "8", "16"),
		w.spell(Bits8, "-bit", "8", "16", "32", "64"),
		w.spell(SizeT, "", "pointer-sized"),
		w.spell(Unsigned, "", "unsigned"),
		w.spell(Bool, "", "Boolean", "integer", "float", "pointer"),
		w.spell(Scalar, "", "scalar", "vector", "matrix", "cooperative matrix", "cooperative matrix of SPV_NV_cooperative_matrix"),
	}
	return prose.WithArticle(strings.Join(strings.Fields(strings.Join(parts, " ")), " "))
}

// spell lists the members that w has of the group that starts at first.
func (w Want) spell(first Want, suffix string, words ...string) string {
	var chosen []string
	for i, word := range words {
		if w&(first<<i) != 0 {
			chosen = append(chosen, word)
		}
	}
	if chosen == nil {
		return ""
	}
	return prose.OneOf(chosen) + suffix
}

// modelList names the first of some models: "a Vertex one".
func modelList(models facts.ModelSet) string {
	return prose.WithArticle(slices.Collect(models.All())[0].String()) + " one"
}
