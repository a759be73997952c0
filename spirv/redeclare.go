package spirv

import (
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

// Redeclared returns a copy of m with other declarations and all else the same.
func (m *Module) Redeclared(declared Declarations) (*Module, error) {
	words := make([]uint32, HeaderWords, len(m.Words)+2*len(declared.Capabilities)+12*len(declared.Extensions))
	copy(words, m.Words)
	words[versionWord] = uint32(declared.Version)
	for _, c := range declared.Capabilities {
		words = append(words, FirstWord(grammar.OpCapability, 2), uint32(c))
	}
	for _, name := range declared.Extensions {
		words = AppendString(append(words, FirstWord(grammar.OpExtension, 2+len(name)/4)), name)
	}
	origin := &movedOrigin{Origin: m.Origin, added: Index(len(declared.Capabilities) + len(declared.Extensions))}
	kept := Index(0)
	for i := range m.Len() {
		if op := m.Op(i); op == grammar.OpCapability || op == grammar.OpExtension {
			words = append(words, m.Words[m.Offset(kept):m.Offset(i)]...)
			origin.removed = append(origin.removed, i)
			kept = i + 1
		}
	}
	words = append(words, m.Words[m.Offset(kept):]...)
	fresh, err := FromWords(words, nil)
	if err != nil {
		return nil, err
	}
	if fresh.bigEndian = m.bigEndian; m.Origin != nil {
		fresh.Origin = origin
	}
	return fresh, nil
}

// A movedOrigin is the Origin of a module whose declarations were replaced.
type movedOrigin struct {
	Origin
	added   Index
	removed []Index
}

func (o *movedOrigin) Locate(d *diag.Diagnostic, index Index) {
	if index -= o.added; index < 0 {
		return
	}
	for _, removed := range o.removed {
		if removed <= index {
			index++
		}
	}
	o.Origin.Locate(d, index)
}
