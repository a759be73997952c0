; OpenCL passes neither Booleans nor arrays to a kernel, so they arrive as the bytes that they have in memory.
; RUN: spvreq compile %s --target-env opencl1.2 -o out.spv
; RUN: [peer:spirv-val] peer spirv-val --target-env opencl1.2 out.spv
; RUN: spvreq dis out.spv
; CHECK: OpDecorate %pair FuncParamAttr ByVal
; CHECK: OpDecorate %row FuncParamAttr ByVal
; CHECK: %flag = OpFunctionParameter %uchar
; CHECK: %mask = OpFunctionParameter %ushort
; CHECK: %pair = OpFunctionParameter %_ptr_Function__struct
; CHECK: %row = OpFunctionParameter %_ptr_Function__struct
; CHECK: %old = OpFunctionParameter %uchar
; CHECK: %plain = OpFunctionParameter %bool
target triple = "spirv64-unknown-unknown"

define spir_kernel void @odd(ptr addrspace(1) %out, i1 zeroext %flag, <16 x i1> %mask, { i1, i32 } %pair, [3 x float] %row) {
  store volatile i1 %flag, ptr addrspace(1) %out
  store volatile <16 x i1> %mask, ptr addrspace(1) %out
  store volatile { i1, i32 } %pair, ptr addrspace(1) %out
  store volatile [3 x float] %row, ptr addrspace(1) %out
  ret void
}

define void @listed(ptr addrspace(1) %to, i1 %old) {
  call spir_kernel void @odd(ptr addrspace(1) %to, i1 zeroext %old, <16 x i1> zeroinitializer, { i1, i32 } { i1 true, i32 2 }, [3 x float] zeroinitializer)
  ret void
}

define spir_func i1 @function(i1 %plain) {
  ret i1 %plain
}

!opencl.kernels = !{!0}
!0 = !{ptr @listed}
