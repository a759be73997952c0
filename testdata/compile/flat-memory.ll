; One pointer reaches both the stack and module-level variables, as in Rust, so address space 0 is generic.
; RUN: spvreq compile %s -o out.spv
; RUN: [peer:spirv-val] peer spirv-val out.spv
; RUN: spvreq dis out.spv
target triple = "spirv64-unknown-unknown"

; CHECK: OpCapability GenericPointer
; CHECK: %first = OpVariable %_ptr_CrossWorkgroup_uint CrossWorkgroup
; CHECK: OpSpecConstantOp %_ptr_Generic_uint PtrCastToGeneric %first
@first = internal constant i32 7
@table = internal constant [1 x ptr] [ptr @first]
@__spirv_BuiltInGlobalLinearId = external addrspace(1) constant i64

; CHECK: %p = OpFunctionParameter %_ptr_Generic_uint
define internal spir_func i32 @read(ptr %p) {
  %v = load i32, ptr %p
  ret i32 %v
}

; CHECK: %own = OpVariable %_ptr_Function_uint Function
; CHECK: OpPtrCastToGeneric %_ptr_Generic_uint %own
; CHECK: OpLoad %ulong
define spir_kernel void @k(ptr addrspace(1) %out) {
  %own = alloca i32
  store i32 5, ptr %own
  %id = load i64, ptr addrspace(1) @__spirv_BuiltInGlobalLinearId
  %isFirst = icmp eq i64 %id, 0
  %listed = load ptr, ptr @table
  %either = select i1 %isFirst, ptr %own, ptr %listed
  %v = call spir_func i32 @read(ptr %either)
  store i32 %v, ptr addrspace(1) %out
  ret void
}
