; A fill of megabytes is a loop, with no constant to copy from.
; RUN: spvreq compile %s -o out.spv
; RUN: [peer:spirv-val] peer spirv-val out.spv
; RUN: spvreq dis out.spv
; CHECK: OpPhi
; CHECK-NOT: OpTypeArray
; CHECK-NOT: OpCopyMemory
target triple = "spirv64-unknown-unknown"

define spir_kernel void @k(ptr addrspace(1) %out, ptr addrspace(1) %in) {
entry:
  %n = load i32, ptr addrspace(1) %in
  %never = icmp eq i32 %n, 305419896
  br i1 %never, label %huge, label %small
huge:
  call void @llvm.memset.p1.i64(ptr addrspace(1) align 4 %out, i8 7, i64 4194304, i1 false)
  br label %small
small:
  call void @llvm.memset.p1.i64(ptr addrspace(1) align 8 %out, i8 -2, i64 207, i1 false)
  ret void
}

declare void @llvm.memset.p1.i64(ptr addrspace(1), i8, i64, i1)
