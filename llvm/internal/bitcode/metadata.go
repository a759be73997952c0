package bitcode

import (
	"math"

	"github.com/spvreq/spvreq/internal/scratch"
	"github.com/spvreq/spvreq/llvm/internal/ir"
	"github.com/spvreq/spvreq/spirv/diag"
)

// The records of a metadata block that have code of their own. nodeSchemas lists the rest.
const (
	wrapperRecord          = 2
	tupleRecord            = 3
	nameRecord             = 4
	distinctTupleRecord    = 5
	locationNodeRecord     = 7
	namedNodesRecord       = 10
	genericNodeRecord      = 12
	enumeratorRecord       = 14
	expressionRecord       = 29
	stringsRecord          = 35
	globalAttachmentRecord = 36
	indexOffsetRecord      = 38
	indexRecord            = 39
	argListRecord          = 46
	fixedPointRecord       = 49
)

// A nodeTable numbers the metadata of a module, or that of a function after its module's.
// It keeps each node's record, and is the Loader that makes fields of it.
type nodeTable struct {
	outer *nodeTable
	nodes []*ir.Metadata
	// records holds, at each node's Offset, its code, its number of operands and those.
	records []uint64
	slab    scratch.Slab[ir.Metadata]
}

// at returns nil for a number that is not defined.
func (t *nodeTable) at(number uint64) *ir.Metadata {
	if t.outer != nil {
		if number < uint64(len(t.outer.nodes)) {
			return t.outer.nodes[number]
		}
		number -= uint64(len(t.outer.nodes))
	}
	if number < uint64(len(t.nodes)) {
		return t.nodes[number]
	}
	return nil
}

func (t *nodeTable) newNode(kind ir.NodeKind) *ir.Metadata {
	node := t.slab.New()
	node.Kind = kind
	return node
}

func (t *nodeTable) record(node *ir.Metadata) (code uint64, ops []uint64) {
	record := t.records[node.Offset:]
	return record[0], record[2 : 2+record[1]]
}

// lazyNode returns a node that keeps its record until its fields are asked for.
func (r *reader) lazyNode(kind ir.NodeKind, code uint64, ops []uint64) *ir.Metadata {
	t := r.nodes
	if len(t.records) > math.MaxInt32 {
		r.failAs(diag.InputLimit, "the metadata is past the limit of %d operands", math.MaxInt32)
	}
	node := t.newNode(kind)
	node.Loader, node.Offset = t, uint32(len(t.records))
	t.records = append(append(t.records, code, uint64(len(ops))), ops...)
	return node
}

func (r *reader) readMetadata(b *block) {
	first, name := len(r.nodes.nodes), ""
	for r.nextRecord(b) {
		switch r.code {
		case stringsRecord:
			r.metadataStrings()
		case nameRecord:
			name = stringOf(r.ops)
		case namedNodesRecord:
			r.namedMetadata(name)
		case globalAttachmentRecord:
			if g := r.known(r.take()).Global(); g != nil && r.function == nil {
				g.Attachments = r.takeAttachments(g.Attachments)
			} else {
				r.fail("metadata is attached to something that is not a global")
			}
		case indexOffsetRecord, indexRecord:
		default:
			r.nodes.nodes = append(r.nodes.nodes, r.metadataRecord())
		}
	}
	for _, node := range r.nodes.nodes[first:] {
		if r.fault == nil && node.Loader != nil && !r.nodes.refersSoundly(node) {
			r.fail("a metadata node has an operand that is missing, or of the wrong sort")
		}
	}
}

func (r *reader) namedMetadata(name string) {
	if name == "" || r.function != nil {
		r.fail("named metadata is out of place")
		return
	}
	named := ir.NamedMetadata{Name: name}
	for r.more() {
		named.Nodes = append(named.Nodes, r.node(r.take()))
	}
	r.module.NamedMetadata = append(r.module.NamedMetadata, named)
}

// metadataStrings reads a blob that holds the strings' lengths as a bitstream, and then their characters.
func (r *reader) metadataStrings() {
	const lengthWidth = 6
	count, offset := r.take(), r.take()
	if offset > uint64(len(r.blob)) || count > 8*offset/lengthWidth {
		r.fail("the metadata's strings are cut short")
		return
	}
	lengths, text := stream{data: r.blob[:min(cap(r.blob), int(offset)+padding)]}, string(r.blob[offset:])
	for range count {
		length := lengths.number(lengthWidth)
		if length > uint64(len(text)) {
			r.fail("the metadata's strings are cut short")
			return
		}
		node := r.nodes.newNode(ir.String)
		node.Text, text = text[:length], text[length:]
		r.nodes.nodes = append(r.nodes.nodes, node)
	}
}

// metadataRecord reads a record that takes a number. A function's own values and
// lists of them are Wrappers too, which only metadataOperand lets out.
func (r *reader) metadataRecord() *ir.Metadata {
	switch r.code {
	case wrapperRecord:
		node, t := r.nodes.newNode(ir.Wrapper), r.takeType()
		node.Value = r.valueOfType(r.uint32Of(r.take()), t)
		return node
	case argListRecord:
		return r.argList()
	case tupleRecord, distinctTupleRecord:
		node := r.lazyNode(ir.Tuple, r.code, r.ops)
		node.Distinct = r.code == distinctTupleRecord
		return node
	}
	if r.code >= uint64(len(nodeSchemas)) || nodeSchemas[r.code].name == "" {
		r.fail("there is no kind of metadata number %d", r.code)
		return nil
	}
	node := r.lazyNode(ir.Specialized, r.code, r.ops)
	node.Text, node.Distinct = nodeSchemas[r.code].name, r.take()&distinctBit != 0
	return node
}

func (r *reader) argList() *ir.Metadata {
	args := r.startOperands()
	for r.more() {
		if wrapped := r.nodes.at(r.take()).Constant(); wrapped != nil && wrapped.Op != ir.OpArgList {
			args = append(args, wrapped)
		} else {
			r.fail("a DIArgList holds something that is not a value")
		}
	}
	node := r.nodes.newNode(ir.Wrapper)
	node.Value = r.fromOperands(ir.OpArgList, r.types.Metadata, args)
	if r.function == nil {
		r.fail("a DIArgList is outside any function")
	}
	return node
}

// node returns metadata that is a tuple or a specialized node.
func (r *reader) node(number uint64) *ir.Metadata {
	node := r.nodes.at(number)
	if node == nil || node.Loader == nil {
		r.fail("there is no metadata node number %d", number)
	}
	return node
}

// metadataOperand returns metadata as an operand of a call or a debug record.
func (r *reader) metadataOperand(number uint64) *ir.Value {
	node := r.nodes.at(number)
	switch {
	case node == nil:
		r.fail("there is no metadata number %d", number)
	case node.Kind == ir.Wrapper && node.Value.Op == ir.OpArgList:
		return node.Value
	case node.Kind == ir.Wrapper:
		return r.arena.New(ir.OpMetadata, r.types.Metadata, node.Value)
	}
	operand := r.arena.New(ir.OpMetadata, r.types.Metadata)
	operand.Extra = r.sharedExtra(extraKey{op: ir.OpMetadata, node: node}, func() *ir.Extra { return &ir.Extra{Node: node} })
	return operand
}

// takeLocation reads an instruction's location. It is a DILocation's record
// without the first operand, and with a scope that may be null.
func (r *reader) takeLocation() *ir.Metadata {
	const scopeAt = 3
	ops := append(make([]uint64, 1, 8), r.takeRest()...)
	if len(ops) <= scopeAt || ops[scopeAt] == 0 {
		return nil
	}
	ops[scopeAt]--
	node := r.lazyNode(ir.Specialized, locationNodeRecord, ops)
	if node.Text = nodeSchemas[locationNodeRecord].name; !r.nodes.refersSoundly(node) {
		r.fail("a debug location's scope is not defined")
	}
	return node
}
