; A dimension that does not exist gives 0 for an id and 1 for a size, at run time too.
; RUN: spvreq opt --passes=opencl-builtins %s
; CHECK: %id = call i64 @__spirv_BuiltInGlobalInvocationId.i64.i32(i32 2)
; CHECK: icmp ult i32 %n, 3
; CHECK: @__spirv_BuiltInWorkgroupSize
; CHECK: %size = select i1 {{%\d+}}, i64 {{%\d+}}, i64 1
; CHECK: @use(i64 %id, i64 0, i64 %size, i64 1)
; CHECK-NOT: @_Z
; RUN: spvreq compile %s -filetype=asm -o -
; CHECK: OpVectorExtractDynamic
target triple = "spirv64"

declare i64 @_Z13get_global_idj(i32)
declare i64 @_Z14get_local_sizej(i32)
declare void @use(i64, i64, i64, i64)

define spir_kernel void @k(i32 %n) {
  %id = call i64 @_Z13get_global_idj(i32 2)
  %noID = call i64 @_Z13get_global_idj(i32 3)
  %size = call i64 @_Z14get_local_sizej(i32 %n)
  %noSize = call i64 @_Z14get_local_sizej(i32 -1)
  call void @use(i64 %id, i64 %noID, i64 %size, i64 %noSize)
  ret void
}
