; Each call that fits no instruction is an error at its line, and never an import.
; RUN: exits 1 spvreq compile %s -o out.spv
target triple = "spirv64-unknown-unknown"

@__spirv_BuiltInWorkDim = external addrspace(1) constant i32

define spir_kernel void @k(i32 %n, ptr %out) {
  %a = call i32 @__spirv_Frobnicate(i32 %n)
  %b = call i32 @__spirv_GroupIAdd(i32 2, i32 %n, i32 %n)
  %c = call i32 @__spirv_IAdd(i32 %n)
  %d = call i32 @__spirv_Not(i32 %n, i32 %n)
  store ptr addrspace(1) @__spirv_BuiltInWorkDim, ptr %out
  ret void
}
; ERROR: builtin-faults.ll:8:{{.*}}__spirv_Frobnicate names no instruction{{.*}}[ir-builtin]
; ERROR: builtin-faults.ll:9:{{.*}}integer constant as argument 2{{.*}}[ir-builtin]
; ERROR: builtin-faults.ll:10:{{.*}}lacks an argument{{.*}}[ir-builtin]
; ERROR: builtin-faults.ll:11:{{.*}}at most 1{{.*}}[ir-builtin]
; ERROR: builtin-faults.ll:12:{{.*}}can only be loaded{{.*}}[ir-builtin]

declare i32 @__spirv_Frobnicate(i32)
declare i32 @__spirv_GroupIAdd(i32, i32, i32)
declare i32 @__spirv_IAdd(i32)
declare i32 @__spirv_Not(i32, i32)
