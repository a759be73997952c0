; An array of length zero takes no room, but aligns what follows.
; RUN: spvreq compile %s -o out.spv
; RUN: [peer:spirv-val] peer spirv-val out.spv
target triple = "spirv64-unknown-unknown"

define spir_kernel void @k(ptr addrspace(1) %out, ptr addrspace(1) %in) {
entry:
  %i = load i8, ptr addrspace(1) %in
  %j = and i8 %i, 7
  %item = getelementptr { i8, [0 x i32] }, ptr addrspace(1) %in, i32 2, i32 1, i8 %j
  %x = load i32, ptr addrspace(1) %item
  %tail = getelementptr { i8, [0 x i64], i8 }, ptr addrspace(1) %out, i32 1, i32 2
  store i32 %x, ptr addrspace(1) %tail
  ret void
}
