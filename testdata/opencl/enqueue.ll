; The block's own function pointer goes, and its kernel is named directly.
; RUN: spvreq compile %s -filetype=asm -o -
; CHECK: OpBuildNDRange %range %ulong_8 %ulong_4 %ulong_2
; CHECK: OpEnqueueKernel %uint %queue %uint_0 %nd %uint_0 {{%\w+ %\w+}} %__k_block_invoke_kernel {{%\w+}} %uint_16 %uint_8 {{%\w+}}
; CHECK: OpGroupReserveWritePipePackets {{%\w+}} %uint_3 %pipe %uint_2 %uint_4 %uint_4
; CHECK-NOT: FunctionPointers
; RUN: spvreq compile %s -o out.spv
; RUN: [peer:spirv-val] peer spirv-val out.spv
target triple = "spirv64"

%range = type { i32, [3 x i64], [3 x i64], [3 x i64] }

@literal = internal addrspace(1) constant { i32, i32, ptr addrspace(4) }
  { i32 16, i32 8, ptr addrspace(4) addrspacecast (ptr @__k_block_invoke to ptr addrspace(4)) }

declare void @_Z10ndrange_1Dmmm(ptr sret(%range), i64, i64, i64)
declare i32 @__enqueue_kernel_varargs(target("spirv.Queue"), i32, ptr, ptr addrspace(4), ptr addrspace(4), i32, ptr)
declare target("spirv.ReserveId") @__sub_group_reserve_write_pipe(target("spirv.Pipe", 1), i32, i32, i32)

define internal void @__k_block_invoke(ptr addrspace(4) %block, ptr addrspace(3) %buffer) {
  ret void
}

define spir_kernel void @__k_block_invoke_kernel(ptr addrspace(4) %block, ptr addrspace(3) %buffer) {
  call void @__k_block_invoke(ptr addrspace(4) %block, ptr addrspace(3) %buffer)
  ret void
}

define spir_kernel void @k(target("spirv.Queue") %queue, target("spirv.Pipe", 1) %pipe) {
  %nd = alloca %range
  %sizes = alloca [1 x i64]
  store i64 64, ptr %sizes
  call void @_Z10ndrange_1Dmmm(ptr sret(%range) %nd, i64 2, i64 8, i64 4)
  call i32 @__enqueue_kernel_varargs(target("spirv.Queue") %queue, i32 0, ptr %nd,
    ptr addrspace(4) addrspacecast (ptr @__k_block_invoke_kernel to ptr addrspace(4)),
    ptr addrspace(4) addrspacecast (ptr addrspace(1) @literal to ptr addrspace(4)), i32 1, ptr %sizes)
  call target("spirv.ReserveId") @__sub_group_reserve_write_pipe(target("spirv.Pipe", 1) %pipe, i32 2, i32 4, i32 4)
  ret void
}

; A block at program scope has a name of another form, and is called directly.
@global = internal addrspace(1) constant { i32, i32, ptr addrspace(4) }
  { i32 16, i32 8, ptr addrspace(4) addrspacecast (ptr @_block_invoke to ptr addrspace(4)) }

define internal void @_block_invoke(ptr addrspace(4) %block) {
  ret void
}

define spir_kernel void @caller() {
  call void @_block_invoke(ptr addrspace(4) addrspacecast (ptr addrspace(1) @global to ptr addrspace(4)))
  ret void
}
