package verify_test

import (
	"testing"

	"github.com/spvreq/spvreq/llvm/internal/ir"
	"github.com/spvreq/spvreq/llvm/internal/irtest"
	"github.com/spvreq/spvreq/llvm/internal/verify"
)

// inFunction puts lines in a function, so that the first is line 2.
func inFunction(lines string) string {
	return "define void @f(i32 %i, float %x, ptr %p, <2 x i32> %v, i1 %c) { entry:\n" + lines + "\nret void\n}\n" +
		"%opaque = type opaque\n%pair = type { i8, i8 }\ndeclare void @llvm.trap()\n"
}

func TestInstructions(t *testing.T) {
	for line, want := range map[string]string{
		"add float %x, %x":                          "add takes integers, not float",
		"fneg i32 %i":                               "fneg takes floating-point numbers, not i32",
		"icmp eq float %x, %x":                      "icmp takes integers or pointers",
		"fcmp oeq i32 %i, 0":                        "fcmp takes floating-point numbers",
		"trunc i32 %i to i32":                       "trunc cannot convert i32 to i32",
		"zext <2 x i32> %v to i64":                  "zext cannot convert <2 x i32> to i64",
		"fpext float %x to half":                    "fpext cannot convert",
		"bitcast i32 %i to i64":                     "bitcast cannot convert",
		"bitcast ptr %p to ptr addrspace(1)":        "bitcast cannot convert",
		"addrspacecast ptr %p to ptr":               "addrspacecast cannot convert",
		"select i32 %i, i8 0, i8 1":                 "a select of i8 cannot have a condition of type i32",
		"select i1 %c, i8 0, i16 1":                 "the value if false has type i16",
		"extractelement i32 %i, i32 0":              "extractelement takes a vector",
		"insertelement <2 x i32> %v, i8 0, i32 0":   "the new element has type i8",
		"insertvalue %pair undef, i32 0, 1":         "the new member has type i32",
		"insertvalue %pair undef, i8 0, 2":          "the indices name no member of %pair",
		"alloca %opaque":                            "cannot allocate %opaque, which has no size",
		"alloca i8, float %x":                       "the count of an alloca is an integer",
		"load i8, i32 %i":                           "load needs a pointer, not i32",
		"load [2 x %opaque], ptr %p":                "cannot load [2 x %opaque]",
		"load atomic i8, ptr %p release, align 1":   "load cannot have the order release",
		"store atomic i7 0, ptr %p seq_cst":         "an atomic access takes",
		"fence monotonic":                           "fence cannot have the order monotonic",
		"atomicrmw fadd ptr %p, i32 1 monotonic":    "atomicrmw fadd cannot take i32",
		"getelementptr %pair, ptr %p, i8 0, i32 %i": "an index into %pair is an i32 constant",
		"getelementptr %pair, ptr %p, i8 0, i32 2":  "the indices name no member of %pair",
		"getelementptr i8, ptr %p, float %x":        "an index is an integer",
		"getelementptr %opaque, ptr %p, i8 1":       "cannot index %opaque",
		"call void (i8) %p(i32 0)":                  "argument 1 has type i32, but must have type i8",
		"call void (i8) %p()":                       "the call has 0 arguments, but its type takes 1",
		"call void %p(metadata !{})":                "only an intrinsic can take metadata",
		"call void %p(i32 byval(i8) 0)":             "byval applies to a pointer",
		"call void @llvm.trap(i8 0)":                "@llvm.trap has type void (), but is called as void (i8)",
		"store ptr @llvm.trap, ptr %p":              "inline assembly and intrinsics can only be called",
		"store [2 x i8] [i8 1], ptr %p":             "a constant of type [2 x i8] has 1 members, not 2",
		"store %pair { i8 1, i16 2 }, ptr %p":       "member 1 of a constant has type i16",
		`store [2 x i8] c"a", ptr %p`:               "a string of 1 bytes cannot have type [2 x i8]",
		"store i8 trunc (i1 true to i8), ptr %p":    "trunc cannot convert i1 to i8",
		"ret i32 0":                                 "the value returned has type i32, but must have type void",
		"br label %entry":                           "nothing may branch to a function's first block",
		"br i32 %i, label %n, label %n\nn:":         "the condition has type i32",

		"cmpxchg ptr %p, i8 0, i16 0 seq_cst seq_cst":                                 "the new value has type i16",
		"shufflevector <2 x i32> %v, <2 x i32> %v, <2 x i32> %v":                      "the mask of a shuffle is a constant",
		"shufflevector <2 x i32> %v, <2 x i32> %v, <1 x i32> <i32 4>":                 "each lane of this shuffle's mask is a number below 4",
		"switch i32 %i, label %n [ i32 1, label %n i32 1, label %n ]\nn:":             "two cases of this switch have the same value",
		"switch i32 %i, label %n [ i32 %i, label %n ]\nn:":                            "each case of this switch is a constant",
		"getelementptr i8, <3 x ptr> zeroinitializer, <2 x i32> %v":                   "the vectors of a getelementptr differ",
		"store <2 x i8> splat (i16 1), ptr %p":                                        "this splat cannot have type",
		"store [1 x i8] [i8 ptrtoint (ptr inttoptr (half 1.0 to ptr) to i8)], ptr %p": "inttoptr cannot convert half to ptr",
	} {
		source := inFunction(line)
		irtest.ExpectFaults(t, source, irtest.Faults(source), "2:1 ir-invalid "+want)
	}
}

func TestControlFlow(t *testing.T) {
	const diamond = "br i1 %c, label %a, label %b\na: %y = add i32 1, 1 br label %b\nb:\n"
	for lines, want := range map[string][]string{
		diamond + "add i32 %y, 1":                                          {"5:1 ir-invalid %y is not defined on every path to this use"},
		diamond + "phi i32 [ %y, %a ], [ 0, %entry ]":                      nil,
		diamond + "phi i32 [ %y, %a ], [ %y, %entry ]":                     {"5:1 ir-invalid %y is not defined on every path through %entry"},
		diamond + "phi i32 [ 0, %a ]":                                      {"5:1 ir-invalid the phi has 1 entries, but its block has 2"},
		diamond + "phi i32 [ 0, %a ], [ 0, %b ]":                           {"5:1 ir-invalid the phi names %b, which does not branch"},
		diamond + "phi i32 [ 0, %a ], [ 0, %a ]":                           {"5:1 ir-invalid the phi names %a more often"},
		diamond + "freeze i8 0\nphi i32 [ 0, %a ], [ 0, %entry ]":          {"6:1 ir-invalid a phi must come before"},
		"br i1 %c, label %a, label %a a:\nphi i8 [0, %entry], [1, %entry]": {"3:1 ir-invalid the phi has different values"},
		"add i8 %z, 1\n%z = add i8 %z, 1":                                  {"2:1 ir-invalid %z is used before", "3:6 ir-invalid only a phi"},
		"ret void\n%z = add i8 %z, %w\n%w = add i8 %z, 1":                  nil,
	} {
		source := inFunction(lines)
		irtest.ExpectFaults(t, source, irtest.Faults(source), want...)
	}
}

func TestGlobals(t *testing.T) {
	for source, want := range map[string]string{
		"@g = global %t undef\n%t = type opaque":           "cannot initialize %t",
		"@g = appending global i8 0":                       "only an array",
		"@g = alias i8, getelementptr (i8, ptr @g, i32 1)": "alias @g leads into a cycle",
		"declare internal void @f()":                       "a declaration cannot have internal linkage",
		"declare spir_kernel i32 @k()":                     "a kernel returns void",
		"declare void @f(metadata)":                        "only an intrinsic can take metadata",
		"define void @llvm.trap() { ret void }":            "an intrinsic cannot have a body",
	} {
		irtest.ExpectFaults(t, source, irtest.Faults(source), "1:1 ir-invalid "+want)
	}
}

// TestDamageThatTextCannotSpell covers what a bitcode reader or a faulty pass could build.
func TestDamageThatTextCannotSpell(t *testing.T) {
	source := inFunction("add i32 %i, 1")
	for want, damage := range map[string]func(f *ir.Function, add *ir.Value){
		"2:1 ir-invalid add cannot take 1 operands": func(_ *ir.Function, add *ir.Value) { add.Args = add.Args[:1] },
		"2:1 ir-invalid an operand is missing":      func(_ *ir.Function, add *ir.Value) { add.Args[1] = nil },
		"2:1 ir-invalid an operand has type float":  func(f *ir.Function, add *ir.Value) { add.Args[1] = f.Params[1] },
		"2:1 ir-invalid add cannot take a label":    func(_ *ir.Function, add *ir.Value) { add.Args[1] = add.Block.Label },
		"2:1 ir-invalid an unnamed value is not in": func(_ *ir.Function, add *ir.Value) {
			add.Args[1] = &ir.Value{Op: ir.OpArgument, Type: add.Type}
		},
		"2:1 input-limit a constant nests deeper": func(f *ir.Function, add *ir.Value) {
			loop := f.Arena.New(ir.OpAdd, add.Type, nil, nil)
			loop.Flags, loop.Args[0], loop.Args[1], add.Args[1] = ir.ConstExpr, loop, loop, loop
		},
		"1:1 ir-invalid %entry does not end in a terminator": func(_ *ir.Function, add *ir.Value) { add.Block.Insts = add.Block.Insts[:1] },
		"1:1 ir-invalid the function's arguments, blocks":    func(_ *ir.Function, add *ir.Value) { add.ID = 0 },
		"0:0 ir-invalid a vector cannot hold void":           func(f *ir.Function, _ *ir.Value) { f.Module.Types.Vector(f.Module.Types.Void, 2) },
	} {
		m := irtest.Read(t, source)
		f := m.Lookup("f").Function
		damage(f, f.Blocks[0].Insts[0])
		var report ir.Report
		verify.Module(m, &report)
		irtest.ExpectFaults(t, source, irtest.Reported(m, &report), want)
	}
}
