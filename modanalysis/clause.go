// Package modanalysis works out which version, capabilities and extensions a SPIR-V module needs, and why.
//
// One pass turns the instructions into clauses, each "any of these capabilities,
// or this version, or any of these extensions", which remember their instructions.
// Enforce checks the clauses against the declarations, Analyze explains them, and
// Declare and Trim solve them.
package modanalysis

import (
	"fmt"
	"strings"

	"github.com/spvreq/spvreq/extensions/target"
	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/internal/prose"
	"github.com/spvreq/spvreq/spirv"
)

// A strength says what follows when a clause is not met.
type strength uint8

const (
	// A module that does not meet a required clause is invalid.
	required strength = iota
	// requiredInVulkan is required under Vulkan, and wanted elsewhere.
	requiredInVulkan
	// requiredUnlessRelaxed is only wanted once the rules for logical pointers are relaxed.
	requiredUnlessRelaxed
	// A wanted clause is what a specification asks and a driver may rely on, though validators let it pass.
	wanted
	// A possible clause may or may not apply. It keeps every alternative that is declared, and adds none.
	possible
	// An offered clause is possible, except that the compiler meets it if it may.
	offered
)

// invalidates reports whether a module that does not meet such a clause is invalid, whatever rules are relaxed.
func (s strength) invalidates(env target.Env) bool {
	return s == required || s == requiredInVulkan && env.API == target.Vulkan
}

// requiredIf is required if a condition holds, and otherwise wanted.
func requiredIf(condition bool) strength {
	if condition {
		return required
	}
	return wanted
}

// The longest lists of alternatives.
const (
	maxCapabilities = 8
	maxExtensions   = 6
)

// options are the ways to meet a clause, any one of which is enough. Each list has the weakest first.
// It is a comparable value, so that clauses are interned without allocating.
type options struct {
	// version, if not 0, meets the clause, as does any later one.
	version grammar.Version
	// until, if not 0, is the last version that has the feature. It comes with no other option.
	until                          grammar.Version
	capabilityList                 [maxCapabilities]grammar.Capability
	extensionList                  [maxExtensions]grammar.Extension
	numCapabilities, numExtensions uint8
}

func anyOf(capabilities ...grammar.Capability) options { return options{}.or(capabilities...) }

func since(v grammar.Version) options {
	if v == grammar.NoVersion {
		return options{}
	}
	return options{version: v}
}

func withExtension(extensions ...grammar.Extension) options {
	return options{}.orExtension(extensions...)
}

func (o options) or(capabilities ...grammar.Capability) options {
	for _, c := range capabilities {
		o.capabilityList[o.numCapabilities] = c
		o.numCapabilities++
	}
	return o
}

func (o options) orExtension(extensions ...grammar.Extension) options {
	for _, e := range extensions {
		o.extensionList[o.numExtensions] = e
		o.numExtensions++
	}
	return o
}

func (o *options) capabilities() []grammar.Capability { return o.capabilityList[:o.numCapabilities] }
func (o *options) extensions() []grammar.Extension    { return o.extensionList[:o.numExtensions] }

func (o *options) count() int {
	return int(o.numCapabilities) + int(o.numExtensions) + min(int(o.version), 1)
}

func (o *options) metBy(v grammar.Version, declared *featureSet) bool {
	if o.until != 0 {
		return v <= o.until
	}
	return o.version != 0 && v >= o.version || declared.closure.HasAny(o.capabilities()...) || declared.extensions.HasAny(o.extensions()...)
}

// String completes "X needs ...".
func (o *options) String() string {
	if o.until != 0 {
		return fmt.Sprintf("SPIR-V %v or earlier", o.until)
	}
	var ways []string
	if o.numCapabilities > 0 {
		ways = append(ways, "the capability "+prose.OneOf(o.capabilities()))
	}
	if o.version != 0 {
		ways = append(ways, fmt.Sprintf("SPIR-V %v", o.version))
	}
	if o.numExtensions > 0 {
		ways = append(ways, "the extension "+prose.OneOf(o.extensions()))
	}
	return strings.Join(ways, " or ")
}

// A subject is what has a requirement. Its words are joined only for a report.
type subject struct {
	// what is a phrase, or the name of an instruction, extension or enumerant.
	what string
	// kind is the operand kind of an enumerant.
	kind grammar.Kind
}

func (s subject) String() string {
	switch s.kind {
	case grammar.KindContinued:
		return s.what
	case grammar.KindCapability:
		return "the capability " + s.what
	}
	return s.kind.String() + " " + s.what
}

// A clause is one thing that some instruction needs.
type clause struct {
	subject
	options
	strength strength
	// vuid names the Vulkan rule, if there is one.
	vuid string
}

func newClause(level strength, of subject, ways options) clause {
	return clause{subject: of, options: ways, strength: level}
}

// A requirement is a clause with the first instruction that has it, which may be spirv.NoIndex.
type requirement struct {
	clause
	at spirv.Index
}
