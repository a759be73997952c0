package emit

import (
	"slices"

	"github.com/spvreq/spvreq/llvm/internal/ir"
	"github.com/spvreq/spvreq/llvm/internal/mangle"
)

// An inference chooses what one function's pointers point to, in one walk. Pointers
// that flow into each other form a class, and each class takes the first pointee
// that a use or a definition suggests. A slot, which is an alloca of one pointer,
// stands for the class of what is stored in it.
type inference struct {
	*emitter
	// Both tables are by Value.ID. A class's pointee is kept at its root.
	parents  []int32
	pointees []*ir.Type
}

// chooseSignature gives f an id and a lowered type. It is called on callees before their callers.
func (e *emitter) chooseSignature(f *ir.Function) {
	state := &e.globals[f.ID]
	parents := e.body.parents[:0]
	// The place after the values stands for the result.
	result := f.NumValues
	for i := range result + 1 {
		parents = append(parents, i)
	}
	e.body.parents = parents
	n := inference{e, parents, make([]*ir.Type, len(parents))}
	n.parameters(f)
	for _, block := range f.Blocks {
		for _, inst := range block.Insts {
			n.instruction(inst, result)
		}
	}
	for i := range n.pointees {
		n.pointees[i] = n.pointees[n.root(int32(i))]
	}
	params := make([]*ir.Type, len(f.ValueType.Fields))
	for i, t := range f.ValueType.Fields {
		pointee := e.statedPointee(f.Attrs.Param(i))
		if pointee == nil && i < len(f.Params) {
			pointee = n.pointees[f.Params[i].ID]
		}
		params[i] = e.lowerAs(t, pointee)
	}
	state.pointees = n.pointees
	state.value = value{e.NewID(), atLoadTime, e.types.Function(e.lowerAs(f.ValueType.Elem, n.pointees[result]), params, false)}
}

// statedPointee returns the pointee that a parameter's attributes require, or nil.
func (e *emitter) statedPointee(attrs ir.AttrSet) *ir.Type {
	for i := range attrs {
		if a := &attrs[i]; a.Type != nil && (a.Key == "byval" || a.Key == "sret" || a.Key == "byref" || a.Key == "elementtype") {
			return e.lower(a.Type)
		}
	}
	return nil
}

// parameters starts from what the signature says, so that an import tends to match its export.
func (n *inference) parameters(f *ir.Function) {
	var mangled []*mangle.Type
	if _, isMangled := mangle.Base(f.Name); isMangled {
		signature, _ := mangle.Parse(f.Name)
		mangled = signature.Params
	}
	for i, param := range f.Params {
		if !param.Type.IsPointer() {
			continue
		}
		n.suggest(param, n.statedPointee(f.Attrs.Param(i)))
		if typed := param.Type.Elem; typed != nil && isPlain(typed) {
			n.suggest(param, typed)
		}
		if len(mangled) == len(f.Params) {
			n.suggest(param, n.mangledPointee(mangled[i]))
		}
	}
}

// mangledPointee returns the number or vector that a mangled pointer type points to, or nil.
func (e *emitter) mangledPointee(pointer *mangle.Type) *ir.Type {
	if pointer.Kind != mangle.Pointer {
		return nil
	}
	var t *ir.Type
	switch scalar := pointer.Scalar(); {
	case pointer.Elem != scalar && (pointer.Elem.Kind != mangle.Vector || pointer.Elem.Elem != scalar):
		return nil
	case scalar.Kind == mangle.Signed, scalar.Kind == mangle.Unsigned:
		t = e.types.Int(scalar.Bits)
	case scalar.Kind == mangle.Float && scalar.Bits == 16:
		t = e.types.Half
	case scalar.Kind == mangle.Float && scalar.Bits == 32:
		t = e.types.Float
	case scalar.Kind == mangle.Float && scalar.Bits == 64:
		t = e.types.Double
	default:
		return nil
	}
	if pointer.Elem.Kind == mangle.Vector {
		t = e.types.Vector(t, uint64(pointer.Elem.Lanes))
	}
	if !isPlain(t) {
		return nil
	}
	return t
}

func (n *inference) instruction(inst *ir.Value, result int32) {
	switch inst.Op {
	case ir.OpLoad:
		n.access(inst.Args[0], inst)
	case ir.OpStore:
		n.access(inst.Args[1], inst.Args[0])
	case ir.OpAtomicRMW, ir.OpCmpXchg:
		n.suggest(inst.Args[0], n.lower(inst.Args[1].Type))
	case ir.OpGEP:
		n.suggest(inst.Args[0], n.lower(inst.Aux))
	case ir.OpPhi, ir.OpSelect, ir.OpBitcast, ir.OpAddrSpaceCast:
		if inst.Type.IsPointer() {
			for _, operand := range inst.Args {
				n.join(inst.ID, operand)
			}
		}
	case ir.OpRet:
		if len(inst.Args) > 0 {
			n.join(result, inst.Args[0])
		}
	case ir.OpCall:
		n.call(inst)
	}
}

func isSlot(v *ir.Value) bool { return v.Op == ir.OpAlloca && v.Aux.IsPointer() }

// access notes that content is loaded from or stored to address.
func (n *inference) access(address, content *ir.Value) {
	if isSlot(address) && content.Type == address.Aux {
		n.join(address.ID, content)
	} else {
		n.suggest(address, n.lower(content.Type))
	}
}

func (n *inference) call(call *ir.Value) {
	callee := call.Called()
	if callee == nil || call.Aux != callee.ValueType {
		return
	}
	state := &n.globals[callee.ID]
	if state.builtin != nil {
		if !slices.ContainsFunc(call.Aux.Fields, (*ir.Type).IsPointer) && !call.Aux.Vararg {
			return
		}
		s := n.siteOf(call)
		for i, arg := range s.args {
			if arg.Type.IsPointer() {
				n.suggest(arg, n.requiredPointee(&s, i))
			}
		}
		return
	}
	// Within a cycle of calls, the callee may have no signature yet.
	if state.t == nil {
		return
	}
	for i, param := range state.t.Fields {
		if param.IsPointer() {
			n.suggest(call.Args[i], param.Elem)
		}
	}
	if state.t.Elem.IsPointer() {
		n.suggest(call, state.t.Elem.Elem)
	}
}

// fixedPointee returns the pointee that v has by its definition, and nil if that is a free choice.
func (n *inference) fixedPointee(v *ir.Value) *ir.Type {
	switch v.Op {
	case ir.OpAlloca:
		return n.lower(v.Aux)
	case ir.OpGEP:
		return n.lower(indexedType(v.Aux, v.Args[min(2, len(v.Args)):]))
	case ir.OpVariable:
		return n.lower(v.Global().ValueType)
	}
	return nil
}

func isFree(v *ir.Value) bool { return v.IsLocal() && v.Op != ir.OpAlloca && v.Op != ir.OpGEP }

// join puts v, if it is a pointer, in a class.
func (n *inference) join(class int32, v *ir.Value) {
	if !v.Type.IsPointer() {
		return
	}
	if !isFree(v) {
		n.suggestTo(class, n.fixedPointee(v))
		return
	}
	if a, b := n.root(class), n.root(v.ID); a != b {
		// The older value has had more chances to learn its pointee.
		a, b = min(a, b), max(a, b)
		n.parents[b] = a
		n.suggestTo(a, n.pointees[b])
	}
}

func (n *inference) suggest(v *ir.Value, pointee *ir.Type) {
	if isFree(v) {
		n.suggestTo(v.ID, pointee)
	}
}

// suggestTo ignores bytes, which is what a class with no suggestion gets anyway.
func (n *inference) suggestTo(class int32, pointee *ir.Type) {
	if root := n.root(class); n.pointees[root] == nil && pointee != n.types.I8 {
		n.pointees[root] = pointee
	}
}

func (n *inference) root(class int32) int32 {
	for n.parents[class] != class {
		n.parents[class] = n.parents[n.parents[class]]
		class = n.parents[class]
	}
	return class
}

// indexedType returns the part of t that the indices of a GEP, after its first, lead to.
func indexedType(t *ir.Type, indices []*ir.Value) *ir.Type {
	for _, index := range indices {
		if part := t.Member(index.Bits); part != nil {
			t = part
		} else if isCooperativeMatrix(t) {
			t = t.Fields[0]
		}
	}
	return t
}

func isCooperativeMatrix(t *ir.Type) bool {
	return t.Kind == ir.TargetKind && t.Name == "spirv.CooperativeMatrixKHR" && len(t.Fields) > 0
}
