// Package bitcode reads the bitcode of LLVM 15 to 22 into the model that the text parser builds.
//
// The module's own tables are read first, passing over the function blocks. Those
// need nothing from each other, so they are then read on several cores. The reader
// checks that records are whole and refer to things that exist; package verify checks the rest.
package bitcode

import (
	"bytes"
	"encoding/binary"
	"strconv"
	"strings"
	"sync/atomic"

	"github.com/spvreq/spvreq/internal/parallel"
	"github.com/spvreq/spvreq/llvm/internal/ir"
	"github.com/spvreq/spvreq/spirv/diag"
)

// The releases of LLVM whose format is known. A later one is read as far as it keeps to that.
const oldestRelease, newestRelease = 15, 22

const magic, wrapperMagic = "BC\xc0\xde", "\xde\xc0\x17\x0b"

type blockKind uint64

const (
	infoBlock   blockKind = 0
	moduleBlock blockKind = iota + 7
	attributeListBlock
	attributeGroupBlock
	constantsBlock
	functionBlock
	identificationBlock
	namesBlock
	metadataBlock
	attachmentBlock
	typeBlock
	bundleTagBlock    blockKind = 21
	metadataKindBlock blockKind = 22
	stringTableBlock  blockKind = 23
	syncScopeBlock    blockKind = 26
	numBlockKinds     blockKind = 27
)

// bitsPerWorker is the least length of function blocks that repays a goroutine.
const bitsPerWorker = 512 << 10

// A unit is what the readers of one module share. Only its allowance changes once they run in parallel.
type unit struct {
	module *ir.Module
	types  *ir.Types
	// producer names the program that wrote the file, and release is its major version if that is LLVM.
	producer string
	release  int
	strings  string

	typeTable     []*ir.Type
	attrGroups    map[uint64]attrGroup
	attrLists     []*ir.Attrs
	sections, gcs []string
	bundleTags    []string
	syncScopes    []string
	metadataKinds map[uint64]string
	allocaSpace   ir.AddrSpace
	// globalValues are the globals and then the module's constants.
	globalValues []*ir.Value
	globalNodes  *nodeTable

	// defined lists the functions that have a body, in the order of bodies.
	defined []*ir.Function
	bodies  []block
	// allowance is how much more may be built that the file's bits do not pay for.
	allowance atomic.Int64
}

// A reader is one goroutine's place in the stream, and its scratch space.
type reader struct {
	stream
	*unit
	arena ir.Arena
	// values numbers the arguments, constants and instructions after the unit's globalValues.
	values []*ir.Value
	// awaited holds the instructions that were used before their definition, by number.
	awaited        map[uint32]*ir.Value
	nodes          *nodeTable
	constants      constantScratch
	blockAddresses []blockAddress
	body
}

// Read returns the module in data, or nil and what is wrong with the file.
// The module may still be ill-typed: run verify.Module before any pass.
func Read(data []byte, name string) (*ir.Module, diag.List) {
	m := ir.NewModule(&diag.Source{Name: name})
	r := &reader{unit: &unit{module: m, types: m.Types, attrGroups: map[uint64]attrGroup{}, metadataKinds: map[uint64]string{}}}
	r.inherited = new([numBlockKinds][]abbreviation)
	r.allowance.Store(baseAllowance + allowancePerByte*int64(len(data)))
	if r.open(data); r.fault == nil {
		r.readFile()
	}
	if r.fault == nil {
		r.readBodies()
	}
	if r.fault != nil {
		return nil, diag.List{r.diagnostic()}.InFile(name)
	}
	return m, nil
}

func (r *reader) diagnostic() *diag.Diagnostic {
	if r.fault.rule != diag.IRBitcode {
		return diag.New(r.fault.rule, "%s", r.fault.message)
	}
	if r.release > newestRelease {
		return diag.New(diag.IRBitcode, "the bitcode is from LLVM %d, and has something that LLVM %d to %d do not: %s; pass the IR as text",
			r.release, oldestRelease, newestRelease, r.fault.message)
	}
	return diag.New(diag.IRBitcode, "the bitcode is damaged near byte %d: %s", min(r.fault.at/8, uint64(max(len(r.data)-padding, 0))), r.fault.message)
}

// Parameters, wide integers and the like can be many for few bits. They may outgrow the file only by this much.
const baseAllowance, allowancePerByte = 1 << 21, 8

// afford reports whether n more of those may be built.
func (r *reader) afford(n uint64) bool {
	if r.allowance.Add(-int64(min(n, 1<<40))) < 0 {
		r.failAs(diag.InputLimit, "the bitcode's parameters, attributes and wide integers are past the limit of %d for each byte of the file", allowancePerByte)
	}
	return r.fault == nil
}

// open copies the bitstream out of any wrapper, and stands after its magic number.
func (r *reader) open(data []byte) {
	const offsetAt, sizeAt, wrapperSize = 8, 12, 20
	if bytes.HasPrefix(data, []byte(wrapperMagic)) && len(data) >= wrapperSize {
		offset, size := uint64(binary.LittleEndian.Uint32(data[offsetAt:])), uint64(binary.LittleEndian.Uint32(data[sizeAt:]))
		if offset+size > uint64(len(data)) {
			r.fail("the file is shorter than its wrapper says")
			return
		}
		data = data[offset : offset+size]
	}
	if !bytes.HasPrefix(data, []byte(magic)) {
		r.fail("the magic number is missing")
		return
	}
	r.data = make([]byte, len(data)+padding)
	copy(r.data, data)
	r.at = 8 * uint64(len(magic))
}

// readFile finds the module and its string table, which follows it.
func (r *reader) readFile() {
	const headerBits, outermostWidth = 64, 2
	file := block{width: outermostWidth, end: 8 * uint64(len(r.data)-padding)}
	var module, inner block
	for r.fault == nil && r.at+headerBits < file.end && r.bits(outermostWidth) == enterBlock {
		r.blockHeader(&file, &inner)
		switch r.enter(&inner); {
		case inner.kind == identificationBlock:
			r.readIdentification(&inner)
		case inner.kind == moduleBlock && module.end != 0:
			r.failAs(diag.IRUnsupported, "the file holds several modules; link them, or split them with llvm-modextract")
		case inner.kind == moduleBlock:
			module = inner
		case inner.kind == stringTableBlock && r.nextRecord(&inner):
			r.strings = string(r.blob)
		}
		r.leave(&inner)
	}
	if module.end == 0 {
		r.fail("the file holds no module")
	}
	r.enter(&module)
	r.readModule(&module)
}

func (r *reader) readIdentification(b *block) {
	const producerRecord, epochRecord = 1, 2
	for r.nextRecord(b) {
		if r.code == producerRecord {
			r.producer = stringOf(r.ops)
		} else if r.code == epochRecord && r.take() != 0 {
			r.failAs(diag.IRUnsupported, "the bitcode is in a newer format than that of LLVM %d; pass the IR as text", newestRelease)
		}
	}
	if version, found := strings.CutPrefix(r.producer, "LLVM"); found {
		major, _, _ := strings.Cut(version, ".")
		r.release, _ = strconv.Atoi(major)
	}
	if r.release > 0 && r.release < oldestRelease {
		r.failTooOld()
	}
}

func (r *reader) failTooOld() {
	r.failAs(diag.IRUnsupported, "the bitcode is older than LLVM %d; pass the IR as text, or rewrite it with a later llvm-dis", oldestRelease)
}

// readBodies reports the first fault in the file's order, however the work was shared.
func (r *reader) readBodies() {
	if len(r.bodies) != len(r.defined) {
		r.fail("%d functions are defined, but there are %d bodies", len(r.defined), len(r.bodies))
		return
	}
	size := uint64(0)
	for _, b := range r.bodies {
		size += b.end - b.start
	}
	readers := []*reader{r}
	for range min(parallel.Workers(int(size), bitsPerWorker), len(r.bodies)) - 1 {
		readers = append(readers, &reader{stream: stream{data: r.data, inherited: r.inherited}, unit: r.unit})
	}
	faults := make([]*fault, len(r.bodies))
	parallel.For(len(r.bodies), len(readers), func(worker, job int) {
		w := readers[worker]
		w.readBody(r.defined[job], &r.bodies[job])
		faults[job], w.fault = w.fault, nil
	})
	for _, r.fault = range faults {
		if r.fault != nil {
			return
		}
	}
	for _, w := range readers {
		r.resolveBlockAddresses(w.blockAddresses)
	}
}
