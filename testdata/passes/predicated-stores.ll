; Two stores under one predicate become one store behind one branch.
; RUN: spvreq compile --passes=combine-stores %s -filetype=asm -o -
; CHECK: OpCompositeInsert %v2uint
; CHECK: OpBranchConditional
; CHECK: OpStore {{.*}} Aligned 8
; CHECK-NOT: Aligned 4
target triple = "spirv64-unknown-unknown"

define spir_kernel void @k(ptr addrspace(1) %out, i32 %n, float %x) {
  %wanted = icmp ne i32 %n, 0
  %second = getelementptr i32, ptr addrspace(1) %out, i64 1
  call void @llvm.genx.GenISA.PredicatedStore.p1.f32(ptr addrspace(1) %second, float %x, i64 4, i1 %wanted)
  call void @llvm.genx.GenISA.PredicatedStore.p1.i32(ptr addrspace(1) %out, i32 %n, i64 8, i1 %wanted)
  ret void
}

declare void @llvm.genx.GenISA.PredicatedStore.p1.f32(ptr addrspace(1), float, i64, i1)
declare void @llvm.genx.GenISA.PredicatedStore.p1.i32(ptr addrspace(1), i32, i64, i1)
