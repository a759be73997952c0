package ir

import (
	"strconv"
	"sync"
)

// NodeKind tells the sorts of metadata apart.
type NodeKind uint8

// The sorts of metadata.
const (
	Tuple       NodeKind = iota // !{...}
	Specialized                 // !DILocation(...) and its like
	String                      // !"text"
	Wrapper                     // a constant, such as i32 1
)

// Metadata is a node, a string or a wrapped constant. A nil *Metadata is null,
// and every method accepts it, so a path through nodes needs one check at its end.
//
// Most nodes are debug information that nobody reads, so a reader may check a
// node's syntax and leave its fields to a Loader. Nodes may form cycles and
// chains of any length: walk them with a work list.
type Metadata struct {
	Kind     NodeKind
	Distinct bool
	// Offset is where the Loader finds the node.
	Offset uint32
	// Text is a String's content, or the name of a Specialized node, such as "DILocation".
	Text string
	// Value is a Wrapper's constant.
	Value *Value

	Loader MetadataLoader
	loaded sync.Once
	fields []Field
}

// A MetadataLoader reads a node's fields on first use. It must be safe for concurrent use.
type MetadataLoader interface {
	Load(node *Metadata) []Field
}

// A Field is one operand of a node.
type Field struct {
	// Key is the label in a Specialized node, such as "line". Positional operands have none.
	Key string
	// Node is an operand that is metadata. A quoted field such as name: "f" is a String.
	Node *Metadata
	// Literal is any other operand as LLVM prints it: 12, true, DW_TAG_member,
	// DIFlagA | DIFlagB. With neither Node nor Literal, the operand is null.
	Literal string
}

// An Attachment is metadata on an instruction or a global. Kind has no "!".
type Attachment struct {
	Kind string
	Node *Metadata
}

// NamedMetadata is a module's !name = !{...}.
type NamedMetadata struct {
	Name  string
	Nodes []*Metadata
}

func findAttachment(attachments []Attachment, kind string) *Metadata {
	for _, a := range attachments {
		if a.Kind == kind {
			return a.Node
		}
	}
	return nil
}

// SetFields gives a node without a Loader its operands.
func (n *Metadata) SetFields(fields []Field) { n.fields = fields }

// Fields returns the node's operands.
func (n *Metadata) Fields() []Field {
	if n == nil {
		return nil
	}
	if n.Loader != nil {
		n.loaded.Do(func() { n.fields = n.Loader.Load(n) })
	}
	return n.fields
}

// At returns operand i, or nil.
func (n *Metadata) At(i int) *Metadata {
	if fields := n.Fields(); i < len(fields) {
		return fields[i].Node
	}
	return nil
}

// Field returns the operand with a label, or the zero Field.
func (n *Metadata) Field(key string) Field {
	for _, field := range n.Fields() {
		if field.Key == key {
			return field
		}
	}
	return Field{}
}

// Uint returns a field that is a plain number, and 0 for any other.
func (f Field) Uint() uint64 {
	n, _ := strconv.ParseUint(f.Literal, 10, 64)
	return n
}

// Str returns the content of a String, and "" for anything else.
func (n *Metadata) Str() string {
	if n == nil || n.Kind != String {
		return ""
	}
	return n.Text
}

// Constant returns what a Wrapper holds, and nil for anything else.
func (n *Metadata) Constant() *Value {
	if n == nil {
		return nil
	}
	return n.Value
}

// Uint returns a wrapped integer constant.
func (n *Metadata) Uint() (uint64, bool) {
	if v := n.Constant(); v != nil {
		return v.Uint()
	}
	return 0, false
}

// Function returns the function that a node starts with, or nil.
func (n *Metadata) Function() *Function {
	if v := n.At(0).Constant(); v != nil && v.Op == OpFunction {
		return v.Global().Function
	}
	return nil
}
