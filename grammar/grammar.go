// Package grammar is Khronos's SPIR-V grammar as static tables: the opcodes,
// operand kinds, capabilities, extensions and extended instruction sets.
// Nothing is parsed or built at start-up, and callers must not change what it returns.
package grammar

//go:generate go run ./internal/generate

import (
	"fmt"
	"strings"

	"github.com/spvreq/spvreq/grammar/internal/namehash"
)

// Version is a SPIR-V version, in the form of the header's version word.
type Version uint32

// The SPIR-V versions. NoVersion is above them all.
const (
	Version1_0 Version = 0x10000 + iota<<8
	Version1_1
	Version1_2
	Version1_3
	Version1_4
	Version1_5
	Version1_6

	LatestVersion         = Version1_6
	NoVersion     Version = 1<<32 - 1
)

func (v Version) String() string { return fmt.Sprintf("%d.%d", uint8(v>>16), uint8(v>>8)) }

// Known reports whether v is one of the SPIR-V versions.
func (v Version) Known() bool { return v >= Version1_0 && v <= LatestVersion && uint8(v) == 0 }

// Next returns the version after v.
func (v Version) Next() Version { return v + 1<<8 }

// ParseVersion reads a version such as "1.4".
func ParseVersion(text string) (Version, bool) {
	if len(text) != len("1.0") || !strings.HasPrefix(text, "1.") {
		return 0, false
	}
	v := Version1_0 + Version(text[2]-'0')<<8
	return v, v.Known()
}

// Availability says when an instruction or operand value may be used: with any
// of Capabilities, and either from Version on or with any of Extensions.
type Availability struct {
	// Version is NoVersion for what no core version has, and LastVersion is NoVersion for what none has removed.
	Version, LastVersion Version
	// Capabilities, on a capability itself, are instead those that it implies.
	Capabilities []Capability
	Extensions   []Extension
}

// Unconditional reports whether every module may use the feature.
func (a *Availability) Unconditional() bool {
	return a.Version == Version1_0 && a.LastVersion == NoVersion && len(a.Capabilities) == 0
}

// Quantifier says how often an operand appears.
type Quantifier uint8

// The quantifiers.
const (
	One Quantifier = iota
	Optional
	Many
)

// An Operand is one entry in the operand list of an instruction or enumerant.
type Operand struct {
	Kind  Kind
	Count Quantifier
	Name  string
}

// Class is the section of the specification that an instruction is in.
type Class uint8

// Declared tells the instructions that declare types and constants from the rest. Class cannot, since vendors' are often Reserved.
type Declared uint8

// A SpecConstant is a constant that can be specialized.
const (
	NoDeclaration Declared = iota
	Type
	Constant
	SpecConstant
)

// An Instruction describes a core or extended instruction.
type Instruction struct {
	Name               string
	Opcode             uint32
	Class              Class
	HasType, HasResult bool
	Declares           Declared
	// PlainIDs counts the operands at the start that are each one IdRef.
	PlainIDs uint8
	// Operands are those after the result type and result id.
	Operands []Operand
	Availability
}

// Op is a core opcode.
type Op uint16

// Index numbers the opcodes densely, below NumOps. It is 0 for an unknown one.
func (op Op) Index() int {
	if int(op) >= len(opIndex) {
		return 0
	}
	return int(opIndex[op])
}

// Known reports whether the grammar has op.
func (op Op) Known() bool { return op.Index() != 0 }

// Info describes op. For an unknown opcode it is empty, not nil.
func (op Op) Info() *Instruction { return &coreInstructions[op.Index()] }

func (op Op) String() string {
	if !op.Known() {
		return fmt.Sprintf("opcode %d", uint16(op))
	}
	return op.Info().Name
}

// Instructions returns every core instruction, in order of opcode.
func Instructions() []Instruction { return coreInstructions[1:] }

// OpNamed returns the opcode with a name or alias, such as "OpLoad".
func OpNamed(name string) (Op, bool) {
	index, ok := coreNames.find(name)
	return Op(coreInstructions[index].Opcode), ok
}

// A nameIndex is a hash table, at most half full, that leads from names to places in another table.
type nameIndex []nameEntry

type nameEntry struct {
	name  string
	index uint16
}

func (n nameIndex) find(name string) (int, bool) {
	if len(n) == 0 {
		return 0, false
	}
	for at := namehash.Slot(name, len(n)); n[at].name != ""; at = (at + 1) & (len(n) - 1) {
		if n[at].name == name {
			return int(n[at].index), true
		}
	}
	return 0, false
}

// GeneratorName returns the tool that the upper half of a header's generator word names.
func GeneratorName(tool uint16) string {
	if int(tool) >= len(generators) {
		return fmt.Sprintf("Unknown(%d)", tool)
	}
	return generators[tool]
}
