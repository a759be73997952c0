package main

import (
	"cmp"
	"fmt"
	"math/bits"
	"slices"
	"strings"

	"github.com/spvreq/spvreq/grammar/internal/namehash"
)

func writeTables(o *output, core *grammarFile, sets []*grammarFile) {
	o.printf("var extensionNames = [NumExtensions]string{\n")
	for _, name := range allExtensions(core, sets) {
		o.printf("%q,\n", name)
	}
	o.printf("}\n\nvar coreInstructions = [NumOps]Instruction{\n{},\n")
	names := writeInstructions(o, core, 1)
	o.printf("}\n\nvar coreNames = %s\n\nvar opIndex = [...]uint16{\n", names)
	for i, inst := range core.Instructions {
		o.printf("%d: %d,\n", inst.Opcode, i+1)
	}
	o.printf("}\n")

	for _, set := range sets {
		o.printf("\nvar instructionsOf%s = instructionTable{list: []Instruction{\n", set.prefix)
		o.printf("}, names: %s}\n", writeInstructions(o, set, 0))
	}

	o.printf("\nvar kinds = [NumKinds]kindInfo{\n{name: \"Continued\"},\n")
	for _, kind := range allKinds(core, sets) {
		writeKind(o, kind)
	}
	o.printf("}\n\nvar capabilityIndex = [...]uint16{\n")
	for i, e := range core.kind("Capability").Enumerants {
		o.printf("%d: %d,\n", e.Value, i+1)
	}
	o.printf("}\n")
}

// writeInstructions writes the entries in order of opcode, the first at index first, and returns their name index.
func writeInstructions(o *output, file *grammarFile, first int) nameIndex {
	slices.SortStableFunc(file.Instructions, func(a, b instruction) int { return cmp.Compare(a.Opcode, b.Opcode) })
	var names nameIndex
	for i, inst := range file.Instructions {
		names.add(first+i, inst.Opname, inst.Aliases)
		o.printf("{Name: %q, Opcode: %d", inst.Opname, inst.Opcode)
		if inst.Class != "" {
			o.printf(", Class: Class%s", camel(inst.Class))
		}
		operands := inst.Operands
		for _, leading := range []struct{ kind, field string }{{"IdResultType", "HasType"}, {"IdResult", "HasResult"}} {
			if len(operands) > 0 && operands[0].Kind == leading.kind {
				o.printf(", %s: true", leading.field)
				operands = operands[1:]
			}
		}
		if declared := declares(inst, len(inst.Operands)-len(operands)); declared != "" {
			o.printf(", Declares: %s", declared)
		}
		if plain := plainIDs(operands); plain > 0 {
			o.printf(", PlainIDs: %d", plain)
		}
		o.printf("%s, Availability: %s},\n", operandList("Operands", file, operands), inst.literal())
	}
	return names
}

// declares names the Declared of an instruction, which has that many of a result id and a result type.
func declares(inst instruction, results int) string {
	switch {
	case results == 1 && strings.HasPrefix(inst.Opname, "OpType"):
		return "Type"
	case results == 2 && strings.HasPrefix(inst.Opname, "OpSpecConstant"):
		return "SpecConstant"
	case results == 2 && (inst.Class == "Constant-Creation" || strings.HasPrefix(inst.Opname, "OpConstant")):
		return "Constant"
	}
	return ""
}

func plainIDs(operands []operand) (count int) {
	for count < len(operands) && operands[count].Kind == "IdRef" && operands[count].Quantifier == "" {
		count++
	}
	return count
}

func writeKind(o *output, kind operandKind) {
	o.printf("{name: %q, category: %s", kind.Kind, map[string]string{
		"Id": "ID", "Literal": "Literal", "Composite": "Pair", "ValueEnum": "Enum", "BitEnum": "Mask",
	}[kind.Category])
	if len(kind.Enumerants) > 0 {
		slices.SortStableFunc(kind.Enumerants, func(a, b enumerant) int { return cmp.Compare(a.Value, b.Value) })
		var names nameIndex
		var small uint64
		o.printf(", enumerants: []Enumerant{\n")
		for i, e := range kind.Enumerants {
			small |= 1 << e.Value
			names.add(i, e.Enumerant, e.Aliases)
			o.printf("{Name: %q, Value: %d%s, Availability: %s},\n",
				e.Enumerant, e.Value, operandList("Params", &grammarFile{}, e.Parameters), e.literal())
		}
		o.printf("}, small: %#x, names: %s", small, names)
	}
	o.printf("},\n")
}

func operandList(field string, file *grammarFile, operands []operand) string {
	var items []string
	for _, op := range operands {
		if slices.ContainsFunc(file.OperandKinds, func(k operandKind) bool { return k.Kind == op.Kind }) {
			op.Kind = file.prefix + op.Kind
		}
		// A list's name reads "Member 0 type, member 1 type, ...", and the first is enough.
		name, _, _ := strings.Cut(op.Name, ",")
		count := map[string]string{"": "One", "?": "Optional", "*": "Many"}[op.Quantifier]
		items = append(items, fmt.Sprintf("{Kind%s, %s, %q}", op.Kind, count, cmp.Or(strings.Trim(name, "' \n"), op.Kind)))
	}
	return listField(field, "Operand", items)
}

func listField(field, goType string, items []string) string {
	if len(items) == 0 {
		return ""
	}
	return fmt.Sprintf(", %s: []%s{%s}", field, goType, strings.Join(items, ", "))
}

func (a availability) literal() string {
	var capabilities, extensions []string
	for _, name := range a.Capabilities {
		capabilities = append(capabilities, "Capability"+name)
	}
	for _, name := range a.Extensions {
		extensions = append(extensions, extensionConstant(name))
	}
	first := "1.0"
	if len(extensions) > 0 {
		first = "None"
	}
	return fmt.Sprintf("Availability{Version: %s, LastVersion: %s%s%s}",
		versionConstant(cmp.Or(a.Version, first)), versionConstant(cmp.Or(a.LastVersion, "None")),
		listField("Capabilities", "Capability", capabilities), listField("Extensions", "Extension", extensions))
}

func versionConstant(version string) string {
	if version == "None" {
		return "NoVersion"
	}
	return "Version" + strings.ReplaceAll(version, ".", "_")
}

// A nameIndex leads from names to places in a table.
type nameIndex []nameEntry

type nameEntry struct {
	name  string
	index int
}

func (n *nameIndex) add(index int, name string, aliases []string) {
	for _, name := range append([]string{name}, aliases...) {
		*n = append(*n, nameEntry{name, index})
	}
}

// String returns the Go source of the hash table.
func (n nameIndex) String() string {
	slots := make([]string, 2<<bits.Len(uint(len(n))))
	for _, entry := range n {
		at := namehash.Slot(entry.name, len(slots))
		for slots[at] != "" {
			at = (at + 1) % len(slots)
		}
		slots[at] = fmt.Sprintf("%d: {%q, %d},\n", at, entry.name, entry.index)
	}
	// The last slot is always written, since it gives the table its size.
	last := len(slots) - 1
	slots[last] = cmp.Or(slots[last], fmt.Sprintf("%d: {},\n", last))
	return "nameIndex{\n" + strings.Join(slots, "") + "}"
}
