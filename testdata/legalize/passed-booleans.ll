; A kernel's Boolean and array parameters keep their values on the way through their bytes.
; RUN: spvreq compile %s -o out.spv
; RUN: [peer:spirv-val] peer spirv-val out.spv
target triple = "spirv64-unknown-unknown"

define spir_kernel void @choose(ptr addrspace(1) %out, i1 %first, <4 x i1> %mask, [2 x i32] %pair, [1 x i32] %single) {
  %a = extractvalue [2 x i32] %pair, 0
  %b = extractvalue [2 x i32] %pair, 1
  %c = extractvalue [1 x i32] %single, 0
  %chosen = select i1 %first, i32 %a, i32 %b
  %lanes = sext <4 x i1> %mask to <4 x i8>
  %bytes = bitcast <4 x i8> %lanes to i32
  %mixed = xor i32 %chosen, %bytes
  %sum = add i32 %mixed, %c
  store i32 %sum, ptr addrspace(1) %out
  ret void
}

define spir_kernel void @k(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %bytes = load <4 x i8>, ptr addrspace(1) %in
  %pair = load [2 x i32], ptr addrspace(1) %in
  %mask = icmp slt <4 x i8> %bytes, zeroinitializer
  %first = extractelement <4 x i1> %mask, i32 1
  call spir_kernel void @choose(ptr addrspace(1) %out, i1 %first, <4 x i1> %mask, [2 x i32] %pair, [1 x i32] [i32 7])
  ret void
}
