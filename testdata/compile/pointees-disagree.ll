; Where uses disagree, a phi's input is cast in the block that it comes from.
; RUN: spvreq compile %s -o out.spv
; RUN: [peer:spirv-val] peer spirv-val out.spv
; RUN: spvreq dis out.spv
target triple = "spirv64-unknown-unknown"

%pair = type { i32, ptr addrspace(1) }

define spir_kernel void @k(ptr addrspace(1) %p, i1 %c, i64 %address) {
entry:
  %field = getelementptr %pair, ptr addrspace(1) %p, i32 0, i32 0
  br i1 %c, label %other, label %join
other:
; CHECK: %other = OpLabel
; CHECK: OpBitcast %_ptr_CrossWorkgroup_uint %floats
; CHECK: OpBranch %join
  %floats = getelementptr float, ptr addrspace(1) %p, i32 7
  br label %join
join:
  %either = phi ptr addrspace(1) [ %field, %entry ], [ %floats, %other ]
; CHECK: %made = OpConvertUToPtr %_ptr_CrossWorkgroup_ulong %address
  %made = inttoptr i64 %address to ptr addrspace(1)
  %old = atomicrmw add ptr addrspace(1) %made, i64 1 monotonic
; CHECK: OpCompositeInsert %pair
  %whole = insertvalue %pair zeroinitializer, ptr addrspace(1) %either, 1
  store %pair %whole, ptr addrspace(1) %p
  ret void
}
