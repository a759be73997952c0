; Debug locations become OpLine.
; RUN: spvreq compile %s -o out.spv
; RUN: [peer:spirv-val] peer spirv-val out.spv
; RUN: spvreq dis out.spv
target triple = "spirv64-unknown-unknown"

; CHECK: OpString "/src/k.cl"
; CHECK: OpSource OpenCL_C 102000 {{%\w+}}
; CHECK: OpLine {{%\w+}} 3 9
; CHECK: OpIAdd
; CHECK: OpNoLine
; CHECK: OpReturnValue
define spir_func i32 @f(i32 %a) !dbg !2 {
  %b = add i32 %a, 1, !dbg !DILocation(line: 3, column: 9, scope: !2)
  ret i32 %b
}

!llvm.dbg.cu = !{!0}
!opencl.ocl.version = !{!3}
!0 = distinct !DICompileUnit(language: DW_LANG_OpenCL, file: !1)
!1 = !DIFile(filename: "k.cl", directory: "/src")
!2 = distinct !DISubprogram(name: "f", file: !1, unit: !0, spFlags: DISPFlagDefinition)
!3 = !{i32 1, i32 2}
