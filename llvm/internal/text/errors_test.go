package text_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/spvreq/spvreq/llvm/internal/irtest"
)

// inFunction puts lines in a function, so that the first is line 2.
func inFunction(lines string) string { return "define void @f(i32 %a) {\n" + lines + "\nret void\n}\n" }

var malformed = []struct {
	source string
	want   []string
}{
	{"@a = global i32", []string{"1:16 ir-syntax expected a value, but the file ends"}},
	{"@a = global [1 x i8] c\"a", []string{"1:23 ir-syntax this string or comment is never closed"}},
	{"@a = global i0 0", []string{"1:13 ir-invalid an integer type is from 1"}},
	{"@a = global i8388609 0", []string{"1:13 ir-invalid an integer type is from 1"}},
	{"@a = global <0 x i8> undef", []string{"1:13 ir-invalid a vector has from 1"}},
	{"@a = global [1 x void] undef", []string{"1:13 ir-invalid an array cannot hold void"}},
	{"@a = global float 1", []string{"1:19 ir-invalid '1' does not start a value of type float"}},
	{"@a = global float 0x3FB999999999999A", []string{"1:19 ir-invalid '0x3FB999999999999A' is not a value of type float"}},
	{"@a = global half 65520.0", []string{"1:18 ir-invalid '65520.0' is not a value of type half"}},
	{"@a = global i8 0, align 3", []string{"1:25 ir-invalid alignment 3"}},
	{"@a = global i8 0\n@a = global i8 1", []string{"2:1 ir-invalid '@a' is defined twice"}},
	{"@a = global ptr @b\n@b = addrspace(1) global i8 0", []string{"1:17 ir-invalid '@b' has type ptr addrspace(1), but is used as ptr"}},
	{"@a = global ptr @b, comdat($c), !x !1\n@d = external global %t", []string{
		"1:17 ir-invalid global '@b' is never", "1:28 ir-invalid comdat '$c' is never",
		"1:36 ir-invalid metadata '!1' is never", "2:22 ir-invalid type '%t' is never",
	}},
	{"target datalayout = \"e-i64:65\"", []string{"1:21 ir-invalid the data layout's \"i64:65\""}},
	{"define spir_kernal void @k() {\nret void\n}", []string{"1:8 ir-syntax expected a type, found 'spir_kernal'"}},
	{"%t = type { i32, %t }", []string{"1:1 ir-invalid type %t holds itself"}},
	{"%t = type { [2 x %u] }\n%u = type { %t }\n%v = type { %u }", []string{"1:1 ir-invalid type %t holds itself"}},
	{"!0 = !{i32 1 i32 2}\n!1 = !{!0,}", []string{"1:14 ir-syntax expected ',' or '}'", "2:11 ir-syntax expected a type"}},
	// A definition that cannot be read is not reported again by its users.
	{"@a = globl i8 0\n" + inFunction("store i8 0, ptr @a"), []string{"1:6 ir-syntax expected 'global'"}},
	{inFunction("%x = ad i32 1, 2\n%y = add i32 %x, 1\n%z = add i32 %y 1"), []string{
		"2:6 ir-syntax expected an instruction, found 'ad'", "4:17 ir-syntax expected ','",
	}},
	{inFunction("call void @f(i32 0)\nstor i32 0, ptr null"), []string{"3:1 ir-syntax expected an instruction, found 'stor'"}},
	{inFunction("call void @g()\ncall void @g()"), []string{"2:11 ir-invalid global '@g' is never defined"}},
	{inFunction("%x = add i32 %y, %y"), []string{"2:14 ir-invalid '%y' is never defined in this function"}},
	{inFunction("%x = add i64 %a, 1"), []string{"2:14 ir-invalid '%a' has type i32, but is used as i64"}},
	{inFunction("%x = add i8 %y, 1\n%y = add i32 1, 1"), []string{"2:13 ir-invalid '%y' has type i32, but is used as i8"}},
	{inFunction("%a = add i32 1, 1"), []string{"2:1 ir-invalid '%a' is defined twice"}},
	{inFunction("%2 = add i32 1, 1\n%1 = add i32 1, 1\n%2 = add i32 1, 1"), []string{"3:1 ir-invalid '%1' is out of order"}},
	{inFunction("%x = store i8 0, ptr null"), []string{"2:1 ir-invalid '%x' names an instruction that has no result"}},
	{inFunction("add i8 1, 1\nnext:"), []string{"3:1 ir-invalid the block before this does not end in a terminator"}},
	{inFunction("extractvalue { i8 } undef, 1"), []string{"2:1 ir-invalid the indices name no member of { i8 }"}},
	{inFunction("cleanuppad within none []"), []string{"2:1 ir-unsupported the cleanuppad instruction"}},
	{inFunction("call void @f(i32 x(( 0)") + "define void @g() { ret void }", []string{"4:1 ir-syntax expected ')', but the function ends"}},
	{"define void @f() {\n}", []string{"2:1 ir-syntax a function's body needs at least one block"}},
	{"define void @f() {\ncall void @g()\nret void\ndeclare void @g()", []string{"4:1 ir-syntax expected an instruction, found 'declare'"}},
}

func TestMalformedText(t *testing.T) {
	for _, c := range malformed {
		irtest.ExpectFaults(t, c.source, irtest.Faults(c.source), c.want...)
	}
}

func repeat(count int, line func(i int) string) string {
	var lines strings.Builder
	for i := range count {
		lines.WriteString(line(i) + "\n")
	}
	return lines.String()
}

func TestLimits(t *testing.T) {
	const depth = 20000
	nested := func(before, core, after string) string {
		return strings.Repeat(before, depth) + core + strings.Repeat(after, depth)
	}
	for name, source := range map[string]string{
		"arrays":      "@g = external global " + nested("[1 x ", "i8", "]"),
		"pointers":    "@g = external global " + nested("", "i8", "*"),
		"targets":     "@g = external global " + nested(`target("t", `, "i8", ")"),
		"expressions": "@g = global i8 " + nested("add (i8 ", "0", ", i8 1)"),
		"metadata":    "!0 = " + nested("!{", "", "}"),
		"structs":     repeat(depth, func(i int) string { return fmt.Sprintf("%%t%d = type { %%t%d }", i, i+1) }) + fmt.Sprintf("%%t%d = type {}", depth),
		"type names":  "%t0 = type i8\n" + repeat(7, func(i int) string { return fmt.Sprintf("%%t%d = type [1 x { %%t%d, %%t%[2]d }]", i+1, i) }),
		"attributes":  "attributes #0 = { " + strings.Repeat("cold ", depth) + "}",
		"digits":      "@g = global i8388608 " + strings.Repeat("9", 2*depth),
		"wide values": repeat(70, func(i int) string { return fmt.Sprintf("@g%d = global i8388608 -1", i) }),
	} {
		if faults := irtest.Faults(source); len(faults) != 1 || !strings.Contains(faults[0], " input-limit ") {
			t.Errorf("%s: want one input-limit, got %.300q", name, faults)
		}
	}
}

func TestMetadataChainsHaveNoLimit(t *testing.T) {
	const length = 20000
	chain := repeat(length, func(i int) string { return fmt.Sprintf("!%d = !{!%d}", i, (i+1)%length) })
	if printed := reprint(t, "!a = !{!0}\n"+chain); !strings.HasSuffix(printed, chain) {
		t.Error("the chain is not printed as it was read")
	}
}
