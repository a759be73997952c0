package signature

import "testing"

func TestWantsInWords(t *testing.T) {
	for want, words := range map[Want]string{
		Uint32:                                   "a 32-bit unsigned integer scalar",
		Vec3:                                     "a 3-component 32-bit float vector",
		Values:                                   "a Boolean, integer or float scalar or vector",
		Floats | Cooperative:                     "a float scalar, vector or cooperative matrix",
		CooperativeNV:                            "a cooperative matrix of SPV_NV_cooperative_matrix",
		Ints | Bits8 | Bits16:                    "an 8 or 16-bit integer scalar or vector",
		Size:                                     "a pointer-sized integer scalar",
		Void:                                     "void",
		Pipe | Constant:                          "an OpTypePipe",
		PointerTo:                                "a pointer",
		PointerTo | InInput | SameType:           "an Input pointer",
		PointerTo | InWorkgroup | Event:          "a Workgroup pointer to an OpTypeEvent",
		PointerTo | InFunction | InGeneric | Int: "a Function or Generic pointer to an integer",
	} {
		if got := want.String(); got != words {
			t.Errorf("%#x is %q, want %q", uint64(want), got, words)
		}
	}
}

func TestGroupsDoNotOverlap(t *testing.T) {
	var seen Want
	for _, group := range []Want{sorts, shapes, widths, lengths, relations, PointerTo, storages, references, declarers} {
		if seen&group != 0 {
			t.Errorf("the group %#x overlaps an earlier one", uint64(group))
		}
		seen |= group
	}
}
