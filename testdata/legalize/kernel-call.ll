; A call of a kernel packs odd arguments as a host would.
; RUN: spvreq compile %s -o out.spv
; RUN: [peer:spirv-val] peer spirv-val out.spv
target triple = "spirv64-unknown-unknown"

define spir_kernel void @inner(ptr addrspace(1) %to, i12 %narrow, i96 %wide, <3 x i24> %lanes) {
  %extended = sext i12 %narrow to i96
  %sum = add i96 %wide, %extended
  store i96 %sum, ptr addrspace(1) %to
  %next = getelementptr i8, ptr addrspace(1) %to, i32 16
  store <3 x i24> %lanes, ptr addrspace(1) %next
  ret void
}

define spir_kernel void @k(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %wide = load i96, ptr addrspace(1) %in
  %narrow = trunc i96 %wide to i12
  %lanes = load <3 x i24>, ptr addrspace(1) %in
  call spir_kernel void @inner(ptr addrspace(1) %out, i12 %narrow, i96 %wide, <3 x i24> %lanes)
  ret void
}
