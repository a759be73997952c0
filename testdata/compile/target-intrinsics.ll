; The intrinsics behind clang's __builtin_spirv_* functions are builtins too.
; RUN: spvreq compile %s -filetype=asm -o -
; CHECK: BuiltIn LocalInvocationId
; CHECK: BuiltIn GlobalInvocationId
; CHECK: OpGenericCastToPtrExplicit %_ptr_Workgroup_ulong %p Workgroup
target triple = "spirv64-unknown-unknown"

define spir_func void @f(ptr addrspace(4) %p) {
  %a = call i64 @llvm.spv.thread.id.in.group.i64(i32 0)
  %b = call i64 @llvm.spv.thread.id.i64(i32 1)
  store i64 %a, ptr addrspace(4) %p
  %local = call ptr addrspace(3) @llvm.spv.generic.cast.to.ptr.explicit.p3(ptr addrspace(4) %p)
  store i64 %b, ptr addrspace(3) %local
  ret void
}

declare i64 @llvm.spv.thread.id.in.group.i64(i32)
declare i64 @llvm.spv.thread.id.i64(i32)
declare ptr addrspace(3) @llvm.spv.generic.cast.to.ptr.explicit.p3(ptr addrspace(4))
