package bitcode

import (
	"slices"
	"strings"

	"github.com/spvreq/spvreq/llvm/internal/ir"
)

// The records of a function block that are not instructions.
const (
	blockCountRecord        = 1
	sameLocationRecord      = 33
	locationRecord          = 35
	bundleRecord            = 55
	blockAddressUsersRecord = 60
	debugValueRecord        = 61
	debugDeclareRecord      = 62
	debugAssignRecord       = 63
	debugPlainValueRecord   = 64
	debugLabelRecord        = 65
	debugDeclareValueRecord = 66
)

// body is the state of the function being read. Its slices and maps serve the next one too.
type body struct {
	function *ir.Function
	// current is the index of the block being filled.
	current int
	// placed holds the instructions and debug records in order, and instructions only the former.
	placed, instructions []*ir.Value
	location             *ir.Metadata
	// pastConstants is set once a block of constants would be out of place.
	pastConstants bool

	operands []*ir.Value
	// bundles and their operands wait for the next call.
	bundles        []ir.Bundle
	bundleOperands []*ir.Value
	// These let instructions that are alike share an Extra.
	extras     map[extraKey]*ir.Extra
	callExtras [256]*ir.Extra

	names strings.Builder
}

// An extraKey describes an Extra: one with a single index, scope or node, or another with one more attachment.
type extraKey struct {
	base   *ir.Extra
	node   *ir.Metadata
	op     ir.Op
	number uint64
}

func (r *reader) sharedExtra(key extraKey, build func() *ir.Extra) *ir.Extra {
	extra := r.extras[key]
	if extra == nil {
		if extra = build(); r.extras == nil {
			r.extras = map[extraKey]*ir.Extra{}
		}
		r.extras[key] = extra
	}
	return extra
}

func (r *reader) readBody(f *ir.Function, b *block) {
	r.function, r.current, r.location, r.pastConstants = f, 0, nil, false
	r.values, r.placed, r.instructions = append(r.values[:0], f.Params...), r.placed[:0], r.instructions[:0]
	r.nodes, r.awaited, r.bundles, r.bundleOperands = &nodeTable{outer: r.globalNodes}, emptied(r.awaited), nil, nil
	var inner block
	r.enter(b)
	for found := r.next(b, &inner); found != noEntry; found = r.next(b, &inner) {
		if found == recordEntry {
			r.bodyRecord(b)
		} else {
			r.bodyBlock(&inner)
		}
	}
	switch {
	case len(r.awaited) > 0:
		r.fail("a value is used and never defined")
	case r.current == 0 || r.current < len(f.Blocks):
		r.fail("a function ends before its last block does")
	case r.fault == nil:
		r.fillBlocks()
	}
}

// emptied keeps a map that is already empty, since clearing a large one for each function would take quadratic time.
func emptied(m map[uint32]*ir.Value) map[uint32]*ir.Value {
	if len(m) > 0 {
		return nil
	}
	return m
}

func (r *reader) fillBlocks() {
	rest := slices.Clone(r.placed)
	for _, b := range r.function.Blocks {
		count := 0
		for count < len(rest) && rest[count].Block == b {
			count++
		}
		b.Insts, rest = rest[:count:count], rest[count:]
	}
}

func (r *reader) bodyBlock(b *block) {
	switch r.enter(b); b.kind {
	case constantsBlock:
		r.readConstants(b, &r.pastConstants)
	case metadataBlock:
		r.pastConstants = true
		r.readMetadata(b)
	case attachmentBlock:
		r.readAttachments(b)
	case namesBlock:
		r.readNames(b)
	}
	r.leave(b)
}

func (r *reader) bodyRecord(b *block) {
	switch r.code {
	case blockCountRecord:
		r.makeBlocks(r.take(), b)
	case locationRecord:
		r.location = r.takeLocation()
		r.lastInstruction().Loc = r.location
	case sameLocationRecord:
		r.lastInstruction().Loc = r.location
	case bundleRecord:
		r.takeBundle()
	case blockAddressUsersRecord:
	case debugValueRecord, debugDeclareRecord, debugAssignRecord, debugPlainValueRecord, debugLabelRecord, debugDeclareValueRecord:
		r.placeDebugRecord(r.debugRecord())
	default:
		r.place(r.instruction())
	}
}

func (r *reader) makeBlocks(count uint64, b *block) {
	// Each block takes a terminator, and each record at least its abbreviation id.
	if f := r.function; len(f.Blocks) > 0 || count > (b.end-b.start)/b.width {
		r.fail("a function cannot have %d blocks", count)
		return
	}
	blocks, storage := make([]*ir.Block, count), make([]ir.Block, count)
	for i := range blocks {
		blocks[i] = &storage[i]
		blocks[i].Label = r.function.Adopt(r.arena.New(ir.OpLabel, r.types.Label))
		blocks[i].Label.Block = blocks[i]
	}
	r.function.SetBlocks(blocks)
}

func (r *reader) place(inst *ir.Value) {
	if r.current == len(r.function.Blocks) {
		r.fail("an instruction is in no block")
	}
	if r.fault != nil {
		return
	}
	r.function.Adopt(inst).Block = r.function.Blocks[r.current]
	if !inst.Type.IsVoid() {
		inst = r.define(inst)
	}
	if inst.Op.IsTerminator() {
		r.current++
	}
	r.placed, r.instructions, r.pastConstants = append(r.placed, inst), append(r.instructions, inst), true
}

func (r *reader) lastInstruction() *ir.Value {
	if len(r.instructions) == 0 {
		r.fail("debug information comes before any instruction")
		return r.arena.Undef(r.types.I32)
	}
	return r.instructions[len(r.instructions)-1]
}

// placeDebugRecord puts a record before the last instruction, which the format writes first.
func (r *reader) placeDebugRecord(record *ir.Value) {
	if last := r.lastInstruction(); r.fault == nil {
		r.function.Adopt(record).Block = last.Block
		r.placed = append(r.placed[:len(r.placed)-1], record, last)
	}
}

func (r *reader) debugRecord() *ir.Value {
	record := r.arena.New(ir.OpDebugRecord, r.types.Void)
	record.Loc = r.node(r.take())
	take := func() *ir.Value { return r.metadataOperand(r.take()) }
	if r.code == debugLabelRecord {
		record.Name = "dbg_label"
		return r.withArgs(record, take())
	}
	variable, expression := take(), take()
	switch record.Name = "dbg_value"; r.code {
	case debugPlainValueRecord:
		return r.withArgs(record, r.arena.New(ir.OpMetadata, r.types.Metadata, r.takeTyped()), variable, expression)
	case debugDeclareRecord:
		record.Name = "dbg_declare"
	case debugDeclareValueRecord:
		record.Name = "dbg_declare_value"
	case debugAssignRecord:
		record.Name = "dbg_assign"
		value, id, addressExpression, address := take(), take(), take(), take()
		return r.withArgs(record, value, variable, expression, id, address, addressExpression)
	}
	return r.withArgs(record, take(), variable, expression)
}

func (r *reader) withArgs(v *ir.Value, args ...*ir.Value) *ir.Value {
	v.Args = r.arena.Args(len(args))
	copy(v.Args, args)
	return v
}

func (r *reader) readAttachments(b *block) {
	for r.nextRecord(b) {
		if len(r.ops)%2 == 0 {
			r.function.Attachments = r.takeAttachments(r.function.Attachments)
			continue
		}
		inst := choose(&r.stream, r.instructions, r.take(), "instruction")
		if inst == nil || len(inst.Details().Attachments) > 0 {
			r.fail("an instruction has two lists of metadata")
			return
		}
		attached := func() *ir.Extra {
			extra := *inst.Details()
			extra.Attachments = slices.Clip(r.takeAttachments(nil))
			return &extra
		}
		if len(r.ops) == 2 {
			inst.Extra = r.sharedExtra(extraKey{base: inst.Extra, number: r.ops[0], node: r.nodes.at(r.ops[1])}, attached)
		} else {
			inst.Extra = attached()
		}
	}
}

// takeAttachments appends the rest of the record, which is pairs of a kind and a node.
func (r *reader) takeAttachments(attachments []ir.Attachment) []ir.Attachment {
	for r.more() {
		kind := r.metadataKinds[r.take()]
		if kind == "" {
			r.fail("an attachment is of a kind that is not defined")
		}
		attachments = append(attachments, ir.Attachment{Kind: kind, Node: r.node(r.take())})
	}
	return attachments
}

func (r *reader) readNames(b *block) {
	const valueNameRecord, blockNameRecord = 1, 2
	for r.nextRecord(b) {
		var named *ir.Value
		switch r.code {
		case valueNameRecord:
			named = r.known(r.take())
		case blockNameRecord:
			named = r.takeLabel()
		}
		if named == nil || !named.IsLocal() {
			r.fail("a function names something that is not its own")
			return
		}
		named.Name = r.takeLocalName()
	}
}

// takeLocalName returns the rest of the record as a slice of a larger string, to save an allocation for each name.
func (r *reader) takeLocalName() string {
	const chunk = 4 << 10
	if r.names.Cap()-r.names.Len() < len(r.ops) {
		r.names.Reset()
		r.names.Grow(max(chunk, len(r.ops)))
	}
	start := r.names.Len()
	for _, c := range r.takeRest() {
		r.names.WriteByte(byte(c))
	}
	return r.names.String()[start:]
}
