; A pointee that no operand implies is printed in a form that LLVM accepts, and that compiles to the same.
; RUN: spvreq opt --passes=opencl-builtins %s -o lowered.ll
; RUN: [peer:llvm-as-22] peer llvm-as-22 lowered.ll -o lowered.bc
; RUN: spvreq compile lowered.ll -o out.spv
; RUN: spvreq dis out.spv
target triple = "spirv64-unknown-unknown"

; CHECK: %p = OpFunctionParameter %_ptr_CrossWorkgroup_v4float
; CHECK: prefetch %p
define spir_kernel void @k(ptr addrspace(1) %p) {
  call spir_func void @_Z8prefetchPU3AS1KDv4_fm(ptr addrspace(1) %p, i64 2)
  ret void
}

declare spir_func void @_Z8prefetchPU3AS1KDv4_fm(ptr addrspace(1), i64)
