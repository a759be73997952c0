source_filename = "code"
target datalayout = "e-A5-G1"
target triple = "spirv64"

module asm "one"
module asm "two"

%pair = type { i32, <{ i8, half }> }
%hidden = type opaque

$group = comdat largest

@table = internal addrspace(2) constant [3 x i16] [i16 1, i16 1, i16 -3], section "s", align 2
@text = private unnamed_addr constant [3 x i8] c"a\0A\00"
@pair = weak_odr hidden global %pair { i32 -1, <{ i8, half }> undef }, comdat($group)
@other = external thread_local(localexec) global %hidden
@wide = dso_local global i130 -2
@big = global i128 18446744073709551617
@long = global x86_fp80 0xK4000A000000000000001
@quad = global fp128 0xL00000000000000014000000000000002
@inner = global ptr getelementptr inbounds inrange(-8, 16) (%pair, ptr @pair, i32 0, i32 1)
@sum = global i64 add (i64 ptrtoint (ptr @pair to i64), i64 4)
@place = global ptr blockaddress(@control, %last)
@plain = global ptr no_cfi @control

declare void @take(ptr byval(%pair) align 8, ptr captures(address_is_null, ret: provenance) initializes((0, 4), (8, 12)), float nofpclass(nan pinf), ...)

declare range(i32 -1, 5) i32 @sample(target("spirv.Image", void, 1, 0)) #0

define spir_func <2 x float> @arithmetic(i32 %n, <2 x float> %v, float %0) {
  %a = add nuw nsw i32 %n, 1
  %b = lshr exact i32 %a, %n
  %c = or disjoint i32 %a, %b
  %d = zext nneg i32 %c to i64
  %e = trunc nuw i64 %d to i8
  %f = icmp samesign ult i8 %e, 7
  %g = fmul nnan contract <2 x float> %v, splat (float 2.000000e+00)
  %h = fneg fast <2 x float> %g
  %i = fcmp ninf une <2 x float> %g, %h
  %j = select nsz <2 x i1> %i, <2 x float> %g, <2 x float> <float 1.000000e+00, float poison>
  %2 = insertelement <2 x float> %j, float %0, i8 %e
  %k = shufflevector <2 x float> %2, <2 x float> zeroinitializer, <2 x i32> <i32 3, i32 0>
  %l = extractelement <2 x float> %k, i64 1
  %m = insertvalue %pair poison, i8 %e, 1, 0
  %o = extractvalue %pair %m, 0
  %p = freeze i32 %o
  ret <2 x float> %k
}

define spir_kernel void @memory(ptr addrspace(1) %p, <2 x i64> %at) !hint !0 {
  %one = alloca %pair, align 4294967296, addrspace(5)
  %many = alloca i8, i64 3, align 1
  %q = getelementptr inbounds nuw %pair, ptr addrspace(1) %p, i64 1, i32 1
  %lanes = getelementptr nusw i8, ptr addrspace(1) %p, <2 x i64> %at
  %x = load volatile i32, ptr addrspace(1) %q, align 4, !hint !0
  %y = load atomic i32, ptr addrspace(1) %q syncscope("device") acquire, align 4, !hint !0, !other !1
  store atomic i32 %x, ptr addrspace(1) %p release, align 8
  %z = cmpxchg weak ptr addrspace(1) %p, i32 %x, i32 %y syncscope("singlethread") acq_rel monotonic, align 4
  %w = atomicrmw volatile uinc_wrap ptr addrspace(1) %p, i32 1 seq_cst, align 4
  fence syncscope("workgroup") release
  %next = va_arg ptr %many, i32
  tail call void (ptr, ptr, float, ...) @take(ptr byval(%pair) %many, ptr null, float 5.000000e-01, i32 %w) [ "tag"(i32 %x) ]
  call void asm sideeffect "nop", "r"(i32 %x)
  ret void
}

define i32 @control(i32 %n) personality ptr @control {
first:
  br label %test

again:
  %more = add i32 %count, 1
  switch i32 %more, label %test [
    i32 1, label %last
    i32 2, label %try
  ]

test:
  %count = phi i32 [ 0, %first ], [ %more, %again ]
  %done = icmp eq i32 %count, %n
  br i1 %done, label %jump, label %again

try:
  %got = invoke i32 @control(i32 1)
          to label %never unwind label %pad

pad:
  %caught = landingpad { ptr, i32 }
          cleanup
          catch ptr null
  resume { ptr, i32 } %caught

never:
  unreachable

jump:
  indirectbr ptr blockaddress(@control, %last), [label %last]

last:
  ret i32 %count
}

attributes #0 = { memory(read, argmem: readwrite) "key"="value" }

!named = !{!0, !1}

!0 = !{!"text", i32 1, null, !1}
!1 = distinct !{!1, ptr @pair}
