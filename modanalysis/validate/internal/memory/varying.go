package memory

import (
	"cmp"
	"iter"

	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/internal/check"
	"github.com/spvreq/spvreq/internal/facts"
	"github.com/spvreq/spvreq/modanalysis/validate/internal/survey"
	"github.com/spvreq/spvreq/spirv"
	"github.com/spvreq/spvreq/spirv/diag"
)

// An origin is what is known of where a pointer may come from.
type origin struct {
	// varies marks a variable pointer.
	varies bool
	// matrix is an access chain that reaches a matrix. It is 0 if there is none.
	matrix spirv.Index
	// buffer is the variable pointed into: 0 if none is known, and severalBuffers if there is more than one.
	buffer spirv.Index
	// blocks is an untyped variable of an array of blocks, if the pointer may be to that whole array.
	blocks spirv.Index
}

const severalBuffers spirv.Index = -1

func (o origin) join(other origin) origin {
	if o.buffer != 0 && other.buffer != 0 && o.buffer != other.buffer {
		o.buffer = severalBuffers
	}
	return origin{o.varies || other.varies, cmp.Or(o.matrix, other.matrix), cmp.Or(o.buffer, other.buffer), cmp.Or(o.blocks, other.blocks)}
}

// A flow follows pointers through the module. Its nodes are instructions. That of a
// function stands for what it returns, and that of a variable which holds pointers for those.
type flow struct {
	*check.Context
	origins []origin
	// edges holds a list for each node: first leads to its start, and 0 ends it.
	first []int32
	edges []flowEdge
}

type flowEdge struct {
	to   spirv.Index
	next int32
}

func checkVariablePointers(c *check.Context) {
	if !pointersAreLogical(c) || !c.Has(grammar.CapabilityVariablePointersStorageBuffer) {
		return
	}
	f := flow{Context: c, origins: make([]origin, c.Len()), first: make([]int32, c.Len()), edges: make([]flowEdge, 1)}
	var function spirv.ID
	for inst := range c.All() {
		if inst.Op == grammar.OpFunction {
			function = inst.Result()
		}
		f.add(inst, function)
	}
	f.propagate()
	for inst := range c.All() {
		f.check(inst)
	}
}

func canVary(t *facts.Type) bool { return t.IsPointer() && survey.CanVary(t.Storage) }

func (f *flow) link(from, to spirv.ID) {
	source, sink := f.DefIndex(from), f.DefIndex(to)
	if source != spirv.NoIndex && sink != spirv.NoIndex {
		f.edges = append(f.edges, flowEdge{sink, f.first[source]})
		f.first[source] = int32(len(f.edges) - 1)
	}
}

func (f *flow) holder(pointer spirv.ID) spirv.ID { return survey.Root(f.Context, pointer).Result() }

func (f *flow) add(inst spirv.Inst, function spirv.ID) {
	switch {
	case inst.Op == grammar.OpStore && canVary(f.TypeOf(inst.ID(1))):
		f.link(inst.ID(1), f.holder(inst.ID(0)))
	case inst.Op == grammar.OpReturnValue && canVary(f.TypeOf(inst.ID(0))):
		f.link(inst.ID(0), function)
	case inst.Op == grammar.OpFunctionCall:
		f.addArguments(inst)
	case inst.Op == grammar.OpVariable && canVary(f.TypeOf(inst.ID(1))):
		f.link(inst.ID(1), inst.Result())
	}
	if canVary(f.ResultType(inst)) {
		f.addPointer(inst)
	}
}

func (f *flow) addArguments(call spirv.Inst) {
	callee := f.DefIndex(call.ID(0))
	if f.DefOp(call.ID(0)) != grammar.OpFunction {
		return
	}
	for i, argument := range call.From(1) {
		parameter := f.Inst(callee + 1 + spirv.Index(i))
		switch t := f.ResultType(parameter); {
		case parameter.Op != grammar.OpFunctionParameter:
			return
		case canVary(t):
			f.link(spirv.ID(argument), parameter.Result())
		case t.IsPointer() && f.Elem(t).Holds(facts.HasLogicalPointer):
			f.link(f.holder(spirv.ID(argument)), parameter.Result())
			f.link(parameter.Result(), f.holder(spirv.ID(argument)))
		}
	}
}

func (f *flow) addPointer(inst spirv.Inst) {
	own := &f.origins[inst.Index]
	own.varies = pointerUseOf(inst.Op).result == ifVariable && inst.Op != grammar.OpFunction
	switch inst.Op {
	case grammar.OpVariable, grammar.OpUntypedVariableKHR:
		own.buffer = inst.Index
		if inst.Op == grammar.OpUntypedVariableKHR && isBlockArray(f.Context, survey.VariableOf(f.Context, inst).Data) {
			own.blocks = inst.Index
		}
	case grammar.OpLoad:
		f.link(f.holder(inst.ID(0)), inst.Result())
	case grammar.OpCopyObject, grammar.OpFunctionCall:
		f.link(inst.ID(0), inst.Result())
	case grammar.OpSelect, grammar.OpPhi:
		for choice := range choices(inst) {
			f.link(choice, inst.Result())
		}
	}
	if chain, ok := survey.ChainOf(f.Context, inst); ok {
		f.link(chain.Base, inst.Result())
		if entersMatrix(f.Context, &chain) {
			own.matrix = inst.Index
		}
	}
}

// choices yields the values that an OpSelect or OpPhi chooses among.
func choices(inst spirv.Inst) iter.Seq[spirv.ID] {
	first, step := 0, 2
	if inst.Op == grammar.OpSelect {
		first, step = 1, 1
	}
	return func(yield func(spirv.ID) bool) {
		for i := first; i < inst.NumOperands() && yield(inst.ID(i)); i += step {
		}
	}
}

func entersMatrix(c *check.Context, chain *survey.Chain) bool {
	t := chain.BaseType
	for i := 0; i < len(chain.Indexes) && t.Op != grammar.OpTypeMatrix; i++ {
		t = memberType(c, t, spirv.ID(chain.Indexes[i]))
	}
	return t.Op == grammar.OpTypeMatrix
}

// propagate is linear, because an origin can change only five times.
func (f *flow) propagate() {
	var work []spirv.Index
	for node, o := range f.origins {
		if o != (origin{}) {
			work = append(work, spirv.Index(node))
		}
	}
	for len(work) > 0 {
		node := work[len(work)-1]
		work = work[:len(work)-1]
		for at := f.first[node]; at != 0; at = f.edges[at].next {
			to := f.edges[at].to
			if joined := f.origins[to].join(f.passed(node, to)); joined != f.origins[to] {
				f.origins[to], work = joined, append(work, to)
			}
		}
	}
}

// passed returns what the origin of one node says of the next. An index leads into an array of blocks, to one of them.
func (f *flow) passed(from, to spirv.Index) origin {
	o := f.origins[from]
	if chain, _ := survey.ChainOf(f.Context, f.Inst(to)); len(chain.Indexes) > 0 {
		o.blocks = 0
	}
	return o
}

func (f *flow) originOf(id spirv.ID) origin {
	if !canVary(f.TypeOf(id)) {
		return origin{}
	}
	return f.origins[f.DefIndex(id)]
}

func (f *flow) check(inst spirv.Inst) {
	switch inst.Op {
	case grammar.OpArrayLength, grammar.OpUntypedArrayLengthKHR:
		if pointer, _, _ := arrayLengthOperands(f.Context, inst); f.originOf(pointer).varies {
			f.Errorf(inst, diag.VariablePointer, "the length of an array cannot be asked through the variable pointer %v", pointer)
		}
	case grammar.OpLoad:
		f.checkUntypedView(inst, inst.ID(0), f.ResultType(inst))
	case grammar.OpStore:
		f.checkUntypedView(inst, inst.ID(0), f.TypeOf(inst.ID(1)))
	case grammar.OpSelect, grammar.OpPhi:
		f.checkOneBuffer(inst)
	}
	// Only where a pointer starts to vary, so that what derives from it is not reported again.
	if t := f.ResultType(inst); canVary(t) && inst.Op != grammar.OpFunction && pointerUseOf(inst.Op).result == ifVariable {
		if chain := f.origins[inst.Index].matrix; chain != 0 {
			f.Errorf(f.Inst(chain), diag.VariablePointer, "this pointer into a matrix becomes a variable pointer, which cannot point to a matrix or a part of one")
		} else if t.Op == grammar.OpTypePointer {
			f.checkPointee(inst, f.Elem(t))
		} else if array := f.origins[inst.Index].blocks; array != 0 {
			f.checkPointee(inst, survey.VariableOf(f.Context, f.Inst(array)).Data)
		}
	}
	if chain, ok := survey.ChainOf(f.Context, inst); ok && chain.Untyped && (isBlockArray(f.Context, chain.BaseType) || entersMatrix(f.Context, &chain)) {
		f.checkUntypedView(inst, chain.Base, chain.BaseType)
	}
}

// checkUntypedView checks the type that an instruction gives to what an untyped pointer points to.
func (f *flow) checkUntypedView(inst spirv.Inst, pointer spirv.ID, view *facts.Type) {
	if f.TypeOf(pointer).Op == grammar.OpTypeUntypedPointerKHR && f.originOf(pointer).varies {
		f.checkPointee(inst, view)
	}
}

func (f *flow) checkPointee(inst spirv.Inst, pointee *facts.Type) {
	if isBlockArray(f.Context, pointee) {
		f.Errorf(inst, diag.VariablePointer, "a variable pointer cannot point to %v, which is an array of blocks", pointee)
	} else if survey.Holds(f.Context, pointee, survey.Matrix) {
		f.Errorf(inst, diag.VariablePointer, "a variable pointer cannot point to %v, which is or holds a matrix", pointee)
	}
}

func (f *flow) checkOneBuffer(inst spirv.Inst) {
	if f.Has(grammar.CapabilityVariablePointers) || f.ResultType(inst).Storage != grammar.StorageClassStorageBuffer {
		return
	}
	var buffer spirv.Index
	for choice := range choices(inst) {
		next := f.originOf(choice).buffer
		// A choice among several buffers that is chosen again has had its report.
		source := survey.Root(f.Context, choice).Op
		if next == severalBuffers && source != grammar.OpSelect && source != grammar.OpPhi || buffer != 0 && next != 0 && next != buffer {
			f.Errorf(inst, diag.VariablePointer, "%v chooses among pointers into different buffers", inst.Op).
				Suggest("keep to one buffer, or declare the VariablePointers capability")
			return
		}
		buffer = cmp.Or(buffer, next)
	}
}
