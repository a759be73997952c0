source_filename = "modern \22quoted\22.cl"
target datalayout = "e-i64:64-v16:16"
target triple = "spirv64-unknown-unknown"

module asm "nop"

%pair = type { i32, %inner }
%inner = type <{ i8, [2 x half] }>
%"odd name" = type opaque
%0 = type { ptr addrspace(1), target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 0) }

$group = comdat any
$shared = comdat largest

@text = private unnamed_addr addrspace(2) constant [4 x i8] c"a}\0A\00", section "strings", align 1
@nested = internal global %pair { i32 -1, %inner <{ i8 2, [2 x half] [half 0xH3C00, half 0xHFC00] }> }, !note !1
@0 = external thread_local(localexec) externally_initialized global %0
@shared = linkonce_odr hidden global ptr getelementptr inbounds inrange(-4, 4) (i8, ptr @later, i64 4), comdat #2
@later = weak dso_local global <3 x float> <float 1.500000e+00, float 0x3FB99999A0000000, float 0x7FF4000000000000>, comdat($group)
@wide = global { i128, fp128, x86_fp80, bfloat } { i128 -170141183460469231731687303715884105728, fp128 0xL00000000000000013FFF000000000000, x86_fp80 0xK3FFF8000000000000000, bfloat 0xR3F80 }
@sum = global i64 add (i64 ptrtoint (ptr @later to i64), i64 8)
@target = global ptr blockaddress(@control, %4)
@alias = internal alias i8, getelementptr (i8, ptr @later, i64 1)
@same = alias <3 x float>, ptr @later

define spir_kernel void @memory(ptr addrspace(1) noalias noundef align 16 %out, ptr byval(%pair) align 4 %in, i32 %0) local_unnamed_addr #0 !note !1 !dbg !4 {
"the entry":
  %slot = alloca [4 x i32], align 16
  %many = alloca i8, i32 %0, align 1, addrspace(5)
    #dbg_declare(ptr %slot, !7, !DIExpression(), !8)
  %1 = getelementptr inbounds nuw %pair, ptr %in, i64 0, i32 1, i32 1, i64 1
  %2 = load volatile half, ptr %1, align 1, !nontemporal !2, !dbg !8
    #dbg_value(!DIArgList(i32 %0, i32 1), !7, !DIExpression(DW_OP_LLVM_arg, 0, DW_OP_LLVM_arg, 1, DW_OP_plus, DW_OP_stack_value), !8)
  store atomic volatile i32 %0, ptr addrspace(1) %out syncscope("workgroup") release, align 4
  %3 = cmpxchg weak ptr addrspace(1) %out, i32 0, i32 1 acq_rel monotonic, align 4
  %4 = extractvalue { i32, i1 } %3, 0
  %5 = insertvalue %pair poison, half %2, 1, 1, 0
  %6 = atomicrmw fmax ptr addrspace(1) %out, float -0.000000e+00 syncscope("singlethread") seq_cst, align 4
  fence acquire
  ret void
}

define internal range(i32 0, 9) i32 @control(i32 %n, <4 x float> %v, ...) personality ptr @printf {
  switch i32 %n, label %done [
    i32 1, label %loop
    i32 -2, label %loop
  ]

loop:
  %i = phi i32 [ 0, %0 ], [ 0, %0 ], [ %next, %loop ]
  %next = add nuw nsw i32 %i, 1
  %1 = icmp samesign ult i32 %next, 9
  br i1 %1, label %loop, label %2, !llvm.loop !3

2:
  %3 = invoke i32 (ptr, ...) @printf(ptr null, double 1.000000e+100) to label %4 unwind label %pad

4:
  %sum = fadd fast <4 x float> %v, splat (float 2.000000e+00)
  %mix = shufflevector <4 x float> %sum, <4 x float> undef, <2 x i32> <i32 7, i32 poison>
  %lane = extractelement <2 x float> %mix, i64 0
  %neg = fneg nnan nsz float %lane
  %less = fcmp uno float %neg, %lane
  %pick = select i1 %less, i32 %3, i32 0
  %wide = zext nneg i32 %pick to i64
  tail call void @llvm.assume(i1 true) #1 [ "align"(ptr @later, i64 %wide), "cold"() ]
  call void asm sideeffect "nop ; }", ""()
  indirectbr ptr blockaddress(@control, %done), [label %done]

pad:
  %caught = landingpad { ptr, i32 } cleanup catch ptr null
  resume { ptr, i32 } %caught

done:
  ret i32 0
}

declare cc 200 i32 @printf(ptr captures(none), ...)

declare !note !1 void @llvm.assume(i1 noundef)

attributes #0 = { alignstack=16 memory(argmem: readwrite) nounwind "key"="value" "flag" }
attributes #1 = { nounwind }
attributes #2 = { "genx_volatile" }

!llvm.dbg.cu = !{!5}
!llvm.module.flags = !{!0}
!odd\20name = !{!1, !9}

!0 = !{i32 2, !"Debug Info Version", i32 3}
!1 = !{null, !"text", ptr @memory, !{!{}, double 2.500000e-01}}
!2 = !{i32 1}
!3 = distinct !{!3}
!4 = distinct !DISubprogram(name: "memory", scope: !6, file: !6, line: 1, type: !DISubroutineType(types: !{null}), flags: DIFlagPrototyped|DIFlagArtificial, spFlags: DISPFlagDefinition, unit: !5)
!5 = distinct !DICompileUnit(language: DW_LANG_OpenCL, file: !6, isOptimized: true, emissionKind: FullDebug)
!6 = !DIFile(filename: "modern.cl", directory: "/")
!7 = !DILocalVariable(name: "slot", scope: !4, type: !DIBasicType(name: "int", size: 32))
!8 = !DILocation(line: 2, column: 3, scope: !4)
!9 = !GenericDINode(tag: DW_TAG_entry_point, header: "h", operands: {!2, null})
