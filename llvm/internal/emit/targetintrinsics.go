package emit

import (
	"strings"

	"github.com/spvreq/spvreq/llvm/internal/ir"
	"github.com/spvreq/spvreq/llvm/internal/legalize"
)

// TargetIntrinsics renames what clang makes of its __builtin_spirv_* functions. It runs before legalization, which refuses intrinsics that it does not know.
var TargetIntrinsics = legalize.Pass{
	Name: "spv-intrinsics", Summary: "turns the llvm.spv.* intrinsics of kernels into __spirv_* calls", Run: renameTargetIntrinsics,
}

// targetIntrinsics has each name before those that it starts with.
var targetIntrinsics = [...]struct{ name, builtin string }{
	{"generic.cast.to.ptr.explicit", "GenericCastToPtrExplicit"},
	{"global.offset", "BuiltInGlobalOffset"},
	{"global.size", "BuiltInGlobalSize"},
	{"group.id", "BuiltInWorkgroupId"},
	{"num.subgroups", "BuiltInNumSubgroups"},
	{"num.workgroups", "BuiltInNumWorkgroups"},
	{"subgroup.id", "BuiltInSubgroupId"},
	{"subgroup.local.invocation.id", "BuiltInSubgroupLocalInvocationId"},
	{"subgroup.max.size", "BuiltInSubgroupMaxSize"},
	{"subgroup.size", "BuiltInSubgroupSize"},
	{"thread.id.in.group", "BuiltInLocalInvocationId"},
	{"thread.id", "BuiltInGlobalInvocationId"},
	{"workgroup.size", "BuiltInWorkgroupSize"},
}

func renameTargetIntrinsics(c *legalize.Context) {
	const prefix = "llvm.spv."
	builtins := map[*ir.Function]string{}
	for _, g := range c.Module.Globals {
		for i := 0; i < len(targetIntrinsics) && g.Function != nil && g.HasPrefix(prefix); i++ {
			if known := targetIntrinsics[i]; strings.HasPrefix(g.Name+".", prefix+known.name+".") {
				builtins[g.Function] = ir.Overload(builtinPrefix+known.builtin, g.ValueType)
				break
			}
		}
	}
	if len(builtins) == 0 {
		return
	}
	c.Module.EachDefinition(func(f *ir.Function) {
		for inst := range f.Instructions() {
			if name := builtins[inst.Called()]; name != "" {
				inst.Args[len(inst.Args)-1] = &c.Module.Declare(name, inst.Aux).Value
			}
		}
	})
}
