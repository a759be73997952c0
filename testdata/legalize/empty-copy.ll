; A copy of no bytes goes, even when only legalization shows that its length is zero.
; RUN: spvreq compile %s -o out.spv
; RUN: [peer:spirv-val] peer spirv-val out.spv
; RUN: spvreq dis out.spv
; CHECK-NOT: OpCopyMemory
target triple = "spirv64-unknown-unknown"

define spir_kernel void @k(ptr addrspace(1) %out, ptr addrspace(1) %in) {
entry:
  call void @llvm.memcpy.p1.p1.i64(ptr addrspace(1) %out, ptr addrspace(1) %in, i64 0, i1 false)
  %none = trunc i128 18446744073709551616 to i64
  call void @llvm.memcpy.p1.p1.i64(ptr addrspace(1) %out, ptr addrspace(1) %in, i64 %none, i1 false)
  call void @llvm.memmove.p1.p1.i64(ptr addrspace(1) %out, ptr addrspace(1) %in, i64 0, i1 false)
  call void @llvm.memset.p1.i64(ptr addrspace(1) %out, i8 1, i64 0, i1 false)
  %out4 = getelementptr i8, ptr addrspace(1) %out, i32 4
  store i32 1, ptr addrspace(1) %out4, align 1
  ret void
}

declare void @llvm.memcpy.p1.p1.i64(ptr addrspace(1), ptr addrspace(1), i64, i1)
declare void @llvm.memmove.p1.p1.i64(ptr addrspace(1), ptr addrspace(1), i64, i1)
declare void @llvm.memset.p1.i64(ptr addrspace(1), i8, i64, i1)
