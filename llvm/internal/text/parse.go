// Package text reads and writes LLVM IR as text, from LLVM 3.7 on.
//
// A module is read in two steps. The first takes everything at the top level
// and only finds the end of each function body. By then every global name is
// known, so the second step reads the bodies independently, on several cores.
// The parser checks syntax and names; package verify checks the rest.
package text

import (
	"cmp"
	"math"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/spvreq/spvreq/internal/parallel"
	"github.com/spvreq/spvreq/llvm/internal/ir"
	"github.com/spvreq/spvreq/llvm/internal/verify"
	"github.com/spvreq/spvreq/spirv/diag"
)

// bytesPerWorker is the least text of function bodies that repays a goroutine.
const bytesPerWorker = 192 << 10

// pointerStyle says what an attempt to read a module makes of T* and ptr.
type pointerStyle uint8

const (
	onlyOpaque pointerStyle = iota // T* ends the attempt
	onlyTyped                      // ptr ends the attempt
	allOpaque                      // T* is read as ptr
)

// Parse reads a module, or returns nil and what is wrong with the text.
// The module may still be ill-typed: run verify.Module before any pass.
//
// Typed pointers are kept if the module has no others and is valid with them.
// Otherwise every pointer is opaque, as it is to any LLVM from version 17.
func Parse(source *diag.Source) (*ir.Module, diag.List) {
	if uint64(len(source.Text)) >= math.MaxUint32 {
		return nil, diag.List{diag.New(diag.InputLimit, "the text is past the limit of 4 GiB")}.InFile(source.Name)
	}
	u := read(source, onlyOpaque)
	if u.wrongStyle.Load() {
		if u = read(source, onlyTyped); !u.validWithTypedPointers() {
			u = read(source, allOpaque)
		}
	}
	if len(u.faults) > 0 {
		return nil, u.diagnostics()
	}
	return u.module, nil
}

// A unit is what all the parsers of one module share. Its tables are only read once it is sealed.
type unit struct {
	module *ir.Module
	types  *ir.Types
	style  pointerStyle

	structs      symbols[ir.Type]
	globals      symbols[ir.Global]
	comdats      symbols[ir.Comdat]
	nodes        numbered[ir.Metadata]
	groups       numbered[ir.AttrSet]
	programSpace ir.AddrSpace
	awaitedNodes int
	bodies       []body
	// structStarts gives the offset of each of Module.Structs.
	structStarts []int

	// inlineNodes maps the text of each node that is written in place to its *ir.Metadata.
	inlineNodes sync.Map

	// sealed is set once the top level has been read.
	sealed bool
	// loaded is set once the bodies have been read too.
	loaded bool
	// damaged is set if part of the top level was unreadable, so a name may be missing through no fault of its user.
	damaged    bool
	wrongStyle atomic.Bool
	// wideWords counts the storage of integer constants beyond 64 bits.
	wideWords atomic.Int64

	faults []fault
	// loader reads metadata on demand, under loading.
	loader  *parser
	loading sync.Mutex
}

func read(source *diag.Source, style pointerStyle) *unit {
	m := ir.NewModule(source)
	m.TypedPointers = style == onlyTyped
	u := &unit{module: m, types: m.Types, style: style}
	top := u.newParser()
	top.parseTopLevel()
	u.sealed, u.loader = true, top
	parsers := u.parseBodies(top)
	for _, p := range parsers[1:] {
		top.found = append(top.found, p.found...)
		top.undeclared = append(top.undeclared, p.undeclared...)
		top.blockAddresses = append(top.blockAddresses, p.blockAddresses...)
	}
	top.declareIntrinsics()
	top.resolveBlockAddresses()
	u.faults, u.bodies, top.scope = top.found, nil, scope{}
	u.loaded = true
	return u
}

func (u *unit) parseBodies(first *parser) []*parser {
	size := 0
	for _, b := range u.bodies {
		size += b.end - b.start
	}
	parsers := []*parser{first}
	for range min(parallel.Workers(size, bytesPerWorker), len(u.bodies)) - 1 {
		parsers = append(parsers, u.newParser())
	}
	parallel.For(len(u.bodies), len(parsers), func(worker, job int) {
		if !u.wrongStyle.Load() {
			parsers[worker].parseBody(&u.bodies[job])
		}
	})
	return parsers
}

func (u *unit) validWithTypedPointers() bool {
	if u.wrongStyle.Load() || len(u.faults) > 0 {
		return false
	}
	var report ir.Report
	verify.Module(u.module, &report)
	return !report.Failed()
}

// diagnostics returns the faults in the order of the text. A repeated fault of a name is given at its first place.
func (u *unit) diagnostics() diag.List {
	source := u.module.Source
	if u.tooManyWideWords() {
		return diag.List{diag.New(diag.InputLimit, "integer constants wider than 64 bits are past the limit of %d MiB in all",
			maxWideWords>>17)}.InFile(source.Name)
	}
	slices.SortStableFunc(u.faults, func(a, b fault) int { return cmp.Compare(a.offset, b.offset) })
	var list diag.List
	said := map[string]bool{}
	for _, f := range u.faults {
		if len(list) < diag.MaxDiagnostics && !said[f.subject] {
			list = append(list, source.Locate(f.Diagnostic, uint32(f.offset)))
			said[f.subject] = f.subject != ""
		}
	}
	return list
}
