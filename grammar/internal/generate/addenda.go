package main

import (
	"cmp"
	"slices"
)

// amend merges the addenda into the core grammar. An entry whose number is
// known renames that one, leaving the old name as an alias, and adds to its lists.
func (f *grammarFile) amend(addenda *grammarFile) {
	for _, added := range addenda.Instructions {
		at := slices.IndexFunc(f.Instructions, func(i instruction) bool { return i.Opcode == added.Opcode })
		if at < 0 {
			f.Instructions = append(f.Instructions, added)
			continue
		}
		known := &f.Instructions[at]
		known.Opname, known.Aliases = added.Opname, aliases(known.Aliases, known.Opname, added.Opname)
		known.Operands = append(known.Operands, added.Operands...)
		known.widen(added.availability)
	}
	slices.SortStableFunc(f.Instructions, func(a, b instruction) int { return cmp.Compare(a.Opcode, b.Opcode) })
	for _, added := range addenda.OperandKinds {
		f.kind(added.Kind).amend(added.Enumerants)
	}
}

func (f *grammarFile) kind(name string) *operandKind {
	return &f.OperandKinds[slices.IndexFunc(f.OperandKinds, func(k operandKind) bool { return k.Kind == name })]
}

func (k *operandKind) amend(addenda []enumerant) {
	for _, added := range addenda {
		at := slices.IndexFunc(k.Enumerants, func(e enumerant) bool { return e.Value == added.Value })
		if at < 0 {
			k.Enumerants = append(k.Enumerants, added)
			continue
		}
		known := &k.Enumerants[at]
		known.Enumerant, known.Aliases = added.Enumerant, aliases(known.Aliases, known.Enumerant, added.Enumerant)
		known.widen(added.availability)
	}
	slices.SortStableFunc(k.Enumerants, func(a, b enumerant) int { return cmp.Compare(a.Value, b.Value) })
}

func aliases(known []string, oldName, newName string) []string {
	return slices.DeleteFunc(append(known, oldName), func(name string) bool { return name == newName })
}

func (a *availability) widen(added availability) {
	a.Capabilities, a.Extensions = append(a.Capabilities, added.Capabilities...), append(a.Extensions, added.Extensions...)
}
