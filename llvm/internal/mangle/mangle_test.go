package mangle

import (
	"fmt"
	"strings"
	"testing"
)

func spell(t *Type) string {
	text := [...]string{Other: "?", Void: "void", Bool: "bool", Signed: "s", Unsigned: "u", Float: "f", BFloat: "bf", Named: t.Name}[t.Kind]
	switch t.Kind {
	case Signed, Unsigned, Float, BFloat:
		text += fmt.Sprint(t.Bits)
	case Vector:
		text = fmt.Sprintf("%sx%d", spell(t.Elem), t.Lanes)
	case Pointer:
		text = spell(t.Elem) + "*"
	}
	if t.Atomic {
		text = "atomic:" + text
	}
	if t.Space != 0 {
		text += fmt.Sprint("@", t.Space)
	}
	return text
}

func TestParse(t *testing.T) {
	for symbol, want := range map[string]string{
		"_Z12get_work_dimv":            "get_work_dim",
		"_Z3maxDv4_jS_":                "max u32x4 u32x4",
		"_Z3maxcc.1":                   "max s8 s8",
		"_Z5fractDv2_DhPU3AS3S_":       "fract f16x2 f16x2@3*",
		"_Z6selectDv2_fS_Dv2_i":        "select f32x2 f32x2 s32x2",
		"_Z3dotDv2_DF16bS_":            "dot bf16x2 bf16x2",
		"_Z6printfPU3AS2Kcz":           "printf s8@2*",
		"_Z4loadPVU3AS4U7_Atomicm":     "load atomic:u64@4*",
		"_Z1f14ocl_image2d_ro1sS_":     "f ocl_image2d_ro s ocl_image2d_ro",
		"_Z1fPU3AS3Dv4_hPU3AS1KS_S3_":  "f u8x4@3* u8x4@1* u8x4@1*",
		"_Z1fPU3AS3VU7_AtomiciPi1oS4_": "f atomic:s32@3* s32* o o",
		"_Z1fN1a1b4FlagENS0_1cEj":      "f Flag c u32",
		"_Z1fIijE4pairIT_T0_ES1_S2_":   "f pair s32 u32",
		"_Z1fILi3EhEvPA4_iT0_":         "f void ?* u8",
	} {
		name, _ := Base(symbol)
		signature, ok := Parse(symbol)
		got := []string{name}
		if signature.Result != nil {
			got = append(got, spell(signature.Result))
		}
		for _, param := range signature.Params {
			got = append(got, spell(param))
		}
		if !ok || strings.Join(got, " ") != want {
			t.Errorf("%s: got %q, %v; want %q", symbol, got, ok, want)
		}
	}
}

func TestUnreadable(t *testing.T) {
	for _, symbol := range []string{"printf", "_Z", "_Z9f", "_ZN1a1bEv", "_Z99999999999f"} {
		if name, mangled := Base(symbol); mangled || name != symbol {
			t.Errorf("Base(%q) = %q, %v", symbol, name, mangled)
		}
	}
	for _, symbol := range []string{"f", "_Z1fP", "_Z1fS_", "_Z1fDv4", "_Z1fN1a", "_Z1fU9", "_Z1f" + strings.Repeat("P", 1e5) + "i"} {
		if _, ok := Parse(symbol); ok {
			t.Errorf("Parse(%.20q) succeeded", symbol)
		}
	}
}

func BenchmarkParse(b *testing.B) {
	b.ReportAllocs()
	for b.Loop() {
		Parse("_Z21async_work_group_copyPU3AS3Dv4_fPU3AS1KS_m9ocl_event")
	}
}
