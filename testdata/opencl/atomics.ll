; RUN: spvreq opt --passes=opencl-builtins %s
; OpenCL C 1.2 is relaxed at device scope, and SPIR-V takes the new value before the old.
; CHECK: @__spirv_AtomicCompareExchange{{.*}}(ptr addrspace(1) %p, i32 1, i32 0, i32 0, i32 9, i32 7)
; CHECK: @__spirv_AtomicUMin{{.*}}(ptr addrspace(1) %p, i32 2, i32 516, i32 1)
; CHECK: icmp eq i32 %order, 5
; CHECK: select i1 {{%\d+}}, i32 528,
; CHECK: @__spirv_AtomicLoad
; CHECK: atomicrmw fadd ptr addrspace(1) %p, float 1.0{{.*}} syncscope("device") seq_cst
; The expected value is written only on failure.
; CHECK: br i1
; CHECK: store i32 {{%\d+}}, ptr %expected
; CHECK: @__spirv_ControlBarrier{{.*}}(i32 2, i32 2, i32 2320)
; RUN: spvreq compile %s -o out.spv
; RUN: [peer:spirv-val] peer spirv-val out.spv
target triple = "spirv64"

declare i32 @_Z14atomic_cmpxchgPU3AS1Viii(ptr addrspace(1), i32, i32)
declare i32 @_Z25atomic_fetch_min_explicitPU3AS1VU7_Atomicjj12memory_order12memory_scope(ptr addrspace(1), i32, i32, i32)
declare i32 @_Z20atomic_load_explicitPU3AS1VU7_Atomici12memory_order(ptr addrspace(1), i32)
declare float @_Z16atomic_fetch_addPU3AS1VU7_Atomicff(ptr addrspace(1), float)
declare i1 @_Z28atomic_compare_exchange_weakPU3AS1VU7_AtomicfPff(ptr addrspace(1), ptr, float)
declare void @_Z7barrierj(i32)

define spir_kernel void @k(ptr addrspace(1) %p, i32 %order) {
  %expected = alloca float
  call i32 @_Z14atomic_cmpxchgPU3AS1Viii(ptr addrspace(1) %p, i32 7, i32 9)
  call i32 @_Z25atomic_fetch_min_explicitPU3AS1VU7_Atomicjj12memory_order12memory_scope(ptr addrspace(1) %p, i32 1, i32 3, i32 1)
  call i32 @_Z20atomic_load_explicitPU3AS1VU7_Atomici12memory_order(ptr addrspace(1) %p, i32 %order)
  call float @_Z16atomic_fetch_addPU3AS1VU7_Atomicff(ptr addrspace(1) %p, float 1.0)
  call i1 @_Z28atomic_compare_exchange_weakPU3AS1VU7_AtomicfPff(ptr addrspace(1) %p, ptr %expected, float 2.0)
  call void @_Z7barrierj(i32 5)
  ret void
}
