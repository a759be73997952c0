package opencl

import (
	"fmt"
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"

	"github.com/spvreq/spvreq/extensions/policy"
	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/llvm/internal/ir"
	"github.com/spvreq/spvreq/llvm/internal/irtest"
	"github.com/spvreq/spvreq/llvm/internal/legalize"
	"github.com/spvreq/spvreq/llvm/internal/steer"
	"github.com/spvreq/spvreq/llvm/internal/text"
	"github.com/spvreq/spvreq/llvm/internal/verify"
)

func contextOf(t testing.TB, source string) *legalize.Context {
	m := irtest.Read(t, source)
	target := &steer.Target{Policy: new(policy.Policy), Version: grammar.Version1_0, PointerBits: 64}
	return &legalize.Context{Module: m, Report: new(ir.Report), Layout: ir.NewLayout(m.DataLayout, 64), Target: target}
}

var (
	someBuiltins = strings.Fields(`get_global_id fract ldexp step smoothstep clamp upsample nan shuffle2 any isnan select
		convert_int convert_float4_rte convert_half convert_long_sat vload4 vstore_half_rtz async_work_group_copy prefetch
		wait_group_events barrier get_fence atomic_init atomic_inc atomic_cmpxchg atomic_load_explicit atomic_fetch_add
		atomic_compare_exchange_weak atomic_flag_clear read_imagef write_imagei get_image_dim get_image_array_size
		get_image_height work_group_broadcast work_group_reduce_logical_or sub_group_ballot sub_group_clustered_reduce_add
		intel_sub_group_block_write2 intel_sub_group_avc_ime_set_ac_only_haar bitfield_insert dot dot_acc_sat arm_dot_acc
		intel_convert_bfloat16_as_ushort ndrange_1D ndrange_2D enqueue_marker printf __translate_sampler_initializer
		__to_local __read_pipe_2 __get_kernel_work_group_size_impl __enqueue_kernel_basic`)
	someManglings = []string{"", "v", "ii", "ff", "PU3AS1j", "PU3AS3Dv4_f", "14ocl_image2d_ro11ocl_sampler", "PPDv0_n"}
	someTypes     = []string{
		"i32", "i32", "i32", "ptr", "ptr", "i1", "i64", "float", "half", "bfloat", "<4 x float>", "<2 x i32>", "<4 x i8>", "<5 x i32>",
		"ptr addrspace(3)", "{ i8 }", `target("spirv.Image", void, 2, 0, 1, 0, 0, 0, 0)`, `target("spirv.Image")`, `target("spirv.Sampler")`,
	}
)

func randomCall(random *rand.Rand) string {
	oneOf := func(list []string) string { return list[random.IntN(len(list))] }
	name, result := oneOf(someBuiltins), oneOf([]string{"void", "i32", oneOf(someTypes), oneOf(someTypes)})
	if !strings.HasPrefix(name, "__") {
		name = "_Z" + strconv.Itoa(len(name)) + name + oneOf(someManglings)
	}
	var types, params, args []string
	for i := range random.IntN(5) {
		t := oneOf([]string{strings.Replace(result, "void", "ptr", 1), oneOf(someTypes)})
		param := t + " %p" + strconv.Itoa(i)
		types, params, args = append(types, t), append(params, param), append(args, oneOf([]string{param, t + " zeroinitializer"}))
	}
	return fmt.Sprintf("declare %[1]s @%[2]s(%[3]s)\ndefine void @f(%[4]s) {\n  call %[1]s @%[2]s(%[5]s)\n  ret void\n}",
		result, name, strings.Join(types, ", "), strings.Join(params, ", "), strings.Join(args, ", "))
}

func TestAnyOperandsGiveAnErrorOrValidIR(t *testing.T) {
	random, lowered := rand.New(rand.NewPCG(1, 2)), 0
	for range 5000 {
		source := randomCall(random)
		c := contextOf(t, source)
		if Pass.Run(c); c.Report.Failed() {
			continue
		}
		lowered++
		if verify.Module(c.Module, c.Report); c.Report.Failed() {
			t.Fatalf("%s\n%s\nbecame\n%s", c.Report.Faults()[0].Message, source, text.Print(c.Module))
		}
	}
	if lowered < 100 {
		t.Errorf("only %d calls were lowered", lowered)
	}
}

func BenchmarkPass(b *testing.B) {
	source := `declare i64 @_Z13get_global_idj(i32)
declare <4 x float> @_Z5clampDv4_fff(<4 x float>, float, float)
define void @f(<4 x float> %v, float %x) {
` + strings.Repeat(`call i64 @_Z13get_global_idj(i32 0)
call <4 x float> @_Z5clampDv4_fff(<4 x float> %v, float 0.0, float %x)
`, 500) + "ret void\n}"
	b.ReportAllocs()
	for b.Loop() {
		b.StopTimer()
		c := contextOf(b, source)
		b.StartTimer()
		Pass.Run(c)
	}
}
