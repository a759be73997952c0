package spirv

import "github.com/spvreq/spvreq/spirv/diag"

// Rewritten decodes words that were made from m, with a new bound. The result keeps m's byte
// order and Origin, for which sources holds the index in m of each new instruction.
func (m *Module) Rewritten(words []uint32, bound ID, sources []Index) (*Module, error) {
	words[boundWord] = uint32(bound)
	fresh, err := FromWords(words, nil)
	if err != nil {
		return nil, err
	}
	if fresh.bigEndian = m.bigEndian; m.Origin != nil {
		fresh.Origin = &mappedOrigin{m.Origin, sources}
	}
	return fresh, nil
}

type mappedOrigin struct {
	Origin
	sources []Index
}

func (o *mappedOrigin) Locate(d *diag.Diagnostic, index Index) { o.Origin.Locate(d, o.sources[index]) }
