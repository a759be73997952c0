// Package spirv reads, holds, builds and writes SPIR-V modules.
//
// The words are the module. Reading one decodes it once against the grammar,
// into tables without pointers: where each instruction starts, what kind of
// operand each word is, and which instruction defines each id. An Inst is a
// small view of the words. Side tables go by Index, never by id, so that memory
// follows the size of the input and not the bound that it claims.
package spirv

import (
	"encoding/binary"
	"io"
	"iter"
	"slices"
	"sort"

	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/spirv/diag"
)

// Magic is the first word of every module.
const Magic = 0x07230203

// The words of the header.
const (
	versionWord = iota + 1
	generatorWord
	boundWord
	schemaWord
	// HeaderWords is the length of the header.
	HeaderWords
)

// An ID names the result of an instruction. No instruction has the id 0.
type ID uint32

// An Index is an instruction's place in its module, counted from 0.
type Index int32

// NoIndex stands for no instruction.
const NoIndex Index = -1

// A Module is a decoded SPIR-V binary. Each of its instructions matches the
// grammar, but it need not be valid. It is safe for concurrent reading.
type Module struct {
	// Words holds the header and the instructions, and must not be changed.
	Words []uint32
	// Functions lists what lies between each OpFunction and its OpFunctionEnd.
	Functions []Function
	// Origin is set if the module was made from text.
	Origin Origin

	bigEndian, keepUnknown bool
	// spare is the room left in the tables of a Draft, and 0 for any other module.
	spare int
	// entries ends with a sentinel that marks the end of the last instruction.
	entries []entry
	kinds   []grammar.Kind
	// definitions holds Index+1 by id. Ids past its end are in sparse.
	definitions []Index
	sparse      map[ID]Index
	// imports holds, by instruction, the set of each OpExtInstImport. It ends at the last of them.
	imports []grammar.ExtSet
	// contains is set, by Op.Index, for the opcodes that occur.
	contains [grammar.NumOps/64 + 1]uint64
}

type entry struct {
	offset uint32
	op     grammar.Op
	// leading counts the words before the operands: the opcode, result type and result id.
	leading uint8
}

// A Function is the instructions from an OpFunction up to End, which is just past
// its OpFunctionEnd. If that is missing, End is the next OpFunction or the module's end.
type Function struct {
	ID         ID
	Start, End Index
}

// An Origin ties a module to the text that it was made from.
type Origin interface {
	// Locate gives d the position and snippet of what became an instruction.
	Locate(d *diag.Diagnostic, index Index)
	// Name returns what the text calls an id, without the "%", or "" if it has no name there.
	Name(id ID) string
}

// Version returns the version that the header declares.
func (m *Module) Version() grammar.Version { return grammar.Version(m.Words[versionWord]) }

// Generator returns the header's word for the tool that made the module.
func (m *Module) Generator() uint32 { return m.Words[generatorWord] }

// Bound returns the header's bound on ids.
func (m *Module) Bound() ID { return ID(m.Words[boundWord]) }

// Schema returns the header's reserved word.
func (m *Module) Schema() uint32 { return m.Words[schemaWord] }

// Len returns the number of instructions.
func (m *Module) Len() Index { return Index(len(m.entries) - 1) }

// Op returns the opcode of an instruction.
func (m *Module) Op(i Index) grammar.Op { return m.entries[i].op }

// Contains reports whether any instruction has the opcode, so that a rule about a rare one need not search.
// It may also hold for the declarations that Redeclared took out.
func (m *Module) Contains(op grammar.Op) bool {
	return m.contains[op.Index()/64]>>(op.Index()%64)&1 != 0
}

// Offset returns the place in Words where an instruction starts.
func (m *Module) Offset(i Index) int { return int(m.entries[i].offset) }

// Inst returns an instruction.
func (m *Module) Inst(i Index) Inst {
	e := m.entries[i]
	return Inst{Words: m.Words[e.offset:m.entries[i+1].offset], Index: i, Op: e.op, leading: e.leading}
}

// Range yields the instructions from start up to end.
func (m *Module) Range(start, end Index) iter.Seq[Inst] {
	return func(yield func(Inst) bool) {
		for i := start; i < end && yield(m.Inst(i)); i++ {
		}
	}
}

// All yields every instruction.
func (m *Module) All() iter.Seq[Inst] { return m.Range(0, m.Len()) }

// With yields the instructions with an opcode. If there are none, that takes no time.
func (m *Module) With(op grammar.Op) iter.Seq[Inst] {
	return func(yield func(Inst) bool) {
		if !m.Contains(op) {
			return
		}
		for i := range m.Len() {
			if m.Op(i) == op && !yield(m.Inst(i)) {
				return
			}
		}
	}
}

// FirstFunction returns the index of the first OpFunction, or Len if there is none.
func (m *Module) FirstFunction() Index {
	if len(m.Functions) == 0 {
		return m.Len()
	}
	return m.Functions[0].Start
}

// FunctionAt returns the place in Functions of the one that holds an instruction, or -1.
func (m *Module) FunctionAt(i Index) int {
	at := sort.Search(len(m.Functions), func(f int) bool { return m.Functions[f].End > i })
	if at == len(m.Functions) || i < m.Functions[at].Start {
		return -1
	}
	return at
}

// Kinds returns, for each of inst.Words, the kind of operand that starts there.
// A pair appears as its two halves.
func (m *Module) Kinds(inst Inst) []grammar.Kind {
	return m.kinds[m.entries[inst.Index].offset:][:len(inst.Words)]
}

// OperandKinds is Kinds for inst.Operands().
func (m *Module) OperandKinds(inst Inst) []grammar.Kind { return m.Kinds(inst)[inst.leading:] }

// IsUnknown reports whether ReadWithUnknown kept an instruction as mere words. Its Op is then OpNop.
func (in Inst) IsUnknown() bool { return grammar.Op(in.Words[0]) != in.Op }

// DefIndex returns the first instruction that defines id, or NoIndex.
func (m *Module) DefIndex(id ID) Index {
	if int(id) < len(m.definitions) {
		return m.definitions[id] - 1
	}
	return m.sparse[id] - 1
}

// Def returns the first instruction that defines id. If there is none it is an
// OpNop with no words and NoIndex, from which every operand reads as 0.
func (m *Module) Def(id ID) Inst {
	if i := m.DefIndex(id); i != NoIndex {
		return m.Inst(i)
	}
	return Inst{Index: NoIndex}
}

// DefOp returns the opcode that defines id, or OpNop.
func (m *Module) DefOp(id ID) grammar.Op {
	if i := m.DefIndex(id); i != NoIndex {
		return m.entries[i].op
	}
	return grammar.OpNop
}

// Extended returns the set and number of an extended instruction, and UnknownSet for any other.
func (m *Module) Extended(inst Inst) (grammar.ExtSet, grammar.ExtOp) {
	if inst.Op != grammar.OpExtInst && inst.Op != grammar.OpExtInstWithForwardRefsKHR {
		return grammar.UnknownSet, 0
	}
	return m.Imported(inst.ID(0)), grammar.ExtOp(inst.Operand(1))
}

// Imported returns the set that id imports, or UnknownSet.
func (m *Module) Imported(id ID) grammar.ExtSet {
	if at := m.DefIndex(id); uint(at) < uint(len(m.imports)) {
		return m.imports[at]
	}
	return grammar.UnknownSet
}

// Bytes returns the module as a file holds it, in the byte order that it was read in, or else little-endian.
func (m *Module) Bytes() []byte {
	data := LittleEndian(slices.Clone(m.Words))
	if m.bigEndian {
		swapWords(data)
	}
	return data
}

// WriteTo writes what Bytes returns, without a copy where the byte order allows.
func (m *Module) WriteTo(w io.Writer) (int64, error) {
	data := asBytes(m.Words)
	if m.bigEndian || binary.LittleEndian.Uint32(data) != Magic {
		data = m.Bytes()
	}
	written, err := w.Write(data)
	return int64(written), err
}

// LittleEndian turns words into the bytes of a file, in place.
func LittleEndian(words []uint32) []byte {
	data := asBytes(words)
	if binary.NativeEndian.Uint16([]byte{1, 0}) != 1 {
		swapWords(data)
	}
	return data
}
