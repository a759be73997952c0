package passes

import (
	"slices"
	"strconv"
	"strings"

	"github.com/spvreq/spvreq/llvm/internal/ir"
	"github.com/spvreq/spvreq/llvm/internal/legalize"
)

// Intel's compiler keeps the kind of a buffer, plus one, in bits 16 and up of an address space.
const (
	resourceSpace ir.AddrSpace = 3 << 16
	bindlessSpace ir.AddrSpace = 6 << 16
)

// lowerImagesToGenISA turns image reads into the ldptr intrinsic of Intel's compiler.
func lowerImagesToGenISA(c *legalize.Context) {
	if !declaresImageBuiltins(c.Module) {
		return
	}
	bindless := bindlessFunctions(c.Module)
	c.Module.EachDefinition(func(f *ir.Function) {
		if !bindless(f) {
			return
		}
		names := namer{function: f}
		rewriteImageCalls(f, c.Report, handleBits, func(builtin imageBuiltin) bool {
			names.collect()
			return !builtin.writes()
		}, names.buildLoad)
	})
}

// bindlessFunctions says which functions use bindless images. Without metadata from Intel's compiler, all do.
func bindlessFunctions(m *ir.Module) func(*ir.Function) bool {
	roots := m.Named("IGCMetadata")
	if roots == nil {
		return func(*ir.Function) bool { return true }
	}
	listed, described := map[*ir.Value]bool{}, map[*ir.Value]bool{}
	for _, node := range m.Named("igc.functions") {
		listed[node.At(0).Constant()] = true
	}
	var settings *ir.Metadata
	if at := slices.IndexFunc(roots, func(n *ir.Metadata) bool { return n.At(0).Str() == "ModuleMD" }); at >= 0 {
		settings = roots[at]
	}
	for _, field := range child(settings, "FuncMD").Fields() {
		if strings.HasPrefix(field.Node.At(0).Str(), "FuncMDMap[") {
			described[field.Node.At(1).Constant()] = true
		}
	}
	enabled, _ := child(settings, "UseBindlessImage").At(1).Uint()
	return func(f *ir.Function) bool { return enabled != 0 && listed[&f.Value] && described[&f.Value] }
}

// child returns the operand of a node that is a node starting with a name, or nil.
func child(parent *ir.Metadata, name string) *ir.Metadata {
	for _, field := range parent.Fields() {
		if field.Node.At(0).Str() == name {
			return field.Node
		}
	}
	return nil
}

// A namer gives new values names that are not yet used in their function.
type namer struct {
	function *ir.Function
	taken    map[string]bool
	suffix   int
}

// collect must run before the function is rewritten.
func (n *namer) collect() {
	if n.taken != nil {
		return
	}
	n.taken = map[string]bool{}
	for _, param := range n.function.Params {
		n.taken[param.Name] = true
	}
	for inst := range n.function.Instructions() {
		n.taken[inst.Name], n.taken[inst.Block.Label.Name] = true, true
	}
}

func (n *namer) name(v *ir.Value, base string) *ir.Value {
	for v.Name = base; n.taken[v.Name]; v.Name = base + strconv.Itoa(n.suffix) {
		n.suffix++
	}
	n.taken[v.Name] = true
	return v
}

func (n *namer) buildLoad(b *ir.Builder, image imageCall) *ir.Value {
	zero, vector, lod := b.I32(0), image.call.Args[1], image.call.Args[2]
	at := [...]*ir.Value{vector, zero, zero}
	for i := 0; i < image.coordinates && vector.Type.IsVector(); i++ {
		at[i] = n.name(b.Inst(ir.OpExtractElement, vector.Type.Elem, vector, b.I32(int64(i))), "Coord"+"XYZ"[i:i+1])
	}
	m := b.Function.Module
	paired := b.Undef(m.PointerTo(b.Types.Float, resourceSpace))
	pointer := n.name(b.Inst(ir.OpIntToPtr, m.PointerTo(b.Types.Float, bindlessSpace), image.handle), "bindless_img")
	name := ir.Overload("llvm.genx.GenISA.ldptr", image.call.Type, paired.Type, pointer.Type)
	return b.CallNamed(name, image.call.Type, at[0], at[1], lod, at[2], paired, pointer, zero, zero, zero)
}
