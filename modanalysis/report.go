package modanalysis

import (
	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/spirv/diag"
)

// A Report says what a module needs. It holds on to the module, for Why.
type Report struct {
	Version VersionNeed
	// Capabilities and Extensions hold whatever is declared or needed, in order of name.
	Capabilities, Extensions []Need
	EntryPoints              []EntryPoint

	analysis *analysis
}

// A VersionNeed compares the version in a module's header with the lowest that could stand there.
type VersionNeed struct {
	// Needed counts on the extensions that the module declares or lacks, and ignores unused declarations.
	Declared, Needed grammar.Version
	// Reasons are what forces Needed. There are none for 1.0.
	Reasons []Reason
}

// A Need is the standing of one capability or extension.
type Need struct {
	Name string
	// Declared is set if the module names it, and Implied if it only names a capability that implies it.
	Declared, Implied bool
	// Needed is set if an instruction needs it, and Kept if not but its effect cannot be ruled out.
	Needed, Kept bool
	// Reasons holds up to MaxReasons different reasons for Needed or Kept, the most telling first.
	Reasons []Reason
}

// MaxReasons limits the reasons of one Need. Report.Why gives them all.
const MaxReasons = 5

// Missing reports whether the module must declare it and does not.
func (n *Need) Missing() bool { return n.Needed && !n.Declared && !n.Implied }

// Unused reports whether the module declares it and could do without.
func (n *Need) Unused() bool { return n.Declared && !n.Needed && !n.Kept }

// A Reason is one instruction behind a need. Its texts may quote the module, so a report must escape them.
type Reason struct {
	// Phrase names what has the need, such as "a 64-bit float type".
	Phrase string
	// Instruction counts from 1, and is 0 for a reason that is the module as a whole. Text is its disassembly.
	Instruction int
	Text        string
	// Position is its place in the input when that is text.
	Position diag.Position
	// Source is its place in the original program, and Function the function that holds it.
	// For a type, constant or variable, both are those of its first use. Either may be empty.
	Source   diag.Position
	Function string
}

// An EntryPoint is what one entry point needs, through the functions, types, constants and variables that it reaches.
type EntryPoint struct {
	Name  string
	Model grammar.ExecutionModel
	// Version is the lowest that would serve it alone.
	Version grammar.Version
	// Capabilities and Extensions are in order of name. Entry points with the same needs share them.
	Capabilities []grammar.Capability
	Extensions   []grammar.Extension
}

// An Explanation is all that lies behind one need.
type Explanation struct {
	// Reasons holds every instruction that has the need or uses a declaration that has it, in module order.
	Reasons []Reason
	// Chains holds a shortest chain from each entry point that reaches any of them, and to each function that holds one.
	Chains []Chain
}

// A Chain is a path of calls from an entry point to a function.
type Chain struct {
	EntryPoint string
	// Functions starts with the entry point's own and ends with the one reached.
	Functions []string
	// Omitted counts the calls left out of a very long chain, which lie before Functions[OmittedAt].
	Omitted, OmittedAt int
}
