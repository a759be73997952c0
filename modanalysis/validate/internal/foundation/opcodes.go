package foundation

import (
	"sync"

	"github.com/spvreq/spvreq/grammar"
)

// traits are what the rules of layout and ids need to know of an opcode.
type traits struct {
	section Section
	// defines is the kind of its result.
	defines role
	// onlyValues is set if each id operand is an earlier value, unless a mask says otherwise.
	onlyValues bool
	terminator bool
	// anyID is set if each id operand may be any id, wherever it is defined.
	anyID bool
}

// An OpcodeTable answers questions about opcodes with one look-up.
type OpcodeTable [grammar.NumOps]traits

// Opcodes returns the one table.
func Opcodes() *OpcodeTable { return opcodes() }

var opcodes = sync.OnceValue(func() *OpcodeTable {
	var table OpcodeTable
	for i := range grammar.Instructions() {
		op := grammar.Op(grammar.Instructions()[i].Opcode)
		defines, roles := findResultKind(op), operandRoles(op)
		table[op.Index()] = traits{
			section: findSection(op, defines), defines: defines, terminator: endsBlock(op),
			onlyValues: roles == nil && op != grammar.OpCooperativeMatrixLoadTensorNV, anyID: len(roles) == 1 && roles[0] == anyLaterID,
		}
	}
	return &table
})

// Section returns where an opcode belongs. What may be either global or local counts as Anywhere.
func (t *OpcodeTable) Section(op grammar.Op) Section { return t[op.Index()].section }

// IsTerminator reports whether op ends a block.
func (t *OpcodeTable) IsTerminator(op grammar.Op) bool { return t[op.Index()].terminator }
