package foundation

import (
	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/internal/check"
	"github.com/spvreq/spvreq/spirv"
	"github.com/spvreq/spvreq/spirv/diag"
)

// A checker checks the instructions from start up to end, which are a function or lie outside any.
type checker struct {
	*check.Context
	opcodes    *OpcodeTable
	start, end spirv.Index
	// usedEarly holds the ids already reported here as forward references.
	usedEarly map[spirv.ID]bool
}

func (k *checker) checkIDs(inst *spirv.Inst, own traits) {
	m, before := k.Module.Module, k.Errors()
	if id := inst.Result(); id != 0 && (m.DefIndex(id) != inst.Index || id >= m.Bound()) {
		k.reportResult(*inst, id)
	}
	if id := inst.Type(); id != 0 {
		if op := k.ResultType(*inst).Op; op == grammar.OpNop || op == grammar.OpTypeFunction {
			k.reportResultType(*inst, id)
		}
	}
	// Without metadata an extended instruction is like any other, once the decoder has checked its set.
	words, ignored, first := inst.Operands(), role(0), 0
	if !k.ImportsMetadata {
		if ignored = aNonSemantic; inst.Op == grammar.OpExtInst {
			own.onlyValues, first = true, 1
		}
	}
	for at, kind := range m.OperandKinds(*inst)[:len(words)] {
		if !kind.IsID() || at < first {
			continue
		}
		// Nearly every operand is an earlier value or is only named, and that needs no more than this.
		def := m.DefIndex(spirv.ID(words[at]))
		isValue := own.onlyValues && uint32(def) < uint32(inst.Index) && k.opcodes[m.Op(def).Index()].defines&^ignored == aValue
		if !isValue && (!own.anyID || def == spirv.NoIndex) {
			k.operand(*inst, at, def)
		}
	}
	if own.section == Declarations && k.Errors() == before {
		checkType(k.Context, *inst)
	}
}

func (k *checker) reportResult(inst spirv.Inst, id spirv.ID) {
	if k.DefIndex(id) != inst.Index {
		k.Errorf(inst, diag.IDRedefined, "%v is already the result of an earlier %v", id, k.DefOp(id))
	} else {
		k.Errorf(inst, diag.IDBound, "id %d is not below the header's bound of %d", uint32(id), uint32(k.Bound()))
	}
}

func (k *checker) reportResultType(inst spirv.Inst, id spirv.ID) {
	switch def := k.DefIndex(id); {
	case def == spirv.NoIndex:
		k.reportUndefined(inst, id)
	case k.Type(id).Op == grammar.OpNop:
		k.Errorf(inst, diag.IDKind, "the result type %v is %s, not a type", id, k.kindAt(def))
	case def > inst.Index:
		k.reportEarlyUse(inst, id)
	default:
		k.Errorf(inst, diag.IDKind, "the result type %v is a function type, which no value has", id)
	}
}

func (k *checker) operand(inst spirv.Inst, at int, def spirv.Index) {
	id := inst.ID(at)
	if def == spirv.NoIndex {
		k.reportUndefined(inst, id)
		return
	}
	want := roleOf(k.Context, inst, at)
	switch got := k.kindAt(def); {
	case want&got == 0:
		k.Errorf(inst, diag.IDKind, "%v expects %v here, but %v is %v", inst.Op, want, id, got)
	case want == blockTarget && (def < k.start || def >= k.end):
		k.Errorf(inst, diag.IDKind, "%v is not a block of this function", id)
	case def >= inst.Index && want&later == 0 && !k.announced(inst, id):
		k.reportEarlyUse(inst, id)
	}
}

// reportEarlyUse reports an id once, since one misplaced definition may have many uses.
func (k *checker) reportEarlyUse(inst spirv.Inst, id spirv.ID) {
	if k.usedEarly == nil {
		k.usedEarly = map[spirv.ID]bool{}
	}
	if !k.usedEarly[id] {
		k.Errorf(inst, diag.ForwardReference, "%v is used before it is defined", id)
	}
	k.usedEarly[id] = true
}

func (k *checker) kindAt(def spirv.Index) role {
	kind := k.opcodes[k.Op(def).Index()].defines
	if kind != aValue|aNonSemantic {
		return kind
	}
	if set, _ := k.Extended(k.Inst(def)); set.NonSemantic() {
		return aNonSemantic
	}
	return aValue
}

// String names the first of the kinds.
func (r role) String() string {
	switch {
	case r&aValue != 0:
		return "a value"
	case r&aType != 0:
		return "a type"
	case r&aFunction != 0:
		return "a function"
	case r&aLabel != 0:
		return "a label"
	case r&aNonSemantic != 0:
		return "the result of a non-semantic instruction"
	}
	return "a string, import or other untyped id"
}

// forwardPointers holds the first OpTypeForwardPointer for each pointer type.
type forwardPointers map[spirv.ID]spirv.Index

// announced reports whether user is a type declaration that follows an OpTypeForwardPointer for id.
func (k *checker) announced(user spirv.Inst, id spirv.ID) bool {
	pointers := check.Shared(k.Context, func(c *check.Context) *forwardPointers {
		pointers := forwardPointers{}
		for inst := range c.With(grammar.OpTypeForwardPointer) {
			if _, known := pointers[inst.ID(0)]; !known {
				pointers[inst.ID(0)] = inst.Index
			}
		}
		return &pointers
	})
	at, ok := (*pointers)[id]
	return ok && at < user.Index && (k.kindAt(user.Index) == aType || user.Op == grammar.OpTypeStructContinuedINTEL)
}

// undefinedIDs holds, for each id without a definition, the one use to report.
type undefinedIDs map[spirv.ID]spirv.Index

func (k *checker) reportUndefined(inst spirv.Inst, id spirv.ID) {
	if (*check.Shared(k.Context, findUndefined))[id] == inst.Index {
		k.Errorf(inst, diag.IDUndefined, "%v is used but never defined", id)
	}
}

// findUndefined picks each id's first use, but prefers code and declarations to the names and annotations before them.
func findUndefined(c *check.Context) *undefinedIDs {
	uses := undefinedIDs{}
	for inst := range c.All() {
		for at, kind := range c.Kinds(inst) {
			id := spirv.ID(inst.Words[at])
			if !kind.IsUse() || c.DefIndex(id) != spirv.NoIndex {
				continue
			}
			if first, ok := uses[id]; !ok || SectionOf(c.Op(first)) < Declarations && SectionOf(inst.Op) >= Declarations {
				uses[id] = inst.Index
			}
		}
	}
	return &uses
}
