package main

import (
	"slices"
	"strings"
)

func writeConstants(o *output, core *grammarFile, sets []*grammarFile) {
	o.printf("\n// The opcodes.\nconst (\n")
	var classes []string
	for _, inst := range core.Instructions {
		for _, name := range append([]string{inst.Opname}, inst.Aliases...) {
			o.printf("%s Op = %d\n", name, inst.Opcode)
		}
		classes = append(classes, "Class"+camel(inst.Class))
	}
	o.printf(")\n\n// NumOps bounds Op.Index.\nconst NumOps = %d\n", len(core.Instructions)+1)
	writeSequence(o, "The classes that the specification sorts instructions into.", "Class", sortedSet(classes))

	kinds := []string{"KindContinued"}
	for _, kind := range allKinds(core, sets) {
		kinds = append(kinds, "Kind"+kind.Kind)
	}
	writeSequence(o, "The operand kinds.", "Kind", append(kinds, "NumKinds"))

	var extensions []string
	for _, name := range allExtensions(core, sets) {
		extensions = append(extensions, extensionConstant(name))
	}
	writeSequence(o, "The extensions, in order of name.", "Extension", append(extensions, "NumExtensions"))

	for _, kind := range core.OperandKinds {
		writeEnum(o, kind)
	}
	for _, set := range sets {
		o.printf("\n// The instructions of an extended set.\nconst (\n")
		for _, inst := range set.Instructions {
			o.printf("%s%s ExtOp = %d\n", set.prefix, camel(inst.Opname), inst.Opcode)
		}
		o.printf(")\n")
	}
}

func writeSequence(o *output, comment, goType string, names []string) {
	o.printf("\n// %s\nconst (\n%s %s = iota\n%s\n)\n", comment, names[0], goType, strings.Join(names[1:], "\n"))
}

func writeEnum(o *output, kind operandKind) {
	if len(kind.Enumerants) == 0 {
		return
	}
	o.printf("\n// %[1]s is the operand kind of that name.\ntype %[1]s uint32\n\n", kind.Kind)
	o.printf("func (v %[1]s) String() string { return Kind%[1]s.Format(uint32(v)) }\n\n", kind.Kind)
	o.printf("// The values of %s.\nconst (\n", kind.Kind)
	for _, e := range kind.Enumerants {
		for _, name := range append([]string{e.Enumerant}, e.Aliases...) {
			o.printf("%[1]s%[2]s %[1]s = %[3]d\n", kind.Kind, name, e.Value)
		}
	}
	o.printf(")\n")
	if kind.Kind == "Capability" {
		o.printf("\n// NumCapabilities bounds Capability.Index.\nconst NumCapabilities = %d\n", len(kind.Enumerants)+1)
	}
}

// allKinds puts ids first, so that Kind.IsID is one comparison. An extended set's own kinds get its prefix.
func allKinds(core *grammarFile, sets []*grammarFile) []operandKind {
	var ids, rest []operandKind
	for _, file := range append([]*grammarFile{core}, sets...) {
		for _, kind := range file.OperandKinds {
			if kind.Kind = file.prefix + kind.Kind; kind.Category == "Id" {
				ids = append(ids, kind)
			} else {
				rest = append(rest, kind)
			}
		}
	}
	return append(ids, rest...)
}

func allExtensions(core *grammarFile, sets []*grammarFile) []string {
	names := slices.Clone(ruleOnlyExtensions)
	for _, file := range append([]*grammarFile{core}, sets...) {
		for _, inst := range file.Instructions {
			names = append(names, inst.Extensions...)
		}
		for _, kind := range file.OperandKinds {
			for _, e := range kind.Enumerants {
				names = append(names, e.Extensions...)
			}
		}
	}
	return sortedSet(names)
}

func extensionConstant(name string) string { return "Ext" + camel(strings.TrimPrefix(name, "SPV_")) }

func sortedSet(names []string) []string {
	slices.Sort(names)
	return slices.Compact(names)
}
