package passes

import (
	"strings"
	"testing"

	"github.com/spvreq/spvreq/llvm/internal/irtest"
)

// reading returns a kernel that reads the image %image, which lines define on line 2.
func reading(lines string) string {
	return "define spir_kernel void @k(i64 %h, i64 %other, i32 %narrow, ptr %table, <2 x i32> %at, i1 %c) { entry:\n" +
		strings.ReplaceAll(lines, "\n", " ") + `
%texel = call <4 x float> @__builtin_IB_OCL_2d_ld(i32 %image, <2 x i32> %at, i32 0)
ret void
}
declare <4 x float> @__builtin_IB_OCL_2d_ld(i32, <2 x i32>, i32)
declare void @escape(ptr)
`
}

const eitherHandle = `%a = trunc i64 %h to i32
br i1 %c, label %then, label %join
then: %b = trunc i64 SECOND to i32
br label %join
join: %image = phi i32 [ %a, %entry ], [ %b, %then ]`

func TestHandlesAreTraced(t *testing.T) {
	for lines, handle := range map[string]string{
		"%image = trunc i64 %h to i32": "%h",
		"%l = load i64, ptr %table\n%t = trunc i64 %l to i32\n%image = or i32 1, %t":                     "%l",
		"%s = alloca i32\n%t = trunc i64 %other to i32\nstore i32 %t, ptr %s\n%image = load i32, ptr %s": "%other",
		strings.Replace(eitherHandle, "SECOND", "%h", 1):                                                 "%h",
		`%s = alloca i32 %t = trunc i64 %h to i32 br i1 %c, label %a, label %b
a: store i32 %t, ptr %s br label %join b: store i32 %t, ptr %s br label %join join: %image = load i32, ptr %s`: "%h",
	} {
		expectText(t, lines, rewrite(t, "bindless-handles", reading(lines), nil), "%bindless_img = inttoptr i64 "+handle+" to ptr addrspace(393216)")
	}
}

func TestUntraceableHandles(t *testing.T) {
	for _, lines := range []string{
		"%image = add i32 %narrow, 0",
		"%image = load i32, ptr %table",
		strings.Replace(eitherHandle, "SECOND", "%other", 1),
		"%s = alloca i32\n%t = trunc i64 %h to i32\nstore i32 %t, ptr %s\ncall void @escape(ptr %s)\n%image = load i32, ptr %s",
		// The alloca may hold the handle of an earlier turn of the loop.
		`%s = alloca i32 br label %loop
loop: %l = load volatile i64, ptr %table %t = trunc i64 %l to i32 br i1 %c, label %keep, label %latch
keep: store i32 %t, ptr %s br label %latch
latch: br i1 %c, label %loop, label %done done: %image = load i32, ptr %s`,
	} {
		for _, pass := range []string{"bindless-handles", "portable-images"} {
			_, faults := run(t, pass, reading(lines), nil)
			irtest.ExpectFaults(t, lines, faults, "3:10 bindless-handle the image operand of @__builtin_IB_OCL_2d_ld cannot be traced")
		}
	}
}

func TestIntelsMetadataSwitchesTheGenISAForm(t *testing.T) {
	source := reading("%image = trunc i64 %h to i32") + `!igc.functions = !{!0}
!IGCMetadata = !{!1}
!0 = !{ptr @k, !{}}
!1 = !{!"ModuleMD", !{!"FuncMD", !{!"FuncMDMap[0]", ptr @k}}, !{!"UseBindlessImage", i1 true}}`
	for variant, converted := range map[string]bool{
		source: true,
		strings.Replace(source, "i1 true", "i1 false", 1):      false,
		strings.Replace(source, "!{ptr @k,", "!{null,", 1):     false,
		strings.Replace(source, "FuncMDMap", "FuncMDValue", 1): false,
	} {
		if printed := rewrite(t, "bindless-handles", variant, nil); strings.Contains(printed, "ldptr") != converted {
			t.Errorf("want converted = %v:\n%s", converted, printed)
		}
	}
}

const shapes = `define void @k(i64 %h, i32 %CoordX, <4 x i32> %at, i32 %lod, <2 x i32> %colour) {
  %i = trunc i64 %h to i32
  %line = call <4 x i32> @__builtin_IB_OCL_1d_ldui_ro(i32 %i, i32 %CoordX, i32 0)
  %layer = call <4 x float> @__builtin_IB_OCL_2darr_ld_rw(i32 %i, <4 x i32> %at, i32 %lod)
  call void @__builtin_IB_write_1darr_u2i(i64 %h, <2 x i32> <i32 1, i32 2>, <2 x i32> <i32 3, i32 4>, i32 0)
  ret void
}
declare <4 x i32> @__builtin_IB_OCL_1d_ldui_ro(i32, i32, i32)
declare <4 x float> @__builtin_IB_OCL_2darr_ld_rw(i32, <4 x i32>, i32)
declare void @__builtin_IB_write_1darr_u2i(i64, <2 x i32>, <2 x i32>, i32)
`

func TestImageShapes(t *testing.T) {
	expectText(t, "GenISA", rewrite(t, "bindless-handles", shapes, nil),
		"%line = call <4 x i32> @llvm.genx.GenISA.ldptr.v4i32.p196608.p393216(i32 %CoordX, i32 0, i32 0, i32 0,",
		"(i32 %CoordX1, i32 %CoordY, i32 %lod, i32 %CoordZ, ptr addrspace(196608) undef, ptr addrspace(393216) %bindless_img2,",
		"call void @__builtin_IB_write_1darr_u2i")
	expectText(t, "SPIR-V", rewrite(t, "portable-images", shapes, nil),
		`(target("spirv.Image", void, 0, 0, 0, 0, 0, 0, 0) %1, i32 %CoordX)`,
		`(target("spirv.Image", void, 1, 0, 1, 0, 0, 0, 2) %2, <4 x i32> %at, i32 2, i32 %lod)`,
		`(target("spirv.Image", void, 0, 0, 1, 0, 0, 0, 1) %3, <2 x i32> <i32 1, i32 2>, <4 x i32> <i32 3, i32 4, i32 0, i32 0>)`)
	wrong := strings.ReplaceAll(shapes, "1d_ldui_ro", "3d_ldui")
	_, faults := run(t, "portable-images", wrong, nil)
	irtest.ExpectFaults(t, wrong, faults, "3:11 ir-builtin @__builtin_IB_OCL_3d_ldui cannot have type")
}
