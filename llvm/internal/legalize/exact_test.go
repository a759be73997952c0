package legalize_test

import (
	"encoding/binary"
	"fmt"
	"math"
	"math/big"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/spvreq/spvreq/llvm/internal/randomir"
)

// These tests compare with math/big, where the host gives no answer or a wrong one.

const recordBytes, records = 64, 400

// mapRecords runs body on the driver for each record of the input. It reads from %from and writes to %to.
func mapRecords(t *testing.T, r rig, body string, input []byte) []byte {
	source := fmt.Sprintf(`target triple = "spirv64-unknown-unknown"
define spir_kernel void @k(ptr addrspace(1) %%out, ptr addrspace(1) %%in) {
entry:
  br label %%loop
loop:
  %%at = phi i32 [ 0, %%entry ], [ %%next, %%loop ]
  %%from = getelementptr i8, ptr addrspace(1) %%in, i32 %%at
  %%to = getelementptr i8, ptr addrspace(1) %%out, i32 %%at
%s
  %%next = add i32 %%at, %d
  %%more = icmp ult i32 %%next, %d
  br i1 %%more, label %%loop, label %%done
done:
  ret void
}
`, body, recordBytes, len(input))
	return r.onDriver(t, compiled(t, source, ""), input, len(input))
}

func littleEndian(bytes []byte) *big.Int {
	bytes = slices.Clone(bytes)
	slices.Reverse(bytes)
	return new(big.Int).SetBytes(bytes)
}

func TestLanesLieBitToBit(t *testing.T) {
	r, input := newRig(t), randomir.Input(0)
	for _, shape := range []struct{ lanes, bits, widened int }{{6, 60, 64}, {14, 28, 32}, {11, 1, 8}, {29, 1, 8}} {
		packed, wide := fmt.Sprintf("<%d x i%d>", shape.lanes, shape.bits), fmt.Sprintf("<%d x i%d>", shape.lanes, shape.widened)
		output := mapRecords(t, r, fmt.Sprintf(`%%v = load %[1]s, ptr addrspace(1) %%from, align 1
%%w = zext %[1]s %%v to %[2]s
store %[2]s %%w, ptr addrspace(1) %%to, align 1`, packed, wide), input)
		field := func(record []byte, lane, bits int) uint64 {
			n := littleEndian(record[:recordBytes])
			return n.Rsh(n, uint(lane*bits)).Uint64() & (1<<bits - 1)
		}
		for at := 0; at < len(input); at += recordBytes {
			for lane := range shape.lanes {
				if got, want := field(output[at:], lane, shape.widened), field(input[at:], lane, shape.bits); got != want {
					t.Fatalf("%s, record %d, lane %d: got %#x, want %#x", packed, at/recordBytes, lane, got, want)
				}
			}
		}
	}
}

// single rounds an exact number to a float, subnormals and overflow included.
func single(exact *big.Float, mode big.RoundingMode) float32 {
	nearest, accuracy := exact.Float32()
	negative := exact.Signbit()
	switch {
	case accuracy == big.Below && (mode == big.ToPositiveInf || mode == big.ToZero && negative):
		return math.Nextafter32(nearest, float32(math.Inf(1)))
	case accuracy == big.Above && (mode == big.ToNegativeInf || mode == big.ToZero && !negative):
		return math.Nextafter32(nearest, float32(math.Inf(-1)))
	}
	return nearest
}

// roundingRecords each hold two finite floats that are not zero, a double and an i64.
func roundingRecords() (input []byte) {
	r := rand.New(rand.NewPCG(1, 2))
	anyFloat := func() float32 { return float32(math.Ldexp(1+r.Float64(), r.IntN(275)-149) * float64(1-2*r.IntN(2))) }
	for i := range records {
		x := anyFloat()
		y := [...]float32{anyFloat(), -x, x, max(x*r.Float32(), 1e-45), math.MaxFloat32}[i%5]
		record := binary.LittleEndian.AppendUint32(binary.LittleEndian.AppendUint32(nil, math.Float32bits(x)), math.Float32bits(y))
		record = binary.LittleEndian.AppendUint64(record, math.Float64bits(float64(x)*float64(y)))
		record = binary.LittleEndian.AppendUint64(record, uint64(int64(r.Uint64())>>r.IntN(64)))
		input = append(append(input, record...), make([]byte, recordBytes-len(record))...)
	}
	return input
}

func TestDirectedRounding(t *testing.T) {
	r, input := newRig(t), roundingRecords()
	calls := []string{
		"fadd.f32(float %x, float %y", "fsub.f32(float %x, float %y", "fmul.f32(float %x, float %y", "fdiv.f32(float %x, float %y",
		"fptrunc.f32.f64(double %d", "sitofp.f32.i64(i64 %n", "uitofp.f32.i64(i64 %n",
	}
	for name, mode := range map[string]big.RoundingMode{"upward": big.ToPositiveInf, "downward": big.ToNegativeInf, "towardzero": big.ToZero} {
		var body strings.Builder
		body.WriteString("%all = load { float, float, double, i64 }, ptr addrspace(1) %from\n")
		for i, field := range []string{"x", "y", "d", "n"} {
			fmt.Fprintf(&body, "%%%s = extractvalue { float, float, double, i64 } %%all, %d\n", field, i)
		}
		for i, call := range calls {
			fmt.Fprintf(&body, "%%r%d = call float @llvm.experimental.constrained.%s, metadata !\"round.%s\", metadata !\"fpexcept.strict\")\n", i, call, name)
			fmt.Fprintf(&body, "%%to%[1]d = getelementptr float, ptr addrspace(1) %%to, i32 %[1]d\nstore float %%r%[1]d, ptr addrspace(1) %%to%[1]d\n", i)
		}
		output := mapRecords(t, r, body.String(), input)
		for at := 0; at < len(input); at += recordBytes {
			for i, exact := range exactResults(input[at:], mode) {
				if got, want := binary.LittleEndian.Uint32(output[at+4*i:]), math.Float32bits(single(exact, mode)); got != want {
					t.Errorf("%s, %s, record %x: got %#x, want %#x", name, calls[i], input[at:at+24], got, want)
				}
			}
		}
	}
}

func exactResults(record []byte, mode big.RoundingMode) []*big.Float {
	number := func() *big.Float { return new(big.Float).SetPrec(1000).SetMode(mode) }
	float := func(at int) *big.Float {
		return big.NewFloat(float64(math.Float32frombits(binary.LittleEndian.Uint32(record[at:]))))
	}
	x, y, n := float(0), float(4), binary.LittleEndian.Uint64(record[16:])
	return []*big.Float{
		number().Add(x, y), number().Sub(x, y), number().Mul(x, y), number().Quo(x, y),
		big.NewFloat(math.Float64frombits(binary.LittleEndian.Uint64(record[8:]))), number().SetInt64(int64(n)), number().SetUint64(n),
	}
}

func TestWideIntegersRoundToFloats(t *testing.T) {
	input := randomir.Input(2)
	for at := 0; at < len(input); at += recordBytes {
		// Ever shorter numbers, from those that overflow a float down to exact ones.
		clear(input[at+25-at/recordBytes*3/2 : at+recordBytes])
	}
	output := mapRecords(t, newRig(t), `%n = load i200, ptr addrspace(1) %from, align 1
%f = uitofp i200 %n to float
store float %f, ptr addrspace(1) %to`, input)
	for at := 0; at < len(input); at += recordBytes {
		n := littleEndian(input[at : at+recordBytes])
		if want, _ := new(big.Float).SetInt(n).Float32(); binary.LittleEndian.Uint32(output[at:]) != math.Float32bits(want) {
			t.Errorf("%v: got %x, want %v", n, output[at:at+4], want)
		}
	}
}
