// Package signature checks the operands of core and extended instructions
// against tables. A Row says what the result and each operand must be, one loop
// runs every row, and the message is worded from the constraint that failed.
// Constraints are constants, so a table is static data.
//
// What a row cannot say goes in its Then function, which has the same checks and wording at hand in a Site.
package signature

import (
	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/internal/check"
	"github.com/spvreq/spvreq/spirv"
)

type (
	// Ops lists core instructions.
	Ops = []grammar.Op
	// ExtOps lists the instructions of one extended set.
	ExtOps = []grammar.ExtOp
	// Wants lists what each operand must be.
	Wants = []Want
	// Stages lists execution models.
	Stages = []grammar.ExecutionModel
)

// A Row is the signature that some instructions share.
type Row struct {
	// Ops names them in a table of core instructions, and ExtOps in that of an extended set.
	Ops    Ops
	ExtOps ExtOps
	Result Want
	// Operands go by word. Those that an instruction leaves out are skipped.
	Operands Wants
	// Stages, if there are any, are the only execution models that may reach the instruction.
	Stages Stages
	// Then runs if the result and operands are in order.
	Then func(Site)
}

// Add adds tables of core instructions to t.
func Add(t *check.Table, tables ...[]Row) {
	for _, rows := range tables {
		for i := range rows {
			t.Add(&rows[i], rows[i].Ops...)
		}
	}
}

// A Set is the table of an extended instruction set.
type Set struct {
	Set  grammar.ExtSet
	Rows []Row
}

// AddSets adds tables of extended instructions to t.
func AddSets(t *check.Table, sets ...Set) {
	var index [grammar.NumExtSets][]*Row
	for _, set := range sets {
		known := set.Set.Instructions()
		index[set.Set] = make([]*Row, known[len(known)-1].Opcode+1)
		for i := range set.Rows {
			for _, op := range set.Rows[i].ExtOps {
				index[set.Set][op] = &set.Rows[i]
			}
		}
	}
	t.On(func(c *check.Context, inst spirv.Inst) {
		if set, op := c.Extended(inst); int(op) < len(index[set]) && index[set][op] != nil {
			index[set][op].check(At(c, inst))
		}
	}, grammar.OpExtInst)
}

// Check applies the row to a core instruction.
func (r *Row) Check(c *check.Context, inst spirv.Inst) { r.check(At(c, inst)) }

func (r *Row) check(s Site) {
	result := s.C.ResultType(s.Inst)
	if !s.satisfies(Result, result, r.Result) {
		return
	}
	for i, id := range s.Operands() {
		want := r.operand(i)
		if want == Any {
			continue
		}
		// Most operands have the result's type, and then need no second look.
		t, extra := s.C.TypeOf(spirv.ID(id)), want&^relations
		if t == result && (extra == 0 || extra == r.Result) {
			continue
		}
		if !s.satisfies(i, t, want) {
			return
		}
	}
	if r.Stages != nil && !s.OnlyIn(r.Stages) {
		return
	}
	if r.Then != nil {
		r.Then(s)
	}
}

func (r *Row) operand(i int) Want {
	switch last := len(r.Operands) - 1; {
	case i <= last:
		return r.Operands[i]
	case last >= 0 && r.Operands[last]&Repeats != 0:
		return r.Operands[last]
	}
	return Any
}
