; RUN: exits 1 spvreq compile %s -o out.spv
; ERROR: errors.ll:19:3: error: the OpenCL C builtin sqrt has no overload of type i32 (i32) [ir-builtin]
; ERROR: errors.ll:20:3: error: the OpenCL C builtin convert_int2 has no overload of type i32 (float) [ir-builtin]
; ERROR: errors.ll:21:3: error: the OpenCL C builtin work_group_barrier is given 9, which is not a memory_scope [ir-builtin]
; ERROR: errors.ll:22:3: error: {{.*}} takes a cluster size that is a constant power of two [ir-builtin]
; ERROR: errors.ll:23:3: error: the OpenCL C builtin amd_bfm cannot be compiled{{.*}} [ir-builtin]
; ERROR: errors.ll:24:3: error: the OpenCL C builtin cos is declared as float (float) but called as void () [ir-builtin]
; ERROR: errors.ll:25:3: error: cos is an OpenCL C builtin, so it can only be called directly [ir-builtin]
target triple = "spirv64"

declare i32 @_Z4sqrti(i32)
declare i32 @_Z12convert_int2f(float)
declare void @_Z18work_group_barrierj12memory_scope(i32, i32)
declare i32 @_Z30sub_group_clustered_reduce_addij(i32, i32)
declare i32 @_Z7amd_bfmjj(i32, i32)
declare float @_Z3cosf(float)

define spir_kernel void @k(i32 %n, ptr addrspace(1) %p) {
  call i32 @_Z4sqrti(i32 %n)
  call i32 @_Z12convert_int2f(float 1.0)
  call void @_Z18work_group_barrierj12memory_scope(i32 1, i32 9)
  call i32 @_Z30sub_group_clustered_reduce_addij(i32 %n, i32 %n)
  call i32 @_Z7amd_bfmjj(i32 %n, i32 %n)
  call void @_Z3cosf()
  store ptr @_Z3cosf, ptr addrspace(1) %p
  ret void
}
