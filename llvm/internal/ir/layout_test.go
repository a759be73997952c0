package ir

import "testing"

func TestLayout(t *testing.T) {
	ts := newTypes()
	pointer := ts.Pointer(nil, GlobalSpace)
	huge := ts.Array(ts.Array(ts.I64, 1<<40), 1<<40)
	for _, test := range []struct {
		layout                         string
		t                              *Type
		storeSize, size, align, lastAt uint64
	}{
		{"", ts.Int(24), 3, 4, 4, 0},
		{"", ts.Int(136), 17, 24, 8, 0},
		{"i64:64-i128:128", ts.Int(72), 9, 16, 16, 0},
		{"", ts.Vector(ts.Float, 3), 12, 16, 16, 8},
		{"v96:32", ts.Vector(ts.Float, 3), 12, 12, 4, 8},
		{"", ts.Struct(false, ts.I8, ts.I64, pointer), 24, 24, 8, 16},
		{"e", ts.Struct(false, ts.I8, ts.I64), 12, 12, 4, 4},
		{"p:32:32", ts.Struct(false, ts.I8, pointer), 8, 8, 4, 4},
		{"p:32:32-p1:64:64", ts.Struct(false, ts.I8, pointer), 16, 16, 8, 8},
		{"", ts.Struct(true, ts.I8, ts.Int(24), ts.I16), 7, 7, 1, 5},
		{"", ts.Struct(false, ts.Vector(ts.Bool, 9), ts.Array(ts.I64, 0)), 8, 8, 8, 8},
		{"", ts.Struct(false, huge, huge), maxSize, maxSize, 8, maxSize},
	} {
		l, lastAt := NewLayout(test.layout, 64), uint64(0)
		if test.t.Members() > 0 {
			lastAt = l.Offset(test.t, test.t.Members()-1)
		}
		got, want := [...]uint64{l.StoreSize(test.t), l.Size(test.t), l.Align(test.t), lastAt}, [...]uint64{test.storeSize, test.size, test.align, test.lastAt}
		if got != want {
			t.Errorf("%v under %q: store size, size, alignment and last offset are %v, want %v", test.t, test.layout, got, want)
		}
	}
}
