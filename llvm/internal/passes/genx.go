package passes

import (
	"cmp"
	"strings"

	"github.com/spvreq/spvreq/llvm/internal/ir"
	"github.com/spvreq/spvreq/llvm/internal/legalize"
	"github.com/spvreq/spvreq/llvm/internal/verify"
	"github.com/spvreq/spvreq/spirv/diag"
)

// genXKind tells apart Intel's intrinsics that read and write memory.
type genXKind uint8

const (
	notGenX genXKind = iota
	volatileLoad
	volatileStore
	predicatedLoad
	predicatedStore
)

var genXIntrinsics = [...]struct{ name, operands string }{
	volatileLoad:    {"llvm.genx.vload", "a pointer, and returns a value"},
	volatileStore:   {"llvm.genx.vstore", "a value and a pointer"},
	predicatedLoad:  {"llvm.genx.GenISA.PredicatedLoad", "a pointer, a constant alignment, an i1 and a value of its result's type"},
	predicatedStore: {"llvm.genx.GenISA.PredicatedStore", "a pointer, a value, a constant alignment and an i1"},
}

func genXKindOf(f *ir.Function) genXKind {
	if f == nil || !f.HasPrefix("llvm.genx.") {
		return notGenX
	}
	for kind := volatileLoad; kind <= predicatedStore; kind++ {
		if suffix, ok := strings.CutPrefix(f.Name, genXIntrinsics[kind].name); ok && (suffix == "" || suffix[0] == '.') {
			return kind
		}
	}
	return notGenX
}

// An access is a load or a store, as an instruction or as one of those intrinsics.
type access struct {
	pointer *ir.Value
	// value is what a store writes, or what a predicated load gives when it reads nothing.
	value *ir.Value
	// predicate is nil unless the access is predicated.
	predicate *ir.Value
	align     ir.Align
}

// genXAccess reads the operands of a call, and reports whether they are what its intrinsic takes.
func genXAccess(kind genXKind, call *ir.Value) (a access, ok bool) {
	var align *ir.Value
	switch args := call.CallArgs(); {
	case kind == volatileLoad && len(args) == 1:
		return access{pointer: args[0]}, args[0].Type.IsPointer() && !call.Type.IsVoid()
	case kind == volatileStore && len(args) == 2 && call.Type.IsVoid():
		return access{pointer: args[1], value: args[0]}, args[1].Type.IsPointer()
	case kind == predicatedLoad && len(args) == 4 && args[3].Type == call.Type:
		a, align = access{pointer: args[0], predicate: args[2], value: args[3]}, args[1]
	case kind == predicatedStore && len(args) == 4 && call.Type.IsVoid():
		a, align = access{pointer: args[0], predicate: args[3], value: args[1]}, args[2]
	default:
		return a, false
	}
	const largestAlign = 1 << 32
	bytes, constant := align.Uint()
	a.align = min(ir.AlignOf(bytes), ir.AlignOf(largestAlign))
	return a, constant && a.pointer.Type.IsPointer() && a.predicate.Type.IsBool()
}

func lowerGenXMemory(c *legalize.Context) {
	if !declares(c.Module, func(f *ir.Function) bool { return genXKindOf(f) != notGenX }) {
		return
	}
	unsized := verify.Types(c.Module, func(*ir.Type, *diag.Rule, string) {})
	c.Module.EachDefinition(func(f *ir.Function) {
		f.Rewrite(func(b *ir.Builder, inst *ir.Value) *ir.Value {
			kind := genXKindOf(inst.Called())
			if kind == notGenX {
				return inst
			}
			a, ok := genXAccess(kind, inst)
			if !ok || unsized[cmp.Or(a.value, inst).Type.Index] {
				c.Report.Errorf(f, inst, diag.IRBuiltin, "%s takes %s", genXIntrinsics[kind].name, genXIntrinsics[kind].operands)
				return inst
			}
			return lowerAccess(b, inst, a)
		})
	})
}

func lowerAccess(b *ir.Builder, call *ir.Value, a access) *ir.Value {
	if a.predicate == nil {
		plain := plainAccess(b, call, a)
		plain.Flags |= ir.Volatile
		return plain
	}
	if always, constant := a.predicate.Uint(); constant && always != 0 {
		return plainAccess(b, call, a)
	}
	before, guarded, after := b.Block(), b.Function.NewBlock(), b.Function.NewBlock()
	b.Branch(a.predicate, guarded, after)
	b.Start(guarded)
	plain := plainAccess(b, call, a)
	b.Jump(after)
	if b.Start(after); call.Type.IsVoid() {
		return nil
	}
	return b.Inst(ir.OpPhi, call.Type, plain, guarded.Label, a.value, before.Label)
}

func plainAccess(b *ir.Builder, call *ir.Value, a access) (plain *ir.Value) {
	if call.Type.IsVoid() {
		plain = b.Store(a.value, a.pointer, a.align)
	} else {
		plain = b.Load(call.Type, a.pointer, a.align)
		plain.Name = call.Name
	}
	setAttachments(plain, call.Details().Attachments)
	return plain
}

func setAttachments(inst *ir.Value, attachments []ir.Attachment) {
	if len(attachments) > 0 {
		inst.Amend().Attachments = attachments
	}
}
