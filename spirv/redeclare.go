package spirv

import (
	"maps"
	"slices"

	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/spirv/diag"
)

// Declarations are what a module says that it needs.
type Declarations struct {
	Version      grammar.Version
	Capabilities []grammar.Capability
	// Extensions are names, since a module may declare one that the grammar lacks.
	Extensions []string
}

// Redeclared returns a copy of m with other declarations at its start, and all else the same.
// A Draft gives up its memory to the copy, and must not be used again.
func (m *Module) Redeclared(declared Declarations) (*Module, error) {
	words := make([]uint32, HeaderWords)
	copy(words, m.Words)
	words[versionWord] = uint32(declared.Version)
	var sources []Index
	for _, c := range declared.Capabilities {
		words, sources = append(words, FirstWord(grammar.OpCapability, 2), uint32(c)), append(sources, NoIndex)
	}
	rest := Index(0)
	for ; m.Op(rest) == grammar.OpCapability || m.Op(rest) == grammar.OpConditionalCapabilityINTEL; rest++ {
		if m.Op(rest) != grammar.OpCapability {
			words, sources = append(words, m.Inst(rest).Words...), append(sources, rest)
		}
	}
	for _, name := range declared.Extensions {
		words, sources = AppendString(append(words, FirstWord(grammar.OpExtension, 2+len(name)/4)), name), append(sources, NoIndex)
	}
	for ; m.Op(rest) == grammar.OpExtension || m.Op(rest) == grammar.OpConditionalExtensionINTEL; rest++ {
		if m.Op(rest) != grammar.OpExtension {
			words, sources = append(words, m.Inst(rest).Words...), append(sources, rest)
		}
	}
	// With the head decoded for what it is, the rest only moves.
	head := &Module{Words: words}
	if faults := decode(head); len(faults) > 0 {
		return nil, faults
	}
	fresh := m.withHead(head, rest)
	if m.Origin != nil {
		fresh.Origin = &movedOrigin{m.Origin, sources, rest}
	}
	return fresh, nil
}

// withHead returns head's instructions, which define no id, and then m's from rest on. It shifts m's tables, to spare a decode.
func (m *Module) withHead(head *Module, rest Index) *Module {
	start, shift := m.Offset(rest), head.Len()-rest
	isDraft := m.spare > 0
	fresh := &Module{
		Words: replaceStart(m.Words, start, head.Words, isDraft), Functions: slices.Clone(m.Functions), bigEndian: m.bigEndian,
		entries: replaceStart(m.entries, int(rest), head.entries[:head.Len()], isDraft), kinds: replaceStart(m.kinds, start, head.kinds, isDraft),
		definitions: replaceStart(m.definitions, 0, nil, isDraft), sparse: maps.Clone(m.sparse), contains: head.contains,
	}
	if len(m.imports) > 0 {
		fresh.imports = slices.Concat(make([]grammar.ExtSet, head.Len()), m.imports[rest:])
	}
	for i, ops := range m.contains {
		fresh.contains[i] |= ops
	}
	for i := int(head.Len()); i < len(fresh.entries); i++ {
		fresh.entries[i].offset += uint32(len(head.Words) - start)
	}
	for i := range fresh.Functions {
		fresh.Functions[i].Start += shift
		fresh.Functions[i].End += shift
	}
	for id, index := range fresh.definitions {
		if index != 0 {
			fresh.definitions[id] += shift
		}
	}
	for id := range fresh.sparse {
		fresh.sparse[id] += shift
	}
	return fresh
}

// A movedOrigin is the Origin of a module whose declarations were replaced.
type movedOrigin struct {
	Origin
	// head holds the old index of each instruction up to the last declaration, and rest that of the next.
	head []Index
	rest Index
}

func (o *movedOrigin) Locate(d *diag.Diagnostic, index Index) {
	if int(index) >= len(o.head) {
		o.Origin.Locate(d, index-Index(len(o.head))+o.rest)
	} else if o.head[index] != NoIndex {
		o.Origin.Locate(d, o.head[index])
	}
}
