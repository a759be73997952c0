; A pointee is inferred through calls, phis and stack slots, so that uses which agree need no cast.
; RUN: spvreq compile %s -o out.spv
; RUN: [peer:spirv-val] peer spirv-val out.spv
; RUN: spvreq dis out.spv
target triple = "spirv64-unknown-unknown"

; CHECK-NOT: OpBitcast
; CHECK: %p = OpFunctionParameter %_ptr_CrossWorkgroup_float
; CHECK: %slot = OpVariable %_ptr_Function__ptr_CrossWorkgroup_float Function
; CHECK: %at = OpPhi %_ptr_CrossWorkgroup_float %first %entry %next %loop
define spir_kernel void @k(ptr addrspace(1) %p, ptr addrspace(1) %end) {
entry:
  %slot = alloca ptr addrspace(1)
  store ptr addrspace(1) %p, ptr %slot
  %first = load ptr addrspace(1), ptr %slot
  br label %loop
loop:
  %at = phi ptr addrspace(1) [ %first, %entry ], [ %next, %loop ]
  %next = call spir_func ptr addrspace(1) @step(ptr addrspace(1) %at)
  %done = icmp eq ptr addrspace(1) %next, null
  br i1 %done, label %exit, label %loop
exit:
  ret void
}

define internal spir_func ptr addrspace(1) @step(ptr addrspace(1) %from) {
  %to = getelementptr inbounds float, ptr addrspace(1) %from, i32 1
  ret ptr addrspace(1) %to
}
