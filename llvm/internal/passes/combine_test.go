package passes

import (
	"fmt"
	"strings"
	"testing"

	"github.com/spvreq/spvreq/llvm/internal/irtest"
)

// storing returns a kernel in which %pN points N bytes into %p0, and P is the type of those pointers.
func storing(lines string) string {
	var source strings.Builder
	source.WriteString("define spir_kernel void @k(P %p0, P %q, P noalias %own, ptr addrspace(3) %local, i32 %i, i1 %c) {\n%slot = alloca i32\n")
	for n := 1; n <= 40; n++ {
		fmt.Fprintf(&source, "%%p%d = getelementptr i8, P %%p0, i64 %[1]d\n", n)
	}
	return strings.ReplaceAll(source.String()+lines+"\nret void\n}\ndeclare void @pure() memory(none)\n", "P ", "ptr addrspace(1) ")
}

func TestWhatStopsCombining(t *testing.T) {
	for between, combined := range map[string]bool{
		"":                                     true,
		"load i32, P %p8":                      true,
		"load i32, P %p4":                      true,
		"load i32, P %own":                     true,
		"load i32, ptr %slot":                  true,
		"store i32 0, ptr addrspace(3) %local": true,
		strings.Repeat("add i8 0, 0\n", 149):   true,
		strings.Repeat("bitcast i8 0 to i8\n", 200): true,

		strings.Repeat("add i8 0, 0\n", 150):         false,
		"load i8, P %p3":                             false,
		"store i8 0, P %p3":                          false,
		"load i32, P %q":                             false,
		"store i32 0, P %q":                          false,
		"load volatile i32, ptr %slot":               false,
		"load atomic i32, P %own unordered, align 4": false,
		"fence acquire":                              false,
		"call void @pure()":                          false,
		"br label %next\nnext:":                      false,
	} {
		printed := rewrite(t, "combine-stores", storing("store i32 1, P %p0\n"+between+"\nstore i32 2, P %p4"), nil)
		if strings.Contains(printed, "store <2 x i32> <i32 1, i32 2>, ptr addrspace(1) %p0, align 4") != combined {
			t.Errorf("with %.40q between, want combined = %v", between, combined)
		}
	}
}

func stores(t string, size, count int) string {
	var lines strings.Builder
	for i := range count {
		fmt.Fprintf(&lines, "store %s %d, P %%p%d, align %d\n", t, i+1, i*size, size)
	}
	return lines.String()
}

func TestCombinedForms(t *testing.T) {
	predicated := func(offset int, predicate string) string {
		return fmt.Sprintf("call void @llvm.genx.GenISA.PredicatedStore.p1.i32(P %%p%d, i32 %[1]d, i64 4, i1 %s)\n", offset, predicate)
	}
	indexed := func(flag string) string {
		return "%j = add " + flag + " i32 %i, 1\n%a = getelementptr i32, P %q, i32 %i\n%b = getelementptr i32, P %q, i32 %j\nstore i32 2, P %b\nstore i32 1, P %a"
	}
	for _, c := range []struct{ name, lines, denied, want string }{
		{"three words", stores("i32", 4, 3), "", "store <3 x i32> <i32 1, i32 2, i32 3>"},
		{"the most", stores("i32", 4, 10), "", "i32 8>, ptr addrspace(1) %p0, align 4\n  store <2 x i32> <i32 9, i32 10>"},
		{"no long vectors", stores("i32", 4, 8), "Vector16", "store <4 x i32> <i32 5, i32 6, i32 7, i32 8>"},
		{"unaligned bytes", stores("i8", 1, 4), "", "store <4 x i8> <i8 1, i8 2, i8 3, i8 4>"},
		{"aligned bytes", strings.Replace(stores("i8", 1, 4), "align 1", "align 4", 1), "", "store i32 67305985,"},
		{"two bytes", strings.Replace(stores("i8", 1, 2), "align 1", "align 2", 1), "", "store i16 513,"},
		{"no shorts", strings.Replace(stores("i8", 1, 2), "align 1", "align 2", 1), "Int16", "store <2 x i8> <i8 1, i8 2>"},
		{"one predicate", predicated(4, "%c") + predicated(0, "%c"), "", ".p1.v2i32(ptr addrspace(1) %p0, <2 x i32> <i32 0, i32 4>, i64 4, i1 %c)"},
		{"two predicates", predicated(4, "%c") + predicated(0, "true"), "", "%p4, i32 4, i64 4, i1 %c)"},
		{"an index that cannot wrap", indexed("nsw"), "", "store <2 x i32> <i32 1, i32 2>, ptr addrspace(1) %a"},
		{"an index that may wrap", indexed("nuw"), "", "store i32 2, ptr addrspace(1) %b"},
		{"metadata", "store i32 1, P %p0, !tbaa !{i8 0}, !mine !{}\nstore i32 2, P %p4, !nontemporal !{i32 1}", "", "align 4, !mine !0, !nontemporal !1\n"},
	} {
		expectText(t, c.name, rewrite(t, "combine-stores", storing(c.lines), denying(t, c.denied)), c.want)
	}
	unoptimized := strings.Replace(storing(stores("i32", 4, 2)), "%c) {", "%c) noinline optnone {", 1)
	expectText(t, "optnone", rewrite(t, "combine-stores", unoptimized, nil), "store i32 2,")
}

func BenchmarkCombineStores(b *testing.B) {
	source := storing(strings.Repeat(stores("i32", 4, 10), 1000))
	b.ReportAllocs()
	for b.Loop() {
		_, faults := run(b, "combine-stores", source, nil)
		irtest.ExpectFaults(b, source, faults)
	}
}
