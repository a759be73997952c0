; C++ for OpenCL runs global constructors in a kernel that the host enqueues, so no function pointer is needed.
; RUN: spvreq compile %s -o out.spv
; RUN: [peer:spirv-val] peer spirv-val out.spv
; RUN: spvreq dis out.spv
target triple = "spirv64-unknown-unknown"

; CHECK-NOT: OpExtension
; CHECK: OpEntryPoint Kernel {{.*}} "_GLOBAL__sub_I_counter.clcpp"
; CHECK-NOT: OpFunctionCall
@counter = addrspace(1) global i32 0
@llvm.global_ctors = appending global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 65535, ptr @_GLOBAL__sub_I_counter.clcpp, ptr null }]

define internal spir_kernel void @_GLOBAL__sub_I_counter.clcpp() {
  store i32 12, ptr addrspace(1) @counter
  ret void
}
