; Loads from a built-in global, through casts and offsets, read its lanes.
; RUN: spvreq compile %s -o out.spv
; RUN: [peer:spirv-val] peer spirv-val out.spv
; RUN: spvreq dis out.spv
target triple = "spirv64-unknown-unknown"

; CHECK: OpDecorate %__spirv_BuiltInGlobalSize BuiltIn GlobalSize
; CHECK: %__spirv_BuiltInGlobalSize = OpVariable %_ptr_Input_v3ulong Input
; CHECK: OpCompositeExtract %ulong {{%\w+}} 2
; CHECK: OpUConvert %uint
; CHECK: OpVectorExtractDynamic %ulong
@__spirv_BuiltInGlobalSize = external addrspace(1) constant <3 x i64>

define spir_kernel void @k(ptr addrspace(1) %out, i64 %axis) {
  %generic = addrspacecast ptr addrspace(1) @__spirv_BuiltInGlobalSize to ptr addrspace(4)
  %z = getelementptr i8, ptr addrspace(4) %generic, i64 16
  %low = load i32, ptr addrspace(4) %z
  %any = getelementptr <3 x i64>, ptr addrspace(1) @__spirv_BuiltInGlobalSize, i64 0, i64 %axis
  %size = load i64, ptr addrspace(1) %any
  store i32 %low, ptr addrspace(1) %out
  store i64 %size, ptr addrspace(1) %out
  ret void
}
