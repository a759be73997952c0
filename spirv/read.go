package spirv

import (
	"encoding/binary"
	"math/bits"
	"slices"
	"unsafe"

	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/spirv/diag"
)

// MaxBytes is the size of the largest input, whether binary or text.
const MaxBytes = 1 << 30

// IsBinary reports whether data starts as a SPIR-V binary does, in either byte order.
func IsBinary(data []byte) bool {
	return len(data) >= 4 && (binary.LittleEndian.Uint32(data) == Magic || binary.BigEndian.Uint32(data) == Magic)
}

// Read decodes a binary of either byte order. The module may keep data, which
// must not change afterwards. An error is a diag.List.
func Read(data []byte) (*Module, error) { return read(data, &Module{}) }

// ReadWithUnknown is Read for disassembly alone. It keeps an instruction that the
// grammar lacks, or that holds a value which it lacks, as words that IsUnknown reports.
func ReadWithUnknown(data []byte) (*Module, error) { return read(data, &Module{keepUnknown: true}) }

// A Reader reads one module after another into the same memory, which is quicker for many small ones. Its zero value is ready.
type Reader struct{ module Module }

// Read is the function Read, but the module lasts only until the next call.
func (r *Reader) Read(data []byte) (*Module, error) {
	m := &r.module
	*m = Module{Functions: m.Functions[:0], entries: m.entries, kinds: m.kinds, definitions: m.definitions, imports: m.imports[:0]}
	return read(data, m)
}

func read(data []byte, m *Module) (*Module, error) {
	if fault := checkContainer(data); fault != nil {
		return nil, diag.List{fault}
	}
	m.bigEndian = binary.BigEndian.Uint32(data) == Magic
	swapped := binary.NativeEndian.Uint32(data) != Magic
	if swapped || uintptr(unsafe.Pointer(&data[0]))%4 != 0 {
		aligned := asBytes(make([]uint32, len(data)/4))
		data = aligned[:copy(aligned, data)]
	}
	if swapped {
		swapWords(data)
	}
	m.Words = unsafe.Slice((*uint32)(unsafe.Pointer(&data[0])), len(data)/4)
	return m.decoded()
}

func checkContainer(data []byte) *diag.Diagnostic {
	switch {
	case len(data) == 0:
		return diag.New(diag.BinaryFormat, "the file is empty")
	case len(data) > MaxBytes:
		return diag.New(diag.InputLimit, "the module is larger than the limit of %d bytes", MaxBytes)
	case !IsBinary(data):
		return diag.New(diag.BinaryFormat, "not a SPIR-V binary: it does not start with the magic number %#08x", Magic)
	case len(data)%4 != 0:
		return diag.New(diag.BinaryFormat, "the size, %d bytes, is not a whole number of words", len(data)).
			Suggest("check that the file was written and copied as binary, not as text")
	}
	return nil
}

// FromWords decodes a module, and keeps words. origin may be nil. An error is a diag.List.
func FromWords(words []uint32, origin Origin) (*Module, error) {
	return (&Module{Words: words, Origin: origin}).decoded()
}

func (m *Module) decoded() (*Module, error) {
	switch words := m.Words; {
	case len(words) < HeaderWords || words[0] != Magic:
		return nil, diag.List{diag.New(diag.BinaryFormat, "the module does not have a whole header")}
	case !m.Version().Known():
		return nil, diag.List{diag.New(diag.BinaryFormat, "the header's version word, %#08x, is not a SPIR-V version from 1.0 to 1.6", words[versionWord])}
	}
	if faults := decode(m); len(faults) > 0 {
		return nil, faults
	}
	return m, nil
}

// NewHeader returns the first words of a module that spvreq writes. It has no registered generator number, so that word is 0.
func NewHeader(version grammar.Version, bound ID) [HeaderWords]uint32 {
	return [HeaderWords]uint32{0: Magic, versionWord: uint32(version), boundWord: uint32(bound)}
}

func asBytes(words []uint32) []byte {
	return unsafe.Slice((*byte)(unsafe.Pointer(unsafe.SliceData(words))), 4*len(words))
}

func swapWords(data []byte) {
	for word := range slices.Chunk(data, 4) {
		binary.NativeEndian.PutUint32(word, bits.ReverseBytes32(binary.NativeEndian.Uint32(word)))
	}
}
