; Intrinsics that only advise are dropped or answered.
; RUN: spvreq compile %s -o out.spv
; RUN: [peer:spirv-val] peer spirv-val out.spv
; RUN: spvreq dis out.spv
; CHECK: OpCopyMemorySized
; CHECK-NOT: llvm.
; CHECK-NOT: OpExtension
target triple = "spirv64-unknown-unknown"

define spir_kernel void @k(ptr addrspace(1) %out, ptr addrspace(1) %in) {
entry:
  %slot = alloca i32
  call void @llvm.lifetime.start.p0(ptr %slot)
  call void @llvm.prefetch.p1(ptr addrspace(1) %in, i32 0, i32 3, i32 1)
  %x = load i32, ptr addrspace(1) %in
  %likely = call i32 @llvm.expect.i32(i32 %x, i32 1)
  %true = icmp eq i32 %likely, %x
  call void @llvm.assume(i1 %true)
  %same = call ptr addrspace(1) @llvm.launder.invariant.group.p1(ptr addrspace(1) %in)
  %most = call i64 @llvm.objectsize.i64.p1(ptr addrspace(1) %same, i1 false, i1 true, i1 false)
  %least = call i64 @llvm.objectsize.i64.p1(ptr addrspace(1) %same, i1 true, i1 true, i1 false)
  store i64 %most, ptr addrspace(1) %out, align 1
  %out8 = getelementptr i8, ptr addrspace(1) %out, i32 8
  store i64 %least, ptr addrspace(1) %out8, align 1
  %known = call i1 @llvm.is.constant.i32(i32 5)
  %unknown = call i1 @llvm.is.constant.i32(i32 %x)
  %answers = insertelement <8 x i1> zeroinitializer, i1 %known, i32 0
  %both = insertelement <8 x i1> %answers, i1 %unknown, i32 1
  %out16 = getelementptr i8, ptr addrspace(1) %out, i32 16
  store <8 x i1> %both, ptr addrspace(1) %out16, align 1
  %stack = call ptr @llvm.stacksave.p0()
  %out32 = getelementptr i8, ptr addrspace(1) %out, i32 32
  call void @llvm.memcpy.inline.p1.p1.i32(ptr addrspace(1) %out32, ptr addrspace(1) %same, i32 11, i1 false)
  %out48 = getelementptr i8, ptr addrspace(1) %out, i32 48
  call void @llvm.memset.inline.p1.i32(ptr addrspace(1) %out48, i8 3, i32 5, i1 true)
  call void @llvm.stackrestore.p0(ptr %stack)
  call void @llvm.sideeffect()
  call void @llvm.lifetime.end.p0(ptr %slot)
  ret void
}

declare void @llvm.lifetime.start.p0(ptr)
declare void @llvm.prefetch.p1(ptr addrspace(1), i32, i32, i32)
declare i32 @llvm.expect.i32(i32, i32)
declare void @llvm.assume(i1)
declare ptr addrspace(1) @llvm.launder.invariant.group.p1(ptr addrspace(1))
declare i64 @llvm.objectsize.i64.p1(ptr addrspace(1), i1, i1, i1)
declare i1 @llvm.is.constant.i32(i32)
declare ptr @llvm.stacksave.p0()
declare void @llvm.memcpy.inline.p1.p1.i32(ptr addrspace(1), ptr addrspace(1), i32, i1)
declare void @llvm.memset.inline.p1.i32(ptr addrspace(1), i8, i32, i1)
declare void @llvm.stackrestore.p0(ptr)
declare void @llvm.sideeffect()
declare void @llvm.lifetime.end.p0(ptr)
