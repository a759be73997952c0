; A kernel takes each odd parameter in as many bytes as it has in memory.
; RUN: spvreq compile %s -o out.spv
; RUN: [peer:spirv-val] peer spirv-val out.spv
; RUN: spvreq dis out.spv
; CHECK: OpDecorate %wide FuncParamAttr ByVal
; CHECK: %nibble = OpFunctionParameter %uchar
; CHECK: %twelve = OpFunctionParameter %ushort
; CHECK: %one = OpFunctionParameter %float
; CHECK: %wide = OpFunctionParameter %_ptr_Function__struct
target triple = "spirv64-unknown-unknown"

define spir_kernel void @odd(ptr addrspace(1) %out, i4 signext %nibble, i12 %twelve, <1 x float> %one, i128 %wide, { i1, <5 x i8> } %mixed) {
  store volatile i4 %nibble, ptr addrspace(1) %out
  store volatile i12 %twelve, ptr addrspace(1) %out
  store volatile <1 x float> %one, ptr addrspace(1) %out
  store volatile i128 %wide, ptr addrspace(1) %out
  store volatile { i1, <5 x i8> } %mixed, ptr addrspace(1) %out
  ret void
}

define spir_kernel void @caller(ptr addrspace(1) %to, i12 %n) {
  call spir_kernel void @odd(ptr addrspace(1) %to, i4 signext -1, i12 %n, <1 x float> zeroinitializer, i128 5, { i1, <5 x i8> } zeroinitializer)
  ret void
}
