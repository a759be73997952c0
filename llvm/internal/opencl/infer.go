package opencl

import (
	"slices"
	"strings"

	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/llvm/internal/ir"
	"github.com/spvreq/spvreq/llvm/internal/mangle"
)

// Older IR has handles as pointers, and samplers even as integers. What they are shows in a
// struct's name, a mangled name or a kernel's metadata, and spreads to every value that they are copied to or from.

// A holder is something that may hold a handle: a value, or else a variable's content or a function's result.
type holder struct {
	value  *ir.Value
	within bool
}

// A class is a set of holders that must have one type, in a union-find forest.
type class struct {
	parent *class
	handle *ir.Type
}

func (c *class) root() *class {
	for c.parent != nil {
		if c.parent.parent != nil {
			c.parent = c.parent.parent
		}
		c = c.parent
	}
	return c
}

// An inference finds the handles of one module.
type inference struct {
	module *ir.Module
	// expected gives, for a declaration, the handle that each parameter and last the result should be, or nil.
	expected map[*ir.Function][]*ir.Type
	classes  map[holder]*class
}

func mayHoldHandle(t *ir.Type) bool { return t.IsPointer() || isInt(t, 32) }

// fits reports whether a value of type t is an old form of a handle.
func fits(t, handle *ir.Type) bool {
	return handle != nil && (t.IsPointer() || isInt(t, 32) && isPlain("sampler", handle))
}

// inferHandles returns nil for a module with no sign of an old-style handle.
func inferHandles(m *ir.Module) *inference {
	in := &inference{module: m, expected: map[*ir.Function][]*ir.Type{}, classes: map[holder]*class{}}
	for _, g := range m.Globals {
		if g.Function != nil && g.Function.IsDeclaration() {
			in.expectFrom(g.Function)
		} else if g.Function != nil && g.Function.Convention == ir.SPIRKernel {
			in.markKernel(g.Function)
		}
	}
	isHandle := func(t *ir.Type) bool { return m.TypedPointers && structHandleType(m.Types, t) != nil }
	if len(in.expected) == 0 && len(in.classes) == 0 && !slices.ContainsFunc(m.Structs, isHandle) {
		return nil
	}
	defined := m.Definitions()
	for _, step := range [...]func(*ir.Function, *ir.Value){in.connect, in.markByUse, in.markByType, in.markSampledImage} {
		for _, f := range defined {
			for _, param := range f.Params {
				step(f, param)
			}
			for inst := range f.Instructions() {
				step(f, inst)
			}
		}
	}
	return in
}

func (in *inference) markKernel(kernel *ir.Function) {
	for i, param := range kernel.Params {
		// A struct of the program's own may have a name such as queue_t.
		if mayHoldHandle(param.Type) && !kernel.Attrs.Param(i).Has("byval") {
			in.mark(param, kernelHandleType(in.module.Types, kernel, i))
		}
	}
}

// expectFrom notes the parameters and result of a declaration that its name shows to be handles, and its type does not.
func (in *inference) expectFrom(f *ir.Function) {
	types, declared := in.module.Types, f.ValueType
	count := len(declared.Fields)
	expect := func(i int, handle *ir.Type) {
		if i <= count && fits(pick(i == count, declared.Elem, fieldAt(declared, i)), handle) {
			if in.expected[f] == nil {
				in.expected[f] = make([]*ir.Type, count+1)
			}
			in.expected[f][i] = handle
		}
	}
	name, mangled := mangle.Base(f.Name)
	// These instructions take lists of events, which the translator mangles as it does one event.
	takesLists := name == "__spirv_GroupWaitEvents" || strings.HasPrefix(name, "__spirv_Enqueue")
	if strings.Contains(f.Name, "ocl_") || strings.Contains(strings.TrimPrefix(f.Name, "_Z"), "__spirv_") {
		signature, _ := mangle.Parse(f.Name)
		for i, param := range signature.Params[:min(count, len(signature.Params))] {
			handle := mangledHandleType(types, param)
			if strings.HasPrefix(name, "write_image") && strings.HasPrefix(param.Name, "ocl_image") && !strings.HasSuffix(param.Name, "_rw") {
				handle = handleType(types, strings.TrimPrefix(param.Name, "ocl_")+"_wo")
			}
			expect(i, pick(takesLists && i > 0, nil, handle))
		}
	}
	if mangled && !declared.Elem.IsPointer() {
		return
	}
	result, params, _ := strings.Cut(handleSignature(f, name), " <-")
	expect(count, handleType(types, result))
	for i, word := range strings.Fields(params) {
		if !mangled && i < count {
			expect(i, handleType(types, word))
		}
	}
}

func fieldAt(function *ir.Type, i int) *ir.Type {
	if i < len(function.Fields) {
		return function.Fields[i]
	}
	return nil
}

// handleSignature returns a signature that names the handles which a builtin's mangled name does not.
func handleSignature(f *ir.Function, name string) string {
	if d := lookUp(f.Global); d != nil {
		return d.signatures
	}
	rest, found := strings.CutPrefix(name, "__spirv_")
	if !found {
		return ""
	}
	switch op, _ := grammar.OpNamed("Op" + rest); op {
	case grammar.OpGroupAsyncCopy:
		return "event"
	case grammar.OpCreateUserEvent:
		return "clk_event"
	case grammar.OpGetDefaultQueue:
		return "queue"
	case grammar.OpConstantSampler:
		return "sampler"
	case grammar.OpReserveReadPipePackets, grammar.OpReserveWritePipePackets,
		grammar.OpGroupReserveReadPipePackets, grammar.OpGroupReserveWritePipePackets:
		return "reserve_id"
	}
	return ""
}

func (in *inference) classOf(h holder) *class {
	if in.classes[h] == nil {
		in.classes[h] = &class{}
	}
	return in.classes[h].root()
}

func (in *inference) handleOf(h holder) *ir.Type {
	if c := in.classes[h]; c != nil {
		return c.root().handle
	}
	return nil
}

// mark says that v is a handle, unless an earlier source has said which.
func (in *inference) mark(v *ir.Value, handle *ir.Type) {
	if asConstant(v).IsLocal() && fits(v.Type, handle) {
		if c := in.classOf(holder{value: v}); c.handle == nil {
			c.handle = handle
		}
	}
}

// join says that v is copied to or from a holder. Constants are shared, so they join nothing.
func (in *inference) join(v *ir.Value, h holder) {
	if !asConstant(v).IsLocal() || !mayHoldHandle(v.Type) {
		return
	}
	if from, to := in.classOf(holder{value: v}), in.classOf(h); from != to {
		from.parent, to.handle = to, pick(to.handle == nil, from.handle, to.handle)
	}
}

// asConstant sees through the load of a sampler that is a constant integer variable.
func asConstant(v *ir.Value) *ir.Value {
	if v.Op == ir.OpLoad && v.Args[0].Op == ir.OpVariable {
		if g := v.Args[0].Global(); g.Constant && g.Init != nil && g.Init.Op == ir.OpConstInt && g.Init.Type == v.Type {
			return g.Init
		}
	}
	return v
}

// copiedOperands returns the operands of inst that may become its value.
func copiedOperands(inst *ir.Value) []*ir.Value {
	switch {
	case inst.Op == ir.OpPhi, inst.Op == ir.OpFreeze, isPointerCast(inst):
		return inst.Args
	case inst.Op == ir.OpSelect:
		return inst.Args[1:]
	}
	return nil
}

// slotOf returns the local variable that pointer is, if it holds one t.
func slotOf(pointer *ir.Value, t *ir.Type) (slot holder, found bool) {
	v := withoutCasts(pointer)
	return holder{v, true}, v.Op == ir.OpAlloca && v.Aux == t
}

func (in *inference) connect(f *ir.Function, inst *ir.Value) {
	for _, operand := range copiedOperands(inst) {
		in.join(operand, holder{value: inst})
	}
	switch callee := inst.Called(); {
	case inst.Op == ir.OpLoad:
		if slot, found := slotOf(inst.Args[0], inst.Type); found {
			in.join(inst, slot)
		}
	case inst.Op == ir.OpStore:
		if slot, found := slotOf(inst.Args[1], inst.Args[0].Type); found {
			in.join(inst.Args[0], slot)
		}
	case inst.Op == ir.OpRet && len(inst.Args) > 0:
		in.join(inst.Args[0], holder{&f.Value, true})
	case callee != nil && !callee.IsDeclaration() && inst.Aux == callee.ValueType:
		in.join(inst, holder{&callee.Value, true})
		for i, param := range callee.Params {
			in.join(inst.Args[i], holder{value: param})
		}
	}
}

func (in *inference) markByUse(_ *ir.Function, inst *ir.Value) {
	if callee := inst.Called(); callee != nil && inst.Aux == callee.ValueType {
		for i, handle := range in.expected[callee] {
			in.mark(pick(i == len(callee.ValueType.Fields), inst, inst.Args[i]), handle)
		}
	}
}

func (in *inference) markByType(_ *ir.Function, v *ir.Value) {
	if v.Type.IsPointer() && v.Type.Elem != nil {
		in.mark(v, structHandleType(in.module.Types, v.Type.Elem))
	}
}

func (in *inference) markSampledImage(_ *ir.Function, inst *ir.Value) {
	callee := inst.Called()
	if callee == nil || len(inst.CallArgs()) == 0 {
		return
	}
	image := in.handleOf(holder{value: inst.Args[0]})
	if name, _ := mangle.Base(callee.Name); name == "__spirv_SampledImage" && image != nil {
		in.mark(inst, in.module.Types.Target(sampledImageType, image.Fields, image.Ints))
	}
}
